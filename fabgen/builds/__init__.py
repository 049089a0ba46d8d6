"""Opens earlier builds, to make more that matches them."""
