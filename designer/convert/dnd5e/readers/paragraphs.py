"""Reads a 5e block's traits and actions from lines that may be wrapped anywhere, or not at all."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from designer.convert.dnd5e.monster import MAX_FEATURES, Feature, Section, Unread
from designer.convert.dnd5e.readers.labels import SECTIONS
from designer.convert.dnd5e.readers.markup import MarkupLine

_ANY_SECTION = "|".join(SECTIONS.values())
_SECTION = re.compile(
    "|".join(rf"({words})(?: \([^()]*\))?:?" for words in SECTIONS.values()), re.IGNORECASE
)
_WORD = r"[^\W\d][\w'/-]{0,30}"
_BRACKETS = r"(?: ?[(\[][^()\[\]]{1,90}[)\]]){0,2}"
_BARE_LIMIT = r"(?i:,? (?:[-—–] )?(?P<limit>recharges?:? \d(?: ?[-–—] ?6)?|\d/day))"
_NAME = rf"(?P<name>{_WORD}(?:,? (?:{_WORD}|&)){{0,6}}?!?)(?P<brackets>{_BRACKETS}){_BARE_LIMIT}?"
_ROLL = (
    r"(?:(?:Melee|Ranged)(?:(?: or |/)[Rr]anged)?(?: [Ww]eapon| [Ss]pell)? [Aa]ttack"
    r"|[A-Z][a-z]+ Saving Throw:|Attack: [+-]|[+-]\d+ to hit)"
)
_OPENERS = (
    "The|Its?|If|An?|On|In|While|Each|When(?:ever)?|This|That|They|He|She|At|Until|Otherwise|"
    "For|One|Once|Any|As|Even"
)
# A name ends at a stop, a colon or a dash, or else where a roll or a sentence starts.
_HEADING = re.compile(
    rf"{_NAME}(?:(?P<stop>\.\.?(?: |$|(?=[A-Z]))|(?<=!)(?: |$))|(?P<mark> ?: ?| [-–] | ?— ?)"
    rf"|(?<=[)\]])$| (?={_ROLL}|(?:{_OPENERS}|Recharge \d\S*) [a-z\d])|(?<=[)\]]) (?=[A-Z]))"
    r"(?P<text>.*)"
)
# Whatever stands before a whole attack roll is its name, as “+1 Spear” is.
_BEFORE_AN_ATTACK = re.compile(
    r"(?![a-z(])((?:[^.:]|\.(?= ?\()){1,90}?)[ .:—–-]+"
    r"((?:Melee or Ranged|(?<! or )Ranged|Melee)(?: \w+)? Attack(?: Roll)?: ?[+-].*)"
)
# A long or lower-case name is known by what follows it: an attack, an area or a saving throw.
_BEFORE_AN_ACTION = re.compile(
    r"(?i)(?!(?:the|its?|if|an?|on|each|and|or|feet|ft|damage)\b)\"?([a-z][a-z ,'-]{2,70}"
    rf"{_BRACKETS})[.!:]\"? ((?:melee|ranged)[a-z ]* attack[a-z ]*:.*|"
    r"(?:each|every|all) creatures? .*|.*(?:-foot|ft\.?) (?:cone|line)\b.*)"
)
_A_ROLL = re.compile(_ROLL)
_A_LIMIT = re.compile(r"(?i)recharg|\d ?/ ?(day|rest)|costs \d")
_LIMIT_FIRST = re.compile(r"(?i)[(\[]?(recharges?:? \d(?: ?[-–—] ?6)?|\d/day)(?:[)\]][.:]?|\.) ")
_BULLET = re.compile(
    r"[•◦▪■●*–—-] ?(?=[A-Z])|\d\d?[.)] (?=[^.]{1,60}\. .*(?:Attack\b|\d/\w|echarg)|[^.]*\()"
)
_OPENS_A_SENTENCE = re.compile(rf"({_OPENERS})\b")
_WITHIN_A_PARAGRAPH = re.compile(
    r"(?:(?:Hit|Miss|Trigger|Response|Success|(?:\w+ )?Failures?|\w+ Saving Throw|Effect|Damage|"
    r"Range|Reach|Targets?|Save|Attack Roll|DC|HP|AC|Legendary Action Uses)"
    r"(?: or \w+| by \d.{0,9})?"
    rf"\b ?[.:—]|\w+ damage\b|{_ROLL}|(?:Weapon|Spell) Attack\b|(?:Roll|Throw):|"
    r"(?:First|Second) Failure)"
)
_SMALL_WORDS = ("of", "the", "and", "or", "in", "to", "from", "a", "with", "on", "for", "&")
_SPELL_LIST = re.compile(r"(?i)(cantrips|at will|\d\w\w[ -]level|\de? ?/ ?day)[^:]{0,20}:")
_PAGE_EDGE = re.compile(r"[\d,]+( XP)?|(\d+ )?System Reference Document.*")
_ASIDE = re.compile(
    r"(?i:description|attributes|lore|ecology|notes)$|(?i:variant|optional)\b ?[:—-]|"
    r"(Habitat|Treasure|Environment|Monster Tags|Source):"
)
_IN_A_FIGHT = re.compile(r"(?i)\dd\d|\bDC ?\d|\bmakes \w+ (\w+ )?attacks")
_TITLED = r"[A-Z][\w'-]{1,30}(?: (?:of|the|and|or|to|in|by|with|[A-Z][\w'-]{1,30})){0,4}"
_RUN_IN_SECTION = re.compile(
    rf"(?:^| )(?=[A-Z][a-zA-Z])((?i:{_ANY_SECTION})):? (?={_TITLED}{_BRACKETS}[.:] |The \w+ can)"
)
_RUN_IN_NAME = re.compile(
    rf"(?:(?<=[a-z\d][a-z\d)]\.)|(?<=XP\))|(?<=PB \+\d\))|(?<=Bonus \+\d)|(?<=Challenge \d)) "
    rf"(?={_TITLED}{_BRACKETS}(?:\. [A-Z]|(?::| [-–—])? {_ROLL}))"
)


@dataclass(frozen=True)
class FeatureHeading:
    name: str  # with its brackets
    text: str
    is_certain: bool  # no wrapped sentence could look like this


def read(lines: Sequence[str], section: Section) -> tuple[list[Feature], list[Unread]]:
    """Reads features.

    Each line is a section's title, a page's edge, part of a feature, or unread.
    """
    reader = _ParagraphReader(section)
    lacks_title = Section.ACTIONS not in map(section_of, lines)
    for index, line in enumerate(lines):
        if lacks_title and reader.section is Section.TRAITS and _BEFORE_AN_ATTACK.match(line):
            reader.section = Section.ACTIONS  # they start at the first attack
        reader.read_line(line, lines[index + 1 : index + 5])
        if len(reader.features) > MAX_FEATURES:
            break
    return [*map(with_plain_heading, reader.features)], reader.unread


def split_run_ins(lines: Sequence[str]) -> Iterator[str]:
    """Splits lines where a section or a paragraph runs on from the previous one."""
    for line in _with_whole_brackets(lines):
        pieces = [piece.strip() for piece in _RUN_IN_SECTION.split(line) if piece.strip()]
        cut = [part for piece in pieces for part in _paragraphs_in(piece)]
        yield from [line] if len(cut) == 1 else (MarkupLine.like(line, part) for part in cut)


def section_of(line: str) -> Section | None:
    titled = _SECTION.fullmatch(line)
    return [*SECTIONS][titled.lastindex - 1] if titled and titled.lastindex else None


def starts_an_aside(line: str) -> bool:
    """Checks whether a line opens lore, a variant or a site's footer."""
    return bool(_ASIDE.match(line))


