### Spanish, model-translated.

## Refused moves, deal numbers, links and files

refusal-card-home = { the-card-capital } ya está en su base.
refusal-card-hidden = { the-card-capital } está boca abajo.
refusal-card-covered = { the-card-capital } tiene cartas encima. A la base solo sube una carta libre, sin nada encima.
refusal-foundation-needs = { the-card-capital } aún no puede subir. La base necesita ahora { the-other-card }.
refusal-same-column = { the-card-capital } ya está en esa columna.
refusal-not-listed = { the-card-capital } no puede ir ahí.
refusal-needs-king = { refusal-not-listed } En una columna vacía solo va un rey.
not-on = { the-card-capital } no puede ir sobre { the-other-card }.
refusal-needs-same-suit = { not-on } Debe ir sobre el mismo palo.
refusal-needs-other-colour = { not-on } Debe ir sobre el otro color.
refusal-needs-next-rank = { not-on } Debe ir sobre una carta inmediatamente superior o inferior.
refusal-needs-higher-rank = { not-on } Debe ir sobre una carta inmediatamente superior.
target-covered = Otra carta cubre { the-other-card }, así que { the-card } no puede ir encima. Una carta solo va sobre la última de una columna.
only-last-counts = Otra carta cubre { the-card }, y solo cuenta la última.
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
refusal-unknown-rule = «{ $text }» es una regla desconocida. La única regla de la casa es «any-card»: cualquier carta puede ocupar una columna vacía.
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

## Refused links and positions

refusal-link-broken = El enlace tiene un espacio en «{ $text }». Quítalo o borra lo que sigue al enlace.
refusal-link-conflict = Ahí figura más de una partida. Pega los enlaces de uno en uno.
refusal-link-only-view = Esa mesa no indica cuáles son sus cartas boca abajo, así que no se puede jugar aquí.
refusal-link-bad-daily = En el enlace, «{ $text }» no es una fecha como 2026-12-25.
refusal-link-bad-cards = En el enlace, «{ $text }» está dañado. Debería ser «cards=up».
refusal-link-bad-beat = En el enlace, el resultado a superar, «{ $text }», está dañado. Bórralo para jugar el reparto.
refusal-link-bad-puzzle = En el enlace, «{ $text }» no corresponde a ningún reto.
refusal-link-bad-lesson = En el enlace, «{ $text }» no corresponde a ninguna lección.
refusal-position-columns = Una posición tiene 7 columnas unidas por «/» o una por línea, y esta tiene { $number }.
refusal-position-card-twice = { the-card-capital } aparece dos veces en esa posición.
refusal-position-card-missing = { the-card-capital } falta en esa posición, y no puede estar en su base antes que { the-other-card }.
refusal-position-down-on-up = En esa posición, { the-card } está boca abajo (en minúsculas), pero sobre una carta boca arriba.
refusal-position-down-exposed = En esa posición, { the-card } está boca abajo (en minúsculas), pero no tiene nada encima.
refusal-position-mixed-case = Escribe «{ $text }» todo en mayúsculas si está boca arriba, o todo en minúsculas si está boca abajo.
refusal-view-count = El número de cartas es { $count }, no 52: { $up } boca arriba, { $down } boca abajo y { $home } en las bases.
refusal-view-home-too-soon = { the-card-capital } no puede estar en su base mientras { the-other-card } siga en una columna.
refusal-view-down-on-up = En la columna { $column } hay una carta boca abajo sobre una boca arriba. Escribe primero las que están boca abajo.
refusal-view-down-exposed = La columna { $column } termina en una carta boca abajo. Dale la vuelta e indica cuál es.
refusal-table-needs-card = Indica primero qué carta ha salido en la columna { $column }.
refusal-table-card-named = { the-card-capital } ya está en otro lugar.
