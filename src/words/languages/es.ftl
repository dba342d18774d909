# Spanish. Machine-made, and not yet read by a native speaker. The English catalogue explains the messages.

## The language

language-name = Español
    .english = Spanish
language-code = es
language-direction = ltr
language-digits = 0123456789
language-decimal-mark = ,

list-more = { $some }, { $one }
list-and = { $some } y { $one }
list-or = { $some } { $one ->
    [8] u
    [11] u
   *[other] o
} { $one }

## The worlds

title = Serpientes y escaleras
way-up = { $up ->
   *[ladder] una escalera
    [bubbles] una columna de burbujas
    [rocket] un cohete
    [neck] un cuello largo
    [sunflower] un girasol
    [rainbow] un arcoíris
    [cable-car] un teleférico
}
way-down = { $down ->
   *[snake] una serpiente
    [slide] un tobogán
    [eel] una anguila
    [comet] un cometa
    [mudslide] un tobogán de barro
    [stream] un arroyo
    [dragon] un dragón
    [sledge] un trineo
}

## The board

start = Salida
start-on-first = Empieza en el { $first }
coloured-in-by = Coloreado por

## The picture rules

card-roll = { $dice ->
    [one] Tira y cuenta.
   *[other] Tira { $dice } dados y suma.
}
    .then = Sigue el camino.
card-race = Gira o tira.
    .then = Di cada número.
card-up = { $up ->
   *[ladder] ¿Pie de escalera?
    [bubbles] ¿Burbujas?
    [rocket] ¿Un cohete?
    [neck] ¿Un cuello largo?
    [sunflower] ¿Una maceta?
    [rainbow] ¿Un arcoíris?
    [cable-car] ¿Un teleférico?
}
    .then = { $up ->
       *[ladder] ¡Sube!
        [bubbles] ¡Sube flotando!
        [rocket] ¡Despega y sube!
        [sunflower] ¡Trepa!
    }
card-down = { $down ->
   *[snake] ¿Cabeza de serpiente?
    [slide] ¿Un tobogán?
    [eel] ¿Cabeza de anguila?
    [comet] ¿Un cometa?
    [mudslide] ¿Tobogán de barro?
    [stream] ¿Un pato?
    [dragon] ¿Cabeza de dragón?
    [sledge] ¿Un trineo?
}
    .then = { $down ->
       *[snake] ¡Baja!
        [comet] ¡Baja volando!
        [stream] ¡Baja nadando!
        [sledge] ¡Deslízate!
    }
card-forward = ¿Flecha blanca?
    .then = Avanza esas casillas.
card-back = ¿Flecha negra?
    .then = Retrocede esas casillas.
card-go-to = ¿Un letrero?
    .then = Ve a esa casilla.
card-back-to-start = ¿Una casita?
    .then = Vuelve a la salida.
card-miss = ¿Un dormilón?
    .then = Pierdes un turno.
card-miss-more = ¿Un dormilón?
    .then = Pierdes un turno o más.
card-roll-again = ¿Flecha redonda?
    .then = ¡Tira otra vez!
card-win = ¿Llegas { $goal ->
   *[star] a la estrella
    [picture] a la imagen
    [named] a «{ $name }»
}?
    .then = { $until ->
       *[winner] ¡Has ganado!
        [everyone] ¡Anima a los demás!
    }

## The rules

starting-place = { $start ->
   *[off] la salida
    [on] la casilla { $first }
}
rule-set-up = Las fichas se ponen en { starting-place }. Empieza quien saque el número más alto, y el turno pasa hacia la izquierda.
    .heading = Preparación
rule-share = Varias fichas pueden compartir casilla.
rule-bump = Si caes sobre otra ficha, la mandas a { starting-place }. Allí y en la meta las fichas están a salvo.
    .heading = Comer fichas
rule-turn = Tira y avanza tantas casillas como saques. Solo cuenta la casilla en la que caes: si pasas por { way-up } o { way-down }, sigues de largo.
    .heading = Tu turno
rule-race = Al avanzar, di los números por los que pasas. Desde el tres, di «cuatro, cinco» y no «uno, dos».
    .heading = Tu turno
rule-labels = Al caer en una casilla, di en voz alta lo que hay en ella.
    .heading = Las casillas
rule-count-by = Los números van de { $step } en { $step }. Avanza una casilla por cada punto del dado y di cada número en voz alta.
    .heading = Contar
