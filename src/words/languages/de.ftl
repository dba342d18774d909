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

## The picture rules. Each line should be three or four short words.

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

## Playing together. Nothing here speaks of a winner, a leader or overtaking.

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

## Players with names. Write so that any name fits, a girl's or a boy's.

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

## Joining a poster

poster-joining = Leg das erste Blatt des Plans hin. Schneide jedes weitere an den Strichen ab und kleb diese Kante bis zu den Marken auf das Nachbarblatt.

## The studio

## The top of the page, and who plays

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

## The board on the screen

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

## The verdict, and what to do about it

page-verdict = Urteil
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
page-fix-longer = Ein längeres Spiel, mit Würfen von 1 bis { $amount }
page-dismiss = Hinweis schließen
page-cancel = Abbrechen
page-designing = Spielpläne werden erprobt…
page-fitting = Sprünge werden versetzt…
page-shortening = Aufkleber werden erprobt…

## Title and look

page-look = Titel und Aussehen
page-title = Titel
page-theme = Welt
page-path = Weg
page-colour = Tinte
page-colour-false = Zum Ausmalen
page-colour-true = In Farbe
page-numbers = Zahlen
page-count-by = Zählen
page-count-by-other = Oder in Schritten von
page-board-language = Sprache des Spielplans
page-digits = Ziffern
page-own-language = Eigene Übersetzung verwenden…
page-instructions = Eigene Anleitung statt der gedruckten Regeln

## Lists and class sets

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
page-practice =
    Bis zum Ziel löst jedes Kind etwa { $tasks } { $tasks ->
        [one] Aufgabe
       *[other] Aufgaben
    } und trifft auf { $met } deiner { $all }.

## Designing to order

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

## Size and rules

page-rules = Größe und Regeln
page-squares = Felder
page-columns = Spalten
page-start = Figuren starten
page-roll-again = Noch einmal würfeln
page-chains-unset = nicht festgelegt

## Paper

page-printing = Papier, Poster und Bastelset
page-poster = Poster
page-poster-none = Nein, ein Blatt
page-poster-size = { $sheets } Blätter, { $across } mal { $down }
page-kit = Mit Bastelset: Regeln, Drehscheibe, Würfel und Figuren

## How it plays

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
page-heat = Die häufigsten Felder einfärben

## Shortening

page-shorten = Ein gekauftes Spiel verkürzen
page-shorten-hint = Zieht sich das gekaufte Spiel hin? Wähle es unter Pläne, oder übertrage es auf einen leeren Plan. Sag, wer spielt, und Rungs findet die wenigsten Aufkleber, mit denen es rechtzeitig endet.
page-find-stickers = Die Aufkleber finden
page-choose-owned = Mein Spiel wählen
page-square-mm = Breite eines Felds auf deinem Plan, in mm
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

## Saving

page-files = Speichern und teilen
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

## A square's panel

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

## The shelf of boards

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
page-copy = Kopieren
page-action-on = { $action }: { $title }
page-removed = „{ $title }“ wurde gelöscht.
page-bring-back = Zurückholen
page-forked = Dieser Plan wurde auch in einem anderen Tab geändert. Beide Fassungen stehen unter Pläne.
page-changed-copy = Das ist die Datei, wie sie gespeichert ist. Deine hier geänderte Kopie bleibt auch erhalten.
page-go-to-copy = Zu meiner geänderten Kopie

## When something goes wrong

page-storage-blocked = Dieser Browser speichert deine Pläne nicht. Beim Schließen der Seite gehen sie verloren.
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

## Pieces of faults and advice

fault-quoted = { $where ->
   *[file] `{ $text }`
    [page] „{ $text }“
}
fault-range = { $first } bis { $last }
fault-square = { $square ->
    [0] zum Start
   *[other] zu Feld { $square }
}
fault-percent = { $bound ->
   *[none] { $percent } %
    [under] unter { $percent } %
    [over] über { $percent } %
}
fault-way = { $kind ->
   *[ladder] { $up ->
       *[ladder] Leiter
        [bubbles] Blasenspur
        [rocket] Rakete
        [neck] Dinohals
        [sunflower] Sonnenblume
        [rainbow] Regenbogen
        [cable-car] Seilbahn
    }
    [snake] { $down ->
       *[snake] Schlange
        [slide] Rutsche
        [eel] Aal
        [comet] Komet
        [mudslide] Matschrutsche
        [stream] Bach
        [dragon] Drache
        [sledge] Schlitten
    }
}
fault-ways = { $count } { $count ->
    [one] { fault-way }
   *[other] { $kind ->
       *[ladder] { $up ->
           *[ladder] Leitern
            [bubbles] Blasenspuren
            [rocket] Raketen
            [neck] Dinohälse
            [sunflower] Sonnenblumen
            [rainbow] Regenbögen
            [cable-car] Seilbahnen
        }
        [snake] { $down ->
           *[snake] Schlangen
            [slide] Rutschen
            [eel] Aale
            [comet] Kometen
            [mudslide] Matschrutschen
            [stream] Bäche
            [dragon] Drachen
            [sledge] Schlitten
        }
    }
}
fault-the-jump = { $way } { $jump }
fault-the-action = { $action } auf Feld { $square }
fault-action = „{ $action ->
   *[forward] { $amount } vor
    [back] { $amount } zurück
    [go-to] geh auf { $amount }
    [back-to-start] zurück zum Start
    [miss] { $amount }-mal aussetzen
    [roll-again] noch mal würfeln
}“

## What can be done about a fault. Each is a clause, which is also the label of a button.

advice-or = { $some }; oder { $one }
advice-sentence = { $steps }.
advice-time-limit = gib ein Alter oder Minuten an
advice-minutes = erlaube { NUMBER($minutes) } { $minutes ->
    [one] Minute
   *[other] Minuten
}
advice-players = spielt an Tischen zu je { $players }, mit einem Plan pro Tisch
advice-squares = mach den Plan { $squares } Felder lang
advice-counts = nimm { $ladders } und { $snakes }
advice-lengths = erlaube { $least } bis { $most } Felder je { $way }
advice-actions = nimm { $count } { $count ->
    [one] Aktionsfeld
   *[other] Aktionsfelder
}
advice-place-freely = lass die Sprünge überall liegen
advice-boards = erstelle { $count } { $count ->
    [one] Plan
   *[other] Pläne
}
advice-poster = drucke ihn als Poster aus { $across } mal { $down } Blättern
advice-font = gib eine andere Schriftdatei an
advice-starter = beginne mit einem leeren Plan
advice-shorten = verkürze diesen Plan
advice-optimize = { $where ->
   *[file] lass seine Sprünge neu verteilen
    [page] drücke „{ page-fix-fit }“
}
advice-design = entwirf einen neuen Plan
advice-die = nimm einen Würfel oder eine Drehscheibe mit { $value }
advice-dice-count = { $value ->
    [1] wirf einen Würfel
   *[other] wirf { $value } Würfel
}
advice-start = { $value ->
    [0] starte neben dem Plan
   *[other] starte auf Feld { $value }
}
advice-finish = { $value ->
   *[any] lass jeden Wurf ins Ziel führen
    [exact] bleib bei einem zu hohen Wurf stehen
    [bounce] zieh bei einem zu hohen Wurf zurück
}
advice-roll-again = { $value ->
   *[never] lass nie noch einmal würfeln
    [highest] würfle bei der höchsten Zahl noch einmal
    [doubles] würfle bei einem Pasch noch einmal
}
advice-third-in-a-row = { $value ->
   *[play] spiel den dritten in Folge wie jeden anderen
    [stop] lass den dritten in Folge den Zug beenden
    [cancel] lass den dritten in Folge den Zug aufheben
    [restart] lass den dritten in Folge zum Start führen
}
advice-enter-on = { $value ->
    [any] lauf mit jedem Wurf los
   *[other] lauf mit einer { $value } los
}
advice-chains = { $value ->
   *[follow] lass auf einen Sprung den nächsten folgen
    [stop] bleib nach einem Sprung stehen
}
advice-bump = { $value ->
   *[never] lass Figuren ein Feld teilen
    [start] schick eine getroffene Figur zum Start zurück
}

## Values that will not do. $subject is a setting's name in quotes, or one of the subjects below.

