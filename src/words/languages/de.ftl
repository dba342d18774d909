# German. Machine-made, and not yet read by a native speaker. The English catalogue explains the messages.

## The language

language-name = Deutsch
    .english = German
language-code = de
language-direction = ltr
language-digits = 0123456789
language-decimal-mark = ,

list-more = { $some }, { $one }
list-and = { $some } und { $one }
list-or = { $some } oder { $one }

## The worlds

title = Leiterspiel
way-up = { $up ->
   *[ladder] eine Leiter
    [bubbles] eine Blasenspur
    [rocket] eine Rakete
    [neck] ein langer Hals
    [sunflower] eine Sonnenblume
    [rainbow] ein Regenbogen
    [cable-car] eine Seilbahn
}
way-down = { $down ->
   *[snake] eine Schlange
    [slide] eine Rutsche
    [eel] ein Aal
    [comet] ein Komet
    [mudslide] eine Matschrutsche
    [stream] ein Bach
    [dragon] ein Drache
    [sledge] ein Schlitten
}

## The board

start = Start
start-on-first = Start auf { $first }
coloured-in-by = Ausgemalt von

## The picture rules

card-roll = { $dice ->
    [one] Würfle und zähle.
   *[other] Wirf { $dice } Würfel, addiere.
}
    .then = Folge dem Weg.
card-race = Dreh oder würfle.
    .then = Sag jede Zahl.
card-up = { $up ->
   *[ladder] Unten an der Leiter?
    [bubbles] Luftblasen?
    [rocket] Eine Rakete?
    [neck] Ein langer Hals?
    [sunflower] Ein Blumentopf?
    [rainbow] Ein Regenbogen?
    [cable-car] Eine Seilbahn?
}
    .then = { $up ->
       *[ladder] Klettere hinauf!
        [bubbles] Schwebe hinauf!
        [rocket] Flieg hinauf!
        [rainbow] Steig hinauf!
        [cable-car] Fahr hinauf!
    }
card-down = { $down ->
   *[snake] Schlangenkopf?
    [slide] Oben an der Rutsche?
    [eel] Kopf eines Aals?
    [comet] Ein Komet?
    [mudslide] Eine Matschrutsche?
    [stream] Eine Ente?
    [dragon] Drachenkopf?
    [sledge] Ein Schlitten?
}
    .then = { $down ->
       *[snake] Rutsch hinunter!
        [comet] Saus hinunter!
        [stream] Schwimm hinunter!
        [sledge] Saus hinunter!
    }
card-forward = Weißer Pfeil?
    .then = So viele Felder vor.
card-back = Schwarzer Pfeil?
    .then = So viele zurück.
card-go-to = Wegweiser?
    .then = Geh auf dieses Feld.
card-back-to-start = Häuschen?
    .then = Zurück zum Start.
card-miss = Schlafmütze?
    .then = Setz einmal aus.
card-miss-more = Schlafmütze?
    .then = Du musst aussetzen.
card-roll-again = Runder Pfeil?
    .then = Würfle noch mal!
card-win = { $until ->
   *[winner] Zuerst am
    [everyone] Schon am
} { $goal ->
   *[star] Stern
    [picture] Bild
    [named] Ziel „{ $name }“
}?
    .then = { $until ->
       *[winner] Gewonnen!
        [everyone] Feuere die anderen an!
    }

## The rules

starting-place = { $start ->
   *[off] den Start
    [on] Feld { $first }
}
rule-set-up = Stellt die Figuren auf { starting-place }. Wer am höchsten würfelt, beginnt, dann geht es nach links weiter.
    .heading = Vorbereitung
rule-share = Auf einem Feld dürfen mehrere Figuren stehen.
rule-bump = Landest du auf einer anderen Figur, muss sie zurück auf { starting-place }. Dort und im Ziel wird niemand hinausgeworfen.
    .heading = Hinauswerfen
rule-turn = Würfle und zieh so viele Felder weiter. Es zählt nur das Feld, auf dem du landest: Liegt { way-up } oder { way-down } auf dem Weg, ziehst du daran vorbei.
    .heading = Dein Zug
