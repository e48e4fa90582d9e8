"""A SAGE creature or hero as the engine sees it, and which class plays each of the book's names."""

from collections.abc import Callable

from designer.games.conditions import ConditionName
from designer.games.sage import lists, models, rules, tables
from designer.games.sage.effects import SageAbilityContext, SageRoll
from designer.games.sage.lists import Item, Nature, Skill, Spell
from designer.games.sage.models import SageAttack, SageCombatant, SageCreature
from designer.model import combos
from designer.model.dice import Dice
from designer.sim.conditions import ConditionSpec
from designer.sim.dice import Amount
from designer.sim.effects import GiveCondition
from designer.sim.hooks import Action, ActionKind, Rider, Trait
from designer.sim.powers import Regeneration
from designer.sim.profile import AttackProfile, AttackRoll, Profile, SageStat
from designer.sim.profiles import filled, key_of_record, numbered, type_bits
from designer.sim.sage import circle, potions, riders, skills, spells
from designer.sim.sage.stats import when_weary
from designer.sim.translating import Summoned, Translator, nobody

# Each is made from its name, how many of it the combatant has, and the profile so far.
POWERS: dict[str, Callable[[str, int, Profile], Action | Trait]] = {
    Skill.LITHE: lambda name, ranks, _: skills.Lithe(name, ranks),
    Skill.BRAWNY: lambda name, ranks, _: skills.Brawny(name, ranks),
    Skill.FLEET_FOOTED: lambda name, ranks, _: skills.FleetFooted(name, ranks),
    Skill.EXTRA_ATTACK: lambda name, ranks, _: skills.ExtraAttack(name, ranks),
    Skill.CHEAT_DEATH: lambda name, ranks, _: skills.CheatDeath(name, ranks),
    Skill.BERSERKER: lambda name, *_: skills.Berserker(name),
    Skill.HEALER: lambda name, ranks, own: skills.Healer(name, ranks, own.mind),
    Skill.FAITH: lambda _, ranks, own: skills.TurnUndead(ranks, own.spirit),
    Spell.MAGIC_BOLT: lambda name, _, own: spells.MagicBolt(name, own.mind),
    Spell.FORCE_FIST: lambda name, _, own: spells.ForceFist(name, own.mind),
    Spell.HEAL: lambda name, _, own: spells.Heal(name, own.spirit),
    Spell.CURE_POISON: lambda name, *_: spells.CurePoison(name),
    Spell.REMOVE_FEAR: lambda name, *_: spells.RemoveFear(name),
    Spell.INVISIBILITY: lambda name, *_: spells.Invisibility(name),
    Spell.STRENGTH: lambda name, *_: spells.Strength(name, ActionKind.SPELL, spells.TWO_DICE),
    Spell.KEEN_BLADE: lambda name, *_: spells.KeenBlade(name),
    Spell.SPEED: lambda name, *_: spells.Speed(name),
    Spell.FOG_CLOUD: lambda name, *_: spells.FogCloud(name),
    Spell.PROTECTIVE_CIRCLE: lambda name, *_: circle.ProtectiveCircle(name),
    Item.POTION_OF_HEALING: lambda name, count, _: potions.HealingPotion(name, count),
    Item.POTION_OF_STRENGTH: lambda name, count, _: potions.StrengthPotion(name, count),
    Item.POTION_OF_FORTUNE: lambda name, count, _: potions.FortunePotion(name, count),
}
PLAYED = {*POWERS, *rules.COUNTED_IN}
# In a combo, what it can strike back with comes first.
_COMBO_ORDER = [AttackRoll.EXCHANGE, AttackRoll.CONTEST, AttackRoll.SHOT]


class _SageTranslator(Translator):
    boost_names = {"per_round": "attacks", "dice": "test"}  # noqa: RUF012
    points_a_step = 1

    def set_roll(self, attack: AttackProfile, roll: object) -> None:
        assert isinstance(roll, SageRoll)
        if roll.contest:
            attack.roll, attack.stat = AttackRoll.STATS, SageStat[roll.contest.own.upper()]
            attack.resisted_by = [SageStat[stat.upper()] for stat in roll.contest.resisted_by]
        else:
            attack.roll, attack.target_number = AttackRoll.SHOT, tables.SHORT_TARGET

    def give(self, condition: ConditionName, dose: ConditionSpec) -> GiveCondition:
        return (
            riders.Grab(dose) if condition is ConditionName.HELD else super().give(condition, dose)
        )


