"""Fights in which version 1.0 made more into less, or a figure did what no player would."""

from functools import cache

import pytest

from designer.analysis.coverage import unused_powers
from designer.analysis.hits import hit_chances
from designer.analysis.replay import Fortune
from designer.analysis.simulate import compare
from designer.analysis.verdict import verdict
from designer.model import shipped
from designer.storage import records
from designer.text.coverage import never_used
from designer.text.fight_log import full_log
from tests.analysis.playing import play
from tests.analysis.sizes import FIGHTS, error_of
from tests.encounter.staging import LIBRARY, make_encounter, row
from tests.makers import FIXTURES, beast, knight, monster, warrior, weapon
from tests.sim.table import make_spec


@cache
def judged(case):
    return verdict(
        LIBRARY.resolve_stored_encounter(records.load(FIXTURES / "odds" / case / "enc.yaml")),
        FIGHTS,
    )


def toll(case):
    return judged(case).tally.toll.value


@pytest.mark.parametrize(
    ("less", "more"),
    [
        ("stronger-demons/str07", "stronger-demons/str08"),
        ("healing-ogres/ogres_plain", "healing-ogres/ogres_heal"),
        ("stunning-mangrove/mangrove_without", "stunning-mangrove/mangrove_shipped"),
    ],
)
def test_more_is_never_less(less, more):
    assert toll(more) >= toll(less) - error_of(FIGHTS)


def test_one_metre_more_is_no_cliff_and_the_mage_stops_at_its_range():
    assert toll("distance-cliff/d21") == pytest.approx(toll("distance-cliff/d20"), abs=0.05)
    for draw in range(5):
        result = judged("distance-cliff/d21")
        log = full_log(result.replay(Fortune.TYPICAL, draw), result.encounter.game)
        assert not [line for line in log if line.startswith("Mage moves") and "reaches" in line]


@pytest.mark.parametrize("case", ["elite-shots/elf_d0", "elite-shots/elf_d12"])
def test_an_elf_and_its_elite_twin_are_even(case):
    assert judged(case).tally.win.value == pytest.approx(0.5, abs=error_of(FIGHTS))


def test_the_order_of_rows_changes_nothing():
    assert toll("row-order/rats_first") == toll("row-order/werewolves_first")


def test_the_cleric_stays_with_the_party():
    found = verdict(
        LIBRARY.resolve_stored_encounter(
            records.load(shipped.BESTIARY / "sage/encounters/orc-patrol.yaml")
        ),
        FIGHTS,
    )
    assert next(end.down for end in found.hero_results() if end.name == "Cleric") < 0.2
    for draw in range(10):
        for moment in found.replay(Fortune.BAD, draw).moments:
            warrior_, ranger, cleric, *_ = moment.figures
            if warrior_.hp and moment.round == 1:
                assert cleric.position <= max(warrior_.position, ranger.position)


def test_a_sleep_poison_that_does_no_harm_kills_nobody():
    sting = weapon(damage="0", poison={"strength": 12, "effect": "sleep"})
    tally = play([warrior()] * 2, [beast(strength=12, health=40, attacks=[sting])], 200)
    assert (tally.any_down.value, tally.toll.value) == (0, 0)
    assert tally.loss.value > 0.9


def test_the_chance_to_hit_an_elf_is_that_of_one_who_strikes_back():
    (sword,) = hit_chances(make_spec([warrior(strength=6, skills="Lithe")], [beast(strength=7)]))
    # Of the 1,296 pairs of 2D, Strength 7 beats 6 in 721, before double ones and sixes.
    assert sword.chances == pytest.approx([721 / 1296], abs=0.005)


def test_a_stun_is_used_when_it_is_worth_it_and_named_when_it_never_is():
    def idle(*rows, level):
        return never_used(verdict(make_encounter("d20", *rows, level=level), FIGHTS).unused_powers)

    assert idle(row("d20/drowned-bellringer"), row("d20/bone-usher", 4, level=6), level=6) == []
    feeble = {"name": "Tut", "effect": {"amount": "1", "attack": "melee"}}
    resolved = make_spec([knight()], [monster(abilities=[feeble], level=3)])
    assert never_used(unused_powers(resolved, compare([resolved], 200, 1)[0])) == ["Monster: Tut"]
