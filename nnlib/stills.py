"""Save explorers as their still pictures.

A widget lives in a kernel. A notebook that is saved with a reference to one reopens with
"model not found", so the reference is dropped and the still beside it shows instead.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_stills(notebook: dict[str, Any]) -> None:
    """Drop, in place, each explorer's reference to its widget. Other widgets keep theirs."""
    other_widgets = False
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            if output.get("metadata", {}).get("nnlib", {}).get("still") and "image/png" in data:
                data.pop(WIDGET_VIEW, None)
            other_widgets |= WIDGET_VIEW in data
    if not other_widgets:
        notebook.get("metadata", {}).pop("widgets", None)


def _before_saving(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook":
        keep_stills(model["content"])


# Jupyter's server looks for these two names. The package's shared data tells it to look here.
def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(_before_saving)
