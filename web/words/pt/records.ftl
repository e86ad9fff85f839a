### Portuguese, model-translated.

## Export and import

transfer-about = Tudo fica neste dispositivo. Um arquivo leva os dados para outro; importar só acrescenta.
transfer-export = Exportar
transfer-import = Importar
transfer-exported = Dados exportados como “{ $name }”.
transfer-exported-part = Não é possível ler o armazenamento, por isso “{ $name }” só contém as partidas não guardadas.
transfer-working = Importando…
transfer-imported = Importado: { LIST($items) }.
transfer-games =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
transfer-results =
    { $count ->
        [1] { $count } resultado
       *[other] { $count } resultados
    }
transfer-lessons =
    { $count ->
        [1] { $count } lição
       *[other] { $count } lições
    }
transfer-puzzles =
    { $count ->
        [1] { $count } desafio
       *[other] { $count } desafios
    }
transfer-mistakes =
    { $count ->
        [1] { $count } erro para treinar
       *[other] { $count } erros para treinar
    }
transfer-settings = Estas configurações vieram junto: { LIST($names, list: "; ") }.
transfer-nothing-new = Nada de novo: já está tudo aqui.
transfer-aside =
    { $count ->
        [1] { $count } item foi mantido à parte, sem ser lido.
       *[other] { $count } itens foram mantidos à parte, sem serem lidos.
    }
transfer-refused = O arquivo “{ $name }” não foi importado. { $why }

## A win

win-title = Você ganhou
win-time = Tempo
win-moves = Jogadas
win-streak = Vitórias seguidas
win-unaided = { $title }, sem ajuda
win-aided = { $title }, com ajuda
win-best-time = Recorde pessoal: vitória mais rápida.
win-best-moves = Recorde pessoal: menos jogadas.
win-best-both = Recorde pessoal: vitória mais rápida e menos jogadas.
win-best = Seus recordes: { $time } e { moves }.
win-practice = Partida de treino, que não entra nas suas estatísticas.
win-again = Já contabilizada: estes são os números da sua primeira vitória.
win-daily-left = Ainda para jogar hoje
win-daily-all = Você concluiu os quatro de hoje.
win-next = Próximo jogo
win-share = Compartilhar
win-for-par = Tentar o par
star-won = Vitória
star-unaided = Sem ajuda
star-par =
    { $par ->
        [1] Par: { $par } jogada
       *[other] Par: { $par } jogadas
    }
star-earned =
    { $earned ->
        [true] estrela ganha
       *[false] sem estrela
    }

## Sharing

share-deal = Experimente o jogo { $title } no Alaska Solitaire.
share-game = Veja passo a passo minha partida de { $title } no Alaska Solitaire.
share-daily = Jogo diário de { DATETIME($day, dateStyle: "medium") }
share-score =
    { $helped ->
        [true] Ganhei em { $time } e { moves }, com ajuda.
       *[false] Ganhei em { $time } e { moves }, sem ajuda.
    }
share-dare = Consegue fazer melhor?
share-result-copied = Resultado e link copiados.
share-number-copied = Número do jogo copiado.
share-link-copied = Link copiado.
copy-title = Copie isto
copy-label = Texto para copiar

## The calendar

