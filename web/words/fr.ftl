### French. Model-translated; docs/languages.md says how to correct it.

## Cards and moves

card-name =
    { $form ->
        [definite]
            { $rank ->
                [A] l’{ rank-name } de { suit-name }
                [Q] la { rank-name } de { suit-name }
               *[other] le { rank-name } de { suit-name }
            }
       *[plain] { rank-name } de { suit-name }
    }
rank-name =
    { $rank ->
        [A] As
        [T] 10
        [J] Valet
        [Q] Dame
        [K] Roi
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
# These three give a card its article on screen too: "le 6♣".
the-card =
    { RANK($card) ->
        [A] l’{ CARD($card) }
        [Q] la { CARD($card) }
       *[other] le { CARD($card) }
    }
the-card-capital =
    { RANK($card) ->
        [A] L’{ CARD($card) }
        [Q] La { CARD($card) }
       *[other] Le { CARD($card) }
    }
the-other-card =
    { RANK($other) ->
        [A] l’{ CARD($other) }
        [Q] la { CARD($other) }
       *[other] le { CARD($other) }
    }
move-name =
    { $form ->
        [definite] { the-card }
       *[plain] { CARD($card) }
    } { $to ->
        [home] en fondation
       *[column] en colonne { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → fondation
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → colonne vide { $column }
           *[column] { CARD($card) } → colonne { $column }
        }

## What a card goes on, and takes

place-hidden = { the-card } (face cachée)
place-column = { the-card } (colonne { $column })
    .shown = { the-card }
goes-on = { the-card-capital } va sur { LIST($cards, list: "or") }.
goes-on-or-empty = { the-card-capital } va sur { LIST($cards, list: "or") }, ou dans une colonne vide.
goes-on-or-home =
    { $covered ->
        [true] { the-card-capital } va sur { LIST($cards, list: "or") }, ou en fondation dès qu’il n’y a plus rien dessus.
       *[false] { the-card-capital } va sur { LIST($cards, list: "or") }, ou en fondation.
    }
goes-empty = { the-card-capital } va dans une colonne vide.
goes-home =
    { $covered ->
        [true] { the-card-capital } va en fondation dès qu’il n’y a plus rien dessus.
       *[false] { the-card-capital } peut déjà aller en fondation.
    }
goes-only-home = { the-card-capital } n’a plus de carte où se poser et ne peut aller qu’en fondation.
takes = On peut y poser { LIST($cards, list: "or") }.
takes-nothing = On ne peut rien y poser.
takes-the-same =
    { $count ->
        [1] On peut aussi y poser cette autre carte.
       *[other] On peut aussi y poser l’une de ces deux cartes.
    }
no-move-yet = Pas de coup pour l’instant.

## Games and deals

game-alaska = Alaska
game-russian = Russe
game-yukon = Yukon
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-winnable = Gagnable
level-any = Au hasard
deal-numbered = n° { $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }

## The bar

bar-newDeal = Distribuer
bar-daily = Du jour
bar-restart = Rejouer
bar-undo = Annuler
bar-redo = Rétablir
bar-hint = Indice
bar-finish = Fin auto
bar-menu = Menu
deal-game = Jeu
deal-level = Difficulté des nouvelles donnes
deal-level-caption = Difficulté
deal-number = Numéro de donne (graine)
deal-play = Jouer ce numéro
deal-copy = Copier le numéro
deal-share = Partager le lien
score-time = Temps
tag-daily = Donne du { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = Visibles
tag-practice = Entraînement
tag-winnable = Gagnable
tag-lost = Perdu
tag-unknown = Incertain
tag-thinking = Réflexion…

## When the game cannot start

page-no-script = Ce jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.
page-unsupported = Ce navigateur ne peut pas lancer le jeu. Il faut WebAssembly, et Safari 16.4, Chrome 112, Firefox 114 ou une version plus récente.
page-incomplete = Un élément du jeu n’a pas pu être téléchargé. Vérifiez votre connexion.

## Messages and dialogs

close = Fermer
language-missing = Cette langue ({ $language }) n’est pas encore sur cet appareil et n’a pas pu être téléchargée. Réessayez une fois en ligne.
retry = Réessayer
dismiss = Fermer
hide-message = Masquer ce message
unexpected = Cela n’a pas fonctionné ({ $detail }).
copy-now = Copier
pause-title = En pause
pause-about = Le chrono est arrêté.
pause-resume = Reprendre

## The menu

menu-title = Menu
menu-today = Donnes du jour
menu-more = Plus
menu-this-game = Cette partie
menu-can-i-win = Encore gagnable ?
menu-mark = Poser un repère
menu-to-mark = Revenir au repère
menu-share-moves = Partager mes coups
menu-pause = Pause

## Why a control is dimmed

why-replay = Fermez d’abord la relecture.
why-won = Cette partie est déjà gagnée.
why-no-moves = Jouez d’abord un coup.
why-nothing-to-undo = Il n’y a aucun coup à annuler.
why-nothing-to-redo = « Rétablir » refait un coup que vous avez annulé.
why-face-down = La fin auto démarre quand toutes les cartes sont visibles et que la victoire est certaine.
why-not-straight-home = La fin auto démarre quand toutes les cartes peuvent aller directement en fondation.
why-no-finish = La fin auto ne connaît pas de victoire certaine à partir d’ici.
why-no-mark = Posez d’abord un repère.

## Settings

settings-title = Réglages
settings-playing = Le jeu
settings-table = La table
settings-device = Son et touches
settings-data = Vos données
setting-level = Nouvelles donnes
    .about = Facile, Moyen et Difficile : donnes gagnées lors de nos essais sans voir les cartes cachées. Gagnable : la victoire est possible, mais il faudra peut-être deviner juste. Au hasard : la victoire peut être impossible.
setting-faceUp = Toutes les cartes visibles
setting-language = Langue
language-auto = Celle du navigateur
setting-letterKeys = Raccourcis à une touche
    .about = Par exemple H pour un indice. Les flèches, Entrée et les raccourcis avec Ctrl fonctionnent toujours.
setting-hints = Indices
    .about = En voyant toutes les cartes, ils trouvent comment gagner. Sans regarder, ils n’en savent pas plus que vous.
hints-peek = En voyant tout
hints-fair = Sans regarder
setting-oneTap = Jouer d’un seul appui
    .about = Une carte qui n’a qu’un coup utile se joue dès que vous la touchez.
setting-autoHome = Envoi automatique en fondation
    .about = Seulement les cartes qui ne pourront plus jamais servir.
setting-showMoves = Montrer mes coups
    .about = Éclaire toutes les cartes qui peuvent bouger.
setting-watchVerdict = Toujours indiquer si je peux encore gagner
    .about = Cela en dit long, et compte comme une aide.
setting-theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
setting-speed = Vitesse d’animation
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-off = Aucune
setting-fourColour = Cartes à quatre couleurs
    .about = Au Yukon, les familles rouges gardent des tons chauds et les noires des tons froids.
setting-leftHanded = Disposition pour gauchers
setting-sounds = Sons
setting-hideClock = Masquer le chrono

## Installing

install-title = Installer
install-about = Une fois installé, le jeu a sa propre icône, occupe tout l’écran et fonctionne hors ligne.
install-now = Installer maintenant
install-ios = Dans le navigateur, touchez « Partager », puis « Sur l’écran d’accueil ». « Partager » se trouve parfois sous le bouton ⋯.
install-mac = Dans le menu Fichier de Safari, choisissez « Ajouter au Dock ».
install-android = Ouvrez le menu du navigateur et choisissez « Installer » ou « Ajouter à l’écran d’accueil ».
install-desktop = Cliquez sur l’icône d’installation au bout de la barre d’adresse, ou cherchez « Installer » dans le menu du navigateur.
install-apart = Le jeu installé ne voit pas les données du navigateur, et Safari les efface après une semaine d’absence. Pour transférer vos parties, utilisez « Exporter » et « Importer » dans les réglages.

## The keyboard

keys-title = Clavier
keys-piles = Passer d’une pile à l’autre
keys-column = Parcourir une colonne
keys-choose = Jouer ou sélectionner une carte ; poser ici la carte sélectionnée
keys-number = Poser la carte sélectionnée dans cette colonne, ou y aller
keys-home = Envoyer la carte en fondation
keys-escape = Désélectionner ; fermer ce qui recouvre la table
key-name =
    { $key ->
        [Space] Espace
        [Shift] Maj
        [Enter] Entrée
        [Esc] Échap
       *[other] { $key }
    }
keys-list = Lister les coups possibles
keys-inspect = Où va cette carte, et ce qu’on peut y poser

## Refused moves, deal numbers, links and files

refusal-card-home = { the-card-capital } est déjà en fondation.
refusal-card-hidden = Cette carte est cachée.
refusal-card-covered = Seule une carte dégagée peut aller en fondation.
refusal-foundation-needs = La fondation attend d’abord { the-other-card }.
refusal-same-column = La carte est déjà dans cette colonne.
refusal-needs-king = Seul un Roi peut aller dans une colonne vide.
refusal-needs-same-suit = Il faut poser cette carte sur la même famille.
refusal-needs-other-colour = Il faut poser cette carte sur la couleur opposée.
refusal-needs-next-rank = Il faut poser cette carte sur le rang juste au-dessus ou juste en dessous.
refusal-needs-higher-rank = Il faut poser cette carte sur le rang juste au-dessus.
refusal-too-many-moves = Une partie compte au plus { $most } coups.
refusal-no-mark = Aucun repère n’est posé.
refusal-no-game = Fermez d’abord la relecture.
refusal-no-win-known = Aucune victoire n’est prouvée depuis cette position.
refusal-already-won = Dans cette position, la partie est déjà gagnée. Revenez d’abord en arrière.
refusal-deal-empty = Saisissez un numéro de donne, par exemple 617.
refusal-deal-too-small = Les numéros de donne commencent à 1.
refusal-deal-too-large = Un numéro de donne a au plus { $most } chiffres.
refusal-deal-ms-too-large = Les numéros de donne avec « ms » s’arrêtent à { $most }.
refusal-deal-not-whole = « { $text } » n’est pas un nombre entier.
refusal-deal-bad-groups = Les chiffres de « { $text } » ne sont pas groupés par trois.
refusal-deal-not-number = « { $text } » n’est pas un numéro de donne. Utilisez des chiffres, par exemple 617.
refusal-unknown-game = Le jeu « { $text } » est inconnu. Choisissez Alaska, Russe ou Yukon.
refusal-bad-card = « { $text } » n’est pas une carte.
refusal-bad-move = Dans le lien, « { $text } » n’est pas un coup comme 7S-4 ou AS-F.
refusal-link-no-deal = Ce lien n’a pas de numéro de donne.
refusal-link-too-long = Ce lien est trop long : la limite est de { $most } caractères.
refusal-link-illegal-move = Le coup { $number } du lien, { $move } ({ MOVE($move) }), n’est pas permis. { $why }
    .shown = Le coup { $number } du lien, { $move }, n’est pas permis. { $why }
refusal-bad-save = Cette sauvegarde est endommagée.
refusal-newer-save = Cette sauvegarde provient d’une version plus récente.
refusal-bad-export = Ce fichier n’a pas été exporté par Alaska Solitaire, ou il est endommagé.
refusal-newer-export = Il provient d’une version plus récente. Mettez le jeu à jour, puis réessayez.
refusal-export-too-large = Il est trop volumineux : la limite est de { $most } Mo.

## Refused links and positions

refusal-link-broken = Le lien est coupé à « { $text } ». Recollez les morceaux, ou supprimez ce qui suit le lien.
refusal-link-conflict = Ce texte désigne plusieurs parties. Collez un seul lien à la fois.
refusal-link-bad-daily = Dans le lien, « { $text } » n’est pas une date comme 2026-12-25.
refusal-link-bad-cards = Dans le lien, « { $text } » est endommagé. Il faudrait « cards=up ».
refusal-link-bad-beat = Dans le lien, le résultat à battre, « { $text } », est endommagé. Supprimez-le pour jouer la donne.
refusal-link-bad-puzzle = Dans le lien, « { $text } » ne désigne pas une énigme.
refusal-link-bad-lesson = Dans le lien, « { $text } » ne désigne pas une leçon.
refusal-position-columns = Une position compte 7 colonnes séparées par « / », et celle-ci en a { $number }.
refusal-position-card-twice = { the-card-capital } figure deux fois dans cette position.
refusal-position-card-missing = { the-card-capital } manque dans cette position, et ne peut pas être en fondation avant { the-other-card }.
refusal-position-down-on-up = Dans cette position, { the-card } est face cachée (en minuscules), mais repose sur une carte visible.
refusal-position-down-exposed = Dans cette position, { the-card } est face cachée (en minuscules), mais il n’y a rien dessus.
refusal-position-mixed-case = Écrivez « { $text } » tout en majuscules si la carte est visible, ou tout en minuscules si elle est cachée.

## Piles and cards, for a screen reader

board-name = Table de jeu
pile-spread = La colonne { $column } est étalée. Choisissez-y une carte.
pile-column = Colonne { $column }
pile-empty = Colonne { $column }, vide
pile-foundation = Fondation de { suit-name }
pile-foundation-empty = { pile-foundation }, vide
pile-foundation-up-to =
    { $rank ->
        [A] { pile-foundation }, jusqu’à l’{ rank-name }
        [Q] { pile-foundation }, jusqu’à la { rank-name }
       *[other] { pile-foundation }, jusqu’au { rank-name }
    }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, peut bouger
pile-card-rated = { CARD($card) }, peut aller { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] en fondation
       *[other] en colonne { $column }
    } ({ $verdict ->
        [winnable] coup gagnant
        [lost] coup perdant
       *[unknown] incertain
    })
pile-face-down-named = { pile-face-down }, dont { CARD($cards, form: "definite") }
pile-face-down =
    { $count ->
        [one] { $count } carte cachée
       *[other] { $count } cartes cachées
    }

## Find a card

find-title = Trouver une carte
find-label = Toutes les cartes, par famille et par rang
find-choose = Choisissez une carte pour l’éclairer sur la table.
find-cell =
    { $place ->
        [home] { CARD($card) }, en fondation
        [hidden] { CARD($card) }, face cachée
       *[column] { CARD($card) }, colonne { $column }
    }
find-count-column = Visibles : { $count }
find-count-hidden = Cachées : { $count }
find-count-home = Fondations : { $count }
find-moves = Coups possibles
find-home = { the-card-capital } est en fondation.
find-hidden = { the-card-capital } est face cachée.
find-column =
    { $under ->
        [0] { the-card-capital } est en colonne { $column }, sans rien dessus.
        [one] { the-card-capital } est en colonne { $column }, sous { $under } carte.
       *[other] { the-card-capital } est en colonne { $column }, sous { $under } cartes.
    }

## The look of the table

look-felt = Tapis
look-felt-spruce = Épicéa
look-felt-glacier = Glacier
look-felt-aurora = Aurore
look-felt-fireweed = Épilobe
look-back = Dos des cartes
look-back-star = Étoile polaire
look-back-salmon = Saumon
look-back-peaks = Cimes
look-back-paw = Patte d’ours
look-face = Face des cartes
look-face-large = Gros index
look-face-classic = Classique
look-preview = Aperçu du tapis et des cartes

## Playing

played = { MOVE($move) }.
turned = Carte retournée en colonne { $column } : { the-card }.
undone = Annulé : { MOVE($moves) }.
restarted = Retour au début. « Rétablir » refait vos coups.
selected = Sélection : { the-card }, qui peut aller { LIST($targets, list: "or") }.
target-home = en fondation
target-column = en colonne { $column }
deselected = Sélection annulée.
tap-again = Cette carte pourrait encore servir ici. Choisissez-la de nouveau pour l’envoyer en fondation.
marked = Repère posé. Vous pourrez y revenir depuis le menu.
returned = Retour au repère.
legal-moves =
    { $count ->
        [0] Plus aucun coup n’est possible.
        [one] { $count } coup : { MOVE($moves, list: " ; ") }.
       *[other] { $count } coups : { MOVE($moves, list: " ; ") }.
    }

## Dealing

dealt = La donne { $title } est sur la table.
dealt-winnable =
    { $grade ->
        [easy] { $title }, niveau facile. La donne est gagnable.
        [medium] { $title }, niveau moyen. La donne est gagnable.
        [hard] { $title }, niveau difficile. La donne est gagnable.
       *[none] { $title }. La donne est gagnable.
    }
next-level = Dès la prochaine donne : { $level }.
next-face-up = Dès la prochaine donne, toutes les cartes seront visibles.
next-face-down = Dès la prochaine donne, certaines cartes seront de nouveau cachées.
resumed = { $title } : la partie est comme vous l’avez laissée.
dead-deal = Cette donne est bloquée dès le départ : aucun enchaînement ne retourne de carte ni n’en envoie en fondation.
dealt-challenge =
    { $helped ->
        [true] { $title }. À battre : { $time } et { moves }, avec aide.
       *[false] { $title }. À battre : { $time } et { moves }, sans aide.
    }
practising-daily = Vous avez déjà gagné cette donne du jour : c’est donc un entraînement.
refusal-daily-not-yet = La donne du { DATETIME($day, dateStyle: "long") } n’est pas encore sortie.
refusal-game-gone = Les coups de cette partie ne sont plus conservés.
refusal-not-stored = Le stockage de ce navigateur est bloqué ou plein.
previous-game = Partie précédente
practising = C’est une partie d’entraînement : elle ne change ni vos résultats ni vos statistiques.

## What is offered unasked

welcome = Toute carte visible peut bouger, même enfouie. Elle emmène toutes celles qui la couvrent.
welcome-done = Compris
welcome-rules = Voir les règles
new-day = Une nouvelle donne du jour vous attend.
new-day-open = Ouvrir le calendrier
install-offer = Installez le jeu pour le garder sur cet appareil, avec vos statistiques.
install-offer-accept = Voir comment
update-ready = Une nouvelle version est prête.
update-apply = Mettre à jour

## Starting, and trouble

loading = Chargement des règles
loading-link = Ouverture du lien
loading-deal = Ouverture de la donne { $title }
still-loading = Les règles sont en cours de chargement. Un instant.
failure-download = Un élément du jeu n’a pas pu être téléchargé ({ $detail }).
failure-stalled = Le téléchargement s’est figé : rien n’a été reçu pendant { $detail }.
failure-unsupported = Ce navigateur ne peut pas lancer le jeu ({ $detail }). Il faut Safari 16.4, Chrome 112, Firefox 114 ou une version plus récente.
failure-crashed = Le moteur du jeu s’est arrêté ({ $detail }). Votre partie est conservée.
bad-link = Le lien n’a pas été ouvert. { $why }
engine-restarted = Le moteur du jeu a dû redémarrer. Votre partie est comme vous l’avez laissée.
storage-failed = Ce navigateur ne sauvegarde pas : son stockage est bloqué ou plein. Vous pouvez continuer à jouer, mais vous risquez de perdre votre progression en partant.
storage-lost = Le navigateur ne sauvegarde plus. Vos parties sont conservées pour l’instant, et seront sauvegardées si vous rechargez la page.
storage-newer = Une version plus récente a sauvegardé cette partie. Rechargez la page pour la continuer.
storage-reload = Recharger
set-aside-damaged = Certaines données sauvegardées étaient endommagées. Elles ont été mises de côté, et le reste est intact.
set-aside-newer = Certaines données sauvegardées proviennent d’une version plus récente. Elles ont été mises de côté, telles quelles.
caught-up = Cette partie a continué ailleurs ; elle est maintenant à jour ici.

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

## Hints

thinking = Réflexion…
hint-turns-deepest = { MOVE($move) } : retourne une carte de la colonne la plus profonde.
hint-turns-card = { MOVE($move) } : retourne une carte de la colonne { $column }.
    .shown = { MOVE($move) } : retourne une carte.
hint-goes-home = { MOVE($move) } : une carte de plus en fondation.
hint-empties-column = { MOVE($move) } : vide la colonne { $column } pour un Roi.
    .shown = { MOVE($move) } : vide une colonne pour un Roi.
hint-frees-card = { MOVE($move) } : libère { the-card } pour sa fondation.
hint-prepares-turn = { MOVE($move) } : aide à retourner une carte de la colonne { $column }.
    .shown = { MOVE($move) } : aide à retourner une carte.
hint-prepares-home = { MOVE($move) } : aide à envoyer { the-card } en fondation.
hint-uncovers = { MOVE($move) } : dégage { the-card }.
hint-clears-column = { MOVE($move) } : vide la colonne { $column }.
    .shown = { MOVE($move) } : vide une colonne.
hint-nudge = Regardez { the-card }.
hint-show-move = Voir le coup
hint-show-plan = Voir le plan
hint-plan = Le plan : { MOVE($moves, list: ", ") }. Aucun coup n’est joué.
hint-peeks = Les indices voient les cartes cachées ; ce symbole le signalera. Les réglages proposent des indices qui ne les regardent pas.
hint-peeked = En voyant les cartes cachées.
advice-wins = Ce coup mène à la victoire.
advice-unsure = Je n’ai pas pu déterminer s’il gagne.
advice-fair = D’après les seules cartes visibles.
advice-none-unsure = J’ai regardé toutes les cartes, mais je ne sais pas si la partie est gagnable et je n’ai aucun coup à proposer.
advice-none-fair = D’après les cartes visibles, je ne vois aucun coup intéressant, même si vous pouvez encore jouer.

setting-nudge = D’abord un coup de pouce
    .about = Le premier appui sur « Indice » montre seulement la carte à regarder.

## Verdicts and dead ends

verdict-winnable = Oui, la partie est encore gagnable.
verdict-lost = Il n’est plus possible de gagner.
verdict-peeked = J’ai regardé les cartes cachées.
verdict-unknown = Incertain. Même en voyant toutes les cartes, je n’ai pu prouver ni la victoire ni la défaite.
dead-end-no-move = Plus aucun coup n’est possible. Vous pouvez annuler, rejouer ou distribuer une nouvelle donne.
dead-end-stuck = Impasse : aucun enchaînement ne retourne de carte ni n’en envoie en fondation. Vous pouvez annuler, rejouer ou distribuer une nouvelle donne.
blockers =
    { $count ->
        [1]
            { RANK($cards) ->
                [A] L’{ CARD($cards) } couvre toutes les cartes dont il a besoin : il ne pourra jamais être joué.
                [Q] La { CARD($cards) } couvre toutes les cartes dont elle a besoin : elle ne pourra jamais être jouée.
               *[other] Le { CARD($cards) } couvre toutes les cartes dont il a besoin : il ne pourra jamais être joué.
            }
       *[other] { CARD($cards, form: "definite") } se bloquent : aucune de ces cartes ne peut être jouée la première.
    }
rewind = Dernière position gagnable
rewound-nothing = Cette position est encore gagnable : rien n’a donc été annulé.
rewound =
    Retour à une position gagnable, { moves } plus tôt. { $unknown ->
        [0] Le coup suivant était perdant.
        [one] Pour { $unknown } position après celle-ci, je n’ai pas pu trancher.
       *[other] Pour { $unknown } positions après celle-ci, je n’ai pas pu trancher.
    } « Rétablir » refait vos coups.
never-winnable = Cette donne était impossible à gagner dès le départ.
never-winnable-position = La position de départ est impossible à gagner.
no-win-found = Je n’ai pu prouver ni qu’une position antérieure était gagnable, ni que la donne était perdue d’avance.

## Replay and review

review = Analyse
replay-title = Relecture · { $title }
review-title = Analyse · { $title }
replay-close = Fermer la relecture
replay-previous = Coup précédent
replay-next = Coup suivant
replay-slider = Position
replay-start = Aller au début
replay-play = Jouer depuis ici
replay-play-deal = Jouer cette donne
replay-move = { MOVE($move) }
replay-at-start = Début
replay-at-move = Coup { $at } sur { $length } : { MOVE($move) }
replay-at-aside = Coup { $at }, non joué : { MOVE($move) }
review-share = Partager ces coups
review-switch-rate = Évaluer
review-switch-reveal = Révéler
review-show-win = Voir la victoire
review-show-why = Voir pourquoi
review-next-crossroads = Carrefour suivant
review-return = Retour à la partie
review-go-to = Aller au coup { $at }
review-findings = Constats
review-is-winnable = Gagnable
review-is-lost = Perdu
review-is-unknown = Inconnu

## Ways on from a position

review-ways = Continuations
review-way-game = Joué : { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Annulé : { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Essayé : { MOVE($move) }
    .shown = { MOVE($move) }

## Findings

review-invitation = Parcourez les coups, ou déplacez une carte pour essayer une variante. L’analyse trouve où la partie était gagnable.
review-working = J’examine chaque position, en voyant toutes les cartes…
review-demonstration = Une façon de gagner, trouvée en regardant toutes les cartes.
review-best-try = Voici mon meilleur essai. Tous les autres échouent aussi.
review-lost-at = Le coup { $at } a fait perdre : { MOVE($move) }.
review-lost-dooming = Le coup { $at } a fait perdre : après { MOVE($move, form: "definite") }, { the-card } n’ira jamais en fondation.
review-lost-elsewhere = Le coup { $at } a fait perdre la partie.
review-better = { MOVE($move) } gagnait.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] Un seul coup sur { $legal } gagnait : { MOVE($move) }.
               *[other] { $winning } coups sur { $legal } gagnaient, dont { MOVE($move, form: "definite") }.
            }
       *[other]
            { $winning ->
                [one] Au moins { $winning } coup sur { $legal } gagnait : { MOVE($move) }.
               *[other] Au moins { $winning } coups sur { $legal } gagnaient, dont { MOVE($move, form: "definite") }.
            }
    }
judgement-blunder = Une gaffe, selon mon estimation : les cartes visibles indiquaient un meilleur coup.
judgement-bad-luck = Malchance, selon mon estimation : le coup n’était mauvais qu’à cause des cartes cachées.
judgement-too-close = Gaffe ou malchance ? C’est trop serré pour trancher.
judgement-advised = Aucun reproche : vu les cartes visibles, l’indice aurait pu choisir ce coup aussi.
review-doomed = { the-card-capital } ne pourra jamais aller en fondation.
review-stuck = Impasse : aucun enchaînement ne retourne de carte ni n’en envoie en fondation.
review-crossroads-here = Un carrefour : jouer { MOVE($moves, list: "or", form: "definite") } aurait fait perdre.
review-won =
    { $count ->
        [0] Victoire. Je n’ai trouvé en chemin aucun coup qui aurait fait perdre.
        [one] Victoire, après { $count } carrefour : une position où au moins un coup aurait fait perdre.
       *[other] Victoire, après { $count } carrefours : des positions où au moins un coup aurait fait perdre.
    }
review-ends-winnable = Cette partie est encore gagnable.
review-ends-lost = À la fin, il n’est plus possible de gagner. On ignore si cela l’a jamais été.
review-ends-unknown = Pour la dernière position, ni la victoire ni la défaite n’ont pu être prouvées.
review-slipped-unseen = La partie a été perdue quelque part dans la zone inconnue : impossible de désigner un coup précis.
review-variation-winnable = À partir d’ici, la partie est gagnable.
review-variation-lost = À partir d’ici, il n’est plus possible de gagner.
review-variation-unknown = À partir d’ici, ni la victoire ni la défaite ne sont prouvées.
review-saved = Au coup { $at }, une variante a été annulée : { MOVE($move, form: "definite") } aurait fait perdre.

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

## How to play

help-title = Comment jouer
help-credits = Licences et crédits
help-rule-alaska = À l’Alaska, une carte va sur la même famille, un rang au-dessus ou un rang en dessous. Une suite peut changer de sens, mais l’As et le Roi ne sont pas voisins.
help-diagram-alaska = Le 7 de pique va sur le 8 ou le 6 de pique, pas sur le 8 de trèfle.
help-rule-russian = Au Russe, une carte va sur la même famille, un rang au-dessus. Chaque carte n’a donc qu’une place possible.
help-diagram-russian = Le 7 de pique ne va que sur le 8 de pique.
help-rule-yukon = Au Yukon, une carte va sur la couleur opposée, un rang au-dessus.
help-diagram-yukon = Le 7 de pique va sur l’un des deux 8 rouges, pas sur un 8 noir.
help-all = Dans les trois jeux
help-all-aim = Montez chaque famille (pique, cœur, carreau, trèfle) de l’As au Roi sur sa fondation, une carte dégagée à la fois. Quand les 52 y sont, c’est gagné.
help-all-moving = Toute carte visible peut bouger, et toutes celles qui la couvrent la suivent, quel que soit leur ordre. Seule la carte que vous prenez doit convenir. Une colonne vide n’accepte qu’un Roi, seul ou accompagné. Une carte cachée se retourne quand vous la dégagez.
help-all-difference = Seule différence entre les jeux : sur quoi une carte peut se poser.
help-all-diagram = À l’Alaska et au Russe, le 10 de trèfle emmène deux cartes sans rapport sur le Valet de trèfle.
help-controls = Commandes
help-controls-drag = Faire glisser
    .text = Prenez n’importe quelle carte visible. Les places qui l’acceptent s’éclairent.
help-controls-tap = Toucher
    .text = Une carte qui n’a qu’un coup utile le joue. Si elle en a plusieurs, touchez la carte, puis sa destination. Une carte qui peut aller en fondation y va si c’est sans risque ; sinon, touchez-la de nouveau.
help-controls-hold = Maintenir ou survoler
    .text = Voyez sur quoi va une carte, ce qu’on peut y poser, et où sont ces cartes.
help-controls-tall = Longues colonnes
    .text = Touchez une colonne serrée pour l’étaler.
help-controls-undo = Annuler
    .text = Autant que vous voulez ; maintenez le bouton pour répéter. Le menu permet de poser un repère où revenir.
help-controls-hint = Indice
    .text = Il montre un coup. Appuyez de nouveau pour voir le plan derrière ce coup.
help-controls-keyboard = Clavier
    .text = Les flèches et Entrée suffisent pour toute la partie. Appuyez sur « ? » pour voir toutes les touches.
help-strategy = Stratégie
help-strategy-deep = Creusez d’abord les colonnes profondes
    .text = Les colonnes de droite cachent le plus de cartes et prennent le plus de temps.
help-strategy-cover = Attention à ce que vous couvrez
    .text = Une carte couverte peut encore bouger, mais rien ne peut s’y poser. Faites surtout attention aux As et aux Rois, qui n’ont qu’un voisin.
help-strategy-king = Ayez un Roi sous la main
    .text = Sans Roi, une colonne vide ne sert à rien. Préférez celui de votre famille la plus emmêlée.
help-strategy-both-ways = À l’Alaska, regardez dans les deux sens
    .text = Du 2 à la Dame, chaque carte a deux places possibles.
help-strategy-walk = À l’Alaska, déroulez les suites
    .text = Une suite peut passer dans une autre colonne carte par carte, ce qui l’inverse et libère la carte qui est à l’autre bout.
help-strategy-rush = À l’Alaska, pas trop vite en fondation
    .text = Même un As peut être la seule place où poser un 2 couvert d’autres cartes.
help-strategy-order = Au Russe, vérifiez l’ordre des coups
    .text = Chaque carte n’a qu’une place : un coup qui enfouit cette place peut être irréparable. Ménagez aussi vos colonnes vides. Aller en fondation ne nuit jamais.
help-questions = Questions
help-questions-stock = Y a-t-il une pioche ?
    .text = Non. Les 52 cartes sont sur la table dès le départ.
help-questions-order = Un groupe doit-il être dans l’ordre ?
    .text = Non. Seule la carte que vous prenez doit convenir.
help-questions-empty = Que mettre dans une colonne vide ?
    .text = Un Roi, seul ou avec des cartes dessus.
help-questions-easier = Quel jeu est le plus facile ?
    .text = En voyant toutes les cartes, on peut gagner la plupart des donnes au Yukon et à l’Alaska, et très peu au Russe. Comme vous ne les voyez pas toutes, vous en gagnerez moins. Sauf si vous choisissez « Au hasard », « Distribuer » ne propose que des donnes gagnables.
help-questions-hints = Les indices trichent-ils ?
    .text = Ils regardent les cartes cachées, et un œil signale chaque indice qui l’a fait. Les réglages en proposent qui ne les regardent pas.
help-questions-seed = Qu’est-ce qu’une graine (seed) ?
    .text = Un autre nom du numéro de donne. Un même numéro donne toujours les mêmes cartes, dans les trois jeux et dans PySolFC.
help-questions-free = Est-ce gratuit ?
    .text = Oui. Il n’y a ni compte, ni publicité, ni pistage.
help-questions-phone = Le jeu fonctionne-t-il sur téléphone ?
    .text = Oui, en portrait comme en paysage, et hors ligne après une première visite.
