import json
import textwrap
from random import Random

import pytest

from designer.convert.either_game import combatant_in
from designer.export.printables import Printable
from designer.games.registry import GAMES, Creature
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.storage import records
from designer.storage.importers import reading
from tests.convert.dnd5e.pasting import block, pasted
from tests.export.text.exporting import SHIPPED, exported
from tests.makers import FIXTURES

CASES = FIXTURES / "monsters"
PLAIN = (CASES / "pasted-2014.txt").read_text("utf-8")
BEAK = PLAIN.splitlines()[-1].removeprefix("Beak. ")
SCORES = dict(zip(("STR", "DEX", "CON", "INT", "WIS", "CHA"), (14, 12, 12, 3, 12, 6), strict=True))
LONG = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
TABLE = "|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|14 (+2)|12 (+1)|12|3 (−4)|12|6|"
HOMEBREWERY = f"""{{{{monster,frame
## Reed Stalker
*Medium beast, unaligned*
___
**Armor Class** :: 13
**Hit Points** :: 22 (4d8 + 4)
**Speed** :: 30 ft.
___
{TABLE}
___
**Challenge** :: 1/2 (100 XP)
### Actions
***Beak.*** {BEAK}
}}}}
\\page"""
BITS = {
    "name": "Reed Stalker",
    "size": "Medium",
    "type": "beast",
    "challenge_rating": 0.5,
    "armor_class": [{"value": 13}],
    "hit_points": 22,
    "actions": [{"name": "Beak", "desc": BEAK}],
} | dict(zip(LONG, SCORES.values(), strict=True))
OPEN5E_2 = {key: value for key, value in BITS.items() if key not in LONG} | {
    "size": {"name": "Medium"},
    "armor_class": 13,
    "ability_scores": {key: BITS[key] for key in LONG},
}
INITIATIVE = {
    "Name": "Reed Stalker",
    "Type": "Medium beast, unaligned",
    "HP": {"Value": 22, "Notes": "(4d8+4)"},
    "AC": {"Value": 13},
    "Abilities": {key.title(): score for key, score in SCORES.items()},
    "Challenge": "1/2",
    "Actions": [{"Name": "Beak", "Content": BEAK}],
}
ROW, NUMBERS = PLAIN.splitlines()[5:7]
UNRATED = PLAIN.replace("Challenge 1/2 (100 XP)\n", "")
PAIRED = BITS | {"actions": [["Beak", BEAK]]}
LAYOUTS = {
    "2024": (CASES / "pasted-2024.txt").read_text("utf-8"),
    "wrapped": PLAIN.replace(BEAK, "\n".join(textwrap.wrap(BEAK, 22))),
    "hyphenated": PLAIN.replace("piercing", "pierc-\ning"),
    "capitals": PLAIN.replace("Reed Stalker", "REED STALKER").replace("Actions", "ACTIONS"),
    "a column": PLAIN.replace(
        f"{ROW}\n{NUMBERS}", "\n".join(f"{k}\n{n} (+1)" for k, n in SCORES.items())
    ),
    "labels apart": PLAIN.replace("Class ", "Class\n\n").replace("\n", "\r\n"),
    "one line": PLAIN.replace("unaligned\n", "unaligned ").replace("13\n", "13 "),
    "a badge": PLAIN.replace("Stalker", "Stalker\nLegacy\nThis doesn't reflect new rules."),
    "a book and page": PLAIN.replace("Stalker", "Stalker\nMB\np12"),
    "a rating by the name": UNRATED.replace("Stalker", "Stalker CR 1/2 Brute"),
    "a rating at the foot": f"{UNRATED}CR 1/2 Brute\n100 XP",
    "a rating above the scores": UNRATED.replace("Speed", "Challenge 1/2\nSpeed"),
    "only modifiers": PLAIN.replace(NUMBERS, "+2 +1 +1 −4 +1 −2"),
    "only hit dice": PLAIN.replace("22 (4d8 + 4)", "4d8 + 4"),
    "metres": PLAIN.replace("30 ft.", "10 m"),
    "a page's edge": PLAIN.replace("30 ft.", "30 ft.\n212").replace("2) p", "2)\n3\nFENS\np"),
    "a wrapped fact": PLAIN.replace("Challenge", "Languages Elvish and\nSylvan. Mute\nChallenge"),
    "a name on its own line": PLAIN.replace("Beak. ", "Beak\n"),
    "a joined title": PLAIN.replace("Actions\n", "Actions "),
    "a site's footer": f"{PLAIN}Habitat: Fens\nGood Eating. They are hunted.",
    "after rules": f"Armor Class\nIt is worn.\nHit Points\nThey are lost.\n{PLAIN}",
    "italics only": PLAIN.replace("Hit:", "_Hit:_").replace("Beak.", "*Beak.*"),
    "properties": f"---\nac: 13\nhp: 22\n---\n{PLAIN}",
    "a callout with dice": "```ad-statblock\ntitle: "
    + PLAIN.replace("6 (1d8", "`dice:1d8+2|avg|text(6)` (1d8")
    + "```\n^statblock",
    "obsidian's properties": "---\nstatblock: true\n"
    + "".join(f"{key}: {json.dumps(value)}\n" for key, value in PAIRED.items())
    + "---\n",
    "5e-bits with a shield": json.dumps(
        BITS | {"armor_class": [{"type": "natural", "value": 11}, {"type": "armor", "value": 13}]}
    ),
    "homebrewery": HOMEBREWERY,
    "quoted": "\n".join(f"> {line}" for line in HOMEBREWERY.replace(" ::", "").splitlines()[1:-2]),
    "html": "".join(f"<div><b>{line}</b></div>" for line in PLAIN.splitlines()),
    "obsidian": f"# Notes\n```statblock\n{json.dumps(BITS | {'stats': [*SCORES.values()]})}\n```",
    "5e-bits": json.dumps([BITS]),
    "open5e 1": json.dumps({"results": [BITS | {"armor_class": 13, "challenge_rating": "1/2"}]}),
    "open5e 2": json.dumps(OPEN5E_2),
    "improved initiative": json.dumps({"Creatures.1": INITIATIVE}),
    "a sheet": "\t".join(["name", "meta", "AC", "HP", "CR", *SCORES, "Actions"])
    + "\nReed Stalker\tMedium beast\t13\t22 (4d8)\t1/2\t"
    + "\t".join([*map(str, SCORES.values()), f"<p><em>Beak.</em> {BEAK}</p>"]),
}


