### Portuguese, model-translated.

## Learn

learn-offer = Quero aprender
learn-this = Lição: { $title }
learn-part-mistakes = Seus próprios erros
learn-level = Nível { $level } de { $levels }
learn-run = Série: { $count }
learn-mistakes-due =
    { $count ->
        [1] Corrigir { $count } erro
       *[other] Corrigir { $count } erros
    }
learn-mistakes-later = Nenhum para rever agora. O próximo volta em { DATETIME($time, dateStyle: "long") }.
learn-mistakes-none =
    { $count ->
        [0] Quando a análise encontra um erro grave numa partida sua, ele volta aqui como desafio. O azar nunca volta.
       *[other] Você corrigiu todos os erros graves que a análise encontrou.
    }
learn-close = Voltar à minha partida
learn-nudge = Pista
learn-nudged = Repare n{ the-card }.
learn-take-back = Desfazer
learn-solution = Solução
learn-solution-step = Jogada { $number } de { $count }: { MOVE($move) }.
learn-previous-move = Jogada anterior
learn-next-move = Próxima jogada
learn-play-on = Continuar daqui
why-exercise = Isso é para partidas, não para lições ou desafios.

## Lessons

lesson-place = Lição { $number } de { $count } · { $game }
lesson-coming = A lição vai abrir assim que o jogo carregar.
lesson-next = Próxima lição
lesson-course-done = Parabéns! Você concluiu as lições desta variante.
learn-goal =
    { $count ->
        [1] Vire uma carta.
       *[other] Vire { $count } cartas.
    }
learn-goal-more =
    { $count ->
        [1] Vire mais uma carta.
       *[other] Vire mais { $count } cartas.
    }
learn-lesson-blocked =
    { $count ->
        [1] Daqui, nenhuma combinação de jogadas vira outra carta.
       *[other] Daqui, nenhuma combinação de jogadas vira mais { $count } cartas.
    }
lesson-first-game = Sua primeira vitória
    .text = Você vence ao levar todas as cartas à base: uma pilha por naipe, do Ás ao Rei. Arraste a { CARD("QH") } para a base, ou apenas toque nela.
    .home = Já dá para levar { the-card } à base. Arraste a carta ou toque nela.
    .turn = Nenhuma carta pode ir para a base. Então vire uma: a carta oculta vira quando você a descobre. Jogue { MOVE($move) }. { lesson-both-ways.rule }
    .move = Nenhuma carta pode ir para a base ainda. Jogue { MOVE($move) }.
    .done = Você venceu! Uma partida de verdade é igual, com 52 cartas: vire todas e leve todas à base.
lesson-groups = O grupo vai junto
    .rule = Qualquer carta à vista pode ser movida, e as de cima vão junto.
    .text = { lesson-groups.rule } O { CARD("9H") } encaixa no { CARD("TH") }.
    .cost = Agora o { CARD("TH") } está por cima do { CARD("9H") }, que precisava dele como destino.
    .done = Isso mesmo. Só a carta de baixo do grupo precisa encaixar, então procure jogadas também entre as cartas cobertas.
lesson-both-ways = Para cima ou para baixo
    .rule = No Alaska, uma carta vai sobre outra do mesmo naipe, um valor acima ou um valor abaixo.
    .text = { lesson-both-ways.rule }
    .cost = Encaixa, mas não vira nada, e o { CARD("JS") } perdeu seu destino. Ele podia ter ido sobre o { CARD("TS") }.
    .done = Muito bem. Do 2 à Dama, cada carta tem dois destinos, então olhe para os dois lados.
lesson-kings = Reis e colunas vazias
    .rule = Só um Rei pode ir para uma coluna vazia.
    .text = { lesson-kings.rule } Esvazie uma e escolha bem o seu Rei.
    .cost = Esse Rei não virou nenhuma carta. Agora o { CARD("KH") }, que está sobre cartas ocultas, não tem coluna para onde ir.
    .done = Boa escolha. Uma coluna vazia é coisa rara: reserve-a para o Rei que solta mais cartas.
lesson-deepest = Cave a coluna mais funda
    .rule = Quanto mais cartas ocultas uma coluna tem, mais cedo convém cavá-la.
    .text = O { CARD("9H") } e o { CARD("JH") } encaixam no { CARD("TH") }, mas só há lugar para um.
    .cost = Essa coluna só escondia uma carta. O { CARD("JH") } está sobre quatro e perdeu seu destino.
    .done = Boa. A coluna mais funda é a que mais rende e mais demora, por isso costuma ser a melhor aposta.
