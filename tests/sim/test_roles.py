"""Each role plays differently, and a referee's own condition does what its effects say."""

import pytest

from designer.sim import events
from designer.sim.d20.events import Attacked
from tests.makers import knight, monster
from tests.sim.either_game import BOW, ability, condition, in_both_games
from tests.sim.table import OWN_TARGETS, Table

MISS = (2,)


def party():
    """Frail has the fewest HP, Tough the most, Fierce the heaviest blow and Soft the least Def."""
    heavy = [{"name": "Maul", "test": 9, "damage": "4d8"}]
    return [
        knight("Frail", hp=10),
        knight("Tough", hp=50),
        knight("Fierce", attacks=heavy),
        knight("Soft", def_phy=9),
    ]


def attacked(table, name):
    return table.name(table.turn(name, *MISS).events(Attacked)[0].target)


@pytest.mark.parametrize(
    ("role", "victim"),
    [("ambusher", "Frail"), ("bruiser", "Tough"), ("defender", "Fierce"), ("skirmisher", "Soft")],
)
def test_a_role_chooses_its_own_victim(role, victim):
    assert attacked(Table(party(), [monster(role=role)], **OWN_TARGETS), "Monster") == victim


def test_a_controller_spreads_its_conditions():
    curse = ability("hit", condition("weakened", 3))
    table = Table(party(), [monster(role="controller", abilities=curse)], **OWN_TARGETS)
    for _ in range(4):
        table.turn("Monster", 19, 1).end_round()
    assert [table.conditions(hero.name) for hero in party()] == [["weakened"]] * 4


def test_a_leaders_friends_attack_whom_their_side_last_hit_while_it_is_up():
    foes = [monster("Chief", role="leader"), monster("Grunt", tactics="cunning")]
    table = Table(party(), foes, **OWN_TARGETS)
    table.fight.wound(table["Tough"], 1, table["Chief"])
    assert attacked(table, "Grunt") == "Tough"
    table.fight.destroy(table["Chief"], table["Tough"])
    assert attacked(table, "Grunt") == "Frail"


@in_both_games
def test_artillery_backs_away_before_it_shoots(game):
    for role, gap in ((None, 4), ("artillery", min(12, 4 + game.run))):
        table = Table([game.hero()], [game.foe(attacks=[BOW], role=role)], distance=4)
        table.turn("Foe", *game.shot)
        assert (table["Foe"].distance_to(table["Hero"]), table.hp("Hero")) == (gap, 16)


@in_both_games
def test_a_defender_takes_a_friends_hit(game):
    guard = ability("always", {"kind": "guard", "target": "friend", "range": 2})
    foes = [game.foe("Ward"), game.foe("Guard", role="defender", abilities=guard)]
    table = Table([game.hero()], foes).set("Ward", hp=19)
    table.turn("Hero", *game.hit)
    assert (table.hp("Ward", "Guard"), len(table.events(events.Guarded))) == ((19, 16), 1)


def test_support_helps_where_another_would_attack():
    mend = ability("action", {"kind": "heal", "amount": 3})

    def table_with(role):
        healer = monster(
            "Healer", role=role, abilities=mend, attacks=[{"name": "A", "damage": "9"}]
        )
        return Table([knight(def_phy=11)], [healer, monster("Hurt", base_hp=20)]).set("Hurt", hp=5)

    assert table_with(None).turn("Healer", *MISS).used() == []
    assert table_with("support").turn("Healer").hp("Hurt") == 8


@in_both_games
def test_an_own_condition_has_each_of_its_effects_and_then_ends(game):
    curse = ability("hit", condition("cursed (attacks_worse + half_damage)", 1))
    table = Table([game.hero()], [game.foe(abilities=curse)]).turn("Foe", *game.hit).end_round()
    assert table.conditions("Hero") == ["cursed"]
    just_hits, _ = game.barely(-1)
    table.set("Foe", strikes_spent=9).turn("Hero", *just_hits)
    assert (table.hp("Foe"), table.conditions("Hero")) == (18, [])
