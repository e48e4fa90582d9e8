"""What the benchmarks share. Run one as `python -m tests.bench.NAME`."""

import os
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from designer.games.registry import Creature
from designer.model import shipped
from designer.model.base import with_values
from designer.storage import records
from designer.storage.lookup import Library, record_files

if "BENCH_HOME" not in os.environ:
    _HOME = tempfile.TemporaryDirectory()
    os.environ["BENCH_HOME"] = _HOME.name
HOME = Path(os.environ["BENCH_HOME"])
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # as on a user's machine
os.environ["CREATURE_DESIGNER_STATE"] = str(HOME / "state")
os.environ.setdefault("CREATURE_DESIGNER_LIBRARY", str(HOME / "library"))


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def spread(seconds):
    return f"median {statistics.median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.1f} ms"


def peak_mb():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def resident_mb(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def shipped_creatures(game=""):
    found = (
        Library(HOME).whole(records.load(path)) for path in record_files(shipped.BESTIARY / game)
    )
    return [record for record in found if isinstance(record, Creature)]


def library_of(count):
    """Renamed copies of the shipped creatures."""
    folder, creatures = HOME / f"library-{count}", shipped_creatures()
    folder.mkdir()
    for number in range(count):
        creature = creatures[number % len(creatures)]
        text = records.to_text(with_values(creature, name=f"{creature.name} {number}"))
        (folder / f"creature-{number}.yaml").write_text(text, encoding="utf-8")
    return folder
