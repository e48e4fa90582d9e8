"""simulate, balance, suggest, and convert for an encounter."""

from pathlib import Path

from designer.analysis.rating import Rating
from designer.analysis.replay import Fortune
from designer.analysis.search.limits import Limits
from designer.analysis.verdict import HeroEnd, Verdict, odds, verdict
from designer.cli.console import Console, warn
from designer.encounter.adventures import Adventure
from designer.export.formats import to_json
from designer.model import shipped
from designer.model.base import with_values
from designer.model.stat_block import joined
from designer.storage import disk, file_actions, miniatures, records
from designer.storage.changes import FileChange
from designer.storage.index import Index
from designer.storage.lookup import reference_party
from designer.storage.pool import Pool
from designer.storage.records import StoredRecord
from designer.text.fight_log import full_log
from designer.text.shares import percent


def simulate(console: Console) -> None:
    arguments, stored = console.arguments, console.one()
    if isinstance(stored.record, Adventure):
        from designer.cli import adventures

        adventures.simulate(console, stored)
        return
    encounter = console.library.resolve_stored_encounter(stored)
    found = verdict(encounter, arguments.fights, arguments.seed, console.progress)
    log = full_log(found.replay(Fortune.TYPICAL), found.encounter.game) if arguments.log else []
    warn(found.warnings)
    if arguments.json:
        print(to_json(found.as_json() | ({"log": log} if log else {})), end="")
    else:
        print("\n".join(_told(found) + (["", "A typical fight", *log] if log else [])))


def _told(found: Verdict) -> list[str]:
    encounter, spread = found.encounter, found.spread
    assert spread
    heroes = ", ".join(hero.combatant.name for hero in encounter.heroes)
    return [
        f"{encounter.record.name}: {found.rating} ({spread.summary})",
        f"{heroes} against {encounter.describe()}",
        "",
        *(
            f"  {h.label:<14}{percent(h.share.value):>5}  (spread {h.spread})"
            for h in found.headlines
        ),
        "",
        f"{found.length}. {found.basis}",
        *found.notes,
        "At the end, on average",
        *(f"  {end.name}: {_end(end, encounter.game.hp_name)}" for end in found.ends()),
        "",
        *(
            line
            for title, lines in found.small_print.items()
            for line in (title, *(f"  {each}" for each in lines))
        ),
    ]


def _end(end: HeroEnd, hp_name: str) -> str:
    return joined(
        f"down {percent(end.down)}", f"{hp_name} {end.hp[0]:.1f} of {end.hp[1]}", str(end)
    )


def balance(console: Console) -> None:
    from designer.analysis.search.rebalance import rebalance  # only now, since it brings NumPy

    arguments, stored = console.arguments, console.one()
    if isinstance(stored.record, Adventure):
        from designer.cli import adventures

        adventures.balance(console, stored, _limits(console))
        return
    encounter, target = (
        console.library.resolve_stored_encounter(stored),
        Rating[arguments.target.upper()],
    )
    before, after = rebalance(encounter, target, _limits(console), arguments.seed, console.progress)
    console.save(after.encounter.record, stored)
    print(f"Before: {encounter.describe()}. {odds(before)}")
    print(*(f"  {change}" for change in after.told or ["Nothing was changed"]), sep="\n")
    print(f"After:  {after.encounter.describe()}. {odds(after.tally)}")
    warn(after.warnings)


def suggest(console: Console) -> None:
    from designer.analysis.search import suggest as searching
    from designer.analysis.search.casts import Request

    arguments, stored, library = console.arguments, console.one(), console.library
    encounter, folder = (
        library.resolve_stored_encounter(stored, may_be_empty=True),
        stored.path.parent,
    )
    target, tags = Rating[arguments.target.upper()], tuple(arguments.tag)
    request = Request(target, tags=tags, limits=_limits(console), either_game=arguments.either_game)
    entries = [entry for home in (shipped.BESTIARY, library.folder) for entry in Index(home).scan()]
    pool = Pool(library, entries, encounter.record, folder)
    offers = searching.suggest(
        encounter, pool.listings, pool.fetch, request, arguments.seed, console.progress
    )
    change, paths = FileChange(), list[Path]()
    for number, offer in enumerate(offers, 1):
        name = f"{encounter.record.name[:190]} {number}"
        record = with_values(encounter.record, name=name, creatures=pool.as_written(offer.rows))
        paths.append(disk.free_path(arguments.into, name, set(paths)))
        records.plan_save(
            change, file_actions.moved(library, record, folder, arguments.into), paths[-1]
        )
    change.carry_out()
    for path, offer in zip(paths, offers, strict=True):
        print(f"{path}\n  {offer.told[0]}: {offer.encounter.describe()}\n  {odds(offer.tally)}")
    warn(dict.fromkeys(warning for offer in offers for warning in offer.warnings))


def convert(console: Console, stored: StoredRecord) -> None:
    from designer.analysis.search.encounter_in_other_game import in_other_game

    arguments, encounter = console.arguments, console.library.resolve_stored_encounter(stored)
    if encounter.system == arguments.to:
        raise disk.refuse(stored.path, f"it is already a {encounter.game.name} encounter")
    carried = in_other_game(
        encounter, arguments.to, reference_party, arguments.seed, console.progress
    )
    after = carried.after
    console.save(after.encounter.record, stored)
    print(f"In {encounter.game.name}: {encounter.describe()}. {odds(carried.before)}")
    print(*(f"  {line}" for line in carried.lines), sep="\n")
    print(f"In {after.encounter.game.name}: {after.encounter.describe()}. {odds(after.tally)}")
    warn(after.warnings)


def _limits(console: Console) -> Limits:
    arguments, owned = console.arguments, None
    if arguments.miniatures and not (owned := miniatures.load(console.library.folder)).owned:
        path = console.library.folder / miniatures.FILE
        raise disk.refuse(path, "no miniatures are listed; list them here, or in the Library menu")
    return Limits(arguments.max_figures, arguments.max_down, owned)
