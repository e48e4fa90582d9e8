"""Runs a command, and turns a refusal into a message and an exit code."""

import os
import sys
from argparse import Namespace
from importlib import import_module
from io import TextIOWrapper

from designer.analysis import slowness, worker
from designer.cli.console import Console, say, warn
from designer.model.errors import InputError
from designer.storage import disk, settings

# Loaded by name, so that `check` does not wait for NumPy and reportlab.
_COMMANDS = {
    "check": "creatures.check",
    "show": "creatures.show",
    "convert": "creatures.convert",
    "import": "creatures.import_creatures",
    "export": "printing.export",
    "cards": "printing.cards",
    "sheet": "printing.sheet",
    "calibrate": "printing.calibrate",
    "simulate": "encounters.simulate",
    "balance": "encounters.balance",
    "suggest": "encounters.suggest",
}
FAILED, INTERRUPTED = 1, 130


def run(arguments: Namespace) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    worker.collect_garbage_rarely()
    module, name = _COMMANDS[arguments.command].split(".")
    settings.tell_once("engine", slowness.NOTICE)
    try:
        command = getattr(import_module(f"designer.cli.{module}"), name)
        with disk.recording_reads() as inputs:
            whole = command(Console(arguments, inputs))
        sys.stdout.flush()
    except InputError as refusal:
        say(*(f"error: {problem}" for problem in refusal.problems))
        return FAILED
    except KeyboardInterrupt:
        say("Cancelled.")
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    finally:
        warn(settings.news())
    return FAILED if whole is False else 0
