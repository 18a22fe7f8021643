"""Devices, frames and recordings."""
