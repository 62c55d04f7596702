"""From a user's cells to a Table, by one rule for text files, workbooks and DataFrames.

The reader acts when it is sure, and asks when it is not. A row or a column may look like a total, a
counter or a name. If its words and its numbers both say so, it is set aside, with a note. If only
its numbers do, the user is asked. If only its words do, it is data, with a note.

    sources, text, separators, workbook, frames   give rows of cells
    heading, column, sheet                        make a Sheet: every column, none yet chosen
    roles, marks, totals, choice                  make a Table: the variables, and the rows in use
"""
