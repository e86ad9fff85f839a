### Your own table: help with a game from a real deck or another app.

own-title = Sua própria mesa
own-close = Fechar sua mesa
own-share = Compartilhar esta mesa
    .text = Esta é a minha mesa de { $title }. O que você jogaria?
own-next-game = Informar outra partida
own-kept = Sua última mesa espera em Partidas em andamento.
    .back = Voltar a ela
own-clear = Limpar a mesa
    .sure = Esquecer estas cartas e informar outra partida?
    .yes = Esquecer
own-count = { $count } de 52 cartas
own-entered = { own-count } · { $when }
own-unknown = { $count } cartas desconhecidas
own-known = todas as cartas são conhecidas
why-own-table = Isso é para uma partida distribuída aqui, não para a sua própria mesa.
why-naming = Primeiro termine de informar as cartas.
own-which-up = Qual é a próxima carta da coluna { $column }?
own-which-down = Qual é a carta oculta n.º { $depth } da coluna { $column }, contando a partir da mesa?
own-which-instead = Qual carta substitui { the-card }?
own-which-before = Qual carta vem antes desta: { CARD($card) }?
own-which-wrong = Qual carta está errada?
own-which-place = Onde falta uma carta? Toque na carta seguinte, ou logo abaixo da coluna.
own-which-home = Qual carta está no topo de cada base?
own-which-turned = Qual carta foi virada na coluna { $column }?
own-order = Informe as cartas à vista de cima para baixo.
own-mend = Para corrigir uma carta, toque nela na mesa.
own-missing = Ainda faltam: { $count }.
    .cards = Falta: { CARD($cards, list: ", ") }.
own-higher = Se ela fica mais acima, toque na carta seguinte.
own-twice = Duas vezes: { CARD($cards, list: ", ") }.
own-dropped = Com estas cartas, Desfazer e Refazer perdem { moves }. A mesa fica como você a vê.
own-extra = A mais: { $count }. Confira as cartas ocultas.
own-bare = A coluna { $column } ainda precisa de uma carta à vista.
own-complete = As 52 estão aí. Toque em uma na mesa para corrigi-la, ou comece.
own-game = Jogo na sua mesa
own-under-way = Minha partida já começou
own-hidden = Ocultas: { $count }
    .label = Cartas ocultas nesta coluna
own-name-hidden = Informar uma oculta:
    .one = Informar a carta oculta { $depth }
own-previous = Coluna anterior
own-next = Próxima coluna
own-remove = Tirar a carta
own-insert = Pulei uma carta aqui
own-begin = Começar
own-type = Digite uma carta, como 7e ou ás de copas, e pressione Enter. Ou cole uma mesa.
    .short = 7e, 10c…
own-words =
    .ranks = a ás as, dois, três tres, quatro, cinco, seis, sete, oito, nove, dez, j valete, q dama rainha, k rei
    .suits = p paus, o ouro ouros, c copa copas, e espada espadas
    .fillers = de
own-understood = { CARD($cards, list: " ") }
own-take-back = Desfazer a jogada
own-playing = Faça cada jogada aqui também, ou peça uma dica.
own-won = Vitória! Todas as cartas estão nas bases.
own-correct = Corrigir uma carta
own-practise = Jogar de novo como treino
own-lost = Já não dá para ganhar, quaisquer que sejam as cartas ocultas.
own-not-sure = Não sei. As cartas à vista não provam uma derrota, e não conheço as outras.
own-done = Já fiz isso
own-riders =
    { $riders ->
        [0] .
        [1] , com a carta que está por cima.
       *[other] , com as cartas que estão por cima.
    }
own-step-home = Leve { the-card } da coluna { $from } para a base.
own-step-onto = Ponha { the-card } da coluna { $from } em cima { of-the-other } da coluna { $column }{ own-riders }
own-step-empty = Ponha { the-card } da coluna { $from } na coluna vazia { $column }{ own-riders }
refusal-table-twice = { the-card-capital } já está na coluna { $column }. Se for engano, toque nessa carta na mesa.
refusal-table-unknown = Para isso é preciso conhecer todas as cartas.
refusal-table-incomplete = A mesa ainda não está completa.
refusal-table-choose = Toque primeiro na carta errada, na mesa ou aqui.
refusal-table-place = Primeiro toque no lugar dela na mesa: na carta seguinte, ou logo abaixo da coluna.
refusal-table-too-many = São mais cartas do que as pedidas. Em uma mesa inteira, separe as colunas com “/” ou com uma nova linha.
