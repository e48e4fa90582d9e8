"""The commands that play encounters and adventures: simulate, balance, suggest and convert.

The searches are imported only when they are needed, so that `simulate` starts quickly.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from designer.analysis import adventure_verdict, verdict
from designer.analysis.rating import Rating
from designer.analysis.replay import Fortune
from designer.analysis.search.limits import Limits
from designer.cli.console import Console, warn
from designer.encounter.adventures import Adventure
from designer.encounter.fights import FightRecord
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.formats import to_json
from designer.i18n import mark, tr
from designer.model import shipped
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.progress import sub_progress
from designer.storage import disk, file_actions, miniatures, records
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.changes import FileChange
from designer.storage.index import Index
from designer.storage.lookup import reference_party
from designer.storage.records import StoredRecord
from designer.text import adventures, reports, verdicts
from designer.text.fight_log import full_log

if TYPE_CHECKING:
    from designer.storage.pool import Pool


def simulate(console: Console) -> None:
    if isinstance((stored := console.one()).record, FightRecord):
        from designer.cli.fights import simulate_fight

        simulate_fight(console, stored)
        return
    arguments, played = console.arguments, _resolve(console, stored)
    run = arguments.fights, arguments.seed, sub_progress(console.progress, 0, 0.6)
    rest = sub_progress(console.progress, 0.6, 1)
    if isinstance(played, ResolvedAdventure):
        whole = adventure_verdict.with_causes(
            adventure_verdict.adventure_verdict(played, *run), rest
        )
        warn(adventures.warnings(played))
        if arguments.log:
            warn([tr("--log shows one encounter, not an adventure")])
        data, lines = reports.adventure_json(whole), reports.adventure_lines(whole)
    else:
        fight = verdict.with_causes(verdict.verdict(played, *run), rest)
        warn(verdicts.warnings(fight))
        data, lines = reports.verdict_json(fight), reports.verdict_lines(fight)
        if arguments.log:
            data["log"] = full_log(fight.replay(Fortune.TYPICAL), played.game)
            lines += ["", tr("A typical fight"), *data["log"]]
    print(to_json(data).rstrip() if arguments.json else "\n".join(lines))


def balance(console: Console) -> None:
    from designer.analysis.search.adventure import ADVENTURE_WAYS, balance_adventure
    from designer.analysis.search.rebalance import rebalance
    from designer.analysis.search.ways import Way
    from designer.text import searches

    arguments, stored = console.arguments, console.one()
    played, limits = _resolve(console, stored), _limits(console, arguments.may_surprise)
    aims = Rating[arguments.target.upper()], limits, arguments.seed, console.progress
    ways = [Way(arguments.way)] if arguments.way else None
    answers: Sequence[Any]
    if isinstance(played, ResolvedAdventure):
        if ways and ways[0] not in ADVENTURE_WAYS:
            message = mark("--way {way} is only for an encounter; use one of: {ways}")
            raise InputError(tr(message, way=ways[0], ways=", ".join(ADVENTURE_WAYS)))
        answers = balance_adventure(played, *aims, ways or ADVENTURE_WAYS)
    else:
        helpers = _pool(console, played, stored).helpers(played, limits)
        answers = rebalance(played, *aims, helpers, ways or list(Way))
    proposal, *others = answers
    console.save(proposal.after.record, stored)
    print(tr("Before: {odds}", odds=searches.summary(played, proposal.before)))
    _print_indented(searches.rebalance_lines(proposal))
    print(tr("After:  {odds}", odds=searches.summary(proposal.after, proposal.tally)))
    for other in others:
        odds = verdicts.odds(other.tally, played.game)
        print("\n" + tr("Or, with --way {way}: {odds}", way=other.way, odds=odds))
        _print_indented(searches.rebalance_lines(other))
    warn([*_broken_steps(played), *searches.warnings(proposal)])


def convert(console: Console, stored: StoredRecord) -> None:
    from designer.analysis.search.other_game import in_other_game
    from designer.text import searches

    arguments, played = console.arguments, _resolve(console, stored)
    if played.record.system == arguments.to:
        if isinstance(played, ResolvedAdventure):
            message = tr("it is already a {game} adventure", game=played.game.name)
        else:
            message = tr("it is already a {game} encounter", game=played.game.name)
        raise disk.refuse(stored.path, message)
    proposal = in_other_game(played, reference_party, arguments.seed, console.progress)
    console.save(proposal.after.record, stored)
    print(searches.in_game(played.game, searches.summary(played, proposal.before)))
    _print_indented(searches.conversion_lines(proposal))
    print(searches.in_game(proposal.after.game, searches.summary(proposal.after, proposal.tally)))
    warn([*_broken_steps(played), *searches.warnings(proposal)])


def suggest(console: Console) -> None:
    from designer.analysis.search.casts import Request
    from designer.analysis.search.suggest import suggest
    from designer.text import searches

    arguments, stored, library = console.arguments, console.one(), console.library
    encounter = library.resolve_stored_encounter(stored, may_be_empty=True)
    target, tags, folder = (
        Rating[arguments.target.upper()],
        tuple(arguments.tag),
        stored.path.parent,
    )
    request = Request(target, tags=tags, limits=_limits(console), either_game=arguments.either_game)
    pool = _pool(console, encounter, stored)
    offers = suggest(
        encounter, pool.listings, pool.fetch, request, arguments.seed, console.progress
    )
    change, paths = FileChange(), list[Path]()
    for number, offer in enumerate(offers, 1):
        name = f"{encounter.record.name[:190]} {number}"
        rows = pool.as_written(offer.after.record.creatures)
        record = with_values(encounter.record, name=name, creatures=rows)
        paths.append(disk.free_path(arguments.into, name, set(paths)))
        moved = file_actions.moved(library, record, folder, arguments.into)
        records.plan_save(change, moved, paths[-1])
    change.carry_out()
    for path, offer in zip(paths, offers, strict=True):
        print(path)
        _print_indented(
            [searches.suggestion_title(offer), verdicts.odds(offer.tally, encounter.game)]
        )
    warn(dict.fromkeys(warning for offer in offers for warning in searches.warnings(offer)))


def _resolve(console: Console, stored: StoredRecord) -> ResolvedEncounter | ResolvedAdventure:
    if isinstance(stored.record, Adventure):
        return resolve_stored_adventure(console.library, stored)
    return console.library.resolve_stored_encounter(stored)


def _pool(console: Console, encounter: ResolvedEncounter, stored: StoredRecord) -> "Pool":
    from designer.storage.pool import Pool

    library = console.library
    entries = [entry for home in (shipped.BESTIARY, library.folder) for entry in Index(home).scan()]
    return Pool(library, entries, encounter.record, stored.path.parent)


def _broken_steps(played: ResolvedEncounter | ResolvedAdventure) -> Iterable[object]:
    return played.broken.values() if isinstance(played, ResolvedAdventure) else ()


def _print_indented(lines: Iterable[str]) -> None:
    print(*(f"  {line}" for line in lines), sep="\n")


def _limits(console: Console, may_surprise: bool = False) -> Limits:
    arguments, owned = console.arguments, None
    if arguments.miniatures and not (owned := miniatures.load(console.library.folder)).owned:
        message = tr("no miniatures are listed; list them here, or in the Library menu")
        raise disk.refuse(console.library.folder / miniatures.FILE, message)
    return Limits(arguments.max_figures, arguments.max_down, owned, may_surprise)
