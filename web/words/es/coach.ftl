### Spanish, model-translated.

## Hints

thinking = Pensando…
hint-turns-deepest = { MOVE($move) }: voltea una carta en la columna más profunda.
hint-turns-card = { MOVE($move) }: voltea una carta en la columna { $column }.
    .shown = { MOVE($move) }: voltea una carta.
hint-goes-home = { MOVE($move) }: sube una carta más a su base.
hint-frees-card = { MOVE($move) }: libera { the-card } para que suba a su base.
hint-prepares-turn = { MOVE($move) }: es un paso para voltear una carta en la columna { $column }.
    .shown = { MOVE($move) }: es un paso para voltear una carta.
hint-prepares-home = { MOVE($move) }: es un paso para subir { the-card } a su base.
hint-uncovers = { MOVE($move) }: deja libre { the-card }.
hint-makes-way = { MOVE($move) }: abre paso para { the-card }.
hint-detour-places = { MOVE($move) }: un rodeo para poner { the-card } sobre { the-other-card }.
hint-detour-frees = { MOVE($move) }: un rodeo para liberar { the-card }.
hint-detour-frees-for = { MOVE($move) }: un rodeo que deja libre { the-card } para { the-other-card }.
hint-detour-empties = { MOVE($move) }: un rodeo para vaciar la columna { $column }.
hint-clears-column = { MOVE($move) }: vacía la columna { $column }.
    .shown = { MOVE($move) }: vacía una columna.
hint-nudge = Fíjate en { the-card }.
hint-show-move = Ver la jugada
hint-show-plan = Ver el plan
hint-plan = El plan: { MOVE($moves, list: ", ") }. Solo lo muestro; las jugadas las haces tú.
hint-peeks = Las pistas miran las cartas ocultas. En Ajustes puedes elegir pistas que no miran.
hint-peeked = Viendo las cartas boca abajo.
advice-wins = Esto lleva a la victoria.
advice-unsure = No pude determinar si gana.
advice-fair = A juzgar solo por las cartas boca arriba.
advice-none-unsure = Miré todas las cartas, pero no sé si se puede ganar y no tengo ninguna jugada que sugerir.
advice-none-fair = Con las cartas boca arriba no veo ninguna jugada que valga la pena, aunque aún puedes mover.

setting-nudge = Primero un indicio
    .about = La primera vez que pulsas «Pista», solo muestra en qué carta fijarte.

## Verdicts and dead ends

verdict-winnable = Sí, aún se puede ganar.
verdict-lost = Desde aquí ya no se puede ganar.
verdict-peeked = Miré las cartas boca abajo.
verdict-unknown = No lo sé. Ni viendo todas las cartas pude demostrar victoria o derrota.
dead-end-no-move = No queda ninguna jugada.
dead-end-stuck = Atasco: juegues lo que juegues, ya no se puede voltear ni subir ninguna carta.
lost-why = Por qué
lost-rewind = Volver a donde podía ganar
lost-again = Mismo reparto
lost-another = Otro reparto
blockers =
    { $count ->
        [1]
            { RANK($cards) ->
                [J] La
                [Q] La
               *[other] El
            } { CARD($cards) } está encima de todas las cartas que necesita, así que nunca podrá jugarse.
       *[other] Las cartas { CARD($cards) } se bloquean entre sí: ninguna puede jugarse hasta que se juegue una de ellas.
    }
rewind = Volver a la última posición ganable
rewound-nothing = Esta posición aún se puede ganar, así que no se deshizo nada.
rewound =
    { $count ->
        [one] Retrocediste { $count } jugada, hasta una posición que se puede ganar.
       *[other] Retrocediste { $count } jugadas, hasta una posición que se puede ganar.
    } { $unknown ->
        [0] La jugada siguiente perdió la partida.
        [one] No pude resolver { $unknown } posición posterior.
       *[other] No pude resolver { $unknown } posiciones posteriores.
    } Con «Rehacer» avanzas de nuevo.
never-winnable = Este reparto era imposible de ganar desde el inicio.
never-winnable-position = La posición inicial es imposible de ganar.
no-win-found = No pude demostrar que alguna posición anterior fuera ganable, ni que todo el reparto estuviera perdido.

## Replay and review

review = Análisis
replay = Repetición
replay-close = Cerrar la repetición
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-slider = Posición
replay-start = Ir al inicio
replay-run = Reproducir
replay-pause = Pausa
replay-play = Jugar desde aquí
replay-play-deal = Jugar este reparto
replay-move = { MOVE($move) }
replay-at-start = El inicio
replay-at-game = Jugada { $at } de { $length }: { MOVE($move) }
replay-at-undone = Jugada { $at }, deshecha: { MOVE($move) }
replay-at-tried = Jugada { $at }, no realizada: { MOVE($move) }
replay-before = Antes de la jugada { $at } de { $length }
replay-won =
    { $count ->
        [one] Una victoria en { $count } jugada.
       *[other] Una victoria en { $count } jugadas.
    }
