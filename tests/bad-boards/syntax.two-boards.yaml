squares: 20
---
squares: 30
