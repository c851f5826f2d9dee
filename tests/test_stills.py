from nnlib.stills import WIDGET_VIEW, keep_stills


def widget(**metadata):
    data = {WIDGET_VIEW: {"model_id": "1"}, "image/png": "still", "text/plain": "Explorer"}
    return {"output_type": "display_data", "data": data, "metadata": metadata}


def notebook(*outputs):
    cells = [{"cell_type": "markdown"}, {"cell_type": "code", "outputs": list(outputs)}]
    return {"cells": cells, "metadata": {"widgets": {}, "kernelspec": {}}}


def test_an_explorer_is_saved_as_its_still():
    explorer = widget(nnlib={"still": True})
    saved = notebook(explorer, {"output_type": "stream", "text": "1"})
    keep_stills(saved)
    assert list(explorer["data"]) == ["image/png", "text/plain"]
    assert list(saved["metadata"]) == ["kernelspec"]


def test_a_learners_own_widget_keeps_its_view_and_its_state():
    explorer, own = widget(nnlib={"still": True}), widget()
    saved = notebook(own, explorer)
    keep_stills(saved)
    assert own == widget()
    assert WIDGET_VIEW not in explorer["data"]
    assert "widgets" in saved["metadata"]