def heading(line: str) -> FeatureHeading | None:
    """A paragraph's name and the rest of its first line, or None if no paragraph starts here."""
    bold = line.bold if isinstance(line, MarkupLine) else ""
    bold = bold if re.fullmatch(rf"{_NAME} ?[.:—–-]?", bold) and bold != line else ""
    line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    if named := _BEFORE_AN_ATTACK.match(line):
        return FeatureHeading(named[1], named[2], True)
    if _WITHIN_A_PARAGRAPH.match(line) or _SPELL_LIST.match(line):
        return None
    match = _HEADING.match(line)
    if bold and line.startswith(bold) and not (match and match.start("text") >= len(bold)):
        return FeatureHeading(bold.strip(" .:—–-"), line[len(bold) :].lstrip(" .:—–-"), True)
    if match and (short := _short_heading(line, match, bool(bold))):
        return short
    named = _BEFORE_AN_ACTION.match(line)
    return FeatureHeading(named[1], named[2], False) if named else None


def _short_heading(line: str, match: re.Match[str], is_bold: bool) -> FeatureHeading | None:
    words, text = match["name"].split(), match["text"]
    name = match["name"] + match["brackets"] + f" ({match['limit']})" * bool(match["limit"])
    is_capitalised = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    if _OPENS_A_SENTENCE.match(line) and not (is_capitalised and len(words) > 1):
        return None
    is_marked = (_A_ROLL.match(text) and "Saving" not in text[:24]) or _A_LIMIT.search(name)
    if is_bold or (is_marked and line[0].isupper() and (is_capitalised or len(words) <= 3)):
        return FeatureHeading(name, text, True)
    is_short = len(words) <= 3 and text and (match["stop"] or words == ["Multiattack"])
    if line[0].isupper() and (is_capitalised or is_short) and (text or match["stop"]):
        return FeatureHeading(name, text, False)
    return None


