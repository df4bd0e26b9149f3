"""The rules of hold'em as a state machine: no I/O, no clock, no global randomness."""
