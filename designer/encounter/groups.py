"""Builds the spec of a fight from groups of creatures and heroes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from designer.convert.either_game import summoned_by
from designer.encounter.settings import MonsterActions, Settings
from designer.games.registry import Combatant, Hero, game_of
from designer.games.roles import Role
from designer.games.sage.lists import Skill
from designer.games.terms import CreatureTactics, Morale, Play, Stance, Surprised, UsesPer
from designer.model.base import with_values
from designer.model.links import Link
from designer.model.record import System
from designer.model.translating import as_spelt_in
from designer.sim.ability_builder import FindSummoned
from designer.sim.ai.d20 import D20Tactics
from designer.sim.ai.sage import SageTactics
from designer.sim.board import LineBoard
from designer.sim.d20 import profiles as d20_profiles
from designer.sim.d20.combat import D20Combat
from designer.sim.hooks import Combat, SetUpRule, Tactics
from designer.sim.play_style import PlayStyle, Preference, stance_of, style_of
from designer.sim.profile import Profile
from designer.sim.profiles import with_attributes
from designer.sim.sage import profiles as sage_profiles
from designer.sim.sage.combat import SageCombat
from designer.sim.set_up import Auras, Frontage, HalfMorale, LeaderMorale, MoraleRule, Waves
from designer.sim.spec import Allegiance, FightSpec, FigureSpec, RuleOptions

_DEFAULT_SETTINGS = Settings.model_construct()


@dataclass(frozen=True)
class Placing:
    """When and where a group comes to the fight, and how it behaves there."""

    arrives: int = 1
    behind: int = 0
    stance: Stance | None = None
    is_leader: bool = False


@dataclass(frozen=True)
class SetUp:
    surprised: Surprised | None = None
    frontage: int | None = None
    morale: Morale = Morale.NEVER


_DEFAULT_SET_UP = SetUp()
MORALE_RULES: dict[Morale, MoraleRule] = {Morale.LEADER: LeaderMorale(), Morale.HALF: HalfMorale()}


@dataclass(frozen=True)
class Group:
    """One hero, or all the creatures that are alike, however many rows list them."""

    combatant: Combatant
    allegiance: Allegiance
    count: int = 1
    wounds: int = 0
    luck: int | None = None  # None for all of its Luck
    plays_as: str = ""  # its creature's own name, if its row gave it another
    placing: Placing = Placing()
    play: Play | CreatureTactics | None = None  # None for its own tactics, or a hero's typical play
    used: tuple[str, ...] = ()  # its powers, once for each use in earlier fights


def hero_group(hero: Hero, play: Play | None = None) -> Group:
    """A hero with the wounds, the Luck and the uses that it carries from earlier fights."""
    full_luck, spent = game_of(hero).luck(hero), getattr(hero, "luck_spent", 0)
    luck = max(0, full_luck - spent) if full_luck and spent else None
    placing = Placing(stance=hero.stance)
    return Group(hero, Allegiance.HERO, 1, hero.wounds, luck, "", placing, play, hero.used)


def carried_by(hero: Hero) -> dict[str, Any]:
    """The fields that a hero carries from one fight to the next."""
    keys = (key for key in ("wounds", "luck_spent") if hasattr(hero, key))
    return {key: getattr(hero, key) for key in keys} | {"used": list(hero.used)}


def rested(hero: Hero) -> Hero:
    return with_values(hero, **dict.fromkeys(carried_by(hero)))


def can_fight(hero: Hero) -> bool:
    """False for a hero who carries so many wounds as to be out."""
    return hero.wounds < game_of(hero).full_hp(hero)


@dataclass(frozen=True)
class _GameSimulator:
    combat: Combat
    tactics: Tactics
    profile_of: Callable[[Any, FindSummoned, MonsterActions], Profile]


_SIMULATORS = {
    System.D20: _GameSimulator(
        D20Combat(), D20Tactics(), lambda one, summoned, _: d20_profiles.profile_of(one, summoned)
    ),
    System.SAGE: _GameSimulator(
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
    set_up: SetUp = _DEFAULT_SET_UP,
) -> FightSpec:
    """The spec's figures are in the order of the groups. Namesakes are given numbers."""
    names, figure_specs = iter(figure_names(groups)), []
    for group in groups:
        profile = _profile(group.combatant, settings.monster_actions)
        hp, luck = profile.hp - group.wounds, profile.luck if group.luck is None else group.luck
        play = group.play or profile.tactics or Play.TYPICAL
        figure_specs += [
            with_attributes(
                FigureSpec(next(names), profile, group.allegiance, hp, luck),
                plays_as=group.plays_as or profile.name,
                used=_uses_spent(group, profile),
                deaths_cheated=group.used.count(Skill.CHEAT_DEATH),
                style=_style(play, group.allegiance, settings, profile.role),
                **vars(group.placing) | {"stance": group.placing.stance or stance_of(profile.role)},
            )
            for _ in range(group.count)
        ]
    simulator = _SIMULATORS[game_of(groups[0].combatant).system]
    summonable = _summonable(figure_specs, settings)
    stand_apart = any(
        one.behind or one.stance is Stance.SKIRMISH for one in figure_specs + summonable
    )
    return FightSpec(
        simulator.combat,
        simulator.tactics,
        figure_specs,
        LineBoard(distance),
        distance,
        _options(settings),
        summonable,
        set_up.surprised,
        _set_up_rules(figure_specs + summonable, set_up),
        positions_matter=bool(distance or set_up.frontage or stand_apart),
    )