lesson-covering = Cobrir tem um preço
    .rule = Uma carta coberta não recebe nada.
    .text = { lesson-covering.rule } Antes de cobrir o { CARD("9S") }, veja que carta precisa mais dele.
    .cost = Parece arrumado, mas o { CARD("8S") } precisava do { CARD("9S") }. Agora não consegue sair de cima do { CARD("JD") }.
    .done = Certo. Nem toda jogada que encaixa ajuda: veja o que ela descobre e o que ela cobre.
lesson-walking = Inverta uma sequência
    .rule = Para inverter uma sequência, mova primeiro a última carta e depois a seguinte para cima dela.
    .text = A { CARD("QH") } ainda não tem para onde ir. Passe a sequência para cima do { CARD("8H") }, carta a carta.
    .cost = A sequência cresceu, mas já não tem para onde passar, e a { CARD("QH") } fica onde está.
    .done = Muito bem. No Alaska, passar uma sequência carta a carta inverte a ordem e solta a carta da outra ponta.
lesson-way-home = Não feche o caminho da base
    .rule = Só uma carta livre pode ir para a base.
    .text = { lesson-way-home.rule } A { CARD("QS") } encaixa no { CARD("JS") }, mas será que convém?
    .cost = O { CARD("JS") } podia ter ido para a base. Agora está coberto e não tem mais para onde ir.
    .done = Boa. Antes de cobrir uma carta, veja se ela pode ir para a base e virar outra.
lesson-home = Para a base, sem pressa
    .rule = Uma carta que foi para a base já não serve de destino.
    .text = O { CARD("8D") } pode ir para a base, mas de lá nenhuma carta volta. Será que ainda faz falta?
    .cost = O { CARD("9D") } tem uma carta por cima, então não pode ir em seguida. O { CARD("8D") } era seu único destino.
    .done = Isso. No Alaska, até um Ás pode ser o destino de que um 2 coberto precisa.
lesson-russian-first = { lesson-first-game }
    .text = { lesson-first-game.text }
    .home = { lesson-first-game.home }
    .turn = Nenhuma carta pode ir para a base. Então vire uma: a carta oculta vira quando você a descobre. Jogue { MOVE($move) }. { lesson-russian.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-russian-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.text }
    .cost = { lesson-groups.cost }
    .done = { lesson-groups.done }
lesson-russian = Um destino por carta
    .rule = Na Russa, uma carta só vai sobre outra do mesmo naipe, um valor acima.
    .text = { lesson-russian.rule } O { CARD("JS") } precisa da { CARD("QS") }.
    .cost = Isso levou a { CARD("QS") } para cima do { CARD("JS") }, que não tem outro destino.
    .done = Boa. Com um só destino por carta, o que mais importa é a ordem das jogadas. Na Russa, enviar uma carta para a base nunca prejudica.
lesson-russian-cover = Veja o que vai junto
    .rule = Uma carta não pode ir sobre outra da mesma coluna.
    .text = { lesson-russian-cover.rule } O { CARD("TS") } encaixa no { CARD("JS") }, mas veja o que ele leva.
    .cost = Agora o { CARD("JS") } está debaixo da { CARD("QS") }, seu único destino.
    .done = Certo. Na Russa, uma carta já encaixada não tem outro destino: olhe o grupo todo antes de movê-lo.
lesson-russian-kings = Uma coluna, dois Reis
    .rule = Só um Rei pode ir para uma coluna vazia.
    .text = { lesson-russian-kings.rule } Qual deles cobre a carta de que o { CARD("JS") } precisa?
    .cost = Esse Rei não descobriu nada de útil. O { CARD("KH") } continua sobre a { CARD("QS") }, de que o { CARD("JS") } precisa.
    .done = Boa escolha. Na Russa, parta da carta que quer mover, ache o único destino dela e libere-o.
lesson-yukon-first = { lesson-first-game }
    .text = Você vence ao levar todas as cartas à base: uma pilha por naipe, do Ás ao Rei. Arraste o { CARD("KD") } para a base, ou apenas toque nele.
    .home = { lesson-first-game.home }
    .turn = Nenhuma carta pode ir para a base. Então vire uma: a carta oculta vira quando você a descobre. Jogue { MOVE($move) }. { lesson-yukon.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-yukon-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.rule } O { CARD("9H") } encaixa no { CARD("TS") }.
    .cost = Agora o { CARD("TS") } está por cima do { CARD("9H") }, que precisava dele como destino.
    .done = { lesson-groups.done }
lesson-yukon = Duas cartas por destino
    .rule = No Yukon, uma carta vai sobre uma da outra cor, um valor acima.
    .text = { lesson-yukon.rule } Qualquer 9 vermelho encaixa no { CARD("TS") }.
    .cost = O { CARD("9D") } não virou nenhuma carta e tirou do { CARD("9H") } o único 10 preto.
    .done = Certo. No Yukon, duas cartas disputam cada destino: prefira a que vira uma carta.
