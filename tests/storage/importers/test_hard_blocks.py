"""Blocks as people copy and type them. Each is read right, or its report says what is not."""

import json
import re
import textwrap

import pytest

from designer.convert.either_game import combatant_in
from designer.model import combos
from designer.model.base import with_values
from designer.storage.importers import reading
from tests.convert.dnd5e.pasting import BITE, block, pasted, prose
from tests.makers import FIXTURES

CASES = FIXTURES / "imports"
AIM = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft."
CLAW = "Claw. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 3 (1d6) slashing damage."
SPRAY = (
    "Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw, taking 14 (4d6) "
    "fire damage on a failed save."
)
TABLE = "STR DEX CON INT WIS CHA\n16 (+3) 9 (-1) 14 (+2) 3 (-4) 10 (+0) 30 (+10)"
FULL = block(
    "Multiattack. It makes two attacks: one with its bite and one with its claw.",
    f"{BITE}.",
    CLAW,
    f"Ember Spray (Recharge 5-6). {SPRAY}",
    traits=["Knit. It regains 10 hit points at the start of its turn."],
    facts="Damage Vulnerabilities fire\nDamage Resistances cold\nSenses darkvision 60 ft.",
)
KEYS = {"name": "Imp", "size": "Small", "ac": 13, "hp": 30, "cr": 1, "speed": "30 ft."} | {
    "stats": [14, 14, 12, 6, 10, 8],
    "actions": [{"name": "Bite", "desc": BITE.removeprefix("Bite. ")}],
}


def read(source):
    is_file = re.fullmatch(r"[\w-]+\.\w+", source)
    found = reading.read(CASES / source) if is_file else reading.read_text(source)
    assert not found.refused
    (only,) = found.creatures
    return only


def mean_damages(imported):
    """Each attack's mean damage in 5e, as the report gives it."""
    found = re.findall(r"(?m)^estimated (.*) damage \S+: ([\d.]+) on average", imported.report)
    return {name: float(mean) for name, mean in found}


def warnings(imported):
    return [note.message for note in imported.notes if note.is_warning]


def modifiers(imported):
    return list(imported.record.characteristics.by_name().values())


def without_original(imported):
    return with_values(imported.record, original="")


def obsidian_note(extra="", **keys):
    lines = (f"{key}: {json.dumps(value)}" for key, value in (KEYS | keys).items() if value)
    return "\n".join(["```statblock", extra, *lines, "```"])


def marked_up(text, prefix="", stop="."):
    text = re.sub(r"(?m)^([A-Z][^.\n]{1,30})\. (?=[A-Z])", rf"\n***\1{stop}*** ", text)
    text = "## " + text.replace("Actions", "\n### Actions")
    return "\n".join(prefix + line for line in text.splitlines())


@pytest.mark.parametrize(
    ("file", "attacks"),
    [
        ("lore-after-block.md", {"Horn": 10}),
        ("action-swallowed-no-stop.md", {"Fist": 10, "Boulder": 16.5}),
        ("action-swallowed-heading.txt", {"Bite": 10}),
        ("actions-all-missed.txt", {"Bite": 10, "Claw": 6.5}),
        ("damage-two-dice.txt", {"Tail": 14.5}),
        ("damage-wording.txt", {"Bite": 8.5, "Claw": 7.5}),
        ("fenced-block.md", {"Antler": 10}),
        ("lost-line-breaks.txt", {"Pincer": 10}),
        ("wikilinks.md", {"Nip": 6.5}),
        ("wikilinks-in-text.md", {"Nip": 6.5}),
    ],
)
def test_a_case_has_its_attacks_and_no_warning(file, attacks):
    imported = read(file)
    assert (mean_damages(imported), warnings(imported)) == (attacks, [])


def test_the_cases_have_their_other_values():
    assert read("action-swallowed-no-stop.md").record.attacks[1].kind == "ranged"
    assert read("lost-line-breaks.txt").record.name == "Marl Crab"
    assert "Lamp Moths" in read("lore-after-block.md").report
    archer = read("metres-as-feet.txt").record
    assert (archer.speed, archer.attacks[0].range) == (9, 45)
    straw = read("resistance-label.txt").record
    assert (straw.weaknesses, straw.resistances) == (("fire",), ("ice",))
    sentry = read("split-digits.txt").report
    assert "its 110 HP" in sentry
    assert "armour class 17," in sentry
    knight = read("sheet-name-header.csv").record
    assert (knight.name, knight.level) == ("Toll Knight", 5)
    assert warnings(read("obsidian-keys.md")) == [
        "tactics: this was not understood, and is not played."
    ]
    assert "Shriek" in read("obsidian-keys.md").record.original


