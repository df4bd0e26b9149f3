"""What has been shown of a hand so far, and the timing of what is still to come."""
