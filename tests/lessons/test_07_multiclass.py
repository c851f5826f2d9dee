import numpy as np
import pytest

import nnlib as nn
from nnlib.course.explorers.pictograms import split, trained
from nnlib.course.scores import accuracy
from nnlib.datasets import shifted

PEDESTRIAN, CAR, MOTORCYCLE, TRUCK = range(4)


@pytest.fixture(scope="module")
def validation():
    return shifted(split()[1], rng=1)


def test_the_hidden_layer_and_the_copies_both_help(validation):
    training = shifted(split()[0])
    start = nn.random_weights([400, 4], rng=0)
    no_hidden_layer = nn.train(start, training.X, nn.one_hot(training.y, 4), 3, 60).Theta
    best = accuracy(trained(True), validation)
    assert best == pytest.approx(0.8, abs=0.03)
    assert accuracy(no_hidden_layer, validation) < best - 0.05
    assert accuracy(trained(False), validation) < best - 0.05


def test_the_confusion_matrix_reads_as_the_lesson_says(validation):
    counts = np.zeros((4, 4))
    np.add.at(counts, (validation.y, nn.predict(trained(True), validation.X)), 1)
    found = np.diag(counts) / counts.sum(axis=1)
    assert found[PEDESTRIAN] > 0.95
    assert found.argmin() == counts.sum(axis=1).argmin() == MOTORCYCLE
    assert counts.sum(axis=1).argmax() == CAR
    np.fill_diagonal(counts, 0)
    assert counts[MOTORCYCLE].argmax() == PEDESTRIAN
    assert {counts[CAR, TRUCK], counts[TRUCK, CAR]} == set(np.sort(counts, None)[-2:])


def test_a_fifth_class_adds_a_row_to_the_last_matrix():
    assert nn.weight_shapes([400, 25, 4]) == {1: (25, 401), 2: (4, 26)}
    assert nn.weight_shapes([400, 25, 5]) == {1: (25, 401), 2: (5, 26)}


def test_softmax_and_sigmoids_pick_the_same_class(validation):
    z = nn.forward(trained(True), validation.X)[0][3]
    softmax = np.exp(z) / np.exp(z).sum(axis=0)
    assert np.array_equal(softmax.argmax(axis=0), nn.predict(trained(True), validation.X))
