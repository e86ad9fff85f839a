"""The daily deals. Frozen: players compare results by date, so no release may change them.

Each deal number is the one before it plus the next gap. Each game has a range of its own, so that
playing one game's deal gives away nothing of another's.
"""

FIRST_DAY = 739617  # 1 January 2026

GAPS = {
    "alaska": """
1000002 1 1 1 1 1 1 1 1 2 2 1 1 1 1 1 1 1 1 4 4 2 2 1 1 1 2 1 1 1 1 1 1 2 1 1 1 1 1 2 1 1 1 2 2 2 1
1 3 1 1 1 1 4 1 1 2 1 2 2
""",
    "russian": """
2000006 71 6 8 7 13 57 14 14 4 1 13 6 25 23 13 1 7 4 4 13 11 12 3 6 23 12 7 3 1 1 15 6 9 5 64 12 17
8 16 2 13 1 2 8 30 7 13 6 3 9 6 7 64 3 25 4 6 44 2
""",
    "yukon": """
3000001 1 2 1 1 1 2 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 2 1
1 1 1 1 2 1 1 1 1 1 2 1 1
""",
}
