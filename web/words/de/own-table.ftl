### Your own table: help with a game from a real deck or another app.

own-title = Dein eigener Tisch
own-close = Deinen Tisch schließen
own-share = Diesen Tisch teilen
    .text = Das ist mein Tisch bei { $title }. Was würdest du spielen?
own-next-game = Nächste Partie eingeben
own-kept = Dein letzter Tisch wartet unter „Begonnene Partien“.
    .back = Zurück dorthin
own-clear = Tisch leeren
    .sure = Diese Karten vergessen und eine andere Partie eingeben?
    .yes = Vergessen
own-count = { $count } von 52 Karten
own-entered = { own-count } · { $when }
own-unknown = { $count } Karten unbekannt
own-known = alle Karten bekannt
why-own-table = Das geht nur in einer hier gegebenen Partie, nicht auf deinem eigenen Tisch.
why-naming = Gib zuerst die Karten fertig ein.
own-which-up = Welche Karte folgt in Spalte { $column }?
own-which-down = Welche Karte liegt in Spalte { $column } verdeckt an Stelle { $depth }, vom Tisch aus gezählt?
own-which-instead = Welche Karte ersetzt { CARD($card, form: "accusative") }?
own-which-before = Welche Karte kommt vor { CARD($card, form: "accusative") }?
own-which-wrong = Welche Karte ist falsch?
own-which-place = Wo fehlt eine Karte? Tippe auf die Karte danach oder knapp unter die Spalte.
own-which-home = Welche Karte liegt jeweils oben auf der Ablage?
own-which-turned = Welche Karte wurde in Spalte { $column } aufgedeckt?
own-order = Gib die offenen Karten von oben nach unten ein.
own-mend = Zum Korrigieren tippe die Karte auf dem Tisch an.
own-missing = Es fehlen noch: { $count }.
    .cards = Es fehlt: { CARD($cards, list: ", ") }.
own-higher = Liegt sie weiter oben, tippe auf die Karte danach.
own-twice = Doppelt: { CARD($cards, list: ", ") }.
own-dropped = Mit diesen Karten verlieren „Zurück“ und „Vor“ { moves }. Der Tisch bleibt, wie du ihn siehst.
own-extra = Das ist { $count } zu viel: Prüfe die verdeckten Karten.
own-bare = Spalte { $column } braucht noch eine offene Karte.
own-complete = Alle 52 sind da. Tippe zum Korrigieren eine auf dem Tisch an oder starte.
own-game = Spiel auf deinem Tisch
own-under-way = Meine Partie läuft schon
own-hidden = { $count } verdeckt
    .label = Verdeckte Karten in dieser Spalte
own-name-hidden = Verdeckte benennen:
    .one = Verdeckte Karte { $depth } benennen
own-previous = Vorige Spalte
own-next = Nächste Spalte
own-remove = Karte wegnehmen
own-insert = Hier fehlt eine Karte
own-begin = Starten
own-type = Tippe eine Karte ein, etwa 7p, 10ka oder Kreuz Ass, und drücke die Eingabetaste. Oder füge einen Tisch ein.
    .short = 7p, Kreuz Ass …
own-words =
    .ranks = a as ass, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, b bube, d dame, k könig koenig
    .suits = kr kreuz treff, ka karo, h herz, p pik
    .fillers = der die das und
own-understood = { CARD($cards, list: " ") }
own-take-back = Zug zurücknehmen
own-playing = Mach jeden Zug auch hier oder hol dir einen Tipp.
own-won = Gewonnen! Alle Karten sind abgelegt.
own-correct = Karte korrigieren
own-practise = Zur Übung noch einmal spielen
own-lost = Es ist kein Sieg mehr möglich, wie auch immer die verdeckten Karten liegen.
own-not-sure = Unklar. Die offenen Karten beweisen keine Niederlage, und die übrigen kenne ich nicht.
own-done = Erledigt
own-riders =
    { $riders ->
        [0] .
        [1] , samt der Karte darauf.
       *[other] , samt den Karten darauf.
    }
own-step-home = Lege { CARD($card, form: "accusative") } aus Spalte { $from } auf die Ablage.
own-step-onto = Lege { CARD($card, form: "accusative") } aus Spalte { $from } auf { CARD($other, form: "accusative") } in Spalte { $column }{ own-riders }
own-step-empty = Lege { CARD($card, form: "accusative") } aus Spalte { $from } in die leere Spalte { $column }{ own-riders }
refusal-table-twice = { CARD($card, form: "start") } liegt schon in Spalte { $column }. Stimmt das nicht, tippe die Karte dort an.
refusal-table-unknown = Dafür müssen alle Karten bekannt sein.
refusal-table-incomplete = Der Tisch ist noch nicht vollständig.
refusal-table-choose = Tippe zuerst die falsche Karte an, auf dem Tisch oder hier.
refusal-table-place = Tippe zuerst auf ihren Platz: auf die Karte danach oder knapp unter die Spalte.
refusal-table-too-many = Das sind mehr Karten als gefragt. Trenne bei einem ganzen Tisch die Spalten mit „/“ oder einer neuen Zeile.
