"""Reports, and the tables that they share with lessons."""

WORDS = {
    "rows": "{n:,} {n:row|rows}",
    "row": "row",
    "note": "Note: {text}",
    "contents": "Contents",
    "wrote": "Wrote {paths}.",
    "abridged": "The dots stand for entries left out: in full, the size is {rows:,} × {columns:,}.",
    "steps_left_out": (
        "These are the first {shown} of {n:,} steps. The others are left out here; in Python, "
        "steps() gives them all."
    ),
    "some_components": "Showing the first {shown} of {n:,} components; --json has them all.",
    "some_variables": "Showing the first {shown} of {n:,} variables; --json has them all.",
    "best_variables": "Showing the {shown} of {n:,} variables that these components show best.",
    "some_rows": "Showing the first {shown} of these {n:,} rows.",
    "read": "Read {n:,} {n:row|rows} and {m:,} {m:variable|variables}: {names}.",
    "read_points": "Read {n:,} points from the columns {names}.",
    "read_new": "Scores of {n:,} new {n:row|rows}, under the fitted means, scales and components.",
    "demo": "purela: a circle and a PCA",
    "demo_part": (
        "What is the radius of this machined part? The measurements are simulated, in millimetres."
    ),
    "demo_iris": (
        "Four lengths were measured on each of 150 iris flowers. Can two numbers a flower tell "
        "most of the story?"
    ),
    "demo_next": (
        'Next: "purela pca --example --explain" shows every step, and "purela pca FILE" analyses a '
        "table of your own."
    ),
    "circle": "Circle fit",
    "radius": "The radius is {radius} ({method}).",
    "radius_error": "The radius is {radius}, with standard error {error} ({method}).",
    "method_geometric": "geometric fit",
    "method_qr": "algebraic, by QR",
    "method_normal": "algebraic, normal equations",
    "method_taubin": "Taubin's fit",
    "circle_quality": "RMS deviation;peak to valley;arc covered (degrees)",
    "pca": "Principal component analysis",
    "first": "The first {k:component holds|two components hold} {share} of the variance.",
    "kept": (
        "The {k} {k:component|components} kept, of {n:,}, {k:holds|hold} {share} of the variance."
    ),
    "scale_standard": "Variables standardised.",
    "scale_center": "Variables centred only.",
    "scale_minmax": "Variables scaled by min-max, and centred.",
    "scale_given": "From a given covariance matrix.",
    "solver_jacobi": "Solver: Jacobi.",
    "solver_tridiagonal": "Solver: tridiagonal QR.",
    "trace": "Total variance (trace): {trace}.",
    "variance_heads": ";eigenvalue;deviation;share;cumulative;ΣE² if cut here",
    "how_many": "How many to keep, by each rule. {rules}.",
    "share_80": "80% share",
    "share_95": "95% share",
    "kaiser": "Kaiser",
    "broken_stick": "broken stick",
    "elbow": "elbow",
    "parallel": "parallel analysis (seed {seed})",
    "variables": "Scaling: X is each value less its mean, over the divisor.",
    "variable_heads": "mean;variance;divisor;row 1 of X",
    "covariance": "Covariance matrix C of X.",
    "loadings": "Loadings P: the weight of each variable in each component.",
    "variable_meanings": (
        "Variables: r is the correlation with a component, ctr the part of the component due to "
        "the variable, and cos² the part of the variable that it shows."
    ),
    "scores": "Scores T = XP: the rows on the new axes (--scores FILE writes them all).",
    "weighty": "The rows that weigh most: ctr and cos² are read as for variables.",
    "unusual": (
        "Unusual rows: {n:,} past the 99% limit of {limits}. One in 100 passes a limit by chance."
    ),
    "t2_limit": "{limit} for T², the distance within the {k} kept {k:component|components}",
    "residual_limit": ", or of {limit} for the squared residual, the distance outside",
    "unusual_undefined": (
        "With this many components every row is equally far out. To look for unusual rows, keep "
        "fewer."
    ),
    "unusual_heads": "row;T²;squared residual",
    "rebuilt": "Row {name}, rebuilt from {k} {k:component|components}, in its own units.",
    "rebuilt_heads": "measured;rebuilt;difference",
    "checks": "Checks, each with its largest relative error.",
    "error": "error",
    "check_orthonormal": "PᵀP = I",
    "check_trace": "Σλ = trace C",
    "check_score_covariance": "covariance of T = D",
    "check_reconstruction": "X = TPᵀ + E",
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
}
