"""What a Multiattack's sentence lets a monster do in one round."""

import re
from collections.abc import Iterator, Sequence

from designer.convert.fifth.sentences import Meaning
from designer.core.fields import PER_ROUND

Routine = dict[int, int]  # how often each weapon is used, by its place among them

_COUNTS = {"a": 1, "an": 1, "once": 1, "twice": 2, "as many": 4} | {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight"), 1
    )
}
_COUNT = rf"\b({'|'.join(_COUNTS)}|\d)\b"
_ALTERNATIVE = re.compile(rf"\. |[;,]? or,? (?=(?:it |he |she )?(?:can )?(?:makes? )?{_COUNT})")
_TRADE = re.compile(r"replace|in place of|instead of|\btrade|can't|substitute")


def is_multiattack(meaning: Meaning) -> bool:
    return meaning.name.lower().replace("-", "").startswith("multiattack")


def routines_in(text: str, weapons: Sequence[Meaning]) -> list[Routine]:
    found: list[Routine] = []
    for part in _ALTERNATIVE.split(re.sub(r"\([^()]*\)", "", text[:600]))[::2]:
        if "also" in part and found:
            found[-1] = found[-1] | next(_routines(part[part.index("also") :], weapons), {})
        elif not _TRADE.search(part := re.split(r", (?:and (?:it )?(?:may|can)|each of)", part)[0]):
            found += _routines(part, weapons)
    return [{at: PER_ROUND.clamp(times) for at, times in each.items()} for each in found if each]


def mentions(text: str, meaning: Meaning) -> bool:
    return _place_of(meaning, text) is not None


def _routines(part: str, weapons: Sequence[Meaning]) -> Iterator[Routine]:
    part = re.split(r"\bmakes? ", part, maxsplit=1)[-1]
    whole, _, detail = part.partition(":")
    counts = list(re.finditer(_COUNT, detail or whole))
    if not counts:
        return
    ends = [count.start() for count in counts[1:]] + [None]
    pieces = [
        (_COUNTS.get(count[1]) or int(count[1]), count.string[count.end() : end])
        for count, end in zip(counts, ends, strict=True)
    ]
    named = [(times, _named(piece, weapons)) for times, piece in pieces]
    times, first = named[0]
    if limited := _named(part.partition("only one")[2], weapons):
        once = limited[0]
        others = [at for at in _of_its_kind(whole, weapons) if at != once]
        yield {others[0]: times - 1, once: 1} if others else {once: 1}
    elif sum(bool(each) for _, each in named) > 1 or detail:
        yield {each[0]: times for times, each in named if each}
    elif "different" in part:
        yield dict.fromkeys(_of_its_kind(whole, weapons)[:times], 1)
    else:
        yield from ({at: times} for at in first or _of_its_kind(whole, weapons)[:1])


def _named(piece: str, weapons: Sequence[Meaning]) -> list[int]:
    places = {at: _place_of(weapon, piece) for at, weapon in enumerate(weapons)}
    return sorted((at for at in places if places[at] is not None), key=lambda at: places[at] or 0)


def _place_of(meaning: Meaning, text: str) -> int | None:
    """A Multiattack says “claw” for “Claws”, and “claws” for “Claw”."""
    stem = re.escape(meaning.name.lower().removesuffix("s"))
    found = re.search(rf"(?<![\w-]){stem}(e?s)?\b", text)
    return found.start() if found else None


def _of_its_kind(part: str, weapons: Sequence[Meaning]) -> list[int]:
    """For “two melee attacks”: the hardest first."""
    strikes = {at: weapon.strike for at, weapon in enumerate(weapons) if weapon.strike}
    fit = [at for at, s in strikes.items() if (s.is_ranged if "ranged" in part else s.is_melee)]
    return sorted(fit or strikes, key=lambda at: -strikes[at].harm.mean)
