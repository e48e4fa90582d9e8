import pytest

from designer.games.d20 import rules, tables
from designer.games.sage import stat_block
from designer.model import shipped
from designer.storage import records
from designer.storage.lookup import Library, record_files, sage_templates
from designer.text.coverage import not_simulated

# tier; Strength, Quickness, Health, Mind, Spirit, Luck; armour; damage
BOOK = {
    "orc": "basic 7 6 8 - - - 2 2D",
    "goblin": "basic 5 6 6 - - - 2 2D",
    "giant-spider": "basic 3 7 4 - - - 0 1D 0",
    "lizardman": "basic 7 5 7 - - - 1 2D 1D",
    "snake": "basic 6 6 6 - - - 1 1D 0",
    "skeleton": "basic 4 4 4 - 5 - 0 2D",
    "zombie": "basic 6 4 6 - 7 - 0 1D",
    "rat-swarm": "basic 4 6 8 - - - 0 1D-3",
    "wolf": "basic 4 8 4 - - - 0 1D",
    "uruk": "special 8 6 8 - - - 3 2D",
    "troll": "special 8 4 12 - - - 3 2D",
    "ogre": "special 8 4 10 - - - 2 2D",
    "manticore": "special 8 9 12 - - - 2 2D 1D+3 1D",
    "werewolf": "special 7 7 8 - - - 2 1D+1 2D",
    "demon": "special 6 8 8 - - - 3 2D+2",
    "chimera": "special 8 9 12 - - - 2 2D 1D+3 1D 2D",
    "warlock": "elite 7 7 10 10 8 7 2 2D",
    "vampire": "elite 8 6 12 8 8 5 3 2D 2D",
    "dragon": "elite 12 8 20 9 8 6 5 3D 3D 2D 3D",
    "lich": "elite 5 7 10 9 10 4 0 2D",
    "greater-demon": "elite 9 9 10 8 8 4 4 3D 1D",
}
HEROES = {
    "Ranger": [8, 7, 7, 6, 6, 6],
    "Cleric": [5, 7, 7, 6, 10, 5],
    "Warrior": [10, 6, 9, 5, 5, 5],
    "Thief": [6, 8, 6, 6, 5, 9],
    "Scholar": [5, 6, 7, 10, 6, 6],
    "Wizard": [5, 6, 7, 10, 7, 5],
    "Elf": [6, 10, 6, 6, 4, 5],
    "Dwarf": [9, 5, 9, 5, 4, 5],
    "Halfling": [4, 7, 8, 6, 4, 8],
}


@pytest.mark.parametrize("name", BOOK)
def test_sage_creatures_have_the_books_numbers(name, tmp_path):
    shown = stat_block.as_json(Library(tmp_path).creature(f"sage/{name}"))
    keys = ("tier", "strength", "quickness", "health", "mind", "spirit", "luck", "armour")
    values = [shown[key] for key in keys] + [attack["damage"] for attack in shown["attacks"]]
    assert " ".join(map(str, values)).replace("None", "-") == BOOK[name]


def test_sage_templates_have_the_books_numbers():
    assert {
        hero.name: list(hero.stats.model_dump().values()) for hero in sage_templates()
    } == HEROES


def test_d20_creatures_cover_every_size_power_and_level():
    found = [records.load(path).record for path in (shipped.BESTIARY / "d20").glob("*.yaml")]
    assert len(found) >= 40
    assert {creature.size for creature in found} == set(tables.BASE_HP_BANDS)
    assert {rules.power(creature).value for creature in found} == set(rules.PowerIndicator)
    assert {creature.level for creature in found} == set(range(1, 9))


def test_nothing_shipped_bends_a_rule():
    found = [records.load(path).record for path in record_files(shipped.BESTIARY)]
    assert [record.name for record in found if record.warnings()] == []


def test_every_shipped_ability_is_played_or_flavour_and_most_are_played():
    found = [records.load(path).record for path in (shipped.BESTIARY / "d20").glob("*.yaml")]
    abilities = [ability for creature in found for ability in creature.abilities]
    assert [each.name for each in abilities if not (each.all_effects or each.flavour)] == []
    assert sum(bool(each.all_effects) for each in abilities) >= 55


@pytest.mark.parametrize(
    "path", sorted(shipped.BESTIARY.glob("*/encounters/*.yaml")), ids=lambda path: path.stem
)
def test_a_shipped_encounter_leaves_nothing_of_its_creatures_out(path, tmp_path):
    encounter = Library(tmp_path).resolve_stored_encounter(records.load(path))
    assert not_simulated(encounter.everyone()) == encounter.game.never_played(on_map=False)
