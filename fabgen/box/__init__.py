"""A finger-jointed box, sized to what a build makes."""
