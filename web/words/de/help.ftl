### German, model-translated.

## How to play

help-title = Anleitung
help-version = Programmversion { $version }
help-guide-offline = Die ausführliche Anleitung ist noch nicht auf diesem Gerät. Dafür ist eine Internetverbindung nötig.
help-credits = Lizenzen und Quellen
help-guide = Ausführliche Anleitung: { $name }
help-rule-alaska = In Alaska passt eine Karte auf die nächsthöhere oder nächstniedrigere derselben Farbe, etwa Pik auf Pik. Eine Reihe darf die Richtung wechseln, aber Ass und König sind keine Nachbarn.
help-diagram-alaska = Die Pik-Sieben passt auf die Pik-Acht oder die Pik-Sechs, nicht auf die Kreuz-Acht.
help-rule-russian = In der russischen Variante passt eine Karte auf die nächsthöhere derselben Farbe, etwa Pik auf Pik. Jede Karte hat also nur einen Anlegeplatz.
help-diagram-russian = Die Pik-Sieben passt nur auf die Pik-Acht.
help-rule-yukon = In Yukon passt eine Karte auf eine nächsthöhere, und zwar Rot auf Schwarz und Schwarz auf Rot.
help-diagram-yukon = Die Pik-Sieben passt auf jede rote Acht, nicht auf eine schwarze.
help-all = In allen drei Varianten
help-all-aim = Baue jede Farbe auf ihrer Ablage vom Ass bis zum König auf, eine freie Karte nach der anderen. Sind alle 52 abgelegt, hast du gewonnen.
help-all-home = Eine Karte kommt nie von der Ablage zurück, außer du nimmst den Zug zurück.
help-all-moving =
    Jede offene Karte darf ziehen, und die Karten darauf wandern mit. Nur die Karte, die du aufnimmst, muss passen. Anlegen kannst du sie nur an die letzte Karte einer Spalte.
    { $anyCard ->
        [true] Mit deiner Hausregel darf jede Karte in eine leere Spalte.
       *[false] In eine leere Spalte darf nur ein König.
    }
    Eine verdeckte Karte wird aufgedeckt, sobald du sie freilegst.
help-all-difference = Die Varianten unterscheiden sich nur darin, worauf eine Karte passt.
help-all-diagram = In Alaska und der russischen Variante nimmt die Kreuz-Zehn zwei fremde Karten mit zum Kreuz-Buben.
help-controls = Bedienung
help-controls-drag = Ziehen
    .text = Nimm eine beliebige offene Karte auf. Die Plätze, auf die sie passt, leuchten auf.
help-controls-tap = Antippen
    .text = Hat eine Karte genau einen sinnvollen Zug, wird er gespielt. Bei mehreren tippst du erst die Karte an, dann das Ziel. Ein Antippen legt eine Karte ab, außer eine andere ließe sich sofort an sie anlegen; dann tippe noch einmal.
help-controls-hold = Halten oder darauf zeigen
    .text = Zeigt, worauf eine Karte passt und was auf sie passt. Gespielt wird dabei nichts.
help-controls-tall = Lange Spalten
    .text = Tippe eine gestauchte Spalte an, um sie aufzufächern, und dann deine Karte. Ziehen geht jederzeit.
help-controls-undo = Zurück
    .text = So weit du willst; gedrückt halten für mehrere Züge. Als Hilfe zählt es nur, wenn eine Karte wieder verdeckt wird.
help-controls-hint = Tipp
    .text = Zeigt einen Zug. Drück noch einmal, um den Plan dahinter zu sehen.
help-controls-keyboard = Tastatur
    .text = Pfeiltasten und Enter genügen für die ganze Partie. Alle Tasten stehen im Menü unter „Mehr“.
help-strategy = Strategie
help-strategy-deep = Grabe zuerst in den tiefen Spalten
    .text = Die rechten Spalten verbergen am meisten und dauern am längsten.
help-strategy-cover = Pass auf, was du zubaust
    .text = Eine zugebaute Karte darf noch ziehen, aber an sie lässt sich nichts anlegen. Achte besonders auf Asse und Könige: Sie haben nur einen Nachbarn.
help-strategy-king = Halte einen König bereit
    .text =
        { $anyCard ->
            [true] Mit deiner Hausregel darf jede Karte in eine leere Spalte, aber ein König kann nirgends sonst hin.
           *[false] Ohne ihn nützt eine leere Spalte nichts. Nimm am besten den König der Farbe, die am stärksten verheddert ist.
        }
help-strategy-both-ways = Schau in beide Richtungen
    .text = Jede Karte von der 2 bis zur Dame hat zwei Anlegeplätze.
help-strategy-walk = Schichte Reihen um
    .text = Eine Reihe lässt sich Karte für Karte auf eine andere Spalte umschichten. Dabei kehrt sie sich um, und die Karte am anderen Ende wird frei.
help-strategy-rush = Leg nicht zu früh ab
    .text = Sogar ein Ass kann der einzige Anlegeplatz für eine 2 sein, auf der Karten liegen.
help-strategy-order = Achte auf die Reihenfolge
    .text = Jede Karte hat nur einen Anlegeplatz. Sieh nach, wer eine Karte braucht, bevor du sie zubaust.
help-strategy-bury = Vergrab keine Karte unter ihrem Platz
    .text = Eine 7 sitzt fest, solange ihre eigene 8 auf ihr liegt. Prüf das, bevor du eine Gruppe ziehst.
help-strategy-space = Vergib leere Spalten mit Bedacht
    .text = Ein König passt auf keine andere Karte. Gib die Spalte einem, der auf verdeckten Karten liegt.
help-strategy-early = Leg sofort ab
    .text = Das schadet nie. An diese Karten lässt sich nichts mehr anlegen.
help-strategy-turn = Zuerst aufdecken
    .text = Nimm von zwei Zügen den, der eine Karte aufdeckt, und die Spalte, die am meisten verbirgt.
help-strategy-twins = Zwei Karten wollen jeden Platz
    .text = Beide roten Neunen passen auf eine schwarze 10. Such die andere, bevor du eine spielst, und gib den Platz der, die mehr freilegt.
help-strategy-level = Halte die Ablagen auf gleicher Höhe
    .text = Ein Ass kannst du immer ablegen. Eine schwarze 6 wird vielleicht noch gebraucht, solange eine rote 5 auf dem Tisch liegt.
