"""The text of --help, and the stages of the progress bar."""

WORDS = {
    "opening": (
        "Usage: purela COMMAND [options]\n"
        "\n"
        "Linear algebra, circle fitting and PCA, with every step of the theory visible.\n"
        "\n"
        "Commands:"
    ),
    "closing": (
        "\n"
        "Examples:\n"
        "  purela demo\n"
        "  purela pca table.csv --explain --output lesson.html\n"
        '  purela eigen "2 1; 1 2" --explain\n'
        "\n"
        '"purela COMMAND --help" lists a command\'s options, and "purela --version" gives\n'
        "the version. En español: purela --help --lang es"
    ),
    "usage": "Usage: purela {usage} [options]",
    "options": "Options:",
    "examples": "Examples:",
    "demo": "The radius of a part and the PCA of Iris, with plots.",
    "circle": "Fit a circle to measured points.",
    "pca": "Principal components of a table or of a covariance matrix.",
    "qr": "Factor a matrix as QR.",
    "eigen": "Eigenvalues and eigenvectors.",
    "solve": "All the solutions of Ax = b, by row reduction.",
    "lstsq": "Solve Ax = b by least squares.",
    "eliminate": "The reduced row echelon form of a matrix, and its rank.",
    "inverse": "The inverse of a matrix.",
    "determinant": "The determinant of a matrix.",
    "about_file": (
        "FILE is a text table such as a CSV file, an .xlsx workbook, or - for standard input. A "
        'small one can be typed in double quotes, as "x y; 1 2; 2 1; 3 5". Columns and rows are '
        "named, or numbered from 1, with ranges such as 2-11."
    ),
    "about_matrix": (
        'A matrix is a file, or is typed in double quotes as "3 1; 4 2" or "[[3,1],[4,2]]". '
        "Fractions, roots and decimal commas are understood. Small exact problems get exact "
        "answers."
    ),
    "circle_method": (
        "geometric (the default) minimises the distances; robust does so without the outliers; qr "
        "and normal solve the linear system"
    ),
    "qr_method": "by reflections (the default), or by Gram-Schmidt, modified or classical",
    "lstsq_method": "by QR (the default), or by the normal equations",
    "option_explain": "give the whole lesson, step by step",
    "option_lang": "the language",
    "option_output": "write to a .html, .tex, .md or .txt file",
    "option_digits": "how many decimals to show",
    "option_json": "print one JSON object, at full precision",
    "option_svg": "write every figure to this folder",
    "option_plot": "the figures to show: all, none, or names such as scores or geometry",
    "option_encoding": "utf-8 by default; Excel's CSV is often cp1252, and PowerShell's utf-16",
    "option_separator": "a character, tab or space; found by default",
    "option_decimal": "the decimal mark; found by default",
    "option_header": "whether a line names the columns; found by default",
    "option_skip": "pass over the first N lines",
    "option_example": "use bundled data: iris, wine or circle",
    "option_columns": "use only these columns; or all, counters too",
    "option_ignore": "leave out these columns",
    "option_label": "the column that groups, colours or names the rows",
    "option_missing": "for a row that lacks a value; drop by default",
    "option_scale": "standardise (the default), centre only, or min-max",
    "option_keep": "a count such as 2 or a share such as 0.95; all by default",
    "option_flip": "reverse the signs of these components, as in 2,3",
    "option_axes": "the two components to plot and interpret; 1,2 by default",
    "option_solver": (
        "auto takes the polynomial of a neat exercise, else Jacobi, or the quicker one for a large "
        "matrix"
    ),
    "option_parallel": "add parallel analysis to the rules for how many to keep",
    "option_seed": "the seed of parallel analysis; 0 by default",
    "option_covariance": (
        "analyse this covariance matrix, or one triangle of it, in place of a FILE; --scale "
        "standard turns it into correlations"
    ),
    "option_scores": "write the scores",
    "option_reconstruction": "write the rows as the kept components rebuild them",
    "option_project": "give the scores of a second file's rows",
    "option_projected": "write those scores",
    "option_full": "with --json, leave nothing out, however large the table",
    "stage_reading": "reading",
    "stage_covariance": "covariances",
    "stage_factoring": "factoring",
    "stage_sweep": "a Jacobi sweep",
    "stage_eigenvalues": "eigenvalues",
    "stage_vectors": "vectors",
    "stage_scores": "scores",
    "stage_fitting": "fitting",
    "stage_shuffling": "parallel analysis",
    "demo_examples": "  purela demo\n  purela demo --explain --output demo.html",
    "circle_examples": (
        "  purela circle --example\n"
        "  purela circle points.csv --columns east,north --svg figures\n"
        "  purela circle points.csv --method qr --explain"
    ),
    "pca_examples": (
        "  purela pca --example --flip 2,3,4\n"
        "  purela pca table.csv --ignore year --keep 0.95 --scores scores.csv\n"
        "  purela pca table.csv --explain --output lesson.html\n"
        '  purela pca --covariance "0,00761 0,00331; 0,00331 0,00840" --explain'
    ),
    "qr_examples": (
        '  purela qr "3 1; 4 2"\n  purela qr "[[3,1],[4,2]]" --method gram-schmidt --explain'
    ),
    "eigen_examples": (
        '  purela eigen "2 1; 4 5" --explain\n'
        '  purela eigen "4 1 2; 1 3 0; 2 0 5" --solver jacobi --explain'
    ),
    "solve_examples": (
        '  purela solve "2 1; 1 3" "3 5"\n  purela solve "1 2 0 | 3; 2 4 1 | 8" --explain'
    ),
    "lstsq_examples": (
        '  purela lstsq "1 0; 1 1; 1 2" "1 2 6"\n  purela lstsq A.csv b.csv --explain'
    ),
    "eliminate_examples": '  purela eliminate "1 2 3; 4 5 6; 7 8 9" --explain',
    "inverse_examples": '  purela inverse "3 1; 4 2" --explain',
    "determinant_examples": '  purela determinant "3 1; 4 2" --explain',
    "option_sheet": "of a workbook; by default, the first with a table",
    "option_rows": "use just these rows, totals or not; or all",
    "option_ignore_rows": "leave out these rows, or these groups",
    "demo_title": "purela: a circle and a PCA",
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
    "subspaces": "A basis of each of the four subspaces of a matrix.",
    "lu": "Factor a matrix as PA = LU.",
    "cholesky": "Cholesky's factor of a positive definite matrix.",
    "svd": "The singular value decomposition.",
    "option_pivot": (
        "the first that is not 0, as by hand, or partial pivoting, which is the default in floats"
    ),
    "svd_keep": "also give the nearest matrix of rank K",
    "subspaces_examples": '  purela subspaces "1 2 3; 4 5 6; 7 8 9" --explain',
    "lu_examples": '  purela lu "2 1 -1; 4 5 0; -2 8 11" --explain',
    "cholesky_examples": '  purela cholesky "4 2; 2 3" --explain',
    "svd_examples": '  purela svd "2 2; -1 1" --explain\n  purela svd "3 0; 4 5" --keep 1',
    "regress": "Fit a line, a polynomial or several predictors to a table.",
    "regress_examples": (
        '  purela regress "x y; 1 5; 2 7; 3 8; 4 11" --predict 5 --explain\n'
        "  purela regress --example --degree 2\n"
        "  purela regress table.csv --y price --x area,rooms"
    ),
    "option_y": "the response; by default the column y, or the second of two",
    "option_x": "the predictors; by default, all the other numeric columns",
    "option_degree": "add the powers of each predictor up to N",
    "option_no_intercept": "make the fit pass through the origin",
    "option_predict": 'predict at these values, such as "5 6", or at the rows of a file',
    "option_divisor": "of variances; n-1 by default, and n as in FactoMineR",
    "option_supplementary": (
        "columns, of numbers or of categories, to place on the components without using them in "
        "the fit"
    ),
    "option_supplementary_rows": "likewise for rows",
    "option_color": "colour the figures by cos2, contribution, or a column",
    "pca_full": "show the scores of up to 50 rows; with --json, leave nothing out",
    "option_brief": "give only the working, as one would hand it in",
    "option_sections": "give only these parts of the lesson, by number or name, as in 1-3",
    "option_scaled": "write X, the centred and scaled table",
    "option_residual": "write E, what the kept components leave of X",
    "option_na": "more words or codes for a missing value, as in DK,-999",
}
