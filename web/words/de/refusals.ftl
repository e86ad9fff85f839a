### German, model-translated.

## Refusals

refusal-card-home = { CARD($card, form: "start") } ist schon abgelegt.
refusal-card-hidden = { CARD($card, form: "start") } ist verdeckt.
refusal-card-covered = { CARD($card, form: "start") } ist zugebaut. Nur eine freie Karte darf auf die Ablage.
refusal-foundation-needs = { CARD($card, form: "start") } kann noch nicht auf die Ablage. Die Ablage braucht als Nächstes { CARD($other, form: "accusative") }.
refusal-same-column = { CARD($card, form: "start") } liegt schon in dieser Spalte.
refusal-not-listed = { CARD($card, form: "start") } darf nicht dorthin.
refusal-needs-king = { refusal-not-listed } In eine leere Spalte darf nur ein König.
not-on = { CARD($card, form: "start") } passt nicht auf { CARD($other, form: "accusative") }.
refusal-needs-same-suit = { not-on } Es muss dieselbe Farbe sein, etwa Pik auf Pik.
refusal-needs-other-colour = { not-on } Rot muss auf Schwarz, Schwarz auf Rot.
refusal-needs-next-rank = { not-on } Es muss eine nächsthöhere oder nächstniedrigere Karte sein.
refusal-needs-higher-rank = { not-on } Es muss eine nächsthöhere Karte sein.
target-covered = { CARD($other, form: "start") } ist zugebaut, darum kann { CARD($card, form: "nominative") } nicht darauf. Anlegen kannst du nur an die letzte Karte einer Spalte.
only-last-counts = { CARD($card, form: "start") } ist zugebaut; es zählt nur die letzte Karte.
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
refusal-unknown-game = „{ $text }“ ist keine bekannte Variante. Wähle Alaska, Russisch oder Yukon.
refusal-unknown-rule = „{ $text }“ ist eine unbekannte Regel. Die einzige Hausregel ist „any-card“: Jede Karte darf in eine leere Spalte.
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

## Refused links and positions

refusal-link-broken = Der Link hat bei „{ $text }“ eine Lücke. Schließe sie oder lösche, was auf den Link folgt.
refusal-link-conflict = Darin steckt mehr als ein Spiel. Füge immer nur einen Link ein.
refusal-link-only-view = Bei diesem Tisch sind die verdeckten Karten nicht bekannt, daher lässt er sich hier nicht spielen.
refusal-link-bad-daily = „{ $text }“ im Link ist kein Datum wie 2026-12-25.
refusal-link-bad-cards = „{ $text }“ im Link ist beschädigt. Richtig wäre „cards=up“.
refusal-link-bad-beat = Das zu schlagende Ergebnis im Link, „{ $text }“, ist beschädigt. Lösche es, um das Spiel zu starten.
refusal-link-bad-puzzle = „{ $text }“ im Link bezeichnet kein Rätsel.
refusal-link-bad-lesson = „{ $text }“ im Link bezeichnet keine Lektion.
refusal-position-columns = Eine Stellung hat 7 Spalten, getrennt durch „/“ oder eine je Zeile. Diese hat { $number }.
refusal-position-card-twice = { CARD($card, form: "start") } kommt in dieser Stellung doppelt vor.
refusal-position-card-missing = { CARD($card, form: "start") } fehlt in dieser Stellung und kann nicht vor { CARD($other, form: "dative") } abgelegt sein.
refusal-position-down-on-up = In dieser Stellung ist { CARD($card, form: "nominative") } verdeckt (kleingeschrieben), liegt aber auf einer offenen Karte.
refusal-position-down-exposed = In dieser Stellung ist { CARD($card, form: "nominative") } verdeckt (kleingeschrieben), obwohl nichts darauf liegt.
refusal-position-mixed-case = Schreibe „{ $text }“ ganz groß, wenn die Karte offen liegt, oder ganz klein, wenn sie verdeckt ist.
refusal-view-count = Die Zahl der Karten ist { $count } statt 52: { $up } offen, { $down } verdeckt und { $home } abgelegt.
refusal-view-home-too-soon = { CARD($card, form: "start") } kann nicht abgelegt sein, solange { CARD($other, form: "nominative") } in einer Spalte liegt.
refusal-view-down-on-up = In Spalte { $column } liegt eine verdeckte Karte auf einer offenen. Schreibe die verdeckten Karten zuerst.
refusal-view-down-exposed = Spalte { $column } endet mit einer verdeckten Karte. Decke sie auf und gib an, welche es ist.
refusal-table-needs-card = Gib zuerst an, welche Karte in Spalte { $column } aufgedeckt wurde.
refusal-table-card-named = { CARD($card, form: "start") } liegt schon an anderer Stelle.
