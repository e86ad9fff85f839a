## The piles and cards, as a screen reader names them

board-name = Card table
# What an Ace and the courts have in their corner, in the packs that this language's players know.
rank-letter =
    { $rank ->
        [A] A
        [J] J
        [Q] Q
       *[K] K
    }
pile-spread = Column { $column } is spread out. Choose a card in it.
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
# In a review. $moves is a list of pile-rated-move.
pile-card-rated = { CARD($card) }, can move: { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] to its foundation
       *[other] to column { $column }
    } ({ $verdict ->
        [winnable] winning
        [lost] losing
       *[unknown] not sure
    })
pile-face-down-named = { pile-face-down }. Shown: { CARD($cards) }
pile-face-down =
    { $count ->
        [one] { $count } face-down card
       *[other] { $count } face-down cards
    }

## Find a card

find-title = Find a card
find-label = All cards, by suit and rank
find-choose = Choose a card to light it on the table.
find-cell =
    { $place ->
        [home] { CARD($card) }, home
        [hidden] { CARD($card) }, face down
       *[column] { CARD($card) }, column { $column }
    }
# The key to the map. $count is a number of cards.
find-count-column = In view: { $count }
find-count-hidden = Face down: { $count }
find-count-home = Home: { $count }
find-moves = Legal moves
find-home = The { CARD($card) } is on its foundation.
find-hidden = The { CARD($card) } is face down.
find-column =
    { $under ->
        [0] The { CARD($card) } is in column { $column }, uncovered.
        [one] The { CARD($card) } is in column { $column }, under { $under } card.
       *[other] The { CARD($card) } is in column { $column }, under { $under } cards.
    }

## The look of the table, in Settings

look-felt = Felt
look-felt-spruce = Spruce
look-felt-glacier = Glacier
look-felt-aurora = Aurora
look-felt-fireweed = Fireweed
look-back = Card back
look-back-star = North Star
look-back-salmon = Salmon
look-back-peaks = Peaks
look-back-paw = Bear paw
look-face = Card face
look-face-large = Large index
look-face-classic = Classic
# In place of setting-largeText, where the cards already fill the screen.
look-larger-print = Larger text, ranks and suits
look-preview = Preview of the felt and the cards

## Playing

played = { MOVE($move) }.
turned = Turned up the { CARD($card) } in column { $column }.
undone = Took back { MOVE($moves) }.
restarted = Back at the start. Redo leads forward again.
# $targets is a list of the two messages after it.
selected = { CARD($card) } selected. It can go to { LIST($targets, list: "or") }.
target-home = its foundation
target-column = column { $column }
deselected = Selection cleared.
tap-again = You could still put the { CARD($cards, list: "or") } on this card. Choose it again to send it home.
stays-home = The { CARD($card) } stays on its foundation. Only Undo brings a card back.
marked = Position marked. You can return to it from the menu.
returned = Back at the marked position.
legal-moves =
    { $count ->
        [0] No legal move is left.
        [one] { $count } move: { MOVE($moves, list: "; ") }.
       *[other] { $count } moves: { MOVE($moves, list: "; ") }.
    }
