## The journey. A stop is one of its deals or lessons.

journey-title = Reise
journey-next = Nächste Station
journey-deal = Station { $number }: { $title }
journey-passed = Geschafft
journey-finished = Geschafft
journey-stars = { $have } von { $need } Sternen
journey-wins = { $have } von { $need } gewonnen
journey-puzzles = Rätsel
journey-mistakes = Meine Fehler
journey-again = Ein zweiter Versuch bringt 30 Tage lang nicht den Stern „Ohne Hilfe“.
tag-stop = Station { $stop }
region-coast = Die Küste
region-forest = Der Wald
region-tundra = Die Tundra
region-ice = Das Eis
region-lights = Das Nordlicht
felt-new = Neuen Filz auflegen: { $name }
felt-awaits = Jede geschaffte Region einer Reise schenkt dir ihren Filz.
stars-count =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
wins-count =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }

## Why a star was missed

star-earlier = Schon früher verdient
star-missed-par =
    { $count ->
        [one] { $count } Zug zu viel
       *[other] { $count } Züge zu viel
    }
star-missed-seen = Du kanntest die Karten
star-missed-undo = Du hast ein Aufdecken zurückgenommen
star-missed-restart = Du hast neu begonnen
star-missed-verdict = Du hast gefragt, ob ein Sieg möglich ist
star-missed-hint = Du hast Tipp oder Analyse genutzt
