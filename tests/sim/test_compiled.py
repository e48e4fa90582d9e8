"""The compiled simulator, the plain one, and the choice between them."""

import os
import shutil
import subprocess
import sys

import pytest

from designer.model import shipped
from designer.sim import IS_COMPILED, loader

needs_build = pytest.mark.skipif(not IS_COMPILED, reason="the simulator is not compiled")


def run(*arguments, **more):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, check=True, **more
    )


@needs_build
@pytest.mark.parametrize(
    "name", ["d20/encounters/late-for-the-funeral", "sage/encounters/orc-patrol"]
)
def test_plain_gives_the_same_for_a_seed_and_says_once_what_to_install(name):
    command = ("-m", "designer", "simulate", name, "--fights", "20", "--json", "--log")
    plainly = os.environ | {"CREATURE_DESIGNER_PLAIN": "1"}
    fast, plain = run(*command), run(*command, env=plainly)
    again = run(*command[:3], "d20/encounters/goblin-kitchen", "--fights", "1", env=plainly)
    assert fast.stdout == plain.stdout
    assert ["not compiled" in done.stderr for done in (fast, plain, again)] == [False, True, False]


@needs_build
def test_an_edit_is_never_hidden_by_an_old_build(tmp_path):
    shutil.copytree(loader.PACKAGE.parent, tmp_path / "designer")
    script = "from designer.sim import IS_COMPILED, hooks; print(IS_COMPILED, hooks.NO_TARGET)"
    assert run("-c", script, cwd=tmp_path).stdout == "True -1\n"
    source = tmp_path / "designer" / "sim" / "hooks.py"
    source.write_bytes(source.read_bytes().replace(b"] = -1", b"] = 7"))
    assert run("-c", script, cwd=tmp_path).stdout == "False 7\n"


def test_a_worker_loads_nothing_heavy():
    modules = "designer.analysis.worker, designer.sim.ai.sage, designer.sim.ai.d20"
    script = f"import sys, {modules}; print({{'pydantic', 'numpy'}} & set(sys.modules))"
    assert run("-c", script, cwd=shipped.BESTIARY.parent).stdout == "set()\n"


@needs_build
def test_a_command_plays_twenty_thousand_fights_in_workers_of_its_own():
    done = run("-m", "designer", "simulate", "sage/encounters/goblin-lookouts", "--json")
    assert '"fights": 20000' in done.stdout
