from nnlib.course.drawing.palette import class_colour, class_marker


def test_ten_classes_differ_in_colour_and_in_shape():
    assert len(set(map(class_colour, range(10)))) == len(set(map(class_marker, range(10)))) == 10


def test_a_hundred_classes_differ_in_colour_or_in_shape():
    assert len({(class_colour(k), class_marker(k)) for k in range(100)}) == 100
