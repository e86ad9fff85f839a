### Spanish, model-translated.

## Learn

learn-offer = Enséñame
learn-this = Lección: { $title }
learn-part-mistakes = Tus propios errores
learn-level = Nivel { $level } de { $levels }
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
lesson-course-done = ¡Muy bien! Terminaste las lecciones de este juego.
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
lesson-first-game = Tu primera victoria
    .text = Ganas al subir todas las cartas a su base: un montón por palo, del as al rey. Arrastra la { CARD("QH") } a su base, o simplemente tócala.
    .home = Ya puedes subir { the-card } a su base. Arrastra la carta o tócala.
    .turn = Ninguna carta puede subir. Así que voltea una: al destapar una carta boca abajo, se da la vuelta. Juega { MOVE($move) }. { lesson-both-ways.rule }
    .move = Aún no puede subir ninguna carta. Juega { MOVE($move) }.
    .done = ¡Ganaste! Una partida de verdad es igual, con 52 cartas: voltéalas todas y súbelas todas a su base.
lesson-groups = El grupo va junto
    .rule = Cualquier carta boca arriba puede moverse, y las de encima van con ella.
    .text = { lesson-groups.rule } El { CARD("9H") } encaja sobre el { CARD("TH") }.
    .cost = Ahora el { CARD("TH") } está encima del { CARD("9H") }, que lo necesitaba como destino.
    .done = Eso es. Solo tiene que encajar la primera carta del grupo, así que busca jugadas también entre las cartas cubiertas.
lesson-both-ways = Hacia arriba o hacia abajo
    .rule = En el Alaska, una carta va sobre la inmediatamente superior o inferior de su palo.
    .text = { lesson-both-ways.rule }
    .cost = Encaja, pero no voltea nada, y la { CARD("JS") } se quedó sin destino. Podía haber ido sobre el { CARD("TS") }.
    .done = Bien hecho. Del 2 a la reina, cada carta tiene dos destinos, así que mira en ambos sentidos.
lesson-kings = Reyes y columnas vacías
    .rule = En una columna vacía solo va un rey.
    .text = { lesson-kings.rule } Vacía una y elige bien tu rey.
    .cost = Ese rey no volteó ninguna carta. Ahora el { CARD("KH") }, que está sobre cartas boca abajo, no tiene columna a la que ir.
    .done = Buena elección. Las columnas vacías escasean, así que dáselas al rey que más libere.
lesson-deepest = Ataca la columna más profunda
    .rule = Cuantas más cartas boca abajo tiene una columna, antes hay que atacarla.
    .text = Tanto el { CARD("9H") } como la { CARD("JH") } encajan sobre el { CARD("TH") }, pero solo hay lugar para una carta.
    .cost = Esa columna solo ocultaba una carta. La { CARD("JH") } está sobre cuatro y se quedó sin destino.
    .done = Bien. La columna más profunda es la que más ofrece y la que más tiempo lleva, así que suele ser la mejor apuesta.
lesson-covering = Cubrir tiene un precio
    .rule = Una carta cubierta no admite ninguna otra.
    .text = { lesson-covering.rule } Antes de cubrir el { CARD("9S") }, mira qué carta lo necesita más.
    .cost = Parece ordenado, pero el { CARD("8S") } necesitaba el { CARD("9S") }. Ahora no puede salir de encima de la { CARD("JD") }.
    .done = Exacto. Una jugada que encaja no siempre ayuda: pregúntate qué deja libre y qué cubre.
lesson-walking = Traslada una escalera
    .rule = Para trasladar una escalera, mueve primero su última carta y luego la siguiente sobre ella.
    .text = La { CARD("QH") } aún no tiene adónde ir. Traslada la escalera sobre el { CARD("8H") }, carta por carta.
    .cost = La escalera es más larga, pero ya no tiene adónde trasladarse, así que la { CARD("QH") } se queda donde está.
    .done = Muy bien. En el Alaska, trasladar así una escalera la invierte y libera la carta del otro extremo.
lesson-way-home = No cierres el paso a la base
    .rule = Solo una carta libre puede subir a su base.
    .text = { lesson-way-home.rule } La { CARD("QS") } encaja sobre la { CARD("JS") }, pero ¿conviene?
    .cost = La { CARD("JS") } podía subir a su base. Ahora está cubierta y no tiene otro lugar adonde ir.
    .done = Bien. Antes de cubrir una carta, mira si puede subir a su base y voltear otra.
lesson-home = Sin prisa por subir cartas
    .rule = Una carta que subió a su base ya no sirve de destino.
    .text = El { CARD("8D") } puede subir a su base, pero una carta que sube ya no vuelve. ¿Aún hace falta?
    .cost = El { CARD("9D") } tiene una carta encima, así que no puede subir detrás. El { CARD("8D") } era su único destino.
    .done = Sí. En el Alaska, hasta un as puede ser el destino que necesita un 2 cubierto.
lesson-russian-first = { lesson-first-game }
    .text = { lesson-first-game.text }
    .home = { lesson-first-game.home }
    .turn = Ninguna carta puede subir. Así que voltea una: al destapar una carta boca abajo, se da la vuelta. Juega { MOVE($move) }. { lesson-russian.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-russian-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.text }
    .cost = { lesson-groups.cost }
    .done = { lesson-groups.done }
