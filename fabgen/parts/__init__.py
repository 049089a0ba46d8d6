"""Finished pieces in true millimetres, y down. They know nothing of kerf or file formats."""
