"""Puts encounters, verdicts, searches and fights into whole, translated sentences.

It may import `storage`, `analysis` and everything below them. Those packages never import it.
"""
