"""The d20 game's rules for a fight, short enough to keep beside the dice."""

from designer.games.d20 import tables
from designer.i18n import tr


def table_rules() -> dict[str, str]:
    return {
        tr("Order (book?)"): tr(
            "The highest Init goes first, with no roll. We give ties to the party."
        ),
        tr("A turn (book)"): tr("Move once and act, or move twice."),
        tr("Attacks (book)"): tr("d20 + the test hits on or above Def PHY, or Def MAG for magic."),
        tr("Criticals (book)"): tr(
            "A critical deals the dice's maximum, plus half of what it beat the defence by. "
            "A fumble misses."
        ),
        tr("Resists, weak to (book)"): tr(
            "−{modifier} or +{modifier} to the attack roll, with that type.",
            modifier=tables.TYPE_MODIFIER,
        ),
        tr("Each round (house)"): tr(
            "A creature makes one of its attacks, unless its card lists a combo."
        ),
        tr("Cooldowns (house)"): tr("The rounds to wait between two uses."),
        tr("At 0 HP (house)"): tr(
            "A figure drops. After a won fight, a dropped hero stands with 1 HP."
        ),
    }
