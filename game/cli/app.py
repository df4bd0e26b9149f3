"""Reads the arguments, runs one command, and turns errors into a message and an exit status."""

import argparse
import gc
import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from game import __version__
from game.cli.streams import discard, outlasting_reader, tell
from game.errors import FifthStreetError, UsageError
from game.paths import ASSETS
from game.play.bot import Cast

PROGRAM = "fifth-street"
INTERRUPTED = 130
LICENCES = ASSETS.parent / "LICENCES.txt"  # Only a packaged app holds other people's code.
# A command's module is imported only when it runs, so that no command waits for the others.
COMMANDS = {
    "play": "go straight to a table",
    "replay": "open a hand history in the replayer",
    "check": "replay hands through the rules and work out their results",
    "equity": "work out each hand's share of the pot",
    "bots": "list the characters and the plug-ins found",
    "arena": "play bots against each other, with no window",
    "review": "grade one player's decisions in a hand history",
    "solve": "solve a pot from the flop, turn or river, or the turn where a hand stops",
    "imitate": "make a character that plays like a real opponent, or a whole pool",
    "import": "add hands to your history",
    "export": "write your history to a file",
    "stats": "show your statistics",
    "rating": "rate your decisions, or those of anyone in a hand history",
}
_UNLISTED = ("self-test",)
_MODULES = {"import": "import_", "self-test": "self_test"}
_WINDOWED = ("play", "replay")


def run(argv: Sequence[str], cast: Cast) -> int:
    """The exit status: 0 done, 1 something in the input is wrong, 2 bad usage or no such file."""
    _tolerate_any_text()
    try:
        status = _dispatch(argv, cast)
        with outlasting_reader(sys.stdout):
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return _window_failed(error, argv) if _opens_window(argv) else _command_failed(error, argv)
    return status


def _opens_window(argv: Sequence[str]) -> bool:
    return not argv or argv[0] in _WINDOWED


def _window_failed(error: Exception, argv: Sequence[str]) -> int:
    """With no arguments there is no input to blame, and perhaps no terminal to tell."""
    if isinstance(error, FifthStreetError if argv else UsageError):
        return _command_failed(error, argv)
    from game.cli import crash

    return crash.report(error, argv, window=True)


def _command_failed(error: Exception, argv: Sequence[str]) -> int:
    if isinstance(error, FifthStreetError):
        tell(f"{PROGRAM}: {error}")
        return 2 if isinstance(error, UsageError) else 1
    if isinstance(error, BrokenPipeError):
        # The reader, such as `head`, has enough. Python would complain again on its last flush.
        discard(sys.stdout)
        return 0
    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename else ""
        tell(f"{PROGRAM}: {where}{error.strerror or error}")
        return 2
    from game.cli import crash

    return crash.report(error, argv, window=False)


def _dispatch(argv: Sequence[str], cast: Cast) -> int:
    if not argv:
        with _uncollected():
            from game.ui.launch import launch
        return launch(cast)
    parser = argparse.ArgumentParser(
        prog=PROGRAM, description="Texas hold'em against bots. With no command, opens the lobby."
    )
    parser.add_argument("--version", action="version", version=f"Fifth Street {__version__}")
    if LICENCES.exists():
        parser.add_argument("--licences", action=_Licences, nargs=0, help="show the licences")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
    if argv[0] in _UNLISTED:
        commands.add_parser(argv[0])
    if command := commands.choices.get(argv[0]):
        module = import_module(f"game.cli.{_MODULES.get(argv[0], argv[0])}")
        module.arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    status: int = args.run(args, cast)
    return status


@contextmanager
def _uncollected() -> Iterator[None]:
    """Modules last until the end, so a search for garbage among them only delays the window."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class _Licences(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(LICENCES.read_text("utf-8"), flush=True)
        parser.exit()


def _tolerate_any_text() -> None:
    """A name in a script that the terminal lacks must not stop a command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
