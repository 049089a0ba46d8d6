# The programs that drive lasers, and the services that do it for you.
#
# formats           What it opens, the best first.
# keeps_order       Whether it burns paths in the file's order. Where that is not known, it is false.
# scans             The ways in which it can be told to sweep engraving. Otherwise it sweeps all at once.
# takes_many_paths  Whether `lettering.style: auto` may fill letters with lines.
# runs_our_moves    Whether the file holds every move of the head, so that its time is that of those moves.
# adds_kerf         Whether it allows for the kerf itself.
lightburn:
  title: LightBurn
  formats: [lbrn2, svg, dxf]
  keeps_order: true
  scans: [all, piece, shape]
  steps:
    - Open the sheet's file. A .lbrn2 project has its layers in order, with their speeds and powers.
    - >-
      The project asks LightBurn to keep its order. That request is untried, so open Optimization Settings, and see that
      "Reduce travel moves" and "Cut inner shapes first" are off. Then watch the order once in the Preview.
    - Leave each layer's kerf offset at zero. Press Frame, and then Start.
glowforge:
  title: Glowforge's app
  formats: [svg]
  takes_many_paths: false
  steps:
    - Upload the sheet's file, and do not resize it.
    - Set black to Engrave, blue to Score and red to Cut, and drag the steps into that order.
    - Choose the settings for your material. The app's speeds are not in mm/s, so the report's table is only a guide.
k40-whisperer:
  title: K40 Whisperer
  formats: [svg, dxf]
  steps:
    - Open the sheet's file with Open Design File, and enter the speeds from the report's table.
    - Keep "Cut Inside First" on, under the advanced settings.
    - Run Raster Engrave if the sheet has any black, then Vector Engrave, then Vector Cut. Set the power on the machine before each.
meerk40t:
  title: MeerK40t
  formats: [svg, dxf]
  steps:
    - Open the sheet's file. For a DXF, first turn off "DXF Center and Fit", which shrinks it.
    - Black becomes a raster, blue an engrave and red a cut. Give each the speed and power from the report's table.
    - Keep the operations in that order, leave "Burn Inner First" on, and start the job.
grbl:
  title: a GRBL sender, such as LaserGRBL
  formats: [gcode]
  runs_our_moves: true
  keeps_order: true
  scans: [all, piece, shape]
  steps:
    - >-
      Send $$ to the machine. $32 must be 1, and $30 must be the S scale that the top of the file names;
      if it is another, set machine.power_scale and build again.
    - Lay the sheet with its front left corner at the machine's origin, or set the origin there.
    - Send the sheet's frame file. It goes round the job with the beam off, so see that the head stays over the sheet.
    - Send the sheet's file. Do not open the SVG in the sender, which would burn all colours alike and cut the letters through.
xtool:
  title: xTool Creative Space
  formats: [svg, dxf]
  steps:
    - Import the sheet's file, and see that its size is the one that the report gives. Do not let the program scale it to the bed.
    - Select each colour's layer, and set black to Engrave, blue to Score and red to Cut, with the speeds and powers from the report's table.
    - Leave kerf offset off. Press Framing, and then Process.
epilog:
  title: Epilog's print driver
  formats: [pdf]
  steps:
    - Open the sheet's file in a PDF viewer, and print it to the Epilog at actual size.
    - In the driver, choose the job type Combined, and set the piece size to the sheet's. Keep vector sorting at inside-out.
    - >-
      Turn on Color Mapping. List blue with the settings for scoring, and after it red with those for cutting.
      Black takes the raster settings. Without this, scored lines are cut through.
ruby:
  title: Trotec Ruby
  formats: [svg, pdf, dxf]
  steps:
    - Import the sheet's file. Turn off the closing of small gaps on import, which may remove holding tabs.
    - In the material, map black to engraving, blue to a light cut and red to a full cut, in that order.
    - Keep "inner geometries first" on, and leave the offset at zero.
ponoko:
  title: Ponoko
  formats: [svg]
  is_service: true
  takes_many_paths: false
  steps:
    - Upload each sheet's file, in millimetres, and choose a material of the thickness that the report gives.
    - In the preview, see that blue is cut, red is line engraving and black is area engraving.
sendcutsend:
  title: SendCutSend
  formats: [dxf]
  is_service: true
  takes_many_paths: false
  adds_kerf: true
  steps:
    - Upload each sheet's file, in millimetres, and choose a material of the thickness that the report gives.
    - The outlines are at true size, since the service is said to allow for the kerf itself. Ask it to confirm that.
