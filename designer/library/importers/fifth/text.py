"""5e stat blocks in plain lines, in the layout of 2014 or of 2024, one or a chapter of them."""

import re
from collections.abc import Sequence

from designer.convert.fifth.monster import CHALLENGE, CREDIT, SIZES, Monster, Section
from designer.core.problems import Refusal
from designer.library.importers.fifth import head, paragraphs

_LONGEST_BLOCK, _MOST_TITLE_LINES = 50_000, 5
_VITAL = re.compile(r"(?i)(armou?r class|ac|hit points|hp)\b:? ?\d")
_KIND = re.compile(rf"(?i)({'|'.join(SIZES)}) [a-z]")
_TYPES = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|"
    "monstrosity|ooze|plant|undead|swarm"
)
_RATING = r"CR (\d{1,2}(?:/\d)?)(?: [A-Z][a-z]+)?"  # some books add its role
# What books and sites put between a name and a kind: a rating, a badge, a book and its page.
_AFTER_A_NAME = re.compile(
    rf"\s(?:{_RATING}|[\d,]+ XP|Legacy\sThis doesn't reflect.*|Learn More|Source:.*|"
    r"[A-Z][\w']{1,7}\sp\.? ?\d{1,3})$"
)
_LICENCE = re.compile(
    r"(?im)^.{0,400}(creative commons|cc[ -]by|open game licen|©|source:).{0,600}$"
)


def blocks(lines: Sequence[str]) -> list[range]:
    """Where each block lies. One is known by its armour class or hit points, near its top."""
    vitals = [at for at in range(len(lines)) if _is_vital(lines, at)]
    starts: list[int] = []
    for last, at in zip([-99, *vitals], vitals, strict=False):
        kind = next((n for n in range(at, max(-1, last, at - 4), -1) if _is_kind(lines[n])), None)
        if kind is not None:
            top = max(0, last + 1, kind - _MOST_TITLE_LINES)
            above = _without_asides(lines[top:kind]).count("\n")
            starts.append(top + above)
        elif (not starts or lines[at][0] in "Aa") and _heads_a_block(lines, at, last):
            starts.append(max(0, at - 1))
    starts = starts or [max(0, at - 1) for at in vitals[:1]]
    return [range(*pair) for pair in zip(starts, [*starts[1:], len(lines)], strict=False)]


def credit_in(text: str) -> str:
    ends = f"{text[:3000]}\n{text[-3000:]}"
    found = _LICENCE.search(ends)
    return found[0].removeprefix(f"{CREDIT}: ") if found else ""


def monster(lines: Sequence[str], credit: str) -> Monster:
    lines = _without_next_title(lines)
    source = "\n".join(lines)
    if len(source) > _LONGEST_BLOCK:
        raise Refusal(f"one stat block may have at most {_LONGEST_BLOCK:,} letters")
    top = _length_of_title(lines)
    title, rest = lines[:top], list(paragraphs.as_a_book_prints_them(lines[top:]))
    body = _length_of_head(rest)
    facts = head.facts_in("\n".join(rest[:body])) | {CREDIT: "" if credit in source else credit}
    if CHALLENGE not in facts and (rating := re.search(rf"(?m)(?:^| ){_RATING}$", source)):
        facts[CHALLENGE] = rating[1]
        rest[body:] = (line for line in rest[body:] if line != rating[0])
    features = paragraphs.features_in(rest[body:], Section.TRAITS)
    name = _without_asides(title) or "Unnamed monster"
    return Monster.of(name.title() if name.isupper() else name, facts, features, source)


def _is_vital(lines: Sequence[str], at: int) -> bool:
    """An armour class or hit points. The number may be on the next line."""
    line = lines[at]
    is_after_its_kind = _KIND.match(line) and re.search(r"Armou?r Class \d|AC \d", line)
    return bool(is_after_its_kind or _VITAL.match(" ".join(lines[at : at + 2])))


def _is_kind(line: str) -> bool:
    """“Large Rat” is a name, and “Large beast” a kind."""
    if not _KIND.match(line) or line.endswith("."):
        return False
    is_lower = line.split()[1].islower()
    return is_lower or "," in line or bool(re.fullmatch(rf"(?i)\w+ ({_TYPES})( \(.*)?", line))


def _heads_a_block(lines: Sequence[str], at: int, last: int) -> bool:
    """An armour class with no kind above it, and not one that a sentence was wrapped at."""
    return at - last > 2 and any(_is_vital(lines, n) for n in range(len(lines))[at + 1 : at + 4])


def _without_asides(title: Sequence[str]) -> str:
    """Its last line is then the name."""
    text = "\n".join(line[:400] for line in title)
    while aside := _AFTER_A_NAME.search(text):
        text = text[: aside.start()]
    return text


def _without_next_title(lines: Sequence[str]) -> Sequence[str]:
    """A chapter's headings and page numbers come after the block's last sentence."""
    end = len(lines)
    while end > 3 and re.fullmatch(rf"(?!{_RATING})[^.:,()]{{1,40}}", lines[end - 1]):
        end -= 1
    return lines[:end] if lines[end - 1].endswith(".") and len(lines) - end < 4 else lines


def _length_of_title(lines: Sequence[str]) -> int:
    """It ends at the last kind, since “Tiny Construct” may be a name too."""
    vital = next((at for at in range(len(lines)) if _is_vital(lines, at)), 0)
    return next((at for at in range(vital, -1, -1) if _is_kind(lines[at])), min(1, vital))


def _length_of_head(lines: Sequence[str]) -> int:
    """A wrapped line above its challenge rating may look like a trait, and is none."""
    titled = next((at for at, line in enumerate(lines) if paragraphs.section_of(line)), len(lines))
    rated = next((at for at in range(titled) if re.match(r"Challenge \d|CR \d.*XP", lines[at])), 0)
    named = (at for at in range(rated + 1, titled) if paragraphs.heading(lines[at]))
    return next((at for at in named if not head.LABEL.match(lines[at])), titled)