rule-race = Sag beim Ziehen die Zahlen, über die du gehst. Von der Drei aus heißt es „vier, fünf“ und nicht „eins, zwei“.
    .heading = Dein Zug
rule-labels = Sag laut, was auf dem Feld zu sehen ist, auf dem du landest.
    .heading = Die Felder
rule-count-by = Die Zahlen steigen immer um { $step }. Zieh für jedes Würfelauge ein Feld weiter und sag jede Zahl laut.
    .heading = Zählen
rule-write-numbers = Trag vor dem Spiel die fehlenden Zahlen ein.
    .heading = Die Zahlen
rule-die = Der Würfel dieses Spiels zeigt { $faces }. Mit einem normalen Würfel gilt: { $how }.
    .heading = Der Würfel
rule-large-die = Nimm einen Würfel oder eine Drehscheibe mit den Zahlen { $faces }.
    .heading = Der Würfel
die-range = { $lowest } bis { $highest }
die-change = { $spots } als { $face }
die-count = { $pattern ->
    [odd-even] Ungerade zählt als 1, gerade als 2
   *[other] Zähle { $changes }
}
die-ignore = Bei { $spots } wird neu gewürfelt
die-both = { $count }. { $ignore }
rule-enter = Du musst eine { $rolls } würfeln, um den Start zu verlassen. Zieh dann so viele Felder.
    .heading = Loslaufen
rule-again = { $earned-by ->
   *[highest] Würfelst du eine { $roll }
    [doubles] Zeigen alle Würfel dieselbe Zahl
}, würfelst du noch einmal{ $sleepyheads ->
    [0] .
   *[other] , außer du landest auf einer Schlafmütze.
}
    .heading = Noch einmal
rule-third-stop = Beim dritten Mal in einem Zug bleibst du stehen, und dein Zug ist vorbei.
rule-third-cancel = Beim dritten Mal in einem Zug gehst du dorthin zurück, wo er begann, und hörst auf.
rule-third-restart = Beim dritten Mal in einem Zug gehst du zurück auf { starting-place } und hörst auf.
rule-sleep = Steht bei der Schlafmütze eine Zahl, setzt du so oft aus, sonst einmal.
    .heading = Aussetzen
rule-to-start = Trägt { way-down } das Zeichen des Starts, musst du ganz an den Anfang zurück.
    .heading = Zum Start
rule-chain = Bringt dich { $signs ->
    [0] { way-up } oder { way-down }
   *[other] { way-up }, { way-down } oder ein Zeichen
} auf ein Feld, von dem es wieder weitergeht, { $chains ->
    [follow] folgst du auch diesem Weg.
   *[stop] bleibst du dort stehen.
}
    .heading = Hintereinander
rule-finish = { $finish ->
   *[exact] Du musst die { $last } genau treffen. Würfelst du zu viel, bleibst du stehen.
    [bounce] Du musst die { $last } genau treffen. Würfelst du zu viel, ziehst du den Rest rückwärts.
    [any] { $until ->
       *[winner] Du musst nicht genau treffen: Wer die { $last } erreicht oder darüber hinauskommt, gewinnt.
        [everyone] Du musst die { $last } nicht genau treffen.
    }
}
    .heading = Das Ziel
rule-play-on = Es geht weiter, bis alle im Ziel sind.
    .heading = Weiterspielen
rule-length = Mit { $players ->
    [one] einer Person
   *[other] { $players } Personen
} dauert ein typisches Spiel etwa { $typical ->
    [one] 1 Minute
   *[other] { $typical } Minuten
}{ $until ->
   *[winner] {""}
    [everyone] , bis alle im Ziel sind
}, und 9 von 10 dauern höchstens { $long } Min. Die Minuten sind geschätzt.
    .heading = Spieldauer
length-is-simulated = Diese Zahlen stammen aus simulierten Spielen.

## Tips

tips = Tipps für die ersten Spiele
tip-count = Tippt auf jedes Feld und sagt gemeinsam die Zahl darauf. Das Feld, auf dem die Figur steht, zählt nicht mit.
    .heading = Laut zählen
