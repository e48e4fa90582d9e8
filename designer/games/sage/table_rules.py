"""SAGE's rules for a fight, short enough to keep beside the dice."""

from designer.games.sage import tables
from designer.i18n import tr


def table_rules() -> dict[str, str]:
    return {
        tr("Rolls (book)"): tr(
            "2D + a stat. Bonus and penalty dice cancel. Double 1 fails; double 6 adds 1D."
        ),
        tr("Order (book)"): tr(
            "Each rolls 2D + Quickness, and the highest goes first. We roll it each round."
        ),
        tr("Attacks a round (house)"): tr(
            "A hero or an Elite has one for each Action. Others have those on their card."
        ),
        tr("Melee (book)"): tr(
            "Strength against Strength, and the winner wounds. It costs both an attack; "
            "one with none left only fends off."
        ),
        tr("Shots (book)"): tr(
            "2D + Quickness needs {short} at short range, {long} at long.",
            short=tables.SHORT_TARGET,
            long=tables.LONG_TARGET,
        ),
        tr("Damage (book)"): tr("The dice, less armour. At 0 Health a figure is dead."),
        tr("Luck (book)"): tr(
            "A point takes 1D off a wound, or adds 1D to a roll. It returns after the game."
        ),
        tr("Moves (book)"): tr(
            "Slow, normal and run are half, once and twice Quickness, in squares."
        ),
        tr("Spells (house)"): tr(
            "One a turn, in place of an attack. So are a potion and Turn Undead."
        ),
        tr("Between rooms (book)"): tr(
            "One who can cast Heal mends everyone, unless there is no time."
        ),
    }
