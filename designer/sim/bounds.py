"""Compiled, `max(0, number)` makes a Python object of each number. This does not."""

from mypy_extensions import i64


def at_least(least: i64, number: i64) -> i64:
    return number if number > least else least
