"""Rounding at work, in English."""

WORDS = {
    "in_digits": (
        "Every number, and the result of every operation, is rounded to {t} significant "
        "{t:digit|digits}, with halves away from zero. So here = means equal after that rounding."
    ),
    "in_floats": (
        "The work is in floats, which round every operation to about 16 significant digits."
    ),
    "beside": "Beside the exact answer",
    "exactly": "With no rounding: {text}",
    "rank": "Rounding has changed the rank. It came out as {ours}, and is really {exact}.",
    "no_answer": "With no rounding, the answer is of another kind. So no digit is right.",
    "exact_is": "With no rounding:",
    "columns": (
        "The worst column of {name} has {n} correct {n:digit|digits} of {t}, beside its largest "
        "entry."
    ),
    "heads": ";rounded;exact;correct digits",
    "worst": "The worst entry has {n} correct {n:digit|digits} of {t}.",
    "only": "It has {n} correct {n:digit|digits} of {t}.",
    "counting": "A number has n correct digits if its relative error is at most 5 × 10⁻ⁿ.",
    "where": "Where the digits went",
    "finishing": (
        "To judge a step, finish the problem from there with no more rounding, and count the "
        "correct digits of that answer."
    ),
    "stage_heads": "after;digits left;",
    "stage_data": "rounding the data",
    "stage_normal": "forming AᵀA and Aᵀb",
    "stage_end": "the last operations",
    "projecting": "taking from a{j} its part along q{i}",
    "normalising": "making q{j} a unit vector",
    "reflecting": "reflecting column {j}",
    "zeroing": "writing 0 for rounding error",
    "here": "This is where digits are lost.",
    "went": "Digits went at this step: {step}.",
    "none_went": "No step lost more than rounding must.",
    "why_data": (
        "The problem is ill-conditioned: rounding its data already changes its answer that much. "
        "No method can win those digits back."
    ),
    "why_multiplier": (
        "The pivot is small, so a multiplier is as large as {factor}. That multiple of the "
        "pivot's row swamps the row that it is taken from, whose own numbers are rounded away. "
        "One equation is as good as lost."
    ),
    "why_move": (
        "Nearly equal numbers are subtracted, here or later. Their leading digits cancel, and the "
        "rounding errors of this step are large beside what is left."
    ),
    "why_end": (
        "The last subtractions cancel the leading digits, and what is left is largely rounding "
        "error."
    ),
    "why_normal": (
        "What tells the columns apart is small, and in AᵀA it is squared, which pushes it past "
        "the last digit."
    ),
    "exactly_it_is": "With no rounding:",
    "but_rounded": "As it was computed:",
    "why_parallel": (
        "The columns are nearly parallel, so little is left after subtracting a projection. The "
        "rounding error of this step is large beside that little."
    ),
    "why_classical": (
        "The classical method takes the dot product of q{i} with the original a{j}. That is right "
        "only if q{i} is exactly orthogonal to the earlier q, and rounding has spoiled that. The "
        "modified method uses what is left of a{j}, and so also takes out the errors made so "
        "far."
    ),
    "other_ways": "The methods compared",
    "methods": "On the same numbers, in the same arithmetic:",
    "method_heads": "method;correct digits",
    "qr_heads": "method;correct digits;largest of QᵀQ − I",
    "fails": "no answer",
    "first": "the first pivot",
    "largest": "partial pivoting",
    "normal": "normal equations",
    "qr": "QR",
    "classical": "classical Gram-Schmidt",
    "modified": "modified Gram-Schmidt",
    "householder": "reflections",
    "about_first": (
        "Partial pivoting takes the largest entry of the column as its pivot, so no multiplier is "
        "over 1 in size. That is why computers use it."
    ),
    "about_normal": (
        "The condition number of AᵀA is the square of that of A, so the normal equations can lose "
        "twice as many digits as QR, which never forms that product."
    ),
    "about_classical": (
        "On paper all three give the same Q. With rounding, its loss of orthogonality grows with "
        "the square of the condition number in the classical method, with the condition number "
        "itself in the modified one, and not at all with reflections."
    ),
}
