"""What the course's screens say, apart from the lessons themselves."""

from game.language import marked
from game.rules.actions import Kind

COURSE = "Learn to play"
COURSE_ABOUT = "Short lessons at a real table. Take them in any order."
DONE_COUNT = "{done} of {count} done"
LESSON_NUMBER = "Lesson {number}"
LESSON_OF = "Lesson {number} of {count}"
DONE, START, RESUME = "Done", "Start", "Continue"
SKIP, UNSKIP = "Skip the course", "Put the course back in the lobby"
RANKINGS, GLOSSARY = "Hand rankings", "Poker words"
LOOK_UP = "Look it up, at any time"
LEAVE, START_OVER = "Save and leave", "Start over"

WATCH = "Watch the table…"
NEXT, FINISH = "Next", "Finish"
RIGHT, WRONG, FINE = "Right", "Not quite. Try again", "Not bad. Try another"
PRESS = {
    Kind.FOLD: "Press Fold, or the F key.",
    Kind.CHECK: "Press Check, or the C key.",
    Kind.CALL: "Press Call, or the C key.",
    Kind.BET: "Press Bet, or the R key.",
    Kind.RAISE: "Press Raise, or the R key.",
}
STRAYED = "You can try that in a real game. For now, follow the blue outline."
CHOOSE = "Choose with the buttons under the table."
SIZE = "Right move. Now the size"
SIZE_BETWEEN = "Between {least:,} and {most:,} is about right here. It is now set to {offered:,}."
SIZE_ALL_IN = "With so few chips, go all in. The amount is now set to {most:,}."

COMPLETE, COURSE_COMPLETE = "Lesson complete", "Course complete"
REMEMBER = "Remember"
NEXT_LESSON, UP_NEXT = "Next lesson", "Up next: {title}"
PLAY, PLAY_ABOUT = "Go and play", "At any table, the H key shows or hides the coach."
READY = marked("You know enough to sit down. The lessons will wait for you.")
REAL_GAME = marked("Play a real game")
