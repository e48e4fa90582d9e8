"""What each kind of effect does."""

from designer.sim import events
from designer.sim.plan import Topic, Usage
from designer.sim.state import Outcome, Status
from tests.sim.either_game import (
    CLAW,
    ability,
    boost,
    condition,
    damage,
    in_both_games,
    summons,
)
from tests.sim.table import Table, assert_resumes_after_every_turn

pytestmark = in_both_games
EAGER = [(Topic.ACTION, "Foe", Usage.ALWAYS)]


def starting(game, *effects, others=(), distance=0, **limits):
    foe = game.foe(abilities=ability("start", *effects, **limits))
    return Table([game.hero()], [foe, *others], distance)


def test_damage_reaches_so_many_foes(game):
    foe = game.foe(abilities=ability("start", damage("1d6", targets=2)))
    table = Table([game.hero(name) for name in "ABC"], [foe]).begin_round(2, 5)
    assert sorted(table.hp(*"ABC")) == [15, 18, 20]


def test_healing_goes_to_the_neediest_in_reach(game):
    others = [game.foe("A"), game.foe("B"), game.group(game.foe("Far"), behind=3)]
    table = starting(game, {"kind": "heal", "amount": "1d6", "range": 2}, others=others)
    table.set("A", hp=18).set("B", hp=12).set("Far", hp=1)
    assert table.begin_round(4).hp("A", "B", "Far") == (18, 16, 1)


def test_one_who_heals_itself_as_it_drops_gets_up_once(game):
    again = ability("drop", {"kind": "heal", "target": "self", "amount": 3})
    table = Table([game.hero()], [game.foe(abilities=again)]).set("Foe", hp=4)
    assert (table.turn("Hero", *game.hit).hp("Foe"), table.fight.outcome) == (3, Outcome.GOING)
    assert (table.end_round().turn("Hero", *game.hit).hp("Foe"), table.fight.outcome) == (
        0,
        Outcome.WIN,
    )


def test_regeneration_comes_at_the_end_of_so_many_rounds(game):
    table = starting(game, {"kind": "regenerate", "amount": 2, "turns": 2}).set("Foe", hp=11)
    table.begin_round()
    assert [table.end_round().hp("Foe") for _ in range(3)] == [13, 15, 15]


def test_regeneration_that_is_always_on_has_no_end(game):
    foe = game.foe(abilities=[{"name": "It", "effect": {"kind": "regenerate", "amount": 4}}])
    table = Table([game.hero()], [foe]).set("Foe", hp=11)
    assert [table.end_round().hp("Foe") for _ in range(3)] == [15, 19, 20]


def test_a_stun_costs_so_many_turns(game):
    table = starting(game, {"kind": "stun", "turns": 2}).begin_round()
    assert [len(table.turn("Hero").events(events.LostTurn)) for _ in range(2)] == [1, 1]
    assert table.turn("Hero", *game.hit).hp("Foe") == 16


def test_a_boost_to_damage_lasts_its_turns_or_else_the_fight(game):
    for turns, left in ((1, [14, 10]), (None, [14, 8])):
        table = starting(game, boost({"damage": 2}, turns=turns)).begin_round()
        assert [table.end_round().turn("Foe", *game.hit).hp("Hero") for _ in range(2)] == left


def test_a_boost_gained_in_its_own_turn_has_all_its_turns_to_come(game):
    foe = game.foe(abilities=ability("action", boost({"damage": 2}, turns=1), uses=1))
    table = Table([game.hero()], [foe], plan=EAGER).turn("Foe")
    assert [table.end_round().turn("Foe", *game.hit).hp("Hero") for _ in range(2)] == [14, 10]


def test_boosts_of_two_abilities_add_up(game):
    both = ability("start", boost({"damage": 2})) + ability(
        "always", boost({"damage": 1}), name="B"
    )
    table = Table([game.hero()], [game.foe(abilities=both)]).begin_round()
    assert table.turn("Foe", *game.hit).hp("Hero") == 13


def test_a_boost_to_hit(game):
    table, (hit, miss) = starting(game, boost([game.a_step_up])).begin_round(), game.barely(1)
    assert table.turn("Foe", *miss).hp("Hero") == 20
    assert table.end_round().turn("Foe", *hit).hp("Hero") == 16


def test_a_boost_to_defence(game):
    if game.name == "sage":
        assert (
            starting(game, boost({"armour": 3})).begin_round().turn("Hero", *game.hit).hp("Foe")
            == 19
        )
        return
    wand = CLAW | {"kind": "magic"}
    foe = game.foe(abilities=ability("start", boost({"def_phy": 3, "def_mag": 5})))
    table = Table([game.hero(), game.hero("Mage", [wand])], [foe]).begin_round()
    turns = (("Hero", 12), ("Hero", 13), ("Mage", 14), ("Mage", 15))
    assert [table.turn(*turn).hp("Foe") for turn in turns] == [20, 16, 16, 12]


