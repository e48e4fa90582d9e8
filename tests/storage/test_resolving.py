"""Variants, templates and summons, from their files."""

import os

import pytest

from designer.convert.either_game import combatant_in, with_their_summons
from designer.games.registry import GAMES
from designer.model.errors import InputError
from designer.model.record import TemplateName
from designer.storage import file_actions, records, renaming
from designer.storage.index import Index
from designer.storage.lookup import Library
from tests.makers import beast, monster

GRUNT = "level: 2\nbase_hp: 6\nspeed: 12\nresistances: [fire]\ncharacteristics: {str: 2, con: 1}\n"


def summoning(reference):
    return f"abilities: [{{name: Call, effect: {{kind: summon, creature: {reference}}}}}]\n"


@pytest.fixture
def write(tmp_path):
    def written(name, text, system="d20"):
        path = tmp_path / f"{name}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"system: {system}\nname: {path.stem.title()}\n{text}")
        return path

    return written


def error_in(library, path):
    with pytest.raises(InputError) as refused:
        library.whole(records.load(path))
    return str(refused.value).replace(f"{path.parent}{os.sep}", "")


def test_a_variant_inherits_key_by_key_and_may_set_a_default_or_an_empty_list(write, tmp_path):
    write("grunt", GRUNT)
    write("chief", "based_on: grunt\nspeed: 10\nresistances: []\ncharacteristics: {str: 0}\n")
    path = write("king", "based_on: chief\nlevel: 5\n")
    king = Library(tmp_path).creature("king")
    assert (king.name, king.level, king.base_hp, king.speed, king.resistances) == (
        "King",
        5,
        6,
        10,
        (),
    )
    assert (king.characteristics.str_, king.characteristics.con) == (0, 1)
    chief = records.load(path.with_name("chief.yaml")).record
    assert records.from_text(records.to_text(chief)) == chief


def test_a_sage_variant_needs_only_the_stat_that_differs(write, tmp_path):
    write("big-orc", "based_on: sage/orc\nstats: {health: 11}\n", "sage")
    stats = Library(tmp_path).creature("big-orc").stats
    assert (stats.strength, stats.quickness, stats.health) == (7, 6, 11)


def test_what_a_base_summons_is_sought_beside_the_base(write, tmp_path):
    write("pit/imp", GRUNT)
    write("imp", "base_hp: 99\n")
    write("pit/lord", GRUNT + summoning("imp"))
    write("heir", "based_on: pit/lord\n")
    heir = combatant_in("d20", Library(tmp_path).creature("heir"), 4)
    _, imp = with_their_summons([heir])
    assert (imp.creature.base_hp, imp.level) == (6, 4)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a": "based_on: nobody\n"}, "a.yaml:3: based_on: “nobody” is not beside this file"),
        (
            {"a": "based_on: sage/orc\n"},
            "a.yaml:3: based_on: “Orc” is a SAGE creature; a d20 one needs",
        ),
        ({"a": "based_on: a\n"}, "a.yaml:3: based_on: this would never end: A is based on A"),
        (
            {"a": "based_on: b\n", "b": "based_on: a\n"},
            "a.yaml:3: based_on: this would never end: B is based on A is based on B",
        ),
        (
            {"a": GRUNT + summoning("a")},
            "a.yaml:8: abilities[1].effect.creature: this would never end: A summons A",
        ),
        (
            {"a": GRUNT + summoning("b"), "b": "based_on: a\n"},
            "a.yaml:8: abilities[1].effect.creature: this would never end: B summons B",
        ),
        (
            {"a": "based_on: b\n", "b": "based_on: c\n"},
            "a.yaml:3: based_on: “B” cannot be used: b.yaml:3: based_on: “c” is not beside",
        ),
        (
            {"a": "based_on: b\nweaknesses: [fire]\n", "b": GRUNT},
            "a.yaml:4: weaknesses: fire cannot be both",
        ),
    ],
)
def test_a_link_that_cannot_be_followed_is_refused_at_its_line(write, tmp_path, files, message):
    first, *_ = [write(name, text) for name, text in files.items()]
    assert error_in(Library(tmp_path), first).startswith(message)


def test_more_than_100_summoned_files_are_refused(write, tmp_path):
    for number in range(101):
        write(f"c{number}", GRUNT)
    calls = [f"{{creature: c{number}}}" for number in range(101)]
    groups = (", ".join(calls[first : first + 8]) for first in range(0, 101, 8))
    abilities = ", ".join(f"{{name: Call, effects: [{effects}]}}" for effects in groups)
    path = write("boss", f"{GRUNT}abilities: [{abilities}]\n")
    assert "at most 100 in all" in error_in(Library(tmp_path), path)


