"""What the far side of a layer adds to a verdict, and to its evidence."""
