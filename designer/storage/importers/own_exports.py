"""Creatures from our own `text` and `json` exports, which hold what a card prints."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ValidationError

from designer.games.d20 import rules
from designer.games.d20.abilities import BONUS
from designer.games.d20.models import D20Creature
from designer.games.sage import lists
from designer.games.sage import models as sage
from designer.model.base import build
from designer.model.dice import plain_signs
from designer.model.errors import InputError
from designer.model.fields import DAMAGE_TYPES, IntField

Values = dict[str, Any]

_TITLE = re.compile(r"(.{1,200}) \((d20|SAGE) ([\w-]+)(?: \(\w+\))?(?:, (.{1,240}))?\)")
_LABEL = re.compile(r"(Weapons|Armour|Damage|Comments)?\s{2,}(.*)")
_NUMBER = re.compile(r"([A-Z][A-Za-z]+(?: PHY| MAG)?) ([+−]?\d[\d/]*)")
_WIDTH = 88  # as `export/text/plain.py` wraps them


class _Attack(BaseModel):
    name: str
    note: str
    test: str
    damage: str


class _Passage(BaseModel):
    name: str
    note: str = ""
    text: str


class Printed(BaseModel):
    """The `block` of the JSON export."""

    rank: str
    subtitle: str
    numbers: dict[str, str]
    attacks: list[_Attack]
    passages: list[_Passage]
    description: str = ""


def is_ours(data: Any) -> bool:
    return isinstance(data, Mapping) and {"system", "block"} <= data.keys()


def from_json(data: Mapping[str, Any]) -> Values:
    """The whole record if it is there, and else what its block shows."""
    if isinstance(record := data.get("record"), dict):
        return record
    try:
        block = Printed.model_validate(data["block"])
    except ValidationError:
        raise InputError("its block is not as `export --format json` writes it") from None
    return _values(str(data.get("name")), str(data["system"]), block)


def blocks(lines: Sequence[str]) -> list[range]:
    firsts = [at for at, line in enumerate(lines) if _TITLE.fullmatch(line.rstrip())]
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
        _Attack(name=found[1], note=found[2], test=found[3], damage=dice)
        for found, dice in zip(filter(None, weapons), damage, strict=False)
    ]
    block = Printed(
        rank=title[3],
        subtitle=title[4] or "",
        numbers=numbers | {"Armour": points},
        attacks=attacks,
        passages=[_Passage(name="Armour", text=armour), *map(_passage, comments)],
    )
    return _values(title[1], title[2].lower(), block)


def _fields(lines: Sequence[str]) -> dict[str, list[str]]:
    """Each label's paragraphs. A line goes on from the last if its first word had no room there."""
    fields: dict[str, list[str]] = {"": []}
    label, before = "", ""
    for line in filter(str.strip, lines):
        found = _LABEL.fullmatch(line.rstrip())
        label, text = (found[1] or label, found[2]) if found else (label, line.strip())
        paragraphs = fields.setdefault(label, [])
        if paragraphs and len(before) + 1 + len(text.split(" ")[0]) > _WIDTH:
            paragraphs[-1] += f" {text}"
        else:
            paragraphs.append(text)
        before = line.rstrip()
    return fields


def _passage(paragraph: str) -> _Passage:
    fact = re.match(r"(Each round|Resists|Weak to) (.*)", paragraph)
    named = re.match(r"([A-Z][^.(]{0,40}?)(?:\.| \(([^()]*)\)) (.+)", paragraph)
    if fact:
        return _Passage(name=fact[1], text=fact[2])
    if named and not paragraph.startswith(("Undead.", "Evil.", "Regenerates", "Half d", "Immune")):
        return _Passage(name=named[1], note=named[2] or "", text=named[3])
    return _Passage(name="Comments", text=paragraph)


