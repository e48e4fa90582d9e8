"""The one reader of attack and saving-throw sentences, in the wording of 2014 or of 2024."""

import re
from dataclasses import dataclass, field

from designer.convert.fifth.monster import LONG_SCORES, LONGEST_FEATURE, SCORES, Feature
from designer.core.dice import plain_signs

DAMAGE_TYPES = (
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant "
    "slashing thunder"
)
_TYPE = DAMAGE_TYPES.replace(" ", "|")
_DICE = r"(\d{1,3}) ?d(\d{1,3})(?: ?([+-]) ?(\d{1,3}))?"
AMOUNT = rf"(?:(?:\d{{1,4}} ?)?\( ?{_DICE}[^()]{{0,20}}\)|{_DICE}|(\d{{1,4}}))"
# What follows an amount of damage. Homebrew often leaves out the word itself.
OF_DAMAGE = rf" (?:(?:magical )?({_TYPE})\b(?:,? (?:or )?(?:{_TYPE}))*(?: damage)?|damage\b)"
_DAMAGE = re.compile(rf"\b{AMOUNT}(?>{OF_DAMAGE})(?! or less)")
_ATTACK = re.compile(
    r"\b(melee or ranged|melee|ranged)( weapon| spell)? attack(?: roll)?[:.]? ?([+-] ?\d{1,2})?"
)
_HIT = re.compile(r"\bhit ?[:.] ?|(?<!to )\bhit (?=\d)")
SCORE = "|".join([*LONG_SCORES, *SCORES]).lower()
_SAVE = re.compile(
    rf"dc ?(\d{{1,2}}) ({SCORE})(?: or \w+)? sav|({SCORE}) sav(?:ing throw|e): ?dc ?(\d{{1,2}})"
)
_CONDITIONS = (
    "blinded|charmed|frightened|grappled|incapacitated|paraly[sz]ed|petrified|poisoned|prone|"
    "restrained|stunned|unconscious|swallowed|engulfed"
)
_GIVEN = re.compile(
    rf"(?:\b(?:be|is|are|becomes?|becoming|falls?|and|ha(?:s|ve) the|gains? the)|,) "
    rf"(?:(?:also|magically|knocked|instantly) )*({_CONDITIONS})\b"
)
_IN_OTHER_WORDS = {
    "slowed": r"speed is (halved|reduced)|speed decreases|can take either an action|or take one",
    "weakened": r"disadvantage on strength-based|strength score (is reduced|decreases)",
    "burning": r"\bignites|catches fire|starts burning",
    "grappled": r"attaches to the target",
}
# What is said of a success, a worse failure or a later day is not what usually happens.
_UNUSUAL = re.compile(
    r"by 5 or more|to 0\b|^(on a |if .{0,40}|\w+ or )?success|second failure|"
    r"repeats? the sav|is immune|immunity to|every \d+ |^if a thrown|can be attacked|"
    r"attacked and destroyed|target is a flammable"
)
_PRECONDITION = re.compile(r"^(?:if|while|until|unless|when)\b[^,]{0,140},")
_ASIDE = re.compile(
    r"\bunless [^,]*|\buntil [^,]{0,40} is incapacitated|ignites [^,]{0,20}objects|"
    r"(and|when it|at which point it) repeats the sav.*"
)
_EACH_TURN = re.compile(r"at the (start|end) of each of")
_AREA = re.compile(r"\b(each|every|all|any) (?!of (its|the)\b)|\b(cone|line|emanation|sphere)\b")
_FEET = re.compile(r"(?:range|within) (\d{1,4})|(?<![\d/])(\d{1,4})[ -]+f(?:oo|ee)?t")
_SENTENCE_END = re.compile(r"(?<!\bft)[.;] |\n")
_LOOKED_AT = 4  # sentences of what a hit or a failed save leads to


@dataclass(frozen=True)
class Damage:
    mean: float
    type: str | None


@dataclass
class Harm:
    damage: Damage | None = None
    each_turn: Damage | None = None
    conditions: list[str] = field(default_factory=list)
    is_brief: bool = False  # it lasts about a round

    def __bool__(self) -> bool:
        return bool(self.damage or self.each_turn or self.conditions)

    @property
    def mean(self) -> float:
        return self.damage.mean if self.damage else 0


@dataclass(frozen=True)
class Save:
    score: str  # its first three letters
    difficulty: int
    harm: Harm

    @property
    def is_of_the_body(self) -> bool:
        return self.score in ("str", "dex", "con")