rule-write-numbers = Antes de jugar, escribe los números que faltan.
    .heading = Los números
rule-die = El dado de este juego tiene los números { $faces }. Con un dado normal, { $how }.
    .heading = El dado
rule-large-die = Usa un dado o una ruleta con los números { $faces }.
    .heading = El dado
die-range = del { $lowest } al { $highest }
die-change = { $spots } como { $face }
die-count = { $pattern ->
    [odd-even] impar vale 1 y par vale 2
   *[other] cuenta { $changes }
}
die-ignore = un { $spots } no vale y se vuelve a tirar
die-both = { $count }; { $ignore }
rule-enter = Necesitas sacar { $rolls } para dejar la salida. Luego avanza esas casillas.
    .heading = Para salir
rule-again = { $earned-by ->
   *[highest] Si sacas { $roll }
    [doubles] Si sacas lo mismo en todos los dados
}, vuelves a tirar{ $sleepyheads ->
    [0] .
   *[other] , salvo que caigas en un dormilón.
}
    .heading = Otra tirada
rule-third-stop = A la tercera vez en un mismo turno, no avanzas y tu turno termina.
rule-third-cancel = A la tercera vez en un mismo turno, vuelves a donde lo empezaste y tu turno termina.
rule-third-restart = A la tercera vez en un mismo turno, vuelves a { starting-place } y tu turno termina.
rule-sleep = Si el dormilón lleva un número, pierdes esa cantidad de turnos.
    .heading = A dormir
rule-to-start = Si caes en { way-down } con la marca de la salida, vuelves al principio.
    .heading = A la salida
rule-chain = Si { $signs ->
    [0] { way-up } o { way-down }
   *[other] { way-up }, { way-down } o una señal
} te deja donde empieza otro salto, { $chains ->
    [follow] sigue también ese.
   *[stop] quédate ahí.
}
    .heading = Uno tras otro
rule-finish = { $finish ->
   *[exact] Necesitas el número exacto para llegar al { $last }. Si sacas de más, te quedas donde estás.
    [bounce] Necesitas el número exacto para llegar al { $last }. Si sacas de más, cuenta hacia atrás lo que sobre.
    [any] { $until ->
       *[winner] No hace falta el número exacto: ganas al llegar al { $last } o pasarlo.
        [everyone] No hace falta el número exacto para llegar al { $last }.
    }
}
    .heading = La meta
rule-play-on = Se sigue jugando hasta que lleguen todos.
    .heading = Hasta el final
rule-length = Con { $players ->
    [one] un jugador
   *[other] { $players } jugadores
}, una partida típica dura { $typical ->
    [one] cerca de 1 minuto
   *[other] unos { $typical } minutos
}{ $until ->
   *[winner] {""}
    [everyone] {" "}hasta que llegan todos
}, y 9 de cada 10 no pasan de { $long } min. Los minutos son una estimación.
    .heading = Duración
length-is-simulated = Estas cifras salen de partidas simuladas.

## Tips

tips = Consejos para las primeras partidas
tip-count = Toca cada casilla y di su número a la vez que el niño. La casilla en la que estás no cuenta.
    .heading = Contar en voz alta
tip-path = Recorre el camino con el dedo antes de empezar. { $path ->
   *[zigzag] Cada fila va en sentido contrario, y equivocarse de sentido es el error más común.
    [rows] Al final de una fila, se vuelve al principio de la siguiente.
    [trail] Va de piedra en piedra hasta la meta.
}
    .heading = { $path ->
       *[zigzag] Enseña el zigzag
        [rows] Enseña las filas
        [trail] Enseña el sendero
    }
tip-finish = Lee la regla de la meta antes de la primera tirada{ $until ->
   *[winner] , y decide si la partida acaba con el primer ganador o sigue.
    [everyone] .
}
    .heading = Acordar el final
tip-luck = Caer en { way-down } es mala suerte, no un error. Ir detrás nunca es el final: dilo antes de que pase.
    .heading = Quien va delante también puede caer

## The kit

kit-rules = Cómo se juega
kit-own-rules = Las reglas
kit-scale = 100 mm. Si no los mide, imprime a «tamaño real».
kit-spinner = Pon un clip sobre el punto. Sujétalo con la punta de un lápiz y hazlo girar. Si se para en una línea, gíralo otra vez.
    .heading = Ruleta
