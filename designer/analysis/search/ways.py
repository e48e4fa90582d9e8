"""[house] The different ways in which Rebalance can answer."""

from dataclasses import replace

from designer.analysis.search.changes import DEFAULT_PRICES, Prices
from designer.encounter.changes import ChangeKind
from designer.i18n import mark
from designer.model.labels import LabelledEnum


class Way(LabelledEnum):
    NUMBERS = "numbers", mark("Change the numbers")
    STRENGTH = "strength", mark("Change their strength")
    HELPERS = "helpers", mark("Add or remove helpers")
    MIXED = "mixed", mark("Change several things")


_KINDS = {
    Way.NUMBERS: {ChangeKind.COUNT},
    Way.STRENGTH: {
        *(ChangeKind.LEVEL, ChangeKind.HP, ChangeKind.WEAPON),
        *(ChangeKind.TEMPLATE, ChangeKind.NO_TEMPLATES, ChangeKind.FEWER_ATTACKS),
    },
    Way.HELPERS: {ChangeKind.ADD_ROW, ChangeKind.REMOVE_ROW, ChangeKind.WITHOUT},
}
_MAX_PRICE = 70  # of an answer in one way. Beyond it, a mixed answer is less strange


def prices_of(way: Way) -> Prices:
    if way is Way.MIXED:
        return DEFAULT_PRICES
    return replace(DEFAULT_PRICES, kinds=frozenset(_KINDS[way]), max_total=_MAX_PRICE)
