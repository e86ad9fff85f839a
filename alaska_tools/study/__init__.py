"""How often each game can be won: solving a range of deals, and what follows from the counts."""
