"""Reads the arguments, runs one command, and turns errors into a message and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__
from game.errors import FifthStreetError, UsageError
from game.play.bot import Cast

PROGRAM = "fifth-street"
INTERRUPTED = 130
# A command's module is imported only when it runs, so that no command waits for the others.
COMMANDS = {
    "play": "go straight to a table",
    "replay": "open a hand history in the replayer",
    "check": "replay hands through the rules and work out their results",
    "equity": "work out each hand's share of the pot",
    "bots": "list the characters and the plug-ins found",
    "arena": "play bots against each other, with no window",
    "review": "grade one player's decisions in a hand history",
    "import": "add hands to your history",
    "export": "write your history to a file",
    "stats": "show your statistics",
}
_MODULES = {"import": "import_"}


def run(argv: Sequence[str], cast: Cast) -> int:
    """The exit status: 0 done, 1 something in the input is wrong, 2 bad usage or no such file."""
    _tolerate_any_text()
    try:
        status = _dispatch(argv, cast)
        if sys.stdout:
            sys.stdout.flush()
    except FifthStreetError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except BrokenPipeError:
        # The reader, such as `head`, has enough. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"{PROGRAM}: {where}{error.strerror or error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _dispatch(argv: Sequence[str], cast: Cast) -> int:
    if not argv:
        from game.ui.launch import launch

        return launch(cast)
    parser = argparse.ArgumentParser(
        prog=PROGRAM, description="Texas hold'em against bots. With no command, opens the lobby."
    )
    parser.add_argument("--version", action="version", version=f"Fifth Street {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if name == argv[0]:
            module = import_module(f"game.cli.{_MODULES.get(name, name)}")
            module.arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    status: int = args.run(args, cast)
    return status


def _tolerate_any_text() -> None:
    """A name in a script that the terminal lacks must not stop a command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
