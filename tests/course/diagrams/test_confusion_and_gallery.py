import numpy as np

from nnlib.course.diagrams import confusion, gallery


def places(drawing):
    return {text: box.centre for text, box in drawing.surface.labels}


def test_the_confusion_matrix_has_a_row_for_each_true_class():
    at = places(confusion.of(np.array([[6, 2], [1, 11]]), ["cat", "dog"]))
    assert "17 of 20 are right: 85.0%" in at
    assert at["6"][1] == at["2"][1] == at["75%"][1] < at["11"][1] == at["92%"][1]


def test_a_gallery_starts_a_new_row_after_so_many_columns():
    at = places(gallery.of(np.zeros((3, 400)), ["a", "b", "c\n✗ d"], "Title", columns=2))
    assert at["a"][1] == at["b"][1] < at["c"][1] < at["✗ d"][1]
