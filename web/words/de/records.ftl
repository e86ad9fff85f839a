### German, model-translated.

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
