"""Breaks the fight rules, one small way at a time, and counts how often a test notices.

`python -m tests.bench.mutants` makes every mutant, and prints those that survive. With `faults` it
makes only the named faults in `FAULTS`. Nothing on disk is changed. Linux only.
"""

import ast
import contextlib
import copy
import os
import signal
import sys
import tempfile
from importlib.machinery import SourceFileLoader
from multiprocessing import get_context
from pathlib import Path

os.environ |= {"CREATURE_DESIGNER_PLAIN": "1", "QT_QPA_PLATFORM": "offscreen"}

SIM = Path("designer/sim")
RULES = [
    *(f"{name}.py" for name in ("fight", "figure", "profile", "modifiers", "powers", "hooks")),
    *(f"{name}.py" for name in ("rules", "turns", "clock", "board", "set_up")),
    *(f"{name}.py" for name in ("abilities", "effects", "conditions", "guarding")),
    *(f"d20/{name}.py" for name in ("combat", "attacks", "turn")),
    *(f"sage/{name}.py" for name in ("combat", "rolls", "stats", "strikes", "running", "attacks")),
    *(f"sage/{name}.py" for name in ("skills", "spells", "circle", "luck", "holds", "poison")),
]
# These say what a power is worth to tactics, not what it does.
NOT_RULES = {"worth", "worth_against", "harm", "hindrance", "gain", "need", "is_relevant"}
NOT_RULES |= {"_gain_per_round", "mean_damage", "odds", "_points_regained", "seeks_danger"}
FAULTS = {
    "a stun never ends": ("clock.py", "condition.remaining -= 1", "pass"),
    "two moves are one": ("d20/turn.py", "_MOVES_PER_TURN: Final = 2", "_MOVES_PER_TURN = 1"),
    "allies fight on": ("turns.py", "fight.heroes_up == 0", "not fight.party.standing"),
    "a long shot needs 11": ("sage/attacks.py", "= tables.LONG_TARGET", "= 11"),
    "Heal is doubled": ("sage/power_list.py", "flat=own.spirit", "flat=2 * own.spirit"),
    "Healer needs 2": ("sage/skills.py", "= tables.HEALER_TARGET", "= 2"),
    "three turns are thirty": ("sage/power_list.py", "INVISIBLE, rounds=3", "INVISIBLE, rounds=30"),
    "doubles are swapped": (
        "sage/skills.py",
        "will.double == 1 or faith.double == 6",
        "will.double == 6 or faith.double == 1",
    ),
    "no weariness": ("clock.py", "condition.kind.on_expiry(fight, figure)", "pass"),
    "a grab outlives its holder": ("sage/holds.py", "not condition.spec.escape_target", "False"),
    "the afraid approach": ("rules.py", "return Refusal.AFRAID", "pass"),
    "the charmed attack their charmer": ("rules.py", "return Refusal.CHARMED", "pass"),
    "a d20 figure acts and then moves": ("d20/turn.py", "0 if figure.attacks_made else ", ""),
    "a d20 figure moves twice and acts": ("d20/turn.py", "spent < _MOVES", "spent <= _MOVES"),
    "a SAGE figure runs twice": ("sage/running.py", "figure.moves_spent or ", ""),
    "a loaded fight forgets cooldowns": ("saving.py", "bool(figure.all_slots)", "False"),
    "nobody follows an ally": ("targeting.py", "if roll < style.follows:", "if False:"),
    "nobody finishes the wounded": ("targeting.py", "style.finishes > 0", "False"),
    "the mindless wait": ("targeting.py", "if figure.style.rushes:", "if False:"),
    "new players use powers at once": ("play_style.py", "Planning.NONE, 3", "Planning.NONE, 1"),
}
SWAPS = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.FloorDiv: ast.Mult,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
TESTS = ["tests/sim", "--ignore=tests/sim/test_compiled.py", "-x", "-q", "--assert=plain"]
# Other processes would import the file as it is on disk, so the tests run in this one.
UNPLUGGED = ["-n0", "-pno:cacheprovider", "-pno:unraisableexception"]


def rule_nodes(node):
    """Leaves out what only records events, or declares a field that is set before it is read."""
    for child in ast.iter_child_nodes(node):
        is_function = isinstance(child, ast.FunctionDef)
        if is_function and (child.name in NOT_RULES or child.name.startswith(("_emit", "__get"))):
            continue
        if isinstance(child, ast.If) and "recording" in ast.unparse(child.test):
            continue
        if isinstance(node, ast.ClassDef) and not is_function:
            continue
        yield child
        yield from rule_nodes(child)


def mutate(node):
    """In place. False if there is nothing to change in it."""
    if isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        node.ops[0] = SWAPS[type(node.ops[0])]()
    elif isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign) and type(node.op) in SWAPS:
        node.op = SWAPS[type(node.op)]()
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        node.value = not node.value if isinstance(node.value, bool) else node.value + 1
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        node.operand = ast.UnaryOp(ast.Not(), node.operand)
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        node.value = ast.Constant(None)
    else:
        return False
    return True


def mutants():
    for name in RULES:
        whole = ast.parse((SIM / name).read_text("utf-8"))
        for number, node in enumerate(rule_nodes(whole)):
            if mutate(changed := copy.deepcopy(node)):
                tree = copy.deepcopy(whole)
                mutate(list(rule_nodes(tree))[number])
                told = f"{name}:{node.lineno}: {ast.unparse(node)} → {ast.unparse(changed)}"
                yield told, name, ast.unparse(tree)


def faults():
    for told, (name, old, new) in FAULTS.items():
        source = (SIM / name).read_text("utf-8")
        assert source.count(old) == 1, told
        yield told, name, source.replace(old, new)


def survives(mutant):
    """In a process of its own, which imports the changed source in place of the file."""
    told, name, source = mutant
    import pytest

    def get_code(loader, module, usual=SourceFileLoader.get_code):
        is_changed = loader.path.endswith(str(SIM / name))
        return compile(source, loader.path, "exec") if is_changed else usual(loader, module)

    def too_long(*_):
        raise TimeoutError

    SourceFileLoader.get_code = get_code
    signal.signal(signal.SIGALRM, too_long)
    signal.alarm(15)
    with Path(os.devnull).open("w") as nowhere, contextlib.redirect_stdout(nowhere):
        own = ["tests/sim/" + name.partition("/")[0]] if "/" in name else []
        with tempfile.TemporaryDirectory() as folder:
            try:
                return told, pytest.main([*own, *TESTS, *UNPLUGGED, f"--basetemp={folder}"]) == 0
            except TimeoutError:
                return told, False


if __name__ == "__main__":
    import PySide6.QtWidgets  # noqa: F401 (once, not in each process)

    import designer.games.registry  # noqa: F401

    made = list(faults() if sys.argv[1:] == ["faults"] else mutants())
    unchanged = ("unchanged", "fight.py", (SIM / "fight.py").read_text("utf-8"))
    with get_context("fork").Pool(maxtasksperchild=1) as pool:
        assert pool.apply(survives, [unchanged])[1], "the tests fail as they are"
        survivors = 0
        for told, survived in pool.imap(survives, made):
            survivors += survived
            if survived:
                print(told, flush=True)
    print(f"{len(made) - survivors} of {len(made)} killed")
