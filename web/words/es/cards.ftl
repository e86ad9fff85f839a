### Spanish, for both Spain and Latin America. Model-translated: docs/languages.md says how to correct it.

## Cards and moves

card-name = { rank-name } de { suit-name }
rank-name =
    { $rank ->
        [A] as
        [T] 10
        [J] jota
        [Q] reina
        [K] rey
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
# A card with its article, on screen too: "el 6♣", "la Q♥". Never after "a" or "de", which contract.
the-card =
    { RANK($card) ->
        [J] la
        [Q] la
       *[other] el
    } { CARD($card) }
the-card-capital =
    { RANK($card) ->
        [J] La
        [Q] La
       *[other] El
    } { CARD($card) }
the-other-card =
    { RANK($other) ->
        [J] la
        [Q] la
       *[other] el
    } { CARD($other) }
move-name =
    { $to ->
        [home] { CARD($card) } a su base
       *[column] { CARD($card) } a la columna { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → base
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → columna { $column } vacía
           *[column] { CARD($card) } → columna { $column }
        }

## What a card goes on, and takes

place-hidden = { the-card } (boca abajo)
place-column = { the-card } (columna { $column })
    .shown = { the-card }
place-covered = { the-card } (columna { $column }, bajo otra carta)
    .shown = { the-card } (bajo otra carta)
place-riding = { the-card } (en la misma columna)
goes-on = { the-card-capital } va sobre { LIST($cards, list: "or") }.
goes-on-or-empty = { the-card-capital } va sobre { LIST($cards, list: "or") }, o en una columna vacía.
goes-on-or-home =
    { $covered ->
        [true] { the-card-capital } va sobre { LIST($cards, list: "or") }, o a su base cuando quede libre.
       *[false] { the-card-capital } va sobre { LIST($cards, list: "or") }, o a su base.
    }
goes-empty = { the-card-capital } va en una columna vacía.
goes-home =
    { $covered ->
        [true] { the-card-capital } podrá subir a su base cuando quede libre.
       *[false] { the-card-capital } ya puede subir a su base.
    }
goes-only-home = { the-card-capital } ya no tiene carta sobre la que ir. Solo puede subir a su base.
takes = Admite { LIST($cards, list: "or") }.
takes-nothing = No admite ninguna carta.
takes-the-same =
    { $count ->
        [1] También admite esa carta encima.
       *[other] También admite cualquiera de las dos encima.
    }
no-move-yet = Aún no tiene jugada.

## Games and deals

game-alaska = Alaska
game-russian = Ruso
game-yukon = Yukon
level-easy = Fácil
    .about = Perdona casi todos los descuidos y no hace falta suerte.
level-medium = Medio
    .about = Piensa una o dos jugadas por delante. No hace falta suerte.
level-hard = Difícil
    .about = Planea varias jugadas por delante. No hace falta suerte.
level-winnable = Quizá pida suerte
    .about = Hay una forma de ganar, pero quizá tengas que acertar por suerte.
level-any = Quizá imposible
    .about = Como con una baraja de verdad: puede que no se pueda ganar.
deal-numbered = n.º{ "\u00A0" }{ $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
level-expert = Experto
    .about = Cada reparto exige una idea, pero no suerte.
