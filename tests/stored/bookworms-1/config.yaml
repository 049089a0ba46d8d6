format: 1
games: bookworms
material: {name: plywood, thickness: 3.2, kerf: 0.16}
fit: {joint: 0.05, slot: -0.1}
print: {enabled: false}
