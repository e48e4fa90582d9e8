"""[book] The critical and fumble ranges of a d20 attack roll, which depend on CHA."""

from designer.i18n import tr
from designer.model.derived import Derived
from designer.model.dice import signed

CRITICAL_SUCCESS = {2: 19, 3: 19, 4: 18, 5: 18, 6: 17}  # by CHA; otherwise 20
CRITICAL_FAILURE = {-4: 3, -3: 2, -2: 2}  # by CHA; otherwise 1


def critical_success(cha: int) -> Derived[int]:
    """The lowest d20 roll that is a critical hit."""
    working = tr("this or more, at CHA {cha}", cha=signed(cha))
    return Derived(CRITICAL_SUCCESS.get(cha, 20), working, "book")


def critical_failure(cha: int) -> Derived[int]:
    """The highest d20 roll that is a fumble."""
    working = tr("this or less, at CHA {cha}", cha=signed(cha))
    return Derived(CRITICAL_FAILURE.get(cha, 1), working, "book")
