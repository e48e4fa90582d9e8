"""Reads 5e stat blocks from plain lines, in the layout of 2014 or 2024, one or a whole chapter."""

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
from designer.convert.dnd5e.readers import head, paragraphs, scores
from designer.convert.dnd5e.readers.labels import TYPES
from designer.convert.dnd5e.readers.markup import MarkupLine
from designer.i18n import number, tr
from designer.model.errors import InputError

_MAX_BLOCK, _MAX_LORE, _MAX_TITLE_LINES, _MAX_HEAD_LINES = 50_000, 10_000, 5, 40
_MAX_LINES = 2_000
_VITAL = re.compile(r"(?i)(armou?r class|ac|hit ?points|hp)(?![a-z]) ?[:.=–—-]? ?\(?\d")
_RUN_IN_KIND = re.compile(
    rf" (?=(?i:(?:{'|'.join(SIZES)})(?: or \w+)? (?:{TYPES}))\b[^.]{{0,100}}? "
    r"(?:Armou?r Class|AC):? \d)"
)
_RATING = r"CR (\d{1,2}(?:/\d)?)(?: [A-Z][a-z]+)?"  # some books add its role
# Text that books and sites put between a name and a kind: a rating, a badge, a book and its page.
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
    """The lines of each block.

    A block is recognised by the armour class or hit points near its top.
    """
    vitals = [index for index in range(len(lines)) if _is_vital(lines, index)]
    starts: list[int] = []
    for last, index in zip([-99, *vitals], vitals, strict=False):
        floor = max(0, last + 1)
        first = _first_fact(lines, index, floor)
        near = range(first, max(floor, first - 3) - 1, -1)
        kind = next((n for n in near if head.is_kind(lines[n])), None)
        if kind is not None:
            starts.append(_name_above(lines, kind, floor))
        elif not starts or (first > floor and _heads_a_block(lines, index, last)):
            starts.append(_name_above(lines, first, floor))
    ends = [*(_before_its_title(lines, start) for start in starts[1:]), len(lines)]
    return [range(*pair) for pair in zip(starts, ends, strict=False)]


def credit_in(text: str) -> str:
    ends = f"{text[:3000]}\n{text[-3000:]}"
    match = _LICENCE.search(ends)
    return match[0].removeprefix(f"{CREDIT}: ") if match else ""


def monster(lines: Sequence[str], credit: str) -> Monster:
    vital = next((index for index in range(len(lines)) if _is_vital(lines, index)), 0)
    lines, asides = _own_lines(lines, vital)
    source = "\n".join(lines)
    check_length(lines)
    first = _first_fact(lines, vital, 0)
    # The last kind counts, since “Tiny Construct” may be a name too.
    top = next(
        (index for index in range(first, -1, -1) if head.is_kind(lines[index])), min(1, first)
    )
    name, *subtitles = _without_asides(lines[:top]).splitlines() or [""]
    above, below = _head_and_body(list(paragraphs.split_run_ins(lines[top:])))
    top_facts = head.read(above)
    if CHALLENGE not in top_facts.facts and (rating := re.search(rf"(?m)\b{_RATING}\)?$", source)):
        top_facts.facts[CHALLENGE] = rating[1]
    features, unread = paragraphs.read(below, Section.TRAITS)
    is_5e = features or any(top_facts.facts.get(label) for label in (KIND, CHALLENGE, *SCORES))
    if _OF_ANOTHER_GAME.search("\n".join(above)) or (len(top_facts.unread) > 1 and not is_5e):
        raise InputError(tr("this stat block is neither 5e nor SAGE, and only those are read"))
    if not (name := re.sub(r"(?i)^name: ?", "", name)):
        name = "Unnamed monster"
        top_facts.warnings.append(("Name", tr("no line above the block looks like a name")))
    unread += [*map(Unread, subtitles), *top_facts.unread, *asides]
    if lore := "\n".join(aside.text for aside in asides)[:_MAX_LORE]:
        source += (
            f"\n{lore}" if paragraphs.starts_an_aside(lore.split("\n")[0]) else f"\n{LORE}\n{lore}"
        )
    facts = top_facts.facts | {CREDIT: "" if credit in source else credit}
    name = name.title() if name.isupper() else name
    return Monster.of(name, facts, features, unread, top_facts.warnings, source)


