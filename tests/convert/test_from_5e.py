"""The monsters here are made up, in the 5e-bits layout."""

import json

import pytest

from designer.convert.from_5e import from_5e
from designer.core import combos
from designer.core.problems import Refusal
from designer.encounter.lineups import lineup_of
from designer.encounter.parties import d20_reference
from designer.games.d20.rules import at_level
from designer.library.importers import reading
from designer.odds.search.threat import against
from designer.odds.simulate import compare


def harm(dice, kind="Piercing"):
    return {"damage_dice": dice, "damage_type": {"name": kind}}


def attack(name, dice, desc="Melee Weapon Attack."):
    return {"name": name, "desc": desc, "attack_bonus": 5, "damage": [harm(dice)]}


def step(name, count=1):
    return {"option_type": "action", "action_name": name, "count": count}


def monster_5e(**values):
    scores = dict(strength=16, dexterity=9, constitution=14, intelligence=3, wisdom=10, charisma=30)  # noqa: C408
    plain = {
        "name": "Gnawer",
        "size": "Medium",
        "type": "beast",
        "challenge_rating": 1,
        "hit_points": 30,
    }
    return (
        plain
        | scores
        | {"armor_class": [{"value": 13}], "actions": [attack("Bite", "2d6+2")]}
        | values
    )


def test_a_typical_monster_becomes_a_plain_creature():
    creature, _ = from_5e(monster_5e())
    assert list(creature.characteristics.by_name().values()) == [3, -1, 2, -4, 0, 6]
    figure = at_level(creature)
    assert (creature.level, creature.base_hp, figure.physical_defence().value) == (3, 8, 15)
    assert figure.damage(creature.attacks[0]).value.mean == pytest.approx(6, abs=0.5)


def test_stronger_monsters_stay_stronger():
    ladder = [(0.25, 11, "1d6"), (1, 30, "2d6+2"), (3, 66, "4d6+4"), (8, 130, "8d6+7")]
    made = [
        from_5e(monster_5e(challenge_rating=cr, hit_points=hp, actions=[attack("Bite", dice)]))[0]
        for cr, hp, dice in ladder
    ]
    tolls = [
        t.toll.value
        for t in compare(
            [lineup_of(against(d20_reference(5), at_level(c), 2)) for c in made], 300, 1
        )
    ]
    assert tolls == sorted(tolls)


def test_no_actions_several_armour_classes_and_flat_damage():
    data = monster_5e(armor_class=[{"value": 12}, {"value": 15}])
    del data["actions"]
    creature, report = from_5e(data)
    assert creature.attacks == ()
    assert {"Attacks", "Armour class 15"} <= {
        line.label for line in report.lines if line.status == "dropped"
    }
    nibbler, _ = from_5e(
        monster_5e(challenge_rating=0, hit_points=1, actions=[attack("Bite", "1")])
    )
    assert str(nibbler.attacks[0].damage) == "1"


def test_a_multiattack_with_choices_and_all_text_kept():
    options = [
        {"option_type": "multiple", "items": [step("Bite"), step("Claw", 2)]},
        step("Sling", "2"),
    ]
    breaths = [{"name": "Yawn"}, {"name": "Flame", "damage": [harm("6d6", "Fire")]}]
    data = monster_5e(
        actions=[
            {
                "name": "Multiattack",
                "desc": "This or that.",
                "action_options": {"from": {"options": options}},
            },
            attack("Bite", "1d8"),
            attack("Claws", "1d4") | {"damage": [{"from": {"options": [harm("1d4", "Cold")]}}]},
            attack("Sling", "1d4", "Ranged Weapon Attack: range 30/120 ft."),
            {
                "name": "Breath",
                "desc": "A 15-foot cone.",
                "usage": {"min_value": 5},
                "options": {"from": {"options": breaths}},
            },
        ],
        special_abilities=[{"name": "Damp", "desc": "Always."}],
        reactions=[{"name": "Duck", "desc": "Quickly."}],
        damage_immunities=["fire", "poison"],
    )
    creature, _ = from_5e(data)
    assert combos.routine(creature.attacks) == "Bite and Claws ×2; or Sling ×2"
    assert [(a.kind, a.range, a.damage_type) for a in creature.attacks[1:]] == [
        ("melee", None, "ice"),
        ("ranged", 10, "piercing"),
    ]
    kept = [part.text for part in creature.attacks + creature.abilities]
    assert all(
        a["desc"] in kept
        for key in ("actions", "special_abilities", "reactions")
        for a in data[key]
    )
    breath = next(ability for ability in creature.abilities if ability.effect)
    assert (breath.cooldown, breath.effect.targets, breath.effect.range) == (2, 3, 5)
    assert (creature.resistances, "poison" in creature.description) == (("fire",), True)


def test_a_bad_monster_is_named_and_the_others_come_in(tmp_path):
    (path := tmp_path / "in.json").write_text(
        json.dumps([monster_5e(), monster_5e(name="Blob", hit_points="many")])
    )
    delivery = reading.read(path)
    assert len(delivery.creatures) == 1
    assert "monster 2 (Blob): hit_points" in str(*delivery.refused)
    path.write_text('[\n{"name": }')
    with pytest.raises(Refusal, match=r"in.json:2: not valid JSON"):
        reading.read(path)
