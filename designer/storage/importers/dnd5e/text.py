"""5e stat blocks in plain lines, in the layout of 2014 or of 2024, one or a chapter of them."""

import re
from collections.abc import Iterator, Sequence

from designer.convert.dnd5e.monster import (
    CHALLENGE,
    CREDIT,
    KIND,
    LORE,
    SCORES,
    SIZES,
    Monster,
    Section,
    Unread,
)
from designer.model.errors import InputError
from designer.storage.importers.dnd5e import head, paragraphs, scores
from designer.storage.importers.dnd5e.labels import TYPES
from designer.storage.importers.markup import MarkupLine

_MAX_BLOCK, _MAX_LORE, _MAX_TITLE_LINES, _MAX_HEAD_LINES = 50_000, 10_000, 5, 40
_MAX_LINES = 2_000
_VITAL = re.compile(r"(?i)(armou?r class|ac|hit ?points|hp)(?![a-z]) ?[:.=–—-]? ?\(?\d")
_RUN_IN_KIND = re.compile(
    rf" (?=(?i:(?:{'|'.join(SIZES)})(?: or \w+)? (?:{TYPES}))\b[^.]{{0,100}}? "
    r"(?:Armou?r Class|AC):? \d)"
)
_RATING = r"CR (\d{1,2}(?:/\d)?)(?: [A-Z][a-z]+)?"  # some books add its role
# What books and sites put between a name and a kind: a rating, a badge, a book and its page.
_AFTER_A_NAME = re.compile(
    rf"\s(?:\(?{_RATING}\)?|[\d,]+ XP|Legacy\sThis doesn't reflect.*|Learn More|Source:.*|"
    r"[A-Z][\w']{1,7}\sp\.? ?\d{1,3})$"
)
_LICENCE = re.compile(
    r"(?im)^.{0,400}(creative commons|cc[ -]by|open game licen|©|source:).{0,600}$"
)
# Other games have armour classes and hit points too, but 5e has none of these.
_OF_ANOTHER_GAME = re.compile(
    r"(?i)\bflat-footed \d|\bthac0|\bfort(itude)?:? [+-]?\d|\bbase at(tac)?k|\bno\. appearing|"
    r"\bsave as\b|\bmorale:? \d|\b[pm]d:? \d|\bmv:? (near|close|double|\d)|\bac:? \d+ ?\[\d"
)
_NEITHER = "this stat block is neither 5e nor SAGE, and only those are read"


def with_line_breaks(lines: Sequence[str]) -> Iterator[str]:
    """The lines, with a block's name and kind set apart where copying lost the breaks."""
    for line in lines:
        cut = _RUN_IN_KIND.split(line) if "AC" in line or "r Class" in line else [line]
        if len(cut) == 1 or cut[0].lower().endswith(" or") or head.is_kind(cut[0]):
            yield line
            continue
        for piece in cut[:-1]:
            last_block, stop, name = piece.rpartition(". ")
            yield from filter(None, (last_block + stop.strip(), name))
        yield cut[-1]


def blocks(lines: Sequence[str]) -> list[range]:
    """Where each block lies. One is known by its armour class or hit points, near its top."""
    vitals = [at for at in range(len(lines)) if _is_vital(lines, at)]
    starts: list[int] = []
    for last, at in zip([-99, *vitals], vitals, strict=False):
        floor = max(0, last + 1)
        first = _first_fact(lines, at, floor)
        near = range(first, max(floor, first - 3) - 1, -1)
        kind = next((n for n in near if head.is_kind(lines[n])), None)
        if kind is not None:
            starts.append(_name_above(lines, kind, floor))
        elif not starts or (first > floor and _heads_a_block(lines, at, last)):
            starts.append(_name_above(lines, first, floor))
    ends = [*(_before_its_title(lines, start) for start in starts[1:]), len(lines)]
    return [range(*pair) for pair in zip(starts, ends, strict=False)]


