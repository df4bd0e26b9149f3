"""The two fields of a form that set a rake."""

from game.language import number, tr
from game.rules.rake import RakeTerms
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import NumberField
from game.ui.shared.form_sheet import FormError, FormSheet

_MOST_PERCENT, _USUAL_CAP = 25, 3


class RakeFields:
    def __init__(self, form: FormSheet, rake: RakeTerms) -> None:
        self._form, self._rake = form, rake
        self._shown = number(100 * rake.rate, ".4g"), number(rake.cap_bb or _USUAL_CAP, ".4g")
        self.captions = tr("Rake, in percent"), tr("Rake cap, in BB")
        self._fields = [
            NumberField(name, text, on_change=form.edited, on_submit=form.submit)
            for name, text in zip(self.captions, self._shown, strict=True)
        ]

    def draw(self, ui: Ui, places: list[Rect]) -> None:
        for field, place in zip(self._fields, places, strict=True):
            field.draw(ui, place, invalid=self._form.is_wrong(field.name))

    def read(self, *, prizes: bool) -> RakeTerms:
        """Raises a `FormError`. The figures are shown rounded, so untouched ones stay exact."""
        rate, cap = self._fields
        percent = rate.value if rate.text.strip() else 0
        if percent == 0:
            return RakeTerms()
        if prizes:
            raise FormError(rate.name, tr("A tournament’s pots are not raked."))
        if (rate.text, cap.text) == self._shown:
            return self._rake
        if percent is None or percent > _MOST_PERCENT:
            problem = tr("The rake must be from 0 to {most} percent.", most=_MOST_PERCENT)
            raise FormError(rate.name, problem)
        if not cap.value:
            raise FormError(cap.name, tr("The rake’s cap must be above 0."))
        return RakeTerms(percent / 100, cap.value)