tip-path = Fahrt den Weg vor dem Spiel mit dem Finger nach. { $path ->
   *[zigzag] Jede Reihe läuft andersherum, und die falsche Richtung ist der häufigste Fehler.
    [rows] Am Ende einer Reihe geht es am Anfang der nächsten weiter.
    [trail] Er schlängelt sich von Stein zu Stein bis ins Ziel.
}
    .heading = { $path ->
       *[zigzag] Den Zickzack zeigen
        [rows] Die Reihen zeigen
        [trail] Den Pfad zeigen
    }
tip-finish = Lest die Regel für das Ziel vor dem ersten Wurf vor{ $until ->
   *[winner] {" "}und entscheidet, ob ihr nach dem ersten Sieg aufhört oder weiterspielt.
    [everyone] .
}
    .heading = Das Ende absprechen
tip-luck = So { way-down } ist Pech und kein Fehler. Wer hinten liegt, hat noch nicht verloren: Sagt das, bevor es passiert.
    .heading = Auch wer führt, kann rutschen

## The kit

kit-rules = So wird gespielt
kit-own-rules = Die Regeln
kit-scale = 100 mm. Sonst in „tatsächlicher Größe“ drucken.
kit-spinner = Leg eine Büroklammer auf den Punkt. Halte sie dort mit einer Bleistiftspitze fest und schnipp sie an. Bleibt sie auf einer Linie stehen, schnipp noch einmal.
    .heading = Drehscheibe
kit-spinner-times = Dreh { $dice }-mal und zähle zusammen.
kit-spinner-care = Auf die Klammer sollte ein Erwachsener achten.
kit-die = Schneide an der durchgezogenen Linie, falte an den gestrichelten und kleb die Laschen innen fest. Am besten geht es mit Karton.
    .heading = Würfel zum Falten
kit-die-log = Kleb beide Enden zu. Roll ihn wie einen Baumstamm und lies die obere Seite ab.
kit-die-times = Bastle { $dice } davon, oder würfle { $dice }-mal und zähle zusammen.
kit-tokens =
    { $colour ->
       *[no] Mal sie aus und schneide an den durchgezogenen Linien.
        [yes] Schneide die Figuren an den durchgezogenen Linien aus.
    } Falte sie an den gestrichelten zu einem Zelt und kleb die Laschen als Boden übereinander.
    An Münzen, Knöpfen und kleinen Würfeln können Kinder unter drei Jahren ersticken. { $size ->
       *[big] Nehmt lieber diese großen Figuren und bleibt beim Spielen dabei.
        [small] Das gilt auch für so kleine Figuren wie diese: Haltet sie von den Kleinsten fern und bleibt beim Spielen dabei.
    }
    .heading = Figuren zum Aufstellen

## Posters

poster-sheet = Reihe { $row } von { $rows }, Blatt { $column } von { $columns }.
poster-first = Dieses Blatt zuerst hinlegen.
poster-next = An den Strichen schneiden und die Kante bis zu den Marken auf das Nachbarblatt kleben.

## Lessons

rule-questions = Beantworte die Frage des Feldes, auf dem du landest.
    .heading = Die Felder
question-mark = ?
question-cards = Schneide die Karten an den gestrichelten Linien aus und leg sie neben den Spielplan. Landest du auf einem Feld mit einem ?, nimm die Karte mit seiner Nummer.
    .heading = Fragekarten
question-squares = { $count ->
    [one] Feld
   *[other] Felder
} { $squares }
answers = Die Nummer jedes Feldes, sein Inhalt und die Lösung. Diese Seite ist nicht für die Spieler.
    .heading = Lösungen
tally = { $named ->
   *[no] Über jede Spalte kommt der Name eines Kindes.{" "}
    [yes] {""}
}Jeder Versuch wird notiert: ein Haken, wenn er richtig war, und ein Kreis, wenn Hilfe nötig war.
    .heading = Strichliste
tally-name = Name

## Stickers

stickers = Schneide jeden Aufkleber aus und klebe ihn auf das Feld mit derselben Zahl. Sie passen auf Felder von { $side } mm. Die Karte kommt in die Schachtel.
    .heading = Aufkleber für ein kürzeres Spiel
