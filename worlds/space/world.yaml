# Rockets, comets and aliens.
place: 5
up: rocket
down: comet
ground: craters
sky: stars
palette:
  sign: "#e3f5ee"
  road: "#fdf3d3"
  stone: "#d9d4ee"
  sky: "#eeecfa"
  ground: "#f0f0f3"
  horizon: "#f7f7f9"
name:
  en: Space
  ar: فضاء
  de: Weltall
  es: Espacio
  fr: Espace
  hi: अंतरिक्ष
  pt: Espaço
title:
  en: Race to the Stars
  ar: السباق إلى النجوم
  de: Wettflug zu den Sternen
  es: Carrera a las estrellas
  fr: La course aux étoiles
  hi: तारों तक दौड़
  pt: Corrida às estrelas
