# Ladders, snakes and jungle animals.
place: 3
ground: hills
sky: clouds
palette:
  ground: "#dff2cd"
  horizon: "#f1f9e7"
name:
  en: Jungle
  ar: غابة
  de: Dschungel
  es: Selva
  fr: Jungle
  hi: जंगल
  pt: Selva
title:
  en: Jungle Snakes and Ladders
  ar: السلم والثعبان في الغابة
  de: Leiterspiel im Dschungel
  es: Serpientes y escaleras en la selva
  fr: Serpents et échelles dans la jungle
  hi: जंगल में साँप-सीढ़ी
  pt: Cobras e escadas na selva
