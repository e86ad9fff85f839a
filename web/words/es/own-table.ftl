### Your own table: help with a game from a real deck or another app.

own-title = Tu propia mesa
own-close = Cerrar tu mesa
own-share = Compartir esta mesa
    .text = Esta es mi mesa de { $title }. ¿Qué jugarías?
own-next-game = Introducir otra partida
own-kept = Tu última mesa espera en Partidas pendientes.
    .back = Volver a ella
own-clear = Vaciar la mesa
    .sure = ¿Olvidar estas cartas e introducir otra partida?
    .yes = Olvidarlas
own-count = { $count } de 52 cartas
own-entered = { own-count } · { $when }
own-unknown = { $count } cartas desconocidas
own-known = se conocen todas las cartas
why-own-table = Eso es para una partida repartida aquí, no para tu propia mesa.
why-naming = Primero termina de indicar las cartas.
own-which-up = ¿Qué carta sigue en la columna { $column }?
own-which-down = ¿Cuál es la carta boca abajo n.º { $depth } de la columna { $column }, contando desde la mesa?
own-which-instead = ¿Qué carta debe ir donde está { the-card }?
own-which-before = ¿Qué carta va antes que { the-card }?
own-which-wrong = ¿Qué carta está mal?
own-which-place = ¿Dónde falta una carta? Toca la que la sigue, o justo debajo de su columna.
own-which-home = ¿Qué carta está encima de cada base?
own-which-turned = ¿Qué carta se volteó en la columna { $column }?
own-order = Indica las cartas visibles de arriba abajo.
own-mend = Para corregir una carta, tócala en la mesa.
own-missing = Aún faltan: { $count }.
    .cards = Falta: { CARD($cards, list: ", ") }.
own-higher = Si va más arriba, toca la carta que la sigue.
own-twice = Dos veces: { CARD($cards, list: ", ") }.
own-dropped = Con estas cartas, Deshacer y Rehacer pierden { moves }. La mesa queda como la ves.
own-extra = De sobra: { $count }. Revisa las cartas boca abajo.
own-bare = A la columna { $column } le falta una carta boca arriba.
own-complete = Están las 52. Toca una en la mesa para corregirla, o empieza.
own-game = Juego en tu mesa
own-under-way = Mi partida ya ha empezado
own-hidden = { $count } boca abajo
    .label = Cartas boca abajo en esta columna
own-name-hidden = Indicar una oculta:
    .one = Indicar la carta boca abajo { $depth }
own-previous = Columna anterior
own-next = Columna siguiente
own-remove = Quitar la carta
own-insert = Aquí me salté una carta
own-begin = Empezar
own-type = Escribe una carta, como 7p o as de corazones, y pulsa Intro. O pega una mesa.
    .short = 7p, 10c…
own-words =
    .ranks = a as, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, j jota sota, q reina dama, k rey
    .suits = t trébol trebol tréboles treboles, d diamante diamantes, c corazón corazon corazones, p pica picas
    .fillers = de el la y
own-understood = { CARD($cards, list: " ") }
own-take-back = Deshacer la jugada
own-playing = Haz cada jugada aquí también, o pide una pista.
own-won = ¡Ganaste! Todas las cartas están en sus bases.
own-correct = Corregir una carta
own-practise = Repetirla como práctica
own-lost = Ya no se puede ganar, estén como estén las cartas boca abajo.
own-not-sure = No lo sé. Las cartas visibles no demuestran una derrota, y no conozco las demás.
own-done = Ya lo hice
own-riders =
    { $riders ->
        [0] .
        [1] , con la carta que lleva encima.
       *[other] , con las cartas que lleva encima.
    }
own-step-home = Sube { the-card } de la columna { $from } a su base.
own-step-onto = Pon { the-card } de la columna { $from } sobre { the-other-card } de la columna { $column }{ own-riders }
own-step-empty = Pon { the-card } de la columna { $from } en la columna vacía { $column }{ own-riders }
refusal-table-twice = { the-card-capital } ya está en la columna { $column }. Si es un error, toca esa carta en la mesa.
refusal-table-unknown = Para eso hay que conocer todas las cartas.
refusal-table-incomplete = La mesa aún no está completa.
refusal-table-choose = Toca primero la carta que está mal, en la mesa o aquí.
refusal-table-place = Toca primero su lugar en la mesa: la carta que la sigue, o justo debajo de su columna.
refusal-table-too-many = Son más cartas de las que se piden. En una mesa entera, separa las columnas con «/» o con una línea nueva.
