"""What a player has stored: games, results, statistics, and how two copies merge."""
