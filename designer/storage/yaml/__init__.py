"""YAML that keeps its comments and its layout."""
