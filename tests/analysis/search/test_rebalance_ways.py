"""Rebalance respects the idea of a fight, and offers different answers."""

import pytest

from designer.analysis.rating import Rating, rating
from designer.analysis.search.limits import Limits
from designer.analysis.search.rebalance import rebalance
from designer.analysis.search.ways import Way
from designer.encounter.changes import ChangeKind
from designer.text.searches import change_lines
from tests.encounter.staging import LIBRARY, make_encounter, row, shipped_encounter


def test_a_harder_fight_than_one_creature_is_first_of_all_more_of_it():
    first, *others = rebalance(make_encounter("sage", row("sage/orc")), Rating.CHALLENGING)
    (orcs,) = first.after.record.creatures
    assert (first.way, orcs.count >= 5, orcs.templates) == (Way.NUMBERS, True, ())
    assert all(answer.after.record.surprised is None for answer in (first, *others))


def test_three_ways_each_change_only_their_own_kind_of_thing():
    helpers = {"d20/tithe-boar": LIBRARY.creature("d20/tithe-boar")}
    hedge = shipped_encounter("d20/encounters/the-hedge-has-teeth")
    answers = rebalance(hedge, Rating.INTENSE, helpers=helpers)
    assert [(answer.way, change_lines(answer), rating(answer.tally)) for answer in answers] == [
        (Way.NUMBERS, ["Hedge Wolf: 4 in place of 3"], Rating.INTENSE),
        (Way.STRENGTH, ["Hedge Wolf: level 3 in place of 2"], Rating.INTENSE),
        (Way.HELPERS, ["Add 1 × Tithe Boar"], Rating.INTENSE),
    ]


def test_a_boss_stays_within_two_levels_however_weak_the_party():
    lair = make_encounter("d20", row("d20/queen-gristle", level=8), level=2)
    assert all(a.after.record.creatures[0].level >= 6 for a in rebalance(lair, Rating.EASY))


@pytest.mark.parametrize("may_surprise", [False, True])
def test_surprise_is_changed_only_if_that_is_allowed(may_surprise):
    wolves = row("d20/hedge-wolf", 3, level=3, pinned=True)
    ambush = make_encounter("d20", wolves, surprised="party", distance=4)
    (answer,) = rebalance(ambush, Rating.MANAGEABLE, Limits(may_surprise=may_surprise))
    kinds = [change.kind for change in answer.changes]
    assert (answer.reached, kinds) == (may_surprise, [ChangeKind.SURPRISE] * may_surprise)
    assert answer.after.record.distance == 4
