### German. This file is model-translated; docs/languages.md says how to correct it.

## Cards and moves

# Without a form, a card has no article. "start" is the nominative that opens a sentence.
card-name =
    { $form ->
        [start]
            { $rank ->
                [A] Das { card-bare }
                [J] Der { card-bare }
                [K] Der { card-bare }
               *[other] Die { card-bare }
            }
        [nominative]
            { $rank ->
                [A] das { card-bare }
                [J] der { card-bare }
                [K] der { card-bare }
               *[other] die { card-bare }
            }
        [accusative]
            { $rank ->
                [A] das { card-bare }
                [J] den { suit-name }-Buben
                [K] den { card-bare }
               *[other] die { card-bare }
            }
        [dative]
            { $rank ->
                [A] dem { card-bare }
                [J] dem { suit-name }-Buben
                [K] dem { card-bare }
               *[other] der { card-bare }
            }
       *[plain] { card-bare }
    }
card-bare = { suit-name }-{ rank-name }
# In words, so that a screen reader cannot take the hyphen for a minus.
rank-name =
    { $rank ->
        [A] Ass
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [T] Zehn
        [J] Bube
        [Q] Dame
       *[K] König
    }
suit-name =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
move-name =
    { $to ->
        [home] { CARD($card) } auf die Ablage
       *[column] { CARD($card) } auf Spalte { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → Ablage
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → leere Spalte { $column }
           *[column] { CARD($card) } → Spalte { $column }
        }

## What a card goes on, and takes

place-card =
    { $form ->
        [nominative] { CARD($card, form: "nominative") }
       *[accusative] { CARD($card, form: "accusative") }
    }
place-hidden = { place-card } (verdeckt)
place-column = { place-card } (Spalte { $column })
    .shown = { CARD($card) }
goes-on = { CARD($card, form: "start") } passt auf { LIST($cards, list: "or") }.
goes-on-or-empty = { CARD($card, form: "start") } passt auf { LIST($cards, list: "or") } oder in eine leere Spalte.
goes-on-or-home =
    { $covered ->
        [true] { CARD($card, form: "start") } passt auf { LIST($cards, list: "or") } oder, einmal freigelegt, auf die Ablage.
       *[false] { CARD($card, form: "start") } passt auf { LIST($cards, list: "or") } oder auf die Ablage.
    }
goes-empty = { CARD($card, form: "start") } passt in eine leere Spalte.
goes-home =
    { $covered ->
        [true] { CARD($card, form: "start") } kann auf die Ablage, sobald die Karte frei liegt.
       *[false] { CARD($card, form: "start") } kann jetzt auf die Ablage.
    }
goes-only-home = { CARD($card, form: "start") } passt auf keine Karte mehr und kann nur noch auf die Ablage.
takes = Darauf passt { LIST($cards, list: "or", form: "nominative") }.
takes-nothing = Darauf passt nichts.
takes-the-same =
    { $count ->
        [1] Das geht auch umgekehrt.
       *[other] Beides geht auch umgekehrt.
    }
no-move-yet = Noch kein Zug möglich.

## Games and deals

game-alaska = Alaska
game-russian = Russian
game-yukon = Yukon
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-winnable = Alle lösbaren
level-any = Beliebig
deal-numbered = Nr. { $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
moves-dative =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }

## The bar

bar-newDeal = Neues Spiel
bar-daily = Heute
bar-restart = Neustart
bar-undo = Zurück
bar-redo = Vor
bar-hint = Tipp
bar-finish = Abräumen
bar-menu = Menü
deal-game = Variante
deal-level = Schwierigkeit neuer Spiele
deal-level-caption = Neue Spiele
deal-number = Spielnummer (Seed)
deal-play = Diese Nummer spielen
deal-copy = Nummer kopieren
deal-share = Link teilen
score-time = Zeit
tag-daily = Tagesspiel { DATETIME($day, day: "numeric", month: "numeric") }
tag-face-up = Offen
tag-practice = Training
tag-winnable = Lösbar
tag-lost = Verloren
tag-unknown = Unklar
tag-thinking = Ich prüfe …

## When the game cannot start

page-no-script = Dieses Spiel braucht JavaScript, das in diesem Browser ausgeschaltet ist.
page-unsupported = In diesem Browser läuft das Spiel nicht. Es braucht WebAssembly und mindestens Safari 16.4, Chrome 112 oder Firefox 114.
page-incomplete = Ein Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung.

## Messages and dialogs

close = Schließen
language-missing = { $language } ist noch nicht auf diesem Gerät und konnte nicht geladen werden. Versuch es noch einmal, wenn du online bist.
retry = Erneut versuchen
dismiss = Ausblenden
hide-message = Diese Meldung ausblenden
unexpected = Das hat nicht geklappt ({ $detail }).
copy-now = Kopieren
pause-title = Pause
pause-about = Die Uhr ist angehalten.
pause-resume = Weiterspielen

## The menu

menu-title = Menü
menu-today = Heutige Tagesspiele
menu-more = Mehr
menu-this-game = Diese Partie
menu-can-i-win = Kann ich noch gewinnen?
menu-mark = Stellung markieren
menu-to-mark = Zurück zur Markierung
menu-share-moves = Meine Züge teilen
menu-pause = Pause

## Why a control is dimmed

why-replay = Schließe zuerst die Wiedergabe.
why-won = Diese Partie ist schon gewonnen.
why-no-moves = Mach zuerst einen Zug.
why-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
why-nothing-to-redo = „Vor“ spielt einen Zug noch einmal, den du zurückgenommen hast.
why-face-down = „Abräumen“ geht, sobald alle Karten offen liegen und der Sieg sicher ist.
why-not-straight-home = „Abräumen“ geht, sobald alle Karten der Reihe nach abgelegt werden können.
why-no-finish = „Abräumen“ kennt von hier aus keinen sicheren Weg zum Sieg.
why-no-mark = Markiere zuerst eine Stellung.

## Settings

settings-title = Optionen
settings-playing = Spielen
settings-table = Der Tisch
settings-device = Ton und Tasten
settings-data = Deine Daten
setting-level = Neue Spiele
    .about = Spiele der Stufen Leicht, Mittel und Schwer wurden in unseren Tests ohne Blick auf die verdeckten Karten gewonnen. Bei „Alle lösbaren“ ist ein Sieg möglich, braucht aber vielleicht Glück beim Raten. Bei „Beliebig“ kann ein Spiel unlösbar sein.
setting-faceUp = Alle Karten offen
setting-language = Sprache
language-auto = Wie im Browser
setting-letterKeys = Kürzel mit einer Taste
    .about = Etwa H für einen Tipp. Pfeiltasten, Enter und Kürzel mit Strg gehen immer.
setting-hints = Tipps
    .about = Sehen sie alle Karten, finden sie einen Weg zum Sieg. Ohne Spicken wissen sie nur, was du weißt.
hints-peek = Alles sehen
hints-fair = Ohne Spicken
setting-oneTap = Ziehen per Antippen
    .about = Hat eine Karte genau einen sinnvollen Zug, genügt Antippen.
setting-autoHome = Karten automatisch ablegen
    .about = Nur Karten, die sicher nie mehr gebraucht werden.
setting-showMoves = Mögliche Züge zeigen
    .about = Hebt jede Karte hervor, die ziehen kann.
setting-watchVerdict = Immer zeigen, ob ich noch gewinnen kann
    .about = Das verrät viel und zählt als Hilfe.
setting-theme = Design
theme-system = Wie das Gerät
theme-light = Hell
theme-dark = Dunkel
setting-speed = Animationen
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-off = Aus
setting-fourColour = Vierfarbiges Blatt
    .about = In Yukon haben Herz und Karo warme Töne, Pik und Kreuz kalte.
setting-leftHanded = Für Linkshänder
setting-sounds = Töne
setting-hideClock = Uhr ausblenden

## Installing

install-title = Installieren
install-about = Installiert hat das Spiel ein eigenes Symbol, füllt den Bildschirm und läuft offline.
install-now = Jetzt installieren
install-ios = Tippe im Browser auf „Teilen“, dann auf „Zum Home-Bildschirm“. „Teilen“ steckt vielleicht hinter der Taste ⋯.
install-mac = Wähle in Safari im Menü „Ablage“ den Eintrag „Zum Dock hinzufügen“.
install-android = Öffne das Browsermenü und wähle „Installieren“ oder „Zum Startbildschirm hinzufügen“.
install-desktop = Klicke auf das Installationssymbol am Ende der Adressleiste oder suche „Installieren“ im Browsermenü.
install-apart = Das installierte Spiel sieht nicht, was der Browser gespeichert hat, und Safari löscht das nach einer Woche ohne Besuch. Mit „Exportieren“ und „Importieren“ in den Optionen nimmst du deine Partien mit.

## The keyboard

keys-title = Tastatur
keys-piles = Von Stapel zu Stapel gehen
keys-column = Durch eine Spalte gehen
keys-choose = Karte spielen oder auswählen; ausgewählte Karte hierher legen
keys-number = Ausgewählte Karte auf diese Spalte legen oder dorthin gehen
keys-home = Karte ablegen
keys-escape = Auswahl aufheben; schließen, was über dem Tisch liegt
key-name =
    { $key ->
        [Space] Leertaste
        [Ctrl] Strg
        [Shift] Umschalt
        [Enter] Eingabe
       *[other] { $key }
    }
keys-list = Mögliche Züge auflisten
keys-inspect = Worauf diese Karte passt und was auf sie passt

## Refusals

refusal-card-home = { CARD($card, form: "start") } ist schon abgelegt.
refusal-card-hidden = Diese Karte ist verdeckt.
refusal-card-covered = Nur eine freie Karte darf auf die Ablage.
refusal-foundation-needs = Die Ablage braucht als Nächstes { CARD($other, form: "accusative") }.
refusal-same-column = Die Karte liegt schon in dieser Spalte.
refusal-needs-king = In eine leere Spalte darf nur ein König.
refusal-needs-same-suit = Die Karte muss auf dieselbe Farbe, etwa Pik auf Pik.
refusal-needs-other-colour = Rot muss auf Schwarz, Schwarz auf Rot.
refusal-needs-next-rank = Die Karte muss auf eine nächsthöhere oder nächstniedrigere.
refusal-needs-higher-rank = Die Karte muss auf eine nächsthöhere.
refusal-too-many-moves = Eine Partie kann höchstens { $most } Züge haben.
refusal-no-mark = Es ist keine Stellung markiert.
refusal-no-game = Schließe zuerst die Wiedergabe.
refusal-no-win-known = Für diese Stellung ist kein Sieg bewiesen.
refusal-already-won = Diese Stellung ist schon gewonnen. Geh zuerst einen Zug zurück.
refusal-deal-empty = Gib eine Spielnummer ein, etwa 617.
refusal-deal-too-small = Spielnummern beginnen bei 1.
refusal-deal-too-large = Eine Spielnummer hat höchstens { $most } Ziffern.
refusal-deal-ms-too-large = Spielnummern mit „ms“ enden bei { $most }.
refusal-deal-not-whole = „{ $text }“ ist keine ganze Zahl.
refusal-deal-bad-groups = Die Ziffern von „{ $text }“ stehen nicht in Dreiergruppen.
refusal-deal-not-number = „{ $text }“ ist keine Spielnummer. Verwende Ziffern, etwa 617.
refusal-unknown-game = „{ $text }“ ist keine bekannte Variante. Wähle Alaska, Russian oder Yukon.
refusal-bad-card = „{ $text }“ ist keine Karte.
refusal-bad-move = „{ $text }“ im Link ist kein Zug wie 7S-4 oder AS-F.
refusal-link-no-deal = Dieser Link enthält keine Spielnummer.
refusal-link-too-long = Dieser Link ist zu lang: Erlaubt sind höchstens { $most } Zeichen.
refusal-link-illegal-move = Zug { $number } im Link, { $move } ({ MOVE($move) }), ist nicht erlaubt. { $why }
    .shown = Zug { $number } im Link, { $move }, ist nicht erlaubt. { $why }
refusal-bad-save = Diese gespeicherte Partie ist beschädigt.
refusal-newer-save = Diese gespeicherte Partie stammt aus einer neueren Version.
refusal-bad-export = Die Datei ist kein Export aus Alaska Solitaire, oder sie ist beschädigt.
refusal-newer-export = Die Datei stammt aus einer neueren Version. Aktualisiere das Spiel und versuch es noch einmal.
refusal-export-too-large = Die Datei ist zu groß: Erlaubt sind höchstens { $most } MB.

## Refused links and positions

refusal-link-broken = Der Link hat bei „{ $text }“ eine Lücke. Schließe sie oder lösche, was auf den Link folgt.
refusal-link-conflict = Darin steckt mehr als ein Spiel. Füge immer nur einen Link ein.
refusal-link-bad-daily = „{ $text }“ im Link ist kein Datum wie 2026-12-25.
refusal-link-bad-cards = „{ $text }“ im Link ist beschädigt. Richtig wäre „cards=up“.
refusal-link-bad-beat = Das zu schlagende Ergebnis im Link, „{ $text }“, ist beschädigt. Lösche es, um das Spiel zu starten.
refusal-link-bad-puzzle = „{ $text }“ im Link bezeichnet kein Rätsel.
refusal-link-bad-lesson = „{ $text }“ im Link bezeichnet keine Lektion.
refusal-position-columns = Eine Stellung hat 7 Spalten, getrennt durch „/“. Diese hat { $number }.
refusal-position-card-twice = { CARD($card, form: "start") } kommt in dieser Stellung doppelt vor.
refusal-position-card-missing = { CARD($card, form: "start") } fehlt in dieser Stellung und kann nicht vor { CARD($other, form: "dative") } abgelegt sein.
refusal-position-down-on-up = In dieser Stellung ist { CARD($card, form: "nominative") } verdeckt (kleingeschrieben), liegt aber auf einer offenen Karte.
refusal-position-down-exposed = In dieser Stellung ist { CARD($card, form: "nominative") } verdeckt (kleingeschrieben), obwohl nichts darauf liegt.
refusal-position-mixed-case = Schreibe „{ $text }“ ganz groß, wenn die Karte offen liegt, oder ganz klein, wenn sie verdeckt ist.

## Piles and cards, for screen readers

board-name = Spieltisch
pile-spread = Spalte { $column } ist aufgefächert. Wähle eine Karte darin.
pile-column = Spalte { $column }
pile-empty = Leere Spalte { $column }
pile-foundation = { suit-name }-Ablage
pile-foundation-empty = { pile-foundation }, leer
pile-foundation-up-to = { pile-foundation }, bis { rank-name }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, kann ziehen
pile-card-rated = { CARD($card) }, kann ziehen: { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] auf die Ablage
       *[other] auf Spalte { $column }
    } ({ $verdict ->
        [winnable] gewinnt
        [lost] verliert
       *[unknown] unklar
    })
