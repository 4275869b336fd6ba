"""From an OpenAPI document to tools: loading, schemas, sampling and retrieval."""
