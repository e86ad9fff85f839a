### French, model-translated.

## When the game cannot start

page-no-script = Ce jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.
page-unsupported = Ce navigateur ne peut pas lancer le jeu. Il faut WebAssembly, et Safari 16.4, Chrome 112, Firefox 114 ou une version plus récente.
page-incomplete = Un élément du jeu n’a pas pu être téléchargé. Vérifiez votre connexion.

## The names that people search for. They title the pages, and are plain text too.

name-alaska = Solitaire Alaska
name-russian = Solitaire russe
name-yukon = Solitaire Yukon

## Starting, and trouble

loading = Chargement du jeu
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

## A game's rules at a glance, each beside a few small cards

glance-aim = Montez chaque famille, de l’As au Roi.
glance-alaska = Une carte va sur sa famille, un rang de plus ou de moins.
glance-russian = Une carte va sur sa famille, un rang au-dessus.
glance-yukon = Une carte va sur l’autre couleur, un rang au-dessus.
glance-riders = Une carte enfouie peut bouger, avec celles qui la couvrent.
can-be-won = Cette donne est gagnable.

## The rest of a first visit's download

loading-edge = La suite attend le reste du jeu. Chargement
loading-share = { NUMBER($fraction, style: "percent") }
