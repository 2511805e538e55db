## Hall

hall-play = Jogar
hall-continue = Continuar
hall-options = Opções
hall-quit = Sair
hall-leave = Sair do fliperama?
hall-stay = Ficar
hall-best = Recorde
hall-no-best = Ainda sem recorde
hall-players =
    { $seats ->
        [1] 1 jogador
       *[other] 1–{ $seats } jogadores
    }

## Records room

hall-records = Desafios e recordes
records-title = Sala dos recordes
records-time = Tempo de jogo
records-daily = Desafio do dia
records-daily-about = Um desafio curto em cada jogo, hoje igual para todo mundo.
records-tournament = Torneio
records-tournament-about = De duas a oito pessoas se revezam aqui, em um desafio de cada jogo.
records-replays = Replays
records-replays-about = Assista às suas melhores partidas e às mais recentes.
records-jukebox = Jukebox
records-jukebox-about = As músicas que você já ouviu.
records-calendar = Calendário
records-calendar-about = Seus resultados diários e sua sequência.
records-trophies = Troféus e recordes
records-trophies-about = Até onde você chegou em cada jogo.
records-players = Jogadores
records-players-about = Divida esta máquina, cada um com o seu progresso.
daily-streak =
    { $days ->
        [0] Sem sequência
        [1] 1 dia seguido
       *[other] { $days } dias seguidos
    }
daily-next = Novos desafios em { $time }
daily-past = Um dia que passou, para treinar
daily-new = Novo!
daily-missed = Não jogado
daily-counts = É a primeira tentativa que vale.
daily-is-practice = Daqui em diante é treino.
daily-won = Você venceu, com { $points } pontos!
daily-lost = Não foi desta vez. Você fez { $points } pontos.
daily-first-try = Primeira tentativa
daily-time = Tempo
daily-best-practice = Melhor no treino
daily-practice = Treino
daily-practise = Treinar
daily-end-remark = Os pontos até aqui são o seu resultado.
daily-points = Pontos: { $points }
daily-copy = Copiar resultado
daily-copied = Copiado!
calendar-month-name =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
calendar-month = { $month } de { $year }
calendar-date = { $day } de { $month } de { $year }
calendar-weekdays = dom seg ter qua qui sex sáb
calendar-longest = Maior sequência
calendar-won = Desafios vencidos
calendar-remark = Luz cheia é vitória, e anel é tentativa. Escolha um dia para jogá-lo.
trophy-ending = Final
trophy-mastery = Maestria
trophies-count = { $won } de { $all } troféus
trophies-done = Concluído
trophies-remark = Cada troféu que você ganha fica em cima da sua máquina.
notice-trophy-ending = Você ganhou o troféu pelo final de { $game }!
notice-trophy-mastery = Você ganhou o troféu de maestria em { $game }!
jukebox-count = { $heard } de { $all } ouvidas
jukebox-playing = Tocando
jukebox-unheard = Ainda não ouvida
jukebox-remark = Uma música aparece aqui depois que você a ouve no jogo. Esquerda e direita trocam de jogo.
players-who = Quem vai jogar?
players-about = Cada jogador tem seu progresso, seus recordes e seus desafios. Opções e controles são de todos.
players-you = Você
players-new = Novo jogador
players-new-about = Essa pessoa começa todos os jogos do início. O nome pode ter 12 letras.
players-own-about = Antes, quem jogou até agora? Todo o progresso daqui continua sendo seu.
players-name-about = O nome pode ter 12 letras.
players-name-taken = Alguém já tem esse nome.
players-rename = Renomear
players-rename-whom = Renomear quem?
players-remove = Remover
players-remove-whom = Remover quem?
players-first-stays = O primeiro jogador não pode ser removido.
players-keep = Manter
players-remove-about = { $name } sai do fliperama, com todo o seu progresso. Exporte antes, se ainda puder fazer falta.
tournament-about = Todos jogam o mesmo desafio de cada jogo, um por vez, e ganham uma ficha por jogar e uma por rival superado. Escolha um cartão para mudar o nome.
tournament-start = Começar
tournament-people = Pessoas
tournament-turn-length = Tempo por vez
tournament-round = Rodada { $round } de { $all }
tournament-points = Nesta rodada
tournament-turn = Sua vez, { $name }!
tournament-round-won =
    { $winners ->
        [1] { $name } vence a rodada!
       *[other] A rodada empatou!
    }