def test_boosts_to_defence_add_to_each_other_and_to_what_is_worn(game):
    key = "armour" if game.name == "sage" else "def_phy"
    both = ability("start", boost({key: 2})) + ability("always", boost({key: 3}), name="B")
    if game.name == "sage":
        hero = game.hero(attacks=[CLAW | {"damage": "10"}])
        table = Table([hero], [game.foe(armour=1, abilities=both)]).begin_round()
        assert [table.end_round().turn("Hero", *game.hit).hp("Foe") for _ in "12"] == [16, 12]
        return
    table = Table([game.hero()], [game.foe(abilities=both)]).begin_round()
    assert [table.end_round().turn("Hero", face).hp("Foe") for face in (14, 15)] == [20, 16]


def test_a_boost_to_attacks_adds_or_takes_them_away(game):
    table = starting(game, boost({"per_round": 2})).begin_round()
    assert table.turn("Foe", *game.hit * 3).hp("Hero") == 8
    table = starting(game, boost({"per_round": -1}, target="foe")).begin_round()
    assert table.turn("Hero").hp("Foe") == 20


def test_a_boost_to_speed(game):
    foe = game.group(game.foe(abilities=ability("start", boost({"speed": 2}))))
    table = Table([game.hero()], [foe], 90).set("Foe", advances=True).begin_round()
    assert table.turn("Foe")["Foe"].position == 90 - game.run - 4


def test_the_summoned_come_beside_it_and_act_from_the_next_round(game):
    table = starting(game, summons(game.foe("Imp"), 2), distance=7).begin_round()
    assert (table.names(), table["Imp"].position) == (["Foe", "Hero", "Imp", "Imp"], 7)
    assert table.order() == ["Foe", "Hero"]
    assert table.begin_round().order() == ["Foe", "Hero", "Imp", "Imp"]
    table.fight.reset()
    assert table.names() == ["Foe", "Hero"]


def test_the_summoned_have_their_own_abilities_and_a_heros_are_allies(game):
    imp = game.foe("Imp", abilities=ability("start", damage()))
    table = Table([game.hero(abilities=ability("start", summons(imp)))], [game.foe()]).begin_round()
    assert (table.hp("Foe"), table.begin_round().hp("Foe")) == (20, 17)
    assert (table["Imp"].side.is_party, table["Imp"].is_hero) == (True, False)


def test_a_fight_holds_two_hundred_figures(game):
    table = starting(game, *[summons(game.foe("Imp"), 99)] * 3).begin_round()
    assert len(table.names()) == 200


def test_a_friend_takes_a_hit_in_its_place_as_often_as_the_limits_allow(game):
    queen = game.foe("Queen", abilities=ability("always", {"kind": "guard"}, cooldown=0, uses=2))
    table = Table([game.hero("A"), game.hero("B")], [queen, game.foe()]).set("Queen", hp=9)
    assert table.turn("A", *game.hit).turn("B", *game.hit).hp("Queen", "Foe") == (5, 16)
    assert table.end_round().turn("A", *game.hit).hp("Queen", "Foe") == (5, 12)
    assert table.end_round().turn("A", *game.hit).hp("Queen", "Foe") == (1, 12)


def test_it_takes_a_hit_for_a_friend_in_reach(game):
    guard = game.foe(
        "Guard", abilities=ability("always", {"kind": "guard", "target": "friend", "range": 2})
    )
    for behind, left in ((2, (9, 16)), (3, (5, 20))):
        table = Table([game.hero()], [game.foe(), game.group(guard, behind=behind)]).set(
            "Foe", hp=9
        )
        assert table.turn("Hero", *game.hit).hp("Foe", "Guard") == left


def test_a_guard_on_another_trigger_is_for_one_hit(game):
    table = starting(game, {"kind": "guard"}, others=[game.foe("Other")]).set("Foe", hp=9)
    table.begin_round()
    assert [table.end_round().turn("Hero", *game.hit).hp("Foe", "Other") for _ in range(2)] == [
        (9, 16),
        (5, 16),
    ]


def test_a_cure_ends_the_condition_it_names_or_all_but_leaves_boosts(game):
    ills = ability("start", condition("weakened", 9), condition("slowed", 9))
    own = ability("always", boost({"damage": 1}), name="Might")
    for named, left in (("slowed", ["under Might", "weakened"]), (None, ["under Might"])):
        cure = ability("turn", {"kind": "cure", "condition": named})
        table = Table([game.hero(abilities=own + cure)], [game.foe(abilities=ills)]).begin_round()
        assert table.turn("Hero", *game.miss).conditions("Hero") == left


def test_one_who_flees_is_beaten_but_not_down(game):
    for trigger, hp in (("half", 12), ("drop", 4)):
        table = Table([game.hero()], [game.foe(abilities=ability(trigger, {"kind": "flee"}))])
        foe = table.set("Foe", hp=hp).turn("Hero", *game.hit)["Foe"]
        assert (foe.status, foe.is_down, table.fight.outcome) == (Status.FLED, False, Outcome.WIN)


def test_a_fight_with_all_of_it_resumes_after_every_turn(game):
    abilities = [
        *ability("hit", condition("poisoned", 3, amount="1d4")),
        *ability("half", boost({"per_round": 1}), summons(game.foe("Imp"), 2)),
        *ability("always", boost({"damage": 1}, target="friend"), {"kind": "guard"}),
    ]
    table = Table([game.hero(name) for name in "ABC"], [game.foe(abilities=abilities)])
    for seed in range(10):
        assert_resumes_after_every_turn(table.spec, seed)
