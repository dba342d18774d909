# Portuguese, as written in Brazil. Machine-made, and not yet read by a native speaker. The English catalogue explains
# the messages.

## The language

language-name = Português
    .english = Portuguese
language-code = pt
language-direction = ltr
language-digits = 0123456789
language-decimal-mark = ,

list-more = { $some }, { $one }
list-and = { $some } e { $one }
list-or = { $some } ou { $one }

## The worlds

title = Cobras e escadas
way-up = { $up ->
   *[ladder] uma escada
    [bubbles] uma coluna de bolhas
    [rocket] um foguete
    [neck] um pescoço comprido
    [sunflower] um girassol
    [rainbow] um arco-íris
    [cable-car] um teleférico
}
way-down = { $down ->
   *[snake] uma cobra
    [slide] um escorregador
    [eel] uma enguia
    [comet] um cometa
    [mudslide] um escorregador de lama
    [stream] um riacho
    [dragon] um dragão
    [sledge] um trenó
}

## The board

start = Início
start-on-first = Comece no { $first }
coloured-in-by = Pintado por

## The picture rules

card-roll = { $dice ->
    [one] Jogue o dado e conte.
   *[other] Jogue { $dice } dados e some.
}
    .then = Siga o caminho.
card-race = Jogue o dado e ande.
    .then = Diga cada número.
card-up = { $up ->
   *[ladder] Pé da escada?
    [bubbles] Bolhas?
    [rocket] Um foguete?
    [neck] Um pescoção?
    [sunflower] Um vaso?
    [rainbow] Um arco-íris?
    [cable-car] Um teleférico?
}
    .then = { $up ->
       *[ladder] Suba!
        [bubbles] Suba flutuando!
        [rocket] Decole e suba!
    }
card-down = { $down ->
   *[snake] Cabeça da cobra?
    [slide] Um escorregador?
    [eel] Cabeça da enguia?
    [comet] Um cometa?
    [mudslide] Lama?
    [stream] Um pato?
    [dragon] Cabeça do dragão?
    [sledge] Um trenó?
}
    .then = { $down ->
       *[snake] Escorregue!
        [comet] Desça voando!
        [stream] Desça nadando!
        [sledge] Desça deslizando!
    }
card-forward = Seta branca?
    .then = Avance essas casas.
card-back = Seta preta?
    .then = Volte essas casas.
card-go-to = Uma placa?
    .then = Vá para essa casa.
card-back-to-start = Uma cabana?
    .then = Volte ao início.
card-miss = Um dorminhoco?
    .then = Perca a vez.
card-miss-more = Um dorminhoco?
    .then = Perca uma ou mais rodadas.
card-roll-again = Seta redonda?
    .then = Jogue de novo!
card-win = Chegou { $goal ->
   *[star] à estrela
    [picture] à figura
    [named] a “{ $name }”
}?
    .then = { $until ->
       *[winner] Você ganhou!
        [everyone] Torça pelos outros!
    }

## The rules

starting-place = { $start ->
   *[off] a casa de início
    [on] a casa { $first }
}
rule-set-up = Leve os peões para { starting-place }. Começa quem tirar mais, e a vez passa para a esquerda.
    .heading = Preparação
rule-share = Vários peões podem ficar na mesma casa.
rule-bump = Se parar sobre outro peão, mande-o de volta para { starting-place }. Ali e na chegada, os peões estão a salvo.
    .heading = Capturar
rule-turn = Jogue o dado e ande esse número de casas. Só vale a casa em que você para: se houver { way-up } ou { way-down } no caminho, passe direto.
    .heading = Sua vez
rule-race = Ao andar, diga os números por onde passa. Saindo do três, diga “quatro, cinco”, e não “um, dois”.
    .heading = Sua vez
rule-labels = Onde parar, diga em voz alta o que há na casa.
    .heading = As casas
rule-count-by = Os números vão de { $step } em { $step }. Ande uma casa para cada ponto do dado e diga cada número em voz alta.
    .heading = Contagem
rule-write-numbers = Antes de jogar, escreva os números que faltam.
    .heading = Os números
rule-die = O dado deste jogo tem os números { $faces }. Com um dado comum, { $how }.
    .heading = O dado