fault-not-text = { $subject } muss Text sein.
advice-quotes = Setz es in "doppelte Anführungszeichen".
fault-not-a-choice = { $subject } muss { $choices } sein, nicht { $typed }.
fault-not-whole = { $subject } muss eine ganze Zahl sein, nicht { $typed }.
advice-digits-alone = Schreib nur Ziffern, ohne Vorzeichen und Einheit.
fault-under-least = { $subject } muss mindestens { NUMBER($least) } sein, nicht { NUMBER($number) }.
fault-over-most = { $subject } liegt über der Grenze von { NUMBER($most) }.
advice-number-in = Wähle eine Zahl von { NUMBER($least) } bis { NUMBER($most) }.
fault-negative = { $subject } braucht ganze Zahlen, von denen keine negativ ist, nicht { $typed }.
advice-no-minus = Lass das Minuszeichen weg. Schreib für einen Bereich 1..3.
fault-not-wholes = { $subject } braucht ganze Zahlen, nicht { $typed }.
advice-commas = Trenne sie mit Kommas, wie in 1, 2, 6.
fault-many-numbers = { $subject } hat mehr als { NUMBER($most) } Zahlen.
advice-list-fewer = Gib weniger an.
fault-not-a-number = { $subject } muss eine Zahl sein, nicht { $typed }.
advice-plain-number = Schreib eine Zahl von { NUMBER($least) } bis { NUMBER($most) }, ohne Einheit und Trennzeichen.
fault-length = { $subject } muss { $least } bis { $most } mm betragen, nicht { $typed }.
advice-length = Schreib Millimeter, etwa 25, oder setz eine Einheit dazu, wie in 2,5cm oder 1in.
advice-measure = Miss ein Feld deines Plans und schreib es als 35, 3,5cm oder 1,4in.
advice-did-you-mean = Meintest du `{ $word }`?
advice-one-of-those = Schreib eines dieser Wörter.
advice-own-language = Übersetze für eine andere Sprache den englischen Katalog und gib seine Datei an, etwa my.ftl.
advice-roll-again-where = Schreib für einen Wurf `highest`. Schreib für ein Feld `16: roll again` unter `actions:`.
advice-faces = Schreib seine höchste Zahl, etwa 6, oder alle seine Seiten, etwa 1, 1, 2, 2, 3, 3.
advice-rolls = Nenne die Würfe, mit denen eine Figur losläuft, etwa 1, 6, oder schreib “any”.
fault-large-die = { $subject } liegt über der Grenze von { $faces } Seiten mit Zahlen bis { $highest }.
advice-smaller-die = Nimm einen kleineren Würfel.
advice-start-where = Bei 0 startet man neben dem Plan, bei 1 auf Feld 1.
fault-long-text = { $subject } hat { NUMBER($length) } Zeichen, erlaubt sind { NUMBER($most) }.
advice-shorten-text = Kürze den Text.
fault-poster = { $subject } kann nicht { $typed } sein.
advice-poster-size = Gib die Blätter in Breite und Höhe an, je 1 bis { $most }, wie in 2x2.

## Subjects

fault-subject-square = Ein Feld
fault-subject-seat = { $part ->
   *[player] Ein Spieler
    [name] Der Name eines Spielers
    [age] Das Alter eines Spielers
    [picture] Das Bild eines Spielers
    [crop] Der Bildausschnitt eines Spielers
    [head_start] Ein Vorsprung
}
fault-subject-label = Die Beschriftung von Feld { $square }
fault-subject-action = Die Aktion auf Feld { $square }

## The parts of a board file

advice-write-an-action = { $where ->
   *[file] Schreib `forward 4`, `back 2`, `go to 15`, `back to start`, `miss 1` oder `roll again`.
    [page] Ändere ihre Zahl.
}
fault-moves-nowhere = { $subject } muss mindestens ein Feld weit führen.
fault-missed-turns = { $subject } muss 1- bis { $most }-mal aussetzen lassen.
fault-bare-number = { $subject } kann eine Anzahl von Feldern oder ein Zielfeld meinen.
advice-bare-number = Schreib `forward { $number }` oder `go to { $number }`.
fault-not-an-action = { $subject } lässt sich nicht spielen: { $typed }.
fault-negative-square = Es gibt kein Feld { $typed }.
    .help = Die Felder werden ab 1 gezählt.
fault-missing-square = Hier fehlt die Nummer eines Feldes.
    .help = Schreib eine Zahl, wie in `4: 14`.
fault-action-repeated = Feld { $square } steht zweimal da, aber seine Aktion gilt nur einmal.
    .help = Entferne einen Eintrag.
fault-two-actions = Feld { $square } hat zwei Aktionen.
    .help = Ein Feld tut nur eines. Behalte eine.
fault-miss-repeated = Feld { $square } steht mehrmals da, aber man setzt dort nur einmal aus.
    .help = Um { $turns }-mal auszusetzen, nimm es aus dieser Liste und schreib `{ $square }: miss { $turns }` unter `actions:`.
fault-picture-twice = Das Bild { $name } steht zweimal da.
    .help = Behalte eines.
fault-picture-not-base64 = Das Bild { $name } ist beschädigt.
    .help = Gib seine Datei in Base64 an, oder entferne diesen Eintrag und leg die Datei neben den Plan.
fault-jump-without-ends = Hier steht nicht, wo ein Sprung beginnt und endet.
    .help = Schreib `4: 14`, oder nenne nur seine zwei Enden, wie in `{"{"}from: 4, to: 14{"}"}`.
fault-not-a-jump = { $typed } ist kein Sprung.
    .help = Gib Anfang und Ende an, wie in `4: 14` oder `4 -> 14`.
fault-two-labels = Feld { $square } hat zwei Beschriftungen.
    .help = Behalte eine.
fault-part-twice = { $subject } enthält `{ $part }` zweimal.
advice-keep-one = Behalte nur eines.
fault-image-and-emoji = { $subject } hat ein Bild und ein Emoji, aber ein Feld zeigt nur eines.
fault-empty-label = { $subject } ist weder Text noch Bild.
advice-write-a-label = Schreib ein Wort, wie in `7: Apfel`, ein Bild, wie in `7: {"{"}text: Frosch, image: frosch.png{"}"}`, oder eine Frage, wie in `7: {"{"}text: 3 + 4, answer: 7{"}"}`.
advice-quote-a-comma = Zwischen {"{"} und {"}"} braucht Text mit einem Komma "doppelte Anführungszeichen".
fault-unknown-part = { $subject } enthält { $typed }, und das ist nicht { $parts }.
fault-roll-again-squares = { $typed } ist eine Würfelregel, keine Liste von Feldern.
    .help = Schreib für ein Feld `{ $square }: roll again` unter `actions:`. Schreib für einen Wurf `roll_again: highest` unter `rules:`.
fault-misplaced-key = { $typed } steht an der falschen Stelle.
    .help = { $section ->
        [top] Setz es an den linken Rand der Datei, ohne Einrückung.
       *[other] Setz es unter `{ $section }:`, um zwei Leerzeichen eingerückt.
    }
fault-size-key = { $typed } kann alle Felder meinen oder die einer Seite.
    .help = Schreib `squares: { $side }` für { $side } insgesamt, oder `squares: { $area }` für { $side } mal { $side }.
fault-dice-key = { $typed } kann die Seiten des Würfels meinen oder die Zahl der Würfel.
    .help = Schreib unter `rules:` `die: { $number }` für die Zahlen 1 bis { $number }, oder `dice_count: { $number }` für { $number } Würfel.
fault-rows-key = { $typed } ist keine Einstellung.
    .help = Gib `squares` und `columns` an, daraus ergeben sich die Reihen.
fault-loose-square = { $typed } sieht aus wie ein Feld, steht aber bei den Einstellungen.
    .help = Rück es um zwei Leerzeichen ein, unter `ladders:`, `snakes:`, `actions:` oder `labels:`.
fault-unknown-key = { $typed } ist keine Einstellung.
advice-known-keys = Die Einstellungen hier sind { $keys }.
fault-empty-file = Diese Datei ist leer.
fault-no-keys = Diese Datei hat keine Zeilen der Form `Schlüssel: Wert` und ist also kein Plan.
advice-least-board = Ein Plan braucht mindestens eine Zeile wie `squares: 30`.
fault-no-squares = Der Plan sagt nicht, wie viele Felder er hat.
    .help = Füge eine Zeile wie `squares: 30` hinzu.
fault-newer-format = Dieser Plan stammt von einem neueren Rungs: Er hat Format { $format }.
    .help = Installiere das neueste Rungs. Dieses liest Format { $latest }.
fault-not-a-pair = { $typed } ist kein Paar `Schlüssel: Wert`.
    .help = Schreib jedes in eine eigene, eingerückte Zeile, wie in `{ $example }`.
fault-key-twice = { $key } steht zweimal da.
    .help = Behalte eines, oder fasse beide zusammen.
fault-seats-miscounted = Als Zahl der Spieler ist { $players } angegeben, aber in ihrer Liste stehen { $seats }.
    .help = Nenne alle Spieler, oder lass die Zahl weg.
fault-no-time-limit = Nirgends steht, wie lange ein Spiel dauern darf.
fault-age-comma = `--age { $typed }` wurde als ein Kind von { $age } Jahren gelesen.
    .help = Nenne bei zwei Altersstufen jedes Kind, wie in `--player Mia:{ $age } --player Leo:{ $other }`.

## Files that cannot be read

fault-intricate = Diese Datei hat weit mehr Ebenen, Einträge oder Verweise, als ein Plan braucht.
    .help = Prüfe, ob es die richtige Datei ist.
fault-two-documents = Diese Datei enthält mehr als ein Dokument.
    .help = Eine Datei fasst einen Plan: Entferne die Zeile `---` in der Mitte oder alles danach.
fault-not-plain-text = { $kind ->
    [rtf] Diese Datei ist formatierter Text (RTF), kein reiner Text.
    [pdf] Diese Datei ist ein PDF, kein reiner Text.
    [picture] Diese Datei ist ein Bild, kein reiner Text.
   *[document] Diese Datei ist ein Textdokument, eine Tabelle oder ein ZIP-Archiv, kein reiner Text.
}
    .help = { $kind ->
        [rtf] Speichere sie als reinen Text. Wähle in TextEdit zuerst Format > In reinen Text umwandeln.
        [document] Speichere sie als reinen Text, auf Nachfrage in UTF-8.
       *[other] Gib die Datei des Plans an, deren Name auf .yaml endet.
    }
fault-large-file = Diese Datei liegt über der Grenze von 1 MB und weiteren 40 MB für enthaltene Bilder.
    .help = Selbst der größte Plan braucht viel weniger. Prüfe, ob es die richtige Datei ist.
fault-broken-text = Diese Datei beginnt als Text in { $encoding }, geht aber nicht so weiter.
    .help = Speichere sie als reinen Text, auf Nachfrage in UTF-8.
fault-control-character = Diese Datei enthält ein unsichtbares Steuerzeichen und ist vielleicht gar kein Text.
    .help = Ist es die richtige Datei, tippe diese Zeile neu und speichere sie als reinen Text.
