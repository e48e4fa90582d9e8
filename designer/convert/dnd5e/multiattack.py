"""Reads a Multiattack's text into the combinations of attacks that a monster makes in a round."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from designer.convert.dnd5e.monster import Section
from designer.convert.dnd5e.sentences import ParsedFeature
from designer.model.fields import PER_ROUND

Routine = dict[int, int]  # the number of attacks with each weapon, by the weapon's index

_MAX_LENGTH = 600
COUNTS = {"a": 1, "an": 1, "once": 1, "twice": 2, "as many": 4} | {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight"), 1
    )
}
_COUNT = rf"\b(?:{'|'.join(COUNTS)}|\d)\b"
_ALTERNATIVE = re.compile(
    rf"\. |(?:[;,]? |--?|—)or,? (?=(?:it |he |she )?(?:can )?(?:makes? |throws? )?{_COUNT})"
)
_TRADE = re.compile(r"replace|in place of|instead of|\btrade|can't|substitute")
_NOT_A_WEAPON = ("attack", "with", "it", "hi", "her", "the", "and", "use", "can", "one", "time")
_ADDITION = re.compile(r"\balso\b|^if that attack hits")
_ANY_WEAPON = re.compile(
    r" ?(?:$|(?:(?:melee|ranged|weapon|spell|or) )*(?:attacks?|times)\b(?! with))"
)
_STATED = re.compile(rf"\b(?:makes?|attacks) ({_COUNT}) (?:[a-z'-]+ ){{0,2}}(?:attacks|times)\b")
# A clause after the count of attacks, such as “and it may replace one”.
_QUALIFIER = re.compile(
    r",? \b(?:and (?:it )?(?:may|can) (?=replace|sub|trade|use)|but (?:it )?(?:may|can) |"
    r"(?:each|one|either|any|two|both) of (?:which|them) (?=.*(?:replac|subst|trade))|replacing )"
    r"|, (?:and (?:it )?(?:may|can)|each of)"
)
_ONLY_ATTACKS = re.compile(rf"[a-z ]{{1,40}} makes (?!one|an? ){_COUNT} [a-z ]{{0,30}}attacks\.?")
_WITH_A_WEAPON = re.compile(
    rf"{_COUNT} (?:attacks? )?with (?:its|his|her|their) ([a-z]+(?: [a-z]+)?)"
)
_BESIDES = re.compile(r"(?:can use|and,? (?:it |if it can, )?uses|uses(?=.*; then)) (.*)")


@dataclass(frozen=True)
class Multiattack:
    routines: list[Routine]
    is_guess: bool  # some weapon that it names is none of the monster's
    stated: int | None  # how many attacks it first says that there are
    has_trade: bool  # one attack may be traded for something else, which is not played


def is_multiattack(parsed: ParsedFeature) -> bool:
    name = re.sub(r"[ -]", "", parsed.name.lower())
    is_plain_action = parsed.feature.section is Section.ACTIONS and not parsed.feature.brackets
    is_renamed = is_plain_action and _ONLY_ATTACKS.fullmatch(parsed.text)
    return name.startswith(("multiattack", "multipleattack", "extraattack")) or bool(is_renamed)


def read(
    text: str, weapons: Sequence[ParsedFeature], others: Sequence[ParsedFeature]
) -> Multiattack:
    """Reads a Multiattack. For a weapon that the monster lacks, its strongest unused one is taken.

    `others` are the monster's actions that are not weapons. No weapon is taken in place of those.
    """
    text = _with_counts_first(text)
    parts = _ALTERNATIVE.split(text)
    stated = _STATED.search(text)
    total = COUNTS.get(stated[1]) or int(stated[1]) if stated else None
    choices = _all_routines(parts, weapons, False)
    is_short = total and all(sum(routine.values()) < total for routine in choices)
    uses_other = any(_place_of(other.name, text) is not None for other in others)
    if is_guess := bool(not choices or (is_short and not uses_other)):
        choices = _all_routines(parts, weapons, True)
    is_whole = len(parts) > 1 and not is_short  # another choice has all of its attacks
    is_single = all(sum(routine.values()) < 2 for routine in choices)
    is_unknown = any(not _named(name, [*weapons, *others]) for name in _WITH_A_WEAPON.findall(text))
    is_guess = is_guess or (is_unknown and not is_whole) or (is_single and not uses_other)
    routines = [
        {index: PER_ROUND.clamp(times) for index, times in choice.items()} for choice in choices
    ]
    return Multiattack(routines, is_guess, total, bool(_TRADE.search(text)))


def uses_besides(text: str, parsed: ParsedFeature) -> bool:
    for sentence in text[:_MAX_LENGTH].replace(". it then", "; then").split(". "):
        used = None if sentence.startswith(("alternatively", "or ")) else _BESIDES.search(sentence)
        is_traded = used and _TRADE.search(sentence[: used.start()] + used[1].split(";")[0])
        if used and not is_traded and _place_of(parsed.name, used[1].split(" or ")[0]) is not None:
            return True
    return False


def _with_counts_first(text: str) -> str:
    """Rewrites the text so that every count stands before its weapon."""
    text = re.sub(rf"(?<=attacks) \(({_COUNT}[^()]*)\)", r": \1", text[:_MAX_LENGTH])
    text = re.sub(r"\([^()]*\)", "", text)
    text = re.sub(r"\b([a-z]+) ?[x×] ?(\d)\b", r"\2 \1", re.sub(r"\b(\d) ?[x×] ", r"\1 ", text))
    text = re.sub(r"\b([1-3])d([2-8])\b", lambda d: str(int(d[1]) * (int(d[2]) + 1) // 2), text)
    text = re.sub(r"\buses? ([\w' -]{1,40}?) (twice|three(?= times))", r"makes \2 \1", text)
    text = re.sub(r"\b(?!attacks)([a-z]+s) (once|twice)(?=[.,]| and |$)", r"\2 \1", text)
    text = re.sub(r"\battacks twice(?=\.|$)", "makes two attacks", text)
    if not re.search(rf"{_COUNT}[^.]* attacks with", text):
        text = re.sub(r"\battacks (?=with [^.]*? and )", "attacks once ", text)
        text = re.sub(rf"(once with [^.]*? and )(?!{_COUNT}|then|uses)", r"\1once ", text)
    return text


def _all_routines(
    parts: list[str], weapons: Sequence[ParsedFeature], may_guess: bool
) -> list[Routine]:
    routines: list[Routine] = []
    for part in parts:
        if (added := _ADDITION.search(part)) and routines:
            further = next(_routines(part[added.end() :], weapons, False), {})
            routines[-1] = Counter(routines[-1]) + Counter(further)
        elif not _TRADE.search(part := _QUALIFIER.split(part)[0]):
            routines += filter(None, _routines(part, weapons, may_guess))
    return routines


def _routines(part: str, weapons: Sequence[ParsedFeature], may_guess: bool) -> Iterator[Routine]:
    part = re.split(r"\bmakes? ", part, maxsplit=1)[-1]
    whole, detail, *_ = [*re.split(rf":|(?<=attacks) ?[,;—-]+ ?(?={_COUNT})", part, maxsplit=1), ""]
    _, *cut = re.split(f"({_COUNT})", detail or whole)
    counts, pieces = [COUNTS.get(word) or int(word) for word in cut[::2]], cut[1::2]
    if not counts:
        return
    named = [_named(piece, weapons) for piece in pieces]
    times, of_its_kind = counts[0], _of_its_kind(whole, weapons)
    if limited := _named(part.partition("only one")[2], weapons):
        once = limited[0]
        others = [index for index in of_its_kind if index != once]
        yield {others[0]: times - 1, once: 1} if others else {once: 1}
    elif any(named[1:]) or (detail and any(named)):
        unused = [
            index for index in of_its_kind if [index] not in [matches[:1] for matches in named]
        ]
        routine = Counter[int]()
        for count, matches in zip(counts, named, strict=True):
            if matches or (may_guess and detail and unused):
                routine[matches[0] if matches else unused.pop(0)] += count
        yield dict(routine)
    elif "different" in part:
        yield dict.fromkeys(named[0][:times] or of_its_kind[:times], 1)
    elif named[0] or may_guess or _ANY_WEAPON.match(pieces[0]):
        yield from ({index: times} for index in named[0] or of_its_kind[:1])


def _named(piece: str, weapons: Sequence[ParsedFeature]) -> list[int]:
    """The indexes of the weapons that a piece of text names, in the order of the text.

    Whole names are tried first, then “stinger” for “Tail Stinger”, then “axe” for “Greataxe”.
    """
    whole = [weapon.name for weapon in weapons]
    for names in (whole, [name.split()[-1] for name in whole]):
        places = {index: _place_of(name, piece) for index, name in enumerate(names)}
        if matches := sorted(
            (place, index) for index, place in places.items() if place is not None
        ):
            return [index for _, index in matches]
    stems = [word.removesuffix("s") for word in re.findall(r"[a-z]{3,}", piece)]
    return [
        index
        for stem in stems
        for index, name in enumerate(whole)
        if stem not in _NOT_A_WEAPON and re.search(rf"{stem}s?\b", name.lower())
    ][:1]


def _place_of(name: str, text: str) -> int | None:
    """The position of a weapon's name in the text, in the singular or the plural."""
    stem = re.escape(name.lower().removesuffix("s"))
    match = re.search(rf"(?<![\w-]){stem}(e?s)?\b", text)
    return match.start() if match and stem != "attack" else None


def _of_its_kind(part: str, weapons: Sequence[ParsedFeature]) -> list[int]:
    """The indexes of the weapons that suit a phrase like “two melee attacks”, strongest first."""
    strikes = {index: weapon.strike for index, weapon in enumerate(weapons) if weapon.strike}
    fit = [
        index for index, s in strikes.items() if (s.is_ranged if "ranged" in part else s.is_melee)
    ]
    return sorted(fit or strikes, key=lambda index: -strikes[index].harm.mean)
