"""From groups of creatures and heroes to the lineup that the engine plays."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from designer.core.record import System
from designer.encounter.settings import MonsterActions, Settings
from designer.engine.d20 import profiles as d20_profiles
from designer.engine.d20.combat import D20Combat
from designer.engine.d20.tactics import D20Tactics
from designer.engine.hooks import Combat, Tactics
from designer.engine.lineup import Entrant, Lineup, Options, Preference, Role
from designer.engine.profile import Profile
from designer.engine.sage import profiles as sage_profiles
from designer.engine.sage.combat import SageCombat
from designer.engine.sage.tactics import SageTactics
from designer.games.catalogue import Combatant, game_of

_USUAL_SETTINGS = Settings.model_construct()


@dataclass(frozen=True)
class Group:
    """All the copies of one creature on one side, however many rows list them; or one hero."""

    combatant: Combatant
    role: Role
    count: int = 1
    wounds: int = 0
    luck: int | None = None  # None: all that it has


@dataclass(frozen=True)
class _Engine:
    combat: Combat
    tactics: Tactics
    profile_of: Callable[[Any, MonsterActions], Profile]


_ENGINES = {
    System.D20: _Engine(D20Combat(), D20Tactics(), lambda one, _: d20_profiles.profile_of(one)),
    System.SAGE: _Engine(
        SageCombat(),
        SageTactics(),
        lambda one, actions: sage_profiles.profile_of(one, actions is MonsterActions.QUICKNESS),
    ),
}


def lineup_of(
    groups: Sequence[Group], distance: int = 0, settings: Settings = _USUAL_SETTINGS
) -> Lineup:
    """Its figures are in the order of the groups, and are numbered where they share a name."""
    names, entrants = iter(figure_names(groups)), []
    for group in groups:
        profile = _profile(group.combatant, settings.monster_actions)
        hp, luck = profile.hp - group.wounds, profile.luck if group.luck is None else group.luck
        entrants += [
            Entrant(next(names), profile, group.role, hp, luck) for _ in range(group.count)
        ]
    engine = _ENGINES[game_of(groups[0].combatant).system]
    return Lineup(engine.combat, engine.tactics, entrants, distance, _options(settings))


def each_figure(groups: Sequence[Group]) -> list[Group]:
    """The group of each figure in the lineup."""
    return [group for group in groups for _ in range(group.count)]


def figure_names(groups: Sequence[Group]) -> list[str]:
    plain = [group.combatant.name for group in each_figure(groups)]
    alike, seen, names = Counter(plain), Counter[str](), []
    for name in plain:
        seen[name] += 1
        names.append(f"{name} {seen[name]}" if alike[name] > 1 else name)
    return names


def _options(settings: Settings) -> Options:
    options = Options()
    options.party_prefers = Preference[settings.hero_targeting.name]
    options.foes_prefer = Preference[settings.creature_targeting.name]
    options.melee_limit = settings.melee_limit
    options.progressive_damage = settings.progressive_damage
    options.resistances = settings.resistances
    options.luck_per_fight = settings.luck_per_fight
    options.luck_on_rolls = settings.luck_on_rolls
    return options


@lru_cache(maxsize=1024)
def _profile(combatant: Combatant, actions: MonsterActions) -> Profile:
    return _ENGINES[game_of(combatant).system].profile_of(combatant, actions)
