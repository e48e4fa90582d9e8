"""[book] What each of SAGE's skills, spells and potions does in a fight, as data.

A power that is not here, and does not change a weapon's dice, is listed as not simulated.
"""

from collections.abc import Callable

from designer.games.conditions import ConditionName
from designer.games.sage import tables
from designer.games.sage.lists import Item, Skill, Spell
from designer.model.dice import Dice
from designer.sim.dice import Amount
from designer.sim.hooks import Action, ActionKind, ConditionKind, Trait
from designer.sim.modifiers import modifiers_of
from designer.sim.powers import Healing
from designer.sim.profile import Profile
from designer.sim.sage import conditions, skills, spells
from designer.sim.sage.circle import ProtectiveCircle
from designer.sim.sage.luck import FortunePotion

# Makes a power from its name, how many times its owner has it, and the owner's stats.
_MakePower = Callable[[str, int, Profile], Action | Trait]
_SPELL, _POTION = ActionKind.SPELL, ActionKind.POTION


def _adds_to(modifier: str) -> _MakePower:
    return lambda name, ranks, _: Trait(name, modifiers_of({modifier: ranks}))


def _gives(
    kind: ConditionKind, rounds: int = 0, dice: int = 0, source: ActionKind = _SPELL
) -> _MakePower:
    """[house] A spell that the book gives no duration lasts for the rest of the fight."""
    spec = conditions.lasting(kind, rounds)
    return lambda name, *_: spells.HelpfulSpell(name, source, spec, dice)


POWERS: dict[str, _MakePower] = {
    Skill.LITHE: _adds_to("dodge_dice"),
    Skill.BRAWNY: _adds_to("might_dice"),
    Skill.FLEET_FOOTED: _adds_to("run_dice"),
    Skill.EXTRA_ATTACK: _adds_to("melee_strikes"),
    Skill.CHEAT_DEATH: _adds_to("lives"),
    Skill.BERSERKER: lambda name, *_: skills.Berserker(name),
    Skill.HEALER: lambda name, ranks, own: skills.Healer(name, ranks, own.mind),
    Skill.FAITH: lambda _, ranks, own: skills.TurnUndead("Turn Undead", ranks, own.spirit),
    Spell.MAGIC_BOLT: lambda name, _, own: spells.DamageSpell(name, tables.BOLT_RANGE + own.mind),
    Spell.FORCE_FIST: lambda name, _, own: spells.DamageSpell(
        name, max(1, own.mind), tables.FIST_TARGET
    ),
    Spell.HEAL: lambda name, _, own: Healing(name, _SPELL, Amount(Dice(flat=own.spirit))),
    Spell.CURE_POISON: lambda name, *_: spells.CurePoison(name, ConditionName.POISONED.value),
    Spell.REMOVE_FEAR: lambda name, *_: spells.CureSpell(name, ConditionName.AFRAID.value),
    Spell.INVISIBILITY: _gives(conditions.INVISIBLE, rounds=3),
    Spell.STRENGTH: _gives(conditions.STRENGTHENED, rounds=3, dice=2),
    Spell.KEEN_BLADE: _gives(conditions.KEEN_EDGED),
    Spell.SPEED: _gives(conditions.HASTENED, dice=2),
    Spell.FOG_CLOUD: lambda name, *_: spells.FogCloud(name),
    Spell.PROTECTIVE_CIRCLE: lambda name, *_: ProtectiveCircle(name),
    Item.POTION_OF_HEALING: lambda name, *_: Healing(name, _POTION, Amount(Dice(1))),
    Item.POTION_OF_STRENGTH: _gives(conditions.STRENGTHENED, rounds=3, dice=1, source=_POTION),
    Item.POTION_OF_FORTUNE: lambda name, *_: FortunePotion(name),
}


def make_power(name: str, count: int, owner: Profile) -> Action | Trait:
    """`count` is the ranks of a skill, or the number of potions."""
    power = POWERS[name](str(name), count, owner)
    if isinstance(power, Action) and power.source is _POTION:
        power.uses = count
    return power
