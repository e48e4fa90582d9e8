"""[book] A SAGE hero's budget: the points, skills, spells and gold spent, and the rules broken."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from designer.games.sage import gear_tables, lists
from designer.games.sage.gear_tables import BASIC_WEAPONS, SHIELD, TWO_HANDED, WEAPONS
from designer.games.sage.lists import Skill
from designer.games.sage.races import RACES, Race
from designer.games.sage.tables import StatName
from designer.i18n import mark, tr, tr_plural
from designer.model.errors import Problem

MAX_POINTS_IN_A_STAT = 5
MAX_STARTING_STAT = 10
MAX_RISE_AT_A_TIME = 2
NEW_SKILL_COST = 10  # [house] in Improvement Points; the book's figure is lost
SPELLS_A_RANK = {Skill.SPELLCRAFT: (3, lists.ARCANE), Skill.FAITH: (2, lists.DIVINE)}
_TOO_MANY_SPELLS = {
    Skill.SPELLCRAFT: mark(
        "{spells} too many: Spellcraft gives {limit} arcane spells each time that it is taken"
    ),
    Skill.FAITH: mark(
        "{spells} too many: Faith gives {limit} divine spells each time that it is taken"
    ),
}

Hero = Any  # a `SageHero`; `models` imports this module, so this one cannot import it


@dataclass(frozen=True)
class Budget:
    """The amounts that a hero has left to spend. A negative one is overspent."""

    points: int
    skills: int
    improvement_points: int
    gold: int | None  # None if the hero does not count gold
    spells: dict[Skill, int]

    def __str__(self) -> str:
        sentences = []
        if overspent := self._amounts(-1):
            sentences.append(tr("Overspent: {amounts}.", amounts=", ".join(overspent)))
        if left := self._amounts(1):
            sentences.append(tr("Left to spend: {amounts}.", amounts=", ".join(left)))
        return " ".join(sentences) or tr("Nothing is left to spend.")

    def _amounts(self, sign: int) -> list[str]:
        """The amounts that are left (sign 1) or overspent (sign −1), in words."""
        arcane, divine = self.spells[Skill.SPELLCRAFT], self.spells[Skill.FAITH]
        amounts = (
            self.points,
            self.skills,
            arcane,
            divine,
            self.gold or 0,
            self.improvement_points,
        )
        points, skills, arcane, divine, gold, improvement = counts = [
            max(0, sign * n) for n in amounts
        ]
        texts = (
            tr_plural("{count} stat point", "{count} stat points", points),
            tr_plural("{count} skill", "{count} skills", skills),
            tr_plural("{count} arcane spell", "{count} arcane spells", arcane),
            tr_plural("{count} divine spell", "{count} divine spells", divine),
            tr_plural("{count} gold piece", "{count} gold pieces", gold),
            tr_plural("{count} Improvement Point", "{count} Improvement Points", improvement),
        )
        return [text for text, count in zip(texts, counts, strict=True) if count]


def budget_of(hero: Hero) -> Budget:
    """A hero's budget. Starting points are counted wherever they save most Improvement Points."""
    race, points = RACES[hero.race], _starting_points(hero)
    costs = {0: 0}  # the lowest cost in Improvement Points, by the starting points used
    for stat, base in race.bases.items():
        score, earlier_costs, costs = getattr(hero.stats, stat), costs, {}
        most = min(score, base + MAX_POINTS_IN_A_STAT, MAX_STARTING_STAT) - base
        for given in range(max(0, most) + 1):
            for used, cost in earlier_costs.items():
                if used + given <= points:
                    total = cost + rise_cost(base + given, score)
                    costs[used + given] = min(total, costs.get(used + given, total))
    chosen = Counter(lists.names(hero.skills)) - Counter(race.advantages)
    skills = (0 if race.advantages else 1) - chosen.total()
    improvement = hero.improvement_points - costs[max(costs)] - NEW_SKILL_COST * max(0, -skills)
    gold = None if hero.gold is None else hero.gold - gold_spent(hero)
    return Budget(points - max(costs), max(0, skills), improvement, gold, _spells_left(hero))


def rise_cost(before: int, after: int) -> int:
    """The Improvement Points that raising a stat costs. Each step costs its new score."""
    return sum(range(before + 1, after + 1))


def gold_spent(hero: Hero) -> int:
    """The price of a hero's gear that is in the price list. The dearest basic weapon is free."""
    weapons = [
        name for name in (gear_tables.weapon_key(a.name) for a in hero.attacks) if name in WEAPONS
    ]
    free = max((WEAPONS[name].price for name in weapons if name in BASIC_WEAPONS), default=0)
    equipment = sum(gear_tables.EQUIPMENT.get(name, 0) for name in hero.gear)
    armour = gear_tables.armour_price(hero.armour.name)
    return sum(WEAPONS[name].price for name in weapons) - free + armour + equipment