def without_original(creature):
    return with_values(creature, original="")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_creature(layout):
    assert without_original(pasted(LAYOUTS[layout])) == without_original(pasted(PLAIN))


@pytest.mark.parametrize(
    "actions",
    [
        "Multiattack: It makes two beak attacks.\nBeak: ",
        "Multiattack\nIt makes two beak attacks.\nBeak\n",
        "Multiattack. It makes two beak attacks\nBeak. ",
        "Multiattack. It makes two beak attacks. Beak. ",
        "Multiattack. It makes two beak attacks.\nBeak.. ",
        "Multiattack. It makes two beak attacks.\n212\nMarsh Life\nBeak. ",
    ],
)
def test_an_attack_is_not_lost_in_the_paragraph_above(actions):
    (beak,) = pasted(PLAIN.replace("Beak. ", actions)).attacks
    assert (beak.name, beak.per_round) == ("Beak", 2)


def test_a_wrapped_damage_type_is_no_action():
    wrapped = PLAIN.replace(" piercing damage.", "\nPiercing damage. It then spits.")
    assert without_original(pasted(wrapped)) == without_original(pasted(PLAIN))


def test_a_name_may_look_like_a_kind():
    creature = pasted(PLAIN.replace("Reed Stalker", "Tiny Construct"))
    assert (creature.name, creature.size, creature.family) == ("Tiny Construct", "medium", "beast")


def test_a_sheets_number_may_have_an_exponent():
    assert pasted("Name,CR,HP\nRat,1,3.0E+01").base_hp == 8


def test_a_chapter_gives_each_block_with_the_chapters_credit():
    chapter = f"Marsh life\nSource: The Marsh Book\n{PLAIN}\n212\nGnawers\n{block()}\n{block(hp=0)}"
    result = reading.read_text(chapter)
    assert [each.record.name for each in result.creatures] == ["Reed Stalker", "Gnawer"]
    assert result.creatures[0].record.original == f"{PLAIN.strip()}\nSource: The Marsh Book"
    assert str(*result.refused).startswith("block 3 (Gnawer): Hit Points: 0 is out of range")


def test_what_a_sheet_lacks_is_guessed_and_each_cause_is_reported_once(tmp_path):
    (only,) = reading.read(CASES / "5e-sheet.csv").creatures
    assert (only.record.level, [note.message for note in only.notes]) == (
        2,
        [
            "It gives no Speed. We took 30 feet, as is usual.",
            "It gives no actions. We took one plain attack, as is usual.",
        ],
    )
    (path := tmp_path / "in.csv").write_text("Name;CR;HP;Page\n" + "Rat;lots;4;9\n" * 50)
    result = reading.read(path)
    assert "Challenge: “lots” is not allowed" in str(*result.refused)
    assert "unknown column “Page”" in str(*result.notes)


