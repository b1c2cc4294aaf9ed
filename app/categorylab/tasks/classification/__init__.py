"""Classifying amoebas, with feedback (Vong, Hendrickson, Navarro and Perfors, 2019)."""
