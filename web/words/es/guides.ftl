### Spanish, model-translated.

guide-title = { $name }: reglas, estrategia y juego gratis
guide-about-alaska = En el Alaska se sube o se baja por el mismo palo, y cualquier carta boca arriba puede moverse. Casi todos los repartos tienen solución, pero pocos salen solos.
guide-about-russian = El Ruso es el Yukon jugado por palos: cada carta tiene un solo destino. Pocos repartos se pueden ganar. Aquí recibes los que sí.
guide-about-yukon = El Yukon se parece al Klondike, pero no tiene mazo, y cualquier carta boca arriba se mueve con todo lo que lleva encima. Pensar cuenta más que la suerte.
guide-play = Jugar al { $name }
guide-free = Gratis, sin cuenta, sin publicidad y sin rastreo.
guide-picture = { $title } antes de la primera jugada. Este reparto se puede ganar.
    .link = Jugar este reparto
guide-contents = En esta página
guide-pages = Guías
guide-languages = Idiomas
guide-to-game = Ir al juego
guide-column = Columna { $column }: { $hidden } boca abajo, y encima { CARD($cards) }.
    .empty = La columna { $column } está vacía.

## The rules

guide-aim = El objetivo
guide-layout = La disposición
    .text = Una baraja de 52 cartas se reparte en siete columnas. La primera tiene una sola carta, boca arriba. Las otras seis tienen de una a seis cartas boca abajo, con cinco boca arriba encima. Así que ves 31 cartas, y 21 quedan ocultas. Las cuatro bases, una por palo, empiezan vacías.
guide-building = Qué va sobre qué
    .text = La carta que la recibe tiene que estar libre: la última de su columna.
guide-groups = Mover un grupo
    .text = Esto es lo que distingue al juego: una carta no necesita estar libre para moverse. Toma cualquier carta boca arriba, por enterrada que esté, y todas las de encima van con ella, en el orden que sea. Solo tiene que encajar la carta que tomas. Una carta boca abajo se voltea en cuanto no tiene nada encima.
    .figure = { MOVE($move) }. Las cartas de encima van también, y se voltea una carta oculta.
guide-spaces = Columnas vacías
    .text = A una columna vacía solo puede ir un rey, solo o con cartas encima.
    .figure = { MOVE($move) }. El rey se lleva todo el grupo.
    .house = Mucha gente aprendió a poner cualquier carta en una columna vacía. Con esa regla casera se pueden ganar más repartos. Puedes activarla al elegir juego, y esas partidas se cuentan aparte.
    .link = Jugar con la regla casera
guide-see-position = Abrir esta posición
guide-winning = Cómo ganar
    .text = Casi todo el trabajo está en voltear las 21 cartas ocultas. Cuando todas están boca arriba y la victoria es segura, «{ bar-finish }» juega el resto por ti. Si ya no se puede voltear ni subir ninguna carta, el juego te avisa.
    .stars = Una victoria da hasta tres estrellas: una por ganar, otra por hacerlo sin ayuda y otra por no pasar del par, las jugadas que necesita un buen jugador. Tras una derrota, «{ review }» encuentra la jugada que perdió la partida y dice qué te quitó.

## Strategy

guide-strategy-alaska = El Alaska ofrece más jugadas de las que convienen. Dos cartas vecinas van una sobre otra, así que es fácil moverlas de un lado a otro sin avanzar. Mejor piensa hacia atrás. Elige una carta oculta que quieras voltear y mira la que tiene encima. Busca sus dos destinos y pregúntate qué hace falta para liberar uno.
guide-strategy-russian = El Ruso da pocas jugadas, y su orden decide la partida. Cada jugada cubre una carta y libera otra, así que mira las dos antes de mover. Piensa en cadenas: esta carta necesita aquella, que está cubierta por una tercera, ¿y adónde va la tercera? Cuando llegues a una carta que ya puede moverse, juega la cadena desde ese extremo.
guide-strategy-yukon = Si vienes del Klondike, olvida una costumbre: las escaleras largas y ordenadas no son el objetivo. Una jugada que ordena pero no voltea nada suele ocupar justo el lugar que necesitaba una carta enterrada. Mira primero, en cada columna, la carta que está sobre las ocultas. Busca sus dos destinos y trabaja para liberar uno.
guide-examples = Ejemplos resueltos
    .text = En estas posiciones, las cartas que faltan ya están en las bases. El marco con el visto empieza en la carta que conviene mover, y el de la cruz, en la que tienta.
guide-tempting = Tentador: { MOVE($moves, list: ", ") }.
guide-better = Mejor: { MOVE($moves, list: ", ") }.
guide-try-lesson = Pruébalo tú
guide-own-table = Ayuda para una partida en tu propia mesa
    .text = ¿Te atascaste con una baraja de verdad o en otra aplicación? Introduce las cartas que ves y recibe una sugerencia para tu próxima jugada. Cuando se voltee una carta, indica cuál es y sigue jugando.
    .link = Introducir tus cartas

