"""A referee's commands, and what the rules refuse. In each fight the hero is 0 and the foe is 1."""

import pytest

from designer.sim import commands
from designer.sim.commands import Attack, EndTurn, Move, UsePower
from designer.sim.hooks import Refusal
from designer.sim.state import Outcome
from tests.makers import warrior
from tests.sim.either_game import BOW, CLAW, D20, Sage, ability, in_both_games
from tests.sim.table import Table

HERO, FOE, SECOND_FOE = 0, 1, 2
MEND = ability("action", {"kind": "heal", "amount": "3"}, uses=1)


def with_hero_under(game, condition, distance=0, foes=()):
    """The hero's turn has begun, and it has a condition that the first foe gave it."""
    curse = ability("start", {"condition": condition, "turns": 3, "range": 50})
    table = Table([game.hero()], [game.foe(abilities=curse), *foes], distance)
    return table.begin_round()


@in_both_games
def test_a_whole_fight_can_be_played_by_commands(game):
    table = Table([game.hero()], [game.foe()]).set("Foe", hp=4).start_turn("Hero")
    assert table.command(Attack(HERO, 0, FOE), *game.hit) is None
    assert table.command(EndTurn(HERO)) is None
    assert (table.hp("Foe"), table.fight.outcome) == (0, Outcome.WIN)
    assert table.command(EndTurn(HERO)) is Refusal.FIGHT_IS_OVER


def test_ending_a_turn_begins_the_next_and_the_next_round():
    table = Table([D20().hero()], [D20().foe()])
    turns = [(1, commands.start_turn(table.fight).number)]
    for _ in range(2):
        assert table.command(EndTurn(table.fight.active.number)) is None
        turns.append((table.fight.round, table.fight.active.number))
    assert turns == [(1, HERO), (1, FOE), (2, HERO)]


@in_both_games
@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (Attack(FOE, 0, HERO), Refusal.NOT_ITS_TURN),
        (Attack(HERO, 0, HERO), Refusal.WRONG_TARGET),
        (Attack(HERO, 0, FOE), Refusal.OUT_OF_REACH),
        (Attack(HERO, 9, FOE), Refusal.NO_SUCH_THING),
        (Attack(HERO, 0, -1), Refusal.NO_SUCH_THING),
        (UsePower(HERO, 1, HERO), Refusal.NO_SUCH_THING),
        (UsePower(HERO, 0, FOE), Refusal.WRONG_TARGET),
        (Move(HERO, 21), Refusal.TOO_FAR),
    ],
)
def test_what_cannot_be_done_is_refused_and_changes_nothing(game, command, refusal):
    table = Table([game.hero(abilities=MEND)], [game.foe()], 30).start_turn("Hero")
    assert table.command(command) is refusal


@in_both_games
def test_a_figure_that_is_afraid_may_fall_back_but_not_approach(game):
    table = with_hero_under(game, "afraid", 8).start_turn("Hero")
    assert table.command(Move(HERO, 1)) is Refusal.AFRAID
    assert (table.command(Move(HERO, -3)), table["Hero"].position) == (None, -3)


@in_both_games
def test_a_figure_that_is_charmed_may_attack_anyone_but_its_charmer(game):
    table = with_hero_under(game, "charmed", foes=[game.foe("Other")]).start_turn("Hero")
    assert table.command(Attack(HERO, 0, FOE)) is Refusal.CHARMED
    assert (table.command(Attack(HERO, 0, SECOND_FOE), *game.hit), table.hp("Other")) == (None, 16)


@in_both_games
def test_a_figure_that_is_held_cannot_move(game):
    struggle = (3, 4, 3, 4) if game.name == "sage" else ()
    table = with_hero_under(game, "held", 8).start_turn("Hero", *struggle)
    assert table.command(Move(HERO, 1)) is Refusal.HELD


@in_both_games
def test_a_figure_that_is_asleep_can_only_end_its_turn(game):
    table = with_hero_under(game, "asleep").start_turn("Hero")
    assert table.command(Attack(HERO, 0, FOE)) is Refusal.CANNOT_ACT
    assert table.command(EndTurn(HERO)) is None


@in_both_games
def test_a_power_goes_to_the_friend_who_is_named_and_only_as_often_as_it_may(game):
    heroes = [game.hero(abilities=MEND), game.hero("Scratched"), game.hero("Maimed")]
    table = Table(heroes, [game.foe()]).set("Scratched", hp=15).set("Maimed", hp=2)
    assert table.start_turn("Hero").command(UsePower(HERO, 0, 1)) is None
    assert table.hp("Scratched", "Maimed") == (18, 2)
    assert table.command(Attack(HERO, 0, 3)) is Refusal.CANNOT_ACT
    assert table.end_round().start_turn("Hero").command(UsePower(HERO, 0, 2)) is Refusal.NOT_READY


@in_both_games
def test_an_ability_with_a_trigger_cannot_be_used_at_will(game):
    thorns = ability("struck", {"kind": "damage", "amount": "1"})
    table = Table([game.hero(abilities=thorns)], [game.foe()]).start_turn("Hero")
    assert table.command(UsePower(HERO, 0, FOE)) is Refusal.NOT_AN_ACTION


