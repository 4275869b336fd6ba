"""The gate that stands in front of every call: rules, the classifier, limits and review."""
