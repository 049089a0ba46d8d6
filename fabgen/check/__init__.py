"""Reads written files back and judges them. It shares no geometry code with what wrote them."""