pile-face-down-named = { pile-face-down }, einschließlich { CARD($cards) }
pile-face-down =
    { $count ->
        [one] { $count } verdeckte Karte
       *[other] { $count } verdeckte Karten
    }

## Find a card

find-title = Karte finden
find-label = Alle Karten nach Farbe und Wert
find-choose = Wähle eine Karte, um sie auf dem Tisch hervorzuheben.
find-cell =
    { $place ->
        [home] { CARD($card) }, abgelegt
        [hidden] { CARD($card) }, verdeckt
       *[column] { CARD($card) }, Spalte { $column }
    }
find-count-column = Offen: { $count }
find-count-hidden = Verdeckt: { $count }
find-count-home = Abgelegt: { $count }
find-moves = Mögliche Züge
find-home = { CARD($card, form: "start") } liegt auf der Ablage.
find-hidden = { CARD($card, form: "start") } ist verdeckt.
find-column =
    { $under ->
        [0] { CARD($card, form: "start") } liegt frei in Spalte { $column }.
        [one] { CARD($card, form: "start") } liegt in Spalte { $column } unter einer Karte.
       *[other] { CARD($card, form: "start") } liegt in Spalte { $column } unter { $under } Karten.
    }

## The look of the table

look-felt = Filz
look-felt-spruce = Fichte
look-felt-glacier = Gletscher
look-felt-aurora = Aurora
look-felt-fireweed = Feuerkraut
look-back = Rückseite
look-back-star = Polarstern
look-back-salmon = Lachs
look-back-peaks = Gipfel
look-back-paw = Bärentatze
look-face = Kartenbild
look-face-large = Große Zeichen
look-face-classic = Klassisch
look-preview = Vorschau von Filz und Karten