rule-large-die = Use um dado ou uma roleta com os números { $faces }.
    .heading = O dado
die-range = de { $lowest } a { $highest }
die-change = { $spots } como { $face }
die-count = { $pattern ->
    [odd-even] ímpar vale 1 e par vale 2
   *[other] conte { $changes }
}
die-ignore = um { $spots } não vale, então jogue de novo
die-both = { $count }; { $ignore }
rule-enter = É preciso tirar { $rolls } para sair do início. Depois, ande esse número de casas.
    .heading = Para sair
rule-again = { $earned-by ->
   *[highest] Se tirar { $roll }
    [doubles] Se tirar o mesmo número em todos os dados
}, jogue de novo{ $sleepyheads ->
    [0] .
   *[other] , a não ser que pare em um dorminhoco.
}
    .heading = Outra jogada
rule-third-stop = Se isso acontecer três vezes seguidas, não ande na terceira: sua vez acabou.
rule-third-cancel = Se isso acontecer três vezes seguidas, volte para onde sua vez começou e pare.
rule-third-restart = Se isso acontecer três vezes seguidas, volte para { starting-place } e pare.
rule-sleep = Se o dorminhoco tiver um número, fique esse número de rodadas sem jogar.
    .heading = Soneca
rule-to-start = Se parar em { way-down } com a marca do início, volte ao começo de tudo.
    .heading = Ao início
rule-chain = Se { $signs ->
    [0] { way-up } ou { way-down }
   *[other] { way-up }, { way-down } ou um sinal
} levar você aonde começa outro salto, { $chains ->
    [follow] siga esse também.
   *[stop] fique ali.
}
    .heading = Um atrás do outro
rule-finish = { $finish ->
   *[exact] É preciso o número exato para chegar ao { $last }. Se tirar a mais, fique onde está.
    [bounce] É preciso o número exato para chegar ao { $last }. Se tirar a mais, conte para trás o que sobrar.
    [any] { $until ->
       *[winner] Não é preciso o número exato: chegue ao { $last } ou passe dele para ganhar.
        [everyone] Não é preciso o número exato para chegar ao { $last }.
    }
}
    .heading = A chegada
rule-play-on = Continuem até todos chegarem.
    .heading = Até o fim
rule-length = Com { $players ->
    [one] um jogador
   *[other] { $players } jogadores
}, uma partida típica dura cerca de { $typical ->
    [one] { $typical } minuto
   *[other] { $typical } minutos
}{ $until ->
   *[winner] {""}
    [everyone] {" "}até todos chegarem
}, e 9 em cada 10 não passam de { $long } min. Os minutos são estimativas.
    .heading = Duração
length-is-simulated = Estes números vêm de partidas simuladas.

## Tips

tips = Dicas para as primeiras partidas
tip-count = Toquem cada casa e digam o número juntos. A casa em que o peão está não conta.
    .heading = Contem em voz alta
tip-path = Percorra o caminho com o dedo antes de começar. { $path ->
   *[zigzag] Cada fileira vai no sentido contrário, e errar o sentido é o engano mais comum.
    [rows] No fim de uma fileira, volta-se ao começo da seguinte.
    [trail] Ele vai de pedra em pedra até a chegada.
}
    .heading = { $path ->
       *[zigzag] Mostre o zigue-zague
        [rows] Mostre as fileiras
        [trail] Mostre a trilha
    }
tip-finish = Leia a regra da chegada antes da primeira jogada{ $until ->
   *[winner] , e decida se o jogo acaba com o primeiro vencedor ou continua.
    [everyone] .
}
    .heading = Combinem o final
tip-luck = Cair em { way-down } é azar, não um erro. Ficar para trás nunca é o fim: diga isso antes que aconteça.
    .heading = Quem lidera também pode cair

## The kit

kit-rules = Como jogar
kit-own-rules = As regras
kit-scale = 100 mm. Se não medir, imprima em “tamanho real”.
kit-spinner = Ponha um clipe sobre o ponto. Segure-o com a ponta de um lápis e faça-o girar. Se parar em uma linha, gire de novo.
    .heading = Roleta
kit-spinner-times = Gire { $dice } vezes e some.
kit-spinner-care = Um adulto deve cuidar do clipe.
kit-die = Recorte na linha contínua, dobre nas tracejadas e cole as abas por dentro. Fica melhor em cartolina.
    .heading = Dado de montar
