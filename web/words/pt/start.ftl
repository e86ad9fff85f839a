### Portuguese, model-translated.

## When the game cannot start

page-no-script = Este jogo precisa de JavaScript, que está desativado neste navegador.
page-unsupported = Este navegador não consegue executar o jogo. É preciso ter WebAssembly e Safari 16.4, Chrome 112, Firefox 114 ou mais recente.
page-incomplete = Não foi possível baixar uma parte do jogo. Verifique sua conexão.

## The names that people search for. They title the pages, and are plain text too.

name-alaska = Paciência Alaska
name-russian = Paciência Russa
name-yukon = Paciência Yukon

## Starting, and trouble

loading = Carregando o jogo
loading-link = Abrindo o link
loading-deal = Abrindo { $title }
still-loading = As regras ainda estão carregando. Um momento.
failure-download = Não foi possível baixar uma parte do jogo ({ $detail }).
failure-stalled = O download parou: nada chegou durante { $detail }.
failure-unsupported = Este navegador não consegue executar o jogo ({ $detail }). É preciso ter Safari 16.4, Chrome 112, Firefox 114 ou mais recente.
failure-crashed = O motor de regras parou ({ $detail }). Sua partida está guardada.
bad-link = O link não foi aberto. { $why }
engine-restarted = O motor de regras precisou reiniciar. Sua partida está como você a deixou.
storage-failed = Este navegador não está guardando nada: o armazenamento está bloqueado ou cheio. Você pode continuar, mas talvez perca o progresso ao sair.
storage-lost = O navegador parou de guardar os dados. Suas partidas estão mantidas por enquanto e serão guardadas ao recarregar a página.
storage-newer = Uma versão mais recente guardou esta partida. Recarregue a página para continuar.
storage-reload = Recarregar
set-aside-damaged = Alguns dados guardados estavam danificados. Foram mantidos à parte, e o resto está intacto.
set-aside-newer = Alguns dados guardados vêm de uma versão mais recente. Foram mantidos à parte, sem alteração.
caught-up = Esta partida continuou em outro lugar e já está atualizada aqui.

## A game's rules at a glance, each beside a few small cards

glance-aim = Leve cada naipe à base, do Ás ao Rei.
glance-alaska = A carta vai sobre o mesmo naipe, um acima ou abaixo.
glance-russian = A carta vai sobre o mesmo naipe, um acima.
glance-yukon = A carta vai sobre a outra cor, um acima.
glance-riders = Uma carta coberta pode sair, levando as de cima.
can-be-won = Dá para ganhar este jogo.

## The rest of a first visit's download

loading-edge = Para seguir falta o resto do jogo. Carregando
loading-share = { NUMBER($fraction, style: "percent") }