kit-spinner-times = Gira { $dice } veces y suma.
kit-spinner-care = Un adulto debe encargarse del clip.
kit-die = Recorta por la línea continua, dobla por las discontinuas y pega las pestañas por dentro. Queda mejor en cartulina.
    .heading = Dado para armar
kit-die-log = Cierra los dos extremos con cinta adhesiva. Hazlo rodar como un tronco y lee la cara de arriba.
kit-die-times = Haz { $dice }, o tira { $dice } veces y suma.
kit-tokens =
    { $colour ->
       *[no] Coloréalas y recorta por las líneas continuas.
        [yes] Recorta por las líneas continuas.
    } Dobla por las discontinuas en forma de tienda y pega una solapa sobre la otra para hacer la base.
    Los menores de tres años pueden atragantarse con monedas, botones y dados pequeños. { $size ->
       *[big] Usa estas fichas grandes y acompaña a los niños mientras juegan.
        [small] También con fichas tan pequeñas como estas: no las dejes a su alcance y acompaña a los niños mientras juegan.
    }
    .heading = Fichas de pie

## Posters

poster-sheet = Fila { $row } de { $rows }, hoja { $column } de { $columns }.
poster-first = Coloca primero esta hoja.
poster-next = Corta por la línea discontinua y pega ese borde sobre la hoja vecina, hasta las marcas.

## Lessons

rule-questions = Al caer en una casilla, responde a su pregunta.
    .heading = Las casillas
question-mark = ?
question-cards = Recorta por la línea de guiones y coloca las tarjetas junto al tablero. Si caes en una casilla con un ?, toma la tarjeta que lleva su número.
    .heading = Tarjetas de preguntas
question-squares = { $count ->
    [one] Casilla
   *[other] Casillas
} { $squares }
answers = El número de cada casilla, lo que hay en ella y su respuesta. Que los jugadores no vean esta página.
    .heading = Respuestas
tally = { $named ->
   *[no] Escribe el nombre de cada niño sobre una columna.{" "}
    [yes] {""}
}Anota cada intento: una marca si acertó y un círculo si necesitó ayuda.
    .heading = Hoja de registro
tally-name = Nombre

## Stickers

stickers = Recorta cada pegatina y pégala en la casilla que lleva su número. Son para casillas de { $side } mm. Guarda la tarjeta en la caja.
    .heading = Pegatinas para acortar el juego
stickers-none = No hacen falta pegatinas. Recorta la tarjeta y guárdala en la caja.
stickers-needless = Este tablero ya termina a tiempo, así que no hay que cambiar nada.
stickers-map = Dónde van
stickers-card = Las reglas de casa
stickers-cover = En { $count ->
    [one] la casilla
   *[other] las casillas
} { $squares } no pasa nada. Si caes en una pegatina, te quedas ahí.
stickers-cover-many = Si caes en una pegatina, no pasa nada: te quedas ahí.
stickers-race = { $until ->
   *[winner] ¡Corre hasta la bandera del { $square }! Gana quien llegue o la pase primero.
    [everyone] ¡Ve hasta la bandera del { $square }! Es la nueva meta, y no hace falta el número exacto.
}
stickers-rest = Las demás reglas no cambian.
stickers-typical = Una partida típica
stickers-long = Una partida larga (1 de cada 10)
stickers-minutes = { $minutes } min
    .before = Antes
    .now = Ahora
stickers-estimate = Los minutos son una estimación, con { $players ->
    [one] un jugador
   *[other] { $players } jugadores
}{ $until ->
   *[winner] .
    [everyone] , hasta que llegan todos.
}

## Matching shapes

match-card = Gira la ruleta.
    .then = Salta a esa figura.
match-card-again = ¿Flecha redonda?
    .then = ¡Gira otra vez!
match-set-up = Las fichas se ponen en { starting-place }. Empieza quien tenga menos años.
match-turn = Salta a la siguiente casilla que tenga tu figura. La última las tiene todas.
    .heading = Tu turno
match-counting = Un niño mayor puede tirar un dado y contar las casillas. Las probabilidades son las mismas.
    .heading = También se puede contar
match-tip = Di el nombre de la figura con el niño y deja que la busque. Si necesita ayuda, señala el camino.
    .heading = Nombrar la figura