kit-die-log = Feche as duas pontas com fita adesiva. Role-o como um tronco e leia o lado de cima.
kit-die-times = Monte { $dice }, ou jogue { $dice } vezes e some.
kit-tokens =
    { $colour ->
       *[no] Pinte e recorte nas linhas contínuas.
        [yes] Recorte nas linhas contínuas.
    } Dobre nas tracejadas em forma de barraca e cole uma aba sobre a outra para fazer a base.
    Crianças com menos de três anos podem se engasgar com moedas, botões e dados pequenos. { $size ->
       *[big] Use estes peões grandes e fique com as crianças enquanto jogam.
        [small] Isso vale também para peões pequenos como estes: deixe-os longe delas e fique por perto durante o jogo.
    }
    .heading = Peões de pé

## Posters

poster-sheet = Fileira { $row } de { $rows }, folha { $column } de { $columns }.
poster-first = Coloque esta folha primeiro.
poster-next = Corte no tracejado e cole essa borda sobre a folha vizinha, até as marcas.

## Lessons

rule-questions = Onde parar, responda à pergunta da casa.
    .heading = As casas
question-mark = ?
question-cards = Recorte no tracejado e deixe os cartões ao lado do tabuleiro. Ao parar em uma casa com ?, pegue o cartão que tem o número dela.
    .heading = Cartões de perguntas
question-squares = { $count ->
    [one] Casa
   *[other] Casas
} { $squares }
answers = O número de cada casa, o que há nela e a resposta. Não mostre esta página aos jogadores.
    .heading = Respostas
tally = { $named ->
   *[no] Escreva o nome de cada criança no alto de uma coluna.{" "}
    [yes] {""}
}Marque cada tentativa: um visto se acertou e um círculo se precisou de ajuda.
    .heading = Folha de registro
tally-name = Nome

## Stickers

stickers = Recorte cada adesivo e cole-o na casa com o mesmo número. Eles servem para casas de { $side } mm. Guarde o cartão na caixa.
    .heading = Adesivos para encurtar o jogo
stickers-none = Não é preciso nenhum adesivo. Recorte o cartão e guarde-o na caixa.
stickers-needless = Este tabuleiro já termina a tempo, então nada precisa mudar.
stickers-map = Onde colar
stickers-card = As regras da casa
stickers-cover = Nada acontece { $count ->
    [one] na casa
   *[other] nas casas
} { $squares }. Se cair em um adesivo, fique ali.
stickers-cover-many = Se cair em um adesivo, nada acontece: fique ali.
stickers-race = { $until ->
   *[winner] Corra até a bandeira no { $square }! Ganha quem chegar ou passar dela primeiro.
    [everyone] Vá até a bandeira no { $square }! Ela é a nova chegada, e não é preciso o número exato.
}
stickers-rest = As outras regras não mudam.
stickers-typical = Uma partida típica
stickers-long = Uma partida longa (1 em 10)
stickers-minutes = { $minutes } min
    .before = Antes
    .now = Agora
stickers-estimate = Os minutos são estimativas, com { $players ->
    [one] um jogador
   *[other] { $players } jogadores
}{ $until ->
   *[winner] .
    [everyone] , até todos chegarem.
}

## Matching shapes

match-card = Gire a roleta.
    .then = Pule para essa forma.
match-card-again = Seta redonda?
    .then = Gire de novo!
match-set-up = Leve os peões para { starting-place }. Começa a criança mais nova.
match-turn = Pule para a próxima casa que tiver a sua forma. A última casa tem todas.
    .heading = Sua vez
match-counting = Uma criança mais velha pode jogar um dado e contar as casas. As chances são as mesmas.
    .heading = Também dá para contar
match-tip = Digam juntos o nome da forma e deixe a criança procurá-la. Aponte o caminho se ela precisar de ajuda.
    .heading = Digam a forma

## Playing together

team-card-sun = Saiu o sol?
    .then = Ele anda um passo.
team-card-home = Cheguem { $goal ->
   *[star] à estrela
    [picture] à figura
    [named] a “{ $name }”
}
    .then = { $rival ->
       *[yes] antes de o sol se pôr!
        [no] todos juntos!
    }
