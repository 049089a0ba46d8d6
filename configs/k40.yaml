# A K40 and plywood as it is really sold. The board divides itself into six.
machine: k40
material:
  name: plywood
  thickness: 3.2 # measured, not as labelled
  kerf: 0.16 # read off `fabgen coupon`