def test_renaming_a_creature_takes_its_variants_and_summoners_along(write, tmp_path):
    library, path = Library(tmp_path), write("grunt", GRUNT)
    chief = write("chief", "based_on: grunt  # the usual\n" + summoning("grunt"))
    renaming.rename(library, path, "Recruit")
    assert chief.read_text().endswith("based_on: recruit  # the usual\n" + summoning("recruit"))


def test_a_variant_saved_in_another_folder_keeps_its_base(write, tmp_path):
    library = Library(tmp_path / "library")
    write("here/grunt", GRUNT)
    stored = records.load(write("here/chief", "based_on: grunt\n"))
    moved = file_actions.save_as(
        library, stored.record, tmp_path / "chief.yaml", tmp_path / "here", stored
    )
    assert library.whole(moved).base_hp == 6


def test_the_index_shows_a_variant_as_its_base_now_is(write, tmp_path):
    base, index = write("grunt", GRUNT), Index(tmp_path)
    write("chief", "based_on: grunt\n")
    found = []
    for text in ("level: 2\nbase_hp: 6\n", "level: 7\nbase_hp: 30\n", None, GRUNT):
        write("grunt", text) if text else base.unlink()
        found.append(
            next((e.level, e.rank, bool(e.error)) for e in index.scan() if "chief" in e.file)
        )
    assert found == [
        (2, "Standard", False),
        (7, "Mini-Boss (HP)", False),
        (0, "", True),
        (2, "Standard", False),
    ]


def test_templates_apply_in_order_and_keep_to_each_range():
    made = GAMES["d20"].with_templates(
        monster(
            stats={"str": 5}, base_hp=7, weaknesses="darkness", templates="brute, minion, undead"
        )
    )
    assert (made.characteristics.str_, made.characteristics.dex, made.base_hp) == (6, -2, 5)
    assert (made.attacks[0].damage_bonus, made.resistances, made.weaknesses) == (
        1,
        ("darkness",),
        ("holy",),
    )
    assert combatant_in("sage", made).traits == ("undead",)
    orc = GAMES["sage"].with_templates(beast(health=7, templates="elder, brute, archer, undead"))
    assert (orc.stats.strength, orc.stats.health, orc.stats.spirit) == (10, 14, 6)
    assert [attack.damage.sage() for attack in orc.attacks] == ["2D+1", "1D+3"]


@pytest.mark.parametrize("name", TemplateName)
@pytest.mark.parametrize("make", [monster, beast])
def test_every_template_changes_a_creature_of_either_game_once(make, name):
    game = GAMES[make().system]
    made = game.with_templates(make(templates=[name]))
    blocks = [game.stat_block(combatant_in(game.system, each)) for each in (made, make())]
    assert (blocks[0] != blocks[1], game.with_templates(made)) == (True, made)


def test_a_variant_removes_what_its_base_has_set(write, tmp_path):
    pins = "sage: {tier: elite, stats: {strength: 4}}\n"
    write("grunt", GRUNT + pins + "adversity: 3\nfamily: Orc\n")
    write("cub", "based_on: grunt\nremove: [Adversity, sage.stats, family, speed]\n")
    write("blank", "based_on: grunt\nadversity:\n")
    cub, blank = map(Library(tmp_path).creature, ("cub", "blank"))
    assert (cub.adversity, cub.sage.stats.strength, cub.family, cub.speed) == (None, None, "", 10)
    assert (cub.sage.tier, cub.level, blank.adversity) == ("elite", 2, 3)


def test_a_variant_cannot_remove_a_required_field(write, tmp_path):
    with pytest.raises(
        InputError, match=r"cub.yaml:4: remove: “base_hp” is not allowed; use one of"
    ):
        records.load(write("cub", "based_on: d20/goblin\nremove: [base_hp]\n"))


def chain_of_summoners(write, length, abilities):
    write(f"link{length - 1}", GRUNT + "attacks: [{name: Claw}]\n")
    for number in range(length - 1):
        call = f"{{name: Call, uses: 1, effect: {{creature: link{number + 1}}}}}"
        write(f"link{number}", f"{GRUNT}abilities: [{', '.join([call] * abilities)}]\n")


@pytest.mark.parametrize(("length", "abilities"), [(8, 3), (12, 10)])
@pytest.mark.parametrize("system", GAMES)
def test_a_creature_summoned_by_several_abilities_counts_once(
    write, tmp_path, system, length, abilities
):
    chain_of_summoners(write, length, abilities)
    first, again = (Library(tmp_path).creature("link0") for _ in range(2))
    assert first == again
    assert len(with_their_summons([combatant_in(system, first)])) == length


def test_a_chain_is_too_long_even_if_its_end_was_reached_by_a_short_way_first(write, tmp_path):
    chain_of_summoners(write, 13, 1)
    calls = ", ".join(f"{{name: Call, effect: {{creature: link{n}}}}}" for n in (6, 0))
    path = write("boss", f"{GRUNT}abilities: [{calls}]\n")
    assert "at most 12 long" in error_in(Library(tmp_path), path)
