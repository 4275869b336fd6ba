"""Plumbing: files, JSON, YAML, schemas, configuration, SQLite, users' Python and regexes."""
