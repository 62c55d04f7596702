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
    "variables": "Scaling: X is each value less its mean, over the scale.",
    "variable_heads": "mean;variance;scale;row 1 of X",
    "report_covariance": "The covariance matrix C of the scaled variables.",
    "loadings": "Loadings P: the weight of each variable in each component.",
    "variable_meanings": (
        "Variables: r is the correlation with a component, ctr the part of the component due to "
        "the variable, and cos² the part of the variable that it shows."
    ),
    "report_scores": "Scores T = XP: the rows on the new axes (--full shows more; --scores, all).",
    "weighty": "The rows that weigh most in {components}: {rows}.",
    "unusual": "Unusual: {n:,} {n:row is|rows are} past a limit, as 1 in 100 is by chance.",
    "t2_limit": "The 99% limit of T², on {k} {k:component|components}, is {limit}.",
    "residual_limit": "That of the squared residual is {limit}.",
    "unusual_undefined": (
        "With so few rows for the components kept, T² is the same for all, and none can be called "
        "unusual."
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
        "row. PCA finds new, orthogonal axes, the principal components: the first along the "
        "direction in which the data vary most, the second along the best direction that is left, "
        "and so on."
    ),
    "scaling": "Centre and scale the variables",
    "mean": (
        "PCA is about how the rows differ from a typical row, so it begins with the mean of each "
        "variable."
    ),
    "variance": (
        "The variance s² measures the spread about the mean, and its root s is the standard "
        "deviation. We divide by n − 1, not n, because the deviations add up to 0, so that only n "
        "− 1 of them are free."
    ),
    "scale_standard": (
        "To standardise, subtract the mean and divide by s, so that no variable dominates just "
        "because of its unit."
    ),
    "scale_center": (
        "Here the variables are only centred. Those with more spread will weigh more, which makes "
        "sense if they share a unit."
    ),
    "scale_minmax": "Centring that comes to subtracting the mean and dividing by the range:",
    "every_variable": "The same for every variable:",
    "read_pairs": (
        "In the pair plot, each panel shows one variable against another, and the diagonal shows "
        "each one's distribution. A narrow, slanting cloud means that two variables are nearly "
        "redundant, which is what PCA makes use of."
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
    "pair": "{names} (r = {r})",
    "pairs": "The strongest pair is {strong}. The weakest is {weak}.",
    "only_pair": "The only pair is {strong}.",
    "pairs_among": "Only the first {n} variables were compared.",
    "semidefinite": (
        "C is symmetric and positive semidefinite: no direction has a negative variance, though "
        "one has zero if a variable is constant or a combination of others."
    ),
    "components": "The components are the eigenvectors of C",
    "eigenvectors": (
        "A symmetric matrix has orthonormal eigenvectors p. They are the columns of P, and are the "
        "principal components. Their eigenvalues λ, from the largest down, are the diagonal of D:"
    ),
    "wide": (
        "This table has more variables than rows. The rows span only a small space, so we solve a "
        "matrix of order {order} that has the same nonzero eigenvalues as C, and carry its "
        "eigenvectors back to the variables."
    ),
    "by_jacobi": (
        "Jacobi's method rotates two axes at a time until the matrix is diagonal. This section "
        "can be read apart, and has letters of its own: the matrix is A."
    ),
    "by_tridiagonal": (
        "The tridiagonal QR algorithm makes the matrix diagonal by reflections and rotations. "
        "This section can be read apart, and has letters of its own: the matrix is A."
    ),
    "working": "The working: from the matrix to its eigenvalues",
    "sorted": (
        "From the largest down, the eigenvalues are {values}. The columns of P, in the same order:"
    ),
    "signs": (
        "The entries of P are the loadings. Signs are arbitrary, since p and −p are the same "
        "axis, so a book or another program may show a column reversed. Here the entry of largest "
        "absolute value is positive."
    ),
    "flipped": "As asked, {which:component|components} {which} {which:is|are} reversed.",
    "rotation": (
        "PC1 makes an angle of {angle}° with the axis of the first variable, anticlockwise."
    ),
    "scores": "The scores",
    "score_is": (
        "A row's score on a component is its coordinate on that new axis: the dot product of its "
        "row of X with that column of P. So scores belong to rows, and loadings to variables."
    ),
    "other_tools": (
        "Programs that standardise with the divisor n, as FactoMineR and scikit-learn's "
        "StandardScaler do, get {score} for t₁₁."
    ),
    "read_score_pairs": (
        "In the pair plot of the scores no cloud slants, taken as a whole, since the components "
        "are uncorrelated. The numbers on the axes show each one's spread."
    ),
    "shares": "Shares of variance, and how many to keep",
    "share_is": "So each component has a share of the total. Its standard deviation is √λ.",
    "trace": "trace",
    "rules": (
        "No rule for how many to keep is the right one, so compare several. A share rule keeps "
        "the fewest that reach it. Kaiser keeps those with more variance than an average "
        "variable. The broken stick keeps those that beat a random split of the total. The elbow "
        "is where the cumulative curve stands highest above the line between its ends. Parallel "
        "analysis keeps those that beat shuffled data. A rule gives no verdict if no component "
        "stands out."
    ),
    "read_scree": (
        "In the scree plot, the bars are the shares, and the curve beside them is their running "
        "total. See where it crosses the threshold, and where it flattens: components beyond that "
        "elbow add little."
    ),
    "reduction": "The reduction and its residual",
    "keep": "We keep ℓ = {k} {k:component|components}.",
    "keep_example": (
        "With every component kept, nothing is lost. To see a reduction, we keep ℓ = {k}."
    ),
    "lost": (
        "Over all the rows, the sum of the squares of E must equal the sum of the dropped "
        "eigenvalues, multiplied by the divisor of the variances. Here are the two sides:"
    ),
    "still_measured": (
        "Keeping {k} {k:component|components} does not mean measuring only {k} "
        "{k:variable|variables}: PC1 alone is a combination of all {m:,}."
    ),
    "checks": "Checks",
    "meaning": "What the components mean",
    "read_loadings": "The figure shows the loadings of the first components.",
    "contrast": "PC{k} rises with {up}, and falls with {down}.",
    "rises": "PC{k} rises mainly with {up}.",
    "falls": "PC{k} falls mainly with {down}.",
    "not_correlations": (
        "Loadings are not correlations. To get a variable's correlation with a component, "
        "multiply its loading by √λ, and divide by its standard deviation after any scaling: the "
        "root of its entry on the diagonal of C. For {name} and PC{k}:"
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
        "The plot of the scores has a point for each row. Rows that are far apart in it really "
        "differ."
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
        "For example, {names} have r = {r}. The cosine between their arrows here is {good}. With "
        "plain unit eigenvectors as arrows it would be {bad}."
    ),
    "rows": "Influential and unusual rows",
    "row_measures": (
        "For row i and component k, the contribution is the part of the component's variance that "
        "is due to the row. If one row has much of it, the component mainly describes that row. "
        "cos² is the part of the row that the component shows. These rows lie farthest out in the "
        "plane:"
    ),
    "two_distances": (
        "A row can be unusual in two ways. A large Hotelling's T² means that it follows the "
        "pattern of the kept components, but to an extreme. A large squared residual Q means that "
        "it breaks the pattern. Either is a reason to look at a row, not to delete it."
    ),
    "units": "The effect of the units",
    "three_scalings": (
        "PCA follows variance, and variance depends on units. Centring only lets the variables "
        "with the most spread dominate. Standardising divides by the standard deviation, and so "
        "evens the spreads out. Min-max scaling is not standardising: it evens out the ranges, so "
        "one extreme value can shrink a variable."
    ),
    "scale_heads": "treatment;share of PC1",
    "name_standard": "standardise",
    "name_center": "centre only",
    "name_minmax": "min-max, then centre",
    "new_rows": "Projecting new rows",
    "project": (
        "A new row is scaled with the old means and scales, not with its own table's, and then "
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
    "none_unusual": "No row is unusual.",
    "keep_fewer": "To look for unusual rows, keep fewer components.",
    "no_verdict": "no verdict",
    "first_components": "These are the first {shown} of {n:,} components.",
    "the_data": "The data have n = {n:,} rows and m = {m:,} {m:variable|variables}:",
    "for_variable": "For {name}:",
    "centred": "The centred table has each value less its mean:",
    "centred_is_x": "X is the centred table, with each value less its mean:",
    "constant_stays": "A constant variable has no spread to divide by, and stays at 0.",
    "this_is_x": "The table X that is analysed:",
    "this_is_e": "The residual E:",
    "diagonal_known": "The diagonal holds the variances, and C is symmetric:",
    "to_correlations": "Each given covariance is divided by both standard deviations:",
    "correlation_is": (
        "A covariance divided by both standard deviations is the correlation r, between −1 and 1."
    ),
    "equal_pairs": "Every pair is as strong as {strong}.",
    "read_heat_map": (
        "In the heat map, strong colour off the diagonal marks variables that move together, or in "
        "opposite ways."
    ),
    "by_polynomial": "The eigenvalues are the roots of the characteristic polynomial:",
    "cubic": (
        "With alternating signs, its coefficients are the trace, the sum of the three principal "
        "minors of order 2, and the determinant:"
    ),
    "roots_neat": "It factors, and its roots are:",
    "roots_numerically": "Its roots, found numerically, are:",
    "solve_for_p": (
        "For each eigenvalue, find a solution v of (C − λI)v = 0, and divide it by its length:"
    ),
    "why_first": (
        "Why does the first eigenvector have the most variance? The variance along a unit vector u "
        "is uᵀCu. Write u = Pw, in the basis of eigenvectors. Then w has length 1 too, and the "
        "variance is a weighted average of the eigenvalues:"
    ),
    "why_next": (
        "It reaches λ₁ when u = p₁. A u that is orthogonal to p₁ has w₁ = 0, so the most that it "
        "can reach is λ₂, and so on."
    ),
    "read_component_axes": (
        "The figure draws the components over the variables. PC1 is a direction in which the data "
        "spread most."
    ),
    "uncorrelated": (
        "The scores are uncorrelated, and their variances are the eigenvalues. To see why, put T = "
        "XP into their covariance matrix, and then use C = PDPᵀ and PᵀP = I:"
    ),
    "why_trace": (
        "The total variance is the trace of C, the sum of its diagonal. The eigenvalues add up to "
        "it, because a product AB has the same trace as BA:"
    ),
    "hats": (
        "P̂ is the first ℓ columns of P, and T̂ is the reduced table. Going back to the original "
        "axes gives X̂, the orthogonal projection of each row on those components. The residual E "
        "is what they leave:"
    ),
    "check_length": "The component has length 1:",
    "check_lengths": (
        "The columns of P are orthonormal: each has length 1, and any two have dot product 0."
    ),
    "check_sum": "The eigenvalues add up to the trace, {trace}:",
    "check_turned": "On the new axes, the covariance matrix is D:",
    "check_back": "The scores give the table back, since X = TPᵀ:",
    "signs_and_sizes": (
        "Read loadings by size and by sign. A large one means that the variable weighs heavily in "
        "the component. Variables of one sign push the score the same way, and opposite signs make "
        "the component a contrast."
    ),
    "read_contributions": "A variable past the dashed line contributes more than the average.",
    "read_row_contributions": "A row past the dashed line contributes more than the average.",
    "read_unusual": (
        "In the figure, a row to the right of one limit is extreme, and a row above the other "
        "breaks the pattern."
    ),
    "plane_holds": (
        "This plane holds {share} of the variance. Rows that are near in it may still differ in "
        "the components left out."
    ),
    "fewer_components": (
        "{n} centred rows span at most {k} {k:dimension|dimensions}, so there {k:is|are} only {k} "
        "{k:component|components}. The other eigenvalues are 0, and are passed over."
    ),
    "choose_orthogonal": (
        "Where an eigenvalue repeats, choose solutions that are orthogonal to one another."
    ),
    "constant_uncorrelated": (
        "A constant variable has no correlation with anything, and the tables give it 0."
    ),
    "solver_characteristic": "Solver: the characteristic polynomial.",
    "pca:name": "Principal components (PCA)",
    "pca:about": "Principal components of a table or of a covariance matrix.",
    "pca:examples": (
        "  purela pca --example --flip 2,3,4\n  purela pca table.csv --ignore year --keep 0.95 "
        "--scores scores.csv\n  purela pca table.csv --explain --output lesson.html\n  purela pca "
        '--covariance "0,00761 0,00331; 0,00331 0,00840" --explain'
    ),
    "pca:option_full": "show the scores of up to 50 rows; with --json, leave nothing out",
    "pca:option_scale": "standardise (the default), centre only, or min-max",
    "pca:option_keep": "a count such as 2 or a share such as 0.95; all by default",
    "pca:option_flip": "reverse the signs of these components, as in 2,3",
    "pca:option_axes": "the two components to plot and interpret; 1,2 by default",
    "pca:option_parallel": "add parallel analysis to the rules for how many to keep",
    "pca:option_seed": "the seed of parallel analysis; 0 by default",
    "pca:option_covariance": (
        "analyse this covariance matrix, or one triangle of it, in place of a FILE; --scale "
        "standard turns it into correlations"
    ),
    "pca:option_scores": "write the scores",
    "pca:option_reconstruction": "write the rows as the kept components rebuild them",
    "pca:option_project": "give the scores of a second file's rows",
    "pca:option_projected": "write those scores",
    "pca:option_divisor": "of variances; n-1 by default, and n as in FactoMineR",
    "pca:option_supplementary": (
        "columns, of numbers or of categories, to place on the components without using them in "
        "the fit"
    ),
    "pca:option_supplementary_rows": "likewise for rows",
    "pca:option_color": "colour the figures by cos2, contribution, or a column",
    "pca:option_scaled": "write X, the centred and scaled table",
    "pca:option_residual": "write E, what the kept components leave of X",
    "pca:option_solver": (
        "auto takes the polynomial of a neat exercise, else Jacobi, or the quicker one for a "
        "large matrix"
    ),
    "as_equations": "Each component Y, in terms of {names} as they were centred and scaled:",
    "table_is": (
        "The data are a table of n rows, one for each individual, and m columns, one for each "
        "variable. Column j is dⱼ, and its value in row i is dᵢⱼ:"
    ),
    "min_max": "Min-max scaling carries each variable onto the range from 0 to 1:",
    "by_scaling": "On these data:",
    "rotations": "Finding the eigenvalues by rotations",
    "program": "Using the program",
    "options": (
        "In purela, --flip reverses the components that it lists, to match a book's signs, and "
        "--keep chooses how many to keep. --json gives the entries that a table here leaves out. "
        "In Python, result.eigen.steps() gives every rotation."
    ),
    "options_for_rows": (
        "The treatment of the units is chosen with --scale, and the divisor of the variances with "
        "--divisor. --parallel adds parallel analysis, and --scores writes T to a file. The "
        "report names the option behind each decision on how the table was read."
    ),
}
