### Spanish, for both Spain and Latin America. Model-translated: docs/languages.md says how to correct it.

## Cards and moves

card-name = { rank-name } de { suit-name }
rank-name =
    { $rank ->
        [A] as
        [T] 10
        [J] jota
        [Q] reina
        [K] rey
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
# A card with its article, on screen too: "el 6♣", "la Q♥". Never after "a" or "de", which contract.
the-card =
    { RANK($card) ->
        [J] la
        [Q] la
       *[other] el
    } { CARD($card) }
the-card-capital =
    { RANK($card) ->
        [J] La
        [Q] La
       *[other] El
    } { CARD($card) }
the-other-card =
    { RANK($other) ->
        [J] la
        [Q] la
       *[other] el
    } { CARD($other) }
move-name =
    { $to ->
        [home] { CARD($card) } a su base
       *[column] { CARD($card) } a la columna { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → base
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → columna { $column } vacía
           *[column] { CARD($card) } → columna { $column }
        }

## What a card goes on, and takes

place-hidden = { the-card } (boca abajo)
place-column = { the-card } (columna { $column })
    .shown = { the-card }
goes-on = { the-card-capital } va sobre { LIST($cards, list: "or") }.
goes-on-or-empty = { the-card-capital } va sobre { LIST($cards, list: "or") }, o en una columna vacía.
goes-on-or-home =
    { $covered ->
        [true] { the-card-capital } va sobre { LIST($cards, list: "or") }, o a su base cuando quede libre.
       *[false] { the-card-capital } va sobre { LIST($cards, list: "or") }, o a su base.
    }
goes-empty = { the-card-capital } va en una columna vacía.
goes-home =
    { $covered ->
        [true] { the-card-capital } podrá subir a su base cuando quede libre.
       *[false] { the-card-capital } ya puede subir a su base.
    }
goes-only-home = { the-card-capital } ya no tiene carta sobre la que ir. Solo puede subir a su base.
takes = Admite { LIST($cards, list: "or") }.
takes-nothing = No admite ninguna carta.
takes-the-same =
    { $count ->
        [1] También admite esa carta encima.
       *[other] También admite cualquiera de las dos encima.
    }
no-move-yet = Aún no tiene jugada.

## Games and deals

game-alaska = Alaska
game-russian = Ruso
game-yukon = Yukon
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-winnable = Ganable
level-any = Cualquiera
deal-numbered = n.º{ "\u00A0" }{ $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }

## The bar

bar-newDeal = Repartir
bar-daily = Hoy
bar-restart = Reiniciar
bar-undo = Deshacer
bar-redo = Rehacer
bar-hint = Pista
bar-finish = Completar
bar-menu = Menú
deal-game = Juego
deal-level = Dificultad de los nuevos repartos
deal-level-caption = Al repartir
deal-number = Número de reparto (semilla)
deal-play = Jugar este número
deal-copy = Copiar número
deal-share = Compartir enlace
score-time = Tiempo
tag-daily = Diario, { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = Boca arriba
tag-practice = Práctica
tag-winnable = Ganable
tag-lost = Perdida
tag-unknown = Incierta
tag-thinking = Pensando…

## When the game cannot start

page-no-script = Este juego necesita JavaScript, que está desactivado en este navegador.
page-unsupported = Este navegador no puede ejecutar el juego. Se necesita WebAssembly y Safari 16.4, Chrome 112, Firefox 114 o una versión posterior.
page-incomplete = No se pudo descargar una parte del juego. Comprueba tu conexión.

## Messages and dialogs

close = Cerrar
language-missing = El idioma { $language } aún no está en este dispositivo y no se pudo descargar. Inténtalo de nuevo cuando tengas conexión.
retry = Reintentar
dismiss = Cerrar aviso
hide-message = Ocultar este mensaje
unexpected = No funcionó ({ $detail }).
copy-now = Copiar
pause-title = En pausa
pause-about = El reloj está detenido.
pause-resume = Continuar

## The menu

menu-title = Menú
menu-today = Repartos de hoy
menu-more = Más
menu-this-game = Esta partida
menu-can-i-win = ¿Aún puedo ganar?
menu-mark = Marcar esta posición
menu-to-mark = Volver a la marca
menu-share-moves = Compartir mis jugadas
menu-pause = Pausa

## Why a control is dimmed

why-replay = Primero cierra la repetición.
why-won = Esta partida ya está ganada.
why-no-moves = Primero haz una jugada.
why-nothing-to-undo = No hay ninguna jugada que deshacer.
why-nothing-to-redo = «Rehacer» repite una jugada que hayas deshecho.
why-face-down = «Completar» se activa cuando todas las cartas están boca arriba y la victoria es segura.
why-not-straight-home = «Completar» se activa cuando todas las cartas pueden ir directamente a las bases.
why-no-finish = «Completar» no conoce ninguna victoria segura desde aquí.
why-no-mark = Primero marca una posición.

## Settings

settings-title = Ajustes
settings-playing = Al jugar
settings-table = La mesa
settings-device = Sonido y teclas
settings-data = Tus datos
setting-level = Nuevos repartos
    .about = Los de nivel Fácil, Medio y Difícil se ganaron en nuestras pruebas sin ver las cartas boca abajo. Con «Ganable» se puede ganar, pero quizá haga falta acertar por suerte. Con «Cualquiera», puede que sea imposible.
setting-faceUp = Todas las cartas boca arriba
setting-language = Idioma
language-auto = El del navegador
setting-letterKeys = Atajos de una tecla
    .about = Como H para «Pista». Las flechas, Enter y los atajos con Ctrl funcionan siempre.
setting-hints = Pistas
    .about = Si ven todas las cartas, encuentran cómo ganar. Sin espiar, solo saben lo mismo que tú.
hints-peek = Ven todo
hints-fair = Sin espiar
setting-oneTap = Jugar con un toque
    .about = Una carta con una sola jugada útil se juega al tocarla.
setting-autoHome = Subir cartas a la base automáticamente
    .about = Solo las que ya nunca podrán hacer falta.
setting-showMoves = Mostrar mis jugadas
    .about = Ilumina todas las cartas que pueden moverse.
setting-watchVerdict = Mostrar siempre si aún puedo ganar
    .about = Revela mucho y cuenta como ayuda.
setting-theme = Tema
theme-system = El del sistema
theme-light = Claro
theme-dark = Oscuro
setting-speed = Velocidad de animación
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-off = Sin animar
setting-fourColour = Baraja de cuatro colores
    .about = En el Yukon, los palos rojos conservan tonos cálidos, y los negros, fríos.
setting-leftHanded = Diseño para zurdos
setting-sounds = Sonidos
setting-hideClock = Ocultar el reloj

## Installing

install-title = Instalar
install-about = Una vez instalado, el juego tiene su propio icono, ocupa toda la pantalla y funciona sin conexión.
install-now = Instalar ahora
install-ios = Toca «Compartir» en el navegador y luego «Añadir a pantalla de inicio». Puede que «Compartir» esté en el botón ⋯.
install-mac = En el menú «Archivo» de Safari, elige «Añadir al Dock».
install-android = Abre el menú del navegador y elige «Instalar» o «Añadir a pantalla de inicio».
install-desktop = Haz clic en el icono de instalación, al final de la barra de direcciones, o busca «Instalar» en el menú del navegador.
install-apart = El juego instalado no ve lo que guardó el navegador, y Safari lo borra tras una semana sin visitas. Traslada tus partidas con «Exportar» e «Importar», en Ajustes.

## The keyboard

keys-title = Teclado
keys-piles = Ir de una pila a otra
keys-column = Recorrer una columna
keys-choose = Jugar o seleccionar una carta; poner aquí la seleccionada
keys-number = Poner la carta seleccionada en esa columna, o ir a ella
keys-home = Subir la carta a su base
keys-escape = Quitar la selección; cerrar lo que tapa la mesa
key-name =
    { $key ->
        [Space] Espacio
        [Shift] Mayús
        [Enter] Intro
       *[other] { $key }
    }
keys-list = Enumerar las jugadas válidas
keys-inspect = Sobre qué va esta carta y qué admite

## Refused moves, deal numbers, links and files

refusal-card-home = { the-card-capital } ya está en su base.
refusal-card-hidden = Esa carta está boca abajo.
refusal-card-covered = A la base solo sube una carta libre, sin nada encima.
refusal-foundation-needs = La base necesita ahora { the-other-card }.
refusal-same-column = Ya está en esa columna.
refusal-needs-king = En una columna vacía solo va un rey.
refusal-needs-same-suit = Debe ir sobre el mismo palo.
refusal-needs-other-colour = Debe ir sobre el otro color.
refusal-needs-next-rank = Debe ir sobre una carta inmediatamente superior o inferior.
refusal-needs-higher-rank = Debe ir sobre una carta inmediatamente superior.
refusal-too-many-moves = Una partida admite como máximo { $most } jugadas.
refusal-no-mark = No hay ninguna posición marcada.
refusal-no-game = Primero cierra la repetición.
refusal-no-win-known = No hay ninguna victoria demostrada desde esta posición.
refusal-already-won = Esta posición ya está ganada. Primero retrocede.
refusal-deal-empty = Escribe un número de reparto, como 617.
refusal-deal-too-small = Los números de reparto empiezan en 1.
refusal-deal-too-large = Un número de reparto tiene como máximo { $most } dígitos.
refusal-deal-ms-too-large = Los números de reparto con «ms» llegan hasta { $most }.
refusal-deal-not-whole = «{ $text }» no es un número entero.
refusal-deal-bad-groups = Los dígitos de «{ $text }» no están agrupados de tres en tres.
refusal-deal-not-number = «{ $text }» no es un número de reparto. Usa dígitos, como 617.
refusal-unknown-game = «{ $text }» es un juego desconocido. Elige Alaska, Ruso o Yukon.
refusal-bad-card = «{ $text }» no es una carta.
refusal-bad-move = En el enlace, «{ $text }» no es una jugada como 7S-4 o AS-F.
refusal-link-no-deal = Ese enlace no tiene número de reparto.
refusal-link-too-long = Ese enlace es demasiado largo: el límite es de { $most } caracteres.
refusal-link-illegal-move = La jugada { $number } del enlace, { $move } ({ MOVE($move) }), no es válida. { $why }
    .shown = La jugada { $number } del enlace, { $move }, no es válida. { $why }
refusal-bad-save = Esa partida guardada está dañada.
refusal-newer-save = Esa partida guardada es de una versión más reciente.
refusal-bad-export = No es un archivo exportado por Alaska Solitaire, o está dañado.
refusal-newer-export = Es de una versión más reciente. Actualiza el juego e inténtalo de nuevo.
refusal-export-too-large = Es demasiado grande: el límite es de { $most } MB.

## Refused links and positions

refusal-link-broken = El enlace tiene un espacio en «{ $text }». Quítalo o borra lo que sigue al enlace.
refusal-link-conflict = Ahí figura más de una partida. Pega los enlaces de uno en uno.
refusal-link-bad-daily = En el enlace, «{ $text }» no es una fecha como 2026-12-25.
refusal-link-bad-cards = En el enlace, «{ $text }» está dañado. Debería ser «cards=up».
refusal-link-bad-beat = En el enlace, el resultado a superar, «{ $text }», está dañado. Bórralo para jugar el reparto.
refusal-link-bad-puzzle = En el enlace, «{ $text }» no corresponde a ningún reto.
refusal-link-bad-lesson = En el enlace, «{ $text }» no corresponde a ninguna lección.
refusal-position-columns = Una posición tiene 7 columnas unidas por «/», y esta tiene { $number }.
refusal-position-card-twice = { the-card-capital } aparece dos veces en esa posición.
refusal-position-card-missing = { the-card-capital } falta en esa posición, y no puede estar en su base antes que { the-other-card }.
refusal-position-down-on-up = En esa posición, { the-card } está boca abajo (en minúsculas), pero sobre una carta boca arriba.
refusal-position-down-exposed = En esa posición, { the-card } está boca abajo (en minúsculas), pero no tiene nada encima.
refusal-position-mixed-case = Escribe «{ $text }» todo en mayúsculas si está boca arriba, o todo en minúsculas si está boca abajo.

## Piles and cards, for screen readers

board-name = Mesa de juego
pile-spread = La columna { $column } está desplegada. Elige una de sus cartas.
pile-column = Columna { $column }
pile-empty = Columna { $column } vacía
pile-foundation = Base de { suit-name }
pile-foundation-empty = { pile-foundation }, vacía
pile-foundation-up-to =
    { pile-foundation }, hasta { $rank ->
        [J] la
        [Q] la
       *[other] el
    } { rank-name }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, puede moverse
pile-card-rated = { CARD($card) }, puede moverse: { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] a su base
       *[other] a la columna { $column }
    } ({ $verdict ->
        [winnable] gana
        [lost] pierde
       *[unknown] no se sabe
    })
pile-face-down-named =
    { $count ->
        [one] { pile-face-down }: { CARD($cards) }
       *[other] { pile-face-down }, entre ellas { CARD($cards) }
    }
pile-face-down =
    { $count ->
        [one] { $count } carta boca abajo
       *[other] { $count } cartas boca abajo
    }

## Find a card

find-title = Buscar una carta
find-label = Todas las cartas, por palo y valor
find-choose = Elige una carta para iluminarla en la mesa.
find-cell =
    { $place ->
        [home] { CARD($card) }, en su base
        [hidden] { CARD($card) }, boca abajo
       *[column] { CARD($card) }, columna { $column }
    }
find-count-column = A la vista: { $count }
find-count-hidden = Boca abajo: { $count }
find-count-home = En base: { $count }
find-moves = Jugadas válidas
find-home = { the-card-capital } está en su base.
find-hidden = { the-card-capital } está boca abajo.
find-column =
    { $under ->
        [0] { the-card-capital } está en la columna { $column }, libre.
        [one] { the-card-capital } está en la columna { $column }, bajo { $under } carta.
       *[other] { the-card-capital } está en la columna { $column }, bajo { $under } cartas.
    }

## The look of the table

look-felt = Tapete
look-felt-spruce = Abeto
look-felt-glacier = Glaciar
look-felt-aurora = Aurora
look-felt-fireweed = Adelfilla
look-back = Dorso
look-back-star = Estrella polar
look-back-salmon = Salmón
look-back-peaks = Cumbres
look-back-paw = Pata de oso
look-face = Cara
look-face-large = Índice grande
look-face-classic = Clásica
look-preview = Vista previa del tapete y las cartas

## Playing

played = { MOVE($move) }.
turned = Se volteó { the-card } en la columna { $column }.
undone = Deshiciste: { MOVE($moves) }.
restarted = De vuelta al inicio. Con «Rehacer» avanzas de nuevo.
selected = Seleccionaste { the-card }. Puede ir { LIST($targets, list: "or") }.
target-home = a su base
target-column = a la columna { $column }
deselected = Selección quitada.
tap-again = Esta carta aún podría hacer falta aquí. Elígela otra vez para subirla a su base.
marked = Posición marcada. Puedes volver a ella desde el menú.
returned = De vuelta en la posición marcada.
legal-moves =
    { $count ->
        [0] No queda ninguna jugada válida.
        [one] { $count } jugada: { MOVE($moves, list: "; ") }.
       *[other] { $count } jugadas: { MOVE($moves, list: "; ") }.
    }

## Dealing

dealt = { $title } está en la mesa.
dealt-winnable =
    { $grade ->
        [easy] { $title }, nivel fácil. Se puede ganar.
        [medium] { $title }, nivel medio. Se puede ganar.
        [hard] { $title }, nivel difícil. Se puede ganar.
       *[none] { $title }. Se puede ganar.
    }
next-level = Cuando vuelvas a repartir: { $level }.
next-face-up = Cuando vuelvas a repartir, todas las cartas estarán boca arriba.
next-face-down = Cuando vuelvas a repartir, habrá de nuevo cartas boca abajo.
resumed = { $title }, tal como lo dejaste.
dead-deal = Este reparto está atascado desde el inicio: ninguna serie de jugadas voltea una carta ni la sube a su base.
dealt-challenge =
    { $helped ->
        [true] { $title }. Resultado a superar: { $time } y { moves }, con ayuda.
       *[false] { $title }. Resultado a superar: { $time } y { moves }, sin ayuda.
    }
practising-daily = Ya ganaste este reparto diario, así que la partida es de práctica.
refusal-daily-not-yet = El reparto del { DATETIME($day, dateStyle: "long") } aún no está disponible.
refusal-game-gone = Las jugadas de esa partida ya no se conservan.
refusal-not-stored = El almacenamiento de este navegador está bloqueado o lleno.
previous-game = Partida anterior
practising = Esta partida es de práctica: no cambia ningún resultado ni estadística.

## What is offered unasked

welcome = Cualquier carta boca arriba puede moverse, aunque esté cubierta. Todas las de encima van con ella.
welcome-done = Entendido
welcome-rules = Ver las reglas
new-day = Hay un nuevo reparto diario.
new-day-open = Abrir el calendario
install-offer = Instala el juego para conservarlo en este dispositivo, junto con tus estadísticas.
install-offer-accept = Ver cómo
update-ready = Hay una nueva versión.
update-apply = Actualizar

## Starting, and trouble

loading = Cargando las reglas
loading-link = Abriendo el enlace
loading-deal = Abriendo { $title }
still-loading = Las reglas aún se están cargando. Un momento.
failure-download = No se pudo descargar una parte del juego ({ $detail }).
failure-stalled = La descarga se detuvo: no llegó nada durante { $detail }.
failure-unsupported = Este navegador no puede ejecutar el juego ({ $detail }). Se necesita Safari 16.4, Chrome 112, Firefox 114 o una versión posterior.
failure-crashed = El motor de reglas se detuvo ({ $detail }). Tu partida se conserva.
bad-link = No se abrió el enlace. { $why }
engine-restarted = El motor de reglas tuvo que reiniciarse. Tu partida está como la dejaste.
storage-failed = Este navegador no está guardando: su almacenamiento está bloqueado o lleno. Puedes seguir jugando, pero podrías perder tu progreso al salir.
storage-lost = El navegador dejó de guardar. Tus partidas se conservan por ahora y se guardarán si recargas la página.
storage-newer = Una versión más reciente guardó esta partida. Recarga la página para continuarla.
storage-reload = Recargar
set-aside-damaged = Algunos datos guardados estaban dañados. Se conservan aparte, y el resto está intacto.
set-aside-newer = Algunos datos guardados son de una versión más reciente. Se conservan aparte, sin cambios.
caught-up = Esta partida continuó en otro lugar y ya está al día aquí.

## Export and import

transfer-about = Todo se queda en este dispositivo. Con un archivo puedes llevarlo a otro; importar solo añade datos.
transfer-export = Exportar
transfer-import = Importar
transfer-exported = Se exportó como «{ $name }».
transfer-exported-part = No se puede leer el almacenamiento, así que «{ $name }» solo contiene las partidas sin guardar.
transfer-imported-learning = Se importó tu progreso de «Aprender».
transfer-working = Importando…
transfer-imported =
    Se importaron { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $results ->
        [one] { $results } resultado
       *[other] { $results } resultados
    }.
transfer-nothing-new = Nada nuevo: ya está todo aquí.
transfer-aside =
    { $count ->
        [one] Se conserva aparte, sin leer, { $count } elemento.
       *[other] Se conservan aparte, sin leer, { $count } elementos.
    }
transfer-refused = No se importó «{ $name }». { $why }

## A win

win-title = ¡Ganaste!
win-time = Tiempo
win-moves = Jugadas
win-streak = Racha
win-unaided = { $title }, sin ayuda
win-aided = { $title }, con ayuda
win-best-time = Récord personal: tu victoria más rápida.
win-best-moves = Récord personal: tu victoria con menos jugadas.
win-best-both = Récord personal: tu victoria más rápida y con menos jugadas.
win-best = Tus récords: { $time } y { moves }.
win-practice = Partida de práctica: no cuenta en tus estadísticas.
win-again = Ya estaba contada: estas son las cifras de tu primera victoria.
win-friend =
    { $helped ->
        [true] Quien te desafió necesitó { $time } y { moves }, con ayuda.
       *[false] Quien te desafió necesitó { $time } y { moves }, sin ayuda.
    }
win-friend-time-less = Tardaste { $time } menos.
win-friend-time-more = Tardaste { $time } más.
win-friend-time-same = Tardaste lo mismo.
win-friend-moves-less =
    { $count ->
        [one] Hiciste { $count } jugada menos.
       *[other] Hiciste { $count } jugadas menos.
    }
win-friend-moves-more =
    { $count ->
        [one] Hiciste { $count } jugada más.
       *[other] Hiciste { $count } jugadas más.
    }
win-friend-moves-same = Hiciste el mismo número de jugadas.
win-daily-left = Aún por ganar hoy
win-daily-all = Ganaste los tres repartos de hoy.
win-next = Siguiente reparto
win-share = Compartir

## Sharing

share-deal = Prueba el reparto { $title } en Alaska Solitaire.
share-game = Mira paso a paso mi partida de { $title } en Alaska Solitaire.
share-daily = Alaska Solitaire: reparto diario del { DATETIME($day, dateStyle: "medium") } ({ $game })
share-numbered =
    { $faceUp ->
        [true] Alaska Solitaire: { $title }, con todas las cartas boca arriba
       *[false] Alaska Solitaire: { $title }
    }
share-score =
    { $helped ->
        [true] Gané en { $time } y { moves }, con ayuda.
       *[false] Gané en { $time } y { moves }, sin ayuda.
    }
share-dare = ¿Puedes superarlo?
share-result-copied = Se copiaron tu resultado y su enlace.
share-number-copied = Número de reparto copiado.
share-link-copied = Enlace copiado.
copy-title = Copia esto
copy-label = Texto para copiar

## The calendar

daily-title = Reparto diario
daily-about = Un reparto al día por juego: es el mismo para todos y se puede ganar. Gana cualquiera de los tres en su día para mantener tu racha.
daily-today =
    { $level ->
        [easy] Hoy, { DATETIME($day, day: "numeric", month: "long") }: fácil
        [medium] Hoy, { DATETIME($day, day: "numeric", month: "long") }: medio
        [hard] Hoy, { DATETIME($day, day: "numeric", month: "long") }: difícil
       *[none] Hoy, { DATETIME($day, day: "numeric", month: "long") }
    }
daily-state-new = Jugar
daily-state-begun = Seguir
daily-state-won = Ganado
daily-of-today = (reparto de hoy)
daily-streak = Días seguidos
daily-best-streak = Mejor racha
daily-full-month = Mes completo
daily-key-won = Ganado en su día
daily-key-made-up = Ganado después
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, ganado después
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, ganado

## Unfinished games

games-title = Partidas pendientes
games-none = Si dejas una partida por otra, te espera aquí.
games-more = Ver más
games-progress = { moves } · { $home } de 52 en base · { $when }
games-remove = Quitar { $title }, { $progress }
games-removed = Se quitó la partida { $title }.
games-removed-lost = Se quitó la partida { $title }, que cuenta como perdida.
games-given-up = Abandonada
games-face-up = Boca arriba
games-restore = Recuperarla

## Statistics

statistics-title = Estadísticas
statistics-played = Partidas
statistics-won = Ganadas
statistics-streak = Racha
statistics-best-streak = Mejor racha
statistics-win-rate = { $wins } · { NUMBER($rate, style: "percent") }
statistics-bests = Récords
statistics-unaided = Sin ayuda
statistics-all = Todas
statistics-wins = Ganadas
statistics-time = Mejor tiempo
statistics-moves = Menos jugadas
statistics-help = «Deshacer», «Reiniciar», las pistas y los veredictos cuentan como ayuda. Una partida solo se da por perdida si la abandonas, con «Repartir» o al quitarla, y solo hasta que la retomes.
statistics-none = Aún no ha terminado ninguna partida de este tipo.
statistics-chart = Duración de tus últimas partidas
outcome-unaided = Ganada
outcome-aided = Ganada con ayuda
outcome-lost = Perdida
statistics-recent = Partidas recientes
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Ver la repetición de { $title }, { $when }
statistics-again = Repartir de nuevo: { $title }, { $when }
statistics-other = Otros
statistics-wins-of = { $wins } de { $played }
statistics-face-up = Partidas con todas las cartas boca arriba
trend-title = Tu evolución
trend-earlier = { $count } anteriores
trend-later = Últimas { $count }
trend-time = Tiempo típico
trend-better = mejor
trend-worse = peor
statistics-unreadable =
    { $count ->
        [one] Se omitió { $count } resultado dañado o de una versión más reciente.
       *[other] Se omitieron { $count } resultados dañados o de una versión más reciente.
    }

## Hints

thinking = Pensando…
hint-turns-deepest = { MOVE($move) }: voltea una carta en la columna más profunda.
hint-turns-card = { MOVE($move) }: voltea una carta en la columna { $column }.
    .shown = { MOVE($move) }: voltea una carta.
hint-goes-home = { MOVE($move) }: sube una carta más a su base.
hint-empties-column = { MOVE($move) }: vacía la columna { $column } para un rey.
    .shown = { MOVE($move) }: vacía una columna para un rey.
hint-frees-card = { MOVE($move) }: libera { the-card } para que suba a su base.
hint-prepares-turn = { MOVE($move) }: es un paso para voltear una carta en la columna { $column }.
    .shown = { MOVE($move) }: es un paso para voltear una carta.
hint-prepares-home = { MOVE($move) }: es un paso para subir { the-card } a su base.
hint-uncovers = { MOVE($move) }: deja libre { the-card }.
hint-clears-column = { MOVE($move) }: vacía la columna { $column }.
    .shown = { MOVE($move) }: vacía una columna.
hint-nudge = Fíjate en { the-card }.
hint-show-move = Ver la jugada
hint-show-plan = Ver el plan
hint-plan = El plan: { MOVE($moves, list: ", ") }. No se juega nada.
hint-peeks = Las pistas ven las cartas boca abajo; este símbolo lo indicará. En Ajustes hay pistas que no espían.
hint-peeked = Viendo las cartas boca abajo.
advice-wins = Esto lleva a la victoria.
advice-unsure = No pude determinar si gana.
advice-fair = A juzgar solo por las cartas boca arriba.
advice-none-unsure = Miré todas las cartas, pero no sé si se puede ganar y no tengo ninguna jugada que sugerir.
advice-none-fair = Con las cartas boca arriba no veo ninguna jugada que valga la pena, aunque aún puedes mover.

setting-nudge = Primero un indicio
    .about = La primera vez que pulsas «Pista», solo muestra en qué carta fijarte.

## Verdicts and dead ends

verdict-winnable = Sí, aún se puede ganar.
verdict-lost = Desde aquí ya no se puede ganar.
verdict-peeked = Miré las cartas boca abajo.
verdict-unknown = No lo sé. Ni viendo todas las cartas pude demostrar victoria o derrota.
dead-end-no-move = No queda ninguna jugada válida. Puedes deshacer, reiniciar o repartir.
dead-end-stuck = Atasco: ninguna serie de jugadas voltea una carta ni la sube a su base. Puedes deshacer, reiniciar o repartir.
blockers =
    { $count ->
        [1]
            { RANK($cards) ->
                [J] La
                [Q] La
               *[other] El
            } { CARD($cards) } está encima de todas las cartas que necesita, así que nunca podrá jugarse.
       *[other] Las cartas { CARD($cards) } se bloquean entre sí: ninguna puede jugarse hasta que se juegue una de ellas.
    }
rewind = Volver a la última posición ganable
rewound-nothing = Esta posición aún se puede ganar, así que no se deshizo nada.
rewound =
    { $count ->
        [one] Retrocediste { $count } jugada, hasta una posición que se puede ganar.
       *[other] Retrocediste { $count } jugadas, hasta una posición que se puede ganar.
    } { $unknown ->
        [0] La jugada siguiente perdió la partida.
        [one] No pude resolver { $unknown } posición posterior.
       *[other] No pude resolver { $unknown } posiciones posteriores.
    } Con «Rehacer» avanzas de nuevo.
never-winnable = Este reparto era imposible de ganar desde el inicio.
never-winnable-position = La posición inicial es imposible de ganar.
no-win-found = No pude demostrar que alguna posición anterior fuera ganable, ni que todo el reparto estuviera perdido.

## Replay and review

review = Análisis
replay-title = Repetición · { $title }
review-title = Análisis · { $title }
replay-close = Cerrar la repetición
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-slider = Posición
replay-start = Ir al inicio
replay-play = Jugar desde aquí
replay-play-deal = Jugar este reparto
replay-move = { MOVE($move) }
replay-at-start = El inicio
replay-at-move = Jugada { $at } de { $length }: { MOVE($move) }
replay-at-aside = Jugada { $at }, no realizada: { MOVE($move) }
review-share = Compartir estas jugadas
review-switch-rate = Evaluar
review-switch-reveal = Boca abajo
review-show-win = Ver cómo ganar
review-show-why = Ver por qué
review-next-crossroads = Próxima encrucijada
review-return = Volver a la partida
review-go-to = Ir a la jugada { $at }
review-findings = Hallazgos
review-is-winnable = Ganable
review-is-lost = Perdida
review-is-unknown = Incierta

## Ways on from a position

review-ways = Continuaciones desde aquí
review-way-game = Se jugó: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Se deshizo: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Se probó: { MOVE($move) }
    .shown = { MOVE($move) }

## Findings

review-invitation = Recorre las jugadas o mueve una carta para probar otra variante. El análisis busca dónde se podía ganar.
review-working = Examinando cada posición, con todas las cartas a la vista…
review-demonstration = Una forma de ganar, hallada mirando todas las cartas.
review-best-try = Este es mi mejor intento. Todos los demás también fallan.
review-lost-at = La jugada { $at } perdió la partida: { MOVE($move) }.
review-lost-dooming = La jugada { $at } perdió la partida: tras { MOVE($move) }, { the-card } nunca podrá subir a su base.
review-lost-elsewhere = La jugada { $at } perdió la partida.
review-better = { MOVE($move) } habría ganado.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] De { $legal } jugadas, solo ganaba { MOVE($move) }.
               *[other] Ganaban { $winning } de { $legal } jugadas, como { MOVE($move) }.
            }
       *[other]
            { $winning ->
                [1] Ganaba al menos { $winning } de { $legal } jugadas: { MOVE($move) }.
               *[other] Ganaban al menos { $winning } de { $legal } jugadas, como { MOVE($move) }.
            }
    }
