from dataclasses import replace

import pytest

from designer.analysis.rating import RATINGS, rating
from designer.analysis.simulate import compare
from designer.analysis.tally import Tally
from designer.analysis.verdict import WINDOW_FIGHTS, neighbours, verdict, verdicts, with_causes
from designer.model import shipped
from designer.model.errors import InputError
from designer.sim.totals import Totals
from designer.storage import records
from designer.text.reports import verdict_json
from designer.text.verdicts import book_notes, damage_dealt, notes
from tests.bench.ratings import grid
from tests.encounter.staging import LIBRARY, make_encounter, row
from tests.makers import beast, knight, monster, warrior
from tests.sim.table import make_spec


def tally_with(toll, wins=100):
    totals = Totals(make_spec([knight(hp=100)], [monster()]))
    totals.fights, totals.wins, totals.wounds = 100, wins, round(10_000 * toll)
    return Tally(totals)


@pytest.mark.parametrize(
    ("toll", "wins", "word"),
    [
        (0.21, 100, 0),
        (0.22, 100, 1),
        (0.44, 99, 1),
        (0.45, 99, 2),
        (0.1, 99, 0),
        (0.1, 98, 1),
        (0.1, 91, 1),
        (0.1, 90, 2),
        (0.1, 76, 2),
        (0.1, 75, 3),
        (0.1, 20, 3),
        (0.7, 60, 3),
        (0.89, 20, 3),
        (0.9, 50, 4),
        (0.1, 19, 4),
    ],
)
def test_ratings(toll, wins, word):
    assert rating(tally_with(toll, wins)) == RATINGS[word]


@pytest.mark.parametrize(
    ("toll", "deaths", "word"),
    [
        (0.1, 9, 0),
        (0.1, 10, 1),
        (0.1, 24, 1),
        (0.1, 25, 2),
        (0.1, 49, 2),
        (0.1, 50, 3),
        (0.1, 100, 3),
        (0.5, 9, 2),
    ],
)
def test_in_sage_the_harder_of_toll_and_deaths_is_the_rating(toll, deaths, word):
    totals = Totals(make_spec([warrior(health=50), warrior(health=50)], [beast()]))
    totals.fights, totals.wins, totals.wounds = 100, 100, round(10_000 * toll)
    totals.by_heroes_down = [100 - deaths, deaths, 0]
    assert rating(Tally(totals)) == RATINGS[word]


def test_the_cost_leaves_out_the_wounds_that_the_party_came_with():
    """The Fighter alone, on 22 of 32 HP, against a foe who cannot hurt him."""
    resolved = make_encounter(
        "d20",
        row("d20/goblin", arrives=100, hp=1),
        size=1,
        heroes=[{"name": "Fighter", "wounds": 10}],
    )
    harmless = replace(resolved, creatures={"d20/goblin": monster(attacks=[])})
    result = verdict(harmless, 20)
    assert (result.tally.toll.value, result.tally.cost, result.hero_results()[0].hp) == (
        10 / 32,
        0,
        (22, 32),
    )
    assert "The party comes with 31% of its HP lost, and this fight costs 0%." in notes(result)


@pytest.mark.parametrize("system", ["d20", "sage"])
def test_the_shipped_encounters_span_easy_to_intense(system):
    paths = shipped.BESTIARY.glob(f"{system}/encounters/*.yaml")
    tallies = compare(
        [LIBRARY.resolve_stored_encounter(records.load(path)).spec() for path in paths], 2000, 1
    )
    assert set(map(rating, tallies)) == set(RATINGS[:4])


def test_intervals_are_wilsons():
    share = tally_with(0.5, wins=81).win
    assert (share.low, share.high) == pytest.approx((0.7222, 0.8749), abs=1e-4)


def test_plain_creatures_get_the_books_ratings():
    steps = []
    for level in range(2, 9):
        tallies = grid(level, 2000)
        steps += [abs(RATINGS.index(rating(result)) - book) for book, result in enumerate(tallies)]
    assert steps.count(0) >= 30
    assert max(steps) <= 1


def test_one_row_of_five_is_five_rows_of_one():
    together, apart = (
        make_encounter("sage", row("sage/orc", 5)),
        make_encounter("sage", *[row("sage/orc")] * 5),
    )
    assert verdict_json(verdict(together, 500)) == verdict_json(verdict(apart, 500))