stickers-none = Aufkleber sind nicht nötig. Schneide die Karte aus und lege sie in die Schachtel.
stickers-needless = Dieses Spiel endet schon rechtzeitig, also muss sich nichts ändern.
stickers-map = Wohin sie gehören
stickers-card = Unsere Hausregeln
stickers-cover = Auf { $count ->
    [one] Feld
   *[other] den Feldern
} { $squares } passiert nichts. Landest du auf einem Aufkleber, bleibst du einfach stehen.
stickers-cover-many = Landest du auf einem Aufkleber, passiert nichts: Du bleibst einfach stehen.
stickers-race = { $until ->
   *[winner] Lauf zur Fahne auf der { $square }! Wer sie zuerst erreicht oder darüber hinauskommt, gewinnt.
    [everyone] Lauf zur Fahne auf der { $square }! Sie ist das neue Ziel, und du musst sie nicht genau treffen.
}
stickers-rest = Alle anderen Regeln bleiben gleich.
stickers-typical = Ein typisches Spiel
stickers-long = Ein langes Spiel (1 von 10)
stickers-minutes = { $minutes } Min.
    .before = Vorher
    .now = Jetzt
stickers-estimate = Die Minuten sind geschätzt, für { $players ->
    [one] eine Person
   *[other] { $players } Personen
}{ $until ->
   *[winner] .
    [everyone] , bis alle im Ziel sind.
}

## Matching shapes

match-card = Dreh die Scheibe.
    .then = Hüpf zu dieser Form.
match-card-again = Runder Pfeil?
    .then = Dreh noch mal!
match-set-up = Stellt die Figuren auf { starting-place }. Das jüngste Kind beginnt.
match-turn = Hüpf auf das nächste Feld mit deiner Form. Das letzte Feld hat alle Formen.
    .heading = Dein Zug
match-counting = Ein älteres Kind kann stattdessen würfeln und die Felder zählen. Die Chancen bleiben gleich.
    .heading = Zählen geht auch
match-tip = Nennt die Form gemeinsam und lasst das Kind sie suchen. Zeigt den Weg entlang, wenn es Hilfe braucht.
    .heading = Die Form benennen

## Playing together

team-card-sun = Die Sonne?
    .then = Sie geht einen Schritt.
team-card-home = Kommt zum { $goal ->
   *[star] Stern
    [picture] Bild
    [named] Ziel „{ $name }“
},
    .then = { $rival ->
       *[yes] bevor es dunkel wird!
        [no] alle zusammen!
    }
team-set-up = Stellt eine einzige Figur auf { starting-place }{ $rival ->
   *[yes] {" "}und die Sonne an den Anfang ihrer Reihe
    [no] {""}
}. Diese Figur zieht ihr abwechselnd.
team-turn = Würfle und zieh die Figur so viele Felder weiter. Es zählt nur das Feld, auf dem sie landet.
    .heading = Dein Zug
team-sunset = Vor der Nacht zu Hause? Dann gewinnen alle! Schläft die Sonne ein, ist Schlafenszeit: Morgen versuchen wir es wieder.
    .heading = Die Sonne
team-sun = Sonne
team-die = Mit einem normalen Würfel gilt: { $how }.
    .heading = Der Würfel
team-spinner = Nimm die Drehscheibe mit der Sonne.
    .heading = Die Drehscheibe
team-tip = Freut euch über jeden Hüpfer, egal von wem. Am Zurückrutschen ist niemand schuld: Sagt zusammen „Hoppla!“ und spielt weiter.
    .heading = Ihr seid ein Team
team-tip-sun = Gähnt, sagt der Sonne gute Nacht und bringt die Figur ins Bett. Dann wird es Morgen, und ihr könnt noch einmal spielen.
    .heading = Wenn die Sonne untergeht

## Players with names

seats-unnamed = Kind { $number }
seats-set-up = Stellt die Figuren auf { starting-place }.
seats-first = { $name } beginnt
seats-then = { $some }, dann { $name }
seats-order = { $order }.
seats-head-start = { $name } hat einen Vorsprung und startet auf Feld { $square }.

## Practice, and a note of the board's own

repeats-card = Sag es { $times }-mal.
    .then = Bei jedem Halt.
note-heading = Denk daran
lesson-date = Datum
lesson-total = Summe
lesson-answers = Was auf den Feldern all dieser Spielpläne steht, mit den Lösungen. Diese Seite ist nicht für die Spieler.
    .heading = Lösungen