judgement-blunder = Error grave, según estimo: las cartas boca arriba indicaban una jugada mejor.
judgement-bad-luck = Mala suerte, según estimo: solo fue mala por las cartas boca abajo.
judgement-too-close = ¿Error grave o mala suerte? Es demasiado dudoso para decirlo.
judgement-advised = No es culpa tuya: con las cartas boca arriba, «Pista» también podría haberla elegido.
review-doomed = { the-card-capital } nunca podrá subir a su base.
review-stuck = Atasco: ninguna serie de jugadas voltea una carta ni la sube a su base.
review-crossroads-here = Encrucijada: con { MOVE($moves, list: "or") } se habría perdido.
review-won =
    { $count ->
        [0] Ganada. No encontré por el camino ninguna jugada que hubiera perdido.
        [one] Ganada, tras { $count } encrucijada: una posición en la que alguna jugada habría perdido.
       *[other] Ganada, tras { $count } encrucijadas: posiciones en las que alguna jugada habría perdido.
    }
review-ends-winnable = Esta partida aún se puede ganar.
review-ends-lost = Al final ya no se puede ganar. No se sabe si antes se podía.
review-ends-unknown = No se pudo demostrar si la última posición es ganable o está perdida.
review-slipped-unseen = La partida se perdió en algún punto del tramo incierto, así que no se puede señalar una jugada.
review-variation-winnable = Desde aquí se puede ganar.
review-variation-lost = Desde aquí ya no se puede ganar.
review-variation-unknown = Desde aquí no está demostrada ni la victoria ni la derrota.
review-saved = En la jugada { $at } se deshizo una variante: con { MOVE($move) } se habría perdido.

