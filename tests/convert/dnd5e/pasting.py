"""The monsters in these tests are made up."""

from designer.convert.either_game import block_in
from designer.storage.importers import reading

BITE = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 9 (2d6 + 2) piercing damage"


def block(*actions, traits=(), facts="", rating="1", hp=30, size="Medium"):
    """At challenge 1, 30 HP and 9 damage are typical: level 3, and 6 damage a round."""
    return "\n".join(
        [
            f"Gnawer\n{size} beast, unaligned\nArmor Class 13\nHit Points {hp}\nSpeed 30 ft.",
            "STR DEX CON INT WIS CHA\n16 (+3) 9 (-1) 14 (+2) 3 (-4) 10 (+0) 30 (+10)",
            f"{facts}\nChallenge {rating}",
            *traits,
            "Actions",
            *(actions or [f"{BITE}."]),
        ]
    )


def pasted(text):
    found = reading.read_text(text)
    assert not found.refused
    (only,) = found.creatures
    return only.record


def prose(creature, game="d20"):
    return {passage.heading: passage.text for passage in block_in(game, creature).prose}
