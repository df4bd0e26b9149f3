"""Works out the oldest system that can run a build, from what the build holds."""

import re
import sysconfig
from importlib.metadata import distribution
from pathlib import Path


def glibc(folder: Path) -> str:
    """The newest version of the C library that any program or library in `folder` asks for."""
    files = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    programs = (data for data in files if data.startswith(b"\x7fELF"))
    asked = (minor for data in programs for minor in re.findall(rb"\0GLIBC_2\.(\d+)", data))
    return f"2.{max(map(int, asked))}"


def macos() -> str:
    """The newest target among Python itself and the compiled wheels."""
    targets = [str(sysconfig.get_config_var("MACOSX_DEPLOYMENT_TARGET"))]
    for name in ("numpy", "pygame-ce"):
        tags = re.findall(r"macosx_(\d+)_(\d+)", distribution(name).read_text("WHEEL") or "")
        targets += [".".join(tag) for tag in tags]
    return max(targets, key=lambda target: [int(part) for part in target.split(".")])
