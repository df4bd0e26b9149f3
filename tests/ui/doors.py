"""Ways from the lobby to each screen, as the controls to click."""

DOORS = [
    "Learn > Fold, call or raise",
    "Learn",
    "Career",
    "Career > Skip",
    "Career > Skip > Trophies",
    "Career > Skip > Shop",
    "Career > Skip > Seasons > A friend’s code",
    "Career > Skip > Sit down",
    "About > Start afresh…",
    "More games > Heads-up",
    "More games > Custom table",
    "Study > History",
    "Study > Statistics",
    "Study > Progress",
    "Study > Drills",
    "More games > Opponents",
    "More games > Opponents > Imitate real players",
    "More games > Many tables",
    "More games > Challenge",
]

# With the screen that each leads to.
STUDY_DOORS = {
    "Study": "StudyScene",
    "Study > Spot trainer": "SpotsScene",
    "Study > Spot trainer > Push or fold": "TrainerScene",
    "Study > Spot trainer > Missed spots": "TrainerScene",
    "Study > Spot trainer > Your own mistakes": "TrainerScene",
    "Study > Spot trainer > Build a spot": "BuilderScene",
    "Study > Today’s ten": "DailyScene",
    "Study > Preflop charts": "ExplorerScene",
    "Study > Preflop charts > Stacks and prizes": "TableSheet",
    "Study > Preflop charts > Equity": "RangesScene",
    "Study > Preflop charts > Equity > Board": "CardPicker",
    "Study > Preflop charts > Studies": "StudiesSheet",
    "Study > Preflop charts > Keys": "KeyList",
    "Study > Strategy explorer > Pot and sizes": "SizesSheet",
    "Study > Preflop charts > Another size": "BetSheet",
    "Settings > Bet presets": "BetPresetsScene",
    "Deal me in > Add chips": "AddChipsScene",
}

# These solve a flop each time, which is too slow for a test.
SLOW_DOORS = [
    "Study > Strategy explorer",
    "Study > Strategy explorer > Ranges",
    "Study > Strategy explorer > Flops",
    "Study > Spot trainer > Three to the flop",
    "Study > Spot trainer > Three-bet pots",
    "Study > Spot trainer > River calls",
]
