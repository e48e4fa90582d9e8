"""simulate, balance and convert, for an adventure."""

from designer.analysis.adventure_verdict import AdventureVerdict, adventure_verdict
from designer.analysis.rating import Rating, rating
from designer.analysis.search.limits import Limits
from designer.analysis.verdict import odds
from designer.cli.console import Console, warn
from designer.export.formats import to_json
from designer.model.stat_block import joined
from designer.storage import disk
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.lookup import reference_party
from designer.storage.records import StoredRecord
from designer.text.shares import percent


def simulate(console: Console, stored: StoredRecord) -> None:
    arguments, adventure = console.arguments, resolve_stored_adventure(console.library, stored)
    found = adventure_verdict(adventure, arguments.fights, arguments.seed, console.progress)
    warn(
        [
            *found.warnings,
            *(["--log shows one encounter, not an adventure"] if arguments.log else []),
        ]
    )
    print(to_json(found.as_json()).rstrip() if arguments.json else "\n".join(_told(found)))


def _told(found: AdventureVerdict) -> list[str]:
    tally, shares = found.tally, found.headlines
    return [
        f"{found.adventure.record.name}: {found.rating}",
        "",
        *(f"  {label:<14}{percent(share.value):>5}" for label, share in shares.items()),
        "",
        f"From {tally.fights:,} run{'s' * (tally.fights > 1)}, seed {found.seed}.",
        found.breaking_point,
        "",
        *(f"{at + 1:>3}. {step.name}: {_step(found, at)}" for at, step in enumerate(found.steps)),
        *(["", "Not simulated"] if found.not_simulated else []),
        *(f"  {line}" for line in found.not_simulated),
    ]


def _step(found: AdventureVerdict, at: int) -> str:
    if at in found.adventure.broken:
        return "left out"
    game, step = found.adventure.game, found.steps[at]
    down = step.met.any_down.value if step.met else 0
    return joined(
        f"{rating(step.fresh)} fresh" if step.fresh else "",
        f"{rating(step.met)} as met" if step.fresh and step.met else "",
        f"reached {percent(step.reached)}",
        f"{game.someone_down_label.lower()} {percent(down)}" if down else "",
        f"{game.hp_name} left {percent(step.hp.mean)}",
        f"Luck left {percent(step.luck.mean)}" if step.luck else "",
    )


def balance(console: Console, stored: StoredRecord, limits: Limits) -> None:
    from designer.analysis.search.adventure import (
        balance_adventure,  # only now, since it brings NumPy
    )

    arguments, adventure = console.arguments, resolve_stored_adventure(console.library, stored)
    target = Rating[arguments.target.upper()]
    after = balance_adventure(adventure, target, limits, arguments.seed, console.progress)
    console.save(after.adventure.record, stored)
    changes = (f"  {change}" for change in after.told or ["Nothing was changed"])
    print(f"Before: {odds(after.before)}", *changes, f"After:  {odds(after.tally)}", sep="\n")
    warn([*adventure.broken.values(), *after.warnings])


def convert(console: Console, stored: StoredRecord) -> None:
    from designer.analysis.search.adventure_in_other_game import adventure_in_other_game

    arguments, adventure = console.arguments, resolve_stored_adventure(console.library, stored)
    if adventure.record.system == arguments.to:
        raise disk.refuse(stored.path, f"it is already a {adventure.game.name} adventure")
    after = adventure_in_other_game(
        adventure, arguments.to, reference_party, arguments.seed, console.progress
    )
    console.save(after.adventure.record, stored)
    print(
        f"In {adventure.game.name}: {odds(after.before)}", *(f"  {c}" for c in after.told), sep="\n"
    )
    print(f"In {after.adventure.game.name}: {odds(after.tally)}")
    warn([*adventure.broken.values(), *after.warnings])
