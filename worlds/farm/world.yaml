# Sunflowers, streams and farm animals.
place: 7
up: sunflower
down: stream
ground: hills
sky: clouds
palette:
  sign: "#fbe4ee"
  ground: "#e2f2c9"
  horizon: "#fbf7d6"
name:
  en: Farm
  ar: مزرعة
  de: Bauernhof
  es: Granja
  fr: Ferme
  hi: खेत
  pt: Fazenda
title:
  en: Down on the Farm
  ar: يوم في المزرعة
  de: Auf dem Bauernhof
  es: Un día en la granja
  fr: Un jour à la ferme
  hi: खेत की सैर
  pt: Um dia na fazenda
