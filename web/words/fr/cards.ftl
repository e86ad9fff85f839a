### French. Model-translated; docs/languages.md says how to correct it.

## Cards and moves

card-name =
    { $form ->
        [definite]
            { $rank ->
                [A] l’{ rank-name } de { suit-name }
                [Q] la { rank-name } de { suit-name }
               *[other] le { rank-name } de { suit-name }
            }
       *[plain] { rank-name } de { suit-name }
    }
rank-name =
    { $rank ->
        [A] As
        [T] 10
        [J] Valet
        [Q] Dame
        [K] Roi
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
# These three give a card its article on screen too: "le 6♣".
the-card =
    { RANK($card) ->
        [A] l’{ CARD($card) }
        [Q] la { CARD($card) }
       *[other] le { CARD($card) }
    }
the-card-capital =
    { RANK($card) ->
        [A] L’{ CARD($card) }
        [Q] La { CARD($card) }
       *[other] Le { CARD($card) }
    }
the-other-card =
    { RANK($other) ->
        [A] l’{ CARD($other) }
        [Q] la { CARD($other) }
       *[other] le { CARD($other) }
    }
move-name =
    { $form ->
        [definite] { the-card }
       *[plain] { CARD($card) }
    } { $to ->
        [home] en fondation
       *[column] en colonne { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → fondation
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → colonne vide { $column }
           *[column] { CARD($card) } → colonne { $column }
        }

## What a card goes on, and takes

place-hidden = { the-card } (face cachée)
place-column = { the-card } (colonne { $column })
    .shown = { the-card }
place-covered = { the-card } (colonne { $column }, sous une autre carte)
    .shown = { the-card } (sous une autre carte)
place-riding = { the-card } (dans la même colonne)
goes-on = { the-card-capital } va sur { LIST($cards, list: "or") }.
goes-on-or-empty = { the-card-capital } va sur { LIST($cards, list: "or") }, ou dans une colonne vide.
goes-on-or-home =
    { $covered ->
        [true] { the-card-capital } va sur { LIST($cards, list: "or") }, ou en fondation dès qu’il n’y a plus rien dessus.
       *[false] { the-card-capital } va sur { LIST($cards, list: "or") }, ou en fondation.
    }
goes-empty = { the-card-capital } va dans une colonne vide.
goes-home =
    { $covered ->
        [true] { the-card-capital } va en fondation dès qu’il n’y a plus rien dessus.
       *[false] { the-card-capital } peut déjà aller en fondation.
    }
goes-only-home = { the-card-capital } n’a plus de carte où se poser et ne peut aller qu’en fondation.
takes = On peut y poser { LIST($cards, list: "or") }.
takes-nothing = On ne peut rien y poser.
takes-the-same =
    { $count ->
        [1] On peut aussi y poser cette autre carte.
       *[other] On peut aussi y poser l’une de ces deux cartes.
    }
no-move-yet = Pas de coup pour l’instant.

## Games and deals

game-alaska = Alaska
game-russian = Russe
game-yukon = Yukon
level-easy = Facile
    .about = Elle pardonne la plupart des erreurs. Nul besoin de chance.
level-medium = Moyen
    .about = Prévoyez un ou deux coups. Nul besoin de chance.
level-hard = Difficile
    .about = Prévoyez plusieurs coups. Nul besoin de chance.
level-winnable = Chance parfois requise
    .about = Il existe un chemin gagnant, mais il faudra peut-être deviner juste.
level-any = Parfois impossible
    .about = Comme avec de vraies cartes : il n’y a peut-être aucun moyen de gagner.
deal-numbered = n° { $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
level-expert = Expert
    .about = Chaque donne demande une idée, mais pas de chance.
