from game.coach.training.table import YOU, Case, Table
from game.ui.kit.canvas import Rect
from game.ui.lobby.scene import LobbyScene
from game.ui.shared.amounts import Amounts
from game.ui.trainer.story import draw_story

FOUR_LIMP = (0, -1, -1, 0, 0, 0)


def test_a_crowds_checks_make_room_for_the_bet_and_its_callers(drive):
    flop, turn = (0, 0, 0, 160, 0, 0, 0), (0, 0, 0, 520, -1)
    hand = Case(Table(6, "BB", 100), FOUR_LIMP + flop + turn, "7hAdJhAc", "As5h").hand()
    driver = drive(LobbyScene)
    draw_story(driver.app.ui, Rect(14, 612, 330, 94), hand, YOU, Amounts(big_blind=100))
    assert "BTN bets 1.6, SB calls, you call, UTG calls" in driver.texts
    assert "BTN bets 5.2, SB folds" in driver.texts
