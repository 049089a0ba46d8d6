format: 1
games: [bookworms, ravel]
language: de
copies: 2
machine: {name: k40, bed: [300, 200]}
material:
  name: plywood
  thickness: 1/8 in
  kerf: 0.16
board: {size: 17in, sections: auto}
tiles: {file: tiles-1.csv, shape: hex, blanks: 2}
cards: cards-1.yaml
fit: {joint: 0.05}
print: {paper: letter, offset: [0.5, -1], services: [game-crafter]}
