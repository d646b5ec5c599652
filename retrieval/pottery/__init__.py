"""Profiles of wheel-made pots, from scans, drawings and photographs, and how they fit. Arrays only."""
