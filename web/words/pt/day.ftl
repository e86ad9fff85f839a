## The day: three deals and the puzzle

day-puzzle = Desafio
day-no-level = Dá para ganhar
daily-saver =
    { $count ->
        [one] Ganhe hoje o jogo de ontem, e sua série será de { $count } dia.
       *[other] Ganhe hoje o jogo de ontem, e sua série será de { $count } dias.
    }
    .play = Terminar o jogo de ontem
puzzle-outcome-solved = De primeira
puzzle-outcome-nudged = Com ajuda
puzzle-outcome-failed = Errou a primeira
puzzle-outcome-later = Resolvido depois
puzzle-done-day = Resolvido!
puzzle-to-day = Voltar ao dia
month-name = { DATETIME($day, month: "long", year: "numeric") }
trophies-title = Troféus
trophies-about = Dez dias de um mês valem bronze; vinte, prata; e todos, ouro.
trophy-bronze = Troféu de bronze
    .next =
        { $count ->
            [one] Falta { $count } dia para o bronze
           *[other] Faltam { $count } dias para o bronze
        }
trophy-silver = Troféu de prata
    .next =
        { $count ->
            [one] Falta { $count } dia para a prata
           *[other] Faltam { $count } dias para a prata
        }
trophy-gold = Troféu de ouro
    .next =
        { $count ->
            [one] Falta { $count } dia para o ouro
           *[other] Faltam { $count } dias para o ouro
        }

## Sharing a day, and friends

share-my-day = Compartilhar meu dia
share-answer = Enviar sua resposta
share-day = Alaska Solitaire, { DATETIME($day, dateStyle: "medium") }
name-title = Quem está enviando?
name-own = Seu nome
name-about = Seus amigos o veem ao lado dos seus resultados. Você pode deixá-lo vazio ou mudá-lo em Opções.
friends-title = Amigos
friends-you = Você
friends-day = Você e seus amigos
friends-week = Os últimos sete dias
friends-paste = Cole o link de um amigo
friend-unnamed = Sem nome
friend-score = Você: ganhou { $won }, perdeu { $lost }, empatou { $tied }
friend-edit = Renomear ou remover
friend-name = Nome
friend-rename = Renomear
friend-remove = Remover
lead-ahead = Você vence
lead-behind = Vence você
lead-level = Empate
refusal-friend-link-damaged = Ele foi cortado ou alterado no caminho. Peça para enviarem de novo.
refusal-friend-link-newer = Ele vem de uma versão mais nova do jogo. Atualize e abra de novo.
refusal-friend-link-limit = Ele tem um nome longo demais ou um resultado impossível.
friends-no-link = Isso não é um link. Copie a mensagem inteira e cole aqui.