lesson-yukon-cover = Use o destino antes de movê-lo
    .rule = Uma carta não pode ir sobre outra da mesma coluna.
    .text = { lesson-yukon-cover.rule } O { CARD("TH") } encaixa no { CARD("JS") }, mas veja o que ele leva.
    .cost = Agora o { CARD("JS") } está debaixo da { CARD("QD") }, e a outra Dama vermelha está oculta.
    .done = Certo. No Yukon, muitas jogadas encaixam. Entre duas, faça primeiro a que vira uma carta.
lesson-yukon-kings = Abra espaço para um Rei
    .rule = Só um Rei pode ir para uma coluna vazia.
    .text = { lesson-yukon-kings.rule } A { CARD("QD") } pode desocupar sua coluna. Que Rei deve ficar com ela?
    .cost = Esse Rei não virou nenhuma carta. Agora o { CARD("KS") }, que está sobre cartas ocultas, não tem coluna para onde ir.
    .done = Boa escolha. Esvazie uma coluna quando um Rei sobre cartas ocultas estiver esperando por ela.
lesson-yukon-home = Suba as cores por igual
    .rule = Uma carta preta é o destino das duas vermelhas um valor abaixo.
    .text = { lesson-yukon-home.rule } O { CARD("JS") } pode ir para a base. Será que ainda faz falta?
    .cost = Era o último Valete preto, e o { CARD("TH") } precisava dele como destino.
    .done = Isso. No Yukon, uma carta vai para a base sem risco quando as duas que encaixam nela já estão lá.

## Puzzles

puzzle-title = Desafio: { $game }
puzzle-task = Vire uma carta em { moves }.
puzzle-how = Arraste uma carta, ou toque nela e depois no destino.
puzzle-going =
    { $count ->
        [1] Boa. Falta { $count } jogada.
       *[other] Boa. Faltam { $count } jogadas.
    }
puzzle-slow = Por aí são pelo menos { $count } jogadas no total. Dá para fazer em { $par }.
puzzle-late = Você virou uma carta, mas em { $count } jogadas. Dá para fazer em { $par }.
puzzle-off = Depois disso, não há como virar uma carta dentro das { $count } jogadas.
puzzle-blocked = Depois disso, nenhuma combinação de jogadas vira carta alguma.
puzzle-done-solved = Resolvido! Não há caminho mais curto.
puzzle-done-nudged = Resolvido, com uma pista. Seu nível e sua série ficam como estão.
puzzle-done-failed = É assim mesmo. Só a primeira tentativa conta para o seu nível.
puzzle-done-shown = Isso vira uma carta, e não há caminho mais curto.
puzzle-promoted = Nível { $level }! Seus desafios agora têm { $count } jogadas.
puzzle-daily = Desafio do dia
puzzle-share-day = Desafio do dia, { DATETIME($day, dateStyle: "long") }
puzzle-first = Tentar um desafio
puzzle-next = Próximo desafio
puzzle-share = Compartilhar este desafio
puzzle-share-text = { $name }: você consegue virar uma carta em { $count } jogadas?

## The player's own mistakes

habit = Seu erro mais comum, { $count } vezes até agora:
habit-place-taken = você dá a uma carta o destino de que outra precisa.
habit-place-carried-off = você leva embora uma carta que ainda é o destino de outra.
habit-card-covered = você cobre uma carta que ainda precisa sair.
habit-home-too-soon = você leva à base uma carta de que outra ainda precisa.
habit-wrong-king = você dá uma coluna vazia à carta errada.
mistake-title = Um erro seu
mistake-open = Aqui você jogou { MOVE($move) }, o que perdeu a partida. Encontre uma jogada que mantenha a vitória.
mistake-done = Isso mantém a vitória.
mistake-again = Esta posição vai voltar daqui a alguns dias.
mistake-blocked = Depois dessa jogada, já não dá para ganhar.
mistake-unproven = Não consegui provar nem vitória nem derrota depois dessa jogada, por isso ela não conta. Tente outra.
mistake-next = Próximo erro

## Refusals

refusal-unknown-lesson = Não existe uma lição chamada “{ $text }”.
refusal-unknown-puzzle = O desafio “{ $text }” não existe.
refusal-damaged-puzzle = O desafio “{ $text }” está incompleto, foi mal digitado ou é de outra variante.
refusal-no-puzzles = Não foi possível baixar os desafios. Verifique sua conexão e tente de novo.
refusal-no-mistake-due = Não há erros seus para rever agora.
refusal-exercise-over = Este exercício termina aqui. Use os botões para avançar ou voltar.
lesson-to-deal = Jogar para valer
puzzle-demoted = Seus próximos desafios serão de nível { $level }.
