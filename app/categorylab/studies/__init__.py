"""What a study is: its definition, the presets, and assignment to conditions."""
