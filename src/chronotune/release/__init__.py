"""`chronotune release`: a finished run as a checked, documented checkpoint."""
