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
        "The unknowns appear squared. Expand the brackets, and gather all the squares of unknowns "
        "into one new unknown, c. What is left is linear in a, b and c:"
    ),
    "first_point": "Each point gives one equation. The first point, ({x}, {y}), gives:",
    "overdetermined": (
        "There are more equations than unknowns, and measured points do not as a rule lie exactly "
        "on one circle. So we solve by least squares, which makes the sum of the squared errors of "
        "the equations as small as it can be."
    ),
    "centring": "Why a computer centres first",
    "why_centre": (
        "Far from the origin, x² + y² is huge and nearly the same for every point, so rounding "
        "would hide the differences that matter. A computer therefore subtracts the points' mean, "
        "and divides by their root-mean-square distance from it. That only moves and scales the "
        "circle, and is undone at the end."
    ),
    "rows": (
        "Now write the system Az = h in the new coordinates. Each point gives A the row (2u, 2v, "
        "1), and h the entry u² + v²:"
    ),
    "undo": (
        "The first two unknowns are the centre, and the third is c. Multiply by the scale, and add "
        "the mean back to the centre:"
    ),
    "geometric": "The geometric fit, by Gauss-Newton",
    "distances": (
        "What we really want small is each point's residual e: its distance d from the centre, "
        "less the radius."
    ),
    "linearise": (
        "The square root makes this problem nonlinear, so we improve an estimate step by step. "
        "Moving the centre by a small (δa, δb) and the radius by δr reduces a point's residual by "
        "very nearly the left side below. Asking that to cancel the residual gives a linear "
        "equation for each point. Together they are Jδ = e, where J is the Jacobian:"
    ),
    "first_equation": (
        "At the starting circle, which is step 0 of the table, the first point's equation is:"
    ),
    "iterates": (
        "Solve for δ by least squares, move the centre, take the mean distance as the new radius, "
        "and repeat. A step that would make the fit worse is halved until it does not, and the "
        "last column gives the share taken. The start is normally Taubin's fit, a variant of the "
        "algebraic one. After {n} {n:step|steps} only rounding is left:"
    ),
    "iterate_heads": "step;r;a;b;RMS;share",
    "why_differ": "Why the algebraic and the geometric radius differ",
    "wrong_distance": "The error of a point's linear equation is not its residual e, but d² − r²:",
    "shrinks": (
        "So the algebraic fit minimises the wrong distance: the residual multiplied by 2r. A "
        "smaller circle scores better for the same residuals. When points surround the circle this "
        "hardly matters. On a short arc many radii fit almost equally well, and the algebraic fit "
        "tends to pick one that is too small."
    ),
    "taubin": (
        "Taubin's fit divides the sum of squares by the mean of (2d)², which takes that factor "
        "out. The result is an eigenvalue problem of order 3, with no iteration."
    ),
    "gap": (
        "Here the points cover {arc:.0f} degrees. The algebraic radius less this one is {gap}, a "
        "fraction {share} of the radius."
    ),
    "trust": "The precision of the radius",
    "read_circle": (
        "The figure has equal axes, so a round part looks round. Look for gaps in the arc, and for "
        "points off the curve."
    ),
    "rms": (
        "The RMS deviation is the size of a typical residual. Peak to valley is the largest "
        "residual less the smallest: the width of a ring that holds every fitted point."
    ),
    "standard_error": (
        "The standard error estimates how much the radius would vary if the part were measured "
        "again with independent errors. The Jacobian J has a row ((x − a)/d, (y − b)/d, 1) for "
        "each point. More points make the error smaller, and a short arc makes it larger."
    ),
    "read_residuals": (
        "Plotted by angle, the residuals should be a shapeless band about zero. Two waves in a "
        "turn mean an oval part, and three a part with three lobes, as a three-jaw chuck can "
        "leave. A lone point far from the band is a measurement to check."
    ),
    "first_group": "Each group is fitted in the same way. Here is the working for {name}.",
    "plane": "Find the plane of the points",
    "find_plane": (
        "These points lie in space. The nearest plane passes through their mean m, and PCA finds "
        "it: its normal w₃ is the eigenvector of their covariance matrix with the least variance. "
        "We choose two orthonormal vectors along the plane:"
    ),
    "in_plane": (
        "Each point p is projected on the plane, and from here on x and y are its coordinates "
        "there. At the end, the centre (a, b) goes back to space as m + a·w₁ + b·w₂."
    ),
    "outliers": "Outliers",
    "why_robust": (
        "An outlier pulls a least-squares circle towards itself, and several can hide one another. "
        "So we start from the circle that best fits half of the points, whatever the rest do: "
        "least trimmed squares. Then we let the others in, the nearest first, for as long as "
        "chance can explain their distance."
    ),
    "found": (
        "{n:One point stays|Some points stay} outside. The RMS residual of the others is {rms}. "
        "Compare:"
    ),
    "outlier_heads": "point;distance less radius;height above the plane",
    "read_polar": (
        "The polar plot wraps the residuals round the circle, and magnifies them to show the shape "
        "of the part."
    ),
    "stacked": (
        "The {n:,} points give a system Az = h for the unknowns z = (a, b, c). Each gives A a row "
        "(2x, 2y, 1), and h an entry x² + y²:"
    ),
    "determined": (
        "Three points give as many equations as unknowns, so the circle passes through all three."
    ),
    "solving": "The normal equations and the radius",
    "normal_equations": (
        "The least-squares solution satisfies the normal equations. Each entry of AᵀA and of Aᵀh "
        "is the dot product of two columns:"
    ),
    "eliminate": "Gaussian elimination on AᵀA, with Aᵀh beside it:",
    "back": "Back substitution gives the centre (a, b) and c, and from them the radius:",
    "too_far": (
        "This system is too ill-conditioned to be solved from the decimals shown. Its solution, "
        "found after centring, is:"
    ),
    "conditions": (
        "The condition number says how far a system can magnify rounding errors. That of A is "
        "{own} as it stands, and {centred} in the new coordinates u and v. That of AᵀA is its "
        "square."
    ),
    "c_cancels": (
        "So far from the origin, c cancels nearly all of a² + b², and their decimals cannot give "
        "r. It too was found after centring."
    ),
    "circle:name": "Fit a circle",
    "circle:about": "Fit a circle to measured points.",
    "circle:examples": (
        "  purela circle --example\n  purela circle points.csv --columns east,north --svg figures"
        "\n  purela circle points.csv --method qr --explain"
    ),
    "circle:option_method": (
        "geometric (the default) minimises the distances; robust does so without the outliers; qr "
        "and normal solve the linear system"
    ),
    "by_qr": (
        "Factor A = QR, where Q has orthonormal columns and R is triangular. The least-squares "
        "solution satisfies Rz = Qᵀh, which back substitution solves:"
    ),
    "program": "Using the program",
    "options": (
        "In purela, --method chooses the fit: normal and qr stop at the linear system; geometric, "
        "the default, minimises the residuals themselves; and robust does so without the "
        "outliers. The report names the option behind each decision on how the points were read."
    ),
    "refined": "That is the algebraic fit. The radius asked for ({method}) is {radius}.",
}
