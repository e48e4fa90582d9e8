"""Finds and reads French 5e stat blocks. Names and wording stay French on the card."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from designer.convert.dnd5e.french import head, phrases
from designer.convert.dnd5e.french.phrases import as_words
from designer.convert.dnd5e.monster import Feature, Monster, Section, Unread
from designer.convert.dnd5e.readers import text
from designer.convert.dnd5e.rewording import replaced

_VITAL = re.compile(r"(?i)(classe d'armure|points de vie|pv) ?:? \d+( \(|$)")
_SECTIONS = {
    "traits|capacités(?: spéciales)?": Section.TRAITS,
    "actions?": Section.ACTIONS,
    "actions? bonus": Section.BONUS_ACTIONS,
    "réactions?": Section.REACTIONS,
    "actions? légendaires?": Section.LEGENDARY,
    "actions? (?:de repaire|d'antre)": Section.LAIR,
}
_OPENERS = (
    "Le|La|Les|L'|Il|Ils|Elle|Elles|Si|S'|Une?|En|Sinon|Chaque|Cette|Cet|Ce|Ces|Sa|Son|Ses|Tant|"
    "Quand|Voici|Sur|Au|À|Dans|Pour|Celle-ci|Celui-ci|Touché|Réussite|Échec|Déclencheur|Réponse"
)
_NAME = (
    rf"(?!(?:{_OPENERS})(?:(?<=')|\b))[A-ZÀ-ÝŒ][\w'/-]*(?: [\w'/+-]+){{0,6}}(?: \([^()]{{1,90}}\))?"
)
_ROLL = r"(?:Attaque (?:d'arme|de sort|au corps|à distance)|Corps à corps|(?:À d|D)istance ?:|JS )"
_HEADING = re.compile(rf"({_NAME})(?: ?\.(?: |$)| ?: (?={_ROLL}))(.*)")
_RUN_IN = re.compile(rf"(?<=\.) (?={_NAME}\. {_ROLL})")
_SPELL_LIST = re.compile(r"(?i)(tours de magie|sorts mineurs|à volonté|niveau \d|\d)[^:.]{0,40}:")
# The converter knows these by name, and none of them becomes an ability of that name.
_KNOWN_NAMES = {
    "^attaques? multiples?": "Multiattack",
    "^(?:incantations?|sorts|lancement de sorts)(?: innée?s?)?(?= \\(|$)": "Spellcasting",
    "^résistance légendaire": "Legendary Resistance",
}


def find(lines: Sequence[str]) -> list[range]:
    """The lines of each French block. There are none in a text of another language."""
    if not any(map(_VITAL.match, lines)):
        return []
    return text.blocks([head.in_english(line) or line for line in lines])


def monster(lines: Sequence[str], credit: str) -> Monster:
    text.check_length(lines)
    english = [head.in_english(line) for line in lines]
    first = next((index for index, line in enumerate(english) if line), 0)
    starts = (index for index in range(first, len(lines)) if not english[index])
    end = next((i for i in starts if _section(lines[i]) or _HEADING.match(lines[i])), len(lines))
    above = [new or old for new, old in zip(english[:end], lines, strict=False)]
    facts = text.monster(above, credit)
    features, unread = _paragraphs(lines[end:])
    return Monster.of(
        facts.name,
        facts.facts,
        map(_in_english, _with_choices_apart(features)),
        [*facts.unread, *unread],
        facts.warnings,
        "\n".join(lines),
    )


def _section(line: str) -> Section | None:
    named = (each for name, each in _SECTIONS.items() if re.fullmatch(f"(?i)(?:{name}) ?:?", line))
    return next(named, None)


def _paragraphs(lines: Sequence[str]) -> tuple[list[Feature], list[Unread]]:
    """Joins wrapped lines into features. What belongs to none is unread."""
    features, unread = list[Feature](), list[Unread]()
    section, is_open, before = Section.TRAITS, False, ""
    for line in (piece for whole in lines for piece in _RUN_IN.split(whole)):
        opening = _HEADING.match(line)
        is_listing = is_open and _SPELL_LIST.match(features[-1].text.rpartition("\n")[2])
        may_begin = not is_open or is_listing or before.endswith((".", ")", "!", ":"))
        if titled := _section(line):
            section, is_open = titled, False
        elif opening and (may_begin or re.match(_ROLL, opening[2])):
            features.append(Feature(section, opening[1], opening[2]))
            is_open = True
        elif is_open and not (line.isdigit() or (may_begin and len(line) < 40 and line.istitle())):
            gap = "\n" if _SPELL_LIST.match(line) else " "
            features[-1] = replace(features[-1], text=f"{features[-1].text}{gap}{line}".lstrip())
        elif not line.isdigit():
            unread.append(Unread(line, is_aside=section in (Section.LEGENDARY, Section.LAIR)))
            is_open = False
        before = line
    return features, unread


def _with_choices_apart(features: Sequence[Feature]) -> Iterator[Feature]:
    """Gives each of “the following breaths” the limit that stands above them all."""
    chooser = None
    for feature in features:
        if re.search(r"utilise l'une? des [\w ]+ suivante?s ?[.:]?$", feature.text):
            chooser = feature
        elif chooser and feature.name.split()[0].lower() in chooser.text:
            yield replace(feature, heading=f"{feature.name} {chooser.brackets}".strip())
        else:
            chooser = None
            yield feature


def _in_english(feature: Feature) -> Feature:
    name = replaced(feature.name, _KNOWN_NAMES)
    wording = phrases.in_feet(feature.text.lower())
    rules = {"Multiattack": phrases.MULTIATTACK, "Spellcasting": as_words(phrases.SPELLS)}
    heading = f"{name} {replaced(feature.brackets, phrases.LIMITS)}".strip()
    english = replaced(wording, rules.get(name, phrases.RULES))
    return replace(feature, heading=heading, text=english, french=feature.text)
