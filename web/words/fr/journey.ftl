## The journey. A stop is one of its deals or lessons.

journey-title = Voyage
journey-next = Étape suivante
journey-deal = Étape { $number } : { $title }
journey-passed = Terminé
journey-finished = Terminé
journey-stars = Étoiles : { $have } sur { $need }
journey-wins = Victoires : { $have } sur { $need }
journey-puzzles = Énigmes
journey-mistakes = Mes erreurs
journey-again = Pendant 30 jours, un autre essai ne donne pas l’étoile « Sans aide ».
tag-stop = Étape { $stop }
region-coast = La côte
region-forest = La forêt
region-tundra = La toundra
region-ice = Les glaces
region-lights = L’aurore boréale
felt-new = Mettre votre nouveau tapis : { $name }
felt-awaits = Chaque région terminée du voyage vous offre son tapis.
stars-count =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
wins-count =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }

## Why a star was missed

star-earlier = Déjà gagnée
star-missed-par =
    { $count ->
        [one] { $count } coup de trop
       *[other] { $count } coups de trop
    }
star-missed-seen = Vous aviez vu ses cartes
star-missed-undo = Vous avez annulé une carte retournée
star-missed-restart = Vous avez recommencé
star-missed-verdict = Vous avez demandé si c’était gagnable
star-missed-hint = Vous avez pris un indice ou l’analyse
