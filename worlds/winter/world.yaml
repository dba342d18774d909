# Cable cars, sledges and animals in the snow.
place: 9
up: cable-car
down: sledge
ground: drifts
sky: snow
palette:
  sign: "#fbe4ee"
  road: "#fdf3d3"
  stone: "#c5dcf2"
  sky: "#d9ebfa"
  ground: "#f7fbff"
  horizon: "#ebf4fd"
name:
  en: Winter
  ar: شتاء
  de: Winter
  es: Invierno
  fr: Hiver
  hi: सर्दी
  pt: Inverno
title:
  en: Fun in the Snow
  ar: مرح في الثلج
  de: Spaß im Schnee
  es: Un día en la nieve
  fr: Vive la neige
  hi: बर्फ़ में मस्ती
  pt: Brincando na neve