tournament-won =
    { $winners ->
        [1] { $name } vence o torneio!
       *[other] O título é dividido!
    }
tournament-end = Encerrar agora
tournament-end-about = Só vão valer as rodadas que todos já jogaram.
tournament-again = De novo
progress-minutes = minutos de jogo
progress-dailies = desafios do dia
progress-music = músicas
import-player = Para { $name }: { $games }.
import-new-player = Um novo jogador: { $name }.
notice-import-nameless = Nada foi importado, pois você pode ser ou não um dos jogadores do arquivo. Dê-se um nome em Jogadores, na sala de recordes, e tente de novo.
notice-import-whose = Nada foi importado, pois o arquivo não traz nome de jogador e várias pessoas jogam aqui. Escolha o dono dele no fliperama e abra-o de novo.
notice-import-crowded = Nada foi importado, pois haveria mais de { $most } jogadores aqui.

## Pausa

pause-title = Pausa
pause-resume = Continuar
pause-resume-remark = Siga deste exato momento.
pause-save = Salvar
pause-save-remark = Guarde este momento em um de três espaços.
pause-restart = Recomeçar
pause-restart-remark = Encerre esta partida e comece de novo.
pause-controls = Controles
pause-controls-remark = Veja como jogar e troque as teclas.
    .touch = Veja como jogar.
pause-options = Opções
pause-options-remark = Som, janela, idioma e ajudas.
pause-end = Encerrar a partida
pause-end-remark = Volte ao menu do jogo.
pause-end-keeping-remark = Volte ao menu do jogo, sem perder o que conquistou.
pause-leave = Sair por enquanto
pause-leave-remark = Volte ao salão. A partida espera por você.
pause-sure = Tem certeza?
pause-sure-remark = Esta partida vai acabar.
pause-keep-playing = Agora não
rewinding = Rebobinando

## Como jogar

controls-title = Como jogar
controls-arrows = Teclas 1
    .touch = Toque
controls-wasd = Teclas 2
controls-pad = Controle
controls-reset = Restaurar tudo
controls-reset-again = Escolha de novo para perder suas mudanças.
controls-were-reset = Os controles voltaram ao padrão.
controls-press = Aperte agora
controls-cancel = Aperte a nova tecla ou botão. { $pause } cancela.
controls-hint = { $pause } pausa. Escolha uma tecla para trocá-la.
    .touch = { $pause } pausa.
controls-hint-rewind = { $pause } pausa. { $rewind } rebobina. Escolha uma tecla para trocá-la.
    .touch = { $pause } pausa. O botão ao lado dele rebobina.
controls-taken = { $key } já estava em uso: “{ $action }” também mudou.
controls-reserved = Essa é reservada para todos os jogos. Escolha outra.
mouse-left = Clique
mouse-right = Clique dir.
mouse-middle = Clique do meio

## Recordes

scores-title = Os dez melhores
scores-new = Você entrou no placar!
scores-name = Nome
scores-score = Pontos
scores-sign = Digite suas iniciais ou escolha com ↑ ↓ ← →
    .touch = Escolha suas iniciais com ↑ ↓ ← →
    .pad = Escolha suas iniciais com ↑ ↓ ← →
scores-done = Pronto
scores-continue = Continuar
scores-empty = Ainda não há recordes. O primeiro lugar está vago.
scores-clean = Partidas sem ajuda
scores-assisted = Partidas com ajuda ou de um jogo salvo
scores-earlier = Feitas com regras antigas
scores-earlier-assisted = Feitas com regras antigas e com ajuda
scores-turn = ← Lista { $list } de { $lists } →

## Kept runs

