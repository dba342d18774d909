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

## The picture rules. Each line should be three or four short words.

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

## Playing together. Nothing here speaks of a winner, a leader or overtaking.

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

## Players with names. Write so that any name fits, a girl's or a boy's.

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

## Joining a poster

poster-joining = Coloca la primera hoja del tablero. Corta cada una de las demás por la línea discontinua y pega ese borde sobre la hoja vecina, hasta las marcas.

## The studio

## The top of the page, and who plays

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

## The board on the screen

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

## The verdict, and what to do about it

page-verdict = Veredicto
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
page-fix-longer = Hacer una sola partida más larga, con tiradas de 1 a { $amount }
page-dismiss = Cerrar el aviso
page-cancel = Cancelar
page-designing = Probando tableros…
page-fitting = Moviendo saltos…
page-shortening = Probando pegatinas…

## Title and look

page-look = Título y aspecto
page-title = Título
page-theme = Mundo
page-path = Recorrido
page-colour = Tinta
page-colour-false = Para colorear
page-colour-true = En color
page-numbers = Números
page-count-by = Conteo
page-count-by-other = O contar en pasos de
page-board-language = Idioma del tablero
page-digits = Cifras
page-own-language = Usar mi propia traducción…
page-instructions = Tus propias instrucciones, en lugar de las reglas impresas

## Lists and class sets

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
page-practice =
    Hasta la meta, cada niño hace cerca de { $tasks } { $tasks ->
        [one] tarea
       *[other] tareas
    } y ve { $met } de tus { $all }.

## Designing to order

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

## Size and rules

page-rules = Tamaño y reglas
page-squares = Casillas
page-columns = Columnas
page-start = Las fichas empiezan
page-roll-again = Tirar otra vez
page-chains-unset = sin decidir

## Paper

page-printing = Papel, póster y kit
page-poster = Póster
page-poster-none = No, una hoja
page-poster-size = { $sheets } hojas, { $across } por { $down }
page-kit = Añadir el kit: reglas, ruleta, dado y fichas

## How it plays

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
page-heat = Sombrear las casillas donde más se cae

## Shortening

page-shorten = Acortar un tablero que ya tienes
page-shorten-hint = ¿El juego de la tienda se hace eterno? Elígelo en Tableros o cópialo en uno en blanco. Di quién juega, y Rungs busca el mínimo de pegatinas para que acabe a tiempo.
page-find-stickers = Buscar las pegatinas
page-choose-owned = Elegir mi tablero
page-square-mm = Ancho de una casilla de tu tablero, en mm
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

## Saving

page-files = Guardar y compartir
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

## A square's panel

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

## The shelf of boards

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
page-copy = Copiar
page-action-on = { $action } { $title }
page-removed = Se borró «{ $title }».
page-bring-back = Recuperarlo
page-forked = Este tablero también se cambió en otra pestaña. Las dos versiones están en Tableros.
page-changed-copy = Este es el archivo tal como está guardado. La copia que cambiaste aquí también se conserva.
page-go-to-copy = Ir a mi copia cambiada

## When something goes wrong

page-storage-blocked = Este navegador no guardará tus tableros: si cierras la página, se perderán.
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

## Pieces of faults and advice

fault-quoted = { $where ->
   *[file] `{ $text }`
    [page] «{ $text }»
}
fault-range = { $first } a { $last }
fault-square = { $square ->
    [0] la salida
   *[other] la casilla { $square }
}
fault-percent = { $bound ->
   *[none] el { $percent }%
    [under] menos del { $percent }%
    [over] más del { $percent }%
}
fault-way = { $kind ->
   *[ladder] { $up ->
       *[ladder] la escalera
        [bubbles] la columna de burbujas
        [rocket] el cohete
        [neck] el cuello largo
        [sunflower] el girasol
        [rainbow] el arcoíris
        [cable-car] el teleférico
    }
    [snake] { $down ->
       *[snake] la serpiente
        [slide] el tobogán
        [eel] la anguila
        [comet] el cometa
        [mudslide] el tobogán de barro
        [stream] el arroyo
        [dragon] el dragón
        [sledge] el trineo
    }
}
fault-ways = { $count ->
    [one] { $kind ->
       *[ladder] { way-up }
        [snake] { way-down }
    }
   *[other] { $count } { $kind ->
       *[ladder] { $up ->
           *[ladder] escaleras
            [bubbles] columnas de burbujas
            [rocket] cohetes
            [neck] cuellos largos
            [sunflower] girasoles
            [rainbow] arcoíris
            [cable-car] teleféricos
        }
        [snake] { $down ->
           *[snake] serpientes
            [slide] toboganes
            [eel] anguilas
            [comet] cometas
            [mudslide] toboganes de barro
            [stream] arroyos
            [dragon] dragones
            [sledge] trineos
        }
    }
}
fault-the-jump = { $way } { $jump }
fault-the-action = la acción { $action } de la casilla { $square }
fault-action = «{ $action ->
   *[forward] avanza { $amount }
    [back] retrocede { $amount }
    [go-to] ve al { $amount }
    [back-to-start] vuelve a la salida
    [miss] pierde turno ({ $amount })
    [roll-again] tira otra vez
}»

## What can be done about a fault. Each is a clause, which is also the label of a button.

advice-or = { $some }; o { $one }
advice-sentence = { $steps }.
advice-time-limit = indica una edad o unos minutos
advice-minutes = deja { NUMBER($minutes) } { $minutes ->
    [one] minuto
   *[other] minutos
}
advice-players = haz mesas de { $players }, con una copia para cada una
advice-squares = haz el tablero de { $squares } casillas
advice-counts = usa { $ladders } y { $snakes }
advice-lengths = deja que { $way } mida de { $least } a { $most } casillas
advice-actions = usa { $count } { $count ->
    [one] casilla de acción
   *[other] casillas de acción
}
advice-place-freely = deja que los saltos vayan en cualquier sitio
advice-boards = haz { $count } { $count ->
    [one] tablero
   *[other] tableros
}
advice-poster = imprímelo como póster de { $across } por { $down } hojas
advice-font = indica otro archivo de fuente
advice-starter = empieza con un tablero en blanco
advice-shorten = acorta este tablero
advice-optimize = { $where ->
   *[file] haz que se recoloquen sus saltos
    [page] pulsa «{ page-fix-fit }»
}
advice-design = diseña un tablero nuevo
advice-die = usa un dado o una ruleta de { $value }
advice-dice-count = { $value ->
    [1] tira un dado
   *[other] tira { $value } dados
}
advice-start = { $value ->
    [0] empieza fuera del tablero
   *[other] empieza en la casilla { $value }
}
advice-finish = { $value ->
   *[any] deja que se gane con cualquier tirada
    [exact] haz que quien saque de más no se mueva
    [bounce] haz que quien saque de más rebote
}
advice-roll-again = { $value ->
   *[never] haz que nunca se repita tirada
    [highest] repite tirada con el número más alto
    [doubles] repite tirada con dobles
}
advice-third-in-a-row = { $value ->
   *[play] juega la tercera seguida como cualquier otra
    [stop] haz que la tercera seguida termine el turno
    [cancel] haz que la tercera seguida anule el turno
    [restart] haz que la tercera seguida lleve a la salida
}
advice-enter-on = { $value ->
    [any] deja salir con cualquier tirada
   *[other] deja salir al sacar { $value }
}
advice-chains = { $value ->
   *[follow] enlaza un salto con el siguiente
    [stop] para después de un salto
}
advice-bump = { $value ->
   *[never] deja que las fichas compartan casilla
    [start] manda a la salida la ficha sobre la que se cae
}

## Values that will not do. $subject is a setting's name in quotes, or one of the subjects below.

