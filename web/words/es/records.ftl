### Spanish, model-translated.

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
