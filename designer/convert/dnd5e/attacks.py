"""A 5e monster's weapons and spells, and the attacks that it makes with them in a round."""

import re
from dataclasses import replace

from designer.convert.dnd5e import multiattack, spells
from designer.convert.dnd5e.effects import TYPES, Values, limits_in
from designer.convert.dnd5e.monster import Feature, Monster, Section
from designer.convert.dnd5e.multiattack import Routine
from designer.convert.dnd5e.scale import ChallengeScale, metres
from designer.convert.dnd5e.sentences import ParsedFeature, parse_feature
from designer.games.d20 import tables
from designer.games.d20.abilities import BONUS
from designer.games.d20.tables import AttackKind
from designer.i18n import and_list, tr

_MAX_ATTACKS, _MAX_METRES = 12, 60
_SAVED_SHARE, _SPELL_SHARE = 0.5, 0.6  # of their damage, that counts toward a usual round
_OPTION = re.compile(r"\s(?=(?:[A-Z]\w+ ){1,2}[A-Z]\w+\. )")


def parse_features(monster: Monster) -> list[ParsedFeature]:
    """Parses a monster's features. “One of the following breaths” becomes one feature for each."""
    features: list[Feature] = []
    chooser: Feature | None = None
    for feature in monster.features:
        if re.search(r"uses one of the following (?!spells)", feature.text[:100]):
            chooser = feature
            for option in _OPTION.split(feature.text[:3000])[1:]:
                name, _, text = option.partition(". ")
                features.append(Feature(feature.section, f"{name} {feature.brackets}", text))
        elif chooser and not feature.brackets and feature.name.split()[-1] in chooser.name:
            features.append(replace(feature, heading=f"{feature.name} {chooser.brackets}"))
        else:
            features.append(feature)
    return [parse_feature(feature) for feature in features]


class MonsterAttacks:
    def __init__(self, parsed_features: list[ParsedFeature]) -> None:
        self.weapons = [parsed for parsed in parsed_features if _is_weapon(parsed)][:_MAX_ATTACKS]
        texts = [parsed.text for parsed in parsed_features if multiattack.is_multiattack(parsed)]
        self._multiattack = " ".join(texts)
        others = [parsed for parsed in parsed_features if parsed not in self.weapons]
        self.multiattack = multiattack.read(self._multiattack, self.weapons, others)
        self.routines = self._distinct(self.multiattack.routines)
        casting = [parsed.text for parsed in parsed_features if spells.is_spellcasting(parsed)]
        spelt_out = {
            parsed.name.lower() for parsed in parsed_features if parsed.strike or parsed.save
        }
        self.chosen_spells = spells.choose_spells(", ".join(casting).replace("\n", ", "), spelt_out)

    @property
    def best_round(self) -> float:
        rounds = [self._mean_of(choice) for choice in self._choices()]
        rounds += [spell.harm.mean * _SPELL_SHARE for spell in self.chosen_spells.spells]
        cantrip = self.chosen_spells.cantrip
        return max([*rounds, cantrip.harm.mean if cantrip else 0])

    def uses_besides(self, parsed: ParsedFeature) -> bool:
        """Checks whether the Multiattack uses a feature in addition to its attacks."""
        return multiattack.uses_besides(self._multiattack, parsed)

    def lines(
        self, scale: ChallengeScale, stats: dict[str, int]
    ) -> list[tuple[Values, ParsedFeature | None]]:
        """The keys of each d20 attack, with the 5e weapon that it comes from."""
        lines: list[tuple[Values, ParsedFeature | None]] = []
        for number, choice in enumerate(self._choices(), 1):
            for index, times in choice.items():
                combo = f"round {number}" if len(choice) > 1 else ""
                line = _line(self.weapons[index], False, scale, stats)
                lines.append((line | {"per_round": times, "combo": combo}, self.weapons[index]))
        for weapon in self.weapons:
            if weapon.strike and weapon.strike.is_melee and weapon.strike.is_ranged:
                lines.append((_line(weapon, True, scale, stats), weapon))
        if (cantrip := self.chosen_spells.cantrip) and cantrip.harm.damage:
            line = {"name": cantrip.name, "kind": AttackKind.MAGIC}
            line |= {"damage_type": TYPES.get(cantrip.harm.damage.type or "", "")}
            mean = max(cantrip.harm.mean, self.best_round * _SPELL_SHARE)
            reach = {"range": min(_MAX_METRES, metres(cantrip.feet))}
            lines.append((line | reach | {"damage": scale.dice(AttackKind.MAGIC, mean)}, None))
        return lines[:_MAX_ATTACKS]

    def in_words(self, routine: Routine) -> str:
        """A routine as text, such as “Bite and Claw ×2”."""
        names = ((self.weapons[index].name, times) for index, times in routine.items())
        return and_list(name if times == 1 else f"{name} ×{times}" for name, times in names)

    def _choices(self) -> list[Routine]:
        used = {index for routine in self.routines for index in routine}
        return self.routines + [
            {index: 1} for index in range(len(self.weapons)) if index not in used
        ]

    def _distinct(self, routines: list[Routine]) -> list[Routine]:
        """Keeps each weapon in its best routine only, so that the card names it once."""
        kept: list[Routine] = []
        for routine in sorted(routines, key=self._mean_of, reverse=True):
            if not any(routine.keys() & other.keys() for other in kept):
                kept.append(routine)
        return kept

    def _mean_of(self, routine: Routine) -> float:
        weapons = [(self.weapons[index], times) for index, times in routine.items()]
        return sum(
            times * (w.strike.harm.mean + (w.save.harm.mean * _SAVED_SHARE if w.save else 0))
            for w, times in weapons
            if w.strike
        )


def _is_weapon(parsed: ParsedFeature) -> bool:
    """Checks for an attack that deals damage and has no limit on uses. Others become abilities."""
    is_limited = any(limits_in(parsed.feature.brackets).values())
    is_action = parsed.feature.section in (Section.ACTIONS, Section.TRAITS)
    return bool(parsed.strike and parsed.strike.harm.damage and is_action and not is_limited)


def _line(
    weapon: ParsedFeature, is_thrown: bool, scale: ChallengeScale, stats: dict[str, int]
) -> Values:
    strike = weapon.strike
    assert strike and strike.harm.damage
    is_melee = strike.is_melee and not is_thrown
    kind = AttackKind.MAGIC if strike.is_spell else AttackKind.RANGED
    kind = AttackKind.MELEE if is_melee else kind
    is_hurled = strike.harm.damage.type in ("bludgeoning", "piercing", "slashing")
    ranged_name = (
        tr("Thrown {weapon}", weapon=weapon.name.lower())
        if is_hurled
        else tr("{weapon} at range", weapon=weapon.name)
    )
    ranged = re.search(r"range(?:d|:| of)? \(?(\d{1,4})", weapon.text)
    feet = int(ranged[1]) if ranged else weapon.feet
    return {
        "name": (ranged_name if is_thrown else weapon.name)[:200],
        "kind": kind,
        "damage": scale.dice(kind, strike.harm.mean),
        "damage_type": TYPES.get(strike.harm.damage.type or ""),
        "range": min(_MAX_METRES, metres(feet)) if feet and not is_melee else None,
        "test_bonus": BONUS.clamp(scale.test(strike.bonus) - stats[tables.ATTACK_STAT[kind]]),
    }
