"""Tables, connections and queries: the only SQL."""
