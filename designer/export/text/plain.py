"""Stat blocks of either game as plain text, laid out as in SAGE's book."""

from collections.abc import Sequence
from textwrap import fill

from designer.export.text.phrases import kind_line, labelled
from designer.i18n import tr
from designer.model.stat_block import AttackLine, StatBlock, joined

_LINE_WIDTH, _LABEL_WIDTH = 88, 11
_LEADING_STATS = ("strength", "quickness")  # as in SAGE's book, before Health


def write(blocks: Sequence[StatBlock]) -> str:
    return "\n".join(map(_block, blocks))


def _block(block: StatBlock) -> str:
    tiles = {tile.key: tile for tile in block.tiles}
    armour = [tiles.pop("armour").value] if "armour" in tiles else []
    first = [tiles.pop(key) for key in _LEADING_STATS if key in tiles] + list(tiles.values())
    lines = [
        f"{block.name} ({kind_line(block)})",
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
        tr("Weapons"): [_weapon(attack) for attack in block.attacks],
        tr("Armour"): [" ".join(armour)],
        tr("Damage"): [", ".join(f"{line.name} {line.damage.value}" for line in block.attacks)],
        tr("Comments"): [labelled(block.details, ", "), *comments, block.description],
    }
    for label, values in fields.items():
        lines += _field(label, joined(*values, by="\n"))
    return "\n".join(lines) + "\n"


def _weapon(attack: AttackLine) -> str:
    roll = tr("roll {roll}", roll=attack.test.value)
    return f"{attack.name} ({joined(attack.note, roll)})"


def _field(label: str, text: str) -> list[str]:
    """Wraps a text beside its label, which stands in the margin of the first line."""
    margin = " " * _LABEL_WIDTH
    return [
        fill(
            line,
            _LINE_WIDTH,
            initial_indent=f"{label} ".ljust(_LABEL_WIDTH) if number == 0 else margin,
            subsequent_indent=margin,
            break_long_words=False,
            break_on_hyphens=False,
        )
        for number, line in enumerate(text.splitlines())
    ]
