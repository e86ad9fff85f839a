### Portuguese, model-translated.

## Refused moves, deal numbers, links and files

refusal-card-home = { the-card-capital } já está na base.
refusal-card-hidden = { the-card-capital } está com a face para baixo.
refusal-card-covered = Outra carta cobre { the-card }. Só uma carta descoberta pode ir para a base.
refusal-foundation-needs = { the-card-capital } ainda não pode ir para a base. A base agora precisa { of-the-other }.
refusal-same-column = { the-card-capital } já está nessa coluna.
refusal-not-listed = { the-card-capital } não pode ir para lá.
refusal-needs-king = { refusal-not-listed } Só um Rei pode ir para uma coluna vazia.
not-on = { the-card-capital } não vai sobre { the-other-card }.
refusal-needs-same-suit = { not-on } Só vai sobre uma carta do mesmo naipe.
refusal-needs-other-colour = { not-on } Só vai sobre uma carta da outra cor.
refusal-needs-next-rank = { not-on } Só vai sobre uma carta um valor acima ou abaixo.
refusal-needs-higher-rank = { not-on } Só vai sobre uma carta um valor acima.
target-covered = Outra carta cobre { the-other-card }, por isso { the-card } não pode ir por cima. Uma carta só vai sobre a última de uma coluna.
only-last-counts = Outra carta cobre { the-card }, e só a última conta.
refusal-too-many-moves = Uma partida tem no máximo { $most } jogadas.
refusal-no-mark = Não há posição marcada.
refusal-no-game = Feche o replay primeiro.
refusal-no-win-known = Não há vitória provada a partir desta posição.
refusal-already-won = Esta posição já está ganha. Primeiro volte uma jogada.
refusal-deal-empty = Digite um número de jogo, como 617.
refusal-deal-too-small = Os números de jogo começam em 1.
refusal-deal-too-large = Um número de jogo tem no máximo { $most } dígitos.
refusal-deal-ms-too-large = Os números de jogo com “ms” vão até { $most }.
refusal-deal-not-whole = “{ $text }” não é um número inteiro.
refusal-deal-bad-groups = Os dígitos de “{ $text }” não estão em grupos de três.
refusal-deal-not-number = “{ $text }” não é um número de jogo. Use dígitos, como 617.
refusal-unknown-game = “{ $text }” não é uma variante conhecida. Escolha Alaska, Russa ou Yukon.
refusal-unknown-rule = “{ $text }” é uma regra desconhecida. A única regra da casa é “any-card”: qualquer carta pode ocupar uma coluna vazia.
refusal-bad-card = “{ $text }” não é uma carta.
refusal-bad-move = “{ $text }”, no link, não é uma jogada, como 7S-4 ou AS-F.
refusal-link-no-deal = Esse link não tem número de jogo.
refusal-link-too-long = Esse link é longo demais: o limite é de { $most } caracteres.
refusal-link-illegal-move = A jogada { $number } do link, { $move } ({ MOVE($move) }), não é válida. { $why }
    .shown = A jogada { $number } do link, { $move }, não é válida. { $why }
refusal-bad-save = Essa partida guardada está danificada.
refusal-newer-save = Essa partida guardada vem de uma versão mais recente.
refusal-bad-export = Não é um arquivo exportado pelo Alaska Solitaire, ou está danificado.
refusal-newer-export = Ele vem de uma versão mais recente. Atualize o jogo e tente de novo.

## Refused links and positions

refusal-link-broken = O link tem um espaço em “{ $text }”. Tire o espaço ou apague o que vem depois do link.
refusal-link-conflict = Isso indica mais de um jogo. Cole um link de cada vez.
refusal-link-only-view = Essa mesa não diz quais são as cartas ocultas, por isso não pode ser jogada aqui.
refusal-link-bad-daily = “{ $text }”, no link, não é uma data, como 2026-12-25.
refusal-link-bad-cards = O trecho “{ $text }” do link está danificado. Deveria ser “cards=up”.
refusal-link-bad-beat = O resultado a superar no link, “{ $text }”, está danificado. Apague-o para abrir o jogo.
refusal-link-bad-puzzle = “{ $text }”, no link, não indica um desafio.
refusal-link-bad-lesson = “{ $text }”, no link, não indica uma lição.
refusal-position-columns = Uma posição tem 7 colunas separadas por “/” ou uma por linha, e esta tem { $number }.
refusal-position-card-twice = { the-card-capital } aparece duas vezes nessa posição.
refusal-position-card-missing = Falta { the-card } nessa posição, e essa carta não pode estar na base antes { of-the-other }.
refusal-position-down-on-up = Nessa posição, { the-card } está ocult{ card-o } (em minúsculas), mas sobre uma carta à vista.
refusal-position-down-exposed = Nessa posição, { the-card } está ocult{ card-o } (em minúsculas), mas sem nada por cima.
refusal-position-mixed-case = Escreva “{ $text }” só em maiúsculas se a carta estiver à vista, ou só em minúsculas se estiver oculta.
refusal-view-count = O número de cartas é { $count }, e não 52: { $up } à vista, { $down } com a face para baixo e { $home } nas bases.
refusal-view-home-too-soon = { the-card-capital } não pode estar na base antes { of-the-other }, que ainda está em uma coluna.
refusal-view-down-on-up = Na coluna { $column }, há uma carta oculta sobre uma carta à vista. Escreva primeiro as cartas ocultas.
refusal-view-down-exposed = A coluna { $column } termina em uma carta oculta. Vire-a e diga qual é.
refusal-table-needs-card = Diga primeiro qual carta apareceu na coluna { $column }.
refusal-table-card-named = { the-card-capital } já está em outro lugar.
