"""New creature, Add ability, Fit to my party, and working numbers out again."""

from designer.games.d20 import rules
from designer.model.base import as_data
from designer.storage import records
from tests.gui.encounter.test_encounters import settled


def designed(referee, dialog):
    referee.until(lambda: referee.button("Create", dialog).isEnabled() and not dialog.job.busy)
    return dialog.design


def test_a_swamp_controller_with_three_helpers_becomes_a_file_and_its_encounter(referee):
    def ask(dialog):
        referee.type("Name (optional)", "Swamp hag", dialog)
        referee.pick("Role", "Controller", dialog)
        referee.pick("Helpers", "3", dialog)
        referee.pick("Make it", "Intense", dialog)
        designed(referee, dialog)
        assert len(dialog.card.images) == 1
        assert referee.find("Verdict", dialog).toPlainText().split()[0] == "Intense"
        referee.press("Create, and build the encounter", dialog)

    referee.start().will(ask)
    referee.keys("Ctrl+N")
    hag = records.load(referee.library / "swamp-hag.yaml").record
    assert (hag.role, hag.theme, hag.warnings()) == ("controller", "swamp", [])
    assert [(row.creature, row.count) for row in referee.record.creatures] == [
        ("swamp-hag", 1),
        ("d20/mire-leech", 3),
    ]
    assert (settled(referee).rating, referee.tab.document.dirty) == ("Intense", True)


def test_what_is_locked_stays_while_the_rest_is_rerolled(referee):
    seen = []

    def reroll(dialog):
        kept = designed(referee, dialog).concept.abilities[0]
        referee.press(kept.name, dialog)
        for _ in range(2):
            referee.press("Reroll the rest", dialog)
            seen.append(designed(referee, dialog).concept)
        assert all(kept in concept.abilities for concept in seen)

    referee.start().will(reroll)
    referee.keys("Ctrl+N")
    assert seen[0] != seen[1]
    assert list(referee.library.iterdir()) == []


def test_an_impossible_request_offers_the_number_that_would_do(referee):
    def ask(dialog):
        referee.pick("Rank", "Minion", dialog)
        referee.pick("Level", "1", dialog)
        referee.pick("How many", "1", dialog)
        count = designed(referee, dialog).fitted.count_that_would
        assert "The nearest is Easy" in referee.find("Verdict", dialog).toPlainText()
        referee.press(f"Use {count} of it", dialog)
        assert designed(referee, dialog).fitted.is_reached

    referee.start().will(ask)
    referee.keys("Ctrl+N")


def test_a_search_that_finds_nothing_offers_to_design_it(referee):
    def create(dialog):
        designed(referee, dialog)
        referee.press("Create", dialog)

    assert referee.start().search("lava newt") == []
    referee.will(create)
    referee.press("Design one", referee.window)
    assert (referee.record.name, referee.record.theme) == ("Lava newt", "fire")


def test_the_catalogue_is_searched_priced_and_added(referee):
    def choose(dialog):
        referee.type("Search the catalogue", "marsh gas", dialog)
        referee.until(lambda: dialog.chosen and dialog.table.currentItem().text(3))
        assert dialog.table.currentItem().text(3).startswith("Adds ")
        referee.bot.keyClick(referee.find("Search the catalogue", dialog), "\r")

    referee.start("d20/goblin").will(choose)
    referee.press("Add ability")
    assert referee.record.abilities[-1].name == "Marsh gas"
    referee.until(lambda: "Poisoned: takes the damage at the start" in referee.shown())


def test_a_referee_makes_a_condition_and_can_give_it_to_another_creature(referee):
    def define(dialog):
        referee.press("OK", dialog)
        assert dialog.isVisible()
        referee.type("The victim is", "soggy", dialog)
        referee.press("half_speed", dialog)
        referee.press("attacks_worse", dialog)
        referee.press("OK", dialog)

    def add_effect(verb):
        referee.new("d20", "creature").press("Write my own")
        referee.pick("abilities.0.trigger", "When it hits")
        referee.pick("abilities.0.effect.kind", verb)
        return as_data(referee.record.abilities[0])["effect"]["condition"]

    referee.start().will(define)
    assert add_effect("has a condition of your own") == "soggy (attacks_worse + half_speed)"
    assert "Soggy: −3 to its attack rolls; half moves." in referee.read("Stat block")
    assert add_effect("is soggy") == "soggy (attacks_worse + half_speed)"


def test_fitting_lists_its_changes_and_is_one_step_to_undo(referee):
    def fit(dialog):
        referee.pick("Party's level", "6", dialog)
        referee.until(referee.button("Make these changes", dialog).isEnabled)
        assert "HP: " in referee.find("What changes", dialog).toPlainText()
        referee.press("Make these changes", dialog)

    before = referee.start("d20/goblin").record
    referee.pane("Threat")
    referee.will(fit)
    referee.press("Fit to my party…")
    after = referee.record
    assert after.level > before.level
    assert [attack.name for attack in after.attacks] == [attack.name for attack in before.attacks]
    referee.keys("Ctrl+Z")
    assert referee.record == before


def test_changing_the_role_offers_new_numbers(referee):
    referee.start("d20/bog-hag").type("level", "8")
    referee.pick("role", "Artillery")
    before = referee.record
    referee.bot.wait(1)
    referee.press("Work them out")
    after = referee.record
    assert (after.name, after.level, after.role) == ("Bog hag", 8, "artillery")
    assert rules.at_level(after).hit_points().value != rules.at_level(before).hit_points().value
    assert after.attacks[0].range == 20


def test_the_threat_pane_builds_the_encounter_that_it_measured(referee):
    referee.start("sage/orc").pane("Threat")
    referee.until(referee.button("Build an encounter with it").isEnabled)
    count = int(referee.read("Threat").split()[0])
    referee.press("Build an encounter with it")
    assert [(row.creature, row.count) for row in referee.record.creatures] == [("sage/orc", count)]


def test_add_creature_searches_the_library_in_an_encounter_and_in_a_step(referee):
    def choose(dialog):
        referee.bot.keyClicks(referee.find("Search the creatures", dialog), "troll\r")

    referee.start().new("SAGE", "encounter").will(choose)
    referee.press("Add creature")
    assert [row.creature for row in referee.record.creatures] == ["sage/troll"]
    referee.new("SAGE", "adventure").press("Fight")
    referee.will(choose)
    referee.bot.wait(1)
    referee.press("Add creature")
    assert [row.creature for row in referee.record.steps[0].creatures] == ["sage/troll"]