runs-save = Salvar
runs-load = Carregar
runs-load-remark = Uma partida carregada entra na lista das que tiveram ajuda.
runs-resume = Qual partida?
runs-resume-remark = As outras esperam a sua próxima visita.
runs-line = { $place } - placar { $score }
runs-date = { $day }/{ $month }/{ $year } { $hour }:{ $minute }
runs-empty = Vazio
runs-overwrite-title = Salvar por cima?
runs-keep = Manter
runs-overwrite = Salvar por cima

## Importing and closing

import-title = Este arquivo traz
import-remark = Tudo o que você tem aqui continua.
import-runs =
    { $count ->
        [1] uma partida guardada
       *[other] { $count } partidas guardadas
    }
import-scores =
    { $count ->
        [1] uma pontuação
       *[other] { $count } pontuações
    }
import-replays =
    { $count ->
        [1] um replay
       *[other] { $count } replays
    }
import-details = pequenas mudanças, como melhores tempos ou escolhas
import-accept = Importar
import-cancel = Cancelar
unsaved-title = Nem tudo foi salvo
unsaved-remark = O que não pôde ser gravado se perde se você sair agora.
unsaved-stay = Ficar no jogo
unsaved-try-again = Tentar de novo
unsaved-export = Exportar o progresso para outro lugar
unsaved-exported = O seu progresso está em { $file }. Importe-o quando for possível salvar de novo.
unsaved-quit = Sair sem salvar

## Opções

options-title = Opções
option-automatic = Automático
option-music = Música
option-music-remark = O volume da música.
option-effects = Efeitos
option-effects-remark = O volume dos efeitos sonoros.
option-window = Tamanho da janela
option-window-remark = Você também pode arrastar a borda da janela.
option-full-screen = Tela cheia
option-full-screen-remark = F11 ou Alt+Enter alterna a qualquer momento.
    .touch = O botão no alto também alterna.
option-language = Idioma
option-language-remark = Automático segue o seu sistema.
option-comfort = Conforto
option-comfort-remark = Tremor, clarões, sangue, escala e controles.
option-assists = Ajudas
option-assists-remark = Jogue do seu jeito. A história avança igual, e os pontos vão para uma lista à parte.
option-files = Progresso e arquivos
option-files-remark = Leve seu progresso para outro aparelho e jogue suas músicas e mapas.
option-export = Exportar progresso
option-export-remark = Guarda o progresso de todos os jogos num arquivo, para outro computador ou navegador.
option-import = Importar progresso
option-import-remark = Mostra o que um arquivo exportado traz e junta tudo ao seu progresso.
option-undo-import = Desfazer a última importação
option-undo-import-remark = Volta a antes dela. Um jogo que você jogou depois fica com tudo.
option-open-file = Abrir música ou mapa
option-open-file-remark = Escolha um arquivo seu. Você também pode soltá-lo na página.
    .touch = Escolha um arquivo seu.
option-folder = Músicas e mapas
option-folder-remark = Abre a pasta das suas músicas, dos seus mapas e das capturas de tela (F12).
option-shake = Tremor da tela
option-shake-remark = Se os grandes impactos balançam a imagem.
option-flashes = Clarões
option-flashes-remark = Se os grandes momentos iluminam a tela inteira.
option-gore = Sangue de desenho
option-gore-remark = Quando desligado, penas tomam o lugar do sangue.
option-resolution = Resolução
option-resolution-remark = No automático, há menos pixels quando os quadros atrasam.
option-resolution-full = Total
option-whole-scaling = Escala inteira
option-whole-scaling-remark = Todos os pixels do mesmo tamanho, com bordas maiores.
option-frame-times = Tempo dos quadros
option-frame-times-remark = Mostra a regularidade dos quadros (F3).
    .touch = Mostra a regularidade dos quadros.
    .pad = Mostra a regularidade dos quadros.
option-dead-zone = Zona morta do analógico
option-dead-zone-remark = Aumente se algo se move sem você tocar no analógico.
option-rumble = Vibração
option-rumble-remark = Se os controles vibram.
option-rewind = Rebobinar
option-rewind-remark = Segure Backspace, ou { $pad } no controle, para voltar até 30 segundos.
    .pad = Segure { $pad } para voltar até 30 segundos.
    .touch = Segure o botão ao lado de II para voltar até 30 segundos.
