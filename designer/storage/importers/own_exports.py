"""Reads creatures from our own `text` and `json` exports.

A JSON export usually holds the whole record. Otherwise the creature is rebuilt from its printed
block. The English words matched here are a file format that released versions wrote, so they are
fixed in this module and never taken from the program's own, translatable, wording.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ValidationError

from designer.games.d20 import rules
from designer.games.d20.abilities import BONUS
from designer.games.d20.models import D20Creature
from designer.games.roles import Role
from designer.games.sage import lists
from designer.games.sage import models as sage
from designer.games.sage.lists import SageTrait
from designer.i18n import tr
from designer.model.base import build
from designer.model.dice import plain_signs
from designer.model.errors import InputError
from designer.model.fields import DAMAGE_TYPES, IntField

Values = dict[str, Any]

_TITLE = re.compile(r"(.{1,200}) \((d20|SAGE) ([\w-]+)(?: \(\w+\))?(?:, (.{1,240}))?\)")
_LABEL = re.compile(r"(Weapons|Armour|Damage|Comments)?\s{2,}(.*)")
_NUMBER = re.compile(r"([A-Z][A-Za-z]+(?: PHY| MAG)?) ([+−]?\d[\d/]*)")
_END_OF_NUMBERS = re.compile(r", AR [\d/.]+$")  # in d20, whatever follows is a new paragraph
_FACT = re.compile(r"(Each round|Resists|Weak to) (.*)")
_WIDTH = 88  # at which the text export wraps its lines


class _ExportedAttack(BaseModel):
    name: str
    note: str
    test: str
    damage: str


class _ExportedPassage(BaseModel):
    name: str
    note: str = ""
    text: str


class _ExportedBlock(BaseModel):
    """The `block` of the JSON export."""

    rank: str
    subtitle: str
    numbers: dict[str, str]
    attacks: list[_ExportedAttack]
    passages: list[_ExportedPassage]
    description: str = ""


def is_ours(data: Any) -> bool:
    return isinstance(data, Mapping) and {"system", "block"} <= data.keys()


def from_json(data: Mapping[str, Any]) -> Values:
    """A creature's keys: the export's `record` if it has one, or else what its block shows."""
    if isinstance(record := data.get("record"), dict):
        return record
    try:
        block = _ExportedBlock.model_validate(data["block"])
    except ValidationError:
        raise InputError(tr("its block is not as `export --format json` writes it")) from None
    return _values(str(data.get("name")), str(data["system"]), block)


def blocks(lines: Sequence[str]) -> list[range]:
    firsts = [index for index, line in enumerate(lines) if _TITLE.fullmatch(line.rstrip())]
    return [range(*pair) for pair in zip(firsts, [*firsts[1:], len(lines)], strict=False)]


def from_text(lines: Sequence[str]) -> Values:
    title = _TITLE.fullmatch(lines[0].rstrip())
    assert title
    fields = _fields(lines[1:400])
    details, *comments = fields.get("Comments") or [""]
    numbers = dict(_NUMBER.findall(" ".join([*fields[""], details])))
    points, _, armour = " ".join(fields.get("Armour", ())).partition(" ")
    damage = re.findall(r" (\d[\dDd+-]*)(?:,|$)", " ".join(fields.get("Damage", ())))
    weapons = (
        re.fullmatch(r"(.+) \((.*?)(?:, )?roll (\S+)\)", w) for w in fields.get("Weapons", ())
    )
    attacks = [
        _ExportedAttack(name=match[1], note=match[2], test=match[3], damage=dice)
        for match, dice in zip(filter(None, weapons), damage, strict=False)
    ]
    block = _ExportedBlock(
        rank=title[3],
        subtitle=title[4] or "",
        numbers=numbers | {"Armour": points},
        attacks=attacks,
        passages=[_ExportedPassage(name="Armour", text=armour), *map(_passage, comments)],
    )
    return _values(title[1], title[2].lower(), block)


def _fields(lines: Sequence[str]) -> dict[str, list[str]]:
    """The paragraphs under each label.

    A line continues the last if its first word did not fit there.
    """
    fields: dict[str, list[str]] = {"": []}
    label, before = "", ""
    for line in filter(str.strip, lines):
        match = _LABEL.fullmatch(line.rstrip())
        label, text = (match[1] or label, match[2]) if match else (label, line.strip())
        paragraphs = fields.setdefault(label, [])
        is_wrapped = len(before) + 1 + len(text.split(" ")[0]) > _WIDTH
        if paragraphs and is_wrapped and not (_END_OF_NUMBERS.search(before) or _FACT.match(text)):
            paragraphs[-1] += f" {text}"
        else:
            paragraphs.append(text)
        before = line.rstrip()
    return fields


def _passage(paragraph: str) -> _ExportedPassage:
    fact = _FACT.match(paragraph)
    named = re.match(r"([A-Z][^.(]{0,40}?)(?:\.| \(([^()]*)\)) (.+)", paragraph)
    if fact:
        return _ExportedPassage(name=fact[1], text=fact[2])
    if named and not paragraph.startswith(("Undead.", "Evil.", "Regenerates", "Half d", "Immune")):
        return _ExportedPassage(name=named[1], note=named[2] or "", text=named[3])
    return _ExportedPassage(name="Comments", text=paragraph)


def _values(name: str, system: str, block: _ExportedBlock) -> Values:
    if block.rank == "Hero":
        raise InputError(tr("this is a hero; only creatures are imported"))
    numbers = {label: plain_signs(value) for label, value in block.numbers.items()}
    sections: dict[str, str] = {}
    for passage in block.passages:
        heading = f"{passage.name} ({passage.note})" if passage.note else passage.name
        sections[heading] = f"{sections.get(heading, '')} {passage.text}".strip()
    attacks = list(_attacks(block.attacks, sections.pop("Each round", "")))
    values = {"system": system, "name": name, "description": block.description}
    values["treasure"] = sections.pop("Treasure", "")
    for role in Role:
        if sections.get(role.label) == role.advice:
            values["role"] = role
            del sections[role.label]
    values |= (_sage if system == "sage" else _d20)(block, numbers, sections, attacks)
    return values | {"abilities": [{"name": name, "text": text} for name, text in sections.items()]}


def _attacks(lines: list[_ExportedAttack], routine: str) -> Iterator[Values]:
    choices = routine.split("; or ") if "; or " in routine or " or " not in routine else []
    for line in lines:
        name, _, times = line.name.partition(" ×")
        together = (n for n, c in enumerate(choices, 1) if line.name in c and " and " in c)
        reach = re.search(r"(?:range|ranged|magic) (\d+)(?:/(\d+))?", line.note)
        yield {
            "name": name,
            "per_round": times or 1,
            "combo": f"round {number}" if (number := next(together, 0)) else "",
            "kind": "magic" if line.note.startswith("magic ") else "ranged" if reach else "melee",
            "range": reach and reach[1],
            "damage": line.damage,
            "damage_type": next((t for t in DAMAGE_TYPES.words if t in line.note), None),
        } | ({"long_range": reach[2]} if reach and reach[2] else {})


def _d20(
    block: _ExportedBlock, numbers: dict[str, str], sections: dict[str, str], attacks: list[Values]
) -> Values:
    kind = re.match(r"Level (\d{1,2}) (\w+) ?(.*)", block.subtitle)
    if not kind or not numbers.get("HP", "").isdecimal():
        raise InputError(tr("its level or its HP is missing"))
    stats = {key: numbers.get(key.upper(), 0) for key in ("str", "dex", "con", "int", "wis", "cha")}
    values = {"level": kind[1], "size": kind[2], "family": kind[3], "characteristics": stats}
    values |= {
        "resistances": sections.pop("Resists", ""),
        "weaknesses": sections.pop("Weak to", ""),
    }
    values |= {"speed": numbers.get("Move", "10").removesuffix(" m")}
    # The bonuses are whatever a creature without them lacks.
    bare = build(D20Creature, values | {"name": "Bare", "base_hp": 1, "attacks": attacks})
    levelled, score = rules.at_level(bare), _number
    base_hp = round((score(numbers["HP"]) - bare.characteristics.con) / bare.level)
    tests = (
        BONUS.clamp(score(line.test) - levelled.test(attack).value)
        for line, attack in zip(block.attacks, bare.attacks, strict=True)
    )
    return values | {
        "base_hp": max(1, base_hp),
        "def_phy_bonus": score(numbers.get("Def PHY")) - levelled.physical_defence().value,
        "def_mag_bonus": score(numbers.get("Def MAG")) - levelled.magical_defence().value,
        "attacks": [
            attack_keys | {"test_bonus": bonus, "text": sections.pop(line.name, "")}
            for attack_keys, bonus, line in zip(attacks, tests, block.attacks, strict=True)
        ],
    }


def _number(printed: str | None) -> int:
    try:
        return IntField(-99, 9999).read(printed or "")
    except ValueError as error:
        raise InputError(tr("its HP, armour, a defence or a roll: {error}", error=error)) from None


def _sage(
    block: _ExportedBlock, numbers: dict[str, str], sections: dict[str, str], attacks: list[Values]
) -> Values:
    comments, values = sections.pop("Comments", ""), Values()

    def take(pattern: str) -> str:
        nonlocal comments
        match = re.search(rf"{pattern}\. ?", comments)
        comments = comments.replace(match[0], "", 1) if match else comments
        return match[match.lastindex or 0] if match else ""

    stats = {key: numbers.get(key.title(), "").strip("-") for key in sage.Stats.model_fields}
    stats["spirit"] = take(r"Spirit (\d+) against Turn Undead") or stats["spirit"]
    for key in ("skills", "spells", "items"):
        entries = (entry.split(": ")[0] for entry in sections.pop(key.title(), "").split("; "))
        named = (entry.partition(" ×") for entry in entries if entry)
        values[key] = [name for name, _, times in named for _ in range(2 if times else 1)]
    worn = sum(lists.ITEM_ARMOUR.get(item, 0) for item in values["items"])
    return values | {
        "tier": block.rank,
        "family": block.subtitle.lower(),
        "stats": stats,
        "armour": {
            "points": max(0, _number(numbers.get("Armour")) - worn),
            "name": sections.pop("Armour", ""),
        },
        "regeneration": take(r"Regenerates (\d+) Health a round"),
        "resistances": take(r"−1D to attack it with ([a-z, ]+)"),
        "weaknesses": take(r"\+1D to attack it with ([a-z, ]+)"),
        "traits": [trait for trait in SageTrait if take(trait.english)],
        "attacks": [
            attack_keys | {"magical": "magical" in line.note} | _riders(sections.pop(line.name, ""))
            for attack_keys, line in zip(attacks, block.attacks, strict=True)
        ],
        "comments": comments,
    }


def _riders(text: str) -> Values:
    values: Values = {}
    if match := re.search(r"Quickness against Quickness to avoid\. ?", text):
        values["contest"], text = "quickness", text.replace(match[0], "")
    if match := re.search(r"Poison: Health against (\d+), or (?:sleep|take (\S+) more)\. ?", text):
        harm = {"damage": match[2]} if match[2] else {"effect": "sleep"}
        values["poison"], text = {"strength": match[1]} | harm, text.replace(match[0], "")
    hold = r"Holds(?: for (\S+) a round)?; (?:a )?(\w+) (?:roll of (\d+)|against \w+) to escape\. ?"
    if match := re.search(hold, text):
        values["hold"] = {"damage": match[1], "escape": match[2], "target": match[3]}
        text = text.replace(match[0], "")
    return values | {"text": text}