@pytest.mark.parametrize(
    ("file", "name"),
    [("action-swallowed-heading.txt", "Ember Spray"), ("recharge-lost.txt", "Soot Breath")],
)
def test_a_breath_is_an_area_with_its_cooldown(file, name):
    (breath,) = read(file).record.abilities
    assert (breath.name, breath.cooldown, breath.effect.targets) == (name, 2, 3)


@pytest.mark.parametrize(
    ("file", "name", "expected", "guessed"),
    [
        ("scores-misplaced.txt", "Hollow Suit", [4, 1, 3, 0, 0, -4], ["INT"]),
        ("name-from-wrong-line.txt", "Ford Bandit", [2, 2, 1, -1, 0, -1], []),
        ("sheet-modifiers.csv", "Sedge Boar", [3, 1, 2, 0, 1, 0], ["Speed", "actions"]),
    ],
)
def test_a_case_has_its_scores(file, name, expected, guessed):
    imported = read(file)
    assert (imported.record.name, modifiers(imported)) == (name, expected)
    assert re.findall(r"estimated (\w+) .*it gives none", imported.report) == guessed


@pytest.mark.parametrize(
    ("file", "routine"),
    [
        ("multiattack-short.txt", "Tusks and Greataxe"),
        ("multiattack-replace.txt", "Glaive ×2 or Squeeze"),
    ],
)
def test_a_case_has_its_multiattack(file, routine):
    assert combos.describe_round(read(file).record.attacks) == routine


def test_missiles_that_cannot_miss_are_not_rolled():
    sparks = read("sure-hit.txt")
    assert prose(sparks.record) == {
        "Sparks": "At the start of its turn, up to 3 foes within 24 m take 1d4 fire."
    }
    assert not warnings(sparks)
    darts = "Darts. It looses two darts at creatures within 30 feet. Each dart deals 3 fire damage."
    with_a_bite = read(block(f"{BITE}.", darts))
    assert with_a_bite.record.abilities[0].is_action
    assert "Darts: it cannot miss in 5e, but is rolled here" in with_a_bite.report


@pytest.mark.parametrize(
    "text",
    [
        (CASES / "other-game.txt").read_text(),
        "Ghoul\nArmor Class 6 [13]\nHit Points 9\nAttacks 2 claws (1d3)\nTHAC0 18\nMorale 9",
        "Wolf Creature 1\nPerception +7\nAC 15; Fort +6, Ref +9, Will +5\nHP 24\nMelee jaws +9",
        "Ogre\nAC 9, HP 30, ATK 2 club +6 (2d6), MV near, S +4, D -1, LV 6",
        "Troll\nHP 30\nToughness 8\nParry 6\nEdges Brawny",
    ],
)
def test_another_games_block_is_refused(text):
    found = reading.read_text(text)
    assert not found.creatures
    assert "neither 5e nor SAGE" in str(*found.refused)


def test_a_block_of_too_many_lines_is_refused():
    assert "2,000 lines" in str(*reading.read_text(block(facts="1\n" * 2000)).refused)


