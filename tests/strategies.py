from hypothesis import strategies as st

from alaska_core.deal import MAX_NUMBER, deal
from alaska_core.rules import GAMES

variants = st.sampled_from(list(GAMES))
deal_numbers = st.integers(1, 40_000) | st.integers(1, MAX_NUMBER)


@st.composite
def positions(draw, most_moves=60):
    """A position reached by legal moves from some deal."""
    position = deal(draw(variants), draw(deal_numbers))
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, most_moves))):
        if position.legal_moves:
            position = position.after(rng.choice(position.legal_moves))
    return position
