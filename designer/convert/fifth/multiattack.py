"""What a Multiattack's sentence lets a monster do in one round."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from designer.convert.fifth.sentences import Meaning
from designer.core.fields import PER_ROUND

Routine = dict[int, int]  # how often each weapon is used, by its place among them

_LONGEST = 600
_COUNTS = {"a": 1, "an": 1, "once": 1, "twice": 2, "as many": 4} | {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight"), 1
    )
}
_COUNT = rf"\b(?:{'|'.join(_COUNTS)}|\d)\b"
_ALTERNATIVE = re.compile(
    rf"\. |(?:[;,]? |--?|—)or,? (?=(?:it |he |she )?(?:can )?(?:makes? |throws? )?{_COUNT})"
)
_TRADE = re.compile(r"replace|in place of|instead of|\btrade|can't|substitute")
_ADDITION = re.compile(r"\balso\b|^if that attack hits")
_ANY_WEAPON = re.compile(
    r" ?(?:$|(?:(?:melee|ranged|weapon|spell) )*(?:attacks?|times)\b(?! with))"
)
_BESIDES = re.compile(r"(?:can use|and,? (?:it |if it can, )?uses|uses(?=.*; then)) (.*)")


def is_multiattack(meaning: Meaning) -> bool:
    return meaning.name.lower().replace("-", "").startswith("multiattack")


def routines_in(text: str, weapons: Sequence[Meaning]) -> list[Routine]:
    """Where it names no weapon that we know, its hardest is taken."""
    parts = _ALTERNATIVE.split(_with_counts_first(text))
    found = _all_routines(parts, weapons, False) or _all_routines(parts, weapons, True)
    return [{at: PER_ROUND.clamp(times) for at, times in each.items()} for each in found]


def uses_besides(text: str, meaning: Meaning) -> bool:
    for sentence in text[:_LONGEST].replace(". it then", "; then").split(". "):
        used = None if sentence.startswith(("alternatively", "or ")) else _BESIDES.search(sentence)
        is_traded = used and _TRADE.search(sentence[: used.start()] + used[1].split(";")[0])
        if used and not is_traded and _place_of(meaning.name, used[1].split(" or ")[0]) is not None:
            return True
    return False


def _with_counts_first(text: str) -> str:
    """So that every count is a number or a word that stands before its weapon."""
    text = re.sub(r"\([^()]*\)", "", text[:_LONGEST])
    text = re.sub(r"\b([1-3])d([2-8])\b", lambda d: str(int(d[1]) * (int(d[2]) + 1) // 2), text)
    text = re.sub(r"\buses? ([\w' -]{1,40}?) (twice|three(?= times))", r"makes \2 \1", text)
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
        elif not _TRADE.search(part := re.split(r", (?:and (?:it )?(?:may|can)|each of)", part)[0]):
            found += filter(None, _routines(part, weapons, may_guess))
    return found


def _routines(part: str, weapons: Sequence[Meaning], may_guess: bool) -> Iterator[Routine]:
    part = re.split(r"\bmakes? ", part, maxsplit=1)[-1]
    whole, _, detail = part.partition(":")
    _, *cut = re.split(f"({_COUNT})", detail or whole)
    counts, pieces = [_COUNTS.get(word) or int(word) for word in cut[::2]], cut[1::2]
    if not counts:
        return
    named = [_named(piece, weapons) for piece in pieces]
    times, of_its_kind = counts[0], _of_its_kind(whole, weapons)
    if limited := _named(part.partition("only one")[2], weapons):
        once = limited[0]
        others = [at for at in of_its_kind if at != once]
        yield {others[0]: times - 1, once: 1} if others else {once: 1}
    elif any(named[1:]) or (detail and any(named)):
        yield {each[0]: count for count, each in zip(counts, named, strict=True) if each}
    elif "different" in part:
        yield dict.fromkeys(named[0][:times] or of_its_kind[:times], 1)
    elif named[0] or may_guess or _ANY_WEAPON.match(pieces[0]):
        yield from ({at: times} for at in named[0] or of_its_kind[:1])


def _named(piece: str, weapons: Sequence[Meaning]) -> list[int]:
    """In its order. By their whole names, or else “stinger” for “Tail Stinger”."""
    whole = [weapon.name for weapon in weapons]
    for names in (whole, [name.split()[-1] for name in whole]):
        places = {at: _place_of(name, piece) for at, name in enumerate(names)}
        if found := sorted((place, at) for at, place in places.items() if place is not None):
            return [at for _, at in found]
    return []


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
