"""Views of JSON Schemas, and believable values that fit them."""