@in_both_games
def test_a_crowd_leaves_no_room_in_melee(game):
    table = Table([game.hero(), game.hero("Other")], [game.foe()], melee_limit=1)
    table.turn("Other", *game.miss).start_turn("Hero")
    assert table.command(Attack(HERO, 0, 2)) is Refusal.NO_ROOM


def d20_turn(distance=0, **hero):
    return Table([D20().hero(**hero)], [D20().foe()], distance).start_turn("Hero")


def test_in_d20_a_figure_moves_once_and_then_acts():
    table = d20_turn(10)
    assert [table.command(Move(HERO, 10)), table.command(Attack(HERO, 0, FOE), 10)] == [None, None]
    assert table.command(Move(HERO, 9)) is Refusal.NO_MOVE_LEFT
    assert table.command(Attack(HERO, 0, FOE)) is Refusal.NO_ATTACK_LEFT


@pytest.mark.parametrize("stops", [[11], [1, 11]])
def test_in_d20_a_second_move_takes_the_place_of_the_action(stops):
    table = d20_turn(11, abilities=MEND)
    assert [table.command(Move(HERO, stop)) for stop in stops] == [None] * len(stops)
    assert table.command(Attack(HERO, 0, FOE)) is Refusal.NO_ATTACK_LEFT
    assert table.command(UsePower(HERO, 0, HERO)) is Refusal.NO_ACTION_LEFT
    assert table.command(Move(HERO, 10)) is Refusal.NO_MOVE_LEFT


BITE, CLAWS = CLAW | {"name": "Bite", "combo": "maul"}, CLAW | {"combo": "maul", "per_round": 2}


def test_in_d20_a_figure_makes_each_attack_of_one_combo_as_often_as_it_is_listed():
    table = d20_turn(attacks=[BITE, CLAWS, BOW])
    assert table.command(Attack(HERO, 0, FOE), 10) is None
    assert table.command(Attack(HERO, 0, FOE)) is Refusal.NO_ATTACK_LEFT
    assert table.command(Attack(HERO, 2, FOE)) is Refusal.NO_ATTACK_LEFT
    assert [table.command(Attack(HERO, 1, FOE), 10) for _ in range(2)] == [None, None]
    assert (table.command(Attack(HERO, 1, FOE)), table.hp("Foe")) == (Refusal.NO_ATTACK_LEFT, 8)


def test_in_d20_a_boost_repeats_one_attack_of_the_combo():
    haste = ability("always", {"boost": {"per_round": 1}})
    table = Table([D20().hero(attacks=[BITE, CLAWS], abilities=haste)], [D20().foe()])
    table.begin_round().start_turn("Hero")
    assert [table.command(Attack(HERO, 0, FOE), 10) for _ in range(2)] == [None, None]
    assert table.command(Attack(HERO, 0, FOE)) is Refusal.NO_ATTACK_LEFT


def sage_turn(distance=0, quickness=9, **hero):
    """With Quickness 9 the hero has three Actions."""
    fast = warrior("Hero", 7, quickness, 20, 0, **{"attacks": [CLAW]} | hero)
    return Table([fast], [Sage().foe()], distance).start_turn("Hero")


def test_in_sage_a_run_costs_a_strike_and_there_is_one_in_a_turn():
    table = sage_turn(6, quickness=3)
    assert table.command(Move(HERO, 6)) is None
    assert table.command(Attack(HERO, 0, FOE)) is Refusal.NO_ATTACK_LEFT
    table = sage_turn(6)
    assert [table.command(Move(HERO, stop)) for stop in (1, 2)] == [None, Refusal.NO_MOVE_LEFT]


def test_in_sage_nobody_shoots_in_melee():
    assert sage_turn(attacks=[BOW]).command(Attack(HERO, 0, FOE)) is Refusal.NO_ROOM


def test_in_sage_a_turn_allows_one_spell():
    table = sage_turn(4, spells=["Magic Bolt", "Force Fist"])
    assert (table.command(UsePower(HERO, 0, FOE), 1, 2), table.hp("Foe")) == (None, 17)
    assert table.command(UsePower(HERO, 1, FOE)) is Refusal.NO_ACTION_LEFT


def test_in_sage_only_its_owner_drinks_a_potion():
    heroes = [Sage().hero(items=["Potion of Healing"]), Sage().hero("Other")]
    table = Table(heroes, [Sage().foe()]).set("Hero", hp=5).set("Other", hp=5).start_turn("Hero")
    assert table.command(UsePower(HERO, 0, 1)) is Refusal.WRONG_TARGET
    assert (table.command(UsePower(HERO, 0, HERO), 4), table.hp("Hero")) == (None, 9)


def test_in_sage_a_creature_loses_the_attacks_of_its_combo_that_it_passes_over():
    table = Table([Sage().hero()], [Sage().foe(attacks=[BITE, CLAWS])]).start_turn("Foe")
    assert table.command(Attack(FOE, 1, HERO), *Sage.miss) is None
    assert table.command(Attack(FOE, 0, HERO)) is Refusal.NO_ATTACK_LEFT
    assert table.command(Attack(FOE, 1, HERO), *Sage.miss) is None
    assert table.command(Attack(FOE, 1, HERO)) is Refusal.NO_ATTACK_LEFT