## Playing

played = { MOVE($move) }.
turned = { CARD($card) } in Spalte { $column } aufgedeckt.
undone = Zurückgenommen: { MOVE($moves) }.
restarted = Zurück am Anfang. „Vor“ stellt deine Züge wieder her.
selected = { CARD($card) } ausgewählt. Die Karte kann { LIST($targets, list: "or") }.
target-home = auf die Ablage
target-column = auf Spalte { $column }
deselected = Auswahl aufgehoben.
tap-again = Die Karte könnte hier noch gebraucht werden. Wähle sie noch einmal, um sie abzulegen.
marked = Stellung markiert. Über das Menü kommst du zu ihr zurück.
returned = Zurück in der markierten Stellung.
legal-moves =
    { $count ->
        [0] Kein Zug mehr möglich.
        [one] { $count } Zug: { MOVE($moves, list: "; ") }.
       *[other] { $count } Züge: { MOVE($moves, list: "; ") }.
    }

## Dealing

dealt = { $title } liegt auf dem Tisch.
dealt-winnable =
    { $grade ->
        [easy] { $title }, leicht. Das Spiel ist lösbar.
        [medium] { $title }, mittel. Das Spiel ist lösbar.
        [hard] { $title }, schwer. Das Spiel ist lösbar.
       *[none] { $title }. Das Spiel ist lösbar.
    }
next-level = Ab dem nächsten neuen Spiel: { $level }.
next-face-up = Ab dem nächsten neuen Spiel liegen alle Karten offen.
next-face-down = Ab dem nächsten neuen Spiel sind wieder einige Karten verdeckt.
resumed = { $title }: Alles liegt noch wie zuvor.
dead-deal = Dieses Spiel steckt von Anfang an fest: Keine Zugfolge deckt eine Karte auf oder legt eine ab.
dealt-challenge =
    { $helped ->
        [true] { $title }. Zu schlagen: { $time } und { moves }, mit Hilfe.
       *[false] { $title }. Zu schlagen: { $time } und { moves }, ohne Hilfe.
    }
practising-daily = Dieses Tagesspiel hast du schon gewonnen, jetzt ist es also Training.
refusal-daily-not-yet = Das Tagesspiel vom { DATETIME($day, dateStyle: "long") } gibt es noch nicht.
refusal-game-gone = Die Züge dieser Partie sind nicht mehr gespeichert.
refusal-not-stored = Der Speicher dieses Browsers ist gesperrt oder voll.
previous-game = Vorige Partie
practising = Das ist eine Trainingspartie: Sie ändert weder Ergebnisse noch Statistik.

