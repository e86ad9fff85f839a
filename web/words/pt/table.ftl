### Portuguese, model-translated.

## Piles and cards, for screen readers

board-name = Mesa de jogo
rank-letter =
    { $rank ->
        [A] A
        [J] J
        [Q] Q
       *[K] K
    }
pile-spread = A coluna { $column } está expandida. Escolha uma carta nela.
pile-column = Coluna { $column }
pile-empty = Coluna { $column }, vazia
pile-foundation = Base de { suit-name }
pile-foundation-empty = { pile-foundation }, vazia
pile-foundation-up-to =
    { pile-foundation }, até { $rank ->
        [Q] a
       *[other] o
    } { rank-name }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, tem jogada
pile-card-rated = { CARD($card) }, pode ir: { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] para a base
       *[other] para a coluna { $column }
    } ({ $verdict ->
        [winnable] ganha
        [lost] perde
       *[unknown] resultado incerto
    })
pile-face-down-named = { pile-face-down }, incluindo { CARD($cards) }
pile-face-down =
    { $count ->
        [1] { $count } carta oculta
       *[other] { $count } cartas ocultas
    }

## Find a card

find-title = Localizar carta
find-label = Todas as cartas, por naipe e valor
find-choose = Escolha uma carta para destacá-la na mesa.
find-cell =
    { $place ->
        [home] { CARD($card) }, na base
        [hidden] { CARD($card) }, ocult{ card-o }
       *[column] { CARD($card) }, coluna { $column }
    }
find-count-column = À vista: { $count }
find-count-hidden = Ocultas: { $count }
find-count-home = Na base: { $count }
find-moves = Jogadas válidas
find-home = { the-card-capital } está na base.
find-hidden = { the-card-capital } está ocult{ card-o }.
find-column =
    { $under ->
        [0] { the-card-capital } está na coluna { $column }, descobert{ card-o }.
        [1] { the-card-capital } está na coluna { $column }, debaixo de { $under } carta.
       *[other] { the-card-capital } está na coluna { $column }, debaixo de { $under } cartas.
    }

## The look of the table

look-felt = Feltro
look-felt-spruce = Pinheiro
look-felt-glacier = Geleira
look-felt-aurora = Aurora
look-felt-fireweed = Urze
look-back = Verso
look-back-star = Estrela Polar
look-back-salmon = Salmão
look-back-peaks = Picos
look-back-paw = Pata de urso
look-face = Frente
look-face-large = Índice grande
look-face-classic = Clássica
look-larger-print = Texto, valores e naipes maiores
look-preview = Amostra do feltro e das cartas

## Playing

played = { MOVE($move) }.
turned = Você virou { the-card } na coluna { $column }.
undone = Você desfez: { MOVE($moves) }.
restarted = De volta ao início. “Refazer” avança de novo.
selected = { CARD($card) } selecionad{ card-o }. Pode ir { LIST($targets, list: "or") }.
target-home = para a base
target-column = para a coluna { $column }
deselected = Seleção cancelada.
tap-again = Esta carta ainda pode receber outra: { CARD($cards, list: "or") }. Escolha-a de novo para enviá-la para a base.
stays-home = { the-card-capital } fica na base. Só Desfazer traz uma carta de volta.
marked = Posição marcada. Você pode voltar a ela pelo menu.
returned = De volta à posição marcada.
legal-moves =
    { $count ->
        [0] Não resta nenhuma jogada válida.
        [1] { $count } jogada: { MOVE($moves, list: "; ") }.
       *[other] { $count } jogadas: { MOVE($moves, list: "; ") }.
    }
