"""A 5e block's traits and actions, from lines that may be wrapped anywhere."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from designer.convert.fifth.monster import MOST_FEATURES, Feature, Section
from designer.library.importers.fifth.labels import SECTIONS

_ANY_SECTION = "|".join(SECTIONS.values())
_SECTION = re.compile("|".join(f"({words}):?" for words in SECTIONS.values()), re.IGNORECASE)
_RUN_IN_SECTION = re.compile(rf"(?=[A-Z])((?i:{_ANY_SECTION})) ([A-Z].*)")
_WORD = r"[^\W\d][\w'/-]{0,30}"
_NAME = rf"{_WORD}(?:,? {_WORD}){{0,6}}!?(?: ?\([^()]{{1,90}}\)){{0,2}}"
_HEADING = re.compile(rf"({_NAME})(?:\.\.?|(?<=!))(?: |$)(.*)")
_WITH_A_COLON = re.compile(rf"({_NAME}): (.*)")
_AN_ATTACK = re.compile(r"(Melee|Ranged)( or Ranged)?( Weapon| Spell)? Attack")
_RUN_IN_ATTACK = re.compile(r"(?<=[a-z]{3}\.) (?=[A-Z][\w' -]{1,30}\. (?:Melee|Ranged) \w+ \w+:)")
_OPENS_A_SENTENCE = re.compile(
    r"(The|Its?|If|An?|On|In|While|Each|When|This|That|They|He|She|At|Until|Otherwise)\b"
)
_WITHIN_A_PARAGRAPH = re.compile(
    r"(Hit|Miss|Trigger|Response|Success|(\w+ )?Failure|\w+ Saving Throw)\b[.:]|\w+ damage\b"
)
_SMALL_WORDS = ("of", "the", "and", "or", "in", "to", "from", "a", "with", "on", "for")
_SPELL_LIST = re.compile(r"(?i)(cantrips|at will|\d\w\w[ -]level|\d ?/ ?day)[^:]{0,20}:")
_PAGE_EDGE = re.compile(r"[\d,]+( XP)?|(?=.*[A-Z]{4})[^a-z.]+|(\d+ )?System Reference Document.*")
_AFTER_THE_BLOCK = re.compile(
    r"(?i:description|attributes)$|(Habitat|Treasure|Environment|Monster Tags|Source):"
)


def features_in(lines: Sequence[str], section: Section) -> list[Feature]:
    features: list[Feature] = []
    before, is_open = "", False
    for line in lines:
        if features and _AFTER_THE_BLOCK.match(line):
            break
        if titled := section_of(line):
            section, is_open = titled, False
        elif (found := heading(line)) and (
            not is_open or _AN_ATTACK.match(found[2]) or _is_ended(before, features[-1])
        ):
            features.append(Feature(section, found[1], found[2]))
            is_open = True
        elif _PAGE_EDGE.fullmatch(line[:100]):
            continue
        elif is_open:
            features[-1] = _going_on(features[-1], line)
        before = line
        if len(features) > MOST_FEATURES:
            break
    return features


def as_a_book_prints_them(lines: Sequence[str]) -> Iterator[str]:
    """Some sites put a colon after a name or give it a line, and some PDFs join paragraphs."""
    lines = [piece for line in lines for piece in _RUN_IN_ATTACK.split(line)]
    has_colons = any(
        (found := _WITH_A_COLON.match(line)) and _AN_ATTACK.match(found[2]) for line in lines
    )
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if (run_in := _RUN_IN_SECTION.fullmatch(line)) and heading(run_in[2]):
            yield run_in[1]
            line = run_in[2]
        if _AN_ATTACK.match(line) or _SPELL_LIST.match(line) or section_of(line):
            yield line
        elif line == "Multiattack" or (_AN_ATTACK.match(following) and re.fullmatch(_NAME, line)):
            yield f"{line}."
        elif has_colons and _WITH_A_COLON.match(line) and not _AFTER_THE_BLOCK.match(line):
            named = line.replace(": ", ". ", 1)
            yield named if heading(named) else line
        else:
            yield line


def section_of(line: str) -> Section | None:
    titled = _SECTION.fullmatch(line)
    return [*SECTIONS][titled.lastindex - 1] if titled and titled.lastindex else None


def heading(line: str) -> re.Match[str] | None:
    """A paragraph's name and the rest of its line, unless a sentence was only wrapped here."""
    found = _HEADING.match(line)
    if not found or not line[0].isupper() or _WITHIN_A_PARAGRAPH.match(line):
        return None
    words = found[1].split("(")[0].split()
    if _OPENS_A_SENTENCE.match(line) and (len(words) < 2 or not words[1][0].isupper()):
        return None
    is_title = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    return found if is_title or (len(words) <= 3 and found[2]) else None


def _is_ended(before: str, feature: Feature) -> bool:
    is_listing = _SPELL_LIST.match(feature.text.rpartition("\n")[2])
    return bool(is_listing) or (before.endswith((".", "!", ")", ":", '"')) and bool(feature.text))


def _going_on(feature: Feature, line: str) -> Feature:
    text = feature.text
    if text.endswith("-") and text[-2:-1].isalpha() and line[:1].islower():
        return replace(feature, text=text[:-1] + line)
    gap = "\n" if _SPELL_LIST.match(line) else " "
    return replace(feature, text=f"{text}{gap}{line}".lstrip())
