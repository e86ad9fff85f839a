## The piles and cards, as a screen reader names them

pile-column = Column { $column }
pile-empty = Empty column { $column }
pile-foundation =
    { $suit ->
        [C] Clubs foundation
        [D] Diamonds foundation
        [H] Hearts foundation
       *[S] Spades foundation
    }
pile-foundation-empty = { pile-foundation }, empty
pile-foundation-up-to = { pile-foundation }, up to { rank-name }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, can move
pile-face-down =
    { $count ->
        [one] { $count } face-down card
       *[other] { $count } face-down cards
    }

## Find a card

find-title = Find a card
find-label = Card
find-choose = Choose a card
find-moves = Legal moves
find-home = The { CARD($card) } is on its foundation.
find-hidden = The { CARD($card) } is face down.
find-column =
    { $under ->
        [0] The { CARD($card) } is in column { $column }, uncovered.
        [one] The { CARD($card) } is in column { $column }, under { $under } card.
       *[other] The { CARD($card) } is in column { $column }, under { $under } cards.
    }