## What is offered unasked

welcome = Jede offene Karte darf ziehen, auch mitten aus der Spalte. Alle Karten darauf wandern mit.
welcome-done = Alles klar
welcome-rules = Regeln zeigen
new-day = Ein neues Tagesspiel ist da.
new-day-open = Kalender öffnen
install-offer = Installiere das Spiel, damit es samt deiner Statistik auf diesem Gerät bleibt.
install-offer-accept = Zeig mir, wie
update-ready = Eine neue Version ist da.
update-apply = Aktualisieren

## Starting, and trouble

loading = Regeln werden geladen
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

## Export and import

transfer-about = Alles bleibt auf diesem Gerät. Eine Datei bringt es auf ein anderes; ein Import fügt nur hinzu.
transfer-export = Exportieren
transfer-import = Importieren
transfer-exported = Als „{ $name }“ exportiert.
transfer-exported-part = Der Speicher ist nicht lesbar, daher enthält „{ $name }“ nur die ungespeicherten Partien.
transfer-imported-learning = Dein Lernfortschritt wurde importiert.
transfer-working = Import läuft …
transfer-imported =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } und { $results ->
        [one] { $results } Ergebnis
       *[other] { $results } Ergebnisse
    } importiert.
transfer-nothing-new = Nichts Neues: Alles ist schon hier.
transfer-aside =
    { $count ->
        [one] Ungelesen beiseitegelegt: { $count } Eintrag.
       *[other] Ungelesen beiseitegelegt: { $count } Einträge.
    }
transfer-refused = „{ $name }“ wurde nicht importiert. { $why }

## A win

win-title = Gewonnen!
win-time = Zeit
win-moves = Züge
win-streak = Serie
win-unaided = { $title }, ohne Hilfe
win-aided = { $title }, mit Hilfe
win-best-time = Persönlicher Rekord: schnellster Sieg.
win-best-moves = Persönlicher Rekord: die wenigsten Züge.
win-best-both = Persönlicher Rekord: schnellster Sieg und die wenigsten Züge.
win-best = Deine Rekorde: { $time } und { moves }.
win-practice = Eine Trainingspartie, die nicht in deine Statistik eingeht.
win-again = Schon gezählt: Das sind die Werte deines ersten Siegs.
win-friend =
    { $helped ->
        [true] Dein Gegenüber hat { $time } und { moves } gebraucht, mit Hilfe.
       *[false] Dein Gegenüber hat { $time } und { moves } gebraucht, ohne Hilfe.
    }
win-friend-time-less = Du warst { $time } schneller.
win-friend-time-more = Du warst { $time } langsamer.
win-friend-time-same = Du warst genauso schnell.
win-friend-moves-less =
    { $count ->
        [one] Du hast einen Zug weniger gebraucht.
       *[other] Du hast { $count } Züge weniger gebraucht.
    }
win-friend-moves-more =
    { $count ->
        [one] Du hast einen Zug mehr gebraucht.
       *[other] Du hast { $count } Züge mehr gebraucht.
    }
win-friend-moves-same = Du hast genauso viele Züge gebraucht.
win-daily-left = Heute noch zu gewinnen
win-daily-all = Alle drei Tagesspiele von heute sind gewonnen.
win-next = Nächstes Spiel
win-share = Teilen

## Sharing

share-deal = Probier mal { $title } in Alaska Solitaire.
share-game = Sieh dir meine Partie { $title } in Alaska Solitaire Zug für Zug an.
share-daily = Alaska Solitaire: das { $game }-Tagesspiel vom { DATETIME($day, dateStyle: "medium") }
share-numbered =
    { $faceUp ->
        [true] Alaska Solitaire: { $title }, alle Karten offen
       *[false] Alaska Solitaire: { $title }
    }
share-score =
    { $helped ->
        [true] Gewonnen in { $time } und { moves-dative }, mit Hilfe.
       *[false] Gewonnen in { $time } und { moves-dative }, ohne Hilfe.
    }
share-dare = Schaffst du es besser?
share-result-copied = Dein Ergebnis ist samt Link kopiert.
share-number-copied = Spielnummer kopiert.
share-link-copied = Link kopiert.
copy-title = Zum Kopieren
copy-label = Text zum Kopieren

## The calendar

daily-title = Tagesspiel
daily-about = Jeden Tag ein Spiel je Variante: für alle gleich und lösbar. Gewinne eines der drei am selben Tag, damit deine Serie hält.
daily-today =
    { $level ->
        [easy] Heute, { DATETIME($day, day: "numeric", month: "long") }: leicht
        [medium] Heute, { DATETIME($day, day: "numeric", month: "long") }: mittel
        [hard] Heute, { DATETIME($day, day: "numeric", month: "long") }: schwer
       *[none] Heute, { DATETIME($day, day: "numeric", month: "long") }
    }
daily-state-new = Spielen
daily-state-begun = Weiter
daily-state-won = Gewonnen
daily-of-today = (heutiges Tagesspiel)
daily-streak = Tage in Folge
daily-best-streak = Beste Serie
daily-full-month = Voller Monat
daily-key-won = Am Tag gewonnen
daily-key-made-up = Nachgeholt
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, später gewonnen
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, gewonnen

## Unfinished games

games-title = Begonnene Partien
games-none = Wenn du eine Partie für eine andere verlässt, wartet sie hier.
games-more = Mehr zeigen
games-progress = { moves } · { $home } von 52 abgelegt · { $when }
games-remove = { $title } entfernen, { $progress }
games-removed = { $title } wurde entfernt.
games-removed-lost = { $title } wurde entfernt und zählt als verloren.
games-given-up = Aufgegeben
games-face-up = Offene Karten
games-restore = Zurückholen

## Statistics

