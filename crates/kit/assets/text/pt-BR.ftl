key-space = Espaço
ui-back = Voltar
ui-choose = Escolher
ui-skip = Pular
ui-on = Sim
ui-off = Não

refusal-stage = não existe a fase “{ $stage }”; as fases são { $known }
refusal-option = não existe a opção “{ $name }”; as opções são { $known }
refusal-no-options = não existe a opção “{ $name }”; este jogo não tem opções
refusal-value = “{ $value }” não é um valor para { $name }; esperado: { $expected }
refusal-no-files = este jogo não lê músicas nem mapas
refusal-foreign = não é uma música nem um mapa deste jogo
refusal-unreadable = não foi possível ler: { $cause }