## The studio

page-tagline = Ein Leiterspiel, das rechtzeitig endet
page-language = Sprache dieser Seite
page-undo = Rückgängig
page-redo = Wiederholen
page-boards = Pläne
page-who-plays = Wer spielt
page-age = Alter ab
page-younger = Jünger
page-older = Älter
page-players = Spieler
page-fewer-players = Weniger Spieler
page-more-players = Mehr Spieler
page-minutes = Minuten
page-less-time = Weniger Zeit
page-more-time = Mehr Zeit
page-any = egal
page-to-suit = passend
page-usual-minutes = Die üblichen { $minutes } Minuten für dieses Alter nehmen

page-the-board = Der Spielplan
page-drawing = Der Spielplan, wie er gedruckt wird
page-loading = Dein Spielplan entsteht…
page-cannot-draw = Dieser Spielplan lässt sich erst zeichnen, wenn sein Fehler behoben ist.
page-squares-by-key = Felder. Pfeiltasten bewegen, Eingabe bearbeitet, Entf löscht einen Sprung.
page-board-before = Voriger Spielplan
page-board-after = Nächster Spielplan
page-place-in-set = Spielplan { $place } von { $boards }
page-another-board = Anderer Spielplan
page-another-set = Anderer Satz
page-move-jumps = Sprünge neu mischen
page-add-jumps = Sprünge für mich setzen
page-hint-finger = Tippe auf ein Feld, um es zu ändern.
page-hint-mouse = Klicke auf ein Feld, um es zu ändern. Ziehe von einem zum anderen für eine Leiter oder Schlange.

page-verdict = Urteil
page-players-count = { $players } Spieler
page-age-with = { $age } Jahre und { $players }
page-duration =
    { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }
page-until-all-home = { $duration }, bis alle im Ziel sind
page-suits = Passt für { $whom }:
page-suits-because = Ein Spiel dauert etwa { $typical }, und 9 von 10 enden in { $long } (Ziel: { $aim }).
page-too-long = Zu lang für { $whom }:
page-too-long-because = Ein Spiel dauert etwa { $typical }, und 1 von 10 dauert über { $long } (Ziel: { $aim }).
page-too-close = Zu knapp für { $whom }:
page-no-aim = Für { $whom } dauert ein Spiel etwa { $typical }, und 9 von 10 enden in { $long }.
page-print = Drucken
page-faults = Fehler
page-warnings = Gut zu wissen
page-not-working = Dieser Spielplan funktioniert noch nicht.
page-simulated = Simuliert, nicht exakt: aus { $games } Spielen.
page-edit-square = Feld { $square } bearbeiten
page-trim = Entfernen, was außerhalb liegt
page-show-field = Zu dieser Einstellung
page-fix-fit = Passend machen
page-fix-shorten = Aufkleber finden
page-fix-design = Neuer Spielplan
page-fix-font = Schriftdatei wählen
page-fix-any-roll = Jeder Wurf darf gewinnen
page-fix-minutes =
    { $amount } { $amount ->
        [one] Minute
       *[other] Minuten
    } erlauben
page-fix-longer = Ein längeres Spiel, mit Würfen von 1 bis { $amount }
page-dismiss = Hinweis schließen
page-cancel = Abbrechen
page-designing = Spielpläne werden erprobt…
page-fitting = Sprünge werden versetzt…
page-shortening = Aufkleber werden erprobt…

page-look = Titel und Aussehen
page-title = Titel
page-untitled = Leiterspiel
page-theme = Welt
page-path = Weg
page-path-zigzag = Zickzack
page-path-rows = Reihen
page-path-trail = Pfad
page-colour = Tinte
page-colour-false = Zum Ausmalen
page-colour-true = In Farbe
page-numbers = Zahlen
page-numbers-all = Alle
page-numbers-fives = Jede fünfte
page-numbers-none = Keine
page-numbers-dots = Mit Punkten
page-count-by = Zählen
page-count-by-other = Oder in Schritten von
page-board-language = Sprache des Spielplans
page-digits = Ziffern
page-digits-native = Die der Sprache
page-own-language = Eigene Übersetzung verwenden…
page-machine-made = Die Übersetzungen sind maschinell erstellt und noch nicht von Muttersprachlern gelesen. Fehlermeldungen sind auf Englisch.
page-instructions = Eigene Anleitung statt der gedruckten Regeln

