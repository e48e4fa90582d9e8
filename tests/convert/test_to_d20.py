import pytest

from designer.convert.to_d20 import to_d20
from designer.convert.to_sage import to_sage
from designer.games.d20.rules import at_level
from designer.games.sage import stat_block
from designer.model import shipped
from designer.storage import records
from tests.makers import beast, weapon

SAGE = [path for path in sorted(shipped.BESTIARY.glob("sage/*.yaml")) if path.stem != "heroes"]


@pytest.mark.parametrize("path", SAGE, ids=lambda path: path.stem)
def test_there_and_back_keeps_the_numbers(path):
    source = records.load(path).record
    creature, _ = to_d20(source)
    back = to_sage(at_level(creature)).creature
    was, now = stat_block.as_json(source), stat_block.as_json(back)
    for key in ("tier", "strength", "quickness", "health", "armour"):
        assert now[key] == was[key]
    assert (back.traits, back.regeneration) == (source.traits, source.regeneration)
    for before, after in zip(source.attacks, back.attacks, strict=True):
        assert (after.damage, after.per_round) == (before.damage, before.per_round)


def test_the_report_says_what_d20_cannot_hold():
    creature, report = to_d20(beast(quickness=0, armour=9, attacks=[weapon(poison={})]))
    dropped = {line.label for line in report.lines if line.status == "dropped"}
    assert dropped == {"Quickness 0", "Armour 9"}
    assert [(each.name, each.with_) for each in creature.abilities] == [("Poison", "Sword")]
