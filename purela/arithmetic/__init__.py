"""The textbook's numbers: exact ones, floats, and floats cut to a few digits.

Read kinds, exact, surd, given and digits, in that order. The chapters can be read before any of it.
"""
