"""What a bot learns of its opponents, from the hands that it has seen and nothing else."""
