"""When each trigger fires, and its limits."""

import pytest

from designer.sim.state import Outcome, Status
from tests.sim.either_game import BOW, CLAW, ability, boost, damage, in_both_games, summons
from tests.sim.table import Table

pytestmark = in_both_games


def against(game, abilities, distance=0, **more):
    return Table([game.hero()], [game.foe(abilities=abilities)], distance, **more)


def test_an_action_is_rolled_like_an_attack_and_takes_its_place(game):
    table = against(game, ability("action", damage(9)))
    assert table.turn("Foe", *game.miss).hp("Hero") == 20
    assert table.end_round().turn("Foe", *game.hit).hp("Hero") == 11


def test_the_effects_of_one_roll_land_together(game):
    table = against(game, ability("action", damage(9), {"kind": "stun"}))
    assert table.turn("Foe", *game.miss).conditions("Hero") == []
    table.end_round().turn("Foe", *game.hit)
    assert (table.hp("Hero"), table.conditions("Hero")) == (11, ["stunned"])


def test_start_fires_once_before_its_first_round(game):
    table = against(game, ability("start", damage()))
    assert [table.begin_round().hp("Hero") for _ in range(2)] == [17, 17]


def test_start_reaches_only_so_far(game):
    assert against(game, ability("start", damage(range=5)), 6).begin_round().hp("Hero") == 20


def test_turn_fires_before_each_of_its_turns_but_not_a_lost_one(game):
    hero = game.hero(abilities=ability("hit", {"kind": "stun"}))
    table = Table([hero], [game.foe(abilities=ability("turn", damage()))])
    assert table.turn("Foe", *game.miss).hp("Hero") == 17
    assert table.end_round().turn("Hero", *game.hit).turn("Foe").hp("Hero") == 17
    assert table.end_round().turn("Foe", *game.miss).hp("Hero") == 14


def test_what_is_always_on_and_instant_happens_each_turn_to_all_in_reach(game):
    heroes = [game.hero(name) for name in "ABC"]
    table = Table(heroes, [game.foe(attacks=(), abilities=ability("always", damage(range=2)))], 3)
    table.set("A", position=3).set("B", position=1).set("Foe", holds_ground=True)
    table.turn("Foe", *(() if game.name == "d20" else game.miss))  # in SAGE it has its fists
    assert table.hp(*"ABC") == (17, 17, 20)


def test_an_aura_holds_while_its_owner_is_up_and_in_reach(game):
    banner = game.foe(
        "Banner", abilities=ability("always", boost({"damage": 2}, target="friend", range=3))
    )
    foes = [
        game.group(banner),
        game.group(game.foe("Near"), behind=3),
        game.group(game.foe("Far"), behind=4),
    ]
    table = Table([game.hero()], foes).begin_round()
    assert [table.conditions(name) for name in ("Banner", "Near", "Far")] == [[], ["under It"], []]
    table.nudge("Far", "Hero")
    table.fight.place(table["Near"], 4)
    assert [table.conditions(name) for name in ("Near", "Far")] == [[], ["under It"]]
    assert table.set("Banner", hp=4).turn("Hero", *game.hit).conditions("Far") == []


@pytest.mark.parametrize(("targets", "reached"), [(1, 1), (2, 2), (None, 3)])
def test_an_aura_reaches_no_more_than_its_targets(game, targets, reached):
    aura = ability("always", boost({"damage": 2}, target="friend", targets=targets))
    foes = [game.foe("Banner", abilities=aura), *map(game.foe, "ABC")]
    table = Table([game.hero()], foes).begin_round()
    for name in "ABC":
        table.turn(name, *game.hit)
    assert table.hp("Hero") == 20 - 3 * 4 - 2 * reached


def test_two_auras_of_one_kind_do_not_stack(game):
    banner = game.foe("Banner", abilities=ability("always", boost({"damage": 2}, target="friend")))
    table = Table([game.hero()], [game.group(banner, 2), game.foe()]).begin_round()
    assert table.turn("Foe", *game.hit).hp("Hero") == 14


