"""The one answer of a verdict: its sentences, its spread, its causes, and what the seed changes."""

from dataclasses import replace

import pytest

from designer.analysis import adventure_verdict as adventures
from designer.analysis.rating import Rating, borderline_with, rating
from designer.analysis.search.worth import worths
from designer.analysis.verdict import verdict, with_causes
from designer.encounter.changes import ChangeKind
from designer.games.d20.callings import d20_reference
from designer.games.terms import Play
from designer.model.errors import InputError
from designer.storage import records
from designer.storage.lookup import Library
from designer.text import answers
from designer.text.reports import adventure_json
from designer.text.shares import of_the_fights, times_in
from designer.text.threats import worth_note
from tests.analysis.test_verdict import tally_with
from tests.encounter.staging import make_encounter, row, shipped_adventure, shipped_encounter
from tests.makers import FIXTURES

FIGHTS = 3000


def cause_texts(result):
    return [answers.cause_text(cause, result.tally) for cause in result.causes]


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.008, "1 time in 100"),
        (0.05, "1 time in 20"),
        (0.08, "1 time in 12"),
        (0.12, "1 time in 10"),
        (0.88, "9 times in 10"),
        (0.95, "19 times in 20"),
        (0.994, "99 times in 100"),
    ],
)
def test_a_chance_is_said_as_times_in_ten_and_never_as_certain(share, words):
    assert times_in(share) == words


def test_a_share_near_a_simple_fraction_is_called_by_its_name():
    assert [of_the_fights(share) for share in (0.26, 0.54, 0.6, 0.97)] == [
        "in a quarter of the fights",
        "in half of the fights",
        "6 times in 10",
        "almost every time",
    ]


def test_the_sentence_gives_the_win_the_falls_and_the_rounds():
    tally = tally_with(0.5, wins=90)
    tally.totals.by_heroes_down[0], tally.totals.rounds = 50, 420
    assert answers.sentence(tally) == (
        "The party wins 9 times in 10. Someone goes down in half of the fights. Expect 4 rounds."
    )


@pytest.mark.parametrize(
    ("toll", "neighbour"),
    [(0.40, None), (0.447, Rating.CHALLENGING), (0.453, Rating.MANAGEABLE), (0.50, None)],
)
def test_a_fight_on_a_boundary_is_borderline(toll, neighbour):
    tally = tally_with(toll)
    totals = tally.totals
    totals.fights, totals.wins, totals.by_heroes_down[0] = 20_000, 20_000, 20_000
    totals.wounds = round(toll * totals.party_hp * totals.fights)
    totals.squared_wounds = totals.wounds**2 // totals.fights
    assert borderline_with(tally) is neighbour


def test_the_seed_changes_the_dice_and_not_the_plan():
    crypt = shipped_encounter("sage/encounters/crypt-ambush")
    first, second = (verdict(crypt, FIGHTS, seed) for seed in (1, 5))
    assert (first.plan == second.plan, first.tally.toll == second.tally.toll) == (True, False)
    assert first.tally.toll.value == pytest.approx(second.tally.toll.value, abs=0.02)


def test_the_spread_runs_from_expert_to_new_play():
    fight = make_encounter("d20", row("d20/hedge-wolf", 5, level=3))
    spread = with_causes(verdict(fight, FIGHTS)).spread
    expert, typical, new = (verdict(replace(fight, play=p), FIGHTS).tally for p in reversed(Play))
    assert expert.toll.high < typical.toll.low < typical.toll.high < new.toll.low
    assert spread.of("toll") == pytest.approx((expert.toll.value, new.toll.value), abs=0.02)
    assert spread.ratings == (rating(expert), rating(new))


def test_each_cause_has_the_rating_of_the_fight_that_it_makes():
    result = with_causes(verdict(shipped_encounter("d20/encounters/the-hedge-has-teeth"), FIGHTS))
    assert "Without the surprise: Manageable." in cause_texts(result)
    assert len({cause.change.kind for cause in result.causes}) == len(result.causes) == 3
    for cause in result.causes:
        assert verdict(cause.applied_to(result.encounter), FIGHTS).rating is rating(cause.tally)


def test_an_ability_is_named_with_its_share_of_the_danger():
    result = with_causes(verdict(shipped_encounter("d20/encounters/the-salt-gallery"), FIGHTS))
    (breath,) = (cause for cause in result.causes if cause.change.kind is ChangeKind.WITHOUT)
    assert 1 - breath.tally.toll.value / result.tally.toll.value == pytest.approx(0.21, abs=0.04)
    assert answers.cause_text(breath, result.tally).startswith("“Brine breath” causes a ")
    assert breath.after.record.creatures[0].without == ("Brine breath",)


def test_a_walkover_has_no_causes():
    assert (
        with_causes(verdict(make_encounter("d20", row("d20/candle-rat"), level=8), 500)).causes
        == []
    )


def test_a_row_cannot_do_without_an_ability_that_it_lacks():
    with pytest.raises(InputError, match="no ability “Fly”; use one of: "):
        make_encounter("d20", row("d20/queen-gristle", without=["Fly"])).spec()


def test_the_verdict_covers_the_short_way_and_the_long_way():
    wolves = {"creatures": [row("d20/hedge-wolf", 3, level=3)]}
    long_way = shipped_adventure("d20", wolves | {"optional": True}, wolves)
    both, alone = (
        adventure_json(adventures.adventure_verdict(adventure, FIGHTS))
        for adventure in (long_way, shipped_adventure("d20", wolves))
    )
    assert both["short_way"] == {key: alone[key] for key in both["short_way"]}
    assert (both["toll"] > alone["toll"] + 0.2, alone["short_way"]) == (True, None)


def test_an_adventures_causes_are_in_its_most_dangerous_fight():
    rooms = [{"name": name, "creatures": [row("d20/hedge-wolf", 3, level=3)]} for name in "AB"]
    adventure = shipped_adventure("d20", *rooms)
    result = adventures.with_causes(adventures.adventure_verdict(adventure, FIGHTS))
    assert cause_texts(result)[0] == "B. If the party rests first: Manageable."
    assert [step.rest for step in result.causes[0].applied_to(adventure).record.steps] == [
        None,
        50,
        None,
    ]


def test_the_form_and_the_verdict_agree_that_the_hags_curse_is_never_used():
    library = Library(FIXTURES / "hag")
    hut = library.resolve_encounter(
        records.load(FIXTURES / "hag" / "grannys-hut.yaml").record, None
    )
    curse = worths(library.creature("granny-mirewort"), d20_reference(5))[0]
    assert worth_note(curse).endswith("never used")
    assert ("Granny Mirewort", ("Wart curse",)) in verdict(hut, FIGHTS).unused_powers
