"""Creating and editing studies."""
