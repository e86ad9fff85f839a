### German, model-translated.

## Learn

learn-offer = Spielen lernen
learn-this = Lektion: { $title }
learn-part-mistakes = Deine eigenen Fehler
learn-level = Stufe { $level } von { $levels }
learn-run = { $count } in Folge
learn-mistakes-due = { $count } Fehler ausbügeln
learn-mistakes-later = Gerade steht keiner an. Der nächste kommt am { DATETIME($time, dateStyle: "long") } wieder.
learn-mistakes-none =
    { $count ->
        [0] Findet die Analyse in einer deiner Partien einen Patzer, kommt er hier als Rätsel wieder. Bloßes Pech nie.
       *[other] Du hast jeden Patzer ausgebügelt, den die Analyse gefunden hat.
    }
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
lesson-course-done = Bravo! Du hast alle Lektionen dieser Variante geschafft.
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
lesson-first-game = Dein erster Sieg
    .text = Du gewinnst, wenn alle Karten abgelegt sind: nach Farben, vom Ass bis zum König. Zieh { CARD("QH", form: "accusative") } auf die Ablage oder tippe sie einfach an.
    .home = Jetzt kannst du { CARD($card, form: "accusative") } ablegen: ziehen oder antippen.
    .turn = Nichts lässt sich ablegen. Decke also eine Karte auf: Liegt nichts mehr auf ihr, dreht sie sich um. Spiele { MOVE($move) }. { lesson-both-ways.rule }
    .move = Noch lässt sich nichts ablegen. Spiele { MOVE($move) }.
    .done = Gewonnen! Eine echte Partie geht genauso, nur mit 52 Karten: alle aufdecken und alle ablegen.
lesson-groups = Die Gruppe wandert mit
    .rule = Jede offene Karte darf ziehen, und die Karten darauf wandern mit.
    .text = { lesson-groups.rule } { CARD("9H", form: "start") } passt auf { CARD("TH", form: "accusative") }.
    .cost = Jetzt liegt { CARD("TH", form: "nominative") } auf { CARD("9H", form: "dative") }, die genau diesen Anlegeplatz gebraucht hätte.
    .done = Genau. Nur die Karte, die die Gruppe trägt, muss passen. Suche also auch bei den zugebauten Karten nach Zügen.
lesson-both-ways = Aufwärts oder abwärts
    .rule = In Alaska passt eine Karte auf die nächsthöhere oder nächstniedrigere derselben Farbe.
    .text = { lesson-both-ways.rule }
    .cost = Das passt, deckt aber nichts auf, und { CARD("JS", form: "nominative") } hat keinen Anlegeplatz mehr. Er hätte auf { CARD("TS", form: "accusative") } gepasst.
    .done = Gut gemacht. Jede Karte von der 2 bis zur Dame hat zwei Anlegeplätze, also schau in beide Richtungen.
lesson-kings = Könige und leere Spalten
    .rule = In eine leere Spalte darf nur ein König.
    .text = { lesson-kings.rule } Leere eine und wähle deinen König dann mit Bedacht.
    .cost = Dieser König hat nichts aufgedeckt. { CARD("KH", form: "start") } liegt auf verdeckten Karten und findet jetzt keine Spalte mehr.
    .done = Gut gewählt. Leere Spalten sind selten, also gib sie dem König, der am meisten freilegt.
lesson-deepest = In der tiefsten Spalte graben
    .rule = Je mehr verdeckte Karten eine Spalte hat, desto früher solltest du dort graben.
    .text = { CARD("9H", form: "start") } und { CARD("JH", form: "nominative") } passen beide auf { CARD("TH", form: "accusative") }, aber dort ist nur Platz für eine Karte.
    .cost = Diese Spalte verbarg nur eine Karte. { CARD("JH", form: "start") } liegt auf vier verdeckten und hat keinen Anlegeplatz mehr.
    .done = Gut. Die tiefste Spalte gibt am meisten her und dauert am längsten, daher ist sie meist die bessere Wahl.
lesson-covering = Zubauen hat seinen Preis
    .rule = An eine zugebaute Karte lässt sich nichts anlegen.
    .text = { lesson-covering.rule } Bevor du { CARD("9S", form: "accusative") } zubaust, schau, welche Karte sie am dringendsten braucht.
    .cost = Das sieht ordentlich aus, aber { CARD("8S", form: "nominative") } hätte { CARD("9S", form: "accusative") } gebraucht und sitzt jetzt auf { CARD("JD", form: "dative") } fest.
    .done = Richtig. Nicht jeder Zug, der passt, hilft auch: Frag dich, was er freilegt und was er zubaut.
