"""The report and the lesson on a regression, in English."""

WORDS = {
    "title": "Regression",
    "intercept": "intercept",
    "heads": ";coefficient;standard error;t;p",
    "deviation": "residual standard deviation",
    "freedom": "degrees of freedom",
    "prediction_heads": "standard error;95% from;to",
    "predictions": (
        "Predictions, each with the standard error of the fit there, and the range in which a new "
        "measurement would fall 95 times in 100."
    ),
    "bare_predictions": "Predictions.",
    "beyond": "Extrapolated, beyond the range that was measured: {names}.",
    "design": "The model and its design matrix",
    "model": "We look for the coefficients β that bring the model nearest to the data:",
    "rows": (
        "Each of the {n:,} {n:row|rows} gives one equation, which is linear in β. Together they "
        "are Aβ ≈ b, where b holds the measured y, and the design matrix A has a column for each "
        "term: {terms}."
    ),
    "ones": "The intercept multiplies 1 in every equation, so its column is all ones.",
    "solving": "Least squares",
    "least_squares": (
        "The sum of the squared errors, ‖b − Aβ‖², is least when Aβ is the orthogonal projection "
        "of b on the column space of A."
    ),
    "long_numbers": (
        "In floats the normal equations can lose many digits. Here the sums are formed exactly, "
        "and the system is solved with digits to spare. Only what is shown is rounded."
    ),
    "residuals": "Residuals and R²",
    "fitted": (
        "The fitted values are Aβ, and each residual e is the measured y less the fitted one:"
    ),
    "row_heads": "row;measured;fitted;residual",
    "explained": (
        "With no predictor, the best guess would be the mean of y. R² is the share of that guess's "
        "squared errors that the model removes:"
    ),
    "explained_from_zero": (
        "With no intercept, R² compares the model with guessing 0 for every row:"
    ),
    "errors": "Standard errors and tests",
    "noise": (
        "The residuals estimate the standard deviation s of the noise. Of the n = {n:,} degrees of "
        "freedom, the coefficients have used p = {p}."
    ),
    "standard_error": (
        "If the errors are independent and of one size, β has the covariance matrix s²(AᵀA)⁻¹. "
        "The roots of its diagonal are the standard errors, and t counts how many of them a "
        "coefficient lies from 0. For {name}:"
    ),
    "p_is": (
        "The p-value is the chance of a t so far from 0 if the true coefficient were 0, by "
        "Student's distribution with {freedom:,} {freedom:degree|degrees} of freedom. A small one, "
        "such as under 0.05, is evidence that the term matters. It does not show a cause."
    ),
    "pattern": "Is anything left in the residuals?",
    "read_residuals": (
        "If the model is right, the residuals scatter evenly about 0. A bend calls for another "
        "term, such as a higher power. A funnel means that the noise is not of one size, and the "
        "standard errors are then rough."
    ),
    "predicting": "Predictions",
    "predict": (
        "Write the new values as a row a of the design matrix. Its leverage h grows with its "
        "distance from the data. The fit has the standard error s√h there, and a new measurement, "
        "which adds its own noise, has s√(1 + h)."
    ),
    "letters": "The response y is {y}, and the {names:predictor is|predictors are} {names}.",
    "first_interval": (
        "The first prediction is {y}, with leverage {h}. Student's t for 95% is {t}, so its "
        "interval reaches this far on each side:"
    ),
    "regress:name": "Regression",
    "regress:about": "Fit any model that is linear in its coefficients.",
    "regress:examples": (
        '  purela regress "x y; 1 5; 2 7; 3 8; 4 11" --predict 5 --explain\n  purela regress "t N; '
        '0 100; 1 61; 2 37; 3 22" --y "log(N)"\n  purela regress --example --y petal_width --x '
        "petal_length,species\n  purela regress table.csv --y price --x area,rooms --weights "
        '"1/area"'
    ),
    "regress:option_y": (
        'the response, a column or an expression such as "log(N)"; by default the column y, or '
        "the second of two"
    ),
    "regress:option_x": (
        "the predictors: columns of numbers, categories or dates, or expressions such as "
        '"1/t,a*b"; by default, all the other numeric columns'
    ),
    "regress:option_degree": "add the powers of each predictor up to N",
    "regress:option_no_intercept": "make the fit pass through the origin",
    "regress:option_predict": 'predict at these values, such as "5 6", or at the rows of a file',
    "regress:option_full": "with --json, leave nothing out, however large the table",
    "law": "That is, {law}",
    "interval_heads": "95% interval;from;to",
    "adjusted": "adjusted R²",
    "unit_deviation": "standard deviation at weight 1",
    "f": "F, on {k} and {n:,} degrees of freedom",
    "f_p": "p of that F",
    "undone": "They are in the units of {y}. Each is a median, and its range is not symmetric.",
    "still_linear": (
        "A term may be any function of the measurements. Least squares asks only that the model "
        "be linear in its coefficients."
    ),
    "weighting": "Weights",
    "why_weights": (
        "A precise row should count for more. So each has a weight w, which is proportional to 1 "
        "over its variance, and we make Σwe² least:"
    ),
    "scale_rows": (
        "Let W be the diagonal matrix of the weights. Multiplying each equation by the root of "
        "its weight makes that a plain sum of squares:"
    ),
    "its_normal_equations": "Write its normal equations, and the roots meet in the middle:",
    "weighted_sums": (
        "Each entry is the sum, over the rows, of the weight times the entries of two columns:"
    ),
    "weighted_mean": "Here that mean is the weighted one, Σwy/Σw.",
    "undoing": "Undoing the logarithm",
    "raise": (
        "Raise {base} to each side. The sum becomes a product: the intercept gives a constant "
        "factor, and a term that is itself a logarithm gives a power."
    ),
    "relative_errors": (
        "A difference of logarithms is a ratio. So this fit makes the relative errors small, and "
        "a row with a small value counts as much as one with a large value. A fit of the "
        "differences themselves would give other numbers."
    ),
    "variance": "The F test, by Pythagoras",
    "pythagoras": (
        "The residuals are orthogonal to every column of A, and so to what the model explains. "
        "The two are the legs of a right triangle, and their squares add up to the total:"
    ),
    "parts": "explained;residual;total",
    "part_heads": ";sum of squares;degrees of freedom;mean square",
    "why_f": (
        "Noise alone would spread evenly over the degrees of freedom, and the first two mean "
        "squares would be alike. F is their ratio:"
    ),
    "chance_of_f": (
        "If no predictor mattered, the chance of so large an F, on {k} and {n:,} degrees of "
        "freedom, would be {p}."
    ),
    "why_adjusted": (
        "Any new term raises R². The adjusted R² compares mean squares, and so rises only if the "
        "term earns its degree of freedom:"
    ),
    "interval_is": (
        "A 95% interval reaches t standard errors to each side, and here Student's t is {t}:"
    ),
    "predict_weighted": (
        "Write the new values as a row a of the design matrix. The fit has the standard error s√h "
        "there, and a new measurement of weight w, which adds its own noise, has s√(1/w + h)."
    ),
    "regress:option_weights": (
        'a column or an expression, such as "1/s^2", that is proportional to 1 over the variance '
        "of each row"
    ),
    "regress:label_weights": "Weights, such as 1/s^2",
    "weighted_error": (
        "If the errors are independent, and each has the variance s²/w, then β has the covariance "
        "matrix s²(AᵀWA)⁻¹. The roots of its diagonal are the standard errors, and t counts how "
        "many of them a coefficient lies from 0. For {name}:"
    ),
    "weighted_legs": (
        "With weights, what is orthogonal is those vectors after each row is multiplied by √w."
    ),
}
