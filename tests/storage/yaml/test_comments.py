"""Comments stay with their items, whatever is done to the list."""

import random
import re

import pytest

from designer.model.base import value_at, with_value
from designer.storage import records
from designer.storage.records import StoredRecord

TOP = "system: d20\nname: Imp\nbase_hp: 4\n"


def stored(text):
    return StoredRecord(None, records.from_text(text), text)


def commented_file(rng):
    """A random file, and the comments of each attack. Attacks differ only in their names."""
    lines, notes, dash = ["attacks:  # list"], {}, rng.choice(["", "  ", "    "])
    for number in range(rng.randint(1, 5)):
        name, places = f"A{number}", rng.sample(["above", "beside", "below"], rng.randint(0, 3))
        notes[name] = {f"{place}-{name}" for place in places}
        beside = f"  # beside-{name}" if "beside" in places else ""
        if "above" in places:
            lines.append(f"{dash}# above-{name}")
        if rng.random() < 0.5:
            lines.append(f"{dash}- {{name: {name}}}{beside}")
        else:
            lines += [f"{dash}- name: {name}{beside}", f"{dash}  kind: melee"]
        if "below" in places:
            lines += rng.choice([[f"{dash}  # below-{name}"], [f"{dash}  # below-{name}", ""]])
    return TOP + "\n".join(lines) + "\n# about speed\nspeed: 8\n", notes


def comments_by_item(text):
    """Finds each item's comments line by line, with none of the patcher's code."""
    found, waiting, current = {}, set(), None
    for line in text.removeprefix(TOP).splitlines():
        if name := re.search(r"name: (\w+)", line):
            current, found[name[1]], waiting = name[1], waiting, set()
        for note in re.findall(r"# (\w+-\w+)", line):
            (waiting if note.startswith("above") else found[current]).add(note)
    assert not waiting
    return found


@pytest.mark.parametrize("seed", range(8))
def test_every_comment_stays_with_its_item(seed):
    rng = random.Random(seed)
    for _ in range(12):
        text, notes = commented_file(rng)
        file = stored(text)
        record = file.record
        for step in range(12):
            items, name = list(record.attacks), f"N{step}"
            at = rng.randrange(len(items)) if items else 0
            match rng.choice(["move", "insert", "delete", "rename", "edit"]) if items else "insert":
                case "move":
                    items.insert(rng.randrange(len(items)), items.pop(at))
                    record = with_value(record, ("attacks",), items)
                case "insert":
                    items.insert(at, {"name": name})
                    record, notes[name] = with_value(record, ("attacks",), items), set()
                case "delete":
                    del notes[items.pop(at).name]
                    record = with_value(record, ("attacks",), items)
                case "rename":
                    notes[name] = notes.pop(items[at].name)
                    record = with_value(record, ("attacks", at, "name"), name)
                case "edit":
                    record = with_value(record, ("attacks", at, "range"), step + 1)
            if rng.random() < 0.3 or step == 11:
                file = StoredRecord(None, record, records.to_text(record, file))
                assert records.from_text(file.text) == record
                assert comments_by_item(file.text) == notes
                assert re.search(r"attacks:.* # list\n", file.text)
                assert file.text.endswith("\n# about speed\nspeed: 8\n")


def reversed_list(text, key):
    file = stored(TOP + text)
    record = with_value(file.record, (key,), value_at(file.record, (key,))[::-1])
    return records.to_text(record, file).removeprefix(TOP)


@pytest.mark.parametrize(
    ("key", "before", "after"),
    [
        (
            "tags",
            "tags:\n  # one\n  - a\n  - b  # two\n",
            "tags:\n  - b  # two\n  # one\n  - a\n",
        ),
        (
            "attacks",
            "attacks: [\n  {name: A},  # one\n  # two\n  {name: B}\n]\n",
            "attacks: [\n  # two\n  {name: B},\n  {name: A},  # one\n  ]\n",
        ),
        (
            "attacks",
            "attacks:\n  # all\n\n  - name: A\n  # one\n\n  - name: B\n  # two\n",
            "attacks:\n  # all\n\n\n  - name: B\n    # two\n  - name: A\n    # one\n",
        ),
    ],
    ids=["words", "brackets", "parted by blank lines"],
)
def test_comments_move_with_their_items_in_any_layout(key, before, after):
    assert reversed_list(before, key) == after


def test_a_restored_draft_knows_a_renamed_item_by_the_rest_of_it():
    file = stored(TOP + "attacks:\n- {name: A}  # one\n- {name: B, range: 3}  # two\n")
    draft = records.from_text(TOP + "attacks: [{name: C, range: 3}]")
    assert records.to_text(draft, file) == TOP + "attacks:\n- {name: C, range: 3}  # two\n"
