"""Each exercise's hints, from a nudge to nearly the code."""

from nnlib.language import later

HINTS = {
    "sigmoid": (
        later("Work from the inside out: −z, then its exponential, then the sum, then 1 over it."),
        later("np.exp works on a number, and on every cell of an array. You need no loop."),
        later("Python divides before it adds, so the whole denominator needs brackets."),
    ),
    "neuron": (
        later("There are two steps: the weighted sum z, then the sigmoid of z."),
        later("theta is one longer than x. theta[0] is the bias, and theta[1:] pairs up with x."),
        later("For two vectors, u @ v multiplies them pair by pair and adds up the products."),
    ),
    "weight_shapes": (
        later("L layers have L − 1 matrices between them. Their keys run from 1 to L − 1."),
        later("A matrix has a row for each unit that it feeds, and a column for each it reads."),
        later("Lists count from 0, so layer l has sizes[l - 1] units. Its bias unit is one more."),
    ),
    "forward": (
        later("Start with a[1]: X turned so that examples are columns, under a row of ones."),
        later("np.vstack([np.ones((1, m)), units]) puts a row of ones on top of units."),
        later(
            "Loop over l from 1 to len(Theta). Each round makes z[l + 1] by one matrix product, "
            "and a[l + 1] from it. Every layer but the last gets a row of ones."
        ),
    ),
    "penalty": (
        later("Find one matrix's sum of squares first. Then add up over every l in Theta."),
        later("M[:, 1:] is M without column 0. M ** 2 squares each cell, and .sum() adds them."),
        later("Multiply by λ/2m once, at the end. In Python, lam / 2 * m is not that."),
    ),
    "cost": (
        later("Run forward first. The last layer's a is h, with a column for each example."),
        later("Y has a row for each example. Turn one of Y and h, and multiply cell by cell."),
        later("Add up both terms over all the cells, divide by −m, and then add the penalty."),
    ),
    "sigmoid_gradient": (
        later("The slope is easiest to write with a = g(z), so compute a first."),
        later("Multiply cell by cell. As a test, the slope at z = 0 is ¼."),
    ),
    "hidden_error": (
        later("Two things happen: the error goes back through the weights, then through g."),
        later("The bias unit has no error. Leave out column 0 of Theta_l and row 0 of a_l."),
        later(
            "The way back through the weights is a matrix product with a transpose. The slope "
            "a(1 − a) then multiplies it cell by cell."
        ),
    ),
    "backprop": (
        later("There are three stages: forward for every a, back for every δ, then Δ and D."),
        later(
            "δ⁽ᴸ⁾ is a[L] minus Y, turned to match. range(L - 1, 1, -1) then counts down through "
            "the hidden layers, and hidden_error gives each δ from the next."
        ),
        later("One matrix product of δ⁽ˡ⁺¹⁾ and the transpose of a⁽ˡ⁾ adds up all m examples."),
        later("Divide Δ by m. Then add (λ/m)Θ to columns 1 onwards, without writing into Theta."),
    ),
    "unroll": (
        later("Flatten each matrix, layer 1 first, and join the pieces with np.concatenate."),
        later('ravel goes row by row unless you give it order="F".'),
    ),
    "roll": (
        later("weight_shapes(sizes) says how many numbers each matrix takes: rows times columns."),
        later("Keep a position in theta. Each matrix starts where the one before ended."),
        later('reshape must fill the matrix in the order that unroll read it: order="F".'),
    ),
    "numerical_gradient": (
        later("Loop over the parameters. Each round calls J twice and fills one cell."),
        later("Make a new vector of zeros in each round, with ε in place i. Add it; subtract it."),
        later("The two points are 2ε apart. That denominator needs brackets."),
    ),
    "random_weights": (
        later(
            "np.random.default_rng(rng) gives a generator, whether rng is a seed or one already."
        ),
        later("weight_shapes(sizes) gives each matrix's key and shape."),
        later("A generator's uniform(low, high, shape) draws a new number for every cell."),
    ),
    "one_hot": (
        later("The result has a row for each example and K columns. Start from zeros."),
        later("Row i gets a single 1, in column y[i]. Classes and columns both count from 0."),
    ),
    "predict": (
        later("Run forward, and take the last layer. Each example has K outputs there."),
        later("argmax gives the place of the largest value. Its axis is the one with K entries."),
    ),
    "cost_function": (
        later("There is no new mathematics here. It joins functions that you already have."),
        later(
            "Roll theta into matrices. Get J from cost and D from backprop, passing lam to both."
        ),
        later("Return J first, then D unrolled into one vector."),
    ),
}
