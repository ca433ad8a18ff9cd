"""What a second model is asked about each label, how its answer is read, and its exam."""