daily-title = Jogo diário
daily-about = Todos recebem os mesmos três jogos e o mesmo desafio. Basta um para manter a série.
daily-today = Hoje, { DATETIME($day, day: "numeric", month: "long") }
daily-other-day = { DATETIME($day, dateStyle: "long") }
daily-state-new = Jogar
daily-state-begun = Retomar
daily-streak =
    { $count ->
        [1] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
daily-best-streak = Seu recorde: { $count }
daily-key-won = No dia
daily-key-made-up = Ganho depois
daily-earlier = Mês anterior
daily-later = Próximo mês
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, ganho depois: { LIST($games) }
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, ganho: { LIST($games) }

## Unfinished games

games-title = Partidas em andamento
games-none = Quando você troca uma partida por outra, ela fica aqui à sua espera.
games-more = Mostrar mais
games-progress = { moves } · { $home } de 52 nas bases · { $when }
games-remove = Remover { $title }, { $progress }
games-removed = A partida { $title } foi removida.
games-removed-lost = A partida { $title } foi removida e conta como derrota.
games-given-up = Abandonada
games-restore = Restaurar

## Statistics

statistics-title = Estatísticas
statistics-played = Partidas
statistics-won = Ganhas
statistics-streak = Série
statistics-best-streak = Melhor série
statistics-win-rate = { $wins } · { NUMBER($rate, style: "percent") }
statistics-bests = Recordes
statistics-unaided = Sem ajuda
statistics-all = Todas
statistics-wins = Vitórias
statistics-time = Melhor tempo
statistics-moves = Menos jogadas
statistics-help = Ajuda é uma dica, a análise, perguntar se dá para ganhar ou desfazer uma carta virada. Só é derrota o que você abandona.
statistics-none = Ainda não terminou nenhuma partida deste tipo.
statistics-chart = Tempo gasto nas suas últimas partidas
outcome-unaided = Ganha
outcome-aided = Ganha com ajuda
outcome-lost = Perdida
statistics-recent = Partidas recentes
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Ver o replay de { $title }, { $when }
statistics-again = Jogar de novo: { $title }, { $when }
statistics-other = Outros
statistics-wins-of = { $wins } de { $played }
trend-title = Sua evolução
trend-earlier = { $count } anteriores
trend-later = Últimas { $count }
trend-time = Tempo típico
trend-better = melhor
trend-worse = pior
statistics-unreadable =
    { $count ->
        [1] { $count } resultado ficou de fora, por estar danificado ou vir de uma versão mais recente.
       *[other] { $count } resultados ficaram de fora, por estarem danificados ou virem de uma versão mais recente.
    }

## Milestones

milestones-title = Conquistas
milestone-new = Conquista: { $name }
milestone-reached = Alcançada
milestone-progress = { $have } de { $need }
milestone-first-win = Primeira vitória
    .about = Ganhe uma partida.
milestone-easy = Por conta própria
    .about = Ganhe um jogo fácil sem ajuda.
milestone-medium = Pensando adiante
    .about = Ganhe um jogo médio sem ajuda.
milestone-hard = Osso duro
    .about = Ganhe um jogo difícil sem ajuda.
milestone-expert = Mestre
    .about = Ganhe um jogo de nível Mestre sem ajuda.
milestone-expert-all = Mestre do Norte
    .about = Ganhe sem ajuda um jogo Mestre de cada variante.
milestone-all-games = Os três
    .about = Ganhe Alaska, Russa e Yukon.
milestone-par = Dentro do par
    .about = Ganhe dentro do par, sem ajuda.
milestone-par-all = Nenhuma a mais
    .about = Ganhe cada variante dentro do par, sem ajuda.
milestone-in-a-row = Cinco seguidas
    .about = Ganhe cinco jogos seguidos de uma variante.
milestone-hundred = Uma centena
    .about = Ganhe cem partidas.
milestone-week = Uma semana
    .about = Mantenha a série por sete dias.
milestone-month = Um mês
    .about = Mantenha a série por trinta dias.
milestone-lessons = Bom aluno
    .about = Conclua todas as lições.
milestone-puzzles = Olho vivo
    .about = Resolva 25 desafios de primeira.
milestone-mistake = Lição aprendida
    .about = Corrija um dos seus próprios erros.
transfer-friends =
    { $count ->
        [one] { $count } amigo
       *[other] { $count } amigos
    }
statistics-share = Compartilhar: { $title }, { $when }
milestone-days-100 = Um longo inverno
    .about = Mantenha a série por cem dias.
milestone-year = Uma volta ao sol
    .about = Mantenha a série por um ano.
milestone-journey = Até o extremo norte
    .about = Ganhe todos os jogos de uma jornada.
milestone-wins-500 = Subida do salmão
    .about = Ganhe 500 partidas.
milestone-wins-1000 = Corrida do ouro
    .about = Ganhe 1.000 partidas.
milestone-wins-5000 = A Ursa Maior
    .about = Ganhe 5.000 partidas.
milestone-puzzles-100 = Raposa esperta
    .about = Resolva 100 desafios de primeira.
milestone-puzzles-500 = Coruja sábia
    .about = Resolva 500 desafios de primeira.
