"""Writing a file, so that a failure leaves the old one whole."""

import os
import stat
from contextlib import suppress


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