fault-guessed-encoding = Diese Datei ist nicht in UTF-8 und wurde darum als { $encoding } gelesen.
    .help = Sehen Buchstaben falsch aus, speichere sie noch einmal in UTF-8.
fault-open-bracket = Hier ist eine Klammer nicht geschlossen, oder es fehlt ein Komma.
    .help = Schließe jede {"{"} und jede [, und setz Kommas zwischen die Einträge.
fault-backslash = Ein Backslash in doppelten Anführungszeichen beginnt einen Sondercode.
    .help = Schreib ihn doppelt, oder nimm 'einfache Anführungszeichen'.
fault-open-quote = Diese Anführungszeichen werden nie geschlossen.
    .help = Setz das schließende Zeichen.
fault-stray-colon = Hier steht ein Doppelpunkt an der falschen Stelle.
    .help = Schreib ein `Schlüssel: Wert` pro Zeile, eingerückt wie die Nachbarn. Text mit Doppelpunkt braucht "Anführungszeichen".
fault-no-colon = In dieser Zeile fehlen ein Doppelpunkt und ein Leerzeichen.
    .help = Setz sie hinter die Einstellung oder das Feld, wie in `die: 3` oder `2: 14`. Ein Kommentar beginnt mit #.
fault-out-of-line = Das ist anders eingerückt als das, was davor steht.
    .help = Schreib ein `Schlüssel: Wert` pro Zeile, und rück die Zeilen einer Gruppe gleich weit ein.
fault-special-character = Das beginnt mit einem Zeichen, das in YAML eine besondere Bedeutung hat.
    .help = Ist es Text, setz es in "doppelte Anführungszeichen".
fault-table-of-pairs = Diese Datei ist eine Tabelle von Feldpaaren und damit nur ein Teil eines Plans.
    .help = Schreib `squares: 100`, oder wie viele es sind, und dann `jumps:`. Setz darunter nur die Paare, eines pro Zeile, um zwei Leerzeichen eingerückt.
fault-two-out-of-line = Diese zwei Zeilen sind verschieden eingerückt.
    .help = Rück die Zeilen einer Gruppe gleich weit ein. Ist es ein Text mit Doppelpunkt, setz ihn in "Anführungszeichen".

## A catalogue of the user's own, whose file is $name

fault-catalogue-large = Der Katalog { $name } liegt über der Grenze von 256 KB.
    .help = Behalte nur die Meldungen, die gedruckt werden.
fault-catalogue-brackets = Der Katalog { $name } hat in der Meldung in Zeile { $line } zu viele Klammern.
    .help = Vereinfache sie.
fault-catalogue-syntax = Der Katalog { $name } ist ab Zeile { $line } nicht lesbar, { $typed }.
    .help = Eine Meldung lautet `name = Wörter`, weitere Zeilen sind eingerückt. Schließe jede `{"{"}`, und markiere in jeder Auswahl eine Variante mit `*`.
fault-catalogue-number = Der Katalog { $name } hat in `{ $id }` eine zu lange Zahl.
    .help = Schreib sie außerhalb der Klammern.
fault-catalogue-variable = Der Katalog { $name } hat in `{ $id }` keinen Wert für `${ $unknown }`.
    .help = Erlaubt sind { $known }.
fault-catalogue-reference = Der Katalog { $name } benutzt `{ $unknown }` in `{ $id }`, definiert es aber nicht.
    .help = Füge es hinzu, oder korrigiere die Schreibweise. Ein Wert beginnt mit `$`.
fault-catalogue-circle = Der Katalog { $name } dreht sich ab `{ $id }` im Kreis.
    .help = Eine Meldung darf weder sich selbst benutzen noch eine, die sie benutzt.
fault-catalogue-digits = Der Katalog { $name } hat in `language-digits` keine zehn Ziffern.
    .help = Schreib die Ziffern für 0 bis 9, ohne etwas dazwischen.
fault-catalogue-lacks = Im Katalog { $name } { $count ->
    [one] fehlt { $count } Meldung
   *[other] fehlen { $count } Meldungen
}: { $ids }.
    .help = Kopiere jede aus dem englischen Katalog und übersetze sie. Bis dahin wird sie auf Englisch gedruckt.

## Changes to the way of playing, as clauses

advice-move = { $value ->
   *[count] zähle jeden Zug ab
    [match] spiel mit Formen, ohne zu zählen
}
advice-together = { $value ->
   *[true] spielt zusammen, mit einer Figur
    [false] spielt um die Wette, jeder mit seiner Figur
}
advice-rival-steps = { $value ->
    [0] spiel ohne die Sonne
    [one] lass die Sonne in { $value } Schritt untergehen
   *[other] lass die Sonne in { $value } Schritten untergehen
}
advice-rival-faces = { $value ->
    [one] gib der Sonne { $value } Würfelseite
   *[other] gib der Sonne { $value } Würfelseiten
}

## The settings, as the studio names its fields

setting-name = Titel
setting-squares = Felder
setting-columns = Spalten
setting-instructions = Eigene Anleitung statt der gedruckten Regeln
setting-note = Ein Hinweis, der mit den Regeln gedruckt wird
setting-highlight = Fett gedruckte Buchstaben
setting-theme = Welt
setting-path = Weg
setting-path-choice = { $choice ->
   *[zigzag] Zickzack
    [rows] Reihen
    [trail] Pfad
}
setting-colour = In Farbe
setting-numbers = Zahlen
setting-numbers-choice = { $choice ->
   *[all] Alle
    [fives] Jede fünfte
    [none] Keine
    [dots] Mit Punkten
}
setting-count-by = Zählen in Schritten von
setting-language = Sprache des Plans
setting-digits = Ziffern
setting-digits-choice = { $choice ->
   *[latin] 0 bis 9
    [native] Die der Sprache
}
setting-age = Alter ab
setting-players = Spieler
setting-minutes = Minuten
setting-seconds-per-roll = Sekunden pro Wurf
setting-seconds-per-task = Sekunden pro Wort oder Aufgabe
setting-repeats = Wie oft jedes gesagt wird
setting-play-on = Spielen, bis alle im Ziel sind
setting-die = Würfel
setting-dice-count = Wie viele Würfel
setting-start = Startfeld
setting-finish = Ein Wurf über das Ziel hinaus
setting-finish-choice = { $choice ->
   *[exact] verfällt
    [bounce] geht zurück
    [any] gewinnt
}
setting-roll-again = Noch einmal würfeln
setting-roll-again-choice = { $choice ->
   *[never] nie
    [highest] beim höchsten Wurf
    [doubles] bei Pasch
}
setting-third-in-a-row = Der dritte in Folge
setting-third-in-a-row-choice = { $choice ->
   *[play] wird gezogen
    [stop] beendet den Zug
    [cancel] lässt den Zug verfallen
    [restart] führt zum Start
}
setting-enter-on = Würfe zum Loslaufen
setting-chains = Wo ein Sprung auf einem anderen endet
setting-chains-choice = { $choice ->
   *[follow] geht es weiter
    [stop] bleibt man stehen
}
setting-bump = Auf einer anderen Figur landen
setting-bump-choice = { $choice ->
   *[never] bewirkt nichts
    [start] schickt sie zum Start
}
setting-move = Wie gezogen wird
setting-move-choice = { $choice ->
   *[count] Zählen
    [match] Formen
}
setting-together = Zusammen spielen
setting-rival-steps = Schritte bis zum Sonnenuntergang
setting-rival-faces = Sonnen auf der Drehscheibe
setting-paper = Papier
setting-paper-choice = { $choice ->
   *[a4] A4
    [letter] Letter
    [a3] A3
    [legal] Legal
    [tabloid] Tabloid
}
setting-orientation = Ausrichtung
setting-orientation-choice = { $choice ->
   *[auto] Wie es passt
    [portrait] Hoch
    [landscape] Quer
}
setting-poster = Poster
setting-square-mm = Breite eines Feldes, in mm
setting-token-mm = Breite einer Figur, in mm
setting-margin = Rand, in mm
setting-large-print = Großdruck
setting-kit = Mit Bastelset: Regeln, Drehscheibe, Würfel und Figuren
setting-kit-each = Drehscheibe und Figuren für jeden Tisch
setting-answers = Auch eine Seite mit Lösungen drucken
setting-blank = Nur den Weg drucken, zum Selbermalen
setting-no-source = Die Datei des Plans nicht ins PDF legen

## The ways of playing, and who is playing

page-how-to-move = Wie gezogen wird
page-who-wins = Wer gewinnt
page-way-count = Zählen
page-way-match = Formen
page-way-race = Wettlauf
page-way-together = Team
page-who-is-playing = Wer spielt mit
page-player = Spieler { $number }
page-seat-name = Name
page-seat-age = Alter
page-seat-head-start = Start auf
page-grown-up = erw.
page-add-player = Spieler hinzufügen
page-remove-player = Spieler { $number } entfernen
page-goes-first = Beginnt
page-go-first = Beginnen lassen
page-seat-wins = Gewinnt { $percent } % der Spiele
page-team-wins = Alle zusammen gewinnen { $percent } % der Spiele.
page-chances-simulated = Diese Chancen sind simuliert, nicht exakt.
page-seat-wins-question = Wie oft soll { $name } gewinnen?
page-seat-wins-choice = { $percent ->
    [0] Wie es der Zufall will
   *[other] Etwa { $percent } % der Spiele, mit Vorsprung
}
page-team-wins-question = Wie oft wollt ihr vor Sonnenuntergang zu Hause sein?
page-team-wins-choice = { $percent ->
    [100] Immer: ohne Sonne
   *[other] In etwa { $percent } % der Spiele
}
page-finding-odds = Die Chancen werden berechnet…
page-built-in-sunset =
    .about = Niemand verliert allein: Formen finden und gemeinsam ankommen, bevor die Sonne untergeht.
page-built-in-shapes =
    .about = Ohne Zählen: eine Form drehen und zum nächsten Stein mit dieser Form hüpfen.
page-built-in-head-start =
    .about = Ein Wettlauf mit dem großen Bruder, bei dem die Jüngste einen Vorsprung hat.

## The verdict. It is a heading, and then some of the sentences below it.

verdict-followed-by = { $first } { $next }
verdict-players = { $count } Spieler
verdict-age-with = { $players } ab { $age } Jahren
verdict-minutes = { NUMBER($minutes) } { $minutes ->
    [one] Minute
   *[other] Minuten
}
verdict-heading = { $mood ->
   *[suits] Passt für { $whom }:
    [brief] Sehr kurz für { $whom }:
    [too-long] Zu lang für { $whom }:
    [too-close] Genau an der Grenze für { $whom }:
    [no-aim] Für { $whom }:
}
verdict-typical = Ein typisches Spiel dauert etwa { $typical }{ $play_on ->
   *[no] {""}
    [yes] , bis alle im Ziel sind
}
verdict-ends-within = { verdict-typical }, und 9 von 10 dauern höchstens { $long }.
verdict-runs-over = { verdict-typical }, und 1 von 10 dauert etwa { $long } oder länger.
verdict-aim = Erlaubte Zeit: { $aim }.
verdict-games-fit = In { $aim } passen etwa { NUMBER($games) } Spiele.
verdict-few-turns = Jeder kommt nur etwa { $turns }-mal dran.
verdict-team-wins = Zusammen gewinnt ihr { $share } der Spiele.
verdict-team-always-wins = Zusammen gewinnt ihr jedes Spiel.
verdict-simulated = Das stammt aus { NUMBER($games) } simulierten Spielen.

## Faults in where things are put

fault-off-board = { $part ->
   *[start] Dieser Sprung ({ $thing }) beginnt auf Feld { $square }
    [end] Dieser Zug ({ $thing }) endet auf Feld { $square }
    [action] Die Aktion { $thing } steht auf Feld { $square }
    [label] Eine Beschriftung steht auf Feld { $square }
}, aber die Felder gehen von 1 bis { $last }.
advice-square-on-board = wähle ein Feld von 1 bis { $last }
fault-on-finish = { $part ->
   *[start] Dieser Sprung ({ $thing }) beginnt auf Feld { $square }
    [action] Die Aktion { $thing } steht auf Feld { $square }
}, dem letzten, wo das Spiel schon gewonnen ist.
    .help = Nimm ein früheres Feld, etwa { $earlier }, oder entferne den Eintrag.
fault-goes-nowhere = Dieser Sprung ({ $way }) beginnt und endet auf Feld { $square }.
    .help = Gib ihm ein anderes Ende, oder entferne ihn.
fault-wrong-way = { $kind ->
   *[ladder] Dieser Sprung ({ $way }) sollte hinaufführen
    [snake] Dieser Sprung ({ $way }) sollte hinunterführen
}, geht aber von { $from } nach { $to }.
    .help = Meintest du von { $to } nach { $from }? Wenn nicht, trag ihn unter { $key } ein.
fault-before-start = Die Aktion { $action } auf Feld { $square } würde vor dem Start enden.
    .help = Geh weniger Felder zurück, oder mach daraus „zurück zum Start“.
fault-there-already = Die Aktion { $action } steht schon auf Feld { $square }.
    .help = Gib ihr ein anderes Zielfeld, oder entferne sie.
fault-listed-twice = { $one } steht zweimal da.
    .help = Entferne einen Eintrag.
fault-same-start = { $one } und { $other } beginnen beide auf Feld { $square }.
    .help = Eine Figur kann nicht beide Sprünge machen. Lass einen auf einem anderen Feld beginnen, oder entferne ihn.
fault-same-square = Auf Feld { $square } steht zweierlei: { $thing } und { $other_thing }.
    .help = Ein Feld tut nur eines. Setz eines auf ein anderes Feld, oder entferne es.
fault-chain = { $part ->
   *[start] { $one } endet dort, wo { $other } beginnt.
    [action] { $one } endet bei { $other }.
}
    .help = Zieht eine Figur weiter { $end }, oder bleibt sie auf Feld { $square }?
fault-circle = Die Felder { $squares } schicken eine Figur endlos im Kreis.
advice-move-an-end = verschieb eines ihrer Enden
fault-never-landed-on = Hier kann nie eine Figur landen: { $special }.
    .help = Nimm ein Feld, das die Würfel erreichen, oder entferne den Eintrag.
fault-label-not-played = Auf Feld { $square } steht { $text }, aber das Feld tut das nicht.
    .help = Die Berechnung ignoriert Beschriftungen. Soll es gelten, gib Feld { $square } die Aktion { $action }.

## Rules that cannot work

fault-doubles-with-one-die = Mit einem Würfel gibt es keinen Pasch.
fault-always-again = Jeder Wurf dieses Würfels brächte einen weiteren, und kein Zug würde enden.
fault-idle-third = Die Regel für den dritten in Folge bewirkt nichts, da nie noch einmal gewürfelt wird.
fault-idle-entry = Zum Loslaufen ist kein Wurf nötig, da die Figuren schon auf dem Plan starten.
fault-no-entry = Keine Figur käme auf den Plan, da ein Wurf von { $rolls } nie eine bewegt.
fault-bounces-off = Ein Wurf von { $highest } könnte rückwärts aus einem Plan mit { $last } Feldern hinausführen.
fault-highest-roll = Diese Würfel können { $highest } ergeben, erlaubt sind { $limit }.
    .help = Nimm weniger Würfel oder einen kleineren.
fault-many-roll-agains = Wenn ein Zug aufgehoben werden kann, darf ein Plan dieser Größe { $most } Felder „noch mal würfeln“ haben.
advice-remove-some = entferne einige

fault-matching-needs = Das Spiel mit Formen geht nicht mit diesem Wert von { $key }.
fault-together-needs = Zusammen spielen geht nicht mit diesem Wert von { $key }.
fault-together-misses = Auf Feld { $square } kann niemand aussetzen, da alle dieselbe Figur ziehen.
    .help = Gib dem Feld eine andere Aktion, oder entferne sie.
fault-rival-in-a-race = Die Sonne spielt nur gegen ein Team, und dieses Spiel ist ein Wettlauf.
fault-together-head-start = Niemand kann einen Vorsprung haben, da alle dieselbe Figur ziehen.
    .help = Entferne den Vorsprung, oder spielt um die Wette.
fault-head-start-too-far = Ein Vorsprung kann nicht auf Feld { $square } liegen, da man auf Feld { $last } gewinnt.
    .help = Wähle ein früheres Feld.
fault-head-start-on-special = Ein Vorsprung kann nicht auf Feld { $square } liegen, denn dort ist schon { $special }.
    .help = Wähle ein gewöhnliches Feld.
fault-head-start-traps = Eine Figur, die auf Feld { $square } startet, kann für immer feststecken.
    .help = Wähle ein anderes Feld für den Vorsprung.

## Games that do not end. $why is one of the fault-stuck sentences.

fault-trap = Eine Figur kann für immer auf { $squares } feststecken. { $is_at_once ->
   *[no] Sie kann über { $route } dorthin kommen.
    [yes] Sie kann schon im ersten Zug dorthin kommen.
} { $why }
fault-unwinnable = Niemand kann je Feld { $last } erreichen. { $why }
fault-stuck-die = Dieser Würfel bewegt nie eine Figur.
fault-stuck-blocked = Kein Zug kommt über { $farthest } hinaus, da Figuren von { $squares } zurückgeschickt werden.
fault-stuck-outside = Eine Figur läuft nur mit einer { $rolls } los, und damit käme sie über das letzte Feld hinaus.
fault-stuck-short = Von { $farthest } aus braucht man genau { $needed } bis ins Ziel, und das geben die Würfel nicht her.
fault-stuck = Kein Zug endet je hinter { $farthest }.
advice-move-or-remove = verschieb oder entferne { $specials }
advice-way-down-from = gib Feld { $square } einen eigenen Sprung ({ $way })
advice-roll-a-one = nimm einen Würfel mit einer 1, und lass Lücken zwischen den Sprüngen
fault-endless-turn = Ein Zug, der auf { $squares } kommt, endet nie: Jeder Wurf bringt einen weiteren.
    .help = Verschieb ein Feld „noch mal würfeln“ oder das, was dorthin zurückführt.
fault-endless = Spiele auf diesem Plan würden kaum je enden: Ein Spieler braucht im Schnitt { NUMBER($turns) } Züge.
    .help = Die Grenze ist { NUMBER($limit) }. Entferne oder kürze einige Wege nach unten, vor allem wo mehrere nebeneinanderliegen.
fault-drawn-out = Ab und zu würde ein Spiel auf diesem Plan Millionen von Zügen dauern.
    .help = Irgendwo steckt eine Figur beinahe fest. Lass Lücken, wo mehrere Schlangen nebeneinanderliegen.
fault-endless-bumping = Mit { $players } Spielern, die sich hinauswerfen, { $why ->
   *[proved] kann ein Spiel ewig dauern, da sich die Figuren immer wieder zurückschicken.
    [seen] lief ein simuliertes Spiel nach 4 Millionen Würfen immer noch.
    [slow] würden Spiele kaum je enden: Ein Spieler braucht im Schnitt über 5000 Züge.
}
    .help = Eine Figur allein kommt ins Ziel.

## Searches that find nothing. $ladders and $snakes are counts, such as "2 snakes".

fault-cancelled = Die Suche wurde abgebrochen.
    .help = Starte sie noch einmal.
fault-no-time = Für { $whom } wurde kein Plan gefunden, der in { $aim } endet. Auf dem schnellsten dauert 1 von 10 Spielen etwa { $long } oder länger.
advice-fewer-players-or-squares = spielt mit weniger Spielern oder auf weniger Feldern
fault-no-place = Auf diesen Plan passt kein Sprung ({ $way }) von { $least } bis { $most } Feldern{ $has_one_row ->
   *[no] .
    [yes] , da keiner die Reihe wechseln kann.
}
fault-no-room = { $ladders } und { $snakes } ließen sich auf { $squares } Feldern nicht unterbringen{ $is_free ->
   *[no] , wenn sie gut verteilt sein, sich nicht kreuzen und alle benutzt werden sollen.
    [yes] .
}
advice-room-for-fewer = Für weniger ist Platz.
advice-no-room-for-fewer = Auch weniger Sprünge haben nicht gereicht. Erlaube mehr Felder oder Minuten, oder fixiere weniger.
fault-nothing-to-keep = Auf Feld { $square } beginnt kein Sprung, den man fixieren könnte.
    .help = { $count ->
        [0] Dieser Plan hat noch keine Sprünge, fixiere also keinen.
       *[other] Nenne einen Sprung nach seinem Anfang: { $starts }.
    }
fault-keeps-too-many = Du willst { $kept } behalten, aber die Anzahl ist { $count }.
    .help = Die Anzahl schließt fixierte Sprünge ein.
advice-keep-fewer = fixiere weniger
fault-few-boards = Für diese Gruppe { $count ->
    [one] wurde nur { $count } Plan
   *[other] wurden nur { $count } verschiedene Pläne
} gefunden.
fault-no-room-for-actions = Für { $count } { $count ->
    [one] Aktionsfeld
   *[other] Aktionsfelder
} ist kein Platz.
advice-more-squares = erlaube mehr Felder

## Boards that could be more fun. $aims lists some of the fault-dull clauses.

fault-dull = Das ist der beste Plan, der für deine Wünsche gefunden wurde, aber { $aims }.
    .help = Spielen lässt er sich trotzdem. Lebhafter wird es mit mehr Zeit pro Spieler, einem kleinen Würfel und freier Wahl von Größe und Sprüngen.
fault-dull-many-slides = man rutscht öfter, als man klettert ({ NUMBER($slides) }-mal gegen { NUMBER($climbs) }-mal)
fault-dull-few-slides = die Wege nach unten zählen kaum ({ NUMBER($slides) }-mal rutschen gegen { NUMBER($climbs) }-mal klettern)
fault-dull-no-climb = in { $share } der Spiele kommt man nie per { $way } hinauf
fault-dull-short-ladder = nicht jeder Sprung ({ $way }) bringt mehr als ein Wurf von { $highest }
fault-dull-safe-lead = wer zur Halbzeit führt, verliert nur { $share } der Spiele
fault-few-rounds = Ein typisches Spiel ist nach { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
} vorbei, sodass niemand oft drankommt.
advice-hard-to-lengthen = Um es zu verlängern, braucht es mehr Minuten und auch mehr Felder oder einen kleineren Würfel.
advice-longer-game = Lieber ein einziges, längeres Spiel?
advice-one-rule = Mit einer einzigen Regel dauern 9 von 10 Spielen höchstens { $long }.

## Adders and Ladders, the game of skill

fault-many-tokens = { $count } Figuren liegen über der Grenze von { $limit }.
    .help = Drei oder vier ergeben ein gutes Spiel.
fault-token-off-board = Es gibt kein Feld { $square }, auf dem eine Figur stehen könnte.
    .help = Nimm 0 für eine Figur, die noch nicht gestartet ist, bis { $last } für eine im Ziel.
fault-token-cannot-rest = Auf Feld { $square } kann keine Figur stehen, denn dort ist { $special }.
    .help = Stell sie auf { $rest }.
fault-no-token-there = Von { $from } kann keine Figur ziehen. Wähle { $squares }.
fault-step-past-finish = Das ginge über { $last } hinaus. Diese Figur kann höchstens { $most } { $most ->
    [one] Schritt
   *[other] Schritte
} gehen.
fault-step-too-long = Eine Figur geht 1 bis { $most } Schritte.

## A wanted chance of winning, and practice. $wanted, $found and $share are percentages, such as "70%".

fault-wins-alone = Wer allein um die Wette läuft, gewinnt jedes Spiel.
    .help = Füge einen weiteren Spieler hinzu.
fault-wins-missed = { $why ->
   *[steps] Das Team gewinnt { $found } der Spiele, nicht { $wanted }: Jeder Schritt der Sonne ändert die Chance zu stark.
    [most-steps] Das Team gewinnt { $found } der Spiele, nicht { $wanted }: Die Sonne hat schon so viele Schritte wie möglich.
    [one-step] Das Team gewinnt { $found } der Spiele, nicht { $wanted }: Die Sonne braucht schon nur einen Schritt.
    [given] Die Gewinnchance ist { $found }, nicht { $wanted }.
    [head-start] Der erste Spieler gewinnt { $found } der Spiele, nicht { $wanted }: Kein Vorsprung kommt in der erlaubten Zeit näher heran.
}
    .help = { $why ->
       *[steps] Ein längeres Spiel oder mehr Seiten für die Sonne erlauben eine feinere Wahl.
        [most-steps] Gib der Sonne weniger Seiten, oder spielt einen kürzeren Plan.
        [one-step] Gib der Sonne mehr Seiten, oder spielt einen längeren Plan.
        [given] Lass die Schritte der Sonne oder den Vorsprung weg, damit sie gewählt werden können.
        [head-start] Ein längerer Plan erlaubt eine feinere Wahl. Um seltener zu gewinnen, lass jemand anderen beginnen.
    }
fault-nothing-to-practise = Es gibt nichts zu üben, da der Plan keine Wörter, Bilder oder Rechenaufgaben hat.
    .help = Gib eine Liste oder Rechenaufgaben an.
fault-little-practice = In { $aim } schafft jeder etwa { $most } { $most ->
    [one] Aufgabe
   *[other] Aufgaben
}, nicht { $wanted }.
    .help = Mit weniger Spielern oder schnelleren Aufgaben schafft jeder mehr.
setting-wins = Wie oft gewinnen
setting-practice = Aufgaben pro Spieler
fault-stranded-labels = { $count ->
    [one] Niemand trifft auf die Beschriftung von Feld { $squares }, da dort nie eine Figur stehen bleibt.
   *[other] Niemand trifft auf die Beschriftungen der Felder { $squares }, da dort nie eine Figur stehen bleibt.
}
    .help = Am Anfang eines Sprungs bleibt keine Figur stehen. Setz jede Beschriftung auf ein gewöhnliches Feld, das die Würfel erreichen.

## Pictures and fonts that cannot be used

fault-the-picture = { $is_named ->
   *[yes] Das Bild { $name }
    [no] Das gewählte Bild
}
fault-picture-over-limit = { fault-the-picture } liegt über der Grenze von 30 MB.
    .help = Nimm ein kleineres Bild.
fault-picture-damaged = { fault-the-picture } ist beschädigt oder unvollständig.
    .help = Öffne es in einem Bildprogramm und speichere es als PNG oder JPEG mit höchstens ein paar tausend Pixeln.
fault-picture-too-big = { fault-the-picture } hat zu viele Pixel.
    .help = { fault-picture-damaged.help }
fault-picture-unknown = { fault-the-picture } ist keine PNG-, JPEG-, WebP-, GIF- oder SVG-Datei.
    .help = { fault-picture-damaged.help }
fault-the-file = { $is_named ->
   *[yes] { $name }
    [no] Diese Datei
}
fault-font-over-limit = { fault-the-file } liegt über der Grenze von 30 MB.
    .help = Nimm eine kleinere Schrift.
fault-font-only-colour = { fault-the-file } enthält nur farbige Bilder.
    .help = Lass sie weg. Rungs hat eigene Emojis, als Umriss und in Farbe.
fault-font-damaged = { fault-the-file } ist keine Schrift mit Umrissen oder ist beschädigt.
    .help = Gib eine TrueType- oder OpenType-Datei an: .ttf, .otf oder .ttc.
fault-font-restricted = Die Lizenz der Schrift { $name } verbietet das Einbetten. Ein PDF enthält ihre Buchstaben darum als Umrisse, die sich weder kopieren noch durchsuchen lassen.
fault-font-in-colour = Die Schrift { $name } enthält farbige Bilder, die sich nicht drucken lassen.
    .help = Wo sie keinen einfachen Umriss hat, wird die nächste Schrift genommen.
fault-font-unembeddable = Die Schrift { $name } lässt sich nicht in ein PDF einbetten.
    .help = Wähle eine andere Schrift, oder zeichne ein SVG oder PNG.
fault-catalogue-garbled = Der Katalog { $name } ist kein Text in UTF-8.
    .help = Speichere ihn noch einmal und wähle UTF-8 als Kodierung.

## Printing, saving and searching

fault-no-such-option = Es gibt keine Möglichkeit { $option }.
    .help = { $count ->
        [1] Wähle 1.
        [2] Wähle 1 oder 2.
       *[other] Wähle von 1 bis { $count }.
    }
fault-of-board = Plan { $number }: { $fault }
fault-in-board = Plan { $number } hat einen Fehler.
    .help = Geh zu Plan { $number }, um ihn zu sehen und zu beheben.
fault-file-kind = Diese Art von Datei kann das Studio nicht speichern.
    .help = Wähle { $choices }.
fault-lengths-reversed = { $kind ->
   *[ladder] Eine Leiter kann nicht mindestens { $least } und höchstens { $most } Felder hinaufführen.
    [snake] Eine Schlange kann nicht mindestens { $least } und höchstens { $most } Felder hinunterführen.
}
    .help = Nenne die kleinere Zahl zuerst.
advice-nothing-shortens = Weder Aufkleber noch eine andere Zielregel noch ein näheres Ziel reichen aus. Erlaube mehr Minuten, oder spielt mit weniger Spielern.
advice-design-for-tasks = Aufgaben machen ein Spiel langsamer. Gib dieselben Beschriftungen an `rungs design`, für einen Plan, der sie einrechnet.

## The fields of a wish for a new board, as faults name them

setting-count = Verschiedene Pläne
setting-ladders = Leitern
setting-snakes = Schlangen
setting-actions = Aktionsfelder
setting-least-climb = Kürzeste Leiter
setting-most-climb = Längste Leiter
setting-least-drop = Kürzeste Schlange
setting-most-drop = Längste Schlange
setting-sums = Die Rechenart
setting-up-to = Bis

## The built-in boards. One with no title here takes that of its world.

page-built-in-classic =
    .title = Leiterspiel
    .about = Ein klassischer Plan mit hundert Feldern.
page-built-in-chutes =
    .title = Leitern und Rutschen
    .about = Der Plan von Milton Bradleys Chutes and Ladders.
page-built-in-age-2 =
    .about = Riesige Trittsteine unter dem Meer und Würfe von 1 oder 2, ab 2 Jahren.
page-built-in-age-3 =
    .about = Ein Pfad aus Steinen durch den Dschungel, ab 3 Jahren.
page-built-in-age-4 =
    .title = Auf dem Spielplatz
    .about = Rutschen und ein normaler Würfel, ab 4 Jahren.
page-built-in-age-5 =
    .about = Raketen und Kometen, mit zwei Aktionsfeldern, ab 5 Jahren.
page-built-in-age-6 =
    .title = Wettlauf zur 100
    .about = Hundert Felder und ein genau zu treffendes Ziel, und doch rechtzeitig fertig, ab 6 Jahren.
page-built-in-counting =
    .title = Zähl bis zehn
    .about = Ein gerader Wettlauf von 1 bis 10, zum Lernen der Zahlen.
page-built-in-number-race =
    .title = Das Zahlenrennen
    .about = Ein gerader Wettlauf von 1 bis 10, für ein erstes Gefühl für Zahlen.
page-built-in-animals =
    .title = Der Tierpfad
    .about = Ein Plan mit Bildern: Nenne das Tier, auf dem du landest.
page-built-in-phonics =
    .title = Lesen und klettern
    .about = Englische Wörter mit sh, ch und th, zum Vorlesen beim Landen.
page-built-in-adders =
    .title = Nattern und Leitern
    .about = Das Denkspiel, auf einem Plan ohne Unentschieden.

## Ways to shorten a board that is already printed. $changes is one of the clauses below.

advice-shortening = { $changes }: Die langen Spiele sinken von { NUMBER($before) } auf { NUMBER($after) } Minuten.
advice-change-nothing = ändere nichts
advice-cover = überklebe { $covered }
advice-cover-and = { $stickers }, und { $rule }
advice-jumps-on = { $count ->
    [one] Feld { $squares } ({ $way })
   *[other] die Felder { $squares } (jeweils { $way })
}
advice-action-on = { $action }
advice-race-to = lauft bis Feld { $square }{ $is_covered ->
    [yes] {" "}(überklebe, was darauf ist)
   *[no] {""}
}, wo gewinnt, wer es zuerst erreicht oder darüber hinauskommt{ $is_passed ->
    [yes] , auch per { $way }
   *[no] {""}
}

## Opening a PDF

fault-pdf-has-no-board = In diesem PDF steckt kein Plan.
    .help = Öffnen lässt sich nur ein PDF von Rungs, und nur mit der Datei des Plans darin. „Als PDF drucken“ entfernt sie auch, nimm also die Datei, wie sie zuerst gespeichert wurde.
fault-pdf-damaged = Dieses PDF ist nicht lesbar: Es ist beschädigt, unvollständig oder gesperrt.
    .help = Versuche eine andere Kopie, oder gib die Datei des Plans an, deren Name auf .yaml endet.
fault-pdf-too-large = Dieses PDF liegt über der Grenze von { $megabytes } MB.
    .help = Gib die Datei des Plans an, deren Name auf .yaml endet.
fault-first-of-set = Dieses PDF enthält { $count } Pläne, und hier wird nur der erste benutzt.
    .help = Drucken, Prüfen und Vergleichen nehmen alle.

## Pictures for words

fault-no-pictures = Für { $count } { $count ->
    [one] Wort
   *[other] Wörter
} wurde kein Bild gefunden: { $words }.
    .help = { $where ->
       *[file] Ein Wort bekommt nur dann ein Emoji, wenn es dessen Name ist. Um eines zu wählen, tippe es vor das Wort.
        [page] Ein Wort bekommt nur dann ein Emoji, wenn es dessen Name ist. In der Tabelle kannst du ein anderes suchen.
    }
fault-more-words = { $count } weitere

## The library

## Faults of a board's page

fault-small-squares = Die Felder sind nur { $side } mm breit, und das ist wenig für kleine Hände.
advice-squarer-poster = wähle die Spalten so, dass der Plan quadratischer wird, und drucke ihn als Poster
fault-question-cards = Auf { $count } { $count ->
    [one] Feld
   *[other] Feldern
} ist zu wenig Platz für die Beschriftung, darum verweist dort ein ? auf ein Blatt mit Karten.
    .help = Ohne Karten geht es mit kürzeren Beschriftungen, weniger Feldern oder größerem Papier.
fault-small-labels = Auf { $count } { $count ->
    [one] Feld
   *[other] Feldern
} ist die Schrift kleiner als 9 pt: { $label } auf Feld { $square } wird mit { $points } pt gedruckt.
advice-shorter-labels = nimm kürzere Beschriftungen oder weniger Felder
fault-label-picture-not-supplied = Das Bild { $name } für Feld { $square } fehlt.
    .help = Füge das Bild hinzu, oder entferne die Beschriftung.
fault-missing-glyph = Keine Schrift hat das Zeichen { $letter } ({ $codes }) { $part ->
    [label] in der Beschriftung von Feld { $square }
    [name] im Titel
    [instructions] in der Anleitung
    [note] im Hinweis
    [seats] im Namen eines Spielers
    [language] im Katalog
   *[board] auf dem Plan
}.
advice-another-character = nimm ein anderes Zeichen
fault-catalogue-not-supplied = Der Katalog { $name } fehlt.
    .help = Füge diese Datei hinzu, oder wähle eine andere Sprache.
fault-no-room-for-rules = Die Regeln des Katalogs sind zu lang, um unter den Plan zu passen.
    .help = Kürze seine `rule-`-Meldungen, oder nimm größeres Papier.
fault-no-room-for-instructions = Die Anleitung hat zu viele Zeilen, um unter den Plan zu passen.
    .help = Verbinde oder entferne Zeilen, oder nimm größeres Papier.
fault-no-room-for-name = Der Titel passt nicht oben auf die Seite.
    .help = Kürze ihn, oder setz Leerzeichen hinein.
fault-tangled-jumps = { $count ->
    [one] Der Sprung { $jumps } liegt über einem fremden Stein, darum ist sein Ende schwer zu sehen.
   *[other] { $count } Sprünge liegen über fremden Steinen, darum sind ihre Enden schwer zu sehen: Sieh dir { $jumps } an.
}
fault-squares-out-of-reach = Selbst das größte Poster ergibt Felder von nur { $side } mm, nicht { NUMBER($wanted) }.
    .help = Nimm größeres Papier oder weniger Felder.
fault-large-print-out-of-reach = Selbst auf dem größten Poster sind manche Wörter kleiner als 18 pt.
    .help = Nimm größeres Papier, weniger Felder oder kürzere Beschriftungen.

## On paper

## The kit and the stickers

fault-replaced-rules = Die Anleitung ersetzt die gedruckten Regeln, darum erklärt die Seite { $count ->
    [one] die Einstellung
   *[other] die Einstellungen
} { $rules } nicht.
    .help = Sag es in der Anleitung. Oder entferne sie und schreib einen Hinweis, der zusammen mit den Regeln gedruckt wird.
fault-token-picture-not-supplied = Das Bild { $name } für die Figur eines Spielers fehlt.
    .help = Füge das Bild hinzu, oder nimm es diesem Spieler weg.
fault-sticker-too-wide = Ein Aufkleber von { NUMBER($side) } mm passt nicht auf dieses Papier.
    .help = Prüfe die Breite eines Feldes, oder nimm größeres Papier oder einen kleineren Rand.

## The panel for photos

page-portraits = Fotos und Ziel
page-faces-hint = Das Foto eines Spielers kommt auf seine Figur, die mit dem Plan gedruckt wird.
page-faces-move-hint = Zieh ein Foto, um es zu verschieben, und zoome mit dem Regler. Die Figuren werden mit dem Plan gedruckt.
page-move-photo = Foto von { $name }. Die Pfeiltasten verschieben es.
page-zoom-photo = Das Foto von { $name } zoomen
page-goal-name = Wohin führt der Weg?
page-goal-example = Omas Haus
page-choose-goal-photo = Bild vom Ziel…
page-no-goal-photo = Kein Bild
page-goal-photo = Das Ziel

## How a teacher's list was read

advice-list-read = { $what }.
advice-list-then = { $first }; { $then }
advice-list-under = { $what }, unter { $headings }
advice-list-words = { NUMBER($count) } { $count ->
    [one] Wort
   *[other] Wörter
}
advice-list-questions = { NUMBER($count) } { $count ->
    [one] Frage
   *[other] Fragen
}
advice-list-answers = { NUMBER($count) } { $count ->
    [one] Lösung
   *[other] Lösungen
}
advice-list-pictures = { NUMBER($count) } { $count ->
    [one] Bild
   *[other] Bilder
}
advice-list-groups = { $count ->
    [one] die Gruppe ist { $names }
   *[other] die Gruppen sind { $names }
}
advice-list-repeats = { $count ->
    [one] { $count } Wiederholung entfällt
   *[other] { NUMBER($count) } Wiederholungen entfallen
}
advice-list-unused-columns = { $count ->
    [one] Spalte { $numbers } wird nicht benutzt
   *[other] die Spalten { $numbers } werden nicht benutzt
}
advice-list-unused-rows = { $count ->
    [one] Zeile { $numbers } wird nicht benutzt
   *[other] die Zeilen { $numbers } werden nicht benutzt
}

## Lists that could be read in two ways

fault-list-each = Diese Liste lässt sich auf zwei Arten lesen. { $taken ->
   *[line] Jede ganze Zeile wurde als eine Beschriftung genommen.
    [row] Jede Zeile wurde als Wort mit seiner Lösung daneben genommen.
    [cell] Jede Zelle wurde als eigene Beschriftung genommen.
}
    .help = { $where ->
       *[file] { $other ->
           *[line] Damit jede Zeile ganz bleibt, ergänze `--label-each line`.
            [row] Für ein Wort und seine Lösung pro Zeile ergänze `--label-each row`.
            [cell] Für eine Beschriftung pro Zelle ergänze `--label-each cell`.
            [word] Für eine Beschriftung pro Wort ergänze `--label-each word`.
        }
        [page] Ist die Tabelle nicht so gemeint, wähle „{ $other ->
           *[line] { page-list-each-line }
            [row] { page-list-each-row }
            [cell] { page-list-each-cell }
            [word] { page-list-each-word }
        }“.
    }
fault-list-headings = Die Zeile mit { $row } wurde als Überschrift genommen und steht darum nicht auf dem Plan.
    .help = { $where ->
       *[file] Gehört sie auf den Plan, ergänze `--headings no`.
        [page] Gehört sie auf den Plan, schalte „{ setting-headings }“ aus.
    }
fault-list-no-headings = Die Zeile mit { $row } steht auf dem Plan, enthält aber vielleicht Überschriften.
    .help = { $where ->
       *[file] Um sie wegzulassen, ergänze `--headings yes`.
        [page] Um sie wegzulassen, schalte „{ setting-headings }“ ein.
    }
fault-list-numbering = Die Zahl am Anfang jeder Zeile wurde als Nummerierung genommen und weggelassen.
    .help = { $where ->
       *[file] Damit jede Zeile ganz bleibt, ergänze `--label-each line`.
        [page] Um sie zu behalten, wähle „{ page-list-each-line }“.
    }
fault-list-numbers = Spalte { $column } wurde als Nummerierung genommen und weggelassen.
    .help = { $where ->
       *[file] Damit diese Zahlen auf die Felder kommen, ergänze `--word-column { $column }`.
        [page] Damit diese Zahlen auf die Felder kommen, wähle über der Spalte „{ page-list-role-word }“.
    }
fault-list-captions = Spalte { $words } wurde als Lösungen genommen, darum zeigen die Felder nur die Bilder.
    .help = { $where ->
       *[file] Um sie unter die Bilder zu drucken, ergänze `--picture-column { $pictures }`.
        [page] Um sie unter die Bilder zu drucken, wähle über Spalte { $pictures } „{ page-list-role-picture }“.
    }
fault-list-wrong-sum = Das Ergebnis in { $sum } ist falsch und käme auf die Seite mit den Lösungen.
    .help = { $where ->
       *[file] Korrigiere es. Für Aufgaben mit „richtig oder falsch“ ergänze `--label-each line`.
        [page] Korrigiere es. Für Aufgaben mit „richtig oder falsch“ wähle „{ page-list-each-line }“.
    }
fault-list-no-group = Zeilen ohne Gruppe, etwa { $row }, wurden allen Gruppen gegeben.
    .help = Ist eine Zeile nur für eine Gruppe, schreib deren Namen daneben.

## Other faults of a list

fault-list-empty = Die Liste ist leer.
    .help = { $where ->
       *[file] Schreib in jede Zeile ein Wort oder ein Emoji.
        [page] Tippe Wörter ein, füge Bilder hinzu oder wähle Rechenaufgaben.
    }
fault-list-not-text = Diese Datei ist weder reiner Text noch eine lesbare Tabelle.
    .help = Speichere die Liste als Text, CSV, .xlsx oder .ods, ohne Passwort, oder kopiere sie und füge sie als Text ein.
fault-list-too-large = Diese Liste liegt über der Grenze von 1 MB Text.
    .help = Prüfe, ob es die richtige Datei ist, oder behalte nur den Teil, den du brauchst.
fault-list-other-sheets = Nur das Blatt { $sheet } wurde gelesen, nicht { $other }.
    .help = Um ein anderes Blatt zu nehmen, verschieb es nach vorn.
fault-list-long-label = { $text } ist länger als die { $most } Zeichen, die eine Beschriftung oder Lösung haben darf.
    .help = Kürze den Text, oder lass seine Spalte weg.
fault-list-no-word = { $count ->
    [one] Die Zeile { $row } hat kein Wort und wurde weggelassen.
   *[other] { NUMBER($count) } Zeilen haben kein Wort und wurden weggelassen. Die erste ist { $row }.
}
    .help = Trag das Wort ein, oder nimm die Wörter aus einer anderen Spalte.
fault-list-unsolved = { $count ->
    [one] Die Aufgabe { $sums } ließ sich nicht ausrechnen und hat darum keine Lösung.
   *[other] { NUMBER($count) } Aufgaben ließen sich nicht ausrechnen und haben keine Lösung, darunter { $sums }.
}
    .help = Schreib jede Lösung in eine zweite Spalte.
fault-list-no-column = Die Liste hat keine Spalte { $column }.
    .help = { $has_headings ->
        [yes] Gib eine Zahl von 1 bis { $width } oder eine Überschrift an. Die Überschriften sind { $known }.
       *[no] Gib eine Zahl von 1 bis { $width } an.
    }
fault-list-column-twice = Spalte { $column } wurde für zwei Dinge gewählt.
    .help = Wähle für eines davon eine andere Spalte.
fault-list-many-groups = Die Liste nennt { NUMBER($count) } Gruppen, erlaubt sind { $most }.
    .help = Prüfe, in welcher Spalte die Gruppen stehen.
fault-list-no-pictures = Dieser Ordner enthält keine druckbaren Bilder.
    .help = Speichere die Bilder als PNG, JPEG, WebP, GIF oder SVG.
fault-list-other-files = { $count ->
    [one] { $name } ist kein druckbares Bild und wurde weggelassen.
   *[other] { NUMBER($count) } Dateien sind keine druckbaren Bilder und wurden weggelassen. Eine davon ist { $name }.
}
    .help = Speichere Bilder als PNG, JPEG, WebP, GIF oder SVG.
fault-list-picture-missing = Die Liste nennt das Bild { $name }, das nicht hinzugefügt wurde.
    .help = Füge es mit der Liste hinzu, oder nimm es aus der Liste.
fault-picture-linked = { fault-the-picture } zeigt eine andere Datei, die nie geöffnet wird.
    .help = Öffne es in einem Zeichenprogramm und speichere es als PNG.
fault-picture-lettering = { fault-the-picture } enthält Zeichen, für die Rungs keine Schrift hat.
    .help = Speichere es als PNG, oder wandle die Schrift in Pfade um.

## Dealing a list over boards

fault-list-no-free-square = Dieser Plan hat kein freies Feld für eine Beschriftung.
    .help = Beschriftungen kommen auf Felder ohne Sprung und Aktion. Nimm einen Plan, der solche hat.
fault-list-several-boards = Die Liste hat { NUMBER($items) } Einträge, zu viele für einen Plan, und wird darum auf { $boards } verteilt.
    .help = Kürze die Liste, wenn es weniger Pläne sein sollen.
fault-list-left-over = Die Liste hat { NUMBER($items) } Einträge, und für die letzten { NUMBER($left) } war kein Platz.
    .help = Teile die Liste, und mach aus jedem Teil einen Satz.
fault-list-group-replaced = Die neue Liste hat nichts für die Gruppe { $old }, darum gehen deren Pläne an die neue Gruppe { $new }.
    .help = Um beide Gruppen zu behalten, ergänze in der Liste Zeilen für { $old }.
fault-list-group-unchanged = Die neue Liste hat nichts für die Gruppe { $group }, darum behalten deren Pläne die alten Beschriftungen.
    .help = Ergänze in der Liste Zeilen für diese Gruppe.
fault-list-in-group = { $group }: { $fault }
fault-highlight-unused = Kein Wort auf diesem Plan enthält { $letters }, darum sind keine Buchstaben hervorgehoben.
    .help = Wähle Buchstaben, die in den Wörtern nebeneinander stehen.
fault-list-no-labels = Der Plan hat keine Beschriftungen, darum gibt es keine Seite mit Lösungen.
    .help = Verteile Rechenaufgaben oder eine Liste mit Lösungen in der zweiten Spalte.
fault-list-no-answers = Keine Beschriftung hat eine Lösung, darum nennt die Seite mit den Lösungen nur die Felder.
    .help = Verteile Rechenaufgaben oder eine Liste mit Lösungen in der zweiten Spalte.

## The table of a list, in the studio

page-list-each-line = Ganze Zeile
page-list-each-row = Tabellenzeile
page-list-each-cell = Zelle
page-list-each-word = Einzelnes Wort
page-list-role-word = Wort
page-list-role-answer = Lösung
page-list-role-picture = Bild
page-list-role-group = Gruppe
page-list-role-none = Nicht benutzt
page-list-column = Was in Spalte { $column } steht
page-list-cell = Zeile { $row }, Spalte { $column }
page-list-picture = Das Bild für Zeile { $row } wählen
page-list-remove-row = Zeile { $row } entfernen
page-list-new-row = Hinzufügen…
page-list-add-column = Spalte hinzufügen
page-list-more-rows = { $count ->
    [one] Im Text oben steht { $count } weitere Zeile.
   *[other] Im Text oben stehen { $count } weitere Zeilen.
}
page-list-guess = Die Spalten neu erraten
page-list-back = Die alte Liste zurückholen
page-find-pictures = Für jedes Wort ein Bild suchen
page-finding = Ein Bild wählen
page-finding-name = Nach Namen suchen
page-finding-none = Kein Bild
page-finding-nothing = Kein Bild heißt so. Versuche ein kürzeres oder ein anderes Wort.
page-sums-divide = Geteiltaufgaben
page-sums-bonds = Zahlzerlegungen
page-sums-doubles = Verdoppeln
page-tables = Einmaleinsreihen
page-tables-all = alle, oder einige wie 2, 5, 10
setting-tables = { page-tables }
setting-label-each = { page-list-each }
page-list-each = Eine Beschriftung pro
setting-headings = { page-list-headings }
page-list-headings = Die erste Zeile enthält Überschriften

## Labels that look like moves

fault-list-labels-not-played = { $count } Felder haben Beschriftungen wie { $text }, die wie Züge klingen, aber die Felder führen sie nicht aus.
    .help = Die Berechnung ignoriert Beschriftungen. Sind sie nur zum Lesen da, muss sich nichts ändern.
page-practice-wanted = Aufgaben, die jedes Kind pro Spiel machen soll

## A world of one's own

fault-world-key = Eine Welt hat keine Einstellung namens { $key }.
    .help = Ihre Einstellungen sind { $keys }.
fault-world-choice = In einer Welt kann `{ $key }` nicht { $typed } sein.
    .help = Wähle { $choices }.
fault-world-shape = `{ $key }` muss eine Reihe von Namen sein, jeder mit seinem Wert.
    .help = Schreib jeden in eine eigene Zeile, als `Name: Wert`.
fault-world-colour = In der Palette ist `{ $part }` keine Farbe.
    .help = Schreib sie wie auf einer Webseite, in Anführungszeichen, etwa `"#a5d8f5"`.
fault-world-words = In einer Welt muss `{ $key }` ein Text von höchstens { $most } Zeichen sein.
    .help = Schreib ihn einmal, oder einmal pro Sprache, etwa `de: Meine Welt`.
fault-world-pictures = Die Bilder einer Welt müssen eine Liste von höchstens { $most } Dateien sein.
    .help = Lass einige weg.
fault-world-syntax = Die Datei der Welt ist ab Zeile { $line } nicht lesbar.
    .help = Schreib jede Einstellung einmal, als `Name: Wert`. Setz Text mit Doppelpunkt in Anführungszeichen.
fault-world-file-too-large = Die Datei der Welt liegt über der Grenze von { $kilobytes } KB.
    .help = Lass nur ihre Einstellungen darin. Ihre Bilder kommen daneben.
fault-world-is-empty = In { $name } gibt es keine Bilder für eine Welt.
    .help = Leg Zeichnungen oder Fotos hinein, als PNG-, JPEG-, WebP- oder SVG-Dateien.
fault-world-blank = Das Bild { $name } ist leer.
    .help = Lass es weg. Ist es weiß gezeichnet, gib ihm eine dunklere Linie oder einen dunkleren Hintergrund.
fault-world-unknown = Es gibt keine Welt namens { $name }.
    .help = { $where ->
       *[file] Wähle { $choices }, oder gib den Pfad eines Bilderordners an. In der Datei eines Plans beginnt er bei deren Ordner.
        [page] Wähle eine andere Welt, oder zieh die Bilder dieses Ordners auf die Welten.
    }
fault-world-drawing = Die Zeichnung { $name } der Welt ist beschädigt oder enthält mehr als einfache Formen.
    .help = Erstelle die Welt noch einmal aus ihrem Ordner.
fault-world-lacks-picture = Das Bild { $name } der Welt liegt dem Plan nicht bei.
    .help = Erstelle die Welt noch einmal aus ihrem Ordner.

page-own-world = Deine eigene
page-own-world-add = Bilder hinzufügen
page-own-world-hint = Zieh Zeichnungen oder Fotos hierher, um deine eigene Welt zu machen. Fünf genügen.
page-built-in-birthday =
    .title = Ein Geburtstagsabenteuer
    .about = Ein Geschenk, mit einem Gesicht auf jeder Figur und einem Kuchen im Ziel.

## The studio: work under way, and searches that fail

page-reading-photo = Das Foto wird gelesen…
page-reading-files = Die Dateien werden gelesen…
page-reading-jumps = Die Sprünge werden gelesen…
page-making-file = Die Datei wird erstellt…
page-dealing = Die Wörter werden verteilt…
page-unmade = Hier erscheint dein neuer Plan.
page-not-made = Noch nicht erstellt
page-cannot-make = Dieser Plan lässt sich nicht erstellen.
page-try-again = Noch einmal versuchen
page-keep-board = Den gezeigten Plan behalten
page-go-back = Zurück zum vorigen Plan
page-yours-is-kept = Das ist ein neuer Plan. Deiner bleibt unverändert unter „Pläne“.
page-deal-set = Auf diese Pläne setzen

## The studio: buttons that cure a fault

page-make-room = Platz für alles schaffen: { $squares } Felder
page-remove-jump = Entfernen: { $jump }
page-remove-action = Die Aktion auf Feld { $square } entfernen
page-remove-label = Feld { $square } leeren
page-put-back = Wieder wie vorher
page-use-usual = Die übliche Einstellung nehmen

## The studio: a board from a shop, and Adders

page-typed-jumps = Leitern und Schlangen: jeweils Anfang und Ende eintippen oder einfügen
page-type-owned = Meinen Plan eintippen
page-skill = Ein Denkspiel:
page-skill-because = Es ist für zwei und ohne Würfel, darum gibt es keine Dauer zu schätzen.
page-skill-rules =
    Ein Denkspiel für zwei, ohne Würfel. Stellt drei Figuren auf den Start. Sie gehören euch beiden.
    Zieh in deinem Zug eine beliebige Figur 1, 2, 3 oder 4 Felder vor, aber nie über die 30 hinaus. Figuren dürfen ein Feld teilen.
    Landet sie unten an einer Leiter, klettert sie hinauf. Landet sie auf dem Kopf einer Natter, rutscht sie hinunter.
    Wer die letzte Figur zum Stern bringt, gewinnt. Fangt abwechselnd an, und versucht es mit mehr Figuren.

## The studio: the shelf, and files

page-card-players = { $players } Spieler
page-card-age = Ab { $age }, { page-card-players }
page-card-squares = { $squares } { $squares ->
    [one] Feld
   *[other] Felder
}
page-card-boards = { $boards } { $boards ->
    [one] Plan
   *[other] Pläne
}
page-card-printed = Gedruckt. { $when }
page-card-changed = { $when }
page-rename = Umbenennen
page-shelf-name = Sein Name unter „Pläne“
page-bin = Gelöschte Pläne
page-empty-bin = Endgültig löschen
page-at-line = Zeile { $line }: { $fault }
page-saving-hint = Das PDF, das du druckst, lässt sich auf jedem Gerät wieder in Rungs öffnen, samt Fotos. Das gilt auch für jede dieser Dateien. Bewahre von jedem wichtigen Plan eine auf, denn ein Browser kann vergessen, was er speichert.
page-ready-to-share = { $name } ist fertig.
page-download = Herunterladen
page-not-shared = Dieses Gerät wollte die Datei nicht teilen.
page-not-shared-help = Lade sie herunter und verschicke sie aus deinen Dateien.
page-not-our-zip = Dieses ZIP wurde nicht von Rungs gespeichert oder seitdem neu gepackt.
page-not-our-zip-help = Entpacke es und öffne die Dateien darin.
page-same-names = Diese Bilder heißen in verschiedenen Ordnern gleich und wurden darum weggelassen: { $names }.
page-same-names-help = Öffne jedes markierte Feld und wähle dort sein Foto.
page-machine-translated = Die Übersetzungen sind maschinell erstellt und noch nicht von Muttersprachlern gelesen.
page-no-room-to-keep = Dieses Gerät hat keinen Platz für deine Änderungen. Lösche unter „Pläne“ einige endgültig, oder speichere eine Datei.

## The studio: a plain field

setting-start-choice = { $choice ->
   *[0] 0: vor dem Plan
    [1] 1
}
setting-die-example = 6, oder etwa 1,1,2

page-no-part = Die Schrift oder die Bilder für diesen Plan ließen sich nicht laden.
page-no-part-help = Geh online und lade die Seite neu. Danach bleiben sie auf diesem Gerät.
