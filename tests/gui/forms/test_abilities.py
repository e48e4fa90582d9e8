"""The forms for abilities, variants and templates."""

from PySide6.QtCore import Qt

from designer.export.printables import printables_in
from designer.model.base import as_data
from designer.storage import records
from designer.storage.lookup import Library

GOBLIN_CHIEF = "system: d20\nname: Chief\nbased_on: grunt\nlevel: 3\n"
GRUNT = "system: d20\nname: Grunt\nbase_hp: 6\nattacks: [{name: Club}]\n"


def visible_fields(referee, prefix):
    names = (
        w.objectName()
        for w in referee.tab.findChildren(object)
        if w.isWidgetType() and w.isVisible()
    )
    return {name.removeprefix(prefix) for name in names if name.startswith(prefix)}


def create_the_boss(referee):
    """Each line is one action: a click, a pick or a field typed in."""
    actions = [
        lambda: referee.new("d20", "creature"),
        lambda: referee.type("name", "Sump crawler"),
        lambda: referee.keys("Ctrl+S"),
        lambda: referee.new("d20", "creature"),
        lambda: referee.type("base_hp", "82"),
        lambda: referee.type("name", "The Foreman"),
        lambda: referee.press("Write my own"),
        lambda: referee.type("abilities.0.name", "Blackdamp"),
        lambda: referee.pick("abilities.0.trigger", "When it hits"),
        lambda: referee.pick("abilities.0.effect.kind", "is poisoned"),
        lambda: referee.type("abilities.0.effect.amount", "1d4"),
        lambda: referee.type("abilities.0.effect.turns", "3"),
        lambda: referee.press("Write my own"),
        lambda: referee.type("abilities.1.name", "Second shift"),
        lambda: referee.pick("abilities.1.trigger", "When it falls to half"),
        lambda: referee.type("abilities.1.effect.boost.per_round", "1"),
        lambda: referee.type("abilities.1.effect.boost.damage", "2"),
        lambda: referee.press("abilities.1.and"),
        lambda: referee.pick("abilities.1.effects.1.kind", "summons"),
        lambda: referee.type("abilities.1.effects.1.count", "3"),
        lambda: referee.keys("Ctrl+S"),
    ]
    for number, act in enumerate(actions):
        act()
        referee.bot.wait(1)  # for the form to be laid out
        if number == 2:
            referee.until(lambda: any(not e.is_shipped for e in referee.window.watcher.entries))


def test_a_boss_who_poisons_rages_and_summons_is_written_without_yaml(referee):
    create_the_boss(referee.start())
    stored = records.load(referee.library / "the-foreman.yaml")
    poison, rage = (as_data(ability) for ability in stored.record.abilities)
    assert poison == {
        "name": "Blackdamp",
        "trigger": "hit",
        "effect": {"kind": "condition", "condition": "poisoned", "amount": "1d4", "turns": 3},
    }
    assert rage["effects"] == [
        {"kind": "boost", "boost": {"damage": 2, "per_round": 1}},
        {"kind": "summon", "creature": "sump-crawler", "count": 3},
    ]
    assert "When it hits, the target is poisoned: 1d4 for 3 turns." in referee.read("Stat block")
    (printable,) = printables_in(Library(referee.library), stored)
    assert [block.passages[-1].text for block in printable.blocks("both")] == [
        "When it first falls to 41 HP or less, it has +1 attack a round and +2 damage, "
        "and summons 3 × Sump crawler.",
        "When it first falls to 22 Health or less, it has +1 attack a round and +1 damage, "
        "and summons 3 × Sump crawler.",
    ]
    referee.until(lambda: "times a fight" in referee.find("abilities.1.worth").text())
    assert referee.find("abilities.1.worth").text().startswith("Adds ")


def test_only_the_fields_that_matter_are_shown(referee):
    referee.start().new("SAGE", "creature")
    referee.press("Write my own")
    assert visible_fields(referee, "abilities.0.") == {"name", "trigger", "text", "open", "worth"}
    referee.pick("abilities.0.trigger", "As its action")
    common = {"target", "kind"}
    aim = {"targets", "range", "contest"}
    for verb, own in (
        ("takes damage", aim | {"amount", "damage_type"}),
        ("is blinded", aim | {"turns"}),
        ("is prone", aim),
        ("regains", {"amount", "targets", "range"}),
        ("summons", {"count", "creature"}),
        ("flees", set()),
    ):
        referee.pick("abilities.0.effect.kind", verb)
        assert visible_fields(referee, "abilities.0.effect.") == common | own
    referee.press("Remove this effect")
    referee.pick("abilities.0.trigger", "Flavour")
    assert as_data(referee.record.abilities[0]) == {"name": "Ability", "flavour": True}


def test_a_variant_holds_only_its_differences_and_they_can_be_reset(referee):
    referee.start().choose("hedge wolf")
    referee.menu("Library", "Make a variant")
    referee.type("name", "Alpha")
    referee.type("characteristics.str", "5")
    referee.type("level", "4")
    assert "Based on Hedge Wolf" in referee.shown()
    referee.press("Reset Level")
    referee.keys("Ctrl+S")
    assert (referee.library / "alpha.yaml").read_text().splitlines()[3:] == [
        "name: Alpha",
        "based_on: d20/hedge-wolf",
        "characteristics: {str: 5}",
    ]
    assert (referee.find("level").text(), "Bite" in referee.read("Stat block")) == ("2", True)