fault-not-text = { $subject } debe ser texto.
advice-quotes = Ponlo entre "comillas dobles".
fault-not-a-choice = { $subject } debe ser { $choices }, no { $typed }.
fault-not-whole = { $subject } debe ser un número entero, no { $typed }.
advice-digits-alone = Escríbelo solo con cifras, sin signo ni unidad.
fault-under-least = { $subject } debe ser al menos { NUMBER($least) }, no { NUMBER($number) }.
fault-over-most = { $subject } supera el límite de { NUMBER($most) }.
advice-number-in = Elige un número de { NUMBER($least) } a { NUMBER($most) }.
fault-negative = { $subject } debe tener números enteros, y ninguno negativo, no { $typed }.
advice-no-minus = Quita el signo menos. Para un intervalo, escribe 1..3.
fault-not-wholes = { $subject } debe tener números enteros, no { $typed }.
advice-commas = Sepáralos con comas, como en 1, 2, 6.
fault-many-numbers = { $subject } tiene más de { NUMBER($most) } números.
advice-list-fewer = Pon menos.
fault-not-a-number = { $subject } debe ser un número, no { $typed }.
advice-plain-number = Escribe un número de { NUMBER($least) } a { NUMBER($most) }, sin unidad ni separador.
fault-length = { $subject } debe estar entre { $least } y { $most } mm, y no ser { $typed }.
advice-length = Escribe milímetros, como 25, o añade una unidad, como en 2,5cm o 1in.
advice-measure = Mide una casilla de tu tablero y escríbelo como 35, 3,5cm o 1,4in.
advice-did-you-mean = ¿Querías decir `{ $word }`?
advice-one-of-those = Escribe una de esas palabras.
advice-own-language = Para otro idioma, traduce el catálogo inglés e indica su archivo, como my.ftl.
advice-roll-again-where = Para una tirada, escribe `highest`. Para una casilla, escribe `16: roll again` bajo `actions:`.
advice-faces = Escribe su cara más alta, como 6, o todas sus caras, como 1, 1, 2, 2, 3, 3.
advice-rolls = Indica las tiradas con las que sale una ficha, como 1, 6, o escribe “any”.
fault-large-die = { $subject } supera el límite de { $faces } caras, ninguna mayor que { $highest }.
advice-smaller-die = Usa un dado más pequeño.
advice-start-where = Con 0 se empieza fuera del tablero, y con 1 en la casilla 1.
fault-long-text = { $subject } tiene { NUMBER($length) } caracteres, y el límite es { NUMBER($most) }.
advice-shorten-text = Acorta el texto.
fault-poster = { $subject } no puede ser { $typed }.
advice-poster-size = Indica las hojas a lo ancho y a lo alto, de 1 a { $most }, como en 2x2.

## Subjects

fault-subject-square = Una casilla
fault-subject-seat = { $part ->
   *[player] Un jugador
    [name] El nombre de un jugador
    [age] La edad de un jugador
    [picture] La imagen de un jugador
    [crop] El recorte de la imagen de un jugador
    [head_start] Una ventaja
}
fault-subject-label = La etiqueta de la casilla { $square }
fault-subject-action = La acción de la casilla { $square }

## The parts of a board file

advice-write-an-action = { $where ->
   *[file] Escribe `forward 4`, `back 2`, `go to 15`, `back to start`, `miss 1` o `roll again`.
    [page] Cambia su número.
}
fault-moves-nowhere = { $subject } debe mover al menos una casilla.
fault-missed-turns = { $subject } debe hacer perder de 1 a { $most } turnos.
fault-bare-number = { $subject } podría ser un número de casillas, o la casilla a la que ir.
advice-bare-number = Escribe `forward { $number }` o `go to { $number }`.
fault-not-an-action = { $subject } no se puede jugar: { $typed }.
fault-negative-square = No existe la casilla { $typed }.
    .help = Las casillas se numeran desde el 1.
fault-missing-square = Aquí falta el número de una casilla.
    .help = Escribe un número, como en `4: 14`.
fault-action-repeated = La casilla { $square } aparece dos veces, pero su acción se juega una sola.
    .help = Quita una.
fault-two-actions = La casilla { $square } tiene dos acciones.
    .help = Una casilla hace una sola cosa. Deja una.
fault-miss-repeated = La casilla { $square } aparece más de una vez, pero en ella solo se pierde un turno.
    .help = Para perder { $turns }, quítala de esta lista y añade `{ $square }: miss { $turns }` bajo `actions:`.
fault-picture-twice = La imagen { $name } aparece dos veces.
    .help = Deja una.
fault-picture-not-base64 = La imagen { $name } está dañada.
    .help = Pon su archivo en base64, o quita esta entrada y guarda el archivo junto al tablero.
fault-jump-without-ends = Esto no dice dónde empieza y dónde acaba un salto.
    .help = Escríbelo como `4: 14`, o nombra solo sus dos extremos, como en `{"{"}from: 4, to: 14{"}"}`.
fault-not-a-jump = { $typed } no es un salto.
    .help = Indica su principio y su final, como en `4: 14` o `4 -> 14`.
fault-two-labels = La casilla { $square } tiene dos etiquetas.
    .help = Deja una.
fault-part-twice = { $subject } tiene `{ $part }` dos veces.
advice-keep-one = Deja solo uno.
fault-image-and-emoji = { $subject } tiene una imagen y un emoji, pero una casilla solo muestra uno.
fault-empty-label = { $subject } no es ni texto ni imagen.
advice-write-a-label = Escribe una palabra, como en `7: manzana`, una imagen, como en `7: {"{"}text: rana, image: rana.png{"}"}`, o una pregunta, como en `7: {"{"}text: 3 + 4, answer: 7{"}"}`.
advice-quote-a-comma = Entre {"{"} y {"}"}, un texto con coma necesita "comillas dobles".
fault-unknown-part = { $subject } tiene { $typed }, que no es { $parts }.
fault-roll-again-squares = { $typed } es una regla de los dados, no una lista de casillas.
    .help = Para una casilla, escribe `{ $square }: roll again` bajo `actions:`. Para una tirada, escribe `roll_again: highest` bajo `rules:`.
fault-misplaced-key = { $typed } está fuera de su sitio.
    .help = { $section ->
        [top] Ponlo en el borde izquierdo del archivo, sin sangría.
       *[other] Ponlo bajo `{ $section }:`, con dos espacios de sangría.
    }
fault-size-key = { $typed } podría referirse a todas las casillas, o a las de un lado.
    .help = Escribe `squares: { $side }` para { $side } en total, o `squares: { $area }` para { $side } por { $side }.
fault-dice-key = { $typed } podría referirse a las caras del dado, o al número de dados.
    .help = Bajo `rules:`, escribe `die: { $number }` para caras de 1 a { $number }, o `dice_count: { $number }` para tirar { $number }.
fault-rows-key = { $typed } no es un ajuste.
    .help = Indica `squares` y `columns`, y de ahí salen las filas.
fault-loose-square = { $typed } parece una casilla, pero está entre los ajustes.
    .help = Ponle dos espacios de sangría bajo `ladders:`, `snakes:`, `actions:` o `labels:`.
fault-unknown-key = { $typed } no es un ajuste.
advice-known-keys = Los ajustes que van aquí son { $keys }.
fault-empty-file = Este archivo está vacío.
fault-no-keys = Este archivo no tiene líneas `clave: valor`, así que no es un tablero.
advice-least-board = Un tablero necesita al menos una línea como `squares: 30`.
fault-no-squares = El tablero no dice cuántas casillas tiene.
    .help = Añade una línea como `squares: 30`.
fault-newer-format = Este tablero se hizo con un Rungs más nuevo: tiene el formato { $format }.
    .help = Instala el último Rungs. Este lee el formato { $latest }.
fault-not-a-pair = { $typed } no es un par `clave: valor`.
    .help = Escribe cada uno en su propia línea con sangría, como en `{ $example }`.
fault-key-twice = { $key } aparece dos veces.
    .help = Deja uno, o junta el contenido de los dos.
fault-seats-miscounted = El número de jugadores es { $players }, pero en su lista hay { $seats }.
    .help = Pon a todos los jugadores en la lista, o quita el número.
fault-no-time-limit = Nada indica cuánto puede durar una partida.
fault-age-comma = `--age { $typed }` se ha leído como un solo niño de { $age } años.
    .help = Para niños de dos edades, nombra a cada uno, como en `--player Mia:{ $age } --player Leo:{ $other }`.

## Files that cannot be read

fault-intricate = Este archivo tiene muchos más niveles, elementos o alias de los que necesita un tablero.
    .help = Comprueba que es el archivo correcto.
fault-two-documents = Este archivo contiene más de un documento.
    .help = Guarda un solo tablero por archivo: quita la línea `---` del medio, o todo lo que la sigue.
fault-not-plain-text = { $kind ->
    [rtf] Este archivo es texto enriquecido (RTF), no texto sin formato.
    [pdf] Este archivo es un PDF, no texto sin formato.
    [picture] Este archivo es una imagen, no texto sin formato.
   *[document] Este archivo es un documento, una hoja de cálculo o un zip, no texto sin formato.
}
    .help = { $kind ->
        [rtf] Guárdalo como texto sin formato. En TextEdit, elige antes Formato > Convertir a texto normal.
        [document] Guárdalo como texto sin formato, en UTF-8 si te lo pregunta.
       *[other] Indica el archivo del tablero, cuyo nombre acaba en .yaml.
    }
fault-large-file = Este archivo supera el límite de 1 MB, más 40 MB para las imágenes que lleve dentro.
    .help = Hasta el tablero más grande ocupa mucho menos. Comprueba que es el archivo correcto.
