import json
import re

import pytest

from tests.export.text.exporting import ODD, SHIPPED, as_read, exported, talker, words
from tests.makers import monster


def test_rpg_cards_split_only_at_our_bars():
    (card,) = json.loads(exported("rpg-cards"))
    lines = [[as_read(part.strip()) for part in line.split("|")] for line in card["contents"]]
    assert as_read(card["title"]) == "=1+1 <i>"
    assert ["description", "No", ODD] in lines
    assert ["table_row", "8", "10", "11", "11"] in lines


def cards_of(*creatures):
    return json.loads(exported("rpg-cards", *creatures))


def text_of(cards):
    return "\n".join(line for card in cards for line in card["contents"])


def test_each_shipped_creature_has_a_card_under_its_whole_name():
    titles = [as_read(card["title"]).removesuffix(" 1/2") for card in cards_of(*SHIPPED)]
    titles.remove("Vampire 2/2")
    assert titles == [s.source.name for s in SHIPPED]


def test_text_shrinks_before_it_takes_a_second_card():
    decks = [cards_of(talker("line\n" * lines)) for lines in (7, 10, 12, 20)]
    sizes = [[card["card_font_size"] for card in cards] for cards in decks]
    assert sizes == [["10"], ["9"], ["8"], ["9", "9"]]


def test_a_long_creature_continues_between_passages():
    cards = cards_of(talker(*[words(50)] * 5))
    assert [card["title"] for card in cards] == ["Talker 1/3", "Talker 2/3", "Talker 3/3"]
    assert text_of(cards).count(words(50)) == 5


def test_a_passage_longer_than_a_card_continues_with_every_word():
    cards = cards_of(talker(words(700), description=words(700)))
    assert " ".join(re.findall(r"w\d+x", text_of(cards))) == f"{words(700)} {words(700)}"
    assert cards[1]["contents"][0].startswith("description | Talk 0 (continued) | w")


# The generator shows 23 lines of 209 px at 9 px; @ is 0.9 em wide, and 炎 is 1.
@pytest.mark.parametrize(("piece", "in_a_line"), [("Q\n", 1), ("@", 25), ("炎", 23)])
def test_no_card_holds_more_than_the_generator_shows(piece, in_a_line):
    held = [text_of([card]).count(piece[0]) for card in cards_of(talker(piece * 2000))]
    assert sum(held) == 2000
    assert 18 * in_a_line <= max(held) <= 23 * in_a_line


def test_a_word_wider_than_a_card_may_break():
    assert "overflow-wrap:anywhere" in text_of(cards_of(talker("m" * 40)))


def test_a_long_title_shrinks_and_a_longer_one_is_given_whole_in_the_text():
    name = "The Warden of the Salt Mine and of All the Roads Below"
    shrunk, cut = cards_of(monster(name[:27]), monster(name))
    assert (shrunk["title"], int(shrunk["title_size"]) < 13) == (name[:27], True)
    assert (cut["title"][-1], name in cut["contents"][0]) == ("…", True)
