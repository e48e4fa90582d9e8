"""The wording that the text formats share."""

from collections.abc import Sequence

from designer.i18n import tr
from designer.model.stat_block import Stat, StatBlock, joined


def kind_line(block: StatBlock) -> str:
    """The line under a creature's name: “d20 Boss, Level 5 Large giant”."""
    return joined(tr("{game} {rank}", game=block.game, rank=block.rank.value), block.subtitle)


def attack_paragraphs(block: StatBlock) -> list[tuple[str, str]]:
    """Each attack's name and its numbers."""
    paragraphs = []
    for attack in block.attacks:
        text = tr(
            "{roll} to hit, {damage} damage", roll=attack.test.value, damage=attack.damage.value
        )
        paragraphs.append((attack.name, f"({attack.note}) {text}" if attack.note else text))
    return paragraphs


def note_paragraphs(block: StatBlock) -> list[tuple[str, str]]:
    """Each passage's heading and its text."""
    return [(passage.run_in, passage.text) for passage in block.prose]


def labelled(stats: Sequence[Stat], between: str, around_label: str = "") -> str:
    return between.join(f"{around_label}{stat.label}{around_label} {stat.value}" for stat in stats)
