### French, model-translated.

## Learn

learn-title = Apprendre
learn-offer = Essayer une leçon
learn-this = Leçon : { $title }
learn-part-lessons = Leçons
learn-part-puzzles = Énigmes : retournez une carte en un minimum de coups
learn-part-mistakes = Vos propres erreurs
learn-lesson-finished = (terminée)
learn-level = Niveau { $level } sur { $levels }
learn-solved =
    { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    }
learn-run = { $count } d’affilée
learn-mistakes-due =
    { $count ->
        [one] Corriger { $count } erreur
       *[other] Corriger { $count } erreurs
    }
learn-mistakes-later = Rien à corriger pour l’instant. La prochaine erreur reviendra le { DATETIME($time, dateStyle: "long") }.
learn-mistakes-none =
    { $count ->
        [0] Quand l’analyse trouve une gaffe dans l’une de vos parties, elle revient ici sous forme d’énigme. La malchance, jamais.
       *[other] Vous avez corrigé toutes les gaffes trouvées par l’analyse.
    }
learn-contents = Toutes les leçons et énigmes
learn-close = Retour à ma partie
learn-nudge = Coup de pouce
learn-nudged = Regardez { the-card }.
learn-take-back = Annuler le coup
learn-solution = Solution
learn-solution-step = Coup { $number } sur { $count } : { MOVE($move) }.
learn-previous-move = Coup précédent
learn-next-move = Coup suivant
learn-play-on = Continuer depuis ici
why-exercise = Cela sert dans une partie, pas dans une leçon ni une énigme.

## Lessons

lesson-place = Leçon { $number } sur { $count } · { $game }
lesson-coming = La leçon s’ouvrira dès que le jeu sera chargé.
lesson-next = Leçon suivante
learn-goal =
    { $count ->
        [1] Retournez une carte.
       *[other] Retournez { $count } cartes.
    }
learn-goal-more =
    { $count ->
        [1] Retournez encore une carte.
       *[other] Retournez encore { $count } cartes.
    }
learn-lesson-blocked =
    { $count ->
        [1] À partir d’ici, aucun enchaînement ne retourne d’autre carte.
       *[other] À partir d’ici, aucun enchaînement ne retourne { $count } cartes de plus.
    }
lesson-groups = Tout le groupe suit
    .text = Toute carte visible peut bouger, et celles qui la couvrent la suivent. Le { CARD("9H") } va sur le { CARD("TH") }.
    .cost = Le { CARD("TH") } couvre maintenant le { CARD("9H") }, qui en avait besoin pour se poser.
    .done = C’est ça. Seule la carte à la base du groupe doit convenir : cherchez donc aussi des coups parmi les cartes enfouies.
lesson-both-ways = Monter ou descendre
    .text = À l’Alaska, une carte va sur sa propre famille, un rang au-dessus ou un rang en dessous.
    .cost = C’est permis, mais cela ne retourne rien, et le { CARD("JS") } n’a plus où se poser. Il aurait pu aller sur le { CARD("TS") }.
    .done = Bravo. Du 2 à la Dame, chaque carte a deux places possibles : regardez dans les deux sens.
lesson-kings = Rois et colonnes vides
    .text = Seul un Roi peut aller dans une colonne vide. Videz-en une, puis choisissez bien votre Roi.
    .cost = Ce Roi n’a retourné aucune carte. Le { CARD("KH") }, qui couvre des cartes cachées, n’a plus de colonne où aller.
    .done = Bon choix. Une colonne vide est rare : offrez-la au Roi qui libère le plus de cartes.
lesson-deepest = Creuser au plus profond
    .text = Le { CARD("9H") } et le { CARD("JH") } vont tous deux sur le { CARD("TH") }, mais il n’y a qu’une place.
    .cost = Cette colonne ne cachait qu’une carte. Le { CARD("JH") } en couvre quatre, et n’a plus où se poser.
    .done = Bien. La colonne la plus profonde a le plus à offrir et prend le plus de temps : c’est en général le meilleur choix.
lesson-covering = Couvrir a un prix
    .text = Rien ne se pose sur une carte couverte. Avant de couvrir le { CARD("9S") }, voyez quelle carte en a le plus besoin.
    .cost = C’est bien rangé, mais le { CARD("8S") } avait besoin du { CARD("9S") }. Il ne peut plus quitter le { CARD("JD") }.
    .done = Exact. Un coup permis n’est pas toujours un coup utile : demandez-vous ce qu’il dégage, et ce qu’il couvre.
