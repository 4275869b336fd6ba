"""The gate that stands in front of every call: policies and their rules."""
