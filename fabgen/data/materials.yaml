# Starting points only: cut the coupon first. Speeds are in mm/s and powers in percent, as
# [speed, power], for a 40 W CO2 laser and a 10 W diode at the thickness given here.
# Kerfs are a cutting shop's (laserengravingservice.co.uk); speeds lie in the ranges that
# makers publish, and the diode's follow most machines in LaserGRBL's material table.
# machine_classes.yaml adapts them to each machine.
plywood:
  title: Birch plywood
  thickness: 3
  kerf: 0.2
  colour: "#e6c896"
  co2: {cut: [6, 80], score: [60, 15], engrave: [150, 15]}
  diode: {cut: [3.5, 100], score: [25, 30], engrave: [50, 30]}
mdf:
  title: MDF
  thickness: 3
  kerf: 0.18
  colour: "#c9a577"
  co2: {cut: [8, 90], score: [60, 15], engrave: [200, 20]}
  diode: {cut: [3.8, 60], score: [25, 30], engrave: [50, 30]}
acrylic:
  title: Dark opaque acrylic
  thickness: 3
  kerf: 0.15
  colour: "#24574a"
  co2: {cut: [4, 80], score: [60, 15], engrave: [150, 15]}
  diode: {cut: [2, 100], score: [30, 30], engrave: [50, 30]}
clear-acrylic:
  title: Clear acrylic
  thickness: 3
  kerf: 0.15
  colour: "#7fa3b3"
  co2: {cut: [4, 80], score: [60, 15], engrave: [150, 15]}
card:
  title: Card
  thickness: 1
  kerf: 0.08
  colour: "#efe6d2"
  co2: {cut: [20, 30], score: [80, 10], engrave: [150, 10]}
  diode: {cut: [10, 40], score: [30, 15], engrave: [50, 25]}
