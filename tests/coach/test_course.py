"""The course teaches no wrong poker: its answers are the coach's, or the rules'."""

import pytest

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.advice.scale import Grade
from game.coach.course.lessons import LEARNER, lessons
from game.coach.course.walk import Miss, Walk, right_action
from game.odds.draws import outs
from game.rules.actions import Action, Kind
from game.rules.ranking import strength
from game.rules.view import view_of

CAST = Roster()
BY_NAME = {character.name: character for character in CAST.characters()}


def steps_with(part):
    return [
        pytest.param(lesson, index, id=f"{lesson.key}-{index}")
        for lesson in lessons()
        for index, step in enumerate(lesson.steps)
        if getattr(step, part)
    ]


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.key)
def test_the_right_moves_are_the_coachs(lesson):
    for index, step in enumerate(lesson.steps):
        if step.task:
            check_with_the_coach(Walk(lesson, "You", index))


def check_with_the_coach(walk):
    task, view = walk.step.task, view_of(walk.hand, LEARNER)
    characters = [None, *map(BY_NAME.get, walk.deal.rivals)]
    advice = advise(view, CAST, characters, tried=right_action(task))
    taught = advice.choice(right_action(task))
    assert advice.move.kind not in task.wrong, walk.step.title
    assert advice.move.kind is task.right or task.shown, walk.step.title
    if task.sizes and advice.move.kind is task.right:
        assert task.sizes[0] <= advice.move.amount <= task.sizes[-1], walk.step.title
    if task.by_habit:
        return
    assert not advice.grade(taught).is_fault, walk.step.title
    share = dict.fromkeys(Kind, 0.0)
    for choice in advice.choices:
        share[choice.move.kind] += choice.frequency
    # Where the learner is only shown how a move is made, one that sound play mixes in will do.
    assert advice.best.move.kind is task.right or (task.shown and share[task.right] > 0.2)
    assert all(share[kind] < 0.1 for kind in task.wrong)
    for kind in task.fine:
        grades = [advice.grade(choice) for choice in advice.choices if choice.move.kind is kind]
        assert min(grade.severity for grade in grades) <= Grade.INACCURACY.severity


@pytest.mark.parametrize(("lesson", "index"), steps_with("task"))
def test_every_other_move_gets_an_answer_and_changes_nothing(lesson, index):
    walk = Walk(lesson, "You", index)
    task, hand, legal = walk.step.task, walk.hand, walk.hand.legal_actions()
    raises = [Action.raise_to(legal.min_raise_to)] if legal.can_raise else []
    for action in (Action.fold(), Action.call(), *raises):
        if hand.round.apply(action)[1].kind is not task.right:
            assert walk.play(action).text or task.shown
    if task.sizes and task.sizes[-1] < legal.max_raise_to:
        assert walk.play(Action.raise_to(legal.max_raise_to)).miss is Miss.SIZE
    assert (walk.index, walk.hand) == (index, hand)


def worked_out(about, hand):
    view, setup = view_of(hand, LEARNER), hand.setup
    match about:
        case "winner":
            mine, theirs = (strength(hole + hand.board) for hole in hand.holes)
            return "A tie" if mine == theirs else setup.names[theirs > mine]
        case "outs":
            return str(len(outs(view.hole, view.board)))
        case "price":
            return f"1 in {(view.pot + view.to_call) / view.to_call:g}"
        case "main pot":
            return str(min(setup.stacks) * len(hand.round.live))
        case "last to act":
            return setup.names[setup.order[-1]]
        case "big blinds":
            return f"{setup.stacks[LEARNER] / view.big_blind:g}"


@pytest.mark.parametrize(("lesson", "index"), steps_with("quiz"))
def test_the_right_answer_is_what_the_table_shows(lesson, index):
    walk = Walk(lesson, "You", index)
    quiz = walk.step.quiz
    if quiz.about != "words":
        assert quiz.options[quiz.right] == worked_out(quiz.about, walk.hand)
    assert walk.choose(quiz.right - 1).miss is Miss.WRONG
    assert walk.choose(quiz.right) is None and walk.index == index + 1


@pytest.mark.parametrize("size", [0, -1], ids=["least", "most"])
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.key)
def test_a_lesson_reopens_at_every_step_as_it_was_left(lesson, size):
    walk = Walk(lesson, "You")
    while not walk.finished:
        again = Walk(lesson, "You", walk.index, walk.bets)
        assert (again.index, again.hand) == (walk.index, walk.hand)
        assert set(walk.deal.rivals) <= BY_NAME.keys()
        if task := walk.step.task:
            assert walk.play(right_action(task, task.sizes[size] if task.sizes else 0)) is None
        elif quiz := walk.step.quiz:
            walk.choose(quiz.right)
        else:
            walk.go_on()
