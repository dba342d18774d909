# Ladders and playground slides.
place: 2
down: slide
name:
  en: Slides
  ar: زحاليق
  de: Rutschen
  es: Toboganes
  fr: Toboggans
  hi: फिसलपट्टी
  pt: Escorregadores
title:
  en: Slides and Ladders
  ar: السلم والزحليقة
  de: Leitern und Rutschen
  es: Toboganes y escaleras
  fr: Toboggans et échelles
  hi: फिसलपट्टी और सीढ़ी
  pt: Escorregadores e escadas
