"""The training data sources. Each module declares its own with `@source`."""
