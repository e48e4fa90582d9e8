"""5e stat blocks in plain lines, in the layout of 2014 or of 2024, one or a chapter of them."""

import re
from collections.abc import Iterator, Sequence

from designer.convert.fifth.monster import (
    CREDIT,
    KIND,
    MOST_FEATURES,
    SCORES,
    SIZES,
    Feature,
    Monster,
    Section,
)
from designer.core.problems import Refusal
from designer.library.importers.fifth.labels import PRINTED, SECTIONS

_LONGEST_BLOCK, _LONGEST_HEAD = 50_000, 4000
_ANY_LABEL = "|".join(f"({words})" for words in PRINTED.values())
# In any case at the start of a line; within one, only as a book prints it.
_LABEL = re.compile(rf"^(?i:{_ANY_LABEL})\b:?|(?<= )(?:{_ANY_LABEL})\b:?", re.MULTILINE)
_VITAL = re.compile(r"(?i)(armou?r class|ac|hit points|hp)\b:? ?(\d|$)")
_KIND = re.compile(rf"(?i)({'|'.join(SIZES)}) [a-z]")
_SECTION = re.compile("|".join(f"({words}):?" for words in SECTIONS.values()), re.IGNORECASE)
_WORD = r"[^\W\d][\w'/-]{0,30}"
_HEADING = re.compile(
    rf"({_WORD}(?:,? {_WORD}){{0,6}}!?(?: ?\([^()]{{1,90}}\)){{0,2}})"
    r"(?:\.|(?<=!)|:(?= (?:Melee|Ranged)))(?: |$)(.*)"
)
_OPENS_A_SENTENCE = re.compile(
    r"(The|Its?|If|An?|On|In|While|Each|When|This|That|They|He|She|At|Until|Otherwise|Hit)\b"
)
_SMALL_WORDS = ("of", "the", "and", "or", "in", "to", "from", "a", "with", "on", "for")
_SPELL_LIST = re.compile(r"(?i)(cantrips|at will|\d\w\w[ -]level|\d ?/ ?day)[^:]{0,20}:")
_SCORE_LABEL = "|".join(f"{score[0]} ?{score[1:]}" for score in SCORES)
_LICENCE = re.compile(
    r"(?im)^.{0,400}(creative commons|cc[ -]by|open game licen|©|source:).{0,600}$"
)


def blocks(lines: Sequence[str]) -> list[range]:
    """Where each block lies. One is known by its armour class or hit points, near its top."""
    starts: list[int] = []
    last = -99
    for at, line in enumerate(lines):
        is_one_line = _KIND.match(line) and re.search(r"Armou?r Class \d|AC \d", line)
        if not (_VITAL.match(line) or is_one_line):
            continue
        above = range(at, max(-1, last, at - 4), -1)
        kind = next((n for n in above if _is_kind(lines[n])), None)
        is_class = line[:1] in "Aa"
        if kind is not None or not starts or (is_class and _heads_a_block(lines, at, last)):
            starts.append(max(0, (at if kind is None else kind) - 1))
        last = at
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
    is_named = not (_is_kind(lines[0]) or _VITAL.match(lines[0]))
    name, rest = (lines[0], lines[1:]) if is_named else ("Unnamed monster", lines)
    ends = (n for n, line in enumerate(rest) if n and _ends_the_head(line))
    body = next(ends, len(rest))
    facts = _facts("\n".join(rest[:body])[:_LONGEST_HEAD])
    features = features_in(rest[body:], Section.TRAITS)
    facts |= {CREDIT: "" if credit in source else credit}
    return Monster.of(name.title() if name.isupper() else name, facts, features, source)


