"""Whom each level of play attacks, and when it uses its powers. A pick is a percentage."""

import pytest

from designer.games.registry import GAMES
from designer.games.terms import Play
from designer.model.record import System
from designer.sim.d20.events import Attacked
from designer.sim.plan import Topic
from tests.makers import beast, knight, monster
from tests.sim.either_game import ability, condition, in_both_games
from tests.sim.table import OWN_TARGETS, Table

MISS = (2,)


def attacked(table, name, *picks):
    return table.name(table.turn(name, *MISS, picks=picks).events(Attacked)[0].target)


def after_a_friends_hit(play, **settings):
    """Fresh has the fewest HP, Hurt was wounded earlier, and a friend has just hit Last."""
    foes = [monster("Fresh", base_hp=3), monster("Hurt", base_hp=30), monster("Last", base_hp=30)]
    table = Table([knight(), knight("Friend")], foes, play=play, **OWN_TARGETS | settings)
    table.fight.wound(table["Last"], 1, table["Friend"])
    return table.set("Hurt", hp=20)


def picks_of(table, name, *first):
    return {attacked(table, name, *first, pick) for pick in range(6)}


def test_a_new_player_attacks_any_foe():
    assert picks_of(after_a_friends_hit(Play.NEW), "Knight") == {"Fresh", "Hurt", "Last"}


@pytest.mark.parametrize(
    ("percent", "targets"),
    [
        (14, {"Last"}),
        (15, {"Hurt", "Last"}),
        (56, {"Hurt", "Last"}),
        (57, {"Fresh", "Hurt", "Last"}),
    ],
)
def test_a_typical_player_follows_a_friend_or_finishes_the_wounded_or_attacks_any(percent, targets):
    assert picks_of(after_a_friends_hit(Play.TYPICAL), "Knight", percent) == targets


def test_an_expert_attacks_the_weakest():
    assert picks_of(after_a_friends_hit(Play.EXPERT), "Knight") == {"Fresh"}


@pytest.mark.parametrize("play", Play)
def test_the_encounters_targeting_overrides_any_play(play):
    assert picks_of(after_a_friends_hit(play, hero_targeting="strongest"), "Knight") == {"Last"}


def among_heroes(foe, **settings):
    heroes = [knight("Frail", hp=5), knight("Last"), knight("Other")]
    table = Table(heroes, [foe, monster("Friend")], **OWN_TARGETS | settings)
    table.fight.wound(table["Last"], 1, table["Friend"])
    return table


@pytest.mark.parametrize(("percent", "targets"), [(9, {"Last"}), (10, {"Frail", "Last", "Other"})])
def test_a_typical_creature_sometimes_follows_a_friend(percent, targets):
    assert picks_of(among_heroes(monster()), "Monster", percent) == targets


def test_a_cunning_creature_attacks_the_weakest_unless_the_encounter_says_otherwise():
    cunning = monster(tactics="cunning")
    assert picks_of(among_heroes(cunning), "Monster") == {"Frail"}
    assert picks_of(among_heroes(cunning, creature_targeting="strongest"), "Monster") == {"Other"}


@pytest.mark.parametrize(
    ("tactics", "targets"), [("mindless", {"Near"}), ("typical", {"Near", "Far"})]
)
def test_a_mindless_creature_attacks_the_nearest(tactics, targets):
    def target(pick):
        table = Table([knight("Near"), knight("Far")], [monster(tactics=tactics)], 5, **OWN_TARGETS)
        picks = [pick] * 2 if tactics == "mindless" else [99, pick]
        return attacked(table.set("Near", position=3), "Monster", *picks)

    assert {target(pick) for pick in range(2)} == targets


@pytest.mark.parametrize(
    ("intelligence", "tactics"), [(-3, "mindless"), (-2, "typical"), (2, "typical"), (3, "cunning")]
)
def test_tactics_come_from_int_or_mind(intelligence, tactics):
    creatures = monster(stats={"int": intelligence}), beast(inner={"mind": intelligence + 6})
    games = GAMES[System.D20], GAMES[System.SAGE]
    pairs = zip(games, creatures, strict=True)
    assert [game.tactics(game.combatant(creature)) for game, creature in pairs] == [tactics] * 2


@in_both_games
@pytest.mark.parametrize(("play", "round_used"), [(Play.NEW, 3), (Play.TYPICAL, 1)])
def test_new_players_use_no_power_before_the_third_round(game, play, round_used):
    mend = ability("action", {"kind": "heal", "amount": "15"}, uses=1)
    table = Table([game.hero(abilities=mend)], [game.foe()], play=play).set("Hero", hp=1)
    for _ in range(round_used - 1):
        assert table.turn("Hero", *game.miss).used() == []
        table.end_round()
    assert (table.turn("Hero").used(), table.fight.round) == ([("It", "Hero")], round_used)


@pytest.mark.parametrize(
    ("play", "tactics", "asked"),
    [
        (Play.NEW, "mindless", []),
        (Play.TYPICAL, "typical", [(Topic.ACTION, True), (Topic.ACTION, False)]),
        (Play.NEW, "cunning", [(Topic.APPROACH, False), (Topic.ACTION, False)]),
        (
            Play.EXPERT,
            "mindless",
            [(Topic.APPROACH, True), (Topic.TARGETS, True), (Topic.ACTION, True)],
        ),
    ],
)
def test_better_play_gets_to_plan_more(play, tactics, asked):
    trip = ability("action", condition("prone", attack="melee"))
    foe = monster(tactics=tactics, abilities=trip)
    fight = Table([knight(abilities=trip)], [foe], 10, play=play, **OWN_TARGETS).fight
    assert [(q.topic, q.of_party) for q in fight.tactics.questions(fight)] == asked
