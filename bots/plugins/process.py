"""A plug-in's process, seen from the game: started, asked, and ended if it does not answer."""

from typing import Any

from bots.plugins.host import LOADING_FACTOR, serve
from bots.plugins.messages import Loaded, Reply, Request, fault_at, pack
from game.play.workers import SPAWN

STARTING_SECONDS = 60.0
"""For Python itself to start, which is not the plug-in's time."""
GRACE_SECONDS = 1.0
"""A plug-in that cannot be interrupted is ended this long after its time is up."""
EXIT_SECONDS = 0.2


class _SilenceError(Exception):
    pass


class PluginProcess:
    def __init__(self, path: str, seconds: float) -> None:
        self.ended = False
        self._path, self._seconds = path, seconds
        self._loaded: Loaded | None = None
        self._connection, theirs = SPAWN.Pipe()
        self._process = SPAWN.Process(target=serve, args=(theirs, path, seconds), daemon=True)
        with theirs:
            self._process.start()

    def loaded(self) -> Loaded:
        """Waits for the file to load, the first time."""
        if self._loaded is None:
            try:
                self._receive(STARTING_SECONDS)
                self._loaded = self._receive(self._seconds * LOADING_FACTOR)
            except _SilenceError as silence:
                self._loaded = Loaded({}, fault_at(self._path, 1, f"loading {silence}"))
        return self._loaded

    def ask(self, request: Request) -> Reply:
        try:
            reply: Reply = self._receive(self._seconds, pack(request))
        except _SilenceError as silence:
            line = self.loaded().lines[request.function]
            return Reply(None, fault_at(self._path, line, f"{request.function} {silence}"), True)
        return reply

    def kill(self) -> None:
        """From any thread. Whoever is waiting for an answer hears that the process has ended."""
        self._process.kill()

    def end(self) -> None:
        """Gives the plug-in a moment to close its files."""
        self.ended = True
        self._connection.close()
        self._process.join(EXIT_SECONDS)
        self._process.kill()
        self._process.join()

    def _receive(self, seconds: float, question: bytes = b"") -> Any:
        try:
            if question:
                self._connection.send_bytes(question)
            if self._connection.poll(seconds + GRACE_SECONDS):
                return self._connection.recv()
        except (EOFError, OSError):
            self.end()
            raise _SilenceError(f"ended its process (status {self._process.exitcode})") from None
        self.end()
        raise _SilenceError(f"took over {seconds:g} seconds")
