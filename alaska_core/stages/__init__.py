"""What can be on the table: a game, or over it an analysis, an exercise or an own table."""