option-speed = Velocidade do jogo
option-speed-remark = O mesmo jogo, com mais tempo para pensar.
option-no-damage = Sem dano
option-no-damage-remark = Nada custa energia nem vidas. Aproveite o passeio.

## Avisos

notice-no-sound = Nenhum dispositivo de som foi encontrado. Os jogos seguem em silêncio.
notice-install-pipewire-alsa = Para ter som pelo PipeWire, instale o pacote pipewire-alsa.
notice-sound-lost = O dispositivo de som sumiu. O som volta quando houver um.
notice-pad-lost = Um controle foi desconectado. Conecte-o de novo e ele volta ao seu lugar.
notice-saved = Jogo salvo.
notice-saved-in-memory = O jogo está guardado e será gravado assim que for possível.
notice-news = { $news }
notice-unsaved = Não foi possível gravar { $file }: { $cause }.
notice-not-written = Não foi possível gravar { $file }: { $cause }
notice-unreadable = Não foi possível ler { $file }, que fica intacto: { $cause }.
notice-newer = { $file } é de um Fliperama mais novo e fica intacto.
notice-saving-again = A gravação voltou a funcionar, e está tudo salvo.
notice-unwritable-state = Não foi possível salvar o jogo neste momento. { $file } ainda tem o último salvamento.
notice-damaged = Um arquivo estava danificado e não tem cópia de segurança boa. Ele foi guardado como { $file }
notice-damaged-backup = Um arquivo estava danificado, e a cópia de segurança está em uso. Ele foi guardado como { $file }
notice-setting-unknown = { $file }, linha { $line }: “{ $name }” não é uma configuração. As outras valem.
notice-setting-value = { $file }, linha { $line }: { $name } aceita { $expected }. As outras configurações valem.
notice-folder = A pasta é { $folder }
notice-screenshot = Captura salva como { $file }
notice-exported = Progresso exportado como { $file }
notice-imported = Importado: { $games }. Dá para desfazer nas opções do salão.
notice-import-undone-but-records = O progresso anterior voltou. A sala dos recordes mantém tudo o que ganhou desde então.
notice-import-undone = O progresso anterior está de volta.
notice-import-undone-but = O progresso anterior voltou. O que você jogou depois fica com tudo: { $games }.
notice-no-import = Não há importação para desfazer.
notice-import-same = { $file } não tem nada de novo.
notice-import-where = Solte o arquivo exportado nesta janela. Ou ponha-o em { $file } e escolha isto de novo.
notice-still-loading = Os jogos ainda estão carregando. Um momento, por favor.
notice-import-in-hall = Volte ao salão primeiro: é lá que se importa o progresso.
notice-import-foreign = { $file } não é um arquivo de progresso do Fliperama.
notice-import-damaged = { $file } está danificado. Nada foi importado.
notice-import-newer = { $file } é de um Fliperama mais novo. Nada foi importado.
notice-import-unreadable = Não foi possível ler { $file }: { $cause }
notice-import-unsafe = Nada foi alterado, pois não foi possível guardar o progresso atual em { $file }: { $cause }
notice-drop-unknown = { $file } não é uma música nem um mapa que estes jogos leiam.
notice-drop-elsewhere = { $file } é para { $game }. Abra-o lá ou no salão.
notice-drop-busy = { $file } não pode ser aberto durante esta partida. Abra-o de novo depois.
notice-drop-refused = { $file } não pode ser jogado: { $cause }
notice-drop-unreadable = { $file } não pode ser lido: { $cause }
notice-drop-run-waits = Sua partida está guardada e volta depois de { $file }, que não vale recorde.
notice-folder-added = As músicas de { $file } agora estão entre as suas em { $game }.
notice-song-loading = Carregando a música…
notice-song-gone = A gravação desta partida, { $file }, não está entre as suas músicas. Adicione-a de novo para continuar. A partida está guardada.
notice-song-failed = { $file } não pode ser tocado: { $cause }. A partida está guardada.
notice-sound-font-failed = Tocam os instrumentos do jogo, pois { $file } não pode ser usado: { $cause }
notice-no-dialog = Este sistema não tem seletor de arquivos. Para ter um, instale o xdg-desktop-portal-gtk ou o zenity.
notice-dialog-failed = O seletor de arquivos falhou: { $cause }
notice-file-where = Em vez disso, solte o arquivo nesta janela ou ponha-o em { $folder }
notice-folder-where = Em vez disso, solte a pasta nesta janela ou ponha um link para ela em { $folder }
notice-drop-part = { $file } foi guardado para os mapas que o usam.
notice-drop-not-kept = { $file } não pôde ser guardado: { $cause }
notice-reloaded = { $file } mudou e foi carregado de novo.
notice-reload-refused = { $file } mudou e não pode ser jogado: { $cause }

