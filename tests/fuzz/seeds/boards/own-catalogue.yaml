squares: 9
language: my.ftl
catalogue: |
  language-code = cy
  start-on-first = Ar { $first }
  way-up = { $theme ->
     *[other] ysgol
  }
