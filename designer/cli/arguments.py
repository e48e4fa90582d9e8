"""Defines the commands and their flags. It imports nothing heavy, so the window starts quickly."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from designer import __version__
from designer.cli.languages import add_language_flag
from designer.export.format_names import FORMATS
from designer.games.roles import Role
from designer.games.terms import MAX_FIGURES
from designer.i18n import number, tr
from designer.model.limits import (
    DEFAULT_CELL_PIXELS,
    DEFAULT_FIGHTS,
    DEFAULT_SEED,
    MAX_CARDS,
    MAX_CELL_PIXELS,
    MAX_FIGHTS,
    MIN_CELL_PIXELS,
)

_RATINGS = ("easy", "manageable", "challenging", "intense", "impossible")


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="creature-designer",
        description=tr(
            "Design d20 and SAGE monsters, measure encounters, and print cards. With no command, "
            "it opens the window."
        ),
        allow_abbrev=False,
    )
    top.add_argument(
        "--version",
        action="version",
        version=f"%(prog)s {__version__}",
        help=tr("show program's version number and exit"),
    )
    library = tr(
        "the library folder (default: CREATURE_DESIGNER_LIBRARY, or one in your documents)"
    )
    top.add_argument("--library", type=Path, metavar="DIR", help=library)
    add_language_flag(top)
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, takes: str = "", writes: str = "") -> ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        subparser.add_argument(
            "--library", type=Path, metavar="DIR", help=library, default=SUPPRESS
        )
        add_language_flag(subparser)
        if takes == "PATH...":
            hint = tr("a file, a folder, or a reference such as sage or sage/orc")
            subparser.add_argument("paths", nargs="+", metavar="PATH", help=hint)
        elif takes:
            subparser.add_argument(
                "path", metavar=takes, help=(tr("a file or a reference") if takes != "FILE" else "")
            )
        if writes:
            _add_output(subparser, writes)
        return subparser

    command("open", tr("Open the window on files or a library folder.")).add_argument(
        "paths", nargs="*", metavar="PATH"
    )
    command("check", tr("Check files, and name each problem."), "PATH...")

    show = command("show", tr("Print a stat block."), "PATH")
    _add_game_and_level(show, "d20", "sage")
    show.add_argument("--json", action="store_true", help=tr("print its numbers as JSON"))

    convert = command(
        "convert",
        tr("Write a creature, encounter or adventure for the other game."),
        "PATH",
        "FILE",
    )
    convert.add_argument("--to", type=str.lower, choices=("sage", "d20"), required=True)
    convert.add_argument(
        "--match-threat", action="store_true", help=tr("make the SAGE block as dangerous")
    )
    _add_seed(convert)

    _add_design(command("design", tr("Design a creature, or fit one to a party.")))

    cards = command("cards", tr("Write cards to a PDF."), "PATH...", "FILE.pdf")
    _add_game_and_level(cards, "d20", "sage", "both")
    cards.add_argument(
        "--copies", type=_integer(1, MAX_CARDS), default=1, metavar="N", help=tr("of each card")
    )
    for flag, hint in (
        ("--per-figure", tr("for an encounter or an adventure, a card for each figure")),
        ("--in-play", tr("add cards for the conditions, spells and items")),
    ):
        cards.add_argument(flag, action="store_const", const=True, help=hint)
    _add_card_layout(cards)
    cards.add_argument("--no-cut-marks", dest="cut_marks", action="store_const", const=False)
    cards.add_argument(
        "--offset-x", metavar="MM", help=tr("move the backs right (default: as saved)")
    )
    cards.add_argument(
        "--offset-y", metavar="MM", help=tr("move the backs down (default: as saved)")
    )
    _add_paper_and_theme(cards)

    calibrate = command("calibrate", tr("Write a page to find a duplex offset."), "", "FILE.pdf")
    _add_card_layout(calibrate)
    _add_paper_and_theme(calibrate)

    simulate = command(
        "simulate", tr("Play an encounter or an adventure many times, and give the odds."), "PATH"
    )
    simulate.add_argument(
        "--fights",
        type=_integer(1, MAX_FIGHTS),
        default=DEFAULT_FIGHTS,
        metavar="N",
        help=tr("default: %(default)s"),
    )
    simulate.add_argument("--json", action="store_true", help=tr("print the verdict as JSON"))
    simulate.add_argument("--log", action="store_true", help=tr("add one fight, roll by roll"))
    _add_seed(simulate)

    balance = command(
        "balance", tr("Bring an encounter or an adventure to a rating."), "PATH", "FILE"
    )
    _add_target(balance)
    balance.add_argument(
        "--way",
        type=str.lower,
        choices=("numbers", "strength", "helpers", "mixed"),
        help=tr("what to change (default: whatever is least surprising)"),
    )
    balance.add_argument(
        "--may-surprise", action="store_true", help=tr("it may also change who is surprised")
    )

    suggest = command("suggest", tr("Write five encounters for an encounter's party."), "ENCOUNTER")
    _add_target(suggest)
    suggest.add_argument(
        "--into", type=Path, metavar="DIR", required=True, help=tr("where to write them")
    )
    suggest.add_argument(
        "--tag",
        action="append",
        default=[],
        help=tr("only creatures with one of these; may be repeated"),
    )
    suggest.add_argument(
        "--either-game", action="store_true", help=tr("also the other game's creatures")
    )

    sheet = command(
        "sheet",
        tr("Write an encounter's sheet, a party's hero sheets, an adventure's packet, or a map."),
        "PATH",
        "FILE.pdf",
    )
    sheet.add_argument(
        "--kit", action="store_true", help=tr("with a packet, its hero sheets, cards and standees")
    )
    sheet.add_argument(
        "--parts",
        metavar="LIST",
        help=tr(
            "only these, with commas between: {parts}",
            parts="overview fights maps stat_blocks rules heroes cards standees",
        ),
    )
    sheet.add_argument(
        "--players-map",
        action="store_const",
        const=True,
        help=tr("add maps at one inch to the cell"),
    )
    _add_seed(sheet)
    _add_paper_and_theme(sheet)

    importing = command(
        "import",
        tr("Read stat blocks, spreadsheets, JSON, a map or a pack. - is standard input."),
        "FILE",
    )
    importing.add_argument("--into", type=Path, metavar="DIR", help=tr("default: the library"))
    importing.add_argument(
        "--overwrite", action="store_true", help=tr("replace creatures or a map of the same name")
    )

    export = command("export", tr("Write stat blocks, maps, tokens or a pack."), "PATH...", "FILE")
    export.add_argument(
        "--format",
        type=str.lower,
        choices=[*FORMATS, "tokens", "pack", "uvtt"],
        required=True,
    )
    export.add_argument(
        "--pixels",
        type=_integer(MIN_CELL_PIXELS, MAX_CELL_PIXELS),
        default=DEFAULT_CELL_PIXELS,
        metavar="N",
        help=tr("across one cell of a map (default: %(default)s)"),
    )
    _add_game_and_level(export, "d20", "sage", "both")
    _add_paper_and_theme(export)
    return top


def _add_design(design: ArgumentParser) -> None:
    add, figures = design.add_argument, _integer(1, MAX_FIGURES)
    add("--system", type=str.lower, choices=("d20", "sage"), help=tr("default: the party's game"))
    add("--name", help=tr("without --theme, a word such as frog in it picks the theme"))
    add("--role", type=str.lower, choices=[role.value for role in Role])
    add("--theme", help=tr("such as swamp; --list names them all"))
    ranks = ("minion", "standard", "boss", "basic", "special", "elite")
    add("--rank", type=str.lower, choices=ranks, help=tr("three for d20, and three for SAGE"))
    add("--level", type=_integer(1, 20), metavar="N")
    add("--keep", action="append", default=[], metavar="ABILITY", help=tr("may be repeated"))
    add("--from", dest="path", metavar="PATH", help=tr("fit this creature, and design no new one"))
    add("--party", metavar="PATH", help=tr("default: the reference party"))
    add("--target", type=str.lower, choices=_RATINGS, help=tr("default: challenging"))
    add("--count", type=figures, metavar="N", help=tr("how many of it fight (default: 1)"))
    add("--helpers", type=figures, metavar="N", help=tr("how many others fight beside it"))
    add("--helper", metavar="PATH", help=tr("their creature (default: one of its theme)"))
    add("--list", action="store_true", help=tr("name the roles, themes and abilities"))
    add("--json", action="store_true", help=tr("print the result as JSON"))
    _add_seed(design)
    _add_output(design, "FILE", required=False)


def _add_output(subparser: ArgumentParser, name: str, required: bool = True) -> None:
    subparser.add_argument(
        "-o", "--output", type=Path, required=required, metavar=name, help=tr("the file to write")
    )
    subparser.add_argument(
        "--overwrite",
        action="store_true",
        help=tr("write it even over a record, or over a file that the command reads"),
    )


def _add_target(subparser: ArgumentParser) -> None:
    subparser.add_argument("--target", type=str.lower, choices=_RATINGS, required=True)
    subparser.add_argument(
        "--max-down",
        type=_percent,
        default=1.0,
        metavar="PERCENT",
        help=tr("the chance that someone goes down"),
    )
    subparser.add_argument(
        "--max-figures",
        type=_integer(1, MAX_FIGURES),
        metavar="N",
        help=tr("of foes (default: twice the heroes)"),
    )
    subparser.add_argument(
        "--miniatures", action="store_true", help=tr("keep to the miniatures that you own")
    )
    _add_seed(subparser)


def _percent(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(text.removesuffix("%"))) <= 100:
            return value / 100
    raise ArgumentTypeError(
        tr("“{text}” is not allowed; use a percentage from 0 to 100", text=text)
    )


def _add_game_and_level(subparser: ArgumentParser, *games: str) -> None:
    subparser.add_argument(
        "--as", dest="game", type=str.lower, choices=games, help=tr("default: its own game")
    )
    subparser.add_argument(
        "--level", type=_integer(1, 20), metavar="N", help=tr("default: its own level")
    )


def _add_card_layout(subparser: ArgumentParser) -> None:
    subparser.add_argument(
        "--size", help=tr("poker, bridge, tarot, index, large, or mm like 70x100")
    )
    subparser.add_argument(
        "--backs", help=tr("none, long, short or fold (default: none; long with --as both)")
    )
    subparser.add_argument("--bleed", metavar="MM", help=tr("colour past each cut, up to 5"))


def _add_paper_and_theme(subparser: ArgumentParser) -> None:
    subparser.add_argument("--paper", help=tr("a4 or letter"))
    subparser.add_argument("--theme", help=tr("colour, parchment, ink-saver, or one of your own"))
    subparser.add_argument(
        "--font", metavar="FILE", help=tr("a TrueType font, for letters that ours lack")
    )


def _add_seed(subparser: ArgumentParser) -> None:
    subparser.add_argument(
        "--seed",
        type=_integer(0, 10**18),
        default=DEFAULT_SEED,
        metavar="N",
        help=tr("default: %(default)s"),
    )


def _integer(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.removeprefix("+").replace(",", "").replace("_", "")
        if digits.isdecimal() and len(digits) < 20 and low <= int(digits) <= high:
            return int(digits)
        raise ArgumentTypeError(
            tr(
                "“{text}” is not allowed; use a whole number from {low} to {high}",
                text=text,
                low=low,
                high=number(high),
            )
        )

    return read
