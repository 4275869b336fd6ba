"""Reads an OpenAPI document and its options into operations."""
