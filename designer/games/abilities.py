"""Abilities, as the files of either game hold them: a trigger, effects and limits."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from designer.games.condition_field import ConditionField
from designer.games.conditions import ConditionName
from designer.games.terms import EffectKind, Target, Trigger, UsesPer
from designer.i18n import mark, tr, tr_plural
from designer.model.base import M, Model, value_at, with_values
from designer.model.dice import Dice
from designer.model.errors import FieldError, FieldPath
from designer.model.fields import (
    DamageType,
    DiceField,
    EnumField,
    Flag,
    IntField,
    Line,
    Name,
    Range,
    Text,
    normalize_key,
)
from designer.model.item_history import new_names, origins
from designer.model.links import CreatureLink
from designer.model.stat_block import joined

MAX_ABILITIES = 40  # the d20 book's own limit is only a warning
MAX_EFFECTS = 8
MAX_TARGETS = 99

Targets = Annotated[int, IntField(1, MAX_TARGETS)]
Turns = Annotated[int, IntField(1, 99)]

_DEFAULT_TARGETS = {
    **dict.fromkeys((EffectKind.HEAL, EffectKind.CURE), Target.FRIEND),
    **dict.fromkeys((EffectKind.BOOST, EffectKind.REGENERATE, EffectKind.FLEE), Target.SELF),
}
# The key that each kind of effect cannot do without, and the error when it is missing.
_REQUIRED = {
    EffectKind.CONDITION: ("condition", mark("a condition needs this; use one of: {conditions}")),
    EffectKind.BOOST: ("boost", mark("a boost needs this; write it like {{damage: 2}}")),
    EffectKind.SUMMON: (
        "creature",
        mark("a summon needs this; name it as an encounter would, like d20/goblin"),
    ),
}


class Boost(Model):
    """The changes that a boost makes to a figure's numbers. Each game adds its own fields."""

    damage: Annotated[int, IntField(-50, 50)] | None = Field(None, title=mark("Damage"))
    per_round: Annotated[int, IntField(-6, 6)] | None = Field(None, title=mark("Attacks a round"))
    speed: Annotated[int, IntField(-50, 50)] | None = Field(None, title=mark("Move"))

    def numbers(self) -> dict[str, int]:
        """The changes that are not zero, by key."""
        return {key: value for key, value in self if value}


class Effect(Model):
    """A single thing that an ability does. Each game adds the field that says how it is rolled."""

    roll_key: ClassVar[str]  # the key of that field

    kind: Annotated[EffectKind, EnumField.of(EffectKind)] = Field(
        EffectKind.DAMAGE, title=mark("Kind")
    )
    target: Annotated[Target, EnumField.of(Target)] | None = Field(None, title=mark("Target"))
    condition: Annotated[str, ConditionField()] | None = Field(None, title=mark("Condition"))
    amount: Annotated[Dice, DiceField()] | None = Field(None, title=mark("Amount"))
    targets: Targets | None = Field(
        None, title=mark("Targets"), description=mark("One unless set. An aura reaches all.")
    )
    turns: Turns | None = Field(None, title=mark("Turns"), description=mark("Of the target's own."))
    boost: Boost | None = Field(None, title=mark("Boost"))
    creature: CreatureLink | None = Field(None, title=mark("Creature"))
    count: Targets | None = Field(None, title=mark("Count"))
    damage_type: DamageType | None = Field(None, title=mark("Type"))
    range: Range | None = Field(None, title=mark("Range"))
    area: Range | None = Field(
        None,
        title=mark("Area"),
        description=mark("On a map it hits all within this of its target, friends too."),
    )

    @model_validator(mode="before")
    @classmethod
    def _infer_kind(cls, written: Any) -> Any:
        """A file may leave out `kind` where a key such as `condition` implies it."""
        if not isinstance(written, Mapping):
            return written
        keys = {normalize_key(key) for key, value in written.items() if value not in (None, "")}
        implied = [kind for kind, (key, _) in _REQUIRED.items() if key in keys]
        return {**written, "kind": implied[0]} if implied and "kind" not in keys else written

    @model_validator(mode="after")
    def _has_required_key(self) -> Self:
        key, message = _REQUIRED.get(self.kind, ("kind", ""))
        if getattr(self, key) is None:
            raise FieldError(tr(message, conditions=", ".join(ConditionName)), key)
        return self

    @property
    def aimed_at(self) -> Target:
        """The effect's target, with the default filled in. For a guard, the one guarded."""
        if self.kind is EffectKind.SUMMON:
            return Target.SELF
        if self.kind is EffectKind.GUARD:
            return Target.FRIEND if self.target is Target.FRIEND else Target.SELF
        return self.target or _DEFAULT_TARGETS.get(self.kind, Target.FOE)

    @property
    def named_roll(self) -> Any:
        """The roll that the effect's file gives, or None if it gives none."""
        return getattr(self, self.roll_key)

    def roll_options(self) -> list[tuple[str, Any]]:
        """The rolls that the form offers for this effect, each after its label."""
        raise NotImplementedError


