### Portuguese, model-translated.

guide-title = { $name }: regras, estratégia e jogo grátis
guide-about-alaska = No Alaska você sobe ou desce no mesmo naipe, e qualquer carta à vista pode ser movida. A maioria dos jogos tem solução, mas poucos se ganham sozinhos.
guide-about-russian = A Russa é o Yukon jogado por naipe: cada carta tem um só destino. Poucos jogos têm solução. Aqui você recebe os que têm.
guide-about-yukon = O Yukon lembra o Klondike, mas não tem monte, e qualquer carta à vista se move com tudo o que tem por cima. Pensar vale mais do que a sorte.
guide-play = Jogar { $name }
guide-free = Grátis, sem conta, sem anúncios e sem rastreamento.
guide-picture = { $title } antes da primeira jogada. Dá para ganhar este jogo.
    .link = Jogar este jogo
guide-contents = Nesta página
guide-pages = Guias
guide-languages = Idiomas
guide-to-game = Ir para o jogo
guide-column = Coluna { $column }: { $hidden } para baixo, e por cima { CARD($cards) }.
    .empty = A coluna { $column } está vazia.

## The rules

guide-aim = O objetivo
guide-layout = A disposição
    .text = Um baralho de 52 cartas é distribuído em sete colunas. A primeira tem uma só carta, à vista. As outras seis têm de uma a seis cartas ocultas, com cinco à vista por cima. Assim, você vê 31 cartas, e 21 ficam ocultas. As quatro bases, uma para cada naipe, começam vazias.
guide-building = O que vai sobre o quê
    .text = A carta que a recebe precisa estar descoberta: a última da sua coluna.
guide-groups = Mover um grupo
    .text = É isto que distingue o jogo: uma carta não precisa estar descoberta para ser movida. Pegue qualquer carta à vista, por mais enterrada que esteja, e todas as de cima vão junto, seja qual for a ordem. Só a carta que você pega precisa encaixar. Uma carta oculta é virada assim que não tem nada por cima.
    .figure = { MOVE($move) }. As cartas de cima vão junto, e uma carta oculta é virada.
guide-spaces = Colunas vazias
    .text = Só um Rei pode ir para uma coluna vazia, sozinho ou com cartas por cima.
    .figure = { MOVE($move) }. O Rei leva o grupo inteiro.
    .house = Muita gente aprendeu a pôr qualquer carta numa coluna vazia. Com essa regra da casa, dá para ganhar mais jogos. Você pode ativá-la ao escolher o jogo, e essas partidas são contadas à parte.
    .link = Jogar com a regra da casa
guide-see-position = Abrir esta posição
guide-winning = Como ganhar
    .text = Quase todo o trabalho está em virar as 21 cartas ocultas. Quando todas estão à vista e a vitória é certa, “{ bar-finish }” joga o resto por você. Se não der mais para virar nenhuma carta nem levá-la à base, o jogo avisa.
    .stars = Uma vitória vale até três estrelas: uma por ganhar, uma por ganhar sem ajuda e uma por ficar dentro do par, o número de jogadas de que um bom jogador precisa. Depois de uma derrota, “{ review }” encontra a jogada que perdeu a partida e diz o que ela tirou de você.

## Strategy

guide-strategy-alaska = O Alaska oferece mais jogadas do que convém. Duas cartas vizinhas vão uma sobre a outra, e é fácil ficar mudando cartas de lugar sem avançar. Pense de trás para a frente. Escolha uma carta oculta que você quer virar e olhe a carta que está sobre ela. Ache os dois destinos dessa carta e veja o que é preciso para descobrir um deles.
guide-strategy-russian = A Russa dá poucas jogadas, e a ordem delas decide a partida. Cada jogada cobre uma carta e descobre outra, então olhe as duas antes de jogar. Pense em cadeias: esta carta precisa daquela, que está coberta por uma terceira, e para onde vai a terceira? Ao chegar a uma carta que já pode ser movida, jogue a cadeia a partir dessa ponta.
guide-strategy-yukon = Se você vem do Klondike, perca um hábito: sequências longas e arrumadas não são o objetivo. Uma jogada que arruma sem virar nada costuma ocupar justo o lugar de que uma carta enterrada precisava. Olhe primeiro, em cada coluna, a carta que está sobre as ocultas. Ache os dois destinos dela e trabalhe para descobrir um.
guide-examples = Exemplos resolvidos
    .text = Nestas posições, as cartas que faltam já estão nas bases. O contorno com o visto começa na carta certa, e o do xis, na carta tentadora.
guide-tempting = Tentador: { MOVE($moves, list: ", ") }.
guide-better = Melhor: { MOVE($moves, list: ", ") }.
guide-try-lesson = Tente você
guide-own-table = Ajuda para uma partida na sua própria mesa
    .text = Empacou com um baralho de verdade ou em outro aplicativo? Informe as cartas que você vê e receba uma sugestão para a próxima jogada. Quando uma carta for virada, diga qual é e continue.
    .link = Informar suas cartas

