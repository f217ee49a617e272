"""Scenario, vehicle and orders files."""
