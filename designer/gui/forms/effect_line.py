"""The form for one effect of an ability. It reads as a clause: subject, verb, then numbers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from designer.games.abilities import Ability, Effect
from designer.games.conditions import CONDITIONS, condition_label
from designer.games.effects import AbilityContext, has_amount, has_turns, is_aura, joins_group
from designer.games.terms import ATTACK_TRIGGERS, ON_ONE_FOE, EffectKind, Target, Trigger
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import Choice, Label
from designer.gui.forms import editors, own_conditions
from designer.gui.forms.binder import Binder, Field, object_name, side_by_side
from designer.gui.forms.parts import DynamicSection, ItemList
from designer.i18n import tr
from designer.model.base import as_data, field_specs, with_values
from designer.model.errors import FieldPath
from designer.model.fields import DamageKind

Verb = tuple[EffectKind, str | None]

FIRST_STEP = {"level": 5}
_NEW_CONDITION: Verb = (EffectKind.CONDITION, "")


class EffectLine(QWidget):
    """Shows only the fields that matter to the effect's kind and target."""

    def __init__(
        self, binder: Binder, at: FieldPath, place: FieldPath, context: Callable[[], AbilityContext]
    ) -> None:
        """`at` is the ability's path, and `place` is the effect's path within the ability."""
        super().__init__()
        self.binder, self._at, self._path, self._context = binder, at, (*at, *place), context
        self._index = list(self.ability.effect_paths()).index(place)
        self.subject = Choice(tr("On whom"))
        self._own_conditions = own_conditions.remembered()
        self.verb = Choice(tr("What happens"))
        self.subject.setObjectName(object_name(*self._path, "target"))
        self.verb.setObjectName(object_name(*self._path, "kind"))
        self.subject.activated.connect(self._set_subject)
        self.verb.activated.connect(self._set_verb)
        self.subject.setMinimumContentsLength(8)
        self.verb.setMinimumContentsLength(10)
        remove = widgets.tool_button("close", tr("Remove this effect"), self._remove)
        numbers = DynamicSection(binder, self._shape, self._numbers)
        top = widgets.row(self.subject, self.verb, numbers, remove)
        top.setStretch(2, 1)
        for widget in (self.subject, self.verb, remove):  # an error makes the numbers taller
            top.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
        if self._index:
            top.insertWidget(0, Label(tr("and")), 0, Qt.AlignmentFlag.AlignTop)
        below = DynamicSection(binder, self._shape, self._details)
        self.setLayout(widgets.column(top, below, spacing=3))
        binder.watch(self, self._update)

    @property
    def ability(self) -> Ability:
        ability: Ability = self.binder.read(self._at)
        return ability

    @property
    def effect(self) -> Effect:
        return self.ability.all_effects[self._index]

    def _shape(self) -> object:
        """Everything that decides which fields are shown."""
        effect, trigger = self.effect, self.ability.fires_on
        has_steps = bool(getattr(effect, "steps", ()))
        return _verb_of(effect), effect.aimed_at, trigger, is_aura(effect, trigger), has_steps

    def _update(self) -> None:
        self.subject.set_options(_subjects(self.effect, self.ability.fires_on))
        self.subject.choose(self.effect.aimed_at)
        self.verb.set_options(_verbs(self._context(), self._conditions()))
        self.verb.choose(_verb_of(self.effect))
        defaults = self._defaults()
        for field in self.findChildren(Field):
            if field.path[:-1] == self._path and field.path[-1] in defaults:
                field.editor.hint(defaults[str(field.path[-1])])

    def _conditions(self) -> list[str]:
        """Ours, then the referee's own: this owner's, and those made lately."""
        abilities = self.binder.read(self._at[:-1])
        given = (e.condition for ability in abilities for e in ability.all_effects if e.condition)
        return list(dict.fromkeys([*CONDITIONS, *given, *self._own_conditions]))

    def _defaults(self) -> dict[str, Any]:
        """The value that each field has while it is left empty."""
        effect, trigger, context = self.effect, self.ability.fires_on, self._context()
        turns = 1 if effect.kind in (EffectKind.STUN, EffectKind.CONDITION) else "∞"
        defaults = {"amount": context.default_amount(effect), "turns": turns, "count": 1}
        if self._index and joins_group(effect, self.ability.all_effects[self._index - 1], trigger):
            return defaults | {"targets": tr("same"), "range": tr("same")}
        against_foes = effect.aimed_at is Target.FOE
        reach = (context.reach(effect, trigger) or tr("melee")) if against_foes else tr("any")
        return defaults | {"targets": tr("all") if trigger is Trigger.ALWAYS else 1, "range": reach}

    def _field(self, key: str, label: str | None = "", **more: Any) -> Field:
        return self.binder.field(*self._path, key, label=label, **more)

    def _numbers(self) -> Iterator[QWidget]:
        """The fields that follow the verb."""
        effect, cells = self.effect, list[tuple[QWidget, int]]()
        options: list[tuple[str, Any]]
        if has_amount(effect):
            cells.append((self._field("amount"), 2))
        if effect.kind is EffectKind.DAMAGE:
            options = [(tr("of no type"), None), *((k.label.lower(), k) for k in DamageKind)]
            cells.append((self._field("damage_type", options=options), 3))
        if effect.kind is EffectKind.SUMMON:
            picker = partial(editors.CreatureEditor, self.binder.creatures)
            cells += [(self._field("count"), 0), (self._field("creature", editor=picker), 3)]
        if effect.kind is EffectKind.CURE:
            options = [(tr("of all conditions"), None)]
            options += [
                (tr("if {condition}", condition=condition_label(condition)), condition)
                for condition in self._conditions()
            ]
            cells.append((self._field("condition", options=options), 3))
        if has_turns(effect, is_aura(effect, self.ability.fires_on)):
            before, _, after = tr("for {number} turns").partition("{number}")
            cells += [(_words(before), 0), (self._field("turns"), 0), (_words(after), 0)]
        yield side_by_side([*cells, (QWidget(), 0 if any(share for _, share in cells) else 1)])

    def _details(self) -> Iterator[QWidget]:
        """The lines under the clause: a boost's numbers, the targets and roll, and any steps."""
        binder, effect, cells = self.binder, self.effect, list[tuple[QWidget, int]]()
        if effect.kind is EffectKind.BOOST and effect.boost:
            yield binder.line((*self._path, "boost"), " ".join(field_specs(type(effect.boost))))
        against_foes = effect.aimed_at is Target.FOE
        is_one_foe = against_foes and self.ability.fires_on in ON_ONE_FOE
        if effect.kind is EffectKind.GUARD:
            cells.append((self._field("range", tr("Within")), 1))
        elif effect.aimed_at is not Target.SELF and (
            effect.targets or effect.range or not is_one_foe
        ):
            cells.append((self._field("targets", tr("How many")), 1))
            cells.append((self._field("range", tr("Within")), 1))
        if against_foes and (effect.area or (effect.targets or 1) > 1):
            cells.append((self._field("area", tr("Area")), 1))
        if against_foes:
            options = [(self._default_roll(), None), *effect.roll_options()]
            cells.append((self._field(effect.roll_key, None, options=options), 3))
        if cells:
            yield side_by_side(cells)
        if getattr(effect, "steps", ()):
            yield ItemList(
                binder,
                (*self._path, "steps"),
                tr("step up"),
                lambda path: [binder.line(path, "level amount targets turns")],
                lambda: FIRST_STEP,
            )

    def _default_roll(self) -> str:
        if self._index:
            return tr("As the effect before")
        is_action = self.ability.fires_on is Trigger.ACTION
        return tr("As usual") if is_action else tr("None: it always lands")

    def _set_subject(self) -> None:
        """Changes the target, and clears the fields that mean nothing for the new one."""
        effect = with_values(self.effect, target=self.subject.value)
        unused = [] if effect.aimed_at is Target.FOE else [effect.roll_key, "area"]
        if effect.aimed_at is Target.SELF:
            unused += ["targets"] if effect.kind is EffectKind.GUARD else ["targets", "range"]
        self._write(with_values(effect, **dict.fromkeys(unused)))

    def _set_verb(self) -> None:
        """Changes the kind of effect, and keeps the fields that still mean something."""
        (kind, condition), old = self.verb.value, self.effect
        if (kind, condition) == _NEW_CONDITION:
            condition = own_conditions.ask_for_condition(self, self._context(), old.condition)
            kind, condition = (kind, condition) if condition else _verb_of(old)
        if (kind, condition) == _verb_of(old):
            self._update()
            return
        values: dict[str, Any] = {"kind": kind, "condition": condition}
        if kind is EffectKind.BOOST:
            values["boost"] = {}
        if kind is EffectKind.SUMMON:
            values["creature"] = next((each for _, each in self.binder.creatures()), "d20/goblin")
        new = type(old).model_validate(values)
        kept = ["targets", "range", "area", old.roll_key] if new.aimed_at is old.aimed_at else []
        kept += ["amount"] if has_amount(new) else []
        kept += ["turns"] if has_turns(new, in_aura=False) else []
        self._write(values | {key: value for key, value in as_data(old).items() if key in kept})

    def _write(self, effect: Any) -> None:
        effects = self.ability.all_effects
        effects[self._index] = effect
        with dialogs.showing_errors(self):
            self._write_all(effects, tr("change of effect"))

    def _remove(self) -> None:
        effects = self.ability.all_effects
        del effects[self._index]
        self._write_all(effects, tr("removal of an effect"))

    def _write_all(self, effects: list[Effect], undo_name: str) -> None:
        """Writes the trigger too, because the default trigger would change with the effects."""
        ability = with_values(self.ability, trigger=self.ability.fires_on if effects else None)
        self.binder.write(self._at, ability.with_effects(effects), undo_name)


