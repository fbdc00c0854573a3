"""From a file to its text, with errors that name the file and the mend."""

import os
from typing import Any

Path = str | os.PathLike[str]
MOST_BYTES = 500_000_000


class MissingFile(FileNotFoundError, ValueError):
    """There is nothing at a path. It can be caught as either of its parents."""


def checked_path(path: Any) -> str:
    """The path as a string, with ~ spelt out."""
    if not isinstance(path, (str, os.PathLike)):
        raise TypeError(f"A path is needed, such as 'data.csv', not a {type(path).__name__}.")
    return os.path.expanduser(os.fsdecode(path))


def read_bytes(path: str) -> bytes:
    """All of a file."""
    if not os.path.exists(path):
        raise MissingFile(f"There is no file {path}. Check the path, from {os.getcwd()}.")
    if os.path.isdir(path):
        raise ValueError(f"{path} is a folder. Name a file in it, or use nb.read_folders.")
    if os.path.getsize(path) > MOST_BYTES:
        raise ValueError(
            f"{path} is over {MOST_BYTES // 10**6} MB, the most that is read. Split it."
        )
    with open(path, "rb") as file:
        return file.read()


def decode(data: bytes, path: str, encoding: str, errors: str = "strict", mend: str = "") -> str:
    """The text, with every kind of line end made a newline."""
    try:
        text = data.decode(encoding, errors)
    except LookupError as error:
        raise ValueError(f"Cannot read {path}: {error}. Check its spelling.") from None
    except UnicodeError as error:
        where = getattr(error, "object", data)[: getattr(error, "start", 0) + 1]
        line = len(where.splitlines()) or 1
    else:
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        if "\0" not in text or errors != "strict":
            return text
        line = text.count("\n", 0, text.index("\0")) + 1
    raise ValueError(
        f"{path}, line {line}, is not text in the encoding {encoding}. Save it as UTF-8, or say "
        f"what it is: encoding='cp1252' (Western Windows), 'cp932' (Japanese) or 'utf-16'.{mend}"
    )
