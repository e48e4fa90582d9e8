"""Abilities, as the files of either game hold them: a trigger, effects and limits."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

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
_NEEDS = {
    EffectKind.CONDITION: ("condition", f"use one of: {', '.join(ConditionName)}"),
    EffectKind.BOOST: ("boost", "write it like {damage: 2}"),
    EffectKind.SUMMON: ("creature", "name it as an encounter would, like d20/goblin"),
}


class Boost(Model):
    """Each game adds its own numbers."""

    damage: Annotated[int, IntField(-50, 50)] | None = Field(None, title=mark("Damage"))
    per_round: Annotated[int, IntField(-6, 6)] | None = Field(None, title=mark("Attacks"))
    speed: Annotated[int, IntField(-50, 50)] | None = Field(None, title=mark("Move"))

    def numbers(self) -> dict[str, int]:
        return {key: value for key, value in self if value}


class Effect(Model):
    """Each game adds how it is rolled."""

    kind: Annotated[EffectKind, EnumField.of(EffectKind)] = Field(
        EffectKind.DAMAGE, title=mark("Kind")
    )
    target: Annotated[Target, EnumField.of(Target)] | None = Field(None, title=mark("Target"))
    condition: Annotated[ConditionName, EnumField.of(ConditionName)] | None = Field(
        None, title=mark("Condition")
    )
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

    @model_validator(mode="before")
    @classmethod
    def _kind_from_its_keys(cls, written: Any) -> Any:
        if not isinstance(written, Mapping):
            return written
        keys = {normalize_key(key) for key, value in written.items() if value not in (None, "")}
        implied = [kind for kind, (key, _) in _NEEDS.items() if key in keys]
        return {**written, "kind": implied[0]} if implied and "kind" not in keys else written

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        key, advice = _NEEDS.get(self.kind, ("kind", ""))
        if getattr(self, key) is None:
            raise FieldError(f"a {self.kind} needs this; {advice}", key)
        return self

    @property
    def aimed_at(self) -> Target:
        """A guard's target is who is guarded."""
        if self.kind is EffectKind.SUMMON:
            return Target.SELF
        if self.kind is EffectKind.GUARD:
            return Target.FRIEND if self.target is Target.FRIEND else Target.SELF
        return self.target or _DEFAULT_TARGETS.get(self.kind, Target.FOE)

    @property
    def named_roll(self) -> Any:
        """How its file says that it is rolled, or None."""
        raise NotImplementedError


class Ability(Model):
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
            raise FieldError(f"with `effect`, list at most {MAX_EFFECTS - 1}", "effects")
        return self

    def effect_paths(self) -> dict[FieldPath, Effect]:
        """All of its effects, by where the file holds them."""
        lone: dict[FieldPath, Effect] = {("effect",): self.effect} if self.effect else {}
        return lone | {("effects", index): each for index, each in enumerate(self.effects)}

    @property
    def all_effects(self) -> list[Effect]:
        return list(self.effect_paths().values())

    def with_effects(self, effects: Sequence[Any]) -> Self:
        """One alone goes under `effect`, which keeps a simple file simple."""
        lone = effects[0] if len(effects) == 1 else None
        return with_values(self, effect=lone, effects=() if lone else effects)

    @property
    def fires_on(self) -> Trigger:
        passive = (EffectKind.REGENERATE, EffectKind.GUARD)
        is_passive = self.all_effects and all(each.kind in passive for each in self.all_effects)
        return self.trigger or (Trigger.ALWAYS if is_passive else Trigger.ACTION)

    @property
    def most_uses(self) -> int | None:
        """Without a limit, two who rise as they drop could drop each other for ever."""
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
        if self.all_effects:
            return self.fires_on is Trigger.ACTION
        return self.active or self.trigger is Trigger.ACTION


def following_attacks(owner: M, before: M) -> M:
    """An ability finds an attack by its name, so it follows a rename."""
    abilities = value_at(owner, ("abilities",))
    if not any(ability.with_ for ability in abilities):
        return owner
    attacks = value_at(owner, ("attacks",))
    renamed = new_names(value_at(before, ("attacks",)), attacks)
    for attack in attacks:
        renamed.pop(attack.name.casefold(), None)  # a namesake keeps it
    if not renamed:
        return owner
    named = ((one, renamed.get(one.with_.casefold(), one.with_)) for one in abilities)
    return with_values(owner, abilities=[with_values(one, **{"with": to}) for one, to in named])


def heroes_following_attacks(party: M, before: M) -> M:
    now, were = value_at(party, ("heroes",)), value_at(before, ("heroes",))
    pairs = zip(now, origins(were, now), strict=True)
    heroes = tuple(hero if at is None else following_attacks(hero, were[at]) for hero, at in pairs)
    return party if heroes == now else with_values(party, heroes=heroes)
