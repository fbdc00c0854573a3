"""One folder a class, one file a text."""

import os
import re
from collections.abc import Iterator

from ..display.words import listed
from ..inputs.messages import warn, warns_once
from ..inputs.paths import Path, checked_path, decode, read_bytes
from ..inputs.rows import Rows

LAYOUT = """Make one folder for each class, with one file for each text:
    mail/
        ham/
            1.txt
            2.txt
        spam/
            1.txt
and give the path of the outer folder."""
SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")  # hidden on the systems that make them
SPLIT = re.compile(
    r"(?<![a-z])(train|test|val|valid|validation)(ing)?(_?(set|data))?(?![a-z])", re.IGNORECASE
)


@warns_once
def read_folders(path: Path, *, encoding: str = "utf-8-sig", errors: str = "strict") -> Rows:
    """Read a folder that holds a folder of text files for each class, as rows of text and label.

    They come in sorted order, and hidden files are skipped. `encoding` and `errors` are as for
    `open`. A file that does not decode, or is over 500 MB, is refused by name. So is a folder that
    is split into `train` and `test`: read each of those on its own.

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
    """Yield each file's class and path."""
    top = checked_path(path)
    if not os.path.exists(top):
        raise ValueError(f"There is no folder {top}, looking from {os.getcwd()}. {LAYOUT}")
    folders, loose = _contents(top) if os.path.isdir(top) else ([], [])
    if not folders:
        raise ValueError(f"{top} has no class folders in it. {LAYOUT}")
    _check_not_split(top, folders)
    if loose:
        warn(f"Left out, because they are in no class's folder: {listed(loose, 5, str)}.")
    for folder in folders:
        files = list(_files(folder, above=(os.path.realpath(top),)))
        if not files:
            raise ValueError(f"The folder {folder} is empty. {LAYOUT}")
        yield from ((os.path.basename(folder), file) for file in files)


def _check_not_split(top: str, folders: list[str]) -> None:
    """Refuse folders that hold the class folders, and would be taken for the classes."""
    inner = {folder: len(_contents(folder)[0]) for folder in folders}
    parts = [folder for folder in folders if SPLIT.search(os.path.basename(folder))]
    parts.sort(key=inner.__getitem__, reverse=True)  # a test folder may have no classes in it
    if (len(parts) > 1 and inner[parts[0]]) or (len(folders) == 1 and inner[folders[0]] > 1):
        names = [os.path.basename(folder) for folder in parts or folders]
        raise ValueError(
            f"In {top}, the class folders seem to be inside {listed(names)}. Read each part on its "
            f"own, such as {(parts or folders)[0]!r}. If a part is really a class, move its "
            "files out of its inner folders."
        )


def _files(folder: str, above: tuple[str, ...]) -> Iterator[str]:
    folders, files = _contents(folder)
    yield from files
    above += (os.path.realpath(folder),)
    for inner in folders:
        if os.path.realpath(inner) not in above:  # a link may lead back up
            warn(f"{inner} is read as part of the class whose folder it is in.", "inner")
            yield from _files(inner, above)


def _contents(folder: str) -> tuple[list[str], list[str]]:
    """Return the folders and the files that are not hidden."""
    names = (
        n for n in os.listdir(folder) if not n.startswith(".") and n.lower() not in SYSTEM_FILES
    )
    paths = [os.path.join(folder, name) for name in sorted(names)]
    return list(filter(os.path.isdir, paths)), [p for p in paths if not os.path.isdir(p)]
