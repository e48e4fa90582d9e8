"""An adventure's odds against exact ones, and its balancing."""

from collections import defaultdict

import pytest

from designer.analysis.adventure_verdict import adventure_verdict
from designer.analysis.rating import Rating, difficulty
from designer.analysis.search.adventure import balance_adventure
from designer.analysis.search.limits import Limits
from designer.analysis.search.other_game import in_other_game
from designer.analysis.verdict import verdict
from designer.encounter.adventures import Adventure
from designer.model.base import build
from designer.model.errors import InputError
from designer.storage.lookup import reference_party
from designer.text.adventures import warnings, worst_step
from designer.text.searches import change_lines
from tests.analysis import sizes
from tests.encounter.staging import make_adventure, make_encounter, row, shipped_adventure
from tests.makers import beast, knight, monster, warrior
from tests.sim import by_hand
from tests.sim.by_hand import D20, Sage

RUNS = 4 * sizes.FIGHTS
DUELS = {
    "d20": (
        knight(),
        monster(base_hp=12, stats={"str": 4}, attacks=[{"name": "Claw", "damage": "1d6+4"}]),
        by_hand.d20_blows(D20(22, 11, 16, 6, (1, 8, 0)), D20(12, 10, 11, 5, (1, 6, 4))),
        (22, 12),
    ),
    "sage": (
        warrior(),
        beast(),
        by_hand.sage_blows(Sage(9, 8, 6, 2, 2, 2), Sage(8, 7, 6, 0, 2, 1)),
        (9, 8),
    ),
}


def room(*rows, **values):
    return {"creatures": [row(name, count) for name, count in rows]} | values


GOBLINS, ORCS = room(("d20/goblin", 4)), room(("sage/orc", 4))