## On-line

hall-online = Jogar online
option-server = Servidor online
option-server-remark = Onde as suas salas na internet são abertas, e onde os códigos são procurados.
option-no-server = Nenhum
notice-no-clipboard = Não é possível usar a área de transferência aqui.
online-host-nearby = Criar sala de { $game } nesta rede
online-host-nearby-about = Quem está no mesmo Wi-Fi ou cabo acha a sua partida sozinho. Não precisa de servidor.
online-host-server = Criar sala de { $game } na internet
online-host-server-about = Você recebe um código, um link e um QR code. Os amigos entram pelo computador, navegador ou celular.
online-join-title = Entrar numa partida
online-join-title-about = Entre na partida de alguém, de qualquer jogo.
online-about-race = Online, até oito pessoas correm na mesma fase e veem o avanço umas das outras.
online-about-seats = Online, todos jogam a mesma partida, cada um na sua tela.
online-join = Entrar
online-join-hint = Ou um código de sala, um link ou um endereço
online-join-code-hint = Um código de sala ou um link
online-join-ask = Peça ao anfitrião o código que aparece na sala. Ele tem 8 letras e algarismos.
online-nearby = Nesta rede
online-searching = Procurando partidas. Elas aparecem aqui assim que alguém da sua rede cria uma sala.
online-people-there = { $people } na sala
online-typing = Digite, cole ou use as teclas acima.
    .touch = Escreva, ou cole.
    .pad = Escolha as letras ou cole.
online-paste = Colar
online-space = Espaço
online-done = Pronto
online-ok = OK
online-cancel = Cancelar
editor-list-title = Sua oficina
editor-new-title = Por onde você quer começar?
editor-new = Nova fase
editor-new-start = Começar
editor-first-title = Minha fase
editor-first-set = Meu conjunto
editor-none = Nenhuma fase aqui. Crie uma, ou cole o código de alguém.
editor-edit = Editar
editor-play = Jogar
editor-share = Enviar
editor-scores = Recordes
editor-copy = Copiar
editor-rename = Nome
editor-delete = Apagar
editor-undo = Desfazer
editor-paste = Colar código
editor-paste-long = Colar o código de alguém
editor-set = Novo conjunto
editor-folder = Abrir pasta
editor-name-about = Quem jogar verá este nome.
editor-name-hint = Digite um nome
    .touch = Escreva um nome
    .pad = Escreva um nome
editor-settings = Ajustes
editor-prove = Provar
editor-to-pieces = Voltar às peças
editor-width = Largura
editor-height = Altura
editor-flip-across = Virar de lado
editor-flip-down = Virar de pé
editor-hint-brush = Pintar: aperte ou arraste.
editor-hint-eraser = Apagar: aperte ou arraste.
editor-hint-fill = Preencher: aperte dentro de uma área.
editor-hint-rectangle = Retângulo: arraste de um canto ao outro.
editor-hint-pick = Pegar: aperte uma peça para pintar com ela.
editor-hint-select = Selecionar: marque uma área e arraste-a.
editor-hint-hand = Olhar em volta: arraste o mapa.
editor-hint-mirror = Espelho: o que você faz se repete do outro lado. Aperte de novo para outros lados.
editor-hint-zoom = Zoom. A roda do mouse também serve.
    .touch = Zoom.
    .pad = Zoom.
