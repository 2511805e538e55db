tagline = Resista à frota que veio das estrelas.
run-keeps = As notas ficam guardadas, e os setores abertos para o Treino também. A próxima partida começa do início.
how-to-play =
    Acerte todos os inimigos antes que a formação pouse.
    Só cabe um tiro seu em cada coluna: mova-se para atirar mais.
    Seus tiros anulam os deles, e as barreiras param ambos.
    No Arcade, quatro do mesmo tipo em seguida dão armas e mais pontos.
scores-detail = Chegou a
online-terms = Duas naves dividem os pontos, e cada uma tem as suas vidas.
refusal-arcade-only = a opção { $name } é do Arcade: acrescente --set mode=arcade
place-classic = Clássico, onda { $wave }
place-arcade = Arcade, fase { $stage }
progress-marks = metas no Arcade
hint-standing = O raio acha a nave que fica parada. Mexa-se!

action-left = Ir para a esquerda
action-right = Ir para a direita
action-fire = Atirar

stage-1 = Primeiro contato
stage-2 = De tabela
stage-3 = Na mira
stage-4 = Asas da noite
stage-5 = Ponta de lança
stage-6 = Frente fria
stage-7 = Fogo cruzado
stage-8 = Chuva de brasas
stage-9 = Guarda real
stage-10 = A nave-mãe
stage-endless = Eles não param

menu-load = Carregar jogo
menu-how-to-play = Como jogar
menu-options = Opções
menu-exit = Sair
menu-best = Recorde { $score }
menu-furthest = Maior onda { $wave }

hud-score = Pontos
hud-best = Recorde
hud-wave = Onda
hud-lives = Vidas
hud-power = Poder
hud-next = Depois
power-double = Tiro duplo
power-shield = Escudo
extra-life = +1 vida

hint-lane = Um tiro por coluna: mova-se para atirar de novo mais cedo
hint-newcomer = Novo! { $name }: { $attack }
hint-landing = Não os deixe pousar!

banner-wave = Onda { $wave }
progress-wave = maior onda
banner-cleared = Onda vencida
banner-next = Prepare-se para a onda { $wave }
victory = Vitória!
victory-note = A frota deles caiu. A cidade está salva!
victory-endless = Os que sobraram querem vingança. Até onde você aguenta?
game-over = Fim de jogo
game-over-note = Os invasores tomaram a cidade
results-grades = Notas por fase

blank-wave = Um céu vazio
pieces-enemies = Inimigos
setting-wave = Joga como a onda
map-too-big = uma formação tem até { $width } colunas e { $height } fileiras
map-unknown-kind = o modo Clássico não tem inimigo chamado “{ $kind }”
map-outside = este objeto está fora do mapa
map-no-enemies = a formação não tem nenhum inimigo
enemy-points = { $points } pts
enemy-damage = Dano a barreiras
enemy-weak = Esporo
enemy-weak-attack = Fraco. Pinga ácido.
enemy-weak-rule = Atira se na coluna não há tiro nem inimigo abaixo dele.
enemy-medium = Pinça
enemy-medium-attack = Intermediário. Lança raios.
enemy-medium-rule = Atira se não há tiro na coluna.
enemy-strong = Tirano
enemy-strong-attack = Forte. Dispara plasma.
enemy-strong-rule = Atira se há no máximo um tiro na coluna.
enemy-ricochet = Prisma
enemy-ricochet-attack = Seus tiros ricocheteiam nas bordas.
enemy-ricochet-rule = Atira se não há tiro na coluna.
enemy-lancer = Lanceiro
enemy-lancer-attack = Mira em você. Saia da frente!
enemy-lancer-rule = Atira se nenhum outro lanceiro tem um tiro em jogo.
enemy-moth = Mariposa
enemy-moth-attack = Seus anéis caem em zigue-zague.
enemy-moth-rule = Atira se há no máximo um tiro na coluna.
enemy-bonus = Nave vermelha
enemy-bonus-rule = Passa por trás dos outros. Nunca atira.

