# Bubbles, eels and sea creatures.
place: 4
up: bubbles
down: eel
ground: seabed
sky: bubbles
palette:
  sign: "#fbe4ee"
  road: "#d6f2e2"
  stone: "#a9e0c4"
  sky: "#e2f3fb"
  ground: "#fbefd2"
  horizon: "#fdf5e0"
name:
  en: Sea
  ar: بحر
  de: Meer
  es: Mar
  fr: Mer
  hi: समुद्र
  pt: Mar
title:
  en: Under the Sea
  ar: في أعماق البحر
  de: Unter dem Meer
  es: Bajo el mar
  fr: Sous la mer
  hi: समुद्र की सैर
  pt: No fundo do mar
