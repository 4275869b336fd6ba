"""Plays fresh sequences of calls on the simulator and on a real server, and compares them."""
