"""Training and scoring lifters on motion capture seen through synthetic cameras."""
