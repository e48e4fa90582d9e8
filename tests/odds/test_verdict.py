import pytest

from designer.core.problems import Refusal
from designer.engine.totals import Totals
from designer.odds.rating import RATINGS, book_rating, rating
from designer.odds.tally import Tally
from designer.odds.verdict import WINDOW_FIGHTS, neighbours, verdict, verdicts
from tests.bench.ratings import grid
from tests.encounter.staging import row, scene
from tests.engine.table import lineup
from tests.makers import knight, monster


def tally(toll, wins=100):
    totals = Totals(lineup([knight(hp=100)], [monster()]))
    totals.fights, totals.wins, totals.wounds = 100, wins, round(10_000 * toll)
    return Tally(totals)


@pytest.mark.parametrize(
    ("toll", "wins", "word"),
    [
        (0.21, 100, 0),
        (0.22, 100, 1),
        (0.44, 99, 1),
        (0.45, 99, 2),
        (0.7, 60, 3),
        (0.89, 20, 3),
        (0.9, 50, 4),
        (0.1, 19, 4),
    ],
)
def test_ratings(toll, wins, word):
    assert rating(tally(toll, wins)) == RATINGS[word]


def test_intervals_are_wilsons():
    share = tally(0.5, wins=81).win
    assert (share.low, share.high) == pytest.approx((0.7222, 0.8749), abs=1e-4)


def test_plain_creatures_get_the_books_ratings():
    steps = []
    for level in range(2, 9):
        tallies = grid(level, 2000)
        steps += [abs(RATINGS.index(rating(found)) - book) for book, found in enumerate(tallies)]
    assert steps.count(0) >= 30
    assert max(steps) <= 1


def test_one_row_of_five_is_five_rows_of_one():
    together, apart = scene("sage", row("sage/orc", 5)), scene("sage", *[row("sage/orc")] * 5)
    assert verdict(together, 500).as_json() == verdict(apart, 500).as_json()


def test_an_ally_raises_the_chance_to_win():
    foe, ally = (
        verdict(scene("sage", row("sage/uruk", 8), row("sage/ogre", side=side), size=3), 2000)
        for side in ("foe", "ally")
    )
    assert ally.tally.win.low > foe.tally.win.high
    assert [name for name, _ in ally.damage()] == ["Ogre (ally)", "Uruk ×8"]


@pytest.mark.parametrize(
    ("size", "word", "total"),
    [(2, "Impossible", "+2.5"), (4, "Intense", "+1/2"), (6, "Manageable", "−1.5")],
)
def test_the_book_rating_shows_its_sum(size, word, total):
    rows = (row("d20/hedge-wolf", 5), row("d20/goblin-firebug", side="ally"))
    book = book_rating(scene("d20", *rows, size=size))
    assert (book.rating, book.working) == (word, f"5 × AR 1 − 1 × AR 1/2 − {size} heroes = {total}")
    assert bool(book.caveats) == (size == 2)


def test_a_sentence_says_when_the_book_disagrees():
    notes = verdict(scene("d20", row("d20/hedge-wolf", 2, level=9)), 400).book_notes
    assert "harder than the book says" in notes[1]
    assert "levels within one of 3" in notes[2]


def test_absence_wounds_and_luck_count():
    def toll(**condition):
        heroes = [{"name": name} | condition for name in ("cleric", "Wizard")]
        return verdict(scene("sage", row("sage/orc", 6), heroes=heroes), 4000).tally.toll

    usual = toll()
    assert all(
        toll(**worse).low > usual.high for worse in ({"absent": True}, {"wounds": 4}, {"luck": 0})
    )


def test_the_window_gets_a_first_answer_and_then_the_commands():
    fight = scene("d20", row("sage/troll"), row("d20/goblin", 3))
    first, last = verdicts(fight)
    assert first.tally.fights < last.tally.fights
    assert last.as_json() == verdict(fight, WINDOW_FIGHTS).as_json()


def test_one_fewer_and_one_more():
    ((wolves,), (lone,)) = (
        neighbours(scene("d20", row("d20/hedge-wolf", count))) for count in (4, 1)
    )
    assert (
        wolves.fewer.toll.high
        < verdict(scene("d20", row("d20/hedge-wolf", 4)), 2000).tally.toll.value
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
        ([row("d20/goblin")], {"heroes": [{"name": "Mage", "wounds": 14}]}, "only 14 HP"),
    ],
)
def test_an_encounter_that_cannot_be_played_says_why(rows, values, message):
    with pytest.raises(Refusal, match=message):
        scene("d20", *rows, **values).lineup()


def test_a_first_verdict_keeps_the_earlier_plan_only_for_the_same_kinds():
    def first(*rows):
        return next(verdicts(scene("sage", *rows, distance=14), earlier))

    earlier = verdict(scene("sage", row("sage/orc", 5), distance=14), 200)
    assert earlier.plan
    assert first(row("sage/orc", 6)).plan == earlier.plan
    assert first(row("sage/orc", 5), row("sage/wolf")).plan == {}
