import pytest

from designer.convert.either_game import block_in, combatant_in
from designer.export.text import plain
from designer.games.d20.rules import at_level
from designer.model import combos
from designer.storage.importers import reading
from tests.bench.conversions import steps_harder
from tests.convert.dnd5e.pasting import BITE, block, pasted, prose
from tests.makers import FIXTURES

CLAW = "Claws. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 3 (1d6) slashing damage."
BOW = "Bow. Ranged Weapon Attack: +4 to hit, range 60/240 ft. Hit: 4 (1d8) piercing damage."
MUST = "The target must succeed on a DC 12"


def case(name):
    return [each.record for each in reading.read(FIXTURES / "monsters" / name).creatures]


def test_a_typical_monster_becomes_a_plain_creature():
    creature = pasted(block())
    assert list(creature.characteristics.by_name().values()) == [3, -1, 2, -4, 0, 6]
    figure, (bite,) = at_level(creature), creature.attacks
    assert (creature.level, creature.base_hp, figure.physical_defence().value) == (3, 8, 15)
    assert (figure.test(bite).value, str(bite.damage), bite.text) == (5, "1d6+3", "")
    assert creature.original.endswith(f"Actions\n{BITE}.")


@pytest.mark.parametrize(
    ("wording", "routine"),
    [
        (
            "makes three attacks: one with its bite and two with its claws",
            "Bite and Claws ×2; or Bow",
        ),
        ("makes one Bite attack and two Claw attacks", "Bite and Claws ×2; or Bow"),
        ("makes two melee attacks or two ranged attacks", "Bite ×2, Bow ×2 or Claws"),
        ("makes two attacks, using Claw or Bow in any combination", "Bow ×2, Claws ×2 or Bite"),
        ("makes two attacks, only one of which can be a bite", "Claws and Bite; or Bow"),
        ("attacks with its bite and claws", "Bite and Claws; or Bow"),
        ("attacks with its bite and twice with its claws", "Bite and Claws ×2; or Bow"),
        ("makes 1d4 claw attacks", "Claws ×2, Bite or Bow"),
        ("makes two bite attacks. Alternatively, it can use Bow twice", "Bite ×2, Bow ×2 or Claws"),
        (
            "makes two attacks--one bite and one claw--or two with its bow",
            "Bite and Claws; or Bow ×2",
        ),
        ("makes four attacks with its tongues and two with its claws", "Claws ×2, Bite or Bow"),
        ("makes two bite attacks. It can also use its tongue once", "Bite ×2, Claws or Bow"),
        ("makes two jaw attacks", "Bite ×2, Claws or Bow"),
        ("makes two Claw attacks. It can replace one with a Bite", "Claws ×2, Bite or Bow"),
        (
            "makes two claw attacks. If wet, it can also make a bite attack",
            "Claws ×2 and Bite; or Bow",
        ),
    ],
)
def test_a_multiattack_becomes_combos_and_is_not_said_again(wording, routine):
    creature = pasted(block(f"Multiattack. The gnawer {wording}.", f"{BITE}.", CLAW, BOW))
    assert (combos.describe_round(creature.attacks), creature.abilities) == (routine, ())


@pytest.mark.parametrize(
    ("rider", "name", "text"),
    [
        (f". {MUST} Strength saving throw or be knocked prone", "Knockdown", "is prone (Melee +6)"),
        (
            ". If the target is Large or smaller, it has the Prone condition",
            "Knockdown",
            "is prone",
        ),
        (", and the target is grappled (escape DC 12)", "Grab", "is held for 2 turns"),
        (
            f". {MUST} Constitution saving throw or be paralyzed for 1 minute",
            "Paralysis",
            "loses 1 turn (Melee +6)",
        ),
        (
            f". {MUST} Wisdom saving throw or be frightened until the end of its next turn",
            "Fear",
            "is afraid for 1 turn (Magic −1)",
        ),
    ],
)
def test_what_follows_a_hit_is_played(rider, name, text):
    assert prose(pasted(block(f"{BITE}{rider}."))) == {name: f"When it hits, the target {text}."}


def test_a_multiattack_may_shorten_a_name():
    wording = "Multiattack. It makes two attacks: one with its bite and one with its claws."
    creature = pasted(block(wording, f"{BITE}.", f"Hind {CLAW}"))
    assert combos.describe_round(creature.attacks) == "Bite and Hind Claws"


