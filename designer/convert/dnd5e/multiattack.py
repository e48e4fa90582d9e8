"""What a Multiattack's sentence lets a monster do in one round."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from designer.convert.dnd5e.monster import Section
from designer.convert.dnd5e.sentences import Meaning
from designer.model.fields import PER_ROUND

Routine = dict[int, int]  # how often each weapon is used, by its place among them

_LONGEST = 600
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
# What qualifies a round's attacks, after they have been counted.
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


def is_multiattack(meaning: Meaning) -> bool:
    name = re.sub(r"[ -]", "", meaning.name.lower())
    is_plain_action = meaning.feature.section is Section.ACTIONS and not meaning.feature.brackets
    is_renamed = is_plain_action and _ONLY_ATTACKS.fullmatch(meaning.text)
    return name.startswith(("multiattack", "multipleattack", "extraattack")) or bool(is_renamed)


def read(text: str, weapons: Sequence[Meaning], others: Sequence[Meaning]) -> Multiattack:
    """Where it names a weapon that the monster lacks, the hardest that is left is taken.

    `others`: its actions that are not weapons, for which no weapon is taken.
    """
    text = _with_counts_first(text)
    parts = _ALTERNATIVE.split(text)
    stated = _STATED.search(text)
    total = COUNTS.get(stated[1]) or int(stated[1]) if stated else None
    found = _all_routines(parts, weapons, False)
    is_short = total and all(sum(routine.values()) < total for routine in found)
    uses_other = any(_place_of(other.name, text) is not None for other in others)
    if is_guess := bool(not found or (is_short and not uses_other)):
        found = _all_routines(parts, weapons, True)
    is_whole = len(parts) > 1 and not is_short  # another choice has all of its attacks
    is_single = all(sum(routine.values()) < 2 for routine in found)
    is_unknown = any(not _named(each, [*weapons, *others]) for each in _WITH_A_WEAPON.findall(text))
    is_guess = is_guess or (is_unknown and not is_whole) or (is_single and not uses_other)
    routines = [{at: PER_ROUND.clamp(times) for at, times in each.items()} for each in found]
    return Multiattack(routines, is_guess, total, bool(_TRADE.search(text)))


def uses_besides(text: str, meaning: Meaning) -> bool:
    for sentence in text[:_LONGEST].replace(". it then", "; then").split(". "):
        used = None if sentence.startswith(("alternatively", "or ")) else _BESIDES.search(sentence)
        is_traded = used and _TRADE.search(sentence[: used.start()] + used[1].split(";")[0])
        if used and not is_traded and _place_of(meaning.name, used[1].split(" or ")[0]) is not None:
            return True
    return False


def _with_counts_first(text: str) -> str:
    """So that every count is a number or a word that stands before its weapon."""
    text = re.sub(rf"(?<=attacks) \(({_COUNT}[^()]*)\)", r": \1", text[:_LONGEST])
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


def _all_routines(parts: list[str], weapons: Sequence[Meaning], may_guess: bool) -> list[Routine]:
    found: list[Routine] = []
    for part in parts:
        if (added := _ADDITION.search(part)) and found:
            further = next(_routines(part[added.end() :], weapons, False), {})
            found[-1] = Counter(found[-1]) + Counter(further)
        elif not _TRADE.search(part := _QUALIFIER.split(part)[0]):
            found += filter(None, _routines(part, weapons, may_guess))
    return found


def _routines(part: str, weapons: Sequence[Meaning], may_guess: bool) -> Iterator[Routine]:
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
        others = [at for at in of_its_kind if at != once]
        yield {others[0]: times - 1, once: 1} if others else {once: 1}
    elif any(named[1:]) or (detail and any(named)):
        unused = [at for at in of_its_kind if [at] not in [each[:1] for each in named]]
        routine = Counter[int]()
        for count, each in zip(counts, named, strict=True):
            if each or (may_guess and detail and unused):
                routine[each[0] if each else unused.pop(0)] += count
        yield dict(routine)
    elif "different" in part:
        yield dict.fromkeys(named[0][:times] or of_its_kind[:times], 1)
    elif named[0] or may_guess or _ANY_WEAPON.match(pieces[0]):
        yield from ({at: times} for at in named[0] or of_its_kind[:1])


def _named(piece: str, weapons: Sequence[Meaning]) -> list[int]:
    """In its order. By whole names, or else “stinger” for “Tail Stinger”, “axe” for “Greataxe”."""
    whole = [weapon.name for weapon in weapons]
    for names in (whole, [name.split()[-1] for name in whole]):
        places = {at: _place_of(name, piece) for at, name in enumerate(names)}
        if found := sorted((place, at) for at, place in places.items() if place is not None):
            return [at for _, at in found]
    stems = [word.removesuffix("s") for word in re.findall(r"[a-z]{3,}", piece)]
    return [
        at
        for stem in stems
        for at, name in enumerate(whole)
        if stem not in _NOT_A_WEAPON and re.search(rf"{stem}s?\b", name.lower())
    ][:1]


def _place_of(name: str, text: str) -> int | None:
    """A Multiattack says “claw” for “Claws”, and “claws” for “Claw”."""
    stem = re.escape(name.lower().removesuffix("s"))
    found = re.search(rf"(?<![\w-]){stem}(e?s)?\b", text)
    return found.start() if found and stem != "attack" else None


def _of_its_kind(part: str, weapons: Sequence[Meaning]) -> list[int]:
    """For “two melee attacks”: the hardest first."""
    strikes = {at: weapon.strike for at, weapon in enumerate(weapons) if weapon.strike}
    fit = [at for at, s in strikes.items() if (s.is_ranged if "ranged" in part else s.is_melee)]
    return sorted(fit or strikes, key=lambda at: -strikes[at].harm.mean)
