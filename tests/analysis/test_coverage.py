import pytest

from designer.analysis.coverage import invulnerable
from designer.encounter.groups import Group
from designer.sim.spec import Allegiance
from designer.text import coverage
from tests.analysis.playing import play
from tests.makers import beast, knight, monster, warrior
from tests.sim.table import make_spec


@pytest.mark.parametrize(
    ("hero", "foe"),
    [
        (knight(attacks=[]), monster(attacks=[])),
        (warrior(armour=12), beast(traits="immune_to_plain")),
    ],
)
def test_sides_that_cannot_hurt_each_other_draw_and_are_warned_of(hero, foe):
    tally = play([hero], [foe], 50)
    assert (tally.draw.value, tally.toll.value, tally.length) == (1, 0, 100)
    warnings = coverage.cannot_hurt(invulnerable(make_spec([hero], [foe])))
    assert warnings == [f"The party cannot hurt {foe.name}.", f"No foe can hurt {hero.name}."]


def test_a_spell_counts_as_a_way_to_hurt():
    spec = make_spec([warrior(spells="Magic Bolt")], [beast(traits="immune_to_plain")])
    assert invulnerable(spec) == ([], [])


def test_what_is_not_played_is_listed():
    abilities = [{"name": "Riddles"}, {"name": "Hums", "flavour": True}]
    foe = beast(
        skills="Lithe, Linguist, Juggler",
        items="Potion of Skill",
        comments="Fear: boo.",
        abilities=abilities,
    )
    left_out = coverage.not_simulated([Group(foe, Allegiance.FOE)])
    assert left_out[0] == "Beast: Riddles, Juggler, Potion of Skill, Fear"
