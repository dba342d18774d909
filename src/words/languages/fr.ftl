# French. Machine-made, and not yet read by a native speaker. The English catalogue explains the messages.

## The language

language-name = Français
    .english = French
language-code = fr
language-direction = ltr
language-digits = 0123456789
language-decimal-mark = ,

list-more = { $some }, { $one }
list-and = { $some } et { $one }
list-or = { $some } ou { $one }

## The worlds

title = Serpents et échelles
way-up = { $up ->
   *[ladder] une échelle
    [bubbles] une colonne de bulles
    [rocket] une fusée
    [neck] un long cou
    [sunflower] un tournesol
    [rainbow] un arc-en-ciel
    [cable-car] un téléphérique
}
way-down = { $down ->
   *[snake] un serpent
    [slide] un toboggan
    [eel] une anguille
    [comet] une comète
    [mudslide] un toboggan de boue
    [stream] un ruisseau
    [dragon] un dragon
    [sledge] une luge
}

## The board

start = Départ
start-on-first = Départ sur le { $first }
coloured-in-by = Colorié par

## The picture rules. Each line should be three or four short words.

card-roll = { $dice ->
    [one] Lance le dé et compte.
   *[other] Lance { $dice } dés, additionne.
}
    .then = Suis le chemin.
card-race = Lance le dé et avance.
    .then = Dis chaque nombre.
card-up = { $up ->
   *[ladder] Pied d’une échelle ?
    [bubbles] Des bulles ?
    [rocket] Une fusée ?
    [neck] Un long cou ?
    [sunflower] Un pot de fleur ?
    [rainbow] Un arc-en-ciel ?
    [cable-car] Un téléphérique ?
}
    .then = { $up ->
       *[ladder] Grimpe !
        [bubbles] Remonte avec elles !
        [rocket] Décolle !
        [rainbow] Monte !
        [cable-car] Monte !
    }
card-down = { $down ->
   *[snake] Tête de serpent ?
    [slide] Haut du toboggan ?
    [eel] Tête d’anguille ?
    [comet] Une comète ?
    [mudslide] Toboggan de boue ?
    [stream] Un canard ?
    [dragon] Tête de dragon ?
    [sledge] Une luge ?
}
    .then = { $down ->
       *[snake] Glisse en bas !
        [comet] File en bas !
        [stream] Descends le ruisseau !
        [sledge] Dévale la pente !
    }
card-forward = Flèche blanche ?
    .then = Avance d’autant.
card-back = Flèche noire ?
    .then = Recule d’autant.
card-go-to = Un panneau ?
    .then = Va sur cette case.
card-back-to-start = Une maisonnette ?
    .then = Retourne au départ.
card-miss = Un dormeur ?
    .then = Passe un tour.
card-miss-more = Un dormeur ?
    .then = Passe un tour ou plus.
card-roll-again = Flèche ronde ?
    .then = Rejoue !
card-win = { $until ->
   *[winner] Le premier à
    [everyone] Va jusqu’à
} { $goal ->
   *[star] l’étoile
    [picture] l’image
    [named] « { $name } »
}
    .then = { $until ->
       *[winner] a gagné !
        [everyone] et encourage les autres !
    }

## The rules

starting-place = { $start ->
   *[off] la case Départ
    [on] la case { $first }
}
rule-set-up = Posez les pions sur { starting-place }. Celui qui fait le plus grand nombre commence, puis c’est à son voisin de gauche.
    .heading = Mise en place
rule-share = Plusieurs pions peuvent partager une case.
rule-bump = Si tu t’arrêtes sur un autre pion, renvoie-le à { starting-place }. Là et à l’arrivée, les pions sont à l’abri.
    .heading = Chasser un pion
rule-turn = Lance le dé et avance du nombre de cases indiqué. Seule compte la case où tu t’arrêtes : s’il y a { way-up } ou { way-down } en chemin, passe par-dessus.
    .heading = À ton tour
rule-race = En avançant, dis le numéro de chaque case. Si tu pars du trois, dis « quatre, cinq », et non « un, deux ».
    .heading = À ton tour
rule-labels = Là où tu t’arrêtes, dis tout haut ce qu’il y a dans la case.
    .heading = Les cases
rule-count-by = Les nombres vont de { $step } en { $step }. Avance d’une case par point du dé, et dis chaque nombre tout haut.
    .heading = Compter
rule-write-numbers = Avant de jouer, écris les nombres qui manquent.
    .heading = Les nombres
rule-die = Le dé de ce jeu porte les nombres { $faces }. Avec un dé ordinaire, { $how }.
    .heading = Le dé
rule-large-die = Utilise un dé ou une roue avec les nombres { $faces }.
    .heading = Le dé
die-range = de { $lowest } à { $highest }
die-change = { $spots } comme { $face }
die-count = { $pattern ->
    [odd-even] un nombre impair vaut 1 et un nombre pair vaut 2
   *[other] compte { $changes }
}
die-ignore = un { $spots } ne compte pas, et on relance
die-both = { $count } ; { $ignore }
rule-enter = Il faut faire { $rolls } pour quitter le départ. Avance alors d’autant.
    .heading = Entrer en jeu
rule-again = { $earned-by ->
   *[highest] Si tu fais { $roll }
    [doubles] Si tous les dés montrent le même nombre
}, tu rejoues{ $sleepyheads ->
    [0] .
   *[other] , sauf si tu tombes sur un dormeur.
}
    .heading = Rejouer
rule-third-stop = La troisième fois dans le même tour, n’avance pas : ton tour est fini.
rule-third-cancel = La troisième fois dans le même tour, retourne là où ce tour a commencé, et arrête-toi.
rule-third-restart = La troisième fois dans le même tour, retourne à { starting-place }, et arrête-toi.
rule-sleep = Si le dormeur porte un nombre, passe autant de tours.
    .heading = Dodo
rule-to-start = Si { way-down } porte la marque du départ, tu retournes tout au début.
    .heading = Retour au départ
rule-chain = Si { $signs ->
    [0] { way-up } ou { way-down }
   *[other] { way-up }, { way-down } ou un symbole
} te mène là où commence un autre saut, { $chains ->
    [follow] fais-le aussi.
   *[stop] reste là.
}
    .heading = À la suite
rule-finish = { $finish ->
   *[exact] Il faut le nombre exact pour arriver sur le { $last }. Si tu fais trop, reste où tu es.
    [bounce] Il faut le nombre exact pour arriver sur le { $last }. Si tu fais trop, recule d’autant de cases qu’il te reste de points.
    [any] { $until ->
       *[winner] Pas besoin du nombre exact : atteins ou dépasse le { $last } pour gagner.
        [everyone] Pas besoin du nombre exact pour arriver sur le { $last }.
    }
}
    .heading = L’arrivée
rule-play-on = On continue jusqu’à ce que tout le monde soit arrivé.
    .heading = Jusqu’au bout
rule-length = Avec { $players ->
    [one] un joueur
   *[other] { $players } joueurs
}, une partie typique dure environ { $typical ->
    [one] { $typical } minute
   *[other] { $typical } minutes
}{ $until ->
   *[winner] {""}
    [everyone] {" "}jusqu’à l’arrivée du dernier
}, et 9 parties sur 10 ne dépassent pas { $long } min. Les minutes sont des estimations.
    .heading = Durée
length-is-simulated = Ces chiffres viennent de parties simulées.

## Tips

tips = Conseils pour les premières parties
tip-count = Touchez chaque case et dites ensemble son numéro. La case où l’on se trouve ne compte pas.
    .heading = Comptez tout haut
tip-path = Suivez le chemin du doigt avant de commencer. { $path ->
   *[zigzag] Chaque rangée va dans l’autre sens, et se tromper de sens est l’erreur la plus courante.
    [rows] Au bout d’une rangée, on repart au début de la suivante.
    [trail] Il serpente de pierre en pierre jusqu’à l’arrivée.
}
    .heading = { $path ->
       *[zigzag] Montrez le zigzag
        [rows] Montrez les rangées
        [trail] Montrez le sentier
    }
tip-finish = Lisez la règle de l’arrivée avant le premier lancer{ $until ->
   *[winner] , et décidez si l’on s’arrête au premier gagnant ou si l’on continue.
    [everyone] .
}
    .heading = Convenez de la fin
tip-luck = Tomber sur { way-down }, c’est de la malchance, pas une faute. Rien n’est perdu quand on est derrière : dites-le avant que cela arrive.
    .heading = Même en tête, on peut glisser

## The kit

kit-rules = Comment jouer
kit-own-rules = Les règles
kit-scale = 100 mm. Sinon, réimprimez en « taille réelle ».
kit-spinner = Posez un trombone sur le point. Tenez-le avec la pointe d’un crayon, et faites-le tourner. S’il s’arrête sur un trait, recommencez.
    .heading = Roue
kit-spinner-times = Faites-le tourner { $dice } fois, et additionnez.
kit-spinner-care = Un adulte doit surveiller le trombone.
kit-die = Découpez le long du trait plein, pliez sur les pointillés et collez les languettes à l’intérieur. Le papier cartonné convient le mieux.
    .heading = Dé à plier
kit-die-log = Fermez les deux bouts avec du ruban adhésif. Faites-le rouler comme une bûche, et lisez la face du dessus.
kit-die-times = Fabriquez-en { $dice }, ou lancez { $dice } fois et additionnez.
kit-tokens =
    { $colour ->
       *[no] Coloriez-les, et découpez le long des traits pleins.
        [yes] Découpez le long des traits pleins.
    } Pliez sur les pointillés en forme de tente, et collez un rabat sur l’autre pour faire le socle.
    Un enfant de moins de trois ans peut s’étouffer avec une pièce, un bouton ou un petit dé. { $size ->
       *[big] Prenez plutôt ces grands pions, et restez avec les enfants pendant le jeu.
        [small] C’est vrai aussi de ces petits pions : tenez-les hors de sa portée, et restez avec les enfants pendant le jeu.
    }
    .heading = Pions à plier

## Posters

poster-sheet = Rangée { $row } sur { $rows }, feuille { $column } sur { $columns }.
poster-first = Posez cette feuille en premier.
poster-next = Coupez sur les pointillés, et collez ce bord sur la feuille voisine, jusqu’aux repères.

## Lessons

rule-questions = Là où tu t’arrêtes, réponds à la question de la case.
    .heading = Les cases
question-mark = ?
question-cards = Découpez le long des pointillés et étalez les cartes près du plateau. Qui s’arrête sur un point d’interrogation prend la carte qui porte le numéro de sa case.
    .heading = Cartes-questions
question-squares = { $count ->
    [one] Case
   *[other] Cases
} { $squares }
answers = Le numéro de chaque case, son contenu et sa réponse. Ne montrez pas cette page aux joueurs.
    .heading = Réponses
tally = { $named ->
   *[no] Écrivez le prénom de chaque enfant en haut d’une colonne.{" "}
    [yes] {""}
}Notez chaque essai : une coche s’il est réussi, un rond s’il a fallu aider.
    .heading = Fiche de suivi
tally-name = Prénom

## Stickers

stickers = Découpez chaque autocollant et collez-le sur la case qui porte son numéro. Ils sont faits pour des cases de { $side } mm. Gardez la carte dans la boîte.
    .heading = Des autocollants pour abréger le jeu
stickers-none = Aucun autocollant n’est nécessaire. Découpez la carte et gardez-la dans la boîte.
stickers-needless = Ce plateau se termine déjà à temps : il n’y a rien à changer.
stickers-map = Où les coller
stickers-card = Nos règles maison
stickers-cover = Il ne se passe rien sur { $count ->
    [one] la case
   *[other] les cases
} { $squares }. Si tu tombes sur un autocollant, tu y restes.
stickers-cover-many = Si tu tombes sur un autocollant, il ne se passe rien : tu y restes.
stickers-race = { $until ->
   *[winner] Cours jusqu’au drapeau du { $square } ! Le premier à l’atteindre ou à le dépasser gagne.
    [everyone] Va jusqu’au drapeau du { $square } ! C’est la nouvelle arrivée, et le nombre exact n’est pas nécessaire.
}
stickers-rest = Les autres règles ne changent pas.
stickers-typical = Une partie typique
stickers-long = Une longue partie (1 sur 10)
stickers-minutes = { $minutes } min
    .before = Avant
    .now = Après