menu-arcade = Arcade
menu-classic = Clássico
menu-guide = Guia de campo
mode-one = Um jogador
mode-two = Dois jogadores
mode-practice = Treino
mode-loop = Volta
mode-scores = Recordes
mode-pair-scores = Recordes em dupla
about-arcade = Trinta fases em cinco setores, cada um com um chefe no fim. Acerte quatro do mesmo tipo em seguida para fazer um combo, ganhar armas e entrar em febre.
about-classic = Dez ondas do bloco em marcha, e depois quantas você aguentar. Você ganha um poder a cada 20 segundos e uma vida a cada onda. As barreiras nunca são consertadas.
about-pair = Duas naves ao mesmo tempo, no mesmo teclado ou com controles. Os pontos são da dupla, e cada um tem as suas vidas.
    .touch = Duas naves ao mesmo tempo, uma por toque e outra com controle. Os pontos são da dupla, e cada um tem as suas vidas.
about-practice = Sua melhor nota em cada fase. Depois de vencer o chefe de um setor, você pode jogar só aquele setor, ou qualquer fase dele.
about-loop = Na segunda volta os tiros são mais rápidos, todo inimigo mergulha, os perigos não param, os Tiranos atiram ao morrer e só chefes e fases bônus dão vidas. Ela tem recordes e notas próprios.
about-loop-shut = Vença o último chefe para abrir uma segunda volta, mais difícil.
pair-player = Jogador { $number }
pair-join = Aperte { $key }, ou { $pad } no controle
    .touch =
        { $key ->
            [J] Aperte { $pad } no controle
           *[other] Toque em A
        }
pair-arrows = Teclas 1: setas
    .touch = Toque
pair-wasd = Teclas 2: WASD
pair-pad = Controle { $number }
pair-ready = Atire para começar
practice-sector = O setor inteiro
practice-shut = Vença o chefe deste setor para treinar aqui
guide-enemies = Inimigos
guide-weapons = Armas
guide-next = Próxima ({ $page }/{ $pages })
guide-set = Quatro iguais são uma quadra. Cada uma aumenta o multiplicador.
guide-break = Um tipo errado quebra o combo, menos se estiver em voo.
guide-prizes = A primeira e a terceira soltam uma arma. A quinta é a febre.
guide-extras = Mergulhos, tiros anulados, discos, colunas e fileiras valem mais.

sector-harbour = O Porto
sector-storm = A Tormenta
sector-ice = Os Anéis de Gelo
sector-eclipse = O Eclipse
sector-hive = A Colmeia

stage-1-1 = Quatro iguais
stage-1-2 = Vespeiro
stage-1-3 = Estrelas cadentes
stage-1-4 = Regata
stage-1-5 = Muralha de escudos
stage-1-6 = O Caranguejo
stage-2-1 = Problema em dobro
stage-2-2 = Vento de través
stage-2-3 = Barril de pólvora
stage-2-4 = Olho do furacão
stage-2-5 = Toró
stage-2-6 = A Medusa
stage-3-1 = Espelho meu
stage-3-2 = Gelo à deriva
stage-3-3 = Resgate
stage-3-4 = Tiro ao alvo
stage-3-5 = Casa dos espelhos
stage-3-6 = O Geodo
stage-4-1 = Esconde-esconde
stage-4-2 = Correnteza
stage-4-3 = Amarelinha
stage-4-4 = Pisca-pisca
stage-4-5 = Ataque noturno
stage-4-6 = A Serpente
stage-5-1 = Vida longa à rainha
stage-5-2 = Cerco fechado
stage-5-3 = Baile de máscaras
stage-5-4 = Fogos de artifício
stage-5-5 = A última guarda
stage-5-6 = O Soberano

