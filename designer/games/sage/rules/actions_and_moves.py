"""How much a SAGE combatant does in a round: its Actions, its strikes and its moves."""

from designer.games.sage import tables
from designer.games.sage.lists import Skill
from designer.games.sage.models import SageAttack, SageCombatant, SageCreature, Tier
from designer.games.sage.rules.weapons import unarmed
from designer.i18n import tr
from designer.model import combos
from designer.model.derived import Derived, Source


def actions(combatant: SageCombatant) -> Derived[int]:
    """The Actions for a combatant's Quickness, from the table `tables.ACTIONS`."""
    quickness = combatant.stats.quickness
    working = tr("the Actions table at Quickness {quickness}", quickness=quickness)
    source: Source = "house" if quickness in tables.HOUSE_ACTIONS else "book"
    return Derived(tables.ACTIONS[quickness], working, source)


def moves(combatant: SageCombatant) -> Derived[tuple[int, int, int]]:
    """The squares in a slow move, a normal move and a run."""
    quickness = combatant.stats.quickness
    working = tr(
        "slow, normal and run: half (rounded up), once and twice Quickness {quickness}",
        quickness=quickness,
    )
    return Derived(
        ((quickness + 1) // 2, quickness, tables.MOVES_PER_RUN * quickness), working, "book"
    )


def uses_actions(combatant: SageCombatant) -> bool:
    """[book] Heroes and Elites strike once for each Action. Other creatures do not."""
    return not isinstance(combatant, SageCreature) or combatant.tier is Tier.ELITE


def choices(combatant: SageCombatant) -> list[tuple[SageAttack, ...]]:
    """[house] The attacks or combos to choose from. A hero picks a weapon for each Action."""
    if isinstance(combatant, SageCreature):
        return combos.choices(combatant.attacks)
    return [(attack,) for attack in combatant.attacks]


def strikes_with(
    combatant: SageCombatant, choice: tuple[SageAttack, ...], by_actions: bool = False
) -> int:
    """[house] The strikes that a combatant makes in a round with one attack or combo."""
    count = len(combos.strikes(choice)) if isinstance(combatant, SageCreature) else 0
    if by_actions or uses_actions(combatant):
        count = max(count, actions(combatant).value)
    is_melee = any(attack.is_melee for attack in choice)
    return count + is_melee * combatant.ranks(Skill.EXTRA_ATTACK)


def strikes(combatant: SageCombatant) -> Derived[int]:
    """[house] The most strikes that a combatant can make in a round."""
    most = max(strikes_with(combatant, choice) for choice in choices(combatant) or [(unarmed(),)])
    if not isinstance(combatant, SageCreature):
        working = tr("a hero has one for each Action")
    elif combatant.tier is Tier.ELITE:
        working = tr(
            "the greater of its Actions and its attacks; it spends the extra ones as a hero would"
        )
    else:
        working = tr("those of its attack or combo, whatever its Actions")
    if combatant.ranks(Skill.EXTRA_ATTACK):
        working = tr("{working}, plus Extra Attack", working=working)
    return Derived(most, working, "house")
