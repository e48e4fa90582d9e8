"""From groups of creatures and heroes to the lineup that the engine plays."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from designer.convert.either_game import summoned_by
from designer.encounter.settings import MonsterActions, Settings
from designer.games.catalogue import Combatant, game_of
from designer.games.terms import Morale, Stance, Surprised
from designer.model.links import Link
from designer.model.record import System
from designer.sim.ai.d20 import D20Tactics
from designer.sim.ai.sage import SageTactics
from designer.sim.arrangements import Auras, Frontage, HalfMorale, LeaderMorale, Waves
from designer.sim.d20 import profiles as d20_profiles
from designer.sim.d20.combat import D20Combat
from designer.sim.hooks import Arrangement, Combat, Tactics
from designer.sim.profile import Profile
from designer.sim.profiles import filled
from designer.sim.sage import profiles as sage_profiles
from designer.sim.sage.combat import SageCombat
from designer.sim.spec import FightSpec, FigureSpec, Preference, Role, RuleOptions
from designer.sim.translating import Summoned

_DEFAULT_SETTINGS = Settings.model_construct()


@dataclass(frozen=True)
class Placing:
    """When and where a group comes to the fight, and how it bears itself."""

    arrives: int = 1
    behind: int = 0
    stance: Stance | None = None
    is_leader: bool = False


@dataclass(frozen=True)
class SetUp:
    surprised: Surprised | None = None
    frontage: int | None = None
    morale: Morale = Morale.NEVER


_PLAIN_SET_UP = SetUp()
_MORALES = {Morale.LEADER: LeaderMorale(), Morale.HALF: HalfMorale()}


@dataclass(frozen=True)
class Group:
    """All the figures that are alike, however many rows list them; or one hero."""

    combatant: Combatant
    role: Role
    count: int = 1
    wounds: int = 0
    luck: int | None = None  # None: all that it has
    plays_as: str = ""  # its creature's own name, if its row gave it another
    placing: Placing = Placing()


@dataclass(frozen=True)
class _Engine:
    combat: Combat
    tactics: Tactics
    profile_of: Callable[[Any, Summoned, MonsterActions], Profile]


_ENGINES = {
    System.D20: _Engine(
        D20Combat(), D20Tactics(), lambda one, summoned, _: d20_profiles.profile_of(one, summoned)
    ),
    System.SAGE: _Engine(
        SageCombat(),
        SageTactics(),
        lambda one, summoned, actions: sage_profiles.profile_of(
            one, summoned, actions is MonsterActions.QUICKNESS
        ),
    ),
}


def fight_spec(
    groups: Sequence[Group],
    distance: int = 0,
    settings: Settings = _DEFAULT_SETTINGS,
    set_up: SetUp = _PLAIN_SET_UP,
) -> FightSpec:
    """Its figures are in the order of the groups, and are numbered where they share a name."""
    names, figure_specs = iter(figure_names(groups)), []
    for group in groups:
        profile = _profile(group.combatant, settings.monster_actions)
        hp, luck = profile.hp - group.wounds, profile.luck if group.luck is None else group.luck
        figure_specs += [
            filled(
                FigureSpec(next(names), profile, group.role, hp, luck),
                plays_as=group.plays_as or profile.name,
                **vars(group.placing),
            )
            for _ in range(group.count)
        ]
    engine = _ENGINES[game_of(groups[0].combatant).system]
    summonable = _summonable(figure_specs)
    stand_apart = any(each.behind or each.stance is Stance.SKIRMISH for each in figure_specs)
    return FightSpec(
        engine.combat,
        engine.tactics,
        figure_specs,
        distance,
        _options(settings),
        summonable,
        set_up.surprised,
        _arrangements(figure_specs + summonable, set_up),
        is_spread=bool(distance or set_up.frontage or stand_apart),
    )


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


def _summonable(figure_specs: list[FigureSpec]) -> list[FigureSpec]:
    found: dict[tuple[str, Role], FigureSpec] = {}
    summoners = list(figure_specs)
    for summoner in summoners:  # which grows, as what is summoned may summon
        role = Role.FOE if summoner.role is Role.FOE else Role.ALLY
        for profile in summoner.profile.summons:
            if (profile.key, role) not in found:
                entrant = FigureSpec(profile.name, profile, role, profile.hp, profile.luck)
                found[profile.key, role] = filled(entrant, is_summoned=True)
                summoners.append(entrant)
    return list(found.values())


def _arrangements(everyone: list[FigureSpec], set_up: SetUp) -> list[Arrangement]:
    wanted = (
        Waves() if any(each.arrives > 1 for each in everyone) else None,
        _MORALES.get(set_up.morale),
        Frontage(set_up.frontage) if set_up.frontage else None,
        Auras() if any(each.profile.has_aura for each in everyone) else None,
    )
    return [each for each in wanted if each]


def _options(settings: Settings) -> RuleOptions:
    options = RuleOptions()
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
    def summoned(link: Link) -> Profile | None:
        return _profile(summoned_by(combatant, link.creature), actions) if link.creature else None

    return _ENGINES[game_of(combatant).system].profile_of(combatant, summoned, actions)
