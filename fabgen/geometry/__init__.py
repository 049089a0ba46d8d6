"""Shapes, sketches, pictures and parts, in true millimetres with y down."""
