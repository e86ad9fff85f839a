### Portuguese, model-translated.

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
deal-level = Nível
deal-number = Número do jogo (seed)
    .short = Número
deal-play = Jogar este número
deal-copy = Copiar número
deal-share = Compartilhar este jogo
score-time = Tempo
tag-daily = Diário, { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = À vista
tag-any-card = Qualquer carta
tag-par = Par { $par }
tag-beat = Meta: { $time }, { moves }
something-waits = Há novidade à sua espera
tag-practice = Treino
tag-winnable = Ganhável
tag-lost = Perdida
tag-unknown = Incerta
tag-thinking = Pensando…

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
menu-more = Mais
menu-this-game = Esta partida
menu-sharing = Enviar a alguém
choose-title = Escolher jogo
choose-go-on = Continuar { $title }
choose-gives-up = Um novo jogo abandona a partida { $title }. Você poderá retomá-la.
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
settings-help = Ajudas
settings-data = Seus dados
setting-level = Nível dos novos jogos
setting-faceUp = Todas as cartas à vista
setting-anyCard = Qualquer carta em coluna vazia
setting-largeText = Texto e cartas maiores
setting-goals = Estrelas e par
    .about = O par é o número de jogadas de quem joga bem.
choice-goals-win = Ao ganhar
choice-goals-play = Também ao jogar
choice-goals-off = Ocultos
setting-language = Idioma
language-auto = O do navegador
setting-letterKeys = Atalhos de uma tecla
    .about = Como H para Dica. As setas, o Enter e os atalhos com Ctrl funcionam sempre.
setting-hints = Dicas
    .about = Vendo todas as cartas, elas encontram uma vitória. Sem espiar, só sabem o que você sabe.
choice-hints-peek = Ver tudo
choice-hints-fair = Sem espiar
setting-oneTap = Jogar com um toque
    .about = Se uma carta só tem uma jogada útil, basta tocar nela.
setting-autoHome = Envio automático para as bases
    .about = Só das cartas que nunca mais farão falta.
setting-showMoves = Mostrar minhas jogadas
    .about = Destaca todas as cartas que podem ser movidas.
setting-watchVerdict = Mostrar sempre se ainda posso ganhar
    .about = Revela muito e conta como ajuda.
setting-theme = Tema
choice-theme-system = O do sistema
choice-theme-light = Claro
choice-theme-dark = Escuro
setting-speed = Velocidade da animação
choice-speed-slow = Lenta
choice-speed-normal = Normal
choice-speed-fast = Rápida
choice-speed-off = Nenhuma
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

## Dealing

dealt = { $title } está na mesa.
dealt-seen = Você já viu as cartas ocultas dele, então a vitória conta como com ajuda.
dealt-for-par = Par: { moves }. Vença sem passar disso e ganhe mais uma estrela. As outras continuam suas.
counts-as-lost = A partida { $title } conta como derrota até você retomá-la.
    .again = Sua última tentativa conta como derrota até você retomá-la.
try-level = Tentar { $level }
from-next-deal = Sua escolha vale a partir do próximo jogo.
resumed = { $title }, onde você parou.
dead-deal = Este jogo já começa sem saída: jogue o que jogar, não dá para virar nenhuma carta nem enviá-la para a base.
dealt-challenge =
    { $helped ->
        [true] { $title }. Resultado a superar: { $time } e { moves }, com ajuda.
       *[false] { $title }. Resultado a superar: { $time } e { moves }, sem ajuda.
    }
practising-daily = Você já ganhou este jogo diário, então agora é treino.
refusal-daily-not-yet = O jogo de { DATETIME($day, dateStyle: "long") } ainda não saiu.
refusal-daily-too-early = Os jogos do dia começam em { DATETIME($day, dateStyle: "long") }.
refusal-game-gone = As jogadas dessa partida já não estão guardadas.
refusal-not-stored = O armazenamento deste navegador está bloqueado ou cheio.
previous-game = Partida anterior
practising = Esta é uma partida de treino: não altera resultados nem estatísticas.

## What is offered unasked

new-day = Já saiu um novo jogo diário.
new-day-open = Abrir “Hoje”
any-card-offer = Se você costuma pôr qualquer carta ali, pode ativar isso para o próximo jogo.
install-offer = Instale o jogo para mantê-lo neste dispositivo, com suas estatísticas.
install-offer-accept = Ver como
update-ready = Há uma nova versão pronta.
update-apply = Atualizar
dealt-rules =
    { $anyCard ->
        [true] Qualquer carta pode ir para uma coluna vazia.
       *[false] Só um Rei vai para uma coluna vazia.
    }
choose-fair = Ganha-se só com habilidade
choose-shuffled = Embaralhado
