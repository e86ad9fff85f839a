"""A game as a tree of moves, with its notes, saves and links."""

from .game import Game

__all__ = ["Game"]
