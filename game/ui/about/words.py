"""What the About page says."""

TITLE = "About"
VERSION = "Version {version}"
GAME = (
    "Texas hold’em against opponents with character, and a coach to learn from. It works offline,"
    " sends nothing anywhere, and is for play money only."
)
CREDITS = (
    "The code, art and sounds are free under the MIT licence. The Inter typeface is under the SIL"
    " Open Font License. Made with Python, pygame-ce and NumPy."
)
KEYS = {"F1": "Hand rankings, at a table", "F2": "Poker words", "F11": "Full screen"}
DATA, OPEN_FOLDER = "Everything of yours is kept in this folder", "Open the folder"

AFRESH, KEEP = "Start afresh", "Keep everything"
ASK_TITLE = "Start afresh?"
ASK = (
    "Your bankroll, games, hands, career, lessons, characters and settings all go back to how they"
    " were on the first day.\n\nA copy of everything is kept in your data folder first."
)
WORKING = "Keeping a copy…"
FAILED = "Could not start afresh"
DONE_TITLE = "You have started afresh"
DONE = (
    "What you had before is kept in your data folder, as {copy}.\n\nTo go back to it, close the"
    " game and rename that file to {store}."
)
