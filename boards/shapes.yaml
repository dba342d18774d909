# No counting: spin a shape, and hop to the next stone that has it.
format: 3
squares: 11
columns: 4
ladders: {3: 6, 5: 9}
snakes: {10: 4}
theme: jungle
path: trail
group: {age: 2, players: 2}
rules: {die: 2, finish: any, move: match}