def profile_key(combatant: Combatant, settings: Settings) -> str:
    return _profile(combatant, settings.monster_actions).key


def each_figure(groups: Sequence[Group]) -> list[Group]:
    """The group of each figure in the spec."""
    return [group for group in groups for _ in range(group.count)]


def figure_names(groups: Sequence[Group]) -> list[str]:
    plain = [group.combatant.name for group in each_figure(groups)]
    alike, seen, names = Counter(plain), Counter[str](), []
    for name in plain:
        seen[name] += 1
        names.append(f"{name} {seen[name]}" if alike[name] > 1 else name)
    return names


def _uses_spent(group: Group, profile: Profile) -> list[int]:
    if not group.used:
        return []
    names = [action.name for action in profile.actions]
    times = Counter(as_spelt_in(names, name) for name in group.used)
    return [
        0 if action.uses_per is UsesPer.FIGHT else times[action.name] for action in profile.actions
    ]


def _summonable(figure_specs: list[FigureSpec], settings: Settings) -> list[FigureSpec]:
    found: dict[tuple[str, Allegiance], FigureSpec] = {}
    summoners = list(figure_specs)
    for summoner in summoners:  # which grows, as what is summoned may summon
        allegiance = Allegiance.FOE if summoner.allegiance is Allegiance.FOE else Allegiance.ALLY
        for profile in summoner.profile.summons:
            if (profile.key, allegiance) not in found:
                summoned = FigureSpec(profile.name, profile, allegiance, profile.hp, profile.luck)
                tactics = profile.tactics or CreatureTactics.TYPICAL
                style = _style(tactics, allegiance, settings, profile.role)
                found[profile.key, allegiance] = with_attributes(
                    summoned, is_summoned=True, style=style, stance=stance_of(profile.role)
                )
                summoners.append(summoned)
    return list(found.values())


def _set_up_rules(everyone: list[FigureSpec], set_up: SetUp) -> list[SetUpRule]:
    wanted = (
        Waves() if any(one.arrives > 1 for one in everyone) else None,
        MORALE_RULES.get(set_up.morale),
        Frontage(set_up.frontage) if set_up.frontage else None,
        Auras() if any(one.profile.has_aura for one in everyone) else None,
    )
    return [rule for rule in wanted if rule]


def _style(
    play: Play | CreatureTactics, allegiance: Allegiance, settings: Settings, role: Role | None
) -> PlayStyle:
    targeting = (
        settings.creature_targeting if allegiance is Allegiance.FOE else settings.hero_targeting
    )
    return style_of(play, Preference[targeting.name] if targeting else None, role)


def _options(settings: Settings) -> RuleOptions:
    options = RuleOptions()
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

    game = game_of(combatant)
    profile = _SIMULATORS[game.system].profile_of(combatant, summoned, actions)
    return with_attributes(
        profile,
        tactics=game.tactics(combatant),
        role=game.role(combatant),
        span=game.span(combatant),
        flies=game.flies(combatant),
    )
