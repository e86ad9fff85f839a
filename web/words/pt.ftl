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
level-medium = Médio
level-hard = Difícil
level-winnable = Ganhável
level-any = Qualquer um
deal-numbered = nº{ "\u00A0" }{ $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }

## The bar

bar-newDeal = Novo jogo
bar-daily = Hoje
bar-restart = Reiniciar
bar-undo = Desfazer
bar-redo = Refazer
bar-hint = Dica
bar-finish = Concluir
bar-menu = Menu
deal-game = Variante
deal-level = Dificuldade dos novos jogos
deal-level-caption = Novos jogos
deal-number = Número do jogo (seed)
deal-play = Jogar este número
deal-copy = Copiar número
deal-share = Compartilhar link
score-time = Tempo
tag-daily = Diário, { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = À vista
tag-practice = Treino
tag-winnable = Ganhável
tag-lost = Perdida
tag-unknown = Incerta
tag-thinking = Pensando…

## When the game cannot start

page-no-script = Este jogo precisa de JavaScript, que está desativado neste navegador.
page-unsupported = Este navegador não consegue executar o jogo. É preciso ter WebAssembly e Safari 16.4, Chrome 112, Firefox 114 ou mais recente.
page-incomplete = Não foi possível baixar uma parte do jogo. Verifique sua conexão.

## Messages and dialogs

close = Fechar
language-missing = O idioma { $language } ainda não está neste dispositivo e não foi possível baixá-lo. Tente de novo quando tiver internet.
retry = Tentar de novo
dismiss = Dispensar
hide-message = Ocultar esta mensagem
unexpected = Não funcionou ({ $detail }).
copy-now = Copiar
pause-title = Em pausa
pause-about = O relógio está parado.
pause-resume = Continuar

## The menu

menu-title = Menu
menu-today = Jogos de hoje
menu-more = Mais
menu-this-game = Esta partida
menu-can-i-win = Ainda posso ganhar?
menu-mark = Marcar esta posição
menu-to-mark = Voltar à marca
menu-share-moves = Compartilhar jogadas
menu-pause = Pausar

## Why a control is dimmed

why-replay = Feche o replay primeiro.
why-won = Esta partida já está ganha.
why-no-moves = Faça uma jogada primeiro.
why-nothing-to-undo = Não há jogada para desfazer.
why-nothing-to-redo = “Refazer” repete uma jogada que você desfez.
why-face-down = “Concluir” só funciona com todas as cartas à vista e a vitória garantida.
why-not-straight-home = “Concluir” só funciona quando todas as cartas podem ir direto para as bases.
why-no-finish = “Concluir” não conhece nenhuma vitória garantida a partir daqui.
why-no-mark = Marque uma posição primeiro.

## Settings

settings-title = Opções
settings-playing = Ao jogar
settings-table = A mesa
settings-device = Som e teclas
settings-data = Seus dados
setting-level = Novos jogos
    .about = Os jogos dos níveis Fácil, Médio e Difícil foram ganhos nos nossos testes sem ver as cartas ocultas. Em “Ganhável”, dá para ganhar, mas talvez só com um palpite de sorte. Em “Qualquer um”, pode não haver vitória possível.
setting-faceUp = Todas as cartas à vista
setting-language = Idioma
language-auto = O do navegador
setting-letterKeys = Atalhos de uma tecla
    .about = Como H para Dica. As setas, o Enter e os atalhos com Ctrl funcionam sempre.
setting-hints = Dicas
    .about = Vendo todas as cartas, elas encontram uma vitória. Sem espiar, só sabem o que você sabe.
hints-peek = Ver tudo
hints-fair = Sem espiar
setting-oneTap = Jogar com um toque
    .about = Se uma carta só tem uma jogada útil, basta tocar nela.
setting-autoHome = Envio automático para as bases
    .about = Só das cartas que nunca mais farão falta.
setting-showMoves = Mostrar minhas jogadas
    .about = Destaca todas as cartas que podem ser movidas.
setting-watchVerdict = Mostrar sempre se ainda posso ganhar
    .about = Revela muito e conta como ajuda.
setting-theme = Tema
theme-system = O do sistema
theme-light = Claro
theme-dark = Escuro
setting-speed = Velocidade da animação
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-off = Nenhuma
setting-fourColour = Baralho de quatro cores
    .about = No Yukon, os naipes vermelhos ficam em cores quentes e os pretos, em cores frias.
setting-leftHanded = Modo para canhotos
setting-sounds = Sons
setting-hideClock = Ocultar o relógio

## Installing

install-title = Instalar
install-about = Instalado, o jogo tem ícone próprio, ocupa a tela inteira e funciona sem internet.
install-now = Instalar agora
install-ios = No navegador, toque em “Compartilhar” e depois em “Adicionar à Tela de Início”. “Compartilhar” pode estar no botão ⋯.
install-mac = No menu “Arquivo” do Safari, escolha “Adicionar ao Dock”.
install-android = Abra o menu do navegador e escolha “Instalar” ou “Adicionar à tela inicial”.
install-desktop = Clique no ícone de instalação no fim da barra de endereço ou procure “Instalar” no menu do navegador.
install-apart = O jogo instalado não vê o que o navegador guardou, e o Safari apaga esses dados após uma semana sem visitas. Leve suas partidas com “Exportar” e “Importar”, nas Opções.

## The keyboard

keys-title = Teclado
keys-piles = Ir de pilha em pilha
keys-column = Percorrer uma coluna
keys-choose = Jogar ou selecionar uma carta; pôr aqui a carta selecionada
keys-number = Pôr a carta selecionada nessa coluna, ou ir até lá
keys-home = Enviar a carta para a base
keys-escape = Cancelar a seleção; fechar o que estiver por cima da mesa
key-name =
    { $key ->
        [Space] Espaço
       *[other] { $key }
    }
keys-list = Listar as jogadas válidas
keys-inspect = Para onde vai esta carta e o que ela recebe

## Refused moves, deal numbers, links and files

refusal-card-home = { the-card-capital } já está na base.
refusal-card-hidden = Essa carta está oculta.
refusal-card-covered = Só uma carta descoberta pode ir para a base.
refusal-foundation-needs = A base agora precisa { of-the-other }.
refusal-same-column = A carta já está nessa coluna.
refusal-needs-king = Só um Rei pode ir para uma coluna vazia.
refusal-needs-same-suit = Só vai sobre uma carta do mesmo naipe.
refusal-needs-other-colour = Só vai sobre uma carta da outra cor.
refusal-needs-next-rank = Só vai sobre uma carta um valor acima ou abaixo.
refusal-needs-higher-rank = Só vai sobre uma carta um valor acima.
refusal-too-many-moves = Uma partida tem no máximo { $most } jogadas.
refusal-no-mark = Não há posição marcada.
refusal-no-game = Feche o replay primeiro.
refusal-no-win-known = Não há vitória provada a partir desta posição.
refusal-already-won = Esta posição já está ganha. Primeiro volte uma jogada.
refusal-deal-empty = Digite um número de jogo, como 617.
refusal-deal-too-small = Os números de jogo começam em 1.
refusal-deal-too-large = Um número de jogo tem no máximo { $most } dígitos.
refusal-deal-ms-too-large = Os números de jogo com “ms” vão até { $most }.
refusal-deal-not-whole = “{ $text }” não é um número inteiro.
refusal-deal-bad-groups = Os dígitos de “{ $text }” não estão em grupos de três.
refusal-deal-not-number = “{ $text }” não é um número de jogo. Use dígitos, como 617.
refusal-unknown-game = “{ $text }” não é uma variante conhecida. Escolha Alaska, Russian (Russa) ou Yukon.
refusal-bad-card = “{ $text }” não é uma carta.
refusal-bad-move = “{ $text }”, no link, não é uma jogada, como 7S-4 ou AS-F.
refusal-link-no-deal = Esse link não tem número de jogo.
refusal-link-too-long = Esse link é longo demais: o limite é de { $most } caracteres.
refusal-link-illegal-move = A jogada { $number } do link, { $move } ({ MOVE($move) }), não é válida. { $why }
    .shown = A jogada { $number } do link, { $move }, não é válida. { $why }
refusal-bad-save = Essa partida guardada está danificada.
refusal-newer-save = Essa partida guardada vem de uma versão mais recente.
refusal-bad-export = Não é um arquivo exportado pelo Alaska Solitaire, ou está danificado.
refusal-newer-export = Ele vem de uma versão mais recente. Atualize o jogo e tente de novo.
refusal-export-too-large = É grande demais: o limite é de { $most } MB.

## Refused links and positions

refusal-link-broken = O link tem um espaço em “{ $text }”. Tire o espaço ou apague o que vem depois do link.
refusal-link-conflict = Isso indica mais de um jogo. Cole um link de cada vez.
refusal-link-bad-daily = “{ $text }”, no link, não é uma data, como 2026-12-25.
refusal-link-bad-cards = O trecho “{ $text }” do link está danificado. Deveria ser “cards=up”.
refusal-link-bad-beat = O resultado a superar no link, “{ $text }”, está danificado. Apague-o para abrir o jogo.
refusal-link-bad-puzzle = “{ $text }”, no link, não indica um desafio.
refusal-link-bad-lesson = “{ $text }”, no link, não indica uma lição.
refusal-position-columns = Uma posição tem 7 colunas separadas por “/”, e esta tem { $number }.
refusal-position-card-twice = { the-card-capital } aparece duas vezes nessa posição.
refusal-position-card-missing = Falta { the-card } nessa posição, e essa carta não pode estar na base antes { of-the-other }.
refusal-position-down-on-up = Nessa posição, { the-card } está ocult{ card-o } (em minúsculas), mas sobre uma carta à vista.
refusal-position-down-exposed = Nessa posição, { the-card } está ocult{ card-o } (em minúsculas), mas sem nada por cima.
refusal-position-mixed-case = Escreva “{ $text }” só em maiúsculas se a carta estiver à vista, ou só em minúsculas se estiver oculta.

## Piles and cards, for screen readers

board-name = Mesa de jogo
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
tap-again = Esta carta ainda pode fazer falta aqui. Escolha-a de novo para enviá-la para a base.
marked = Posição marcada. Você pode voltar a ela pelo menu.
returned = De volta à posição marcada.
legal-moves =
    { $count ->
        [0] Não resta nenhuma jogada válida.
        [1] { $count } jogada: { MOVE($moves, list: "; ") }.
       *[other] { $count } jogadas: { MOVE($moves, list: "; ") }.
    }

## Dealing

dealt = { $title } está na mesa.
dealt-winnable =
    { $grade ->
        [easy] { $title }, nível fácil. Dá para ganhar.
        [medium] { $title }, nível médio. Dá para ganhar.
        [hard] { $title }, nível difícil. Dá para ganhar.
       *[none] { $title }. Dá para ganhar.
    }
next-level = A partir do próximo “Novo jogo”: { $level }.
next-face-up = A partir do próximo “Novo jogo”, todas as cartas ficam à vista.
next-face-down = A partir do próximo “Novo jogo”, algumas cartas voltam a ficar ocultas.
resumed = { $title }, onde você parou.
dead-deal = Este jogo já começa sem saída: nenhuma combinação de jogadas vira uma carta ou envia uma para a base.
dealt-challenge =
    { $helped ->
        [true] { $title }. Resultado a superar: { $time } e { moves }, com ajuda.
       *[false] { $title }. Resultado a superar: { $time } e { moves }, sem ajuda.
    }
practising-daily = Você já ganhou este jogo diário, então agora é treino.
refusal-daily-not-yet = O jogo de { DATETIME($day, dateStyle: "long") } ainda não saiu.
refusal-game-gone = As jogadas dessa partida já não estão guardadas.
refusal-not-stored = O armazenamento deste navegador está bloqueado ou cheio.
previous-game = Partida anterior
practising = Esta é uma partida de treino: não altera resultados nem estatísticas.

## What is offered unasked

welcome = Qualquer carta à vista pode ser movida, mesmo coberta. Todas as de cima vão junto.
welcome-done = Entendi
welcome-rules = Ver as regras
new-day = Já saiu um novo jogo diário.
new-day-open = Abrir o calendário
install-offer = Instale o jogo para mantê-lo neste dispositivo, com suas estatísticas.
install-offer-accept = Ver como
update-ready = Há uma nova versão pronta.
update-apply = Atualizar

## Starting, and trouble

loading = Carregando as regras
loading-link = Abrindo o link
loading-deal = Abrindo { $title }
still-loading = As regras ainda estão carregando. Um momento.
failure-download = Não foi possível baixar uma parte do jogo ({ $detail }).
failure-stalled = O download parou: nada chegou durante { $detail }.
failure-unsupported = Este navegador não consegue executar o jogo ({ $detail }). É preciso ter Safari 16.4, Chrome 112, Firefox 114 ou mais recente.
failure-crashed = O motor de regras parou ({ $detail }). Sua partida está guardada.
bad-link = O link não foi aberto. { $why }
engine-restarted = O motor de regras precisou reiniciar. Sua partida está como você a deixou.
storage-failed = Este navegador não está guardando nada: o armazenamento está bloqueado ou cheio. Você pode continuar, mas talvez perca o progresso ao sair.
storage-lost = O navegador parou de guardar os dados. Suas partidas estão mantidas por enquanto e serão guardadas ao recarregar a página.
storage-newer = Uma versão mais recente guardou esta partida. Recarregue a página para continuar.
storage-reload = Recarregar
set-aside-damaged = Alguns dados guardados estavam danificados. Foram mantidos à parte, e o resto está intacto.
set-aside-newer = Alguns dados guardados vêm de uma versão mais recente. Foram mantidos à parte, sem alteração.
caught-up = Esta partida continuou em outro lugar e já está atualizada aqui.

## Export and import

transfer-about = Tudo fica neste dispositivo. Um arquivo leva os dados para outro; importar só acrescenta.
transfer-export = Exportar
transfer-import = Importar
transfer-exported = Dados exportados como “{ $name }”.
transfer-exported-part = Não é possível ler o armazenamento, por isso “{ $name }” só contém as partidas não guardadas.
transfer-imported-learning = Seu progresso em “Aprender” foi importado.
transfer-working = Importando…
transfer-imported =
    Você importou { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    } e { $results ->
        [1] { $results } resultado
       *[other] { $results } resultados
    }.
transfer-nothing-new = Nada de novo: já está tudo aqui.
transfer-aside =
    { $count ->
        [1] { $count } item foi mantido à parte, sem ser lido.
       *[other] { $count } itens foram mantidos à parte, sem serem lidos.
    }
transfer-refused = O arquivo “{ $name }” não foi importado. { $why }

## A win

win-title = Você ganhou
win-time = Tempo
win-moves = Jogadas
win-streak = Série
win-unaided = { $title }, sem ajuda
win-aided = { $title }, com ajuda
win-best-time = Recorde pessoal: vitória mais rápida.
win-best-moves = Recorde pessoal: menos jogadas.
win-best-both = Recorde pessoal: vitória mais rápida e menos jogadas.
win-best = Seus recordes: { $time } e { moves }.
win-practice = Partida de treino, que não entra nas suas estatísticas.
win-again = Já contabilizada: estes são os números da sua primeira vitória.
win-friend =
    { $helped ->
        [true] Seu amigo levou { $time } e fez { moves }, com ajuda.
       *[false] Seu amigo levou { $time } e fez { moves }, sem ajuda.
    }
win-friend-time-less = Você levou { $time } a menos.
win-friend-time-more = Você levou { $time } a mais.
win-friend-time-same = Você levou o mesmo tempo.
win-friend-moves-less = Você fez { moves } a menos.
win-friend-moves-more = Você fez { moves } a mais.
win-friend-moves-same = Você fez o mesmo número de jogadas.
win-daily-left = Falta ganhar hoje
win-daily-all = Você ganhou os três jogos de hoje.
win-next = Próximo jogo
win-share = Compartilhar

## Sharing

share-deal = Experimente o jogo { $title } no Alaska Solitaire.
share-game = Veja passo a passo minha partida de { $title } no Alaska Solitaire.
share-daily = Alaska Solitaire: jogo diário de { DATETIME($day, dateStyle: "medium") }, variante { $game }
share-numbered =
    { $faceUp ->
        [true] Alaska Solitaire: { $title }, com todas as cartas à vista
       *[false] Alaska Solitaire: { $title }
    }
share-score =
    { $helped ->
        [true] Ganhei em { $time } e { moves }, com ajuda.
       *[false] Ganhei em { $time } e { moves }, sem ajuda.
    }
share-dare = Consegue fazer melhor?
share-result-copied = Resultado e link copiados.
share-number-copied = Número do jogo copiado.
share-link-copied = Link copiado.
copy-title = Copie isto
copy-label = Texto para copiar

## The calendar

daily-title = Jogo diário
daily-about = Um jogo por dia em cada variante: igual para todos e sempre ganhável. Ganhe qualquer um dos três no próprio dia para manter sua série.
daily-today =
    { $level ->
        [easy] Hoje, { DATETIME($day, day: "numeric", month: "long") }: fácil
        [medium] Hoje, { DATETIME($day, day: "numeric", month: "long") }: médio
        [hard] Hoje, { DATETIME($day, day: "numeric", month: "long") }: difícil
       *[none] Hoje, { DATETIME($day, day: "numeric", month: "long") }
    }
daily-state-new = Jogar
daily-state-begun = Retomar
daily-state-won = Ganho
daily-of-today = (jogo de hoje)
daily-streak = Dias seguidos
daily-best-streak = Melhor série
daily-full-month = Mês completo
daily-key-won = Ganho no dia
daily-key-made-up = Ganho depois
daily-earlier = Mês anterior
daily-later = Próximo mês
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, ganho depois
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, ganho

## Unfinished games

games-title = Partidas em andamento
games-none = Quando você troca uma partida por outra, ela fica aqui à sua espera.
games-more = Mostrar mais
games-progress = { moves } · { $home } de 52 nas bases · { $when }
games-remove = Remover { $title }, { $progress }
games-removed = A partida { $title } foi removida.
games-removed-lost = A partida { $title } foi removida e conta como derrota.
games-given-up = Abandonada
games-face-up = À vista
games-restore = Restaurar

## Statistics

statistics-title = Estatísticas
statistics-played = Partidas
statistics-won = Ganhas
statistics-streak = Série
statistics-best-streak = Melhor série
statistics-win-rate = { $wins } · { NUMBER($rate, style: "percent") }
statistics-bests = Recordes
statistics-unaided = Sem ajuda
statistics-all = Todas
statistics-wins = Vitórias
statistics-time = Melhor tempo
statistics-moves = Menos jogadas
statistics-help = Desfazer, Reiniciar, dicas e veredictos contam como ajuda. Uma partida só é derrota se você a abandonar, com “Novo jogo” ou ao removê-la, e só até você a retomar.
statistics-none = Ainda não terminou nenhuma partida deste tipo.
statistics-chart = Tempo gasto nas suas últimas partidas
outcome-unaided = Ganha
outcome-aided = Ganha com ajuda
outcome-lost = Perdida
statistics-recent = Partidas recentes
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Ver o replay de { $title }, { $when }
statistics-again = Jogar de novo: { $title }, { $when }
statistics-other = Outros
statistics-wins-of = { $wins } de { $played }
statistics-face-up = Partidas com todas as cartas à vista
trend-title = Sua evolução
trend-earlier = { $count } anteriores
trend-later = Últimas { $count }
trend-time = Tempo típico
trend-better = melhor
trend-worse = pior
statistics-unreadable =
    { $count ->
        [1] { $count } resultado ficou de fora, por estar danificado ou vir de uma versão mais recente.
       *[other] { $count } resultados ficaram de fora, por estarem danificados ou virem de uma versão mais recente.
    }

## Hints

thinking = Pensando…
hint-turns-deepest = { MOVE($move) }: vira uma carta na coluna mais funda.
hint-turns-card = { MOVE($move) }: vira uma carta na coluna { $column }.
    .shown = { MOVE($move) }: vira uma carta.
hint-goes-home = { MOVE($move) }: põe mais uma carta na base.
hint-empties-column = { MOVE($move) }: esvazia a coluna { $column } para um Rei.
    .shown = { MOVE($move) }: esvazia uma coluna para um Rei.
hint-frees-card = { MOVE($move) }: deixa { the-card } livre para ir para a base.
hint-prepares-turn = { MOVE($move) }: abre caminho para virar uma carta na coluna { $column }.
    .shown = { MOVE($move) }: abre caminho para virar uma carta.
hint-prepares-home = { MOVE($move) }: abre caminho para { the-card } chegar à base.
hint-uncovers = { MOVE($move) }: descobre { the-card }.
hint-clears-column = { MOVE($move) }: esvazia a coluna { $column }.
    .shown = { MOVE($move) }: esvazia uma coluna.
hint-nudge = Repare n{ the-card }.
hint-show-move = Ver a jogada
hint-show-plan = Ver o plano
hint-plan = O plano: { MOVE($moves, list: ", ") }. Nenhuma jogada é feita.
hint-peeks = As dicas veem as cartas ocultas; este símbolo avisa disso. Nas Opções há dicas que não espiam.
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
dead-end-no-move = Não resta nenhuma jogada válida. Você pode Desfazer, Reiniciar ou começar um Novo jogo.
dead-end-stuck = Sem saída: nenhuma combinação de jogadas vira uma carta ou envia uma para a base. Você pode Desfazer, Reiniciar ou começar um Novo jogo.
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
replay-title = Replay · { $title }
review-title = Análise · { $title }
replay-close = Fechar o replay
replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-slider = Posição
replay-start = Ir para o início
replay-play = Jogar daqui
replay-play-deal = Jogar este jogo
replay-move = { MOVE($move) }
replay-at-start = Início
replay-at-move = Jogada { $at } de { $length }: { MOVE($move) }
replay-at-aside = Jogada { $at }, não feita: { MOVE($move) }
review-share = Compartilhar estas jogadas
review-switch-rate = Avaliar
review-switch-reveal = Ver ocultas
review-show-win = Ver a vitória
review-show-why = Ver o motivo
review-next-crossroads = Próxima encruzilhada
review-return = Voltar à partida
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
review-working = Examinando cada posição, com todas as cartas à vista…
review-demonstration = Uma forma de ganhar, encontrada olhando todas as cartas.
review-best-try = É minha melhor tentativa. Todas as outras também falham.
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
judgement-bad-luck = Azar, pelo que estimo: só foi má jogada por causa das cartas ocultas.
judgement-too-close = Erro grave ou azar? A diferença é pequena demais para dizer.
judgement-advised = Sem culpa: pelas cartas à vista, a Dica também poderia escolhê-la.
review-doomed = { the-card-capital } nunca poderá chegar à base.
review-stuck = Sem saída: nenhuma combinação de jogadas vira uma carta ou envia uma para a base.
review-crossroads-here = Encruzilhada: com { MOVE($moves, list: "or") }, você teria perdido.
review-won =
    { $count ->
        [0] Vitória. Não encontrei pelo caminho nenhuma jogada que levasse à derrota.
        [1] Vitória, após { $count } encruzilhada: uma posição em que alguma jogada levaria à derrota.
       *[other] Vitória, após { $count } encruzilhadas: posições em que alguma jogada levaria à derrota.
    }
review-ends-winnable = Ainda dá para ganhar esta partida.
review-ends-lost = No fim, já não dá para ganhar. Não se sabe se alguma vez deu.
review-ends-unknown = Não foi possível provar se a última posição é ganhável ou perdida.
review-slipped-unseen = A partida foi perdida em algum ponto do trecho incerto, por isso não dá para apontar uma jogada.
review-variation-winnable = Daqui dá para ganhar.
review-variation-lost = Daqui já não dá para ganhar.
review-variation-unknown = Daqui não há vitória nem derrota provada.
review-saved = Na jogada { $at }, um caminho foi desfeito: { MOVE($move) } levaria à derrota.

## Learn

learn-title = Aprender
learn-offer = Fazer uma lição
learn-this = Lição: { $title }
learn-part-lessons = Lições
learn-part-puzzles = Desafios: vire uma carta no mínimo de jogadas
learn-part-mistakes = Seus próprios erros
learn-lesson-finished = (concluída)
learn-level = Nível { $level } de { $levels }
learn-solved =
    { $count ->
        [1] { $count } resolvido
       *[other] { $count } resolvidos
    }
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
learn-contents = Todas as lições e desafios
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
lesson-groups = O grupo vai junto
    .text = Qualquer carta à vista pode ser movida, e as de cima vão junto. O { CARD("9H") } encaixa no { CARD("TH") }.
    .cost = Agora o { CARD("TH") } está por cima do { CARD("9H") }, que precisava dele como destino.
    .done = Isso mesmo. Só a carta de baixo do grupo precisa encaixar, então procure jogadas também entre as cartas cobertas.
lesson-both-ways = Para cima ou para baixo
    .text = No Alaska, uma carta vai sobre outra do mesmo naipe, um valor acima ou um valor abaixo.
    .cost = Encaixa, mas não vira nada, e o { CARD("JS") } perdeu seu destino. Ele podia ter ido sobre o { CARD("TS") }.
    .done = Muito bem. Do 2 à Dama, cada carta tem dois destinos, então olhe para os dois lados.
lesson-kings = Reis e colunas vazias
    .text = Só um Rei pode ir para uma coluna vazia. Esvazie uma e escolha bem o seu Rei.
    .cost = Esse Rei não virou nenhuma carta. Agora o { CARD("KH") }, que está sobre cartas ocultas, não tem coluna para onde ir.
    .done = Boa escolha. Uma coluna vazia é coisa rara: reserve-a para o Rei que solta mais cartas.
lesson-deepest = Cave a coluna mais funda
    .text = O { CARD("9H") } e o { CARD("JH") } encaixam no { CARD("TH") }, mas só há lugar para um.
    .cost = Essa coluna só escondia uma carta. O { CARD("JH") } está sobre quatro e perdeu seu destino.
    .done = Boa. A coluna mais funda é a que mais rende e mais demora, por isso costuma ser a melhor aposta.
lesson-covering = Cobrir tem um preço
    .text = Uma carta coberta não recebe nada. Antes de cobrir o { CARD("9S") }, veja que carta precisa mais dele.
    .cost = Parece arrumado, mas o { CARD("8S") } precisava do { CARD("9S") }. Agora não consegue sair de cima do { CARD("JD") }.
    .done = Certo. Nem toda jogada que encaixa ajuda: veja o que ela descobre e o que ela cobre.
lesson-walking = Inverta uma sequência
    .text = A { CARD("QH") } ainda não tem para onde ir. Passe a sequência para cima do { CARD("8H") }, carta a carta.
    .cost = A sequência cresceu, mas já não tem para onde passar, e a { CARD("QH") } fica onde está.
    .done = Muito bem. No Alaska, passar uma sequência carta a carta inverte a ordem e solta a carta da outra ponta.
lesson-home = Para a base, sem pressa
    .text = O { CARD("8D") } pode ir para a base, mas de lá nenhuma carta volta. Será que ainda faz falta?
    .cost = O { CARD("9D") } tem uma carta por cima, então não pode ir em seguida. O { CARD("8D") } era seu único destino.
    .done = Isso. No Alaska, até um Ás pode ser o destino de que um 2 coberto precisa.
lesson-russian = Na Russa, só se desce
    .text = Na Russa, uma carta só vai sobre outra do mesmo naipe, um valor acima. O { CARD("JS") } precisa da { CARD("QS") }.
    .cost = Isso levou a { CARD("QS") } para cima do { CARD("JS") }, que não tem outro destino.
    .done = Boa. Com um só destino por carta, o que mais importa é a ordem das jogadas. Na Russa, enviar uma carta para a base nunca prejudica.
lesson-yukon = O Yukon alterna as cores
    .text = No Yukon, uma carta vai sobre uma da outra cor, um valor acima. Qualquer 9 vermelho encaixa no { CARD("TS") }.
    .cost = O { CARD("9D") } não virou nenhuma carta e tirou do { CARD("9H") } o único 10 preto.
    .done = Certo. No Yukon, duas cartas disputam cada destino: prefira a que vira uma carta.

## Puzzles

puzzle-title = Desafio: { $game }
puzzle-task = Vire uma carta em { moves }.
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
puzzle-first = Tentar um desafio
puzzle-next = Próximo desafio
puzzle-share = Compartilhar este desafio
puzzle-share-text = Paciência { $game }: você consegue virar uma carta em { $count } jogadas?

## The player's own mistakes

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

## How to play

help-title = Como jogar
help-credits = Licenças e créditos
help-rule-alaska = No Alaska, uma carta vai sobre outra do mesmo naipe, um valor acima ou um valor abaixo. Uma sequência pode mudar de sentido, mas o Ás e o Rei não são vizinhos.
help-diagram-alaska = O 7 de espadas vai sobre o 8 ou o 6 de espadas, mas não sobre o 8 de paus.
help-rule-russian = Na Russa, uma carta vai sobre outra do mesmo naipe, um valor acima. Assim, cada carta tem um só destino.
help-diagram-russian = O 7 de espadas só vai sobre o 8 de espadas.
help-rule-yukon = No Yukon, uma carta vai sobre uma da outra cor, um valor acima.
help-diagram-yukon = O 7 de espadas vai sobre qualquer 8 vermelho, mas não sobre um preto.
help-all = Nas três variantes
help-all-aim = Monte cada naipe na sua base, do Ás ao Rei, uma carta descoberta de cada vez. Com as 52 nas bases, você ganha.
help-all-moving = Qualquer carta à vista pode ser movida, e todas as de cima vão junto, seja qual for a ordem. Só a carta que você pega precisa encaixar. Uma coluna vazia só recebe um Rei, com ou sem cartas por cima. Uma carta oculta é virada quando fica descoberta.
help-all-difference = A única diferença entre as variantes é que carta vai sobre qual.
help-all-diagram = No Alaska e na Russa, o 10 de paus leva duas cartas quaisquer até o Valete de paus.
help-controls = Comandos
help-controls-drag = Arrastar
    .text = Pegue qualquer carta à vista. Os destinos possíveis ficam destacados.
help-controls-tap = Tocar
    .text = Se a carta só tem uma jogada útil, um toque basta. Se tem várias, toque na carta e depois no destino. Uma carta que pode ir para a base vai se for seguro; se não for, toque nela de novo.
help-controls-hold = Segurar ou apontar
    .text = Veja para onde vai uma carta, o que ela recebe e onde estão essas cartas.
help-controls-tall = Colunas longas
    .text = Toque numa coluna apertada para expandi-la.
help-controls-undo = Desfazer
    .text = Quantas vezes quiser; segure para repetir. No menu, você pode marcar uma posição para voltar a ela.
help-controls-hint = Dica
    .text = Mostra uma jogada. Pressione de novo para ver o plano por trás dela.
help-controls-keyboard = Teclado
    .text = As setas e o Enter bastam para a partida inteira. Pressione ? para ver todas as teclas.
help-strategy = Estratégia
help-strategy-deep = Cave primeiro as colunas fundas
    .text = As colunas da direita escondem mais cartas e levam mais tempo.
help-strategy-cover = Cuidado com o que você cobre
    .text = Uma carta coberta ainda pode ser movida, mas não recebe nada. Tenha mais cuidado com Ases e Reis, que só têm um vizinho.
help-strategy-king = Tenha um Rei à mão
    .text = Sem ele, uma coluna vazia não serve para nada. Prefira o Rei do naipe mais emaranhado.
help-strategy-both-ways = No Alaska, olhe para os dois lados
    .text = Do 2 à Dama, cada carta tem dois destinos.
help-strategy-walk = No Alaska, inverta uma sequência
    .text = Dá para passar uma sequência para outra coluna carta a carta, invertendo a ordem, e soltar a carta da outra ponta.
help-strategy-rush = No Alaska, vá para a base sem pressa
    .text = Até um Ás pode ser o único destino de um 2 com cartas por cima.
help-strategy-order = Na Russa, atenção à ordem
    .text = Cada carta tem um só destino, por isso uma jogada que o cubra pode não ter conserto. Poupe também as colunas vazias. Ir para a base nunca prejudica.
help-questions = Perguntas
help-questions-stock = Existe monte de compra?
    .text = Não. As 52 cartas estão na mesa desde o início.
help-questions-order = Um grupo precisa estar em ordem?
    .text = Não. Só a carta que você pega precisa encaixar.
help-questions-empty = O que pode ocupar uma coluna vazia?
    .text = Um Rei, sozinho ou com cartas por cima.
help-questions-easier = Qual variante é mais fácil?
    .text = Com todas as cartas à vista, dá para ganhar a maioria dos jogos de Yukon e de Alaska, e muito poucos de Russa. Como você não vê todas, vai ganhar menos. A não ser que você escolha “Qualquer um”, “Novo jogo” só dá jogos ganháveis.
help-questions-hints = As dicas fazem trapaça?
    .text = Elas olham as cartas ocultas, e um olho marca cada dica que fez isso. Nas Opções há dicas que não olham.
help-questions-seed = O que é uma seed?
    .text = É outro nome para o número do jogo. O mesmo número dá sempre as mesmas cartas, nas três variantes e no PySolFC.
help-questions-free = É grátis?
    .text = Sim. Sem conta, sem anúncios e sem rastreamento.
help-questions-phone = Funciona no celular?
    .text = Sim, na vertical ou na horizontal, e sem internet depois da primeira visita.