@pytest.mark.parametrize("rest", [None, 30])
@pytest.mark.parametrize("system", DUELS)
def test_two_duels_in_a_row_match_the_exact_odds(system, rest):
    hero, foe, blows, (hp, foe_hp) = DUELS[system]
    first, rested = by_hand.survivors({hp: 1.0}, foe_hp, blows), defaultdict(float)
    for left, chance in first.items():
        rested[min(hp, left + hp * (rest or 0) // 100)] += chance
    win, toll = by_hand.outcome(by_hand.survivors(rested, foe_hp, blows), hp)
    result = adventure_verdict(
        make_adventure([hero], foe, *[{"rest": rest}] * bool(rest), foe), RUNS
    )
    played = result.tally.win.value, result.tally.toll.value, result.steps[-1].reached
    assert 0.3 < win < 0.9
    assert played == pytest.approx((win, toll, sum(first.values())), abs=sizes.error_of(RUNS))


@pytest.mark.parametrize(("system", "step"), [("d20", GOBLINS), ("sage", ORCS)])
def test_an_adventure_of_one_encounter_gives_that_encounters_verdict(system, step):
    alone = verdict(make_encounter(system, *step["creatures"], distance=8), 1000, 5)
    whole = adventure_verdict(shipped_adventure(system, step | {"distance": 8}), 1000, 5)
    for key in ("win", "any_down", "toll"):
        assert getattr(whole.tally, key) == getattr(alone.tally, key)
    assert whole.rating is alone.rating


def test_a_longer_rest_never_makes_it_harder():
    adventures = (
        shipped_adventure("d20", GOBLINS, {"rest": n}, GOBLINS, level=2) for n in (0, 10, 25, 50)
    )
    tallies = [adventure_verdict(each, sizes.FIGHTS).tally for each in adventures]
    tolls, wins = ([getattr(t, key).value for t in tallies] for key in ("toll", "win"))
    assert (tolls, wins) == (sorted(set(tolls), reverse=True), sorted(wins))


def test_a_broken_step_is_named_and_stops_nothing_else():
    whole = adventure_verdict(shipped_adventure("sage", ORCS, ORCS), 300)
    result = adventure_verdict(shipped_adventure("sage", ORCS, {"encounter": "lost"}, ORCS), 300)
    assert result.tally.toll == whole.tally.toll
    assert warnings(result.adventure)[0].startswith(
        "Step 2 is left out: “lost” is not beside this file"
    )


def test_the_verdict_names_the_step_where_the_party_is_beaten():
    result = adventure_verdict(
        shipped_adventure("sage", ORCS, room(("sage/dragon", 2), name="Lair")), 300
    )
    assert worst_step(result).startswith("The evening breaks at step 2, Lair: the party loses")


def test_an_adventure_that_nearly_all_finish_is_not_said_to_break():
    result = adventure_verdict(shipped_adventure("d20", room(("d20/goblin", 7)), level=2), 1000)
    assert (result.tally.win.value > 0.95, result.tally.any_down.value > 0.2) == (True, True)
    assert worst_step(result).startswith("The most dangerous step is 1, Room 1: someone drops")


def test_a_healer_has_one_try_between_two_sure_wounds():
    """Mind 5 reaches 12 in 21 of 36 rolls, and the 1D must then give 3 or more."""
    medic = warrior("Medic", 5, 5, 10, 0, skills=["Healer"])
    wound = {"hazard": {"who": "all", "damage": 6, "stat": "strength", "target": 30}}
    result = adventure_verdict(make_adventure([medic], wound, wound), RUNS)
    assert result.tally.win.value == pytest.approx(21 / 36 * 4 / 6, abs=sizes.error_of(RUNS))


@pytest.mark.parametrize(
    "ending", [[{"rest": 100}], [{"rest": 100}, room(("d20/candle-rat", 1))]], ids=["rest", "rat"]
)
@pytest.mark.parametrize(
    ("fight", "level", "rating"),
    [
        ({"encounter": "d20/encounters/the-salt-gallery"}, 7, Rating.INTENSE),
        (room(("d20/goblin", 7)), 2, Rating.MANAGEABLE),  # by its toll alone
    ],
)
def test_nothing_added_at_the_end_lowers_the_rating(fight, level, rating, ending):
    short, long = (
        adventure_verdict(shipped_adventure("d20", fight, *steps, level=level), 1000)
        for steps in ([], ending)
    )
    assert (short.rating, long.rating) == (rating, rating)
    assert long.tally.worst_toll == short.tally.toll
    assert long.tally.toll.value < short.tally.toll.value


def test_there_is_a_limit_on_steps():
    values = {"name": "x", "system": "d20", "party": {}, "steps": [{"rest": 1}] * 31}
    with pytest.raises(InputError, match="list at most 30"):
        build(Adventure, values)


def test_balancing_takes_one_rest_where_that_will_do():
    last = room(("d20/hobgoblin-drillmaster", 1), ("d20/goblin", 5), name="Hall")
    pinned = [
        {"creatures": [each | {"pinned": True} for each in step["creatures"]], "name": name}
        for step, name in ((GOBLINS, "Gate"), (GOBLINS, "Yard"), (last, "Hall"))
    ]
    proposal, *_ = balance_adventure(shipped_adventure("d20", *pinned), Rating.MANAGEABLE)
    assert change_lines(proposal) == ["A rest (50%) before Hall"]
    assert adventure_verdict(proposal.after, sizes.FIGHTS, 9).rating is Rating.MANAGEABLE


def test_balancing_keeps_to_a_chance_of_death_with_the_last_fight_hardest():
    adventure = shipped_adventure("sage", ORCS, ORCS, ORCS, room(("sage/ogre", 1), ("sage/orc", 4)))
    proposal, *_ = balance_adventure(adventure, None, Limits(down=0.25))
    result = adventure_verdict(proposal.after, 4 * sizes.FIGHTS, 9)
    *earlier, last = (difficulty(step.fresh).value for step in result.steps if step.fresh)
    assert proposal.before.any_down.value > 0.3
    assert result.tally.any_down.value < 0.25 + sizes.error_of(4 * sizes.FIGHTS)
    assert last > max(earlier) - 0.05


def test_balancing_softens_the_hazard_that_is_the_danger_and_spares_the_other_rooms():
    pit = {"hazard": {"name": "Pit", "who": "all", "damage": "3D", "target": 15}}
    rats = room(("sage/rat-swarm", 1), ("sage/goblin", 1))
    (proposal,) = balance_adventure(
        shipped_adventure("sage", pit, {"rest": 100}, rats), Rating.EASY
    )
    assert (proposal.reached, change_lines(proposal)) == (True, ["Pit: 1D-1 damage in place of 3D"])


def test_a_target_out_of_reach_does_not_spoil_the_other_rooms():
    lair = {"creatures": [row("sage/dragon", pinned=True)]}
    rats = room(("sage/rat-swarm", 1), ("sage/goblin", 1))
    (proposal,) = balance_adventure(
        shipped_adventure("sage", rats, {"rest": 100}, lair), Rating.EASY
    )
    assert (proposal.reached, proposal.changes) == (False, ())


def test_an_adventure_keeps_its_rating_in_the_other_game():
    trap = {"hazard": {"damage": "2d6", "test": 6, "against": "def_mag"}}
    adventure = shipped_adventure("d20", GOBLINS, trap, GOBLINS)
    proposal = in_other_game(adventure, reference_party)
    hazard = next(step.hazard for step in proposal.after.record.steps if step.hazard)
    assert proposal.reached
    assert (proposal.after.record.system, hazard.stat, hazard.damage.sage()) == (
        "sage",
        "mind",
        "2",
    )
