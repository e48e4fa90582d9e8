import multiprocessing
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import wait

import pytest

from designer.analysis.handing_over import ALWAYS_TO_WORKERS
from designer.analysis.verdict import verdict
from designer.analysis.workers import WORKERS
from designer.model.errors import InputError
from designer.model.progress import Cancelled, no_progress
from designer.text.reports import verdict_json
from tests.encounter.staging import make_encounter, row

FIGHT = make_encounter("sage", row("sage/warlock"), row("sage/orc", 4), distance=12)
DIES = "__import__('os')._exit(1)"  # a worker cannot import this file, so it is sent text to run


@pytest.fixture
def workers(monkeypatch):
    """Gives the next fights to so many new workers."""

    def use(count):
        WORKERS.stop()
        WORKERS.start(count)
        monkeypatch.setattr("designer.analysis.workers._cores", lambda: count)
        monkeypatch.setattr(ALWAYS_TO_WORKERS, "is_set", lambda: True)

    yield use
    WORKERS.stop()


def test_a_seed_gives_the_same_verdict_with_no_worker_one_or_four(workers, monkeypatch):
    with monkeypatch.context() as alone:
        alone.setattr(WORKERS, "_should_use_workers", lambda: False)
        alone.setattr(WORKERS, "start", lambda: None)
        found = [verdict_json(verdict(FIGHT, 600, seed=3))]
    for count in (1, 4):
        workers(count)
        found.append(verdict_json(verdict(FIGHT, 600, seed=3)))
        assert len(multiprocessing.active_children()) == count
    assert (
        found[0] == found[1] == found[2] != verdict_json(verdict(FIGHT, 600, seed=4)) | {"seed": 3}
    )


def test_a_cancel_stops_the_work_and_the_workers_go_on_to_the_next(workers):
    def cancel(share):
        if share > 0.3:
            raise Cancelled

    workers(2)
    with pytest.raises(Cancelled):
        verdict(make_encounter("d20", row("d20/goblin", 6)), 1_000_000, progress=cancel)
    assert verdict(FIGHT, 100).tally.fights == 100
    WORKERS.stop()
    assert multiprocessing.active_children() == []


def test_fights_give_the_same_result_when_a_worker_dies_in_their_midst(workers):
    def kill_once(share):
        if share > 0.5 and victims:
            victims.pop().kill()

    workers(2)
    expected, victims = verdict_json(verdict(FIGHT, 600)), multiprocessing.active_children()[:1]
    assert verdict_json(verdict(FIGHT, 600, progress=kill_once)) == expected
    assert victims == []
    assert verdict_json(verdict(FIGHT, 600)) == expected


def test_other_work_is_finished_after_a_death_between_jobs_or_within_one(workers, tmp_path):
    workers(2)
    victim = multiprocessing.active_children()[0]
    victim.kill()
    wait([victim.sentinel])
    assert WORKERS.each(str, range(95), no_progress) == [*map(str, range(95))]
    mark = f"__import__('pathlib').Path({str(tmp_path / 'died')!r})"
    scripts = [str(number) for number in range(95)]
    scripts[47] = f"47 if {mark}.exists() else {mark}.touch() or {DIES}"
    assert WORKERS.each(eval, scripts, no_progress) == [*range(95)]
    assert (tmp_path / "died").exists()


def test_work_is_finished_when_a_worker_dies_halfway_through_its_answer(workers, tmp_path):
    script = f"""
import os, pathlib, multiprocessing.connection
def send_half(pipe, data):
    os.write(pipe.fileno(), data[: len(data) // 2])
    os._exit(1)
if not (mark := pathlib.Path({str(tmp_path / "died")!r})).exists():
    mark.touch()
    multiprocessing.connection.Connection._send = send_half
"""
    workers(2)
    scripts = [f"exec({script!r}, {{}}) or 0", *map(str, range(1, 95))]
    assert WORKERS.each(eval, scripts, no_progress) == [*range(95)]
    assert (tmp_path / "died").exists()
    with pytest.raises(ZeroDivisionError):  # an error is not a death
        WORKERS.each(eval, ["1 / 0"] * 95, no_progress)


def test_work_that_always_kills_its_worker_is_refused_and_harms_no_other_work(workers):
    workers(2)
    slow = [f"__import__('time').sleep(0.005) or {number}" for number in range(200)]
    with ThreadPoolExecutor() as threads:
        beside = threads.submit(WORKERS.each, eval, slow, no_progress)
        with pytest.raises(InputError, match="a worker process died each time"):
            WORKERS.each(eval, [DIES, *slow], no_progress)
    assert beside.result() == [*range(200)]
    assert verdict(FIGHT, 100).tally.fights == 100


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as status:  # noqa: PTH123
            return status.read().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(not os.path.isdir("/proc"), reason="it looks at /proc")
def test_workers_end_when_the_app_is_killed():
    script = """
import multiprocessing, time
from designer.analysis.workers import WORKERS
WORKERS.start(2)
print(*(child.pid for child in multiprocessing.active_children()), flush=True)
time.sleep(60)
"""
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], **quiet) as app:
        pids = [int(pid) for pid in app.stdout.readline().split()]
        app.kill()
    for _ in range(400):
        if not any(map(is_running, pids)):
            break
        time.sleep(0.05)
    assert (len(pids), list(filter(is_running, pids))) == (2, [])
