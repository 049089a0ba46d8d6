"""What can be made: the games, a coupon, a recut and a hunt. Each is planned here, without its files."""
