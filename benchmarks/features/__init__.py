"""Times every feature through every interface that offers it."""