stickers-estimate = Les minutes sont des estimations, pour { $players ->
    [one] un joueur
   *[other] { $players } joueurs
}{ $until ->
   *[winner] .
    [everyone] , jusqu’à l’arrivée du dernier.
}

## Matching shapes

match-card = Tourne la roue.
    .then = Saute sur cette forme.
match-card-again = Flèche ronde ?
    .then = Tourne encore !
match-set-up = Posez les pions sur { starting-place }. Le plus jeune commence.
match-turn = Saute sur la prochaine case qui porte ta forme. La dernière case les a toutes.
    .heading = À ton tour
match-counting = Un enfant plus grand peut lancer un dé et compter les cases. Les chances sont les mêmes.
    .heading = On peut aussi compter
match-tip = Nommez la forme ensemble, et laissez l’enfant la trouver. Montrez-lui le chemin s’il a besoin d’aide.
    .heading = Nommez la forme

## Playing together. Nothing here speaks of a winner, a leader or overtaking.

team-card-sun = Le soleil ?
    .then = Avance-le d’un pas.
team-card-home = Allons jusqu’à { $goal ->
   *[star] l’étoile
    [picture] l’image
    [named] « { $name } »
}
    .then = { $rival ->
       *[yes] avant la nuit !
        [no] tous ensemble !
    }
team-set-up = Posez un seul pion sur { starting-place }{ $rival ->
   *[yes] , et le soleil au début de sa rangée
    [no] {""}
}. Chacun son tour fait avancer ce pion.
team-turn = Lance le dé et avance le pion du nombre de cases indiqué. Seule compte la case où il s’arrête.
    .heading = À ton tour
team-sunset = Arrivés avant la nuit ? Tout le monde a gagné ! Si le soleil s’endort, c’est l’heure du dodo : on réessaiera demain.
    .heading = Le soleil
team-sun = le soleil
team-die = Avec un dé ordinaire, { $how }.
    .heading = Le dé
team-spinner = Utilise la roue : le soleil est dessus.
    .heading = La roue
team-tip = Applaudissez chaque saut, peu importe qui l’a fait. Reculer n’est la faute de personne : dites « oups ! » ensemble, et continuez.
    .heading = Une seule équipe
team-tip-sun = Bâillez, dites bonne nuit au soleil et mettez le pion au lit. Puis c’est le matin, et on peut rejouer.
    .heading = Si le soleil se couche

## Players with names. Write so that any name fits, a girl's or a boy's.

seats-unnamed = Joueur { $number }
seats-set-up = Posez les pions sur { starting-place }.
seats-first = { $name } commence
seats-then = { $some }, puis { $name }
seats-order = { $order }.
seats-head-start = { $name } part avec de l’avance, sur la case { $square }.

## Practice, and a note of the board's own

repeats-card = Dis-le { $times } fois.
    .then = À chaque arrêt.
note-heading = À retenir
lesson-date = Date
lesson-total = Total
lesson-answers = Le contenu des cases de tous ces plateaux, avec les réponses. Ne montrez pas cette page aux joueurs.
    .heading = Réponses

## Joining a poster

poster-joining = Posez la première feuille du plateau. Coupez chacune des autres sur ses pointillés, et collez ce bord sur la feuille voisine, jusqu’aux repères.

## The studio

## The top of the page, and who plays

page-tagline = Un jeu de serpents et échelles qui finit à temps
page-language = Langue de cette page
page-undo = Annuler
page-redo = Rétablir
page-boards = Plateaux
page-who-plays = Qui joue
page-age = Âge minimum
page-younger = Plus jeune
page-older = Plus âgé
page-players = Joueurs
page-fewer-players = Moins de joueurs
page-more-players = Plus de joueurs
page-minutes = Minutes
page-less-time = Moins de temps
page-more-time = Plus de temps
page-any = libre
page-to-suit = auto
page-usual-minutes = Prendre les { $minutes } minutes habituelles à cet âge

## The board on the screen

page-the-board = Le plateau
page-drawing = Le plateau tel qu’il sera imprimé
page-loading = Votre plateau se prépare…
page-cannot-draw = Ce plateau ne peut pas être dessiné tant que son erreur n’est pas corrigée.
page-squares-by-key = Cases. Les flèches déplacent, Entrée modifie, Suppr retire un saut.
page-board-before = Plateau précédent
page-board-after = Plateau suivant
page-place-in-set = Plateau { $place } sur { $boards }
page-another-board = Un autre plateau
page-another-set = Une autre série
page-move-jumps = Mélanger les sauts
page-add-jumps = Ajouter des sauts pour moi
page-hint-finger = Touchez une case pour la modifier.
page-hint-mouse = Cliquez sur une case pour la modifier. Glissez de l’une à l’autre pour ajouter une échelle ou un serpent.

## The verdict, and what to do about it

page-verdict = Verdict
page-print = Imprimer
page-faults = Erreurs
page-warnings = Bon à savoir
page-not-working = Ce plateau ne fonctionne pas encore.
page-simulated = Simulé, non exact : d’après { $games } parties.
page-edit-square = Modifier la case { $square }
page-trim = Retirer ce qui sort du plateau
page-show-field = Aller à ce réglage
page-fix-fit = Le faire tenir
page-fix-shorten = Trouver des autocollants
page-fix-design = Nouveau plateau
page-fix-font = Choisir un fichier de police
page-fix-longer = Faire une seule partie plus longue, avec des lancers de 1 à { $amount }
page-dismiss = Fermer le message
page-cancel = Arrêter
page-designing = Essai de plateaux…
page-fitting = Déplacement des sauts…
page-shortening = Essai d’autocollants…

## Title and look

page-look = Titre et apparence
page-title = Titre
page-theme = Univers
page-path = Parcours
page-colour = Encre
page-colour-false = À colorier
page-colour-true = En couleur
page-numbers = Nombres
page-count-by = Comptage
page-count-by-other = Ou compter par pas de
page-board-language = Langue du plateau
page-digits = Chiffres
page-own-language = Utiliser ma propre traduction…
page-instructions = Vos propres consignes, à la place des règles imprimées

## Lists and class sets

page-class = Mots, calculs et séries pour la classe
page-list = Mots, questions ou tableau : collez-les ou déposez-les ici
page-list-files = Ajouter une liste ou des images…
page-remove-picture = Retirer { $name }
page-sums = Sur les cases
page-sums-none = ma propre liste
page-sums-add = additions
page-sums-subtract = soustractions
page-sums-times = multiplications
page-up-to = Jusqu’à
page-count = Plateaux différents
page-squares-each = Cases sur chacun
page-class-hint = Les joueurs sont ceux d’un seul plateau : 25 enfants par tables de 4, c’est 7 plateaux. Le plateau affiché est conservé.
page-make-boards = Créer les plateaux
page-deal = Les mettre sur ce plateau
page-made-set = Voici { $boards } plateaux différents. Imprimer les donne tous.
page-practice =
    Jusqu’à l’arrivée, chaque enfant fait environ { $tasks } { $tasks ->
        [one] exercice
       *[other] exercices
    } et en rencontre { $met } sur vos { $all }.

## Designing to order

page-mix = Échelles, serpents et surprises
page-ladders = Échelles
page-snakes = Serpents
page-actions = Cases action
page-climb = Cases gagnées par une échelle
page-drop = Cases perdues par un serpent
page-least = Au moins
page-most = Au plus
page-keep-rules = Garder le dé et les règles de ce plateau
page-mix-hint = Une case action dit par exemple « avance de 3 » ou « rejoue ». Ce que vous laissez vide est choisi pour vous.
page-make-mix = Le créer ainsi

## Size and rules

page-rules = Taille et règles
page-squares = Cases
page-columns = Colonnes
page-start = Les pions partent
page-roll-again = Rejouer
page-chains-unset = non décidé

## Paper

page-printing = Papier, affiche et kit
page-poster = Affiche
page-poster-none = Non, une feuille
page-poster-size = { $sheets } feuilles, { $across } sur { $down }
page-kit = Ajouter le kit : règles, roue, dé et pions

## How it plays

page-time = Déroulement et durée
page-typical = Partie typique
page-long = 9 sur 10 finissent en
page-about-minutes = environ { $minutes } min
page-curve = La probabilité que la partie dure encore, minute par minute
page-caveat = La probabilité que la partie dure encore. Les minutes sont estimées, à { $seconds } secondes par lancer.
page-aim = but : { $minutes } min
page-minutes-axis = min
page-games-fit = Environ { $games } parties typiques tiennent dans ce temps.
page-ups-and-downs = Jusqu’à l’arrivée, un joueur monte { $climbs } fois et descend { $slides } fois, en moyenne.
page-no-climb = Un joueur ne monte pas une seule fois dans { $percent } % des parties.
page-leader-loses = Qui mène à mi-partie perd dans { $percent } % des cas.
page-heat = Ombrer les cases les plus visitées

## Shortening

page-shorten = Raccourcir un plateau que vous avez
page-shorten-hint = Le jeu du magasin traîne en longueur ? Choisissez-le dans Plateaux, ou recopiez-le sur un plateau vierge. Dites qui joue, et Rungs trouve le moins d’autocollants possible pour finir à temps.
page-find-stickers = Trouver les autocollants
page-choose-owned = Choisir mon plateau
page-square-mm = Largeur d’une case de votre plateau, en mm
page-proof =
    { $proof ->
        [needless] Ce plateau finit déjà à temps : rien à changer.
        [fewest] Moins de changements ne suffiraient pas pour le plateau entier.
        [nearer] Aucun autocollant ni règle d’arrivée ne raccourcit assez le plateau entier.
       *[other] Il y avait trop de possibilités pour toutes les essayer ; il existe peut-être mieux.
    }
page-long-game = Une longue partie, c’est 1 sur 10, et les minutes sont estimées.
page-print-stickers = Imprimer les autocollants
page-use-stickers = Voir sur le plateau

## Saving

page-files = Enregistrer et partager
page-save-yaml = Enregistrer le fichier
page-save-png = Enregistrer en PNG
page-save-svg = Enregistrer en SVG
page-licences = Licences des polices
page-saved = { $name } est dans vos téléchargements.
page-ready-to-print =
    { $name } ({ $pages } { $pages ->
        [one] page
       *[other] pages
    }) est dans vos téléchargements. Ouvrez-le et imprimez en « taille réelle ».
page-share = Envoyer à une imprimante ou une appli
page-privacy = Rien ne quitte cet appareil. Vos plateaux et vos photos sont créés et gardés ici même. Les minutes sont des estimations approximatives selon l’âge.

## A square's panel

page-square = Case { $square }
page-square-printed = Case { $square }, imprimée { $printed }
page-has-fault = Contient une erreur
page-square-before = Case précédente
page-square-after = Case suivante
page-done = Terminé
page-way-up =
    { $up ->
        [bubbles] Bulles
        [rocket] Fusée
        [neck] Long cou
        [sunflower] Tournesol
        [rainbow] Arc-en-ciel
        [cable-car] Téléphérique
       *[other] Échelle
    }
page-way-down =
    { $down ->
        [slide] Toboggan
        [eel] Anguille
        [comet] Comète
        [mudslide] Toboggan de boue
        [stream] Ruisseau
        [dragon] Dragon
        [sledge] Luge
       *[other] Serpent
    }
page-jump =
    { $way } de { $from } { $to ->
        [0] au départ
       *[other] à { $to }
    }
