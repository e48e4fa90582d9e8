"""Making a SAGE hero by the book: changing its race, and rolling a whole one."""

from random import Random

from designer.games.sage import gear, lists, prices
from designer.games.sage.budget import HIGHEST_AT_FIRST, MAX_TO_A_STAT, SPELLS_A_RANK, budget_of
from designer.games.sage.lists import Skill, Spell
from designer.games.sage.models import AVERAGE, INNER_STATS, STAT, SageCreature, SageHero, Tier
from designer.games.sage.races import RACES, STATS, Race
from designer.i18n import tr
from designer.model.base import build, with_values
from designer.model.dice import Dice

STARTING_GOLD = Dice(3)  # [book]
WEAPON_CLASSES = {
    Skill.WEAPON_MASTER: ("sword", "axe", "mace", "staff", "spear", "polearm", "dagger", "club"),
    Skill.SHARPSHOOTER: ("bow", "sling", "crossbow"),
}
# For a rolled human: each skill with the stats that it leans on. Those of a fight come more often.
_CALLINGS = {
    Skill.WEAPON_MASTER: ("strength", "health"),
    Skill.MIGHTY_BLOW: ("strength", "health"),
    Skill.EXTRA_ATTACK: ("strength", "quickness"),
    Skill.BERSERKER: ("strength", "health"),
    Skill.SHARPSHOOTER: ("quickness", "luck"),
    Skill.LARCENY: ("quickness", "luck"),
    Skill.SPELLCRAFT: ("mind", "health"),
    Skill.FAITH: ("spirit", "health"),
    Skill.HEALER: ("mind", "strength"),
}
_FIRST_SPELLS = {Skill.SPELLCRAFT: Spell.MAGIC_BOLT, Skill.FAITH: Spell.HEAL}
_LEANINGS = {Race.ELF: ("quickness", "strength"), Race.DWARF: ("strength", "health")}
_NAMES = (
    *("Aldith", "Bram", "Corla", "Dunstan", "Edda", "Fenn", "Gisla", "Hob", "Isaude", "Jory"),
    *("Kestrel", "Lunet", "Maud", "Nym", "Osric", "Perrin", "Quill", "Rowan", "Sunniva", "Tam"),
)


def rolled(dice: Dice, rng: Random) -> int:
    return sum(rng.randint(1, dice.sides) for _ in range(dice.count)) + dice.flat


def blank_creature(tier: Tier) -> SageCreature:
    """A creature with a sword, and stats that are typical of its tier."""
    numbers = {Tier.BASIC: (6, 6, 6), Tier.SPECIAL: (8, 6, 10), Tier.ELITE: (8, 8, 12)}[tier]
    stats = dict(zip(("strength", "quickness", "health"), numbers, strict=True))
    stats |= dict.fromkeys(INNER_STATS if tier is Tier.ELITE else (), AVERAGE)
    values = {"tier": tier, "stats": stats, "attacks": [gear.weapon("Sword", AVERAGE)]}
    return build(SageCreature, {"name": tr("New creature")} | values)


def blank_hero(name: str) -> SageHero:
    values = {
        "race": Race.HUMAN,
        "stats": RACES[Race.HUMAN].bases,
        "attacks": [gear.weapon("Sword", 0)],
    }
    return build(SageHero, {"name": name} | values)


def of_race(hero: SageHero, race: Race | None) -> SageHero:
    """It keeps what it has put into each stat, and swaps one race's advantages for the other's."""
    if not (race and hero.race):
        return with_values(hero, race=race)
    was, now = RACES[hero.race], RACES[race]
    stats = {s: STAT.clamp(getattr(hero.stats, s) - was.bases[s] + now.bases[s]) for s in STATS}
    skills = list(hero.skills)
    for advantage in (each for each in was.advantages if each in lists.names(hero.skills)):
        del skills[lists.names(tuple(skills)).index(advantage)]
    gained = [_with_class(skill, "sling") for skill in now.advantages]
    return with_values(hero, race=race, stats=stats, skills=[*gained, *skills], points=None)


def rolled_hero(rng: Random, taken: tuple[str, ...] = ()) -> SageHero:
    """A legal one, whose stats and gear suit its skill. `taken` are names to avoid."""
    race = rng.choice([Race.HUMAN, Race.HUMAN, *Race])
    name = rng.choice([each for each in _NAMES if each not in taken] or [f"Hero {len(taken) + 1}"])
    weapon, heritage = gear.weapon(rng.choice(prices.BASIC_WEAPONS), 0), RACES[race]
    hero = of_race(with_values(blank_hero(name), attacks=[weapon]), race)
    leanings, spells = _LEANINGS.get(race, ("quickness", "luck")), list[str]()
    if not heritage.advantages:
        skill, leanings = rng.choice(list(_CALLINGS.items()))
        sort = weapon.weapon_class if skill is Skill.WEAPON_MASTER else "bow"
        if first := _FIRST_SPELLS.get(skill):
            count, known = SPELLS_A_RANK[skill]
            spells = [first, *rng.sample([each for each in known if each is not first], count - 1)]
        hero = with_values(hero, skills=[_with_class(skill, sort)], spells=spells)
    points, stats = rolled(heritage.roll, rng), dict(heritage.bases)
    for _ in range(points):
        room = [
            s for s in STATS if stats[s] < min(HIGHEST_AT_FIRST, heritage.bases[s] + MAX_TO_A_STAT)
        ]
        stats[rng.choices(room, [4 if stat in leanings else 1 for stat in room])[0]] += 1
    return _equipped(with_values(hero, stats=stats, points=points, gold=rolled(STARTING_GOLD, rng)))


def _with_class(skill: Skill, sort: str) -> str:
    return f"{skill} ({sort})" if skill in lists.WITH_A_CLASS else str(skill)


def _equipped(hero: SageHero) -> SageHero:
    """What it shoots with, then the best armour that it can pay for, and then a torch."""
    shot = {"Sharpshooter (bow)": "Bow", "Sharpshooter (sling)": "Slingshot"}
    names = [shot[skill] for skill in hero.skills if skill in shot] or ["Bow"] * (
        hero.race is Race.ELF
    )
    hero = _best_affordable(hero, [{"attacks": [*hero.attacks, gear.weapon(n, 0)]} for n in names])
    suits = sorted(gear.armours(), key=lambda armour: -armour.points)
    hero = _best_affordable(hero, [{"armour": armour} for armour in suits])
    return _best_affordable(hero, [{"gear": ["Torch"]}])


def _best_affordable(hero: SageHero, purchases: list[dict[str, object]]) -> SageHero:
    options = (with_values(hero, **purchase) for purchase in purchases)
    return next((option for option in options if (budget_of(option).gold or 0) >= 0), hero)