editor-hint-back = Voltar às suas fases. Tudo é salvo enquanto você edita.
editor-hint-rename = Dê um nome à fase.
editor-hint-undo = Desfazer.
editor-hint-redo = Refazer.
editor-hint-settings = Tamanho, visual e regras da fase.
editor-hint-prove = O piloto automático tenta a fase e mostra o trajeto.
editor-hint-share = Copie a fase como uma linha de texto, para mandar a quem quiser.
editor-hint-play = Jogar desde o início.
editor-hint-here = Jogar a partir do cursor.
editor-fingers = Dois dedos movem e ampliam o mapa.
editor-mouse = O botão direito apaga. { $play } joga daqui.
editor-keys = [{ $use }] usar   [{ $erase }] apagar   [{ $buttons }] peças e botões   [{ $undo }] desfazer   [{ $play }] jogar
editor-ready = Pronta para jogar.
editor-proving = O piloto automático está tentando… { $time }
editor-proved = Provada: o piloto automático chegou ao fim em { $time }.
editor-proof-lost = O piloto perdeu três vezes, a última na marca. Você pode ir melhor.
editor-proof-stuck = O piloto empacou na marca. Talvez você ache um jeito.
editor-proof-failed = O piloto não conseguiu testar. Tente de novo.
editor-result-won = Você venceu!
editor-result-lost = Não foi desta vez
editor-result-score = Pontos: { $score }
editor-result-again = Jogar de novo
editor-result-edit = Voltar ao mapa
editor-doubt = { $doubt } Dá para jogar assim.
editor-won = Você venceu em { $time }.
editor-won-from-cursor = Você venceu a partir do cursor em { $time }. “Jogar” testa a fase toda.
editor-shared-in-doubt = Talvez esta fase não funcione como você quer: veja as marcas no mapa.
editor-keys-buttons = As setas levam a todos os botões.   [{ $use }] apertar   [{ $buttons }] voltar ao mapa
editor-page = Página
editor-page-stage = A fase
editor-deleted = “{ $title }” foi apagada. “Desfazer” a traz de volta, quando você quiser.
editor-set-deleted = O conjunto “{ $title }” foi apagado. “Desfazer” o traz de volta, quando você quiser.
editor-not-restored = Não foi possível trazer a fase de volta: { $cause }
editor-code-kept = Esta fase fica guardada em “Criar uma fase”.
import-stages = Fases ({ $files }) e conjuntos ({ $sets }) para { $games }.
notice-imported-stages = As fases foram importadas. Estão em “Criar uma fase”.
editor-saved = Salva
editor-saving = Salvando…
editor-not-saved = Não salva
editor-unsaved = Não foi possível salvar { $file }, e haverá novas tentativas: { $cause }
editor-not-deleted = Não foi possível apagar { $file }: { $cause }
editor-converted = { $file } está em JSON ou é infinito, então você edita uma cópia dele.
editor-parted = Outro programa alterou { $file }, então suas mudanças foram salvas como { $copy }.
editor-sets-damaged = Não foi possível ler a lista dos seus conjuntos. Ela foi guardada como { $file }.
editor-code-copied = O código foi copiado
editor-code-about = Cole-o numa mensagem. Quem recebe o copia e aperta Ctrl+V no salão para jogar.
    .touch = Cole-o numa mensagem. Quem recebe o copia e cola em “Criar uma fase”.
