### Spanish, model-translated.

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
