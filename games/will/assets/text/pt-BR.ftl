tagline = Corra pelas eras no ritmo. Toda música vira fase.
how-to-play =
    Will corre sem parar. Pule, deslize e bata no ritmo, ao passar por cada marca.
    Pule buracos e espinhos, deslize sob as asas e bata em quem dorme.
    Cada coletável soma uma nota à música; a pontuação é a parte que você pega.
    Um toque ou uma queda, e a fase recomeça.
scores-detail = Coletáveis

action-jump = Pular
action-slide = Deslizar (segure)
action-punch = Bater
action-go-on = Sair do resultado
move-jump = Pular
move-slide = Deslizar
move-punch = Bater
lesson-jump = Pule ao passar pela marca
lesson-slide = Segure para deslizar sob as asas
lesson-punch = Bata nos dorminhocos

stage-intro = Introdução
progress-points = pontos
stage-stone = Idade da Pedra
stage-japan = Japão
stage-industry = Revolução Industrial
stage-future = O Futuro
stage-sloth = Sloth

scenery-forest = Uma floresta, 2016
scenery-limbo = Limbo
scenery-rock = Um show de rock, 1994
scenery-jurassic = O Jurássico
scenery-edo = O período Edo
scenery-factory = Entre as fábricas
scenery-future = Uma cidade de máquinas
scenery-lair = A última batalha
place-forest = Floresta
place-limbo = Limbo
place-rock = Show
place-jurassic = Jurássico
place-edo = Edo
place-factory = Fábricas
place-future = Futuro
place-lair = Covil

attempt = Tentativa { $attempt }
best = Recorde: { $score }%
practice = Treino
practice-help = O treino libera as ajudas das opções: voltar no tempo, velocidade menor e sem dano. Não abre fases nem conta no ranking.
defeat-minion = Ai!
defeat-pit = Ficou para trás!
defeat-duel = Sloth só boceja…
defeat-reached = { $percent }% do caminho
timing-early = Cedo
timing-late = Tarde
fault-early = Foi { $ms } ms cedo demais
fault-late = Foi { $ms } ms tarde demais
fault-jump = Ali era para pular
fault-slide = Ali era para deslizar
fault-punch = Ali era para bater
fault-stood-up = Continue deslizando até as asas passarem
duel-listen = Escute…
duel-answer = Responda!
duel-phase = Etapa { $phase }/3

result-title = Fase concluída!
result-0 = Você chegou! Mas a música sentiu falta das notas.
result-1 = Boa corrida! Ainda há música para encontrar.
result-2 = { $gender ->
    [feminine] Maravilha! Ninguém segura a Will.
    [masculine] Maravilha! Ninguém segura o Will.
   *[neutral] Maravilha! Ninguém segura Will.
}
result-3 = Perfeito! Nenhuma nota se perdeu.
result-collected = Coletados
result-on-the-beat = No tempo
result-early = Em média, você se adiantou { $ms } ms.
result-late = Em média, você se atrasou { $ms } ms.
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
feeling-joy = Alegria: { $gender ->
    [feminine] Lá vai ela!
    [masculine] Lá vai ele!
   *[neutral] Lá vai Will!
}
feeling-sorrow = Tristeza: Pobres dinossauros…
feeling-love = Amor: Traga uma flor para mim!
feeling-anger = Raiva: Acerte um por mim!
feeling-calm = Calma: Respire. Siga o ritmo.
feeling-fear = Medo: Ele está lá. Escute primeiro!

levels-next = A seguir
levels-locked = Fechada
levels-help = Conclua uma fase na história para jogá-la aqui e buscar as notas que ficaram para trás.
ranking-name = Nome
ranking-score = Pontuação

songs-any = Toda música vira fase
songs-help = Solte um arquivo MIDI (.mid, .kar ou .rmi) nesta janela ou coloque-o na sua pasta de músicas:
songs-none = Ainda não há músicas aqui
songs-open-folder = Abrir a pasta de músicas
song-untitled = Sua música
song-play = Jogar
song-difficulty = Dificuldade
song-scenery = Cenário
song-melody = Melodia { $number }/{ $count }
song-part = Parte
song-figures = { $length }  ·  Ações: { $moves }  ·  Coletáveis: { $pickups }
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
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
options-shared-help = Música e efeitos, tamanho da janela, teclas, idioma e ajudas.
options-calibration-help = Se a imagem chega antes do som, como acontece com fones sem fio, meça o atraso aqui.
options-gender = Gênero de Will
options-gender-help = A vontade não tem gênero definido. A história e o visual de Will seguem a sua escolha.
options-how-help = As regras e as teclas, em um só cartão.
calibration = Calibração
calibration-tap = Escute e aperte { $key } ou clique bem em cima de cada batida, oito vezes. Confie só nos ouvidos.
calibration-uneven = Os toques variaram demais para medir. Tente mais oito.
calibration-set = Salvo. Agora a luz deve pulsar com cada batida; toque para medir de novo.
calibration-silent = Não há som tocando, então não há o que medir.
calibration-nudge = Esquerda e direita ajustam à mão.
calibration-reset = Zerar

credits-design = Autores do design original (2016)
credits-making = Programa, arte e música desta versão
credits-project = O projeto Fliperama
credits-thanks = Valeu por jogar!

scene-forest-1 = 2016. Will, a vontade em pessoa, passeia pela floresta, onde tudo quer crescer.
scene-forest-2 = De repente, os animais desanimam. Um lacaio de Sloth, o ócio em pessoa, está sugando a vontade deles!
scene-forest-3 = { $gender ->
    [feminine] A Will nunca deixou nada para amanhã. Ela sai em disparada.
    [masculine] O Will nunca deixou nada para amanhã. Ele sai em disparada.
   *[neutral] Will nunca deixou nada para amanhã, e sai em disparada.
}
scene-crowd-1 = 1994. A banda faz o show da sua vida, e ninguém quer que acabe.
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
scene-stone-2 = Os dinossauros se levantam, cheios de planos. Um rastro de bocejos leva ao Japão.
scene-edo-1 = Em Edo, os pincéis secaram, as cordas se calaram e ninguém olha para as cerejeiras.
scene-edo-2 = { $gender ->
    [feminine] A Will devolve tudo o que juntou, e a cidade floresce. Ao longe, o apito de uma fábrica se cala.
    [masculine] O Will devolve tudo o que juntou, e a cidade floresce. Ao longe, o apito de uma fábrica se cala.
   *[neutral] Will devolve tudo o que juntou, e a cidade floresce. Ao longe, o apito de uma fábrica se cala.
}
scene-choir-1 = As engrenagens voltam a girar. No portão da fábrica, um coral não acha fôlego para uma nota sequer.
scene-choir-2 = { $gender ->
    [feminine] Agora cantam o tema da Will, para agradecer à heroína. Só falta salvar o futuro.
    [masculine] Agora cantam o tema do Will, para agradecer ao herói. Só falta salvar o futuro.
   *[neutral] Agora cantam o tema de Will, em agradecimento. Só falta salvar o futuro.
}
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