def with_plain_heading(feature: Feature) -> Feature:
    """The feature with its limit in round brackets after its name, wherever the limit stood."""
    name, text = feature.heading.replace("[", "(").replace("]", ")"), feature.text
    name = re.sub(rf"{_BARE_LIMIT}$", r" (\g<limit>)", name)
    if limit := _LIMIT_FIRST.match(text):
        name, text = f"{name} ({limit[1]})", text[limit.end() :]
    return replace(feature, heading=name, text=text)


class _ParagraphReader:
    def __init__(self, section: Section) -> None:
        self.section, self.features, self.unread = section, list[Feature](), list[Unread]()
        self.open: list[Feature] | list[Unread] | None = None  # what the next line may go on with
        self.is_lore = self.names_stand_alone = False
        self.before = ""

    def read_line(self, line: str, following: Sequence[str]) -> None:
        opening, is_ended = heading(line), self._is_ended()
        may_be_title = is_ended and (self.names_stand_alone or not self._is_listing())
        if titled := section_of(line):
            self.section, self.open, self.is_lore = titled, None, False
        elif _PAGE_EDGE.fullmatch(line[:100]) and not (self.before.endswith(("DC", "+", ":"))):
            return
        elif self.is_lore:
            self._continue(line)
        elif opening and (opening.is_certain or is_ended):
            self._begin(opening.name, opening.text)
        elif is_title(line) and (may_be_title or _A_ROLL.match("".join(following[:1]))):
            self._read_title(line, following)
            if self.open is self.features and self.features[-1].text:
                return
        elif re.fullmatch(r"(?=.*[A-Z]{4})[^a-z.]{1,100}", line):  # a running head
            self.unread.append(Unread(line))
            return
        elif self.open:
            self._continue(line)
        elif self.section is Section.ACTIONS and _A_ROLL.match(line):
            self._begin("Attack", line)
        else:
            self._leave_unread(line)
        self.before = line

    def _read_title(self, line: str, following: Sequence[str]) -> None:
        """Reads a few capitalised words as a name, a page's heading or the start of lore."""
        prose = list(following)
        prose = prose[: next((index for index, text in enumerate(prose) if _is_new(text)), None)]
        is_first = self.open is not self.features or self.section is Section.TRAITS
        is_played = _IN_A_FIGHT.search(" ".join(prose)) or line.lower() == "multiattack"
        goes_on = prose and re.match(r"If|The target|On a|Hit|[a-z]", prose[0]) and not is_first
        if not prose or (goes_on and not self.names_stand_alone):
            self.unread.append(Unread(line))
        elif is_first or is_played or self.names_stand_alone:
            self.names_stand_alone = True
            self._begin(line.rstrip(":"), "")
        else:
            self._leave_unread(line)
            self.is_lore = True

    def _begin(self, name: str, text: str) -> None:
        self.features.append(Feature(self.section, name, text))
        self.open = self.features

    def _leave_unread(self, line: str) -> None:
        """Leaves a line unread. The introduction to legendary or lair actions needs no warning."""
        self.unread.append(Unread(line, is_aside=self.section in (Section.LEGENDARY, Section.LAIR)))
        self.open = self.unread

    def _continue(self, line: str) -> None:
        if self.open is self.features:
            last = self.features[-1]
            self.features[-1] = replace(last, text=_continued(last.text, line))
        else:
            self.unread[-1] = replace(self.unread[-1], text=f"{self.unread[-1].text}\n{line}")

    def _is_ended(self) -> bool:
        ends = self.before.endswith((".", "!", ")", ":", '"', " damage", " attacks"))
        if self.open is not self.features:
            return True
        return self._is_listing() or bool(ends and self.features[-1].text)

    def _is_listing(self) -> bool:
        """Checks for an unfinished spell list, whose wrapped lines look like titles."""
        text = self.features[-1].text if self.open is self.features else ""
        return bool(_SPELL_LIST.match(text.rpartition("\n")[2]))


