size: 10
