"""Tables and spots as the trainer names them."""

from game.coach.training.conditions import BIG_BLIND, Conditions
from game.coach.training.scenario import TEXTURE_NAMES, Pot, Scenario
from game.language import marked, tr, tr_n
from game.rules.actions import PREFLOP
from game.rules.rake import NO_RAKE, Rake
from game.rules.stakes import Limit
from game.ui.shared.spelling import POSITION_NAMES, STREET_NAMES, dotted

LIMITS = {
    Limit.NO: marked("No limit"),
    Limit.POT: marked("Pot limit"),
    Limit.FIXED: marked("Fixed limit"),
}
ROLES = {True: marked("Raiser"), False: marked("Caller")}
DECISIONS = {True: marked("Facing a bet"), False: marked("Bet or check")}
RAKES = (
    NO_RAKE,
    *(Rake(0.05, round(cap * BIG_BLIND)) for cap in (0.5, 1, 2, 3, 4, 6, 10)),
    *(Rake(0.1, cap * BIG_BLIND) for cap in (2, 3, 5)),
)
_POT_NAMES = {
    None: marked("any pot"),
    Pot.UNOPENED: marked("unopened pot"),
    Pot.LIMPED: marked("limped pot"),
    Pot.RAISED: marked("raised pot"),
    Pot.THREE_BET: marked("three-bet pot"),
    Pot.FOUR_BET: marked("four-bet pot"),
}


def table_name(seats: int) -> str:
    return tr("Heads-up") if seats == 2 else tr_n("{count} player", "{count} players", seats)


def ante_name(ante: int, by_big_blind: bool) -> str:
    pattern = marked("BB ante {size:g}") if by_big_blind else marked("Ante {size:g} BB")
    return tr(pattern, size=ante / BIG_BLIND) if ante else tr("No ante")


def rake_name(rake: Rake) -> str:
    terms = tr("{rate:.3g}%, cap {cap:g} BB", rate=100 * rake.rate, cap=rake.cap / BIG_BLIND)
    return terms if rake else tr("No rake")


def table_line(seats: int, depth: int, conditions: Conditions) -> str:
    return dotted(
        tr(LIMITS[conditions.limit]) * (conditions.limit is not Limit.NO),
        tr("Prizes") * bool(conditions.prizes),
        ante_name(conditions.ante, conditions.big_blind_ante) * bool(conditions.ante),
        table_name(seats),
        tr("Uneven stacks") if conditions.stacks else tr("{depth} BB", depth=depth),
        tr("{rate:.3g}% rake", rate=100 * conditions.rake.rate) * bool(conditions.rake),
    )


def title_of(scenario: Scenario) -> str:
    """For example "Flop: BB against BTN, raised pot"."""
    own, rival = scenario.position, scenario.rival
    seats = tr(POSITION_NAMES[own]) if own in POSITION_NAMES else ""
    if scenario.crowd:
        seats = ", ".join(filter(None, [own, tr("{crowd}-way", crowd=scenario.crowd)]))
    elif own and rival:
        seats = tr("{own} against {rival}", own=own, rival=rival)
    elif rival:
        seats = tr("against {rival}", rival=rival)
    pot = tr(_POT_NAMES[scenario.pot]) * bool(scenario.pot or not seats)
    spot = ", ".join(filter(None, [seats, pot]))
    return tr("{street}: {spot}", street=tr(STREET_NAMES[scenario.street]), spot=spot)


def details_of(scenario: Scenario) -> str:
    later = scenario.street is not PREFLOP
    return dotted(
        table_line(scenario.seats, scenario.depth, scenario.conditions),
        tr(ROLES[scenario.raiser]) if later and scenario.raiser is not None else "",
        tr(DECISIONS[scenario.facing_bet]) if later and scenario.facing_bet is not None else "",
        tr(TEXTURE_NAMES[scenario.texture]) if later and scenario.texture else "",
        scenario.hands or "",
        scenario.opponent or "",
    )
