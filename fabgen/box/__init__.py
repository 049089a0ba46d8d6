"""A finger-jointed box with a lid that clicks shut, sized to what a build makes."""
