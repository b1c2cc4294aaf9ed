"""Recruitment platforms: one file each, behind one interface."""
