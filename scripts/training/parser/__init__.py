"""Trains and exports the dependency parser."""