## The three games

guide-differences = En qué se diferencian los tres juegos
    .text = La disposición, los grupos y las bases son iguales en los tres. El Yukon es el más cercano al Klondike. El Ruso es el más estricto. El Alaska suaviza el Ruso al dejar que un palo corra en ambos sentidos.
guide-game = Juego
guide-goes-on = Una carta va sobre
    .alaska = la inmediatamente superior o inferior de su palo
    .russian = la inmediatamente superior de su palo
    .yukon = una inmediatamente superior del otro color
guide-odds = Cuántas veces se puede ganar
    .text = Nuestro programa examinó { $deals } repartos al azar conociendo todas las cartas. Proporción de repartos que se pueden ganar: { odds-range }. Tú no ves las cartas boca abajo, así que con una baraja de verdad ganarás menos.
    .link = Todas las cifras, y cómo las obtuvimos

## Questions

guide-questions = Preguntas frecuentes
guide-question-stock = ¿Hay mazo para robar?
    .text = No. Las 52 cartas están en la mesa desde el inicio, y no se reparte por segunda vez.
guide-question-order = ¿Un grupo tiene que estar en orden?
    .text = No. Solo tiene que encajar la carta que tomas.
guide-question-winnable = ¿Se pueden ganar todos los repartos?
    .text = Barajando al azar, no. Pero en los niveles { level-easy }, { level-medium }, { level-hard } y { level-expert }, este juego solo te da repartos con solución demostrada.
guide-question-daily = ¿Hay un reparto del día?
    .text = Sí, uno para cada uno de los tres juegos, y un reto del día. Todos reciben las mismas cartas, así que puedes compararte con tus amigos.
guide-question-hints = ¿Las pistas hacen trampa?
    .text = Miran las cartas boca abajo, y un ojo señala cada pista que lo hizo. En los ajustes puedes elegir pistas que no las miran.
guide-question-seed = ¿Qué es una semilla?
    .text = Otro nombre del número de reparto. El mismo número da siempre las mismas cartas, en los tres juegos y en PySolFC.
guide-question-phone = ¿Funciona en un teléfono, y sin conexión?
    .text = Sí, en vertical o en horizontal. Tras la primera visita, el juego no necesita conexión. Tus partidas se quedan en tu dispositivo.

## The page of odds

odds-name = Probabilidades
odds-title = ¿Cuántas veces se pueden ganar los solitarios Alaska, Ruso y Yukon?
odds-about = Un programa examinó miles de repartos de cada juego. Aquí verás cuántos se pueden ganar, cómo lo sabemos y qué significa para ti.
odds-range = del { NUMBER($low, style: "percent", minimumFractionDigits: 1) } al { NUMBER($high, style: "percent", minimumFractionDigits: 1) }
odds-deals = Repartos
odds-winnable = Con solución
odds-lost = Sin solución
odds-unknown = En duda
odds-standard = Con las reglas normales
    .text = Estas cifras valen para quien conoce todas las cartas, también las ocultas, y no comete errores. Son un máximo. Una persona tiene que adivinar lo oculto y gana muchas menos veces. Tampoco dicen qué juego resulta más difícil: un reparto puede tener una solución muy difícil de hallar.
odds-house = Con cualquier carta en una columna vacía
    .text = Esta regla casera solo añade jugadas, así que todo reparto que se puede ganar sin ella se puede ganar con ella.
odds-method = Cómo lo sabemos
    .deals = Los repartos se barajan por número, uno tras otro, y no se omitió ninguno. El programa no se ajustó con ellos.
    .proof = Un reparto solo cuenta como ganable si el programa halló una solución y la jugó entera, jugada a jugada. Solo cuenta como perdido si se probaron todos los caminos que podían importar. Si el programa llega antes a su límite, el reparto queda «{ odds-unknown }».
    .range = Una muestra nunca es exacta, por eso cada cifra es un margen: un intervalo de confianza del 95 %, por el método de Wilson. Su extremo inferior cuenta como perdidos todos los repartos en duda, y el superior, como ganados. Una carta nunca vuelve de la base; las reglas que lo permiten solo pueden subir las cifras.
odds-luck = Qué significa «un reparto que no necesita suerte»
    .guess = Que un reparto se pueda ganar no lo hace justo. La única solución puede empezar con una jugada que nadie elegiría sin ver las cartas ocultas.
    .trials = Por eso, un reparto de los niveles { level-easy }, { level-medium }, { level-hard } y { level-expert } pasa una segunda prueba. Un programa que juega con cuidado, y solo ve lo que tú ves, lo juega muchas veces y varía su elección cuando dos planes parecen igual de buenos. Tiene que ganar siempre.
    .limit = Que hay solución está demostrado. Que no necesita suerte está medido, no demostrado: otra buena forma de jugar aún puede perderlo.