## Learn

learn-title = Aprender
learn-offer = Probar una lección
learn-this = Lección: { $title }
learn-part-lessons = Lecciones
learn-part-puzzles = Retos: voltea una carta con el mínimo de jugadas
learn-part-mistakes = Tus propios errores
learn-lesson-finished = (terminada)
learn-level = Nivel { $level } de { $levels }
learn-solved =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
learn-run = Racha: { $count }
learn-mistakes-due =
    { $count ->
        [one] Corregir { $count } error
       *[other] Corregir { $count } errores
    }
learn-mistakes-later = Ahora no toca ninguno. El próximo vuelve el { DATETIME($time, dateStyle: "long") }.
learn-mistakes-none =
    { $count ->
        [0] Si el análisis encuentra un error grave en una de tus partidas, ese error vuelve aquí como reto. La mala suerte, nunca.
       *[other] Ya corregiste todos los errores graves que encontró el análisis.
    }
learn-contents = Todas las lecciones y retos
learn-close = Volver a mi partida
learn-nudge = Indicio
learn-nudged = Fíjate en { the-card }.
learn-take-back = Deshacer
learn-solution = Solución
learn-solution-step = Jugada { $number } de { $count }: { MOVE($move) }.
learn-previous-move = Jugada anterior
learn-next-move = Jugada siguiente
learn-play-on = Seguir desde aquí
why-exercise = Eso es para una partida, no para una lección ni un reto.

