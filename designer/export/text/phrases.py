"""The wording that the text formats share."""

from collections.abc import Sequence

from designer.model.stat_block import AttackLine, Stat, StatBlock, joined


def kind_of(block: StatBlock) -> str:
    return joined(f"{block.game} {block.rank.value}", block.subtitle)


def attack_of(line: AttackLine) -> str:
    numbers = f"{line.test.value} to hit, {line.damage.value} damage"
    return f"({line.note}) {numbers}" if line.note else numbers


def labelled(entries: Sequence[Stat], between: str, mark: str = "") -> str:
    """Each label and its value, with `mark` on both sides of the label."""
    return between.join(f"{mark}{entry.label}{mark} {entry.value}" for entry in entries)
