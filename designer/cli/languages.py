"""Chooses the language of a command, before its flags are read, since their help is in it."""

import argparse
import os
from collections.abc import Sequence

from designer.i18n import code_of, language_codes, mark, tr

VARIABLE = "CREATURE_DESIGNER_LANGUAGE"
_SYSTEM_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
# argparse looks these up itself, and Python has no translations of them.
ARGPARSE_MESSAGES = (
    mark("usage: "),
    mark("options"),
    mark("positional arguments"),
    mark("show this help message and exit"),
    mark("show program's version number and exit"),
    mark("%(prog)s: error: %(message)s\n"),
    mark("argument %(argument_name)s: %(message)s"),
    mark("the following arguments are required: %s"),
    mark("unrecognized arguments: %s"),
    mark("expected one argument"),
    mark("expected at least one argument"),
    mark("invalid choice: %(value)r (choose from %(choices)s)"),
)


def asked_language(argv: Sequence[str] | None) -> str:
    """The language of the flag, or else of our own variable. It is empty if neither is set."""
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    early.add_argument("--language", nargs="?")
    return str(early.parse_known_args(argv)[0].language or os.environ.get(VARIABLE, ""))


def language_of_the_shell() -> str:
    return next(filter(None, map(os.environ.get, _SYSTEM_VARIABLES)), "").split(":")[0]


def translate_argparse() -> None:
    argparse._ = tr  # type: ignore[attr-defined]


def add_language_flag(parser: argparse.ArgumentParser) -> None:
    hint = tr(
        "of the messages and the printouts (default: {variable}, or the system's)",
        variable=VARIABLE,
    )
    parser.add_argument(
        "--language", type=code_of, choices=language_codes(), default=argparse.SUPPRESS, help=hint
    )