statistics-title = Statistik
statistics-played = Gespielt
statistics-won = Siege
statistics-streak = Serie
statistics-best-streak = Beste Serie
statistics-win-rate = { $wins } · { NUMBER($rate, style: "percent") }
statistics-bests = Rekorde
statistics-unaided = Ohne Hilfe
statistics-all = Alle Siege
statistics-wins = Siege
statistics-time = Bestzeit
statistics-moves = Wenigste Züge
statistics-help = „Zurück“, „Neustart“, Tipps und Auskünfte zur Lösbarkeit zählen als Hilfe. Verloren ist eine Partie nur, wenn du sie durch „Neues Spiel“ oder Entfernen aufgibst, und nur, bis du sie wieder aufnimmst.
statistics-none = Noch keine Partie dieser Art ist beendet.
statistics-chart = Dauer deiner letzten Partien
outcome-unaided = Gewonnen
outcome-aided = Mit Hilfe gewonnen
outcome-lost = Verloren
statistics-recent = Letzte Partien
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Wiedergabe: { $title }, { $when }
statistics-again = Noch einmal spielen: { $title }, { $when }
statistics-other = Andere
statistics-wins-of = { $wins } von { $played }
statistics-face-up = Partien, bei denen alle Karten offen liegen
trend-title = Deine Form
trend-earlier = Die { $count } davor
trend-later = Letzte { $count }
trend-time = Typische Zeit
trend-better = besser
trend-worse = schlechter
statistics-unreadable =
    { $count ->
        [one] Ausgelassen, weil beschädigt oder aus einer neueren Version: { $count } Ergebnis.
       *[other] Ausgelassen, weil beschädigt oder aus einer neueren Version: { $count } Ergebnisse.
    }

## Hints

thinking = Ich überlege …
hint-turns-deepest = { MOVE($move) }: deckt eine Karte in der tiefsten Spalte auf.
hint-turns-card = { MOVE($move) }: deckt eine Karte in Spalte { $column } auf.
    .shown = { MOVE($move) }: deckt eine Karte auf.
hint-goes-home = { MOVE($move) }: legt eine weitere Karte ab.
hint-empties-column = { MOVE($move) }: leert Spalte { $column } für einen König.
    .shown = { MOVE($move) }: leert eine Spalte für einen König.
hint-frees-card = { MOVE($move) }: macht { CARD($card, form: "accusative") } frei für die Ablage.
hint-prepares-turn = { MOVE($move) }: hilft, später eine Karte in Spalte { $column } aufzudecken.
    .shown = { MOVE($move) }: hilft, später eine Karte aufzudecken.
hint-prepares-home = { MOVE($move) }: hilft, später { CARD($card, form: "accusative") } abzulegen.
hint-uncovers = { MOVE($move) }: legt { CARD($card, form: "accusative") } frei.
hint-clears-column = { MOVE($move) }: leert Spalte { $column }.
    .shown = { MOVE($move) }: leert eine Spalte.
hint-nudge = Achte auf { CARD($card, form: "accusative") }.
hint-show-move = Zug zeigen
hint-show-plan = Plan zeigen
hint-plan = Der Plan: { MOVE($moves, list: ", ") }. Gespielt wird dabei nichts.
hint-peeks = Tipps sehen die verdeckten Karten; dieses Zeichen weist künftig darauf hin. In den Optionen gibt es Tipps ohne Spicken.
hint-peeked = Mit Blick auf die verdeckten Karten.
advice-wins = Das führt zum Sieg.
advice-unsure = Ob das zum Sieg führt, konnte ich nicht klären.
advice-fair = Nur nach den offenen Karten beurteilt.
advice-none-unsure = Ich habe alle Karten angesehen, weiß aber nicht, ob ein Sieg möglich ist, und kann keinen Zug vorschlagen.
advice-none-fair = Nach den offenen Karten sehe ich keinen lohnenden Zug, du kannst aber noch ziehen.

setting-nudge = Erst ein Wink
    .about = Beim ersten Drücken zeigt „Tipp“ nur, auf welche Karte du achten solltest.

## Verdicts and dead ends

verdict-winnable = Ja, du kannst noch gewinnen.
verdict-lost = Von hier aus ist kein Sieg mehr möglich.
verdict-peeked = Ich habe die verdeckten Karten angesehen.
verdict-unknown = Unklar. Selbst mit Blick auf alle Karten konnte ich weder Sieg noch Niederlage beweisen.
dead-end-no-move = Kein Zug mehr möglich. Dir bleiben „Zurück“, „Neustart“ und „Neues Spiel“.
dead-end-stuck = Sackgasse: Keine Zugfolge deckt eine Karte auf oder legt eine ab. Dir bleiben „Zurück“, „Neustart“ und „Neues Spiel“.
blockers =
    { $count ->
        [1] { CARD($cards, form: "start") } lässt sich nie spielen: Die Karte liegt auf allen Karten, die sie dazu braucht.
       *[other] { CARD($cards) } blockieren einander: Keine dieser Karten lässt sich spielen, bevor eine von ihnen gespielt ist.
    }
rewind = Letzte lösbare Stellung
rewound-nothing = Diese Stellung ist noch lösbar, daher wurde nichts zurückgenommen.
rewound =
    { $count ->
        [one] Ein Zug zurückgenommen: Diese Stellung ist lösbar.
       *[other] { $count } Züge zurückgenommen: Diese Stellung ist lösbar.
    } { $unknown ->
        [0] Mit dem nächsten Zug war die Partie verloren.
        [one] Bei einer Stellung danach konnte ich das nicht klären.
       *[other] Bei { $unknown } Stellungen danach konnte ich das nicht klären.
    } „Vor“ stellt deine Züge wieder her.
never-winnable = Dieses Spiel war von Anfang an unlösbar.
never-winnable-position = Die Ausgangsstellung ist unlösbar.
no-win-found = Ich konnte weder beweisen, dass eine frühere Stellung lösbar ist, noch, dass das ganze Spiel unlösbar ist.

## Replay and review

review = Analyse
replay-title = Wiedergabe · { $title }
review-title = Analyse · { $title }
replay-close = Wiedergabe schließen
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-slider = Stellung
replay-start = Zum Anfang
replay-play = Ab hier spielen
replay-play-deal = Selbst spielen
replay-move = { MOVE($move) }
replay-at-start = Der Anfang
replay-at-move = Zug { $at } von { $length }: { MOVE($move) }
replay-at-aside = Zug { $at }, nicht gespielt: { MOVE($move) }
review-share = Diese Züge teilen
review-switch-rate = Züge bewerten
review-switch-reveal = Verdeckte
review-show-win = Zeig den Sieg
review-show-why = Zeig, warum
review-next-crossroads = Nächster Scheideweg
review-return = Zurück zur Partie
review-go-to = Zu Zug { $at }
review-findings = Erkenntnisse
review-is-winnable = Lösbar
review-is-lost = Verloren
review-is-unknown = Unklar