def features_in(lines: Sequence[str], section: Section) -> list[Feature]:
    features: list[Feature] = []
    before, is_open = "", False
    for line in lines:
        if line.lower() == "description":
            break
        if titled := _SECTION.fullmatch(line):
            section, is_open = [*SECTIONS][(titled.lastindex or 1) - 1], False
        elif (heading := _heading(line)) and (not is_open or _is_ended(before, features[-1])):
            features.append(Feature(section, heading[1], heading[2]))
            is_open = True
        elif is_open and before.endswith("-") and line[:1].islower() and before[-2:-1].isalpha():
            last = features[-1]
            features[-1] = Feature(section, last.heading, last.text[:-1] + line)
        elif is_open:
            features[-1] = features[-1].going_on(line, "\n" if _SPELL_LIST.match(line) else " ")
        before = line
        if len(features) > MOST_FEATURES:
            break
    return features


def _is_kind(line: str) -> bool:
    """“Large Rat” is a name, and “Large beast” a kind."""
    if not _KIND.match(line) or line.endswith("."):
        return False
    types = "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|"
    types += "monstrosity|ooze|plant|undead|swarm"
    is_lower = line.split()[1].islower()
    return is_lower or "," in line or bool(re.fullmatch(rf"(?i)\w+ ({types})( \(.*)?", line))


def _heads_a_block(lines: Sequence[str], at: int, last: int) -> bool:
    """An armour class with no kind above it, and not one that a sentence was wrapped at."""
    return at - last > 2 and any(_VITAL.match(line) for line in lines[at + 1 : at + 4])


def _without_next_title(lines: Sequence[str]) -> Sequence[str]:
    """A chapter's headings and page numbers come after the block's last sentence."""
    end = len(lines)
    while end > 3 and re.fullmatch(r"[^.:,()]{1,40}", lines[end - 1]):
        end -= 1
    return lines[:end] if lines[end - 1].endswith(".") and len(lines) - end < 4 else lines


def _ends_the_head(line: str) -> bool:
    return bool(_SECTION.fullmatch(line) or (_heading(line) and not _LABEL.match(line)))


def _heading(line: str) -> re.Match[str] | None:
    found = _HEADING.match(line)
    if not found or not line[0].isupper():
        return None
    words = found[1].split("(")[0].split()
    if _OPENS_A_SENTENCE.match(line) and (len(words) < 2 or not words[1][0].isupper()):
        return None
    is_title = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    return found if (is_title or (len(words) <= 3 and found[2])) and words[0] != "Hit" else None


def _is_ended(before: str, feature: Feature) -> bool:
    is_listing = _SPELL_LIST.match(feature.text.rpartition("\n")[2])
    return bool(is_listing) or (before.endswith((".", "!", ")", ":", '"')) and bool(feature.text))


def _facts(head: str) -> dict[str, str]:
    labels = list(_LABEL.finditer(head))
    facts = {KIND: " ".join(head[: labels[0].start() if labels else None].split())}
    for found, following in zip(labels, [*labels[1:], None], strict=False):
        label = [*PRINTED][((found.lastindex or 1) - 1) % len(PRINTED)]
        value = head[found.end() : following.start() if following else None]
        facts.setdefault(label, " ".join(re.split(r"(?i)\b(?:mod|s ?tr)\b", value)[0].split()))
    return facts | dict(_scores(head))


def _scores(head: str) -> Iterator[tuple[str, str]]:
    """Each beside its label, or else all the labels and then all the numbers."""
    beside = re.findall(rf"(?i)(?<![a-z])({_SCORE_LABEL})[a-z]{{0,9}}:?\s?(\d{{1,2}})\b", head)
    scores = {label.upper().replace(" ", ""): number for label, number in reversed(beside)}
    if len(scores) < len(SCORES) and (table := re.search(r"(?is)\bs ?tr\b(?! [+−-]).*", head)):
        bare = _LABEL.split(re.sub(r"\([^()]*\)", " ", table[0]))[0]
        numbers = re.findall(r"(?<![\d+−–-])\d{1,2}\b", bare)
        scores = dict(zip(SCORES, numbers, strict=False)) if len(numbers) >= 6 else scores
    yield from scores.items()
