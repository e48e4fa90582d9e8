"""The tab that runs a fight at the table, and the window that the players see."""
