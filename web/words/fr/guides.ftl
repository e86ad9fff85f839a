### French, model-translated.

guide-title = { $name } : règles, stratégie et jeu gratuit
guide-about-alaska = À l’Alaska, on monte ou on descend dans la même famille, et toute carte visible peut bouger. La plupart des donnes sont gagnables, mais rarement sans réfléchir.
guide-about-russian = Le Russe est un Yukon joué par famille : chaque carte n’a qu’une place. Cette réussite se gagne rarement. Ici, vous recevez les donnes gagnables.
guide-about-yukon = Le Yukon ressemble au Klondike, mais sans pioche, et toute carte visible bouge avec celles qui la couvrent. La réflexion compte plus que la chance.
guide-play = Jouer au { $name }
guide-free = Gratuit, sans compte, sans publicité ni pistage.
guide-picture = { $title } avant le premier coup. Cette donne est gagnable.
    .link = Jouer cette donne
guide-contents = Sur cette page
guide-pages = Guides
guide-languages = Langues
guide-to-game = Aller au jeu
guide-column = Colonne { $column } : { $hidden } face cachée, puis { CARD($cards) }.
    .empty = La colonne { $column } est vide.

## The rules

guide-aim = Le but
guide-layout = La mise en place
    .text = Un jeu de 52 cartes est distribué en sept colonnes. La première n’a qu’une carte, visible. Les six autres ont de une à six cartes cachées, recouvertes de cinq cartes visibles. Vous voyez donc 31 cartes, et 21 sont cachées. Les quatre fondations, une par famille, sont vides au départ.
guide-building = Quelle carte va sur laquelle
    .text = La carte qui la reçoit doit être dégagée : la dernière de sa colonne.
guide-groups = Déplacer un groupe
    .text = C’est ce qui distingue ce jeu : une carte n’a pas besoin d’être dégagée pour bouger. Prenez n’importe quelle carte visible, même enfouie, et toutes celles qui la couvrent la suivent, quel que soit leur ordre. Seule la carte que vous prenez doit convenir. Une carte cachée se retourne dès que plus rien ne la couvre.
    .figure = { MOVE($move) }. Les cartes du dessus suivent, et une carte cachée se retourne.
guide-spaces = Les colonnes vides
    .text = Seul un Roi peut aller dans une colonne vide, seul ou avec des cartes dessus.
    .figure = { MOVE($move) }. Le Roi emmène tout le groupe.
    .house = Beaucoup ont appris à mettre n’importe quelle carte dans une colonne vide. Avec cette règle maison, davantage de donnes sont gagnables. Vous pouvez l’activer en choisissant un jeu, et ces parties sont comptées à part.
    .link = Jouer avec la règle maison
guide-see-position = Ouvrir cette position
guide-winning = Comment gagner
    .text = L’essentiel du travail est de retourner les 21 cartes cachées. Quand elles sont toutes visibles et que la victoire est certaine, « { bar-finish } » joue le reste pour vous. Si plus aucune carte ne peut être retournée ni montée, le jeu vous le dit.
    .stars = Une victoire rapporte jusqu’à trois étoiles : une pour avoir gagné, une pour l’avoir fait sans aide, et une pour avoir tenu le par, le nombre de coups qu’il faut à un bon joueur. Après une défaite, « { review } » trouve le coup qui a perdu la partie, et dit de quoi il vous a privé.

## Strategy

guide-strategy-alaska = L’Alaska offre plus de coups qu’il n’en faut. Deux cartes voisines vont l’une sur l’autre : on a vite fait de les promener sans avancer. Raisonnez plutôt à rebours. Choisissez une carte cachée à retourner, et regardez celle qui la couvre. Cherchez ses deux places possibles, et demandez-vous comment en dégager une.
guide-strategy-russian = Le Russe offre peu de coups, et leur ordre décide de la partie. Chaque coup couvre une carte et en dégage une autre : regardez les deux avant de jouer. Pensez en chaînes : cette carte a besoin de celle-là, couverte par une troisième, et où va la troisième ? Quand vous arrivez à une carte qui peut bouger tout de suite, jouez la chaîne par ce bout.
guide-strategy-yukon = Si vous venez du Klondike, perdez une habitude : les longues suites bien rangées ne sont pas le but. Un coup qui range sans rien retourner prend souvent la place dont une carte enfouie avait besoin. Regardez d’abord, dans chaque colonne, la carte posée sur les cartes cachées. Cherchez ses deux places possibles, et travaillez à en dégager une.
guide-examples = Exemples commentés
    .text = Dans ces positions, les cartes absentes sont déjà en fondation. Le cadre coché commence à la carte à jouer, et celui marqué d’une croix à la carte tentante.
guide-tempting = Tentant : { MOVE($moves, list: ", ") }.
guide-better = Mieux : { MOVE($moves, list: ", ") }.
guide-try-lesson = À vous d’essayer
guide-own-table = De l’aide pour une partie sur votre propre table
    .text = Vous êtes bloqué avec de vraies cartes, ou dans une autre application ? Indiquez les cartes que vous voyez, et recevez un conseil pour le prochain coup. Quand une carte se retourne, dites laquelle, et continuez.
    .link = Indiquer vos cartes

