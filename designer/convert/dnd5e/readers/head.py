"""Reads the facts above a 5e block's traits: its kind, its labelled numbers and its scores."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from designer.convert.dnd5e.monster import CHALLENGE, HIT_DICE, KIND, SIZES, SPEED, Unread
from designer.convert.dnd5e.readers import scores
from designer.convert.dnd5e.readers.labels import PRINTED, TYPED, TYPES
from designer.convert.dnd5e.sentences import CONDITIONS, DAMAGE_TYPES
from designer.i18n import tr
from designer.model.stat_block import joined

_MAX_LINE = 4000
_TABLE = "Ability scores"
_LABELS = {label: joined(TYPED.get(label), PRINTED.get(label), by="|") for label in PRINTED | TYPED}
_OPENING = re.compile(
    rf"(?i)(?:{'|'.join(f'({words})' for words in _LABELS.values())})(?![a-z])"
    r"(?: ?[:.=]| [-—–](?= \w))? ?"
)
# Within a line, a label counts only as a book prints it.
_WITHIN = re.compile(
    rf"\([^()]*\)|\b(?:{'|'.join(PRINTED.values())})\b|\bMOD SAVE\b|"
    rf"(?<=[;|] )(?i:{'|'.join(TYPED.values())})\b|"
    r"\b(?:STR(?=:? [+−-]\d)|(?:S ?TR|Str|Strength)(?=:? ?(?:\d|D ?EX|Dex)))"
)
_NUMBERS = ("Armor Class", "Hit Points", HIT_DICE, SPEED, CHALLENGE, "Initiative", "XP")
_OPEN_END = re.compile(r"(?:[,;:/+-]|\b(?:and|or|from|with|but|to|of|the))$|\([^)]*$")
_WRAPPED = re.compile(
    rf"(?i)[(\d+−-]|({DAMAGE_TYPES.replace(' ', '|')}|{CONDITIONS}|deafened|exhaustion|"
    r"and|or|from|that|with|not|made|non-?magical|attacks|weapons|silvered|adamantine|damage|"
    r"passive|perception|\w+(?:sight|vision|sense)|fly|swim|climb|burrow|telepathy|speech)\b(?!:)"
)
_SIZED = re.compile(rf"(?i)(?:{'|'.join(SIZES)})(?:,|-size)? [a-z]")
_ALIGNMENT = re.compile(r"(?i), ([\w-]+ ){0,2}(neutral|good|evil|unaligned|alignment)$")


@dataclass
class Head:
    facts: dict[str, str] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    warnings: list[tuple[str, str]] = field(default_factory=list)


def is_kind(line: str) -> bool:
    """Checks for a line of size and type, such as “Large beast”. “Large Rat” is a name instead."""
    line = re.split(r" (?:Armou?r Class|AC):? \d", line[:300])[0]
    if line.endswith(".") or ":" in line:
        return False
    if not _SIZED.match(line):
        return len(line) < 80 and bool(_ALIGNMENT.search(line))
    is_lower = line.split()[1].islower()
    return is_lower or "," in line or bool(re.fullmatch(rf"(?i)\w+ ({TYPES})( \(.*)?", line))


def is_fact(line: str) -> bool:
    """Checks whether a line opens with a label. “Speed Burst. It runs” is a trait instead."""
    return bool(_opening(line)[0])


def is_continued(line: str) -> bool:
    """Checks whether a line of facts breaks off in the middle."""
    return bool(_OPEN_END.search(line[-200:]))


def read(lines: Sequence[str]) -> Head:
    """Reads the lines above the traits.

    Each is a fact, the rest of the previous fact, or unread.
    """
    head, parts = Head(), list[tuple[str, str]]()
    for piece in (piece for line in lines for piece in _pieces(line[:_MAX_LINE])):
        label, value = _opening(piece)
        above, so_far = parts[-1] if parts else ("", "")
        is_open = bool(above) and (not so_far or is_continued(so_far))
        if label:
            parts.append((label, value))
        elif scores.is_part(piece) and _is_of_the_table(piece, above, is_open):
            parts.append((_TABLE, piece))
        elif above not in ("", _TABLE) and (is_open or _is_wrapped(piece, above, so_far)):
            parts[-1] = above, joined(so_far, piece, by=" ")
        elif is_kind(piece) and KIND not in dict(parts):
            parts.append((KIND, piece))
        elif not piece.isdigit():  # a page number
            parts.append(("", piece))
    for label, value in parts:
        _add_fact(head, label, value.strip(" ,;|"))
    table = " ".join(value for label, value in parts if label == _TABLE)
    score_facts, unmatched = scores.read(table)
    if unmatched:
        head.warnings.append(
            (joined(*unmatched), tr("“{table}” has no sure number for each", table=table[:120]))
        )
    head.facts |= score_facts
    kind = joined(head.facts.pop("Size", ""), head.facts.get(KIND), by=" ")
    head.facts[KIND] = joined(kind, head.facts.pop("Alignment", ""))
    return head


def _add_fact(head: Head, label: str, value: str) -> None:
    known = head.facts.get(label)
    if label == _TABLE or known == value:
        return
    if not label:
        head.unread.append(Unread(value))
    elif known and label in _NUMBERS:
        head.warnings.append(
            (label, tr("it is given twice; “{value}” was left out", value=value[:40]))
        )
    else:
        head.facts[label] = joined(known, value)


def _opening(line: str) -> tuple[str, str]:
    """The label that a line opens with, if any, and the rest of the line."""
    if not ((match := _OPENING.match(line)) and match.lastindex):
        return "", line
    label, value = [*_LABELS][match.lastindex - 1], line[match.end() :]
    is_name = re.match(r"[\w' -]{1,30}( \([^()]*\))?[.:] [A-Z]\w* ", value) and value[0].isupper()
    lacks_number = (
        label in _NUMBERS and re.match(r"[A-Za-z]", value) and not re.search(r"\d", value)
    )
    return ("", line) if is_name or lacks_number else (label, value)


def _pieces(line: str) -> Iterator[str]:
    """Splits a line before each label in it."""
    label, value = _opening(line)
    start = 0
    for match in _WITHIN.finditer(line, len(line) - len(value)):
        is_a_save = label == "Saving Throws" and match[0] == "STR"
        is_label = not match[0].startswith("(") and not is_a_save
        if is_label and match.start() and line[match.start() - 1] == " ":
            yield line[start : match.start()].strip()
            start, label = match.start(), _opening(line[match.start() :])[0]
    yield line[start:]


def _is_of_the_table(piece: str, above: str, is_open: bool) -> bool:
    if scores.has_label(piece):
        is_bonuses = re.fullmatch(r"(?:[+−-]\d+,? ?)?(?:\w+(?: [+−-]\d+|$),? ?){1,5}", piece)
        return not (above == "Saving Throws" and is_bonuses and (is_open or "+" in piece))
    return above == _TABLE or piece[0].isalpha() or len(re.findall(r"\d+", piece)) >= 6


def _is_wrapped(piece: str, above: str, so_far: str) -> bool:
    if piece.isdigit():
        return so_far[-1].isalpha()
    if above == "Saving Throws" and scores.is_part(piece):
        return True
    is_free_text = above in (KIND, "Skills", "Senses", "Languages", "Gear")
    is_prose = piece[0].islower() and not re.search("weak|vuln|resist|immun", piece)
    return bool(_WRAPPED.match(piece) or (is_free_text and is_prose))
