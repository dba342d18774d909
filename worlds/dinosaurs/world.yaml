# Long necks, mudslides and dinosaurs.
place: 6
up: neck
down: mudslide
ground: hills
sky: clouds
palette:
  sky: "#fdeedd"
  ground: "#e7f2c7"
  horizon: "#f5f8e1"
name:
  en: Dinosaurs
  ar: ديناصورات
  de: Dinosaurier
  es: Dinosaurios
  fr: Dinosaures
  hi: डायनासोर
  pt: Dinossauros
title:
  en: Dinosaur Valley
  ar: وادي الديناصورات
  de: Im Tal der Dinos
  es: El valle de los dinosaurios
  fr: La vallée des dinosaures
  hi: डायनासोर की घाटी
  pt: O vale dos dinossauros
