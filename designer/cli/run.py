"""Runs a command, and turns an input error into a message and an exit code."""

import os
import sys
from argparse import Namespace
from importlib import import_module
from io import TextIOWrapper

from designer.analysis import slowness, worker
from designer.cli.console import Console, print_errors, say, warn
from designer.i18n import ENGLISH, Language, in_language, language, tr
from designer.model.errors import InputError
from designer.storage import disk, settings

# Loaded by name, so that `check` does not wait for the simulator and reportlab.
_COMMANDS = {
    "check": "creatures.check",
    "show": "creatures.show",
    "convert": "creatures.convert",
    "import": "importing.import_file",
    "design": "designing.design_creature",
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
    settings.notify_once("engine", tr(slowness.NOTICE))
    try:
        command = getattr(import_module(f"designer.cli.{module}"), name)
        with disk.recording_reads() as inputs, in_language(_language_for(arguments)):
            succeeded = command(Console(arguments, inputs))
        sys.stdout.flush()
    except InputError as error:
        print_errors(error.problems)
        return FAILED
    except KeyboardInterrupt:
        say(tr("Cancelled."))
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    finally:
        warn(settings.take_notices())
    return FAILED if succeeded is False else 0


def _language_for(arguments: Namespace) -> Language:
    """JSON is read by programs, so a command that writes it runs in English."""
    is_json = getattr(arguments, "json", False) or getattr(arguments, "format", "") == "json"
    return ENGLISH if is_json else language()
