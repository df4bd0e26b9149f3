"""The career: a ladder of rooms, worked out from the games that were played in them."""
