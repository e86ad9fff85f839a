### German, model-translated.

## When the game cannot start

page-no-script = Dieses Spiel braucht JavaScript, das in diesem Browser ausgeschaltet ist.
page-unsupported = In diesem Browser läuft das Spiel nicht. Es braucht WebAssembly und mindestens Safari 16.4, Chrome 112 oder Firefox 114.
page-incomplete = Ein Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung.

## The names that people search for. They title the pages, and are plain text too.

name-alaska = Alaska Solitär
name-russian = Russisches Solitär
name-yukon = Yukon Solitär

## Starting, and trouble

loading = Spiel wird geladen
loading-link = Link wird geöffnet
loading-deal = { $title } wird geöffnet
still-loading = Die Regeln werden noch geladen. Einen Moment.
failure-download = Ein Teil des Spiels konnte nicht geladen werden ({ $detail }).
failure-stalled = Der Download stockt: { $detail } lang kam nichts an.
failure-unsupported = In diesem Browser läuft das Spiel nicht ({ $detail }). Es braucht mindestens Safari 16.4, Chrome 112 oder Firefox 114.
failure-crashed = Die Spiellogik ist ausgefallen ({ $detail }). Deine Partie bleibt erhalten.
bad-link = Der Link wurde nicht geöffnet. { $why }
engine-restarted = Die Spiellogik musste neu starten. Deine Partie ist unverändert.
storage-failed = Dieser Browser speichert nicht: Sein Speicher ist gesperrt oder voll. Du kannst weiterspielen, aber beim Verlassen kann dein Fortschritt verloren gehen.
storage-lost = Der Browser speichert nicht mehr. Deine Partien bleiben vorerst erhalten und werden beim Neuladen gespeichert.
storage-newer = Eine neuere Version hat diese Partie gespeichert. Lade neu, um sie fortzusetzen.
storage-reload = Neu laden
set-aside-damaged = Einige gespeicherte Daten waren beschädigt. Sie wurden beiseitegelegt, der Rest ist unversehrt.
set-aside-newer = Einige gespeicherte Daten stammen aus einer neueren Version. Sie wurden unverändert beiseitegelegt.
caught-up = Diese Partie ging anderswo weiter und ist jetzt auch hier auf dem neuesten Stand.

## A game's rules at a glance, each beside a few small cards

glance-aim = Lege jede Farbe ab, vom Ass bis zum König.
glance-alaska = Anlegen: gleiches Symbol, eins höher oder tiefer.
glance-russian = Anlegen: gleiches Symbol, eins höher.
glance-yukon = Anlegen: Rot und Schwarz im Wechsel, eins höher.
glance-riders = Auch zugebaute Karten ziehen. Was darauf liegt, wandert mit.
can-be-won = Dieses Spiel ist lösbar.

## The rest of a first visit's download

loading-edge = Für den nächsten Zug fehlt noch der Rest des Spiels. Lädt
loading-share = { NUMBER($fraction, style: "percent") }
