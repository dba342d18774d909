# Nobody loses alone: match shapes, and get home together before the sun sets.
format: 3
squares: 12
columns: 4
ladders: {3: 6, 5: 10}
snakes: {7: 2}
theme: farm
path: trail
group: {age: 2, players: 2}
rules: {die: 2, finish: any, move: match, together: true, rival_steps: 6}
