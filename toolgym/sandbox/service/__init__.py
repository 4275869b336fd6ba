"""Calls that go over HTTP to the user's real service."""
