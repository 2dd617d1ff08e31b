"""Getting one request to a backend: HTTP, retries, rates and credentials."""