## Playing together

team-card-sun = ¿Sale el sol?
    .then = Muévelo un paso.
team-card-home = Hay que llegar { $goal ->
   *[star] a la estrella
    [picture] a la imagen
    [named] a «{ $name }»
}
    .then = { $rival ->
       *[yes] ¡antes de que anochezca!
        [no] ¡entre todos!
    }
team-set-up = Se pone una sola ficha en { starting-place }{ $rival ->
   *[yes] , y el sol al principio de su fila
    [no] {""}
}. Todos mueven esa ficha por turnos.
team-turn = Tira y mueve la ficha tantas casillas como saques. Solo cuenta la casilla en la que cae.
    .heading = Tu turno
team-sunset = ¿En casa antes de la noche? ¡Ganamos todos! Si el sol se duerme, es hora de ir a la cama: mañana lo intentamos otra vez.
    .heading = El sol
team-sun = el sol
team-die = Con un dado normal, { $how }.
    .heading = El dado
team-spinner = Usa la ruleta, que lleva el sol.
    .heading = La ruleta
team-tip = Cada salto se celebra, lo dé quien lo dé. Retroceder no es culpa de nadie: se dice «¡uy!» a coro y se sigue.
    .heading = Un solo equipo
team-tip-sun = Bosteza, da las buenas noches al sol y acuesta la ficha. Luego amanece y se puede jugar otra vez.
    .heading = Si se pone el sol

## Players with names

seats-unnamed = Jugador { $number }
seats-set-up = Las fichas se ponen en { starting-place }.
seats-first = Empieza { $name }
seats-then = { $some }, luego { $name }
seats-order = { $order }.
seats-head-start = { $name } sale con ventaja, desde la casilla { $square }.

## Practice, and a note of the board's own

repeats-card = Dilo { $times } veces.
    .then = Cada vez que pares.
note-heading = Recuerda
lesson-date = Fecha
lesson-total = Total
lesson-answers = Lo que hay en las casillas de todos estos tableros, con sus respuestas. Que los jugadores no vean esta página.
    .heading = Respuestas

## The studio

page-tagline = Serpientes y escaleras que termina a tiempo
page-language = Idioma de esta página
page-undo = Deshacer
page-redo = Rehacer
page-boards = Tableros
page-who-plays = Quién juega
page-age = Edad del menor
page-younger = Menor
page-older = Mayor
page-players = Jugadores
page-fewer-players = Menos jugadores
page-more-players = Más jugadores
page-minutes = Minutos
page-less-time = Menos tiempo
page-more-time = Más tiempo
page-any = libre
page-to-suit = auto
page-usual-minutes = Usar los { $minutes } minutos habituales a esta edad

page-the-board = El tablero
page-drawing = El tablero tal como se imprimirá
page-loading = Preparando tu tablero…
page-cannot-draw = Este tablero no se puede dibujar hasta corregir su error.
page-squares-by-key = Casillas. Las flechas mueven, Intro edita y Supr quita un salto.
page-board-before = Tablero anterior
page-board-after = Tablero siguiente
page-place-in-set = Tablero { $place } de { $boards }
page-another-board = Otro tablero
page-another-set = Otra serie
page-move-jumps = Mezclar los saltos
page-add-jumps = Añadir saltos por mí
page-hint-finger = Toca una casilla para cambiarla.
page-hint-mouse = Haz clic en una casilla para cambiarla. Arrastra entre dos para añadir una escalera o una serpiente.

page-verdict = Veredicto
page-players-count =
    { $players } { $players ->
        [one] jugador
       *[other] jugadores
    }
