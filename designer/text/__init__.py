"""Sentences about fights."""
