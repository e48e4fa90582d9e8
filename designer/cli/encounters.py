"""simulate and balance."""

from designer.cli.console import Console, say, warn
from designer.core.model import with_values
from designer.export.formats import to_json
from designer.fight.simulate import sample_fight
from designer.odds.rating import Rating
from designer.odds.search.rebalance import rebalance
from designer.odds.verdict import Verdict, interval, odds, percent, verdict


def simulate(console: Console) -> None:
    arguments, scene = console.arguments, console.library.staged(console.one())
    found = verdict(scene, arguments.fights, arguments.seed, console.progress)
    log = sample_fight(scene.lineup(), arguments.seed) if arguments.log else []
    warn(found.warnings)
    if arguments.json:
        print(to_json(found.as_json() | ({"log": log} if log else {})), end="")
    else:
        print("\n".join(_told(found) + (["", "A sample fight", *log] if log else [])))


def _told(found: Verdict) -> list[str]:
    scene = found.scene
    return [
        f"{scene.encounter.name}: {found.rating}",
        f"{', '.join(seat.figure.name for seat in scene.seats)} against {scene.describe()}",
        "",
        *(
            f"  {label:<14}{percent(s.value):>5}  ({interval(s)})"
            for label, s in found.headline.items()
        ),
        "",
        f"{found.length}. {found.basis}",
        *found.book_notes,
        f"Chance to drop: {', '.join(f'{name} {percent(p)}' for name, p in found.drops())}.",
        "",
        "Settings",
        *(f"  {setting}" for setting in found.settings),
        "Not simulated",
        *(f"  {line}" for line in found.not_simulated),
    ]


def balance(console: Console) -> None:
    arguments, stored = console.arguments, console.one()
    scene, target = console.library.staged(stored), Rating[arguments.target.upper()]
    for reference in scene.encounter.references():
        console.guard(console.library.find(reference, stored.path.parent))
    output = console.output(in_place=stored.path)
    before, after = rebalance(scene, target, arguments.seed, console.progress)
    console.save(with_values(scene.encounter, creatures=after.rows), output, stored)
    print(f"Before: {scene.describe()}. {odds(before)}")
    print(f"After:  {scene.describe(after.rows)}. {odds(after.tally)}")
    if not after.reached:
        say(after.shortfall)