lesson-walking = Dérouler une suite
    .text = La { CARD("QH") } n’a encore nulle part où aller. Déroulez la suite sur le { CARD("8H") }, carte par carte.
    .cost = La suite est plus longue, mais n’a plus où se dérouler : la { CARD("QH") } reste donc où elle est.
    .done = Bien joué. À l’Alaska, dérouler une suite l’inverse et libère la carte qui est à l’autre bout.
lesson-home = Pas trop vite en fondation
    .text = Le { CARD("8D") } peut aller en fondation, mais une carte n’en revient jamais. Sert-il encore ?
    .cost = Le { CARD("9D") } est couvert, il ne peut donc pas suivre. Il ne pouvait se poser que sur le { CARD("8D") }.
    .done = Oui. À l’Alaska, même un As peut être la place dont un 2 enfoui a besoin.
lesson-russian = Au Russe, on descend
    .text = Au Russe, une carte ne va que sur celle de sa famille juste au-dessus. Le { CARD("JS") } a besoin de la { CARD("QS") }.
    .cost = Ce coup a emmené la { CARD("QS") } par-dessus le { CARD("JS") }, qui n’a pas d’autre place.
    .done = Bien. Avec une seule place par carte, c’est l’ordre des coups qui compte le plus. Au Russe, envoyer une carte en fondation ne nuit jamais.
lesson-yukon = Au Yukon, les couleurs alternent
    .text = Au Yukon, une carte va sur la couleur opposée, un rang au-dessus. Les deux 9 rouges vont sur le { CARD("TS") }.
    .cost = Le { CARD("9D") } n’a retourné aucune carte, et il a pris au { CARD("9H") } le seul 10 noir.
    .done = Exact. Au Yukon, deux cartes se disputent chaque place : donnez-la à celle qui retourne une carte.

## Puzzles

puzzle-title = Énigme { $game }
puzzle-task = Retournez une carte en { moves }.
puzzle-going = Bien. Encore { moves }.
puzzle-slow = Par là, il faut au moins { moves } en tout. C’est faisable en { $par }.
puzzle-late = Vous avez retourné une carte, mais en { moves }. C’est faisable en { $par }.
puzzle-off = Après cela, impossible de retourner une carte dans la limite des { $count } coups.
puzzle-blocked = Après cela, plus aucun enchaînement ne retourne de carte.
puzzle-done-solved = Résolu ! Il n’y a pas plus court.
puzzle-done-nudged = Résolu, avec un coup de pouce. Votre niveau et votre série ne changent pas.
puzzle-done-failed = C’est bien ça. Seul le premier essai compte pour votre niveau.
puzzle-done-shown = Cela retourne une carte, et il n’y a pas plus court.
puzzle-first = Essayer une énigme
puzzle-next = Énigme suivante
puzzle-share = Partager cette énigme
puzzle-share-text = Solitaire { $game } : saurez-vous retourner une carte en { moves } ?

## The player's own mistakes

mistake-title = Votre propre erreur
mistake-open = Ici, vous avez joué { MOVE($move, form: "definite") }, ce qui a fait perdre la partie. Trouvez un coup qui la garde gagnable.
mistake-done = La partie reste gagnable.
mistake-again = Cette position reviendra dans quelques jours.
mistake-blocked = Après ce coup, il n’est plus possible de gagner.
mistake-unproven = Après ce coup, je n’ai pu prouver ni la victoire ni la défaite : il ne compte donc pas. Essayez-en un autre.
mistake-next = Erreur suivante

## Refused lessons and puzzles

refusal-unknown-lesson = Aucune leçon ne s’appelle « { $text } ».
refusal-unknown-puzzle = L’énigme « { $text } » n’existe pas.
refusal-damaged-puzzle = L’énigme « { $text } » est tronquée, mal saisie ou tirée d’un autre jeu.
refusal-no-puzzles = Les énigmes n’ont pas pu être téléchargées. Vérifiez votre connexion et réessayez.
refusal-no-mistake-due = Aucune de vos erreurs n’est à corriger pour l’instant.
refusal-exercise-over = Cet exercice s’arrête ici. Ses boutons permettent de continuer ou de revenir.
