"""What follows from a SAGE combatant's stats, skills and gear."""

from dataclasses import dataclass

from designer.games.sage import lists, tables
from designer.games.sage.lists import Item, Skill
from designer.games.sage.models import AVERAGE, SageAttack, SageCombatant, SageCreature, Tier
from designer.model import combos
from designer.model.derived import Derived, total
from designer.model.dice import Dice

UNARMED = Dice(1, 6, -2)
MAGIC_WEAPONS = (Item.SURE_WEAPON, Item.WOUNDING_WEAPON, Item.SPECIAL_WEAPON, Item.BANE_BLADE)
# What the numbers worked out here already take into account.
COUNTED_IN = (
    *(Skill.WEAPON_MASTER, Skill.SHARPSHOOTER, Skill.MIGHTY_BLOW, Skill.BRAWLER, Skill.SPELLCRAFT),
    *(*MAGIC_WEAPONS, Item.WAND_OF_FIRE, *lists.ITEM_ARMOUR),
)


def actions(combatant: SageCombatant) -> Derived[int]:
    quickness = combatant.stats.quickness
    working = f"the Actions table at Quickness {quickness}"
    return Derived(
        tables.ACTIONS[quickness], working, "house" if quickness in (0, 1, 3) else "book"
    )


def moves(combatant: SageCombatant) -> Derived[tuple[int, int, int]]:
    quickness = combatant.stats.quickness
    working = f"slow, normal and run: half (rounded up), once and twice Quickness {quickness}"
    return Derived(((quickness + 1) // 2, quickness, 2 * quickness), working, "book")


def armour(combatant: SageCombatant) -> Derived[int]:
    magic = [
        (lists.ITEM_ARMOUR[item], item)
        for item in lists.names(combatant.items)
        if item in lists.ITEM_ARMOUR
    ]
    return total("book", (combatant.armour.points, combatant.armour.name or "armour"), *magic)


def inner_stat(combatant: SageCombatant, stat: str) -> int:
    """A stat for a roll. [house] A combatant that has no Mind or Spirit is average."""
    value: int | None = getattr(combatant.stats, stat)
    return AVERAGE if value is None else value


def luck(combatant: SageCombatant) -> int:
    return (combatant.stats.luck or 0) if uses_actions(combatant) else 0


def uses_actions(combatant: SageCombatant) -> bool:
    """Heroes and Elites, which the book treats alike."""
    return not isinstance(combatant, SageCreature) or combatant.tier is Tier.ELITE


def choices(combatant: SageCombatant) -> list[tuple[SageAttack, ...]]:
    """[house] A hero picks a weapon for each Action, so his attacks form no combos."""
    if isinstance(combatant, SageCreature):
        return combos.choices(combatant.attacks)
    return [(attack,) for attack in combatant.attacks]


def strikes_with(
    combatant: SageCombatant, choice: tuple[SageAttack, ...], by_actions: bool = False
) -> int:
    """[house] Strikes in a round in which it makes this choice."""
    count = len(combos.strikes(choice)) if isinstance(combatant, SageCreature) else 0
    if by_actions or uses_actions(combatant):
        count = max(count, actions(combatant).value)
    melee = any(attack.is_melee for attack in choice)
    return count + melee * combatant.ranks(Skill.EXTRA_ATTACK)


def strikes(combatant: SageCombatant) -> Derived[int]:
    most = max(strikes_with(combatant, choice) for choice in choices(combatant) or [(unarmed(),)])
    if not isinstance(combatant, SageCreature):
        working = "a hero has one for each Action"
    elif combatant.tier is Tier.ELITE:
        working = (
            "the greater of its Actions and its attacks; it spends the extra ones as a hero would"
        )
    else:
        working = "those of its attack or combo, whatever its Actions"
    return Derived(
        most,
        working + (", plus Extra Attack" if combatant.ranks(Skill.EXTRA_ATTACK) else ""),
        "house",
    )


def unarmed() -> SageAttack:
    return SageAttack(name="Unarmed", damage=UNARMED, weapon_class="unarmed")


def wand_of_fire() -> SageAttack:
    flame = {"damage": Dice(1), "range": tables.WAND_RANGE, "damage_type": "fire", "magical": True}
    return SageAttack.model_validate({"name": Item.WAND_OF_FIRE, "kind": "ranged"} | flame)


def is_unarmed(attack: SageAttack) -> bool:
    """Told by its dice, since a hand-written file will not give its class."""
    return attack.is_melee and attack.damage == UNARMED


@dataclass(frozen=True)
class Wielded:
    """An attack with its wielder's skills and magic weapon counted in."""

    attack: SageAttack
    stat: str
    bonus_dice: int
    damage: Dice
    magical: bool
    bane: str
    helped_by: tuple[str, ...]


def wield(combatant: SageCombatant, attack: SageAttack) -> Wielded:
    melee = attack.is_melee
    to_hit, to_wound = list[str](), list[str]()
    training = Skill.WEAPON_MASTER if melee else Skill.SHARPSHOOTER
    sorts = [sort for name, sort in map(lists.split, combatant.skills) if name == training]
    if any(
        not s or lists.sort_of(s) == lists.sort_of(attack.weapon_class or attack.name)
        for s in sorts
    ):
        to_hit.append(training)
    if melee and attack.damage.highest > 0:
        to_wound += [Skill.MIGHTY_BLOW] * combatant.ranks(Skill.MIGHTY_BLOW)

    # [house] A magic weapon among its items is its first melee attack.
    first = next((a for a in combatant.attacks if a.is_melee), None)
    held = dict(map(lists.split, combatant.items)) if attack == first else {}
    to_hit += [item for item in (Item.SURE_WEAPON, Item.SPECIAL_WEAPON) if item in held]
    to_wound += [item for item in (Item.WOUNDING_WEAPON, Item.SPECIAL_WEAPON) if item in held]
    enchanted = any(item in held for item in MAGIC_WEAPONS)

    brawls = is_unarmed(attack) and combatant.ranks(Skill.BRAWLER)
    damage = Dice(1) if brawls else attack.damage
    return Wielded(
        attack,
        stat="strength" if melee and not attack.contest else "quickness",
        bonus_dice=len(to_hit),
        damage=damage.plus(dice=len(to_wound)),
        magical=attack.magical or bool(enchanted),
        bane=held.get(Item.BANE_BLADE, ""),
        helped_by=tuple(dict.fromkeys(to_hit + to_wound + ([Skill.BRAWLER] if brawls else []))),
    )
