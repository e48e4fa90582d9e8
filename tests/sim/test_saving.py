"""A fight's state goes to JSON and back, and the fight goes on as if it had never stopped."""

import json

import pytest

from designer.model import shipped
from designer.sim import commands
from designer.sim.commands import Attack, Move
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.hooks import Refusal
from designer.sim.saving import load, save
from designer.sim.state_json import from_json, to_json
from designer.sim.totals import Totals, play_fights
from tests.encounter.staging import shipped_encounter
from tests.sim.either_game import D20, ability
from tests.sim.table import Table, assert_resumes_after_every_turn, busy_spec

SHIPPED = [
    path.relative_to(shipped.BESTIARY).with_suffix("").as_posix()
    for path in sorted(shipped.BESTIARY.glob("*/encounters/*.yaml"))
]


@pytest.mark.parametrize("system", ["d20", "sage"])
def test_a_busy_fight_resumes_after_every_turn(system):
    for seed in range(3):
        assert_resumes_after_every_turn(busy_spec(system), seed)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_encounter_resumes_after_every_turn(name):
    assert_resumes_after_every_turn(shipped_encounter(name).spec(), 1)


@pytest.mark.parametrize("system", ["d20", "sage"])
def test_playing_on_from_the_start_gives_the_odds_of_fresh_fights(system):
    spec = busy_spec(system)
    fight, fresh, played_on = Fight(spec, SeededDice(0), {}), Totals(spec), Totals(spec)
    start = save(fight)
    play_fights(fight, 3, 0, 30, fresh)
    play_fights(fight, 3, 0, 30, played_on, start)
    sums = [
        (t.wounds, t.rounds, [(f.dealt, f.uses) for f in t.figures]) for t in (fresh, played_on)
    ]
    assert sums[0] == sums[1]


def test_a_state_saved_in_the_middle_of_a_turn_remembers_what_was_spent():
    table = Table([D20().hero()], [D20().foe()], 10)
    commands.start_turn(table.fight)
    table.command(Move(0, 10))
    after_moving = to_json(save(table.fight))
    table.command(Attack(0, 0, 1), 10)
    after_attacking = to_json(save(table.fight))

    load(table.fight, from_json(after_moving))
    assert (table.hp("Foe"), table.command(Move(0, -1))) == (20, Refusal.TOO_FAR)
    load(table.fight, from_json(after_attacking))
    assert (table.hp("Foe"), table.command(Attack(0, 0, 1))) == (16, Refusal.NO_ATTACK_LEFT)


def test_the_json_is_plain_to_read():
    venom = ability("hit", {"condition": "poisoned", "amount": "1d4", "turns": 3}, name="Venom")
    table = Table([D20().hero()], [D20().foe(abilities=venom)]).turn("Foe", 10)
    hero = json.loads(to_json(save(table.fight)))["figures"][0]
    assert (hero["hp"], hero["status"]) == (16, "up")
    expected = {"condition": "poisoned", "ability": "Venom", "amount": "1d4", "remaining": 3}
    assert hero["conditions"][0].items() >= (expected | {"source": 1}).items()
