"""Keeps the catalogues in assets/languages. See docs/developers/translating.md."""

import argparse
import sys
from collections.abc import Iterator

from translating import catalogue
from translating.bypasses import bypasses
from translating.messages import template

from game.catalogues import FOLDER, offered
from game.language import ENGLISH


def problems(codes: list[str]) -> Iterator[str]:
    """Without `codes`, only the languages on offer have to be complete."""
    wanted, complete = template(), codes or [code for code in offered() if code != ENGLISH.code]
    for code in sorted(
        {*complete, *(() if codes else (path.stem for path in FOLDER.glob("*.po")))}
    ):
        catalog = catalogue.read(FOLDER / f"{code}.po")
        yield from (f"{code}: {problem}" for problem in catalogue.mismatched(catalog))
        if code in complete:
            yield from (f"{code}: {problem}" for problem in catalogue.missing(catalog, wanted))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, argument, about in (
        ("update", "CODE", "make or update these languages' catalogues, or update them all"),
        ("check", "CODE", "list missing translations and mismatched fields"),
        ("bypasses", "PATH", "list the text in the code that does not go through the catalogue"),
    ):
        commands.add_parser(name, help=about).add_argument("given", nargs="*", metavar=argument)
    args = parser.parse_args()
    if args.command == "update":
        wanted = template()
        for path in [FOLDER / f"{code}.po" for code in args.given] or sorted(FOLDER.glob("*.po")):
            catalogue.update(path, wanted)
            left = len(list(catalogue.missing(catalogue.read(path), wanted)))
            print(f"{path.name}: {left:,} of {len(wanted):,} messages to translate")
        return 0
    if args.command == "check":
        found = list(problems(args.given))
    else:
        found = list(bypasses(tuple(args.given) or ("",)))
    sys.stdout.writelines(f"{line}\n" for line in found)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
