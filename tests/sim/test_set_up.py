"""Surprise, waves, ranks, frontage, stances and morale."""

import pytest

from designer.encounter.groups import Group, Placing
from designer.games.terms import Morale, Stance, Surprised
from designer.sim import events, turns
from designer.sim.commands import Move
from designer.sim.spec import Allegiance
from designer.sim.state import Outcome, Status
from tests.sim.either_game import BOW, CLAW, ability, damage, in_both_games, summons
from tests.sim.table import Table

pytestmark = in_both_games


@pytest.mark.parametrize(("side", "acting"), [(Surprised.PARTY, "Foe"), (Surprised.FOES, "Hero")])
def test_the_surprised_side_takes_no_turns_in_round_one(game, side, acting):
    table = Table([game.hero()], [game.foe()], set_up={"surprised": side})
    initiative = (3,) * 4 if game.name == "sage" else ()
    assert table.steps(1, *initiative, *game.miss) == [acting]
    assert table.fight.turn == len(table.fight.order)
    assert table.begin_round().order() == ["Foe", "Hero"]


def test_the_surprised_still_defend_and_start_a_round_late(game):
    hero = game.hero(abilities=ability("start", damage()))
    table = Table([hero], [game.foe()], set_up={"surprised": Surprised.PARTY}).begin_round()
    beaten = {"d20": game.miss, "sage": (1, 2, 6, 5)}[game.name]
    struck_back = 4 * (game.name == "sage")
    assert table.turn("Foe", *beaten).hp("Foe") == 20 - struck_back
    assert table.begin_round().hp("Foe") == 17 - struck_back


def test_a_wave_joins_at_the_start_of_its_round_and_the_fight_waits_for_it(game):
    table = Table([game.hero()], [game.foe(), game.group(game.foe("Late"), arrives=3, behind=2)])
    table.begin_round().set("Foe", hp=4).turn("Hero", *game.hit)
    assert (table.fight.outcome, table["Late"].status) == (Outcome.GOING, Status.AWAITED)
    assert table.begin_round().order() == ["Hero"]
    assert (table.begin_round().order(), table["Late"].position) == (["Hero", "Late"], 2)
    table.set("Late", hp=4, position=0).turn("Hero", *game.hit)
    assert table.fight.outcome is Outcome.WIN


def test_rounds_in_which_nobody_can_act_pass(game):
    late = game.group(game.foe(), arrives=2)
    table = Table([game.hero()], [late], set_up={"surprised": Surprised.PARTY})
    table.dice.faces = [3, 3] if game.name == "sage" else []
    assert (turns.play_turn(table.fight), table.fight.round, table.fight.outcome) == (
        None,
        1,
        Outcome.GOING,
    )


def test_a_row_starts_further_back_on_either_side(game):
    ally = Group(game.group(game.foe("Ally")).combatant, Allegiance.ALLY, placing=Placing(behind=3))
    table = Table([game.hero()], [game.group(game.foe(), behind=4)], 2, [ally])
    assert [table[name].position for name in ("Ally", "Hero", "Foe")] == [-3, 0, 6]


def test_a_row_behind_is_not_engaged_though_the_sides_start_so(game):
    far = game.group(game.foe("Far"), behind=50)
    table = Table([game.hero()], [game.foe("Near"), far]).begin_round()
    assert [table.fight.is_engaged(table[name]) for name in ("Near", "Far")] == [True, False]
    assert (table.turn("Far").hp("Hero"), table["Far"].position) == (20, 50 - game.run)


def corridor(game, heroes, foes, distance=0, width=1):
    return Table(heroes, foes, distance, set_up={"frontage": width}, creature_targeting="weakest")


def test_only_the_front_ranks_fight_in_melee_and_the_next_steps_up(game):
    table = corridor(game, [game.hero()], [game.foe("A"), game.foe("B")]).set("B", hp=5)
    table.set("B", in_front=False).begin_round()
    assert table.turn("B").hp("Hero") == 20
    assert table.turn("Hero", *game.hit).hp("A", "B") == (16, 5)
    table.set("A", hp=4).end_round().turn("Hero", *game.hit)
    assert table.end_round().turn("B", *game.hit).hp("Hero") == 16


def test_those_behind_the_front_rank_shoot_and_cannot_be_reached(game):
    table = corridor(game, [game.hero("Archer", [BOW]), game.hero()], [game.foe()])
    table.set("Archer", hp=1).begin_round()
    assert table.turn("Foe", *game.hit).hp("Archer", "Hero") == (1, 16)
    assert table.turn("Archer", *game.shot).hp("Foe") == 16


