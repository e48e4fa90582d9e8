"""Effects in the other game, worked out by hand from docs/effects.md."""

from designer.convert.either_game import block_in, combatant_in
from designer.convert.to_d20 import to_d20
from designer.model.links import Link, with_links
from tests.makers import beast, monster, weapon
from tests.sample_abilities import ABILITIES
from tests.sim.either_game import Sage, ability, boost, condition, damage, summons
from tests.sim.table import Table


def in_sage(abilities):
    """Converts a level 5 creature, which has 40 HP or 8 Health. A typical hero has 33 HP."""
    return block_in("sage", monster(level=5, abilities=abilities)).passages[-1].text


def test_amounts_keep_their_share():
    poison = ability("hit", condition("poisoned", 3, amount="2d6+1"))
    assert in_sage(poison) == "When it hits, the target is poisoned: 2 damage a turn for 3 turns."
    assert in_sage(ability("struck", damage("2d6+1"))).endswith("the attacker takes 1D damage.")
    assert (
        in_sage(ability("action", {"kind": "heal", "amount": 10})) == "A friend regains 2 Health."
    )


def test_rolls_and_boosts_take_the_other_games_form():
    assert in_sage(ability("action", {"targets": 2, "range": 40})) == (
        "Up to 2 foes within 24 squares take 2D damage (2D+6, needs 11)."
    )
    assert in_sage(ability("action", {"kind": "stun"})).endswith("(2D+6 against Mind or Spirit).")
    numbers = {"test": 2, "damage": -3, "def_phy": 2, "def_mag": 4, "per_round": 1}
    assert in_sage(ability("always", boost(numbers))) == (
        "It has +1 attack a round, +1D to attack, −2 damage and +1 armour."
    )


def test_a_converted_boss_poisons_and_summons_in_sage():
    abilities = ability("hit", condition("poisoned", 2, amount=2)) + ability(
        "half", summons(monster("Imp"))
    )
    claw = {"name": "Claw", "damage": "2D", "per_round": 1}
    pins = {"stats": {"strength": 7, "health": 7}, "armour": {"points": 0}, "attacks": [claw]}
    boss = combatant_in("sage", monster(abilities=abilities, sage=pins))
    table = Table([Sage().hero()], [boss]).turn("Monster", *Sage.hit, 1, 1)
    table.end_round().turn("Hero", *Sage.hit)
    assert (table.hp("Hero", "Monster"), table.names()) == ((16, 3), ["Hero", "Imp", "Monster"])


def test_sage_poison_and_holds_are_set_off_by_a_hit_in_d20():
    bite = weapon("Bite", poison={"effect": "sleep"}, hold={})
    passages = block_in("d20", beast(attacks=[bite])).passages
    assert [passage.text.split(" (")[0] for passage in passages] == [
        "When it hits with Bite, the target is asleep for 3 turns",
        "When it hits with Bite, the target is held for 2 turns.",
    ]


def test_every_sort_of_ability_keeps_its_trigger_kinds_and_limits_both_ways():
    def shape(one):
        effects = [(e.kind, e.aimed_at, e.condition, e.targets) for e in one.all_effects]
        return one.fires_on, effects, one.limits

    for values in ABILITIES.values():
        (ready,) = monster(abilities=[values]).abilities
        ready = with_links(ready, lambda _, link: Link(link.reference, monster("Helper")))
        if ready.all_effects:
            there = combatant_in("sage", monster(abilities=[ready]))
            assert shape(to_d20(there)[0].abilities[0]) == shape(ready)


def test_parts_that_were_apart_stay_apart():
    assert in_sage(ability("start", damage(9, targets=3), {"kind": "stun", "targets": 1})).endswith(
        "take 1D damage; a foe within 10 squares loses 1 turn."
    )
    rolled_then_sure = ability("hit", {"kind": "stun", "attack": "melee"}, damage(9, targets=1))
    assert in_sage(rolled_then_sure).endswith("against Strength); the target takes 1D damage.")


def test_an_ability_is_not_taken_for_the_spell_that_it_is_named_like():
    flash = combatant_in(
        "sage", monster(abilities=ability("action", {"kind": "stun"}, name="Light"))
    )
    assert (flash.spells, [each.name for each in flash.abilities]) == ((), ["Light"])
    assert combatant_in("sage", to_d20(beast(spells="Magic Bolt"))[0]).spells == ("Magic Bolt",)