page-class = Wörter, Rechnen und Klassensätze
page-list = Wörter, Fragen oder eine Tabelle: hier einfügen oder ablegen
page-list-files = Liste oder Bilder hinzufügen…
page-remove-picture = { $name } entfernen
page-sums = Auf den Feldern
page-sums-none = meine eigene Liste
page-sums-add = Plus
page-sums-subtract = Minus
page-sums-times = Einmaleins
page-up-to = Bis
page-count = Verschiedene Pläne
page-squares-each = Felder je Plan
page-class-hint = Die Spielerzahl gilt je Plan: 25 Kinder an Vierertischen brauchen 7 Pläne. Der angezeigte Plan bleibt erhalten.
page-make-boards = Spielpläne erstellen
page-deal = Auf diesen Plan setzen
page-made-set = Hier sind { $boards } verschiedene Spielpläne. Drucken liefert alle.
page-answers = Auch eine Lösungsseite drucken
page-seconds-per-task = Sekunden je Wort oder Aufgabe
page-practice =
    Bis zum Ziel löst jedes Kind etwa { $tasks } { $tasks ->
        [one] Aufgabe
       *[other] Aufgaben
    } und trifft auf { $met } deiner { $all }.

page-mix = Leitern, Schlangen und Überraschungen
page-ladders = Leitern
page-snakes = Schlangen
page-actions = Aktionsfelder
page-climb = Felder, die eine Leiter bringt
page-drop = Felder, die eine Schlange kostet
page-least = Mindestens
page-most = Höchstens
page-keep-rules = Würfel und Regeln dieses Plans behalten
page-mix-hint = Auf einem Aktionsfeld steht etwa „3 vor“ oder „noch einmal würfeln“. Was leer bleibt, wird passend gewählt.
page-make-mix = So entwerfen

page-rules = Größe und Regeln
page-squares = Felder
page-columns = Spalten
page-die = Würfel: 6 oder z. B. 1,1,2
page-dice-count = Wie viele Würfel
page-finish = Ein Wurf über das Ziel hinaus
page-finish-exact = verfällt
page-finish-bounce = geht zurück
page-finish-any = gewinnt
page-bump = Auf einer anderen Figur landen
page-bump-never = bewirkt nichts
page-bump-start = schickt sie zum Start
page-start = Figuren starten
page-start-off = vor dem Plan
page-start-on = auf Feld 1
page-enter-on = Würfe zum Einsetzen
page-roll-again = Noch einmal würfeln
page-again-never = nie
page-again-highest = beim höchsten Wurf
page-again-doubles = bei Pasch
page-third = Der dritte in Folge
page-third-play = wird gezogen
page-third-stop = beendet den Zug
page-third-cancel = lässt den Zug verfallen
page-third-restart = führt zum Start
page-chains = Endet ein Sprung auf einem anderen
page-chains-unset = nicht festgelegt
page-chains-follow = geht es weiter
page-chains-stop = bleibt man stehen

page-printing = Papier, Poster und Bastelset
page-paper = Papier
page-orientation = Ausrichtung
page-orientation-auto = Wie es passt
page-orientation-portrait = Hoch
page-orientation-landscape = Quer
page-poster = Poster
page-poster-none = Nein, ein Blatt
page-poster-size = { $sheets } Blätter, { $across } mal { $down }
page-margin = Rand in mm
page-kit = Mit Bastelset: Regeln, Drehscheibe, Würfel und Figuren
page-kit-each = Kreisel und Figuren für jeden Tisch
page-path-only = Nur den Weg drucken, zum Selbermalen

