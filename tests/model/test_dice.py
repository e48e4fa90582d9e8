from collections import Counter
from itertools import product

import pytest

from designer.model.dice import Dice


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2d6+1", Dice(2, 6, 1)),
        ("2D+1", Dice(2, 6, 1)),
        ("2D6 + 1", Dice(2, 6, 1)),
        ("d8", Dice(1, 8)),
        ("3", Dice(flat=3)),
        ("1D−2", Dice(1, 6, -2)),
        ("100d100", Dice(100, 100)),
    ],
)
def test_dice_are_read_as_people_write_them(text, dice):
    assert Dice.parse(text) == dice
    assert Dice.parse(str(dice)) == Dice.parse(dice.sage()) == dice


@pytest.mark.parametrize("text", ["", "d", "two", "2d6+", "1 2d6", "101d6", "1d101", "1d0"])
def test_text_that_is_not_dice_or_is_past_a_limit_is_refused(text):
    with pytest.raises(ValueError, match="dice"):
        Dice.parse(text)


def test_odds_match_counting_every_roll():
    counted = Counter(map(sum, product(range(1, 5), repeat=3)))
    assert Dice(3, 4, 2).odds() == pytest.approx([counted[n] / 64 for n in range(3, 13)])
    assert (Dice(3, 4, 2).lowest, Dice(3, 4, 2).mean, Dice(3, 4, 2).highest) == (5, 9.5, 14)
