# Ladders and snakes, with no scenery.
place: 1
name:
  en: Snakes
  ar: ثعابين
  de: Schlangen
  es: Serpientes
  fr: Serpents
  hi: साँप
  pt: Cobras
