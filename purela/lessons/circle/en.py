"""The report and the lesson on a circle fit, in English."""

WORDS = {
    "read_points": "Read {n:,} points from the columns {names}.",
    "report_title": "Circle fit",
    "report_radius": "The radius is {radius} ({method}).",
    "radius_error": "The radius is {radius}, with standard error {error} ({method}).",
    "method_geometric": "geometric fit",
    "method_qr": "algebraic, by QR",
    "method_normal": "algebraic, normal equations",
    "method_taubin": "Taubin's fit",
    "circle_quality": "RMS deviation;peak to valley;arc covered (degrees)",
    "method_robust": "geometric, without outliers",
    "without": (
        "Without the {names:outlier|outliers} {names} it is {radius}, with standard error {error} "
        "(--method robust)."
    ),
    "radius_head": "radius",
    "center": "centre {axis}",
    "its_errors": "its standard errors",
    "diameter": "diameter",
    "normal": "normal of the plane",
    "flatness": "flatness",
    "by_group": "A circle for each value of {name}:",
    "group_heads": ";points;radius;standard error",
    "title": "Fitting a circle, step by step",
    "system": "From the circle's equation to a linear system",
    "equation": (
        "A point (x, y) lies on the circle with centre (a, b) and radius r when its distance from "
        "the centre is r:"
    ),
    "expand": (
        "The unknowns appear squared, which is awkward. Expand the brackets and gather all the "
        "squares of unknowns into one new unknown, c. What is left is linear in a, b and c:"
    ),
    "first_point": "Each point gives one equation. The first point, ({x}, {y}), gives:",
    "overdetermined": (
        "That makes {n:,} equations in 3 unknowns. Three points fix a circle, and further measured "
        "points will not lie exactly on it, so we solve by least squares: we make the sum of the "
        "squared errors of the equations as small as it can be."
    ),
    "centring": "Centre and scale the points",
    "why_centre": (
        "Far from the origin, x² + y² is huge and nearly the same for every point, so rounding "
        "would hide the differences that matter. We therefore subtract the points' mean, and "
        "divide by their root-mean-square distance from it. That moves and shrinks the circle, and "
        "we will undo it at the end."
    ),
    "rows": (
        "We write the system as Ax = b. Each point gives A the row (2u, 2v, 1) and b the entry u² "
        "+ v². Here x and b are vectors, not coordinates: x holds the three unknowns in the new "
        "coordinates."
    ),
    "two_ways": "Solve it twice: normal equations and QR",
    "radius": "From c to the radius",
    "undo": (
        "The first two unknowns are the centre, and the third is c, which gives the radius by r = "
        "√(c + a² + b²). Multiply by the scale, and add the mean back to the centre:"
    ),
    "own_units": (
        "Solving the system in the original coordinates, as one does by hand, gives this same "
        "centre and c = {c}. So:"
    ),
    "geometric": "The geometric fit, by Gauss-Newton",
    "distances": (
        "What we really want small is each point's miss e: its distance d from the centre, less "
        "the radius."
    ),
    "linearise": (
        "The square root makes this problem nonlinear, so we improve a guess step by step. Moving "
        "the centre by a small (δa, δb) and the radius by δr reduces a point's miss by very nearly "
        "the left side below. Asking that to cancel the miss gives a linear equation for each "
        "point, and together they are Jδ = e:"
    ),
    "first_equation": (
        "At the starting circle, which is step 0 of the table, the first point's equation is:"
    ),
    "iterates": (
        "Solve for δ by least squares, move the centre, take the mean distance as the new radius, "
        "and repeat. A step that would make the fit worse is halved until it does not, and the "
        "last column gives the share taken. The start is normally Taubin's fit, a cousin of the "
        "algebraic one. After {n} {n:step|steps} only rounding is left:"
    ),
    "iterate_heads": "step;r;a;b;RMS;share",
    "why_differ": "Why the algebraic and the geometric radius differ",
    "wrong_distance": "The error of a point's linear equation is not its miss e, but d² − r²:",
    "shrinks": (
        "So the algebraic fit minimises the wrong distance: the miss multiplied by 2r. A smaller "
        "circle scores better for the same misses. When points surround the circle they pin it "
        "down, and this hardly matters. On a short arc many radii fit almost equally well, and the "
        "algebraic fit picks one that is too small."
    ),
    "taubin": (
        "Taubin's fit divides the sum of squares by the mean of (2d)², which takes that factor "
        "out. The result is an eigenvalue problem of order 3, with no iteration."
    ),
    "try_geometric": (
        "The geometric fit, which is the default method, minimises the misses themselves. Run it "
        "to compare."
    ),
    "gap": (
        "Here the points cover {arc:.0f} degrees. The algebraic radius less this one is {gap}, a "
        "fraction {share} of the radius."
    ),
    "trust": "How far to trust the radius",
    "read_circle": (
        "The figure has equal axes, so a round part looks round. Look for gaps in the arc, and for "
        "points off the line."
    ),
    "rms": (
        "The RMS deviation is the size of a typical miss. Peak to valley is the largest miss less "
        "the smallest: the width of a ring that holds every point."
    ),
    "standard_error": (
        "The standard error estimates how much the radius would vary if the part were measured "
        "again with independent errors. J has a row ((x − a)/d, (y − b)/d, 1) for each point. More "
        "points shrink the error, and a short arc swells it."
    ),
    "read_residuals": (
        "Plotted by angle, the misses should be a shapeless band about zero. Two waves in a turn "
        "mean an oval part, and three a part with three lobes, as a three-jaw chuck can leave. A "
        "lone point far from the band is a measurement to check."
    ),
    "first_group": "Each group is fitted in the same way. Here is the working for {name}.",
    "plane": "Find the plane of the points",
    "find_plane": (
        "These points lie in space. The nearest plane passes through their mean m, and PCA finds "
        "it: its normal n is the eigenvector of their covariance matrix with the least variance. "
        "We choose two orthonormal vectors along the plane:"
    ),
    "in_plane": (
        "Each point p is projected on the plane, and from here on x and y are its coordinates "
        "there. At the end, the centre (a, b) goes back to space as m + a·e₁ + b·e₂."
    ),
    "outliers": "Outliers",
    "why_robust": (
        "An outlier pulls a least-squares circle towards itself, and several can hide one another. "
        "So we start from the circle that best fits half of the points, whatever the rest do: "
        "least trimmed squares. Then we let the others in, the nearest first, for as long as "
        "chance can explain their distance."
    ),
    "found": (
        "{n:One point stays|Some points stay} outside. The others miss their circle by {rms} "
        "(RMS). Compare:"
    ),
    "outlier_heads": "point;distance less radius;height above the plane",
    "read_polar": (
        "The polar plot wraps the same misses round the circle, and magnifies them. It shows the "
        "shape of the part, much exaggerated."
    ),
}
