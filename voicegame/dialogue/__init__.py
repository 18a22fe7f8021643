"""Menus, confirming, repair and the always-on commands. No I/O, no clock, no threads."""
