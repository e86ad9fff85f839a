### Your own table: help with a game from a real deck or another app.

own-title = Sua própria mesa
own-close = Fechar sua mesa
own-share = Compartilhar esta mesa
own-clear = Limpar a mesa
    .sure = Esquecer estas cartas e informar outra partida?
    .yes = Esquecer
own-count = { $count } de 52 cartas
own-unknown = { $count } cartas desconhecidas
own-known = todas as cartas são conhecidas
why-own-table = Isso é para uma partida distribuída aqui, não para a sua própria mesa.
why-naming = Primeiro termine de informar as cartas.
own-which-up = Qual é a próxima carta da coluna { $column }?
own-which-down = Qual é a carta oculta n.º { $depth } da coluna { $column }, contando a partir da mesa?
own-which-instead = Qual carta substitui { the-card }?
own-which-home = Qual carta está no topo de cada base?
own-which-turned = Qual carta foi virada na coluna { $column }?
own-order = Informe as cartas à vista de cima para baixo.
own-mend = Para corrigir uma carta, toque nela na mesa.
own-missing = Ainda faltam: { $count }.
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
own-begin = Começar
own-type = Digite uma carta, como 7s ou 10h (c paus, d ouros, h copas, s espadas), ou cole uma mesa
    .short = 7s, 10h…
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
own-which-wrong = Qual carta está errada?
refusal-table-full = As 52 cartas já estão aí. Toque primeiro na errada, na mesa.
