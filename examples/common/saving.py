"""Writing several files, so that all are written or none."""

import os
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory


def save(files: dict[Path, str], fix: str = "Change --output.") -> None:
    """Write every file, or none and exit with a message. No file is ever replaced."""
    if taken := [path for path in files if os.path.lexists(path)]:
        sys.exit(f"{taken[0]} is there already, so nothing was written. {fix}")
    with ExitStack() as undo:  # removes what was made, in reverse order, on an error or Ctrl-C
        for path, text in files.items():
            try:
                for folder in reversed(path.parents):
                    if not folder.exists():
                        folder.mkdir()
                        undo.callback(folder.rmdir)
                with path.open("x", encoding="utf-8") as file:
                    undo.callback(path.unlink)
                    print(text.rstrip(), file=file)
            except OSError as error:
                sys.exit(f"Cannot write {path}: {error.strerror}. Nothing was written. {fix}")
        undo.pop_all()


def replace_all(folder: Path, files: dict[str, bytes]) -> None:
    """Write every file, or leave the folder as it was and exit with a message."""
    for path in (folder / name for name in files):
        if path.exists() and not (path.is_file() and path.stat().st_mode & 0o222):
            sys.exit(f"{path} is read-only or not a file, so nothing was written. Move it away.")
    path = folder
    try:
        # On an error or Ctrl-C, `undo` puts the old files back, in reverse order.
        with TemporaryDirectory(prefix=".", dir=folder) as drafts, ExitStack() as undo:
            for name, content in files.items():
                path = folder / name
                new = Path(drafts, name)
                old = Path(drafts, f"old-{name}")
                new.write_bytes(content)
                if path.exists():
                    shutil.copymode(path, new)
                    os.replace(path, old)
                    undo.callback(os.replace, old, path)
                os.replace(new, path)
                undo.callback(path.unlink)
            undo.pop_all()
    except OSError as error:
        sys.exit(
            f"Cannot write {path}: {error.strerror}. Nothing was written. "
            "If it is open in a spreadsheet, close it."
        )
