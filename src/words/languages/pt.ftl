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

## The picture rules. Each line should be three or four short words.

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

## Playing together. Nothing here speaks of a winner, a leader or overtaking.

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

## Players with names. Write so that any name fits, a girl's or a boy's.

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

## Joining a poster

poster-joining = Coloque a primeira folha do tabuleiro. Corte cada uma das outras no tracejado e cole essa borda sobre a folha vizinha, até as marcas.

## The studio

## The top of the page, and who plays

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

## The board on the screen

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

## The verdict, and what to do about it

page-verdict = Veredito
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
page-fix-longer = Fazer uma partida mais longa, com jogadas de 1 a { $amount }
page-dismiss = Fechar o aviso
page-cancel = Cancelar
page-designing = Testando tabuleiros…
page-fitting = Movendo saltos…
page-shortening = Testando adesivos…

## Title and look

page-look = Título e visual
page-title = Título
page-theme = Mundo
page-path = Percurso
page-colour = Tinta
page-colour-false = Para colorir
page-colour-true = Colorido
page-numbers = Números
page-count-by = Contagem
page-count-by-other = Ou contar em passos de
page-board-language = Idioma do tabuleiro
page-digits = Algarismos
page-own-language = Usar a minha tradução…
page-instructions = As suas instruções, no lugar das regras impressas

## Lists and class sets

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
page-practice =
    Até a chegada, cada criança faz cerca de { $tasks } { $tasks ->
        [one] tarefa
       *[other] tarefas
    } e encontra { $met } das suas { $all }.

## Designing to order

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

## Size and rules

page-rules = Tamanho e regras
page-squares = Casas
page-columns = Colunas
page-start = Os peões começam
page-roll-again = Jogar de novo
page-chains-unset = por decidir

## Paper

page-printing = Papel, cartaz e kit
page-poster = Cartaz
page-poster-none = Não, uma folha
page-poster-size = { $sheets } folhas, { $across } por { $down }
page-kit = Juntar o kit: regras, roleta, dado e peões

## How it plays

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
page-heat = Sombrear as casas onde mais se cai

## Shortening

page-shorten = Encurtar um tabuleiro que você tem
page-shorten-hint = O jogo da loja não acaba nunca? Escolha-o em Tabuleiros ou copie-o para um em branco. Diga quem joga, e o Rungs acha o mínimo de adesivos para que acabe a tempo.
page-find-stickers = Achar os adesivos
page-choose-owned = Escolher o meu tabuleiro
page-square-mm = Largura de uma casa do seu tabuleiro, em mm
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

## Saving

page-files = Salvar e compartilhar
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

## A square's panel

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

## The shelf of boards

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
page-copy = Copiar
page-action-on = { $action } { $title }
page-removed = “{ $title }” foi apagado.
page-bring-back = Recuperar
page-forked = Este tabuleiro também foi mudado em outra aba. As duas versões estão em Tabuleiros.
page-changed-copy = Este é o arquivo como está salvo. A cópia que você mudou aqui também fica guardada.
page-go-to-copy = Ir para a minha cópia

## When something goes wrong

page-storage-blocked = Este navegador não vai guardar os seus tabuleiros: se fechar a página, eles se perdem.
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

## Pieces of faults and advice

fault-quoted = { $where ->
   *[file] `{ $text }`
    [page] “{ $text }”
}
fault-range = { $first } a { $last }
fault-square = { $square ->
    [0] o início
   *[other] a casa { $square }
}
fault-percent = { $bound ->
   *[none] { $percent }%
    [under] menos de { $percent }%
    [over] mais de { $percent }%
}
fault-way = { $kind ->
   *[ladder] { $up ->
       *[ladder] a escada
        [bubbles] a coluna de bolhas
        [rocket] o foguete
        [neck] o pescoço comprido
        [sunflower] o girassol
        [rainbow] o arco-íris
        [cable-car] o teleférico
    }
    [snake] { $down ->
       *[snake] a cobra
        [slide] o escorregador
        [eel] a enguia
        [comet] o cometa
        [mudslide] o escorregador de lama
        [stream] o riacho
        [dragon] o dragão
        [sledge] o trenó
    }
}
fault-ways = { $count ->
    [1] { $kind ->
       *[ladder] { way-up }
        [snake] { way-down }
    }
   *[other] { $count } { $kind ->
       *[ladder] { $up ->
           *[ladder] escadas
            [bubbles] colunas de bolhas
            [rocket] foguetes
            [neck] pescoços compridos
            [sunflower] girassóis
            [rainbow] arco-íris
            [cable-car] teleféricos
        }
        [snake] { $down ->
           *[snake] cobras
            [slide] escorregadores
            [eel] enguias
            [comet] cometas
            [mudslide] escorregadores de lama
            [stream] riachos
            [dragon] dragões
            [sledge] trenós
        }
    }
}
fault-the-jump = { $way } { $jump }
fault-the-action = a ação { $action } da casa { $square }
fault-action = “{ $action ->
   *[forward] avance { $amount }
    [back] volte { $amount }
    [go-to] vá para o { $amount }
    [back-to-start] volte ao início
    [miss] perca a vez ({ $amount })
    [roll-again] jogue de novo
}”

## What can be done about a fault. Each is a clause, which is also the label of a button.

advice-or = { $some }; ou { $one }
advice-sentence = { $steps }.
advice-time-limit = informe uma idade ou os minutos
advice-minutes = dê { NUMBER($minutes) } { $minutes ->
    [one] minuto
   *[other] minutos
}
advice-players = forme mesas de { $players }, com uma cópia para cada uma
advice-squares = faça o tabuleiro com { $squares } casas
advice-counts = use { $ladders } e { $snakes }
advice-lengths = deixe { $way } ter de { $least } a { $most } casas
advice-actions = use { $count } { $count ->
    [1] casa de ação
   *[other] casas de ação
}
advice-place-freely = deixe os saltos ficarem em qualquer lugar
advice-boards = faça { $count } { $count ->
    [one] tabuleiro
   *[other] tabuleiros
}
advice-poster = imprima como cartaz de { $across } por { $down } folhas
advice-font = indique outro arquivo de fonte
advice-starter = comece com um tabuleiro em branco
advice-shorten = encurte este tabuleiro
advice-optimize = { $where ->
   *[file] mande reposicionar os saltos
    [page] aperte “{ page-fix-fit }”
}
advice-design = crie um tabuleiro novo
advice-die = use um dado ou uma roleta de { $value }
advice-dice-count = { $value ->
    [1] jogue um dado
   *[other] jogue { $value } dados
}
advice-start = { $value ->
    [0] comece fora do tabuleiro
   *[other] comece na casa { $value }
}
advice-finish = { $value ->
   *[any] deixe ganhar sem o número exato
    [exact] fique no lugar se tirar a mais
    [bounce] volte o que sobrar se tirar a mais
}
advice-roll-again = { $value ->
   *[never] nunca jogue de novo
    [highest] jogue de novo com o maior número
    [doubles] jogue de novo com números iguais
}
advice-third-in-a-row = { $value ->
   *[play] jogue a terceira seguida como qualquer outra
    [stop] encerre a vez na terceira seguida
    [cancel] anule a vez na terceira seguida
    [restart] volte ao início na terceira seguida
}
advice-enter-on = { $value ->
    [any] saia com qualquer número
   *[other] saia ao tirar { $value }
}
advice-chains = { $value ->
   *[follow] emende um salto no outro
    [stop] pare depois de um salto
}
advice-bump = { $value ->
   *[never] deixe os peões dividirem uma casa
    [start] mande de volta ao início o peão sobre o qual alguém parar
}

## Values that will not do. $subject is a setting's name in quotes, or one of the subjects below.