def credit_in(text: str) -> str:
    ends = f"{text[:3000]}\n{text[-3000:]}"
    found = _LICENCE.search(ends)
    return found[0].removeprefix(f"{CREDIT}: ") if found else ""


def monster(lines: Sequence[str], credit: str) -> Monster:
    vital = next((at for at in range(len(lines)) if _is_vital(lines, at)), 0)
    lines, asides = _own_lines(lines, vital)
    source = "\n".join(lines)
    if len(source) > _MAX_BLOCK or len(lines) > _MAX_LINES:
        raise InputError(
            f"one stat block may have at most {_MAX_BLOCK:,} letters and {_MAX_LINES:,} lines"
        )
    first = _first_fact(lines, vital, 0)
    # The last kind counts, since “Tiny Construct” may be a name too.
    top = next((at for at in range(first, -1, -1) if head.is_kind(lines[at])), min(1, first))
    name, *subtitles = _without_asides(lines[:top]).splitlines() or [""]
    above, below = _head_and_body(list(paragraphs.parted(lines[top:])))
    found = head.read(above)
    if CHALLENGE not in found.facts and (rating := re.search(rf"(?m)\b{_RATING}\)?$", source)):
        found.facts[CHALLENGE] = rating[1]
    features, unread = paragraphs.read(below, Section.TRAITS)
    is_5e = features or any(found.facts.get(label) for label in (KIND, CHALLENGE, *SCORES))
    if _OF_ANOTHER_GAME.search("\n".join(above)) or (len(found.unread) > 1 and not is_5e):
        raise InputError(_NEITHER)
    if not (name := re.sub(r"(?i)^name: ?", "", name)):
        name = "Unnamed monster"
        found.warnings.append(("Name", "no line above the block looks like a name"))
    unread += [*map(Unread, subtitles), *found.unread, *asides]
    if lore := "\n".join(aside.text for aside in asides)[:_MAX_LORE]:
        source += (
            f"\n{lore}" if paragraphs.is_not_its_own(lore.split("\n")[0]) else f"\n{LORE}\n{lore}"
        )
    facts = found.facts | {CREDIT: "" if credit in source else credit}
    name = name.title() if name.isupper() else name
    return Monster.of(name, facts, features, unread, found.warnings, source)


def _is_vital(lines: Sequence[str], at: int) -> bool:
    """An armour class or hit points. The number may be on the next line."""
    line = lines[at]
    is_after_its_kind = re.search(r" (Armou?r Class|AC):? \d", line) and head.is_kind(line)
    return bool(is_after_its_kind or _VITAL.match(" ".join(lines[at : at + 2])))


def _first_fact(lines: Sequence[str], vital: int, floor: int) -> int:
    """Scores and other facts may stand above the armour class."""
    at = vital
    while at > max(floor, vital - _MAX_HEAD_LINES) and not head.is_kind(lines[at]):
        if not (scores.is_part(lines[at - 1]) or (at > 1 and head.is_fact(lines[at - 1]))):
            break
        at -= 1
    return at


def _heads_a_block(lines: Sequence[str], at: int, last: int) -> bool:
    """An armour class with no kind above it, and not one that a sentence was wrapped at."""
    following = range(len(lines))[at + 1 : at + 4]
    is_far = at - last > 2 and lines[at][0] in "Aa"
    return is_far and any(_is_vital(lines, n) for n in following)


def _name_above(lines: Sequence[str], below: int, floor: int) -> int:
    """The nearest line that could be a name, or `below` if there is none."""
    top = max(floor, below - _MAX_TITLE_LINES)
    title = _without_asides(lines[top:below]).splitlines()
    return next((top + at for at in reversed(range(len(title))) if _is_name(title[at])), below)


def _is_name(line: str) -> bool:
    is_sentence = line.endswith((".", '"', "?")) and not line.istitle()
    is_other = scores.is_part(line) or paragraphs.section_of(line) or len(line.split()) > 12
    return not (is_sentence or is_other) and any(map(str.isalpha, line))