## Lessons

lesson-place = Lección { $number } de { $count } · { $game }
lesson-coming = La lección se abrirá en cuanto se cargue el juego.
lesson-next = Siguiente lección
learn-goal =
    { $count ->
        [1] Voltea una carta.
       *[other] Voltea { $count } cartas.
    }
learn-goal-more =
    { $count ->
        [1] Voltea una carta más.
       *[other] Voltea { $count } cartas más.
    }
learn-lesson-blocked =
    { $count ->
        [1] Desde aquí, ninguna serie de jugadas voltea otra carta.
       *[other] Desde aquí, ninguna serie de jugadas voltea { $count } cartas más.
    }
lesson-groups = El grupo va junto
    .text = Cualquier carta boca arriba puede moverse, y las de encima van con ella. El { CARD("9H") } encaja sobre el { CARD("TH") }.
    .cost = Ahora el { CARD("TH") } está encima del { CARD("9H") }, que lo necesitaba como destino.
    .done = Eso es. Solo tiene que encajar la primera carta del grupo, así que busca jugadas también entre las cartas cubiertas.
lesson-both-ways = Hacia arriba o hacia abajo
    .text = En el Alaska, una carta va sobre la inmediatamente superior o inferior de su palo.
    .cost = Encaja, pero no voltea nada, y la { CARD("JS") } se quedó sin destino. Podía haber ido sobre el { CARD("TS") }.
    .done = Bien hecho. Del 2 a la reina, cada carta tiene dos destinos, así que mira en ambos sentidos.
