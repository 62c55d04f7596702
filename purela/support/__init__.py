"""What the textbook stands on, and a reader can skip.

It turns lists, arrays and text into numbers, shows matrices and results, reports progress, and
finds the roots of a polynomial in long decimals.
"""
