format: 2
squares: 8
theme: sea
path: rows
numbers: dots
language: cy.ftl
catalogue: |
  language-code = cy
  start = Dechrau
