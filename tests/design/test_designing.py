from dataclasses import replace
from functools import cache

import pytest

from designer.analysis import simulate
from designer.analysis.rating import Rating, rating
from designer.design import concept as concepts
from designer.design.concept import Idea
from designer.design.designing import Builder, design
from designer.design.fitting import fit
from designer.design.offers import offers
from designer.design.ranks import RANKS, Rank
from designer.encounter.models import ReferenceParty
from designer.export import emblems
from designer.games.conditions import ConditionName
from designer.games.registry import GAMES
from designer.games.roles import Role
from designer.games.terms import EffectKind, Trigger
from designer.model.base import with_values
from designer.storage import catalogues, records
from designer.storage.lookup import Library
from designer.text import designs
from tests.encounter.staging import LIBRARY

both_games = pytest.mark.parametrize("system", ["d20", "sage"])


@cache
def workshop():
    return catalogues.workshop(LIBRARY)


def fight(system, count, level=4):
    return workshop().fight(system, ReferenceParty(level=level), count)


def test_the_catalogue_is_large_and_uses_every_trigger_kind_and_condition():
    catalogue = workshop().catalogue
    abilities = [ability for ability, _ in catalogue.abilities()]
    effects = [effect for ability in abilities for effect in ability.all_effects]
    assert len(catalogue.themes) >= 12
    assert len({ability.name for ability in abilities}) == len(abilities) >= 80
    assert all(ability.all_effects for ability in abilities)
    assert {ability.fires_on for ability in abilities} == set(Trigger)
    assert {effect.kind for effect in effects} == set(EffectKind)
    assert {effect.condition for effect in effects} >= set(ConditionName)
    for theme in (catalogue.general, *catalogue.themes.values()):
        assert [body.name for body in theme.bodies if not emblems.named(body.emblem)] == []
        assert {LIBRARY.creature(each).system for each in theme.followers} == {"d20", "sage"}


@both_games
def test_every_ability_of_the_catalogue_is_legal_in_both_games(system):
    plain = GAMES[system].blank_creature()
    for offer in offers(plain, workshop()):
        creature = with_values(plain, abilities=[offer.ability])
        assert (offer.ability.name, creature.warnings()) == (offer.ability.name, [])
        assert len(offer.ability.all_effects) == len(offer.source.all_effects)


@both_games
@pytest.mark.parametrize("role", Role)
def test_a_concept_keeps_to_what_a_referee_can_run(system, role):
    for seed, theme in enumerate(list(workshop().catalogue.themes)[list(Role).index(role) :: 4]):
        rank = RANKS[system][2 - seed % 3]
        builder = Builder.of(Idea(system, "", role, theme, rank, seed=seed), workshop(), 4)
        concept = builder.concept(rank, has_friends=True)
        assert sum(bool(ability.cooldown) for ability in concept.abilities) <= 1
        assert sum(ability.is_reaction for ability in concept.abilities) <= 2
        triggers = [ability.fires_on for ability in concept.abilities]
        assert (Trigger.HALF in triggers) == rank.is_highest
        assert builder.usual_creature(concept).warnings() == []


@both_games
def test_a_design_holds_with_other_dice_and_is_the_same_for_the_same_seed(system):
    idea = Idea(system, role=Role.BRUISER, theme="frost", seed=5)
    first, again = (design(idea, workshop(), fight(system, 2), Rating.INTENSE) for _ in range(2))
    creature = first.fitted.creature.with_references(str)
    assert first.fitted.creature == again.fitted.creature
    assert records.from_text(records.to_text(creature)) == creature
    tally, _ = simulate.measure(first.fitted.encounter.spec(), seed=99)
    assert rating(tally) is Rating.INTENSE


def test_locking_one_ability_leaves_the_body_alone_and_a_name_picks_theme_and_body():
    idea, catalogue = Idea("d20", "Giant toads", Role.BRUISER), workshop().catalogue
    plain = concepts.bare_concept(idea, catalogue, Rank.STANDARD)
    assert (plain.theme.name, plain.body.name) == ("swamp", "Gulper toad")
    locked = replace(idea, locked_abilities=(catalogue.themes["fire"].abilities[0],))
    concept = Builder.of(locked, workshop(), 4).concept(Rank.STANDARD, has_friends=False)
    assert (concept.body, locked.locked_abilities[0] in concept.abilities) == (plain.body, True)


def test_fitting_keeps_attacks_and_abilities_and_lists_what_changed():
    queen = LIBRARY.creature("d20/queen-gristle")
    fitted = fit(queen, fight("d20", 1, level=8), Rating.CHALLENGING)
    after = fitted.creature
    assert fitted.is_reached
    for key in ("attacks", "abilities"):
        assert [a.name for a in getattr(after, key)] == [a.name for a in getattr(queen, key)]
    assert f"Level: {queen.level} → {after.level}" in designs.changes(queen, after)
    assert fit(after, fight("d20", 1, level=8), Rating.CHALLENGING).creature == after


def test_a_referees_file_adds_a_theme_and_replaces_an_ability(tmp_path):
    (tmp_path / "mine.catalogue.yaml").write_text(
        "theme: Candy\nbodies: [{name: Toffee golem, melee: {name: Sticky fist}}]\n"
    )
    (tmp_path / "More.Catalogue.yml").write_text(
        "theme: swamp\nabilities: [{name: curse, trigger: hit, effect: {condition: blinded}}]\n"
    )
    catalogue = catalogues.load_catalogue(Library(tmp_path))
    (curse,) = (a for a in catalogue.themes["swamp"].abilities if a.name.lower() == "curse")
    assert curse.conditions_given == ["blinded"]
    concept = concepts.bare_concept(Idea("sage", theme="candy"), catalogue, Rank.BASIC)
    assert concept.name == "Toffee golem"
