"""The plain layout of SAGE's own stat blocks, which serves d20 as well."""

from collections.abc import Sequence
from textwrap import fill

from designer.export.text.phrases import kind_of, labelled
from designer.model.stat_block import StatBlock, joined

_WIDTH, _LABEL = 88, 11
_FIRST = ("strength", "quickness")  # as in SAGE's book, before Health


def write(blocks: Sequence[StatBlock]) -> str:
    return "\n".join(map(_block, blocks))


def _block(block: StatBlock) -> str:
    tiles = {tile.key: tile for tile in block.tiles}
    armour = [tiles.pop("armour").value] if "armour" in tiles else []
    first = [tiles.pop(key) for key in _FIRST if key in tiles] + list(tiles.values())
    lines = [
        f"{block.name} ({kind_of(block)})",
        *(labelled(row, "   ") for row in (first, block.stats) if row),
    ]
    comments = []
    for passage in block.prose:
        if passage.key == "armour":
            armour.append(passage.text)
        elif passage.key == "comments":
            comments.append(passage.text)
        else:
            comments.append(f"{passage.run_in} {passage.text}".strip())
    fields = {
        "Weapons": [
            f"{line.name} ({joined(line.note, f'roll {line.test.value}')})"
            for line in block.attacks
        ],
        "Armour": [" ".join(armour)],
        "Damage": [", ".join(f"{line.name} {line.damage.value}" for line in block.attacks)],
        "Comments": [labelled(block.details, ", "), *comments, block.description],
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
