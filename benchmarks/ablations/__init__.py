"""What each part of the recipe adds, at one budget, on validation data."""
