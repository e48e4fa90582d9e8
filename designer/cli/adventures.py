"""simulate, balance and convert, for an adventure."""

from designer.analysis.adventure_verdict import EveningVerdict, evening_verdict
from designer.analysis.rating import Rating, rating
from designer.analysis.search.limits import Limits
from designer.analysis.verdict import odds
from designer.cli.console import Console, warn
from designer.export.formats import to_json
from designer.model.stat_block import joined
from designer.storage import disk
from designer.storage.adventures import staged_outing
from designer.storage.lookup import reference_party
from designer.storage.records import Stored
from designer.text.shares import percent


def simulate(console: Console, stored: Stored) -> None:
    arguments, outing = console.arguments, staged_outing(console.library, stored)
    found = evening_verdict(outing, arguments.fights, arguments.seed, console.progress)
    warn(
        [
            *found.warnings,
            *(["--log shows one encounter, not an adventure"] if arguments.log else []),
        ]
    )
    print(to_json(found.as_json()).rstrip() if arguments.json else "\n".join(_told(found)))


def _told(found: EveningVerdict) -> list[str]:
    tally, shares = found.tally, found.headlines
    return [
        f"{found.outing.adventure.name}: {found.rating}",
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


def _step(found: EveningVerdict, at: int) -> str:
    if at in found.outing.broken:
        return "left out"
    game, step = found.outing.game, found.steps[at]
    down = step.met.any_down.value if step.met else 0
    return joined(
        f"{rating(step.fresh)} fresh" if step.fresh else "",
        f"{rating(step.met)} as met" if step.fresh and step.met else "",
        f"reached {percent(step.reached)}",
        f"{game.someone_down.lower()} {percent(down)}" if down else "",
        f"{game.hp_name} left {percent(step.hp.mean)}",
        f"Luck left {percent(step.luck.mean)}" if step.luck else "",
    )


def balance(console: Console, stored: Stored, limits: Limits) -> None:
    from designer.analysis.search.adventure import (
        balance_evening,  # only now, since it brings NumPy
    )

    arguments, outing = console.arguments, staged_outing(console.library, stored)
    target = Rating[arguments.target.upper()]
    after = balance_evening(outing, target, limits, arguments.seed, console.progress)
    console.save(after.outing.adventure, stored)
    changes = (f"  {change}" for change in after.told or ["Nothing was changed"])
    print(f"Before: {odds(after.before)}", *changes, f"After:  {odds(after.tally)}", sep="\n")
    warn([*outing.broken.values(), *after.warnings])


def convert(console: Console, stored: Stored) -> None:
    from designer.analysis.search.adventure_in_other_game import evening_in_other_game

    arguments, outing = console.arguments, staged_outing(console.library, stored)
    if outing.adventure.system == arguments.to:
        raise disk.refuse(stored.path, f"it is already a {outing.game.name} adventure")
    after = evening_in_other_game(
        outing, arguments.to, reference_party, arguments.seed, console.progress
    )
    console.save(after.outing.adventure, stored)
    print(f"In {outing.game.name}: {odds(after.before)}", *(f"  {c}" for c in after.told), sep="\n")
    print(f"In {after.outing.game.name}: {odds(after.tally)}")
    warn([*outing.broken.values(), *after.warnings])