LORE = f"Lamp Moths\nThey gather at dusk.\n{CLAW.replace('Claw', 'Wing')}"
SAME = {
    "dashes": re.sub(r"(?m)^(Multiattack|Bite|Claw|Knit|Ember.*\))\. ", r"\1 - ", FULL),
    "long dashes": re.sub(r"(?m)^(Multiattack|Bite|Claw|Knit|Ember.*\))\. ", r"\1—", FULL),
    "colons": re.sub(r"(?m)^(Multiattack|Bite|Claw|Knit|Ember.*\))\. ", r"\1: ", FULL),
    "no stops": re.sub(r"(?m)^(Multiattack|Bite|Claw|Knit|Ember.*\))\. ", r"\1 ", FULL),
    "names alone": re.sub(r"(?m)^(Multiattack|Bite|Claw|Knit|Ember.*\))\. ", r"\1\n", FULL),
    "bullets": re.sub(r"(?m)^(Multiattack|Bite|Claw|Knit|Ember)", r"• \1", FULL),
    "no final stops": re.sub(r"(?m)(damage|save)\.$", r"\1", FULL),
    "one line": " ".join(FULL.split()),
    "actions on one line": FULL.replace("damage.\n", "damage. ").replace("claw.\n", "claw. "),
    "wrapped": "\n".join(textwrap.fill(line, 30) for line in FULL.splitlines()),
    "wrapped in brackets": FULL.replace("Recharge 5", "Recharge\n5"),
    "wrapped saves": FULL.replace("Speed", "Saving Throws STR +5, INT\n+1, WIS +9\nSpeed"),
    "numbered": re.sub(r"(?m)^(Bite|Claw|Ember)", r"2. \1", FULL),
    "no title": FULL.replace("Actions\n", ""),
    "facts in a row": FULL.replace("fire\nDamage Resistances", "fire; Resists:"),
    "an exception": FULL.replace("Resistances cold", "Resistances cold, but not thunder"),
    "bold with no stops": marked_up(FULL, stop=""),
    "names as headings": re.sub(r"\*\*\*(.*?)\.\*\*\* ", r"#### \1\n", marked_up(FULL)),
    "a fence": f"```text\n{marked_up(FULL)}\n```\n{LORE}",
    "a plain fence": f"Look:\n\n```\n{FULL}\n```\n{LORE}",
    "lore after a quotation": f"{marked_up(FULL, '> ')}\n\n{CLAW.replace('Claw', 'Wing')}",
    "lore after a frame": f"{{{{monster,frame\n{marked_up(FULL)}\n}}}}\n{LORE}",
    "lore under a heading": f"{marked_up(FULL)}\n### {LORE}",
    "a variant": f"{FULL}\nVariant: Old Gnawer\n{CLAW.replace('Claw', 'Wing')}",
    "a broken quotation": marked_up(FULL, "> ").replace("\n> \n", "\n\n"),
    "a motto": FULL.replace("Gnawer\n", "Gnawer\nIt is always hungry.\n"),
    "labelled kind": FULL.replace("Medium beast, unaligned", "Size: Medium\nType: beast"),
    "typed labels": FULL.replace("Damage Vulnerabilities", "Weak to").replace(
        "Damage Resistances", "Dmg Resistence:"
    ),
    "dotted labels": FULL.replace("Class 13", "Class. 13").replace("Points 30", "Points - 30"),
    "facts after a trait": FULL.replace("Damage Resistances cold\n", "").replace(
        "Actions", "Damage Resistances cold\nActions"
    ),
    "scores first": FULL.replace(f"{TABLE}\n", "").replace("Armor", f"{TABLE}\nArmor"),
    "two rows of three": FULL.replace(
        TABLE, "STR DEX CON\n16 (+3) 9 (-1) 14 (+2)\nINT WIS CHA\n3 (-4) 10 (0) 30 (+10)"
    ),
    "another order": FULL.replace(TABLE, "STR CON DEX INT WIS CHA\n16 14 9 3 10 30"),
    "modifiers below": FULL.replace(
        TABLE, "STR DEX CON INT WIS CHA\n16 9 14 3 10 30\n+3 -1 +2 -4 +0 +10"
    ),
    "modifiers first": FULL.replace(
        TABLE, "STR +3 (16) DEX -1 (9) CON +2 (14) INT -4 (3) WIS +0 (10) CHA +10 (30)"
    ),
    "no labels": FULL.replace("STR DEX CON INT WIS CHA\n", ""),
    "split digits": FULL.replace("16 (", "1 6 (").replace("13", "1 3").replace("30", "3 0"),
    "metres": FULL.replace("30 ft.", "10 meters").replace("15-foot", "5-metre"),
    "squares": FULL.replace("30 ft.", "6 squares"),
    **{
        limit: FULL.replace(" (Recharge 5-6).", limit)
        for limit in (
            *(" (recharge: 5–6).", " (Recharges on a 5 or 6).", " [Recharge 5-6]", " (5-6)."),
            *(" Recharge 5-6.", ". (Recharge 5-6)", ". Recharge 5-6.", " (Recharge ⚄⚅)."),
        )
    },
}


