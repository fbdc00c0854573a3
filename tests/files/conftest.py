import pytest

import naivebayes as nb


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return nb.read_csv(path, **options)

    return read
