import pytest

from designer.model import combos
from designer.model.base import value_at, with_value
from designer.model.errors import InputError
from tests.makers import monster


@pytest.mark.parametrize(
    ("written", "value"),
    [("+2", 2), ("−2", -2), (" 3 ", 3), ("2.0", 2), ("- 1", -1), ("3.00E+00", 3)],
)
def test_numbers_are_read_as_typed(written, value):
    assert monster(stats={"STR": written}).characteristics.str_ == value


@pytest.mark.parametrize("written", [7, -5, True, "1.5", "1,000", "nan", "strong", [1]])
def test_a_bad_value_names_its_field_and_what_is_allowed(written):
    with pytest.raises(InputError, match=r"characteristics.str: .*from −4 to \+6"):
        with_value(monster(), ("characteristics", "str"), written)


def test_an_unknown_key_suggests_the_nearest():
    with pytest.raises(InputError, match=r"attacks\[1\].damge: unknown key; did you mean damage\?"):
        monster(attacks=[{"name": "Bite", "damge": "1d6"}])


def test_an_edit_copies_and_none_restores_the_default():
    plain = monster()
    edited = with_value(plain, ("attacks", 0, "range"), "12")
    assert (plain.attacks[0].range, value_at(edited, ("attacks", 0, "range"))) == (None, 12)
    assert with_value(edited, ("attacks", 0, "range"), None) == plain


def test_one_type_cannot_be_both_a_resistance_and_a_weakness():
    with pytest.raises(InputError, match="weaknesses: fire cannot be both"):
        monster(resistances=["fire"], weaknesses="ice, Fire")


def test_attacks_that_share_a_label_are_one_choice():
    attacks = [
        {"name": "Beak", "combo": "maul"},
        {"name": "Spit"},
        {"name": "Claw", "per_round": 2, "combo": "Maul"},
    ]
    assert combos.describe_round(monster(attacks=attacks).attacks) == "Beak and Claw ×2; or Spit"