lesson-kings = Reyes y columnas vacías
    .text = En una columna vacía solo va un rey. Vacía una y elige bien tu rey.
    .cost = Ese rey no volteó ninguna carta. Ahora el { CARD("KH") }, que está sobre cartas boca abajo, no tiene columna a la que ir.
    .done = Buena elección. Las columnas vacías escasean, así que dáselas al rey que más libere.
lesson-deepest = Ataca la columna más profunda
    .text = Tanto el { CARD("9H") } como la { CARD("JH") } encajan sobre el { CARD("TH") }, pero solo hay lugar para una carta.
    .cost = Esa columna solo ocultaba una carta. La { CARD("JH") } está sobre cuatro y se quedó sin destino.
    .done = Bien. La columna más profunda es la que más ofrece y la que más tiempo lleva, así que suele ser la mejor apuesta.
lesson-covering = Cubrir tiene un precio
    .text = Una carta cubierta no admite ninguna otra. Antes de cubrir el { CARD("9S") }, mira qué carta lo necesita más.
    .cost = Parece ordenado, pero el { CARD("8S") } necesitaba el { CARD("9S") }. Ahora no puede salir de encima de la { CARD("JD") }.
    .done = Exacto. Una jugada que encaja no siempre ayuda: pregúntate qué deja libre y qué cubre.
