"""Reads 5e's attack and saving-throw sentences, in the wording of 2014 or of 2024."""

import re
from dataclasses import dataclass, field

from designer.convert.dnd5e.amounts import AMOUNT, clean_text, has_dice, mean_of
from designer.convert.dnd5e.monster import LONG_SCORES, MAX_FEATURE_LENGTH, SCORES, Feature

DAMAGE_TYPES = (
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant "
    "slashing thunder"
)
_OTHER_NAMES = {"ice": "cold", "frost": "cold", "blunt": "bludgeoning", "electricity": "lightning"}
_TYPE = DAMAGE_TYPES.replace(" ", "|")
# The words after an amount of damage. Homebrew often leaves out the word itself.
OF_DAMAGE = (
    rf" (?:points? of )?(?:(?:magical )?(?P<type>{_TYPE})\b(?:,? (?:or )?(?:{_TYPE}))*"
    r"(?: damage)?|(?:(?!extra|more|less)[a-z]{3,12} )?(?:damage|dmg)\b)"
)
_DAMAGE = re.compile(rf"{AMOUNT}(?>{OF_DAMAGE})(?! or less)")
# Straight after “Hit:”, an amount is damage even where nothing says so.
_BARE_HIT = re.compile(rf"((?:^|, | plus ){AMOUNT})(?=[.,;]? ?$|[.,;] | plus | and | \+ )")
_ADDED = re.compile(r",? (plus|and|\+|and takes|as well as)( an (additional|extra)| another)? ")
_ATTACK = re.compile(
    r"\b(?:melee|ranged)(?:(?: or |/)(?:melee|ranged))?(?: [a-z]+)? attack(?: roll)?[:.,]?"
    r"(?: ?\(?(?P<after>[+-] ?\d{1,2}))?"
    r"|^(?:melee|ranged|(?:weapon |spell )?attack(?: roll)?|to hit):? ?(?P<alone>[+-] ?\d{1,2})"
    r"|(?P<before>[+-] ?\d{1,2}) to hit\b(?! with)"
)
_ATTACK_ROLL = re.compile(r"(?:attack(?: roll)?[:.] ?[+-]\d+|[+-]\d+ to hit\b(?! with))[^:]{0,12}")
_HIT = re.compile(
    r"(?<!to )\b(?:hit|damage) ?: ?|(?<![a-z] )\bhit ?\. ?|(?<!to )\bhit ?[-—]? (?=\(?\d)"
)
SCORE = "|".join([*LONG_SCORES, *SCORES]).lower()
_SAVE = re.compile(
    rf"dc:? ?(\d{{1,2}}) ({SCORE})(?: or \w+)? sav"
    rf"|({SCORE}) sav(?:ing throw|e)(?:[:,]| \(| against| vs\.?)? ?dc:? ?(\d{{1,2}})"
)
CONDITIONS = (
    "blinded|charmed|frightened|grappled|incapacitated|paraly[sz]ed|petrified|poisoned|prone|"
    "restrained|stunned|unconscious|swallowed|engulfed"
)
_GIVEN = re.compile(
    rf"(?:\b(?:be|is|are|becomes?|becoming|falls?|and|ha(?:s|ve) the|gains? the)|,) "
    rf"(?:(?:also|magically|knocked|instantly) )*({CONDITIONS})\b"
)
_IN_OTHER_WORDS = {
    "slowed": r"speed is (halved|reduced)|speed decreases|can take either an action|or take one",
    "weakened": r"disadvantage on strength-based|strength score (is reduced|decreases)",
    "burning": r"\bignites|catches fire|starts burning",
    "grappled": r"attaches to the target",
}
# Sentences about a success, a worse failure or a later day are skipped as unusual cases.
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
_FEET = re.compile(r"(?:range:?|within) (\d{1,4})|(?<![\d/])(\d{1,4})[ -]+f(?:oo|ee)?t")
_SENTENCE_END = re.compile(r"(?<!\bft)[.;] |\n")
_MAX_SENTENCES = 4  # that are read after a hit or a failed save


@dataclass(frozen=True)
class Damage:
    mean: float
    type: str | None
    written: tuple[str, ...] = ()  # the amounts that it was read from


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
class ParsedAttack:
    """An attack roll, and the harm that its hit does."""

    is_melee: bool
    is_ranged: bool
    is_spell: bool
    bonus: int | None
    harm: Harm


@dataclass(frozen=True)
class ParsedFeature:
    """A trait or an action, with the attack, saving throw and range found in its text."""

    feature: Feature
    text: str  # in lower case, with plain signs
    strike: ParsedAttack | None
    save: Save | None
    feet: int | None
    is_area: bool

    @property
    def name(self) -> str:
        return self.feature.name

    @property
    def unread_damage(self) -> list[str]:
        """The amounts of damage in the text that belong to neither the hit nor the saving throw."""
        harms = [roll.harm for roll in (self.strike, self.save) if roll]
        dealt = [damage for harm in harms for damage in (harm.damage, harm.each_turn) if damage]
        read = {amount for damage in dealt for amount in damage.written}
        matches = _DAMAGE.finditer(self.text)
        return [match[0] for match in matches if match["amount"] not in read and has_dice(match[0])]


