"""Live odds, ways out, and what a fight leaves behind."""

import pytest

from designer.analysis import simulate
from designer.encounter.models import Row
from designer.model.base import with_values
from designer.model.dice import Dice
from designer.sim.commands import UsePower
from designer.storage import records
from designer.tracker import aftermath, commands, rooms
from designer.tracker.odds import Course, live_odds
from tests.encounter.staging import make_adventure, make_encounter, row
from tests.makers import beast, monster, warrior
from tests.sim.either_game import D20, ability
from tests.tracker.running import Running, encounter_of

GAME = D20()


def odds_of(fight):
    *_, odds = live_odds(fight.table.cast, fight.tracker.history.state, None)
    return odds


def hurt(fight, amount, *names):
    fight.do(commands.Hurt(fight.numbers(*names), Dice(flat=amount)))


def test_at_its_first_turn_a_fight_has_the_odds_of_its_encounter(tmp_path):
    encounter = make_encounter("d20", row("d20/hedge-wolf", 6), level=2, distance=10)
    odds, (whole, _) = odds_of(Running(tmp_path, encounter)), simulate.measure(encounter.spec())
    assert 0.2 < whole.win.value < 0.9
    assert odds.tally.win.value == pytest.approx(whole.win.value, abs=0.03)
    assert odds.rounds_left == pytest.approx(whole.length, abs=0.15)
    assert (odds.course, odds.ways_out) == (Course.AS_PLANNED, [])


def test_a_fight_that_goes_badly_is_offered_measured_ways_out(tmp_path):
    rows = row("d20/goblin", 2), row("d20/hedge-wolf", 4, arrives=2)
    fight = Running(tmp_path, make_encounter("d20", *rows, level=3))
    hurt(fight, 99, "Fighter")
    hurt(fight, 10, "Mage", "Rogue")
    odds = odds_of(fight)
    assert (odds.course, "Fighter" in dict(odds.falls)) == (Course.FAR_WORSE, False)
    best = odds.ways_out[0]
    assert best.text.startswith("If the second wave never comes: ")
    fight.do(best.command)
    assert odds_of(fight).tally.win.value == pytest.approx(best.tally.win.value, abs=0.03)


def test_a_walkover_is_offered_more_foes(tmp_path):
    fight = Running(tmp_path, make_encounter("d20", row("d20/hedge-wolf", 5), level=2))
    hurt(fight, 99, *(f"Hedge Wolf {n}" for n in (1, 2, 3, 4)))
    odds = odds_of(fight)
    assert odds.course is Course.FAR_EASIER
    assert isinstance(odds.ways_out[0].command, commands.Join)


def test_wounds_and_uses_carry_to_the_next_room_through_a_rest(tmp_path):
    daily = ability("action", {"kind": "heal", "amount": 1}, uses=2, uses_per="adventure")
    heroes = [GAME.hero(init=15, abilities=daily), GAME.hero("Other")]
    steps = GAME.foe("First"), {"rest": 25}, GAME.foe("Skipped"), GAME.foe("Last")
    fight = Running(tmp_path, make_adventure(heroes, *steps))
    hurt(fight, 11, "Hero")
    fight.do(UsePower(0, 0, 0))
    hurt(fight, 99, "Other", "First")
    rest = rooms.rest_of_the_evening(fight.table, skipped=[2])
    assert [(hero.wounds, hero.used) for hero in rest.heroes] == [(10, ("It",)), (19, ())]
    assert fight.do(commands.GoOn(skipped=(2,)))[:3] == [
        "2. Rest",
        "Hero: 10 → 15",
        "Other: 1 → 6",
    ]
    assert (fight.order()[-1], fight["Hero"].hp, fight["Hero"].all_slots[0].used) == ("Last", 15, 1)
    fight.tracker.undo()
    assert (fight.table.is_over, fight["First"].hp) == (True, 0)


def test_in_sage_the_dead_stay_out_and_luck_stays_spent(tmp_path):
    heroes = [warrior(inner={"luck": 4}), warrior("Other")]
    fight = Running(tmp_path, make_adventure(heroes, beast("First"), beast("Last")))
    fight.do(commands.Correct(0, luck=1))
    hurt(fight, 99, "Other", "First")
    fight.do(commands.GoOn())
    assert (sorted(fight.order()), fight["Warrior"].luck) == (["Last", "Warrior"], 1)


def test_wounds_that_are_kept_with_the_party_count_in_its_next_encounter(tmp_path):
    party = records.from_data(
        {"type": "party", "system": "d20", "name": "Us", "heroes": [GAME.hero()]}
    )
    records.save(party, tmp_path / "us.yaml")
    fight = Running(tmp_path, encounter_of(party.heroes, GAME.foe(), party="us"))
    hurt(fight, 6, "Hero")
    aftermath.carry_to_party(fight.table, fight.library)
    heroes = fight.library.fetch("us").heroes
    assert encounter_of(heroes, GAME.foe()).spec().figure_specs[0].hp == 14
    assert with_values(heroes[0], wounds=0) == party.heroes[0]


def test_a_partys_play_is_remarked_on_only_when_the_evidence_is_clear(tmp_path):
    encounter = encounter_of([GAME.hero()], GAME.foe())
    planned, _ = simulate.measure(encounter.spec())

    def win(wounds, has_help=False):
        fight = Running(tmp_path, encounter)
        hurt(fight, wounds, "Hero")
        if has_help:
            fight.do(commands.Join(Row(creature="x", side="ally"), monster()))
        hurt(fight, 99, "Foe")
        aftermath.note_result(fight.table, planned)
        return aftermath.about_their_play(fight.table)

    assert [win(17), win(15), win(19), win(0), win(0), win(0, has_help=True)] == [""] * 6
    *_, remark = (win(0) for _ in range(4))
    assert remark == (
        "Over 9 fights, this party has done clearly better than predicted. "
        "In its form, try setting Players to Expert."
    )
