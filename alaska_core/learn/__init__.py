"""Lessons, puzzles and the player's own mistakes. Every start loads `progress`, and no more."""