def _without_asides(title: Sequence[str]) -> str:
    text = "\n".join(line[:400] for line in title)
    while aside := _AFTER_A_NAME.search(text):
        text = text[: aside.start()]
    return text


def _before_its_title(lines: Sequence[str], start: int) -> int:
    """A chapter's headings and page numbers come between a block and the name of the next."""
    end = start
    while end > max(1, start - 4) and re.fullmatch(
        rf"(?!{_RATING})[^.:,()]{{1,40}}", lines[end - 1]
    ):
        end -= 1
    return end if lines[end - 1].endswith(".") else start


def _own_lines(lines: Sequence[str], vital: int) -> tuple[list[str], list[Unread]]:
    """The block's own lines, and each passage of lore or variants that follows it.

    A block ends with its quotation or frame, or at a heading that names no section and no action.
    It goes on at a section that it has not had yet, such as its lair actions.
    """
    marked = [line if isinstance(line, MarkupLine) else MarkupLine(line) for line in lines]
    own, passages = list[str](marked[: vital + 1]), list[tuple[list[str], bool]]()
    depth, level, seen = marked[vital].depth, marked[0].level, set[Section]()
    is_outside = False
    for at, line in enumerate(marked[vital + 1 :], vital + 1):
        section, after = paragraphs.section_of(line), marked[at + 1 : at + 2]
        if section and not (section in seen and (is_outside or line.depth < depth)):
            seen.add(section)
            is_outside, depth, level = False, line.depth, line.level or level
        elif seen and not is_outside:
            is_sure = line.depth < depth or paragraphs.is_not_its_own(line)
            is_before_a_name = bool(after and paragraphs.heading(after[0]))
            is_title = line.level and (is_before_a_name or not 0 < level < line.level)
            is_new_prose = line.is_after_break and own[-1].endswith(".") and _is_prose(line)
            if is_outside := bool(is_sure or is_title or is_new_prose):
                passages.append(([], is_sure or bool(is_title and not is_before_a_name)))
        elif not is_outside and 0 < line.level <= level and not head.is_fact(line):
            is_outside = True
            passages.append(([], False))
        (passages[-1][0] if is_outside else own).append(line)
    return own, [Unread("\n".join(passage), is_aside=is_sure) for passage, is_sure in passages]


def _is_prose(line: MarkupLine) -> bool:
    is_rule = re.search(r"\b(target|creature|saving throw)\b", line)
    return not (is_rule or line.level or paragraphs.heading(line) or head.is_fact(line))


def _head_and_body(lines: Sequence[str]) -> tuple[list[str], list[str]]:
    """Facts may come again after a paragraph, as when a page has two columns."""
    above, below = list[str](), list[str]()
    rated = next((at for at, line in enumerate(lines) if re.match(r"(Challenge|CR):? \d", line)), 0)
    is_head, is_titled, before = True, False, ""
    for at, line in enumerate(lines):
        is_fact = head.is_fact(line) or (scores.is_part(line) and scores.has_label(line))
        if paragraphs.section_of(line):
            is_head, is_titled = False, True
        elif is_head:
            is_head = is_fact or head.is_continued(before) or not _is_trait(lines[at : at + 2])
        elif (
            is_fact
            and line[0].isupper()
            and (before.endswith(".") or at <= rated * (not is_titled))
        ):
            is_head = not re.search(r"(?<!ft)\.( |$)", line)
        (above if is_head else below).append(line)
        before = line
    return above, below


def _is_trait(lines: Sequence[str]) -> bool:
    """Whether the first line opens a trait: a name, and then some words of a sentence."""
    if head.is_kind(lines[0]):
        return False
    if named := paragraphs.heading(lines[0]):
        return named.text.count(" ") > 1 or not named.text
    is_alone = paragraphs.is_title(lines[0]) and len(lines) > 1 and not scores.is_part(lines[0])
    return is_alone and bool(re.match(r"(The|If|When|While|As|It) [a-z]", lines[1]))
