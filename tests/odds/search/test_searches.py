import pytest

from designer.convert.to_sage import to_sage
from designer.core import shipped
from designer.core.problems import Refusal
from designer.core.progress import Cancelled, unwatched
from designer.encounter.parties import d20_reference
from designer.games.d20.rules import at_level
from designer.library.index import Index, creatures_in
from designer.library.lookup import sage_templates
from designer.odds.rating import rating
from designer.odds.search.casts import Request
from designer.odds.search.match import match_threat
from designer.odds.search.rebalance import rebalance
from designer.odds.search.smallest_change import Goal, smallest_change
from designer.odds.search.suggest import suggest
from designer.odds.search.threat import levers, threat
from designer.odds.simulate import compare
from tests.encounter.staging import LIBRARY, row, scene
from tests.makers import monster


def suggested(start, request, seed=1, **more):
    return suggest(
        start, creatures_in(Index(shipped.BESTIARY).scan()), LIBRARY.creature, request, seed, **more
    )


def replayed(staged, proposal):
    return rating(compare([staged.lineup(proposal.rows)], 3000, seed=999)[0])


@pytest.mark.parametrize(("system", "target"), [("d20", "Intense"), ("sage", "Manageable")])
def test_five_different_suggestions_of_kin_hold_their_rating(system, target):
    staged, offers = suggested(scene(system), Request(target))
    casts = [frozenset(r.creature for r in offer.rows) for offer in offers]
    assert len(set(casts)) == 5
    assert [replayed(staged, offer) for offer in offers] == [target] * 5
    for first, *others in ([staged.creatures[name] for name in cast] for cast in casts):
        assert len(others) <= 1
        assert all(c.family == first.family or set(c.tags) & set(first.tags) for c in others)


def test_filters_shape_and_pins_are_kept_and_a_seed_repeats():
    start = scene("d20", row("d20/toll-goose", pinned=True), row("d20/hedge-wolf"))
    request = Request("Challenging", "horde", family="Goblinoid", levels=range(1, 3))
    (staged, offers), (_, again) = suggested(start, request), suggested(start, request)
    assert [offer.rows for offer in offers] == [offer.rows for offer in again]
    for pinned, horde in (offer.rows for offer in offers):
        assert pinned == start.encounter.creatures[0]
        assert staged.creatures[horde.creature].family == "goblinoid"
        assert horde.count >= 6
        assert horde.level <= 2
    first, other = (
        [o.rows for o in suggested(start, Request("Challenging"), seed)[1]] for seed in (1, 2)
    )
    assert first != other


def test_a_pool_that_cannot_reach_it_gives_the_nearest():
    _, offers = suggested(scene("d20", level=8), Request("Intense", "pair", levels=range(1, 2)))
    assert not any(offer.reached for offer in offers)
    assert offers[0].tally.toll.value == max(offer.tally.toll.value for offer in offers)
    with pytest.raises(Refusal, match="no creatures fit"):
        suggested(scene("d20"), Request("Easy", family="unicorn"))


def test_a_search_can_be_cancelled():
    def stop(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        suggested(scene("d20"), Request("Easy"), progress=stop)


def test_rebalance_takes_the_one_step_that_is_needed():
    start = scene("d20", row("d20/mudlark-heron", 3, level=3))
    before, after = rebalance(start, "Challenging")
    assert (rating(before), replayed(start, after)) == ("Manageable", "Challenging")
    assert after.rows[0].count - 3 + after.rows[0].level - 3 == 1
    assert rebalance(start, "Manageable")[1].rows == start.encounter.creatures


def test_rebalance_leaves_pins_and_says_when_it_cannot_reach():
    start = scene("sage", row("sage/troll", pinned=True), row("sage/orc", 2), size=2)
    _, after = rebalance(start, "Intense")
    assert (after.rows[0], replayed(start, after)) == (start.encounter.creatures[0], "Intense")
    _, nearest = rebalance(scene("sage", row("sage/dragon", 2)), "Easy")
    assert (nearest.reached, nearest.rows[0].count) == (False, 1)


def test_threat_is_the_books_four_and_a_useless_change_comes_last():
    plain, party = monster(level=5, stats={"str": 2, "dex": 1, "con": 1}), d20_reference(5)
    found = threat(at_level(plain), party)
    assert str(found) == "4 of these make the fight Challenging"
    changes = [lever.change for lever in levers(plain, party, found)]
    assert changes.index("INT +1") > max(map(changes.index, ("CON +1", "Base HP +1", "Damage +1")))


def test_match_threat_closes_the_gap_with_small_pins():
    ogre = LIBRARY.creature("d20/bridge-ogre")
    match = match_threat(ogre, sage_templates())
    assert abs(match.matched_toll - match.d20_toll) <= 0.1 < abs(match.table_toll - match.d20_toll)
    was, now = (to_sage(at_level(creature)).creature for creature in (ogre, match.creature))
    moves = [now.stats.strength - was.stats.strength, now.armour.points - was.armour.points]
    moves += [now.attacks[0].damage.mean - was.attacks[0].damage.mean, now.attacks[0].per_round - 1]
    assert max(map(abs, moves)) <= 3
    assert now.stats.health <= 1.5 * was.stats.health


def test_rebalance_would_rather_lower_the_boss_than_drop_or_double_it():
    for level, target in ((2, "Challenging"), (6, "Intense")):
        start = scene("d20", row("d20/queen-gristle"), row("d20/goblin", 2, level=3), level=level)
        _, after = rebalance(start, target)
        assert (after.reached, len(after.rows), after.rows[0].count) == (True, 2, 1)


def test_a_search_whose_probes_land_on_the_start_gives_the_start():
    lineup = scene("d20", row("d20/goblin")).lineup()
    (start,) = compare([lineup], 300, seed=1)
    never = Goal(0.9, 0.05, lambda _: -1)
    found = smallest_change(
        [range(1)], lambda _: lineup, start, never, 1, unwatched, lambda at: abs(at).sum(axis=1)
    )
    assert found == (0,)
