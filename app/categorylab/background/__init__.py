"""Work that is too slow for a web request."""
