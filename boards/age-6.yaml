# A hundred squares and an exact finish that still end in time, for age 6.
format: 3
name: Race to 100
squares: 100
columns: 10
ladders: {1: 23, 9: 27, 22: 61, 38: 62, 44: 56, 50: 71, 57: 77, 74: 93, 82: 99, 84: 98}
snakes: {16: 4, 28: 10, 46: 17, 48: 32, 65: 54, 72: 49, 91: 73, 96: 75}
theme: winter
group: {age: 6, players: 3}
