"""The commands and their flags. It imports nothing heavy, so that the window starts quickly."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from designer import __version__
from designer.games.terms import MAX_FIGURES
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED, MAX_CARDS, MAX_FIGHTS

_DEFAULT = "default: %(default)s"
_PATH = "a file, a folder, or a reference such as sage or sage/orc"
_FORMATS = "text markdown json png homebrewery statblocks rpg-cards csv booklet standees"


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="creature-designer",
        description="Design d20 and SAGE monsters, measure encounters, and print cards. "
        "With no command, it opens the window.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    library = "the library folder (default: CREATURE_DESIGNER_LIBRARY, or one in your documents)"
    top.add_argument("--library", type=Path, metavar="DIR", help=library)
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, takes: str = "", writes: str = "") -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.add_argument("--library", type=Path, metavar="DIR", help=library, default=SUPPRESS)
        if takes == "PATH...":
            sub.add_argument("paths", nargs="+", metavar="PATH", help=_PATH)
        elif takes:
            sub.add_argument(
                "path", metavar=takes, help=("a file or a reference" if takes != "FILE" else "")
            )
        if writes:
            sub.add_argument(
                "-o", "--output", type=Path, required=True, metavar=writes, help="the file to write"
            )
            sub.add_argument(
                "--overwrite",
                action="store_true",
                help="write it even over a record, or over a file that the command reads",
            )
        return sub

    command("open", "Open the window on files or a library folder.").add_argument(
        "paths", nargs="*", metavar="PATH"
    )
    command("check", "Check files, and name each problem.", "PATH...")

    show = command("show", "Print a stat block.", "PATH")
    _view(show, "d20", "sage")
    show.add_argument("--json", action="store_true", help="print its numbers as JSON")

    convert = command(
        "convert", "Write a creature, encounter or adventure for the other game.", "PATH", "FILE"
    )
    convert.add_argument("--to", type=str.lower, choices=("sage", "d20"), required=True)
    convert.add_argument(
        "--match-threat", action="store_true", help="make the SAGE block as dangerous"
    )
    _seed(convert)

    cards = command("cards", "Write cards to a PDF.", "PATH...", "FILE.pdf")
    _view(cards, "d20", "sage", "both")
    cards.add_argument(
        "--copies", type=_whole(1, MAX_CARDS), default=1, metavar="N", help="of each card"
    )
    for flag, hint in (
        ("--per-figure", "for an encounter or an adventure, a card for each figure"),
        ("--in-play", "add cards for the conditions, spells and items"),
    ):
        cards.add_argument(flag, action="store_const", const=True, help=hint)
    _grid(cards)
    cards.add_argument("--no-cut-marks", dest="cut_marks", action="store_const", const=False)
    cards.add_argument("--offset-x", metavar="MM", help="move the backs right (default: as saved)")
    cards.add_argument("--offset-y", metavar="MM", help="move the backs down (default: as saved)")
    _look(cards)

    calibrate = command("calibrate", "Write a page to find a duplex offset.", "", "FILE.pdf")
    _grid(calibrate)
    _look(calibrate)

    simulate = command(
        "simulate", "Play an encounter or an adventure many times, and give the odds.", "PATH"
    )
    simulate.add_argument(
        "--fights", type=_whole(1, MAX_FIGHTS), default=DEFAULT_FIGHTS, metavar="N", help=_DEFAULT
    )
    simulate.add_argument("--json", action="store_true", help="print the verdict as JSON")
    simulate.add_argument("--log", action="store_true", help="add one fight, roll by roll")
    _seed(simulate)

    balance = command("balance", "Bring an encounter or an adventure to a rating.", "PATH", "FILE")
    _aim(balance)

    suggest = command("suggest", "Write five encounters for an encounter's party.", "ENCOUNTER")
    _aim(suggest)
    suggest.add_argument(
        "--into", type=Path, metavar="DIR", required=True, help="where to write them"
    )
    suggest.add_argument(
        "--tag",
        action="append",
        default=[],
        help="only creatures with one of these; may be repeated",
    )
    suggest.add_argument(
        "--either-game", action="store_true", help="also the other game's creatures"
    )

    sheet = command(
        "sheet",
        "Write an encounter's sheet, a party's hero sheets, or an adventure's packet.",
        "PATH",
        "FILE.pdf",
    )
    sheet.add_argument(
        "--kit", action="store_true", help="with a packet, its hero sheets, cards and standees"
    )
    _seed(sheet)
    _look(sheet)

    importing = command(
        "import", "Read stat blocks, spreadsheets or JSON. - is standard input.", "FILE"
    )
    importing.add_argument("--into", type=Path, metavar="DIR", help="default: the library")
    importing.add_argument(
        "--overwrite", action="store_true", help="replace creatures of the same name and game"
    )

    export = command("export", "Write stat blocks in another format.", "PATH...", "FILE")
    export.add_argument("--format", type=str.lower, choices=_FORMATS.split(), required=True)
    _view(export, "d20", "sage", "both")
    _look(export)
    return top


def _aim(sub: ArgumentParser) -> None:
    ratings = ("easy", "manageable", "challenging", "intense", "impossible")
    sub.add_argument("--target", type=str.lower, choices=ratings, required=True)
    sub.add_argument(
        "--max-down",
        type=_percent,
        default=1.0,
        metavar="PERCENT",
        help="the chance that someone goes down",
    )
    sub.add_argument(
        "--max-figures",
        type=_whole(1, MAX_FIGURES),
        metavar="N",
        help="of foes (default: twice the heroes)",
    )
    sub.add_argument(
        "--miniatures", action="store_true", help="keep to the miniatures that you own"
    )
    _seed(sub)


def _percent(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (number := float(text.removesuffix("%"))) <= 100:
            return number / 100
    raise ArgumentTypeError(f"“{text}” is not allowed; use a percentage from 0 to 100")


def _view(sub: ArgumentParser, *games: str) -> None:
    sub.add_argument(
        "--as", dest="game", type=str.lower, choices=games, help="default: its own game"
    )
    sub.add_argument("--level", type=_whole(1, 20), metavar="N", help="default: its own level")


def _grid(sub: ArgumentParser) -> None:
    sub.add_argument("--size", help="poker, bridge, tarot, index, large, or mm like 70x100")
    sub.add_argument(
        "--backs", help="none, long, short or fold (default: none; long with --as both)"
    )
    sub.add_argument("--bleed", metavar="MM", help="colour past each cut, up to 5")


def _look(sub: ArgumentParser) -> None:
    sub.add_argument("--paper", help="a4 or letter")
    sub.add_argument("--theme", help="colour, parchment, ink-saver, or one of your own")
    sub.add_argument("--font", metavar="FILE", help="a TrueType font, for letters that ours lack")


def _seed(sub: ArgumentParser) -> None:
    sub.add_argument(
        "--seed", type=_whole(0, 10**18), default=DEFAULT_SEED, metavar="N", help=_DEFAULT
    )


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.removeprefix("+").replace(",", "").replace("_", "")
        if digits.isdecimal() and len(digits) < 20 and low <= int(digits) <= high:
            return int(digits)
        raise ArgumentTypeError(
            f"“{text}” is not allowed; use a whole number from {low} to {high:,}"
        )

    return read
