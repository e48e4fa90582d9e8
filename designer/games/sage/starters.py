"""New SAGE creatures and heroes: blank ones, a rolled hero, and the reference party."""

from collections.abc import Sequence
from random import Random

from designer.games.game import DEFAULT_PARTY_SIZE, party_of
from designer.games.sage import gear, gear_tables, lists
from designer.games.sage.hero_budget import (
    MAX_POINTS_IN_A_STAT,
    MAX_STARTING_STAT,
    SPELLS_A_RANK,
    budget_of,
)
from designer.games.sage.lists import Skill, Spell
from designer.games.sage.models import AVERAGE, STAT, SageCreature, SageHero
from designer.games.sage.races import RACES, STATS, Race
from designer.i18n import in_english, tr
from designer.model.base import build, with_values
from designer.model.dice import Dice

STARTING_GOLD = Dice(3)  # [book]
REFERENCE_PARTY = ("Warrior", "Ranger", "Cleric", "Wizard")  # [house] among the shipped heroes
WEAPON_CLASSES = {
    Skill.WEAPON_MASTER: ("sword", "axe", "mace", "staff", "spear", "polearm", "dagger", "club"),
    Skill.SHARPSHOOTER: ("bow", "sling", "crossbow"),
}
# The skills that a rolled human can have, and the stats that each one favours.
_HUMAN_SKILLS = {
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
_FAVOURED_STATS = {Race.ELF: ("quickness", "strength"), Race.DWARF: ("strength", "health")}
_NAMES = (
    *("Aldith", "Bram", "Corla", "Dunstan", "Edda", "Fenn", "Gisla", "Hob", "Isaude", "Jory"),
    *("Kestrel", "Lunet", "Maud", "Nym", "Osric", "Perrin", "Quill", "Rowan", "Sunniva", "Tam"),
)


def rolled(dice: Dice, rng: Random) -> int:
    return sum(rng.randint(1, dice.sides) for _ in range(dice.count)) + dice.flat


def sage_reference(
    shipped_heroes: Sequence[SageHero], size: int = DEFAULT_PARTY_SIZE
) -> tuple[SageHero, ...]:
    by_name = {in_english(hero.name): hero for hero in shipped_heroes}
    return party_of([by_name[name] for name in REFERENCE_PARTY], size)


def blank_creature() -> SageCreature:
    """An average Basic creature with a sword."""
    stats = dict.fromkeys(("strength", "quickness", "health"), AVERAGE)
    values = {"stats": stats, "attacks": [gear.weapon("Sword", AVERAGE)]}
    return build(SageCreature, {"name": tr("New creature")} | values)


def blank_hero(name: str) -> SageHero:
    stats, sword = RACES[Race.HUMAN].bases, gear.weapon("Sword", 0)
    return build(SageHero, {"name": name, "race": Race.HUMAN, "stats": stats, "attacks": [sword]})


def with_race(hero: SageHero, race: Race | None) -> SageHero:
    """The hero as another race. It keeps the points put into each stat, and swaps advantages."""
    if not (race and hero.race):
        return with_values(hero, race=race)
    old, new = RACES[hero.race], RACES[race]
    stats = {s: STAT.clamp(getattr(hero.stats, s) - old.bases[s] + new.bases[s]) for s in STATS}
    skills = list(hero.skills)
    for advantage in (skill for skill in old.advantages if skill in lists.names(hero.skills)):
        del skills[lists.names(skills).index(advantage)]
    gained = [_with_class(skill, "sling") for skill in new.advantages]
    return with_values(hero, race=race, stats=stats, skills=[*gained, *skills], points=None)


def rolled_hero(rng: Random, taken: tuple[str, ...] = ()) -> SageHero:
    """A random legal hero, whose stats and gear suit its skill. `taken` are names to avoid."""
    race = rng.choice([Race.HUMAN, Race.HUMAN, *Race])
    free_names = [name for name in _NAMES if name not in taken]
    name = rng.choice(free_names or [tr("Hero {number}", number=len(taken) + 1)])
    weapon, race_rule = gear.weapon(rng.choice(gear_tables.BASIC_WEAPONS), 0), RACES[race]
    hero = with_race(with_values(blank_hero(name), attacks=[weapon]), race)
    favoured, spells = _FAVOURED_STATS.get(race, ("quickness", "luck")), list[str]()
    if not race_rule.advantages:
        skill, favoured = rng.choice(list(_HUMAN_SKILLS.items()))
        weapon_class = weapon.weapon_class if skill is Skill.WEAPON_MASTER else "bow"
        if first := _FIRST_SPELLS.get(skill):
            count, known = SPELLS_A_RANK[skill]
            others = [spell for spell in known if spell is not first]
            spells = [first, *rng.sample(others, count - 1)]
        hero = with_values(hero, skills=[_with_class(skill, weapon_class)], spells=spells)
    points, stats = rolled(race_rule.roll, rng), dict(race_rule.bases)
    caps = {s: min(MAX_STARTING_STAT, base + MAX_POINTS_IN_A_STAT) for s, base in stats.items()}
    for _ in range(points):
        raisable = [stat for stat in STATS if stats[stat] < caps[stat]]
        stats[rng.choices(raisable, [4 if stat in favoured else 1 for stat in raisable])[0]] += 1
    return _equipped(with_values(hero, stats=stats, points=points, gold=rolled(STARTING_GOLD, rng)))


def _with_class(skill: Skill, weapon_class: str) -> str:
    return f"{skill} ({weapon_class})" if skill in lists.FOR_A_WEAPON_CLASS else str(skill)


def _equipped(hero: SageHero) -> SageHero:
    """Spends a hero's gold on a missile weapon, the best armour it can pay for, and a torch."""
    missiles = {"bow": "Bow", "sling": "Slingshot"}
    skills = map(lists.split, hero.skills)
    names = [
        missiles[weapon_class] for skill, weapon_class in skills if skill == Skill.SHARPSHOOTER
    ]
    if not names and hero.race is Race.ELF:
        names = ["Bow"]
    hero = _best_affordable(hero, [{"attacks": [*hero.attacks, gear.weapon(n, 0)]} for n in names])
    suits = sorted(gear.armours(), key=lambda armour: -armour.points)
    hero = _best_affordable(hero, [{"armour": armour} for armour in suits])
    return _best_affordable(hero, [{"gear": ["Torch"]}])


def _best_affordable(hero: SageHero, purchases: list[dict[str, object]]) -> SageHero:
    options = (with_values(hero, **purchase) for purchase in purchases)
    return next((option for option in options if (budget_of(option).gold or 0) >= 0), hero)
