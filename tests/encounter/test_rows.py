"""A row's own name, HP and weapons."""

import pytest

from designer.model.errors import InputError
from tests.encounter.staging import make_encounter, row


def test_six_orcs_are_four_swords_and_two_bows():
    rows = (
        row("sage/orc", 4, weapons="sword"),
        row("sage/orc", 2, weapons="Bow, dagger", hp=5, name="Sniper"),
    )
    foes = make_encounter("sage", *rows).spec().figure_specs[4:]
    assert [foe.name for foe in foes] == [
        *(f"Orc (Sword) {n}" for n in range(1, 5)),
        "Sniper 1",
        "Sniper 2",
    ]
    assert [attack.name for attack in foes[-1].profile.attacks] == ["Bow", "Dagger"]
    assert (foes[0].hp, foes[-1].hp, foes[-1].profile.hp) == (8, 5, 5)


def test_in_d20_a_books_weapon_deals_the_curves_damage():
    resolved = make_encounter("d20", row("d20/goblin", 1, level=4, weapons="Bow, shiv", hp=30))
    block = resolved.game.stat_block(resolved.groups()[0].combatant)
    assert (block.hp, [(a.name, a.damage.value) for a in block.attacks]) == (
        30,
        [("Bow", "1d8+3"), ("Shiv", "2d6+2")],
    )


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            {"arrives": 101},
            "creatures[1].arrives: 101 is out of range; use a whole number from 1 to 100",
        ),
        ({"hp": 100}, "creatures[1].hp: Health in SAGE is at most 99"),
        ({"weapons": "Swrod"}, "creatures[1].weapons: “Swrod” is none of its attacks"),
    ],
)
def test_a_row_that_cannot_be_is_refused(keys, message):
    with pytest.raises(InputError) as refused:
        make_encounter("sage", {"creature": "sage/orc"} | keys).spec()
    assert str(refused.value).startswith(message)
