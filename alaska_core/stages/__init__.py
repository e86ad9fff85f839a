"""What can be on the table: a game, or over it an analysis or an exercise."""