fault-not-text = { $subject } deve ser texto.
advice-quotes = Ponha entre "aspas duplas".
fault-not-a-choice = { $subject } deve ser { $choices }, e não { $typed }.
fault-not-whole = { $subject } deve ser um número inteiro, e não { $typed }.
advice-digits-alone = Escreva só com algarismos, sem sinal nem unidade.
fault-under-least = { $subject } deve ser pelo menos { NUMBER($least) }, e não { NUMBER($number) }.
fault-over-most = { $subject } passa do limite de { NUMBER($most) }.
advice-number-in = Escolha um número de { NUMBER($least) } a { NUMBER($most) }.
fault-negative = { $subject } deve ter números inteiros, nenhum negativo, e não { $typed }.
advice-no-minus = Tire o sinal de menos. Para um intervalo, escreva 1..3.
fault-not-wholes = { $subject } deve ter números inteiros, e não { $typed }.
advice-commas = Separe-os com vírgulas, como em 1, 2, 6.
fault-many-numbers = { $subject } tem mais de { NUMBER($most) } números.
advice-list-fewer = Ponha menos.
fault-not-a-number = { $subject } deve ser um número, e não { $typed }.
advice-plain-number = Escreva um número de { NUMBER($least) } a { NUMBER($most) }, sem unidade nem separador.
fault-length = { $subject } deve ser de { $least } a { $most } mm, e não { $typed }.
advice-length = Escreva milímetros, como 25, ou acrescente uma unidade, como em 2,5cm ou 1in.
advice-measure = Meça uma casa do seu tabuleiro e escreva como 35, 3,5cm ou 1,4in.
advice-did-you-mean = Você quis dizer `{ $word }`?
advice-one-of-those = Escreva uma dessas palavras.
advice-own-language = Para outro idioma, traduza o catálogo em inglês e indique o arquivo, como my.ftl.
advice-roll-again-where = Para uma jogada, escreva `highest`. Para uma casa, escreva `16: roll again` sob `actions:`.
advice-faces = Escreva a maior face, como 6, ou todas as faces, como 1, 1, 2, 2, 3, 3.
advice-rolls = Liste os números com que um peão sai, como 1, 6, ou escreva “any”.
fault-large-die = { $subject } passa do limite de { $faces } faces, nenhuma acima de { $highest }.
advice-smaller-die = Use um dado menor.
advice-start-where = Com 0, começa-se fora do tabuleiro, e com 1, na casa 1.
fault-long-text = { $subject } tem { NUMBER($length) } caracteres, e o limite é { NUMBER($most) }.
advice-shorten-text = Encurte o texto.
fault-poster = { $subject } não pode ser { $typed }.
advice-poster-size = Informe as folhas na largura e na altura, de 1 a { $most }, como em 2x2.

## Subjects

fault-subject-square = Uma casa
fault-subject-seat = { $part ->
   *[player] Um jogador
    [name] O nome de um jogador
    [age] A idade de um jogador
    [picture] A imagem de um jogador
    [crop] O recorte da imagem de um jogador
    [head_start] Uma vantagem
}
fault-subject-label = A etiqueta da casa { $square }
fault-subject-action = A ação da casa { $square }

## The parts of a board file

advice-write-an-action = { $where ->
   *[file] Escreva `forward 4`, `back 2`, `go to 15`, `back to start`, `miss 1` ou `roll again`.
    [page] Mude o número dela.
}
fault-moves-nowhere = { $subject } deve mover pelo menos uma casa.
fault-missed-turns = { $subject } deve fazer perder de 1 a { $most } rodadas.
fault-bare-number = { $subject } pode ser um número de casas, ou a casa para onde ir.
advice-bare-number = Escreva `forward { $number }` ou `go to { $number }`.
fault-not-an-action = { $subject } não pode ser jogada: { $typed }.
fault-negative-square = Não existe a casa { $typed }.
    .help = As casas são numeradas a partir de 1.
fault-missing-square = Falta aqui o número de uma casa.
    .help = Escreva um número, como em `4: 14`.
fault-action-repeated = A casa { $square } aparece duas vezes, mas a ação dela só é jogada uma.
    .help = Tire uma.
fault-two-actions = A casa { $square } tem duas ações.
    .help = Uma casa faz uma coisa só. Fique com uma.
fault-miss-repeated = A casa { $square } aparece mais de uma vez, mas nela só se perde uma rodada.
    .help = Para perder { $turns }, tire-a desta lista e acrescente `{ $square }: miss { $turns }` sob `actions:`.
fault-picture-twice = A imagem { $name } aparece duas vezes.
    .help = Fique com uma.
fault-picture-not-base64 = A imagem { $name } está danificada.
    .help = Ponha o arquivo dela em base64, ou tire esta entrada e guarde o arquivo ao lado do tabuleiro.
fault-jump-without-ends = Isto não diz onde um salto começa e onde termina.
    .help = Escreva como `4: 14`, ou indique só as duas pontas, como em `{"{"}from: 4, to: 14{"}"}`.
fault-not-a-jump = { $typed } não é um salto.
    .help = Informe o começo e o fim, como em `4: 14` ou `4 -> 14`.
fault-two-labels = A casa { $square } tem duas etiquetas.
    .help = Fique com uma.
fault-part-twice = { $subject } tem `{ $part }` duas vezes.
advice-keep-one = Fique com um só.
fault-image-and-emoji = { $subject } tem uma imagem e um emoji, mas uma casa só mostra um deles.
fault-empty-label = { $subject } não é texto nem imagem.
advice-write-a-label = Escreva uma palavra, como em `7: bola`, uma imagem, como em `7: {"{"}text: sapo, image: sapo.png{"}"}`, ou uma pergunta, como em `7: {"{"}text: 3 + 4, answer: 7{"}"}`.
advice-quote-a-comma = Entre {"{"} e {"}"}, um texto com vírgula precisa de "aspas duplas".
fault-unknown-part = { $subject } tem { $typed }, que não é { $parts }.
fault-roll-again-squares = { $typed } é uma regra dos dados, não uma lista de casas.
    .help = Para uma casa, escreva `{ $square }: roll again` sob `actions:`. Para uma jogada, escreva `roll_again: highest` sob `rules:`.
fault-misplaced-key = { $typed } está no lugar errado.
    .help = { $section ->
        [top] Ponha na margem esquerda do arquivo, sem recuo.
       *[other] Ponha sob `{ $section }:`, com recuo de dois espaços.
    }
fault-size-key = { $typed } pode se referir a todas as casas, ou às de um lado.
    .help = Escreva `squares: { $side }` para { $side } no total, ou `squares: { $area }` para { $side } por { $side }.
fault-dice-key = { $typed } pode se referir às faces do dado, ou ao número de dados.
    .help = Sob `rules:`, escreva `die: { $number }` para faces de 1 a { $number }, ou `dice_count: { $number }` para jogar { $number }.
fault-rows-key = { $typed } não é uma configuração.
    .help = Informe `squares` e `columns`, e as fileiras saem daí.
fault-loose-square = { $typed } parece uma casa, mas está entre as configurações.
    .help = Ponha com recuo de dois espaços sob `ladders:`, `snakes:`, `actions:` ou `labels:`.
fault-unknown-key = { $typed } não é uma configuração.
advice-known-keys = As configurações aqui são { $keys }.
fault-empty-file = Este arquivo está vazio.
fault-no-keys = Este arquivo não tem linhas `chave: valor`, então não é um tabuleiro.
advice-least-board = Um tabuleiro precisa de pelo menos uma linha como `squares: 30`.
fault-no-squares = O tabuleiro não diz quantas casas tem.
    .help = Acrescente uma linha como `squares: 30`.
fault-newer-format = Este tabuleiro foi feito por um Rungs mais novo: tem o formato { $format }.
    .help = Instale o Rungs mais recente. Este lê o formato { $latest }.
fault-not-a-pair = { $typed } não é um par `chave: valor`.
    .help = Escreva cada um em sua própria linha, com recuo, como em `{ $example }`.
fault-key-twice = { $key } aparece duas vezes.
    .help = Fique com um, ou junte o conteúdo dos dois.
fault-seats-miscounted = O número de jogadores é { $players }, mas a lista deles tem { $seats }.
    .help = Liste todos os jogadores, ou tire o número.
fault-no-time-limit = Nada diz quanto uma partida pode durar.
fault-age-comma = `--age { $typed }` foi lido como uma só criança de { $age } anos.
    .help = Para crianças de duas idades, dê o nome de cada uma, como em `--player Mia:{ $age } --player Leo:{ $other }`.

## Files that cannot be read

fault-intricate = Este arquivo tem muito mais níveis, itens ou apelidos do que um tabuleiro precisa.
    .help = Confira se é o arquivo certo.
fault-two-documents = Este arquivo contém mais de um documento.
    .help = Deixe um tabuleiro por arquivo: tire a linha `---` do meio, ou tudo o que vem depois dela.
fault-not-plain-text = { $kind ->
    [rtf] Este arquivo é texto formatado (RTF), não texto simples.
    [pdf] Este arquivo é um PDF, não texto simples.
    [picture] Este arquivo é uma imagem, não texto simples.
   *[document] Este arquivo é um documento, uma planilha ou um zip, não texto simples.
}
    .help = { $kind ->
        [rtf] Salve como texto simples. No Editor de Texto, escolha antes Formatar > Converter em Texto Simples.
        [document] Salve como texto simples, em UTF-8 se for perguntado.
       *[other] Indique o arquivo do tabuleiro, cujo nome termina em .yaml.
    }
