squares: 20
labels: {2: {image: "pictures\cat.png"}}