lesson-walking = Traslada una escalera
    .text = La { CARD("QH") } aún no tiene adónde ir. Traslada la escalera sobre el { CARD("8H") }, carta por carta.
    .cost = La escalera es más larga, pero ya no tiene adónde trasladarse, así que la { CARD("QH") } se queda donde está.
    .done = Muy bien. En el Alaska, trasladar así una escalera la invierte y libera la carta del otro extremo.
lesson-home = Sin prisa por subir cartas
    .text = El { CARD("8D") } puede subir a su base, pero una carta que sube ya no vuelve. ¿Aún hace falta?
    .cost = El { CARD("9D") } tiene una carta encima, así que no puede subir detrás. El { CARD("8D") } era su único destino.
    .done = Sí. En el Alaska, hasta un as puede ser el destino que necesita un 2 cubierto.
lesson-russian = En el Ruso solo se desciende
    .text = En el Ruso, una carta solo va sobre la inmediatamente superior de su palo. La { CARD("JS") } necesita la { CARD("QS") }.
    .cost = Eso llevó la { CARD("QS") } encima de la { CARD("JS") }, que no tiene otro destino.
    .done = Bien. Con un solo destino por carta, lo que más importa es el orden de las jugadas. En el Ruso, subir una carta a su base nunca perjudica.
