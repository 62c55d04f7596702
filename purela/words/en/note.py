"""Notes on results."""

WORDS = {
    "and": "{items} and {last}",
    "and_more": "{items} and {n:,} more",
    "repeated": (
        "Eigenvalues {which}, counting from the largest, are equal. So their eigenvectors are not "
        "unique: any orthogonal axes in the same space would do."
    ),
    "repeated_components": (
        "Components {which} have equal eigenvalues, so their axes are not unique: any rotation of "
        "them would do."
    ),
    "empty_components": (
        "{which:Component|Components} {which} {which:has|have} no variance, because some variables "
        "are constant or are combinations of others."
    ),
    "constant": (
        "The values in {which:column|columns} {which} ({names}) are constant, and add no variance."
    ),
    "checked_components": "The checks cover the first {n} components.",
    "checked_rows": (
        "The checks use a sample of {n} rows, and take the covariance of the scores from that of "
        "all the rows."
    ),
    "rows_omitted": (
        "Results for each row are given for up to {n:,} rows. Add --full for them, or --scores for "
        "a CSV file."
    ),
    "meanings_omitted": (
        "Past {n:,} loadings, correlations, contributions, cos2 and the results for each row are "
        "left out. Add --full for them, or keep fewer components."
    ),
    "covariance_omitted": "The covariance matrix is given for up to {n:,} variables.",
    "three_points": "Three points fix a circle exactly, so there is no standard error.",
    "short_arc": (
        "The points cover a short arc of {arc:.3g} degrees. The radius is poorly determined, and "
        "the algebraic fit tends to shrink it."
    ),
    "not_round": (
        "The points are far from any circle: the RMS deviation is {share:.0%} of the radius."
    ),
    "footnotes": "Left out as a footnote: {where}.",
    "text_columns": "Left out as text: {names}.",
    "empty_columns": "Left out as empty, or as jottings beside the table: {names}.",
    "identifier_columns": (
        "No variable, since {names:its header and its numbers identify|their headers and their "
        "numbers identify} the rows: {names} (--columns keeps {names:it|them})."
    ),
    "unchosen_columns": "Left out as not chosen: {names}.",
    "ignored_columns": "Left out as asked: {names}.",
    "outliers": (
        "{names:Point|Points} {names} {names:is an outlier|are outliers}, and {names:is|are} still "
        "in the fit. Without {names:it|them} the radius is {radius:.8g} (--method robust)."
    ),
    "outliers_left_out": (
        "{names:Point|Points} {names} {names:is an outlier|are outliers}, and {names:is|are} left "
        "out of the fit."
    ),
    "oval": (
        "The residuals are not noise: a pattern of {k} waves in a turn explains {share:.0%} of "
        "their squares. The part looks oval."
    ),
    "lobes": (
        "The residuals are not noise: a pattern of {k} waves in a turn explains {share:.0%} of "
        "their squares. The part seems to have lobes."
    ),
    "not_flat": (
        "The points are far from any plane: their flatness is {share:.0%} of the radius. If the "
        "third coordinate is a height on a cylinder, name the other two with --columns."
    ),
    "level": "The points do not vary in {names}, so they are fitted in the other two coordinates.",
    "separate": "The groups do not lie on one circle. To pool them anyway, --ignore {name}.",
    "in_group": "Group {name}: {note}",
    "of": "{name}: {note}",
    "lines": "{which:line|lines} {which}",
    "rows": "{which:row|rows} {which}",
    "column": "column {k}",
    "sheet": "Read the sheet {name}. The workbook also has {others} (--sheet).",
    "skipped": "Skipped as titles, comments or units: {where} (--skip, --header).",
    "no_header": "The first row is data, so the columns are called x1, x2, ... (--header).",
    "numeric_header": "The numbers in the first row name the columns (--header).",
    "totals": (
        "Left out as {n:a summary|summaries} of other rows, as {n:it is|they are} marked: {where} "
        "(--rows all keeps {n:it|them})."
    ),
    "doubtful_totals": (
        "Marked as {n:a summary|summaries}, but kept as data, since the numbers do not agree: "
        "{where}. To leave {n:it|them} out: --ignore-rows {name}."
    ),
    "ignored_rows": "Left out as asked: {where}.",
    "dropped": "Left out {n:,} {n:row|rows} with missing values in {names}: {where} (--missing).",
    "filled": "Filled {n:,} missing {n:value|values} with the column's mean: {where}.",
    "point": "The decimal mark is the point, in numbers such as {cell} (--decimal).",
    "comma": "The decimal mark is the comma, in numbers such as {cell} (--decimal).",
    "units": "Read as the {names:unit|units} of {names}: {units}.",
    "doubtful_identifiers": (
        "Kept as a variable, since only its header is that of the rows' names: {names} (--ignore, "
        "--label)."
    ),
    "names": "The rows are named by column {name} (--label).",
    "groups": "The label column {name} gives {n:,} {n:group|groups} (--label).",
    "matrix_words": "Left out of the matrix as a header, a title or a comment: {where} (--header).",
    "matrix_names": "Left out of the matrix as the names of its rows: {names}.",
    "and_i": "{items} and {last}",
    "blocks": "Each cell of {names} is taken to hold for the empty ones below it (--ignore).",
    "contents": "Contents",
    "wrote": "Wrote {paths}.",
    "unplaced": "{n} {n:name is|names are} left out for lack of room.",
    "working_rank": (
        "To working precision, the rank is {rank}: what is left of the matrix beyond that is no "
        "larger than its rounding errors."
    ),
    "working_precision": ", to working precision",
    "shortest": (
        "The columns are dependent (the rank is {rank}), so other solutions fit just as well. This "
        "is the shortest: add to it any vector of the null space, of dimension {free}, for the "
        "others."
    ),
    "table_size": "{n:,} {n:row|rows} and {m:,} {m:variable|variables}.",
    "gradient": "The numbers of {name} colour the rows (--label).",
    "supplementary_columns": "Supplementary {names:column|columns}: {names}.",
    "supplementary_rows": "Supplementary {n:row|rows}: {where}.",
    "response": "{name} is taken as the response (--y).",
    "perfect_fit": (
        "The fit passes through every point, so the standard errors are 0 and there is no t."
    ),
    "no_freedom": (
        "With as many coefficients as rows the fit must pass through every point, so there are no "
        "standard errors."
    ),
    "constant_response": "{name} is constant, so there is no variance to explain, and no R².",
    "no_intercept": (
        "Without an intercept, R² measures the response from 0 and not from its mean. It cannot be "
        "compared with that of a model that has one."
    ),
    "collinear": (
        "The other predictors explain over 99% of {names:|each of }{names} (collinearity), so "
        "{names:its coefficient is|their coefficients are} hard to interpret, though the fit "
        "itself is sound."
    ),
    "residuals_omitted": (
        "Results for each row are given for up to {n:,} rows. Add --full for them."
    ),
    "row_head": "row",
    "names_head": "rownames",
    "stepper": "Previous;Next;Play;Pause;Show all",
    "counter_yes": "Yes, it was measured or set",
    "counter_no": "No, it only names the rows",
    "summary_yes": "Yes, it is by chance",
    "summary_no": "No, {n:it is a total or a mean|they are totals or means}",
    "beside_yes": "Yes, with some values missing",
    "beside_no": "No, use only {first}",
    "covariance_yes": "Yes",
    "covariance_no": "No, its rows are observations",
    "decimal_yes": "Yes, three of them",
    "decimal_no": "No, it is {whole}",
    "header_yes": "Yes",
    "header_no": "No, it is data",
    "spellings": "Read {others} as {names}, since only the case or a last stop differs.",
    "hidden_rows": (
        "Hidden or filtered in the workbook, and read all the same: {where} (--ignore-rows)."
    ),
    "of_new_rows": "In the new rows: {note}",
    "below_yes": "Yes",
    "below_no": "No, {n:it is a summary|they are summaries} too",
    "outgrown": (
        "The exact numbers of this problem grew too long, or needed a root of a root. So all of "
        "it was worked in floats."
    ),
    "a_number": "a number",
    "a_matrix": "a {shape} matrix",
    "a_vector": "a vector of {n} entries ({shape})",
    "is": "{part} is {what}",
    "rule_number_and_matrix": (
        "A number cannot be added to a matrix or a vector. For a multiple of the identity, write "
        "it as in 2I."
    ),
    "rule_same_shape": "A sum needs equal shapes.",
    "rule_inner": "The first needs as many columns as the second has rows.",
    "rule_two_vectors": (
        "Write u.v for the dot product, cross(u, v) for the cross product, or uv' for the outer "
        "product."
    ),
    "rule_divisor": (
        "Only a number can divide. Put the whole divisor in brackets, or for a matrix, multiply "
        "by its inverse, as in A^-1."
    ),
    "rule_vectors": "That operation is for vectors.",
    "rule_in_space": "A cross product needs two vectors of 3 entries.",
    "rule_same_length": "They need the same number of entries.",
    "rule_square": "That needs a square matrix.",
    "rule_numbers": "Only numbers can stand there.",
    "vector_list_yes": "Yes, make them orthonormal",
    "vector_list_no": "No, they are its rows",
    "left_sides": "The constant terms are not used.",
    "turned_lines": "{which:column|columns} {which} of the original",
    "few_rows": (
        "There are more variables than rows. If each column is an observation, give --transpose."
    ),
    "doubtful_diagonal": (
        "Floats cannot tell whether A has a diagonal form. Some eigenvalues are equal or nearly "
        "so, and their eigenvectors are too few or nearly parallel. Such eigenvalues may have "
        "only a few correct digits, and a real one may look like a complex pair. With exact "
        "entries, up to order 8, the question is settled."
    ),
    "not_dominant": (
        "This is not the dominant eigenvalue: the start has no part along its eigenvector. Try "
        "another start."
    ),
    "no_weight": "Left out {n:,} {n:row|rows} of weight 0: {where}.",
    "in_days": "{name} counts in days from {start}.",
    "in_seconds": "{name} counts in seconds from 0:00:00.",
    "indicators": (
        "{name} becomes a column of ones and zeros for {levels:|each of }{levels}, and "
        "{levels:its coefficient is a difference|their coefficients are differences} from "
        "{first}."
    ),
    "every_level": (
        "{name} becomes a column of ones and zeros for each of its levels, which take the place "
        "of an intercept."
    ),
    "weighted": (
        "Each squared residual has the weight {weights}, which is taken as proportional to 1 over "
        "the variance of that row."
    ),
    "of_logarithms": (
        "The residuals that were minimised are those of {y}, and so are the relative errors of "
        "{name}, and not its differences. R² is that of {y} too."
    ),
    "unit_weight": (
        "The new rows have no weights, so their intervals are for a measurement of weight 1."
    ),
}
