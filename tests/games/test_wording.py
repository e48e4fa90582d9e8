"""The rules text on a card."""

import pytest

from designer.convert.either_game import block_in
from designer.games.effects import effect_groups
from designer.games.registry import GAMES
from designer.games.wording import effect_sentence
from tests.makers import beast, monster
from tests.sim.either_game import ability, boost, condition, damage

D20 = {
    "When it hits with Claw, the target is poisoned: 1d4 for 3 turns.": ability(
        "hit", condition("poisoned", 3, amount="1d4"), **{"with": "Claw"}
    ),
    "Up to 3 foes within 6 m take 2d6 fire and are prone (Ranged +1).": ability(
        "action",
        damage("2d6", targets=3, range=6, attack="ranged", damage_type="fire"),
        condition("prone"),
    ),
    "When it is hit in melee, the attacker takes 3 damage; it regains 2 HP.": ability(
        "struck", damage(), {"kind": "heal", "target": "self", "amount": 2}
    ),
    "Its friends within 5 m have +1 to attack and −2 Def PHY.": ability(
        "always", boost({"test": 1, "def_phy": -2}, target="friend", range=5)
    ),
    "At the start of its turn, its foes within 2 m take 3 damage.": ability(
        "always", damage(range=2)
    ),
    "When it first falls to 4 HP or less, it flees.": ability("half", {"kind": "flee"}),
    "The first time at 0 HP, it regains 5 HP.": ability(
        "drop", {"kind": "heal", "target": "self", "amount": 5}
    ),
    "It takes a hit in place of a friend within 2 m.": ability(
        "always", {"kind": "guard", "target": "friend", "range": 2}
    ),
}
SAGE = {
    "A foe in melee takes 2D damage (2D+7 against Strength).": ability("action", {}),
    "A foe within 4 squares loses 1 turn (2D+6, needs 11).": ability(
        "action", {"kind": "stun", "range": 4}
    ),
    "As it joins the fight, a foe within 10 squares is afraid for 2 turns "
    "(2D+6 against Spirit or Mind).": ability(
        "start", condition("afraid", 2, contest="Spirit vs. Spirit or Mind")
    ),
}


@pytest.mark.parametrize("text", D20)
def test_d20_text_is_written_from_the_effect(text):
    assert block_in("d20", monster(abilities=D20[text])).passages[-1].text == text


@pytest.mark.parametrize("text", SAGE)
def test_sage_text_is_written_from_the_effect(text):
    assert block_in("sage", beast(abilities=SAGE[text])).passages[-1].text == text


def test_live_numbers_follow_the_level_and_the_game():
    creature = monster(
        abilities=[{"name": "It", "text": "At {Half HP}, {melee} {x}", "flavour": True}]
    )
    texts = [
        block_in(game, creature, level).passages[-1].text
        for game, level in (("d20", 1), ("d20", 5), ("sage", 1))
    ]
    assert texts == ["At 4, +1 {x}", "At 20, +5 {x}", "At 4, +1 {x}"]


def test_a_misspelt_number_or_attack_gives_a_warning():
    creature = monster(abilities=ability("hit", damage(), text="{half_ph}", **{"with": "Paw"}))
    assert [warning.message for warning in creature.warnings()] == [
        "no attack is named “Paw”, so this never happens",
        "{half_ph} is printed as it stands; did you mean {half_hp}?",
    ]


def test_a_condition_implies_its_kind_and_own_words_get_their_full_stop():
    creature = monster(abilities=ability("hit", {"Condition": "prone"}, text="Trips"))
    assert (
        block_in("d20", creature).passages[-1].text == "Trips. When it hits, the target is prone."
    )


@pytest.mark.parametrize(
    ("written", "note"),
    [
        ({"effect": damage()}, "action"),
        ({"effect": damage(), "cooldown": 2}, "action, cooldown 2"),
        ({"effect": damage(), "trigger": "action", "uses": 1}, "action, 1 use"),
        ({"text": "Sings.", "active": True, "cooldown": 0}, "action, once a round"),
        ({"text": "Sings.", "trigger": "action"}, "action"),
        ({"effect": damage(), "trigger": "turn", "uses": 2}, "2 uses"),
        ({"text": "Hums.", "cooldown": 1}, "cooldown 1"),
    ],
)
def test_an_ability_that_takes_the_action_says_so_in_both_games(written, note):
    abilities = [{"name": "It"} | written]
    for creature in (monster(abilities=abilities), beast(abilities=abilities)):
        for game in ("d20", "sage") if "effect" in written else [creature.system]:
            assert [p.note for p in block_in(game, creature).passages if p.name == "It"] == [note]


@pytest.mark.parametrize(
    ("effect", "sentence"),
    [
        (condition("poisoned", 3, amount="1d4"), "Orc 1 is poisoned: 1d4 for 3 turns."),
        (condition("bleeding", 1, amount=2), "Orc 1 is bleeding: 2 damage a turn for 1 turn."),
        (condition("prone"), "Orc 1 is prone."),
        (boost({"damage": 2}), "Orc 1 has +2 damage."),
        (boost({"per_round": -1}, turns=2), "Orc 1 has −1 attack a round for 2 turns."),
        ({"kind": "regenerate", "amount": 2}, "Orc 1 regains 2 HP a round."),
    ],
)
def test_an_effect_is_a_whole_sentence_for_the_fight_log(effect, sentence):
    game = GAMES["d20"]
    orc = game.combatant(monster(abilities=ability("hit", effect)))
    (group,) = effect_groups(game.abilities(orc)[0], game.ability_context(orc))
    assert effect_sentence("Orc 1", group.effects[0], game) == sentence
