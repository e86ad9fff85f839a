### German, model-translated.

## Export and import

transfer-about = Alles bleibt auf diesem Gerät. Eine Datei bringt es auf ein anderes; ein Import fügt nur hinzu.
transfer-export = Exportieren
transfer-import = Importieren
transfer-exported = Als „{ $name }“ exportiert.
transfer-exported-part = Der Speicher ist nicht lesbar, daher enthält „{ $name }“ nur die ungespeicherten Partien.
transfer-working = Import läuft …
transfer-imported = Importiert: { LIST($items) }.
transfer-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
transfer-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
transfer-lessons =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }
transfer-puzzles =
    { $count ->
        [one] { $count } Rätsel
       *[other] { $count } Rätsel
    }
transfer-mistakes =
    { $count ->
        [one] { $count } Fehler zum Üben
       *[other] { $count } Fehler zum Üben
    }
transfer-settings = Diese Einstellungen kamen mit: { LIST($names, list: "; ") }.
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
win-streak = Siege in Folge
win-unaided = { $title }, ohne Hilfe
win-aided = { $title }, mit Hilfe
win-best-time = Persönlicher Rekord: schnellster Sieg.
win-best-moves = Persönlicher Rekord: die wenigsten Züge.
win-best-both = Persönlicher Rekord: schnellster Sieg und die wenigsten Züge.
win-best = Deine Rekorde: { $time } und { moves }.
win-practice = Eine Trainingspartie, die nicht in deine Statistik eingeht.
win-again = Schon gezählt: Das sind die Werte deines ersten Siegs.
win-daily-left = Heute noch offen
win-daily-all = Du hast heute alle vier geschafft.
win-next = Nächstes Spiel
win-share = Teilen
win-for-par = Par versuchen
star-won = Gewonnen
star-unaided = Ohne Hilfe
star-par =
    { $par ->
        [one] Par: { $par } Zug
       *[other] Par: { $par } Züge
    }
star-earned =
    { $earned ->
        [true] Stern erreicht
       *[false] kein Stern
    }

## Sharing

share-deal = Probier mal { $title } in Alaska Solitaire.
share-game = Sieh dir meine Partie { $title } in Alaska Solitaire Zug für Zug an.
share-daily = Tagesspiel vom { DATETIME($day, dateStyle: "medium") }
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
daily-about = Alle bekommen dieselben drei Spiele und dasselbe Rätsel. Eines davon genügt für deine Serie.
daily-today = Heute, { DATETIME($day, day: "numeric", month: "long") }
daily-other-day = { DATETIME($day, dateStyle: "long") }
daily-state-new = Spielen
daily-state-begun = Weiter
daily-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-best-streak = Dein Rekord: { $count }
daily-key-won = Am selben Tag
daily-key-made-up = Nachgeholt
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, nachgeholt: { LIST($games) }
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, gewonnen: { LIST($games) }

## Unfinished games

games-title = Begonnene Partien
games-none = Wenn du eine Partie für eine andere verlässt, wartet sie hier.
games-more = Mehr zeigen
games-progress = { moves } · { $home } von 52 abgelegt · { $when }
games-remove = { $title } entfernen, { $progress }
games-removed = { $title } wurde entfernt.
games-removed-lost = { $title } wurde entfernt und zählt als verloren.
games-given-up = Aufgegeben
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
statistics-help = Hilfe ist ein Tipp, die Analyse, die Frage nach dem Sieg oder ein zurückgenommenes Aufdecken. Verloren ist nur, was du aufgibst.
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

## Milestones

milestones-title = Meilensteine
milestone-new = Meilenstein: { $name }
milestone-reached = Erreicht
milestone-progress = { $have } von { $need }
milestone-first-win = Erster Sieg
    .about = Gewinne eine Partie.
milestone-easy = Ganz allein
    .about = Gewinne ein leichtes Spiel ohne Hilfe.
milestone-medium = Vorausgedacht
    .about = Gewinne ein mittleres Spiel ohne Hilfe.
milestone-hard = Harte Nuss
    .about = Gewinne ein schweres Spiel ohne Hilfe.
milestone-expert = Experte
    .about = Gewinne ein Expertenspiel ohne Hilfe.
milestone-expert-all = Meister des Nordens
    .about = Gewinne in jeder Variante ein Expertenspiel ohne Hilfe.
milestone-all-games = Alle drei
    .about = Gewinne Alaska, Russisch und Yukon.
milestone-par = Im Par
    .about = Gewinne im Par und ohne Hilfe.
milestone-par-all = Kein Zug zu viel
    .about = Gewinne jede Variante im Par und ohne Hilfe.
milestone-in-a-row = Fünf in Folge
    .about = Gewinne fünf Spiele einer Variante in Folge.
milestone-hundred = Hundert
    .about = Gewinne hundert Partien.
milestone-week = Eine Woche
    .about = Halte deine Serie sieben Tage.
milestone-month = Ein Monat
    .about = Halte deine Serie dreißig Tage.
milestone-lessons = Gut geschult
    .about = Schließe alle Lektionen ab.
milestone-puzzles = Scharfer Blick
    .about = Löse 25 Rätsel im ersten Versuch.
milestone-mistake = Dazugelernt
    .about = Mache einen eigenen Fehler wieder gut.
transfer-friends =
    { $count ->
        [one] { $count } Freund
       *[other] { $count } Freunde
    }
statistics-share = Teilen: { $title }, { $when }
milestone-days-100 = Ein langer Winter
    .about = Halte deine Serie hundert Tage.
milestone-year = Einmal um die Sonne
    .about = Halte deine Serie ein Jahr.
milestone-journey = Bis in den hohen Norden
    .about = Gewinne alle Spiele einer Reise.
milestone-wins-500 = Lachszug
    .about = Gewinne 500 Partien.
milestone-wins-1000 = Goldrausch
    .about = Gewinne 1.000 Partien.
milestone-wins-5000 = Der Große Bär
    .about = Gewinne 5.000 Partien.
milestone-puzzles-100 = Schlauer Fuchs
    .about = Löse 100 Rätsel im ersten Versuch.
milestone-puzzles-500 = Weise Eule
    .about = Löse 500 Rätsel im ersten Versuch.