## Ways on from a position

review-ways = Fortsetzungen ab hier
review-way-game = Gespielt: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Zurückgenommen: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Ausprobiert: { MOVE($move) }
    .shown = { MOVE($move) }

## Findings

review-invitation = Geh die Züge durch oder zieh eine Karte, um anders fortzusetzen. Die Analyse findet, wo ein Sieg möglich war.
review-working = Ich prüfe jede Stellung und sehe dabei alle Karten …
review-demonstration = Ein Weg zum Sieg, gefunden mit Blick auf alle Karten.
review-best-try = Das ist mein bester Versuch. Alle anderen scheitern auch.
review-lost-at = Zug { $at } hat den Sieg gekostet: { MOVE($move) }.
review-lost-dooming = Zug { $at } hat den Sieg gekostet: Nach { MOVE($move) } kann { CARD($card, form: "nominative") } nie auf die Ablage.
review-lost-elsewhere = Zug { $at } hat den Sieg gekostet.
review-better = { MOVE($move) } hätte gewonnen.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] Von { $legal } Zügen hätte nur { MOVE($move) } gewonnen.
               *[other] { $winning } von { $legal } Zügen hätten gewonnen, etwa { MOVE($move) }.
            }
       *[other]
            { $winning ->
                [1] Mindestens einer von { $legal } Zügen hätte gewonnen: { MOVE($move) }.
               *[other] Mindestens { $winning } von { $legal } Zügen hätten gewonnen, etwa { MOVE($move) }.
            }
    }
judgement-blunder = Ein Patzer, schätze ich: Die offenen Karten zeigten einen besseren Zug.
judgement-bad-luck = Pech, schätze ich: Nur die verdeckten Karten machten den Zug falsch.
judgement-too-close = Patzer oder Pech? Zu knapp für ein Urteil.
judgement-advised = Kein Vorwurf: Nach den offenen Karten hätte das auch ein Tipp sein können.
review-doomed = { CARD($card, form: "start") } kann nie auf die Ablage.
review-stuck = Sackgasse: Keine Zugfolge deckt eine Karte auf oder legt eine ab.
review-crossroads-here = Ein Scheideweg: { MOVE($moves, list: "or") } hätte verloren.
review-won =
    { $count ->
        [0] Gewonnen. Ich habe unterwegs keinen Zug gefunden, der verloren hätte.
        [one] Gewonnen und einen Scheideweg gemeistert: eine Stellung, in der ein Zug verloren hätte.
       *[other] Gewonnen und { $count } Scheidewege gemeistert: Stellungen, in denen ein Zug verloren hätte.
    }
review-ends-winnable = Diese Partie lässt sich noch gewinnen.
review-ends-lost = Am Ende ist kein Sieg mehr möglich. Ob er es je war, ist unklar.
review-ends-unknown = Die letzte Stellung ließ sich weder als lösbar noch als verloren beweisen.
review-slipped-unseen = Die Partie ging irgendwo im unklaren Abschnitt verloren, daher lässt sich kein einzelner Zug nennen.
review-variation-winnable = Von hier aus lässt sich die Partie gewinnen.
review-variation-lost = Von hier aus ist kein Sieg mehr möglich.
review-variation-unknown = Von hier aus ist weder Sieg noch Niederlage bewiesen.
review-saved = Bei Zug { $at } wurde eine Fortsetzung zurückgenommen: { MOVE($move) } hätte verloren.

## Learn

learn-title = Lernen
learn-offer = Lektion probieren
learn-this = Lektion: { $title }
learn-part-lessons = Lektionen
learn-part-puzzles = Rätsel: in möglichst wenigen Zügen eine Karte aufdecken
learn-part-mistakes = Deine eigenen Fehler
learn-lesson-finished = (abgeschlossen)
learn-level = Stufe { $level } von { $levels }
learn-solved = { $count } gelöst
learn-run = { $count } in Folge
learn-mistakes-due = { $count } Fehler ausbügeln
learn-mistakes-later = Gerade steht keiner an. Der nächste kommt am { DATETIME($time, dateStyle: "long") } wieder.
learn-mistakes-none =
    { $count ->
        [0] Findet die Analyse in einer deiner Partien einen Patzer, kommt er hier als Rätsel wieder. Bloßes Pech nie.
       *[other] Du hast jeden Patzer ausgebügelt, den die Analyse gefunden hat.
    }
learn-contents = Alle Lektionen und Rätsel
learn-close = Zurück zu meiner Partie
learn-nudge = Wink
learn-nudged = Achte auf { CARD($card, form: "accusative") }.
learn-take-back = Zurücknehmen
learn-solution = Lösung
learn-solution-step = Zug { $number } von { $count }: { MOVE($move) }.
learn-previous-move = Voriger Zug
learn-next-move = Nächster Zug
learn-play-on = Hier weiterspielen
why-exercise = Das geht nur in einer Partie, nicht in einer Lektion oder einem Rätsel.

## Lessons

lesson-place = Lektion { $number } von { $count } · { $game }
lesson-coming = Die Lektion öffnet sich, sobald das Spiel geladen ist.
lesson-next = Nächste Lektion
learn-goal =
    { $count ->
        [1] Decke eine Karte auf.
       *[other] Decke { $count } Karten auf.
    }
learn-goal-more =
    { $count ->
        [1] Decke noch eine Karte auf.
       *[other] Decke noch { $count } Karten auf.
    }
learn-lesson-blocked =
    { $count ->
        [1] Von hier aus deckt keine Zugfolge eine weitere Karte auf.
       *[other] Von hier aus deckt keine Zugfolge { $count } weitere Karten auf.
    }
lesson-groups = Die Gruppe wandert mit
    .text = Jede offene Karte darf ziehen, und die Karten darauf wandern mit. { CARD("9H", form: "start") } passt auf { CARD("TH", form: "accusative") }.
    .cost = Jetzt liegt { CARD("TH", form: "nominative") } auf { CARD("9H", form: "dative") }, die genau diesen Anlegeplatz gebraucht hätte.
    .done = Genau. Nur die Karte, die die Gruppe trägt, muss passen. Suche also auch bei den zugebauten Karten nach Zügen.
