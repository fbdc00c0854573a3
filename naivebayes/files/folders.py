"""One folder a class, one file a text."""

import os
from collections.abc import Iterator

from ..inputs.messages import warn, warns_once
from ..inputs.paths import MissingFile, Path, checked_path, decode, read_bytes
from ..results.mappings import Rows
from ..results.words import listed

LAYOUT = """Make one folder for each class, with one file for each text:
    mail/
        ham/
            1.txt
            2.txt
        spam/
            1.txt
and give the path of the outer folder."""
SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")  # hidden on the systems that make them


@warns_once
def read_folders(path: Path, *, encoding: str = "utf-8-sig", errors: str = "strict") -> Rows:
    """Rows of "text" and "label", from a folder that holds a folder of text files for each class.

    They come in sorted order, and hidden files are skipped. `encoding` and `errors` are as for
    `open`. A file that does not decode, or is over 500 MB, is refused by name.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as mail:
    ...     pathlib.Path(mail, "spam").mkdir()
    ...     _ = pathlib.Path(mail, "spam", "1.txt").write_text("Win cash")
    ...     list(read_folders(mail))
    [{'text': 'Win cash', 'label': 'spam'}]
    """
    fix = " Or pass errors='replace' to read what can be read. For real e-mail, use nb.read_mail."
    return Rows(
        {"text": decode(read_bytes(file), file, encoding, errors, fix), "label": label}
        for label, file in labelled_files(path)
    )


def labelled_files(path: Path) -> Iterator[tuple[str, str]]:
    """Each file's class and path."""
    top = checked_path(path)
    if not os.path.exists(top):
        raise MissingFile(f"There is no folder {top}, looking from {os.getcwd()}. {LAYOUT}")
    folders, loose = _contents(top) if os.path.isdir(top) else ([], [])
    if not folders:
        raise ValueError(f"{top} has no class folders in it. {LAYOUT}")
    if loose:
        warn(f"Left out, being in no class's folder: {listed(loose, 5, str)}.")
    for folder in folders:
        files = list(_files(folder, above=(os.path.realpath(top),)))
        if not files:
            raise ValueError(f"The folder {folder} is empty. {LAYOUT}")
        yield from ((os.path.basename(folder), file) for file in files)


def _files(folder: str, above: tuple[str, ...]) -> Iterator[str]:
    folders, files = _contents(folder)
    yield from files
    above += (os.path.realpath(folder),)
    for inner in folders:
        if os.path.realpath(inner) not in above:  # a link may lead back up
            warn(f"{inner} is inside a class's folder, so is read as part of that class.", "inner")
            yield from _files(inner, above)


def _contents(folder: str) -> tuple[list[str], list[str]]:
    """The folders and the files that are not hidden."""
    names = (
        n for n in os.listdir(folder) if not n.startswith(".") and n.lower() not in SYSTEM_FILES
    )
    paths = [os.path.join(folder, name) for name in sorted(names)]
    return list(filter(os.path.isdir, paths)), [p for p in paths if not os.path.isdir(p)]
