# A diode laser engraves slowly, so the letters are traced. Tabs keep tiles out of the honeycomb.
machine: xtool-d1-pro
lettering:
  style: scored
cutting:
  tabs: true
