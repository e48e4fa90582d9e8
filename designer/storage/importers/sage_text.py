"""Reads SAGE stat blocks as the book prints them, each with a name above it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from designer.games.sage import gear, tables
from designer.games.sage.lists import SageTrait
from designer.games.sage.models import Tier
from designer.i18n import tr
from designer.model.dice import plain_signs

Values = dict[str, Any]

_STATS = re.compile(r"(?i)\b(strength|quickness|health|mind|spirit|luck):? ?(\d{1,3})\b")
_OPENING = re.compile(r"(?i)strength:? ?\d{1,3}\W{1,9}quickness:? ?\d")
_FIELD = re.compile(r"(?i)\b(weapons?|armou?r|damage|comments?)\b:?")
_DICE = r"(\d{1,2}D6?(?: ?[+-] ?\d{1,2})?)"
_ARMOURS = {"light": 2, "any": 2, "medium": 3, "heavy": 4, "shield": 1}
_TIMES = {"two": 2, "three": 3, "four": 4}
_NOT_ITS_NAME = re.compile(
    r"(?i)\b(damage|do|does|doing|bonus attack|multiple attacks?|two|three|four)\b|[:,]"
)
_NOT_AN_ATTACK = re.compile(
    r"(?i)^(may|poison|commands|magic|spell|attack in)|per round|extra|avoid"
)
_TRAITS = {
    SageTrait.UNDEAD: r"turn undead|undead vitality",
    SageTrait.HALF_FROM_EDGES: r"half damage from edged",
    SageTrait.IMMUNE_TO_PLAIN: r"immune to non-magical",
}
_MAX_LENGTH = 5000


def blocks(lines: Sequence[str]) -> list[range]:
    firsts = [
        max(0, index - 1)
        for index in range(len(lines))
        if _OPENING.match(" ".join(line[:80] for line in lines[index : index + 4]))
    ]
    return [range(*pair) for pair in zip(firsts, [*firsts[1:], len(lines)], strict=False)]


def creature(lines: Sequence[str]) -> tuple[Values, list[str]]:
    """The keys of the creature in a block, and a sentence for each thing that had to be guessed."""
    is_named = not lines[0].lower().startswith("strength")
    text = plain_signs("\n".join(lines[is_named:]))[:_MAX_LENGTH]
    head, fields = _fields(text)
    stats = {stat.lower(): number for stat, number in reversed(_STATS.findall(head))}
    comments, guesses = fields.get("c", ""), list[str]()
    if turned := re.search(r"(?i)spirit (\d{1,2}) for", comments):
        stats.setdefault("spirit", turned[1])
    attacks, used_lines = _attacks(fields, guesses)
    armour = _armour(fields.get("a", ""), guesses)
    regeneration = re.search(r"(?i)regenerates? \(?(\d)", comments)
    understood = re.compile("|".join([*_TRAITS.values(), "^regenerate"]), re.IGNORECASE)
    left = [
        line
        for line in comments.splitlines()
        if not (line in used_lines or understood.search(line))
    ]
    return {
        "system": "sage",
        "name": lines[0] if is_named else "Unnamed creature",
        "tier": _tier(stats, armour["points"], attacks),
        "stats": stats,
        "armour": armour,
        "attacks": attacks,
        "traits": [trait for trait, words in _TRAITS.items() if re.search(words, text.lower())],
        "regeneration": regeneration[1] if regeneration else 0,
        "comments": "\n".join(left),
        "original": "\n".join(lines),
    }, guesses


def _fields(text: str) -> tuple[str, dict[str, str]]:
    """The text before the labels, and each label's text by its first letter.

    A label counts only once, and only in the book's order: Weapons, Armour, Damage, Comments.
    """
    marks: list[re.Match[str]] = []
    for match in _FIELD.finditer(text):
        order = "wadc".index(match[1][0].lower())
        if not marks or order > "wadc".index(marks[-1][1][0].lower()):
            marks.append(match)
    ends = [*(mark.start() for mark in marks[1:]), None]
    fields = {
        m[1][0].lower(): text[m.end() : end].strip() for m, end in zip(marks, ends, strict=False)
    }
    return text[: marks[0].start() if marks else None], fields


def _armour(text: str, guesses: list[str]) -> Values:
    suits = {item.name.lower(): item.points for item in gear.armours()}
    number = re.search(r"\d{1,2}", text)
    worn = sum(points for word, points in _ARMOURS.items() if word in text.lower())
    points = suits.get(text.lower(), worn + (int(number[0]) if number else 0))
    if re.search(r"(?i)any|see below", text):
        guesses.append(
            tr("Its armour is “{armour}”. We took {points}.", armour=text[:40], points=points)
        )
    name = re.sub(r"(?i)^\d+( points?)?|^none|^see below", "", text).strip()[:200]
    return {"name": name[:1].upper() + name[1:], "points": points}


def _attacks(fields: dict[str, str], guesses: list[str]) -> tuple[list[Values], set[str]]:
    """The attacks, and the lines of Comments that were fully used in reading them."""
    comments, used_lines, attacks = fields.get("c", ""), set[str](), list[Values]()
    for line in comments.splitlines():
        clauses = [_attack_in(clause.strip()) for clause in line.split(";")]
        attacks += filter(None, clauses)
        used_lines |= {line.strip()} if all(clauses) else set()
    others = list[Values]()
    if "below" not in fields.get("d", "").lower() or not attacks:
        first, *others = _weapons(fields, guesses)
        attacks = [first, *attacks]
    if re.search(r"(?i)multiple attacks|bonus attack", comments):
        attacks = [item | {"combo": "all"} if "range" not in item else item for item in attacks]
    attacks += others
    if poison := re.search(r"(?i)poison: health vs\.? (?:strength )?(\d{1,2})", comments):
        attacks[0]["poison"] = {"strength": poison[1]}
    if "constrict" in comments.lower():
        attacks[0]["hold"] = {"damage": "1D"}
    if web := re.search(r"(?i)web\w*: range (\d{1,2})", comments):
        held = {"contest": "quickness", "hold": {"target": 10}, "range": web[1]}
        attacks.append({"name": "Web", "kind": "ranged", "damage": 0} | held)
    return attacks[:20], used_lines


def _weapons(fields: dict[str, str], guesses: list[str]) -> Iterator[Values]:
    named, dice = fields.get("w", "")[:200], re.search(_DICE, fields.get("d", ""), re.IGNORECASE)
    names = [n.strip() for n in re.split(r"/|,| or | and ", named) if n.strip()]
    listed = [name for name in gear.WEAPONS if re.search(rf"(?i)\b{name}\b", named)]
    if dice:
        own = [name for name in names if name.lower() != "weapons"] or ["Attack"]
        yield from _counted(own, dice[1], "/" in named or " and " in named)
    elif listed:
        yield from (gear.weapon_values(name, 6) for name in listed)
    elif "/" in named:
        guesses.append(tr("It gives no damage. We took 1D for each attack."))
        yield from _counted(names, "1D", True)
    else:
        guesses.append(
            tr("Its weapons are “{weapons}”. We took a sword.", weapons=named or tr("not given"))
        )
        yield gear.weapon_values("Sword", 6)


def _counted(names: list[str], damage: str, together: bool) -> Iterator[Values]:
    for name in dict.fromkeys(names):
        times = {"per_round": names.count(name), "combo": "all" if together else ""}
        yield {"name": name, "damage": damage} | times


def _attack_in(clause: str) -> Values | None:
    """Reads a clause like “Two Claws damage 3D” or “Spikes are fired, doing 1D damage, range 6”."""
    dice = re.search(_DICE, clause)
    if not dice or _NOT_AN_ATTACK.search(clause):
        return None
    name = " ".join(_NOT_ITS_NAME.sub(" ", clause[: dice.start()].split(" are ")[0]).split())
    times = re.search(r"(?i)^(two|three|four)\b|\((\d) attacks", clause)
    reach = re.search(r"(?i)range (\d{1,2})", clause)
    values: Values = {"name": name[:60], "damage": dice[1]}
    if times:
        values["per_round"] = times[2] or _TIMES[times[1].lower()]
    if reach:
        values |= {"kind": "ranged", "range": reach[1]}
    if "entangle" in clause:
        values["hold"] = {"escape": "quickness"}
    return values if name else None


def _tier(stats: Values, armour: int, attacks: list[Values]) -> Tier:
    if "mind" in stats:
        return Tier.ELITE
    strikes = sum(int(item.get("per_round", 1)) for item in attacks if item.get("combo"))
    own = {"armour": armour, "strikes": strikes} | {
        key: int(stats.get(key, 0)) for key in ("strength", "health")
    }
    is_basic = all(n <= tables.TIER_RANGES[Tier.BASIC][key][1] for key, n in own.items())
    return Tier.BASIC if is_basic else Tier.SPECIAL
