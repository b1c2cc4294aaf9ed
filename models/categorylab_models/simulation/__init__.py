"""Many simulated learners at once, compiled and on every core."""
