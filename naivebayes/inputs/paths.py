"""Reading and writing the text of a file, with errors that name the file and the fix."""

import os
import stat
from contextlib import suppress
from typing import Any

Path = str | os.PathLike[str]
MAX_BYTES = 500_000_000
CHUNK_SIZE = 1_000_000  # asked of an open file at a time
ENCODINGS = (
    "encoding='cp1252' (Western European), 'cp1250' (Central European), 'cp1251' (Cyrillic), "
    "'cp1254' (Turkish), 'gbk' (Chinese), 'cp932' (Japanese), 'cp949' (Korean) or 'utf-16'. Go by "
    "its language, and look at the result: a wrong one can garble the text with no error."
)


def checked_path(path: Any) -> str:
    """Return the path as a string, with ~ expanded to the home folder."""
    if not isinstance(path, (str, os.PathLike)):
        raise TypeError(f"A path is needed, such as 'data.csv', not a {type(path).__name__}.")
    return os.path.expanduser(os.fsdecode(path))


def read_bytes(path: str) -> bytes:
    """Return the contents of a file."""
    if not os.path.exists(path) or os.path.isdir(path):
        why = "It is a folder" if os.path.isdir(path) else f"The current folder is {os.getcwd()}"
        raise ValueError(f"There is no file {path}. {why}. Give the path of a file.")
    _check_size(os.path.getsize(path), path)
    with open(path, "rb") as file:
        return file.read()


def _check_size(size: int, path: str) -> None:
    if size > MAX_BYTES:
        raise ValueError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB. Split it.")


def read_source(source: Any, encoding: str) -> tuple[str, bytes, str]:
    """Read a path, an open file or a pasted text.

    Return the name to show in messages, the bytes and their encoding.
    """
    has_lines = isinstance(source, str) and ("\n" in source or "\r" in source)
    if has_lines and not os.path.exists(source):
        name = "<pasted table>"
        data = source
        _check_size(len(data), name)
    elif hasattr(source, "read") and not isinstance(source, os.PathLike):
        name = str(getattr(source, "name", "<open file>"))
        data = _read_to_end(source, name)
    else:
        return (path := checked_path(source)), read_bytes(path), encoding
    return (name, data.encode(), "utf-8") if isinstance(data, str) else (name, data, encoding)


def _read_to_end(file: Any, name: str) -> Any:
    """Return the rest of an open file, as a string or as bytes. One read may give only a part."""
    chunks = []
    size = 0
    try:
        while chunk := file.read(CHUNK_SIZE):
            chunks.append(chunk)
            size += len(chunk)
            _check_size(size, name)
    except UnicodeError:
        raise ValueError(f"{name} does not decode. Open it with {ENCODINGS}") from None
    return "".join(chunks) if isinstance(chunk, str) else b"".join(chunks)


def decode(data: bytes, path: str, encoding: str, errors: str = "strict", fix: str = "") -> str:
    """Return the text, with every kind of line end changed to a newline."""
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
        f"what it is: {ENCODINGS}{fix}"
    )


def write_file(text: str, path: str | os.PathLike[str]) -> None:
    """Write the text beside its place, and then move it there, so that it is never half written."""
    path = os.path.expanduser(os.fsdecode(path))
    place = os.path.realpath(path)
    old = os.stat(place).st_mode if os.path.exists(place) else None
    is_file = os.path.basename(path) not in ("", ".") and (old is None or stat.S_ISREG(old))
    if not is_file or not os.path.isdir(folder := os.path.dirname(place)):
        raise ValueError(f"Cannot save to {path}. Name a file in a folder that exists.")
    if old and not (old & 0o222 and os.access(place, os.W_OK)):
        raise ValueError(f"{path} is read-only. Allow writing to it, or save to another file.")
    draft = os.path.join(folder, f".{os.urandom(8).hex()}.draft")
    try:
        with open(draft, "xb") as file:
            if old:
                os.chmod(draft, stat.S_IMODE(old))
            # A lone surrogate cannot be UTF-8, and its backslash form is JSON's own escape for it.
            file.write(text.encode("utf-8", "backslashreplace"))
        os.replace(draft, place)
    except OSError as error:
        raise OSError(error.errno, f"Cannot save: {error.strerror or error}", path) from None
    finally:
        with suppress(OSError):
            os.remove(draft)
