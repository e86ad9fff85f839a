## The day: three deals and the puzzle

day-puzzle = Reto
day-no-level = Se puede ganar
daily-saver =
    { $count ->
        [one] Gana hoy el reparto de ayer y tu racha será de { $count } día.
       *[other] Gana hoy el reparto de ayer y tu racha será de { $count } días.
    }
    .play = Terminar el de ayer
puzzle-outcome-solved = Al primer intento
puzzle-outcome-nudged = Con ayuda
puzzle-outcome-failed = Falló el primer intento
puzzle-outcome-later = Resuelto después
puzzle-done-day = ¡Resuelto!
puzzle-to-day = Volver al día
month-name = { DATETIME($day, month: "long", year: "numeric") }
trophies-title = Trofeos
trophies-about = Diez días de un mes dan el bronce; veinte, la plata; y todos, el oro.
trophy-bronze = Trofeo de bronce
    .next =
        { $count ->
            [one] Falta { $count } día para el bronce
           *[other] Faltan { $count } días para el bronce
        }
trophy-silver = Trofeo de plata
    .next =
        { $count ->
            [one] Falta { $count } día para la plata
           *[other] Faltan { $count } días para la plata
        }
trophy-gold = Trofeo de oro
    .next =
        { $count ->
            [one] Falta { $count } día para el oro
           *[other] Faltan { $count } días para el oro
        }

## Sharing a day, and friends

share-my-day = Compartir mi día
share-answer = Enviar tu respuesta
share-day = Alaska Solitaire, { DATETIME($day, dateStyle: "medium") }
name-title = ¿De parte de quién?
name-own = Tu nombre
name-about = Tus amigos lo ven junto a tus resultados. Puedes dejarlo vacío o cambiarlo en Ajustes.
friends-title = Amigos
friends-you = Tú
friends-day = Tú y tus amigos
friends-week = Los últimos siete días
friends-paste = Pega el enlace de un amigo
friend-unnamed = Sin nombre
friend-score = Ganas { $won }, pierdes { $lost }, empatas { $tied }
friend-edit = Renombrar o quitar
friend-name = Nombre
friend-rename = Renombrar
friend-remove = Quitar
lead-ahead = Ganas tú
lead-behind = Te gana
lead-level = Empate
refusal-friend-link-damaged = Se cortó o cambió por el camino. Pide que te lo envíen otra vez.
refusal-friend-link-newer = Viene de una versión más nueva del juego. Actualiza y ábrelo otra vez.
refusal-friend-link-limit = Lleva un nombre demasiado largo o un resultado imposible.
friends-no-link = Eso no es un enlace. Copia el mensaje entero y pégalo aquí.
