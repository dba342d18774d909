# Huge stepping stones under the sea and rolls of 1 or 2, for age 2.
format: 2
squares: 11
columns: 4
ladders: {3: 6, 5: 9}
snakes: {10: 4}
theme: sea
path: trail
group: {age: 2, players: 2}
rules: {die: 2, finish: any}