lesson-russian = Un destino por carta
    .rule = En el Ruso, una carta solo va sobre la inmediatamente superior de su palo.
    .text = { lesson-russian.rule } La { CARD("JS") } necesita la { CARD("QS") }.
    .cost = Eso llevó la { CARD("QS") } encima de la { CARD("JS") }, que no tiene otro destino.
    .done = Bien. Con un solo destino por carta, lo que más importa es el orden de las jugadas. En el Ruso, subir una carta a su base nunca perjudica.
lesson-russian-cover = Mira qué va encima
    .rule = Una carta no puede ir sobre otra de su misma columna.
    .text = { lesson-russian-cover.rule } El { CARD("TS") } encaja sobre la { CARD("JS") }, pero mira qué lleva.
    .cost = Ahora la { CARD("JS") } está debajo de la { CARD("QS") }, su único destino.
    .done = Exacto. En el Ruso, una carta ya colocada no tiene otro destino: mira todo el grupo antes de moverlo.
lesson-russian-kings = Una columna, dos reyes
    .rule = En una columna vacía solo va un rey.
    .text = { lesson-russian-kings.rule } ¿Cuál está sobre la carta que necesita la { CARD("JS") }?
    .cost = Ese rey no destapó nada útil. El { CARD("KH") } sigue sobre la { CARD("QS") }, que la { CARD("JS") } necesita.
    .done = Buena elección. En el Ruso, parte de la carta que quieres mover, busca su único destino y despéjalo.
lesson-yukon-first = { lesson-first-game }
    .text = Ganas al subir todas las cartas a su base: un montón por palo, del as al rey. Arrastra el { CARD("KD") } a su base, o simplemente tócalo.
    .home = { lesson-first-game.home }
    .turn = Ninguna carta puede subir. Así que voltea una: al destapar una carta boca abajo, se da la vuelta. Juega { MOVE($move) }. { lesson-yukon.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-yukon-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.rule } El { CARD("9H") } encaja sobre el { CARD("TS") }.
    .cost = Ahora el { CARD("TS") } está encima del { CARD("9H") }, que lo necesitaba como destino.
    .done = { lesson-groups.done }
lesson-yukon = Dos cartas por destino
    .rule = En el Yukon, una carta va sobre una inmediatamente superior del otro color.
    .text = { lesson-yukon.rule } Los dos 9 rojos encajan sobre el { CARD("TS") }.
    .cost = El { CARD("9D") } no volteó ninguna carta y le quitó al { CARD("9H") } el único 10 negro.
    .done = Exacto. En el Yukon, dos cartas compiten por cada destino: dáselo a la que voltee una carta.
lesson-yukon-cover = Usa un destino antes de moverlo
    .rule = Una carta no puede ir sobre otra de su misma columna.
    .text = { lesson-yukon-cover.rule } El { CARD("TH") } encaja sobre la { CARD("JS") }, pero mira qué lleva.
    .cost = Ahora la { CARD("JS") } está debajo de la { CARD("QD") }, y la otra reina roja está boca abajo.
    .done = Exacto. En el Yukon encajan muchas jugadas. Entre dos, haz primero la que voltea una carta.
lesson-yukon-kings = Haz sitio a un rey
    .rule = En una columna vacía solo va un rey.
    .text = { lesson-yukon-kings.rule } La { CARD("QD") } puede dejar libre su columna. ¿Qué rey debe ocuparla?
    .cost = Ese rey no volteó ninguna carta. Ahora el { CARD("KS") }, que está sobre cartas boca abajo, no tiene columna a la que ir.
    .done = Buena elección. Vacía una columna cuando la espere un rey que esté sobre cartas boca abajo.
lesson-yukon-home = Sube los colores a la par
    .rule = Una carta negra es el destino de las dos rojas inmediatamente inferiores.
    .text = { lesson-yukon-home.rule } La { CARD("JS") } puede subir a su base. ¿Aún hace falta?
    .cost = Era la última jota negra, y el { CARD("TH") } la necesitaba como destino.
    .done = Sí. En el Yukon, una carta puede subir sin riesgo cuando ya subieron las dos que van sobre ella.

## Puzzles

puzzle-title = Reto · { $game }
puzzle-task =
    { $count ->
        [one] Voltea una carta en { $count } jugada.
       *[other] Voltea una carta en { $count } jugadas.
    }
puzzle-how = Arrastra una carta, o tócala y luego toca su destino.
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
puzzle-promoted = ¡Nivel { $level }! Tus retos son ahora de { $count } jugadas.
puzzle-daily = Reto del día
puzzle-share-day = Reto del día, { DATETIME($day, dateStyle: "long") }
puzzle-first = Probar un reto
puzzle-next = Siguiente reto
puzzle-share = Compartir este reto
puzzle-share-text = { $name }: ¿puedes voltear una carta en { $count } jugadas?

## The player's own mistakes

habit = Tu error más frecuente, { $count } veces hasta ahora:
habit-place-taken = das a una carta el destino que necesita otra.
habit-place-carried-off = te llevas una carta que otra aún necesita como destino.
habit-card-covered = cubres una carta que aún tiene que salir.
habit-home-too-soon = subes a su base una carta que otra aún necesita.
habit-wrong-king = das una columna vacía a la carta equivocada.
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
lesson-to-deal = Jugar de verdad
puzzle-demoted = Tus próximos retos serán de nivel { $level }.
