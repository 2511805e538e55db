tagline = Corra pelas eras no ritmo. Toda música vira fase.
how-to-play =
    Will corre sem parar. Pule, deslize e bata no ritmo, ao passar por cada marca.
    Pule buracos e espinhos, deslize sob as asas e bata em quem dorme.
    Só a ação no ritmo rende itens. A pontuação é a parte que você pegar.
    Se esbarrar ou cair, a fase recomeça.
scores-detail = Itens
race-rules = Corrida até o fim. Quem cai recomeça, e os itens desempatam.
progress-points = pontos

action-jump = Pular
action-slide = Deslizar (segure)
action-punch = Bater
action-go-on = Sair do resultado
action-retry = Repetir no resultado
touch-slide = Deslizar
move-jump = Pular
move-slide = Deslizar
move-punch = Bater
lesson-jump = Pule ao passar pela marca
lesson-slide = Segure para deslizar até o fim da linha
lesson-punch = Bata nos dorminhocos: não dá para pular o sonho

stage-intro = Introdução
stage-stone = Idade da Pedra
stage-egypt = Egito
stage-fair = A Feira Medieval
stage-sea = O Mar Aberto
stage-japan = Japão
stage-industry = Revolução Industrial
stage-samba = O Primeiro Samba
stage-jazz = O Porão do Jazz
stage-disco = A Discoteca
stage-arcade = O Fliperama
stage-future = O Futuro
stage-sloth = Sloth

idea-intro = Acerte o ritmo para pegar itens. Uma sequência acorda o mundo.
idea-stone = Pule no tambor para ir longe. Caiu em outro? Pule de novo.
idea-egypt = Deslize pela nota longa inteira e solte quando ela acabar.
idea-fair = Conte de três em três, até os malabaristas contarem de dois em dois.
idea-sea = O andamento sobe com a tempestade e desce com ela.
idea-japan = Escute a chamada e responda com as mesmas ações.
idea-industry = Quando a nota se repete, dê um soco para cada.
idea-samba = Algumas notas chegam antes do tempo. Vá com elas.
idea-jazz = É suingue: a nota entre os tempos chega atrasada.
idea-disco = Quando a luz apagar, repita o riff de memória.
idea-arcade = As notas vêm em pares rápidos.
idea-future = Conte até cinco: três e dois, depois dois e três.
idea-sloth = Repita o que ele fizer. Logo as marcas vão sumir.
about-hard = Mais notas pedem uma ação, algumas no contratempo, e há menos margem para erro.
about-expert = Você toca o ritmo da própria melodia, com contratempos e pares rápidos.

scenery-forest = Uma floresta, 2016
scenery-limbo = Limbo
scenery-rock = Um show de rock, 1994
scenery-jurassic = O Jurássico
scenery-egypt = O Nilo, 2500 a.C.
scenery-fair = Um dia de feira, 1300
scenery-sea = Uma caravela, 1500
scenery-edo = O período Edo
scenery-factory = Entre as fábricas
scenery-samba = Rio de Janeiro, 1917
scenery-jazz = Depois da meia-noite, 1944
scenery-disco = Sábado à noite, 1977
scenery-arcade = Só mais uma ficha, 1983
scenery-future = Uma cidade de máquinas
scenery-lair = A última batalha
place-forest = Floresta
place-limbo = Limbo
place-rock = Show
place-jurassic = Jurássico
place-egypt = Egito
place-fair = Feira
place-sea = Mar
place-edo = Edo
place-factory = Fábricas
place-samba = Rio
place-jazz = Jazz
place-disco = Discoteca
place-arcade = Fliperama
place-future = Futuro
place-lair = Covil