def _with_whole_brackets(lines: Sequence[str]) -> list[str]:
    """Joins the lines of a name that was wrapped inside its brackets."""
    whole: list[str] = []
    for line in lines:
        if whole and re.fullmatch(rf"{_TITLED} \([^()]{{1,80}}", whole[-1]) and ")" in line:
            whole[-1] = MarkupLine.like(whole[-1], f"{whole[-1]} {line}")
        else:
            whole.append(line)
    return whole


def _paragraphs_in(line: str) -> list[str]:
    """Splits a line into paragraphs. Choices under “one of the following” stay together."""
    parts: list[str] = []
    for part in _RUN_IN_NAME.split(line):
        opening = heading(part)
        is_choice = parts and opening and _is_one_of(opening.name, parts[-1])
        is_only_a_name = parts and (last := heading(parts[-1])) and not last.text
        if parts and (is_choice or is_only_a_name or not opening):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _is_one_of(name: str, paragraph: str) -> bool:
    """Checks whether a name like “Fire Breath” is one of “the following breath weapons”."""
    chooser, following, _ = paragraph[:150].partition("one of the following")
    return bool(following) and name.split()[-1] in chooser


def is_title(line: str) -> bool:
    words = re.sub(_BRACKETS, "", line).rstrip(":").split()
    is_capitalised = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    is_name = re.fullmatch(rf"{_NAME}:?", line) and not _WITHIN_A_PARAGRAPH.match(line)
    return bool(is_name and not _SPELL_LIST.match(line) and is_capitalised and line[0].isupper())


def _is_new(line: str) -> bool:
    return bool(section_of(line) or heading(line) or is_title(line) or line.isdigit())


def _continued(text: str, line: str) -> str:
    if text.endswith("-") and text[-2:-1].isalpha() and line[:1].islower():
        return text[:-1] + line
    gap = "\n" if _SPELL_LIST.match(line) else " "
    return f"{text}{gap}{line}".lstrip()
