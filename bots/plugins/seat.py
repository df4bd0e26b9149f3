"""A plug-in as a bot. Whatever the plug-in does, the seat answers, and the game goes on."""

import threading
from collections import Counter, deque
from random import Random

from bots.plugins.messages import Reply, Request, fault_at
from bots.plugins.process import PluginProcess
from game.play.bot import Character, Decision, check_or_fold
from game.rules.view import SeatView

SECONDS = 5.0
STRIKES = 3
"""A function that hangs or ends its process this often in a row is not called again."""
CLOSING_SECONDS = 1.0


class PluginBot:
    portable = False

    def __init__(
        self, character: Character, seconds: float = SECONDS, *, many_seats: bool = False
    ) -> None:
        """With `many_seats`, one process holds a copy of the module for each name that it plays."""
        self._path, self._seconds, self._many_seats = character.plugin, seconds, many_seats
        self._process: PluginProcess | None = None
        self._unseen: deque[SeatView] = deque()
        self._strikes: Counter[str] = Counter()
        self._given_up: dict[str, str] = {}
        self._busy = threading.Lock()
        self._closed = False

    def decide(self, view: SeatView, rng: Random) -> Decision:
        with self._busy:
            earlier_fault = self._show_results()
            reply = self._ask(Request("decide", view, rng.getrandbits(64)))
            if self._closed and self._process:
                self._process.end()
        if reply.action is None:
            return check_or_fold(view, reply.fault)
        return Decision(reply.action, fault=earlier_fault)

    def observe(self, result: SeatView) -> None:
        """Only noted here, as the window is waiting. The plug-in sees it before it next decides."""
        self._unseen.append(result)

    def close(self) -> None:
        self._closed = True
        process = self._process
        if process is None:
            return
        if not self._busy.acquire(blocking=False):
            process.kill()
            return
        impatience = threading.Timer(CLOSING_SECONDS, process.kill)
        impatience.start()
        try:
            self._show_results()
        finally:
            impatience.cancel()
            process.end()
            self._busy.release()

    def _show_results(self) -> str:
        """Returns the last fault, if any."""
        fault = ""
        while self._unseen:
            fault = self._ask(Request("observe", self._unseen.popleft())).fault or fault
        return fault

    def _ask(self, request: Request) -> Reply:
        function = request.function
        if fault := self._given_up.get("decide") or self._given_up.get(function):
            return Reply(fault=fault)
        if self._process is None or self._process.ended:
            if self._closed:
                return Reply()
            try:
                self._process = PluginProcess(self._path, self._seconds)
            except OSError as error:
                return Reply(fault=fault_at(self._path, 1, f"its process cannot start: {error}"))
        lines, fault = self._process.loaded()
        if fault:
            self._given_up["decide"] = fault
        if function not in lines:
            return Reply(fault=fault)
        copy = request.view.setup.names[request.view.seat] if self._many_seats else ""
        reply = self._process.ask(request._replace(copy=copy))
        self._strikes[function] = self._strikes[function] + 1 if reply.stuck else 0
        if self._strikes[function] == STRIKES:
            self._given_up[function] = (
                f"{reply.fault}; after {STRIKES} times running, {function} is no longer called"
            )
        return reply
