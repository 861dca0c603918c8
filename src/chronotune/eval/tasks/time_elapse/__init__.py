"""The time-elapse tasks: their scenarios, and the judges of replies."""
