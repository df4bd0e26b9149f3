"""A root folder that holds only the C library and zlib: a Linux machine with no Python."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

_LIBC = "libc.so.6"
_OTHERS = ("libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1", "libz.so.1")
_NOBODY = "65534:65534"


def make(root: Path) -> list[str] | None:
    """Returns the words that run a command inside, with no privileges, if this system can."""
    if sys.platform != "linux":
        return None
    listing = subprocess.check_output(["ldd", "/bin/sh"], text=True)
    linked = [Path(path) for path in re.findall(r"/\S+", listing)]
    home = next(path.parent for path in linked if path.name == _LIBC)
    loader = next(path for path in linked if path.name.startswith("ld-"))
    for library in [loader, *(home / name for name in (_LIBC, *_OTHERS))]:
        copy = root / library.relative_to("/")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(library, copy)
    for name in ("tmp", "dev/shm"):
        (root / name).mkdir(parents=True)
        (root / name).chmod(0o1777)
    # Making the real device takes privileges, and an empty file does as well.
    (root / "dev/null").touch()
    (root / "dev/null").chmod(0o666)

    if os.geteuid() == 0:
        enter = [shutil.which("chroot") or "chroot", f"--userspec={_NOBODY}", str(root)]
    else:
        enter = [shutil.which("unshare") or "unshare", "--map-current-user", f"--root={root}"]
    try:
        subprocess.run([*enter, loader, home / _LIBC], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return enter
