"""Exhibitions and visitors' lists, and the prints and workbook that they share with the staff's sets."""
