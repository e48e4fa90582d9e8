"""Two to six plain Medium creatures against the reference party, beside the book's ratings."""

from designer.analysis.rating import RATINGS, rating
from designer.analysis.search.threat import against
from designer.analysis.simulate import compare
from designer.encounter.groups import fight_spec
from designer.games.d20.callings import d20_reference
from designer.games.d20.rules import at_level
from tests.makers import monster


def grid(level, fights):
    plain = at_level(monster(level=level, stats={"str": 2, "dex": 1, "con": 1}))
    return compare(
        [fight_spec(against(d20_reference(level), plain, count)) for count in range(2, 7)],
        fights,
        1,
    )


if __name__ == "__main__":
    print("book", *(f"{word:>17}" for word in RATINGS))
    for level in range(1, 9):
        print(f"{level:4}", *(f"{rating(t):>13}{t.toll.value:4.0%}" for t in grid(level, 20_000)))
