"""A `FightState` as JSON, and back.

Saved fights hold these keys, so a field may be added but never renamed.
"""

import json
from enum import Enum
from typing import Any, TypeVar

from designer.model.dice import Dice
from designer.sim import conditions
from designer.sim.conditions import NOTED
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.hooks import ConditionKind, ConditionSpec
from designer.sim.sage import conditions as sage_conditions
from designer.sim.sage.holds import GRABBED
from designer.sim.state import Condition, FightState, FigureState, PowerState, SideState

T = TypeVar("T")

_KINDS: dict[str, ConditionKind] = {
    kind.name: kind
    for kind in (*conditions.BY_EFFECT.values(), *sage_conditions.ALL_KINDS, GRABBED, NOTED)
}
_ENUM_FIELDS = ("status", "outcome", "approach")
_FIELDS: dict[type, list[str]] = {}  # the numbers and flags of each class


def to_json(state: FightState) -> str:
    return json.dumps(to_data(state))


def from_json(text: str) -> FightState:
    return from_data(json.loads(text))


def to_data(state: FightState) -> dict[str, Any]:
    return (
        _values(state)
        | {"order": state.order, "standing": state.standing, "open_doors": state.open_doors}
        | {"party": _values(state.party), "foes": _values(state.foes)}
        | {"figures": [_figure_data(figure) for figure in state.figures]}
    )


def from_data(data: dict[str, Any]) -> FightState:
    state = _with_values(FightState(), data)
    state.order, state.standing = data["order"], data["standing"]
    state.open_doors = data["open_doors"]
    state.party, state.foes = (_with_values(SideState(), data[key]) for key in ("party", "foes"))
    state.figures = [_figure_from(figure) for figure in data["figures"]]
    return state


def ready_to_play_on(fight: Fight) -> FightState | None:
    """The state that a fight's spec starts from, if any, with each side keeping to its plan."""
    if not fight.spec.start:
        return None
    state = from_json(fight.spec.start)
    state.party.approach = fight.party.planned_approach
    state.foes.approach = fight.foes.planned_approach
    return state


def _figure_data(figure: FigureState) -> dict[str, Any]:
    return _values(figure) | {
        "conditions": [_condition_data(condition) for condition in figure.conditions],
        "powers": [_values(power) for power in figure.powers],
        "combo_attacks_made": figure.combo_attacks_made,
    }


def _figure_from(data: dict[str, Any]) -> FigureState:
    figure = _with_values(FigureState(), data)
    figure.conditions = [_condition_from(condition) for condition in data["conditions"]]
    figure.powers = [_with_values(PowerState(), power) for power in data["powers"]]
    figure.combo_attacks_made = data["combo_attacks_made"]
    return figure


def _condition_data(condition: Condition) -> dict[str, Any]:
    spec = condition.spec
    rule = {"condition": spec.kind.name, "ability": spec.ability, "duration": spec.duration}
    numbers = {"amount": str(spec.amount.dice), "boost": spec.boost}
    return rule | numbers | _values(spec) | _values(condition)


def _condition_from(data: dict[str, Any]) -> Condition:
    kind = _KINDS.get(data["condition"]) or conditions.kind_of(data["condition"])
    amount = Amount(Dice.parse(data["amount"]))
    spec = ConditionSpec(kind, data["ability"], data["duration"], amount, data["boost"])
    return _with_values(Condition(_with_values(spec, data)), data)


def _values(state: object) -> dict[str, Any]:
    """An object's numbers, flags and enums, by name."""
    kind = type(state)
    if kind not in _FIELDS:
        names = (name for name in vars(kind) if name[0] != "_")
        _FIELDS[kind] = [name for name in names if isinstance(getattr(state, name), int)]
    enums = (name for name in _ENUM_FIELDS if hasattr(state, name))
    numbers = {name: getattr(state, name) for name in _FIELDS[kind]}
    return numbers | {name: getattr(state, name).name.lower() for name in enums}


def _with_values(state: T, data: dict[str, Any]) -> T:
    """A field that the data lacks keeps its default, since an earlier release may have saved it."""
    for name in _values(state).keys() & data.keys():
        default = getattr(state, name)
        is_enum = isinstance(default, Enum)
        setattr(state, name, type(default)[data[name].upper()] if is_enum else data[name])
    return state