lesson-1-1-1 = Acerte quatro iguais seguidos para fazer uma quadra
lesson-1-1-2 = Feche a quadra antes de mudar de tipo. Colunas valem mais
lesson-1-1-3 = Faça cinco quadras sem errar o tipo e entre em febre
lesson-1-2-1 = Vespas mergulham. Acerte no voo e ganhe o triplo
lesson-1-2-2 = Um tiro por coluna: mova-se para atirar de novo mais cedo
lesson-1-3-1 = Meteoros caem nas marcas. Desvie, ou atire neles
lesson-1-3-2 = Seus tiros anulam os deles, e isso dá pontos
lesson-1-4-1 = Aqui nada fere você. Acerte 70% deles e ganhe uma vida
lesson-1-5-1 = Acerte o Baluarte quando ele tira o escudo para atirar
lesson-1-6-1 = Saia de baixo da garra e atire enquanto ela fica aberta
lesson-1-6-2 = Acerte os olhos. Quatro acertos formam uma quadra
lesson-1-6-3 = Espere a boca abrir: acertar a couraça quebra o combo
lesson-2-1-1 = A Água-viva se parte em duas, e cada metade conta na quadra
lesson-2-2-1 = O vento leva todos os tiros. Mire contra o vento
lesson-2-3-1 = A Mina leva os vizinhos junto. Cuidado com os estilhaços
lesson-2-4-1 = O leque é seu nesta fase: mire no meio de cada trio
lesson-2-5-1 = Aqui todos mergulham. Fique de olho em quem treme
lesson-2-6-1 = Atire na bobina logo depois do raio
lesson-2-6-2 = Estoure as bolsas antes que as águas-vivas cerquem você
lesson-2-6-3 = Ache a brecha na chuva, ou abra uma a tiro
lesson-3-1-1 = O Espelho devolve o tiro e racha. Atire de novo
lesson-3-2-1 = O gelo barra os tiros deles e os seus
lesson-3-3-1 = Abata o Captor que levou sua nave, e ela vira escolta
lesson-3-4-1 = O feixe é seu nesta fase: ele leva a coluna inteira
lesson-3-6-1 = Só atire no cristal enquanto ele está escuro
lesson-3-6-2 = Quebre as agulhas e saia da mira delas
lesson-3-6-3 = O olho fechado é um espelho. Espere ele olhar para você
lesson-4-1-1 = O tiro atravessa o Espectro apagado e pega quem está atrás
lesson-4-2-1 = O buraco negro arrasta sua nave. Puxe para o outro lado
lesson-4-3-1 = O Diabrete foge do primeiro tiro. Acerte o segundo
lesson-4-4-1 = O arco é seu nesta fase: ele salta entre os do mesmo tipo
lesson-4-6-1 = Acerte cada anel da cauda quando ele surge para atirar
lesson-4-6-2 = Mire adiante: atire onde os anéis vão estar
lesson-4-6-3 = Fuja do bote e atire na boca aberta
lesson-5-1-1 = A Rainha revive seis dos seus. Mate-a, ou aproveite o combo
lesson-5-2-1 = Os lasers se fecham, mas não se tocam. Fique entre eles
lesson-5-3-1 = O Mímico conta como o tipo que está imitando
lesson-5-4-1 = A bomba é sua nesta fase: acerte o meio do bando
lesson-5-6-1 = Desvie do punho e atire enquanto ele está aberto
lesson-5-6-2 = Acerte os olhos sempre, e cada chifre depois que ele atira
lesson-5-6-3 = Só falta a bocarra!
hint-capsule = Pegue a cápsula para ganhar uma arma

hud-stage = Fase
hud-chain = Combo
hud-obstacles = Obstáculos
hud-par = Meta
fever = Febre!
chain-broken = Combo quebrado
feat-column = Coluna
feat-row = Fileira
feat-diver = No voo
banner-stage = Fase { $stage }
banner-bonus = Fase bônus
banner-boss = Perigo
mark-ships = Sem perder nave
mark-seconds = Em até { $goal } s
mark-accuracy = Pontaria de { $goal }%
mark-sets = { $goal } quadras seguidas
mark-shot-down = { $goal }% abatidos: uma vida
mark-nearly-all = { $goal }% abatidos
grade-score = Pontos da fase
grade-bonus = Metas, pontaria e barreiras somaram { $points }
grade-best = Melhor: { $grade }
grade-new-best = Novo recorde!
ending-note = A colmeia se cala, e a cidade volta a se acender
ending-loop = Mas um ovo escapou. A segunda volta está aberta!
ending-last = Não sobrou um ovo sequer. O céu é seu.

weapon-rounds = { $rounds } tiros
weapon-fan = Leque
weapon-fan-about = Atira em três colunas de uma vez.
weapon-rail = Feixe
weapon-rail-about = Atravessa tudo o que há na coluna.
weapon-arc = Arco
weapon-arc-about = Salta para mais dois do mesmo tipo.
weapon-bomb = Bomba
weapon-bomb-about = Leva junto todos os vizinhos.

