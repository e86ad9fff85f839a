## The journey. A stop is one of its deals or lessons.

journey-title = Viaje
journey-next = Siguiente etapa
journey-deal = Etapa { $number }: { $title }
journey-passed = Hecho
journey-finished = Completado
journey-stars = { $have } de { $need } estrellas
journey-wins = Ganados: { $have } de { $need }
journey-puzzles = Retos
journey-mistakes = Mis errores
journey-again = Durante 30 días, otro intento no da la estrella «Sin ayuda».
tag-stop = Etapa { $stop }
region-coast = La costa
region-forest = El bosque
region-tundra = La tundra
region-ice = Los hielos
region-lights = La aurora boreal
felt-new = Usar tu nuevo tapete: { $name }
felt-awaits = Cada región del viaje que completes te da su tapete.
stars-count =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
wins-count =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }

## Why a star was missed

star-earlier = Ganada antes
star-missed-par =
    { $count ->
        [one] { $count } jugada de más
       *[other] { $count } jugadas de más
    }
star-missed-seen = Ya habías visto sus cartas
star-missed-undo = Deshiciste una carta volteada
star-missed-restart = Volviste a empezar
star-missed-verdict = Preguntaste si podías ganar
star-missed-hint = Usaste una pista o el análisis
