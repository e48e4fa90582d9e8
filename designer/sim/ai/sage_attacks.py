"""[house] Which attack a SAGE figure makes with its next strike."""

from mypy_extensions import i64

from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.matchup import Matchup, Prospect
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import circle, rules, stats


def against(fight: Fight, figure: Figure, foe: Figure, gap: i64, engaged: bool) -> Prospect:
    matchup, held = figure.matchups[foe.kind], foe.modifiers.held
    barred = fight.is_crowded(figure, foe) or (
        circle.bars(figure, foe) and not figure.side.tries_circle
    )
    if gap == 0 and not barred and not held:
        return matchup.up_close
    gap = figure.profile.as_good_as(gap)
    situation = 16 * gap + 8 * figure.modifiers.weary + 4 * engaged + 2 * barred + held
    known = matchup.prospect_in(situation)
    if known is not None:
        return known
    worths = [_worth(a, matchup, gap, engaged, barred, held) for a in figure.profile.attacks]
    return matchup.remember(situation, _prospect(figure, worths))


def attacking(figure: Figure, matchup: Matchup, gap: i64, engaged: bool) -> Prospect:
    """With nothing in its way."""
    attacks = figure.profile.attacks
    return _prospect(figure, [_worth(a, matchup, gap, engaged, False, False) for a in attacks])


def striking_back(figure: Figure, matchup: Matchup) -> Prospect:
    worths = [
        matchup.near[attack.index] if attack.roll is AttackRoll.EXCHANGE else 0.0
        for attack in figure.profile.attacks
    ]
    return _prospect(figure, worths)


def take_strike(figure: Figure, prospect: Prospect) -> AttackProfile | None:
    """Spends a strike on its next attack, if one is of any use.

    A creature keeps to one combo for the round. A hero picks afresh for each strike, and so does a
    creature for those that its combo leaves over.
    """
    if prospect.attack is None:
        return None
    if figure.combo is None:
        figure.combo = prospect.combo
    attack: AttackProfile | None
    combo = figure.combo
    if combo is not None and figure.combo_made < len(combo):
        attack = _next_in_combo(figure, combo, prospect)
    elif stats.has_strike(figure, for_melee=False) and (
        figure.profile.has_actions or figure.modifiers.attacks > 0
    ):
        attack = prospect.attack
    else:
        attack = prospect.melee_attack
    if attack is None or not stats.has_strike(figure, for_melee=attack.reach == 0):
        return None
    stats.spend_strike(figure, in_melee=attack.reach == 0)
    figure.combo_made += 1
    return attack


def counter_of(defender: Figure, attacker: Figure) -> AttackProfile | None:
    """It strikes back if it has a strike left, and something that can hurt the attacker."""
    modifiers = defender.modifiers
    if modifiers.held or modifiers.helpless or modifiers.charmer == attacker.number:
        return None
    if not stats.has_strike(defender, for_melee=True):
        return None
    return take_strike(defender, defender.matchups[attacker.kind].striking_back)


def _next_in_combo(
    figure: Figure, combo: list[AttackProfile], prospect: Prospect
) -> AttackProfile | None:
    for index in range(figure.combo_made, len(combo)):
        attack = combo[index]
        if prospect.worths[attack.index] > 0:
            figure.strikes_spent += index - figure.combo_made  # those passed over are lost
            figure.combo_made = index
            return attack
    return None


def _worth(
    attack: AttackProfile, matchup: Matchup, gap: i64, engaged: bool, barred: bool, held: bool
) -> float:
    """`barred` is from melee, by a crowd or a circle. `held` is the target."""
    if not rules.can_be_made(attack, gap, engaged) or (barred and attack.reach == 0):
        return 0.0
    if attack.roll is AttackRoll.EXCHANGE and matchup.shuns_melee:
        return 0.0
    if gap > attack.short_range:
        return matchup.far[attack.index]
    return matchup.near[attack.index] + (0.0 if held else matchup.hindrance[attack.index])


def _prospect(figure: Figure, worths: list[float]) -> Prospect:
    prospect, melee_worth = Prospect(worths), 0.0
    for attack in figure.profile.attacks:
        if worths[attack.index] > prospect.attack_worth:
            prospect.attack, prospect.attack_worth = attack, worths[attack.index]
        if attack.reach == 0 and worths[attack.index] > melee_worth:
            prospect.melee_attack, melee_worth = attack, worths[attack.index]
    most = 0.0 if figure.profile.combos else prospect.attack_worth * float(stats.strikes(figure, 0))
    for combo in figure.profile.combos:
        worth = prospect.worth_of(combo)
        spare = prospect.attack_worth * float(stats.strikes(figure, len(combo)) - len(combo))
        if worth > 0 and worth + spare > most:
            prospect.combo, most = combo, worth + spare
    prospect.round_worth = most + melee_worth * float(figure.modifiers.melee_strikes)
    return prospect
