"""The pseudoinverse."""
