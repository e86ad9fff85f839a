### Spanish, model-translated.

## Piles and cards, for screen readers

board-name = Mesa de juego
rank-letter =
    { $rank ->
        [A] A
        [J] J
        [Q] Q
       *[K] K
    }
pile-spread = La columna { $column } está desplegada. Elige una de sus cartas.
pile-column = Columna { $column }
pile-empty = Columna { $column } vacía
pile-foundation = Base de { suit-name }
pile-foundation-empty = { pile-foundation }, vacía
pile-foundation-up-to =
    { pile-foundation }, hasta { $rank ->
        [J] la
        [Q] la
       *[other] el
    } { rank-name }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, puede moverse
pile-card-rated = { CARD($card) }, puede moverse: { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] a su base
       *[other] a la columna { $column }
    } ({ $verdict ->
        [winnable] gana
        [lost] pierde
       *[unknown] no se sabe
    })
pile-face-down-named =
    { $count ->
        [one] { pile-face-down }: { CARD($cards) }
       *[other] { pile-face-down }, entre ellas { CARD($cards) }
    }
pile-face-down =
    { $count ->
        [one] { $count } carta boca abajo
       *[other] { $count } cartas boca abajo
    }

## Find a card

find-title = Buscar una carta
find-label = Todas las cartas, por palo y valor
find-choose = Elige una carta para iluminarla en la mesa.
find-cell =
    { $place ->
        [home] { CARD($card) }, en su base
        [hidden] { CARD($card) }, boca abajo
       *[column] { CARD($card) }, columna { $column }
    }
find-count-column = A la vista: { $count }
find-count-hidden = Boca abajo: { $count }
find-count-home = En base: { $count }
find-moves = Jugadas válidas
find-home = { the-card-capital } está en su base.
find-hidden = { the-card-capital } está boca abajo.
find-column =
    { $under ->
        [0] { the-card-capital } está en la columna { $column }, libre.
        [one] { the-card-capital } está en la columna { $column }, bajo { $under } carta.
       *[other] { the-card-capital } está en la columna { $column }, bajo { $under } cartas.
    }

## The look of the table

look-felt = Tapete
look-felt-spruce = Abeto
look-felt-glacier = Glaciar
look-felt-aurora = Aurora
look-felt-fireweed = Adelfilla
look-back = Dorso
look-back-star = Estrella polar
look-back-salmon = Salmón
look-back-peaks = Cumbres
look-back-paw = Pata de oso
look-face = Cara
look-face-large = Índice grande
look-face-classic = Clásica
look-larger-print = Texto, valores y palos más grandes
look-preview = Vista previa del tapete y las cartas

## Playing

played = { MOVE($move) }.
turned = Se volteó { the-card } en la columna { $column }.
undone = Deshiciste: { MOVE($moves) }.
restarted = De vuelta al inicio. Con «Rehacer» avanzas de nuevo.
selected = Seleccionaste { the-card }. Puede ir { LIST($targets, list: "or") }.
target-home = a su base
target-column = a la columna { $column }
deselected = Selección quitada.
tap-again = Esta carta aún admite otra: { CARD($cards, list: "or") }. Elígela otra vez para subirla a su base.
stays-home = { the-card-capital } se queda en su base. Solo Deshacer hace volver una carta.
marked = Posición marcada. Puedes volver a ella desde el menú.
returned = De vuelta en la posición marcada.
legal-moves =
    { $count ->
        [0] No queda ninguna jugada válida.
        [one] { $count } jugada: { MOVE($moves, list: "; ") }.
       *[other] { $count } jugadas: { MOVE($moves, list: "; ") }.
    }
