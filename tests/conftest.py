import pytest

import naivebayes as nb


@pytest.fixture
def golf():
    return nb.datasets.golf()


@pytest.fixture
def day():
    return {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}


@pytest.fixture
def model(golf):
    return nb.NaiveBayes().fit(golf, "Play")


@pytest.fixture
def penguins():
    return nb.datasets.penguins()


@pytest.fixture
def mail():
    """Made-up texts and their labels."""
    ham = [
        "Shall we have lunch after the meeting?",
        "The meeting is moved to Friday. Please bring your notes.",
        "Thanks for the notes. Are you free for lunch on Friday?",
        "Your train leaves at noon, so we can meet now.",
    ]
    spam = [
        "Win a free prize! Click now to claim your prize.",
        "Free cash for you. Click here and win.",
        "Last chance: claim your free cash now!",
    ]
    return ham + spam, ["ham"] * 4 + ["spam"] * 3


@pytest.fixture
def folders(tmp_path):
    """Writes path -> bytes under a new folder, and returns the folder."""

    def write(files):
        for path, data in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_bytes(data)
        return tmp_path

    return write


def pytest_collection_modifyitems(items):
    # pytest puts each test's id in an environment variable, and Windows limits their length.
    assert [item.nodeid[:100] for item in items if len(item.nodeid) > 2000] == []
