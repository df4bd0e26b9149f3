"""The inside of a plug-in's process: loads the file, and answers the game's requests."""

import os
import reprlib
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from types import FrameType, ModuleType

from bots.plugins.alarm import Alarm, TimeUp
from bots.plugins.messages import Loaded, Reply, Request, fault_at
from game.api import Action
from game.play.workers import follow_parent
from game.rules.errors import IllegalActionError

LOADING_FACTOR = 2
"""Loading may take this many times as long as a decision."""
LONGEST_FAULT = 300
_ACTIONS = "Use Action.fold(), Action.call() to check or call, or Action.raise_to(amount)"


def serve(connection: Connection, path: str, seconds: float) -> None:
    follow_parent()
    _print_to_stderr()
    sys.path.append(str(Path(path).parent))
    alarm = Alarm()
    first, hosts = _Host(path, seconds, alarm), dict[str, _Host]()
    with suppress(EOFError, OSError):
        connection.send(None)
        connection.send(first.load())
        while True:
            request: Request = connection.recv()
            if request.copy not in hosts:
                host = _Host(path, seconds, alarm) if hosts else first
                if hosts and (fault := host.load().fault):
                    connection.send(Reply(fault=fault))
                    continue
                hosts[request.copy] = host
            connection.send(hosts[request.copy].answer(request))


def _print_to_stderr() -> None:
    """Standard output belongs to the command, which may be writing JSON there."""
    with suppress(OSError):
        os.dup2(2, 1)
    sys.stdout = sys.stderr


class _Host:
    def __init__(self, path: str, seconds: float, alarm: Alarm) -> None:
        self._path, self._seconds, self._alarm = path, seconds, alarm
        self._module = ModuleType("fifth_street_plugin")
        self._frame: FrameType | None = None

    def load(self) -> Loaded:
        module, file, seconds = self._module, Path(self._path), self._seconds * LOADING_FACTOR
        module.__file__ = self._path
        sys.modules[module.__name__] = module
        try:
            with self._alarm.after(seconds):
                exec(compile(file.read_bytes(), self._path, "exec"), vars(module))
        except BaseException as error:
            return Loaded({}, self._blame(error, seconds))
        functions = {name: vars(module).get(name) for name in ("decide", "observe")}
        lines = {name: _first_line(found) for name, found in functions.items() if callable(found)}
        if "decide" not in lines:
            return Loaded({}, fault_at(self._path, 1, "there is no function decide(view, rng)"))
        return Loaded(lines)

    def answer(self, request: Request) -> Reply:
        self._frame = None
        sys.modules[self._module.__name__] = self._module
        try:
            with self._alarm.after(self._seconds):
                if request.function == "observe":
                    self._call(self._module.observe, request.view)
                    return Reply()
                action = self._call(self._module.decide, request.view, Random(request.seed))
                return self._judge(action, request)
        except BaseException as error:
            return Reply(None, self._blame(error, self._seconds), isinstance(error, TimeUp))

    def _call(self, function: Callable[..., object], *arguments: object) -> object:
        """Keeps the function's frame, which still knows its line after it has returned."""
        profiler = sys.getprofile()

        def keep_frame(frame: FrameType, *_: object) -> None:
            self._frame = frame
            sys.setprofile(profiler)

        if profiler is None:
            sys.setprofile(keep_frame)
        return function(*arguments)

    def _judge(self, action: object, request: Request) -> Reply:
        if not isinstance(action, Action):
            what = getattr(action, "__qualname__", None) or reprlib.repr(action)
            problem = f"returned {what}, which is not an Action. {_ACTIONS}"
        else:
            try:
                return Reply(request.view.round.apply(action)[1].action)
            except IllegalActionError as error:
                problem = f"cannot {action}: {error}"
        return Reply(None, fault_at(self._path, self._last_line(), problem))

    def _blame(self, error: BaseException, seconds: float) -> str:
        walked = traceback.walk_tb(error.__traceback__)
        places = [(frame.f_code.co_filename, line) for frame, line in walked]
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno or 1))
        lines = [line for file, line in places if file == self._path]
        line = lines[-1] if lines else self._last_line()
        if isinstance(error, TimeUp):
            what = f"took over {seconds:g} seconds"
        elif isinstance(error, SyntaxError):
            what = f"{type(error).__name__}: {error.msg}"
        else:
            what = " ".join(traceback.format_exception_only(error)[-1].split())
            if isinstance(error, AttributeError) and error.obj is Action:
                what += f". {_ACTIONS}"
        return fault_at(self._path, line, what[:LONGEST_FAULT] + self._in_helper(places))

    def _in_helper(self, places: list[tuple[str, int]]) -> str:
        """Where it went wrong, if that was in another file beside the plug-in."""
        own = Path(self._path)
        beside = [(Path(file), line) for file, line in places if Path(file).parent == own.parent]
        file, line = beside[-1] if beside else (own, 0)
        return "" if file == own else f" (in {file.name}, line {line})"

    def _last_line(self) -> int:
        frame = self._frame
        if frame and frame.f_code.co_filename == self._path:
            return frame.f_lineno
        return _first_line(vars(self._module).get("decide"))


def _first_line(function: object) -> int:
    return getattr(getattr(function, "__code__", None), "co_firstlineno", 1)
