import re

import pytest

from designer.analysis.rating import Rating, rating
from designer.analysis.search.casts import Request, Shape
from designer.analysis.search.changes import DEFAULT_PRICES, single_changes
from designer.analysis.search.limits import Limits, Miniatures
from designer.analysis.search.match import match_threat
from designer.analysis.search.other_game import in_other_game
from designer.analysis.search.rebalance import rebalance
from designer.analysis.search.suggest import suggest
from designer.analysis.search.threat import sensitivities, threat, with_count
from designer.analysis.search.worth import worths
from designer.analysis.simulate import compare
from designer.convert.to_sage import to_sage
from designer.encounter.changes import ChangeKind, with_changes
from designer.games.d20.callings import d20_reference
from designer.games.d20.rules import at_level
from designer.games.sage import rules
from designer.games.sage.tables import TIER_RANGES
from designer.model import combos, shipped
from designer.model.base import build
from designer.model.errors import InputError
from designer.model.progress import Cancelled
from designer.storage.index import Index, creatures_in
from designer.storage.lookup import Library, reference_party, sage_templates
from designer.text import searches, threats
from designer.text.encounters import describe
from tests.encounter.staging import LIBRARY, make_encounter, row
from tests.makers import FIXTURES, monster

EASY, MANAGEABLE, CHALLENGING, INTENSE, _ = Rating
FLEE = {"kind": "flee"}


def entries():
    return creatures_in(Index(shipped.BESTIARY).scan())


def suggested(start, request, seed=1, **more):
    return suggest(start, entries(), LIBRARY.creature, request, seed, **more)


def replayed(proposal):
    return compare([proposal.after.spec()], 3000, seed=999)[0]


def rows_of(proposal):
    return proposal.after.record.creatures


def all_changes(encounter):
    return [
        option.changes[0]
        for menu in single_changes(encounter, Limits(may_surprise=True), DEFAULT_PRICES)
        for option in menu
    ]


def sensitivities_of(creature, party, baseline):
    results = sensitivities(creature, party, baseline)
    return {threats.sensitivity_label(result, creature): result.difference for result in results}


def owning(**counts):
    return build(Miniatures, {"owned": [{"of": of, "count": n} for of, n in counts.items()]})


@pytest.mark.parametrize(("system", "target"), [("d20", INTENSE), ("sage", MANAGEABLE)])
def test_five_different_suggestions_hold_their_rating_within_the_usual_limits(system, target):
    offers = suggested(make_encounter(system), Request(target))
    assert len({frozenset(r.creature for r in rows_of(offer)) for offer in offers}) == 5
    assert len({offer.shape for offer in offers}) >= 3
    assert [rating(replayed(offer)) for offer in offers] == [target] * 5
    for offer in offers:
        first, *others = (offer.after.creatures[r.creature] for r in rows_of(offer))
        assert all(c.family == first.family or set(c.tags) & set(first.tags) for c in others)
        assert (first.system, sum(r.count for r in rows_of(offer)) <= 8) == (system, True)
        assert all(r.count == 1 for r in rows_of(offer) if offer.after.creatures[r.creature].unique)


def test_filters_shape_and_pins_are_kept_and_a_seed_repeats():
    start = make_encounter("d20", row("d20/toll-goose", pinned=True), row("d20/hedge-wolf"))
    request = Request(CHALLENGING, Shape.RANKS, family="Goblinoid", levels=range(1, 4))
    offers, again = suggested(start, request), suggested(start, request)
    assert [rows_of(offer) for offer in offers] == [rows_of(offer) for offer in again]
    for offer in offers:
        pinned, front, shooters = rows_of(offer)
        assert (pinned, front.behind, shooters.behind) == (start.record.creatures[0], 0, 6)
        assert (offer.after.creatures[front.creature].family, front.level <= 3) == (
            "goblinoid",
            True,
        )
    first, other = (
        [rows_of(o) for o in suggested(start, Request(CHALLENGING), seed)] for seed in (1, 2)
    )
    assert first != other


def test_any_of_several_tags_will_do_and_the_other_game_only_if_asked():
    request = Request(EASY, tags=("Crypt", "marsh"))
    admitted = {entry.name for entry in entries() if request.admits(entry, "sage")}
    assert {"Skeleton", "Troll"} <= admitted
    assert not {"Orc", "Bone Usher"} & admitted
    request = Request(EASY, tags=("crypt",), either_game=True)
    assert "Bone Usher" in {entry.name for entry in entries() if request.admits(entry, "sage")}


