"""The ratings' names. They stand apart so that the window can start without the engine."""

from enum import StrEnum


class Rating(StrEnum):
    EASY = "Easy"
    MANAGEABLE = "Manageable"
    CHALLENGING = "Challenging"
    INTENSE = "Intense"
    IMPOSSIBLE = "Impossible"
