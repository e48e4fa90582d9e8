"""`simulate` and `check` on a fight that has been typed by hand."""

import json
from functools import cache

import pytest

FILES = {
    "ann": "type: party\nsystem: d20\nname: Ann\nheroes:\n  - {name: Ann, hp: 20, init: 15, "
    "def_phy: 11, def_mag: 11, attacks: [{name: Axe, test: 1, damage: 4}]}\n",
    "foe": "system: d20\nname: Foe\nbase_hp: 20\nattacks: [{name: Claw, damage: 4}]\n",
    "duel": "type: encounter\nsystem: d20\nname: Duel\nparty: ann\ncreatures: [{creature: foe}]\n",
}


@pytest.fixture
def fight(run, tmp_path):
    for name, text in FILES.items():
        (tmp_path / f"{name}.yaml").write_text(text)

    def command(keys, line="simulate fight.yaml --json", encounter="duel", system="d20", status=0):
        head = f"type: fight\nsystem: {system}\nname: Thursday\nencounter: {encounter}\n"
        (tmp_path / "fight.yaml").write_text(head + keys)
        said = run(line, status)
        return said.err if status else json.loads(said.out)

    return command


@cache
def exact(own, other):
    """The chance that whoever strikes next wins. Each deals 4 on 10 to 19, and 9 on a 20."""

    def after_a_hit(own, other):
        hits = ((0.5, other - 4), (0.05, other - 9))
        return sum(chance * (1 if left <= 0 else 1 - exact(left, own)) for chance, left in hits)

    return (after_a_hit(own, other) + 0.45 * (0.55 - after_a_hit(other, own))) / (1 - 0.45**2)


@pytest.mark.parametrize(("turn", "chance"), [("Ann", exact(7, 10)), ("foe", 1 - exact(10, 7))])
def test_a_duel_from_the_middle_agrees_with_an_exact_calculation(fight, turn, chance):
    odds = fight(f"round: 3\nturn: {turn}\nfigures: [{{name: Ann, hp: 7}}, {{name: Foe, hp: 10}}]")
    assert odds["win"] == pytest.approx(chance, abs=0.012)
    assert odds["toll"] - odds["cost"] == pytest.approx(0.65, abs=1e-5)
    assert odds["rounds"] - odds["rounds_left"] == pytest.approx(2, abs=0.01)


def test_a_stun_hands_the_next_blow_to_the_other_side(fight):
    stunned = "{name: Ann, hp: 7, conditions: [{condition: stunned, turns: 1}]}"
    odds = fight(f"round: 2\nturn: Ann\nfigures: [{stunned}, {{name: Foe, hp: 10}}]")
    assert odds["win"] == pytest.approx(1 - exact(10, 7), abs=0.012)


@pytest.mark.parametrize(
    "name", ["d20/encounters/the-hedge-has-teeth", "sage/encounters/orc-patrol"]
)
def test_a_fight_that_has_not_begun_has_exactly_the_odds_of_its_encounter(fight, run, name):
    whole = json.loads(run(f"simulate {name} --json --fights 1000").out)
    odds = fight("", "simulate fight.yaml --json --fights 1000", name, name.split("/")[0])
    assert [odds[key] for key in ("win", "toll", "rounds")] == [
        whole[key] for key in ("win", "toll", "rounds")
    ]


def test_a_fight_that_is_over_is_certain(fight):
    assert fight("round: 4\nfigures: [{name: Foe, hp: 0}]")["win"] == 1


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        (
            "figures: [{name: Fo}]",
            "figures[1].name: nobody in the fight is called Fo; use one of: Ann, Foe",
        ),
        ("figures: [{name: Ann, hp: 21}]", "figures[1].hp: Ann has only 20 HP"),
        ("figures: [{name: Ann}, {name: ANN}]", "figures[2].name: ANN is listed twice"),
        ("turn: Foe\nfigures: [{name: Foe, hp: 0}]", "turn: Foe is not in the fight"),
    ],
)
def test_check_names_the_line_of_a_mistake(fight, keys, error):
    assert f"fight.yaml:5: {error}" in fight(keys, "check fight.yaml", status=1)
