"""Private. Files: YAML in and out, lookup, the index, portraits and imports."""
