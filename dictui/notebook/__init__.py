"""What a user keeps: saved words, history and preferences."""