attempt = Tentativa { $attempt }
practice = Treino
practice-help = O treino libera as ajudas das opções: voltar no tempo, velocidade menor e sem dano. Não abre fases nem conta no ranking.
practice-start = Começar
practice-start-help = Você assume depois de um compasso, que Will corre só para dar a entrada.
practice-section = Trecho
practice-section-help = Comece de qualquer trecho. Ele fica aceso no contorno da fase.
practice-loop = Repetir
practice-loop-help = Toque esse trecho várias vezes e veja a pontuação a cada volta.
practice-speed = Velocidade
practice-speed-help = Reduza a velocidade da música até a metade. O tom não muda.
practice-again = Mais uma vez!
defeat-minion = Ai!
defeat-pit = Ficou para trás!
defeat-stuck = Empacou!
defeat-duel = Sloth só boceja…
defeat-reached = { $percent }% do caminho
defeat-practise = Empacou? Em Fases → Treino, toque qualquer trecho mais devagar.
timing-early = Cedo
timing-late = Tarde
timing-perfect = Perfeito!
timing-good-early = Um pouco cedo
timing-good-late = Um pouco tarde
timing-let-go = Segure mais
timing-held-on = Solte antes
timing-missed = Passou
timing-stray = Fora da música
lean-early = Seus toques vêm uns { $ms } ms cedo. { $key } corrige o atraso do som.
lean-late = Seus toques vêm uns { $ms } ms tarde. { $key } corrige o atraso do som.
fault-early = Foi { $ms } ms cedo demais
fault-late = Foi { $ms } ms tarde demais
fault-jump = Ali era para pular
fault-slide = Ali era para deslizar
fault-punch = Ali era para bater
fault-stood-up = Continue deslizando até as asas passarem
fault-slips = Erros demais: a resposta só vale bem perto da nota
fault-forgot = Erros demais. Opções → Mostrar ações ocultas pode ajudar.
duel-listen = Escute…
duel-remember = Decore…
duel-answer = Responda!
duel-phase = Etapa { $phase }/3
duel-slips = Pode errar: { $slips }
duel-touch = Encostou, perdeu

result-title = Fase concluída!
result-0 = Você chegou! Mas muitas notas ficaram para trás.
result-1 = Boa corrida! Ainda há música para encontrar.
result-2 = { $gender ->
    [feminine] Maravilha! Ninguém segura a Will.
    [masculine] Maravilha! Ninguém segura o Will.
   *[neutral] Maravilha! Ninguém segura Will.
}
result-3 = Perfeito! Nenhuma nota se perdeu.
result-collected = Coletados
hud-pickups = Coletáveis
hud-streak = Sequência
result-streak = Maior sequência
result-chart = Seus toques
result-early = Em média, você se adiantou { $ms } ms.
result-late = Em média, você se atrasou { $ms } ms.
result-correct = Corrigir o atraso do som
result-corrected = O atraso do som será corrigido em { $ms } ms.
result-undo = Desfazer a correção
result-retry = Tentar de novo
result-practice = Foi um treino: não abre fases nem conta no ranking.

opening-presents = apresenta
opening-made-with = Feito com
opening-synthesised = Cada instrumento é sintetizado enquanto você joga.
technology-code = o código
technology-window = a janela
technology-art = as imagens
technology-sound = o som
opening-all-ages = Para todas as idades
opening-no-rating = É uma recomendação de quem fez o jogo, não uma classificação oficial.

menu-story = História
menu-levels = Fases
menu-songs = Suas músicas
menu-options = Opções
menu-credits = Créditos
menu-exit = Sair
menu-how-to-play = Como jogar

map-enter = Jogar
map-locked = Abre depois de: { $level }
map-open = Escolher
gender = { $gender ->
    [feminine] Feminino
    [masculine] Masculino
   *[neutral] Neutro
}
gender-choice = Will: { $gender ->
    [feminine] feminino
    [masculine] masculino
   *[neutral] neutro
}
feeling-intro = Alegria: { $gender ->
    [feminine] Lá vai ela!
    [masculine] Lá vai ele!
   *[neutral] Lá vai Will!
}
feeling-stone = Tristeza: Pobres dinossauros…
feeling-egypt = Calma: Segure a nota longa e solte.
feeling-fair = Alegria: Um, dois, três! Um, dois, três!
feeling-sea = Medo: Na tempestade fica mais rápido…
feeling-japan = Amor: Traga uma flor para mim!
feeling-industry = Raiva: Acerte um por mim!
feeling-samba = Alegria: O melhor passo é entre dois tempos!
feeling-jazz = Tristeza: Enfim, meu tipo de música.
feeling-disco = Amor: Aprenda a canção de cor, meu bem.
feeling-arcade = Raiva: Bata duas vezes!
feeling-future = Calma: Respire. Siga o ritmo.
feeling-sloth = Medo: Ele está lá. Escute primeiro!

levels-help = Conclua esta fase na história para jogá-la aqui, também no difícil e no mestre. Já dá para treinar.
ranking-more = Ranking completo
ranking-name = Nome
ranking-score = Pontos

