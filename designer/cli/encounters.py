"""simulate and balance."""

from designer.cli.console import Console, say, warn
from designer.core.model import with_values
from designer.export.formats import to_json
from designer.odds.rating import Rating
from designer.odds.replay import Fortune
from designer.odds.verdict import Verdict, interval, odds, percent, verdict


def simulate(console: Console) -> None:
    arguments, scene = console.arguments, console.library.staged(console.one())
    found = verdict(scene, arguments.fights, arguments.seed, console.progress)
    log = found.replay(Fortune.TYPICAL).log() if arguments.log else []
    warn(found.warnings)
    if arguments.json:
        print(to_json(found.as_json() | ({"log": log} if log else {})), end="")
    else:
        print("\n".join(_told(found) + (["", "A typical fight", *log] if log else [])))


def _told(found: Verdict) -> list[str]:
    scene = found.scene
    return [
        f"{scene.encounter.name}: {found.rating}",
        f"{', '.join(hero.combatant.name for hero in scene.heroes)} against {scene.describe()}",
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
        *(
            line
            for title, lines in found.small_print.items()
            for line in (title, *(f"  {each}" for each in lines))
        ),
    ]


def balance(console: Console) -> None:
    from designer.odds.search.rebalance import rebalance  # only now, since it brings NumPy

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
