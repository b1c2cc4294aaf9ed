"""The Flask application, and the processes that serve it."""