editor-link-copied = O link foi copiado
editor-link-about = Cole-o numa mensagem. Ele abre a fase, pronta para jogar. O código sozinho também funciona, em qualquer Fliperama.
editor-copy-code = Copiar o código
editor-copy-link = Copiar o link
editor-letters = A fase inteira está nestes { $count } caracteres.
editor-no-code = Não há código de fase na área de transferência. Copie um antes: ele começa com FLIP1.
editor-code-refused = Não é possível abrir essa fase, pois { $cause }
editor-code-busy = Não dá para abrir um código de fase aqui. Cole-o no salão.
editor-set-empty = Este conjunto ainda não tem fases.
editor-set-order = Neste conjunto
editor-set-how = Aperte uma fase à esquerda para incluí-la.
editor-set-about = Joga-se da primeira fase até perder uma. Os pontos se somam, e o conjunto tem seus próprios recordes.
editor-up = Antes
editor-down = Depois
editor-take-out = Tirar
editor-set-next = Fase { $stage } de { $count }. Pontos até aqui: { $score }
editor-set-over = Fases vencidas: { $won } de { $count }. Pontos: { $score }
online-name = Seu nome
online-name-about = Os outros o veem na sala e na partida. Pode ter 12 letras.
online-nameless = Jogador
online-name-hint = Um nome
online-server-about = Pela internet, o jogo passa por um servidor do Fliperama, mantido por você ou por alguém conhecido. Nenhum vem embutido. Informe o endereço dele, com http:// ou https://, ou o link de uma de suas salas.
online-server-hint = https://fliperama.example.org
online-not-a-server = Isso não é o endereço de um servidor.
online-failed = Sem conexão
online-opening = Abrindo a sala…
online-opening-about = Ela aparece assim que estiver aberta.
online-calling = Entrando…
online-calling-about = A sala aparece assim que o anfitrião responder.
online-calling-in-vain = O anfitrião não responde. Pode ter saído, ou estar em outro aplicativo por um instante.
online-code = Código da sala
online-copy-link = Copiar o link
online-copy = Copiar
online-copied = Copiado!
online-addresses-about = Os amigos escolhem “Entrar numa partida” e acham você. Se não, passe um endereço.
online-fetching = Buscando a partida do anfitrião…
online-free-place = Lugar livre
online-watching-place = Para assistir
online-host = Anfitrião
online-away = Ausente
online-ready = Pronto
online-not-ready = Pensando
online-start = Começar
online-get-ready = Tudo pronto
online-wait = Esperem
online-leave = Sair
online-character = Personagem
online-team = Time
online-people = Jogadores aqui
online-room = Sala
online-room-open = Aberta
online-room-locked = Trancada
online-stage = Fase
online-rules = Mudar a partida
online-rules-remark = Abre o menu do jogo. O que você iniciar lá, todos jogam.
online-choosing = Seus amigos estão esperando: inicie o que todos vão jogar.
online-people-remark = Amigos podem dividir o teclado e os controles desta máquina.
    .touch = Amigos podem jogar aqui com controles.
online-lock-remark = Ninguém novo entra numa sala trancada. Quem cair ainda pode voltar.
online-remove-remark = Escolha alguém para tirar da sala.
online-ready-remark = Avise quando puder jogar. Se começarem antes, você assiste.
online-ready-again = O anfitrião mudou a partida. Avise de novo quando puder jogar.
online-ready-waiting = Tudo pronto. O anfitrião começa a partida.
online-alone = Esperando os amigos. O quadro à esquerda diz como eles entram.
online-nobody-ready = Esperando alguém ficar pronto.
online-too-few-places = Há mais gente que lugares. Quem sobrar assiste, e joga a próxima.
online-not-all-ready = Se você começar agora, quem não está pronto assiste.
online-all-ready = Todos estão prontos.
online-reconnecting = O servidor está fora de alcance. Tentando de novo…
online-host-silent = O anfitrião não responde. Esperando…
online-waiting = Esperando os outros…
online-watching = Você está assistindo a esta partida.
online-watching-ready = Você está assistindo, e joga assim que houver lugar.
online-goes-on = A partida continua
online-next-round = Jogar quando houver lugar
online-stop = Encerrar a partida para todos
online-lock = Trancar a sala
online-remove-whom = Tirar { $name }
online-remove-title = Tirar { $name }?
online-remove-about = Essa pessoa não poderá voltar a esta sala. Tranque a sala para barrar também quem for novo.
online-remove = Tirar
online-keep = Deixar ficar
online-leave-title = Sair da sala?
online-stay = Ficar
online-leave-host = Você é o anfitrião, então a sala fecha para todos.
online-leave-guest = Você pode voltar enquanto a sala existir.
online-joined = { $name } entrou.
online-left = { $name } saiu.
online-dropped = { $name } não responde. O lugar fica guardado.
online-back = { $name } voltou.
online-flooded = { $name } saiu da sala por inundar a conexão.
race-on = A corrida continua
race-over = Ninguém chegou
race-winner = { $name } venceu!
race-tie = Empate!
race-place = { $place }º de { $racers }
race-score = Pontos { $score }
race-gave-up = Desistiu
race-give-up = Desistir desta corrida
race-ends-in = Os outros têm mais { $seconds } s para chegar.
race-watching = A corrida termina quando todos chegam ou desistem.
race-menu = Menu
race-to-lobby = Voltar à sala

