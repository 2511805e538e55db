tagline = Resista a dez ondas vindas das estrelas.
how-to-play =
    Acerte todos os inimigos antes que a formação pouse.
    Só cabe um tiro seu em cada coluna: mova-se para atirar mais.
    Seus tiros anulam os deles. As barreiras param ambos e nunca são consertadas.
    Você ganha um poder a cada 20 segundos e uma vida a cada onda.
scores-detail = Onda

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

menu-start = Jogar
menu-load = Carregar jogo
menu-scores = Recordes
menu-enemies = Inimigos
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
progress-wave = onda mais distante
banner-cleared = Onda vencida
banner-next = Prepare-se para a onda { $wave }
victory = Vitória!
victory-note = A frota deles caiu. A cidade está salva!
victory-endless = Os que sobraram querem vingança. Até onde você aguenta?
game-over = Fim de jogo
game-over-note = Os invasores tomaram a cidade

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
