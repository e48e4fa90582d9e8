"""Reads and writes YAML, keeping its comments and layout. It may import only `model` and `i18n`."""
