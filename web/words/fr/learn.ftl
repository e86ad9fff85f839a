### French, model-translated.

## Learn

learn-offer = Apprendre à jouer
learn-this = Leçon : { $title }
learn-part-mistakes = Vos propres erreurs
learn-level = Niveau { $level } sur { $levels }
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
lesson-course-done = Bravo ! Vous avez terminé les leçons de ce jeu.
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
lesson-first-game = Votre première victoire
    .text = Pour gagner, envoyez toutes les cartes en fondation : une pile par famille, de l’As au Roi. Faites-y glisser la { CARD("QH") }, ou touchez-la.
    .home = Vous pouvez envoyer { the-card } en fondation. Faites glisser la carte, ou touchez-la.
    .turn = Rien ne va en fondation. Retournez donc une carte : une carte cachée se retourne dès qu’on la dégage. Jouez { MOVE($move, form: "definite") }. { lesson-both-ways.rule }
    .move = Rien ne va encore en fondation. Jouez { MOVE($move, form: "definite") }.
    .done = Gagné ! Une vraie partie se joue de même, avec 52 cartes : retournez-les toutes, et envoyez-les toutes en fondation.
lesson-groups = Tout le groupe suit
    .rule = Toute carte visible peut bouger, et celles qui la couvrent la suivent.
    .text = { lesson-groups.rule } Le { CARD("9H") } va sur le { CARD("TH") }.
    .cost = Le { CARD("TH") } couvre maintenant le { CARD("9H") }, qui en avait besoin pour se poser.
    .done = C’est ça. Seule la carte à la base du groupe doit convenir : cherchez donc aussi des coups parmi les cartes enfouies.
lesson-both-ways = Monter ou descendre
    .rule = À l’Alaska, une carte va sur sa propre famille, un rang au-dessus ou un rang en dessous.
    .text = { lesson-both-ways.rule }
    .cost = C’est permis, mais cela ne retourne rien, et le { CARD("JS") } n’a plus où se poser. Il aurait pu aller sur le { CARD("TS") }.
    .done = Bravo. Du 2 à la Dame, chaque carte a deux places possibles : regardez dans les deux sens.
lesson-kings = Rois et colonnes vides
    .rule = Seul un Roi peut aller dans une colonne vide.
    .text = { lesson-kings.rule } Videz-en une, puis choisissez bien votre Roi.
    .cost = Ce Roi n’a retourné aucune carte. Le { CARD("KH") }, qui couvre des cartes cachées, n’a plus de colonne où aller.
    .done = Bon choix. Une colonne vide est rare : offrez-la au Roi qui libère le plus de cartes.
lesson-deepest = Creuser au plus profond
    .rule = Plus une colonne a de cartes cachées, plus il faut s’y prendre tôt.
    .text = Le { CARD("9H") } et le { CARD("JH") } vont tous deux sur le { CARD("TH") }, mais il n’y a qu’une place.
    .cost = Cette colonne ne cachait qu’une carte. Le { CARD("JH") } en couvre quatre, et n’a plus où se poser.
    .done = Bien. La colonne la plus profonde a le plus à offrir et prend le plus de temps : c’est en général le meilleur choix.
lesson-covering = Couvrir a un prix
    .rule = Rien ne se pose sur une carte couverte.
    .text = { lesson-covering.rule } Avant de couvrir le { CARD("9S") }, voyez quelle carte en a le plus besoin.
    .cost = C’est bien rangé, mais le { CARD("8S") } avait besoin du { CARD("9S") }. Il ne peut plus quitter le { CARD("JD") }.
    .done = Exact. Un coup permis n’est pas toujours un coup utile : demandez-vous ce qu’il dégage, et ce qu’il couvre.
lesson-walking = Dérouler une suite
    .rule = Pour dérouler une suite, déplacez d’abord sa dernière carte, puis posez la suivante dessus.
    .text = La { CARD("QH") } n’a encore nulle part où aller. Déroulez la suite sur le { CARD("8H") }, carte par carte.
    .cost = La suite est plus longue, mais n’a plus où se dérouler : la { CARD("QH") } reste donc où elle est.
    .done = Bien joué. À l’Alaska, dérouler une suite l’inverse et libère la carte qui est à l’autre bout.
