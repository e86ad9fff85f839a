### Portuguese, model-translated.

## Hints

thinking = Pensando…
hint-turns-deepest = { MOVE($move) }: vira uma carta na coluna mais funda.
hint-turns-card = { MOVE($move) }: vira uma carta na coluna { $column }.
    .shown = { MOVE($move) }: vira uma carta.
hint-goes-home = { MOVE($move) }: põe mais uma carta na base.
hint-frees-card = { MOVE($move) }: deixa { the-card } livre para ir para a base.
hint-prepares-turn = { MOVE($move) }: abre caminho para virar uma carta na coluna { $column }.
    .shown = { MOVE($move) }: abre caminho para virar uma carta.
hint-prepares-home = { MOVE($move) }: abre caminho para { the-card } chegar à base.
hint-uncovers = { MOVE($move) }: descobre { the-card }.
hint-makes-way = { MOVE($move) }: abre caminho para { the-card }.
hint-detour-places = { MOVE($move) }: um desvio para pôr { the-card } sobre { the-other-card }.
hint-detour-frees = { MOVE($move) }: um desvio para liberar { the-card }.
hint-detour-frees-for = { MOVE($move) }: um desvio que libera { the-card } para { the-other-card }.
hint-detour-empties = { MOVE($move) }: um desvio para esvaziar a coluna { $column }.
hint-clears-column = { MOVE($move) }: esvazia a coluna { $column }.
    .shown = { MOVE($move) }: esvazia uma coluna.
hint-nudge = Repare n{ the-card }.
hint-show-move = Ver a jogada
hint-show-plan = Ver o plano
hint-plan = O plano: { MOVE($moves, list: ", ") }. Eu só mostro; quem joga é você.
hint-peeks = As dicas olham as cartas ocultas. Nas configurações há dicas que não olham.
hint-peeked = Vendo as cartas ocultas.
advice-wins = Isto leva à vitória.
advice-unsure = Não consegui saber se leva à vitória.
advice-fair = Avaliei só pelas cartas à vista.
advice-none-unsure = Olhei todas as cartas, mas não sei se dá para ganhar e não tenho jogada a sugerir.
advice-none-fair = Pelas cartas à vista, não vejo jogada que valha a pena, embora você ainda possa jogar.

setting-nudge = Primeiro uma pista
    .about = O primeiro toque em “Dica” só mostra em que carta reparar.

## Verdicts and dead ends

verdict-winnable = Sim, ainda dá para ganhar.
verdict-lost = Daqui já não dá para ganhar.
verdict-peeked = Olhei as cartas ocultas.
verdict-unknown = Não sei. Mesmo vendo todas as cartas, não consegui provar nem vitória nem derrota.
dead-end-no-move = Não resta nenhuma jogada.
dead-end-stuck = Sem saída: jogue o que jogar, não dá mais para virar nenhuma carta nem enviá-la para a base.
lost-why = Por quê
lost-rewind = Voltar a onde dava para ganhar
lost-again = Mesmo jogo
lost-another = Outro jogo
blockers =
    { $count ->
        [1] A carta { CARD($cards) } está sobre todas aquelas de que precisa, por isso nunca poderá ser jogada.
       *[other] As cartas { CARD($cards) } se bloqueiam: nenhuma pode ser jogada sem que uma delas saia antes.
    }
rewind = Voltar à última posição ganhável
rewound-nothing = Esta posição ainda é ganhável, por isso nada foi desfeito.
rewound =
    Voltei { moves }, até uma posição ganhável. { $unknown ->
        [0] A jogada seguinte perdeu a partida.
        [1] Fiquei sem saber o resultado de { $unknown } posição depois dela.
       *[other] Fiquei sem saber o resultado de { $unknown } posições depois dela.
    } “Refazer” avança de novo.
never-winnable = Este jogo era impossível de ganhar desde o início.
never-winnable-position = A posição inicial é impossível de ganhar.
no-win-found = Não consegui provar que alguma posição anterior fosse ganhável, nem que o jogo todo estivesse perdido.

## Replay and review

review = Análise
replay = Replay
replay-close = Fechar o replay
replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-slider = Posição
replay-start = Ir para o início
replay-run = Reproduzir
replay-pause = Pausar
replay-play = Jogar daqui
replay-play-deal = Jogar este jogo
replay-move = { MOVE($move) }
replay-at-start = Início
replay-at-game = Jogada { $at } de { $length }: { MOVE($move) }
replay-at-undone = Jogada { $at }, desfeita: { MOVE($move) }
replay-at-tried = Jogada { $at }, não feita: { MOVE($move) }
replay-before = Antes da jogada { $at } de { $length }
replay-won =
    { $count ->
        [1] Uma vitória em { $count } jogada.
       *[other] Uma vitória em { $count } jogadas.
    }