def test_hit_fires_after_the_damage_and_never_on_a_miss(game):
    table = against(game, ability("hit", damage()))
    assert table.turn("Foe", *game.miss).hp("Hero") == 20
    assert table.end_round().turn("Foe", *game.hit).hp("Hero") == 13


def test_hit_may_name_its_attack(game):
    attacks = [CLAW | {"combo": "both"}, CLAW | {"name": "Sting", "combo": "both"}]
    foe = game.foe(attacks=attacks, abilities=ability("hit", damage(), **{"with": "sting"}))
    table = Table([game.hero()], [foe])
    assert table.turn("Foe", *game.hit, *game.miss).hp("Hero") == 16
    assert table.end_round().turn("Foe", *game.miss, *game.hit).hp("Hero") == 9


def test_an_effect_that_names_a_roll_must_make_it(game):
    table = against(game, ability("hit", damage(**dict([game.roll]))))
    assert table.turn("Foe", *game.hit, *game.miss).hp("Hero") == 16
    assert table.end_round().turn("Foe", *game.hit, *game.hit).hp("Hero") == 9


def test_a_hit_that_drops_its_target_still_feeds_the_attacker(game):
    drain = ability("hit", damage(), {"kind": "heal", "target": "self", "amount": 5})
    table = Table(
        [game.hero("A"), game.hero("B")], [game.foe(abilities=drain)], creature_targeting="weakest"
    )
    table.set("A", hp=4).set("Foe", hp=10).turn("Foe", *game.hit)
    assert table.hp("A", "B", "Foe") == (0, 20, 15)


def test_critical_fires_only_on_one(game):
    table = against(game, ability("critical", damage()))
    assert table.turn("Foe", *game.hit).hp("Hero") == 16
    assert table.end_round().turn("Foe", *game.critical).hp("Hero") == 9 - game.gap_bonus


def test_struck_answers_a_melee_hit_that_leaves_it_up(game):
    table = against(game, ability("struck", damage()))
    assert table.turn("Hero", *game.miss).hp("Hero") == 20
    assert table.end_round().turn("Hero", *game.hit).hp("Hero", "Foe") == (17, 16)
    assert table.set("Foe", hp=4).end_round().turn("Hero", *game.hit).hp("Hero", "Foe") == (17, 0)


def test_struck_does_not_answer_a_shot(game):
    table = Table([game.hero(attacks=[BOW])], [game.foe(abilities=ability("struck", damage()))], 5)
    assert table.turn("Hero", *game.shot).hp("Hero", "Foe") == (20, 16)


def test_an_attacker_whom_thorns_drop_makes_no_more_attacks(game):
    foe = game.foe(attacks=[CLAW | {"per_round": 2}])
    table = Table([game.hero(abilities=ability("struck", damage()))], [foe]).set("Foe", hp=3)
    assert table.turn("Foe", *game.hit).hp("Hero", "Foe") == (16, 0)


def test_an_effects_damage_never_fires_hit_or_struck(game):
    thorns = ability("struck", damage()) + ability("hit", damage(1))
    table = Table([game.hero(abilities=thorns)], [game.foe(abilities=thorns)])
    assert table.turn("Hero", *game.hit).hp("Hero", "Foe") == (17, 15)


def test_half_fires_the_first_time_at_half_or_less(game):
    table = against(game, ability("half", damage())).set("Foe", hp=15)
    assert table.turn("Hero", *game.hit).hp("Hero", "Foe") == (20, 11)
    table.set("Foe", hp=14)
    assert table.end_round().turn("Hero", *game.hit).hp("Hero", "Foe") == (17, 10)
    table.set("Foe", hp=14)
    assert table.end_round().turn("Hero", *game.hit).hp("Hero", "Foe") == (17, 10)


