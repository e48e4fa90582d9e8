"""[book] What a hero has spent, and the rules of making one that it breaks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from designer.games.sage import lists, prices
from designer.games.sage.lists import Skill
from designer.games.sage.races import RACES, STATS, Race
from designer.model.errors import Problem, counted

MAX_TO_A_STAT, HIGHEST_AT_FIRST, MAX_STEPS_AT_A_TIME = 5, 10, 2
A_NEW_SKILL = 10  # [house] Improvement Points; the book's figure is lost
SPELLS_A_RANK = {Skill.SPELLCRAFT: (3, lists.ARCANE), Skill.FAITH: (2, lists.DIVINE)}

Hero = Any  # `models.Hero`, which cannot be imported by a module that it calls on


@dataclass(frozen=True)
class Budget:
    """What is left of each. Below 0 it is overspent."""

    points: int
    skills: int
    improvement_points: int
    gold: int | None  # None: it does not count its gold
    spells: dict[Skill, int]

    def __str__(self) -> str:
        left = {
            "stat point": self.points,
            "skill": self.skills,
            "arcane spell": self.spells[Skill.SPELLCRAFT],
            "divine spell": self.spells[Skill.FAITH],
            "gold piece": self.gold or 0,
            "Improvement Point": self.improvement_points,
        }
        lines = (
            f"{title}: {words}."
            for title, sign in (("Overspent", -1), ("Left to spend", 1))
            if (
                words := ", ".join(
                    counted(sign * n, noun) for noun, n in left.items() if sign * n > 0
                )
            )
        )
        return " ".join(lines) or "Nothing is left to spend."


def budget_of(hero: Hero) -> Budget:
    """Its starting points go wherever they save most Improvement Points."""
    heritage = RACES[hero.race]
    points = _points_of(hero)
    costs = {0: 0}  # the least that its stats cost, by the points used
    for stat, base in heritage.bases.items():
        now, before, costs = getattr(hero.stats, stat), costs, {}
        for given in range(max(0, min(now, base + MAX_TO_A_STAT, HIGHEST_AT_FIRST) - base) + 1):
            for used, cost in before.items():
                if used + given <= points:
                    total = cost + rise_cost(base + given, now)
                    costs[used + given] = min(total, costs.get(used + given, total))
    own = Counter(lists.names(hero.skills)) - Counter(heritage.advantages)
    skills = (0 if heritage.advantages else 1) - own.total()
    earned = hero.improvement_points - costs[max(costs)] - A_NEW_SKILL * max(0, -skills)
    gold = None if hero.gold is None else hero.gold - gold_spent(hero)
    return Budget(points - max(costs), max(0, skills), earned, gold, _spells_left(hero))


def rise_cost(was: int, now: int) -> int:
    """Each step costs its new score."""
    return sum(range(was + 1, now + 1))


def gold_spent(hero: Hero) -> int:
    """On what is in the price list. The dearest basic weapon is free."""
    held = [attack.name.title() for attack in hero.attacks]
    free = max((prices.WEAPONS[name] for name in held if name in prices.BASIC_WEAPONS), default=0)
    armour = armour_price(hero.armour.name)
    equipment = sum(prices.EQUIPMENT.get(name, 0) for name in hero.gear)
    return sum(prices.WEAPONS.get(name, 0) for name in held) - free + armour + equipment


def armour_price(worn: str) -> int:
    return sum(price for name, price in prices.ARMOUR.items() if name.casefold() in worn.casefold())


def broken_rules(hero: Hero) -> list[Problem]:
    return [*_of_any_hero(hero), *(_of_its_race(hero) if hero.race else ())]


def hasty_rises(before: Hero, hero: Hero) -> list[str]:
    """Stats raised too far at one sitting. No file can show it, so only the window asks."""
    if not hero.improvement_points or before.race is not hero.race or budget_of(before).points:
        return []
    return [
        f"{stat.title()} may rise by only {MAX_STEPS_AT_A_TIME} at a time"
        for stat in STATS
        if getattr(hero.stats, stat) - getattr(before.stats, stat) > MAX_STEPS_AT_A_TIME
    ]


def _points_of(hero: Hero) -> int:
    return int(RACES[hero.race].points if hero.points is None else hero.points)


def _spells_left(hero: Hero) -> dict[Skill, int]:
    known = lists.names(hero.spells)
    return {
        skill: each * hero.ranks(skill) - sum(spell in spells for spell in known)
        for skill, (each, spells) in SPELLS_A_RANK.items()
    }


def _of_any_hero(hero: Hero) -> Iterator[Problem]:
    for skill, left in _spells_left(hero).items():
        if left < 0:
            each, kind = SPELLS_A_RANK[skill][0], "divine" if skill is Skill.FAITH else "arcane"
            message = (
                f"{counted(-left, 'spell')} too many: {skill} gives {each} {kind} spells each time"
            )
            yield Problem(f"{message} that it is taken", ("spells",))
    two_handed = [a.name for a in hero.attacks if a.name.title() in prices.TWO_HANDED]
    if two_handed and "shield" in hero.armour.name.casefold():
        yield Problem(
            f"a {two_handed[0]} is two-handed, and leaves no hand for a shield", ("armour", "name")
        )


def _of_its_race(hero: Hero) -> Iterator[Problem]:
    heritage, left, race = RACES[hero.race], budget_of(hero), f"the {hero.race}"
    if hero.race is Race.DWARF and (hero.spells or any(map(hero.ranks, SPELLS_A_RANK))):
        yield Problem("a dwarf may not be a spellcaster", ("spells",))
    if hero.points is not None and not heritage.roll.lowest <= hero.points <= heritage.roll.highest:
        yield Problem(
            f"{race} has {heritage.points} points, or {heritage.roll.sage()}", ("points",)
        )
    for stat in STATS:
        if getattr(hero.stats, stat) < (base := heritage.bases[stat]):
            yield Problem(f"{race} starts with {stat.title()} {base}", ("stats", stat))
    for skill in heritage.advantages:
        if not hero.ranks(skill):
            yield Problem(f"{race} starts with {skill}", ("skills",))
    classes = [lists.split(entry) for entry in hero.skills]
    for name, sort in dict.fromkeys(each for each in classes if each[0] in lists.WITH_A_CLASS):
        if not sort:
            yield Problem(f"{name} is for one class of weapon; name it in brackets", ("skills",))
        elif classes.count((name, sort)) > 1:
            yield Problem(f"a second {name} must be for another class of weapon", ("skills",))
    if left.improvement_points < 0:
        skills = "its two advantages" if heritage.advantages else "one skill"
        rule = (
            f"{race} starts with {skills} and {_points_of(hero)} "
            f"points, at most {MAX_TO_A_STAT} to a stat and none above {HIGHEST_AT_FIRST}"
        )
        needs = counted(-left.improvement_points, "more Improvement Point")
        yield Problem(f"{rule}; it would need {needs}", ("race",))
    if left.gold is not None and left.gold < 0:
        yield Problem(f"its gear costs {gold_spent(hero)} gold, and it has {hero.gold}", ("gold",))