replay-spoils = Se você vir uma carta ser virada, ganhar este jogo conta como com ajuda por 30 dias.
review-share = Compartilhar estas jogadas
review-switch-rate = Avaliar
review-switch-reveal = Ver ocultas
review-show-win = Ver a vitória
review-show-why = Ver o motivo
review-next-crossroads = Próxima encruzilhada
review-next-shortcut = Próximo atalho
review-show-short = Ver
review-return = Voltar ao que foi jogado
review-lesson = Lição
review-go-to = Ir à jogada { $at }
review-findings = Conclusões
review-is-winnable = Ganhável
review-is-lost = Perdida
review-is-unknown = Incerta

## The moves that lead on from a position

review-ways = Caminhos a partir daqui
review-way-game = Jogada feita: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Jogada desfeita: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Jogada testada: { MOVE($move) }
    .shown = { MOVE($move) }

## Findings

review-invitation = Percorra as jogadas ou mova uma carta para testar outro caminho. A análise mostra onde dava para ganhar.
review-invitation-bare = Mova uma carta para testar um caminho, ou jogue a partir daqui.
review-working = Examinando cada posição, com todas as cartas à vista…
review-demonstration = Uma forma de ganhar, encontrada olhando todas as cartas.
review-short-way = O caminho curto para a mesma posição, pelas cartas à vista.
review-lost-at = A jogada { $at } perdeu a partida: { MOVE($move) }.
review-lost-dooming = A jogada { $at } perdeu a partida: após { MOVE($move) }, { the-card } nunca chega à base.
review-lost-elsewhere = A jogada { $at } perdeu a partida.
review-better = { MOVE($move) } teria ganhado.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] De { $legal } jogadas, só { MOVE($move) } teria ganhado.
               *[other] { $winning } de { $legal } jogadas teriam ganhado, como { MOVE($move) }.
            }
       *[other]
            { $winning ->
                [1] Pelo menos { $winning } de { $legal } jogadas teria ganhado: { MOVE($move) }.
               *[other] Pelo menos { $winning } de { $legal } jogadas teriam ganhado, como { MOVE($move) }.
            }
    }
judgement-blunder = Erro grave, pelo que estimo: as cartas à vista indicavam uma jogada melhor.
judgement-blunder-seen = Erro grave, pelo que estimo: dava para ver { the-card } esperando.
judgement-blunder-unseen = Erro grave, pelo que estimo: dava para ver que ainda faltava sair { the-card }.
judgement-bad-luck = Azar, pelo que estimo: com as cartas ocultas em outra ordem, ela ganha.
judgement-bad-luck-unseen = Azar, pelo que estimo. Não dava para ver: { CARD($cards) }.
judgement-too-close = Erro grave ou azar? A diferença é pequena demais para dizer.
judgement-advised = Sem culpa: pelas cartas à vista, a Dica também poderia escolhê-la.
review-kept = Tente de novo em “Jornada”, “Meus erros”.
review-doomed = { the-card-capital } nunca poderá chegar à base.
review-stranded = { the-card-capital } nunca mais pode se mover.
review-crossroads-here = Encruzilhada { $at } de { $count }: com { MOVE($moves, list: "or") }, você teria perdido.
review-still-losing = Também aqui, com { MOVE($moves, list: "or") }, você teria perdido.
review-won =
    { $count ->
        [0] Vitória. Não encontrei pelo caminho nenhuma jogada que levasse à derrota.
        [1] Vitória, após { $count } encruzilhada: uma posição em que alguma jogada levaria à derrota.
       *[other] Vitória, após { $count } encruzilhadas: posições em que alguma jogada levaria à derrota.
    }
review-no-waste = Não encontrei jogadas desperdiçadas.
review-shorter = Foram { $played } jogadas, e dava com { $count }.
review-par-within = Assim ficaria dentro do par, que é { $par }.
review-par-beyond = Ainda assim passaria do par, que é { $par }.
review-par-made = Os dois ficam dentro do par, que é { $par }.
review-shortcut = Atalho { $rank } de { $count }: as jogadas { $first } a { $last } podem ser feitas em { $left }.
review-circle = Atalho { $rank } de { $count }: as jogadas { $first } a { $last } só voltam a esta posição.
review-instead = Em vez disso: { MOVE($moves, list: ", ") }.
review-needless = Não era preciso: { MOVE($moves, list: ", ") }.
review-ends-winnable = Ainda dá para ganhar esta partida.
review-ends-won = Esta partida foi ganha.
review-ends-lost = No fim, já não dá para ganhar. Não se sabe se alguma vez deu.
review-ends-unknown = Não foi possível provar se a última posição é ganhável ou perdida.
review-slipped-unseen = A partida foi perdida em algum ponto do trecho incerto, por isso não dá para apontar uma jogada.
review-variation-winnable = Daqui dá para ganhar.
review-variation-lost = Daqui já não dá para ganhar.
review-variation-unknown = Daqui não há vitória nem derrota provada.
review-undone = Na jogada { $at }, um caminho foi desfeito: { MOVE($move) } levaria à derrota.

## What the losing move took away.