class Ability(Model):
    """Something that a creature or hero can do: a trigger, some effects, and limits on its use."""

    name: Name = Field(title=mark("Name"))
    text: Text = Field(
        "", title=mark("Text"), description=mark("Numbers such as {{half_hp}} are filled in.")
    )
    flavour: Flag = Field(
        False, title=mark("Flavour"), description=mark("It has no bearing on a fight.")
    )
    trigger: Annotated[Trigger, EnumField.of(Trigger)] | None = Field(None, title=mark("Trigger"))
    with_: Line = Field(
        "", title=mark("With"), alias="with", description=mark("The one attack that sets it off.")
    )
    active: Flag = Field(
        False, title=mark("Active"), description=mark("It takes the creature's action.")
    )
    cooldown: Annotated[int, IntField(0, 20)] | None = Field(
        None,
        title=mark("Cooldown"),
        description=mark("Rounds to wait after using it. 0 is once a round."),
    )
    uses: Annotated[int, IntField(1, 99)] | None = Field(None, title=mark("Uses"))
    uses_per: Annotated[UsesPer, EnumField.of(UsesPer)] = Field(UsesPer.FIGHT, title=mark("Per"))
    effect: Effect | None = Field(None, title=mark("Effect"))
    effects: tuple[Effect, ...] = Field((), title=mark("Effects"), max_length=MAX_EFFECTS)

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        if len(self.all_effects) > MAX_EFFECTS:
            message = tr("with `effect`, list at most {limit}", limit=MAX_EFFECTS - 1)
            raise FieldError(message, "effects")
        return self

    def effect_paths(self) -> dict[FieldPath, Effect]:
        """Every effect of the ability, by its path in the ability's fields."""
        single: dict[FieldPath, Effect] = {("effect",): self.effect} if self.effect else {}
        return single | {("effects", index): effect for index, effect in enumerate(self.effects)}

    @property
    def all_effects(self) -> list[Effect]:
        return list(self.effect_paths().values())

    @property
    def conditions_given(self) -> list[str]:
        given = (e.condition for e in self.all_effects if e.kind is EffectKind.CONDITION)
        return list(dict.fromkeys(filter(None, given)))

    def with_effects(self, effects: Sequence[Any]) -> Self:
        """A copy with other effects. A single one goes under `effect`, to keep the file short."""
        single = effects[0] if len(effects) == 1 else None
        return with_values(self, effect=single, effects=() if single else effects)

    @property
    def fires_on(self) -> Trigger:
        """The trigger, with the default filled in."""
        passive = (EffectKind.REGENERATE, EffectKind.GUARD)
        is_passive = self.all_effects and all(effect.kind in passive for effect in self.all_effects)
        return self.trigger or (Trigger.ALWAYS if is_passive else Trigger.ACTION)

    @property
    def max_uses(self) -> int | None:
        """The limit on uses, or None.

        A `drop` ability gets 1 by default, or two that heal as they drop could fight for ever.
        """
        return self.uses or (1 if self.fires_on is Trigger.DROP else None)

    @property
    def limits(self) -> str:
        """The cooldown and uses in words: “cooldown 2, 3 uses”. Empty if there is no limit."""
        cooldown = uses = ""
        if self.cooldown:
            cooldown = tr("cooldown {rounds}", rounds=self.cooldown)
        elif self.cooldown == 0:
            cooldown = tr("once a round")
        if self.uses and self.uses_per is UsesPer.REST:
            uses = tr_plural("{count} use between rests", "{count} uses between rests", self.uses)
        elif self.uses and self.uses_per is UsesPer.ADVENTURE:
            uses = tr_plural("{count} use an adventure", "{count} uses an adventure", self.uses)
        elif self.uses:
            uses = tr_plural("{count} use", "{count} uses", self.uses)
        return joined(cooldown, uses)

    @property
    def has_limits(self) -> bool:
        return self.cooldown is not None or self.uses is not None

    @property
    def is_action(self) -> bool:
        """True if using the ability takes the creature's action."""
        if self.all_effects:
            return self.fires_on is Trigger.ACTION
        return self.active or self.trigger is Trigger.ACTION


def following_attacks(owner: M, before: M) -> M:
    """Updates the `with` of a creature's or hero's abilities after its attacks were renamed."""
    abilities = value_at(owner, ("abilities",))
    if not any(ability.with_ for ability in abilities):
        return owner
    attacks = value_at(owner, ("attacks",))
    renamed = new_names(value_at(before, ("attacks",)), attacks)
    for attack in attacks:
        renamed.pop(attack.name.casefold(), None)  # another attack still has the old name
    if not renamed:
        return owner
    updated = [
        with_values(ability, **{"with": renamed.get(ability.with_.casefold(), ability.with_)})
        for ability in abilities
    ]
    return with_values(owner, abilities=updated)


def heroes_following_attacks(party: M, before: M) -> M:
    """Applies `following_attacks` to each hero of a party."""
    heroes, old_heroes = value_at(party, ("heroes",)), value_at(before, ("heroes",))
    updated = tuple(
        hero if index is None else following_attacks(hero, old_heroes[index])
        for hero, index in zip(heroes, origins(old_heroes, heroes), strict=True)
    )
    return party if updated == heroes else with_values(party, heroes=updated)