@pytest.mark.parametrize("layout", SAME)
def test_a_rough_block_gives_the_same_creature_as_a_clean_one(layout):
    imported = read(SAME[layout])
    assert (without_original(imported), warnings(imported)) == (without_original(read(FULL)), [])
    assert without_original(read(imported.record.original)) == without_original(imported)


@pytest.mark.parametrize(
    ("attack", "mean"),
    [
        (f"{AIM} Hit: 6 (2d6-1) piercing damage.", 6),
        (f"{AIM} Hit: 2d6-1 piercing damage.", 6),
        (f"{AIM} Hit: 6 (2d6 − 1) piercing damage.", 6),
        (f"{AIM} Hit: 6 (2d6 — 1) piercing damage.", 6),
        (f"{AIM} Hit: 6 (2d6 + -1) piercing damage.", 6),
        (f"{AIM} Hit: 11 (1d8 + 3 + 1d6) piercing damage.", 11),
        (f"{AIM} Hit: 1d8+3 piercing + 1d6 fire.", 11),
        (f"{AIM} Hit: 7 (1d8 + 3) plus 3 (1d6).", 11),
        (f"{AIM} Hit: 7 (1d8 + 3) piercing damage and an extra 3 (1d6) fire damage.", 11),
        (f"{AIM} Hit: d8+3 points of sonic damage.", 7.5),
        (f"{AIM} Hit: 1D8+3 (7) piercing damage.", 7.5),
        (f"{AIM} Hit: 7 [1d8 + 3] piercing damage.", 7.5),
        (f"{AIM} Hit: 10 (2d6 + STR) piercing damage.", 10),
        (f"{AIM} Hit: 13 (2d8 + 4) ", 13),
        (f"{AIM} Hit: 5 (2d4) fire damage, and more if it fails by 5 or more.", 5),
        (f"{AIM} Hit: 5 (2d4) fire damage, it must make a DC 9 Wisdom saving throw.", 5),
        ("***Bite.*** *Melee Attack Roll:* +6, reach 5 ft. 11 (2d6 + 4) Slashing damage.", 11),
        ("Bite. Melee Attack Roll: +6, reach 5 ft. 1 Fire damage if it ran before the hit.", 1),
        ("Bite. +4 to hit, 1d6+2 piercing.", 5.5),
        ("Bite. Melee: +4, one target. Damage: 1d6+2", 5.5),
    ],
)
def test_damage_is_read_however_it_is_written(attack, mean):
    imported = read(block(attack))
    assert (mean_damages(imported), warnings(imported)) == ({"Bite": mean}, [])