def test_half_does_not_fire_for_one_who_drops_outright(game):
    table = against(game, ability("half", damage())).set("Foe", hp=4)
    assert table.turn("Hero", *game.hit).hp("Hero", "Foe") == (20, 0)


def test_one_who_comes_wounded_is_at_half_from_the_start(game):
    table = against(game, ability("half", damage())).set("Foe", hp=10)
    assert table.begin_round().hp("Hero") == 17


def test_drop_fires_before_the_fight_is_judged(game):
    table = against(game, ability("drop", damage())).set("Foe", hp=4).set("Hero", hp=3)
    assert (table.turn("Hero", *game.hit).hp("Hero"), table.fight.outcome) == (0, Outcome.LOSS)
    table = against(game, ability("drop", summons(game.foe("Imp")))).set("Foe", hp=4)
    assert (table.turn("Hero", *game.hit).names(), table.fight.outcome) == (
        ["Hero", "Imp"],
        Outcome.GOING,
    )


def test_triggers_that_fire_each_other_come_to_an_end(game):
    again = ability("drop", {"kind": "heal", "target": "self", "amount": 1}, damage(20))
    table = Table([game.hero(abilities=again)], [game.foe(abilities=again)]).set("Foe", hp=4)
    table.turn("Hero", *game.hit)
    assert (table.hp("Hero", "Foe"), table["Hero"].status) == ((1, 0), Status.UP)


def test_a_chain_of_bursts_through_two_hundred_figures_is_played_out(game):
    burst = ability("drop", damage(20, target="friend"))
    table = Table([game.hero()], [game.group(game.foe(abilities=burst), 199)])
    table.fight.destroy(table["Foe 1"], table["Hero"])
    assert table.names() == ["Hero"]


def test_a_trigger_keeps_to_its_limits(game):
    foe = game.foe(attacks=[CLAW | {"damage": "1", "per_round": 2}])
    found = {}
    for name, limits in {
        "free": {},
        "0": {"cooldown": 0},
        "1": {"cooldown": 1},
        "3 uses": {"uses": 3},
    }.items():
        hero = game.hero(abilities=ability("struck", damage(1), **limits))
        table = Table([hero], [foe])
        found[name] = [len(table.end_round().turn("Foe", *game.hit * 2).used()) for _ in range(3)]
    assert found == {"free": [2, 2, 2], "0": [1, 1, 1], "1": [1, 0, 1], "3 uses": [2, 1, 0]}


def test_a_use_is_not_spent_on_nothing(game):
    table = against(game, ability("turn", {"kind": "heal", "target": "self", "amount": 3}, uses=1))
    assert table.turn("Foe", *game.miss).used() == []
    assert table.set("Foe", hp=10).end_round().turn("Foe", *game.miss).hp("Foe") == 13


def test_a_hit_that_drops_its_target_still_reaches_the_others(game):
    foe = game.foe(abilities=ability("hit", damage(targets=2)))
    table = Table([game.hero(name) for name in "ABC"], [foe], creature_targeting="weakest")
    assert table.set("A", hp=4).set("B", hp=19).turn("Foe", *game.hit).hp(*"ABC") == (0, 16, 20)


def test_an_action_is_used_if_any_of_its_parts_is_in_reach(game):
    key, kind = game.roll
    near = damage(1, range=1, **{key: kind})
    table = against(game, ability("action", near, damage(9, range=30, **{key: kind})), 10)
    assert table.set("Foe", holds_ground=True).turn("Foe", *game.hit).hp("Hero") == 11


def test_one_who_rises_again_has_the_boost_that_comes_with_it(game):
    again = ability("drop", boost({"damage": 2}), {"kind": "heal", "target": "self", "amount": 5})
    table = against(game, again).set("Foe", hp=4).turn("Hero", *game.hit)
    assert (table.hp("Foe"), table.conditions("Foe")) == (5, ["under It"])
