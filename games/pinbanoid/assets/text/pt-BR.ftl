tagline = Meio pinball. Meio quebra-blocos. Todo vírus.
how-to-play =
    Na mesa, quebre todos os blocos com os flippers e acerte a bola na saída.
    No campo, mova a raquete com o mouse ou as teclas e quebre todos os blocos de novo.
    O aço nunca quebra. Cada metade vencida dá uma vida.
    Sacudir a mesa pode salvar a bola, mas sacudir demais dá tilt.
scores-detail = Fase

action-left = Flipper / ir à esquerda
touch-left = Flipper
touch-right = Flipper
action-right = Flipper / ir à direita
action-launch = Lançar / sacar
action-nudge = Sacudir a mesa

stage-1 = Base de lançamento
stage-2 = Anel viário
stage-3 = Luas gêmeas
stage-4 = Cinturão de asteroides
stage-5 = Ampulheta
stage-6 = Horizonte de eventos
stage-7 = Buracos de minhoca
stage-8 = Vento solar
stage-9 = Cofre do pulsar
stage-10 = O vírus
idea-1 = Quebre todos os blocos para abrir a saída
idea-2 = A saída fica no núcleo do planeta
idea-3 = Cada flipper alcança a lua oposta
idea-4 = As rochas se movem: mire adiante
idea-5 = Mais dois flippers guardam o gargalo
idea-6 = O buraco negro desvia cada tiro
idea-7 = Os buracos levam ao andar de cima
idea-8 = Pegue a corrente que sobe à esquerda
idea-9 = Derrube os alvos para abrir o cofre
idea-10 = Desmonte-o, bloco por bloco

menu-start = Jogar
menu-practice = Treinar
menu-tables = Suas mesas
menu-story = História
menu-scores = Recordes
menu-how-to-play = Como jogar
menu-options = Opções
menu-exit = Sair
menu-best = Recorde
practice-note = O treino não entra nos recordes
practice-locked = Chegue a esta fase para treiná-la
tables-how = Crie uma mesa no Tiled a partir do modelo do jogo e salve-a nesta pasta, ou solte-a na janela.
tables-none = Ainda não há mesas aqui
tables-folder = Abrir a pasta

hud-lives = Vidas
hud-stage = Fase
hud-blocks = Blocos restantes
hud-next = A seguir: raquete
hud-guide = Guia de blocos
hud-hits = { $hits ->
        [one] 1 toque
       *[other] { $hits } toques
    }
hud-steel = O aço nunca quebra
hud-stage-title = Fase { $stage }: { $title }
hud-exit = Saída
hud-save = Salva-bola
hint-plunger = Segure e solte
hint-serve = Sacar
hint-move = Mova, ou use o mouse
hint-nudge = Sacudir

notice-multiball = Multibola
notice-saved = Bola salva
notice-lost = Lá se foi
notice-targets = Proteção
notice-danger = Cuidado!
notice-life = Vida extra
notice-antivirus = Antivírus
notice-kickback = Rebote
notice-tilt = Tilt
notice-exit = À saída!
notice-combo = Combo { $times }X
notice-table = Pinball
notice-field = Raquete
pickup-wide = Larga
pickup-catch = Ímã
pickup-laser = Laser
pickup-fireball = Fogo
pickup-split = Tripla
pickup-shield = Escudo

banner-stage = Fase { $stage }
banner-loop = Volta { $lap }: mais rápido!
banner-paddle = Modo raquete
banner-cleared = Fase vencida
banner-cured = Vírus apagado
game-over = Fim de jogo
game-over-note = Assopre o cartucho e tente de novo

opening-1 = Início dos anos 90. Há um console clonado em cada casa, e os mesmos cartuchos passam de um para outro.
opening-2 = De tantas trocas nasce algo: um vírus que mistura os jogos.
opening-3 = Um encanador fica azul. Um ouriço começa a falar italiano e a correr atrás da princesa.
opening-4 = Jogadores de basquete aparecem no futebol. Um lutador se recusa a soltar bolas de fogo.
opening-5 = No futebol americano, ninguém sabe mais para que serve a bola. Outro lutador esquece o vilão e vai atrás de uma boneca.
opening-6 = Você tem o primeiro cartucho infectado: um quebra-blocos fundido a uma mesa de pinball. Vença-o e o caos acaba!
ending-1 = Cai o último bloco. O vírus se desfaz, pixel por pixel.
ending-2 = O encanador recupera a cor. O ouriço esquece o italiano, mas ainda sente falta do macarrão.
ending-3 = A bola volta para a cesta, e o lutador, para as bolas de fogo. O mundo dos games está salvo!
ending-4 = Só o seu cartucho continua misturado: ficou melhor assim. E parece estar mais rápido… Obrigado por jogar!
say-italian = Amore mio!
say-blue = Azul?!
say-hat = É um chapéu?
say-ignored = E eu?
say-no = Hoje não.

table-size = o mapa deve ter { $columns } por { $rows } tiles de 16 pixels: comece pelo modelo
table-too-busy = ele tem mais de { $limit } blocos, objetos, camadas e pontos de linhas
table-lacks = a mesa não tem nenhum objeto do tipo “{ $kind }”
table-gap = há uma brecha na parede perto de x { $x }, y { $y }, por onde a bola sairia da mesa
table-shut-plunger = a bola não tem caminho do lançador até os flippers
table-shut-exit = a bola não tem caminho até a saída
table-empty-field = o campo da raquete, à direita do mapa, não tem blocos para quebrar
table-block-outside = este bloco está fora da mesa e do campo, ou perto demais da raquete
table-not-a-block = este tile não é um bloco
table-only = um objeto do tipo “{ $kind }” deve ficar na mesa, e não no campo da raquete
table-not-a-line = um objeto do tipo “{ $kind }” deve ser uma polilinha ou um polígono
table-not-a-triangle = um estilingue (sling) deve ser um polígono de três pontos
table-far-away = este objeto vai muito além do mapa