fault-large-file = Este arquivo passa do limite de 1 MB, mais 40 MB para as imagens dentro dele.
    .help = Até o maior tabuleiro ocupa muito menos. Confira se é o arquivo certo.
fault-broken-text = Este arquivo começa como texto { $encoding }, mas não continua assim.
    .help = Salve como texto simples, em UTF-8 se for perguntado.
fault-control-character = Este arquivo contém um caractere de controle invisível, então talvez nem seja texto.
    .help = Se for o arquivo certo, digite esta linha de novo e salve como texto simples.
fault-guessed-encoding = Este arquivo não está em UTF-8, então foi lido como { $encoding }.
    .help = Se alguma letra sair errada, salve de novo em UTF-8.
fault-open-bracket = Há aqui um colchete ou uma chave sem fechar, ou falta uma vírgula.
    .help = Feche cada {"{"} e cada [, e separe os itens com vírgulas.
fault-backslash = Entre aspas duplas, uma barra invertida começa um código especial.
    .help = Escreva-a duas vezes, ou use 'aspas simples'.
fault-open-quote = Estas aspas nunca são fechadas.
    .help = Acrescente as aspas finais.
fault-stray-colon = Há aqui um sinal de dois-pontos fora do lugar.
    .help = Ponha um `chave: valor` por linha, com o recuo das vizinhas. Um texto com dois-pontos precisa de "aspas".
fault-no-colon = Faltam nesta linha os dois-pontos e um espaço.
    .help = Ponha-os depois da configuração ou da casa, como em `die: 3` ou `2: 14`. Um comentário começa com #.
fault-out-of-line = Isto não está alinhado com o que vem antes.
    .help = Ponha um `chave: valor` por linha, e dê o mesmo recuo às linhas de um grupo.
fault-special-character = Isto começa com um caractere que tem sentido especial em YAML.
    .help = Se for texto, ponha entre "aspas duplas".
fault-table-of-pairs = Este arquivo é uma tabela de pares de casas, que é só parte de um tabuleiro.
    .help = Escreva `squares: 100`, ou quantas forem, e depois `jumps:`. Embaixo, ponha só os pares, um por linha, com recuo de dois espaços.
fault-two-out-of-line = Estas duas linhas não estão alinhadas.
    .help = Dê o mesmo recuo às linhas de um grupo. Se for um só texto com dois-pontos, ponha entre "aspas".

## A catalogue of the user's own, whose file is $name

fault-catalogue-large = O catálogo { $name } passa do limite de 256 KB.
    .help = Deixe só as mensagens que são impressas.
fault-catalogue-brackets = O catálogo { $name } tem chaves demais na mensagem da linha { $line }.
    .help = Simplifique-a.
fault-catalogue-syntax = O catálogo { $name } não pode ser lido a partir da linha { $line }, { $typed }.
    .help = Uma mensagem é `nome = palavras`, com recuo nas outras linhas. Feche cada `{"{"}`, e marque com `*` uma opção de cada grupo.
fault-catalogue-number = O catálogo { $name } tem um número longo demais em `{ $id }`.
    .help = Escreva-o fora das chaves.
fault-catalogue-variable = O catálogo { $name } não tem valor para `${ $unknown }` em `{ $id }`.
    .help = Ele pode usar { $known }.
fault-catalogue-reference = O catálogo { $name } usa `{ $unknown }` em `{ $id }`, mas não o define.
    .help = Acrescente-o, ou corrija a grafia. Um valor começa com `$`.
fault-catalogue-circle = O catálogo { $name } anda em círculo a partir de `{ $id }`.
    .help = Uma mensagem não pode usar a si mesma, nem outra que a use.
fault-catalogue-digits = O catálogo { $name } não tem dez algarismos em `language-digits`.
    .help = Escreva os algarismos de 0 a 9, sem nada entre eles.
fault-catalogue-lacks = No catálogo { $name } { $count ->
    [one] falta { $count } mensagem
   *[other] faltam { $count } mensagens
}: { $ids }.
    .help = Copie cada uma do catálogo em inglês e traduza. Até lá, ela é impressa em inglês.

## Changes to the way of playing, as clauses

advice-move = { $value ->
   *[count] conte cada movimento
    [match] jogue com formas, sem contar
}
advice-together = { $value ->
   *[true] joguem juntos, com um só peão
    [false] apostem corrida, cada um com seu peão
}
advice-rival-steps = { $value ->
    [0] jogue sem o sol
    [one] faça o sol se pôr em { $value } passo
   *[other] faça o sol se pôr em { $value } passos
}
advice-rival-faces = { $value ->
    [one] dê ao sol { $value } face do dado
   *[other] dê ao sol { $value } faces do dado
}

## The settings, as the studio names its fields

setting-name = Título
setting-squares = Casas
setting-columns = Colunas
setting-instructions = As suas instruções, no lugar das regras impressas
setting-note = Uma nota para imprimir com as regras
setting-highlight = Letras em negrito
setting-theme = Mundo
setting-path = Caminho
setting-path-choice = { $choice ->
   *[zigzag] Zigue-zague
    [rows] Linhas
    [trail] Trilha
}
setting-colour = Colorido
setting-numbers = Números
setting-numbers-choice = { $choice ->
   *[all] Todos
    [fives] Um a cada cinco
    [none] Nenhum
    [dots] Com pontos
}
setting-count-by = Contar em passos de
setting-language = Idioma do tabuleiro
setting-digits = Algarismos
setting-digits-choice = { $choice ->
   *[latin] De 0 a 9
    [native] Os do idioma
}
setting-age = Idade do mais novo
setting-players = Jogadores
setting-minutes = Minutos
setting-seconds-per-roll = Segundos por jogada
setting-seconds-per-task = Segundos por palavra ou conta
setting-repeats = Vezes que se diz cada uma
setting-play-on = Jogar até todos chegarem
setting-die = Dado
setting-dice-count = Quantos dados
setting-start = Casa de início
setting-finish = Uma jogada que passa da chegada
setting-finish-choice = { $choice ->
   *[exact] não move
    [bounce] bate e volta
    [any] ganha
}
setting-roll-again = Jogar de novo
setting-roll-again-choice = { $choice ->
   *[never] nunca
    [highest] com a mais alta
    [doubles] com dados iguais
}
setting-third-in-a-row = A terceira seguida
setting-third-in-a-row-choice = { $choice ->
   *[play] é jogada
    [stop] encerra a vez
    [cancel] anula a vez
    [restart] volta ao início
}
setting-enter-on = Números para sair
setting-chains = Quando um salto termina em outro
setting-chains-choice = { $choice ->
   *[follow] segue-se por ele
    [stop] para-se ali
}
setting-bump = Parar sobre outro peão
setting-bump-choice = { $choice ->
   *[never] não faz nada
    [start] manda-a para o início
}
setting-move = Como andar
setting-move-choice = { $choice ->
   *[count] Contar
    [match] Formas
}
setting-together = Jogar juntos
setting-rival-steps = Passos até o sol se pôr
setting-rival-faces = Sóis na roleta
setting-paper = Papel
setting-paper-choice = { $choice ->
   *[a4] A4
    [letter] Carta
    [a3] A3
    [legal] Legal
    [tabloid] Tabloide
}
setting-orientation = Orientação
setting-orientation-choice = { $choice ->
   *[auto] A melhor
    [portrait] Retrato
    [landscape] Paisagem
}
setting-poster = Cartaz
setting-square-mm = Largura de uma casa, em mm
setting-token-mm = Largura de um peão, em mm
setting-margin = Margem, em mm
setting-large-print = Letras grandes
setting-kit = Juntar o kit: regras, roleta, dado e peões
setting-kit-each = Uma roleta e peões para cada mesa
setting-answers = Imprimir também uma página de respostas
setting-blank = Imprimir só o caminho, para a criança desenhar
setting-no-source = Não incluir o arquivo do tabuleiro no PDF

## The ways of playing, and who is playing

page-how-to-move = Como andar
page-who-wins = Quem ganha
page-way-count = Contar
page-way-match = Formas
page-way-race = Corrida
page-way-together = Juntos
page-who-is-playing = Quem vai jogar
page-player = Jogador { $number }
page-seat-name = Nome
page-seat-age = Idade
page-seat-head-start = Sai do
page-grown-up = adulto
page-add-player = Adicionar um jogador
page-remove-player = Remover o jogador { $number }
page-goes-first = Começa
page-go-first = Pôr para começar
page-seat-wins = Ganha { $percent }% das partidas
page-team-wins = Todo mundo ganha { $percent }% das partidas.
page-chances-simulated = Estas chances são simuladas, não exatas.
page-seat-wins-question = Com que frequência { $name } deve ganhar?
page-seat-wins-choice = { $percent ->
    [0] Como a sorte quiser
   *[other] Cerca de { $percent }% das partidas, com vantagem
}
page-team-wins-question = Com que frequência vocês devem chegar antes de o sol se pôr?
page-team-wins-choice = { $percent ->
    [100] Sempre: sem sol
   *[other] Cerca de { $percent }% das partidas
}
page-finding-odds = Calculando as chances…
page-built-in-sunset =
    .about = Ninguém perde sozinho: encontrem as formas e cheguem juntos antes de o sol se pôr.
page-built-in-shapes =
    .about = Sem contar: gire a roleta e pule para a próxima pedra com essa forma.
page-built-in-head-start =
    .about = Uma corrida com o irmão mais velho, em que a mais nova sai na frente.

## The verdict. It is a heading, and then some of the sentences below it.

verdict-followed-by = { $first } { $next }
verdict-players = { $count } { $count ->
    [one] jogador
   *[other] jogadores
}
verdict-age-with = { $age } anos com { $players }
verdict-minutes = { NUMBER($minutes) } { $minutes ->
    [one] minuto
   *[other] minutos
}
verdict-heading = { $mood ->
   *[suits] Serve para { $whom }:
    [brief] Muito curto para { $whom }:
    [too-long] Longo demais para { $whom }:
    [too-close] Bem no limite para { $whom }:
    [no-aim] Para { $whom }:
}
verdict-typical = uma partida típica dura cerca de { $typical }{ $play_on ->
   *[no] {""}
    [yes] {" "}até todos chegarem
}
verdict-ends-within = { verdict-typical }, e 9 em cada 10 não passam de { $long }.
verdict-runs-over = { verdict-typical }, e 1 em cada 10 dura cerca de { $long } ou mais.
verdict-aim = O tempo disponível é de { $aim }.
verdict-games-fit = Em { $aim } cabem cerca de { NUMBER($games) } partidas.
verdict-few-turns = Cada jogador joga só cerca de { $turns } { $turns ->
    [one] vez
   *[other] vezes
}.
verdict-team-wins = Juntos, vocês ganham { $share } das partidas.
verdict-team-always-wins = Juntos, vocês ganham todas as partidas.
verdict-simulated = Isso vem de { NUMBER($games) } partidas simuladas.

## Faults in where things are put

fault-off-board = { $part ->
   *[start] Aqui { $thing } começa na casa { $square }
    [end] Aqui { $thing } termina na casa { $square }
    [action] Aqui { $thing } está na casa { $square }
    [label] Há uma etiqueta na casa { $square }
}, mas as casas vão de 1 a { $last }.
advice-square-on-board = escolha uma casa de 1 a { $last }
fault-on-finish = { $part ->
   *[start] Aqui { $thing } começa na casa { $square }
    [action] Aqui { $thing } está na casa { $square }
}, a última, onde a partida já está ganha.
    .help = Use uma casa anterior, como a { $earlier }, ou tire isso.
fault-goes-nowhere = Aqui { $way } começa e termina na casa { $square }.
    .help = Dê outro fim a esse salto, ou tire-o.
fault-wrong-way = { $kind ->
   *[ladder] Aqui { $way } deveria subir
    [snake] Aqui { $way } deveria descer
}, mas vai de { $from } a { $to }.
    .help = Você quis dizer de { $to } a { $from }? Se não, ponha esse salto sob { $key }.
fault-before-start = A ação { $action } da casa { $square } terminaria antes do início.
    .help = Volte menos casas, ou troque por “volte ao início”.
fault-there-already = A ação { $action } já está na casa { $square }.
    .help = Dê a ela outra casa para onde ir, ou tire-a.
fault-listed-twice = Aparece duas vezes { $one }.
    .help = Tire a repetição.
fault-same-start = Na casa { $square } começam ao mesmo tempo { $one } e { $other }.
    .help = Um peão não pode dar os dois saltos. Faça um começar em outra casa, ou tire-o.
fault-same-square = A casa { $square } tem ao mesmo tempo { $thing } e { $other_thing }.
    .help = Uma casa faz uma coisa só. Leve uma das duas para outra casa, ou tire-a.
fault-chain = { $part ->
   *[start] Onde termina { $one } começa { $other }.
    [action] Onde termina { $one } está { $other }.
}
    .help = O peão segue até { $end }, ou fica na casa { $square }?
fault-circle = As casas { $squares } fazem um peão andar em círculo para sempre.
advice-move-an-end = mova uma das pontas
fault-never-landed-on = Nenhum peão consegue parar onde está { $special }.
    .help = Use uma casa que os dados alcancem, ou tire isso.
fault-label-not-played = A etiqueta da casa { $square } diz { $text }, mas a casa não faz isso.
    .help = Os cálculos ignoram as etiquetas. Para valer no jogo, dê à casa { $square } a ação { $action }.

## Rules that cannot work

fault-doubles-with-one-die = Com um dado só não dá para tirar números iguais.
fault-always-again = Toda jogada deste dado daria outra, então nenhuma vez terminaria.
fault-idle-third = A regra da terceira seguida não faz nada, pois nunca se joga de novo.
fault-idle-entry = Não é preciso tirar nada para sair, pois os peões já começam no tabuleiro.
fault-no-entry = Nenhum peão conseguiria sair, pois tirar { $rolls } nunca move um peão.
fault-bounces-off = Uma jogada de { $highest } poderia voltar para fora de um tabuleiro de { $last } casas.
fault-highest-roll = Estes dados podem dar { $highest }, e o limite é { $limit }.
    .help = Use menos dados, ou um dado menor.
fault-many-roll-agains = Quando uma vez pode ser anulada, um tabuleiro deste tamanho aceita { $most } casas de “jogue de novo”.
advice-remove-some = tire algumas

fault-matching-needs = O jogo com formas não funciona com este valor de { $key }.
fault-together-needs = Jogar juntos não funciona com este valor de { $key }.
fault-together-misses = Ninguém pode perder a vez na casa { $square }, pois todos movem o mesmo peão.
    .help = Dê outra ação a essa casa, ou tire-a.
fault-rival-in-a-race = O sol só joga contra um time, e este jogo é uma corrida.
fault-together-head-start = Ninguém pode sair com vantagem, pois todos movem o mesmo peão.
    .help = Tire a vantagem, ou apostem corrida.
fault-head-start-too-far = Não dá para sair com vantagem da casa { $square }, pois se ganha na casa { $last }.
    .help = Escolha uma casa anterior.
fault-head-start-on-special = Não dá para sair com vantagem da casa { $square }, pois ali está { $special }.
    .help = Escolha uma casa comum.
fault-head-start-traps = Um peão que sai da casa { $square } pode ficar preso para sempre.
    .help = Escolha outra casa para a vantagem.

## Games that do not end. $why is one of the fault-stuck sentences.

fault-trap = Um peão pode ficar preso para sempre em { $squares }. { $is_at_once ->
   *[no] Ele pode chegar lá passando por { $route }.
    [yes] Ele pode chegar lá no primeiro movimento.
} { $why }
fault-unwinnable = Ninguém consegue chegar à casa { $last }. { $why }
fault-stuck-die = Este dado nunca move um peão.
fault-stuck-blocked = Nenhuma vez passa de { $farthest }, pois os peões são mandados de volta de { $squares }.
fault-stuck-outside = Um peão só sai ao tirar { $rolls }, o que o faria passar da última casa.
fault-stuck-short = De { $farthest } é preciso tirar exatamente { $needed } para terminar, e os dados não dão isso.
fault-stuck = Nenhuma vez termina além de { $farthest }.
advice-move-or-remove = mova ou tire { $specials }
advice-way-down-from = faça { $way } começar também na casa { $square }
advice-roll-a-one = use um dado que possa dar 1, e deixe casas livres entre os saltos
fault-endless-turn = Uma vez que chega a { $squares } nunca termina: cada jogada dá outra.
    .help = Mova uma casa de “jogue de novo”, ou o que leva de volta a ela.
fault-endless = As partidas neste tabuleiro quase nunca terminariam: um jogador precisa de { NUMBER($turns) } rodadas, em média.
    .help = O limite é { NUMBER($limit) }. Tire ou encurte algumas descidas, sobretudo onde há várias seguidas.
fault-drawn-out = De vez em quando, uma partida neste tabuleiro duraria milhões de rodadas.
    .help = Em algum ponto um peão fica quase preso. Deixe casas livres onde há várias cobras seguidas.
fault-endless-bumping = Com { $players } jogadores que se capturam, { $why ->
   *[proved] uma partida pode durar para sempre, pois os peões não param de se mandar de volta.
    [seen] uma partida simulada ainda seguia depois de 4 milhões de jogadas.
    [slow] as partidas quase nunca terminariam: um jogador precisa de mais de 5000 rodadas, em média.
}
    .help = Um peão sozinho consegue chegar.

## Searches that find nothing. $ladders and $snakes are counts, such as "2 snakes".

fault-cancelled = A busca foi cancelada.
    .help = Comece de novo.
fault-no-time = Para { $whom }, não foi encontrado nenhum tabuleiro que termine em { $aim }. No mais rápido, 1 em cada 10 partidas dura cerca de { $long } ou mais.
advice-fewer-players-or-squares = jogue com menos jogadores, ou com menos casas
fault-no-place = Neste tabuleiro não cabe { $way } de { $least } a { $most } casas{ $has_one_row ->
   *[no] .
    [yes] , pois nada pode mudar de fileira.
}
fault-no-room = Não foi encontrado um jeito de pôr { $ladders } e { $snakes } em { $squares } casas{ $is_free ->
   *[no] {" "}com os saltos bem espalhados, sem se cruzar e todos em uso.
    [yes] .
}
advice-room-for-fewer = Há lugar para menos.
advice-no-room-for-fewer = Menos saltos também não bastaram. Dê mais casas ou mais minutos, ou fixe menos.
fault-nothing-to-keep = Nenhum salto começa na casa { $square }, então não dá para fixá-lo.
    .help = { $count ->
        [0] Este tabuleiro ainda não tem saltos, então não fixe nenhum.
       *[other] Indique um salto pelo começo dele: { $starts }.
    }
fault-keeps-too-many = Você pede para manter { $kept }, mas o número informado é { $count }.
    .help = O número inclui os saltos fixados.
advice-keep-fewer = fixe menos
fault-few-boards = Para este grupo, só { $count ->
    [one] foi encontrado { $count } tabuleiro
   *[other] foram encontrados { $count } tabuleiros diferentes
}.
fault-no-room-for-actions = Não há lugar para { $count } { $count ->
    [one] casa
   *[other] casas
} de ação.
advice-more-squares = dê mais casas

## Boards that could be more fun. $aims lists some of the fault-dull clauses.

fault-dull = Este é o melhor tabuleiro encontrado para o que você pediu, mas { $aims }.
    .help = Ainda assim dá para jogar. As partidas são mais animadas com mais tempo por jogador, um dado pequeno e liberdade para escolher o tamanho e os saltos.
fault-dull-many-slides = um jogador desce mais do que sobe ({ NUMBER($slides) } vezes contra { NUMBER($climbs) })
fault-dull-few-slides = as descidas quase não contam ({ NUMBER($slides) } descidas para { NUMBER($climbs) } subidas)
fault-dull-no-climb = um jogador nunca usa { $way } em { $share } das partidas
fault-dull-short-ladder = nem sempre { $way } rende mais do que tirar { $highest }
fault-dull-safe-lead = quem lidera na metade só perde { $share } das vezes
fault-few-rounds = Uma partida típica acaba em { $rounds } { $rounds ->
    [one] rodada
   *[other] rodadas
}, então ninguém joga muitas vezes.
advice-hard-to-lengthen = Para alongá-la, são precisos mais minutos e também mais casas, ou um dado menor.
advice-longer-game = Você prefere uma só partida mais longa?
advice-one-rule = Com uma só regra, 9 em cada 10 partidas não passam de { $long }.

## Adders and Ladders, the game of skill

fault-many-tokens = { $count } peões passam do limite de { $limit }.
    .help = Três ou quatro dão um bom jogo.
fault-token-off-board = Não existe a casa { $square } para pôr um peão.
    .help = Use de 0, para um peão que não saiu, até { $last }, para um que já chegou.
fault-token-cannot-rest = Um peão não pode ficar na casa { $square }, pois ali está { $special }.
    .help = Ponha-o em { $rest }.
fault-no-token-there = Nenhum peão pode sair de { $from }. Escolha { $squares }.
fault-step-past-finish = Isso passaria do { $last }. Este peão pode dar no máximo { $most } { $most ->
    [one] passo
   *[other] passos
}.
fault-step-too-long = Um peão anda de 1 a { $most } passos.

## A wanted chance of winning, and practice. $wanted, $found and $share are percentages, such as "70%".

fault-wins-alone = Um jogador que corre sozinho ganha todas as partidas.
    .help = Adicione outro jogador.
fault-wins-missed = { $why ->
   *[steps] O time ganha { $found } das partidas, e não { $wanted }: cada passo do sol muda demais a chance.
    [most-steps] O time ganha { $found } das partidas, e não { $wanted }: o sol já tem o máximo de passos.
    [one-step] O time ganha { $found } das partidas, e não { $wanted }: o sol já precisa de um passo só.
    [given] A chance de ganhar é de { $found }, e não de { $wanted }.
    [head-start] O primeiro jogador ganha { $found } das partidas, e não { $wanted }: nenhuma vantagem chega mais perto no tempo disponível.
}
    .help = { $why ->
       *[steps] Uma partida mais longa, ou mais faces para o sol, permite um ajuste mais fino.
        [most-steps] Dê menos faces ao sol, ou jogue em um tabuleiro mais curto.
        [one-step] Dê mais faces ao sol, ou jogue em um tabuleiro mais longo.
        [given] Não informe os passos do sol, ou a vantagem, para que possam ser escolhidos.
        [head-start] Um tabuleiro mais longo permite um ajuste mais fino. Para ganhar menos, deixe outro jogador começar.
    }
fault-nothing-to-practise = Não há o que praticar, pois o tabuleiro não tem palavras, imagens nem contas.
    .help = Ponha uma lista, ou contas.
fault-little-practice = Em { $aim }, cada jogador consegue fazer cerca de { $most } { $most ->
    [one] tarefa
   *[other] tarefas
}, e não { $wanted }.
    .help = Com menos jogadores, ou tarefas mais rápidas, cada um faz mais.
setting-wins = Com que frequência ganhar
setting-practice = Tarefas por jogador
fault-stranded-labels = { $count ->
    [one] Ninguém vai ver a etiqueta da casa { $squares }, pois nenhum peão para ali.
   *[other] Ninguém vai ver as etiquetas das casas { $squares }, pois nenhum peão para ali.
}
    .help = Um peão não fica no começo de um salto. Ponha cada etiqueta em uma casa comum que os dados alcancem.

## Pictures and fonts that cannot be used

fault-the-picture = { $is_named ->
   *[yes] A imagem { $name }
    [no] A imagem que você escolheu
}
fault-picture-over-limit = { fault-the-picture } passa do limite de 30 MB.
    .help = Use uma imagem menor.
fault-picture-damaged = { fault-the-picture } está danificada ou incompleta.
    .help = Abra-a em um editor de imagens e salve como PNG ou JPEG de no máximo alguns milhares de pixels.
fault-picture-too-big = { fault-the-picture } tem pixels demais.
    .help = { fault-picture-damaged.help }
fault-picture-unknown = { fault-the-picture } não é um arquivo PNG, JPEG, WebP, GIF nem SVG.
    .help = { fault-picture-damaged.help }
fault-the-file = { $is_named ->
   *[yes] { $name }
    [no] Esse arquivo
}
fault-font-over-limit = { fault-the-file } passa do limite de 30 MB.
    .help = Use uma fonte menor.
fault-font-only-colour = { fault-the-file } só contém imagens coloridas.
    .help = Deixe-o de fora. O Rungs tem seus próprios emojis, em contorno e coloridos.
fault-font-damaged = { fault-the-file } não é uma fonte com contornos, ou está danificado.
    .help = Indique um arquivo TrueType ou OpenType: .ttf, .otf ou .ttc.
fault-font-restricted = A licença da fonte { $name } proíbe incorporá-la, então um PDF leva as letras dela como contornos, que não podem ser copiados nem pesquisados.
fault-font-in-colour = A fonte { $name } tem imagens coloridas, que não podem ser impressas.
    .help = Onde ela não tem um contorno simples, usa-se a fonte seguinte.
fault-font-unembeddable = A fonte { $name } não pode ser incorporada em um PDF.
    .help = Escolha outra fonte, ou desenhe um SVG ou um PNG.
fault-catalogue-garbled = O catálogo { $name } não é texto UTF-8.
    .help = Salve de novo e escolha a codificação UTF-8.

## Printing, saving and searching

fault-no-such-option = Não existe a opção { $option }.
    .help = { $count ->
        [1] Escolha 1.
        [2] Escolha 1 ou 2.
       *[other] Escolha de 1 a { $count }.
    }
fault-of-board = Tabuleiro { $number }: { $fault }
fault-in-board = O tabuleiro { $number } tem um problema.
    .help = Vá ao tabuleiro { $number } para ver e corrigir.
fault-file-kind = O estúdio não salva esse tipo de arquivo.
    .help = Escolha { $choices }.
fault-lengths-reversed = { $kind ->
   *[ladder] Uma escada não pode subir no mínimo { $least } casas e no máximo { $most }.
    [snake] Uma cobra não pode descer no mínimo { $least } casas e no máximo { $most }.
}
    .help = Ponha o número menor primeiro.
advice-nothing-shortens = Nem adesivos, nem outra regra de chegada, nem uma chegada mais próxima bastam. Dê mais minutos, ou jogue com menos jogadores.
advice-design-for-tasks = As tarefas deixam a partida mais lenta. Passe as mesmas etiquetas a `rungs design`, para um tabuleiro que as leve em conta.

## The fields of a wish for a new board, as faults name them

setting-count = Tabuleiros diferentes
setting-ladders = Escadas
setting-snakes = Cobras
setting-actions = Casas de ação
setting-least-climb = O mínimo que uma escada sobe
setting-most-climb = O máximo que uma escada sobe
setting-least-drop = O mínimo que uma cobra desce
setting-most-drop = O máximo que uma cobra desce
setting-sums = O tipo de contas
setting-up-to = Até

## The built-in boards. One with no title here takes that of its world.

page-built-in-classic =
    .title = Cobras e escadas
    .about = Um tabuleiro tradicional de cem casas.
page-built-in-chutes =
    .title = Escorregadores e escadas
    .about = O tabuleiro de Chutes and Ladders, da Milton Bradley.
page-built-in-age-2 =
    .about = Pedras enormes no fundo do mar e jogadas de 1 ou 2, para 2 anos.
page-built-in-age-3 =
    .about = Uma trilha de pedras pela selva, para 3 anos.
page-built-in-age-4 =
    .title = No parquinho
    .about = Escorregadores e um dado comum, para 4 anos.
page-built-in-age-5 =
    .about = Foguetes e cometas, com duas casas de ação, para 5 anos.
page-built-in-age-6 =
    .title = Corrida até o 100
    .about = Cem casas e chegada exata, e ainda assim termina a tempo, para 6 anos.
page-built-in-counting =
    .title = Conte até dez
    .about = Uma corrida em linha reta de 1 a 10, para aprender os números.
page-built-in-number-race =
    .title = A corrida dos números
    .about = Uma corrida em linha reta de 1 a 10, para uma primeira noção de número.
page-built-in-animals =
    .title = Trilha dos bichos
    .about = Um tabuleiro de figuras: diga o nome do bicho em que você parar.
page-built-in-phonics =
    .title = Leia e suba
    .about = Palavras em inglês com sh, ch e th, para ler em voz alta ao parar.
page-built-in-adders =
    .title = Víboras e escadas
    .about = O jogo de estratégia, em um tabuleiro sem empates.

## Ways to shorten a board that is already printed. $changes is one of the clauses below.

advice-shortening = { $changes }: as partidas longas caem de { NUMBER($before) } minutos para { NUMBER($after) }.
advice-change-nothing = não mude nada
advice-cover = cubra { $covered }
advice-cover-and = { $stickers }, e { $rule }
advice-jumps-on = { $count ->
    [one] { $way } da casa { $squares }
   *[other] { $way } de cada uma das casas { $squares }
}
advice-action-on = { $action }
advice-race-to = ponha a chegada na casa { $square }{ $is_covered ->
    [yes] {" "}(cubra o que há nela)
   *[no] {""}
}, onde ganha quem chegar ou passar primeiro{ $is_passed ->
    [yes] , mesmo usando { $way }
   *[no] {""}
}

## Opening a PDF

fault-pdf-has-no-board = Este PDF não tem nenhum tabuleiro dentro.
    .help = Só dá para abrir um PDF feito pelo Rungs, e só se ele incluir o arquivo do tabuleiro. “Imprimir em PDF” também o tira, então use o arquivo como foi salvo da primeira vez.
fault-pdf-damaged = Este PDF não pode ser lido: está danificado, incompleto ou protegido.
    .help = Tente outra cópia, ou indique o arquivo do tabuleiro, cujo nome termina em .yaml.
fault-pdf-too-large = Este PDF passa do limite de { $megabytes } MB.
    .help = Indique o arquivo do tabuleiro, cujo nome termina em .yaml.
fault-first-of-set = Este PDF contém { $count } tabuleiros, e só o primeiro é usado aqui.
    .help = Para imprimir, verificar e comparar, todos são usados.

## Pictures for words

fault-no-pictures = Não foi encontrada imagem para { $count } { $count ->
    [one] palavra
   *[other] palavras
}: { $words }.
    .help = { $where ->
       *[file] Uma palavra só ganha um emoji se for o nome dele. Para escolher um, digite-o antes da palavra.
        [page] Uma palavra só ganha um emoji se for o nome dele. Você pode procurar outro na tabela.
    }
fault-more-words = mais { $count }

## The library

## Faults of a board's page

fault-small-squares = As casas têm só { $side } mm de largura, o que é pouco para mãos pequenas.
advice-squarer-poster = escolha as colunas para o tabuleiro ficar mais quadrado, e imprima como cartaz
fault-question-cards = Falta espaço para ler a etiqueta em { $count } { $count ->
    [one] casa
   *[other] casas
}, então ali um ? remete a uma folha de cartões.
    .help = Para dispensar os cartões, use etiquetas mais curtas, menos casas ou um papel maior.
fault-small-labels = A letra tem menos de 9 pt em { $count } { $count ->
    [one] casa
   *[other] casas
}: { $label }, na casa { $square }, sai com { $points } pt.
advice-shorter-labels = use etiquetas mais curtas ou menos casas
fault-label-picture-not-supplied = Falta a imagem { $name } para a casa { $square }.
    .help = Adicione a imagem, ou tire a etiqueta.
fault-missing-glyph = Nenhuma fonte tem o caractere { $letter } ({ $codes }), que aparece { $part ->
    [label] na etiqueta da casa { $square }
    [name] no título
    [instructions] nas instruções
    [note] na nota
    [seats] no nome de um jogador
    [language] no catálogo
   *[board] no tabuleiro
}.
advice-another-character = use outro caractere
fault-catalogue-not-supplied = Falta o catálogo { $name }.
    .help = Adicione esse arquivo, ou escolha outro idioma.
fault-no-room-for-rules = As regras do catálogo são longas demais para caber sob o tabuleiro.
    .help = Encurte as mensagens `rule-` dele, ou use um papel maior.
fault-no-room-for-instructions = As instruções têm linhas demais para caber sob o tabuleiro.
    .help = Junte ou tire algumas linhas, ou use um papel maior.
fault-no-room-for-name = O título não cabe no alto da página.
    .help = Encurte-o, ou ponha espaços nele.
fault-tangled-jumps = { $count ->
    [one] O salto { $jumps } passa sobre uma pedra que não é a dele, então é difícil ver onde termina.
   *[other] { $count } saltos passam sobre pedras que não são as deles, então é difícil ver onde terminam: veja { $jumps }.
}
fault-squares-out-of-reach = Até o maior cartaz dá casas de só { $side } mm, e não de { NUMBER($wanted) }.
    .help = Use um papel maior ou menos casas.
fault-large-print-out-of-reach = Mesmo no maior cartaz, algumas palavras têm menos de 18 pt.
    .help = Use um papel maior, menos casas ou etiquetas mais curtas.

## On paper

## The kit and the stickers

fault-replaced-rules = As instruções substituem as regras impressas, então a página não explica { $count ->
    [one] a configuração
   *[other] as configurações
} { $rules }.
    .help = Diga isso nas instruções. Ou tire-as e escreva uma nota, que é impressa junto com as regras.
fault-token-picture-not-supplied = Falta a imagem { $name } para o peão de um jogador.
    .help = Adicione a imagem, ou tire-a desse jogador.
fault-sticker-too-wide = Um adesivo de { NUMBER($side) } mm não cabe neste papel.
    .help = Confira a largura de uma casa, ou use um papel maior ou uma margem menor.

## The panel for photos

page-portraits = Fotos e chegada
page-faces-hint = A foto de cada jogador vai no peão dele, que é impresso com o tabuleiro.
page-faces-move-hint = Arraste uma foto para movê-la, e deslize para ampliar. Os peões são impressos com o tabuleiro.
page-move-photo = Foto de { $name }. As setas a movem.
page-zoom-photo = Ampliar a foto de { $name }
page-goal-name = Aonde o caminho leva?
page-goal-example = Casa da vovó
page-choose-goal-photo = Imagem da chegada…
page-no-goal-photo = Sem imagem
page-goal-photo = A chegada

## How a teacher's list was read

advice-list-read = { $what }.
advice-list-then = { $first }; { $then }
advice-list-under = { $what }, sob { $headings }
advice-list-words = { NUMBER($count) } { $count ->
    [one] palavra
   *[other] palavras
}
advice-list-questions = { NUMBER($count) } { $count ->
    [one] pergunta
   *[other] perguntas
}
advice-list-answers = { NUMBER($count) } { $count ->
    [one] resposta
   *[other] respostas
}
advice-list-pictures = { NUMBER($count) } { $count ->
    [one] imagem
   *[other] imagens
}
advice-list-groups = { $count ->
    [one] o grupo é { $names }
   *[other] os grupos são { $names }
}
advice-list-repeats = { $count ->
    [one] { $count } repetição fica de fora
   *[other] { NUMBER($count) } repetições ficam de fora
}
advice-list-unused-columns = { $count ->
    [one] a coluna { $numbers } não é usada
   *[other] as colunas { $numbers } não são usadas
}
advice-list-unused-rows = { $count ->
    [one] a linha { $numbers } não é usada
   *[other] as linhas { $numbers } não são usadas
}

## Lists that could be read in two ways

fault-list-each = Esta lista pode ser lida de dois jeitos. { $taken ->
   *[line] Cada linha inteira foi lida como uma etiqueta.
    [row] Cada linha foi lida como uma palavra, com a resposta ao lado.
    [cell] Cada célula foi lida como uma etiqueta à parte.
}
    .help = { $where ->
       *[file] { $other ->
           *[line] Para manter cada linha inteira, acrescente `--label-each line`.
            [row] Para uma palavra e sua resposta em cada linha, acrescente `--label-each row`.
            [cell] Para fazer uma etiqueta de cada célula, acrescente `--label-each cell`.
            [word] Para fazer uma etiqueta de cada palavra, acrescente `--label-each word`.
        }
        [page] Se a tabela não é o que você queria, escolha “{ $other ->
           *[line] { page-list-each-line }
            [row] { page-list-each-row }
            [cell] { page-list-each-cell }
            [word] { page-list-each-word }
        }”.
    }
fault-list-headings = A linha com { $row } foi lida como cabeçalho, então não está no tabuleiro.
    .help = { $where ->
       *[file] Se ela deve ir para o tabuleiro, acrescente `--headings no`.
        [page] Se ela deve ir para o tabuleiro, desmarque “{ setting-headings }”.
    }
fault-list-no-headings = A linha com { $row } está no tabuleiro, mas pode ser o cabeçalho.
    .help = { $where ->
       *[file] Para deixá-la de fora, acrescente `--headings yes`.
        [page] Para deixá-la de fora, marque “{ setting-headings }”.
    }
fault-list-numbering = O número que começa cada linha foi lido como numeração, e ficou de fora.
    .help = { $where ->
       *[file] Para manter cada linha inteira, acrescente `--label-each line`.
        [page] Para mantê-lo, escolha “{ page-list-each-line }”.
    }
fault-list-numbers = A coluna { $column } foi lida como numeração, e ficou de fora.
    .help = { $where ->
       *[file] Para pôr esses números nas casas, acrescente `--word-column { $column }`.
        [page] Para pôr esses números nas casas, escolha “{ page-list-role-word }” no alto dessa coluna.
    }
fault-list-captions = A coluna { $words } foi lida como as respostas, então as casas só mostram as imagens.
    .help = { $where ->
       *[file] Para imprimi-la sob as imagens, acrescente `--picture-column { $pictures }`.
        [page] Para imprimi-la sob as imagens, escolha “{ page-list-role-picture }” no alto da coluna { $pictures }.
    }
fault-list-wrong-sum = O resultado de { $sum } está errado, e iria para a página de respostas.
    .help = { $where ->
       *[file] Corrija-o. Para contas de verdadeiro ou falso, acrescente `--label-each line`.
        [page] Corrija-o. Para contas de verdadeiro ou falso, escolha “{ page-list-each-line }”.
    }
fault-list-no-group = As linhas sem grupo, como { $row }, foram dadas a todos os grupos.
    .help = Se uma linha é só de um grupo, escreva o nome desse grupo ao lado.

## Other faults of a list

fault-list-empty = A lista está vazia.
    .help = { $where ->
       *[file] Escreva uma palavra ou um emoji em cada linha.
        [page] Digite algumas palavras, adicione imagens ou escolha contas.
    }
fault-list-not-text = Este arquivo não é texto simples nem uma planilha que se possa ler.
    .help = Salve a lista como texto, CSV, .xlsx ou .ods, sem senha, ou copie e cole como texto.
fault-list-too-large = Esta lista passa do limite de 1 MB de texto.
    .help = Confira se é o arquivo certo, ou deixe só a parte de que precisa.
fault-list-other-sheets = Só a aba { $sheet } foi lida, e não { $other }.
    .help = Para usar outra aba, ponha-a na frente.
fault-list-long-label = { $text } passa dos { $most } caracteres que uma etiqueta ou uma resposta pode ter.
    .help = Encurte o texto, ou deixe a coluna dele de fora.
fault-list-no-word = { $count ->
    [one] A linha { $row } não tem palavra, então ficou de fora.
   *[other] { NUMBER($count) } linhas não têm palavra, então ficaram de fora. A primeira é { $row }.
}
    .help = Escreva a palavra, ou tire as palavras de outra coluna.
fault-list-unsolved = { $count ->
    [one] Não foi possível resolver a conta { $sums }, então ela não tem resposta.
   *[other] Não foi possível resolver { NUMBER($count) } contas, então elas não têm resposta; entre elas, { $sums }.
}
    .help = Escreva cada resposta em uma segunda coluna.
fault-list-no-column = A lista não tem a coluna { $column }.
    .help = { $has_headings ->
        [yes] Informe um número de 1 a { $width }, ou um cabeçalho. Os cabeçalhos são { $known }.
       *[no] Informe um número de 1 a { $width }.
    }
fault-list-column-twice = A coluna { $column } foi escolhida para duas coisas.
    .help = Escolha outra coluna para uma delas.
fault-list-many-groups = A lista cita { NUMBER($count) } grupos, e o limite é { $most }.
    .help = Confira qual coluna tem os grupos.
fault-list-no-pictures = Esta pasta não tem imagens que possam ser impressas.
    .help = Salve as imagens como PNG, JPEG, WebP, GIF ou SVG.
fault-list-other-files = { $count ->
    [one] { $name } não é uma imagem que possa ser impressa, então ficou de fora.
   *[other] { NUMBER($count) } arquivos não são imagens que possam ser impressas, então ficaram de fora. Um deles é { $name }.
}
    .help = Salve as imagens como PNG, JPEG, WebP, GIF ou SVG.
fault-list-picture-missing = A lista cita a imagem { $name }, que não foi adicionada.
    .help = Adicione-a junto com a lista, ou tire-a da lista.
fault-picture-linked = { fault-the-picture } mostra outro arquivo, que nunca é aberto.
    .help = Abra-a em um programa de desenho e salve como PNG.
fault-picture-lettering = { fault-the-picture } tem letras para as quais o Rungs não tem fonte.
    .help = Salve como PNG, ou converta as letras em curvas.

## Dealing a list over boards

fault-list-no-free-square = Este tabuleiro não tem casa livre para uma etiqueta.
    .help = As etiquetas vão em casas sem salto nem ação. Use um tabuleiro que tenha algumas.
fault-list-several-boards = A lista tem { NUMBER($items) } itens, demais para um tabuleiro, então foi repartida entre { $boards }.
    .help = Para ter menos tabuleiros, encurte a lista.
fault-list-left-over = A lista tem { NUMBER($items) } itens, e não houve lugar para os últimos { NUMBER($left) }.
    .help = Divida a lista e faça um conjunto com cada parte.
fault-list-group-replaced = A lista nova não tem nada para o grupo { $old }, então os tabuleiros dele passam para o grupo novo { $new }.
    .help = Para manter os dois grupos, acrescente à lista linhas para { $old }.
fault-list-group-unchanged = A lista nova não tem nada para o grupo { $group }, então os tabuleiros dele ficam com as etiquetas antigas.
    .help = Acrescente à lista linhas para esse grupo.
fault-list-in-group = { $group }: { $fault }
fault-highlight-unused = Nenhuma palavra deste tabuleiro tem { $letters }, então nenhuma letra se destaca.
    .help = Escolha letras que fiquem lado a lado nas palavras.
fault-list-no-labels = O tabuleiro não tem etiquetas, então não há página de respostas.
    .help = Ponha contas, ou uma lista com as respostas na segunda coluna.
fault-list-no-answers = Nenhuma etiqueta tem resposta, então a página de respostas só lista as casas.
    .help = Ponha contas, ou uma lista com as respostas na segunda coluna.

## The table of a list, in the studio

page-list-each-line = Linha inteira
page-list-each-row = Linha de uma tabela
page-list-each-cell = Célula
page-list-each-word = Palavra solta
page-list-role-word = Palavra
page-list-role-answer = Resposta
page-list-role-picture = Imagem
page-list-role-group = Grupo
page-list-role-none = Não usada
page-list-column = O que há na coluna { $column }
page-list-cell = Linha { $row }, coluna { $column }
page-list-picture = Escolher a imagem da linha { $row }
page-list-remove-row = Remover a linha { $row }
page-list-new-row = Adicionar…
page-list-add-column = Adicionar uma coluna
page-list-more-rows = { $count ->
    [one] Há mais { $count } linha no texto acima.
   *[other] Há mais { $count } linhas no texto acima.
}
page-list-guess = Adivinhar as colunas de novo
page-list-back = Voltar à lista anterior
page-find-pictures = Achar uma imagem para cada palavra
page-finding = Escolher uma imagem
page-finding-name = Buscar pelo nome
page-finding-none = Sem imagem
page-finding-nothing = Nenhuma imagem tem esse nome. Tente uma palavra mais curta, ou outra.
page-sums-divide = divisões
page-sums-bonds = pares que somam
page-sums-doubles = dobros
page-tables = Tabuadas
page-tables-all = todas, ou algumas, como 2, 5, 10
setting-tables = { page-tables }
setting-label-each = { page-list-each }
page-list-each = Uma etiqueta para cada
setting-headings = { page-list-headings }
page-list-headings = A primeira linha é o cabeçalho

## Labels that look like moves

fault-list-labels-not-played = { $count } casas têm etiquetas como { $text }, que parecem movimentos, mas as casas não os fazem.
    .help = Os cálculos ignoram as etiquetas. Se elas só estão ali para ser lidas, nada precisa mudar.
page-practice-wanted = Tarefas que cada criança deve fazer por partida

## A world of one's own

fault-world-key = Um mundo não tem configuração chamada { $key }.
    .help = As configurações dele são { $keys }.
fault-world-choice = Em um mundo, `{ $key }` não pode ser { $typed }.
    .help = Escolha { $choices }.
fault-world-shape = `{ $key }` deve ser um conjunto de nomes, cada um com seu valor.
    .help = Escreva cada um em sua própria linha, como `nome: valor`.
fault-world-colour = Na paleta, `{ $part }` não é uma cor.
    .help = Escreva como em uma página da web, entre aspas, por exemplo `"#a5d8f5"`.
fault-world-words = Em um mundo, `{ $key }` deve ser um texto de no máximo { $most } caracteres.
    .help = Escreva uma vez, ou uma vez para cada idioma, como `pt: Meu mundo`.
fault-world-pictures = As imagens de um mundo devem ser uma lista de no máximo { $most } arquivos.
    .help = Tire algumas.
fault-world-syntax = O arquivo do mundo não pode ser lido a partir da linha { $line }.
    .help = Escreva cada configuração uma vez, como `nome: valor`. Ponha entre aspas os textos com dois-pontos.
fault-world-file-too-large = O arquivo do mundo passa do limite de { $kilobytes } KB.
    .help = Deixe nele só as configurações. As imagens ficam ao lado.
fault-world-is-empty = Não há imagens em { $name } para fazer um mundo.
    .help = Ponha desenhos ou fotos, em arquivos PNG, JPEG, WebP ou SVG.
fault-world-blank = A imagem { $name } está em branco.
    .help = Deixe-a de fora. Se foi desenhada em branco, dê a ela um traço ou um fundo mais escuro.
fault-world-unknown = Não existe um mundo chamado { $name }.
    .help = { $where ->
       *[file] Escolha { $choices }, ou indique o caminho de uma pasta de imagens. Em um arquivo de tabuleiro, ele parte da pasta desse arquivo.
        [page] Escolha outro mundo, ou solte as imagens dessa pasta sobre os mundos.
    }
fault-world-drawing = O desenho { $name } do mundo está danificado, ou tem algo além de formas simples.
    .help = Faça o mundo de novo a partir da pasta dele.
fault-world-lacks-picture = A imagem { $name } do mundo não está com o tabuleiro.
    .help = Faça o mundo de novo a partir da pasta dele.

page-own-world = O seu
page-own-world-add = Adicionar imagens
page-own-world-hint = Solte aqui desenhos ou fotos para fazer o seu próprio mundo. Cinco bastam.
page-built-in-birthday =
    .title = Uma aventura de aniversário
    .about = Um presente, com um rosto em cada peão e um bolo na chegada.

## The studio: work under way, and searches that fail

page-reading-photo = Lendo a foto…
page-reading-files = Lendo os arquivos…
page-reading-jumps = Lendo os saltos…
page-making-file = Preparando o arquivo…
page-dealing = Distribuindo as palavras…
page-unmade = Seu tabuleiro novo vai aparecer aqui.
page-not-made = Ainda não foi feito
page-cannot-make = Não é possível fazer esse tabuleiro.
page-try-again = Tentar de novo
page-keep-board = Ficar com o tabuleiro mostrado
page-go-back = Voltar ao tabuleiro anterior
page-yours-is-kept = Este tabuleiro é novo. O seu ficou guardado como estava, em Tabuleiros.
page-deal-set = Pôr nestes tabuleiros

## The studio: buttons that cure a fault

page-make-room = Abrir espaço para tudo: { $squares } casas
page-remove-jump = Remover: { $jump }
page-remove-action = Remover a ação da casa { $square }
page-remove-label = Limpar a casa { $square }
page-put-back = Deixar como estava
page-use-usual = Usar a configuração de costume

## The studio: a board from a shop, and Adders

page-typed-jumps = Escadas e cobras: digite ou cole o começo e o fim de cada uma
page-type-owned = Digitar o meu tabuleiro
page-skill = Um jogo de estratégia:
page-skill-because = é para dois jogadores e sem dado, então não há tempo a estimar.
page-skill-rules =
    Um jogo de estratégia para dois, sem dado. Ponham três peões no início. Eles são de vocês dois.
    Na sua vez, avance qualquer peão 1, 2, 3 ou 4 casas, sem passar do 30. Vários peões podem ficar na mesma casa.
    Se ele parar no pé de uma escada, sobe. Se parar na cabeça de uma víbora, escorrega.
    Ganha quem levar o último peão até a estrela. Revezem quem começa, e experimentem com mais peões.

## The studio: the shelf, and files

page-card-players = { $players } { $players ->
    [one] jogador
   *[other] jogadores
}
page-card-age = { $age } anos, { page-card-players }
page-card-squares = { $squares } { $squares ->
    [one] casa
   *[other] casas
}
page-card-boards = { $boards } { $boards ->
    [one] tabuleiro
   *[other] tabuleiros
}
page-card-printed = Impresso. { $when }
page-card-changed = { $when }
page-rename = Renomear
page-shelf-name = O nome dele em Tabuleiros
page-bin = Tabuleiros apagados
page-empty-bin = Apagar de vez
page-at-line = Linha { $line }: { $fault }
page-saving-hint = O PDF que você imprime abre de novo no Rungs, em qualquer aparelho, com as fotos. O mesmo vale para cada um destes arquivos. Guarde um de cada tabuleiro importante, pois um navegador pode esquecer o que guarda.
page-ready-to-share = { $name } está pronto.
page-download = Baixar
page-not-shared = Este aparelho não quis compartilhar esse arquivo.
page-not-shared-help = Baixe-o e envie a partir dos seus arquivos.
page-not-our-zip = Este ZIP não foi salvo pelo Rungs, ou foi compactado de novo depois.
page-not-our-zip-help = Descompacte-o e abra os arquivos de dentro.
page-same-names = Estas imagens têm o mesmo nome em pastas diferentes, então ficaram de fora: { $names }.
page-same-names-help = Abra cada casa marcada e escolha a foto ali.
page-machine-translated = As traduções são automáticas, e ainda não foram lidas por falantes nativos.
page-no-room-to-keep = Este aparelho não tem espaço para guardar suas mudanças. Em Tabuleiros, apague alguns de vez, ou salve um arquivo.

## The studio: a plain field

setting-start-choice = { $choice ->
   *[0] 0: fora do tabuleiro
    [1] 1
}
setting-die-example = 6, ou como 1,1,2

page-no-part = Não foi possível baixar as letras ou as imagens deste tabuleiro.
page-no-part-help = Conecte-se e carregue a página de novo. Depois disso, elas ficam neste aparelho.
