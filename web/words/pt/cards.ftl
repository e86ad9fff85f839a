### Portuguese, in Brazilian usage. Model-translated: docs/languages.md says how to correct it.
### Counts select on [1], since Brazil's plural rules put 0 in [one].

## Cards and moves

card-name = { rank-name } de { suit-name }
rank-name =
    { $rank ->
        [A] Ás
        [T] 10
        [J] Valete
        [Q] Dama
        [K] Rei
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
move-name =
    { $to ->
        [home] { CARD($card) } para a base
       *[column] { CARD($card) } para a coluna { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → base
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → coluna vazia { $column }
           *[column] { CARD($card) } → coluna { $column }
        }

## Articles and endings: only the Queen is feminine

card-o =
    { RANK($card) ->
        [Q] a
       *[other] o
    }
the-card = { card-o } { CARD($card) }
the-card-capital =
    { RANK($card) ->
        [Q] A
       *[other] O
    } { CARD($card) }
of-the-other =
    { RANK($other) ->
        [Q] da
       *[other] do
    } { CARD($other) }

## What a card goes on, and takes

place-hidden = { the-card } (ocult{ card-o })
place-column = { the-card } (coluna { $column })
    .shown = { the-card }
place-covered = { the-card } (coluna { $column }, sob outra carta)
    .shown = { the-card } (sob outra carta)
place-riding = { the-card } (na mesma coluna)
goes-on = { the-card-capital } vai sobre { LIST($cards, list: "or") }.
goes-on-or-empty = { the-card-capital } vai sobre { LIST($cards, list: "or") }, ou para uma coluna vazia.
goes-on-or-home =
    { $covered ->
        [true] { the-card-capital } vai sobre { LIST($cards, list: "or") }, ou para a base quando estiver descobert{ card-o }.
       *[false] { the-card-capital } vai sobre { LIST($cards, list: "or") }, ou para a base.
    }
goes-empty = { the-card-capital } vai para uma coluna vazia.
goes-home =
    { $covered ->
        [true] { the-card-capital } vai para a base quando estiver descobert{ card-o }.
       *[false] { the-card-capital } já pode ir para a base.
    }
goes-only-home = Não resta carta que receba { the-card }. Só pode ir para a base.
takes = Recebe { LIST($cards, list: "or") }.
takes-nothing = Não recebe nenhuma carta.
takes-the-same =
    { $count ->
        [1] Também pode receber essa carta.
       *[other] Também pode receber qualquer das duas.
    }
no-move-yet = Ainda sem jogada.

## Games and deals

game-alaska = Alaska
game-russian = Russa
game-yukon = Yukon
level-easy = Fácil
    .about = Perdoa a maioria dos deslizes e não precisa de sorte.
level-medium = Médio
    .about = Pense uma ou duas jogadas à frente. Não precisa de sorte.
level-hard = Difícil
    .about = Planeje várias jogadas à frente. Não precisa de sorte.
level-winnable = Pode pedir sorte
    .about = Há um jeito de ganhar, mas talvez seja preciso um palpite feliz.
level-any = Pode ser impossível
    .about = Como um baralho de verdade: pode não haver como ganhar.
deal-numbered = nº{ "\u00A0" }{ $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
level-expert = Mestre
    .about = Cada jogo exige uma ideia, mas não sorte.
