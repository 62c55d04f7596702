"""Notes on results."""

WORDS = {
    "and": "{items} and {last}",
    "and_more": "{items} and {n:,} more",
    "repeated": (
        "Eigenvalues {which} are equal, so their eigenvectors are not unique: any perpendicular "
        "axes in the same space would do."
    ),
    "repeated_components": (
        "Components {which} have equal eigenvalues, so their axes are not unique: any rotation of "
        "them would do."
    ),
    "empty_components": (
        "{which:Component|Components} {which} {which:has|have} no variance, because some variables "
        "or rows are combinations of others."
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
    "far_points": (
        "{names:Point|Points} {names} {names:lies|lie} far off the circle, and {names:is|are} "
        "still in the fit. Check {names:it|them}."
    ),
    "dropped_lines": (
        "Left out {n:,} {n:row|rows} with missing values in {names}: {where:line|lines} {where}."
    ),
    "dropped_rows": (
        "Left out {n:,} {n:row|rows} with missing values in {names}: {where:row|rows} {where}."
    ),
    "filled_lines": (
        "Filled {n:,} missing {n:value|values} with the column's mean: {where:line|lines} {where}."
    ),
    "filled_rows": (
        "Filled {n:,} missing {n:value|values} with the column's mean: {where:row|rows} {where}."
    ),
    "skipped_lines": "Skipped as titles, comments or units: {where:line|lines} {where}.",
    "total_lines": "Left out as a total or a mean of the other rows: {where:line|lines} {where}.",
    "total_rows": "Left out as a total or a mean of the other rows: {where:row|rows} {where}.",
    "footnotes": "Left out as a footnote: {where:line|lines} {where}.",
    "text_columns": "Left out as text: {names}.",
    "empty_columns": "Left out as empty: {names}.",
    "identifier_columns": "Left out as {names:an identifier|identifiers}: {names}.",
    "unchosen_columns": "Left out as not chosen: {names}.",
    "ignored_columns": "Left out as asked: {names}.",
    "repeated_identifier": (
        "Kept as a variable, because its values repeat: {names}. If it is no measurement, use "
        "--ignore or --label."
    ),
}