lesson-walking = Eine Reihe umschichten
    .rule = Zum Umschichten ziehst du erst die letzte Karte der Reihe, dann die nächste darauf.
    .text = { CARD("QH", form: "start") } kann noch nirgends hin. Schichte die Reihe Karte für Karte auf { CARD("8H", form: "accusative") } um.
    .cost = Die Reihe ist länger, aber zum Umschichten fehlt jetzt ein Ziel. So bleibt { CARD("QH", form: "nominative") } liegen.
    .done = Sehr schön. In Alaska kehrt das Umschichten eine Reihe um und legt die Karte am anderen Ende frei.
lesson-way-home = Den Weg zur Ablage frei halten
    .rule = Nur eine freie Karte lässt sich ablegen.
    .text = { lesson-way-home.rule } { CARD("QS", form: "start") } passt auf { CARD("JS", form: "accusative") }, aber ist das klug?
    .cost = Du hättest { CARD("JS", form: "accusative") } ablegen können. Jetzt ist er zugebaut und kann nirgends mehr hin.
    .done = Gut. Bevor du eine Karte zubaust, schau, ob du sie ablegen und so eine andere aufdecken kannst.
lesson-home = Nicht zu früh ablegen
    .rule = Eine abgelegte Karte ist kein Anlegeplatz mehr.
    .text = { CARD("8D", form: "start") } darf auf die Ablage, aber eine abgelegte Karte kommt nie zurück. Wird sie noch gebraucht?
    .cost = Auf { CARD("9D", form: "dative") } liegt eine Karte, also kann sie nicht folgen. { CARD("8D", form: "start") } war ihr einziger Anlegeplatz.
    .done = Ja. In Alaska kann sogar ein Ass der Anlegeplatz sein, den eine zugebaute 2 braucht.
lesson-russian-first = { lesson-first-game }
    .text = { lesson-first-game.text }
    .home = { lesson-first-game.home }
    .turn = Nichts lässt sich ablegen. Decke also eine Karte auf: Liegt nichts mehr auf ihr, dreht sie sich um. Spiele { MOVE($move) }. { lesson-russian.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-russian-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.text }
    .cost = { lesson-groups.cost }
    .done = { lesson-groups.done }
lesson-russian = Ein Platz je Karte
    .rule = In Russisch passt eine Karte nur auf die nächsthöhere derselben Farbe.
    .text = { lesson-russian.rule } { CARD("JS", form: "start") } braucht { CARD("QS", form: "accusative") }.
    .cost = Damit ist { CARD("QS", form: "nominative") } auf { CARD("JS", form: "dative") } gelandet, und der hat keinen anderen Anlegeplatz.
    .done = Gut. Bei nur einem Platz je Karte kommt es vor allem auf die Reihenfolge der Züge an. Ablegen schadet in Russisch nie.
lesson-russian-cover = Schau, was mitwandert
    .rule = Eine Karte kann nicht in ihrer eigenen Spalte anlegen.
    .text = { lesson-russian-cover.rule } { CARD("TS", form: "start") } passt auf { CARD("JS", form: "accusative") }, aber schau, was sie mitnimmt.
    .cost = { CARD("JS", form: "start") } liegt jetzt unter { CARD("QS", form: "dative") }, der einzigen Karte, auf die er passt.
    .done = Richtig. In Russisch hat eine angelegte Karte keinen zweiten Platz. Sieh dir also vor dem Zug die ganze Gruppe an.
lesson-russian-kings = Eine Spalte, zwei Könige
    .rule = In eine leere Spalte darf nur ein König.
    .text = { lesson-russian-kings.rule } Welcher liegt auf der Karte, die { CARD("JS", form: "nominative") } braucht?
    .cost = Dieser König hat nichts Brauchbares freigelegt. { CARD("KH", form: "start") } bleibt auf { CARD("QS", form: "dative") }, die { CARD("JS", form: "nominative") } braucht.
    .done = Gut gewählt. Geh in Russisch von der Karte aus, die du ziehen willst: Suche ihren einzigen Platz und räume ihn frei.