lesson-both-ways = Aufwärts oder abwärts
    .text = In Alaska passt eine Karte auf die nächsthöhere oder nächstniedrigere derselben Farbe.
    .cost = Das passt, deckt aber nichts auf, und { CARD("JS", form: "nominative") } hat keinen Anlegeplatz mehr. Er hätte auf { CARD("TS", form: "accusative") } gepasst.
    .done = Gut gemacht. Jede Karte von der 2 bis zur Dame hat zwei Anlegeplätze, also schau in beide Richtungen.
lesson-kings = Könige und leere Spalten
    .text = In eine leere Spalte darf nur ein König. Leere eine und wähle deinen König dann mit Bedacht.
    .cost = Dieser König hat nichts aufgedeckt. { CARD("KH", form: "start") } liegt auf verdeckten Karten und findet jetzt keine Spalte mehr.
    .done = Gut gewählt. Leere Spalten sind selten, also gib sie dem König, der am meisten freilegt.
lesson-deepest = In der tiefsten Spalte graben
    .text = { CARD("9H", form: "start") } und { CARD("JH", form: "nominative") } passen beide auf { CARD("TH", form: "accusative") }, aber dort ist nur Platz für eine Karte.
    .cost = Diese Spalte verbarg nur eine Karte. { CARD("JH", form: "start") } liegt auf vier verdeckten und hat keinen Anlegeplatz mehr.
    .done = Gut. Die tiefste Spalte gibt am meisten her und dauert am längsten, daher ist sie meist die bessere Wahl.
lesson-covering = Zubauen hat seinen Preis
    .text = An eine zugebaute Karte lässt sich nichts anlegen. Bevor du { CARD("9S", form: "accusative") } zubaust, schau, welche Karte sie am dringendsten braucht.
    .cost = Das sieht ordentlich aus, aber { CARD("8S", form: "nominative") } hätte { CARD("9S", form: "accusative") } gebraucht und sitzt jetzt auf { CARD("JD", form: "dative") } fest.
    .done = Richtig. Nicht jeder Zug, der passt, hilft auch: Frag dich, was er freilegt und was er zubaut.
lesson-walking = Eine Reihe umschichten
    .text = { CARD("QH", form: "start") } kann noch nirgends hin. Schichte die Reihe Karte für Karte auf { CARD("8H", form: "accusative") } um.
    .cost = Die Reihe ist länger, aber zum Umschichten fehlt jetzt ein Ziel. So bleibt { CARD("QH", form: "nominative") } liegen.
    .done = Sehr schön. In Alaska kehrt das Umschichten eine Reihe um und legt die Karte am anderen Ende frei.
lesson-home = Nicht zu früh ablegen
    .text = { CARD("8D", form: "start") } darf auf die Ablage, aber eine abgelegte Karte kommt nie zurück. Wird sie noch gebraucht?
    .cost = Auf { CARD("9D", form: "dative") } liegt eine Karte, also kann sie nicht folgen. { CARD("8D", form: "start") } war ihr einziger Anlegeplatz.
    .done = Ja. In Alaska kann sogar ein Ass der Anlegeplatz sein, den eine zugebaute 2 braucht.
lesson-russian = Russian baut abwärts
    .text = In Russian passt eine Karte nur auf die nächsthöhere derselben Farbe. { CARD("JS", form: "start") } braucht { CARD("QS", form: "accusative") }.
    .cost = Damit ist { CARD("QS", form: "nominative") } auf { CARD("JS", form: "dative") } gelandet, und der hat keinen anderen Anlegeplatz.
    .done = Gut. Bei nur einem Platz je Karte kommt es vor allem auf die Reihenfolge der Züge an. Ablegen schadet in Russian nie.
lesson-yukon = Yukon wechselt Rot und Schwarz
    .text = In Yukon passt eine Karte auf eine nächsthöhere, Rot und Schwarz im Wechsel. Jede rote 9 passt auf { CARD("TS", form: "accusative") }.
    .cost = { CARD("9D", form: "start") } hat nichts aufgedeckt und die einzige schwarze 10 besetzt. Die fehlt nun für { CARD("9H", form: "accusative") }.
    .done = Richtig. In Yukon streiten zwei Karten um jeden Platz. Gib ihn der, die eine Karte aufdeckt.

## Puzzles

puzzle-title = { $game }-Rätsel
puzzle-task =
    { $count ->
        [one] Decke in einem Zug eine Karte auf.
       *[other] Decke in { $count } Zügen eine Karte auf.
    }
puzzle-going =
    { $count ->
        [one] Gut. Noch ein Zug.
       *[other] Gut. Noch { $count } Züge.
    }
puzzle-slow = So brauchst du insgesamt mindestens { $count } Züge. Es geht in { $par }.
puzzle-late = Das hat eine Karte aufgedeckt, aber erst nach { $count } Zügen. Es geht in { $par }.
puzzle-off = Danach lässt sich innerhalb der { $count } Züge keine Karte mehr aufdecken.
puzzle-blocked = Danach deckt überhaupt keine Zugfolge mehr eine Karte auf.
puzzle-done-solved = Gelöst! Kürzer geht es nicht.
puzzle-done-nudged = Mit einem Wink gelöst. Deine Stufe und deine Serie bleiben, wie sie sind.
puzzle-done-failed = So geht es. Für deine Stufe zählt nur der erste Versuch.
puzzle-done-shown = Das deckt eine Karte auf, und kürzer geht es nicht.
puzzle-first = Rätsel probieren
puzzle-next = Nächstes Rätsel
puzzle-share = Dieses Rätsel teilen
puzzle-share-text = { $game } Solitaire: Kannst du in { $count } Zügen eine Karte aufdecken?

## The player's own mistakes

mistake-title = Dein eigener Fehler
mistake-open = Hier hast du { MOVE($move) } gespielt, und das hat den Sieg gekostet. Finde einen Zug, mit dem die Partie lösbar bleibt.
mistake-done = So bleibt die Partie lösbar.
mistake-again = Diese Stellung kommt in ein paar Tagen wieder.
mistake-blocked = Nach diesem Zug ist kein Sieg mehr möglich.
mistake-unproven = Nach diesem Zug konnte ich weder Sieg noch Niederlage beweisen, daher zählt er nicht. Versuch einen anderen.
mistake-next = Nächster Fehler

## Refusals in Learn

