"""The lid, and what holds it.

The lid has ears along both sides. They drop into notches in the side walls, and the lid then slides a short way back.
That takes the ears under hooks, and two tongues into the back wall. One hook on each side is a spring, whose tooth
clicks down in front of its ear.
"""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from fabgen.geometry.shapes import Geometry, polygon, rectangle, rounded, union

TRAVEL = 16  # How far the lid slides.
LIP = 8  # How far its handle juts out at the front.
LEAST_DEPTH = 170  # Of the inside. The side walls then have room for two hooks and the spring.
_USUAL_PLAY = 0.4
_EAR = 12
_EAR_PLAY = 0.5  # At each end of an ear or a tongue.
_WIDEST_SPAN = 110  # Between neighbouring ears.
_END_POST = 14  # What is left of the rim at each end of a side wall.
_TONGUE, _LONGEST_TONGUE = 24, 6
_LIP_WIDTH = 60
_EASED = 1.5  # The radius of the rim's corners.
# Bent by the bite, a spring of this size is strained by 0.3%. MDF, the first of the stocks to break, takes about 0.6%.
_SPRING_LENGTH, _SPRING_HEIGHT, _BITE = 32, 4, 0.5
_SLIT = 1.2  # The room above the spring.
_GUARD = 4  # The bar above the slit, which keeps knocks off the spring and stops it from bending too far.


def play_for(thinnest_piece: float) -> float:
    """Returns the lid's play, upwards and sideways. It is too little for the thinnest piece to slip through."""
    return min(_USUAL_PLAY, thinnest_piece / 2)


@dataclass(frozen=True)
class Lid:
    """A shut lid, on a box of this outer width and depth. `level` is the height of its underside."""

    width: float
    depth: float
    level: float
    wall: float
    play: float

    @property
    def rim(self) -> float:
        """The height of the side walls and the back."""
        return self._hook_level + _SPRING_HEIGHT + _SLIT + _GUARD

    @property
    def _hook_level(self) -> float:
        return self.level + self.wall + self.play

    @property
    def _ears(self) -> list[float]:
        """Where each ear begins, from the back."""
        first, last = self.wall + _END_POST, self.depth - _END_POST - TRAVEL - _EAR
        count = max(3, 1 + math.ceil((last - first) / _WIDEST_SPAN))
        return [round(float(ear), 1) for ear in np.linspace(first, last, count)]

    @property
    def _tongues(self) -> list[float]:
        """The middle of each tongue, from the left."""
        return [0.3 * self.width, 0.7 * self.width]

    @property
    def face(self) -> Geometry:
        """The rectangle that shows between the walls."""
        side = self.wall + self.play / 2
        return shapely.box(side, self.wall, self.width - side, self.depth)

    def outline(self) -> Geometry:
        ears = [shapely.box(0, ear, self.width, ear + _EAR) for ear in self._ears]
        reach = min(self.wall, _LONGEST_TONGUE)
        tongues = [rectangle(_TONGUE, 2 * reach, at=(x, self.wall)) for x in self._tongues]
        lip = rectangle(_LIP_WIDTH, 2 * LIP, LIP - 1, at=(self.width / 2, self.depth))
        return union(self.face, *ears, *tongues, lip).simplify(1e-6)

    def back_wall_cuts(self) -> Geometry:
        reach = _TONGUE / 2 + _EAR_PLAY
        return union(*(shapely.box(x - reach, self.level, x + reach, self._hook_level) for x in self._tongues))

    def side_wall_cuts(self) -> Geometry:
        """Returns what is cut from a side wall: a notch and a slot for each ear, and the spring's surroundings."""
        notches = [
            shapely.box(ear + TRAVEL - _EAR_PLAY, self.level, ear + TRAVEL + _EAR + _EAR_PLAY, self.rim)
            for ear in self._ears
        ]
        slots = [shapely.box(ear - _EAR_PLAY, self.level, ear + TRAVEL, self._hook_level) for ear in self._ears]
        above = shapely.box(0, self.rim, self.depth + 10, self.rim + 10)
        in_front = shapely.box(self.depth, self.level, self.depth + 10, self.rim)
        eased = union(*notches, above, in_front).buffer(_EASED, quad_segs=4).buffer(-_EASED, quad_segs=4)
        corners = eased.intersection(shapely.box(self.wall + 1, self.rim - 2 * _EASED, self.depth + 1, self.rim + 1))
        catch = self._ears[-2]
        return union(*notches, *slots, corners, self._round_the_spring(catch)).difference(self._tooth(catch))

    def _round_the_spring(self, ear: float) -> Geometry:
        """Returns the slots below and above the hook of this ear, which make a spring of it."""
        tip = ear + TRAVEL
        root, top = tip - _SPRING_LENGTH - _EASED, self._hook_level + _SPRING_HEIGHT
        # Round ends, since acrylic cracks from a sharp one.
        slots = (shapely.box(root, self.level, tip + 2, self._hook_level), shapely.box(root, top, tip + 2, top + _SLIT))
        return union(*(rounded(slot, _SLIT / 2 - 0.05) for slot in slots))

    def _tooth(self, ear: float) -> Geometry:
        """Returns the tooth under the spring's tip. Both its flanks slope, so a firm push or pull lifts it."""
        back, front, height = ear + _EAR, ear + TRAVEL - _EAR_PLAY, self.play + _BITE
        base, point = self._hook_level, self._hook_level - height
        return polygon((back, base), (back + height, point), (front - 2 * height, point), (front, base))
