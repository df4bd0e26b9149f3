"""A friend's computer, as near as we can make one: the download unpacked in an awkward place."""

import os
import stat
import subprocess
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from bundling import bare_root, download
from bundling.product import BuildError

PATIENCE_SECONDS = 600
_PASSED_ON = ("SYSTEMROOT", "USERPROFILE", "HOME")
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class Machine:
    def __init__(self, file: Path, root: Path) -> None:
        self.root = root
        self.complaint = ""
        """What the last run wrote to standard error."""
        self.games = root / "Mes jeux d'été ♠"
        self.data = root / "Données de jeu"
        root.chmod(0o755)
        self.games.mkdir()
        for folder in (self.data, self.data / "bots"):
            folder.mkdir()
            folder.chmod(0o777)
        self._program = download.unpack(file, self.games)
        self._enter = bare_root.make(root)
        for path in [self.games, *self.games.rglob("*")]:
            if not path.is_symlink():
                path.chmod(path.stat().st_mode & ~_WRITABLE)

    @property
    def bare(self) -> bool:
        """The app can reach nothing of this system but glibc and zlib."""
        return self._enter is not None

    def seen(self, path: Path) -> str:
        """What the app calls `path`."""
        return str("/" / path.relative_to(self.root) if self.bare else path)

    def run(self, *words: str | Path, status: int = 0, **variables: str) -> str:
        """What the app prints: its output if it is to succeed, and otherwise its complaint."""
        command = [self.seen(w) if isinstance(w, Path) else w for w in (self._program, *words)]
        inherited = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        # A one-file app unpacks in the temporary folder, which has its owner's name in its path.
        own = dict.fromkeys(("FIFTH_STREET_HOME", "TEMP", "TMP", "TMPDIR"), self.seen(self.data))
        own["PATH"] = self.seen(self.games)
        # Files, because under Wine a pipe stays open in the desktop process that the app starts.
        with _capture() as out, _capture() as err:
            ended = subprocess.call(
                [*(self._enter or ()), *command],
                env=inherited | own | variables,
                cwd=self.games,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                timeout=PATIENCE_SECONDS,
            )
            output, self.complaint = _written(out), _written(err)
        if ended != status or "Traceback" in self.complaint:
            log = "".join(path.read_text("utf-8") for path in self.data.glob("*.log"))
            raise BuildError(
                f"{command[1:]} ended with status {ended}, and {status} was expected:\n"
                f"{output}{self.complaint}{log}"
            )
        return self.complaint if status else output


def _capture() -> IO[str]:
    return TemporaryFile("w+", encoding="utf-8", errors="replace")


def _written(file: IO[str]) -> str:
    file.seek(0)
    return file.read()
