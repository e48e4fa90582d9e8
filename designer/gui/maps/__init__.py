"""Shows maps, and edits them. The replay and the tracker show them with the same view."""
