format: 1
cards:
  - {face: E, count: 10, bonus: 0}
  - {face: E, count: 2, bonus: 2}
