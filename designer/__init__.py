"""Creature Designer.

The public interface is the files, the commands and their JSON (docs/files.md, docs/commands.md).
In Python only the names in ``__all__`` are public: every module and subpackage is private and
may change in any release.
"""

__all__ = ["__version__"]
__version__ = "1.3.0"
