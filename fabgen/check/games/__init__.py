"""What each game needs of its pieces, written apart from the code that draws them."""
