"""From a user's cells to a Table, by one set of rules for text files, workbooks and DataFrames.

The reader acts on evidence. It drops or reinterprets something only when the cells show why, says
so in a note, and names the option that overrules it. Where the evidence is mixed, it keeps the data
and says so, or refuses.

    sources, text, separators, workbook, frames   give rows of cells
    heading, column, sheet                        make a Sheet: every column, none yet chosen
    roles, marks, totals, choice                  make a Table: the variables, and the rows in use
"""
