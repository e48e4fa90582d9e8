"""Verdicts and searches give the same data in every language, and no sentence stays English."""

import re

import pytest

from designer.analysis.adventure_verdict import adventure_verdict
from designer.analysis.rating import Rating
from designer.analysis.search.rebalance import rebalance
from designer.analysis.verdict import verdict
from designer.text import reports, searches
from tests.encounter.staging import make_encounter, row, shipped_adventure
from tests.pseudo_language import pseudo_language

FOES = {"d20": "d20/goblin", "sage": "sage/orc"}


def english_words(lines):
    """The words in lower-case Latin letters. Names, which are not translated, have capitals."""
    return set(re.findall(r"\b[a-z]{3,}\b", " ".join(lines)))


@pytest.mark.parametrize("system", FOES)
def test_an_encounters_report_is_translated_but_its_json_is_not(system):
    rows = row(FOES[system], 4, leader=True), row(FOES[system], arrives=2, behind=3)
    encounter = make_encounter(system, *rows, distance=6, surprised="party", morale="leader")
    english = reports.verdict_json(verdict(encounter, 100))
    with pseudo_language():
        result = verdict(encounter, 100)
        assert reports.verdict_json(result) == english
        assert english_words(reports.verdict_lines(result)) == set()


@pytest.mark.parametrize("system", FOES)
def test_an_adventures_report_is_translated_but_its_json_is_not(system):
    fight = {"creatures": [row(FOES[system], 5)]}
    adventure = shipped_adventure(system, fight, {"rest": 25}, {"hazard": {}}, fight)
    english = reports.adventure_json(adventure_verdict(adventure, 100))
    with pseudo_language():
        result = adventure_verdict(adventure, 100)
        assert reports.adventure_json(result) == english
        assert english_words(reports.adventure_lines(result)) == set()


def test_a_search_makes_the_same_changes_in_another_language():
    encounter = make_encounter("d20", row("d20/goblin", 3))
    english, *_ = rebalance(encounter, Rating.CHALLENGING)
    with pseudo_language():
        proposal, *_ = rebalance(encounter, Rating.CHALLENGING)
        assert english_words(searches.rebalance_lines(proposal)) == set()
    assert proposal.changes
    assert proposal.after.record == english.after.record
