"""The referee's commands. The dice are typed in, so each outcome is exact."""

import pytest

from designer.encounter.models import Row
from designer.model.dice import Dice
from designer.model.errors import InputError
from designer.sim.commands import Attack, UsePower
from designer.sim.events import DiceWanted
from designer.sim.state import Outcome
from designer.tracker import commands, keyboard_input, options, reminders
from designer.tracker.commands import NextTurn
from designer.tracker.players_view import players_view
from designer.tracker.tracker import WhoseDice
from tests.makers import beast, knight, monster, warrior
from tests.sim.either_game import D20, ability, boost, damage, in_both_games, summons
from tests.tracker.running import Running, encounter_of

GAME = D20()
HERO = GAME.hero(init=15)


@pytest.fixture
def run(tmp_path):
    return lambda party, *foes, **values: Running(tmp_path, encounter_of(party, *foes, **values))


def hurt(fight, amount, *names):
    return fight.do(commands.Hurt(fight.numbers(*names), Dice(flat=amount)))


def turns(fight, count):
    return [fight.do(NextTurn()) and fight.active() for _ in range(count)]


def test_typed_dice_are_asked_for_one_roll_at_a_time_and_the_sum_is_shown(run):
    fight = run([knight(init=15)], monster(base_hp=20, weaknesses=["slashing"]))
    before, attack = fight.table.state(), Attack(0, 0, 1)
    for answers, question in (
        ((), "Knight rolls 1d20 to hit"),
        ((9,), "Knight rolls 1d8 for damage"),
    ):
        with pytest.raises(DiceWanted) as stop:
            fight.do(attack, *answers)
        assert (keyboard_input.question(fight.table, stop.value), fight.table.state()) == (
            question,
            before,
        )
    assert fight.do(attack, 9, 5) == [
        "Knight, Sword at Monster. d20 9 +6 = 15 against Def PHY 11: hit.",
        "1d8 = 5.",
        "Monster loses 5, and has 15 left.",
    ]


def test_players_type_only_their_own_dice_and_luck_is_applied(run):
    fight = run(
        [warrior(health=3, inner={"luck": 2})],
        beast(strength=30 - 18, attacks=[{"name": "Maul", "damage": "6"}]),
    )
    fight.tracker.typed_dice = WhoseDice.HEROES
    lines = fight.do(Attack(1, 0, 0), (1, 1), 3)
    assert "Warrior spends Luck: 1D = 3 off." in lines
    assert (fight["Warrior"].hp, fight["Warrior"].luck) == (2, 1)


def test_a_sum_of_two_dice_is_a_double_only_if_it_must_be(run):
    fight = run([warrior()], beast())
    assert "3+5 +8 = 16" in " ".join(fight.do(Attack(0, 0, 1), 8, 9))
    assert "6+6 +4 (1D for the 12) +8 = 24" in " ".join(fight.do(Attack(0, 0, 1), 12, 4, 3, 2))


@pytest.mark.parametrize("text", ["13", "0", "3 7", "4 4 4", "x", "-3"])
def test_impossible_dice_are_refused(text):
    with pytest.raises(InputError, match="from 2 to 12"):
        keyboard_input.answer(text, DiceWanted(0, None, 2, 6, False))


@in_both_games
def test_typed_damage_and_healing_are_final_and_reach_several(run, game):
    fight = run([game.hero()], (game.foe(), {"count": 2}))
    both = fight.numbers("Foe 1", "Foe 2")
    fight.do(keyboard_input.damage_or_healing("7", both))
    fight.do(keyboard_input.damage_or_healing("+2", both[:1]))
    assert [fight[name].hp for name in ("Foe 1", "Foe 2")] == [15, 13]
    assert hurt(fight, 99, "Foe 1", "Foe 2")[-1] == "The party wins."
    fight.do(keyboard_input.damage_or_healing("+3", both[:1]))
    assert (fight["Foe 1"].hp, fight.table.fight.outcome) == (3, Outcome.GOING)