lesson-way-home = Laisser la voie libre
    .rule = Seule une carte dégagée peut aller en fondation.
    .text = { lesson-way-home.rule } La { CARD("QS") } va sur le { CARD("JS") }, mais est-ce prudent ?
    .cost = Le { CARD("JS") } pouvait aller en fondation. Le voilà couvert, sans autre place où aller.
    .done = Bien. Avant de couvrir une carte, voyez si elle peut aller en fondation et en retourner une autre.
lesson-home = Pas trop vite en fondation
    .rule = Une carte partie en fondation n’offre plus de place.
    .text = Le { CARD("8D") } peut aller en fondation, mais une carte n’en revient jamais. Sert-il encore ?
    .cost = Le { CARD("9D") } est couvert, il ne peut donc pas suivre. Il ne pouvait se poser que sur le { CARD("8D") }.
    .done = Oui. À l’Alaska, même un As peut être la place dont un 2 enfoui a besoin.
lesson-russian-first = { lesson-first-game }
    .text = { lesson-first-game.text }
    .home = { lesson-first-game.home }
    .turn = Rien ne va en fondation. Retournez donc une carte : une carte cachée se retourne dès qu’on la dégage. Jouez { MOVE($move, form: "definite") }. { lesson-russian.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-russian-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.text }
    .cost = { lesson-groups.cost }
    .done = { lesson-groups.done }
lesson-russian = Une place par carte
    .rule = Au Russe, une carte ne va que sur celle de sa famille juste au-dessus.
    .text = { lesson-russian.rule } Le { CARD("JS") } a besoin de la { CARD("QS") }.
    .cost = Ce coup a emmené la { CARD("QS") } par-dessus le { CARD("JS") }, qui n’a pas d’autre place.
    .done = Bien. Avec une seule place par carte, c’est l’ordre des coups qui compte le plus. Au Russe, envoyer une carte en fondation ne nuit jamais.
lesson-russian-cover = Regarder ce qui suit
    .rule = Une carte ne peut pas se poser dans sa propre colonne.
    .text = { lesson-russian-cover.rule } Le { CARD("TS") } va sur le { CARD("JS") }, mais voyez ce qu’il emmène.
    .cost = Le { CARD("JS") } est maintenant sous la { CARD("QS") }, sa seule place possible.
    .done = Exact. Au Russe, une carte posée n’a pas de seconde place : regardez tout le groupe avant de le déplacer.
lesson-russian-kings = Une colonne, deux Rois
    .rule = Seul un Roi peut aller dans une colonne vide.
    .text = { lesson-russian-kings.rule } Lequel couvre la carte dont le { CARD("JS") } a besoin ?
    .cost = Ce Roi n’a rien dégagé d’utile. Le { CARD("KH") } reste sur la { CARD("QS") }, dont le { CARD("JS") } a besoin.
    .done = Bon choix. Au Russe, partez de la carte à déplacer, cherchez sa seule place, et dégagez-la.
lesson-yukon-first = { lesson-first-game }
    .text = Pour gagner, envoyez toutes les cartes en fondation : une pile par famille, de l’As au Roi. Faites-y glisser le { CARD("KD") }, ou touchez-le.
    .home = { lesson-first-game.home }
    .turn = Rien ne va en fondation. Retournez donc une carte : une carte cachée se retourne dès qu’on la dégage. Jouez { MOVE($move, form: "definite") }. { lesson-yukon.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-yukon-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.rule } Le { CARD("9H") } va sur le { CARD("TS") }.
    .cost = Le { CARD("TS") } couvre maintenant le { CARD("9H") }, qui en avait besoin pour se poser.
    .done = { lesson-groups.done }
