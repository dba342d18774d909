format: 2
squares: 12
ladders: {3: 8}
snakes: {11: 5}
labels:
  2: cat
  4: {text: 2 + 3, answer: "5"}
  6: {text: frog, image: frog.png}
  7: {emoji: 🐶, text: dog, answer: chien}
  9: {image: inside.png}
pictures: {inside.png: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAAAAABX3VL4AAAADElEQVR4nGNg+A+EAAYAAf+T0eSJAAAAAElFTkSuQmCC}
group: {age: 6, seconds_per_task: 8}
rules: {die: 3}
