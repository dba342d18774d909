language-name = Unser Deutsch
    .english = German
language-code = de
language-direction = ltr
language-digits = 0123456789
language-decimal-mark = ,

list-more = { $some }, { $one }
list-and = { $some } und { $one }
list-or = { $some } oder { $one }

title = { $theme ->
   *[snakes] Leiterspiel
    [slides] Leitern und Rutschen
    [jungle] Leiterspiel im Dschungel
    [sea] Unter dem Meer
    [space] Wettflug zu den Sternen
}
way-up = { $theme ->
   *[snakes] eine Leiter
    [sea] eine Blasenspur
    [space] eine Rakete
}
way-down = { $theme ->
   *[snakes] eine Schlange
    [slides] eine Rutsche
    [sea] ein Aal
    [space] ein Komet
}

start = Start
start-on-first = Start auf { $first }
coloured-in-by = Ausgemalt von

card-roll = { $dice ->
    [one] Würfle und zähle.
   *[other] Addiere { $dice } Würfel.
}
    .then = Folge den Pfeilen.
card-race = Dreh oder würfle.
    .then = Sag jede Zahl.
card-up = { $theme ->
   *[snakes] Unten an der Leiter?
    [sea] Luftblasen?
    [space] Eine Rakete?
}
    .then = { $theme ->
       *[snakes] Klettere hinauf!
        [sea] Schwebe hinauf!
        [space] Flieg hinauf!
    }
card-down = { $theme ->
   *[snakes] Schlangenkopf?
    [slides] Oben an der Rutsche?
    [sea] Kopf eines Aals?
    [space] Ein Komet?
}
    .then = { $theme ->
       *[snakes] Rutsch hinunter!
        [space] Saus hinunter!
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
card-win = Zuerst am Stern?
    .then = Gewonnen!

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
die-count = Zähle { $changes }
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
    [any] Du musst nicht genau treffen: Wer die { $last } erreicht oder darüber hinauskommt, gewinnt.
}
    .heading = Das Ziel
rule-play-on = Hat jemand gewonnen, geht es weiter, bis alle im Ziel sind.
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
}, und 9 von 10 dauern höchstens { $long }. Die Minuten sind geschätzt.
    .heading = Spieldauer
length-is-simulated = Diese Zahlen stammen aus simulierten Spielen.

tips = Tipps für die ersten Spiele
tip-count = Tippt auf jedes Feld und sagt gemeinsam seine Zahl. Das Feld, auf dem die Figur steht, zählt nicht mit.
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

kit-rules = So wird gespielt
kit-own-rules = Die Regeln
kit-scale = 100 mm. Sonst in „tatsächlicher Größe“ drucken.
kit-spinner = Leg eine Büroklammer auf den Punkt. Halte sie dort mit einer Bleistiftspitze fest und schnipp sie an. Bleibt sie auf einer Linie stehen, schnipp noch einmal.
    .heading = Drehscheibe
kit-spinner-times = Dreh { $dice }-mal und zähle zusammen.
kit-spinner-care = Auf die Klammer sollte ein Erwachsener achten.
kit-die = Schneide an der durchgezogenen Linie, falte an den gestrichelten und kleb die Laschen nach innen. Am besten geht es mit Karton.
    .heading = Würfel zum Falten
kit-die-log = Kleb beide Enden zu. Roll ihn wie einen Baumstamm und lies die obere Seite ab.
kit-die-times = Bastle { $dice } davon, oder würfle { $dice }-mal und zähle zusammen.
kit-tokens =
    Mal sie aus und schneide an den durchgezogenen Linien. Falte sie an den gestrichelten zu einem Zelt und kleb die Laschen als Boden übereinander.
    An Münzen, Knöpfen und kleinen Würfeln können Kinder unter drei Jahren ersticken. Nehmt lieber diese großen Figuren und bleibt beim Spielen dabei.
    .heading = Figuren zum Aufstellen

poster-sheet = Reihe { $row } von { $rows }, Blatt { $column } von { $columns }.
poster-first = Dieses Blatt zuerst hinlegen.
poster-next = An den Strichen schneiden und die Kante bis zu den Marken auf das Nachbarblatt kleben.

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
tally = Über jede Spalte kommt der Name eines Kindes. Jeder Versuch wird notiert: ein Haken, wenn er richtig war, und ein Kreis, wenn Hilfe nötig war.
    .heading = Strichliste
tally-name = Name

stickers = Schneide jeden Aufkleber aus und klebe ihn auf das Feld mit derselben Zahl. Sie passen auf Felder von { $side } mm. Die Karte kommt in die Schachtel.
    .heading = Aufkleber für ein kürzeres Spiel
stickers-none = Aufkleber sind nicht nötig. Schneide die Karte aus und lege sie in die Schachtel.
stickers-needless = Dieses Brett endet schon rechtzeitig, also muss sich nichts ändern.
stickers-map = Wohin sie gehören
stickers-card = Unsere Hausregeln
stickers-cover = Auf { $squares } passiert nichts. Landest du auf einem Aufkleber, bleibst du einfach stehen.
stickers-cover-many = Landest du auf einem Aufkleber, passiert nichts: Du bleibst einfach stehen.
stickers-race = Lauf zur Fahne auf der { $square }! Wer sie zuerst erreicht oder darüber hinauskommt, gewinnt.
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
