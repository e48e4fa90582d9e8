"""Which attack a SAGE figure chooses for its next strike."""

from mypy_extensions import i64

from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.matchup import AttackOptions, Matchup
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import attacks, circle, strikes


def options_against(
    fight: Fight, figure: Figure, foe: Figure, distance: i64, engaged: bool
) -> AttackOptions:
    """What a figure's attacks are worth against a foe as things stand, from some distance."""
    matchup, held = figure.matchups[foe.kind], foe.modifiers.held
    barred = fight.is_crowded(figure, foe) or (
        circle.is_between(figure, foe) and not figure.side.tries_circle
    )
    if distance == 0 and not barred and not held:
        return matchup.in_melee
    distance = figure.profile.capped_distance(distance)
    situation = 16 * distance + 8 * figure.modifiers.weary + 4 * engaged + 2 * barred + held
    known = matchup.options_in(situation)
    if known is not None:
        return known
    worths = [_worth(a, matchup, distance, engaged, barred, held) for a in figure.profile.attacks]
    return matchup.remember(situation, _options(figure, worths))


def options_at(figure: Figure, matchup: Matchup, distance: i64, engaged: bool) -> AttackOptions:
    """What a figure's attacks are worth from some distance, with nothing in their way."""
    worths = [_worth(a, matchup, distance, engaged, False, False) for a in figure.profile.attacks]
    return _options(figure, worths)


def counter_options(figure: Figure, matchup: Matchup) -> AttackOptions:
    """What a figure's attacks are worth for striking back."""
    worths = [
        matchup.near[attack.index] if attack.roll is AttackRoll.EXCHANGE else 0.0
        for attack in figure.profile.attacks
    ]
    return _options(figure, worths)


def next_attack(figure: Figure, options: AttackOptions) -> AttackProfile | None:
    """The next attack of a figure's combo that is of any use. After that, simply its best."""
    if options.attack is None:
        return None
    combo = options.combo if figure.combo < 0 else figure.profile.combos[figure.combo]
    if combo is not None and figure.attacks_made < len(combo):
        for index in range(figure.attacks_made, len(combo)):
            if options.worths[combo[index].index] > 0:
                return combo[index]
        return None
    may_shoot = strikes.has_spare_shots(figure) and strikes.left(figure) > 0
    return options.attack if may_shoot else options.melee_attack


def _worth(
    attack: AttackProfile, matchup: Matchup, distance: i64, engaged: bool, barred: bool, held: bool
) -> float:
    """`barred` says that a crowd or a circle prevents melee, and `held` that the foe is held."""
    if distance > attack.reach or (engaged and attacks.needs_room(attack)):
        return 0.0
    if barred and attack.reach == 0:
        return 0.0
    if attack.roll is AttackRoll.EXCHANGE and matchup.avoids_melee:
        return 0.0
    if distance > attack.short_range:
        return matchup.far[attack.index]
    return matchup.near[attack.index] + (0.0 if held else matchup.hindrance[attack.index])


def _options(figure: Figure, worths: list[float]) -> AttackOptions:
    options, melee_worth = AttackOptions(worths), 0.0
    for attack in figure.profile.attacks:
        if worths[attack.index] > options.attack_worth:
            options.attack, options.attack_worth = attack, worths[attack.index]
        if attack.reach == 0 and worths[attack.index] > melee_worth:
            options.melee_attack, melee_worth = attack, worths[attack.index]
    combos = figure.profile.combos
    best = 0.0 if combos else options.attack_worth * float(strikes.per_round(figure, 0))
    for combo in combos:
        worth = options.worth_of(combo)
        spare = options.attack_worth * float(strikes.per_round(figure, len(combo)) - len(combo))
        if worth > 0 and worth + spare > best:
            options.combo, best = combo, worth + spare
    options.round_worth = best + melee_worth * float(figure.modifiers.melee_strikes)
    return options
