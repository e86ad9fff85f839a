### Spanish, model-translated.

## Export and import

transfer-about = Todo se queda en este dispositivo. Con un archivo puedes llevarlo a otro; importar solo añade datos.
transfer-export = Exportar
transfer-import = Importar
transfer-exported = Se exportó como «{ $name }».
transfer-exported-part = No se puede leer el almacenamiento, así que «{ $name }» solo contiene las partidas sin guardar.
transfer-working = Importando…
transfer-imported = Se ha importado: { LIST($items) }.
transfer-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
transfer-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
transfer-lessons =
    { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }
transfer-puzzles =
    { $count ->
        [one] { $count } reto
       *[other] { $count } retos
    }
transfer-mistakes =
    { $count ->
        [one] { $count } error para practicar
       *[other] { $count } errores para practicar
    }
transfer-settings = También llegaron estos ajustes: { LIST($names, list: "; ") }.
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
win-streak = Victorias seguidas
win-unaided = { $title }, sin ayuda
win-aided = { $title }, con ayuda
win-best-time = Récord personal: tu victoria más rápida.
win-best-moves = Récord personal: tu victoria con menos jugadas.
win-best-both = Récord personal: tu victoria más rápida y con menos jugadas.
win-best = Tus récords: { $time } y { moves }.
win-practice = Partida de práctica: no cuenta en tus estadísticas.
win-again = Ya estaba contada: estas son las cifras de tu primera victoria.
win-daily-left = Aún por jugar hoy
win-daily-all = Hoy has completado los cuatro.
win-next = Siguiente reparto
win-share = Compartir
win-for-par = Intentar el par
star-won = Ganada
star-unaided = Sin ayuda
star-par =
    { $par ->
        [one] Par: { $par } jugada
       *[other] Par: { $par } jugadas
    }
star-earned =
    { $earned ->
        [true] estrella ganada
       *[false] sin estrella
    }

## Sharing

share-deal = Prueba el reparto { $title } en Alaska Solitaire.
share-game = Mira paso a paso mi partida de { $title } en Alaska Solitaire.
share-daily = Reparto diario del { DATETIME($day, dateStyle: "medium") }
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
daily-about = Los tres repartos y el reto son iguales para todos. Basta uno para mantener la racha.
daily-today = Hoy, { DATETIME($day, day: "numeric", month: "long") }
daily-other-day = { DATETIME($day, dateStyle: "long") }
daily-state-new = Jugar
daily-state-begun = Seguir
daily-streak =
    { $count ->
        [one] { $count } día seguido
       *[other] { $count } días seguidos
    }
daily-best-streak = Tu récord: { $count }
daily-key-won = En su día
daily-key-made-up = Ganado después
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, ganado después: { LIST($games) }
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, ganado: { LIST($games) }

## Unfinished games

games-title = Partidas pendientes
games-none = Si dejas una partida por otra, te espera aquí.
games-more = Ver más
games-progress = { moves } · { $home } de 52 en base · { $when }
games-remove = Quitar { $title }, { $progress }
games-removed = Se quitó la partida { $title }.
games-removed-lost = Se quitó la partida { $title }, que cuenta como perdida.
games-given-up = Abandonada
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
statistics-help = Ayuda es una pista, el análisis, preguntar si puedes ganar o deshacer una carta volteada. Solo pierdes lo que abandonas.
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

## Milestones

milestones-title = Logros
milestone-new = Logro: { $name }
milestone-reached = Conseguido
milestone-progress = { $have } de { $need }
milestone-first-win = Primera victoria
    .about = Gana una partida.
milestone-easy = Por tu cuenta
    .about = Gana un reparto fácil sin ayuda.
milestone-medium = Con previsión
    .about = Gana un reparto medio sin ayuda.
milestone-hard = Hueso duro
    .about = Gana un reparto difícil sin ayuda.
milestone-expert = Experto
    .about = Gana un reparto experto sin ayuda.
milestone-expert-all = Maestro del Norte
    .about = Gana sin ayuda un reparto experto de cada juego.
milestone-all-games = Los tres
    .about = Gana Alaska, Ruso y Yukon.
milestone-par = Dentro del par
    .about = Gana dentro del par y sin ayuda.
milestone-par-all = Ni una de más
    .about = Gana cada juego dentro del par y sin ayuda.
milestone-in-a-row = Cinco seguidas
    .about = Gana cinco repartos seguidos de un juego.
milestone-hundred = Un centenar
    .about = Gana cien partidas.
milestone-week = Una semana
    .about = Mantén la racha siete días.
milestone-month = Un mes
    .about = Mantén la racha treinta días.
milestone-lessons = Con estudios
    .about = Termina todas las lecciones.
milestone-puzzles = Buen ojo
    .about = Resuelve 25 retos al primer intento.
milestone-mistake = Lección aprendida
    .about = Corrige uno de tus propios errores.
transfer-friends =
    { $count ->
        [one] { $count } amigo
       *[other] { $count } amigos
    }
statistics-share = Compartir: { $title }, { $when }
milestone-days-100 = Un largo invierno
    .about = Mantén la racha cien días.
milestone-year = La vuelta al sol
    .about = Mantén la racha un año.
milestone-journey = Hasta el Gran Norte
    .about = Gana todos los repartos de un viaje.
milestone-wins-500 = Remonte del salmón
    .about = Gana 500 partidas.
milestone-wins-1000 = Fiebre del oro
    .about = Gana 1000 partidas.
milestone-wins-5000 = La Osa Mayor
    .about = Gana 5000 partidas.
milestone-puzzles-100 = Zorro astuto
    .about = Resuelve 100 retos al primer intento.
milestone-puzzles-500 = Búho sabio
    .about = Resuelve 500 retos al primer intento.
