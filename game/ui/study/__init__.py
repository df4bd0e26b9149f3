"""The parts of the study screens: history, replayer, review, statistics and drills."""