pause-clip = Salvar um clipe
pause-clip-remark = Os últimos dez segundos, em GIF. F9 salva um durante o jogo.
    .touch = Os últimos dez segundos, em GIF.
    .pad = Os últimos dez segundos, em GIF.
option-ghosts = Fantasmas
option-ghosts-remark = Corra contra sua melhor partida e veja se está à frente ou atrás.
ghost-seconds = { $whole },{ $tenth } s
ghost-best = Seu recorde
ghost-replay = Replay
scores-watch = { $key } mostra o replay
replays-title = Replays
replays-latest = Últimos
replays-empty = Ainda não há replays. Toda partida que você joga é gravada.
replays-open = Abrir um arquivo
replays-ghost = Sua melhor partida aqui, que vira o fantasma a vencer.
replays-ranked = Está em { $place }º lugar no placar e fica guardado enquanto estiver nele.
replays-recent = Uma das 20 últimas partidas. Salve em arquivo para guardar de vez.
replays-other-rules = Feito com outras regras, por isso não pode mais ser exibido.
replay-title = Replay
replay-place = Partida
replay-daily = Desafio { $day }
replay-challenge = Desafio
replay-retry = Tentar de novo
replay-retry-remark = A partir do momento em que você assumiu.
replay-return = Voltar ao replay
replay-return-remark = Este treino termina, e nada dele é guardado.
replay-length = Tempo
replay-date = Data
replay-claimed = Pontos alegados
replay-checking = Conferindo { $percent }%
replay-verified = Verificado
replay-unproved = De um jogo salvo: não verificado
replay-online = Jogado online
replay-play = Tocar
replay-pause = Pausar
replay-jump = Pular { $seconds } s
replay-step = Quadro
replay-speed = Ritmo { $times }x
replay-more = Mais
replay-take-over = Assumir daqui
replay-take-over-remark = Jogue a partir deste momento. É treino e não vale nada.
replay-race = Disputar com esta partida
replay-race-remark = Jogue desde o início contra o fantasma dela. É treino e não vale nada.
replay-save = Salvar em arquivo
replay-save-remark = Um arquivo com tudo de que precisa, para guardar ou mandar a alguém.
replay-buttons = Mostrar os botões
replay-buttons-remark = Eles acendem conforme foram apertados.
replay-foreign = Não é um replay.
replay-cut-short = O replay está incompleto. Talvez não tenha sido copiado até o fim.
replay-changed = O replay está danificado: os bytes não batem com a soma de verificação.
replay-too-big = Um replay tem no máximo { $limit } MB.
replay-newer = O replay é de uma versão mais nova do Fliperama.
replay-impossible = O replay está danificado: contém algo que nenhuma partida produziria.
replay-unknown-game = O replay é de um jogo que esta versão não tem.
replay-other-rules = O replay foi feito com outras regras, por isso não pode mais ser exibido.
replay-it-scored = Fez { $score } pontos ({ $place }).
replay-strays = O replay não pode ser exibido: os botões não levam à partida que foi gravada.
replay-false-claim = O replay não chega ao resultado que alega.
notice-replay-saved = Replay salvo como { $file }
notice-replay-silent = Este replay fica sem música, pois { $file } não está entre as suas músicas.
notice-replay-where = Para ver o replay de um arquivo, solte o arquivo nesta janela.
notice-replay-online = Os replays podem ser vistos depois que você sair da sala.
notice-clip = Clipe salvo como { $file }
notice-clip-busy = O último clipe ainda está sendo salvo.
notice-clip-empty = Não há jogada para pôr em um clipe.