songs-any = Toda música vira fase
songs-none = Ainda não há músicas aqui
songs-open-folder = Abrir a pasta de músicas
songs-help = Arquivos MP3, Ogg, FLAC, WAV, M4A e MIDI viram fases. Adicione uma música ou sua pasta inteira, solte uma nesta janela ou ponha músicas aqui:
songs-none-found = Nenhuma música assim
songs-search-hint = Digite para buscar
    .touch = Toque para buscar
songs-search = Buscar…
songs-count =
    { $count ->
        [0] 0 músicas
        [one] 1 música
       *[other] { $count } músicas
    }
songs-reading = Lendo… faltam { $count }
songs-add = Adicionar música…
songs-add-folder = Adicionar pasta de músicas…
songs-sort = Ordenar por
sort-title = Título
sort-artist = Artista
sort-length = Duração
sort-tempo = Andamento
sort-best = Recorde
songs-favourite = Favorita
songs-favourites = Só favoritas
songs-sound-font = Som do MIDI
songs-own-sound = Do jogo
songs-remove = Remover { $name }
songs-forget = Tirar { $name } da lista
songs-forget-again = De novo. Nada é apagado
song-bpm = { $bpm } bpm
song-best = Recorde: { $best }%
song-listening = Procurando a batida…
song-listening-once = Cada música só precisa ser ouvida uma vez.
song-refused = Não dá para jogar este arquivo
song-no-beat = não se ouve batida nenhuma nele, então não há ritmo para correr
song-tap-anyway = Tem batida, sim: marcar
song-is-sound-font = é um SoundFont, que toca músicas MIDI e não é uma música
progress-recordings = gravações
progress-favourites = músicas favoritas
beat-title = Conferir a batida
beat-help = Os cliques devem cair onde você bateria o pé. As mudanças ficam guardadas. Com outra batida, a música é outra fase, com seus próprios recordes.
beat-tempo = Andamento
beat-tempo-help = Os cliques estão no dobro ou na metade da velocidade? A esquerda divide o andamento por dois, e a direita o dobra.
beat-out-of-range = Will não corre nesse andamento. O limite vai de 52 a 193 batidas por minuto.
beat-off = Mover meia batida
beat-off-help = Escolha isto se os cliques caem bem no meio das batidas.
beat-shift = Ajuste fino
beat-shift-help = Adianta ou atrasa um pouco todos os cliques. Se toda música parece atrasada, use a Calibração nas opções.
beat-tap = Marcar a batida
beat-tap-help = Se os cliques não têm nada a ver com a música, marque você oito batidas. As outras são achadas a partir delas.
beat-tapping = Aperte { $key } ou toque na tela a cada batida, oito vezes.
beat-tapped = Agora os cliques seguem as suas batidas.
beat-uneven = As batidas saíram irregulares demais. Tente de novo.
beat-place = Ouvir a partir de
beat-place-help = Volta ou avança, para você conferir a música toda.
beat-reset = Desfazer as mudanças
beat-reset-help = Volta às batidas que foram achadas, ou às do mapa de ritmo.
beat-legend-beats = batidas
beat-legend-sounds = sons
song-untitled = Sua música
song-play = Jogar
song-difficulty = Dificuldade
song-scenery = Cenário
song-melody = Melodia { $number }/{ $count }
song-part = Parte
song-figures = { $length }  ·  Ações: { $moves }  ·  Itens: { $pickups }
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Mestre
family-0 = Piano
family-1 = Teclas e sinos
family-2 = Órgão
family-3 = Guitarra
family-4 = Baixo
family-5 = Cordas
family-6 = Conjunto
family-7 = Metais
family-8 = Palhetas
family-9 = Flauta
family-10 = Sintetizador
family-11 = Fundo
family-12 = Textura
family-13 = Folclórico
family-14 = Percussão
family-15 = Efeitos

song-not-midi = não é um arquivo MIDI
song-truncated = o arquivo termina antes da hora, no byte { $offset }
song-damaged = o arquivo está danificado no byte { $offset }
song-no-notes = o arquivo não tem notas
song-too-big = o arquivo tem mais de 16 MB
song-too-long = a música dura mais de 3 horas
song-unplayable = não foi possível fazer uma fase justa com esta música