@pytest.mark.parametrize(
    ("wording", "is_free"),
    [
        ("It uses Howl if it can. It then makes two bite attacks", True),
        ("It makes two bite attacks, and it uses Howl", True),
        ("It makes two bite attacks. It can use Howl instead of one", False),
        ("It makes two bite attacks. In place of one it can use Howl", False),
        ("It makes two bite attacks. Alternatively, it can use Howl twice", False),
    ],
)
def test_only_what_comes_besides_its_attacks_is_free(wording, is_free):
    howl = f"Howl. {MUST} WIS save or be frightened."
    said = prose(pasted(block(f"Multiattack. {wording}.", f"{BITE}.", howl)))
    assert ("Howl" if is_free else "Howl (action)") in said


@pytest.mark.parametrize(
    "hit",
    [
        "Hit:9 (2d6 + 2) piercing damage",
        "Hit 9 (2d6 + 2) piercing",
        "Hit: 9 (ld12 + 3) magical piercing damage",
        "Hit: 9 (2d6 + 2) piercing, slashing, or fire damage",
        "Hit: 9 (2d6 + 2) piercing damage. It ignites dry objects",
        "Hit: 9 (2d6 + 2) piercing damage, and it glows until it is incapacitated",
    ],
)
def test_a_hit_is_read_however_it_is_worded(hit):
    creature = pasted(block(f"{BITE.partition('Hit')[0]}{hit}."))
    assert (creature.attacks, creature.abilities) == (pasted(block()).attacks, ())


def test_a_spell_that_is_an_action_too_is_played_once():
    casting = "Spellcasting. It casts these:\nAt will: fireball"
    fireball = f"Fireball. {MUST} Dexterity saving throw or take 14 (4d6) fire damage."
    creature = pasted(block(fireball, traits=[casting]))
    assert [ability.name for ability in creature.abilities if ability.effect] == ["Fireball"]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        (
            "Melee Spell Attack: +5 to hit, reach 5 ft., one creature. Hit: It is cursed.",
            "On a hit: It is cursed.",
        ),
        (
            "Wisdom Saving Throw: DC 12, one creature within 30 feet. Failure: It forgets.",
            "One creature within 10 m must resist. If it fails, it forgets.",
        ),
        (
            "Trigger: The gnawer is hit. Response: The gnawer jumps 15 ft away.",
            "When it is hit: It jumps 5 m away.",
        ),
        (
            "It has disadvantage on attack rolls, ability checks, and saving throws.",
            "It has a penalty on its rolls.",
        ),
        ("A blade takes a lasting -1 penalty.", "A blade takes a lasting penalty."),
    ],
)
def test_text_that_is_kept_reads_as_a_sentence(theirs, ours):
    assert prose(pasted(block(f"{BITE}.", f"Knack. {theirs}"))) == {"Knack (5e)": ours}


@pytest.mark.parametrize(
    "breath",
    [
        "It exhales fire in a 15-foot cone. Each creature in that area must make a DC 11 Dexterity "
        "saving throw, taking 14 (4d6) fire damage on a failed save, or half as much on a success.",
        "Dexterity Saving Throw: DC 11, each creature in a 15-foot Cone. Failure: 14 (4d6) Fire "
        "damage. Success: Half damage.",
    ],
)
def test_a_breath_reads_the_same_in_either_wording(breath):
    # 14 × 0.65 for an area × 6/9 is 6.1
    creature = pasted(block(f"{BITE}.", f"Breath (Recharge 5–6). {breath}"))
    assert prose(creature) == {
        "Breath (action, cooldown 2)": "Up to 3 foes within 5 m take 2d4+1 fire (Ranged +2)."
    }
    assert "within 5 squares" in prose(creature, "sage")["Breath (action, cooldown 2)"]


@pytest.mark.parametrize(
    ("trait", "text"),
    [
        ("It regains 10 hit points at the start of its turn.", "It regains 8 HP a round."),
        (
            "It has advantage on an attack roll if one of its allies is within 5 feet.",
            "Its friends within 2 m have +3 to attack.",
        ),
        (
            "When it dies, it pops. Each creature within 9 feet must succeed on a DC 10 Dexterity "
            "saving throw or take 7 (2d6) fire damage.",
            "When it drops, up to 3 foes within 3 m take 1d4+1 fire (Ranged +2).",
        ),
        (
            "A creature that hits it with a melee attack takes 3 (1d6) cold damage.",
            "When it is hit in melee, the attacker takes 1d4 ice.",
        ),
    ],
)
def test_a_trait_is_known_by_what_it_says_and_not_by_its_name(trait, text):
    assert prose(pasted(block(traits=[f"Knack. {trait}"]))) == {"Knack": text}