lesson-yukon = El Yukon alterna colores
    .text = En el Yukon, una carta va sobre una inmediatamente superior del otro color. Los dos 9 rojos encajan sobre el { CARD("TS") }.
    .cost = El { CARD("9D") } no volteó ninguna carta y le quitó al { CARD("9H") } el único 10 negro.
    .done = Exacto. En el Yukon, dos cartas compiten por cada destino: dáselo a la que voltee una carta.

## Puzzles

puzzle-title = Reto · { $game }
puzzle-task =
    { $count ->
        [one] Voltea una carta en { $count } jugada.
       *[other] Voltea una carta en { $count } jugadas.
    }
puzzle-going =
    { $count ->
        [one] Bien. Queda { $count } jugada.
       *[other] Bien. Quedan { $count } jugadas.
    }
puzzle-slow = Así hacen falta al menos { $count } jugadas en total. Se puede hacer en { $par }.
puzzle-late = Volteaste una carta, pero en { $count } jugadas. Se puede hacer en { $par }.
puzzle-off = Después de eso, no hay forma de voltear una carta sin pasar de las { $count } jugadas.
puzzle-blocked = Después de eso, ninguna serie de jugadas voltea carta alguna.
puzzle-done-solved = ¡Resuelto! No hay un camino más corto.
puzzle-done-nudged = Resuelto con un indicio. Tu nivel y tu racha no cambian.
puzzle-done-failed = Así se hace. Para tu nivel solo cuenta el primer intento.
puzzle-done-shown = Eso voltea una carta, y no hay un camino más corto.
puzzle-first = Probar un reto
puzzle-next = Siguiente reto
puzzle-share = Compartir este reto
puzzle-share-text = Solitario { $game }: ¿puedes voltear una carta en { $count } jugadas?

## The player's own mistakes

mistake-title = Un error tuyo
mistake-open = Aquí jugaste { MOVE($move) }, y eso perdió la partida. Busca una jugada que aún permita ganar.
mistake-done = Así aún se puede ganar.
mistake-again = Esta posición volverá dentro de unos días.
mistake-blocked = Tras esa jugada ya no se puede ganar.
mistake-unproven = Tras esa jugada no pude demostrar ni victoria ni derrota, así que no cuenta. Prueba otra.
mistake-next = Siguiente error