refusal-unknown-lesson = Es gibt keine Lektion namens „{ $text }“.
refusal-unknown-puzzle = Es gibt kein Rätsel „{ $text }“.
refusal-damaged-puzzle = Das Rätsel „{ $text }“ ist unvollständig, falsch geschrieben oder aus einer anderen Variante.
refusal-no-puzzles = Die Rätsel konnten nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
refusal-no-mistake-due = Gerade steht keiner deiner Fehler an.
refusal-exercise-over = Diese Übung endet hier. Mit ihren Schaltflächen geht es weiter oder zurück.

## How to play

help-title = Anleitung
help-credits = Lizenzen und Quellen
help-rule-alaska = In Alaska passt eine Karte auf die nächsthöhere oder nächstniedrigere derselben Farbe, etwa Pik auf Pik. Eine Reihe darf die Richtung wechseln, aber Ass und König sind keine Nachbarn.
help-diagram-alaska = Die Pik-Sieben passt auf die Pik-Acht oder die Pik-Sechs, nicht auf die Kreuz-Acht.
help-rule-russian = In Russian passt eine Karte auf die nächsthöhere derselben Farbe, etwa Pik auf Pik. Jede Karte hat also nur einen Anlegeplatz.
help-diagram-russian = Die Pik-Sieben passt nur auf die Pik-Acht.
help-rule-yukon = In Yukon passt eine Karte auf eine nächsthöhere, und zwar Rot auf Schwarz und Schwarz auf Rot.
help-diagram-yukon = Die Pik-Sieben passt auf jede rote Acht, nicht auf eine schwarze.
help-all = In allen drei Varianten
help-all-aim = Baue jede Farbe auf ihrer Ablage vom Ass bis zum König auf, eine freie Karte nach der anderen. Sind alle 52 abgelegt, hast du gewonnen.
help-all-moving = Jede offene Karte darf ziehen, und alle Karten darauf wandern mit, egal in welcher Reihenfolge. Nur die Karte, die du aufnimmst, muss passen. In eine leere Spalte darf nur ein König, allein oder mit Gefolge. Eine verdeckte Karte wird aufgedeckt, sobald du sie freilegst.
help-all-difference = Die Varianten unterscheiden sich nur darin, worauf eine Karte passt.
help-all-diagram = In Alaska und Russian nimmt die Kreuz-Zehn zwei fremde Karten mit zum Kreuz-Buben.
help-controls = Bedienung
help-controls-drag = Ziehen
    .text = Nimm eine beliebige offene Karte auf. Die Plätze, auf die sie passt, leuchten auf.
help-controls-tap = Antippen
    .text = Hat eine Karte genau einen sinnvollen Zug, wird er gespielt. Bei mehreren tippst du erst die Karte an, dann das Ziel. Kann eine Karte gefahrlos auf die Ablage, wird sie abgelegt; ist es riskant, tippe sie noch einmal an.
help-controls-hold = Halten oder darauf zeigen
    .text = So siehst du, worauf eine Karte passt, was auf sie passt und wo diese Karten liegen.
help-controls-tall = Lange Spalten
    .text = Tippe eine gestauchte Spalte an, um sie aufzufächern.
help-controls-undo = Zurück
    .text = So weit du willst; gedrückt halten für mehrere Züge. Im Menü kannst du eine Stellung markieren, um zu ihr zurückzukehren.
help-controls-hint = Tipp
    .text = Zeigt einen Zug. Drück noch einmal, um den Plan dahinter zu sehen.
help-controls-keyboard = Tastatur
    .text = Pfeiltasten und Enter genügen für die ganze Partie. Mit ? siehst du alle Tasten.
help-strategy = Strategie
help-strategy-deep = Grabe zuerst in den tiefen Spalten
    .text = Die rechten Spalten verbergen am meisten und dauern am längsten.
help-strategy-cover = Pass auf, was du zubaust
    .text = Eine zugebaute Karte darf noch ziehen, aber an sie lässt sich nichts anlegen. Achte besonders auf Asse und Könige: Sie haben nur einen Nachbarn.
help-strategy-king = Halte einen König bereit
    .text = Ohne ihn nützt eine leere Spalte nichts. Nimm am besten den König der Farbe, die am stärksten verheddert ist.
help-strategy-both-ways = In Alaska: Schau in beide Richtungen
    .text = Jede Karte von der 2 bis zur Dame hat zwei Anlegeplätze.
help-strategy-walk = In Alaska: Schichte Reihen um
    .text = Eine Reihe lässt sich Karte für Karte auf eine andere Spalte umschichten. Dabei kehrt sie sich um, und die Karte am anderen Ende wird frei.
help-strategy-rush = In Alaska: Leg nicht zu früh ab
    .text = Sogar ein Ass kann der einzige Anlegeplatz für eine 2 sein, auf der Karten liegen.
help-strategy-order = In Russian: Achte auf die Reihenfolge
    .text = Jede Karte hat nur einen Anlegeplatz. Wird er zugebaut, lässt sich das vielleicht nie wiedergutmachen. Hüte auch deine leeren Spalten. Ablegen schadet nie.
help-questions = Fragen
help-questions-stock = Gibt es einen Talon?
    .text = Nein. Alle 52 Karten liegen von Anfang an auf dem Tisch.
help-questions-order = Muss eine Gruppe geordnet sein?
    .text = Nein. Nur die Karte, die du aufnimmst, muss passen.
help-questions-empty = Was darf in eine leere Spalte?
    .text = Ein König, allein oder mit Karten darauf.
help-questions-easier = Welche Variante ist leichter?
    .text = Sieht man alle Karten, sind in Yukon und Alaska die meisten Spiele lösbar, in Russian nur sehr wenige. Du siehst nicht alle, also gewinnst du seltener. Solange du nicht „Beliebig“ wählst, gibt dir „Neues Spiel“ nur lösbare Spiele.
help-questions-hints = Schummeln die Tipps?
    .text = Sie sehen sich die verdeckten Karten an, und ein Auge kennzeichnet jeden Tipp, der das getan hat. In den Optionen gibt es Tipps ohne Spicken.
help-questions-seed = Was ist ein Seed?
    .text = Ein anderes Wort für die Spielnummer. Dieselbe Nummer ergibt immer dieselben Karten, in allen drei Varianten und in PySolFC.
help-questions-free = Ist das Spiel kostenlos?
    .text = Ja. Es gibt kein Konto, keine Werbung und kein Tracking.
help-questions-phone = Läuft es auf dem Handy?
    .text = Ja, hochkant wie quer, und nach dem ersten Besuch auch offline.