def check_length(lines: Sequence[str]) -> None:
    if len("\n".join(lines)) > _MAX_BLOCK or len(lines) > _MAX_LINES:
        raise InputError(
            tr(
                "one stat block may have at most {letters} letters and {lines} lines",
                letters=number(_MAX_BLOCK),
                lines=number(_MAX_LINES),
            )
        )


def _is_vital(lines: Sequence[str], index: int) -> bool:
    """Checks whether a line gives an armour class or hit points.

    The number may be on the next line.
    """
    line = lines[index]
    is_after_its_kind = re.search(r" (Armou?r Class|AC):? \d", line) and head.is_kind(line)
    return bool(is_after_its_kind or _VITAL.match(" ".join(lines[index : index + 2])))


def _first_fact(lines: Sequence[str], vital: int, floor: int) -> int:
    """The index of a block's first fact, which may come before its armour class."""
    index = vital
    while index > max(floor, vital - _MAX_HEAD_LINES) and not head.is_kind(lines[index]):
        if not (scores.is_part(lines[index - 1]) or (index > 1 and head.is_fact(lines[index - 1]))):
            break
        index -= 1
    return index


def _heads_a_block(lines: Sequence[str], index: int, last: int) -> bool:
    """Checks whether an armour class with no size and type above it starts a new block."""
    following = range(len(lines))[index + 1 : index + 4]
    is_far = index - last > 2 and lines[index][0] in "Aa"
    return is_far and any(_is_vital(lines, n) for n in following)


def _name_above(lines: Sequence[str], below: int, floor: int) -> int:
    """The nearest line that could be a name, or `below` if there is none."""
    top = max(floor, below - _MAX_TITLE_LINES)
    title = _without_asides(lines[top:below]).splitlines()
    return next(
        (top + index for index in reversed(range(len(title))) if _is_name(title[index])), below
    )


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
    """The end of the previous block, before any chapter headings and page numbers."""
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
    for index, line in enumerate(marked[vital + 1 :], vital + 1):
        section, after = paragraphs.section_of(line), marked[index + 1 : index + 2]
        if section and not (section in seen and (is_outside or line.depth < depth)):
            seen.add(section)
            is_outside, depth, level = False, line.depth, line.level or level
        elif seen and not is_outside:
            is_sure = line.depth < depth or paragraphs.starts_an_aside(line)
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
    """Splits lines into facts and paragraphs.

    On a page of two columns, facts may follow a paragraph.
    """
    above, below = list[str](), list[str]()
    rated = next(
        (index for index, line in enumerate(lines) if re.match(r"(Challenge|CR):? \d", line)), 0
    )
    is_head, is_titled, before = True, False, ""
    for index, line in enumerate(lines):
        is_fact = head.is_fact(line) or (scores.is_part(line) and scores.has_label(line))
        if paragraphs.section_of(line):
            is_head, is_titled = False, True
        elif is_head:
            is_head = (
                is_fact or head.is_continued(before) or not _is_trait(lines[index : index + 2])
            )
        elif (
            is_fact
            and line[0].isupper()
            and (before.endswith(".") or index <= rated * (not is_titled))
        ):
            is_head = not re.search(r"(?<!ft)\.( |$)", line)
        (above if is_head else below).append(line)
        before = line
    return above, below


def _is_trait(lines: Sequence[str]) -> bool:
    """Checks whether the first line opens a trait: a name, and then the start of a sentence."""
    if head.is_kind(lines[0]):
        return False
    if named := paragraphs.heading(lines[0]):
        return named.text.count(" ") > 1 or not named.text
    is_alone = paragraphs.is_title(lines[0]) and len(lines) > 1 and not scores.is_part(lines[0])
    return is_alone and bool(re.match(r"(The|If|When|While|As|It) [a-z]", lines[1]))