def test_suggestions_keep_to_the_miniatures_owned():
    limits = Limits(miniatures=owning(goblinoid=4, Troll=1))
    for offer in suggested(make_encounter("sage"), Request(MANAGEABLE, limits=limits)):
        figures = [
            offer.after.creatures[r.creature] for r in rows_of(offer) for _ in range(r.count)
        ]
        trolls = sum(figure.name == "Troll" for figure in figures)
        assert trolls <= 1
        assert len(figures) - trolls == sum(f.family == "goblinoid" for f in figures) <= 4


def test_a_creatures_own_miniatures_are_used_before_its_familys():
    owned = owning(Orc=3, goblinoid=2)
    assert owned.suffice_for([("Orc", "goblinoid", 4), ("Goblin", "goblinoid", 1)])
    assert not owned.suffice_for([("Orc", "goblinoid", 2), ("Goblin", "goblinoid", 3)])


def test_a_pool_that_cannot_reach_the_target_gives_the_nearest():
    offers = suggested(
        make_encounter("d20", level=8), Request(INTENSE, Shape.PAIR, levels=range(1, 2))
    )
    assert not any(offer.reached for offer in offers)
    assert searches.warnings(offers[0])[0].startswith(
        "Intense cannot be reached with at most 8 foes"
    )
    with pytest.raises(InputError, match="no creatures fit"):
        suggested(make_encounter("d20"), Request(EASY, family="unicorn"))