lesson-yukon-first = { lesson-first-game }
    .text = Du gewinnst, wenn alle Karten abgelegt sind: nach Farben, vom Ass bis zum König. Zieh { CARD("KD", form: "accusative") } auf die Ablage oder tippe ihn einfach an.
    .home = { lesson-first-game.home }
    .turn = Nichts lässt sich ablegen. Decke also eine Karte auf: Liegt nichts mehr auf ihr, dreht sie sich um. Spiele { MOVE($move) }. { lesson-yukon.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-yukon-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.rule } { CARD("9H", form: "start") } passt auf { CARD("TS", form: "accusative") }.
    .cost = Jetzt liegt { CARD("TS", form: "nominative") } auf { CARD("9H", form: "dative") }, die genau diesen Anlegeplatz gebraucht hätte.
    .done = { lesson-groups.done }
lesson-yukon = Zwei Karten je Platz
    .rule = In Yukon passt eine Karte auf eine nächsthöhere, Rot und Schwarz im Wechsel.
    .text = { lesson-yukon.rule } Jede rote 9 passt auf { CARD("TS", form: "accusative") }.
    .cost = { CARD("9D", form: "start") } hat nichts aufgedeckt und die einzige schwarze 10 besetzt. Die fehlt nun für { CARD("9H", form: "accusative") }.
    .done = Richtig. In Yukon streiten zwei Karten um jeden Platz. Gib ihn der, die eine Karte aufdeckt.
lesson-yukon-cover = Erst anlegen, dann wegtragen
    .rule = Eine Karte kann nicht in ihrer eigenen Spalte anlegen.
    .text = { lesson-yukon-cover.rule } { CARD("TH", form: "start") } passt auf { CARD("JS", form: "accusative") }, aber schau, was sie mitnimmt.
    .cost = { CARD("JS", form: "start") } liegt jetzt unter { CARD("QD", form: "dative") }, und die andere rote Dame ist verdeckt.
    .done = Richtig. In Yukon passen viele Züge. Spiele von zweien zuerst den, der eine Karte aufdeckt.
lesson-yukon-kings = Platz für einen König
    .rule = In eine leere Spalte darf nur ein König.
    .text = { lesson-yukon-kings.rule } { CARD("QD", form: "start") } kann ihre Spalte räumen. Welcher König soll sie bekommen?
    .cost = Dieser König hat nichts aufgedeckt. { CARD("KS", form: "start") } liegt auf verdeckten Karten und findet jetzt keine Spalte mehr.
    .done = Gut gewählt. Leere eine Spalte dann, wenn ein König auf verdeckten Karten darauf wartet.
lesson-yukon-home = Rot und Schwarz gleichmäßig ablegen
    .rule = Eine schwarze Karte ist der Platz für die beiden nächstniedrigeren roten.
    .text = { lesson-yukon-home.rule } { CARD("JS", form: "start") } darf auf die Ablage. Wird er noch gebraucht?
    .cost = Das war der letzte schwarze Bube, und { CARD("TH", form: "nominative") } hätte ihn als Anlegeplatz gebraucht.
    .done = Ja. In Yukon kannst du eine Karte gefahrlos ablegen, sobald beide Karten abgelegt sind, die auf sie passen.

## Puzzles

puzzle-title = { $game }-Rätsel
puzzle-task =
    { $count ->
        [one] Decke in einem Zug eine Karte auf.
       *[other] Decke in { $count } Zügen eine Karte auf.
    }
puzzle-how = Zieh eine Karte, oder tippe erst sie und dann ihr Ziel an.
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
puzzle-promoted = Stufe { $level }! Deine Rätsel haben jetzt { $count } Züge.
puzzle-daily = Rätsel des Tages
puzzle-share-day = Rätsel des Tages, { DATETIME($day, dateStyle: "long") }
puzzle-first = Rätsel probieren
puzzle-next = Nächstes Rätsel
puzzle-share = Dieses Rätsel teilen
puzzle-share-text = { $name }: Kannst du in { $count } Zügen eine Karte aufdecken?

## The player's own mistakes

habit = Dein häufigster Fehler, bisher { $count }-mal:
habit-place-taken = Du gibst einer Karte den Platz, den eine andere braucht.
habit-place-carried-off = Du trägst eine Karte weg, an die noch eine andere anlegen muss.
habit-card-covered = Du baust eine Karte zu, die noch heraus muss.
habit-home-too-soon = Du legst eine Karte ab, die eine andere noch braucht.
habit-wrong-king = Du gibst eine leere Spalte der falschen Karte.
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
lesson-to-deal = Ein echtes Spiel
puzzle-demoted = Deine nächsten Rätsel haben Stufe { $level }.
