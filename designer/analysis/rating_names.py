"""The five ratings. They have their own module, so that the window starts without the simulator."""

from designer.i18n import mark
from designer.model.labels import LabelledEnum


class Rating(LabelledEnum):
    """The value is the key that JSON shows, in every language. A user reads the `label`."""

    EASY = "Easy", mark("Easy")
    MANAGEABLE = "Manageable", mark("Manageable")
    CHALLENGING = "Challenging", mark("Challenging")
    INTENSE = "Intense", mark("Intense")
    IMPOSSIBLE = "Impossible", mark("Impossible")
