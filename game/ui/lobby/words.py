"""What the lobby says."""

CONTINUE, GAME_WAITING = "Continue", "Your game is waiting"
GAME_STATE = "{seats} seats · hand {hand:,} · {standing}"
RESULT_TO_COME, STACK = "result to come", "stack {chips:,}"
YOUR_GAMES, YOUR_GAMES_COUNT = "Your games", "Your games ({count})"
NO_GAMES = "A game that you leave open waits here, with the same cards."

NEW_TO_POKER = "New to poker? Start here"
LESSON_OF = "Lesson {number} of {count}"
START_LESSON, RESUME_LESSON, SKIP_COURSE = (
    "Start the lesson",
    "Continue the lesson",
    "Skip the course",
)

QUICK_GAME, DEAL, MORE_GAMES = "Quick game", "Deal me in", "More games"
QUICK_TABLE = "{seats} seats · blinds {blinds}"
HOLD_EM = "No-limit hold’em"
SIT_WITH = "Cash game · you sit down with {chips:,}"
LENDING = "The house lends you {lent:,} to sit down"

FREE_PLAY, FREE_PLAY_ABOUT = "Free play", "Any game that you like, with your bankroll"
CUSTOM, CUSTOM_ABOUT = "Custom table", "Any rules, any seats"
OPPONENTS, CHALLENGE = "Opponents", "Challenge"
OPPONENTS_ABOUT = "Meet the cast, or make a player of your own"
CHALLENGE_ABOUT = "Play the same cards as a friend"

LEARN, LESSONS_DONE = "Learn", "{done} of {count} lessons done"
DAILY, DAILY_NEW = "Today’s ten", "Ten decisions, the same for everyone"
DAILY_BEGUN, DAILY_DONE = "{played} of {count} played", "{right} of {count} right today"
STREAK = "{days} days in a row"
STUDY, STUDY_ABOUT = "Study", "Your hands, statistics and training"

SETTINGS, ABOUT, QUIT, NOT_SAVING = "Settings", "About", "Quit", "Not saving"
NOTICES = "About your saved games"
RATING = "Rating"
BANKROLL, BANKROLL_TITLE = "Bankroll", "Your bankroll"
BANKROLL_IS = "You have {chips:,} in play money. It carries over from game to game."
BANKROLL_IN_PLAY = "Another {chips:,} went into games that are still open."
BANKROLL_LENDS = "If you cannot afford a seat, the house lends the rest and forgives a loss."
BANKROLL_FORGIVEN = "So far it has forgiven {chips:,}."

LEAVE_TITLE, LEAVE, KEEP = "Leave this game for good?", "Leave", "Keep it"
LEAVE_CHALLENGE = "Your result will be the hands played so far."
LEAVE_FOR_PRIZE = "You take the last place still open, which wins {chips:,}."
LEAVE_FOR_NOTHING = "You take the last place still open, which wins nothing."
LEAVE_CASH = "Your stack of {chips:,} goes back to your bankroll."
LEAVE_MID_HAND = "Anything you have put in the pot stays there."
