### Portuguese, model-translated.

## How to play

help-title = Como jogar
help-version = Versão { $version }
help-guide-offline = O guia completo ainda não está neste aparelho. É preciso ter conexão com a internet.
help-credits = Licenças e créditos
help-guide = Guia completo: { $name }
help-rule-alaska = No Alaska, uma carta vai sobre outra do mesmo naipe, um valor acima ou um valor abaixo. Uma sequência pode mudar de sentido, mas o Ás e o Rei não são vizinhos.
help-diagram-alaska = O 7 de espadas vai sobre o 8 ou o 6 de espadas, mas não sobre o 8 de paus.
help-rule-russian = Na Russa, uma carta vai sobre outra do mesmo naipe, um valor acima. Assim, cada carta tem um só destino.
help-diagram-russian = O 7 de espadas só vai sobre o 8 de espadas.
help-rule-yukon = No Yukon, uma carta vai sobre uma da outra cor, um valor acima.
help-diagram-yukon = O 7 de espadas vai sobre qualquer 8 vermelho, mas não sobre um preto.
help-all = Nas três variantes
help-all-aim = Monte cada naipe na sua base, do Ás ao Rei, uma carta descoberta de cada vez. Com as 52 nas bases, você ganha.
help-all-home = Uma carta nunca volta da base, a não ser que você desfaça a jogada.
help-all-moving =
    Qualquer carta à vista pode ser movida, e as de cima vão junto. Só a carta que você pega precisa encaixar. Ela só vai sobre a última carta de uma coluna.
    { $anyCard ->
        [true] Com a sua regra da casa, uma coluna vazia recebe qualquer carta.
       *[false] Uma coluna vazia só recebe um Rei.
    }
    Uma carta oculta é virada quando fica descoberta.
help-all-difference = A única diferença entre as variantes é que carta vai sobre qual.
help-all-diagram = No Alaska e na Russa, o 10 de paus leva duas cartas quaisquer até o Valete de paus.
help-controls = Comandos
help-controls-drag = Arrastar
    .text = Pegue qualquer carta à vista. Os destinos possíveis ficam destacados.
help-controls-tap = Tocar
    .text = Se a carta só tem uma jogada útil, um toque basta. Se tem várias, toque na carta e depois no destino. Um toque leva a carta à base, a não ser que outra possa ir sobre ela agora; nesse caso, toque de novo.
help-controls-hold = Segurar ou apontar
    .text = Mostra para onde vai uma carta e o que ela recebe. Não faz nenhuma jogada.
help-controls-tall = Colunas longas
    .text = Toque numa coluna apertada para expandi-la, e depois na sua carta. Arrastar funciona sempre.
help-controls-undo = Desfazer
    .text = Quantas vezes quiser; segure para repetir. Só conta como ajuda se voltar a ocultar uma carta.
help-controls-hint = Dica
    .text = Mostra uma jogada. Pressione de novo para ver o plano por trás dela.
help-controls-keyboard = Teclado
    .text = As setas e o Enter bastam para a partida inteira. Todas as teclas estão no menu, em Mais.
help-strategy = Estratégia
help-strategy-deep = Cave primeiro as colunas fundas
    .text = As colunas da direita escondem mais cartas e levam mais tempo.
help-strategy-cover = Cuidado com o que você cobre
    .text = Uma carta coberta ainda pode ser movida, mas não recebe nada. Tenha mais cuidado com Ases e Reis, que só têm um vizinho.
help-strategy-king = Tenha um Rei à mão
    .text =
        { $anyCard ->
            [true] Com a sua regra da casa, qualquer carta pode ocupar uma coluna vazia, mas um Rei não tem outro destino.
           *[false] Sem ele, uma coluna vazia não serve para nada. Prefira o Rei do naipe mais emaranhado.
        }
help-strategy-both-ways = Olhe para os dois lados
    .text = Do 2 à Dama, cada carta tem dois destinos.
help-strategy-walk = Inverta uma sequência
    .text = Dá para passar uma sequência para outra coluna carta a carta, invertendo a ordem, e soltar a carta da outra ponta.
help-strategy-rush = Vá para a base sem pressa
    .text = Até um Ás pode ser o único destino de um 2 com cartas por cima.
help-strategy-order = Atenção à ordem
    .text = Cada carta tem um só destino. Antes de cobrir uma carta, veja quem precisa dela.
help-strategy-bury = Não enterre uma carta sob o destino dela
    .text = Um 7 fica preso enquanto o seu próprio 8 estiver por cima. Confira isso antes de mover um grupo.
help-strategy-space = Gaste uma coluna vazia com cuidado
    .text = Um Rei não vai sobre nenhuma carta. Dê a coluna a um que esteja sobre cartas ocultas.
help-strategy-early = Leve as cartas logo à base
    .text = Nunca prejudica. Nada mais pode ir sobre elas.
help-strategy-turn = Primeiro, vire cartas
    .text = Entre duas jogadas, prefira a que vira uma carta, e a coluna que esconde mais.
help-strategy-twins = Duas cartas querem cada lugar
    .text = Os dois 9 vermelhos vão sobre um 10 preto. Antes de jogar um, ache o outro, e dê o lugar ao que soltar mais.
help-strategy-level = Mantenha as bases niveladas
    .text = Um Ás sempre pode ir para a base. Um 6 preto ainda pode fazer falta enquanto houver um 5 vermelho na mesa.
