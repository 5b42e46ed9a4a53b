"""Where a user's own files live, and keeping them from other users."""

import os
import stat
from contextlib import suppress
from pathlib import Path

import platformdirs

_OURS = ("notebook.sqlite", "dictionaries", ".")  # how the names in a folder of ours begin


def home() -> Path:
    given = os.environ.get("DICTUI_HOME")
    # Path.expanduser would raise for a user who does not exist.
    return Path(os.path.expanduser(given or platformdirs.user_data_dir("dictui", False)))  # noqa: PTH111


def make_home() -> None:
    """Create it, closed to others. One that is there is closed too, if it serves only dictui."""
    folder = home()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(OSError):
        if all(path.name.startswith(_OURS) for path in folder.iterdir()):
            make_private(folder)


def make_private(path: Path) -> None:
    """Take away all access but the owner's, where there is a file and its modes can be set."""
    with suppress(OSError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077 and not mode & stat.S_ISVTX:
            path.chmod(mode & 0o700)
