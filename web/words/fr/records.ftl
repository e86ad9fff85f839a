### French, model-translated.

## Export and import

transfer-about = Tout reste sur cet appareil. Un fichier permet de tout transférer sur un autre ; l’importation ne fait qu’ajouter.
transfer-export = Exporter
transfer-import = Importer
transfer-exported = Données exportées dans « { $name } ».
transfer-exported-part = Le stockage est illisible : « { $name } » ne contient donc que les parties non sauvegardées.
transfer-imported-learning = Votre progression dans « Apprendre » a été importée.
transfer-working = Importation…
transfer-imported =
    Vous avez importé { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et { $results ->
        [one] { $results } résultat
       *[other] { $results } résultats
    }.
transfer-nothing-new = Rien de nouveau : tout est déjà là.
transfer-aside =
    { $count ->
        [one] { $count } élément mis de côté sans être lu.
       *[other] { $count } éléments mis de côté sans être lus.
    }
transfer-refused = Le fichier « { $name } » n’a pas été importé. { $why }

## A win

win-title = Vous avez gagné
win-time = Temps
win-moves = Coups
win-streak = Série
win-unaided = { $title }, sans aide
win-aided = { $title }, avec aide
win-best-time = Record personnel : votre victoire la plus rapide.
win-best-moves = Record personnel : votre victoire avec le moins de coups.
win-best-both = Record personnel : votre victoire la plus rapide, avec le moins de coups.
win-best = Vos records : { $time } et { moves }.
win-practice = Partie d’entraînement, qui ne compte pas dans vos statistiques.
win-again = Déjà comptée : ces chiffres sont ceux de votre première victoire.
win-friend =
    { $helped ->
        [true] Votre adversaire a gagné en { $time } et { moves }, avec aide.
       *[false] Votre adversaire a gagné en { $time } et { moves }, sans aide.
    }
win-friend-time-less = Vous avez mis { $time } de moins.
win-friend-time-more = Vous avez mis { $time } de plus.
win-friend-time-same = Vous avez mis autant de temps.
win-friend-moves-less = Il vous a fallu { moves } de moins.
win-friend-moves-more = Il vous a fallu { moves } de plus.
win-friend-moves-same = Il vous a fallu autant de coups.
win-daily-left = Encore à gagner aujourd’hui
win-daily-all = Les trois donnes du jour sont gagnées.
win-next = Donne suivante
win-share = Partager

## Sharing

share-deal = Essayez la donne { $title } sur Alaska Solitaire.
share-game = Revoyez coup par coup ma partie { $title } sur Alaska Solitaire.
share-daily = Alaska Solitaire : donne { $game } du { DATETIME($day, dateStyle: "medium") }
share-numbered =
    { $faceUp ->
        [true] Alaska Solitaire : { $title }, toutes les cartes visibles
       *[false] Alaska Solitaire : { $title }
    }
share-score =
    { $helped ->
        [true] Victoire en { $time } et { moves }, avec aide.
       *[false] Victoire en { $time } et { moves }, sans aide.
    }
share-dare = Qui dit mieux ?
share-result-copied = Votre résultat et son lien sont copiés.
share-number-copied = Numéro de donne copié.
share-link-copied = Lien copié.
copy-title = Copiez ceci
copy-label = Texte à copier

## The calendar

daily-title = Donne du jour
daily-about = Une donne par jour et par jeu : la même pour tout le monde, et toujours gagnable. Gagnez l’une des trois le jour même pour prolonger votre série.
daily-today =
    { $level ->
        [easy] Aujourd’hui, { DATETIME($day, day: "numeric", month: "long") } : facile
        [medium] Aujourd’hui, { DATETIME($day, day: "numeric", month: "long") } : moyen
        [hard] Aujourd’hui, { DATETIME($day, day: "numeric", month: "long") } : difficile
       *[none] Aujourd’hui, { DATETIME($day, day: "numeric", month: "long") }
    }
daily-state-new = Jouer
daily-state-begun = À finir
daily-state-won = Gagnée
daily-of-today = (donne du jour)
daily-streak = Jours d’affilée
daily-best-streak = Meilleure série
daily-full-month = Mois complet
daily-key-won = Gagnée le jour même
daily-key-made-up = Gagnée plus tard
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, donne gagnée plus tard
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, donne gagnée

## Unfinished games

games-title = Parties en cours
games-none = Quand vous quittez une partie pour une autre, elle vous attend ici.
games-more = Afficher plus
games-progress = { moves } · { $home } sur 52 en fondation · { $when }
games-remove = Retirer { $title }, { $progress }
games-removed = La partie { $title } a été retirée.
games-removed-lost = La partie { $title } a été retirée et compte comme perdue.
games-given-up = Abandon
games-face-up = Visibles
games-restore = La remettre

## Statistics

statistics-title = Statistiques
statistics-played = Jouées
statistics-won = Gagnées
statistics-streak = Série
statistics-best-streak = Meilleure série
statistics-win-rate = { $wins } · { NUMBER($rate, style: "percent") }
statistics-bests = Records
statistics-unaided = Sans aide
statistics-all = Toutes
statistics-wins = Victoires
statistics-time = Temps record
statistics-moves = Minimum de coups
statistics-help = « Annuler », « Rejouer », les indices et les verdicts sont des aides. Une partie n’est perdue que si vous l’abandonnez, avec « Distribuer » ou en la retirant, et seulement jusqu’à ce que vous la repreniez.
statistics-none = Aucune partie de ce type n’est encore terminée.
statistics-chart = Durée de vos dernières parties
outcome-unaided = Gagnée
outcome-aided = Gagnée avec aide
outcome-lost = Perdue
statistics-recent = Parties récentes
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Revoir { $title }, { $when }
statistics-again = Redistribuer : { $title }, { $when }
statistics-other = Autres
statistics-wins-of = { $wins } sur { $played }
statistics-face-up = Parties avec toutes les cartes visibles
trend-title = Votre forme
trend-earlier = Les { $count } d’avant
trend-later = { $count } dernières
trend-time = Temps habituel
trend-better = mieux
trend-worse = moins bien
statistics-unreadable =
    { $count ->
        [one] { $count } résultat écarté, car endommagé ou issu d’une version plus récente.
       *[other] { $count } résultats écartés, car endommagés ou issus d’une version plus récente.
    }