@pytest.mark.parametrize(
    ("wording", "routine"),
    [
        ("makes two attacks, one with its bite and one with its claw", "Bite and Claw"),
        ("makes three attacks (one bite and two claws)", "Bite and Claw ×2"),
        ("makes two claw attacks but can replace one with a bite", "Claw ×2 or Bite"),
        ("makes two claw attacks, either of which it can trade for a bite", "Claw ×2 or Bite"),
        ("bites once and claws twice", "Bite and Claw ×2"),
        ("attacks twice", "Bite ×2 or Claw"),
        ("makes 2x claw, 1x bite", "Claw ×2 and Bite"),
    ],
)
def test_a_multiattack_is_reported_as_it_is_played(wording, routine):
    imported = read(block(f"Multiattack. It {wording}.", f"{BITE}.", CLAW))
    assert (combos.describe_round(imported.record.attacks), warnings(imported)) == (routine, [])
    assert f"Multiattack: played as {routine.split(' or ')[0]}" in imported.report


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (block("Bite. It bites for 2d6."), "Attacks: the block has dice, but no attack"),
        (block(f"{AIM} Hit: 19 (2d6 + 2) fire damage."), "Bite: in “19 (2d6 + 2)” the dice"),
        (block(f"{BITE} or {CLAW.lower()}"), "Bite: it seems to hold a second action"),
        (block(f"{BITE}. {SPRAY}"), "Bite: it seems to hold a second action"),
        (block(hp="3O (4d8 + 12)"), "Hit Points: it gives 3,"),
        (f"{marked_up(block())}\n\n---\n\nThey hunt.\n\n{CLAW}", "“They hunt. Claw."),
        (f"{marked_up(block())}\n### Moves\n***Howl.*** {SPRAY}", "“Moves Howl."),
        (
            block("Multiattack. Two with its claws and one with its fangs.", CLAW),
            "Multiattack: it was not fully",
        ),
        (block(hp="3 (4d8 + 12)"), "Hit Points: it gives 3, but the dice (4d8 + 12) average 30"),
        (block().replace("16 (+3)", "6 (+3)"), "STR: in “6 (+3)” the score and modifier disagree"),
        (block().replace(" 3 (-4)", ""), "STR, DEX, CON, INT, WIS, CHA: “STR DEX"),
        (block().replace("Class 13", "Class 1"), "Armor Class: 1 is outside"),
        (block(rating="1 (7,200 XP)"), "Challenge: it gives 1, but the XP of 11"),
        (block(facts="Susceptible fire"), "“Susceptible fire”: this was not understood"),
        (block().replace("Gnawer\n", ""), "Name: no line above the block looks like a name"),
        (f"{block()}\n{LORE}", "“Lamp Moths They gather"),
        (block("Multiattack. It goes wild.", f"{BITE}."), "Multiattack: it was not understood"),
        (
            block("Multiattack. It makes two attacks: one bite and one kick.", f"{BITE}.", CLAW),
            "Multiattack: it was not fully understood, and is played as Bite and Claw",
        ),
        (block(f"{BITE}.", f"Spray (Recharge when wet). {SPRAY}"), "Spray: “(Recharge when wet)”"),
        (obsidian_note(hp=90, hit_dice="4d8"), "Hit Points: it gives 90"),
        (obsidian_note(stats=[14, 14, 12]), "stats"),
    ],
)
def test_what_may_be_misread_is_a_warning_at_the_top(text, warning):
    imported = read(text)
    assert [each[: len(warning)] for each in warnings(imported)] == [warning]
    assert imported.report.startswith(f"warning   {warning}")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (block(facts="Habitat Fens"), "“Habitat Fens”"),
        (block(facts="Skills Stealth +4\nLanguages Elvish"), "Skills and Languages"),
        (block(facts="Damage Resistances sonic"), "“sonic”"),
        (block(f"{BITE}, or 13 (2d10 + 2) piercing damage in two hands."), "“13 (2d10 + 2)"),
        (block(f"{BITE.replace('Bite', 'Bite (Wolf Form Only)')}."), "(Wolf Form Only)"),
        (block(f"{BITE}.", "Legendary Actions", "It takes three."), "“It takes three.”"),
        (obsidian_note(mood="sour"), "mood"),
        (obsidian_note(actions=[KEYS["actions"][0] | {"smell": "foul"}]), "Bite smell"),
    ],
)
def test_what_is_not_used_is_named_without_a_warning(text, named):
    imported = read(text)
    assert named in "".join(re.findall(r"(?m)^dropped.*", imported.report))
    assert not warnings(imported)


def test_a_minus_in_a_pasted_sage_block_stays_a_minus():
    rat = pasted("Rat\nStrength 2 Quickness 6 Health 2\nWeapons Bite Armour None Damage 2d6-1")
    assert rat.attacks[0].damage.sage() == "2D-1"


@pytest.mark.parametrize("name", ["spray", "Spray of hot embers from the far south", '"Burn!"'])
def test_an_oddly_named_area_is_no_rider_of_the_attack_above(name):
    (spray,) = pasted(block(f"{BITE}.", f"{name}{'.' * name[-1].isalpha()} {SPRAY}")).abilities
    assert (spray.name, spray.is_action) == (name.strip('"!'), True)


def test_a_multiattack_may_have_another_name():
    creature = pasted(block("Flurry. It makes three claw attacks.", CLAW))
    assert (creature.attacks[0].per_round, creature.abilities) == (3, ())


def test_a_trait_may_be_named_like_a_fact():
    creature = pasted(block(traits=["Speed Burst. It runs fast.", "Resist Death. It is tough."]))
    assert (list(prose(creature)), creature.speed) == (["Speed Burst", "Resist Death"], 10)


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("STR,DEX,CON,INT,WIS,CHA", "3,-1,2,0,1,0"),
        ("STR,DEX,CON,INT,WIS,CHA", "+3,−1,+2,0,+1,0"),
        ("STR mod,DEX mod,CON mod,INT mod,WIS mod,CHA mod", "3,-1,2,0,1,0"),
        ("STR,STR mod,DEX,CON,INT,WIS,CHA", "16,3,8,14,10,12,10"),
    ],
)
def test_a_sheet_may_hold_modifiers(header, cells):
    imported = read(f"Monster Name,HP,CR,{header}\nBoar,30,1,{cells}")
    assert (modifiers(imported), warnings(imported)) == ([3, -1, 2, 0, 1, 0], [])


