tagline = Ande e colete.
how-to-play = Ande e colete moedas.
scores-detail = Passos
progress-coins = moedas
action-left = Esquerda
action-right = Direita
action-collect = Coletar
action-finish = Terminar
