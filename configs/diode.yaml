# A diode frame with GRBL gets G-code. One-stroke letters are quickest, and tabs keep tiles out of the honeycomb.
machine: ortur-lm3
lettering:
  style: line
cutting:
  tabs: true