replay-spoils = Si ves voltear una carta, ganar este reparto contará como con ayuda durante 30 días.
review-share = Compartir estas jugadas
review-switch-rate = Evaluar
review-switch-reveal = Boca abajo
review-show-win = Ver cómo ganar
review-show-why = Ver por qué
review-next-crossroads = Próxima encrucijada
review-next-shortcut = Próximo atajo
review-show-short = Verlo
review-return = Volver a lo jugado
review-lesson = Lección
review-go-to = Ir a la jugada { $at }
review-findings = Hallazgos
review-is-winnable = Ganable
review-is-lost = Perdida
review-is-unknown = Incierta

## Ways on from a position

review-ways = Continuaciones desde aquí
review-way-game = Se jugó: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Se deshizo: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Se probó: { MOVE($move) }
    .shown = { MOVE($move) }

## Findings

review-invitation = Recorre las jugadas o mueve una carta para probar otra variante. El análisis busca dónde se podía ganar.
review-invitation-bare = Mueve una carta para probar una variante, o juega desde aquí.
review-working = Examinando cada posición, con todas las cartas a la vista…
review-demonstration = Una forma de ganar, hallada mirando todas las cartas.
review-short-way = El camino corto a la misma posición, con las cartas que estaban boca arriba.
review-lost-at = La jugada { $at } perdió la partida: { MOVE($move) }.
review-lost-dooming = La jugada { $at } perdió la partida: tras { MOVE($move) }, { the-card } nunca podrá subir a su base.
review-lost-elsewhere = La jugada { $at } perdió la partida.
review-better = { MOVE($move) } habría ganado.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] De { $legal } jugadas, solo ganaba { MOVE($move) }.
               *[other] Ganaban { $winning } de { $legal } jugadas, como { MOVE($move) }.
            }
       *[other]
            { $winning ->
                [1] Ganaba al menos { $winning } de { $legal } jugadas: { MOVE($move) }.
               *[other] Ganaban al menos { $winning } de { $legal } jugadas, como { MOVE($move) }.
            }
    }
judgement-blunder = Error grave, según estimo: las cartas boca arriba indicaban una jugada mejor.
judgement-blunder-seen = Error grave, según estimo: se veía que { the-card } esperaba.
judgement-blunder-unseen = Error grave, según estimo: se veía que aún faltaba salir { the-card }.
judgement-bad-luck = Mala suerte, según estimo: con las cartas ocultas en otro orden, gana.
judgement-bad-luck-unseen = Mala suerte, según estimo. No podías ver: { CARD($cards) }.
judgement-too-close = ¿Error grave o mala suerte? Es demasiado dudoso para decirlo.
judgement-advised = No es culpa tuya: con las cartas boca arriba, «Pista» también podría haberla elegido.
review-kept = Puedes reintentarlo en «Viaje», «Mis errores».
review-doomed = { the-card-capital } nunca podrá subir a su base.
review-stranded = { the-card-capital } ya no podrá moverse nunca.
review-crossroads-here = Encrucijada { $at } de { $count }: con { MOVE($moves, list: "or") } se habría perdido.
review-still-losing = También aquí se habría perdido con { MOVE($moves, list: "or") }.
review-won =
    { $count ->
        [0] Ganada. No encontré por el camino ninguna jugada que hubiera perdido.
        [one] Ganada, tras { $count } encrucijada: una posición en la que alguna jugada habría perdido.
       *[other] Ganada, tras { $count } encrucijadas: posiciones en las que alguna jugada habría perdido.
    }
review-no-waste = No encontré jugadas de sobra.
review-shorter = Fueron { $played } jugadas, y bastaba con { $count }.
review-par-within = Así se lograba el par, que es { $par }.
review-par-beyond = Aun así no se lograba el par, que es { $par }.
review-par-made = Ambas cifras están dentro del par, que es { $par }.
review-shortcut = Atajo { $rank } de { $count }: las jugadas { $first } a { $last } se pueden hacer en { $left }.
review-circle = Atajo { $rank } de { $count }: las jugadas { $first } a { $last } solo vuelven a esta posición.
review-instead = En su lugar: { MOVE($moves, list: ", ") }.
review-needless = No hacía falta: { MOVE($moves, list: ", ") }.
review-ends-winnable = Esta partida aún se puede ganar.
review-ends-won = Esta partida se ganó.
review-ends-lost = Al final ya no se puede ganar. No se sabe si antes se podía.
review-ends-unknown = No se pudo demostrar si la última posición es ganable o está perdida.
review-slipped-unseen = La partida se perdió en algún punto del tramo incierto, así que no se puede señalar una jugada.
review-variation-winnable = Desde aquí se puede ganar.
review-variation-lost = Desde aquí ya no se puede ganar.
review-variation-unknown = Desde aquí no está demostrada ni la victoria ni la derrota.
review-undone = En la jugada { $at } se deshizo una variante: con { MOVE($move) } se habría perdido.

## What the losing move took away.

