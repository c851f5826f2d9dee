"""The form that reads the user's table, from an upload or a path."""

import html
from collections.abc import Callable

import ipywidgets as widgets

from nnlib.course.live.controls import button
from nnlib.language import tr
from nnlib.tables import Table, read_table


class Loader:
    """Calls `use(table, the line of code that reads it)`. A failed reading changes nothing."""

    def __init__(self, use: Callable[[Table, str], None]) -> None:
        self._use = use
        self.upload = widgets.FileUpload(description=tr("Upload"))
        self.path = widgets.Text(description=tr("or path"), placeholder="data/my_table.csv")
        self.label = widgets.Text(
            description=tr("label"), placeholder=tr("a column's name, or its index from 0")
        )
        self.read_button = button(tr("Read"), self.read)
        advice = tr(
            "Give a CSV, text, Excel or .mat file. For one over 10 MB, type its path: the upload "
            "would fail without a word. Leave the label empty to have it guessed."
        )
        self.report = widgets.HTML()
        form = widgets.HBox([self.upload, self.path, self.label, self.read_button])
        self.view = widgets.VBox([widgets.HTML(advice), form.add_class("nn-form"), self.report])
        self.upload.observe(self._on_upload, "value")

    def read(self) -> None:
        """The path if there is one, or else the last upload."""
        path, typed = _unquoted(self.path.value), self.label.value.strip()
        label = int(typed) if typed.isdecimal() else _unquoted(typed) or None
        try:
            if not (path or self.upload.value):
                raise ValueError(tr("Upload a file, or type its path."))
            name = path or self.upload.value[0]["name"]
            table = read_table(path or self.upload.value[0]["content"], label)
            line = f"table = nn.read_table({name!r}, label={table.label!r})"
            self._use(table, line if path else line + "  # " + tr("Put the file's path here."))
        except Exception as error:  # raised from a widget's callback, it would show nowhere
            advice = tr(
                "For settings other than the label, call nn.read_table in a cell and give its "
                "result to explore."
            )
            self.report.value = (
                f'<div role="alert"><b>{html.escape(str(error))}</b><br>{advice}</div>'
            )
        else:
            self.report.value = table._repr_html_()

    def _on_upload(self, _change: object) -> None:
        if self.upload.value:
            self.path.value = ""
            self.read()


def _unquoted(text: str) -> str:
    """Windows copies a path with quotes, and quotes tell a column named "3" from index 3."""
    text = text.strip()
    return text[1:-1] if text[:1] in ("'", '"') and text.endswith(text[0]) else text
