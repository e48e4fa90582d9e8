"""What each condition does. The foe puts it on the hero as the fight starts."""

import pytest

from designer.sim import events
from tests.sim.either_game import BOW, CLAW, ability, condition, in_both_games
from tests.sim.table import Table

pytestmark = in_both_games


def under(game, name, turns=2, distance=0, hero=None, others=(), **more):
    foe = game.foe(abilities=ability("start", condition(name, turns, range=99, **more)))
    return Table([hero or game.hero()], [foe, *others], distance).begin_round()


def spent(table, name):
    """So that in SAGE it only fends off."""
    return table.set(name, strikes_spent=9)


@pytest.mark.parametrize("name", ["poisoned", "burning", "bleeding"])
def test_it_hurts_at_the_start_of_so_many_of_its_victims_turns(game, name):
    table, left = under(game, name, amount="1d6"), []
    for faces in ((5,), (2,), ()):
        left.append(table.turn("Hero", *faces, *game.miss).hp("Hero"))
        table.end_round()
    assert (left, table["Foe"].dealt) == ([15, 13, 13], 7)


def test_one_whom_poison_drops_takes_no_turn(game):
    table = under(game, "poisoned", amount=3).set("Hero", hp=3)
    assert table.turn("Hero").hp("Hero", "Foe") == (0, 20)


def test_the_same_condition_restarts_the_count_and_does_not_stack(game):
    foe = game.foe(abilities=ability("hit", condition("poisoned", 2, amount=1)))
    table = Table([game.hero()], [foe])
    for _ in range(2):
        table.turn("Foe", *game.hit).end_round().turn("Hero", *game.miss).end_round()
    assert (table.hp("Hero"), table.conditions("Hero")) == (10, ["poisoned"])
    assert (table.turn("Hero", *game.miss).hp("Hero"), table.conditions("Hero")) == (9, [])


@pytest.mark.parametrize("name", ["blinded", "afraid"])
def test_it_is_a_step_off_its_attacks(game, name):
    hit, miss = game.barely(-1)
    table = under(game, name, 3)
    assert spent(table, "Foe").turn("Hero", *miss).hp("Foe") == 20
    assert spent(table.end_round(), "Foe").turn("Hero", *hit).hp("Foe") == 16


@pytest.mark.parametrize("name", ["blinded", "prone"])
def test_it_is_a_step_on_melee_attacks_against_it(game, name):
    hit, miss = game.barely(1)
    table = under(game, name)
    assert spent(table, "Hero").turn("Foe", *miss).hp("Hero") == 20
    assert spent(table.end_round(), "Hero").turn("Foe", *hit).hp("Hero") == 16


def test_being_prone_does_not_help_a_shot(game):
    table = under(game, "prone", distance=5, others=[game.foe("Archer", [BOW])])
    assert table.turn("Archer", *game.missed_shot).hp("Hero") == 20


def test_standing_up_costs_a_move_or_an_action(game):
    table = under(game, "prone", distance=30).turn("Hero")
    assert (table.conditions("Hero"), table["Hero"].position) == (
        [],
        {"d20": 10, "sage": 0}[game.name],
    )


def test_one_who_is_afraid_will_not_approach(game):
    table = under(game, "afraid", 1, distance=40)
    assert table.turn("Hero")["Hero"].position == 0
    assert table.end_round().turn("Hero")["Hero"].position == game.run


def test_one_who_is_weakened_deals_half_rounded_up(game):
    table = under(game, "weakened", hero=game.hero(attacks=[CLAW | {"damage": "5"}]))
    assert table.turn("Hero", *game.hit).hp("Foe") == 17


def test_one_who_is_slowed_makes_half_moves(game):
    table = under(game, "slowed", distance=40).turn("Hero")
    assert table["Hero"].position == {"d20": 10, "sage": 4}[game.name]


def test_one_who_is_held_does_not_move_until_its_turns_end(game):
    table = under(game, "held", 1, distance=40)
    struggle = game.miss if game.name == "sage" else ()
    assert (table.turn("Hero", *struggle)["Hero"].position, table.conditions("Hero")) == (0, [])
    assert table.end_round().turn("Hero")["Hero"].position == game.run


def test_in_melee_one_who_is_held_attacks_in_d20_and_breaks_free_in_sage(game):
    table = under(game, "held").turn("Hero", *game.hit)
    after = {"d20": (16, ["held"]), "sage": (20, [])}[game.name]
    assert (table.hp("Foe"), table.conditions("Hero")) == after


def test_a_sleeper_takes_no_turns_until_it_is_hurt(game):
    table = under(game, "asleep", 9)
    assert table.turn("Hero").events(events.LostTurn) == [events.LostTurn(0)]
    assert table.turn("Foe", *game.miss).conditions("Hero") == ["asleep"]
    assert table.end_round().turn("Foe", *game.hit).conditions("Hero") == []
    assert table.end_round().turn("Hero", *game.hit).hp("Foe") == 16


def test_a_sleeper_is_left_until_last_and_is_not_down(game):
    foe = game.foe(abilities=ability("start", condition("asleep", 9)))
    table = Table(
        [game.hero("A"), game.hero("B")], [foe], creature_targeting="weakest"
    ).begin_round()
    sleeper, other = ("A", "B") if table.conditions("A") else ("B", "A")
    assert table.set(sleeper, hp=5).turn("Foe", *game.hit).hp(sleeper, other) == (5, 16)
    assert not table[sleeper].is_down


def test_one_who_is_charmed_attacks_anyone_but_the_charmer(game):
    table = under(game, "charmed", others=[game.foe("Other")]).set("Foe", hp=5)
    assert table.turn("Hero", *game.hit).hp("Foe", "Other") == (5, 16)
    assert under(game, "charmed").turn("Hero").hp("Foe") == 20


@pytest.mark.parametrize("name", ["charmed", "asleep"])
def test_it_does_not_strike_back(game, name):
    beaten = {"d20": game.miss, "sage": (1, 2, 6, 5)}[game.name]
    assert under(game, name).turn("Foe", *beaten).hp("Foe") == 20


def test_a_weaker_or_shorter_dose_does_not_replace_a_condition(game):
    aura = ability("always", condition("poisoned", amount=5)) + ability(
        "start", {"kind": "stun", "turns": 3}
    )
    bite = ability("hit", condition("poisoned", 9, amount=1), {"kind": "stun"})
    table = Table([game.hero()], [game.foe(abilities=aura + bite)]).begin_round()
    table.turn("Foe", *game.hit).turn("Hero")
    assert (table.hp("Hero"), sorted(table.conditions("Hero"))) == (11, ["poisoned", "stunned"])
