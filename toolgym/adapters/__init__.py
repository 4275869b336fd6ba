"""The env in the forms that other programs take."""