lesson-yukon = Deux cartes par place
    .rule = Au Yukon, une carte va sur la couleur opposée, un rang au-dessus.
    .text = { lesson-yukon.rule } Les deux 9 rouges vont sur le { CARD("TS") }.
    .cost = Le { CARD("9D") } n’a retourné aucune carte, et il a pris au { CARD("9H") } le seul 10 noir.
    .done = Exact. Au Yukon, deux cartes se disputent chaque place : donnez-la à celle qui retourne une carte.
lesson-yukon-cover = Se poser avant de déplacer
    .rule = Une carte ne peut pas se poser dans sa propre colonne.
    .text = { lesson-yukon-cover.rule } Le { CARD("TH") } va sur le { CARD("JS") }, mais voyez ce qu’il emmène.
    .cost = Le { CARD("JS") } est maintenant sous la { CARD("QD") }, et l’autre Dame rouge est cachée.
    .done = Exact. Au Yukon, bien des coups sont permis. Entre deux, jouez d’abord celui qui retourne une carte.
lesson-yukon-kings = Faire place à un Roi
    .rule = Seul un Roi peut aller dans une colonne vide.
    .text = { lesson-yukon-kings.rule } La { CARD("QD") } peut libérer sa colonne. À quel Roi l’offrir ?
    .cost = Ce Roi n’a retourné aucune carte. Le { CARD("KS") }, qui couvre des cartes cachées, n’a plus de colonne où aller.
    .done = Bon choix. Videz une colonne quand un Roi posé sur des cartes cachées l’attend.
lesson-yukon-home = Rouge et noir au même pas
    .rule = Une carte noire sert de place aux deux cartes rouges juste en dessous.
    .text = { lesson-yukon-home.rule } Le { CARD("JS") } peut aller en fondation. Sert-il encore ?
    .cost = C’était le dernier Valet noir, et le { CARD("TH") } en avait besoin pour se poser.
    .done = Oui. Au Yukon, une carte part sans risque en fondation dès que les deux cartes qui vont sur elle y sont.

## Puzzles

puzzle-title = Énigme { $game }
puzzle-task = Retournez une carte en { moves }.
puzzle-how = Faites glisser une carte, ou touchez-la, puis sa destination.
puzzle-going = Bien. Encore { moves }.
puzzle-slow = Par là, il faut au moins { moves } en tout. C’est faisable en { $par }.
puzzle-late = Vous avez retourné une carte, mais en { moves }. C’est faisable en { $par }.
puzzle-off = Après cela, impossible de retourner une carte dans la limite des { $count } coups.
puzzle-blocked = Après cela, plus aucun enchaînement ne retourne de carte.
puzzle-done-solved = Résolu ! Il n’y a pas plus court.
puzzle-done-nudged = Résolu, avec un coup de pouce. Votre niveau et votre série ne changent pas.
puzzle-done-failed = C’est bien ça. Seul le premier essai compte pour votre niveau.
puzzle-done-shown = Cela retourne une carte, et il n’y a pas plus court.
puzzle-promoted = Niveau { $level } ! Vos énigmes se jouent maintenant en { $count } coups.
puzzle-daily = Énigme du jour
puzzle-share-day = Énigme du jour, { DATETIME($day, dateStyle: "long") }
puzzle-first = Essayer une énigme
puzzle-next = Énigme suivante
puzzle-share = Partager cette énigme
puzzle-share-text = { $name } : saurez-vous retourner une carte en { moves } ?

## The player's own mistakes

habit = Votre erreur la plus fréquente, { $count } fois à ce jour :
habit-place-taken = vous donnez à une carte la place dont une autre a besoin.
habit-place-carried-off = vous emmenez une carte sur laquelle une autre doit encore se poser.
habit-card-covered = vous couvrez une carte qui doit encore sortir.
habit-home-too-soon = vous envoyez en fondation une carte dont une autre a encore besoin.
habit-wrong-king = vous donnez une colonne vide à la mauvaise carte.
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
lesson-to-deal = Jouer une vraie donne
puzzle-demoted = Vos prochaines énigmes seront de niveau { $level }.