## The three games

guide-differences = As diferenças entre as três variantes
    .text = A disposição, os grupos e as bases são iguais nas três. O Yukon é o mais próximo do Klondike. A Russa é a mais rigorosa. O Alaska suaviza a Russa, pois deixa o naipe correr nos dois sentidos.
guide-game = Variante
guide-goes-on = Uma carta vai sobre
    .alaska = o mesmo naipe, um valor acima ou abaixo
    .russian = o mesmo naipe, um valor acima
    .yukon = a outra cor, um valor acima
guide-odds = Quantas vezes dá para ganhar
    .text = Nosso programa examinou { $deals } jogos embaralhados, conhecendo todas as cartas. Ele mostra que dá para ganhar de { odds-range } dos jogos. Você não vê as cartas ocultas, então com um baralho de verdade vai ganhar menos.
    .link = Todos os números, e como chegamos a eles

## Questions

guide-questions = Perguntas frequentes
guide-question-stock = Existe monte de compra?
    .text = Não. As 52 cartas estão na mesa desde o início, e não há segunda distribuição.
guide-question-order = Um grupo precisa estar em ordem?
    .text = Não. Só a carta que você pega precisa encaixar.
guide-question-winnable = Dá para ganhar todos os jogos?
    .text = Com o baralho só embaralhado, não. Mas nos níveis { level-easy }, { level-medium }, { level-hard } e { level-expert } você só recebe jogos com solução comprovada.
guide-question-daily = Existe um jogo do dia?
    .text = Sim, um para cada uma das três variantes, e um desafio do dia. Todos recebem as mesmas cartas, então você pode se comparar com os amigos.
guide-question-hints = As dicas fazem trapaça?
    .text = Elas olham as cartas ocultas, e um olho marca cada dica que fez isso. Nas opções há dicas que não olham.
guide-question-seed = O que é uma seed?
    .text = É outro nome para o número do jogo. O mesmo número dá sempre as mesmas cartas, nas três variantes e no PySolFC.
guide-question-phone = Funciona no celular, e sem internet?
    .text = Sim, na vertical ou na horizontal. Depois da primeira visita, o jogo não precisa de conexão. Suas partidas ficam no seu aparelho.

## The page of odds

odds-name = As chances
odds-title = Quantas vezes dá para ganhar as paciências Alaska, Russa e Yukon?
odds-about = Um programa examinou milhares de jogos de cada variante. Veja quantos têm solução, como sabemos disso e o que significa para você.
odds-range = { NUMBER($low, style: "percent", minimumFractionDigits: 1) } a { NUMBER($high, style: "percent", minimumFractionDigits: 1) }
odds-deals = Jogos
odds-winnable = Com solução
odds-lost = Sem solução
odds-unknown = Em dúvida
odds-standard = Com as regras normais
    .text = Estes números valem para quem conhece todas as cartas, até as ocultas, e não erra. São limites máximos. Uma pessoa precisa adivinhar o que está oculto, e ganha bem menos. Eles também não dizem qual variante parece mais difícil: um jogo pode ter uma solução muito difícil de achar.
odds-house = Com qualquer carta numa coluna vazia
    .text = Esta regra da casa só acrescenta jogadas, então todo jogo que dá para ganhar sem ela também dá para ganhar com ela.
odds-method = Como sabemos
    .deals = Os jogos são embaralhados por número, um após o outro, e nenhum ficou de fora. O programa não foi ajustado com eles.
    .proof = Um jogo só conta como ganhável quando o programa achou uma solução e a jogou inteira, jogada por jogada. Só conta como perdido quando todos os caminhos que podiam importar foram tentados. Se o programa chega antes ao seu limite, o jogo fica “{ odds-unknown }”.
    .range = Uma amostra nunca é exata, por isso cada número é uma faixa: um intervalo de confiança de 95%, pelo método de Wilson. O limite inferior conta todos os jogos em dúvida como perdidos, e o superior, como ganhos. Uma carta nunca volta da base; regras que permitem isso só podem aumentar os números.
odds-luck = O que significa “um jogo que não depende de sorte”
    .guess = Ter solução não torna um jogo justo. A única solução pode começar com uma jogada que ninguém escolheria sem ver as cartas ocultas.
    .trials = Por isso, um jogo dos níveis { level-easy }, { level-medium }, { level-hard } e { level-expert } passa por um segundo teste. Um programa cuidadoso, que só vê o que você vê, joga-o muitas vezes e varia a escolha quando dois planos parecem igualmente bons. Ele tem de ganhar todas.
    .limit = Que há solução está provado. Que ela não depende de sorte foi medido, não provado: outra boa maneira de jogar ainda pode perder.