@dataclass(frozen=True)
class Strike:
    """An attack roll."""

    is_melee: bool
    is_ranged: bool
    is_spell: bool
    bonus: int | None
    harm: Harm


@dataclass(frozen=True)
class Meaning:
    """What a trait or an action does to a foe."""

    feature: Feature
    text: str  # in lower case, with plain signs
    strike: Strike | None
    save: Save | None
    feet: int | None
    is_area: bool

    @property
    def name(self) -> str:
        return self.feature.name


def meaning_of(feature: Feature) -> Meaning:
    text = plain_signs(feature.text[:LONGEST_FEATURE].lower())
    text = re.sub(r"\bl(?=d\d)", "1", text)  # as a scanned page is misread
    attack, saving = _ATTACK.search(text[:120]), _SAVE.search(text)
    hit = _HIT.search(text) if attack else None
    strike = save = None
    after = hit.end() if hit else 0
    # A save belongs to the sentence that it stands in, or to its clause if that is the hit's own.
    saved_from = _start_of_clause(text, saving.start(), after) if saving else len(text)
    if attack and hit:
        bonus = int(attack[3].replace(" ", "")) if attack[3] else None
        strike = Strike(
            "melee" in attack[1],
            "ranged" in attack[1],
            attack[2] == " spell",
            bonus if feature.bonus is None else feature.bonus,
            harm_in(text[after : max(after, saved_from)]),
        )
    if saving and not _is_an_afterthought(text[after:saved_from], bool(strike)):
        failure = re.search(r"failure: ?", text[saving.end() :])
        consequence = text[saving.end() + (failure.end() if failure else 0) :]
        score, difficulty = saving[2] or saving[3], int(saving[1] or saving[4])
        save = Save(score[:3], difficulty, harm_in(consequence))
    aim = text[: after or (text.find("failure:") + 1 or (saving.end() if saving else len(text)))]
    feet = max((int(near or far) for near, far in _FEET.findall(aim)), default=None)
    is_area = not strike and bool(_AREA.search(aim))
    return Meaning(feature, text, strike, save, feet, is_area)


def harm_in(text: str) -> Harm:
    harm = Harm()
    for sentence in _SENTENCE_END.split(text)[:_LOOKED_AT]:
        sentence = _ASIDE.sub("", sentence)
        if _UNUSUAL.search(sentence.split("on a success")[0] or sentence):
            continue
        sentence = _PRECONDITION.sub("", sentence)
        if damage := damage_in(sentence):
            if _EACH_TURN.search(sentence):
                harm.each_turn = harm.each_turn or damage
            else:
                harm.damage = harm.damage or damage
        given = [word.replace("paralysed", "paralyzed") for word in _GIVEN.findall(sentence)]
        given += [word for word, said in _IN_OTHER_WORDS.items() if re.search(said, sentence)]
        harm.conditions += [word for word in dict.fromkeys(given) if word not in harm.conditions]
        harm.is_brief |= "next turn" in sentence
    if len(harm.conditions) > 1 and "incapacitated" in harm.conditions:
        harm.conditions.remove("incapacitated")  # it only says what the other one does
    return harm


def damage_in(sentence: str) -> Damage | None:
    """The first damage, and all that is added to it without an “if”."""
    if not (first := _DAMAGE.search(sentence)):
        return None
    mean, end = mean_of(first), first.end()
    for further in _DAMAGE.finditer(sentence, end):
        is_added = re.fullmatch(r",? (plus|and) ", sentence[end : further.start()])
        if is_added and not sentence.startswith(" if", further.end()):
            mean, end = mean + mean_of(further), further.end()
    return Damage(mean, first[10])


def mean_of(amount: re.Match[str]) -> float:
    """Of a match that starts with `AMOUNT`. Dice are believed before the average beside them."""
    count, sides, sign, flat = amount.group(1, 2, 3, 4) if amount[1] else amount.group(5, 6, 7, 8)
    if not count:
        return float(amount[9])
    return max(1, int(count) * (int(sides) + 1) / 2 + int(f"{sign or '+'}{flat or 0}"))


def _start_of_clause(text: str, at: int, hit: int) -> int:
    sentence = max([0, *(end.end() for end in _SENTENCE_END.finditer(text, 0, at))])
    return sentence if sentence > hit or not hit else max(hit, text.rfind(" and ", hit, at))


def _is_an_afterthought(before: str, has_hit: bool) -> bool:
    """A save that comes only after several sentences is about something else, such as escape."""
    is_late = len(_SENTENCE_END.findall(before)) >= _LOOKED_AT - 1
    return is_late and (has_hit or "swallowed" in before)