def test_an_ally_raises_the_chance_to_win():
    foe, ally = (
        verdict(
            make_encounter("sage", row("sage/uruk", 8), row("sage/ogre", side=side), size=3), 2000
        )
        for side in ("foe", "ally")
    )
    assert ally.tally.win.low > foe.tally.win.high
    assert [name for name, _ in damage_dealt(ally)] == ["Ogre (ally)", "Uruk ×8"]


@pytest.mark.parametrize(
    ("size", "word", "total"),
    [(2, "Impossible", "+2.5"), (4, "Intense", "+1/2"), (6, "Manageable", "−1.5")],
)
def test_the_book_rating_shows_its_sum(size, word, total):
    rows = (row("d20/hedge-wolf", 5), row("d20/goblin-firebug", side="ally"))
    result = verdict(make_encounter("d20", *rows, size=size), 20)
    working = f"5 × AR 1 − 1 × AR 1/2 − {size} heroes = {total}"
    assert book_notes(result)[0] == f"By the book: {word} ({working})."
    assert bool(result.book.off_level or result.book.is_crowded) == (size == 2)


def test_a_sentence_says_when_the_book_disagrees():
    lines = book_notes(verdict(make_encounter("d20", row("d20/hedge-wolf", 2, level=9)), 400))
    assert "harder than the book says" in lines[1]
    assert "levels within one of 3" in lines[2]


def test_absence_wounds_and_luck_count():
    def toll(**condition):
        heroes = [{"name": name} | condition for name in ("cleric", "Wizard")]
        return verdict(make_encounter("sage", row("sage/orc", 6), heroes=heroes), 4000).tally.toll

    usual = toll()
    assert all(
        toll(**worse).low > usual.high for worse in ({"absent": True}, {"wounds": 4}, {"luck": 0})
    )


def test_the_window_gets_a_quick_verdict_and_then_the_one_that_simulate_gives():
    fight = make_encounter("d20", row("sage/troll"), row("d20/goblin", 3))
    first, _, last = verdicts(fight)
    assert first.tally.fights < last.tally.fights
    assert verdict_json(last) == verdict_json(with_causes(verdict(fight, WINDOW_FIGHTS)))


def test_one_fewer_and_one_more():
    ((wolves,), (lone,)) = (
        neighbours(make_encounter("d20", row("d20/hedge-wolf", count))) for count in (4, 1)
    )
    assert (
        wolves.fewer.toll.high
        < verdict(make_encounter("d20", row("d20/hedge-wolf", 4)), 2000).tally.toll.value
        < wolves.more.toll.low
    )
    assert lone.fewer is None


@pytest.mark.parametrize(
    ("rows", "values", "message"),
    [
        ([], {}, "there are no foes"),
        ([row("d20/goblin", side="ally")], {}, "there are no foes"),
        ([row("d20/gobiln")], {}, r"did you mean d20/goblin\?"),
        ([row("d20/goblin", 0)], {}, "from 1 to 200"),
        ([row("d20/goblin", 10_000)], {}, "from 1 to 200"),
        ([row("d20/goblin", 199)], {}, "203 figures"),
        ([row("d20/goblin")], {"party": "lone-dwarf"}, "is a SAGE party; a d20 encounter needs"),
        (
            [row("d20/goblin")],
            {"size": 1, "heroes": [{"name": "Fighter", "absent": True}]},
            "no heroes",
        ),
        ([row("d20/goblin")], {"heroes": [{"name": "Bob"}]}, "nobody in the party is called Bob"),
        ([row("d20/goblin")], {"heroes": [{"name": "Mage", "wounds": 16}]}, "only 16 HP"),
    ],
)
def test_an_encounter_that_cannot_be_played_says_why(rows, values, message):
    with pytest.raises(InputError, match=message):
        make_encounter("d20", *rows, **values).spec()


def test_a_first_verdict_keeps_the_earlier_plan():
    earlier = verdict(make_encounter("sage", row("sage/orc", 5), distance=14), 200)
    assert earlier.plan
    assert (
        next(verdicts(make_encounter("sage", row("sage/orc", 6), distance=14), earlier)).plan
        == earlier.plan
    )
