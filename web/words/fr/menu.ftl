### French, model-translated.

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
deal-level = Niveau
deal-number = Numéro de donne (graine)
    .short = Numéro
deal-play = Jouer ce numéro
deal-copy = Copier le numéro
deal-share = Partager cette donne
score-time = Temps
tag-daily = Donne du { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = Visibles
tag-any-card = Toute carte
tag-par = Par { $par }
tag-beat = À battre : { $time }, { moves }
something-waits = Du nouveau vous attend
tag-practice = Entraînement
tag-winnable = Gagnable
tag-lost = Perdu
tag-unknown = Incertain
tag-thinking = Réflexion…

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
menu-more = Plus
menu-this-game = Cette partie
menu-sharing = Envoyer à un proche
choose-title = Choisir un jeu
choose-go-on = Reprendre { $title }
choose-gives-up = Distribuer abandonne la partie { $title }. Vous pourrez la reprendre.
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
settings-help = Aides
settings-data = Vos données
setting-level = Niveau des nouvelles donnes
setting-faceUp = Toutes les cartes visibles
setting-anyCard = Toute carte dans une colonne vide
setting-largeText = Texte et cartes plus grands
setting-goals = Étoiles et par
    .about = Le par est le nombre de coups qu’il faut en jouant bien.
choice-goals-win = À la victoire
choice-goals-play = Aussi en jeu
choice-goals-off = Masqués
setting-language = Langue
language-auto = Celle du navigateur
setting-letterKeys = Raccourcis à une touche
    .about = Par exemple H pour un indice. Les flèches, Entrée et les raccourcis avec Ctrl fonctionnent toujours.
setting-hints = Indices
    .about = En voyant toutes les cartes, ils trouvent comment gagner. Sans regarder, ils n’en savent pas plus que vous.
choice-hints-peek = En voyant tout
choice-hints-fair = Sans regarder
setting-oneTap = Jouer d’un seul appui
    .about = Une carte qui n’a qu’un coup utile se joue dès que vous la touchez.
setting-autoHome = Envoi automatique en fondation
    .about = Seulement les cartes qui ne pourront plus jamais servir.
setting-showMoves = Montrer mes coups
    .about = Éclaire toutes les cartes qui peuvent bouger.
setting-watchVerdict = Toujours indiquer si je peux encore gagner
    .about = Cela en dit long, et compte comme une aide.
setting-theme = Thème
choice-theme-system = Système
choice-theme-light = Clair
choice-theme-dark = Sombre
setting-speed = Vitesse d’animation
choice-speed-slow = Lente
choice-speed-normal = Normale
choice-speed-fast = Rapide
choice-speed-off = Aucune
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

## Dealing

dealt = La donne { $title } est sur la table.
dealt-seen = Vous avez déjà vu ses cartes cachées : une victoire comptera donc comme aidée.
dealt-for-par = Par : { moves }. Gagnez sans le dépasser pour une étoile de plus. Vous gardez les autres.
counts-as-lost = La partie { $title } compte comme perdue jusqu’à ce que vous la repreniez.
    .again = Votre dernier essai compte comme perdu jusqu’à ce que vous le repreniez.
try-level = Essayer { $level }
from-next-deal = Votre choix vaut à partir de la prochaine donne.
resumed = { $title } : la partie est comme vous l’avez laissée.
dead-deal = Cette donne est bloquée dès le départ : quoi que vous jouiez, aucune carte ne peut être retournée ni montée en fondation.
dealt-challenge =
    { $helped ->
        [true] { $title }. À battre : { $time } et { moves }, avec aide.
       *[false] { $title }. À battre : { $time } et { moves }, sans aide.
    }
practising-daily = Vous avez déjà gagné cette donne du jour : c’est donc un entraînement.
refusal-daily-not-yet = La donne du { DATETIME($day, dateStyle: "long") } n’est pas encore sortie.
refusal-daily-too-early = Les donnes du jour commencent le { DATETIME($day, dateStyle: "long") }.
refusal-game-gone = Les coups de cette partie ne sont plus conservés.
refusal-not-stored = Le stockage de ce navigateur est bloqué ou plein.
previous-game = Partie précédente
practising = C’est une partie d’entraînement : elle ne change ni vos résultats ni vos statistiques.

## What is offered unasked

new-day = Une nouvelle donne du jour vous attend.
new-day-open = Ouvrir « Du jour »
any-card-offer = Si vous avez l’habitude d’y mettre n’importe quelle carte, activez cette règle pour la prochaine donne.
install-offer = Installez le jeu pour le garder sur cet appareil, avec vos statistiques.
install-offer-accept = Voir comment
update-ready = Une nouvelle version est prête.
update-apply = Mettre à jour
dealt-rules =
    { $anyCard ->
        [true] Toute carte peut aller dans une colonne vide.
       *[false] Seul un Roi va dans une colonne vide.
    }
choose-fair = Se gagne sans chance
choose-shuffled = Battu au hasard