options-shared = Volume, tela e controles
options-shared-help = Música e efeitos, tamanho da janela, idioma e ajudas.
options-calibration-help = Se a imagem chega antes do som, como acontece com fones sem fio, meça o atraso aqui.
options-gender = Gênero de Will
options-gender-help = A vontade não tem gênero definido. A história e o visual de Will seguem a sua escolha.
options-answers = Mostrar ações ocultas
options-answers-help = Marca as ações que seriam feitas de memória, no escuro e no duelo.
options-how-help = As regras e as teclas, em um só cartão.
    .touch = As regras e os botões, em um só cartão.
calibration = Calibração
calibration-tap = Escute e aperte { $key } ou clique bem em cima de cada batida, oito vezes. Confie só nos ouvidos.
    .touch = Escute e aperte { $key } bem em cima de cada batida, oito vezes. Confie só nos ouvidos.
    .pad = Escute e aperte { $key } bem em cima de cada batida, oito vezes. Confie só nos ouvidos.
calibration-uneven = Os toques variaram demais para medir. Tente mais oito.
calibration-set = Salvo. Agora a luz deve pulsar com cada batida; toque para medir de novo.
calibration-silent = Não há som tocando, então não há o que medir.
calibration-nudge = Esquerda e direita ajustam à mão.
calibration-reset = Zerar

credits-design = Autores do design original (2016)
credits-making = Programa, arte e música desta versão
credits-project = O projeto Fliperama
credits-thanks = Valeu por jogar!
credits-harder = Difícil e Mestre esperam atrás de cada portal do mapa.

scene-forest-1 = 2016. Will, a vontade em pessoa, passeia pela floresta, onde tudo quer crescer.
scene-forest-2 = De repente, os animais desanimam. Um lacaio de Sloth, o ócio em pessoa, está sugando a vontade deles!
scene-forest-3 = { $gender ->
    [feminine] A Will nunca deixou nada para amanhã. Ela sai em disparada.
    [masculine] O Will nunca deixou nada para amanhã. Ele sai em disparada.
   *[neutral] Will nunca deixou nada para amanhã e sai em disparada.
}
scene-crowd-1 = 1994. A banda faz o show da vida, e ninguém quer que acabe.
scene-crowd-2 = “Quanto barulho”, boceja Sloth. “Quanto esforço.” E bebe a vontade da plateia inteira.
scene-crowd-3 = { $gender ->
    [feminine] Ao ver a Will, ele foge pelo Limbo para o passado, e ela mergulha atrás.
    [masculine] Ao ver o Will, ele foge pelo Limbo para o passado, e o herói mergulha atrás.
   *[neutral] Ao ver Will, ele foge pelo Limbo para o passado, e Will mergulha atrás.
}
scene-dinosaurs-1 = O Jurássico. Os dinossauros têm grandes planos: alguns pensam até em aprender a voar.
scene-dinosaurs-2 = “Evoluir? Para quê?”, diz Sloth. “Deitem aí por uns milhões de anos.”
scene-dinosaurs-3 = Se nada quiser crescer agora, não haverá depois. Corra, Will!
scene-stone-1 = Sloth escapou de novo, mas foi derramando pelo caminho tudo o que roubou.
scene-stone-2 = Os dinossauros se levantam, cheios de planos. Um rastro de bocejos leva ao Egito.
scene-egypt-1 = A pirâmide parou a uma pedra do fim. Os escribas escreveram “amanhã” em todas as paredes.
scene-egypt-2 = A última pedra desliza para o lugar. Na areia, pegadas de pantufas seguem rumo à Idade Média.
scene-fair-1 = As fitas pendem murchas, e os bobos têm preguiça de terminar as piadas.
scene-fair-2 = A roda volta a girar. Um mascate viu uma nuvem indo para o mar, roncando.
scene-sea-1 = A tripulação resolveu que o mundo já deve estar de bom tamanho.
scene-sea-2 = “Terra!”, grita alguém, e o convés todo vibra. A nuvem seguiu viagem para o Japão.
scene-edo-1 = Em Edo, os pincéis secaram, as cordas se calaram e ninguém olha para as cerejeiras.
scene-edo-2 = { $gender ->
    [feminine] A Will devolve tudo o que juntou, e a cidade floresce. Ao longe, o apito de uma fábrica se cala.
    [masculine] O Will devolve tudo o que juntou, e a cidade floresce. Ao longe, o apito de uma fábrica se cala.
   *[neutral] Will devolve tudo o que juntou, e a cidade floresce. Ao longe, o apito de uma fábrica se cala.
}
scene-choir-1 = As engrenagens pararam. No portão da fábrica, um coral não acha fôlego para uma nota sequer.
scene-choir-2 = { $gender ->
    [feminine] A fábrica acorda, e o coral canta o tema da Will, para agradecer à heroína. Os bocejos levam ao Rio.
    [masculine] A fábrica acorda, e o coral canta o tema do Will, para agradecer ao herói. Os bocejos levam ao Rio.
   *[neutral] A fábrica acorda, e o coral canta o tema de Will, em agradecimento. Os bocejos levam ao Rio.
}
scene-samba-1 = Num quintal do Rio, falta só uma batida para o samba nascer, e ninguém se anima a tocar.
scene-samba-2 = Um pandeiro se atreve, e o morro inteiro desce dançando. Em algum lugar, um trompete suspira.
scene-jazz-1 = No porão, a banda está para começar um solo desde terça.
scene-jazz-2 = Eles tocam até o sol raiar. “Seu amigo?”, diz o porteiro. “Foi se sentar numa discoteca.”
scene-disco-1 = O globo gira sobre a pista vazia. Cada um espera que outro vá primeiro.
scene-disco-2 = Todo mundo vai primeiro. Do outro lado da rua, uma tela faz a contagem: continuar? 9, 8, 7…
scene-arcade-1 = Todas as máquinas dizem FIM DE JOGO, e ninguém procura outra ficha.
scene-arcade-2 = Plim. Mais uma tentativa. Agora só falta salvar o futuro.
scene-lair-1 = As eras acabaram. “Quanta correria”, suspira Sloth. “Está bem. Toque o que eu tocar, se tiver disposição.”
scene-lair-2 = { $gender ->
    [feminine] Disposição é o que nunca faltou a ela.
    [masculine] Disposição é o que nunca faltou a ele.
   *[neutral] Disposição é o que nunca faltou a Will.
}
scene-ending-1 = Sloth cai, e a vontade de todas as eras voa de volta para casa.
scene-ending-2 = Ele pode ficar com as tardes de domingo. Até a vontade precisa de descanso.
scene-ending-3 = { $gender ->
    [feminine] E a Will? Sempre que você se levanta e tenta mais uma vez, é ela que passa correndo.
    [masculine] E o Will? Sempre que você se levanta e tenta mais uma vez, é ele que passa correndo.
   *[neutral] E Will? Sempre que você se levanta e tenta mais uma vez, é Will que passa correndo.
}

