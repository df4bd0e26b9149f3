"""The one policy: from a public situation to a plan for all 1,326 hands."""

from bots.imitation.playing import imitated
from bots.mind import Mind
from bots.opening import opening_plan
from bots.plans import blend
from bots.postflop.defence import defended
from bots.postflop.exploits import betting_into, calling_down, greed, leans_to_folding
from bots.postflop.judgement import Judgement, judge, plan_from
from bots.postflop.leaks import with_leaks
from bots.postflop.sizing import own_total
from bots.postflop.solving import solved_plan, trust
from bots.postflop.standing import standing_in
from bots.reading.guessing import guessed_standing
from bots.reading.tracking import read_hand, unusual_ranges
from bots.thought import Thought
from game.rules.view import SeatView
from game.strategy import preflop
from game.strategy.plan import Plan
from game.strategy.resolving import resolved_play


def think(view: SeatView, mind: Mind) -> Thought:
    """The plan of the player whose turn it is. It does not look at their cards."""
    if mind.traits.habits:
        return imitated(view, mind.traits)
    if mind.traits.solves_all:
        return _solved(view)
    if not view.board:
        return Thought(opening_plan(view, mind, unusual_ranges(view, mind)))
    if not mind.traits.reads_hands:
        sound = judge(view, guessed_standing(view, mind))
        return Thought(_in_character(view, sound, mind), sound.standing)
    beliefs, sound = read_hand(view, mind)
    if mind.traits.defends:
        sound = defended(view, sound, mind)
    plan = _in_character(view, sound, mind)
    if share := trust(view, mind):
        plan = blend(plan, solved_plan(view, beliefs), share)
    return Thought(plan, sound.standing)


def _solved(view: SeatView) -> Thought:
    if not view.board:
        return Thought(preflop.sound_plan(view))
    play = resolved_play(view)
    return Thought(play.plan, standing_in(view, play.ranges))


def _in_character(view: SeatView, sound: Judgement, mind: Mind) -> Plan:
    judged, leans = sound, [0.0] * len(sound.menu)
    if mind.reads and sound.menu:
        leans = leans_to_folding(view, mind, tuple(sound.menu))
        judged = betting_into(view, judged, mind, leans)
    judged = with_leaks(view, judged, mind.traits)
    if mind.reads and view.to_call:
        judged = calling_down(view, judged, mind)
    totals = [
        own_total(view, mind.traits, size, total, greed(lean))
        for (size, total), lean in zip(sound.menu.items(), leans, strict=True)
    ]
    return plan_from(view, judged, totals)
