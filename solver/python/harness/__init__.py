"""Loads and runs a student's file, alike under --script, grade and the page. handin.py is the place to start."""