def _words(text: str) -> Label:
    label = Label(text.strip())
    label.setContentsMargins(0, 0, 0, 4)
    return label


def _verb_of(effect: Effect) -> Verb:
    return effect.kind, effect.condition if effect.kind is EffectKind.CONDITION else None


def _verbs(context: AbilityContext, conditions: list[str]) -> list[tuple[str, Verb]]:
    texts = {
        EffectKind.DAMAGE: tr("takes damage"),
        EffectKind.BOOST: tr("gains a boost"),
        EffectKind.SUMMON: tr("summons"),
        EffectKind.HEAL: tr("regains {hp}", hp=context.hp_name),
        EffectKind.REGENERATE: tr("regenerates"),
        EffectKind.GUARD: tr("takes a hit"),
        EffectKind.FLEE: tr("flees"),
        EffectKind.CURE: tr("is cured"),
        EffectKind.STUN: tr("is stunned"),
    }
    verbs: list[tuple[str, Verb]] = [(text, (kind, None)) for kind, text in texts.items()]
    verbs += [
        (tr("is {condition}", condition=condition_label(name)), (EffectKind.CONDITION, name))
        for name in conditions
    ]
    return [*verbs, (tr("has a condition of your own…"), _NEW_CONDITION)]


def _subjects(effect: Effect, trigger: Trigger) -> list[tuple[str, Target]]:
    if effect.kind is EffectKind.GUARD:
        return [
            (tr("a friend, in its place,"), Target.SELF),
            (tr("it, in a friend's place,"), Target.FRIEND),
        ]
    if effect.kind is EffectKind.SUMMON:
        return [(tr("it"), Target.SELF)]
    foe, friend = tr("a foe"), tr("a friend")
    if trigger is Trigger.ALWAYS:
        foe, friend = tr("each foe"), tr("each friend")
    elif trigger in ON_ONE_FOE:
        foe = tr("the target") if trigger in ATTACK_TRIGGERS else tr("the attacker")
    return [(foe, Target.FOE), (friend, Target.FRIEND), (tr("it"), Target.SELF)]
