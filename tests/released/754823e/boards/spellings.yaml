Title: As Typed
squares: 16
chutes: 14 -> 6
color: yes
language: French
actions: {2: "+4", 4: move ahead 3, 9: go back two spaces, 11: lose 2 turns, 12: go again, 13: miss a turn, 15: start}
