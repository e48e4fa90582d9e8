"""The plain layout of SAGE's own stat blocks, which serves d20 as well."""

from collections.abc import Sequence
from textwrap import fill

from designer.core.statblock import StatBlock, joined
from designer.export.text.phrases import kind_of, labelled

_WIDTH, _LABEL = 88, 11
_SAGE_ORDER = ("Strength", "Quickness", "Health")


def write(blocks: Sequence[StatBlock]) -> str:
    return "\n".join(map(_block, blocks))


def _block(block: StatBlock) -> str:
    tiles = {tile.label: tile for tile in block.tiles}
    first = [tiles.pop(label) for label in _SAGE_ORDER if label in tiles] or [
        tiles.pop(label) for label in list(tiles)
    ]
    lines = [
        f"{block.name} ({kind_of(block)})",
        *(labelled(row, "   ") for row in (first, block.stats) if row),
    ]
    prose = {"Armour": [tile.value for tile in tiles.values()], "Comments": []}
    for passage in block.prose:
        own = (
            passage.name
            if block.system == "sage" and passage in block.passages and passage.name in prose
            else ""
        )
        prose[own or "Comments"].append(
            passage.text if own else f"{passage.run_in} {passage.text}".strip()
        )
    fields = {
        "Weapons": [
            f"{line.name} ({joined(line.note, f'roll {line.test.value}')})"
            for line in block.attacks
        ],
        "Armour": [" ".join(prose["Armour"])],
        "Damage": [", ".join(f"{line.name} {line.damage.value}" for line in block.attacks)],
        "Comments": [labelled(block.details, ", "), *prose["Comments"], block.description],
    }
    for label, values in fields.items():
        lines += _field(label, joined(*values, by="\n"))
    return "\n".join(lines) + "\n"


def _field(label: str, text: str) -> list[str]:
    """The label in the margin of the first line, and the text wrapped beside it."""
    margin = " " * _LABEL
    return [
        fill(
            line,
            _WIDTH,
            initial_indent=label.ljust(_LABEL) if number == 0 else margin,
            subsequent_indent=margin,
            break_long_words=False,
            break_on_hyphens=False,
        )
        for number, line in enumerate(text.splitlines())
    ]