fault-broken-text = Este archivo empieza como texto { $encoding }, pero no sigue así.
    .help = Guárdalo como texto sin formato, en UTF-8 si te lo pregunta.
fault-control-character = Este archivo contiene un carácter de control invisible, así que quizá no sea texto.
    .help = Si es el archivo correcto, vuelve a escribir esta línea y guárdalo como texto sin formato.
fault-guessed-encoding = Este archivo no está en UTF-8, así que se ha leído como { $encoding }.
    .help = Si alguna letra sale mal, guárdalo de nuevo en UTF-8.
fault-open-bracket = Aquí hay un corchete o una llave sin cerrar, o falta una coma.
    .help = Cierra cada {"{"} y cada [, y separa los elementos con comas.
fault-backslash = Entre comillas dobles, una barra invertida inicia un código especial.
    .help = Escríbela dos veces, o usa 'comillas simples'.
fault-open-quote = Estas comillas no se cierran.
    .help = Añade las comillas de cierre.
fault-stray-colon = Aquí hay dos puntos fuera de lugar.
    .help = Pon un `clave: valor` por línea, con la sangría de las vecinas. Un texto con dos puntos necesita "comillas".
fault-no-colon = A esta línea le faltan dos puntos y un espacio.
    .help = Ponlos tras el ajuste o la casilla, como en `die: 3` o `2: 14`. Un comentario empieza por #.
fault-out-of-line = Esto no está alineado con lo anterior.
    .help = Pon un `clave: valor` por línea, y da la misma sangría a las líneas de un grupo.
fault-special-character = Esto empieza por un carácter que tiene un significado especial en YAML.
    .help = Si es texto, ponlo entre "comillas dobles".
fault-table-of-pairs = Este archivo es una tabla de pares de casillas, que es solo parte de un tablero.
    .help = Escribe `squares: 100`, o las que haya, y luego `jumps:`. Debajo pon solo los pares, uno por línea, con dos espacios de sangría.
fault-two-out-of-line = Estas dos líneas no están alineadas.
    .help = Da la misma sangría a las líneas de un grupo. Si es un solo texto con dos puntos, ponlo entre "comillas".

## A catalogue of the user's own, whose file is $name

fault-catalogue-large = El catálogo { $name } supera el límite de 256 KB.
    .help = Deja solo los mensajes que se imprimen.
fault-catalogue-brackets = El catálogo { $name } tiene demasiadas llaves en el mensaje de la línea { $line }.
    .help = Simplifícalo.
fault-catalogue-syntax = El catálogo { $name } no se puede leer a partir de la línea { $line }, { $typed }.
    .help = Un mensaje es `nombre = palabras`, con sangría en sus demás líneas. Cierra cada `{"{"}`, y marca con `*` una opción de cada grupo.
fault-catalogue-number = El catálogo { $name } tiene un número demasiado largo en `{ $id }`.
    .help = Escríbelo fuera de las llaves.
fault-catalogue-variable = El catálogo { $name } no tiene valor para `${ $unknown }` en `{ $id }`.
    .help = Puede usar { $known }.
fault-catalogue-reference = El catálogo { $name } usa `{ $unknown }` en `{ $id }`, pero no lo define.
    .help = Añádelo, o corrige cómo está escrito. Un valor empieza por `$`.
fault-catalogue-circle = El catálogo { $name } da vueltas en círculo a partir de `{ $id }`.
    .help = Un mensaje no puede usarse a sí mismo, ni usar otro que lo use.
fault-catalogue-digits = El catálogo { $name } no tiene diez cifras en `language-digits`.
    .help = Escribe las cifras del 0 al 9, sin nada entre ellas.
fault-catalogue-lacks = Al catálogo { $name } le { $count ->
    [one] falta { $count } mensaje
   *[other] faltan { $count } mensajes
}: { $ids }.
    .help = Copia cada uno del catálogo inglés y tradúcelo. Hasta entonces se imprime en inglés.

## Changes to the way of playing, as clauses

advice-move = { $value ->
   *[count] cuenta cada movimiento
    [match] empareja figuras, sin contar
}
advice-together = { $value ->
   *[true] juega en equipo, con una sola ficha
    [false] haz una carrera, cada uno con su ficha
}
advice-rival-steps = { $value ->
    [0] juega sin el sol
    [one] haz que el sol se ponga en { $value } paso
   *[other] haz que el sol se ponga en { $value } pasos
}
advice-rival-faces = { $value ->
    [one] da al sol { $value } cara del dado
   *[other] da al sol { $value } caras del dado
}

## The settings, as the studio names its fields

setting-name = Título
setting-squares = Casillas
setting-columns = Columnas
setting-instructions = Tus propias instrucciones, en lugar de las reglas impresas
setting-note = Una nota para imprimir con las reglas
setting-highlight = Letras en negrita
setting-theme = Mundo
setting-path = Camino
setting-path-choice = { $choice ->
   *[zigzag] Zigzag
    [rows] Filas
    [trail] Sendero
}
setting-colour = En color
setting-numbers = Números
setting-numbers-choice = { $choice ->
   *[all] Todos
    [fives] Uno de cada cinco
    [none] Ninguno
    [dots] Con puntos
}
setting-count-by = Contar a saltos de
setting-language = Idioma del tablero
setting-digits = Cifras
setting-digits-choice = { $choice ->
   *[latin] Del 0 al 9
    [native] Las del idioma
}
setting-age = Edad del menor
setting-players = Jugadores
setting-minutes = Minutos
setting-seconds-per-roll = Segundos por tirada
setting-seconds-per-task = Segundos por palabra o cuenta
setting-repeats = Veces que se dice cada una
setting-play-on = Jugar hasta que lleguen todos
setting-die = Dado
setting-dice-count = Cuántos dados
setting-start = Casilla de salida
setting-finish = Una tirada que se pasa de la meta
setting-finish-choice = { $choice ->
   *[exact] no mueve
    [bounce] rebota
    [any] gana
}
setting-roll-again = Repetir tirada
setting-roll-again-choice = { $choice ->
   *[never] nunca
    [highest] con la más alta
    [doubles] con dobles
}
setting-third-in-a-row = La tercera seguida
setting-third-in-a-row-choice = { $choice ->
   *[play] se juega
    [stop] acaba el turno
    [cancel] anula el turno
    [restart] vuelve a la salida
}
setting-enter-on = Tiradas para salir
setting-chains = Si un salto acaba en otro
setting-chains-choice = { $choice ->
   *[follow] se sigue por él
    [stop] se para ahí
}
setting-bump = Caer sobre otra ficha
setting-bump-choice = { $choice ->
   *[never] no hace nada
    [start] la manda a la salida
}
setting-move = Cómo se avanza
setting-move-choice = { $choice ->
   *[count] Contar
    [match] Figuras
}
setting-together = Jugar en equipo
setting-rival-steps = Pasos hasta que se pone el sol
setting-rival-faces = Soles en la ruleta
setting-paper = Papel
setting-paper-choice = { $choice ->
   *[a4] A4
    [letter] Carta
    [a3] A3
    [legal] Legal
    [tabloid] Tabloide
}
setting-orientation = Orientación
setting-orientation-choice = { $choice ->
   *[auto] La mejor
    [portrait] Vertical
    [landscape] Horizontal
}
setting-poster = Póster
setting-square-mm = Ancho de una casilla, en mm
setting-token-mm = Ancho de una ficha, en mm
setting-margin = Margen, en mm
setting-large-print = Letra grande
setting-kit = Añadir el kit: reglas, ruleta, dado y fichas
setting-kit-each = Una ruleta y fichas para cada mesa
setting-answers = Imprimir también una página de respuestas
setting-blank = Imprimir solo el camino, para que un niño dibuje
setting-no-source = No incluir el archivo del tablero en el PDF

## The ways of playing, and who is playing

page-how-to-move = Cómo se avanza
page-who-wins = Quién gana
page-way-count = Contar
page-way-match = Figuras
page-way-race = Carrera
page-way-together = Juntos
page-who-is-playing = Quién juega
page-player = Jugador { $number }
page-seat-name = Nombre
page-seat-age = Edad
page-seat-head-start = Sale del
page-grown-up = adulto
page-add-player = Añadir un jugador
page-remove-player = Quitar al jugador { $number }
page-goes-first = Empieza
page-go-first = Que empiece
page-seat-wins = Gana el { $percent }% de las partidas
page-team-wins = Todos ganan el { $percent }% de las partidas.
page-chances-simulated = Estas probabilidades son simuladas, no exactas.
page-seat-wins-question = ¿Cuántas veces debería ganar { $name }?
page-seat-wins-choice = { $percent ->
    [0] Lo que diga la suerte
   *[other] Cerca del { $percent }%, con ventaja
}
page-team-wins-question = ¿Cuántas veces debería llegar el equipo antes de que se ponga el sol?
page-team-wins-choice = { $percent ->
    [100] Siempre: sin sol
   *[other] Cerca del { $percent }% de las partidas
}
page-finding-odds = Calculando las probabilidades…
page-built-in-sunset =
    .about = Nadie pierde a solas: buscad las formas y llegad juntos antes de que se ponga el sol.
page-built-in-shapes =
    .about = Sin contar: gira la ruleta y salta a la siguiente piedra con esa forma.
page-built-in-head-start =
    .about = Una carrera con el hermano mayor, en la que la pequeña sale con ventaja.

## The verdict. It is a heading, and then some of the sentences below it.

verdict-followed-by = { $first } { $next }
verdict-players = { $count } { $count ->
    [one] jugador
   *[other] jugadores
}
verdict-age-with = { $age } años con { $players }
verdict-minutes = { NUMBER($minutes) } { $minutes ->
    [one] minuto
   *[other] minutos
}
verdict-heading = { $mood ->
   *[suits] Va bien para { $whom }:
    [brief] Muy corto para { $whom }:
    [too-long] Demasiado largo para { $whom }:
    [too-close] Justo en el límite para { $whom }:
    [no-aim] Para { $whom }:
}
verdict-typical = una partida típica dura cerca de { $typical }{ $play_on ->
   *[no] {""}
    [yes] {" "}hasta que llegan todos
}
verdict-ends-within = { verdict-typical }, y 9 de cada 10 no pasan de { $long }.
verdict-runs-over = { verdict-typical }, y 1 de cada 10 dura cerca de { $long } o más.
verdict-aim = El tiempo disponible es de { $aim }.
verdict-games-fit = En { $aim } caben unas { NUMBER($games) } partidas.
verdict-few-turns = Cada jugador tiene solo cerca de { $turns } { $turns ->
    [one] turno
   *[other] turnos
}.
verdict-team-wins = El equipo gana { $share } de las partidas.
verdict-team-always-wins = El equipo gana todas las partidas.
verdict-simulated = Eso sale de { NUMBER($games) } partidas simuladas.

## Faults in where things are put

fault-off-board = { $part ->
   *[start] Aquí { $thing } empieza en la casilla { $square }
    [end] Aquí { $thing } acaba en la casilla { $square }
    [action] Aquí { $thing } está en la casilla { $square }
    [label] Hay una etiqueta en la casilla { $square }
}, pero las casillas van de la 1 a la { $last }.
advice-square-on-board = elige una casilla de la 1 a la { $last }
fault-on-finish = { $part ->
   *[start] Aquí { $thing } empieza en la casilla { $square }
    [action] Aquí { $thing } está en la casilla { $square }
}, la última, donde la partida ya está ganada.
    .help = Usa una casilla anterior, como la { $earlier }, o quita esto.
fault-goes-nowhere = Aquí { $way } empieza y acaba en la casilla { $square }.
    .help = Dale otro final, o quita ese salto.
fault-wrong-way = { $kind ->
   *[ladder] Aquí { $way } debería subir
    [snake] Aquí { $way } debería bajar
}, pero va del { $from } al { $to }.
    .help = ¿Querías decir del { $to } al { $from }? Si no, pon ese salto bajo { $key }.
fault-before-start = La acción { $action } de la casilla { $square } acabaría antes de la salida.
    .help = Retrocede menos casillas, o cámbiala por «vuelve a la salida».
fault-there-already = La acción { $action } ya está en la casilla { $square }.
    .help = Dale otra casilla a la que ir, o quítala.
fault-listed-twice = Aparece dos veces { $one }.
    .help = Deja solo una.
fault-same-start = En la casilla { $square } empiezan a la vez { $one } y { $other }.
    .help = Una ficha no puede dar los dos saltos. Haz que uno empiece en otra casilla, o quítalo.
fault-same-square = La casilla { $square } tiene a la vez { $thing } y { $other_thing }.
    .help = Una casilla hace una sola cosa. Lleva una de las dos a otra casilla, o quítala.
fault-chain = { $part ->
   *[start] Donde acaba { $one } empieza { $other }.
    [action] Donde acaba { $one } está { $other }.
}
    .help = ¿La ficha sigue hasta { $end }, o se queda en la casilla { $square }?
fault-circle = Las casillas { $squares } hacen que una ficha dé vueltas sin fin.
advice-move-an-end = mueve uno de sus extremos
fault-never-landed-on = Ninguna ficha puede caer nunca en { $special }.
    .help = Usa una casilla a la que se llegue con los dados, o quita esto.
fault-label-not-played = La etiqueta de la casilla { $square } dice { $text }, pero la casilla no hace eso.
    .help = Las cifras no tienen en cuenta las etiquetas. Para jugarlo, da a la casilla { $square } la acción { $action }.

## Rules that cannot work

fault-doubles-with-one-die = Con un solo dado no se pueden sacar dobles.
fault-always-again = Todas las tiradas de este dado darían otra, así que ningún turno acabaría.
fault-idle-third = La regla de la tercera seguida no hace nada, porque nunca se repite tirada.
fault-idle-entry = No hace falta ninguna tirada para salir, porque las fichas ya empiezan en el tablero.
fault-no-entry = Ninguna ficha podría salir, porque sacar { $rolls } nunca la mueve.
fault-bounces-off = Una tirada de { $highest } podría rebotar fuera de un tablero de { $last } casillas.
fault-highest-roll = Con estos dados se puede sacar { $highest }, y el límite es { $limit }.
    .help = Usa menos dados, o un dado más pequeño.
fault-many-roll-agains = Si un turno se puede anular, un tablero de este tamaño admite { $most } casillas de «tira otra vez».
advice-remove-some = quita algunas

fault-matching-needs = El juego con figuras no funciona con este valor de { $key }.
fault-together-needs = El juego en equipo no funciona con este valor de { $key }.
fault-together-misses = Nadie puede perder un turno en la casilla { $square }, porque todos mueven la misma ficha.
    .help = Da otra acción a esa casilla, o quítasela.
fault-rival-in-a-race = El sol solo juega contra un equipo, y este juego es una carrera.
fault-together-head-start = Nadie puede salir con ventaja, porque todos mueven la misma ficha.
    .help = Quita la ventaja, o haz una carrera.
fault-head-start-too-far = No se puede salir con ventaja desde la casilla { $square }, porque se gana en la { $last }.
    .help = Elige una casilla anterior.
fault-head-start-on-special = No se puede salir con ventaja desde la casilla { $square }, por { $special }.
    .help = Elige una casilla normal.
fault-head-start-traps = Una ficha que sale de la casilla { $square } puede quedarse atrapada para siempre.
    .help = Elige otra casilla para la ventaja.

## Games that do not end. $why is one of the fault-stuck sentences.

fault-trap = Una ficha puede quedarse atrapada para siempre en { $squares }. { $is_at_once ->
   *[no] Puede llegar allí pasando por { $route }.
    [yes] Puede llegar allí en su primer movimiento.
} { $why }
fault-unwinnable = Nadie puede llegar nunca a la casilla { $last }. { $why }
fault-stuck-die = Este dado nunca mueve una ficha.
fault-stuck-blocked = Ningún turno pasa de { $farthest }, porque las fichas retroceden desde { $squares }.
fault-stuck-outside = Una ficha solo sale al sacar { $rolls }, y con eso se pasaría de la última casilla.
fault-stuck-short = Desde { $farthest } hace falta justo un { $needed } para acabar, y los dados no pueden sacarlo.
fault-stuck = Ningún turno acaba más allá de { $farthest }.
advice-move-or-remove = mueve o quita { $specials }
advice-way-down-from = haz que { $way } empiece también en la casilla { $square }
advice-roll-a-one = usa un dado que pueda sacar un 1, y deja huecos entre los saltos
fault-endless-turn = Un turno que llega a { $squares } no acaba nunca: cada tirada da otra.
    .help = Mueve una casilla de «tira otra vez», o lo que lleva de vuelta a ella.
fault-endless = Las partidas en este tablero casi nunca acabarían: un jugador necesita { NUMBER($turns) } turnos de media.
    .help = El límite es { NUMBER($limit) }. Quita o acorta algunas bajadas, sobre todo donde haya varias seguidas.
fault-drawn-out = De vez en cuando, una partida en este tablero duraría millones de turnos.
    .help = En algún punto una ficha queda casi atrapada. Deja huecos donde haya varias serpientes seguidas.
fault-endless-bumping = Con { $players } jugadores que se comen las fichas, { $why ->
   *[proved] una partida puede durar para siempre, porque las fichas no paran de mandarse atrás.
    [seen] una partida simulada seguía tras 4 millones de tiradas.
    [slow] las partidas casi nunca acabarían: un jugador necesita más de 5000 turnos de media.
}
    .help = Una ficha sola sí llega a la meta.

## Searches that find nothing. $ladders and $snakes are counts, such as "2 snakes".

fault-cancelled = La búsqueda se ha cancelado.
    .help = Empiézala de nuevo.
fault-no-time = Para { $whom }, no se ha encontrado ningún tablero que acabe en { $aim }. En el más rápido, 1 de cada 10 partidas dura cerca de { $long } o más.
advice-fewer-players-or-squares = juega con menos jugadores, o con menos casillas
fault-no-place = En este tablero no cabe { $way } de { $least } a { $most } casillas{ $has_one_row ->
   *[no] .
    [yes] , porque nada puede cambiar de fila.
}
fault-no-room = No se ha encontrado cómo colocar { $ladders } y { $snakes } en { $squares } casillas{ $is_free ->
   *[no] {" "}con un buen reparto, sin cruces y sin que sobre ningún salto.
    [yes] .
}
advice-room-for-fewer = Hay sitio para menos.
advice-no-room-for-fewer = Tampoco ha bastado con menos saltos. Deja más casillas o más minutos, o fija menos.
fault-nothing-to-keep = En la casilla { $square } no empieza ningún salto, así que no se puede fijar.
    .help = { $count ->
        [0] Este tablero aún no tiene saltos, así que no fijes ninguno.
       *[other] Nombra un salto por su principio: { $starts }.
    }
fault-keeps-too-many = Pides conservar { $kept }, pero el número indicado es { $count }.
    .help = El número incluye los saltos fijados.
advice-keep-fewer = fija menos
fault-few-boards = Para este grupo solo se { $count ->
    [one] ha encontrado { $count } tablero
   *[other] han encontrado { $count } tableros distintos
}.
fault-no-room-for-actions = No hay sitio para { $count } { $count ->
    [one] casilla
   *[other] casillas
} de acción.
advice-more-squares = deja más casillas

## Boards that could be more fun. $aims lists some of the fault-dull clauses.

fault-dull = Este es el mejor tablero que se ha encontrado para lo que pides, pero { $aims }.
    .help = Se puede jugar igual. Las partidas son más animadas con más tiempo por jugador, un dado pequeño y libertad para elegir el tamaño y los saltos.
fault-dull-many-slides = un jugador baja más de lo que sube ({ NUMBER($slides) } veces frente a { NUMBER($climbs) })
fault-dull-few-slides = las bajadas apenas cuentan ({ NUMBER($slides) } bajadas frente a { NUMBER($climbs) } subidas)
fault-dull-no-climb = un jugador se queda sin subir por { $way } en { $share } de las partidas
fault-dull-short-ladder = no siempre se gana más con { $way } que sacando un { $highest }
fault-dull-safe-lead = quien va delante a mitad de partida solo pierde { $share } de las veces
fault-few-rounds = Una partida típica acaba en { $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
}, así que nadie tiene muchos turnos.
advice-hard-to-lengthen = Para alargarla hacen falta más minutos y también más casillas, o un dado más pequeño.
advice-longer-game = ¿Prefieres una sola partida más larga?
advice-one-rule = Con una sola regla, 9 de cada 10 partidas no pasan de { $long }.

## Adders and Ladders, the game of skill

fault-many-tokens = { $count } fichas superan el límite de { $limit }.
    .help = Con tres o cuatro se juega bien.
fault-token-off-board = No existe la casilla { $square } para poner una ficha.
    .help = Usa desde 0, para una ficha que no ha salido, hasta { $last }, para una que ha llegado.
fault-token-cannot-rest = Una ficha no puede quedarse en la casilla { $square }, por { $special }.
    .help = Ponla en { $rest }.
fault-no-token-there = Ninguna ficha puede moverse desde { $from }. Elige { $squares }.
fault-step-past-finish = Así se pasaría del { $last }. Esta ficha puede dar { $most } { $most ->
    [one] paso
   *[other] pasos
} como mucho.
fault-step-too-long = Una ficha avanza de 1 a { $most } pasos.

## A wanted chance of winning, and practice. $wanted, $found and $share are percentages, such as "70%".

fault-wins-alone = Un jugador que corre solo gana todas las partidas.
    .help = Añade otro jugador.
fault-wins-missed = { $why ->
   *[steps] El equipo gana { $found } de las partidas, y no { $wanted }: cada paso del sol cambia demasiado la probabilidad.
    [most-steps] El equipo gana { $found } de las partidas, y no { $wanted }: el sol ya tiene todos los pasos que puede tener.
    [one-step] El equipo gana { $found } de las partidas, y no { $wanted }: al sol ya le basta un solo paso.
    [given] La probabilidad de ganar es { $found }, y no { $wanted }.
    [head-start] El primer jugador gana { $found } de las partidas, y no { $wanted }: ninguna ventaja se acerca más en el tiempo disponible.
}
    .help = { $why ->
       *[steps] Una partida más larga, o más caras para el sol, permite afinar más.
        [most-steps] Da menos caras al sol, o juega en un tablero más corto.
        [one-step] Da más caras al sol, o juega en un tablero más largo.
        [given] Quita los pasos del sol, o la ventaja, para que se puedan elegir.
        [head-start] Un tablero más largo permite afinar más. Para ganar menos, deja que empiece otro jugador.
    }
fault-nothing-to-practise = No hay nada que practicar, porque el tablero no tiene palabras, imágenes ni cuentas.
    .help = Pon una lista, o cuentas.
fault-little-practice = En { $aim } cada jugador puede hacer cerca de { $most } { $most ->
    [one] tarea
   *[other] tareas
}, y no { $wanted }.
    .help = Con menos jugadores, o tareas más rápidas, a cada uno le tocan más.
setting-wins = Cuántas veces ganar
setting-practice = Tareas por jugador
fault-stranded-labels = { $count ->
    [one] Nadie verá la etiqueta de la casilla { $squares }, porque ninguna ficha se queda nunca allí.
   *[other] Nadie verá las etiquetas de las casillas { $squares }, porque ninguna ficha se queda nunca allí.
}
    .help = Una ficha no se detiene al principio de un salto. Pon cada etiqueta en una casilla normal a la que se llegue con los dados.

## Pictures and fonts that cannot be used

fault-the-picture = { $is_named ->
   *[yes] La imagen { $name }
    [no] La imagen que has elegido
}
fault-picture-over-limit = { fault-the-picture } supera el límite de 30 MB.
    .help = Usa una imagen más pequeña.
fault-picture-damaged = { fault-the-picture } está dañada o incompleta.
    .help = Ábrela en un editor de imágenes y guárdala como PNG o JPEG de unos pocos miles de píxeles como mucho.
fault-picture-too-big = { fault-the-picture } tiene demasiados píxeles.
    .help = { fault-picture-damaged.help }
fault-picture-unknown = { fault-the-picture } no es un archivo PNG, JPEG, WebP, GIF ni SVG.
    .help = { fault-picture-damaged.help }
fault-the-file = { $is_named ->
   *[yes] { $name }
    [no] Ese archivo
}
fault-font-over-limit = { fault-the-file } supera el límite de 30 MB.
    .help = Usa una fuente más pequeña.
fault-font-only-colour = { fault-the-file } solo contiene imágenes en color.
    .help = No lo uses. Rungs tiene sus propios emojis, de contorno y en color.
fault-font-damaged = { fault-the-file } no es una fuente con contornos, o está dañado.
    .help = Indica un archivo TrueType u OpenType: .ttf, .otf o .ttc.
fault-font-restricted = La licencia de la fuente { $name } prohíbe incrustarla, así que un PDF lleva sus letras como contornos, que no se pueden copiar ni buscar.
fault-font-in-colour = La fuente { $name } tiene imágenes en color, que no se pueden imprimir.
    .help = Donde no tiene un contorno simple, se usa la fuente siguiente.
fault-font-unembeddable = La fuente { $name } no se puede incrustar en un PDF.
    .help = Elige otra fuente, o dibuja un SVG o un PNG.
fault-catalogue-garbled = El catálogo { $name } no es texto UTF-8.
    .help = Guárdalo de nuevo y elige la codificación UTF-8.

## Printing, saving and searching

fault-no-such-option = No existe la opción { $option }.
    .help = { $count ->
        [1] Elige la 1.
        [2] Elige la 1 o la 2.
       *[other] Elige de la 1 a la { $count }.
    }
fault-of-board = Tablero { $number }: { $fault }
fault-in-board = El tablero { $number } tiene un fallo.
    .help = Ve al tablero { $number } para verlo y arreglarlo.
fault-file-kind = El estudio no puede guardar ese tipo de archivo.
    .help = Elige { $choices }.
fault-lengths-reversed = { $kind ->
   *[ladder] Una escalera no puede subir { $least } casillas como mínimo y { $most } como máximo.
    [snake] Una serpiente no puede bajar { $least } casillas como mínimo y { $most } como máximo.
}
    .help = Pon primero el número menor.
advice-nothing-shortens = No basta con pegatinas, otra regla final ni una meta más cercana. Deja más minutos, o juega con menos jugadores.
advice-design-for-tasks = Las tareas alargan la partida. Da las mismas etiquetas a `rungs design`, para un tablero que las tenga en cuenta.

## The fields of a wish for a new board, as faults name them

setting-count = Tableros distintos
setting-ladders = Escaleras
setting-snakes = Serpientes
setting-actions = Casillas de acción
setting-least-climb = Lo mínimo que sube una escalera
setting-most-climb = Lo máximo que sube una escalera
setting-least-drop = Lo mínimo que baja una serpiente
setting-most-drop = Lo máximo que baja una serpiente
setting-sums = El tipo de cuentas
setting-up-to = Hasta

## The built-in boards. One with no title here takes that of its world.

page-built-in-classic =
    .title = Serpientes y escaleras
    .about = Un tablero tradicional de cien casillas.
page-built-in-chutes =
    .title = Toboganes y escaleras
    .about = El tablero de Chutes and Ladders, de Milton Bradley.
page-built-in-age-2 =
    .about = Piedras enormes bajo el mar y tiradas de 1 o 2, para 2 años.
page-built-in-age-3 =
    .about = Un sendero de piedras por la selva, para 3 años.
page-built-in-age-4 =
    .title = En el parque
    .about = Toboganes y un dado normal, para 4 años.
page-built-in-age-5 =
    .about = Cohetes y cometas, con dos casillas de acción, para 5 años.
page-built-in-age-6 =
    .title = Carrera hasta el 100
    .about = Cien casillas y llegada exacta, y aun así acaba a tiempo, para 6 años.
page-built-in-counting =
    .title = Cuenta hasta diez
    .about = Una carrera recta del 1 al 10, para aprender los números.
page-built-in-number-race =
    .title = La carrera de los números
    .about = Una carrera recta del 1 al 10, para una primera idea de los números.
page-built-in-animals =
    .title = El sendero de los animales
    .about = Un tablero de imágenes: di el nombre del animal en el que caes.
page-built-in-phonics =
    .title = Lee y sube
    .about = Palabras inglesas con sh, ch y th, para leerlas en voz alta al caer.
page-built-in-adders =
    .title = Víboras y escaleras
    .about = El juego de estrategia, en un tablero sin empates.

## Ways to shorten a board that is already printed. $changes is one of the clauses below.

advice-shortening = { $changes }: las partidas largas bajan de { NUMBER($before) } minutos a { NUMBER($after) }.
advice-change-nothing = no cambies nada
advice-cover = tapa { $covered }
advice-cover-and = { $stickers }, y { $rule }
advice-jumps-on = { $count ->
    [one] { $way } de la casilla { $squares }
   *[other] { $way } de cada una de las casillas { $squares }
}
advice-action-on = { $action }
advice-race-to = pon la meta en la casilla { $square }{ $is_covered ->
    [yes] {" "}(tapa lo que haya en ella)
   *[no] {""}
}, donde gana quien llegue o pase primero{ $is_passed ->
    [yes] , aunque sea por { $way }
   *[no] {""}
}

## Opening a PDF

fault-pdf-has-no-board = Este PDF no lleva ningún tablero dentro.
    .help = Solo se puede abrir un PDF hecho por Rungs, y solo si incluye el archivo del tablero. «Imprimir en PDF» también lo quita, así que usa el archivo tal como se guardó al principio.
fault-pdf-damaged = Este PDF no se puede leer: está dañado, incompleto o protegido.
    .help = Prueba con otra copia, o indica el archivo del tablero, cuyo nombre acaba en .yaml.
fault-pdf-too-large = Este PDF supera el límite de { $megabytes } MB.
    .help = Indica el archivo del tablero, cuyo nombre acaba en .yaml.
fault-first-of-set = Este PDF contiene { $count } tableros, y aquí solo se usa el primero.
    .help = Para imprimir, comprobar y comparar se usan todos.

## Pictures for words

fault-no-pictures = No se ha encontrado imagen para { $count } { $count ->
    [one] palabra
   *[other] palabras
}: { $words }.
    .help = { $where ->
       *[file] Una palabra solo recibe un emoji si es su nombre. Para elegir uno, escríbelo delante de la palabra.
        [page] Una palabra solo recibe un emoji si es su nombre. Puedes buscar otro en la tabla.
    }
fault-more-words = { $count } más

## The library

## Faults of a board's page

fault-small-squares = Las casillas solo miden { $side } mm, y eso es poco para manos pequeñas.
advice-squarer-poster = elige las columnas para que el tablero sea más cuadrado, e imprímelo como póster
fault-question-cards = No hay sitio para leer la etiqueta en { $count } { $count ->
    [one] casilla
   *[other] casillas
}, así que allí un ? remite a una hoja de tarjetas.
    .help = Para no usar tarjetas, pon etiquetas más cortas, menos casillas o un papel más grande.
fault-small-labels = La letra no llega a 9 pt en { $count } { $count ->
    [one] casilla
   *[other] casillas
}: { $label }, en la { $square }, se imprime a { $points } pt.
advice-shorter-labels = usa etiquetas más cortas o menos casillas
fault-label-picture-not-supplied = Falta la imagen { $name } para la casilla { $square }.
    .help = Añade la imagen, o quita la etiqueta.
fault-missing-glyph = Ninguna fuente tiene el carácter { $letter } ({ $codes }), que aparece en { $part ->
    [label] la etiqueta de la casilla { $square }
    [name] el título
    [instructions] las instrucciones
    [note] la nota
    [seats] el nombre de un jugador
    [language] el catálogo
   *[board] el tablero
}.
advice-another-character = usa otro carácter
fault-catalogue-not-supplied = Falta el catálogo { $name }.
    .help = Añade ese archivo, o elige otro idioma.
fault-no-room-for-rules = Las reglas del catálogo son demasiado largas para caber bajo el tablero.
    .help = Acorta sus mensajes `rule-`, o usa un papel más grande.
fault-no-room-for-instructions = Las instrucciones tienen demasiadas líneas para caber bajo el tablero.
    .help = Junta o quita algunas líneas, o usa un papel más grande.
fault-no-room-for-name = El título no cabe en lo alto de la página.
    .help = Acórtalo, o ponle espacios.
fault-tangled-jumps = { $count ->
    [one] El salto { $jumps } pasa sobre una piedra que no es la suya, así que cuesta ver dónde acaba.
   *[other] { $count } saltos pasan sobre piedras que no son las suyas, así que cuesta ver dónde acaban: mira { $jumps }.
}
fault-squares-out-of-reach = Hasta el póster más grande da casillas de solo { $side } mm, y no de { NUMBER($wanted) }.
    .help = Usa un papel más grande o menos casillas.
fault-large-print-out-of-reach = Incluso en el póster más grande, algunas palabras miden menos de 18 pt.
    .help = Usa un papel más grande, menos casillas o etiquetas más cortas.

## On paper

## The kit and the stickers

fault-replaced-rules = Las instrucciones sustituyen a las reglas impresas, así que la página no explica { $count ->
    [one] el ajuste
   *[other] los ajustes
} { $rules }.
    .help = Dilo en las instrucciones. O quítalas y escribe una nota, que se imprime junto con las reglas.
fault-token-picture-not-supplied = Falta la imagen { $name } para la ficha de un jugador.
    .help = Añade la imagen, o quítasela a ese jugador.
fault-sticker-too-wide = Una pegatina de { NUMBER($side) } mm no cabe en este papel.
    .help = Comprueba el ancho de una casilla, o usa un papel más grande o un margen menor.

## The panel for photos

page-portraits = Fotos y meta
page-faces-hint = La foto de cada jugador va en su ficha, que se imprime con el tablero.
page-faces-move-hint = Arrastra una foto para moverla, y desliza para ampliarla. Las fichas se imprimen con el tablero.
page-move-photo = Foto de { $name }. Se mueve con las flechas.
page-zoom-photo = Ampliar la foto de { $name }
page-goal-name = ¿Adónde lleva el camino?
page-goal-example = La casa de la abuela
page-choose-goal-photo = Imagen de la meta…
page-no-goal-photo = Sin imagen
page-goal-photo = La meta

## How a teacher's list was read

advice-list-read = { $what }.
advice-list-then = { $first }; { $then }
advice-list-under = { $what }, bajo { $headings }
advice-list-words = { NUMBER($count) } { $count ->
    [one] palabra
   *[other] palabras
}
advice-list-questions = { NUMBER($count) } { $count ->
    [one] pregunta
   *[other] preguntas
}
advice-list-answers = { NUMBER($count) } { $count ->
    [one] respuesta
   *[other] respuestas
}
advice-list-pictures = { NUMBER($count) } { $count ->
    [one] imagen
   *[other] imágenes
}
advice-list-groups = { $count ->
    [one] el grupo es { $names }
   *[other] los grupos son { $names }
}
advice-list-repeats = { $count ->
    [one] se omite { $count } repetición
   *[other] se omiten { NUMBER($count) } repeticiones
}
advice-list-unused-columns = { $count ->
    [one] la columna { $numbers } no se usa
   *[other] las columnas { $numbers } no se usan
}
advice-list-unused-rows = { $count ->
    [one] la fila { $numbers } no se usa
   *[other] las filas { $numbers } no se usan
}

## Lists that could be read in two ways

fault-list-each = Esta lista se puede leer de dos maneras. { $taken ->
   *[line] Cada línea entera se ha tomado como una etiqueta.
    [row] Cada fila se ha tomado como una palabra, con su respuesta al lado.
    [cell] Cada celda se ha tomado como una etiqueta aparte.
}
    .help = { $where ->
       *[file] { $other ->
           *[line] Para dejar cada línea entera, añade `--label-each line`.
            [row] Para una palabra y su respuesta en cada fila, añade `--label-each row`.
            [cell] Para hacer una etiqueta de cada celda, añade `--label-each cell`.
            [word] Para hacer una etiqueta de cada palabra, añade `--label-each word`.
        }
        [page] Si la tabla no es lo que querías, elige «{ $other ->
           *[line] { page-list-each-line }
            [row] { page-list-each-row }
            [cell] { page-list-each-cell }
            [word] { page-list-each-word }
        }».
    }
fault-list-headings = La fila con { $row } se ha tomado como encabezado, así que no está en el tablero.
    .help = { $where ->
       *[file] Si debe ir en el tablero, añade `--headings no`.
        [page] Si debe ir en el tablero, desactiva «{ setting-headings }».
    }
fault-list-no-headings = La fila con { $row } está en el tablero, pero quizá sean encabezados.
    .help = { $where ->
       *[file] Para omitirla, añade `--headings yes`.
        [page] Para omitirla, activa «{ setting-headings }».
    }
fault-list-numbering = El número con que empieza cada línea se ha tomado como numeración, y se ha omitido.
    .help = { $where ->
       *[file] Para dejar cada línea entera, añade `--label-each line`.
        [page] Para conservarlo, elige «{ page-list-each-line }».
    }
fault-list-numbers = La columna { $column } se ha tomado como numeración, y se ha omitido.
    .help = { $where ->
       *[file] Para poner esos números en las casillas, añade `--word-column { $column }`.
        [page] Para poner esos números en las casillas, elige «{ page-list-role-word }» sobre esa columna.
    }
fault-list-captions = La columna { $words } se ha tomado como las respuestas, así que las casillas solo muestran las imágenes.
    .help = { $where ->
       *[file] Para imprimirla bajo las imágenes, añade `--picture-column { $pictures }`.
        [page] Para imprimirla bajo las imágenes, elige «{ page-list-role-picture }» sobre la columna { $pictures }.
    }
fault-list-wrong-sum = El resultado de { $sum } está mal, e iría en la página de respuestas.
    .help = { $where ->
       *[file] Corrígelo. Para cuentas de verdadero o falso, añade `--label-each line`.
        [page] Corrígelo. Para cuentas de verdadero o falso, elige «{ page-list-each-line }».
    }
fault-list-no-group = Las filas sin grupo, como { $row }, se han dado a todos los grupos.
    .help = Si una fila es solo para un grupo, escribe al lado el nombre de ese grupo.

## Other faults of a list

fault-list-empty = La lista está vacía.
    .help = { $where ->
       *[file] Escribe una palabra o un emoji en cada línea.
        [page] Escribe unas palabras, añade imágenes o elige cuentas.
    }
fault-list-not-text = Este archivo no es texto sin formato ni una hoja de cálculo que se pueda leer.
    .help = Guarda la lista como texto, CSV, .xlsx o .ods, sin contraseña, o cópiala y pégala como texto.
fault-list-too-large = Esta lista supera el límite de 1 MB de texto.
    .help = Comprueba que es el archivo correcto, o deja solo la parte que necesitas.
fault-list-other-sheets = Solo se ha leído la hoja { $sheet }, y no { $other }.
    .help = Para usar otra hoja, ponla la primera.
fault-list-long-label = { $text } pasa de los { $most } caracteres que puede tener una etiqueta o una respuesta.
    .help = Acórtalo, o no uses su columna.
fault-list-no-word = { $count ->
    [one] La fila { $row } no tiene palabra, así que se ha omitido.
   *[other] { NUMBER($count) } filas no tienen palabra, así que se han omitido. La primera es { $row }.
}
    .help = Escribe la palabra, o toma las palabras de otra columna.
fault-list-unsolved = { $count ->
    [one] No se ha podido resolver la cuenta { $sums }, así que no tiene respuesta.
   *[other] No se han podido resolver { NUMBER($count) } cuentas, así que no tienen respuesta; entre ellas, { $sums }.
}
    .help = Escribe cada respuesta en una segunda columna.
fault-list-no-column = La lista no tiene la columna { $column }.
    .help = { $has_headings ->
        [yes] Indica un número de 1 a { $width }, o un encabezado. Los encabezados son { $known }.
       *[no] Indica un número de 1 a { $width }.
    }
fault-list-column-twice = La columna { $column } se ha elegido para dos cosas.
    .help = Elige otra columna para una de ellas.
fault-list-many-groups = La lista nombra { NUMBER($count) } grupos, y el límite es { $most }.
    .help = Comprueba qué columna tiene los grupos.
fault-list-no-pictures = Esta carpeta no tiene imágenes que se puedan imprimir.
    .help = Guarda las imágenes como PNG, JPEG, WebP, GIF o SVG.
fault-list-other-files = { $count ->
    [one] { $name } no es una imagen que se pueda imprimir, así que se ha omitido.
   *[other] { NUMBER($count) } archivos no son imágenes que se puedan imprimir, así que se han omitido. Uno es { $name }.
}
    .help = Guarda las imágenes como PNG, JPEG, WebP, GIF o SVG.
fault-list-picture-missing = La lista nombra la imagen { $name }, que no se ha añadido.
    .help = Añádela junto con la lista, o quítala de la lista.
fault-picture-linked = { fault-the-picture } muestra otro archivo, que nunca se abre.
    .help = Ábrela en un programa de dibujo y guárdala como PNG.
fault-picture-lettering = { fault-the-picture } lleva letras para las que Rungs no tiene fuente.
    .help = Guárdala como PNG, o convierte sus letras en trazados.

## Dealing a list over boards

fault-list-no-free-square = Este tablero no tiene ninguna casilla libre para una etiqueta.
    .help = Las etiquetas van en casillas sin salto ni acción. Usa un tablero que tenga alguna.
fault-list-several-boards = La lista tiene { NUMBER($items) } elementos, demasiados para un tablero, así que se reparte entre { $boards }.
    .help = Para tener menos tableros, acorta la lista.
fault-list-left-over = La lista tiene { NUMBER($items) } elementos, y no ha habido sitio para los últimos { NUMBER($left) }.
    .help = Divide la lista y haz una serie con cada parte.
fault-list-group-replaced = La lista nueva no tiene nada para el grupo { $old }, así que sus tableros pasan al grupo nuevo { $new }.
    .help = Para conservar los dos grupos, añade a la lista filas para { $old }.
fault-list-group-unchanged = La lista nueva no tiene nada para el grupo { $group }, así que sus tableros conservan sus etiquetas.
    .help = Añade a la lista filas para ese grupo.
fault-list-in-group = { $group }: { $fault }
fault-highlight-unused = Ninguna palabra de este tablero lleva { $letters }, así que no destaca ninguna letra.
    .help = Elige letras que vayan seguidas en las palabras.
fault-list-no-labels = El tablero no tiene etiquetas, así que no hay página de respuestas.
    .help = Pon cuentas, o una lista con las respuestas en su segunda columna.
fault-list-no-answers = Ninguna etiqueta tiene respuesta, así que la página de respuestas solo enumera las casillas.
    .help = Pon cuentas, o una lista con las respuestas en su segunda columna.

## The table of a list, in the studio

page-list-each-line = Línea entera
page-list-each-row = Fila de una tabla
page-list-each-cell = Celda
page-list-each-word = Palabra suelta
page-list-role-word = Palabra
page-list-role-answer = Respuesta
page-list-role-picture = Imagen
page-list-role-group = Grupo
page-list-role-none = No se usa
page-list-column = Qué hay en la columna { $column }
page-list-cell = Fila { $row }, columna { $column }
page-list-picture = Elegir la imagen de la fila { $row }
page-list-remove-row = Quitar la fila { $row }
page-list-new-row = Añadir…
page-list-add-column = Añadir una columna
page-list-more-rows = { $count ->
    [one] Hay { $count } fila más en el texto de arriba.
   *[other] Hay { $count } filas más en el texto de arriba.
}
page-list-guess = Adivinar de nuevo las columnas
page-list-back = Recuperar la lista anterior
page-find-pictures = Buscar una imagen para cada palabra
page-finding = Elegir una imagen
page-finding-name = Buscar por nombre
page-finding-none = Sin imagen
page-finding-nothing = Ninguna imagen se llama así. Prueba con una palabra más corta, o con otra.
page-sums-divide = divisiones
page-sums-bonds = parejas de números
page-sums-doubles = dobles
page-tables = Tablas de multiplicar
page-tables-all = todas, o algunas, como 2, 5, 10
setting-tables = { page-tables }
setting-label-each = { page-list-each }
page-list-each = Una etiqueta por cada
setting-headings = { page-list-headings }
page-list-headings = La primera fila son encabezados

## Labels that look like moves

fault-list-labels-not-played = { $count } casillas tienen etiquetas como { $text }, que parecen movimientos, pero las casillas no los hacen.
    .help = Las cifras no tienen en cuenta las etiquetas. Si solo están para leerlas, no hay que cambiar nada.
page-practice-wanted = Tareas que debe hacer cada niño en una partida

## A world of one's own

fault-world-key = Un mundo no tiene ningún ajuste llamado { $key }.
    .help = Sus ajustes son { $keys }.
fault-world-choice = En un mundo, `{ $key }` no puede ser { $typed }.
    .help = Elige { $choices }.
fault-world-shape = `{ $key }` debe ser un conjunto de nombres, cada uno con su valor.
    .help = Escribe cada uno en su propia línea, como `nombre: valor`.
fault-world-colour = En la paleta, `{ $part }` no es un color.
    .help = Escríbelo como en una página web, entre comillas, por ejemplo `"#a5d8f5"`.
fault-world-words = En un mundo, `{ $key }` debe ser un texto de { $most } caracteres como mucho.
    .help = Escríbelo una vez, o una vez por idioma, como `es: Mi mundo`.
fault-world-pictures = Las imágenes de un mundo deben ser una lista de { $most } archivos como mucho.
    .help = Quita algunas.
fault-world-syntax = El archivo del mundo no se puede leer a partir de la línea { $line }.
    .help = Escribe cada ajuste una vez, como `nombre: valor`. Pon entre comillas los textos con dos puntos.
fault-world-file-too-large = El archivo del mundo supera el límite de { $kilobytes } KB.
    .help = Deja en él solo sus ajustes. Sus imágenes van al lado.
fault-world-is-empty = En { $name } no hay imágenes con las que hacer un mundo.
    .help = Pon dibujos o fotos, en archivos PNG, JPEG, WebP o SVG.
fault-world-blank = La imagen { $name } está en blanco.
    .help = No la uses. Si está dibujada en blanco, dale un trazo o un fondo más oscuro.
fault-world-unknown = No hay ningún mundo llamado { $name }.
    .help = { $where ->
       *[file] Elige { $choices }, o indica la ruta de una carpeta de imágenes. En un archivo de tablero, la ruta parte de la carpeta de ese archivo.
        [page] Elige otro mundo, o suelta las imágenes de esa carpeta sobre los mundos.
    }
fault-world-drawing = El dibujo { $name } del mundo está dañado, o tiene algo más que formas simples.
    .help = Haz el mundo de nuevo a partir de su carpeta.
fault-world-lacks-picture = La imagen { $name } del mundo no está con el tablero.
    .help = Haz el mundo de nuevo a partir de su carpeta.

page-own-world = El tuyo
page-own-world-add = Añadir imágenes
page-own-world-hint = Suelta aquí dibujos o fotos para hacer tu propio mundo. Con cinco basta.
page-built-in-birthday =
    .title = Una aventura de cumpleaños
    .about = Un regalo, con una cara en cada ficha y una tarta en la meta.

## The studio: work under way, and searches that fail

page-reading-photo = Leyendo la foto…
page-reading-files = Leyendo los archivos…
page-reading-jumps = Leyendo los saltos…
page-making-file = Preparando el archivo…
page-dealing = Colocando las palabras…
page-unmade = Tu tablero nuevo aparecerá aquí.
page-not-made = Aún sin hacer
page-cannot-make = Ese tablero no se puede hacer.
page-try-again = Reintentar
page-keep-board = Quedarse con el tablero que se ve
page-go-back = Volver al tablero anterior
page-yours-is-kept = Este tablero es nuevo. El tuyo se guarda tal como estaba, en Tableros.
page-deal-set = Ponerlas en estos tableros

## The studio: buttons that cure a fault

page-make-room = Hacer sitio para todo: { $squares } casillas
page-remove-jump = Quitar: { $jump }
page-remove-action = Quitar la acción de la casilla { $square }
page-remove-label = Vaciar la casilla { $square }
page-put-back = Dejarlo como estaba
page-use-usual = Usar el ajuste habitual

## The studio: a board from a shop, and Adders

page-typed-jumps = Escaleras y serpientes: escribe o pega dónde empieza y acaba cada una
page-type-owned = Escribir mi tablero
page-skill = Un juego de estrategia:
page-skill-because = es para dos jugadores y sin dado, así que no hay tiempo que estimar.
page-skill-rules =
    Un juego de estrategia para dos, sin dado. Se ponen tres fichas en la salida. Son de los dos.
    En tu turno, avanza una ficha cualquiera 1, 2, 3 o 4 casillas, sin pasar del 30. Las fichas pueden compartir casilla.
    Si cae al pie de una escalera, sube. Si cae en la cabeza de una víbora, baja.
    Gana quien lleve la última ficha a la estrella. Empieza uno cada vez, y se puede probar con más fichas.

## The studio: the shelf, and files

page-card-players = { $players } { $players ->
    [one] jugador
   *[other] jugadores
}
page-card-age = { $age } años, { page-card-players }
page-card-squares = { $squares } { $squares ->
    [one] casilla
   *[other] casillas
}
page-card-boards = { $boards } { $boards ->
    [one] tablero
   *[other] tableros
}
page-card-printed = Impreso. { $when }
page-card-changed = { $when }
page-rename = Cambiar el nombre
page-shelf-name = Su nombre en Tableros
page-bin = Tableros borrados
page-empty-bin = Borrarlos para siempre
page-at-line = Línea { $line }: { $fault }
page-saving-hint = El PDF que imprimes se abre de nuevo en Rungs, en cualquier dispositivo y con sus fotos. Lo mismo pasa con cada uno de estos archivos. Guarda uno de cada tablero que te importe, porque un navegador puede olvidar lo que guarda.
page-ready-to-share = { $name } está listo.
page-download = Descargarlo
page-not-shared = Este dispositivo no ha querido compartir ese archivo.
page-not-shared-help = Descárgalo y envíalo desde tus archivos.
page-not-our-zip = Este ZIP no lo guardó Rungs, o se ha vuelto a comprimir después.
page-not-our-zip-help = Descomprímelo y abre los archivos que contiene.
page-same-names = Estas imágenes tienen el mismo nombre en carpetas distintas, así que se han omitido: { $names }.
page-same-names-help = Abre cada casilla marcada y elige allí su foto.
page-machine-translated = Las traducciones son automáticas, y aún no las han revisado hablantes nativos.
page-no-room-to-keep = Este dispositivo no tiene sitio para guardar tus cambios. En Tableros, borra alguno para siempre, o guarda un archivo.

## The studio: a plain field

setting-start-choice = { $choice ->
   *[0] 0: fuera del tablero
    [1] 1
}
setting-die-example = 6, o como 1,1,2

page-no-part = No se han podido descargar las letras o las imágenes de este tablero.
page-no-part-help = Conéctate y carga la página de nuevo. Después se guardan en este dispositivo.
