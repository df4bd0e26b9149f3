"""Makes a character that plays like an opponent in the imported hands, or like all of them."""

from dataclasses import replace
from functools import partial
from itertools import chain, count

from game.language import marked, percent, tr, tr_n
from game.play.bot import Character
from game.play.job import Job
from game.play.tracker import Rate
from game.records.characters import IMITATIONS, Imitation, keep_imitation
from game.records.filters import Filter
from game.records.imitating import imitate_stored, name_problem
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, button, dropdown, header, panel, progress, rows
from game.ui.opponents.own import OwnCharacterScene
from game.ui.shell.app import App
from game.ui.shell.settings import LONGEST_NAME

_POOL = ""
_MOST_LISTED = 200
_RATES = {
    "vpip": marked("Plays a hand (VPIP)"),
    "pfr": marked("Raises before the flop (PFR)"),
    "three_bet": marked("Re-raises (3-bet)"),
    "cbet": marked("Continuation bet"),
    "fold_to_cbet": marked("Fold to c-bet"),
    "wtsd": marked("Goes to showdown"),
}


class ImitatorScene(OwnCharacterScene):
    on_deleting = marked("Saved games stay as they are. Your real hands are graded again.")

    def __init__(self, app: App, original: Character | None = None) -> None:
        super().__init__(app, original)
        self._stored = IMITATIONS.read(self.services.store).get(original.name if original else "")
        self.made: Imitation | None = self._stored
        self.player = self._stored.player if self._stored else _POOL
        self._job: Job[Imitation] | None = None
        self._suggested = ""

    def enter(self) -> None:
        super().enter()
        store = self.services.store
        self._hands, own = store.history.count(Filter(True)), store.statistics.names(Filter(True))
        players = store.statistics.players()[:_MOST_LISTED]
        self._players = {name: hands for name, hands in players if name and name not in own}
        if self._hands and not (self.made or self._job):
            self._watch(self.player)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, dt: float) -> bool:
        if self._job and self._job.poll():
            self.made = self._job.value
            return True
        return bool(self._job and self._job.advanced())

    @property
    def changed(self) -> bool:
        if not self.original:
            return self.typed != self._suggested
        same = (self.typed, self.portrait) == (self.original.name, self.original.portrait)
        return not same or self.made != self._stored

    def keep(self) -> Character:
        assert self.made
        made = replace(self.made, portrait=self.portrait)
        old = self.original.name if self.original else ""
        return made.character(keep_imitation(self.services.store, self.typed, made, old))

    def draw(self, ui: Ui) -> None:
        about = tr("Play and train against them. Your real hands will show what beats them.")
        page = header(ui, tr("Imitate real players"), about)
        problem = name_problem(self.typed, self.taken_names) if self.typed else ""
        regraded = tr("Once you save, your hands against them are graded again.")
        lines = [self.made.source] if self.made else []
        lines += [regraded] * bool(self.made and self.made != self._stored)
        rest = self.draw_frame(ui, page, "\n\n".join(lines), problem)
        form = Form(ui, panel(ui, rest, tr("How they play")))
        if self._hands:
            self._draw_choice(ui, form)
        if self.made:
            _draw_read(ui, form, self.made)
        elif self._job:
            _draw_wait(ui, form, self._job)
        else:
            self._draw_no_hands(ui, form)
        self.draw_buttons(ui, page, ready=bool(self.made) and not problem)

    def _draw_choice(self, ui: Ui, form: Form) -> None:
        counts = {_POOL: self._hands} | self._players
        options = {
            name: tr_n(
                "{player} · {count:,} hand",
                "{player} · {count:,} hands",
                hands,
                player=name or tr("The whole pool"),
            )
            for name, hands in counts.items()
        }
        (row,) = form.row(label := tr("Whom to imitate"))
        again = bool(self._stored and not self._job and self.player in options)
        box = Rect(row.topleft, (row.width - 230 * again, row.height))
        shown = options.get(self.player, self.player)
        dropdown(ui, box, label, options, self.player, self._watch, shown=shown)
        if again:
            place = Rect(row.right - 220, row.top, 220, row.height)
            button(ui, place, tr("Learn from new hands"), partial(self._watch, self.player))

    def _draw_no_hands(self, ui: Ui, form: Form) -> None:
        form.gap(130)
        words = tr("Import hands that you played against people, and they can sit down here.")
        ui.paragraph(words, form.space(56).inflate(-360, 0), 16, theme.MUTED, align="center")
        row, go = form.space(48), self.app.link(routes.ChooseFiles())
        button(ui, row.inflate(240 - row.width, 0), tr("Import hands"), go, style="primary")

    def _watch(self, player: str) -> None:
        self.close()
        services, self.player, self.made = self.services, player, None
        chosen = Filter(True, player=player or None)
        work = partial(imitate_stored, services.cast, services.store.history, chosen)
        self._job = Job.with_progress(services.background, work)
        if self.typed == self._suggested:
            self.name.text = self._free_name(player or tr("My pool"))
            self._suggested = self.typed

    def _free_name(self, wanted: str) -> str:
        taken = {name.casefold() for name in self.taken_names}
        endings = chain([""], (f" ({number})" for number in count(2)))
        names = (wanted[: LONGEST_NAME - len(ending)] + ending for ending in endings)
        return next(name for name in names if name.casefold() not in taken)


def _draw_wait(ui: Ui, form: Form, job: Job[Imitation]) -> None:
    form.gap(130)
    words, color = (job.error, theme.RED) if job.error else (tr("Watching them play…"), theme.MUTED)
    ui.paragraph(words, form.space(28), 16, color, align="center")
    if not job.done:
        progress(ui, form.space(8).inflate(-240, 0), job.share, theme.GOLD)


def _draw_read(ui: Ui, form: Form, made: Imitation) -> None:
    area = form.space(300)
    for (key, label), row in zip(_RATES.items(), rows(area, len(_RATES), 0), strict=True):
        _draw_rate(ui, row, tr(label), made.rates.get(key, Rate(0, 0)))
    ui.paragraph(made.sureness, form.space(18), 16, theme.GOLD)
    form.note(
        tr("The mark is what the hands show, and the band is where the truth is likely to lie.")
    )


def _draw_rate(ui: Ui, row: Rect, label: str, rate: Rate) -> None:
    y, (low, high) = row.centery, rate.interval
    ui.text(label, (row.left, y), weight=theme.MEDIUM, width=250, shrink=0.8)
    track = Rect(row.left + 264, y - 5, row.width - 390, 10)
    ui.box(track, theme.CONTROL, 5)
    band = Rect(track.left + low * track.width, track.top, (high - low) * track.width, track.height)
    ui.box(band, theme.translucent(theme.GOLD, 0.35), min(5, band.width / 2))
    if rate.value is not None:
        ui.box(Rect(track.left + rate.value * track.width - 2, y - 10, 4, 20), theme.GOLD, 2)
    share = "–" if rate.value is None else percent(rate.value)
    ui.text(share, (row.right, y - 8), 16, weight=theme.SEMIBOLD, align="right")
    counts = tr("{part:,} of {whole:,}", part=rate.times, whole=rate.chances)
    ui.text(counts, (row.right, y + 11), 12, theme.MUTED, align="right", width=116, shrink=0.8)
