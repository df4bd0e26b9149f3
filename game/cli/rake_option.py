"""The `--rake` option of the commands that grade or solve hands."""

import argparse

from game.rules.errors import SetupError
from game.rules.rake import RakeTerms


def add_rake(parser: argparse.ArgumentParser, default: str) -> None:
    """`args.rake` is then a `RakeTerms`, or None. `default` says what happens without it."""
    meaning = "a share of the pot and a cap in big blinds, such as 5%%/3, or 0"
    parser.add_argument("--rake", type=_terms, help=f"{meaning} (default: {default})")


def _terms(text: str) -> RakeTerms:
    try:
        return RakeTerms.parse(text)
    except SetupError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