page-from = De
page-to = À
page-pin = Épingler
page-delete = Supprimer
page-jump-hint = Glissez ses points pour le déplacer. Épinglé, il reste en place au mélange.
page-add-to = Saut vers
page-a-square = case
page-add = Ajouter
page-pick = Toucher la fin
page-picking = Touchez la case où il finit.
page-needs-square = Tapez le numéro d’une autre case. Pour un serpent jusqu’au départ, tapez 0.
page-action = Ce qui se passe ici
page-action-none = Rien
page-action-forward = Avancer
page-action-back = Reculer
page-action-go-to = Aller à une case
page-action-back-to-start = Retour au départ
page-action-miss = Passer un tour
page-amount =
    { $action ->
        [miss] Tours
        [go-to] Son numéro
       *[other] De combien
    }
page-label = Mot ou émoji
page-emoji = Émoji au-dessus
page-answer = Réponse
page-photo = La photo de cette case
page-choose-photo = Photo…
page-no-photo = Sans photo
page-photo-privacy = Les photos ne quittent jamais cet appareil.

## The shelf of boards

page-close = Fermer
page-new = Créer un nouveau plateau
page-open-file = Ouvrir un fichier…
page-mine = Mes plateaux
page-built-in = Partez de l’un de ceux-ci
page-paste = Coller un plateau en texte
page-pasted = Le texte d’un fichier de plateau
page-open-pasted = Ouvrir ce que j’ai collé
page-blank = Plateau vierge
page-about-blank = Trente cases vides, à remplir à votre goût.
page-copy = Copier
page-action-on = { $action } { $title }
page-removed = « { $title } » est supprimé.
page-bring-back = Le récupérer
page-forked = Ce plateau a aussi été modifié dans un autre onglet. Les deux versions sont dans Plateaux.
page-changed-copy = Voici le fichier tel qu’il est enregistré. La copie modifiée ici est gardée aussi.
page-go-to-copy = Aller à ma copie modifiée

## When something goes wrong

page-storage-blocked = Ce navigateur ne gardera pas vos plateaux : fermer la page les ferait perdre.
page-save-unkept = Enregistrer ce plateau dans un fichier
page-failed = Cela n’a pas marché.
page-too-large = C’est trop gros.
page-too-large-help = Prenez moins d’images, ou de plus petites : 30 Mo au plus.
page-stopped = Le studio s’est arrêté.
page-stopped-help = Votre plateau est à l’abri dans ce navigateur. Relancez le studio et rechargez la page.
page-cannot-start = Rungs n’a pas pu démarrer dans ce navigateur.
page-cannot-start-help = Rechargez la page en étant connecté. Sinon, mettez le navigateur à jour.
page-crashed = Rungs n’a pas pu finir, peut-être faute de mémoire.
page-crashed-help = Votre plateau est à l’abri. Réessayez, ou prenez un plateau ou une image plus petits.

## Pieces of faults and advice

fault-quoted = { $where ->
   *[file] `{ $text }`
    [page] « { $text } »
}
fault-range = { $first } à { $last }
fault-square = { $square ->
    [0] la case Départ
   *[other] la case { $square }
}
fault-percent = { $bound ->
   *[none] { $percent } %
    [under] moins de { $percent } %
    [over] plus de { $percent } %
}
fault-way = { $kind ->
   *[ladder] { $up ->
       *[ladder] l’échelle
        [bubbles] la colonne de bulles
        [rocket] la fusée
        [neck] le long cou
        [sunflower] le tournesol
        [rainbow] l’arc-en-ciel
        [cable-car] le téléphérique
    }
    [snake] { $down ->
       *[snake] le serpent
        [slide] le toboggan
        [eel] l’anguille
        [comet] la comète
        [mudslide] le toboggan de boue
        [stream] le ruisseau
        [dragon] le dragon
        [sledge] la luge
    }
}
fault-ways = { $count ->
    [1] { $kind ->
       *[ladder] { way-up }
        [snake] { way-down }
    }
   *[other] { $count } { $kind ->
       *[ladder] { $up ->
           *[ladder] échelles
            [bubbles] colonnes de bulles
            [rocket] fusées
            [neck] longs cous
            [sunflower] tournesols
            [rainbow] arcs-en-ciel
            [cable-car] téléphériques
        }
        [snake] { $down ->
           *[snake] serpents
            [slide] toboggans
            [eel] anguilles
            [comet] comètes
            [mudslide] toboggans de boue
            [stream] ruisseaux
            [dragon] dragons
            [sledge] luges
        }
    }
}
fault-the-jump = { $way } { $jump }
fault-the-action = l’action { $action } de la case { $square }
fault-action = « { $action ->
   *[forward] avance de { $amount }
    [back] recule de { $amount }
    [go-to] va au { $amount }
    [back-to-start] retourne au départ
    [miss] passe ton tour ({ $amount })
    [roll-again] rejoue
} »

## What can be done about a fault. Each is a clause, which is also the label of a button.

advice-or = { $some } ; ou { $one }
advice-sentence = { $steps }.
advice-time-limit = indiquez un âge ou une durée
advice-minutes = accordez { NUMBER($minutes) } { $minutes ->
    [one] minute
   *[other] minutes
}
advice-players = jouez par tables de { $players }, avec un exemplaire pour chacune
advice-squares = donnez { $squares } cases au plateau
advice-counts = mettez { $ladders } et { $snakes }
advice-lengths = laissez { $way } faire de { $least } à { $most } cases
advice-actions = mettez { $count } { $count ->
    [one] case action
   *[other] cases action
}
advice-place-freely = laissez les sauts se placer n’importe où
advice-boards = faites { $count } { $count ->
    [one] plateau
   *[other] plateaux
}
advice-poster = imprimez-le en affiche de { $across } feuilles sur { $down }
advice-font = indiquez un autre fichier de police
advice-starter = partez d’un plateau vierge
advice-shorten = raccourcissez ce plateau
advice-optimize = { $where ->
   *[file] faites replacer ses sauts
    [page] appuyez sur « { page-fix-fit } »
}
advice-design = créez un nouveau plateau
advice-die = prenez un dé ou une roue de { $value }
advice-dice-count = { $value ->
    [1] lancez un seul dé
   *[other] lancez { $value } dés
}
advice-start = { $value ->
    [0] partez hors du plateau
   *[other] partez de la case { $value }
}
advice-finish = { $value ->
   *[any] laissez gagner sans le nombre exact
    [exact] restez sur place si vous faites trop
    [bounce] reculez si vous faites trop
}
advice-roll-again = { $value ->
   *[never] ne rejouez jamais
    [highest] rejouez sur le plus grand nombre
    [doubles] rejouez sur un double
}
advice-third-in-a-row = { $value ->
   *[play] jouez le troisième de suite comme les autres
    [stop] terminez le tour au troisième de suite
    [cancel] annulez le tour au troisième de suite
    [restart] revenez au départ au troisième de suite
}
advice-enter-on = { $value ->
    [any] entrez en jeu avec n’importe quel nombre
   *[other] entrez en jeu en faisant { $value }
}
advice-chains = { $value ->
   *[follow] enchaînez les sauts
    [stop] arrêtez-vous après un saut
}
advice-bump = { $value ->
   *[never] laissez les pions partager une case
    [start] renvoyez au départ le pion sur lequel on tombe
}

## Values that will not do. $subject is a setting's name in quotes, or one of the subjects below.

fault-not-text = { $subject } doit être du texte.
advice-quotes = Mettez-le entre "guillemets doubles".
fault-not-a-choice = { $subject } doit être { $choices }, et non { $typed }.
fault-not-whole = { $subject } doit être un nombre entier, et non { $typed }.
advice-digits-alone = Écrivez-le en chiffres, sans signe ni unité.
fault-under-least = { $subject } doit valoir au moins { NUMBER($least) }, et non { NUMBER($number) }.
fault-over-most = { $subject } dépasse la limite de { NUMBER($most) }.
advice-number-in = Choisissez un nombre de { NUMBER($least) } à { NUMBER($most) }.
fault-negative = { $subject } doit contenir des entiers, dont aucun négatif, et non { $typed }.
advice-no-minus = Enlevez le signe moins. Pour un intervalle, écrivez 1..3.
fault-not-wholes = { $subject } doit contenir des nombres entiers, et non { $typed }.
advice-commas = Séparez-les par des virgules, comme dans 1, 2, 6.
fault-many-numbers = { $subject } contient plus de { NUMBER($most) } nombres.
advice-list-fewer = Mettez-en moins.
fault-not-a-number = { $subject } doit être un nombre, et non { $typed }.
advice-plain-number = Écrivez un nombre de { NUMBER($least) } à { NUMBER($most) }, sans unité ni séparateur.
fault-length = { $subject } doit aller de { $least } à { $most } mm, et non valoir { $typed }.
advice-length = Écrivez des millimètres, comme 25, ou ajoutez une unité, comme dans 2,5cm ou 1in.
advice-measure = Mesurez une case de votre plateau, et écrivez par exemple 35, 3,5cm ou 1,4in.
advice-did-you-mean = Vouliez-vous dire `{ $word }` ?
advice-one-of-those = Écrivez l’un de ces mots.
advice-own-language = Pour une autre langue, traduisez le catalogue anglais et indiquez son fichier, comme my.ftl.
advice-roll-again-where = Pour un lancer, écrivez `highest`. Pour une case, écrivez `16: roll again` sous `actions:`.
advice-faces = Écrivez sa plus grande face, comme 6, ou toutes ses faces, comme 1, 1, 2, 2, 3, 3.
advice-rolls = Indiquez les nombres qui font entrer un pion, comme 1, 6, ou écrivez “any”.
fault-large-die = { $subject } dépasse la limite de { $faces } faces, dont aucune au-dessus de { $highest }.
advice-smaller-die = Prenez un dé plus petit.
advice-start-where = Avec 0, on part hors du plateau, et avec 1, de la case 1.
fault-long-text = { $subject } compte { NUMBER($length) } caractères, et la limite est de { NUMBER($most) }.
advice-shorten-text = Raccourcissez le texte.
fault-poster = { $subject } ne peut pas être { $typed }.
advice-poster-size = Indiquez les feuilles en largeur et en hauteur, de 1 à { $most }, comme dans 2x2.

## Subjects

fault-subject-square = Une case
fault-subject-seat = { $part ->
   *[player] Un joueur
    [name] Le prénom d’un joueur
    [age] L’âge d’un joueur
    [picture] L’image d’un joueur
    [crop] Le cadrage de l’image d’un joueur
    [head_start] Une avance
}
fault-subject-label = L’étiquette de la case { $square }
fault-subject-action = L’action de la case { $square }

## The parts of a board file

advice-write-an-action = { $where ->
   *[file] Écrivez `forward 4`, `back 2`, `go to 15`, `back to start`, `miss 1` ou `roll again`.
    [page] Changez son nombre.
}
fault-moves-nowhere = { $subject } doit déplacer le pion d’au moins une case.
fault-missed-turns = { $subject } doit faire passer de 1 à { $most } tours.
fault-bare-number = { $subject } peut être un nombre de cases, ou la case où aller.
advice-bare-number = Écrivez `forward { $number }` ou `go to { $number }`.
fault-not-an-action = { $subject } ne peut pas se jouer : { $typed }.
fault-negative-square = Il n’y a pas de case { $typed }.
    .help = Les cases sont numérotées à partir de 1.
fault-missing-square = Il manque ici le numéro d’une case.
    .help = Écrivez un nombre, comme dans `4: 14`.
fault-action-repeated = La case { $square } figure deux fois, mais son action ne se joue qu’une fois.
    .help = Enlevez-en une.
fault-two-actions = La case { $square } a deux actions.
    .help = Une case ne fait qu’une chose. Gardez-en une.
fault-miss-repeated = La case { $square } figure plusieurs fois, mais on n’y passe qu’un tour.
    .help = Pour en passer { $turns }, retirez-la de cette liste et ajoutez `{ $square }: miss { $turns }` sous `actions:`.