## Refused lessons and puzzles

refusal-unknown-lesson = No hay ninguna lección llamada «{ $text }».
refusal-unknown-puzzle = No existe el reto «{ $text }».
refusal-damaged-puzzle = El reto «{ $text }» está incompleto o mal escrito, o es de otro juego.
refusal-no-puzzles = No se pudieron descargar los retos. Comprueba tu conexión e inténtalo de nuevo.
refusal-no-mistake-due = Ahora no toca repasar ninguno de tus errores.
refusal-exercise-over = Este ejercicio termina aquí. Usa sus botones para seguir o volver.

## How to play

help-title = Cómo jugar
help-credits = Licencias y créditos
help-rule-alaska = En el Alaska, una carta va sobre la inmediatamente superior o inferior de su palo. Una escalera puede cambiar de sentido, pero el as y el rey no son vecinos.
help-diagram-alaska = El 7 de picas va sobre el 8 o el 6 de picas, no sobre el 8 de tréboles.
help-rule-russian = En el Ruso, una carta va sobre la inmediatamente superior de su palo. Así que cada carta tiene un solo destino.
help-diagram-russian = El 7 de picas solo va sobre el 8 de picas.
help-rule-yukon = En el Yukon, una carta va sobre una inmediatamente superior del otro color.
help-diagram-yukon = El 7 de picas va sobre cualquier 8 rojo, no sobre uno negro.
help-all = En los tres juegos
help-all-aim = Sube cada palo a su base, del as al rey, carta por carta y solo con cartas libres (sin nada encima). Ganas al subir las 52.
help-all-moving = Cualquier carta boca arriba puede moverse, y todas las de encima van con ella, estén en el orden que estén. Solo tiene que encajar la carta que tomas. Una columna vacía solo admite un rey, con o sin cartas encima. Una carta boca abajo se voltea cuando la dejas libre.
help-all-difference = Los juegos solo se diferencian en qué carta va sobre cuál.
help-all-diagram = En el Alaska y el Ruso, el 10 de tréboles lleva consigo dos cartas ajenas hasta la jota de tréboles.
help-controls = Controles
help-controls-drag = Arrastrar
    .text = Toma cualquier carta boca arriba. Los destinos que la admiten se iluminan.
help-controls-tap = Tocar
    .text = Si una carta tiene una sola jugada útil, la hace. Si tiene varias, toca la carta y luego el destino. Si puede subir a su base, sube cuando no hay riesgo; si lo hay, tócala otra vez.
help-controls-hold = Mantener o pasar el cursor
    .text = Mira sobre qué va una carta, qué admite y dónde están esas cartas.
help-controls-tall = Columnas largas
    .text = Toca una columna apretada para desplegarla.
help-controls-undo = Deshacer
    .text = Cuanto quieras; mantén pulsado para repetir. En el menú puedes marcar una posición a la que volver.
help-controls-hint = Pista
    .text = Muestra una jugada. Pulsa otra vez para ver el plan que hay detrás.
help-controls-keyboard = Teclado
    .text = Con las flechas y Enter se juega toda la partida. Pulsa ? para ver todas las teclas.
help-strategy = Estrategia
help-strategy-deep = Ataca primero las columnas profundas
    .text = Las de la derecha son las que más ocultan y las que más tiempo llevan.
help-strategy-cover = Cuidado con lo que cubres
    .text = Una carta cubierta aún puede moverse, pero no admite ninguna otra. Cuida sobre todo los ases y los reyes, que solo tienen un vecino.
help-strategy-king = Ten un rey preparado
    .text = Sin rey, una columna vacía no sirve de nada. Da preferencia al de tu palo más enredado.
help-strategy-both-ways = En el Alaska, mira en ambos sentidos
    .text = Del 2 a la reina, cada carta tiene dos destinos.
help-strategy-walk = En el Alaska, traslada escaleras
    .text = Puedes pasar una escalera a otra columna carta por carta, invirtiéndola, para liberar la carta del otro extremo.
help-strategy-rush = En el Alaska, sin prisa por subir cartas
    .text = Hasta un as puede ser el único destino de un 2 que tiene cartas encima.
help-strategy-order = En el Ruso, vigila el orden
    .text = Cada carta tiene un solo destino, así que una jugada que lo cubra puede no tener arreglo. Cuida también tus columnas vacías. Subir a la base nunca perjudica.
help-questions = Preguntas
help-questions-stock = ¿Hay mazo para robar?
    .text = No. Las 52 cartas están en la mesa desde el inicio.
help-questions-order = ¿Un grupo tiene que estar en orden?
    .text = No. Solo tiene que encajar la carta que tomas.
help-questions-empty = ¿Qué va en una columna vacía?
    .text = Un rey, solo o con cartas encima.
help-questions-easier = ¿Qué juego es más fácil?
    .text = Con todas las cartas a la vista, se puede ganar la mayoría de los repartos del Yukon y del Alaska, y muy pocos del Ruso. Como no las ves todas, ganarás menos. Salvo que elijas «Cualquiera», «Repartir» solo da repartos que se pueden ganar.
help-questions-hints = ¿Las pistas hacen trampa?
    .text = Miran las cartas boca abajo, y un ojo señala cada pista que lo hizo. En Ajustes hay pistas que no las miran.
help-questions-seed = ¿Qué es una semilla?
    .text = Otro nombre del número de reparto. El mismo número da siempre las mismas cartas, en los tres juegos y en PySolFC.
help-questions-free = ¿Es gratis?
    .text = Sí. Sin cuenta, sin publicidad y sin rastreo.
help-questions-phone = ¿Funciona en un teléfono?
    .text = Sí, en vertical o en horizontal, y sin conexión tras la primera visita.
