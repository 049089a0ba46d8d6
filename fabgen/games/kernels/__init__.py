"""The hot loops, in numba. Tests hold them to the plain rules. Nothing else imports numba."""
