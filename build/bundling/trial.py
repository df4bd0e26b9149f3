"""Tries a download out, through its own command line."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bundling.machine import Machine
from bundling.product import NAME, VERSION, BuildError

HANDS = 3
ARENA_HANDS = 1200  # Enough for two processes to share, and for a file that import spreads too.
PLUGIN = "Zoé"
_SAMPLE_BOT = Path(__file__).with_name("sample_bot.py")
_ACCENTED_HAND = """\
PokerStars Hand #1:  Hold'em No Limit ($1/$2 USD) - 2026/03/14 20:15:09 ET
Table 'Neva' 2-max Seat #1 is the button
Seat 1: Zoë ($200 in chips)
Seat 2: André ($200 in chips)
Zoë: posts small blind $1
André: posts big blind $2
*** HOLE CARDS ***
Zoë: folds
Uncalled bet ($1) returned to André
André collected $2 from pot
*** SUMMARY ***
Total pot $2 | Rake $0
"""


def try_out(file: Path) -> None:
    with TemporaryDirectory() as root:
        machine = Machine(file, Path(root))
        shutil.copy(_SAMPLE_BOT, machine.data / "bots")
        unpacked = set(machine.games.rglob("*"))
        print("Testing from a read-only folder with spaces and accents in its name,")
        if machine.bare:
            print("in a root folder that holds only glibc and zlib: no Python, sound or display.")
        else:
            print("with no Python on the PATH. A root folder with no Python cannot be used here.")
        for check in (_identity, _play, _commands, _files, _refusals):
            check(machine)
            print(f"  ok: {check.__doc__}", flush=True)
        _expect(set(machine.games.rglob("*")) == unpacked, "nothing written beside the app")


def _identity(machine: Machine) -> None:
    """knows its version, and carries its licences"""
    version = machine.run("--version")
    _expect(version.strip() == f"{NAME} {VERSION}", "its name and version", version)
    licences = machine.run("--licences")
    for owner in (
        "Python Software Foundation",
        "NumPy Developers",
        "Sam Lantinga",
        "Inter Project",
        *("msgspec", "filelock", "cachetools", "chardet", "toml-rs", "pyinstaller"),
    ):
        _expect(owner in licences, f"the licence of {owner}")


def _play(machine: Machine) -> None:
    """plays with a plug-in and the coach, saves, and resumes with no sound device"""
    command = ("self-test", machine.data, PLUGIN, "Vera", "Marge", "--hands", str(HANDS))
    before = json.loads(machine.run(*command))
    _expect(before["last"]["hand"] > HANDS, f"{HANDS} hands played", before)
    for part in ("sound", "saving", "workers"):
        _expect(before[part], f"working {part}", before)
    _expect(any(machine.data.glob("bots/*.played")), "a decision by the plug-in")
    after = json.loads(machine.run(*command, SDL_AUDIODRIVER="none"))
    _expect(after["first"] == before["last"], "the game as it was left", [before, after])
    _expect(not after["sound"], "no sound device", after)
    stats = json.loads(machine.run("stats", "--json"))
    _expect(stats["hands"] == after["last"]["hand"] - 1, "every hand in the history", stats)


def _commands(machine: Machine) -> None:
    """runs an arena in two processes, imports its hands, and works out equity"""
    hands, size = machine.data / "mains jouées.txt", ("--hands", str(ARENA_HANDS), "--jobs", "2")
    arena = json.loads(machine.run("arena", PLUGIN, "Marge", *size, "--export", hands, "--json"))
    _expect(not any(bot["faults"] for bot in arena["bots"]), "no faults", machine.complaint[-1000:])
    imported = json.loads(machine.run("import", hands, "--json"))
    _expect(imported["added"] == ARENA_HANDS, "every hand imported", imported)
    equity = json.loads(machine.run("equity", "A♠A♥", "KdKc", "--json"))
    _expect(round(equity["equity"][0], 3) == 0.813, "aces at 81.3%", equity)


def _files(machine: Machine) -> None:
    """reads an old code page, and writes and reads PHH"""
    old, exported = machine.data / "old.txt", machine.data / "all.phhs"
    old.write_text(_ACCENTED_HAND, encoding="cp1252")
    result = machine.run("check", old)
    _expect("André 201" in result, "names in Windows-1252", result)
    machine.run("export", exported, "--format", "phh")
    hands = machine.run("check", exported, "--json").splitlines()
    _expect(len(hands) > ARENA_HANDS, "every hand back from PHH", len(hands))


def _refusals(machine: Machine) -> None:
    """refuses bad input, and a missing display, in one line with the right status"""
    broken = machine.data / "broken.phh"
    broken.write_text("variant = 'NT'\n", encoding="utf-8")
    no_display = {} if sys.platform == "linux" else {"SDL_VIDEODRIVER": "none"}
    for cause, complaint in {
        "refused": machine.run("check", broken, status=1),
        "absent é.phh": machine.run("check", machine.data / "absent é.phh", status=2),
        "no display": machine.run(status=2, **no_display),
    }.items():
        _expect(cause in complaint and complaint.count("\n") == 1, f"'{cause}'", complaint)


def _expect(held: object, what: str, found: object = "") -> None:
    if not held:
        raise BuildError(f"The app failed its test: expected {what}. {found}")