def test_a_search_can_be_cancelled():
    def stop(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        suggested(make_encounter("d20"), Request(EASY), progress=stop)


def test_rebalance_takes_the_one_step_that_is_needed_and_says_it():
    start = make_encounter("d20", row("d20/mudlark-heron", 3, level=3))
    after, *_ = rebalance(start, CHALLENGING)
    assert (rating(after.before), rating(replayed(after))) == (MANAGEABLE, CHALLENGING)
    assert searches.change_lines(after) == ["Mudlark Heron: 4 in place of 3"]
    (same,) = rebalance(start, MANAGEABLE)
    assert (rows_of(same), same.changes) == (start.record.creatures, ())


def test_rebalance_leaves_pins_and_keeps_to_its_limits():
    start = make_encounter("sage", row("sage/troll", pinned=True), row("sage/orc", 7))
    after, *_ = rebalance(start, CHALLENGING, Limits(figures=3, down=0.4))
    assert (rows_of(after)[0], after.reached) == (start.record.creatures[0], True)
    assert sum(r.count for r in rows_of(after)) <= 3
    assert 0.25 <= replayed(after).any_down.value <= 0.4


def test_rebalance_says_when_it_cannot_reach():
    start = make_encounter("sage", row("sage/dragon", pinned=True), row("sage/orc", 3))
    (nearest,) = rebalance(start, EASY)
    assert (nearest.reached, nearest.way, rows_of(nearest)[0]) == (
        False,
        None,
        start.record.creatures[0],
    )
    assert searches.warnings(nearest)[0].startswith("Easy cannot be reached by the changes")


def test_a_boss_is_never_dropped_and_one_of_a_kind_never_doubled():
    start = make_encounter("d20", row("d20/queen-gristle"), row("d20/goblin", 2))
    changes = [change for change in all_changes(start) if change.row == 0]
    assert changes
    assert not [each for each in changes if each.kind is ChangeKind.COUNT or each.new == "minion"]
    for level, target in ((5, EASY), (8, INTENSE)):
        after, *_ = rebalance(make_encounter("d20", *start.record.creatures, level=level), target)
        assert (after.reached, rows_of(after)[0].creature, rows_of(after)[0].count) == (
            True,
            "d20/queen-gristle",
            1,
        )


def test_each_change_does_what_its_words_say():
    start = make_encounter("sage", row("sage/orc", 5), row("sage/troll"))
    changed = {
        searches.change_text(change, start.game): with_changes(start, [change])
        for change in all_changes(start)
    }
    described = {words: describe(after) for words, after in changed.items()}
    assert described["Orc: 7 in place of 5"] == "7 × Orc, 1 × Troll"
    assert described["No Orc"] == "1 × Troll"
    assert described["Orc: the elder template"] == "5 × Elder Orc, 1 × Troll"
    assert described["Orc: a Club in place of its Axe"] == "5 × Orc (Club), 1 × Troll"
    assert (
        described["Orc: half come as a second wave, in round 3"]
        == "3 × Orc, 2 × Orc in round 3, 1 × Troll"
    )
    assert changed["Troll: 9 Health in place of 12"].spec().figure_specs[-1].hp == 9
    assert changed["The party is surprised"].record.surprised == "party"


def test_the_other_games_fight_changes_counts_before_creatures():
    start = make_encounter(
        "d20", row("d20/hedge-wolf", 4, level=3), heroes=[{"name": "Mage", "absent": True}]
    )
    converted = in_other_game(start, reference_party)
    (wolves,) = rows_of(converted)
    assert (rating(replayed(converted)), len(converted.after.heroes)) == (
        rating(converted.before),
        3,
    )
    assert (wolves.creature, wolves.templates, wolves.level) == ("d20/hedge-wolf", (), 3)


def test_threat_is_the_books_four_and_a_useless_change_is_left_out():
    plain, party = monster(level=5, stats={"str": 2, "dex": 1, "con": 1}), d20_reference(5)
    result = threat(at_level(plain), party)
    assert threats.threat_headline(result) == "4 of these make the fight Challenging"
    changes = sensitivities_of(plain, party, result)
    assert {"CON +1", "Base HP +1", "Damage +1", "STR +1"} <= set(changes)
    assert "INT +1" not in changes


def test_only_what_really_changes_a_caster_s_threat_is_shown():
    hag, party = Library(FIXTURES / "hag").creature("granny-mirewort"), d20_reference(5)
    result = with_count(at_level(hag), party, 1)
    changes = sensitivities_of(hag, party, result)
    assert "STR +1" not in changes
    assert min(map(abs, changes.values())) > 0.01
    curse, frogs = worths(hag, party).values()
    assert (curse.added, curse.uses, frogs.added > 0.1, frogs.uses > 1.9) == (0, 0, True, True)


def test_an_ability_that_weakens_its_owner_says_so():
    coward = monster(level=3, abilities=[{"name": "Run", "trigger": "half", "effect": FLEE}])
    assert threats.worth_note(worths(coward, d20_reference(3))[0]).startswith("Takes ")


def measures(creature):
    stats = creature.stats
    return {
        **{key: getattr(stats, key) for key in ("strength", "quickness", "health")},
        "armour": rules.armour(creature).value,
        "damage": max(attack.damage.mean for attack in creature.attacks),
        "strikes": max(len(combos.strikes(c)) for c in combos.choices(creature.attacks)),
    }


@pytest.mark.parametrize("tier", TIER_RANGES)
def test_the_ranges_of_a_tier_are_those_of_the_books_creatures(tier):
    book = (LIBRARY.creature(e.reference) for e in entries() if e.rank == tier.title())
    result = [measures(creature) for creature in book]
    ends = {key: (min(m[key] for m in result), max(m[key] for m in result)) for key in result[0]}
    assert ends == {key: TIER_RANGES[tier][key] for key in ends}


@pytest.mark.parametrize("name", ["hearth-imp", "oathbound-knight", "the-last-siege-tower"])
def test_match_threat_comes_within_ten_points_inside_the_tier(name):
    creature = LIBRARY.creature(f"d20/{name}")
    match = match_threat(creature, sage_templates())
    was, now = (measures(to_sage(at_level(each)).creature) for each in (creature, match.creature))
    for key in (key for key in now if now[key] != was[key]):
        assert TIER_RANGES[match.tier][key][0] <= now[key] <= TIER_RANGES[match.tier][key][1]
    assert (now != was) == bool(match.changes)
    assert abs(match.gap) <= 0.10


def test_match_threat_says_how_many_to_use_where_the_tier_cannot_hold_it():
    claw = {"name": "Claw", "damage": "30", "test_bonus": 5}
    ogre = monster(level=3, base_hp=18, def_mag_bonus=10, attacks=[claw], sage={"tier": "basic"})
    match = match_threat(ogre, sage_templates())
    assert match.gap < -0.10
    assert re.search(r"Use \w+ for (each|every)", searches.match_report(match))
