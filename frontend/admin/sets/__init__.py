"""The staff screens of sets."""