def parse_feature(feature: Feature) -> ParsedFeature:
    text = clean_text(feature.text[:MAX_FEATURE_LENGTH]).lower()
    saving = _SAVE.search(text)
    attack = _ATTACK.search(text[:120])
    after = _start_of_hit(text, attack, saving.start() if saving else len(text)) if attack else 0
    strike = save = None
    # A save belongs to the sentence that it stands in, or to its clause if that is the hit's own.
    saved_from = _start_of_clause(text, saving.start(), after) if saving else len(text)
    if after:
        hit = _BARE_HIT.sub(_as_damage, text[after : max(after, saved_from)])
        strike = _attack_roll(text[:after], feature.bonus, harm_in(hit))
    if saving and not _is_an_afterthought(text[after:saved_from], bool(strike)):
        failure = re.search(r"failure: ?", text[saving.end() :])
        consequence = text[saving.end() + (failure.end() if failure else 0) :]
        score, difficulty = saving[2] or saving[3], int(saving[1] or saving[4])
        save = Save(score[:3], difficulty, harm_in(consequence))
        if not (save.harm or strike):  # “Each creature takes 7 damage (DC 12 Dexterity save).”
            save.harm.damage = damage_in(text[saved_from : saving.start()].partition("take")[2])
    aim = text[: after or (text.find("failure:") + 1 or (saving.end() if saving else len(text)))]
    feet = max((int(near or far) for near, far in _FEET.findall(aim)), default=None)
    is_area = not strike and bool(_AREA.search(aim))
    return ParsedFeature(feature, text, strike, save, feet, is_area)


def damage_types_in(text: str) -> list[str]:
    words = (_OTHER_NAMES.get(word, word) for word in re.findall(r"[a-z]+", text))
    return list(dict.fromkeys(word for word in words if word in DAMAGE_TYPES.split()))


def attack_rolls_in(text: str) -> int:
    """Counts the attack rolls, each with its own bonus, in a lower-case text."""
    return len(_ATTACK_ROLL.findall(text))


def _start_of_hit(text: str, attack: re.Match[str], save_at: int) -> int:
    """The position where the text of a hit starts, or 0 if the text only mentions an attack."""
    if hit := _HIT.search(text, attack.start()):
        return hit.end()
    if not attack.lastgroup:
        return 0
    # With no “Hit:”, the hit is the first dice, or whatever follows the reach and the target.
    aim = re.compile(r".{0,120}?(?:\. (?!or |and |one |\()|$)").match(text, attack.end())
    end = min(aim.end() if aim else attack.end(), max(save_at, attack.end()))
    amounts = re.compile(AMOUNT).finditer(text, attack.end(), end)
    dealt = (a for a in amounts if has_dice(a[0]) or _DAMAGE.match(text, a.start()))
    return next((amount.start() for amount in dealt), end)


def _as_damage(match: re.Match[str]) -> str:
    is_damage = not match.start() or has_dice(match[0])
    return f"{match[0]} damage" if is_damage else match[0]


def _attack_roll(aim: str, given: int | None, harm: Harm) -> ParsedAttack:
    rolls = (match[match.lastgroup] for match in _ATTACK.finditer(aim) if match.lastgroup)
    bonus = next((int(roll.replace(" ", "")) for roll in rolls), None)
    opening = _ATTACK.search(aim)
    kinds = re.findall("melee|ranged", opening[0] if opening else "")
    kinds = kinds or re.findall("melee|reach|range", aim) or ["melee"]
    return ParsedAttack(
        "melee" in kinds or "reach" in kinds,
        "ranged" in kinds or "range" in kinds,
        "spell attack" in aim,
        bonus if given is None else given,
        harm,
    )


def harm_in(text: str) -> Harm:
    harm = Harm()
    sentences = _SENTENCE_END.split(text)[:_MAX_SENTENCES]
    # Damage that opens the text is dealt, whatever rare case the sentence goes on to.
    if _DAMAGE.match(text) and not _EACH_TURN.search(sentences[0]):
        harm.damage = damage_in(sentences[0])
    for sentence in sentences:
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
        given += [word for word, pattern in _IN_OTHER_WORDS.items() if re.search(pattern, sentence)]
        harm.conditions += [word for word in dict.fromkeys(given) if word not in harm.conditions]
        harm.is_brief |= "next turn" in sentence
    if len(harm.conditions) > 1 and "incapacitated" in harm.conditions:
        harm.conditions.remove("incapacitated")  # it only says what the other one does
    return harm


def damage_in(sentence: str) -> Damage | None:
    """The first damage in a sentence, plus all that is added to it unconditionally."""
    if not (first := _DAMAGE.search(sentence)):
        return None
    parts, end = [first], first.end()
    for further in _DAMAGE.finditer(sentence, end):
        is_added = _ADDED.fullmatch(sentence, end, further.start())
        if is_added and not sentence.startswith(" if", further.end()):
            parts.append(further)
            end = further.end()
    amounts = tuple(part["amount"] for part in parts)
    kind = next(filter(None, (part["type"] for part in parts)), None)
    return Damage(sum(map(mean_of, amounts)), kind, amounts)


def _start_of_clause(text: str, position: int, hit: int) -> int:
    sentence = max([0, *(end.end() for end in _SENTENCE_END.finditer(text, 0, position))])
    if sentence > hit or not hit:
        return sentence
    dealt = (damage.end() for damage in _DAMAGE.finditer(text, hit, position))
    return max(hit, text.rfind(" and ", hit, position), *dealt)


def _is_an_afterthought(before: str, has_hit: bool) -> bool:
    """Checks whether a save comes so late that it is about something else, such as escape."""
    is_late = len(_SENTENCE_END.findall(before)) >= _MAX_SENTENCES - 1
    return is_late and (has_hit or "swallowed" in before)