def broken_rules(hero: Hero) -> list[Problem]:
    """The rules of making a hero that this one breaks. Without a race, it has no budget."""
    return [*_general_problems(hero), *(_budget_problems(hero) if hero.race else ())]


def too_fast_rises(before: Hero, hero: Hero) -> list[str]:
    """Warnings about stats raised too far at once. A file cannot show this, but the window can."""
    if not hero.improvement_points or before.race is not hero.race or budget_of(before).points:
        return []
    return [
        tr("{stat} may rise by only {limit} at a time", stat=stat.label, limit=MAX_RISE_AT_A_TIME)
        for stat in StatName
        if getattr(hero.stats, stat) - getattr(before.stats, stat) > MAX_RISE_AT_A_TIME
    ]


def _starting_points(hero: Hero) -> int:
    return int(RACES[hero.race].points if hero.points is None else hero.points)


def _spells_left(hero: Hero) -> dict[Skill, int]:
    known = lists.names(hero.spells)
    return {
        skill: per_rank * hero.ranks(skill) - sum(spell in spells for spell in known)
        for skill, (per_rank, spells) in SPELLS_A_RANK.items()
    }


def _general_problems(hero: Hero) -> Iterator[Problem]:
    for skill, left in _spells_left(hero).items():
        if left < 0:
            text = tr(
                _TOO_MANY_SPELLS[skill],
                spells=tr_plural("{count} spell", "{count} spells", -left),
                limit=SPELLS_A_RANK[skill][0],
            )
            yield Problem(text, ("spells",))
    two_handed = [a.name for a in hero.attacks if gear_tables.weapon_key(a.name) in TWO_HANDED]
    if two_handed and SHIELD in gear_tables.armour_pieces(hero.armour.name):
        message = mark("a {weapon} is two-handed, and leaves no hand for a shield")
        yield Problem(tr(message, weapon=two_handed[0]), ("armour", "name"))


def _budget_problems(hero: Hero) -> Iterator[Problem]:
    rule, left, race = RACES[hero.race], budget_of(hero), hero.race.word
    if hero.race is Race.DWARF and (hero.spells or any(map(hero.ranks, SPELLS_A_RANK))):
        yield Problem(tr("a dwarf may not be a spellcaster"), ("spells",))
    if hero.points is not None and not rule.roll.lowest <= hero.points <= rule.roll.highest:
        message = mark("the {race} has {points} points, or {dice}")
        text = tr(message, race=race, points=rule.points, dice=rule.roll.sage())
        yield Problem(text, ("points",))
    for stat in StatName:
        if getattr(hero.stats, stat) < (base := rule.bases[stat]):
            message = mark("the {race} starts with {stat} {score}")
            yield Problem(tr(message, race=race, stat=stat.label, score=base), ("stats", str(stat)))
    for skill in rule.advantages:
        if not hero.ranks(skill):
            text = tr("the {race} starts with {skill}", race=race, skill=skill.label)
            yield Problem(text, ("skills",))
    yield from _weapon_class_problems(hero)
    if left.improvement_points < 0:
        yield Problem(_overspent_message(hero, -left.improvement_points), ("race",))
    if left.gold is not None and left.gold < 0:
        text = tr(
            "its gear costs {cost} gold, and it has {gold}", cost=gold_spent(hero), gold=hero.gold
        )
        yield Problem(text, ("gold",))


def _weapon_class_problems(hero: Hero) -> Iterator[Problem]:
    for (skill, weapon_class), count in Counter(map(lists.split, hero.skills)).items():
        if skill in lists.FOR_A_WEAPON_CLASS and (not weapon_class or count > 1):
            if weapon_class:
                message = mark("a second {skill} must be for another class of weapon")
            else:
                message = mark("{skill} is for one class of weapon; name it in brackets")
            yield Problem(tr(message, skill=lists.label(skill)), ("skills",))


def _overspent_message(hero: Hero, missing: int) -> str:
    if RACES[hero.race].advantages:
        message = mark(
            "the {race} starts with its two advantages and {points} points, "
            "at most {in_a_stat} to a stat and none above {highest}; it would need {more}"
        )
    else:
        message = mark(
            "the {race} starts with one skill and {points} points, "
            "at most {in_a_stat} to a stat and none above {highest}; it would need {more}"
        )
    return tr(
        message,
        race=hero.race.word,
        points=_starting_points(hero),
        in_a_stat=MAX_POINTS_IN_A_STAT,
        highest=MAX_STARTING_STAT,
        more=tr_plural(
            "{count} more Improvement Point", "{count} more Improvement Points", missing
        ),
    )
