"""The report and the lesson on a PCA, in English."""

WORDS = {
    "some_components": "Showing the first {shown} of {n:,} components (--json has all).",
    "some_variables": "Showing the {shown} of {n:,} variables that weigh most (--json has all).",
    "read_new": "Scores of {n:,} new {n:row|rows}, under the fitted means, scales and components.",
    "report_title": "Principal component analysis",
    "first": "The first {k:component holds|two components hold} {share} of the variance.",
    "kept": (
        "The {k} {k:component|components} kept, of {n:,}, {k:holds|hold} {share} of the variance."
    ),
    "report_scale_standard": "Variables standardised.",
    "report_scale_center": "Variables centred only.",
    "report_scale_minmax": "Variables scaled by min-max, and centred.",
    "report_scale_given": "From a given covariance matrix.",
    "solver_jacobi": "Solver: Jacobi.",
    "solver_tridiagonal": "Solver: tridiagonal QR.",
    "report_trace": "Total variance (trace): {trace}.",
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
    "report_covariance": "The covariance matrix C of the scaled variables.",
    "loadings": "Loadings P: the weight of each variable in each component.",
    "variable_meanings": (
        "Variables: r is the correlation with a component, ctr the part of the component due to "
        "the variable, and cos² the part of the variable that it shows."
    ),
    "report_scores": "Scores T = XP: the rows on the new axes (--full shows more; --scores, all).",
    "weighty": "The rows that weigh most in {components}: {rows}.",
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
    "error": "error",
    "check_orthonormal": "PᵀP = I",
    "check_trace": "Σλ = trace C",
    "check_score_covariance": "covariance of T = D",
    "check_reconstruction": "X = TPᵀ + E",
    "idea": (
        "When variables move together, fewer numbers than there are variables can describe each "
        "row. PCA finds new, perpendicular axes, the principal components: the first along the "
        "direction in which the data vary most, the second along the best direction that is left, "
        "and so on."
    ),
    "scaling": "Centre and scale the variables",
    "mean": (
        "PCA is about how the rows differ from a typical row, so it begins with each variable's "
        "mean. For {name}:"
    ),
    "variance": (
        "The variance s² measures the spread about the mean, and its root s is the standard "
        "deviation. We divide by n − 1, not n, because the deviations add up to 0, so that only n "
        "− 1 of them are free."
    ),
    "scale_standard": (
        "To standardise, subtract the mean and divide by s. Every variable then has variance 1, so "
        "none dominates just because of its unit. The scaled table is called X, and its first "
        "entry is:"
    ),
    "scale_center": (
        "Here the variables are only centred: we subtract the mean and divide by 1. Those with "
        "more spread will weigh more, which makes sense if they share a unit. The centred table is "
        "called X, and its first entry is:"
    ),
    "scale_minmax": (
        "Here each variable is scaled by min-max and then centred, which comes to subtracting the "
        "mean and dividing by the range, max − min. The scaled table is called X, and its first "
        "entry is:"
    ),
    "every_variable": "The same is done for every variable:",
    "read_pairs": (
        "In the pair plot, each panel shows one variable against another, and the diagonal shows "
        "each one's distribution. A narrow, slanting cloud means that two variables say nearly the "
        "same thing. That repetition is what PCA removes."
    ),
    "covariance": "The covariance matrix",
    "covariance_is": (
        "The covariance of two variables is the sum of the products of their centred values, over "
        "the same divisor as a variance. It is positive if they rise together, and negative if one "
        "falls as the other rises. The matrix C holds it for every pair, with the variances on its "
        "diagonal."
    ),
    "unit_diagonal": (
        "Since the variables are standardised, their variances are 1, and C is also their "
        "correlation matrix."
    ),
    "pair": "{a} and {b} (r = {r})",
    "pairs": (
        "A covariance divided by both standard deviations is the correlation r, between −1 and 1. "
        "The strongest pair is {strong}. The weakest is {weak}."
    ),
    "only_pair": (
        "A covariance divided by both standard deviations is the correlation r, between −1 and 1. "
        "The only pair is {strong}."
    ),
    "pairs_among": "Only the first {n} variables were compared.",
    "semidefinite": (
        "C is symmetric and positive semidefinite: no direction has a negative variance, but one "
        "can have zero, when a variable is a combination of others. In the heat map, look for "
        "blocks of strong colour, which are variables that move together."
    ),
    "components": "The components are the eigenvectors of C",
    "eigenvectors": (
        "The variance of the data along a unit vector p is pᵀCp. It is greatest along an "
        "eigenvector of C, a direction that C only stretches, and there it equals the stretch λ, "
        "the eigenvalue. The eigenvectors are the columns of P, and the eigenvalues the diagonal "
        "of D:"
    ),
    "wide": (
        "This table has more variables than rows. The rows span only a small space, so we solve a "
        "matrix of order {order} that has the same nonzero eigenvalues as C, and carry its "
        "eigenvectors back to the variables."
    ),
    "by_jacobi": (
        "Jacobi's method finds them, by rotating two axes at a time until the matrix is diagonal. "
        "In the working, the matrix is called A."
    ),
    "by_tridiagonal": (
        "The tridiagonal QR algorithm finds them, by reflections and then rotations that make the "
        "matrix diagonal. In the working, the matrix is called A."
    ),
    "working": "The working: from the matrix to its eigenvalues",
    "sorted": (
        "From the largest down, the eigenvalues are {values}. The columns of P are sorted along "
        "with them, and are the principal components PC1, PC2 and so on. The entries are called "
        "loadings, and there is one for each variable:"
    ),
    "signs": (
        "Signs are arbitrary: p and −p are the same axis, so a book or another program may show a "
        "column reversed. purela makes the entry of largest absolute value positive; to reverse a "
        "column, use --flip, as in --flip 2. If two eigenvalues are equal, even the axes are not "
        "unique, since any rotation of those two would do."
    ),
    "flipped": "As asked, the sign of {which:component|components} {which} has then been reversed.",
    "rotation": (
        "With two variables, PC1 is (cos φ, sin φ), so the new axes are the old ones turned "
        "anticlockwise by φ = {angle}°, up to the sign of PC2. This need not be Jacobi's θ, which "
        "is the shortest turn, and may leave the components in the other order."
    ),
    "read_axes": (
        "Drawn over the variables, PC1 runs along the length of the cloud, and PC2 across it. With "
        "more than two variables they may not look perpendicular."
    ),
    "scores": "The scores",
    "score_is": (
        "A row's score on a component is its coordinate on that new axis: the dot product of its "
        "row of X with that column of P. So scores belong to rows, and loadings to variables. For "
        "the first row and PC1:"
    ),
    "some_scores": "T has a row for each of the {n:,} rows. Among them:",
    "other_tools": (
        "Programs that standardise with the divisor n, as scikit-learn's StandardScaler and prince "
        "do, get slightly larger scores: here {score} for t₁₁."
    ),
    "read_score_pairs": (
        "In the pair plot of the scores no cloud slants, taken as a whole: the components are "
        "uncorrelated. Read the axes' numbers, and see the spread shrink from one component to the "
        "next."
    ),
    "shares": "Shares of variance, and how many to keep",
    "share_is": (
        "The total variance is the trace of C, the sum of its diagonal. Rotating the axes does not "
        "change it, so the eigenvalues add up to it too, and each component has a share. A "
        "component's standard deviation is √λ."
    ),
    "trace": "trace",
    "rules": (
        "No rule for how many to keep is the right one, so compare several. A share rule keeps the "
        "fewest that reach it. Kaiser keeps those with more variance than an average variable. The "
        "broken stick keeps those that beat a random split of the total. The elbow is where the "
        "cumulative curve stands highest above the line between its ends. Parallel analysis "
        "(--parallel, which needs the rows) keeps those that beat shuffled data. A count of 0 "
        "means that no component stands out."
    ),
    "rule_heads": "rule;components",
    "read_scree": (
        "In the scree plot, the bars are the shares, and the curve beside them is their running "
        "total. See where it crosses the threshold, and where it flattens: components beyond that "
        "elbow add little."
    ),
    "reduction": "The reduction and its residual",
    "keep": (
        "We keep only the first ℓ = {k} of P's columns; a hat marks what is made from them. Those "
        "scores are the reduced table. Going back to the original axes gives the nearest table to "
        "X that so few components can make, and the residual E is what is lost:"
    ),
    "keep_example": (
        "With every component kept, nothing is lost. To see a reduction, keep only the first ℓ = "
        "{k} of P's columns; a hat marks what is made from them (--keep chooses how many). Those "
        "scores are the reduced table. Going back to the original axes gives the nearest table to "
        "X that so few components can make, and the residual E is what is lost:"
    ),
    "lost": (
        "Over all the rows, the sum of the squares of E must equal the sum of the dropped "
        "eigenvalues, multiplied by the divisor of the variances. Here are the two sides:"
    ),
    "still_measured": (
        "Keeping {k} {k:component|components} does not mean measuring only {k} "
        "{k:variable|variables}. Each component is a mix of all {m:,}, so all must still be "
        "measured."
    ),
    "checks": "Checks",
    "why_check": (
        "PᵀP = I says that each column of P has length 1, and that different columns have dot "
        "product 0. The eigenvalues must add up to the trace. The scores must be uncorrelated, "
        "with the eigenvalues as their variances. Given rows, the scores must also give X back. "
        "Errors near 1e-16 are only rounding:"
    ),
    "meaning": "What the components mean",
    "read_loadings": (
        "Read loadings by size and by sign. A large one means that the variable weighs heavily in "
        "the component. Variables of one sign push the score the same way, and opposite signs make "
        "the component a contrast."
    ),
    "contrast": "PC{k} rises with {up}, and falls with {down}.",
    "rises": "PC{k} rises mainly with {up}.",
    "falls": "PC{k} falls mainly with {down}.",
    "not_correlations": (
        "Loadings are not correlations. To get a variable's correlation with a component, multiply "
        "its loading by √λ, and divide by its standard deviation s after scaling. For {name} and "
        "PC{k}:"
    ),
    "contribution_and_cos2": (
        "The contribution (ctr) is the loading squared: the part of the component that is due to "
        "this variable. cos² is the correlation r squared: the share of the variable's variance "
        "that this component explains."
    ),
    "read_correlation_circle": (
        "The correlation circle draws each variable at its two correlations. An arrow that nears "
        "the circle is well shown, and a short one lies mostly in other components. Compare "
        "directions only between long arrows."
    ),
    "maps": "The rows in the plane of two components",
    "read_scores": (
        "This plane holds {share} of the variance. Rows that are far apart in it really differ. "
        "Rows that are near may still differ in the components left out."
    ),
    "some_apart": (
        "In this plane only {apart} {apart:separates|separate} cleanly, while {together} overlap. "
        "PCA never sees the groups: it looks for variance, not for differences between them."
    ),
    "all_apart": (
        "In this plane a straight line can part any two of the groups, although PCA never sees "
        "them: it looks only for variance."
    ),
    "none_apart": (
        "In this plane every group overlaps another, at least a little. PCA never sees the groups: "
        "it looks for variance, not for differences between them."
    ),
    "read_biplot": (
        "The biplot adds an arrow for each variable. Rows that lie far in an arrow's direction "
        "tend to be high in that variable. The cosine of the angle between two arrows shows their "
        "correlation only because the arrows are scaled by √λ and the axes are equal, and even "
        "then only roughly."
    ),
    "angles": (
        "For example, {a} and {b} have r = {r}. The cosine between their arrows here is {good}. "
        "With plain unit eigenvectors as arrows it would be {bad}."
    ),
    "rows": "Rows that weigh most, and unusual rows",
    "row_measures": (
        "For row i and component k, the contribution is the part of the component's variance that "
        "is due to the row. If one row has much of it, the component mainly describes that row. "
        "cos² is the part of the row that the component shows. These rows lie farthest out in the "
        "plane:"
    ),
    "two_distances": (
        "A row can be unusual in two ways. A large Hotelling's T² means that it follows the "
        "pattern of the kept components, but to an extreme. A large squared residual Q means that "
        "it breaks the pattern; Q is 0 if every component is kept. Either is a reason to look at a "
        "row, not to delete it."
    ),
    "units": "The units change the answer",
    "three_scalings": (
        "PCA follows variance, and variance depends on units. Centring only lets the variables "
        "with large numbers dominate. Standardising gives each variance 1. Min-max scaling is not "
        "standardising: it gives each range 1, so the variances still differ, and one extreme "
        "value can shrink a variable. Choose with --scale."
    ),
    "scale_heads": "treatment;share of PC1",
    "name_standard": "standardise",
    "name_center": "centre only",
    "name_minmax": "min-max, then centre",
    "new_rows": "Projecting new rows",
    "project": (
        "A new row is scaled with the old means and divisors, not with its own table's, and then "
        "multiplied by the same P. It is placed among the old rows without moving the axes."
    ),
    "weightiest_rows": "Showing the {shown} of {n:,} rows that weigh most.",
    "farthest_rows": "Showing the {shown} farthest of these {n:,} rows.",
    "divisor_n": "Divisor n.",
    "variance_n": (
        "The variance s² measures the spread about the mean, and its root s is the standard "
        "deviation. Here we divide by n, as asked; the other convention is n − 1."
    ),
    "extra_variables": "Supplementary variables: their correlations with the components.",
    "extra_columns": "Supplementary categories: η² is the share of a component that they explain.",
    "extra_categories": "Each category's centre, and its v-test. Beyond ±2, it stands apart.",
    "extra_rows": "Supplementary rows: their scores, and the part of each that these show.",
    "tied": "{name} is tied to these, with p under 0.05:",
    "untied": "Nothing is tied to {name} with p under 0.05.",
    "strongest_ties": "Showing the {shown} strongest of {n:,} ties.",
    "tied_most": "{name} is tied most to {ties}.",
    "supplementary": "Supplementary columns and rows",
    "why_supplementary": (
        "These took no part in finding the components, and so they are an independent help in "
        "reading them. A variable is placed by its correlations with the scores. A category is "
        "placed at the mean score of its rows, and its v-test counts how many standard errors that "
        "lies from 0, if the rows had been drawn at random. A row is scaled as the others were, "
        "and multiplied by P."
    ),
    "description": "Describing each component",
    "how_described": (
        "A variable is tested by its correlation r with the scores, a column of categories by the "
        "share η² of their variance that lies between its categories, and one category by its "
        "v-test. p is the chance of so strong a tie by luck. The components are made from the "
        "active variables, so for those it only ranks the ties."
    ),
    "report_checks": "Checks, each with its largest relative error.",
}
