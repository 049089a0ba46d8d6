# No laser: both games in Spanish, on Letter paper. Everything is in the build's print folder.
machine: none
language: es
print:
  paper: letter
