"""SAGE fights."""
