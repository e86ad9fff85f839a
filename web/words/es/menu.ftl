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
deal-level = Nivel
deal-number = Número de reparto (semilla)
    .short = Número
deal-play = Jugar este número
deal-copy = Copiar número
deal-share = Compartir este reparto
score-time = Tiempo
tag-daily = Diario, { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = Boca arriba
tag-any-card = Cualquier carta
tag-par = Par { $par }
tag-beat = Meta: { $time }, { moves }
something-waits = Te espera algo nuevo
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
menu-more = Más
menu-this-game = Esta partida
menu-sharing = Enviar a alguien
choose-title = Elegir juego
choose-go-on = Seguir con { $title }
choose-gives-up = Si repartes, abandonas la partida { $title }. Podrás retomarla.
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
settings-help = Ayudas
settings-data = Tus datos
setting-level = Nivel de los nuevos repartos
setting-faceUp = Todas las cartas boca arriba
setting-anyCard = Cualquier carta en columna vacía
setting-largeText = Texto y cartas más grandes
setting-goals = Estrellas y par
    .about = El par es el número de jugadas que necesita quien juega bien.
choice-goals-win = Al ganar
choice-goals-play = También al jugar
choice-goals-off = Ocultos
setting-language = Idioma
language-auto = El del navegador
setting-letterKeys = Atajos de una tecla
    .about = Como H para «Pista». Las flechas, Enter y los atajos con Ctrl funcionan siempre.
setting-hints = Pistas
    .about = Si ven todas las cartas, encuentran cómo ganar. Sin espiar, solo saben lo mismo que tú.
choice-hints-peek = Ven todo
choice-hints-fair = Sin espiar
setting-oneTap = Jugar con un toque
    .about = Una carta con una sola jugada útil se juega al tocarla.
setting-autoHome = Subir cartas a la base automáticamente
    .about = Solo las que ya nunca podrán hacer falta.
setting-showMoves = Mostrar mis jugadas
    .about = Ilumina todas las cartas que pueden moverse.
setting-watchVerdict = Mostrar siempre si aún puedo ganar
    .about = Revela mucho y cuenta como ayuda.
setting-theme = Tema
choice-theme-system = El del sistema
choice-theme-light = Claro
choice-theme-dark = Oscuro
setting-speed = Velocidad de animación
choice-speed-slow = Lenta
choice-speed-normal = Normal
choice-speed-fast = Rápida
choice-speed-off = Sin animar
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
dealt-seen = Ya has visto sus cartas ocultas, así que la victoria contará como con ayuda.
dealt-for-par = Par: { moves }. Gana sin pasarte y tendrás una estrella más. Conservas las demás.
counts-as-lost = La partida { $title } cuenta como perdida hasta que la retomes.
    .again = Tu último intento cuenta como perdido hasta que lo retomes.
try-level = Probar { $level }
from-next-deal = Tu elección vale a partir del próximo reparto.
resumed = { $title }: todo sigue como lo dejaste.
dead-deal = Este reparto está atascado desde el inicio: juegues lo que juegues, no se puede voltear ni subir ninguna carta.
dealt-challenge =
    { $helped ->
        [true] { $title }. Resultado a superar: { $time } y { moves }, con ayuda.
       *[false] { $title }. Resultado a superar: { $time } y { moves }, sin ayuda.
    }
practising-daily = Ya ganaste este reparto diario, así que la partida es de práctica.
refusal-daily-not-yet = El reparto del { DATETIME($day, dateStyle: "long") } aún no está disponible.
refusal-daily-too-early = Los repartos diarios empiezan el { DATETIME($day, dateStyle: "long") }.
refusal-game-gone = Las jugadas de esa partida ya no se conservan.
refusal-not-stored = El almacenamiento de este navegador está bloqueado o lleno.
previous-game = Partida anterior
practising = Esta partida es de práctica: no cambia ningún resultado ni estadística.

## What is offered unasked

new-day = Hay un nuevo reparto diario.
new-day-open = Abrir «Hoy»
any-card-offer = Si acostumbras a poner ahí cualquier carta, puedes activarlo para el próximo reparto.
install-offer = Instala el juego para conservarlo en este dispositivo, junto con tus estadísticas.
install-offer-accept = Ver cómo
update-ready = Hay una nueva versión.
update-apply = Actualizar
dealt-rules =
    { $anyCard ->
        [true] Cualquier carta puede ir a una columna vacía.
       *[false] Solo un rey va a una columna vacía.
    }
choose-fair = Se gana solo con habilidad
choose-shuffled = Barajado al azar
