import gc
import threading
import weakref

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from designer.gui.common.jobs import Job, wait_for
from designer.model.progress import Cancelled


def delete(widget):
    widget.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_work_that_outlives_its_owner_is_stopped_and_reports_to_nobody(qtbot):
    begun, deleted, stopped, results = *(threading.Event() for _ in range(3)), []

    def work(progress):
        begun.set()
        deleted.wait()
        yield "too late"
        try:
            progress(0.5)
        except Cancelled:
            stopped.set()

    job = Job(owner := QWidget())
    job.result.connect(results.append)
    job.start(work)
    begun.wait()
    delete(owner)
    deleted.set()
    qtbot.waitUntil(stopped.is_set)
    QApplication.processEvents()
    assert results == []


def test_objects_that_the_work_holds_are_freed_on_the_windows_thread(qtbot):
    freed_on, go = [], threading.Event()
    job, held = Job(owner := QWidget()), QWidget()
    weakref.finalize(held, lambda: freed_on.append(threading.current_thread()))
    job.start(lambda _, held=held: go.wait())
    del held
    delete(owner)
    go.set()
    qtbot.waitUntil(lambda: bool(freed_on))
    assert (freed_on, gc.isenabled()) == ([threading.main_thread()], False)


def test_new_work_waits_for_the_old_and_only_the_newest_reports(qtbot):
    begun, go, order, results = threading.Event(), threading.Event(), [], []

    def slow(_):
        begun.set()
        go.wait()
        order.append("old")

    job = Job(owner := QWidget())
    job.result.connect(results.append)
    job.start(slow)
    begun.wait()
    job.start(lambda _: order.append("passed over"))
    job.start(lambda _: order.append("new") or "new")
    go.set()
    qtbot.waitUntil(lambda: not job.busy)
    assert (order, results) == (["old", "new"], ["new"])
    delete(owner)


def test_cancel_waits_for_the_work_and_keeps_what_it_had_finished(qtbot):
    begun, pressed, parent = threading.Event(), threading.Event(), QWidget()

    def cancel():
        begun.wait()
        parent.findChild(QPushButton).click()
        pressed.set()

    def past_stopping(_):
        begun.set()
        pressed.wait()
        return "done"

    QTimer.singleShot(0, cancel)
    assert wait_for(parent, "Working…", past_stopping) == "done"


def test_tabs_closed_while_their_jobs_run(referee):
    workspace = referee.start().window.workspace
    for turn in range(30):
        reference = "d20/goblin" if turn % 2 else "sage/encounters/orc-patrol"
        workspace.open(workspace.watcher.library.find(reference))
        if turn % 2:
            referee.pane("Card")
        referee.bot.wait(turn % 5)
        referee.keys("Ctrl+W")
    referee.until(lambda: all(thread.name != "job" for thread in threading.enumerate()))
    assert referee.record.name == "Queen Gristle"
