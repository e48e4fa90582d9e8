"""A d20 creature or hero as the engine sees it."""

from designer.core import combos
from designer.core.dice import Dice
from designer.engine.d20.abilities import Blast, Stun
from designer.engine.dice import Amount
from designer.engine.hooks import Action, Source, Trait
from designer.engine.powers import Healing, Regeneration
from designer.engine.profile import Attack, AttackRoll, Profile
from designer.engine.profiles import filled, key_of_record, numbered, type_bits
from designer.games.d20 import effects, rules
from designer.games.d20.abilities import EffectKind
from designer.games.d20.models import Attack as CreatureAttack
from designer.games.d20.models import Hero, HeroAttack
from designer.games.d20.rules import Levelled
from designer.games.d20.tables import AttackKind


def profile_of(combatant: Levelled | Hero) -> Profile:
    rolls: list[tuple[CreatureAttack | HeroAttack, int, Dice]]
    if isinstance(combatant, Levelled):
        record = combatant.creature
        rolls = [(a, combatant.test(a).value, combatant.damage(a).value) for a in record.attacks]
        hp, initiative = combatant.hit_points().value, combatant.initiative().value
        def_phy, def_mag = combatant.physical_defence().value, combatant.magical_defence().value
        cha = record.characteristics.cha
    else:
        rolls = [(attack, attack.test, attack.damage) for attack in combatant.attacks]
        hp, initiative, cha = combatant.hp, combatant.init, combatant.cha
        def_phy, def_mag = combatant.def_phy, combatant.def_mag

    owner = combatant.creature if isinstance(combatant, Levelled) else combatant
    attacks = {
        written: _attack(
            written.name, written.kind, test, damage, written.range, written.damage_type
        )
        for written, test, damage in rolls
    }
    choices = combos.choices([written for written, _, _ in rolls])
    actions, traits = _powers(combatant)
    return filled(
        Profile(combatant.name, key_of_record(owner, combatant.level)),
        hp=hp,
        speed=owner.speed,
        attacks=numbered(list(attacks.values())),
        combos=[[attacks[written] for written in combos.strikes(choice)] for choice in choices],
        actions=numbered(actions),
        traits=traits,
        resists=type_bits(*owner.resistances),
        weak_to=type_bits(*owner.weaknesses),
        initiative=initiative,
        def_phy=def_phy,
        def_mag=def_mag,
        critical=rules.critical_success(cha).value,
        fumble=rules.critical_failure(cha).value,
    )


def _attack(
    name: str, kind: str, test: int, damage: Dice, reach: int | None, damage_type: str | None
) -> Attack:
    roll = AttackRoll.MAGICAL if kind == AttackKind.MAGIC else AttackRoll.PHYSICAL
    attack = Attack(name, roll, Amount(damage))
    return filled(
        attack, bonus=test, reach=rules.reach(kind, reach), damage_type=type_bits(damage_type)
    )


def _powers(combatant: Levelled | Hero) -> tuple[list[Action], list[Trait]]:
    owner = combatant.creature if isinstance(combatant, Levelled) else combatant
    actions, traits = list[Action](), list[Trait]()
    for ability in owner.abilities:
        if not ability.effect:
            continue
        effect = effects.work_out(ability.effect, combatant)
        if effect.kind is EffectKind.REGENERATE:
            traits.append(Regeneration(ability.name, Amount(effect.amount)))
        else:
            action = _action(ability.name, effect)
            action.cooldown, action.uses = ability.cooldown or 0, ability.uses or 0
            actions.append(action)
    return actions, traits


def _action(name: str, effect: effects.Worked) -> Action:
    if effect.kind is EffectKind.HEAL:
        return Healing(name, Source.ABILITY, Amount(effect.amount), effect.targets)
    attack = _attack(
        name, effect.attack, effect.test, effect.amount, effect.reach, effect.damage_type
    )
    if effect.kind is EffectKind.STUN:
        return Stun(attack, effect.targets, effect.turns)
    return Blast(attack, Source.ABILITY, effect.targets)
