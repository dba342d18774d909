# Rainbows, dragons and a unicorn.
place: 8
up: rainbow
down: dragon
ground: hills
sky: stars
palette:
  road: "#fce9f1"
  stone: "#d9d4ee"
  sky: "#f3e9fb"
  ground: "#dcf3e4"
  horizon: "#eefaf0"
name:
  en: Fairy tale
  ar: حكاية خيالية
  de: Märchen
  es: Cuento de hadas
  fr: Conte de fées
  hi: परी-कथा
  pt: Conto de fadas
title:
  en: The Unicorn’s Castle
  ar: قلعة اليونيكورن
  de: Das Einhornschloss
  es: El castillo del unicornio
  fr: Le château de la licorne
  hi: यूनिकॉर्न का महल
  pt: O castelo do unicórnio
