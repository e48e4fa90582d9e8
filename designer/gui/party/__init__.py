"""A party's tab: the hero builder, levelling up, and the fights that the party is in."""