team-set-up = Leve um só peão para { starting-place }{ $rival ->
   *[yes] , e o sol para o começo da fileira dele
    [no] {""}
}. Todos movem esse peão, um de cada vez.
team-turn = Jogue o dado e ande com o peão esse número de casas. Só vale a casa em que ele para.
    .heading = Sua vez
team-sunset = Chegaram antes de escurecer? Todo mundo ganha! Se o sol dormir, é hora de ir para a cama: amanhã tentamos de novo.
    .heading = O sol
team-sun = o sol
team-die = Com um dado comum, { $how }.
    .heading = O dado
team-spinner = Use a roleta, que tem o sol.
    .heading = A roleta
team-tip = Comemorem cada pulo, seja de quem for. Voltar não é culpa de ninguém: digam “opa!” juntos e continuem.
    .heading = Vocês são um time
team-tip-sun = Bocejem, deem boa-noite ao sol e ponham o peão para dormir. Depois amanhece, e dá para jogar de novo.
    .heading = Se o sol se puser

## Players with names

seats-unnamed = Jogador { $number }
seats-set-up = Leve os peões para { starting-place }.
seats-first = { $name } começa
seats-then = { $some }, depois { $name }
seats-order = { $order }.
seats-head-start = { $name } sai com vantagem, da casa { $square }.

## Practice, and a note of the board's own

repeats-card = Diga { $times } vezes.
    .then = Sempre que parar.
note-heading = Lembre-se
lesson-date = Data
lesson-total = Total
lesson-answers = O que há nas casas de todos estes tabuleiros, com as respostas. Não mostre esta página aos jogadores.
    .heading = Respostas

## The studio

page-tagline = Cobras e escadas que acaba a tempo
page-language = Idioma desta página
page-undo = Desfazer
page-redo = Refazer
page-boards = Tabuleiros
page-who-plays = Quem joga
page-age = Idade mínima
page-younger = Mais novo
page-older = Mais velho
page-players = Jogadores
page-fewer-players = Menos jogadores
page-more-players = Mais jogadores
page-minutes = Minutos
page-less-time = Menos tempo
page-more-time = Mais tempo
page-any = livre
page-to-suit = auto
page-usual-minutes = Usar os { $minutes } minutos habituais nesta idade

page-the-board = O tabuleiro
page-drawing = O tabuleiro como será impresso
page-loading = Preparando o seu tabuleiro…
page-cannot-draw = Este tabuleiro só pode ser desenhado depois de corrigido o erro.
page-squares-by-key = Casas. As setas movem, Enter edita e Delete remove um salto.
page-board-before = Tabuleiro anterior
page-board-after = Próximo tabuleiro
page-place-in-set = Tabuleiro { $place } de { $boards }
page-another-board = Outro tabuleiro
page-another-set = Outro conjunto
page-move-jumps = Embaralhar os saltos
page-add-jumps = Colocar saltos por mim
page-hint-finger = Toque em uma casa para mudá-la.
page-hint-mouse = Clique em uma casa para mudá-la. Arraste entre duas para pôr uma escada ou uma cobra.

page-verdict = Veredito
page-players-count =
    { $players } { $players ->
        [one] jogador
       *[other] jogadores
    }