page-age-with = { $age } años con { $players }
page-duration =
    { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
page-until-all-home = { $duration } hasta que llegan todos
page-suits = Va bien para { $whom }:
page-suits-because = una partida típica dura cerca de { $typical }, y 9 de 10 acaban en { $long } (objetivo: { $aim }).
page-too-long = Demasiado largo para { $whom }:
page-too-long-because = una partida típica dura cerca de { $typical }, y 1 de 10 pasa de { $long } (objetivo: { $aim }).
page-too-close = Muy justo para { $whom }:
page-no-aim = Con { $whom }, una partida típica dura cerca de { $typical }, y 9 de 10 acaban en { $long }.
page-print = Imprimir
page-faults = Errores
page-warnings = Conviene saberlo
page-not-working = Este tablero aún no funciona.
page-simulated = Simulado, no exacto: a partir de { $games } partidas.
page-edit-square = Editar la casilla { $square }
page-trim = Quitar lo que queda fuera del tablero
page-show-field = Ir a ese ajuste
page-fix-fit = Ajustarlo al tiempo
page-fix-shorten = Buscar pegatinas
page-fix-design = Tablero nuevo
page-fix-font = Elegir un archivo de fuente
page-fix-any-roll = Ganar con cualquier tirada
page-fix-minutes =
    Dar { $amount } { $amount ->
        [one] minuto
       *[other] minutos
    }
page-fix-longer = Hacer una sola partida más larga, con tiradas de 1 a { $amount }
page-dismiss = Cerrar el aviso
page-cancel = Cancelar
page-designing = Probando tableros…
page-fitting = Moviendo saltos…
page-shortening = Probando pegatinas…

page-look = Título y aspecto
page-title = Título
page-untitled = Serpientes y escaleras
page-theme = Mundo
page-path = Recorrido
page-path-zigzag = Zigzag
page-path-rows = Filas
page-path-trail = Sendero
page-colour = Tinta
page-colour-false = Para colorear
page-colour-true = En color
page-numbers = Números
page-numbers-all = Todos
page-numbers-fives = Uno de cada cinco
page-numbers-none = Ninguno
page-numbers-dots = Con puntos
page-count-by = Conteo
page-count-by-other = O contar en pasos de
page-board-language = Idioma del tablero
page-digits = Cifras
page-digits-native = Las del idioma
page-own-language = Usar mi propia traducción…
page-machine-made = Las traducciones son automáticas y aún no las han revisado hablantes nativos. Los mensajes de error están en inglés.
page-instructions = Tus propias instrucciones, en lugar de las reglas impresas

page-class = Palabras, cuentas y series para la clase
page-list = Palabras, preguntas o una tabla: pégalas o suéltalas aquí
page-list-files = Añadir una lista o imágenes…
page-remove-picture = Quitar { $name }
page-sums = En las casillas
page-sums-none = mi propia lista
page-sums-add = sumas
page-sums-subtract = restas
page-sums-times = multiplicaciones
page-up-to = Hasta
page-count = Tableros distintos
page-squares-each = Casillas en cada uno
page-class-hint = Los jugadores son los de un tablero: 25 niños en mesas de 4 necesitan 7 tableros. El tablero de la pantalla se conserva.
page-make-boards = Crear los tableros
page-deal = Ponerlas en este tablero
page-made-set = Aquí tienes { $boards } tableros distintos. Imprimir los da todos.
page-answers = Imprimir también una página de respuestas
page-seconds-per-task = Segundos por palabra o cuenta
page-practice =
    Hasta la meta, cada niño hace cerca de { $tasks } { $tasks ->
        [one] tarea
       *[other] tareas
    } y ve { $met } de tus { $all }.

page-mix = Escaleras, serpientes y sorpresas
page-ladders = Escaleras
page-snakes = Serpientes
page-actions = Casillas de acción
page-climb = Casillas que sube una escalera
page-drop = Casillas que baja una serpiente
page-least = Como mínimo
page-most = Como máximo
page-keep-rules = Mantener el dado y las reglas de este tablero
page-mix-hint = Una casilla de acción dice cosas como «avanza 3» o «tira otra vez». Lo que dejes vacío se elige solo.
page-make-mix = Diseñarlo así

page-rules = Tamaño y reglas
page-squares = Casillas
page-columns = Columnas
page-die = Dado: 6, o como 1,1,2
page-dice-count = Cuántos dados
page-finish = Una tirada que se pasa de la meta
page-finish-exact = no mueve
page-finish-bounce = rebota
page-finish-any = gana
page-bump = Caer sobre otra ficha
page-bump-never = no hace nada
page-bump-start = la manda a la salida
page-start = Las fichas empiezan
page-start-off = fuera del tablero
page-start-on = en la casilla 1
page-enter-on = Tiradas para entrar
page-roll-again = Tirar otra vez
page-again-never = nunca
page-again-highest = con la más alta
page-again-doubles = con dobles
page-third = La tercera seguida
page-third-play = se juega
page-third-stop = acaba el turno
page-third-cancel = anula el turno
page-third-restart = vuelve a la salida
page-chains = Si un salto acaba en otro
page-chains-unset = sin decidir
page-chains-follow = se sigue por él
page-chains-stop = se para ahí

page-printing = Papel, póster y kit
page-paper = Papel
page-orientation = Orientación
page-orientation-auto = La mejor
page-orientation-portrait = Vertical
page-orientation-landscape = Horizontal
page-poster = Póster
page-poster-none = No, una hoja
page-poster-size = { $sheets } hojas, { $across } por { $down }
page-margin = Margen, en mm
page-kit = Añadir el kit: reglas, ruleta, dado y fichas
page-kit-each = Una ruleta y fichas para cada mesa
page-path-only = Imprimir solo el recorrido, para que un niño dibuje

page-time = Cómo se juega y cuánto dura
page-typical = Partida típica
page-long = 9 de 10 acaban en
page-about-minutes = unos { $minutes } min
page-curve = La probabilidad de que la partida siga, minuto a minuto
page-caveat = La probabilidad de que la partida siga. Los minutos son estimados, a { $seconds } segundos por tirada.
page-aim = objetivo: { $minutes } min
page-minutes-axis = min
page-games-fit = En ese tiempo caben unas { $games } partidas típicas.
page-ups-and-downs = Hasta la meta, un jugador sube { $climbs } veces y baja { $slides } veces, de media.
page-no-climb = Un jugador no sube ni una vez en el { $percent } % de las partidas.
page-leader-loses = Quien va ganando a la mitad pierde el { $percent } % de las partidas.
page-seconds-per-roll = Segundos por tirada
page-usual-for-age = lo habitual a esa edad
page-play-on = Jugar hasta que lleguen todos
page-heat = Sombrear las casillas donde más se cae

page-shorten = Acortar un tablero que ya tienes
page-shorten-hint = ¿El juego de la tienda se hace eterno? Elígelo en Tableros o cópialo en uno en blanco. Di quién juega, y Rungs busca el mínimo de pegatinas para que acabe a tiempo.
page-find-stickers = Buscar las pegatinas
page-choose-owned = Elegir mi tablero
page-square-mm = Ancho de una casilla de tu tablero, en mm
page-cover =
    Tapa { $count ->
        [one] la casilla
       *[other] las casillas
    } { $squares }.
page-new-finish =
    { $finish ->
        [exact] Si la tirada se pasa, no se mueve.
        [bounce] Si la tirada se pasa, se rebota.
       *[other] Se gana con cualquier tirada.
    }
page-race-to = La meta es el { $square }: gana quien llegue o pase primero.
page-shorter = Las partidas largas bajan de { $before } minutos a { $after }.
page-proof =
    { $proof ->
        [needless] Este tablero ya acaba a tiempo: no hay que cambiar nada.
        [fewest] Con menos cambios no bastaría para el tablero entero.
        [nearer] Ninguna pegatina ni regla de llegada acorta bastante el tablero entero.
       *[other] Había demasiadas formas para probarlas todas; puede haber pegatinas mejores.
    }
page-long-game = Una partida larga es 1 de cada 10, y los minutos son estimados.
page-print-stickers = Imprimir las pegatinas
page-use-stickers = Verlo en el tablero

page-files = Guardar y compartir
page-files-hint = Un archivo de tablero lo guarda todo, también las fotos, y se abre en Rungs en cualquier dispositivo. Guarda los que te importen: un navegador puede olvidar lo que conserva.
page-save-yaml = Guardar archivo de tablero
page-save-png = Guardar como PNG
page-save-svg = Guardar como SVG
page-licences = Licencias de las fuentes
page-saved = { $name } se guardó en tus descargas.
page-ready-to-print =
    { $name } ({ $pages } { $pages ->
        [one] página
       *[other] páginas
    }) se guardó en tus descargas. Ábrelo e imprime a «tamaño real».
page-share = Enviar a una impresora o app
page-privacy = Nada sale de este dispositivo. Tus tableros y fotos se crean y se guardan aquí mismo. Los minutos son estimaciones aproximadas para cada edad.

page-square = Casilla { $square }
page-square-printed = Casilla { $square }, impresa como { $printed }
page-has-fault = Tiene un error
page-square-before = Casilla anterior
page-square-after = Casilla siguiente
page-done = Listo
page-way-up =
    { $up ->
        [bubbles] Burbujas
        [rocket] Cohete
        [neck] Cuello largo
        [sunflower] Girasol
        [rainbow] Arcoíris
        [cable-car] Teleférico
       *[other] Escalera
    }
page-way-down =
    { $down ->
        [slide] Tobogán
        [eel] Anguila
        [comet] Cometa
        [mudslide] Tobogán de barro
        [stream] Arroyo
        [dragon] Dragón
        [sledge] Trineo
       *[other] Serpiente
    }
page-jump =
    { $way } del { $from } { $to ->
        [0] a la salida
       *[other] al { $to }
    }
page-from = Desde
page-to = Hasta
page-pin = Fijar
page-delete = Borrar
page-jump-hint = Arrastra sus puntos para moverlo. Si lo fijas, no se mueve al mezclar.
page-add-to = Salto hasta
page-a-square = casilla
page-add = Añadir
page-pick = Tocar el final
page-picking = Toca la casilla donde termina.
page-needs-square = Escribe el número de otra casilla. Para una serpiente hasta la salida, escribe 0.
page-action = Qué pasa aquí
page-action-none = Nada
page-action-forward = Avanzar
page-action-back = Retroceder
page-action-go-to = Ir a una casilla
page-action-back-to-start = Volver a la salida
page-action-miss = Perder un turno
page-amount =
    { $action ->
        [miss] Turnos
        [go-to] Su número
       *[other] Cuántas
    }
page-label = Palabra o emoji
page-emoji = Emoji encima
page-answer = Respuesta
page-photo = La foto de esta casilla
page-choose-photo = Foto…
page-no-photo = Sin foto
page-photo-privacy = Las fotos nunca salen de este dispositivo.

page-close = Cerrar
page-new = Crear un tablero nuevo
page-open-file = Abrir un archivo…
page-mine = Mis tableros
page-built-in = Empieza con uno de estos
page-paste = Pegar un tablero como texto
page-pasted = El texto de un archivo de tablero
page-open-pasted = Abrir lo que pegué
page-blank = Tablero en blanco
page-about-blank = Treinta casillas vacías, para llenar a tu gusto.
page-about-age = Diseñado para { $age } años.
page-about-adders = Un tablero para Adders and Ladders, un juego de habilidad.
page-about-animals = Nombra el animal en el que caes.
page-about-chutes = La disposición de Chutes and Ladders, de Milton Bradley.
page-about-classic = Un tablero tradicional de cien casillas.
page-about-counting = Del 1 al 10, para aprender los números.
page-about-number-race = Diez casillas en línea. Di los números por los que pasas.
page-about-phonics = Palabras inglesas con sh, ch y th, para leer en voz alta.
page-about-board = { $squares } casillas, { $when }
page-about-set = { $boards } tableros, { $when }
page-copy = Copiar
page-action-on = { $action } { $title }
page-removed = Se borró «{ $title }».
page-bring-back = Recuperarlo
page-forked = Este tablero también se cambió en otra pestaña. Las dos versiones están en Tableros.
page-changed-copy = Este es el archivo tal como está guardado. La copia que cambiaste aquí también se conserva.
page-go-to-copy = Ir a mi copia cambiada

page-storage-blocked = Este navegador no guardará tus tableros: si cierras la página, se perderán.
page-storage-full = No hay espacio en este dispositivo para tus cambios. Borra un tablero que ya no necesites o guarda un archivo.
page-save-unkept = Guardar este tablero como archivo
page-failed = Eso no funcionó.
page-too-large = Es demasiado grande.
page-too-large-help = Usa menos imágenes o más pequeñas: el máximo es 30 MB.
page-stopped = El estudio se ha detenido.
page-stopped-help = Tu tablero está a salvo en este navegador. Inicia el estudio otra vez y recarga la página.
page-cannot-start = Rungs no pudo iniciarse en este navegador.
page-cannot-start-help = Recarga la página con conexión. Si no basta, actualiza el navegador.
page-crashed = Rungs no pudo terminar, quizá por falta de memoria.
page-crashed-help = Tu tablero está a salvo. Prueba otra vez, o usa un tablero o una imagen menor.
page-no-font = No se pudieron descargar las letras de este tablero.
page-no-font-help = Conéctate y recarga la página. Después quedan guardadas en este dispositivo.
