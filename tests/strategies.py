from hypothesis import strategies as st

from alaska_core.deal import MAX_NUMBER, deal
from alaska_core.rules import GAMES, VARIANTS

from .endgames import random_endgame

variants = st.sampled_from(list(GAMES))
all_variants = st.sampled_from(list(VARIANTS))
deal_numbers = st.integers(1, 40_000) | st.integers(1, MAX_NUMBER)


@st.composite
def positions(draw, most_moves=60, variants=variants):
    """A position reached by legal moves from some deal."""
    position = deal(draw(variants), draw(deal_numbers))
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, most_moves))):
        if position.legal_moves:
            position = position.after(rng.choice(position.legal_moves))
    return position


@st.composite
def all_positions(draw):
    """Under any rules. Deals seldom come to an empty column, so half of these are endgames."""
    if draw(st.booleans()):
        return draw(positions(variants=all_variants))
    return random_endgame(draw(all_variants), draw(st.randoms(use_true_random=True)))
