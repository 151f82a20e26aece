"""What reviews and trials share: conversations with a model."""
