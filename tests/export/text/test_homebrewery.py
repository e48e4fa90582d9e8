import re

from tests.export.text.exporting import SHIPPED, exported, rendered, talker, words
from tests.makers import beast, monster


def test_homebrewerys_own_syntax_is_only_ours():
    text = exported("homebrewery").decode()
    assert text.startswith("{{monster,frame\n")
    assert [text.count(mark) for mark in ("{{", "}}", "::", "$[", "\\page")] == [1, 1, 0, 0, 0]


def pages_of(*creatures, **options):
    """Each page's columns, and each column's frames."""
    text = exported("homebrewery", *creatures, **options).decode()
    return [
        [re.findall(r"{{monster.*?\n(.*?)\n}}", c, re.DOTALL) for c in page.split("\n\\column\n")]
        for page in text.split("\n\\page\n")
    ]


def frames_of(*creatures, **options):
    return [f for page in pages_of(*creatures, **options) for column in page for f in column]


def counts(pages):
    return [[len(column) for column in page] for page in pages]


def test_pages_are_filled_by_length():
    assert counts(pages_of(*[beast()] * 11)) == [[4, 4], [3]]
    assert counts(pages_of(*[talker(words(200))] * 3)) == [[1, 1], [1]]


def test_shipped_blocks_are_never_divided_and_fill_their_pages():
    blocks = [block for printable in SHIPPED for block in printable.blocks("both")]
    titles = [rendered(frame).splitlines()[0] for frame in frames_of(*SHIPPED, game="both")]
    assert titles == [block.name for block in blocks]
    assert len(pages_of(*SHIPPED, game="both")) < len(blocks) / 3.5


def test_a_long_block_starts_in_the_room_left_and_continues_between_passages():
    creatures = beast(), talker(*[words(40)] * 30)
    assert counts(pages_of(*creatures))[0] == [2, 1]
    _, first, *later = frames_of(*creatures)
    assert all(frame.startswith("## Talker (continued)\n\n### Notes\n") for frame in later)
    assert "".join([first, *later]).count(words(40)) == 30


def test_a_passage_longer_than_a_column_continues_with_every_word():
    frames = frames_of(talker(words(700), description=words(700)))
    assert " ".join(re.findall(r"w\d+x", " ".join(frames))) == f"{words(700)} {words(700)}"
    assert "***Talk 0 (continued)***" in frames[1]


def test_no_frame_has_more_lines_than_a_column():
    # A column is 939 px high, a line 14.4, and a frame's border, title and heading 75.
    lines = [frame.count("line") for frame in frames_of(talker("line\n" * 300))]
    assert sum(lines) == 300
    assert 55 <= max(lines) <= (939 - 75) / 14.4


def test_a_name_wider_than_a_column_may_break():
    assert b"overflow-wrap:anywhere" in exported("homebrewery", monster("W" * 40))