cause-took = { the-other-card-capital } ocupó { the-place }, que { the-card } necesitaba{ cause-need }.
cause-took-column = { the-other-card-capital } ocupó la columna vacía, que { the-card } necesitaba{ cause-need }.
cause-carried-off = { the-other-card-capital } se llevó { the-place }, que { the-card } necesitaba{ cause-need }: ahora están en la misma columna.
cause-joined = { the-other-card-capital } juntó dos montones que debían seguir separados para que { the-card } fuera sobre { the-place }.
cause-buried = { the-other-card-capital } tapó { the-card }, que necesitaba ir encima{ cause-need }.
cause-covered = { the-other-card-capital } tapó { the-card }, que antes debía subir a su base.
cause-home = { the-other-card-capital } subió a su base demasiado pronto: { the-card } necesitaba ese sitio{ cause-need }.
cause-face-down = { the-card-capital } estaba boca abajo.
cause-need =
    { $need ->
        [win] { " " }en la línea ganadora
       *[sure] { "" }
    }

## Show me why

because-lost = Con { MOVE($move) } se pierde la partida.
because-way =
    { $count ->
        [one] En la línea ganadora, { the-card } se libera justo después de { MOVE($move) }.
       *[other] En la línea ganadora, { the-card } se libera { $count } jugadas después de { MOVE($move) }.
    }
because-stranded = Ahora { the-card } ya no podrá moverse nunca.
because-could-go = ¿Podría ir { the-card } sobre { the-place }?
because-could-fill = ¿Podría ir { the-card } a una columna vacía?
because-home = { the-place-capital } está en su base, y de ahí no vuelve ninguna carta.
because-beneath = { the-place-capital } está justo en esa columna, bajo { the-card }, fuera de alcance.
because-above = { the-place-capital } va sobre { the-card }, y nunca queda libre en otra columna.
because-tied = { the-place-capital } va sobre { the-card }, y nunca podrá quitarse de ahí.
because-blocked = { the-place-capital } está bajo { the-other-card }, que tampoco podrá moverse nunca.
because-covered = { the-place-capital } está bajo { the-other-card } y no se puede liberar a tiempo.
because-no-column = No se puede vaciar a tiempo ninguna columna para { the-card }.
because-late = No se puede voltear { the-card } mientras ese sitio está libre.
because-waits = { the-card-capital } espera { the-place }, que está bajo { the-other-card }.
because-one-blocked = Un sitio para { the-card }, { the-place }, está bajo { the-other-card }.
because-one-beneath = Un sitio para { the-card }, { the-place }, está bajo esa misma carta.
because-other-home = El otro, { the-place }, está en su base.
because-other-beneath = El otro, { the-place }, está bajo { the-card }.
because-other-blocked = El otro, { the-place }, está bajo una carta que nunca podrá moverse.
because-other-never = { the-card-capital } nunca podrá ir al otro, { the-place }.
because-other-column = { the-card-capital } tampoco podrá ir nunca a una columna vacía.
because-other-both = { the-card-capital } tampoco podrá ir nunca sobre { the-place }, ni a una columna vacía.
because-lower-beneath = { the-card-capital } tampoco puede subir a su base: antes va { the-place }, que está debajo.
because-pinned = { the-card-capital } tampoco puede subir a su base: está bajo { the-other-card }, que nunca podrá moverse.
because-lower-blocked = { the-card-capital } tampoco puede subir a su base: antes va { the-place }, que está bajo { the-other-card }, que nunca podrá moverse.
because-never-home = Probé todos los órdenes de jugadas, y ninguno sube { the-card } a su base.
because-no-win = Así que ya no se puede ganar.
because-better = En cambio, con { MOVE($move) } aún se gana.
because-free-at-once = { the-card-capital } se libera enseguida.
because-possible =
    { $count ->
        [one] Sigue la jugada que se había impedido: { MOVE($move) }.
       *[other] { $count } jugadas después llega la que se había impedido: { MOVE($move) }.
    }
because-freed =
    { $count ->
        [one] En la jugada siguiente se libera { the-card }: { MOVE($move) }.
       *[other] { $count } jugadas después se libera { the-card }: { MOVE($move) }.
    }

## The labels and buttons around a step

steps-count = Paso { $at } de { $count }
steps-previous = Paso anterior
steps-next = Paso siguiente
steps-done = Listo
steps-face-down = Boca abajo entonces: { CARD($cards) }
steps-peeked = Contando las cartas ocultas

## Cards with their articles

the-other-card-capital =
    { RANK($other) ->
        [J] La { CARD($other) }
        [Q] La { CARD($other) }
       *[other] El { CARD($other) }
    }
the-place =
    { RANK($place) ->
        [J] la { CARD($place) }
        [Q] la { CARD($place) }
       *[other] el { CARD($place) }
    }
the-place-capital =
    { RANK($place) ->
        [J] La { CARD($place) }
        [Q] La { CARD($place) }
       *[other] El { CARD($place) }
    }
