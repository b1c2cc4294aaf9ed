"""What participants do between the comprehension check and the closing questions."""