cause-took = { the-other-card-capital } ocupou { the-place }, de que { the-card } precisava{ cause-need }.
cause-took-column = { the-other-card-capital } ocupou a coluna vazia, de que { the-card } precisava{ cause-need }.
cause-carried-off = { the-other-card-capital } levou junto { the-place }, de que { the-card } precisava{ cause-need }: agora estão na mesma coluna.
cause-joined = { the-other-card-capital } juntou duas pilhas que tinham de ficar separadas para pôr { the-card } sobre { the-place }.
cause-buried = { the-other-card-capital } cobriu { the-card }, que precisava ir por cima{ cause-need }.
cause-covered = { the-other-card-capital } cobriu { the-card }, que antes precisava ir para a base.
cause-home = { the-other-card-capital } foi para a base cedo demais: { the-card } precisava desse lugar{ cause-need }.
cause-face-down = { the-card-capital } estava entre as cartas ocultas.
cause-need =
    { $need ->
        [win] { " " }na linha vencedora
       *[sure] { "" }
    }

## Show me why

because-lost = Com { MOVE($move) }, a partida está perdida.
because-way =
    { $count ->
        [1] Na linha vencedora, { the-card } fica livre logo depois de { MOVE($move) }.
       *[other] Na linha vencedora, { the-card } fica livre { $count } jogadas depois de { MOVE($move) }.
    }
because-stranded = Agora { the-card } nunca mais pode se mover.
because-could-go = { the-card-capital } poderia ir sobre { the-place }?
because-could-fill = { the-card-capital } poderia ir para uma coluna vazia?
because-home = { the-place-capital } está na base, e de lá nenhuma carta volta.
because-beneath = { the-place-capital } está na mesma coluna, sob { the-card }, fora de alcance.
because-above = { the-place-capital } vai sobre { the-card }, e nunca fica livre em outra coluna.
because-tied = { the-place-capital } vai sobre { the-card }, e nunca mais sai dali.
because-blocked = { the-place-capital } está sob { the-other-card }, que também nunca poderá se mover.
because-covered = { the-place-capital } está sob { the-other-card }, e não dá para liberar a tempo.
because-no-column = Não dá para esvaziar a tempo nenhuma coluna para { the-card }.
because-late = Não dá para virar { the-card } enquanto esse lugar está livre.
because-waits = { the-card-capital } espera { the-place }, que está sob { the-other-card }.
because-one-blocked = Um lugar para { the-card }, { the-place }, está sob { the-other-card }.
because-one-beneath = Um lugar para { the-card }, { the-place }, está sob essa mesma carta.
because-other-home = O outro, { the-place }, está na base.
because-other-beneath = O outro, { the-place }, está sob { the-card }.
because-other-blocked = O outro, { the-place }, está sob uma carta que nunca poderá se mover.
because-other-never = { the-card-capital } nunca poderá ir para o outro, { the-place }.
because-other-column = { the-card-capital } também nunca poderá ir para uma coluna vazia.
because-other-both = { the-card-capital } também nunca poderá ir sobre { the-place }, nem para uma coluna vazia.
because-lower-beneath = { the-card-capital } também não pode ir para a base: antes vai { the-place }, que está por baixo.
because-pinned = { the-card-capital } também não pode ir para a base: está sob { the-other-card }, que nunca poderá se mover.
because-lower-blocked = { the-card-capital } também não pode ir para a base: antes vai { the-place }, que está sob { the-other-card }, que nunca poderá se mover.
because-never-home = Testei todas as ordens de jogadas, e nenhuma leva { the-card } à base.
because-no-win = Assim, já não dá para ganhar.
because-better = Em vez disso, com { MOVE($move) } ainda dá para ganhar.
because-free-at-once = { the-card-capital } fica livre na hora.
because-possible =
    { $count ->
        [1] A seguir vem a jogada que ficou impedida: { MOVE($move) }.
       *[other] { $count } jogadas depois vem a que ficou impedida: { MOVE($move) }.
    }
because-freed =
    { $count ->
        [1] Na jogada seguinte, { the-card } fica livre: { MOVE($move) }.
       *[other] { $count } jogadas depois, { the-card } fica livre: { MOVE($move) }.
    }

## The labels and buttons around a step

steps-count = Passo { $at } de { $count }
steps-previous = Passo anterior
steps-next = Próximo passo
steps-done = Pronto
steps-face-down = Entre as ocultas: { CARD($cards) }
steps-peeked = Contando as cartas ocultas

## Cards with their articles

the-other-card =
    { RANK($other) ->
        [Q] a { CARD($other) }
       *[other] o { CARD($other) }
    }
the-other-card-capital =
    { RANK($other) ->
        [Q] A { CARD($other) }
       *[other] O { CARD($other) }
    }
the-place =
    { RANK($place) ->
        [Q] a { CARD($place) }
       *[other] o { CARD($place) }
    }
the-place-capital =
    { RANK($place) ->
        [Q] A { CARD($place) }
       *[other] O { CARD($place) }
    }
