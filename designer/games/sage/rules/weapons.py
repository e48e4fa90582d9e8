"""A SAGE attack's roll and damage, with its wielder's skills and magic weapon counted in."""

from dataclasses import dataclass

from designer.games.sage import lists, tables
from designer.games.sage.lists import Item, Skill
from designer.games.sage.models import SageAttack, SageCombatant
from designer.model.dice import Dice

UNARMED = Dice(1, 6, -2)
MAGIC_WEAPONS = (Item.SURE_WEAPON, Item.WOUNDING_WEAPON, Item.SPECIAL_WEAPON, Item.BANE_BLADE)
# The skills and items that are already part of a combatant's attacks and armour.
COUNTED_IN = (
    *(Skill.WEAPON_MASTER, Skill.SHARPSHOOTER, Skill.MIGHTY_BLOW, Skill.BRAWLER, Skill.SPELLCRAFT),
    *(*MAGIC_WEAPONS, Item.WAND_OF_FIRE, *lists.ITEM_ARMOUR),
)


def unarmed() -> SageAttack:
    return SageAttack(name="Unarmed", damage=UNARMED, weapon_class="unarmed")


def wand_of_fire() -> SageAttack:
    flame = {"damage": Dice(1), "range": tables.WAND_RANGE, "damage_type": "fire", "magical": True}
    return SageAttack.model_validate({"name": Item.WAND_OF_FIRE, "kind": "ranged"} | flame)


def is_unarmed(attack: SageAttack) -> bool:
    """True for an unarmed attack. It goes by the dice, since a file may not give the class."""
    return attack.is_melee and attack.damage == UNARMED


@dataclass(frozen=True)
class Wielded:
    """An attack with its wielder's skills and magic weapon counted in."""

    attack: SageAttack
    stat: str  # the stat that it is rolled with
    bonus_dice: int
    damage: Dice
    magical: bool
    bane: str  # the sort of creature that a Bane Blade is made against
    helped_by: tuple[str, ...]  # the skills and items that changed it


def wield(combatant: SageCombatant, attack: SageAttack) -> Wielded:
    melee = attack.is_melee
    to_hit, to_wound = list[str](), list[str]()
    training = Skill.WEAPON_MASTER if melee else Skill.SHARPSHOOTER
    trained = [detail for name, detail in map(lists.split, combatant.skills) if name == training]
    weapon_class = lists.class_key(attack.weapon_class or attack.name)
    if any(not detail or lists.class_key(detail) == weapon_class for detail in trained):
        to_hit.append(training)
    if melee and attack.damage.highest > 0:
        to_wound += [Skill.MIGHTY_BLOW] * combatant.ranks(Skill.MIGHTY_BLOW)

    # [house] A magic weapon among its items is its first melee attack.
    first = next((a for a in combatant.attacks if a.is_melee), None)
    items = dict(map(lists.split, combatant.items)) if attack == first else {}
    to_hit += [item for item in (Item.SURE_WEAPON, Item.SPECIAL_WEAPON) if item in items]
    to_wound += [item for item in (Item.WOUNDING_WEAPON, Item.SPECIAL_WEAPON) if item in items]
    enchanted = any(item in items for item in MAGIC_WEAPONS)

    brawls = is_unarmed(attack) and combatant.ranks(Skill.BRAWLER)
    damage = Dice(1) if brawls else attack.damage
    return Wielded(
        attack,
        stat="strength" if melee and not attack.contest else "quickness",
        bonus_dice=len(to_hit),
        damage=damage.plus(dice=len(to_wound)),
        magical=attack.magical or bool(enchanted),
        bane=items.get(Item.BANE_BLADE, ""),
        helped_by=tuple(dict.fromkeys(to_hit + to_wound + ([Skill.BRAWLER] if brawls else []))),
    )
