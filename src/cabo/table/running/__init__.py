"""Runs a table for its connections: queues their commands, and sends each its own view."""