choice-heading = Escolha um
choice-take = Pegar a carta acima de você
upgrade-twin = Canhão duplo
upgrade-twin-about = Cabem dois tiros seus em cada coluna.
upgrade-thrusters = Propulsores
upgrade-thrusters-about = A nave fica 25% mais rápida.
upgrade-magnet = Ímã
upgrade-magnet-about = As cápsulas vêm até você, com o dobro de tiros.
upgrade-aegis = Égide
upgrade-aegis-about = Um escudo segura o primeiro golpe de cada fase.
upgrade-parry = Revide
upgrade-parry-about = Cada tiro anulado conta na quadra, e o seu segue em frente.
upgrade-anchor = Âncora
upgrade-anchor-about = Errar o tipo custa uma quadra, e não o combo todo.
upgrade-furnace = Fornalha
upgrade-furnace-about = A febre limpa os tiros do céu e dura 8 segundos, e não 5.
upgrade-portholes = Seteiras
upgrade-portholes-about = Seus tiros atravessam as suas barreiras.
upgrade-repair = Conserto
upgrade-repair-about = Quatro barreiras blindadas, que só levam 1 de dano por golpe.

enemy-hornet = Vespa
enemy-hornet-attack = Treme e mergulha em você.
enemy-hornet-rule = Nunca atira. Todo inimigo vale o triplo no mergulho.
enemy-bulwark = Baluarte
enemy-bulwark-attack = O escudo dele barra seus tiros.
enemy-bulwark-rule = Atira se está sem escudo e não há tiro na coluna.
enemy-jelly = Água-viva
enemy-jelly-attack = Parte-se em duas, que vão descendo.
enemy-jelly-rule = Atira se na coluna não há tiro nem inimigo abaixo dela.
enemy-mine = Mina
enemy-mine-attack = Leva os vizinhos junto.
enemy-mine-rule = Solta três estilhaços ao explodir.
enemy-mirror = Espelho
enemy-mirror-attack = Devolve o seu tiro.
enemy-mirror-rule = Depois fica rachado, e pode ser abatido, por 3 segundos.
enemy-captor = Captor
enemy-captor-attack = O raio dele leva uma nave.
enemy-captor-rule = Abata-o, e a nave vira sua escolta. Nunca leva a última.
enemy-wraith = Espectro
enemy-wraith-attack = Some, e os tiros o atravessam.
enemy-wraith-rule = Atira se está visível e há no máximo um tiro na coluna.
enemy-imp = Diabrete
enemy-imp-attack = Pula de lado, e depois se cansa.
enemy-imp-rule = Atira se não há tiro na coluna.
enemy-queen = Rainha
enemy-queen-attack = Revive os mortos.
enemy-queen-rule = Um a cada 2 segundos, até seis.
enemy-mimic = Mímico
enemy-mimic-attack = Vira Esporo, Pinça e Tirano.
enemy-mimic-rule = Atira e conta na quadra como o tipo que está imitando.
enemy-saucer = Disco
enemy-saucer-attack = Só aparece na febre.
enemy-saucer-rule = Nunca atira e nunca quebra o combo.

challenge-points = Vença esta fase e a seguinte. Combos e notas pontuam como no Arcade.
trophy-ending = Vença o último chefe do Arcade.
trophy-mastery = Tire A ou S nas 30 fases e termine a segunda volta.
twist-open-sky = Céu aberto
twist-open-sky-about = Não há barreiras para se esconder.
twist-gale = Ventania
twist-gale-about = Rajadas desviam todos os tiros, até os seus.
twist-meteors = Chuva de meteoros
twist-meteors-about = Rochas caem nos lugares marcados, do início ao fim.
twist-black-hole = Buraco negro
twist-black-hole-about = Um buraco negro errante arrasta a sua nave.
twist-bombs = Bombardeiro
twist-bombs-about = Todo tiro explode e leva os vizinhos junto.
twist-lightning = Relâmpago
twist-lightning-about = Todo tiro salta para outros do mesmo tipo.
twist-wingman = Escolta
twist-wingman-about = Duas naves atiram lado a lado, com o dobro da largura.
twist-fury = Fúria
twist-fury-about = Os tiros são mais rápidos, e os fortes revidam ao morrer.
best-main = Clássico
best-main-pair = Clássico em dupla
best-arcade = Arcade
best-arcade-pair = Arcade em dupla
best-arcade-2 = Segunda volta
best-arcade-2-pair = Segunda volta em dupla

music-title =
    { $piece ->
        [battle-1] Primeiro Contato
        [battle-2] Fogo Cruzado
        [battle-3] Nave-Mãe
        [bonus] Tiro ao Alvo
        [boss-final] O Soberano
        [boss] Encouraçado
        [ending] Cessar-Fogo
        [sector-1] Luzes do Porto
        [sector-2] Trovoada
        [sector-3] Anéis de Vidro
        [sector-4] Coroa Solar
        [sector-5] A Colmeia
        [title] Última Linha de Defesa
       *[other] { $title }
    }