page-time = Spielverlauf und Dauer
page-typical = Typisches Spiel
page-long = 9 von 10 enden in
page-about-minutes = etwa { $minutes } Min.
page-curve = Die Chance, dass ein Spiel noch läuft, Minute für Minute
page-caveat = Die Chance, dass ein Spiel noch läuft. Minuten sind geschätzt, mit { $seconds } Sekunden je Wurf.
page-aim = Ziel: { $minutes } Min.
page-minutes-axis = Min.
page-games-fit = In die Zeit passen etwa { $games } typische Spiele.
page-ups-and-downs = Bis zum Ziel geht es im Schnitt { $climbs }-mal hinauf und { $slides }-mal hinunter.
page-no-climb = In { $percent } % der Spiele steigt ein Spieler kein einziges Mal auf.
page-leader-loses = Wer zur Halbzeit führt, verliert noch { $percent } % der Spiele.
page-seconds-per-roll = Sekunden je Wurf
page-usual-for-age = wie im Alter üblich
page-play-on = Spielen, bis alle im Ziel sind
page-heat = Die häufigsten Felder einfärben

page-shorten = Ein gekauftes Spiel verkürzen
page-shorten-hint = Zieht sich das gekaufte Spiel hin? Wähle es unter Pläne, oder übertrage es auf einen leeren Plan. Sag, wer spielt, und Rungs findet die wenigsten Aufkleber, mit denen es rechtzeitig endet.
page-find-stickers = Die Aufkleber finden
page-choose-owned = Mein Spiel wählen
page-square-mm = Breite eines Felds auf deinem Plan, in mm
page-cover =
    Überklebe { $count ->
        [one] Feld
       *[other] die Felder
    } { $squares }.
page-new-finish =
    { $finish ->
        [exact] Ein zu hoher Wurf verfällt.
        [bounce] Ein zu hoher Wurf geht zurück.
       *[other] Jeder Wurf darf gewinnen.
    }
page-race-to = Das Ziel ist die { $square }: Wer sie zuerst erreicht oder überholt, gewinnt.
page-shorter = Die langen Spiele sinken von { $before } auf { $after } Minuten.
page-proof =
    { $proof ->
        [needless] Dieses Spiel endet schon rechtzeitig, es muss nichts geändert werden.
        [fewest] Weniger Änderungen reichen für den ganzen Plan nicht.
        [nearer] Keine Aufkleber oder Zielregel machen den ganzen Plan kurz genug.
       *[other] Es gab zu viele Möglichkeiten, um alle zu prüfen; vielleicht gibt es bessere Aufkleber.
    }
page-long-game = Ein langes Spiel ist 1 von 10, und Minuten sind geschätzt.
page-print-stickers = Aufkleber drucken
page-use-stickers = Auf dem Plan zeigen

page-files = Speichern und teilen
page-files-hint = Eine Plandatei enthält alles, auch Fotos, und öffnet sich in Rungs auf jedem Gerät. Speichere jeden Plan, der dir wichtig ist, denn ein Browser kann vergessen.
page-save-yaml = Plandatei speichern
page-save-png = Als PNG speichern
page-save-svg = Als SVG speichern
page-licences = Lizenzen der Schriften
page-saved = { $name } liegt in deinen Downloads.
page-ready-to-print =
    { $name } ({ $pages } { $pages ->
        [one] Seite
       *[other] Seiten
    }) liegt in deinen Downloads. Öffne die Datei und drucke in „Originalgröße“.
page-share = An Drucker oder App senden
page-privacy = Nichts verlässt dieses Gerät. Deine Pläne und Fotos entstehen und bleiben hier. Minuten sind Schätzungen nach Faustregeln für jedes Alter.

page-square = Feld { $square }
page-square-printed = Feld { $square }, gedruckt als { $printed }
page-has-fault = Hat einen Fehler
page-square-before = Voriges Feld
page-square-after = Nächstes Feld
page-done = Fertig
page-way-up =
    { $up ->
        [bubbles] Blasen
        [rocket] Rakete
        [neck] Langer Hals
        [sunflower] Sonnenblume
        [rainbow] Regenbogen
        [cable-car] Seilbahn
       *[other] Leiter
    }
page-way-down =
    { $down ->
        [slide] Rutsche
        [eel] Aal
        [comet] Komet
        [mudslide] Matschrutsche
        [stream] Bach
        [dragon] Drache
        [sledge] Schlitten
       *[other] Schlange
    }
page-jump =
    { $way } von { $from } { $to ->
        [0] zum Start
       *[other] nach { $to }
    }