## The three games

guide-differences = Ce qui distingue les trois jeux
    .text = La mise en place, les groupes et les fondations sont les mêmes dans les trois. Le Yukon est le plus proche du Klondike. Le Russe est le plus strict. L’Alaska assouplit le Russe en laissant une famille aller dans les deux sens.
guide-game = Jeu
guide-goes-on = Une carte va sur
    .alaska = la même famille, un rang au-dessus ou en dessous
    .russian = la même famille, un rang au-dessus
    .yukon = la couleur opposée, un rang au-dessus
guide-odds = Les chances de gagner
    .text = Notre programme a examiné { $deals } donnes au hasard en connaissant toutes les cartes. Il en ressort que { odds-range } des donnes sont gagnables. Vous ne voyez pas les cartes cachées : avec un vrai jeu, vous en gagnerez moins.
    .link = Tous les chiffres, et comment nous les avons obtenus

## Questions

guide-questions = Questions fréquentes
guide-question-stock = Y a-t-il une pioche ?
    .text = Non. Les 52 cartes sont sur la table dès le départ, et on ne redistribue pas.
guide-question-order = Un groupe doit-il être dans l’ordre ?
    .text = Non. Seule la carte que vous prenez doit convenir.
guide-question-winnable = Toutes les donnes sont-elles gagnables ?
    .text = Pas avec un jeu simplement battu. Mais aux niveaux { level-easy }, { level-medium }, { level-hard } et { level-expert }, vous ne recevez ici que des donnes dont la solution est prouvée.
guide-question-daily = Y a-t-il une donne du jour ?
    .text = Oui, une pour chacun des trois jeux, ainsi qu’une énigme du jour. Tout le monde reçoit les mêmes cartes : vous pouvez vous comparer à vos amis.
guide-question-hints = Les indices trichent-ils ?
    .text = Ils regardent les cartes cachées, et un œil signale chaque indice qui l’a fait. Les réglages en proposent qui ne les regardent pas.
guide-question-seed = Qu’est-ce qu’une graine (seed) ?
    .text = Un autre nom du numéro de donne. Un même numéro donne toujours les mêmes cartes, dans les trois jeux et dans PySolFC.
guide-question-phone = Le jeu fonctionne-t-il sur téléphone, et hors ligne ?
    .text = Oui, en portrait comme en paysage. Après une première visite, il n’a plus besoin de connexion. Vos parties restent sur votre appareil.

## The page of odds

odds-name = Les chances
odds-title = Quelles sont les chances de gagner aux solitaires Alaska, russe et Yukon ?
odds-about = Un programme a examiné des milliers de donnes de chaque jeu. Voici combien sont gagnables, comment nous le savons, et ce que cela change pour vous.
odds-range = { NUMBER($low, style: "percent", minimumFractionDigits: 1) } à { NUMBER($high, style: "percent", minimumFractionDigits: 1) }
odds-deals = Donnes
odds-winnable = Gagnables
odds-lost = Perdues
odds-unknown = Incertaines
odds-standard = Avec les règles habituelles
    .text = Ces chiffres valent pour un joueur qui connaît toutes les cartes, même cachées, et ne fait aucune erreur. Ce sont des plafonds. Une personne doit deviner ce qui est caché, et gagne bien moins souvent. Ils ne disent pas non plus quel jeu paraît le plus dur : une donne peut avoir une solution très difficile à trouver.
odds-house = Avec toute carte dans une colonne vide
    .text = Cette règle maison ne fait qu’ajouter des coups : toute donne gagnable sans elle l’est aussi avec elle.
odds-method = Comment nous le savons
    .deals = Les donnes sont battues par numéro, l’une après l’autre, et aucune n’a été écartée. Le programme n’a pas été réglé sur elles.
    .proof = Une donne n’est dite gagnable que si le programme a trouvé une solution et l’a rejouée coup par coup. Elle n’est dite perdue que si toutes les voies qui pouvaient compter ont été essayées. Si le programme atteint sa limite avant, elle est classée dans « { odds-unknown } ».
    .range = Un échantillon n’est jamais exact, aussi chaque chiffre est-il une fourchette : un intervalle de confiance à 95 %, selon la méthode de Wilson. Sa borne basse compte toutes les donnes incertaines comme perdues, et sa borne haute comme gagnées. Une carte ne revient jamais d’une fondation ; les règles qui le permettent ne peuvent qu’augmenter ces chiffres.
odds-luck = Ce que veut dire « une donne qui ne demande pas de chance »
    .guess = Une donne gagnable n’est pas forcément équitable. Sa seule solution peut commencer par un coup que personne ne choisirait sans voir les cartes cachées.
    .trials = Une donne des niveaux { level-easy }, { level-medium }, { level-hard } et { level-expert } passe donc une seconde épreuve. Un programme prudent, qui ne voit que ce que vous voyez, la joue de nombreuses fois, en variant ses choix quand deux plans semblent se valoir. Il doit gagner à chaque fois.
    .limit = L’existence d’une solution est prouvée. Qu’elle ne demande pas de chance est mesuré, non prouvé : une autre bonne façon de jouer peut encore perdre.
