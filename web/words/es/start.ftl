### Spanish, model-translated.

## When the game cannot start

page-no-script = Este juego necesita JavaScript, que está desactivado en este navegador.
page-unsupported = Este navegador no puede ejecutar el juego. Se necesita WebAssembly y Safari 16.4, Chrome 112, Firefox 114 o una versión posterior.
page-incomplete = No se pudo descargar una parte del juego. Comprueba tu conexión.

## The names that people search for. They title the pages, and are plain text too.

name-alaska = Solitario Alaska
name-russian = Solitario Ruso
name-yukon = Solitario Yukon

## Starting, and trouble

loading = Cargando el juego
loading-link = Abriendo el enlace
loading-deal = Abriendo { $title }
still-loading = Las reglas aún se están cargando. Un momento.
failure-download = No se pudo descargar una parte del juego ({ $detail }).
failure-stalled = La descarga se detuvo: no llegó nada durante { $detail }.
failure-unsupported = Este navegador no puede ejecutar el juego ({ $detail }). Se necesita Safari 16.4, Chrome 112, Firefox 114 o una versión posterior.
failure-crashed = El motor de reglas se detuvo ({ $detail }). Tu partida se conserva.
bad-link = No se abrió el enlace. { $why }
engine-restarted = El motor de reglas tuvo que reiniciarse. Tu partida está como la dejaste.
storage-failed = Este navegador no está guardando: su almacenamiento está bloqueado o lleno. Puedes seguir jugando, pero podrías perder tu progreso al salir.
storage-lost = El navegador dejó de guardar. Tus partidas se conservan por ahora y se guardarán si recargas la página.
storage-newer = Una versión más reciente guardó esta partida. Recarga la página para continuarla.
storage-reload = Recargar
set-aside-damaged = Algunos datos guardados estaban dañados. Se conservan aparte, y el resto está intacto.
set-aside-newer = Algunos datos guardados son de una versión más reciente. Se conservan aparte, sin cambios.
caught-up = Esta partida continuó en otro lugar y ya está al día aquí.

## A game's rules at a glance, each beside a few small cards

glance-aim = Sube cada palo a su base, del as al rey.
glance-alaska = Una carta va sobre su palo, una más o una menos.
glance-russian = Una carta va sobre la siguiente de su palo.
glance-yukon = Una carta va sobre la siguiente del otro color.
glance-riders = Una carta cubierta puede moverse, con las de encima.
can-be-won = Este reparto se puede ganar.

## The rest of a first visit's download

loading-edge = Para seguir falta el resto del juego. Cargando
loading-share = { NUMBER($fraction, style: "percent") }
