"""Learns a real server's rules by experiments on records that it makes itself."""
