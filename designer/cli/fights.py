"""`simulate` for a fight in progress: the odds from where it stands."""

from dataclasses import replace

from designer.analysis import simulate, verdict
from designer.analysis.rating import rating
from designer.analysis.replay import Fortune
from designer.analysis.spread import spread
from designer.cli.console import Console, warn
from designer.export.formats import to_json
from designer.i18n import number, tr
from designer.model.progress import sub_progress
from designer.storage.records import StoredRecord
from designer.text import reports, verdicts
from designer.text.fight_log import full_log
from designer.tracker import odds
from designer.tracker.tracker import table_of


def simulate_fight(console: Console, stored: StoredRecord) -> None:
    arguments, table = console.arguments, table_of(console.library, stored)
    fights, seed = arguments.fights, arguments.seed
    stages = [sub_progress(console.progress, n / 4, (n + 1) / 4) for n in range(4)]
    fight = table.to_play_on().with_values(name=stored.record.name)
    now = verdict.verdict(fight, fights, seed, stages[0])
    now = replace(now, spread=spread(fight, now.tally, seed, stages[1]))
    (planned,) = simulate.rate([table.encounter.without_newcomers()], fights, seed, stages[2])
    course, left = odds.course_of(now.tally, planned), odds.rounds_left(table, now.tally)
    ways = odds.ways_out(table, now.tally, course, now.plan, stages[3])
    warn(verdicts.warnings(now))
    data, lines = reports.verdict_json(now), reports.verdict_lines(now)
    data["rounds_left"] = round(left, 3)
    data["causes"] = [
        {"text": w.text, "rating": rating(w.tally).value, "toll": round(w.tally.toll.value, 6)}
        for w in ways
    ]
    lines.insert(2, tr("From here: {rounds} more rounds on average.", rounds=number(left, 1)))
    if ways:
        lines += [tr("Ways out, with the chance to win"), *(f"  {way.text}" for way in ways)]
    if arguments.log:
        data["log"] = full_log(now.replay(Fortune.TYPICAL), fight.game)
        lines += ["", tr("A typical fight"), *data["log"]]
    print(to_json(data).rstrip() if arguments.json else "\n".join(lines))