def test_emptying_a_variant_s_field_removes_its_base_s_value(referee):
    (referee.library / "grunt.yaml").write_text(GRUNT + "adversity: 3\n")
    (path := referee.library / "chief.yaml").write_text(GOBLIN_CHIEF)
    assert "AR 3" in referee.start("chief").read("Stat block")
    referee.type("adversity", "")
    referee.keys("Ctrl+S")
    assert "AR 3" not in referee.read("Stat block")
    assert path.read_text() == GOBLIN_CHIEF + "remove: [adversity]\n"
    referee.press("Reset Pin AR")
    assert "AR 3" in referee.read("Stat block")


def test_an_open_variant_follows_its_base_and_stays_open_when_the_base_is_deleted(referee):
    (referee.library / "grunt.yaml").write_text(GRUNT)
    (referee.library / "chief.yaml").write_text(GOBLIN_CHIEF)
    assert "HP 18" in referee.start("chief").read("Stat block")
    (referee.library / "grunt.yaml").write_text(GRUNT.replace("6", "9"))
    referee.until(lambda: "HP 27" in referee.read("Stat block"))
    (referee.library / "grunt.yaml").unlink()
    referee.until(lambda: "“grunt” is not beside this file" in referee.shown())
    assert ("HP 27" in referee.read("Stat block"), referee.tab.document.dirty) == (True, False)


def test_deleting_a_base_names_the_files_that_need_it(referee):
    (referee.library / "grunt.yaml").write_text(GRUNT)
    (referee.library / "chief.yaml").write_text(GOBLIN_CHIEF)
    referee.start().choose("grunt")
    referee.will("Cancel")
    referee.bot.keyClick(referee.window.browser.list, Qt.Key.Key_Delete)
    assert referee.messages[0].endswith("1 file will stop working without it: “Chief”.")


def test_a_template_goes_on_and_comes_off(referee):
    referee.start("d20/hedge-wolf")
    plain = referee.read("Stat block")
    referee.menu("Archer", start=referee.button("Templates").menu())
    assert "Bow" in referee.read("Stat block")
    assert [attack.name for attack in referee.record.attacks] == ["Bite"]
    referee.press("Take off Archer")
    assert (referee.read("Stat block"), referee.tab.document.dirty) == (plain, False)


def test_hovering_a_creature_in_the_library_shows_its_stat_block(referee):
    referee.start().search("hedge wolf")
    tip = referee.window.browser.list.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert ("Def PHY" in tip, "the attacker takes 1 piercing" in tip) == (True, True)


def add_a_half_hp_ability(referee, game):
    referee.start().window.resize(1280, 690)
    referee.new(game, "creature")
    referee.press("Write my own")
    referee.bot.wait(50)
    referee.pick("abilities.0.trigger", "When it falls to half")


def test_the_focus_stays_in_an_ability_as_its_effects_come_and_go(referee):
    add_a_half_hp_ability(referee, "SAGE")
    referee.find("abilities.0.and").setFocus()
    referee.keys("Space")
    assert referee.find("abilities.0.effects.1.kind").hasFocus()
    referee.button("Remove this effect").setFocus()
    referee.keys("Space")
    assert referee.find("abilities.0.effect.kind").parent().isAncestorOf(referee.tab.focusWidget())
    assert not referee.window.browser.search.hasFocus()


def test_choosing_a_trigger_scrolls_to_its_effect(referee):
    add_a_half_hp_ability(referee, "d20")
    referee.until(lambda: not referee.find("abilities.0.and").visibleRegion().isEmpty())


def test_d20_distances_are_labelled_in_metres(referee):
    add_a_half_hp_ability(referee, "d20")
    assert "Speed (m)" in referee.shown() and "Move (m)" in referee.shown()


def test_a_sage_ability_speaks_of_squares_and_health(referee):
    add_a_half_hp_ability(referee, "SAGE")
    assert "Move (squares)" in referee.shown()
    assert "{health}" in referee.find("abilities.0.text").placeholderText()


def test_a_creature_to_summon_from_the_other_game_says_so(referee):
    (referee.library / "grunt.yaml").write_text(GRUNT)
    add_a_half_hp_ability(referee, "SAGE")
    referee.pick("abilities.0.effect.kind", "summons")
    assert referee.find("abilities.0.effect.creature").currentText() == "Grunt (d20)"


def test_changing_an_effects_target_clears_the_fields_that_no_longer_apply(referee):
    effect = "{targets: 2, range: 5, attack: ranged}"
    text = GRUNT + f"abilities: [{{name: Spit, effect: {effect}}}]\n"
    (referee.library / "grunt.yaml").write_text(text)
    referee.start("grunt").press("abilities.0.open")
    referee.pick("abilities.0.effect.target", "a friend")
    kept = {"kind": "damage", "target": "friend", "targets": 2, "range": 5}
    assert as_data(referee.record.abilities[0].effect) == kept
    referee.pick("abilities.0.effect.target", "it")
    assert as_data(referee.record.abilities[0].effect) == {"kind": "damage", "target": "self"}
