# Beds are in mm. They come second-hand, from makers' and sellers' pages: measure your own.
# Watts are optical power. Travel speed (mm/s) and acceleration (mm/s²) only feed the time estimate.
generic: {title: Generic CO2 laser, bed: [600, 400], laser: co2, watts: 40}
k40: {title: K40, bed: [300, 200], laser: co2, watts: 40, travel_speed: 100, acceleration: 1000}
glowforge: {title: Glowforge Basic / Plus / Pro, bed: [495, 279], laser: co2, watts: 40}
glowforge-aura: {title: Glowforge Aura, bed: [305, 305], laser: diode, watts: 6, travel_speed: 100, acceleration: 500}
xtool-d1-pro: {title: xTool D1 Pro 10 W, bed: [430, 390], laser: diode, watts: 10, acceleration: 1000}
xtool-s1: {title: xTool S1 20 W, bed: [498, 319], laser: diode, watts: 20}
xtool-p2: {title: xTool P2, bed: [556, 280], laser: co2, watts: 55}
ortur-lm3: {title: Ortur Laser Master 3, bed: [400, 400], laser: diode, watts: 10, acceleration: 1000}
omtech-60: {title: OMTech 60 W, bed: [610, 406], laser: co2, watts: 60}
epilog-mini-24: {title: Epilog Mini 24, bed: [600, 300], laser: co2, watts: 40}
epilog-fusion-pro-32: {title: Epilog Fusion Pro 32, bed: [812, 508], laser: co2, watts: 60}
trotec-speedy-100: {title: Trotec Speedy 100, bed: [600, 300], laser: co2, watts: 40}
trotec-speedy-300: {title: Trotec Speedy 300, bed: [700, 400], laser: co2, watts: 60}

ponoko:
  title: Ponoko (service)
  bed: [790, 384]
  cut_colour: "#0000ff"
  score_colour: "#ff0000"
  note: >-
    Ponoko cuts blue lines. That it scores red ones, and the 790 × 384 mm sheet, are unconfirmed:
    check both in its preview before you order.

sendcutsend:
  title: SendCutSend (service)
  bed: [760, 580]
  outlines_only: true
  note: >-
    Upload the DXF files, in millimetres. SendCutSend takes closed cut paths and nothing else, so they
    hold no letters, cells or artwork: the pieces arrive blank, and the SVG shows what to put on them.
    It may put a file with many parts on hold, and has a smallest part size for each material.
    Ask whether it allows for the kerf itself; if so, set material.kerf to 0.