fault-picture-twice = L’image { $name } figure deux fois.
    .help = Gardez-en une.
fault-picture-not-base64 = L’image { $name } est abîmée.
    .help = Donnez son fichier en base64, ou retirez cette entrée et gardez le fichier à côté du plateau.
fault-jump-without-ends = Ceci ne dit pas où un saut commence et où il finit.
    .help = Écrivez `4: 14`, ou nommez seulement ses deux bouts, comme dans `{"{"}from: 4, to: 14{"}"}`.
fault-not-a-jump = { $typed } n’est pas un saut.
    .help = Donnez son début et sa fin, comme dans `4: 14` ou `4 -> 14`.
fault-two-labels = La case { $square } a deux étiquettes.
    .help = Gardez-en une.
fault-part-twice = { $subject } contient deux fois `{ $part }`.
advice-keep-one = N’en gardez qu’un.
fault-image-and-emoji = { $subject } a une image et un émoji, mais une case n’en montre qu’un.
fault-empty-label = { $subject } n’est ni un texte ni une image.
advice-write-a-label = Écrivez un mot, comme dans `7: pomme`, une image, comme dans `7: {"{"}text: chat, image: chat.png{"}"}`, ou une question, comme dans `7: {"{"}text: 3 + 4, answer: 7{"}"}`.
advice-quote-a-comma = Entre {"{"} et {"}"}, un texte qui contient une virgule se met entre "guillemets doubles".
fault-unknown-part = { $subject } contient { $typed }, qui n’est pas { $parts }.
fault-roll-again-squares = { $typed } est une règle des dés, pas une liste de cases.
    .help = Pour une case, écrivez `{ $square }: roll again` sous `actions:`. Pour un lancer, écrivez `roll_again: highest` sous `rules:`.
fault-misplaced-key = { $typed } n’est pas à sa place.
    .help = { $section ->
        [top] Placez-le au bord gauche du fichier, sans retrait.
       *[other] Placez-le sous `{ $section }:`, en retrait de deux espaces.
    }
fault-size-key = { $typed } peut désigner toutes les cases, ou celles d’un côté.
    .help = Écrivez `squares: { $side }` pour { $side } en tout, ou `squares: { $area }` pour { $side } sur { $side }.
fault-dice-key = { $typed } peut désigner les faces du dé, ou le nombre de dés.
    .help = Sous `rules:`, écrivez `die: { $number }` pour des faces de 1 à { $number }, ou `dice_count: { $number }` pour en lancer { $number }.
fault-rows-key = { $typed } n’est pas un réglage.
    .help = Donnez `squares` et `columns` : les rangées s’en déduisent.
fault-loose-square = { $typed } ressemble à une case, mais se trouve parmi les réglages.
    .help = Mettez-la en retrait de deux espaces sous `ladders:`, `snakes:`, `actions:` ou `labels:`.
fault-unknown-key = { $typed } n’est pas un réglage.
advice-known-keys = Les réglages possibles ici sont { $keys }.
fault-empty-file = Ce fichier est vide.
fault-no-keys = Ce fichier n’a aucune ligne `clé: valeur`, ce n’est donc pas un plateau.
advice-least-board = Un plateau a besoin d’au moins une ligne comme `squares: 30`.
fault-no-squares = Le plateau ne dit pas combien il a de cases.
    .help = Ajoutez une ligne comme `squares: 30`.
fault-newer-format = Ce plateau vient d’un Rungs plus récent : il est au format { $format }.
    .help = Installez la dernière version de Rungs. Celle-ci lit le format { $latest }.
fault-not-a-pair = { $typed } n’est pas une paire `clé: valeur`.
    .help = Écrivez chacune sur sa propre ligne en retrait, comme dans `{ $example }`.
fault-key-twice = { $key } figure deux fois.
    .help = N’en gardez qu’un, ou réunissez leurs contenus.
fault-seats-miscounted = Le nombre de joueurs est de { $players }, mais leur liste en compte { $seats }.
    .help = Inscrivez tous les joueurs, ou enlevez le nombre.
fault-no-time-limit = Rien ne dit combien de temps une partie peut durer.
fault-age-comma = `--age { $typed }` a été lu comme un seul enfant de { $age } ans.
    .help = Pour des enfants de deux âges, nommez chacun, comme dans `--player Mia:{ $age } --player Leo:{ $other }`.

## Files that cannot be read

fault-intricate = Ce fichier a bien plus de niveaux, d’éléments ou d’alias qu’il n’en faut à un plateau.
    .help = Vérifiez que c’est le bon fichier.
fault-two-documents = Ce fichier contient plusieurs documents.
    .help = Gardez un seul plateau par fichier : enlevez la ligne `---` du milieu, ou tout ce qui la suit.
fault-not-plain-text = { $kind ->
    [rtf] Ce fichier est du texte enrichi (RTF), pas du texte brut.
    [pdf] Ce fichier est un PDF, pas du texte brut.
    [picture] Ce fichier est une image, pas du texte brut.
   *[document] Ce fichier est un document, un classeur ou une archive zip, pas du texte brut.
}
    .help = { $kind ->
        [rtf] Enregistrez-le en texte brut. Dans TextEdit, choisissez d’abord Format > Convertir au format Texte.
        [document] Enregistrez-le en texte brut, en UTF-8 si on vous le demande.
       *[other] Donnez le fichier du plateau, dont le nom finit par .yaml.
    }
fault-large-file = Ce fichier dépasse la limite de 1 Mo, plus 40 Mo pour les images qu’il contient.
    .help = Même le plus grand plateau en demande bien moins. Vérifiez que c’est le bon fichier.
fault-broken-text = Ce fichier commence comme du texte { $encoding }, mais ne continue pas ainsi.
    .help = Enregistrez-le en texte brut, en UTF-8 si on vous le demande.
fault-control-character = Ce fichier contient un caractère de contrôle invisible : ce n’est peut-être pas du texte.
    .help = Si c’est le bon fichier, retapez cette ligne et enregistrez-le en texte brut.
fault-guessed-encoding = Ce fichier n’est pas en UTF-8, il a donc été lu en { $encoding }.
    .help = Si des lettres s’affichent mal, enregistrez-le de nouveau en UTF-8.
