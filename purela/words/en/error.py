"""Refusals."""

WORDS = {
    "choice": "'{value}' is not a choice for {name}. Choose from: {choices}",
    "whole_number": "{name} must be a whole number from {low:,} to {high:,}, not '{value}'.",
    "not_numbers": "Expected a sequence of numbers, not {value}.",
    "not_finite": "Entry {entry} is NaN or infinite, or too large for a float.",
    "not_rows": "Expected rows of numbers, such as [[1, 2], [3, 4]], not {value}.",
    "row_not_numbers": "Row {row} is not a sequence of numbers: {value}.",
    "row_not_finite": "Row {row}, column {entry} is NaN or infinite, or too large for a float.",
    "empty_matrix": "A matrix needs at least one row and one column.",
    "ragged": "Row {row} has {found} {found:entry|entries}, but row 1 has {expected}.",
    "lengths": "x {sign} y needs vectors of one length, not {left} and {right}.",
    "shapes": "A {sign} B needs matrices of one shape, not {left} and {right}.",
    "product": (
        "Cannot multiply {left} by {right}: the first needs as many columns as the second has rows."
    ),
    "use_matmul": "* and / take a number. For the matrix or dot product, write A @ B.",
    "divide_by_zero": "Cannot divide by zero.",
    "not_square": "The matrix must be square, but it is {shape}.",
    "not_symmetric": (
        "The matrix is not symmetric: entry ({i}, {j}) is {upper:.15g}, but entry ({j}, {i}) is "
        "{lower:.15g}."
    ),
    "right_side": (
        "A is {left}, so b must be one column of {rows} {rows:number|numbers}, but it is {right}."
    ),
    "order": (
        "The problem is of order {order} (the smaller of rows and columns), and the limit is "
        "{limit:,}."
    ),
    "not_lower": "The matrix is not lower triangular: see row {row}.",
    "not_upper": "The matrix is not upper triangular: see row {row}.",
    "zero_diagonal": "The triangular matrix is singular: row {row} has 0 on the diagonal.",
    "not_definite": (
        "The matrix is not positive definite: the pivot of column {column} is {pivot:.3g}."
    ),
    "no_solution": (
        "The system has no solution{precision}: A has rank {rank}, but [A | b] has rank {more}. "
        "Least squares (lstsq) finds the nearest."
    ),
    "many_solutions": (
        "The system has infinitely many solutions{precision}: A has rank {rank} and there "
        "{n:is|are} {n} {n:unknown|unknowns}, so {free} {free:is|are} free. general_solution gives "
        "them all."
    ),
    "no_inverse": (
        "The matrix is singular{precision}, and has no inverse: it has rank {rank}, not {n}."
    ),
    "determinant_range": (
        "The determinant is about 1e{power}, which a float cannot hold. Rescale the matrix."
    ),
    "dependent": "The columns are dependent: column {column} is a combination of those before it.",
    "zero_column": "The columns are dependent: column {column} is all zeros.",
    "too_wide": "A is {shape}: with more columns than rows, its columns cannot be independent.",
    "use_qr": (
        "The normal equations would lose nearly every digit here, since they square the condition "
        "number. Use QR: least_squares, or --method qr."
    ),
    "no_convergence": "{method} did not converge within its limit of {limit:,} rounds.",
    "out_of_range": "The values are too large or too small for floats. Change their unit.",
    "variance_range": (
        "A variance is too large or too small for floats. Standardise, or change the unit."
    ),
    "too_few_points": "A circle needs at least 3 points, and there {n:is|are} {n}.",
    "one_point": "The points are all the same, so no circle is determined.",
    "collinear": "The points lie on a line, so no circle passes through them.",
    "line_is_better": (
        "The points lie on a line as nearly as on any circle, so they have no radius."
    ),
    "too_few_rows": "PCA needs at least 2 complete rows, and there {n:is|are} {n}.",
    "too_many_gaps": (
        "PCA needs at least 2 complete rows. {note} Try --ignore for a column that is mostly "
        "empty, or --missing mean."
    ),
    "no_variance": "Every variable is constant, so there is no variance to analyse.",
    "not_covariance": (
        "This is not a covariance matrix: it is not positive semidefinite, since it gives a "
        "variance (an eigenvalue) of {value:.4g}."
    ),
    "covariance_size": (
        "The covariance matrix of {m:,} variables is past the limit of order {limit:,}. The "
        "analysis does not need it."
    ),
    "keep": "keep must be a count from 1 to {n} or a share such as 0.8, not '{value}'.",
    "keep_form": "--keep takes a count such as 2, or a share such as 0.8 or 80%, not '{value}'.",
    "no_complete_rows": "{path} has no row with all of the variables.",
    "in_file": "In {path}: {error}",
    "no_component": "{option}: there is no component {value}. They are numbered from 1 to {n}.",
    "two_axes": "This figure needs two different components or variables as its axes.",
    "needs_rows": "This needs the rows of a table, and a covariance matrix has none.",
    "wrong_result": "Expected the result of {expected}, not a {found}.",
    "new_width": ("Each new row needs {names:a value|values} for {names}, but has {found}."),
    "row_width": (
        "Expected {expected} {expected:variable|variables}, but there {found:is|are} {found}."
    ),
    "score_width": (
        "Expected {expected} {expected:score|scores} a row, one for each component kept, but there "
        "{found:is|are} {found}."
    ),
    "absent_columns": "The new rows lack the {names:column|columns} {names}.",
    "column_length": "Column '{column}' has {found} values, but the first has {expected}.",
    "use_read_csv": "Expected a table, not the text '{value}'. To read a file, use read_csv(path).",
    "too_many_cells": "The table is past the limit of 50 million ({limit:,}) cells.",
    "no_column": "There is no column '{name}'. The {n:,} columns, numbered from 1, are {names}.",
    "one_label": "--label takes one column.",
    "no_variables": (
        "There is no numeric column to analyse among {names}. If the cells were split wrongly, "
        "give --separator or --decimal."
    ),
    "not_numeric": "Column {title} holds no numbers, so it cannot be a variable.",
    "two_columns": (
        "A circle needs two numeric columns, or x, y and z, and there {n:is|are} {n} among "
        "{names}. Name two or three with --columns, as in --columns 2,3."
    ),
    "stray_top": (
        "At {where}, column {title}: '{cell}' is not a finite number. If that row names the "
        "columns, give --header yes. Otherwise correct the cell, or leave it empty."
    ),
    "decimal": "'{cell}' can be read in two ways. Does it have decimals?",
    "separator": (
        "--separator takes one character, or tab, space, comma or semicolon, not '{value}'."
    ),
    "header": "Line {line} ({cells}) is unlike the rows below it. Does it name the columns?",
    "header_width": (
        "The header on line {line} has {found} {found:name|names}, but the rows have {expected} "
        "cells. If commas or spaces are part of the numbers, give --separator and --decimal. If "
        "the line is a title, give --skip {line}."
    ),
    "row_length": (
        "There {found:is|are} {found} {found:cell|cells} on line {line}, but the other rows have "
        "{expected}. Correct it, set it aside with --ignore-rows, or give --separator if the cells "
        "were split wrongly."
    ),
    "open_quote": 'A quote (") on line {line} is not closed, and takes in the rows after it.',
    "empty_file": "The file is empty.",
    "no_data": (
        "The file has no rows with numbers. If the cells were split wrongly, give --separator."
    ),
    "brackets": "The rows are in brackets. Remove those, so that each line reads like 5, 0",
    "workbook": (
        "{path} is not text, nor an .xlsx workbook that can be read: it may be an .xls or .ods "
        "file, damaged, or locked with a password. Open it in a spreadsheet and save it as .xlsx "
        "or CSV."
    ),
    "encoding": (
        "{path} cannot be decoded as {encoding} text. If Excel saved it as CSV, give --encoding "
        'cp1252. If PowerShell wrote it with > or Out-File, or Excel as "Unicode text", give '
        "--encoding utf-16."
    ),
    "is_utf8": "{path} is marked as UTF-8. Leave out --encoding.",
    "unknown_encoding": (
        "'{encoding}' is not a text encoding. Common ones are utf-8, cp1252 and utf-16."
    ),
    "not_csv": (
        '{path} is not a text table. It may be binary, have a quote (") that is never closed, or '
        "need --encoding utf-16."
    ),
    "is_folder": "{path} is a folder, not a file.",
    "read_absent": "Cannot read {path}: no such file.",
    "read_denied": "Cannot read {path}: permission denied.",
    "read_failed": "Cannot read {path}: {reason}.",
    "write_absent": "Cannot write {path}: its folder cannot be made.",
    "write_denied": "Cannot write {path}: it is read-only, or open in another program.",
    "write_failed": "Cannot write {path}: {reason}.",
    "replaces_input": (
        "{path} is an input, and an output never replaces an input. Choose another name."
    ),
    "same_output": "Two outputs would be written to {path}. Give each its own name.",
    "extension": "Cannot tell what to write to {path}. Its name must end in one of: {choices}",
    "typed_entry": (
        '\'{cell}\' is not a number. Type a matrix as "3 1; 4 2" or "[[3,1],[4,2]]", or name a '
        "file."
    ),
    "typed_commas": (
        "The commas in '{cell}' can be read two ways. Part entries with spaces and rows with "
        "semicolons, or give --decimal comma or --decimal point."
    ),
    "unknown_command": "'{name}' is not a command. Choose from: {choices}",
    "unknown_option": "{command} has no option {name}. See purela {command} --help.",
    "option_value": "The option {name} lacks its value, or has one that it does not take.",
    "operands": (
        'Expected: purela {usage}. A typed matrix needs double quotes around it, as in "3 1; 4 2". '
        "See purela {command} --help."
    ),
    "one_file": (
        "Expected one FILE, a table typed in double quotes, - or --example. See purela {command} "
        "--help."
    ),
    "needs_option": "{name} needs {other} as well.",
    "not_with": "{name} cannot be used with {other}.",
    "memory": "There is not enough memory for this table.",
    "no_file_name": (
        "An output needs the name of a file, and '{path}' is a folder or no name at all."
    ),
    "none_written": "{error} No output was written.",
    "some_written": "{error} Already written: {paths}.",
    "only_robust": (
        "{error} Without the {names:outlier|outliers} {names}, the radius is {radius:.8g}: give "
        "--method robust."
    ),
    "several_circles": (
        "The groups {names} lie on different circles. Each has its own fit, in .groups[name]."
    ),
    "too_many_columns": "The table is past the limit of {limit:,} columns.",
    "no_row": (
        "There is no row '{name}'. The {n:,} rows, numbered from 1 below the header, are {names}."
    ),
    "no_sheet": "There is no sheet '{name}'. The workbook has {n:,}: {names}.",
    "stray": (
        "At {where}, column {title}: '{cell}' is not a finite number. Correct it; or if it marks "
        "a missing value, give --na {words:quoted}; or set it aside with --ignore or "
        "--ignore-rows."
    ),
    "stray_unit": (
        "At {where}, column {title}: '{cell}' differs in its unit from the column's first number. "
        "Write them all alike, or set the column aside with --ignore."
    ),
    "stray_mark": (
        "At {where}, column {title}: '{cell}' has the other decimal mark. Correct it, give "
        "--decimal point or --decimal comma, or set the column aside with --ignore."
    ),
    "missing": "At {where}, column {title}: a value is missing.",
    "two_marks": (
        "One column has decimal points, as in '{point}', and another decimal commas, as in "
        "'{comma}'. Set aside the one that is no measurement with --ignore, or give --decimal "
        "point or --decimal comma to find the cells to correct."
    ),
    "workbook_size": (
        "{path} is past the limit of {limit} MB for an unpacked workbook. Save the sheet as CSV."
    ),
    "entities": "{path} declares XML entities, which no spreadsheet writes, and is refused.",
    "not_workbook": "--sheet is for workbooks, and {path} is a text file.",
    "no_sheet_with_numbers": "{path} has no sheet with numbers. It has {names}.",
    "matrix_width": (
        "At {where} the matrix has {found} {found:entry|entries}, but its first row has {expected}."
    ),
    "matrix_entry": (
        "At {where}, column {k}: '{cell}' is not a number, a fraction or a square root, and a "
        "matrix needs every entry. For a line that is no part of it, give --header yes or --skip."
    ),
    "other_unit": "Column '{name}' is in {found}, but it was in {expected} in the fitted table.",
    "power": (
        "A ** k takes a whole number k from 0 up, not {value}. For a negative power, write "
        "inverse(A) ** k."
    ),
    "nearly_dependent": (
        "The columns are dependent, to working precision: column {column} is a combination of "
        "those before it."
    ),
    "barely_definite": (
        "The matrix is not positive definite, to working precision: the pivot of column {column} "
        "is only rounding error."
    ),
    "lu_solve": (
        "To solve by LU the matrix must be invertible, and this one is {shape} and has rank "
        "{rank}. The command solve, or general_solution in Python, takes any system."
    ),
    "solver_needs_symmetry": (
        "{error} That solver needs a symmetric matrix. Without --solver, any square matrix will do."
    ),
    "typed_bar": 'A bar must stand at the same place in every row, as in "1 2 | 3; 4 5 | 6".',
    "no_name": "Nothing here is called '{name}'. The names are {names}.",
    "no_pandas": "to_pandas needs pandas, which is not installed. tolist gives plain lists.",
    "no_unpacking": (
        "This result cannot be unpacked, since tools differ in the order and the form of its "
        "parts. Take them by name: {names}."
    ),
    "other_keyword": "There is no {name}=. Write {ours}= in its place.",
    "unknown_keyword": "There is no {name}=. Choose from: {choices}",
    "other_attribute": "There is no .{theirs}. Write {ours} in its place.",
    "pairs_wanted": "fit_circle takes one table of points. Write fit_circle(list(zip(x, y))).",
    "one_response": "--y takes one column.",
    "own_predictor": "{name} cannot be both the response and a predictor.",
    "which_response": "Which column is to be predicted? Name it with --y. The columns are {names}.",
    "two_numeric": (
        "A regression needs a response and a predictor, both numbers and not text, and the columns "
        "are {names}. If the cells were split wrongly, give --separator."
    ),
    "rows_for_terms": (
        "{p:,} {p:coefficient needs|coefficients need} at least as many complete rows, and there "
        "{n:is|are} {n:,}. Choose fewer predictors with --x, or a lower --degree."
    ),
    "too_many_terms": (
        "The model has {p:,} coefficients, and the limit is {limit}. Choose fewer predictors with "
        "--x."
    ),
    "few_values": (
        "{name} takes only {n} different {n:value|values}, too few for a polynomial of degree "
        "{degree}. Give a lower --degree."
    ),
    "dependent_predictor": (
        "The predictors are dependent: {name} is a linear function of {others}, so their effects "
        "cannot be told apart. Leave one out with --ignore or --x."
    ),
    "constant_predictor": (
        "The predictor {name} is constant, so its effect cannot be measured. Leave it out with "
        "--ignore or --x."
    ),
    "color": (
        'color takes "cos2", "contribution", or the name of a column. To colour by a list of your '
        "own, give it to pca as label=."
    ),
    "size": (
        "size is a width and a height in pixels, each from 200 to 4000, such as (800, 600), and "
        "not {value}."
    ),
    "no_picture": (
        "There is no picture of this problem. One is drawn in two or three dimensions, and only if "
        "there is something to see."
    ),
    "no_section": "There is no section '{name}'. This lesson has {n}, numbered from 1: {all}.",
    "counter": "Column {title} counts the rows, from {low} to {high}. Is it a variable?",
    "summary": "At {where}, the numbers sum up the other rows ({cells}). {n:Is it|Are they} data?",
    "beside": (
        "Past a blank column, {names} {names:spans|span} other rows than {first}. Is it all one "
        "table?"
    ),
    "covariance": "The table is {n} x {n} and symmetric. Is it a covariance or correlation matrix?",
    "stray_formula": (
        "At {where}, column {title}: '{cell}' is a formula that was never calculated. Open the "
        "workbook in a spreadsheet and save it."
    ),
    "new_unit": (
        "Column '{name}' is in {found}, but it had no unit in the fitted table. Write its numbers "
        "alone, in the unit of the fit."
    ),
    "unpaired": (
        "The rows cannot be paired by their index: one is {left}, and the other {right}. Align "
        "them, or pass .to_numpy() to pair them by position."
    ),
    "as_read": "{error} Read as {matrices}.",
    "below": (
        "At {where}, the numbers stand below a summary of the other rows ({cells}). {n:Is it|Are "
        "they} data?"
    ),
    "negative_root": "{value} is negative, and has no real square root.",
    "too_long": "An expression may have {limit:,} characters at most.",
    "too_deep": "Brackets, signs and functions may be nested {limit} deep at most.",
    "too_many_operations": "An expression may have {limit} operations at most.",
    "whole_power": (
        "A power must be a whole number from -{limit} to {limit}. For a square root, write sqrt(2)."
    ),
    "unfinished": "'{typed}' stops too soon: a term or a closing bracket is missing.",
    "unexpected": "'{found}' was not expected at the end of '{typed}'.",
    "divides_what": (
        "In '{typed}', what follows the divisor may be above the line or below it. Add brackets."
    ),
    "not_arithmetic": "'{part}' is not a sum or a product of numbers and unknowns.",
    "not_expression": 'The expression must be text, such as "A\'A - 2B".',
    "bad_name": "'{name}' cannot be a name. Use letters and digits, as in A or v1.",
    "unknown_name": "Nothing is called '{name}'. What was given is {names}.",
    "no_names": (
        "Nothing is called '{name}'. Give each matrix or vector a name, as in A=\"1 2; 3 4\"."
    ),
    "named_twice": "'{name}' was given twice.",
    "order_of_identity": "Nothing shows the order of I. Write it as in I3.",
    "arguments": "{part} needs {n} {n:argument|arguments, parted by a comma}.",
    "mismatch": "In {part}, {shapes}. {rule}",
    "in_part": "In {part}: {error}",
    "no_direction": "The vector 0 has no direction.",
    "not_exact": (
        "This problem cannot be worked exactly. That needs whole numbers, fractions, roots or "
        "decimals of up to 14 digits, and a size of {order} by {length} at most."
    ),
    "calc_operands": (
        'Give one expression in double quotes, and then its matrices and vectors: purela calc "2A '
        '- I" A="1 2; 3 4".'
    ),
    "one_equals": (
        "'{typed}' must have one = sign. Part equations with semicolons, as in \"x + y = 5; x - y "
        '= 1".'
    ),
    "not_linear": (
        "'{typed}' is not linear: it has the product {term}. Each coefficient must be a number. If "
        "two letters name one unknown, join them as in F_x."
    ),
    "not_polynomial": (
        "In '{typed}', an unknown is under a root or a dividing line, or in a term of too high a "
        "degree."
    ),
    "not_a_form": (
        "'{typed}' is not a quadratic form, in which every term has degree 2, as in 3x^2 + 4xy + "
        "6y^2."
    ),
    "no_unknowns": "There is no unknown, such as x or y.",
    "too_many_equations": (
        "There may be {limit:,} equations at most, of {length:,} characters each."
    ),
    "vector_list": "That is a list of {n} vectors. Are they the columns of A?",
    "turned_width": (
        "To transpose the table, its rows must be equally long. But {where} has {found} "
        "{found:cell|cells}, and not {expected}."
    ),
    "not_linear_system": (
        'That is a quadratic form, and this command needs linear equations, as in "2x + 3y = 5; x '
        '- y = 1".'
    ),
    "transpose_system": (
        "--transpose is for a plain matrix, and not for equations or one with a bar."
    ),
    "unknowns": "unknowns= needs a name for each of the {n} columns of A, such as x or v1.",
    "span_length": "The vectors have {n} {n:entry|entries} each, so b must be one vector of {n}.",
    "start_needs_power": "A start is only for the power method. Choose that with --solver.",
    "no_dominant": (
        "The power method has not settled in {limit:,} steps. It needs one eigenvalue that is "
        "clearly larger in size than the others, and not a pair such as 2 and −2, or a complex "
        "one. Without --solver, all of them are found."
    ),
    "singular_normal": (
        "Rounding has made AᵀA singular, though the columns of A are independent. Use QR: "
        "least_squares, or --method qr."
    ),
    "arithmetic": (
        "--arithmetic is exact, float, or a number of digits from 1 to {high}, and not '{value}'."
    ),
    "only_floats": (
        "This problem needs a method that works only in floats, and not in a chosen number of "
        "digits."
    ),
    "stays_inexact": (
        "This problem cannot be finished exactly: its answer is known only in decimals."
    ),
    "unlike_results": "exact= must be the result of the same problem, worked in exact numbers.",
    "typed_mark": (
        "The comma of '{cell}' may be a decimal comma, or part thousands. Leave out any marks of "
        "thousands, or give --decimal comma or --decimal point."
    ),
    "no_general_power": (
        "A has no exact diagonal form, so there is no formula to give for every power. Give a "
        "number, as in --power 10."
    ),
    "one_weight": "--weights takes one column, or one expression.",
    "negative_weight": "In {where}, the weight is {value:.15g}. No weight may be negative.",
    "not_a_term": (
        "'{typed}' is neither a column nor an expression such as log(N), 1/t or a*b. The columns "
        "are {names}."
    ),
    "domain": "In {where}, {term} has no value, since {there}.",
    "levels": (
        "{name} has {n:,} different {n:value|values} in these rows. As categories, it needs from "
        "2 to {limit}."
    ),
    "category_in_term": "{name} is text, so in {term} it can only multiply the rest.",
    "no_level": (
        "In {where}, {name} is '{cell}', which the fit has not seen. Its levels are {levels}."
    ),
    "not_a_time": "In {where}, {name} is '{cell}', which is no date or duration like its others.",
    "hours_or_minutes": (
        "In {name}, '{cell}' may be hours and minutes, or minutes and seconds. Write all three, "
        "as in 0:01:30."
    ),
    "day_or_month": (
        "In {name}, dates such as '{cell}' may have the day first or the month first. Write the "
        "year first, as in 2024-03-01."
    ),
}