challenge-points = Uma vida. Cada item vale dez, e cada toque perfeito vale mais um.
challenge-slips = Pode errar: { $slips }
trophy-ending = Ganhe uma estrela em cada fase da história.
trophy-mastery = Ganhe três estrelas em cada fase da história.
twist-presto = Presto
twist-presto-about = A música corre 20% mais rápido.
twist-busy = Nota por nota
twist-busy-about = A fase tem as ações do Difícil.
twist-sudden = Surpresa
twist-sudden-about = Cada ação só aparece no último instante.
twist-fog = Neblina
twist-fog-about = Você só vê dois tempos à frente.
twist-strict = Perfeccionista
twist-strict-about = Só um toque perfeito rende os itens.
twist-crossed = De ponta-cabeça
twist-crossed-about = O botão de pular desliza, e o de deslizar pula.
twist-tightrope = Corda bamba
twist-tightrope-about = A décima ação fora do tempo encerra a corrida.
best-main = { stage-intro }

music-title =
    { $piece ->
        [ending] Todas as Eras Acordadas
        [level-arcade] Só Mais Uma Ficha
        [level-disco] Luzes Apagadas
        [level-edo] Caminho das Cerejeiras
        [level-egypt] A Longa Sombra
        [level-fair] Pau de Fitas
        [level-future] Trânsito de Neon
        [level-industry] Dança das Engrenagens
        [level-intro] Will Põe o Pé na Estrada
        [level-jazz] Doze Degraus Abaixo
        [level-samba] Praça Onze
        [level-sea] Caravela
        [level-sloth] O Último Bocejo
        [level-stone] Ossos e Pedregulhos
        [limbo] Onde Moram os Sentimentos
        [story] Um Mundo Parado
        [title] Traveling Will
       *[other] { $title }
    }