page-age-with = { $age } anos com { $players }
page-duration =
    { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
page-until-all-home = { $duration } até todos chegarem
page-suits = Serve para { $whom }:
page-suits-because = uma partida típica dura cerca de { $typical }, e 9 em 10 acabam em { $long } (objetivo: { $aim }).
page-too-long = Longo demais para { $whom }:
page-too-long-because = uma partida típica dura cerca de { $typical }, e 1 em 10 passa de { $long } (objetivo: { $aim }).
page-too-close = Muito no limite para { $whom }:
page-no-aim = Com { $whom }, uma partida típica dura cerca de { $typical }, e 9 em 10 acabam em { $long }.
page-print = Imprimir
page-faults = Erros
page-warnings = Bom saber
page-not-working = Este tabuleiro ainda não funciona.
page-simulated = Simulado, não exato: a partir de { $games } partidas.
page-edit-square = Editar a casa { $square }
page-trim = Remover o que está fora do tabuleiro
page-show-field = Ir para esse ajuste
page-fix-fit = Fazer caber
page-fix-shorten = Achar adesivos
page-fix-design = Novo tabuleiro
page-fix-font = Escolher um arquivo de fonte
page-fix-any-roll = Ganhar com qualquer jogada
page-fix-minutes =
    Dar { $amount } { $amount ->
        [one] minuto
       *[other] minutos
    }
page-fix-longer = Fazer uma partida mais longa, com jogadas de 1 a { $amount }
page-dismiss = Fechar o aviso
page-cancel = Cancelar
page-designing = Testando tabuleiros…
page-fitting = Movendo saltos…
page-shortening = Testando adesivos…

page-look = Título e visual
page-title = Título
page-untitled = Cobras e escadas
page-theme = Mundo
page-path = Percurso
page-path-zigzag = Zigue-zague
page-path-rows = Linhas
page-path-trail = Trilha
page-colour = Tinta
page-colour-false = Para colorir
page-colour-true = Colorido
page-numbers = Números
page-numbers-all = Todos
page-numbers-fives = Um a cada cinco
page-numbers-none = Nenhum
page-numbers-dots = Com pontos
page-count-by = Contagem
page-count-by-other = Ou contar em passos de
page-board-language = Idioma do tabuleiro
page-digits = Algarismos
page-digits-native = Os do idioma
page-own-language = Usar a minha tradução…
page-machine-made = As traduções são automáticas e ainda não foram lidas por falantes nativos. As mensagens de erro estão em inglês.
page-instructions = As suas instruções, no lugar das regras impressas

page-class = Palavras, contas e conjuntos para a turma
page-list = Palavras, perguntas ou uma tabela: cole ou solte aqui
page-list-files = Adicionar lista ou imagens…
page-remove-picture = Remover { $name }
page-sums = Nas casas
page-sums-none = minha própria lista
page-sums-add = adição
page-sums-subtract = subtração
page-sums-times = tabuada
page-up-to = Até
page-count = Tabuleiros diferentes
page-squares-each = Casas em cada um
page-class-hint = Os jogadores são os de um tabuleiro: 25 crianças em mesas de 4 precisam de 7 tabuleiros. O tabuleiro da tela fica guardado.
page-make-boards = Criar os tabuleiros
page-deal = Pôr neste tabuleiro
page-made-set = Aqui estão { $boards } tabuleiros diferentes. Imprimir traz todos.
page-answers = Imprimir também uma página de respostas
page-seconds-per-task = Segundos por palavra ou conta
page-practice =
    Até a chegada, cada criança faz cerca de { $tasks } { $tasks ->
        [one] tarefa
       *[other] tarefas
    } e encontra { $met } das suas { $all }.

page-mix = Escadas, cobras e surpresas
page-ladders = Escadas
page-snakes = Cobras
page-actions = Casas de ação
page-climb = Casas que uma escada sobe
page-drop = Casas que uma cobra desce
page-least = No mínimo
page-most = No máximo
page-keep-rules = Manter o dado e as regras deste tabuleiro
page-mix-hint = Uma casa de ação diz coisas como “avance 3” ou “jogue de novo”. O que ficar vazio é escolhido automaticamente.
page-make-mix = Criar assim

page-rules = Tamanho e regras
page-squares = Casas
page-columns = Colunas
page-die = Dado: 6, ou como 1,1,2
page-dice-count = Quantos dados
page-finish = Uma jogada que passa da chegada
page-finish-exact = não move
page-finish-bounce = bate e volta
page-finish-any = ganha
page-bump = Cair sobre outro peão
page-bump-never = não faz nada
page-bump-start = manda-a para o início
page-start = Os peões começam
page-start-off = fora do tabuleiro
page-start-on = na casa 1
page-enter-on = Jogadas para entrar
page-roll-again = Jogar de novo
page-again-never = nunca
page-again-highest = com a mais alta
page-again-doubles = com dados iguais
page-third = A terceira seguida
page-third-play = é jogada
page-third-stop = encerra a vez
page-third-cancel = anula a vez
page-third-restart = volta ao início
page-chains = Se um salto acaba em outro
page-chains-unset = por decidir
page-chains-follow = segue-se por ele
page-chains-stop = para-se ali

page-printing = Papel, cartaz e kit
page-paper = Papel
page-orientation = Orientação
page-orientation-auto = A melhor
page-orientation-portrait = Retrato
page-orientation-landscape = Paisagem
page-poster = Cartaz
page-poster-none = Não, uma folha
page-poster-size = { $sheets } folhas, { $across } por { $down }
page-margin = Margem, em mm
page-kit = Juntar o kit: regras, roleta, dado e peões
page-kit-each = Uma roleta e peões para cada mesa
page-path-only = Imprimir só o percurso, para a criança desenhar

page-time = Como corre e quanto dura
page-typical = Partida típica
page-long = 9 em 10 acabam em
page-about-minutes = cerca de { $minutes } min
page-curve = A chance de a partida continuar, minuto a minuto
page-caveat = A chance de a partida continuar. Os minutos são estimados, a { $seconds } segundos por jogada.
page-aim = objetivo: { $minutes } min
page-minutes-axis = min
page-games-fit = Cabem cerca de { $games } partidas típicas nesse tempo.
page-ups-and-downs = Até a chegada, um jogador sobe { $climbs } vezes e desce { $slides } vezes, em média.
page-no-climb = Um jogador não sobe nenhuma vez em { $percent }% das partidas.
page-leader-loses = Quem lidera na metade perde { $percent }% das partidas.
page-seconds-per-roll = Segundos por jogada
page-usual-for-age = o habitual na idade
page-play-on = Jogar até todos chegarem
page-heat = Sombrear as casas onde mais se cai

page-shorten = Encurtar um tabuleiro que você tem
page-shorten-hint = O jogo da loja não acaba nunca? Escolha-o em Tabuleiros ou copie-o para um em branco. Diga quem joga, e o Rungs acha o mínimo de adesivos para que acabe a tempo.
page-find-stickers = Achar os adesivos
page-choose-owned = Escolher o meu tabuleiro
page-square-mm = Largura de uma casa do seu tabuleiro, em mm
page-cover =
    Cubra { $count ->
        [one] a casa
       *[other] as casas
    } { $squares }.
page-new-finish =
    { $finish ->
        [exact] Se a jogada passar, não se move.
        [bounce] Se a jogada passar, bate e volta.
       *[other] Qualquer jogada pode ganhar.
    }
page-race-to = A chegada é no { $square }: ganha quem chegar ou passar primeiro.
page-shorter = As partidas longas caem de { $before } minutos para { $after }.
page-proof =
    { $proof ->
        [needless] Este tabuleiro já acaba a tempo: não é preciso mudar nada.
        [fewest] Menos mudanças não bastariam para o tabuleiro inteiro.
        [nearer] Nenhum adesivo ou regra de chegada encurta o bastante o tabuleiro inteiro.
       *[other] Havia formas demais para testar todas; pode haver adesivos melhores.
    }
page-long-game = Uma partida longa é 1 em 10, e os minutos são estimados.
page-print-stickers = Imprimir os adesivos
page-use-stickers = Ver no tabuleiro

page-files = Salvar e compartilhar
page-files-hint = Um arquivo de tabuleiro guarda tudo, até as fotos, e abre no Rungs em qualquer aparelho. Salve os que importam, pois o navegador pode esquecer o que guarda.
page-save-yaml = Salvar arquivo do tabuleiro
page-save-png = Salvar como PNG
page-save-svg = Salvar como SVG
page-licences = Licenças das fontes
page-saved = { $name } foi salvo nos seus downloads.
page-ready-to-print =
    { $name } ({ $pages } { $pages ->
        [one] página
       *[other] páginas
    }) foi salvo nos seus downloads. Abra-o e imprima em “tamanho real”.
page-share = Enviar para impressora ou app
page-privacy = Nada sai deste aparelho. Os seus tabuleiros e fotos são feitos e guardados aqui mesmo. Os minutos são estimativas aproximadas para cada idade.

page-square = Casa { $square }
page-square-printed = Casa { $square }, impressa como { $printed }
page-has-fault = Tem um erro
page-square-before = Casa anterior
page-square-after = Próxima casa
page-done = Pronto
page-way-up =
    { $up ->
        [bubbles] Bolhas
        [rocket] Foguete
        [neck] Pescoço comprido
        [sunflower] Girassol
        [rainbow] Arco-íris
        [cable-car] Teleférico
       *[other] Escada
    }
page-way-down =
    { $down ->
        [slide] Escorrega
        [eel] Enguia
        [comet] Cometa
        [mudslide] Escorregador de lama
        [stream] Riacho
        [dragon] Dragão
        [sledge] Trenó
       *[other] Cobra
    }
page-jump =
    { $way } do { $from } ao { $to ->
        [0] início
       *[other] { $to }
    }
page-from = De
page-to = Para
page-pin = Fixar
page-delete = Apagar
page-jump-hint = Arraste os pontos para mover. Fixado, fica no lugar ao embaralhar.
page-add-to = Salto para
page-a-square = casa
page-add = Pôr
page-pick = Tocar no fim
page-picking = Toque na casa onde termina.
page-needs-square = Digite o número de outra casa. Para uma cobra até o início, digite 0.
page-action = O que acontece aqui
page-action-none = Nada
page-action-forward = Avançar
page-action-back = Voltar
page-action-go-to = Ir para uma casa
page-action-back-to-start = Voltar ao início
page-action-miss = Perder a vez
page-amount =
    { $action ->
        [miss] Vezes
        [go-to] Número
       *[other] Quantas
    }
page-label = Palavra ou emoji
page-emoji = Emoji por cima
page-answer = Resposta
page-photo = A foto desta casa
page-choose-photo = Foto…
page-no-photo = Sem foto
page-photo-privacy = As fotos nunca saem deste aparelho.

page-close = Fechar
page-new = Criar um novo tabuleiro
page-open-file = Abrir um arquivo…
page-mine = Meus tabuleiros
page-built-in = Comece por um destes
page-paste = Colar um tabuleiro como texto
page-pasted = O texto de um arquivo de tabuleiro
page-open-pasted = Abrir o que colei
page-blank = Tabuleiro em branco
page-about-blank = Trinta casas vazias, para preencher como quiser.
page-about-age = Feito para { $age } anos.
page-about-adders = Um tabuleiro para Adders and Ladders, um jogo de estratégia.
page-about-animals = Diga o nome do animal em que cair.
page-about-chutes = A disposição do Chutes and Ladders, da Milton Bradley.
page-about-classic = Um tabuleiro tradicional de cem casas.
page-about-counting = De 1 a 10, para aprender os números.
page-about-number-race = Dez casas em linha. Diga os números por onde passa.
page-about-phonics = Palavras inglesas com sh, ch e th, para ler em voz alta.
page-about-board = { $squares } casas, { $when }
page-about-set = { $boards } tabuleiros, { $when }
page-copy = Copiar
page-action-on = { $action } { $title }
page-removed = “{ $title }” foi apagado.
page-bring-back = Recuperar
page-forked = Este tabuleiro também foi mudado em outra aba. As duas versões estão em Tabuleiros.
page-changed-copy = Este é o arquivo como está salvo. A cópia que você mudou aqui também fica guardada.
page-go-to-copy = Ir para a minha cópia

page-storage-blocked = Este navegador não vai guardar os seus tabuleiros: se fechar a página, eles se perdem.
page-storage-full = Não há espaço neste aparelho para as suas mudanças. Apague um tabuleiro de que não precisa ou salve um arquivo.
page-save-unkept = Salvar este tabuleiro como arquivo
page-failed = Isso não funcionou.
page-too-large = É grande demais.
page-too-large-help = Use menos imagens ou imagens menores: o máximo é 30 MB.
page-stopped = O estúdio parou.
page-stopped-help = O seu tabuleiro está seguro neste navegador. Inicie o estúdio de novo e recarregue a página.
page-cannot-start = O Rungs não conseguiu iniciar neste navegador.
page-cannot-start-help = Recarregue a página com conexão. Se não resolver, atualize o navegador.
page-crashed = O Rungs não conseguiu terminar, talvez por falta de memória.
page-crashed-help = O seu tabuleiro está seguro. Tente de novo, ou use um tabuleiro ou imagem menor.
page-no-font = Não foi possível baixar as letras deste tabuleiro.
page-no-font-help = Conecte-se e recarregue a página. Depois elas ficam neste aparelho.