def test_a_rule_that_forbids_an_attack_says_so_and_gives_way(run):
    fight = run([HERO], GAME.foe())
    fight.do(Attack(0, 0, 1), 10)
    assert fight.do(Attack(0, 0, 1), 10)[0] == "⚠ By the rules, Hero has no such attack left."
    assert fight.do(Attack(1, 0, 0), 10)[0] == "⚠ By the rules, it is not Foe's turn."
    assert (fight["Foe"].hp, fight["Hero"].hp) == (12, 16)


def test_an_attacker_closes_in_by_itself(run):
    fight = run([HERO], GAME.foe(), distance=8)
    assert fight.do(Attack(0, 0, 1), 10)[0] == "Hero moves 8 m and reaches Foe."


def test_an_ability_falls_on_exactly_the_figures_that_were_chosen(run):
    sweep = ability("action", damage(3, targets=2), cooldown=1)
    fight = run([GAME.hero(init=15, abilities=sweep)], (GAME.foe(), {"count": 4}))
    fight.do(UsePower(0, 0, fight.number("Foe 4"), fight.numbers("Foe 2")), 15, 15)
    assert [fight[f"Foe {n}"].hp for n in (1, 2, 3, 4)] == [20, 17, 20, 17]
    assert options.options(fight.table, fight["Hero"])[1].note == "ready in 2 rounds"


def test_the_d20_order_is_by_init_and_the_party_wins_ties(run):
    heroes = [GAME.hero("Slow", init=5), GAME.hero("Even", init=10), GAME.hero("Quick", init=12)]
    assert run(heroes, GAME.foe()).order() == ["Quick", "Even", "Foe", "Slow"]


def test_reordering_sets_nothing_off_and_nobody_gains_or_loses_a_turn(run):
    fight = run([HERO], GAME.foe("Fast", stats={"dex": 2}), GAME.foe("Slow"))
    fight.do(commands.GiveCondition(fight.numbers("Slow", "Hero"), "poisoned", 3, Dice(flat=2)))
    assert turns(fight, 1) == ["Fast"]
    fight.do(commands.Reorder(fight.number("Slow"), 0))
    fight.do(commands.Reorder(fight.number("Hero"), 2))
    assert (fight.order(), fight["Slow"].hp, fight["Hero"].hp) == (["Slow", "Fast", "Hero"], 20, 20)
    assert turns(fight, 4) == ["Slow", "Slow", "Fast", "Hero"]
    assert (fight.table.fight.round, fight["Slow"].hp, fight["Hero"].hp) == (2, 16, 18)


def test_like_creatures_share_a_place_in_a_rolled_order_and_can_end_together(run):
    fight = run([warrior(), warrior("Other")], (beast(), {"count": 3}))
    for _ in range(4):
        first = fight.order().index("Beast 1")
        assert fight.order()[first : first + 3] == ["Beast 1", "Beast 2", "Beast 3"]
        turns(fight, 5)
    turns(fight, fight.order().index("Beast 1"))
    fight.do(NextTurn(ends_group_turns=True))
    assert fight.active() not in ("Beast 2", "Beast 3")


def test_a_condition_ends_by_itself(run):
    fight = run([HERO], GAME.foe())
    fight.do(commands.GiveCondition(fight.numbers("Foe"), "stunned", 1))
    assert "Foe loses a turn." in fight.do(NextTurn())
    assert "Foe is no longer stunned." in fight.do(NextTurn())


def test_typed_damage_sets_off_a_change_at_half_hp_and_its_summons(run):
    rage = ability("half", boost({"damage": 2}), summons(GAME.foe("Imp"), 2))
    fight = run([HERO], GAME.foe(abilities=rage))
    assert "Imp 2 joins the fight." in hurt(fight, 10, "Foe")
    assert (fight["Foe"].modifiers.damage, fight.order()) == (2, ["Hero", "Foe", "Imp 1", "Imp 2"])