def test_a_bad_monster_is_named_and_the_others_come_in(tmp_path):
    (path := tmp_path / "in.json").write_text(
        json.dumps([BITS, BITS | {"name": "Blob", "hit_points": "many"}])
    )
    result = reading.read(path)
    assert len(result.creatures) == 1
    assert "monster 2 (Blob): Hit Points: “many”" in str(*result.refused)
    path.write_text('[\n{"name": }')
    with pytest.raises(InputError, match=r"in.json:2: not valid JSON"):
        reading.read(path)


@pytest.mark.parametrize(
    ("tool", "text"),
    [
        ("5etools", '{"monster": [{"name": "Rat", "cr": "0"}]}'),
        ("Foundry", '{"name": "Rat", "type": "npc", "system": {}}'),
        ("Tetra-cube", '{"name": "Rat", "cr": "0", "strPoints": 2}'),
        ("Fight Club", "<?xml version='1.0'?><compendium><monster/></compendium>"),
    ],
)
def test_another_tools_file_gets_one_sentence(tool, text):
    with pytest.raises(InputError, match=f"^this is a {tool} file.*paste it here$"):
        reading.read_text(text)


def test_a_sage_block_as_the_book_lays_it_out():
    stalker = pasted((CASES / "pasted-sage.txt").read_text("utf-8"))
    numbers = GAMES["sage"].as_json(stalker)
    assert [numbers[key] for key in ("strength", "quickness", "health", "tier")] == [
        6,
        7,
        5,
        "basic",
    ]
    assert (numbers["attacks"], stalker.comments) == (
        [{"name": "Beak", "damage": "1D+1"}],
        "Stands very still",
    )
    hag = pasted(
        "Hag\nStrength 7 Quickness 6 Health 11\nMind 9 Spirit 8 Luck 2\nWeapons See below "
        "Armour 3 point bark Damage See below\nComments Multiple attacks:\nTwo Nails damage 1D+2\n"
        "Spit damage 2D, range 5\nRegenerate 2 Health points per round"
    )
    assert (hag.tier, hag.stats.luck, hag.armour.points, hag.regeneration) == ("elite", 2, 3, 2)
    assert [(a.name, a.per_round, a.range) for a in hag.attacks] == [
        ("Nails", 2, None),
        ("Spit", 1, 5),
    ]


@pytest.mark.parametrize("kind", ["text", "json", "json as first released"])
def test_our_own_exports_come_back_with_their_numbers(kind):
    creatures = [s for s in SHIPPED if isinstance(s.source, Creature)]
    text = exported(kind.split()[0], *creatures).decode()
    if kind.endswith("released"):
        text = json.dumps([{k: v for k, v in e.items() if k != "record"} for e in json.loads(text)])
    result = reading.read_text(text)
    assert not result.refused
    for printable, each in zip(creatures, result.creatures, strict=True):
        was, now = (
            Printable(c, printable.system).numbers(printable.system)
            for c in (printable.source, each.record)
        )
        assert {**now, "adversity": 0, "power": 0} == {**was, "adversity": 0, "power": 0}
        for key in ("resistances", "weaknesses", "spells"):
            assert getattr(each.record, key, ()) == getattr(printable.source, key, ())


def test_our_text_export_may_be_pasted_with_no_break_spaces():
    text = exported("text", SHIPPED[0]).decode()
    assert pasted(text.replace(" ", "\N{NO-BREAK SPACE}")) == pasted(text)


def test_a_seeded_fuzz_of_the_text_reader_finds_no_crash():
    rng = Random(15)
    words = " ".join(LAYOUTS.values()).replace("\n", " \n ").split(" ")
    words += ["(", ")", "999999", "0d0", "DC 0", "Multiattack.", "Failure:", "{hp}", "\x00", "1/0"]
    seeds = [
        *LAYOUTS.values(),
        (CASES / "pasted-sage.txt").read_text("utf-8"),
        exported("text", SHIPPED[0]).decode(),
    ]
    made = 0
    for _ in range(400):
        pieces = rng.choice(seeds).replace("\n", " \n ").split(" ")
        for _ in range(rng.randrange(1, 6)):
            at = rng.randrange(len(pieces))
            pieces[at : at + rng.randrange(3)] = rng.choices(words, k=rng.randrange(1, 4))
        try:
            result = reading.read_text(" ".join(pieces).replace(" \n ", "\n"))
        except InputError:
            continue
        for each in result.creatures:
            made += bool(combatant_in("sage", each.record))
            assert made % 4 or records.from_text(records.to_text(each.record)) == each.record
    assert made > 150
