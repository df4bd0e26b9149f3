"""The parts of Open Hand History 1.4 that bear on a hold'em hand."""

from decimal import Decimal

from msgspec import Struct, field


class BetLimit(Struct):
    bet_type: str = "NL"
    bet_cap: Decimal | None = None


class TournamentInfo(Struct):
    tournament_number: str | int = ""
    name: str | None = None
    currency: str | None = None
    buyin_amount: Decimal | None = None
    fee_amount: Decimal | None = None
    bounty_fee_amount: Decimal | None = None


class Seated(Struct):
    id: int
    seat: int
    name: str | int
    starting_stack: Decimal


class Act(Struct):
    action: str
    player_id: int | None = None
    amount: Decimal | None = None
    is_allin: bool | None = None
    cards: list[str] | str | None = None


class Round(Struct):
    street: str
    cards: list[str] | str | None = None
    actions: list[Act] = []


class Win(Struct):
    player_id: int
    win_amount: Decimal | None = None
    cashout_amount: Decimal | None = None
    bonus_amount: Decimal | None = None


class Bounty(Struct):
    player_id: int
    bounty_won: Decimal | None = None


class Pot(Struct):
    rake: Decimal | None = None
    jackpot: Decimal | None = None
    player_wins: list[Win] = []


class OpenHand(Struct):
    players: list[Seated]
    rounds: list[Round]
    small_blind_amount: Decimal | None = None
    big_blind_amount: Decimal | None = None
    pots: list[Pot] = []
    site_name: str | None = None
    network_name: str | None = None
    game_type: str = "Holdem"
    bet_limit: BetLimit = field(default_factory=BetLimit)
    game_number: str | int = ""
    start_date_utc: str | None = None
    table_name: str | int | None = None
    table_size: int | None = None
    currency: str | None = None
    dealer_seat: int | None = None
    hero_player_id: int | None = None
    flags: list[str] | None = None
    tournament: bool | None = None
    tournament_info: TournamentInfo | None = None
    tournament_bounties: list[Bounty] | None = None
    _fifth_street: str | None = None