def test_sages_own_keys_are_used_and_nothing_is_played_twice():
    venom = f"{BITE}. {MUST} Constitution saving throw or take 7 (2d6) poison damage."
    grab = f"{CLAW} The target is grappled (escape DC 12)."
    immune = "Damage Immunities fire; bludgeoning, piercing, and slashing from nonmagical attacks"
    mends = "Knit. It regains 10 hit points at the start of its turn."
    creature = pasted(block(venom, grab, facts=immune, traits=[mends]))
    assert [each.name for each in creature.abilities] == ["Knit", "Poison", "Grab"]
    made = combatant_in("sage", creature)
    bite, claws = made.attacks
    assert (bite.poison.strength, bool(claws.hold), made.abilities) == (6, True, ())
    assert (made.traits, made.resistances, made.regeneration) == (
        ("immune_to_plain",),
        ("fire",),
        2,  # a third of the table's Health of 6
    )


def test_a_caster_gets_a_few_spells_that_play():
    casting = (
        "Innate Spellcasting. It casts these (spell save DC 13, +5 to hit with spell attacks):\n"
        "At will: light, fire bolt\n1/day each: shatter, fireball, hold person, cure wounds"
    )
    creature = pasted(block(traits=[casting]))
    assert [attack.name for attack in creature.attacks] == ["Bite", "Fire bolt"]
    assert [a.name for a in creature.abilities if a.effect] == ["Fireball", "Hold person", "Heal"]
    assert combatant_in("sage", creature).spells == ("Heal",)


def test_thrown_weapons_and_bonus_actions_are_kept():
    spear = "Spear. Melee or Ranged Attack Roll: +4, range 30/90 ft. Hit: 9 (2d8) Piercing damage."
    trip = "Trip. Strength Saving Throw: DC 11, one creature. Failure: It has the Prone condition."
    creature = pasted(block(spear, "Bonus Actions", trip))
    assert [(a.name, a.range) for a in creature.attacks] == [("Spear", None), ("Thrown spear", 10)]
    assert (
        prose(creature)["Trip"] == "At the start of its turn, a foe in melee is prone (Melee +6)."
    )


def test_what_is_not_translated_is_marked_and_has_only_our_numbers():
    odd = (
        "Rust. Metal within 30 feet of the gnawer must make a DC 11 Dexterity saving throw or lose "
        "5 hit points of its armour's worth, and its attacks have disadvantage."
    )
    (found,) = reading.read_text(block(traits=[odd])).creatures
    assert prose(found.record)["Rust (5e)"] == (
        "Metal within 10 m of it must resist or lose some HP of its armour's worth, and its "
        "attacks have a penalty."
    )
    assert "within 10 squares of it must resist or lose some Health" in str(
        prose(found.record, "sage")
    )
    assert [(note.about, note.is_guess) for note in found.notes] == [("Rust", False)]
    assert not found.record.warnings()


@pytest.mark.parametrize("size", ["Tiny", "Small", "Medium", "Large", "Gargantuan"])
def test_hp_follow_the_sources_hp_and_not_its_size(size):
    base_hp = [pasted(block(hp=hp, size=size)).base_hp for hp in (10, 30, 60)]
    assert base_hp == [3, 8, 16]


@pytest.mark.parametrize(("attack", "roll"), [(BITE, "melee"), (BOW.rstrip("."), "ranged")])
def test_a_rider_is_rolled_as_its_attack_is(attack, roll):
    text = block(f"{attack}. {MUST} Constitution saving throw or be poisoned.")
    for scores in ("16 (+3) 9 (-1)", "4 (-3) 18 (+4)"):
        (poison,) = pasted(text.replace("16 (+3) 9 (-1)", scores)).abilities
        assert poison.effect.attack == roll


def test_an_imported_monster_keeps_its_rating_in_sage_and_a_giant_is_still_the_stronger():
    monsters = case("weak-and-strong.json")
    giant, runt, _ = (combatant_in("sage", each) for each in monsters)
    assert giant.stats.strength > runt.stats.strength
    assert giant.stats.health > runt.stats.health
    assert all(abs(steps_harder(each)) <= 1 for each in monsters)


@pytest.mark.parametrize(
    ("name", "line"), [("multiattack-plus-choice", "Swipe ×3"), ("damage-in-words", "Beak ×2")]
)
def test_the_words_are_believed_before_the_keys(name, line):
    assert [a.name for a in block_in("d20", *case(f"{name}.json")).attacks] == [line]


def test_a_card_has_one_set_of_numbers():
    printed = plain.write([block_in("d20", *case("two-sets-of-numbers.json"))])
    assert not any(theirs in printed for theirs in ("3d10", "to hit", "ft."))
