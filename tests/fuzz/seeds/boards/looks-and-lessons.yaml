squares: 20
theme: sea
path: trail
color: yes
numbers: fives
count_by: 5
language: ar
digits: native
labels:
  4: {text: frog, image: frog.png}
  6: {text: frog, emoji: 🐸}
  10: {text: 3 + 4, answer: "7"}
group: {age: 6, seconds_per_task: 15}
rules: {bump: start}
