"""A party's tab: each game's list of heroes, and the fights that the party is in.

Of `gui`, this package imports `forms`, `library` and `common`.
"""
