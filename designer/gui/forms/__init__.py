"""Editing a record, and the panes that follow each edit."""
