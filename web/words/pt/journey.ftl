## The journey. A stop is one of its deals or lessons.

journey-title = Jornada
journey-next = Próxima parada
journey-deal = Parada { $number }: { $title }
journey-passed = Feito
journey-finished = Concluído
journey-stars = { $have } de { $need } estrelas
journey-wins = Vitórias: { $have } de { $need }
journey-puzzles = Desafios
journey-mistakes = Meus erros
journey-again = Por 30 dias, outra tentativa não dá a estrela “Sem ajuda”.
tag-stop = Parada { $stop }
region-coast = A costa
region-forest = A floresta
region-tundra = A tundra
region-ice = O gelo
region-lights = A aurora boreal
felt-new = Usar seu novo feltro: { $name }
felt-awaits = Cada região concluída da jornada dá o seu feltro.
stars-count =
    { $count ->
        [1] { $count } estrela
       *[other] { $count } estrelas
    }
wins-count =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }

## Why a star was missed

star-earlier = Ganha antes
star-missed-par =
    { $count ->
        [one] { $count } jogada a mais
       *[other] { $count } jogadas a mais
    }
star-missed-seen = Você já tinha visto as cartas
star-missed-undo = Você desfez uma carta virada
star-missed-restart = Você recomeçou
star-missed-verdict = Você perguntou se dava para ganhar
star-missed-hint = Você usou uma dica ou a análise
