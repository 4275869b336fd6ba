"""What everything that trains with torch shares."""