def profile_of(
    combatant: SageCombatant, summoned: Summoned = nobody, all_have_actions: bool = False
) -> Profile:
    choices = rules.choices(combatant)
    if combatant.count_of(Item.WAND_OF_FIRE):
        choices.append((rules.wand_of_fire(),))
    if not any(attack.is_melee for attack in combatant.attacks):
        choices.append((rules.unarmed(),))
    attacks = {written: _attack(combatant, written) for choice in choices for written in choice}
    made_together = [
        sorted(
            (attacks[a] for a in combos.strikes(choice)), key=lambda a: _COMBO_ORDER.index(a.roll)
        )
        for choice in (choices if isinstance(combatant, SageCreature) else [])
    ]
    exchanges = [attack for attack in attacks.values() if attack.roll is AttackRoll.EXCHANGE]
    stats, natures = combatant.stats, combatant.traits
    has_actions = all_have_actions or rules.uses_actions(combatant)
    abilities = _SageTranslator(SageAbilityContext(combatant), summoned)
    profile = filled(
        Profile(combatant.name, key_of_record(combatant, abilities.summons_keys)),
        **abilities.profile_values,
        hp=stats.health,
        speed=stats.quickness,
        attacks=numbered(list(attacks.values())),
        combos=made_together,
        resists=type_bits(*combatant.resistances),
        weak_to=type_bits(*combatant.weaknesses),
        strength=stats.strength,
        quickness=stats.quickness,
        mind=rules.inner_stat(combatant, "mind"),
        spirit=rules.inner_stat(combatant, "spirit"),
        luck=rules.luck(combatant),
        armour=rules.armour(combatant).value,
        has_actions=has_actions,
        strikes=tables.ACTIONS[stats.quickness] if has_actions else 0,
        weary_strikes=tables.ACTIONS[when_weary(stats.quickness)] if has_actions else 0,
        longest_reach=max((attack.reach for attack in attacks.values()), default=0),
        longest_combo=max(map(len, made_together), default=0),
        parry_dice=max((attack.bonus for attack in exchanges), default=0),
        undead=Nature.UNDEAD in natures,
        evil=Nature.EVIL in natures,
        half_from_edges=Nature.HALF_FROM_EDGES in natures,
        immune_to_plain=Nature.IMMUNE_TO_PLAIN in natures,
        sorts=[lists.sort_of(word) for word in _sorts(combatant)],
    )
    powers = [
        make(str(name), count, profile)
        for name, make in POWERS.items()
        if (count := combatant.count_of(name))
    ]
    if combatant.regeneration:
        powers.append(Regeneration("Regeneration", Amount(Dice(flat=combatant.regeneration))))
    powers += [*abilities.actions, *abilities.traits]
    profile.actions = numbered([power for power in powers if isinstance(power, Action)])
    profile.traits = [power for power in powers if isinstance(power, Trait)]
    return profile


def _sorts(combatant: SageCombatant) -> list[str]:
    kin = [combatant.family, *combatant.tags] if isinstance(combatant, SageCreature) else []
    return [*combatant.traits, combatant.name, *kin]


def _attack(owner: SageCombatant, written: SageAttack) -> AttackProfile:
    wielded = rules.wield(owner, written)
    short = 0 if written.is_melee else written.range or tables.DEFAULT_RANGE
    if written.contest:
        roll = AttackRoll.CONTEST
    else:
        roll = AttackRoll.EXCHANGE if written.is_melee else AttackRoll.SHOT
    return filled(
        AttackProfile(written.name, roll, Amount(wielded.damage)),
        is_weapon=True,
        bonus=wielded.bonus_dice,
        reach=short and max(short, written.long_range or 0),
        damage_type=type_bits(written.damage_type),
        short_range=short,
        target_number=tables.SHORT_TARGET,
        least_damage=int(rules.is_unarmed(written)),
        is_last_resort=written not in owner.attacks and rules.is_unarmed(written),
        edged=written.edged,
        magical=wielded.magical,
        bane=lists.sort_of(wielded.bane),
        riders=_riders(written),
    )


def _riders(written: SageAttack) -> list[Rider]:
    found: list[Rider] = []
    if poison := written.poison:
        sleeps = poison.effect is models.PoisonEffect.SLEEP
        kind = riders.SleepPoison if sleeps else riders.PoisonRider
        found.append(kind(poison.strength, Amount(poison.damage)))
    if hold := written.hold:
        slippery = hold.escape is models.Escape.QUICKNESS
        found.append(riders.HoldRider(slippery, hold.target or 0, Amount(hold.damage or Dice())))
    return found
