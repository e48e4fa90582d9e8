import pytest

from designer.analysis.rating import Rating
from designer.storage import records
from designer.storage.lookup import sage_templates
from tests.gui.encounter.test_encounters import settled

EMPTY = "type: party\nsystem: sage\nname: Nobody\n"


def start_empty(referee):
    (path := referee.library / "nobody.yaml").write_text(EMPTY)
    return referee.start(path)


def choose(referee, button, *path):
    referee.menu(*path, start=referee.button(f"heroes.0.{button}").menu())


@pytest.mark.parametrize("wanted", sage_templates(), ids=lambda hero: hero.name)
def test_the_builder_makes_each_of_the_books_templates(referee, wanted):
    start_empty(referee).press("Add hero")
    assert "Left to spend: 10 stat points, 1 skill." in referee.shown()
    referee.pick("heroes.0.race", wanted.race.title())
    for stat, score in wanted.stats.model_dump().items():
        referee.type(f"heroes.0.stats.{stat}", str(score))
    for skill in wanted.skills if wanted.race == "human" else ():
        name, _, sort = skill.rstrip(")").partition(" (")
        choose(referee, "learn", name, *[sort.title()] * bool(sort))
    for spell in wanted.spells:
        choose(referee, "learn", f"A spell of {wanted.skills[0]}", spell)
    choose(referee, "buy", "Armour", f"{wanted.armour.name}, {wanted.armour.points}")
    made = referee.record.heroes[0]
    for key in ("stats", "skills", "spells", "armour"):
        assert getattr(made, key) == getattr(wanted, key)
    assert "Nothing is left to spend" in referee.shown() and "⚠" not in referee.shown()


def test_shopping_counts_the_gold_and_a_broken_rule_shows_while_folded(referee):
    start_empty(referee).press("Add hero")
    referee.press("Stat points, gold and Improvement Points")
    referee.type("heroes.0.gold", "10")
    choose(referee, "buy", "Weapons", "Bow, 1D+3")
    assert "2 gold pieces" in referee.shown()
    choose(referee, "learn", "Faith")
    choose(referee, "learn", "A spell of Faith", "Heal")
    referee.pick("heroes.0.race", "Dwarf")
    assert "A dwarf may not be a spellcaster" in referee.shown()


def test_the_preview_follows_the_hero_being_edited(referee):
    referee.start().new("SAGE", "party")
    assert referee.read("Heroes").startswith("Warrior")
    referee.keys("F6")
    referee.type("heroes.2.name", "Maud")
    assert referee.read("Heroes").startswith("Maud")
    referee.press("Roll another hero in place of hero 4")
    assert referee.read("Heroes").startswith(referee.record.heroes[3].name)


def test_level_up_asks_for_hp_and_offers_to_rebalance_its_fights(referee):
    referee.start().new("d20", "party")
    referee.menu("Level 7", "Mage", start=referee.button("From a template").menu())
    assert (referee.record.heroes[4].level, referee.record.heroes[4].hp) == (7, 36)
    referee.keys("Ctrl+Z")
    referee.keys("Ctrl+S")
    (referee.library / "den.yaml").write_text(
        "type: encounter\nsystem: d20\nname: Den\nparty: my-party\n"
        "creatures: [{creature: d20/goblin, count: 4}]\n"
    )

    def give_hp(dialog):
        referee.bot.keyClicks(referee.find("Fighter: HP", dialog), "25")
        referee.press("Level up", dialog)

    referee.will(give_hp)
    referee.press("Level up…")
    fighter = referee.record.heroes[0]
    numbers = fighter.level, fighter.hp, fighter.def_phy, fighter.def_mag, fighter.attacks[0].test
    assert numbers == (2, 25, 16, 12, 6)
    referee.until(lambda: "After: " in referee.shown())
    was = Rating(referee.shown().split("Before: ")[1].split(":")[0])
    assert f"After: {was}" not in referee.shown()
    party, before = referee.tab, referee.shown().split("Before: ")[1].split("After: ")[0]
    referee.will("Take 1")
    referee.press("Rebalance Den")
    assert (referee.record.name, settled(referee).rating) == ("Den", was)
    assert referee.tab.resolved().heroes[0].combatant.level == 2
    referee.keys("Ctrl+S")
    referee.keys("Ctrl+W")
    assert referee.tab is party
    referee.until(lambda: f"After: {was}" in referee.shown())
    assert f"Before: {before}" in referee.shown()


def test_level_up_names_a_hero_who_can_go_no_higher(referee):
    referee.start().new("d20", "party")
    referee.type("heroes.0.level", "20")
    referee.will("OK")
    referee.press("Level up…")
    assert referee.messages == ["Fighter is already at level 20, the highest."]


def test_a_party_is_made_from_a_size_a_level_and_callings(referee):
    def fill_in(dialog):
        referee.type("Name", "Thursday", dialog)
        referee.pick("Heroes", "3", dialog)
        referee.pick("Level", "5", dialog)
        referee.pick("Calling of hero 1", "Mage", dialog)
        referee.pick("Calling of hero 3", "Mage", dialog)
        referee.type("Name of hero 2", "Oswin", dialog)
        referee.press("Create", dialog)

    referee.start().will(fill_in)
    referee.menu("File", "New", "Party…")
    heroes = records.load(referee.library / "thursday.yaml").record.heroes
    assert [(hero.name, hero.level) for hero in heroes] == [
        ("Mage", 5),
        ("Oswin", 5),
        ("Mage 2", 5),
    ]
    assert [ability.name for ability in heroes[0].abilities] == [
        "Sleep",
        "Fan of flames",
        "Lightning",
    ]
    assert [ability.name for ability in heroes[1].abilities] == ["Heal", "Prayer"]
    referee.keys("Ctrl+T")
    assert referee.record.party == "thursday"