page-from = Von
page-to = Nach
page-pin = Fixieren
page-delete = Löschen
page-jump-hint = Zum Verschieben die Punkte ziehen. Fixiert bleibt er beim Mischen stehen.
page-add-to = Sprung nach
page-a-square = Feld
page-add = Setzen
page-pick = Ende antippen
page-picking = Tippe auf das Feld, auf dem er endet.
page-needs-square = Gib die Nummer eines anderen Felds ein. Für eine Schlange zum Start gib 0 ein.
page-action = Was hier passiert
page-action-none = Nichts
page-action-forward = Vorrücken
page-action-back = Zurückgehen
page-action-go-to = Zu einem Feld gehen
page-action-back-to-start = Zurück zum Start
page-action-miss = Aussetzen
page-amount =
    { $action ->
        [miss] Runden
        [go-to] Nummer
       *[other] Wie weit
    }
page-label = Wort oder Emoji
page-emoji = Emoji darüber
page-answer = Lösung
page-photo = Das Foto auf diesem Feld
page-choose-photo = Foto…
page-no-photo = Kein Foto
page-photo-privacy = Fotos verlassen dieses Gerät nie.

page-close = Schließen
page-new = Neuen Spielplan erstellen
page-open-file = Datei öffnen…
page-mine = Meine Spielpläne
page-built-in = Mit einem von diesen beginnen
page-paste = Einen Plan als Text einfügen
page-pasted = Der Text einer Plandatei
page-open-pasted = Eingefügtes öffnen
page-blank = Leerer Spielplan
page-about-blank = Dreißig leere Felder zum Selbstfüllen.
page-about-age = Entworfen für { $age } Jahre.
page-about-adders = Ein Plan für das Denkspiel Adders and Ladders.
page-about-animals = Nenne das Tier, auf dem du landest.
page-about-chutes = Der Aufbau von Milton Bradleys Chutes and Ladders.
page-about-classic = Ein traditioneller Plan mit hundert Feldern.
page-about-counting = Von 1 bis 10, zum Zahlenlernen.
page-about-number-race = Zehn Felder in einer Reihe. Sag die Zahlen, über die du ziehst.
page-about-phonics = Englische Wörter mit sh, ch und th zum Vorlesen.
page-about-board = { $squares } Felder, { $when }
page-about-set = { $boards } Spielpläne, { $when }
page-copy = Kopieren
page-action-on = { $action }: { $title }
page-removed = „{ $title }“ wurde gelöscht.
page-bring-back = Zurückholen
page-forked = Dieser Plan wurde auch in einem anderen Tab geändert. Beide Fassungen stehen unter Pläne.
page-changed-copy = Das ist die Datei, wie sie gespeichert ist. Deine hier geänderte Kopie bleibt auch erhalten.
page-go-to-copy = Zu meiner geänderten Kopie

page-storage-blocked = Dieser Browser speichert deine Pläne nicht. Beim Schließen der Seite gehen sie verloren.
page-storage-full = Auf diesem Gerät ist kein Platz für deine Änderungen. Lösche einen Plan, den du nicht mehr brauchst, oder speichere eine Datei.
page-save-unkept = Diesen Plan als Datei speichern
page-failed = Das hat nicht geklappt.
page-too-large = Das ist zu groß.
page-too-large-help = Nimm kleinere oder weniger Bilder: höchstens 30 MB.
page-stopped = Das Studio wurde beendet.
page-stopped-help = Dein Plan ist in diesem Browser sicher. Starte das Studio neu und lade die Seite noch einmal.
page-cannot-start = Rungs konnte in diesem Browser nicht starten.
page-cannot-start-help = Lade die Seite online neu. Hilft das nicht, aktualisiere den Browser.
page-crashed = Rungs konnte das nicht abschließen, vielleicht fehlt Speicher.
page-crashed-help = Dein Plan ist sicher. Versuche es noch einmal, oder nimm einen kleineren Plan oder ein kleineres Bild.
page-no-font = Die Schrift für diesen Plan konnte nicht geladen werden.
page-no-font-help = Geh online und lade die Seite neu. Danach bleibt sie auf diesem Gerät.
