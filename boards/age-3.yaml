# A trail of stones through the jungle, for age 3.
format: 2
squares: 23
columns: 5
ladders: {4: 8, 7: 16, 14: 20}
snakes: {9: 3, 21: 13}
theme: jungle
path: trail
group: {age: 3, players: 2}
rules: {die: 3, finish: any}
