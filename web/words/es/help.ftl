### Spanish, model-translated.

## How to play

help-title = Cómo jugar
help-version = Versión { $version }
help-guide-offline = La guía completa aún no está en este dispositivo. Hace falta conexión a internet.
help-credits = Licencias y créditos
help-guide = Guía completa: { $name }
help-rule-alaska = En el Alaska, una carta va sobre la inmediatamente superior o inferior de su palo. Una escalera puede cambiar de sentido, pero el as y el rey no son vecinos.
help-diagram-alaska = El 7 de picas va sobre el 8 o el 6 de picas, no sobre el 8 de tréboles.
help-rule-russian = En el Ruso, una carta va sobre la inmediatamente superior de su palo. Así que cada carta tiene un solo destino.
help-diagram-russian = El 7 de picas solo va sobre el 8 de picas.
help-rule-yukon = En el Yukon, una carta va sobre una inmediatamente superior del otro color.
help-diagram-yukon = El 7 de picas va sobre cualquier 8 rojo, no sobre uno negro.
help-all = En los tres juegos
help-all-aim = Sube cada palo a su base, del as al rey, carta por carta y solo con cartas libres (sin nada encima). Ganas al subir las 52.
help-all-home = Una carta nunca vuelve de la base, salvo que deshagas la jugada.
help-all-moving =
    Cualquier carta boca arriba puede moverse, y las de encima van con ella. Solo tiene que encajar la carta que tomas. Solo puede ir sobre la última carta de una columna.
    { $anyCard ->
        [true] Con tu regla casera, una columna vacía admite cualquier carta.
       *[false] Una columna vacía solo admite un rey.
    }
    Una carta boca abajo se voltea cuando la dejas libre.
help-all-difference = Los juegos solo se diferencian en qué carta va sobre cuál.
help-all-diagram = En el Alaska y el Ruso, el 10 de tréboles lleva consigo dos cartas ajenas hasta la jota de tréboles.
help-controls = Controles
help-controls-drag = Arrastrar
    .text = Toma cualquier carta boca arriba. Los destinos que la admiten se iluminan.
help-controls-tap = Tocar
    .text = Si una carta tiene una sola jugada útil, la hace. Si tiene varias, toca la carta y luego el destino. Un toque sube la carta a su base, salvo que otra pueda ir sobre ella ahora mismo; entonces tócala otra vez.
help-controls-hold = Mantener o pasar el cursor
    .text = Muestra sobre qué va una carta y qué admite. No hace ninguna jugada.
help-controls-tall = Columnas largas
    .text = Toca una columna apretada para desplegarla, y luego tu carta. Siempre puedes arrastrar desde ella.
help-controls-undo = Deshacer
    .text = Cuanto quieras; mantén pulsado para repetir. Solo cuenta como ayuda si vuelve a ocultar una carta.
help-controls-hint = Pista
    .text = Muestra una jugada. Pulsa otra vez para ver el plan que hay detrás.
help-controls-keyboard = Teclado
    .text = Con las flechas y Enter se juega toda la partida. Todas las teclas están en el menú, en «Más».
help-strategy = Estrategia
help-strategy-deep = Ataca primero las columnas profundas
    .text = Las de la derecha son las que más ocultan y las que más tiempo llevan.
help-strategy-cover = Cuidado con lo que cubres
    .text = Una carta cubierta aún puede moverse, pero no admite ninguna otra. Cuida sobre todo los ases y los reyes, que solo tienen un vecino.
help-strategy-king = Ten un rey preparado
    .text =
        { $anyCard ->
            [true] Con tu regla casera cualquier carta puede ocupar una columna vacía, pero un rey no tiene otro destino.
           *[false] Sin rey, una columna vacía no sirve de nada. Da preferencia al de tu palo más enredado.
        }
help-strategy-both-ways = Mira en ambos sentidos
    .text = Del 2 a la reina, cada carta tiene dos destinos.
help-strategy-walk = Traslada escaleras
    .text = Puedes pasar una escalera a otra columna carta por carta, invirtiéndola, para liberar la carta del otro extremo.
help-strategy-rush = Sin prisa por subir cartas
    .text = Hasta un as puede ser el único destino de un 2 que tiene cartas encima.
help-strategy-order = Vigila el orden
    .text = Cada carta tiene un solo destino. Antes de cubrir una carta, mira quién la necesita.
help-strategy-bury = No entierres una carta bajo su destino
    .text = Un 7 está atascado mientras tenga encima su propio 8. Compruébalo antes de mover un grupo.
help-strategy-space = Gasta con cuidado una columna vacía
    .text = Un rey no va sobre ninguna carta. Da la columna a uno que esté sobre cartas boca abajo.
help-strategy-early = Sube las cartas en cuanto puedas
    .text = Nunca perjudica. Ya no puede ir nada sobre ellas.
help-strategy-turn = Primero, voltea cartas
    .text = Entre dos jugadas, prefiere la que voltea una carta, y la columna que más oculta.
help-strategy-twins = Dos cartas quieren cada lugar
    .text = Los dos 9 rojos van sobre un 10 negro. Antes de jugar uno, busca el otro, y da el lugar al que libere más.
help-strategy-level = Mantén las bases a la par
    .text = Un as siempre puede subir. Un 6 negro aún puede hacer falta mientras quede un 5 rojo en la mesa.