def test_fantasy_statblocks_spells_are_played_as_a_traits_are():
    opening, levels = "It is a spellcaster.", {"Cantrips (at will)": "fire bolt, light"}
    levels["3rd level (3 slots)"] = "fireball, fly"
    listed = read(
        obsidian_note(
            spells=[opening, *({k: v} for k, v in levels.items())], skillsaves=[{"arcana": 6}]
        )
    )
    desc = "\n".join([opening, *(f"{k}: {v}" for k, v in levels.items())])
    assert without_original(listed) == without_original(
        read(obsidian_note(traits=[{"name": "Spellcasting", "desc": desc}]))
    )
    assert [each.name for each in listed.record.abilities] == ["Fireball"]
    assert "Skills arcana 6" in listed.record.original


@pytest.mark.parametrize(
    "actions",
    [
        f"actions:\n  - [{BITE.replace('. ', ', ', 1)}]",
        f"actions:\n  - '{BITE}'",
        f"actions:\n  - Bite: '{BITE[6:]}'",
        f"actions+:\n  - name: Bite\n    desc: '{BITE[6:]}'",
        f"actions:\n  name: Bite\n  desc: '{BITE[6:]}'",
        "actions:\n  - {name: Bite, attack_bonus: 4, damage: 2d6+2 piercing}",
    ],
)
def test_fantasy_statblocks_actions_in_any_shape(actions):
    assert without_original(read(obsidian_note(actions, actions=None))) == without_original(
        read(obsidian_note())
    )


def test_a_trait_as_a_list_keeps_its_commas():
    imported = read(obsidian_note("traits:\n  - [Brave, It is brave, bold, and loud.]"))
    assert prose(imported.record) == {"Brave": "It is brave, bold, and loud."}


@pytest.mark.parametrize("key", ["creature", "monster", "extends"])
def test_a_base_is_not_the_name_and_is_said_to_be_lacking(key):
    bob = read(obsidian_note(f"{key}: Goblin", name="Bob"))
    assert bob.record.name == "Bob"
    assert bob.report.startswith("warning   Base: it is based on “Goblin”, which is not here")
    found = reading.read_text(f"```statblock\n{key}: Goblin\nname: Bob\n```")
    assert "takes its numbers from “Goblin”" in str(*found.refused)


@pytest.mark.parametrize(
    "text",
    [
        obsidian_note('statblock: "true"').replace("```statblock", "---").replace("```", "---"),
        "---\nstatblock: inline\n---\n" + obsidian_note().replace("```", "~~~"),
        textwrap.indent(obsidian_note(), "> ", bool),
        obsidian_note("image: ![[imp.png]]\nlanguages: [Elvish](elf.md), [[Tongues#Orc|Orcish]]"),
    ],
)
def test_an_obsidian_note_is_read_as_the_plugin_reads_it(text):
    assert without_original(read(text)) == without_original(read(obsidian_note()))


def test_open5e_keys_are_kept():
    immune = {
        "damage_immunities": [{"name": "Bludgeoning"}],
        "damage_immunities_display": "bludgeoning from nonmagical attacks",
    }
    legendary = {"name": "Roar", "desc": "It roars.", "action_type": "LEGENDARY_ACTION"}
    actions = [
        KEYS["actions"][0] | {"limited_to_form": "Wolf Form Only", "legendary_action_cost": 1},
        legendary | {"legendary_action_cost": 2},
    ]
    keys = {"resistances_and_immunities": immune, "tremorsense_range": 60, "constitution_save": 6}
    creature = read(json.dumps(KEYS | keys | {"actions": actions})).record
    assert combatant_in("sage", creature).traits == ("immune_to_plain",)
    assert prose(creature)["Traits"] == "Tremorsense."
    for kept in ("Saving Throws CON +6", "Bite (Wolf Form Only).", "Roar (Costs 2 Actions)."):
        assert kept in creature.original
