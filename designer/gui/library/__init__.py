"""Browsing the library, and importing into it."""