def test_someone_added_after_a_summons_leaves_everyone_as_they_were(run):
    call = ability("half", summons(GAME.foe("Imp")))
    late = GAME.hero("Late", init=30)
    fight = run([HERO, late], GAME.foe(abilities=call), heroes=[{"name": "Late", "absent": True}])
    hurt(fight, 10, "Foe")
    hurt(fight, 3, "Imp 1")
    fight.do(commands.GiveCondition(fight.numbers("Imp 1"), "slowed", 5))
    fight.do(commands.Join(Row(creature="x", count=2), GAME.foe()))
    fight.do(commands.HeroJoins("Late"))
    hp = {name: fight[name].hp for name in fight.order()}
    assert hp == {"Hero": 20, "Foe": 10, "Imp 1": 17, "Foe 2": 20, "Foe 3": 20, "Late": 20}
    assert (fight.active(), fight["Imp 1"].modifiers.slowed) == ("Hero", True)
    assert turns(fight, 3) == ["Foe", "Late", "Hero"]
    assert fight.reopened().table.state() == fight.table.state()


def test_morale_and_waves_are_questions_for_the_referee(run):
    fight = run(
        [HERO], (GAME.foe(), {"count": 2}), (GAME.foe("Late"), {"arrives": 3}), morale="half"
    )
    hurt(fight, 20, "Foe 1")
    turns(fight, 1)
    morale, wave = reminders.prompts(fight.table)
    assert (fight["Foe 2"].is_up, wave.text) == (True, "Coming in round 3: Late.")
    assert "Foe 2 flees." in fight.do(dict(morale.answers)["They flee"])
    assert fight.do(dict(wave.answers)["Never"])[-1] == "The party wins."


def test_an_ability_that_is_not_played_is_a_reminder_at_its_moment(run):
    texts = [
        {"name": "Stench", "text": "It reeks."},
        {"name": "Split", "text": "It divides.", "trigger": "half"},
        {"name": "Howl", "text": "All hear it.", "active": True, "uses": 1},
    ]
    fight = run([HERO], GAME.foe(abilities=texts))
    assert (reminders.prompts(fight.table), len(hurt(fight, 9, "Foe"))) == ([], 1)
    assert hurt(fight, 1, "Foe")[-1] == "☞ Foe, Split: It divides."
    turns(fight, 1)
    assert [p.text for p in reminders.prompts(fight.table)] == ["Foe, Stench: It reeks."]
    fight.do(options.options(fight.table, fight["Foe"])[1].aimed_at(()))
    assert options.options(fight.table, fight["Foe"])[1].note == "used up"


def test_a_suggestion_changes_nothing_until_it_is_taken(run):
    fight = run([HERO], (GAME.foe(), {"count": 3}), distance=5)
    before, suggestion = fight.table.state(), fight.tracker.suggestion()
    victim = suggestion.split("attack ")[1].split(" with")[0]
    assert suggestion == f"Move 5 m toward {victim} and attack {victim} with Claw."
    assert fight.table.state() == before
    fight.do(commands.TakeSuggestion(), 10)
    assert fight[victim].hp == 16


def test_the_players_see_words_and_only_those_who_have_appeared(run):
    foes = GAME.foe(), GAME.foe("Lurker"), (GAME.foe("Late"), {"arrives": 3})
    fight = run([HERO], *foes, notes="The key is under the mat.")
    fight.do(commands.Hide(fight.numbers("Lurker"), True))
    hurt(fight, 13, "Foe")
    view = players_view(fight.table)
    assert [(each.name, each.wounds) for each in view.figures] == [
        ("Hero", "unhurt"),
        ("Foe", "badly wounded"),
    ]
    assert [each.has_the_turn for each in view.figures] == [True, False]
    assert not {"7", "13", "20"} & set(repr(view).replace(",", " ").split())
