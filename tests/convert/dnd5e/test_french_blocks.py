"""A French 5e block gives the same creature as its English twin, under its French names."""

import re
import textwrap

import pytest

from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.translating import with_texts
from designer.storage.importers import reading
from tests.makers import FIXTURES

FRENCH, ENGLISH = (
    (FIXTURES / "imports" / name).read_text("utf-8") for name in ("french.txt", "french-twin.txt")
)
ATTACK = "Attaque d'arme au corps à corps : +5 au toucher, allonge 1,50 m, une cible. Touché :"
SPELLINGS = {
    "as it is": FRENCH,
    "no-break spaces and curly quotes": FRENCH.replace(" :", "\u00a0:").replace("'", "’"),
    "wrapped": "\n".join(textwrap.fill(line, 58) for line in FRENCH.splitlines()),
    "markdown": "## " + re.sub(r"(?m)^(Morsure|Griffe|Motte)\.", r"\n***\1.***", FRENCH),
    "another publisher": FRENCH.replace("Puissance", "Dangerosité")
    .replace("au toucher", "pour toucher")
    .replace("sous peine d'être", "pour ne pas être")
    .replace("Monstruosité", "Créature monstrueuse"),
    "the rules of 2024": FRENCH.replace("Classe d'armure", "CA")
    .replace("Points de vie", "PV")
    .replace("Puissance", "FP")
    .replace(ATTACK, "Corps à corps : +5, allonge 1,50 m. Touché :"),
}


def imported(text):
    (only,) = reading.read_text(text).creatures
    return only.record


def numbers_of(creature):
    return with_texts(with_values(creature, original=""), lambda _: "-")


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_french_block_has_the_numbers_of_its_twin(spelling):
    assert numbers_of(imported(SPELLINGS[spelling])) == numbers_of(imported(ENGLISH))


def test_its_names_and_its_text_stay_french():
    creature = imported(FRENCH)
    attacks = {attack.name: attack.per_round for attack in creature.attacks}
    assert (creature.name, attacks) == (
        "Rôdeur des tourbières",
        {"Morsure": 1, "Griffe": 2, "Motte": 1},
    )
    shorter = imported(FRENCH.partition("Attaques multiples")[0])  # its card has room for flavour
    texts = {ability.name: ability.text for ability in shorter.abilities}
    assert texts["Pas de vase"] == "Le rôdeur ne laisse aucune trace à moins de {10 m} d'un marais."
    assert creature.original == FRENCH.strip()


def test_sagesse_is_wisdom_and_not_the_game_sage():
    creature = imported(FRENCH)
    assert (creature.system, creature.characteristics.wis) == ("d20", 1)


def test_each_block_of_a_chapter_is_read():
    found = reading.read_text(FRENCH + FRENCH.replace("Rôdeur des tourbières", "Grand rôdeur"))
    assert [each.record.name for each in found.creatures] == [
        "Rôdeur des tourbières",
        "Grand rôdeur",
    ]


def test_a_third_language_is_refused_truthfully():
    with pytest.raises(InputError, match="no stat block in English or French"):
        reading.read_text("Moorschleicher\nRüstungsklasse 14\nTrefferpunkte 60 (8W10 + 16)")


def test_a_trait_that_begins_like_a_fact_may_stand_on_its_own_line():
    trait = (
        "Résistance à la magie.\n"
        "Le rôdeur a un avantage aux jets de sauvegarde contre les sorts.\nActions"
    )
    creature = imported(FRENCH.partition("Régénération")[0] + trait)
    assert (creature.def_mag_bonus, creature.resistances) == (2, ("acid", "ice"))


def test_what_stops_a_regeneration_stays_on_the_card_and_is_reported():
    stopped = "de son tour. S'il subit des dégâts de feu ou d'acide, ce trait ne fonctionne pas."
    (only,) = reading.read_text(FRENCH.replace("de son tour.", stopped)).creatures
    assert only.record.abilities[0].text == "It stops for a round after fire or acid damage."
    assert "what stops it is on its card, but is not played" in only.report