def _values(name: str, system: str, block: Printed) -> Values:
    if block.rank == "Hero":
        raise InputError("this is a hero; only creatures are imported")
    numbers = {label: plain_signs(value) for label, value in block.numbers.items()}
    said: dict[str, str] = {}
    for passage in block.passages:
        heading = f"{passage.name} ({passage.note})" if passage.note else passage.name
        said[heading] = f"{said.get(heading, '')} {passage.text}".strip()
    attacks = list(_attacks(block.attacks, said.pop("Each round", "")))
    values = {"system": system, "name": name, "description": block.description}
    values["treasure"] = said.pop("Treasure", "")
    values |= (_sage if system == "sage" else _d20)(block, numbers, said, attacks)
    return values | {"abilities": [{"name": name, "text": text} for name, text in said.items()]}


def _attacks(lines: list[_Attack], routine: str) -> Iterator[Values]:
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
    block: Printed, numbers: dict[str, str], said: dict[str, str], attacks: list[Values]
) -> Values:
    kind = re.match(r"Level (\d{1,2}) (\w+) ?(.*)", block.subtitle)
    if not kind or not numbers.get("HP", "").isdecimal():
        raise InputError("its level or its HP is missing")
    stats = {key: numbers.get(key.upper(), 0) for key in ("str", "dex", "con", "int", "wis", "cha")}
    values = {"level": kind[1], "size": kind[2], "family": kind[3], "characteristics": stats}
    values |= {"resistances": said.pop("Resists", ""), "weaknesses": said.pop("Weak to", "")}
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
            each | {"test_bonus": bonus, "text": said.pop(line.name, "")}
            for each, bonus, line in zip(attacks, tests, block.attacks, strict=True)
        ],
    }


def _number(printed: str | None) -> int:
    try:
        return IntField(-99, 9999).read(printed or "")
    except ValueError as error:
        raise InputError(f"its HP, armour, a defence or a roll: {error}") from None


def _sage(
    block: Printed, numbers: dict[str, str], said: dict[str, str], attacks: list[Values]
) -> Values:
    comments, values = said.pop("Comments", ""), Values()

    def taken(pattern: str) -> str:
        nonlocal comments
        found = re.search(rf"{pattern}\. ?", comments)
        comments = comments.replace(found[0], "", 1) if found else comments
        return found[found.lastindex or 0] if found else ""

    stats = {key: numbers.get(key.title(), "").strip("-") for key in sage.Stats.model_fields}
    stats["spirit"] = taken(r"Spirit (\d+) against Turn Undead") or stats["spirit"]
    for key in ("skills", "spells", "items"):
        entries = (entry.split(": ")[0] for entry in said.pop(key.title(), "").split("; "))
        named = (entry.partition(" ×") for entry in entries if entry)
        values[key] = [name for name, _, times in named for _ in range(2 if times else 1)]
    worn = sum(lists.ITEM_ARMOUR.get(item, 0) for item in values["items"])
    return values | {
        "tier": block.rank,
        "family": block.subtitle.lower(),
        "stats": stats,
        "armour": {
            "points": max(0, _number(numbers.get("Armour")) - worn),
            "name": said.pop("Armour", ""),
        },
        "regeneration": taken(r"Regenerates (\d+) Health a round"),
        "resistances": taken(r"−1D to attack it with ([a-z, ]+)"),
        "weaknesses": taken(r"\+1D to attack it with ([a-z, ]+)"),
        "traits": [trait for trait, words in lists.TRAITS.items() if taken(words)],
        "attacks": [
            each | {"magical": "magical" in line.note} | _riders(said.pop(line.name, ""))
            for each, line in zip(attacks, block.attacks, strict=True)
        ],
        "comments": comments,
    }


def _riders(text: str) -> Values:
    values: Values = {}
    if found := re.search(r"Quickness against Quickness to avoid\. ?", text):
        values["contest"], text = "quickness", text.replace(found[0], "")
    if found := re.search(r"Poison: Health against (\d+), or (?:sleep|take (\S+) more)\. ?", text):
        harm = {"damage": found[2]} if found[2] else {"effect": "sleep"}
        values["poison"], text = {"strength": found[1]} | harm, text.replace(found[0], "")
    hold = r"Holds(?: for (\S+) a round)?; (?:a )?(\w+) (?:roll of (\d+)|against \w+) to escape\. ?"
    if found := re.search(hold, text):
        values["hold"] = {"damage": found[1], "escape": found[2], "target": found[3]}
        text = text.replace(found[0], "")
    return values | {"text": text}
