from designer.analysis.replay import Fortune, record
from designer.analysis.verdict import verdict
from designer.games.registry import GAMES
from designer.model.record import System
from designer.sim.state import Status
from designer.text.fight_log import full_log, log_line
from tests.encounter.staging import make_encounter, row
from tests.makers import knight, monster, weapon
from tests.sim.sage.figures import foe, hero
from tests.sim.table import Table

D20, SAGE = GAMES[System.D20], GAMES[System.SAGE]


def lines(table):
    return [log_line(event, ["Hero", "Foe"], SAGE) for event in table.fight.events]


def test_a_d20_fight_is_told_roll_by_roll_with_how_everyone_then_stands():
    torch = {"name": "Torch", "test": 6, "damage": "1d8", "damage_type": "fire"}
    table = Table([knight(attacks=[torch])], [monster(base_hp=12, weaknesses="fire")], 8)
    table.dice.faces = [9, 3, 19, 1, 20]
    replay = record(table.fight)
    assert full_log(replay, D20) == [
        "Round 1",
        "Knight moves 8 m and reaches Monster.",
        "Knight, Torch at Monster. d20 9 +6 +3 for its type = 18 against Def PHY 11: hit.",
        "  1d8 = 3.",
        "  Monster loses 3, and has 9 left.",
        "Monster, Claw at Knight. d20 19 +1 = 20 against Def PHY 16: hit.",
        "  1d6-2 = -1, raised to 1.",
        "  Knight loses 1, and has 21 left.",
        "Round 2",
        "Knight, Torch at Monster. d20 20 +6 +3 for its type = 29 against Def PHY 11: "
        "critical hit.",
        "  1d8 at its maximum = 8, plus 9 for half the gap: 17.",
        "  Monster loses 9, and has 0 left.",
        "  Monster drops.",
        "The party wins in round 2, with 5% of its HP lost.",
    ]
    assert [
        (m.round, m.actor, [(f.hp, f.position) for f in m.figures]) for m in replay.moments
    ] == [
        (0, None, [(22, 0), (12, 8)]),
        (1, 0, [(22, 8), (9, 8)]),
        (1, 1, [(21, 8), (9, 8)]),
        (2, 0, [(21, 8), (0, 8)]),
    ]
    assert replay.moments[-1].figures[1].status is Status.DROPPED


def test_a_sage_exchange_is_told_with_its_dice():
    bite = weapon("Bite", poison={"strength": 12}, edged=True)
    ours = hero(
        armour=1, health=6, traits="half_from_edges", skills="Weapon Master", inner={"luck": 1}
    )
    table = Table([ours], [foe(attacks=[bite])]).turn(
        "Foe", 6, 6, 2, 1, 2, 3, 3, 4, 3, 4, 1, 1, 5, 3
    )
    assert lines(table) == [
        "Foe, Bite at Hero: 6+6 +2 (1D for the 12) +7 = 21. "
        "Hero strikes back with Sword: 1+2 +3 (+1D) +7 = 13.",
        "  Foe hits: 2D = 7, halved, less armour 1: 3.",
        "  Hero loses 3, and has 3 left.",
        "  Poison: 3+4 +12 = 19, against Hero's Health: 1+1, a failure.",
        "  1D = 5.",
        "  Hero spends Luck: 1D = 3 off.",
        "  Hero loses 2, and has 1 left.",
    ]


def test_the_typical_fight_is_near_the_toll_and_the_bad_one_far_worse():
    def toll(replay):
        full = [one.hp for one in replay.spec.figure_specs[:4]]
        return 1 - sum(figure.hp for figure in replay.moments[-1].figures[:4]) / sum(full)

    found = verdict(make_encounter("d20", row("d20/hedge-wolf", 4, level=3)), 500)
    typical, bad = (toll(found.replay(fortune)) for fortune in Fortune)
    assert abs(typical - found.tally.toll.value) < 0.1 < bad - typical
    assert full_log(found.replay(Fortune.TYPICAL), D20) != full_log(
        found.replay(Fortune.TYPICAL, 1), D20
    )


def test_every_event_of_busy_fights_has_words():
    names = ("snake", "giant-spider", "lich", "troll", "skeleton", "warlock", "vampire")
    rules = {"luck_on_rolls": True}
    found = verdict(
        make_encounter("sage", *(row(f"sage/{n}") for n in names), size=8, distance=9, rules=rules),
        40,
    )
    log = [line for draw in range(4) for line in full_log(found.replay(Fortune.BAD, draw), SAGE)]
    assert all(line.endswith(".") or line.startswith("Round ") for line in log)


def test_a_turn_in_which_nothing_is_done_or_nobody_is_hurt_says_so():
    ghost = Table([hero()], [foe(traits="immune_to_plain")])
    assert lines(ghost.turn("Hero")) == ["Hero has nothing that can hurt its foes."]
    assert lines(Table([knight()], [monster(speed=0)], 30).turn("Monster")) == ["Foe waits."]
    table = Table([hero()], [foe()])
    assert lines(table.turn("Hero", 3, 4, 3, 4))[0].endswith("= 14. Nobody is hurt.")
    assert lines(table.turn("Foe")) == []  # its strike went on striking back
