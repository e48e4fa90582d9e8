"""The command `design`: a new creature from a role and a theme, or an old one fitted to a party."""

from pathlib import Path

from designer.analysis.rating import rating
from designer.analysis.rating_names import Rating
from designer.cli.console import Console, print_errors, warn
from designer.convert.either_game import block_in, combatant_in
from designer.design import fitting
from designer.design.catalogue import Catalogue, CatalogueAbility
from designer.design.concept import Idea, theme_of
from designer.design.designing import DEFAULT_LEVEL, Workshop, design, design_for_any_party
from designer.design.fitting import Fitted
from designer.design.ranks import RANKS, Rank
from designer.encounter.models import ITSELF, ReferenceParty
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.formats import to_json
from designer.export.text import plain
from designer.games.registry import GAMES, Creature
from designer.games.roles import Role
from designer.games.variants import Variant
from designer.i18n import mark, tr, tr_name
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.fields import closest_match
from designer.model.translating import name_key
from designer.storage import catalogues, disk, records
from designer.storage.resolving import CreatureResolver
from designer.text import designs
from designer.text.encounters import labelled


def design_creature(console: Console) -> bool:
    workshop = catalogues.workshop(console.library, Path())
    if console.arguments.list:
        _list(workshop.catalogue, console.arguments.json)
        return True
    return _fit(console, workshop) if console.arguments.path else _new(console, workshop)


def _list(catalogue: Catalogue, as_json: bool) -> None:
    if as_json:
        abilities = dict.fromkeys(ability.name for ability, _ in catalogue.abilities())
        names = {"roles": list(map(str, Role)), "themes": list(catalogue.themes)}
        print(to_json(names | {"abilities": list(abilities)}), end="")
        return
    print(tr("Roles"), *("  " + labelled(role, role.advice) for role in Role), sep="\n")
    print("\n" + tr("Themes, and their abilities"))
    for theme in (*catalogue.themes.values(), catalogue.general):
        its_own = ", ".join(tr_name(ability.name) for ability in theme.abilities)
        name = theme.name or tr("any theme")
        print("  " + labelled(name, its_own))


def _new(console: Console, workshop: Workshop) -> bool:
    arguments, system = console.arguments, _system(console)
    idea = Idea(
        system,
        arguments.name or "",
        arguments.role and Role(arguments.role),
        arguments.theme or "",
        arguments.rank and Rank(arguments.rank),
        _level(console, system),
        arguments.seed,
        locked_abilities=tuple(_ability(workshop.catalogue, name) for name in arguments.keep),
    )
    is_for_a_fight = arguments.party or arguments.target or arguments.count or arguments.helpers
    if is_for_a_fight:
        fight = _fight(console, workshop, idea)
        fitted = design(idea, workshop, fight, _target(console), console.progress).fitted
        if not fitted.is_reached:
            return _refuse(fitted)
    else:
        fitted = design_for_any_party(idea, workshop, console.progress).fitted
    if arguments.output:
        creature = fitted.creature.with_references(str)
        console.write(records.verified_text(creature, arguments.output, None).encode(), ())
    _report(console, fitted, [])
    return True


def _fit(console: Console, workshop: Workshop) -> bool:
    arguments, stored = console.arguments, console.one()
    if not isinstance(stored.record, Creature | Variant):
        raise disk.refuse(
            stored.path, tr("its type is {type}; name a creature", type=stored.record.type)
        )
    for flag in ("rank", "theme", "keep"):
        if getattr(arguments, flag):
            raise InputError(tr("--{flag} is for a new creature, and not for --from", flag=flag))
    with stored.locating_errors():
        resolver, folder = CreatureResolver(console.library), stored.path.parent
        before = resolver.linked(resolver.merged(stored.record, folder), folder)
    system = _system(console, before.system)
    if system != before.system:
        game = GAMES[system]
        before = game.record_of(combatant_in(system, GAMES[before.system].with_templates(before)))
    start = with_values(
        before, name=arguments.name or before.name, role=arguments.role or before.role
    )
    known = start.theme if start.theme.casefold() in workshop.catalogue.themes else ""
    idea = Idea(system, start.name, theme=known, level=getattr(start, "level", None))
    fight, level = _fight(console, workshop, idea), _level(console, system)
    fitted = fitting.fit(start, fight, _target(console), console.progress, level)
    if not fitted.is_reached:
        return _refuse(fitted)
    if arguments.output:
        console.save(fitted.creature.with_references(str), stored)
    _report(
        console, fitted, designs.changes(before, fitted.creature) or [tr("Nothing had to change.")]
    )
    return True


def _system(console: Console, default: str = "") -> str:
    """The game that is named, or else that of the party, the rank or the creature."""
    arguments = console.arguments
    of_party = (
        arguments.party and console.library.fetch(arguments.party, Path(), ("--party",)).system
    )
    of_rank = next((system for system, ranks in RANKS.items() if arguments.rank in ranks), "")
    if not (system := arguments.system or of_party or of_rank or default):
        raise InputError(tr("say which game it is for, with --system d20 or --system sage"))
    return str(system)


def _level(console: Console, system: str) -> int | None:
    level: int | None = console.arguments.level
    if level and not GAMES[system].has_levels:
        warn([tr("SAGE has no levels, so --level does nothing")])
        return None
    return level


def _target(console: Console) -> Rating:
    return Rating[(console.arguments.target or Rating.CHALLENGING).upper()]


def _fight(console: Console, workshop: Workshop, idea: Idea) -> ResolvedEncounter:
    arguments, level = console.arguments, idea.level or DEFAULT_LEVEL
    helpers, helper = arguments.helpers or int(bool(arguments.helper)), arguments.helper
    if helpers and not helper:
        helper = workshop.follower(theme_of(idea, workshop.catalogue), idea.system, level).reference
    party = arguments.party or ReferenceParty(level=level)
    return workshop.fight(idea.system, party, arguments.count or 1, helper, helpers)


def _ability(catalogue: Catalogue, name: str) -> CatalogueAbility:
    known = {name_key(ability.name): ability for ability, _ in catalogue.abilities()}
    if ability := known.get(name_key(name)):
        return ability
    if close := closest_match(name, (ability.name for ability in known.values())):
        message = mark("the catalogue has no ability “{name}”; did you mean {close}?")
    else:
        message = mark("the catalogue has no ability “{name}”; --list names them all")
    raise InputError(tr(message, name=name, close=close))


def _refuse(fitted: Fitted) -> bool:
    print_errors([" ".join([designs.nearest_possible(fitted), tr("Nothing was written.")])])
    return False


def _report(console: Console, fitted: Fitted, changes: list[str]) -> None:
    arguments, fight = console.arguments, fitted.encounter
    if str(arguments.output) == "-":
        return
    creature = fight.creatures[ITSELF]
    if arguments.json:
        game, tally = fight.game, fitted.tally
        odds = {"rating": str(rating(tally)), "toll": tally.toll.value, "win": tally.win.value}
        numbers = game.as_json(game.combatant(creature))
        print(to_json({"creature": numbers, **odds, "changes": changes}), end="")
        return
    party = tr("the reference party")
    if arguments.party:
        party = console.library.fetch(arguments.party, Path()).name
    print(plain.write([block_in(fight.system, creature)]))
    print(designs.who_fights(fitted, party), designs.result(fitted), sep="\n")
    print(*(f"  {line}" for line in changes), sep="\n", end="\n" if changes else "")