@pytest.mark.parametrize(("width", "place"), [(1, 4), (2, 0)])
def test_nobody_gets_past_a_full_front_rank(game, width, place):
    table = corridor(game, [game.hero(), game.hero("Rear")], [game.foe()], 6, width)
    table.set("Hero", position=4).begin_round().start_turn("Foe")
    table.command(Move(table["Foe"].number, table["Rear"].position))
    assert table["Foe"].position == place


def test_one_who_holds_stays_put_and_fights_whoever_comes(game):
    table = Table([game.hero()], [game.group(game.foe(), stance=Stance.HOLD)], 3)
    assert [table.end_round().turn("Foe")["Foe"].position for _ in range(4)] == [3] * 4
    assert table.set("Hero", position=3).turn("Foe", *game.hit).hp("Hero") == 16


def test_one_who_holds_comes_on_when_shot_with_no_reply(game):
    archer = game.hero(attacks=[BOW])
    table = Table([archer], [game.group(game.foe(), stance=Stance.HOLD)], 12)
    assert table.turn("Hero", *game.missed_shot).turn("Foe")["Foe"].position < 12
    answering = game.foe(attacks=[CLAW | {"damage": "19"}, BOW])
    table = Table([archer], [game.group(answering, stance=Stance.HOLD)], 12)
    assert table.turn("Hero", *game.missed_shot).turn("Foe", *game.shot)["Foe"].position == 12


def test_one_who_advances_does_not_wait_for_the_slow(game):
    slow = (
        {"speed": 1}
        if game.name == "d20"
        else {"stats": {"strength": 7, "quickness": 1, "health": 20}}
    )
    places = []
    for stance in (None, Stance.ADVANCE):
        foes = [game.group(game.foe(), stance=stance), game.foe("Slow", **slow)]
        places.append(Table([game.hero()], foes, 50).turn("Foe")["Foe"].position)
    assert places == [48, 50 - game.run]


def test_a_skirmisher_falls_back_as_far_as_its_shot_allows_and_shoots(game):
    skirmisher = game.group(game.foe(attacks=[CLAW | {"damage": "9"}, BOW]), stance=Stance.SKIRMISH)
    table = Table([game.hero()], [skirmisher]).turn("Foe", *game.shot)
    assert (table["Foe"].position, table.hp("Hero")) == (min(game.run, 10), 16)
    assert table.end_round().turn("Foe", *game.shot)["Foe"].position == 12


def test_they_flee_when_all_of_the_leaders_row_is_down(game):
    foes = [game.group(game.foe("Chief"), 2, is_leader=True), game.foe()]
    table = Table([game.hero()], foes, set_up={"morale": Morale.LEADER})
    table.set("Chief 1", hp=4).turn("Hero", *game.hit)
    assert table.fight.outcome is Outcome.GOING
    table.set("Chief 2", hp=4).end_round().turn("Hero", *game.hit)
    assert (table["Foe"].status, table.fight.outcome) == (Status.FLED, Outcome.WIN)
    assert table.events(events.MoraleBroke) == [events.MoraleBroke(True)]


@pytest.mark.parametrize(("morale", "left"), [(Morale.HALF, [3, 0]), (Morale.NEVER, [3, 2])])
def test_they_flee_when_half_are_down(game, morale, left):
    table, found = Table([game.hero()], [game.group(game.foe(), 4)], set_up={"morale": morale}), []
    for name in ("Foe 1", "Foe 2"):
        table.set(name, hp=4).end_round().turn("Hero", *game.hit)
        found.append(len(table.fight.foes.standing))
    assert found == left


def test_the_summoned_do_not_count_toward_half_but_flee_with_the_rest(game):
    caller = game.foe("Caller", abilities=ability("start", summons(game.foe("Imp"), 5)))
    table = Table([game.hero()], [caller, game.foe()], set_up={"morale": Morale.HALF}).begin_round()
    assert table.set("Foe", hp=4).turn("Hero", *game.hit).names() == ["Hero"]


def test_a_wave_after_a_rout_starts_afresh(game):
    foes = [game.group(game.foe(), 2), game.group(game.foe("Late"), arrives=2)]
    table = Table([game.hero()], foes, set_up={"morale": Morale.HALF}).begin_round()
    assert table.set("Foe 1", hp=4).turn("Hero", *game.hit).names() == ["Hero"]
    assert table.begin_round().turn("Hero", *game.miss).names() == ["Hero", "Late"]


def test_no_wave_comes_for_a_leader_who_is_down(game):
    foes = [game.group(game.foe(), is_leader=True), game.group(game.foe("Late"), arrives=9)]
    table = Table([game.hero()], foes, set_up={"morale": Morale.LEADER}).set("Foe", hp=4)
    assert table.turn("Hero", *game.hit).fight.outcome is Outcome.WIN
