format: 2
squares: 12
ladders: {2: 7}
snakes: {10: 4}
group: {age: 4}
rules: {die: 3, finish: any, bump: start}