fault-open-bracket = Il y a ici un crochet ou une accolade non fermés, ou il manque une virgule.
    .help = Fermez chaque {"{"} et chaque [, et séparez les éléments par des virgules.
fault-backslash = Entre guillemets doubles, une barre oblique inverse commence un code spécial.
    .help = Écrivez-la deux fois, ou prenez des 'guillemets simples'.
fault-open-quote = Ces guillemets ne sont jamais fermés.
    .help = Ajoutez le guillemet fermant.
fault-stray-colon = Un deux-points n’est pas à sa place ici.
    .help = Mettez une paire `clé: valeur` par ligne, avec le retrait de ses voisines. Un texte qui contient un deux-points se met entre "guillemets".
fault-no-colon = Il manque à cette ligne un deux-points et une espace.
    .help = Mettez-les après le réglage ou la case, comme dans `die: 3` ou `2: 14`. Un commentaire commence par #.
fault-out-of-line = Ceci n’est pas aligné sur ce qui précède.
    .help = Mettez une paire `clé: valeur` par ligne, et le même retrait à toutes les lignes d’un groupe.
fault-special-character = Ceci commence par un caractère qui a un sens particulier en YAML.
    .help = Si c’est du texte, mettez-le entre "guillemets doubles".
fault-table-of-pairs = Ce fichier est un tableau de paires de cases, qui n’est qu’une partie d’un plateau.
    .help = Écrivez `squares: 100`, ou le bon nombre, puis `jumps:`. En dessous, mettez les paires seules, une par ligne, en retrait de deux espaces.
fault-two-out-of-line = Ces deux lignes ne sont pas alignées.
    .help = Mettez le même retrait à toutes les lignes d’un groupe. Si c’est un seul texte avec un deux-points, mettez-le entre "guillemets".

## A catalogue of the user's own, whose file is $name

fault-catalogue-large = Le catalogue { $name } dépasse la limite de 256 Ko.
    .help = Ne gardez que les messages qui s’impriment.
fault-catalogue-brackets = Le catalogue { $name } a trop d’accolades dans le message de la ligne { $line }.
    .help = Simplifiez-le.
fault-catalogue-syntax = Le catalogue { $name } est illisible à partir de la ligne { $line }, { $typed }.
    .help = Un message s’écrit `nom = mots`, avec ses autres lignes en retrait. Fermez chaque `{"{"}`, et marquez d’un `*` un choix de chaque série.
fault-catalogue-number = Le catalogue { $name } a un nombre trop long dans `{ $id }`.
    .help = Écrivez-le hors des accolades.
fault-catalogue-variable = Le catalogue { $name } n’a pas de valeur pour `${ $unknown }` dans `{ $id }`.
    .help = Il peut utiliser { $known }.
fault-catalogue-reference = Le catalogue { $name } utilise `{ $unknown }` dans `{ $id }`, mais ne le définit pas.
    .help = Ajoutez-le, ou corrigez son orthographe. Une valeur commence par `$`.
fault-catalogue-circle = Le catalogue { $name } tourne en rond à partir de `{ $id }`.
    .help = Un message ne peut ni s’utiliser lui-même, ni utiliser un message qui l’utilise.
fault-catalogue-digits = Le catalogue { $name } n’a pas dix chiffres dans `language-digits`.
    .help = Écrivez les chiffres de 0 à 9, sans rien entre eux.
fault-catalogue-lacks = Il manque { $count } { $count ->
    [one] message
   *[other] messages
} au catalogue { $name } : { $ids }.
    .help = Copiez chacun depuis le catalogue anglais, et traduisez-le. D’ici là, il s’imprime en anglais.

## Changes to the way of playing, as clauses

advice-move = { $value ->
   *[count] comptez chaque déplacement
    [match] jouez avec les formes, sans compter
}
advice-together = { $value ->
   *[true] jouez ensemble, avec un seul pion
    [false] faites la course, chacun avec son pion
}
advice-rival-steps = { $value ->
    [0] jouez sans le soleil
   *[other] faites coucher le soleil en { $value } pas
}
advice-rival-faces = { $value ->
    [one] donnez { $value } face du dé au soleil
   *[other] donnez { $value } faces du dé au soleil
}

## The settings, as the studio names its fields

setting-name = Titre
setting-squares = Cases
setting-columns = Colonnes
setting-instructions = Vos propres consignes, à la place des règles imprimées
setting-note = Une note à imprimer avec les règles
setting-highlight = Lettres à mettre en gras
setting-theme = Univers
setting-path = Chemin
setting-path-choice = { $choice ->
   *[zigzag] Zigzag
    [rows] Rangées
    [trail] Sentier
}
setting-colour = En couleur
setting-numbers = Nombres
setting-numbers-choice = { $choice ->
   *[all] Tous
    [fives] Un sur cinq
    [none] Aucun
    [dots] Avec points
}
setting-count-by = Compter par bonds de
setting-language = Langue du plateau
setting-digits = Chiffres
setting-digits-choice = { $choice ->
   *[latin] De 0 à 9
    [native] Ceux de la langue
}
setting-age = Âge du plus jeune
setting-players = Joueurs
setting-minutes = Minutes
setting-seconds-per-roll = Secondes par lancer
setting-seconds-per-task = Secondes par mot ou calcul
setting-repeats = Répétitions de chacun
setting-play-on = Jouer jusqu’à l’arrivée de tous
setting-die = Dé
setting-dice-count = Nombre de dés
setting-start = Case de départ
setting-finish = Un lancer qui dépasse l’arrivée
setting-finish-choice = { $choice ->
   *[exact] ne fait pas bouger
    [bounce] fait reculer
    [any] gagne
}
setting-roll-again = Rejouer
setting-roll-again-choice = { $choice ->
   *[never] jamais
    [highest] sur le plus haut
    [doubles] sur un double
}
setting-third-in-a-row = Le troisième de suite
setting-third-in-a-row-choice = { $choice ->
   *[play] se joue
    [stop] finit le tour
    [cancel] annule le tour
    [restart] renvoie au départ
}
setting-enter-on = Nombres pour entrer en jeu
setting-chains = Quand un saut finit sur un autre
setting-chains-choice = { $choice ->
   *[follow] on le suit aussi
    [stop] on s’arrête là
}
setting-bump = Tomber sur un autre pion
setting-bump-choice = { $choice ->
   *[never] ne fait rien
    [start] le renvoie au départ
}
setting-move = Comment avancer
setting-move-choice = { $choice ->
   *[count] Compter
    [match] Formes
}
setting-together = Jouer ensemble
setting-rival-steps = Pas avant le coucher du soleil
setting-rival-faces = Soleils sur la roue
setting-paper = Papier
setting-paper-choice = { $choice ->
   *[a4] A4
    [letter] Letter
    [a3] A3
    [legal] Legal
    [tabloid] Tabloïd
}
setting-orientation = Orientation
setting-orientation-choice = { $choice ->
   *[auto] Au mieux
    [portrait] Portrait
    [landscape] Paysage
}
setting-poster = Affiche
setting-square-mm = Largeur d’une case, en mm
setting-token-mm = Largeur d’un pion, en mm
setting-margin = Marge, en mm
setting-large-print = Gros caractères
setting-kit = Ajouter le kit : règles, roue, dé et pions
setting-kit-each = Une roue et des pions pour chaque table
setting-answers = Imprimer aussi une page de réponses
setting-blank = N’imprimer que le chemin, pour qu’un enfant y dessine
setting-no-source = Ne pas mettre le fichier du plateau dans le PDF

## The ways of playing, and who is playing

page-how-to-move = Comment avancer
page-who-wins = Qui gagne
page-way-count = Compter
page-way-match = Formes
page-way-race = Course
page-way-together = Ensemble
page-who-is-playing = Qui joue
page-player = Joueur { $number }
page-seat-name = Prénom
page-seat-age = Âge
page-seat-head-start = Part du
page-grown-up = adulte
page-add-player = Ajouter un joueur
page-remove-player = Retirer le joueur { $number }
page-goes-first = Commence
page-go-first = Faire commencer
page-seat-wins = Gagne { $percent } % des parties
page-team-wins = Tout le monde gagne { $percent } % des parties.
page-chances-simulated = Ces chances sont simulées, et non exactes.
page-seat-wins-question = À quelle fréquence { $name } doit gagner ?
page-seat-wins-choice = { $percent ->
    [0] Au gré du hasard
   *[other] Environ { $percent } % des parties, avec de l’avance
}
page-team-wins-question = À quelle fréquence voulez-vous arriver avant le coucher du soleil ?
page-team-wins-choice = { $percent ->
    [100] Toujours : pas de soleil
   *[other] Environ { $percent } % des parties
}
page-finding-odds = Calcul des chances…
page-built-in-sunset =
    .about = Personne ne perd seul : suivez les formes et rentrez ensemble avant le coucher du soleil.
page-built-in-shapes =
    .about = Sans compter : tournez la roue et sautez à la prochaine pierre qui a cette forme.
page-built-in-head-start =
    .about = Une course avec un grand frère, où la plus jeune part avec de l’avance.

## The verdict. It is a heading, and then some of the sentences below it.

verdict-followed-by = { $first } { $next }
verdict-players = { $count } { $count ->
    [one] joueur
   *[other] joueurs
}
verdict-age-with = { $players } dès { $age } ans
verdict-minutes = { NUMBER($minutes) } { $minutes ->
    [one] minute
   *[other] minutes
}
verdict-heading = { $mood ->
   *[suits] Convient à { $whom } :
    [brief] Très court pour { $whom } :
    [too-long] Trop long pour { $whom } :
    [too-close] Tout juste à la limite pour { $whom } :
    [no-aim] Pour { $whom } :
}
verdict-typical = une partie typique dure environ { $typical }{ $play_on ->
   *[no] {""}
    [yes] {" "}jusqu’à l’arrivée du dernier
}
verdict-ends-within = { verdict-typical }, et 9 parties sur 10 ne dépassent pas { $long }.
verdict-runs-over = { verdict-typical }, et 1 partie sur 10 dure environ { $long } ou plus.
verdict-aim = Le temps prévu est de { $aim }.
verdict-games-fit = On fait environ { NUMBER($games) } parties en { $aim }.
verdict-few-turns = Chacun ne joue qu’environ { $turns } { $turns ->
    [one] tour
   *[other] tours
}.
verdict-team-wins = Ensemble, vous gagnez { $share } des parties.
verdict-team-always-wins = Ensemble, vous gagnez toutes les parties.
verdict-simulated = Cela vient de { NUMBER($games) } parties simulées.

## Faults in where things are put

fault-off-board = { $part ->
   *[start] Ici, { $thing } part de la case { $square }
    [end] Ici, { $thing } finit sur la case { $square }
    [action] Ici, { $thing } est sur la case { $square }
    [label] Une étiquette est sur la case { $square }
}, mais les cases vont de 1 à { $last }.
advice-square-on-board = choisissez une case de 1 à { $last }
fault-on-finish = { $part ->
   *[start] Ici, { $thing } part de la case { $square }
    [action] Ici, { $thing } est sur la case { $square }
}, la dernière, où la partie est déjà gagnée.
    .help = Prenez une case avant celle-ci, comme la { $earlier }, ou retirez cet élément.
fault-goes-nowhere = Ici, { $way } commence et finit sur la case { $square }.
    .help = Donnez une autre fin à ce saut, ou retirez-le.
fault-wrong-way = { $kind ->
   *[ladder] Ici, { $way } devrait monter
    [snake] Ici, { $way } devrait descendre
}, mais va de { $from } à { $to }.
    .help = Vouliez-vous dire de { $to } à { $from } ? Sinon, mettez ce saut sous { $key }.
fault-before-start = L’action { $action } de la case { $square } finirait avant le départ.
    .help = Reculez de moins de cases, ou remplacez-la par « retourne au départ ».
fault-there-already = L’action { $action } est déjà sur la case { $square }.
    .help = Donnez-lui une autre case où aller, ou retirez-la.
fault-listed-twice = On trouve deux fois { $one }.
    .help = Retirez le doublon.
fault-same-start = De la case { $square } partent à la fois { $one } et { $other }.
    .help = Un pion ne peut pas faire les deux sauts. Faites-en partir un d’une autre case, ou retirez-le.
fault-same-square = La case { $square } porte à la fois { $thing } et { $other_thing }.
    .help = Une case ne fait qu’une chose. Déplacez l’un des deux, ou retirez-le.
fault-chain = { $part ->
   *[start] Là où finit { $one } commence { $other }.
    [action] Là où finit { $one } se trouve { $other }.
}
    .help = Le pion continue-t-il jusqu’à { $end }, ou reste-t-il sur la case { $square } ?
fault-circle = Les cases { $squares } font tourner un pion en rond sans fin.
advice-move-an-end = déplacez l’un de leurs bouts
fault-never-landed-on = Aucun pion ne peut jamais s’arrêter sur { $special }.
    .help = Prenez une case que les dés peuvent atteindre, ou retirez cet élément.
fault-label-not-played = L’étiquette de la case { $square } dit { $text }, mais la case ne fait pas cela.
    .help = Les chiffres ne tiennent pas compte des étiquettes. Pour le jouer, donnez à la case { $square } l’action { $action }.

## Rules that cannot work

fault-doubles-with-one-die = Un seul dé ne peut pas faire de double.
fault-always-again = Chaque lancer de ce dé ferait rejouer, et aucun tour ne finirait.
fault-idle-third = La règle du troisième de suite ne sert à rien, car on ne rejoue jamais.
fault-idle-entry = Aucun nombre n’est nécessaire pour entrer en jeu, car les pions partent déjà du plateau.
fault-no-entry = Aucun pion ne pourrait entrer en jeu, car faire { $rolls } n’en déplace jamais.
fault-bounces-off = Un lancer de { $highest } pourrait faire reculer hors d’un plateau de { $last } cases.
fault-highest-roll = Ces dés peuvent faire { $highest }, et la limite est de { $limit }.
    .help = Prenez moins de dés, ou un dé plus petit.
fault-many-roll-agains = Quand un tour peut être annulé, un plateau de cette taille admet { $most } cases « rejoue ».
advice-remove-some = retirez-en

fault-matching-needs = Le jeu avec les formes ne marche pas avec cette valeur de { $key }.
fault-together-needs = Le jeu en équipe ne marche pas avec cette valeur de { $key }.
fault-together-misses = Personne ne peut passer son tour sur la case { $square }, car tous déplacent le même pion.
    .help = Donnez une autre action à cette case, ou retirez-la.
fault-rival-in-a-race = Le soleil ne joue que contre une équipe, et ce jeu est une course.
fault-together-head-start = Personne ne peut avoir d’avance, car tous déplacent le même pion.
    .help = Retirez l’avance, ou faites la course.
fault-head-start-too-far = On ne peut pas partir de la case { $square }, car la partie se gagne sur la case { $last }.
    .help = Choisissez une case avant celle-ci.
fault-head-start-on-special = On ne peut pas partir de la case { $square }, car il y a { $special }.
    .help = Choisissez une case ordinaire.
fault-head-start-traps = Un pion qui part de la case { $square } peut rester coincé pour toujours.
    .help = Choisissez une autre case pour l’avance.

## Games that do not end. $why is one of the fault-stuck sentences.

fault-trap = Un pion peut rester coincé pour toujours sur { $squares }. { $is_at_once ->
   *[no] Il peut y arriver en passant par { $route }.
    [yes] Il peut y arriver dès son premier déplacement.
} { $why }
fault-unwinnable = Personne ne peut jamais atteindre la case { $last }. { $why }
fault-stuck-die = Ce dé ne fait jamais avancer un pion.
fault-stuck-blocked = Aucun tour ne va au-delà de { $farthest }, car un pion est renvoyé en arrière depuis { $squares }.
fault-stuck-outside = Un pion n’entre en jeu qu’en faisant { $rolls }, ce qui lui ferait dépasser la dernière case.
fault-stuck-short = Depuis { $farthest }, il faut exactement { $needed } pour finir, et les dés ne peuvent pas le faire.
fault-stuck = Aucun tour ne finit jamais au-delà de { $farthest }.
advice-move-or-remove = déplacez ou retirez { $specials }
advice-way-down-from = faites aussi partir { $way } de la case { $square }
advice-roll-a-one = prenez un dé qui peut faire 1, et laissez des cases libres entre les sauts
fault-endless-turn = Un tour qui arrive sur { $squares } ne finit jamais : chaque lancer en donne un autre.
    .help = Déplacez une case « rejoue », ou ce qui y ramène.
fault-endless = Sur ce plateau, les parties ne finiraient presque jamais : il faut en moyenne { NUMBER($turns) } tours à un joueur.
    .help = La limite est de { NUMBER($limit) }. Retirez ou raccourcissez des descentes, surtout là où plusieurs se suivent.
fault-drawn-out = De temps en temps, une partie sur ce plateau durerait des millions de tours.
    .help = Quelque part, un pion est presque coincé. Laissez des cases libres là où plusieurs serpents se suivent.
fault-endless-bumping = Avec { $players } joueurs qui se chassent, { $why ->
   *[proved] une partie peut durer sans fin, car les pions ne cessent de se renvoyer au départ.
    [seen] une partie simulée durait encore après 4 millions de lancers.
    [slow] les parties ne finiraient presque jamais : il faut en moyenne plus de 5000 tours à un joueur.
}
    .help = Un pion seul, lui, arrive au bout.

## Searches that find nothing. $ladders and $snakes are counts, such as "2 snakes".

fault-cancelled = La recherche a été annulée.
    .help = Relancez-la.
fault-no-time = Pour { $whom }, aucun plateau qui finisse en { $aim } n’a été trouvé. Sur le plus rapide, 1 partie sur 10 dure environ { $long } ou plus.
advice-fewer-players-or-squares = jouez à moins de joueurs, ou sur moins de cases
fault-no-place = Sur ce plateau, il n’y a pas de place pour { $way } de { $least } à { $most } cases{ $has_one_row ->
   *[no] .
    [yes] , car rien ne peut changer de rangée.
}
fault-no-room = Aucune façon de placer { $ladders } et { $snakes } sur { $squares } cases n’a été trouvée{ $is_free ->
   *[no] , si les sauts doivent être bien répartis, ne pas se croiser et tous servir.
    [yes] .
}
advice-room-for-fewer = Il y a de la place pour moins.
advice-no-room-for-fewer = Moins de sauts n’a pas suffi non plus. Accordez plus de cases ou de minutes, ou gardez-en moins.
fault-nothing-to-keep = Aucun saut ne part de la case { $square } : il n’y a rien à garder.
    .help = { $count ->
        [0] Ce plateau n’a pas encore de sauts : n’en gardez aucun.
       *[other] Désignez un saut par son début : { $starts }.
    }
fault-keeps-too-many = Vous demandez de garder { $kept }, mais le nombre indiqué est { $count }.
    .help = Ce nombre comprend les sauts gardés.
advice-keep-fewer = gardez-en moins
fault-few-boards = Pour ce groupe, on n’a trouvé que { $count } { $count ->
    [one] plateau
   *[other] plateaux différents
}.
fault-no-room-for-actions = Il n’y a pas de place pour { $count } { $count ->
    [one] case
   *[other] cases
} action.
advice-more-squares = accordez plus de cases

## Boards that could be more fun. $aims lists some of the fault-dull clauses.

fault-dull = C’est le meilleur plateau trouvé pour votre demande, mais { $aims }.
    .help = On peut quand même y jouer. Les parties sont plus vivantes avec plus de temps par joueur, un petit dé, et le libre choix de la taille et des sauts.
fault-dull-many-slides = un joueur descend plus qu’il ne monte ({ NUMBER($slides) } fois contre { NUMBER($climbs) })
fault-dull-few-slides = les descentes ne comptent guère ({ NUMBER($slides) } descentes pour { NUMBER($climbs) } montées)
fault-dull-no-climb = un joueur ne prend jamais { $way } dans { $share } des parties
fault-dull-short-ladder = { $way } ne rapporte pas toujours plus qu’un lancer de { $highest }
fault-dull-safe-lead = celui qui mène à mi-partie ne perd que { $share } du temps
fault-few-rounds = Une partie typique finit en { $rounds } { $rounds ->
    [one] tour de table
   *[other] tours de table
} : personne ne joue beaucoup.
advice-hard-to-lengthen = Pour l’allonger, il faut à la fois plus de minutes et plus de cases, ou un dé plus petit.
advice-longer-game = Préférez-vous une seule partie plus longue ?
advice-one-rule = Avec une seule règle, 9 parties sur 10 ne dépassent pas { $long }.

## Adders and Ladders, the game of skill

fault-many-tokens = { $count } pions dépassent la limite de { $limit }.
    .help = On joue bien avec trois ou quatre.
fault-token-off-board = Il n’y a pas de case { $square } où poser un pion.
    .help = Donnez de 0, pour un pion qui n’est pas parti, à { $last }, pour un pion arrivé.
fault-token-cannot-rest = Un pion ne peut pas rester sur la case { $square }, car il y a { $special }.
    .help = Posez-le sur { $rest }.
fault-no-token-there = Aucun pion ne peut partir de { $from }. Choisissez { $squares }.
fault-step-past-finish = Cela dépasserait le { $last }. Ce pion peut faire { $most } pas au plus.
fault-step-too-long = Un pion avance de 1 à { $most } pas.

## A wanted chance of winning, and practice. $wanted, $found and $share are percentages, such as "70%".

fault-wins-alone = Un joueur qui fait la course tout seul gagne toutes les parties.
    .help = Ajoutez un autre joueur.
fault-wins-missed = { $why ->
   *[steps] L’équipe gagne { $found } des parties, et non { $wanted } : chaque pas du soleil change trop les chances.
    [most-steps] L’équipe gagne { $found } des parties, et non { $wanted } : le soleil a déjà le plus de pas possible.
    [one-step] L’équipe gagne { $found } des parties, et non { $wanted } : un seul pas suffit déjà au soleil.
    [given] Les chances de gagner sont de { $found }, et non de { $wanted }.
    [head-start] Le premier joueur gagne { $found } des parties, et non { $wanted } : aucune avance ne s’en approche plus dans le temps prévu.
}
    .help = { $why ->
       *[steps] Une partie plus longue, ou plus de faces pour le soleil, permet un réglage plus fin.
        [most-steps] Donnez moins de faces au soleil, ou jouez sur un plateau plus court.
        [one-step] Donnez plus de faces au soleil, ou jouez sur un plateau plus long.
        [given] N’indiquez pas les pas du soleil, ou l’avance, pour qu’ils puissent être choisis.
        [head-start] Un plateau plus long permet un réglage plus fin. Pour gagner moins souvent, faites commencer un autre joueur.
    }
fault-nothing-to-practise = Il n’y a rien à travailler, car le plateau n’a ni mots, ni images, ni calculs.
    .help = Donnez une liste, ou des calculs.
fault-little-practice = En { $aim }, chaque joueur peut faire environ { $most } { $most ->
    [one] tâche
   *[other] tâches
}, et non { $wanted }.
    .help = Avec moins de joueurs, ou des tâches plus rapides, chacun en fait davantage.
setting-wins = Fréquence des victoires
setting-practice = Tâches par joueur
fault-stranded-labels = { $count ->
    [one] Personne ne verra l’étiquette de la case { $squares }, car aucun pion ne s’y arrête jamais.
   *[other] Personne ne verra les étiquettes des cases { $squares }, car aucun pion ne s’y arrête jamais.
}
    .help = Un pion ne reste pas au début d’un saut. Mettez chaque étiquette sur une case ordinaire que les dés peuvent atteindre.

## Pictures and fonts that cannot be used

fault-the-picture = { $is_named ->
   *[yes] L’image { $name }
    [no] L’image choisie
}
fault-picture-over-limit = { fault-the-picture } dépasse la limite de 30 Mo.
    .help = Prenez une image plus petite.
fault-picture-damaged = { fault-the-picture } est abîmée ou incomplète.
    .help = Ouvrez-la dans un éditeur d’images, et enregistrez-la en PNG ou en JPEG de quelques milliers de pixels au plus.
fault-picture-too-big = { fault-the-picture } a trop de pixels.
    .help = { fault-picture-damaged.help }
fault-picture-unknown = { fault-the-picture } n’est pas un fichier PNG, JPEG, WebP, GIF ou SVG.
    .help = { fault-picture-damaged.help }
fault-the-file = { $is_named ->
   *[yes] { $name }
    [no] Ce fichier
}
fault-font-over-limit = { fault-the-file } dépasse la limite de 30 Mo.
    .help = Prenez une police plus légère.
fault-font-only-colour = { fault-the-file } ne contient que des images en couleur.
    .help = Laissez-le de côté. Rungs a ses propres émojis, au trait et en couleur.
fault-font-damaged = { fault-the-file } n’est pas une police vectorielle, ou est abîmé.
    .help = Donnez un fichier TrueType ou OpenType : .ttf, .otf ou .ttc.
fault-font-restricted = La licence de la police { $name } interdit de l’incorporer : dans un PDF, ses lettres sont donc des tracés, qu’on ne peut ni copier ni chercher.
fault-font-in-colour = La police { $name } contient des images en couleur, qui ne peuvent pas être imprimées.
    .help = Là où elle n’a pas de tracé simple, c’est la police suivante qui sert.
fault-font-unembeddable = La police { $name } ne peut pas être incorporée dans un PDF.
    .help = Choisissez une autre police, ou dessinez un SVG ou un PNG.
fault-catalogue-garbled = Le catalogue { $name } n’est pas du texte UTF-8.
    .help = Enregistrez-le de nouveau, en choisissant l’encodage UTF-8.

## Printing, saving and searching

fault-no-such-option = Il n’y a pas d’option { $option }.
    .help = { $count ->
        [1] Choisissez 1.
        [2] Choisissez 1 ou 2.
       *[other] Choisissez de 1 à { $count }.
    }
fault-of-board = Plateau { $number } : { $fault }
fault-in-board = Le plateau { $number } a un défaut.
    .help = Allez au plateau { $number } pour le voir et le corriger.
fault-file-kind = Le studio ne peut pas enregistrer ce type de fichier.
    .help = Choisissez { $choices }.
fault-lengths-reversed = { $kind ->
   *[ladder] Une échelle ne peut pas monter d’au moins { $least } cases et d’au plus { $most }.
    [snake] Un serpent ne peut pas descendre d’au moins { $least } cases et d’au plus { $most }.
}
    .help = Mettez le plus petit nombre en premier.
advice-nothing-shortens = Ni des autocollants, ni une autre règle d’arrivée, ni une arrivée plus proche ne suffisent. Accordez plus de minutes, ou jouez à moins de joueurs.
advice-design-for-tasks = Les tâches ralentissent une partie. Donnez les mêmes étiquettes à `rungs design`, pour un plateau qui en tienne compte.

## The fields of a wish for a new board, as faults name them

setting-count = Plateaux différents
setting-ladders = Échelles
setting-snakes = Serpents
setting-actions = Cases action
setting-least-climb = La plus petite montée d’une échelle
setting-most-climb = La plus grande montée d’une échelle
setting-least-drop = La plus petite descente d’un serpent
setting-most-drop = La plus grande descente d’un serpent
setting-sums = Le type de calculs
setting-up-to = Jusqu’à

## The built-in boards. One with no title here takes that of its world.

page-built-in-classic =
    .title = Serpents et échelles
    .about = Un plateau traditionnel de cent cases.
page-built-in-chutes =
    .title = Toboggans et échelles
    .about = Le plateau de Chutes and Ladders, de Milton Bradley.
page-built-in-age-2 =
    .about = D’énormes pierres sous la mer et des lancers de 1 ou 2, pour 2 ans.
page-built-in-age-3 =
    .about = Un sentier de pierres dans la jungle, pour 3 ans.
page-built-in-age-4 =
    .title = Au parc de jeux
    .about = Des toboggans et un dé ordinaire, pour 4 ans.
page-built-in-age-5 =
    .about = Des fusées et des comètes, avec deux cases action, pour 5 ans.
page-built-in-age-6 =
    .title = La course au 100
    .about = Cent cases et une arrivée exacte, qui finissent quand même à temps, pour 6 ans.
page-built-in-counting =
    .title = Compte jusqu’à dix
    .about = Une course en ligne droite de 1 à 10, pour apprendre les nombres.
page-built-in-number-race =
    .title = La course des nombres
    .about = Une course en ligne droite de 1 à 10, pour découvrir les nombres.
page-built-in-animals =
    .title = Le sentier des animaux
    .about = Un plateau en images : nomme l’animal sur lequel tu t’arrêtes.
page-built-in-phonics =
    .title = Lis et grimpe
    .about = Des mots anglais en sh, ch et th, à lire tout haut quand on s’y arrête.
page-built-in-adders =
    .title = Vipères et échelles
    .about = Le jeu de réflexion, sur un plateau sans match nul.

## Ways to shorten a board that is already printed. $changes is one of the clauses below.

advice-shortening = { $changes } : les longues parties passent de { NUMBER($before) } minutes à { NUMBER($after) }.
advice-change-nothing = ne changez rien
advice-cover = couvrez { $covered }
advice-cover-and = { $stickers }, et { $rule }
advice-jumps-on = { $count ->
    [one] { $way } de la case { $squares }
   *[other] { $way } de chacune des cases { $squares }
}
advice-action-on = { $action }
advice-race-to = mettez l’arrivée à la case { $square }{ $is_covered ->
    [yes] {" "}(couvrez ce qui s’y trouve)
   *[no] {""}
}, où gagne le premier qui l’atteint ou la dépasse{ $is_passed ->
    [yes] , même par { $way }
   *[no] {""}
}

## Opening a PDF

fault-pdf-has-no-board = Ce PDF ne contient aucun plateau.
    .help = Seul un PDF créé par Rungs peut s’ouvrir, et seulement s’il contient le fichier du plateau. « Imprimer en PDF » l’enlève aussi : prenez donc le fichier tel qu’il a d’abord été enregistré.
fault-pdf-damaged = Ce PDF est illisible : il est abîmé, incomplet ou verrouillé.
    .help = Essayez une autre copie, ou donnez le fichier du plateau, dont le nom finit par .yaml.
fault-pdf-too-large = Ce PDF dépasse la limite de { $megabytes } Mo.
    .help = Donnez le fichier du plateau, dont le nom finit par .yaml.
fault-first-of-set = Ce PDF contient { $count } plateaux, et seul le premier sert ici.
    .help = L’impression, la vérification et la comparaison les prennent tous.

## Pictures for words

fault-no-pictures = Aucune image n’a été trouvée pour { $count } { $count ->
    [one] mot
   *[other] mots
} : { $words }.
    .help = { $where ->
       *[file] Un mot ne reçoit un émoji que s’il en est le nom. Pour en choisir un, tapez-le devant le mot.
        [page] Un mot ne reçoit un émoji que s’il en est le nom. Vous pouvez en chercher un autre dans le tableau.
    }
fault-more-words = { $count } de plus

## The library

## Faults of a board's page

fault-small-squares = Les cases ne font que { $side } mm de large, ce qui est peu pour de petites mains.
advice-squarer-poster = choisissez les colonnes pour que le plateau soit plus carré, et imprimez-le en affiche
fault-question-cards = La place manque pour lire l’étiquette sur { $count } { $count ->
    [one] case
   *[other] cases
} : un point d’interrogation y renvoie donc à une feuille de cartes.
    .help = Pour vous passer de cartes, prenez des étiquettes plus courtes, moins de cases ou un papier plus grand.
fault-small-labels = Les caractères font moins de 9 pt sur { $count } { $count ->
    [one] case
   *[other] cases
} : { $label }, sur la case { $square }, s’imprime en { $points } pt.
advice-shorter-labels = prenez des étiquettes plus courtes ou moins de cases
fault-label-picture-not-supplied = Il manque l’image { $name } pour la case { $square }.
    .help = Ajoutez l’image, ou retirez l’étiquette.
fault-missing-glyph = Aucune police n’a le caractère { $letter } ({ $codes }), qui figure dans { $part ->
    [label] l’étiquette de la case { $square }
    [name] le titre
    [instructions] les consignes
    [note] la note
    [seats] le prénom d’un joueur
    [language] le catalogue
   *[board] le plateau
}.
advice-another-character = prenez un autre caractère
fault-catalogue-not-supplied = Il manque le catalogue { $name }.
    .help = Ajoutez ce fichier, ou choisissez une autre langue.
fault-no-room-for-rules = Les règles du catalogue sont trop longues pour tenir sous le plateau.
    .help = Raccourcissez ses messages `rule-`, ou prenez un papier plus grand.
fault-no-room-for-instructions = Les consignes ont trop de lignes pour tenir sous le plateau.
    .help = Réunissez ou supprimez des lignes, ou prenez un papier plus grand.
fault-no-room-for-name = Le titre ne tient pas en haut de la page.
    .help = Raccourcissez-le, ou mettez-y des espaces.
fault-tangled-jumps = { $count ->
    [one] Le saut { $jumps } passe sur une pierre qui n’est pas la sienne : on voit mal où il finit.
   *[other] { $count } sauts passent sur des pierres qui ne sont pas les leurs, et on voit mal où ils finissent : regardez { $jumps }.
}
fault-squares-out-of-reach = Même la plus grande affiche ne donne que des cases de { $side } mm, et non de { NUMBER($wanted) }.
    .help = Prenez un papier plus grand ou moins de cases.
fault-large-print-out-of-reach = Même sur la plus grande affiche, certains mots font moins de 18 pt.
    .help = Prenez un papier plus grand, moins de cases ou des étiquettes plus courtes.

## On paper

## The kit and the stickers

fault-replaced-rules = Les consignes remplacent les règles imprimées : la page n’explique donc pas { $count ->
    [one] le réglage
   *[other] les réglages
} { $rules }.
    .help = Dites-le dans les consignes. Ou enlevez-les et écrivez une note, qui s’imprime avec les règles.
fault-token-picture-not-supplied = Il manque l’image { $name } pour le pion d’un joueur.
    .help = Ajoutez l’image, ou retirez-la à ce joueur.
fault-sticker-too-wide = Un autocollant de { NUMBER($side) } mm ne tient pas sur ce papier.
    .help = Vérifiez la largeur d’une case, ou prenez un papier plus grand ou une marge plus petite.

## The panel for photos

page-portraits = Photos et arrivée
page-faces-hint = La photo d’un joueur va sur son pion, qui s’imprime avec le plateau.
page-faces-move-hint = Faites glisser une photo pour la déplacer, et le curseur pour zoomer. Les pions s’impriment avec le plateau.
page-move-photo = Photo de { $name }. Les flèches la déplacent.
page-zoom-photo = Zoomer sur la photo de { $name }
page-goal-name = Où mène le chemin ?
page-goal-example = La maison de Mamie
page-choose-goal-photo = Image de l’arrivée…
page-no-goal-photo = Sans image
page-goal-photo = L’arrivée

## How a teacher's list was read

advice-list-read = { $what }.
advice-list-then = { $first } ; { $then }
advice-list-under = { $what }, sous { $headings }
advice-list-words = { NUMBER($count) } { $count ->
    [one] mot
   *[other] mots
}
advice-list-questions = { NUMBER($count) } { $count ->
    [one] question
   *[other] questions
}
advice-list-answers = { NUMBER($count) } { $count ->
    [one] réponse
   *[other] réponses
}
advice-list-pictures = { NUMBER($count) } { $count ->
    [one] image
   *[other] images
}
advice-list-groups = { $count ->
    [one] le groupe est { $names }
   *[other] les groupes sont { $names }
}
advice-list-repeats = { $count ->
    [one] { $count } doublon est écarté
   *[other] { NUMBER($count) } doublons sont écartés
}
advice-list-unused-columns = { $count ->
    [one] la colonne { $numbers } ne sert pas
   *[other] les colonnes { $numbers } ne servent pas
}
advice-list-unused-rows = { $count ->
    [one] la ligne { $numbers } ne sert pas
   *[other] les lignes { $numbers } ne servent pas
}

## Lists that could be read in two ways

fault-list-each = Cette liste peut se lire de deux façons. { $taken ->
   *[line] Chaque ligne entière a été prise comme une étiquette.
    [row] Chaque ligne a été prise comme un mot, avec sa réponse à côté.
    [cell] Chaque cellule a été prise comme une étiquette à part.
}
    .help = { $where ->
       *[file] { $other ->
           *[line] Pour garder chaque ligne entière, ajoutez `--label-each line`.
            [row] Pour un mot et sa réponse par ligne, ajoutez `--label-each row`.
            [cell] Pour faire une étiquette de chaque cellule, ajoutez `--label-each cell`.
            [word] Pour faire une étiquette de chaque mot, ajoutez `--label-each word`.
        }
        [page] Si le tableau n’est pas ce que vous vouliez, choisissez « { $other ->
           *[line] { page-list-each-line }
            [row] { page-list-each-row }
            [cell] { page-list-each-cell }
            [word] { page-list-each-word }
        } ».
    }
fault-list-headings = La ligne qui contient { $row } a été prise pour un en-tête : elle n’est pas sur le plateau.
    .help = { $where ->
       *[file] Si elle doit y être, ajoutez `--headings no`.
        [page] Si elle doit y être, décochez « { setting-headings } ».
    }
fault-list-no-headings = La ligne qui contient { $row } est sur le plateau, mais ce sont peut-être des en-têtes.
    .help = { $where ->
       *[file] Pour l’écarter, ajoutez `--headings yes`.
        [page] Pour l’écarter, cochez « { setting-headings } ».
    }
fault-list-numbering = Le nombre qui commence chaque ligne a été pris pour une numérotation, et écarté.
    .help = { $where ->
       *[file] Pour garder chaque ligne entière, ajoutez `--label-each line`.
        [page] Pour le garder, choisissez « { page-list-each-line } ».
    }
fault-list-numbers = La colonne { $column } a été prise pour une numérotation, et écartée.
    .help = { $where ->
       *[file] Pour mettre ces nombres sur les cases, ajoutez `--word-column { $column }`.
        [page] Pour mettre ces nombres sur les cases, choisissez « { page-list-role-word } » au-dessus de cette colonne.
    }
fault-list-captions = La colonne { $words } a été prise pour les réponses : les cases ne montrent donc que les images.
    .help = { $where ->
       *[file] Pour l’imprimer sous les images, ajoutez `--picture-column { $pictures }`.
        [page] Pour l’imprimer sous les images, choisissez « { page-list-role-picture } » au-dessus de la colonne { $pictures }.
    }
fault-list-wrong-sum = Le résultat de { $sum } est faux, et irait sur la page des réponses.
    .help = { $where ->
       *[file] Corrigez-le. Pour un vrai ou faux, ajoutez `--label-each line`.
        [page] Corrigez-le. Pour un vrai ou faux, choisissez « { page-list-each-line } ».
    }
fault-list-no-group = Les lignes sans groupe, comme { $row }, ont été données à tous les groupes.
    .help = Si une ligne est pour un seul groupe, écrivez le nom de ce groupe à côté.

## Other faults of a list

fault-list-empty = La liste est vide.
    .help = { $where ->
       *[file] Écrivez un mot ou un émoji par ligne.
        [page] Tapez des mots, ajoutez des images ou choisissez des calculs.
    }
fault-list-not-text = Ce fichier n’est ni du texte brut ni un classeur lisible.
    .help = Enregistrez la liste en texte, CSV, .xlsx ou .ods, sans mot de passe, ou copiez-la et collez-la comme texte.
fault-list-too-large = Cette liste dépasse la limite de 1 Mo de texte.
    .help = Vérifiez que c’est le bon fichier, ou n’en gardez que la partie utile.
fault-list-other-sheets = Seule la feuille { $sheet } a été lue, et pas { $other }.
    .help = Pour utiliser une autre feuille, placez-la en premier.
fault-list-long-label = { $text } dépasse les { $most } caractères permis pour une étiquette ou une réponse.
    .help = Raccourcissez ce texte, ou écartez sa colonne.
fault-list-no-word = { $count ->
    [one] La ligne { $row } n’a pas de mot : elle a été écartée.
   *[other] { NUMBER($count) } lignes n’ont pas de mot : elles ont été écartées. La première est { $row }.
}
    .help = Écrivez le mot, ou prenez les mots dans une autre colonne.
fault-list-unsolved = { $count ->
    [one] Le calcul { $sums } n’a pas pu être fait : il n’a pas de réponse.
   *[other] { NUMBER($count) } calculs n’ont pas pu être faits et n’ont pas de réponse, dont { $sums }.
}
    .help = Écrivez chaque réponse dans une deuxième colonne.
fault-list-no-column = La liste n’a pas de colonne { $column }.
    .help = { $has_headings ->
        [yes] Donnez un nombre de 1 à { $width }, ou un en-tête. Les en-têtes sont { $known }.
       *[no] Donnez un nombre de 1 à { $width }.
    }
fault-list-column-twice = La colonne { $column } a été choisie pour deux usages.
    .help = Choisissez une autre colonne pour l’un des deux.
fault-list-many-groups = La liste nomme { NUMBER($count) } groupes, et la limite est de { $most }.
    .help = Vérifiez quelle colonne contient les groupes.
fault-list-no-pictures = Ce dossier ne contient aucune image imprimable.
    .help = Enregistrez les images en PNG, JPEG, WebP, GIF ou SVG.
fault-list-other-files = { $count ->
    [one] { $name } n’est pas une image imprimable : ce fichier a été écarté.
   *[other] { NUMBER($count) } fichiers ne sont pas des images imprimables, et ont été écartés. L’un d’eux est { $name }.
}
    .help = Enregistrez les images en PNG, JPEG, WebP, GIF ou SVG.
fault-list-picture-missing = La liste nomme l’image { $name }, qui n’a pas été ajoutée.
    .help = Ajoutez-la avec la liste, ou retirez-la de la liste.
fault-picture-linked = { fault-the-picture } affiche un autre fichier, qui n’est jamais ouvert.
    .help = Ouvrez-la dans un logiciel de dessin, et enregistrez-la en PNG.
fault-picture-lettering = { fault-the-picture } contient du texte pour lequel Rungs n’a pas de police.
    .help = Enregistrez-la en PNG, ou convertissez son texte en tracés.

## Dealing a list over boards

fault-list-no-free-square = Ce plateau n’a aucune case libre pour une étiquette.
    .help = Les étiquettes vont sur les cases sans saut ni action. Prenez un plateau qui en a.
fault-list-several-boards = La liste compte { NUMBER($items) } éléments, trop pour un plateau : elle est répartie sur { $boards }.
    .help = Pour avoir moins de plateaux, raccourcissez la liste.
fault-list-left-over = La liste compte { NUMBER($items) } éléments, et la place a manqué pour les { NUMBER($left) } derniers.
    .help = Coupez la liste, et faites une série avec chaque partie.
fault-list-group-replaced = La nouvelle liste n’a rien pour le groupe { $old } : ses plateaux passent au nouveau groupe { $new }.
    .help = Pour garder les deux groupes, ajoutez à la liste des lignes pour { $old }.
fault-list-group-unchanged = La nouvelle liste n’a rien pour le groupe { $group } : ses plateaux gardent leurs étiquettes.
    .help = Ajoutez à la liste des lignes pour ce groupe.
fault-list-in-group = { $group } : { $fault }
fault-highlight-unused = Aucun mot de ce plateau ne contient { $letters } : aucune lettre ne ressort.
    .help = Choisissez des lettres qui se suivent dans les mots.
fault-list-no-labels = Le plateau n’a pas d’étiquettes, il n’y a donc pas de page de réponses.
    .help = Mettez des calculs, ou une liste avec les réponses dans sa deuxième colonne.
fault-list-no-answers = Aucune étiquette n’a de réponse : la page des réponses ne fait qu’énumérer les cases.
    .help = Mettez des calculs, ou une liste avec les réponses dans sa deuxième colonne.

## The table of a list, in the studio

page-list-each-line = Ligne entière
page-list-each-row = Ligne d’un tableau
page-list-each-cell = Cellule
page-list-each-word = Mot isolé
page-list-role-word = Mot
page-list-role-answer = Réponse
page-list-role-picture = Image
page-list-role-group = Groupe
page-list-role-none = Inutilisée
page-list-column = Contenu de la colonne { $column }
page-list-cell = Ligne { $row }, colonne { $column }
page-list-picture = Choisir l’image de la ligne { $row }
page-list-remove-row = Retirer la ligne { $row }
page-list-new-row = Ajouter…
page-list-add-column = Ajouter une colonne
page-list-more-rows = { $count ->
    [one] Il y a { $count } autre ligne dans le texte ci-dessus.
   *[other] Il y a { $count } autres lignes dans le texte ci-dessus.
}
page-list-guess = Deviner de nouveau les colonnes
page-list-back = Remettre l’ancienne liste
page-find-pictures = Trouver une image pour chaque mot
page-finding = Choisir une image
page-finding-name = Chercher par nom
page-finding-none = Sans image
page-finding-nothing = Aucune image ne porte ce nom. Essayez un mot plus court, ou un autre.
page-sums-divide = des divisions
page-sums-bonds = des compléments
page-sums-doubles = des doubles
page-tables = Tables de multiplication
page-tables-all = toutes, ou certaines, comme 2, 5, 10
setting-tables = { page-tables }
setting-label-each = { page-list-each }
page-list-each = Une étiquette par
setting-headings = { page-list-headings }
page-list-headings = La première ligne contient les en-têtes

## Labels that look like moves

fault-list-labels-not-played = { $count } cases ont des étiquettes comme { $text }, qui ressemblent à des déplacements que ces cases ne font pas.
    .help = Les chiffres ne tiennent pas compte des étiquettes. Si elles ne sont là que pour être lues, il n’y a rien à changer.
page-practice-wanted = Tâches que chaque enfant doit faire par partie

## A world of one's own

fault-world-key = Un univers n’a pas de réglage nommé { $key }.
    .help = Ses réglages sont { $keys }.
fault-world-choice = Dans un univers, `{ $key }` ne peut pas être { $typed }.
    .help = Choisissez { $choices }.
fault-world-shape = `{ $key }` doit être une série de noms, chacun avec sa valeur.
    .help = Écrivez chacun sur sa propre ligne, sous la forme `nom: valeur`.
fault-world-colour = Dans la palette, `{ $part }` n’est pas une couleur.
    .help = Écrivez-la comme sur une page web, entre guillemets, par exemple `"#a5d8f5"`.
fault-world-words = Dans un univers, `{ $key }` doit être un texte d’au plus { $most } caractères.
    .help = Écrivez-le une fois, ou une fois par langue, comme `fr: Mon univers`.
fault-world-pictures = Les images d’un univers doivent être une liste d’au plus { $most } fichiers.
    .help = Enlevez-en.
fault-world-syntax = Le fichier de l’univers est illisible à partir de la ligne { $line }.
    .help = Écrivez chaque réglage une fois, sous la forme `nom: valeur`. Mettez entre guillemets les textes qui ont un deux-points.
fault-world-file-too-large = Le fichier de l’univers dépasse la limite de { $kilobytes } Ko.
    .help = N’y gardez que ses réglages. Ses images vont à côté.
fault-world-is-empty = Il n’y a dans { $name } aucune image pour faire un univers.
    .help = Mettez-y des dessins ou des photos, en fichiers PNG, JPEG, WebP ou SVG.
fault-world-blank = L’image { $name } est vide.
    .help = Laissez-la de côté. Si elle est dessinée en blanc, donnez-lui un trait ou un fond plus sombre.
fault-world-unknown = Aucun univers ne s’appelle { $name }.
    .help = { $where ->
       *[file] Choisissez { $choices }, ou donnez le chemin d’un dossier d’images. Dans un fichier de plateau, il part du dossier de ce fichier.
        [page] Choisissez un autre univers, ou déposez les images de ce dossier sur les univers.
    }
fault-world-drawing = Le dessin { $name } de l’univers est abîmé, ou contient autre chose que des formes simples.
    .help = Refaites l’univers à partir de son dossier.
fault-world-lacks-picture = L’image { $name } de l’univers n’est pas avec le plateau.
    .help = Refaites l’univers à partir de son dossier.

page-own-world = Le vôtre
page-own-world-add = Ajouter des images
page-own-world-hint = Déposez ici des dessins ou des photos pour faire votre propre univers. Cinq suffisent.
page-built-in-birthday =
    .title = Une aventure d’anniversaire
    .about = Un cadeau, avec un visage sur chaque pion et un gâteau à l’arrivée.

## The studio: work under way, and searches that fail

page-reading-photo = Lecture de la photo…
page-reading-files = Lecture des fichiers…
page-reading-jumps = Lecture des sauts…
page-making-file = Création du fichier…
page-dealing = Placement des mots…
page-unmade = Votre nouveau plateau apparaîtra ici.
page-not-made = Pas encore créé
page-cannot-make = Ce plateau ne peut pas être créé.
page-try-again = Réessayer
page-keep-board = Garder le plateau affiché
page-go-back = Revenir au plateau précédent
page-yours-is-kept = Ceci est un nouveau plateau. Le vôtre est gardé tel quel, dans Plateaux.
page-deal-set = Les mettre sur ces plateaux

## The studio: buttons that cure a fault

page-make-room = Faire de la place pour tout : { $squares } cases
page-remove-jump = Retirer : { $jump }
page-remove-action = Retirer l’action de la case { $square }
page-remove-label = Vider la case { $square }
page-put-back = Remettre comme avant
page-use-usual = Prendre le réglage habituel

## The studio: a board from a shop, and Adders

page-typed-jumps = Échelles et serpents : tapez ou collez le début et la fin de chacun
page-type-owned = Saisir mon plateau
page-skill = Un jeu de réflexion :
page-skill-because = il se joue à deux et sans dé, il n’y a donc pas de durée à estimer.
page-skill-rules =
    Un jeu de réflexion pour deux, sans dé. Posez trois pions sur le départ. Ils sont à vous deux.
    À ton tour, avance un pion au choix de 1, 2, 3 ou 4 cases, sans dépasser le 30. Plusieurs pions peuvent partager une case.
    S’il s’arrête au pied d’une échelle, il grimpe. S’il s’arrête sur la tête d’une vipère, il glisse en bas.
    Celui qui amène le dernier pion à l’étoile a gagné. Commencez chacun votre tour, et essayez avec plus de pions.

## The studio: the shelf, and files

page-card-players = { $players } { $players ->
    [one] joueur
   *[other] joueurs
}
page-card-age = { $age } ans, { page-card-players }
page-card-squares = { $squares } { $squares ->
    [one] case
   *[other] cases
}
page-card-boards = { $boards } { $boards ->
    [one] plateau
   *[other] plateaux
}
page-card-printed = Imprimé. { $when }
page-card-changed = { $when }
page-rename = Renommer
page-shelf-name = Son nom dans Plateaux
page-bin = Plateaux supprimés
page-empty-bin = Les supprimer pour de bon
page-at-line = Ligne { $line } : { $fault }
page-saving-hint = Le PDF que vous imprimez se rouvre dans Rungs, sur tout appareil, avec ses photos. Il en va de même pour chacun de ces fichiers. Gardez-en un pour tout plateau auquel vous tenez, car un navigateur peut oublier ce qu’il garde.
page-ready-to-share = { $name } est prêt.
page-download = Le télécharger
page-not-shared = Cet appareil n’a pas voulu partager ce fichier.
page-not-shared-help = Téléchargez-le, et envoyez-le depuis vos fichiers.
page-not-our-zip = Ce ZIP n’a pas été enregistré par Rungs, ou a été recompressé depuis.
page-not-our-zip-help = Décompressez-le, et ouvrez les fichiers qu’il contient.
page-same-names = Ces images portent le même nom dans des dossiers différents, et ont été écartées : { $names }.
page-same-names-help = Ouvrez chaque case marquée, et choisissez-y sa photo.
page-machine-translated = Les traductions sont automatiques, et aucun locuteur natif ne les a encore relues.
page-no-room-to-keep = Cet appareil n’a plus de place pour garder vos changements. Dans Plateaux, supprimez-en pour de bon, ou enregistrez un fichier.

## The studio: a plain field

setting-start-choice = { $choice ->
   *[0] 0: hors du plateau
    [1] 1
}
setting-die-example = 6, ou par exemple 1,1,2

page-no-part = Les lettres ou les images de ce plateau n’ont pas pu être téléchargées.
page-no-part-help = Connectez-vous et rechargez la page. Ensuite, elles restent sur cet appareil.
