"""What the screen of an event shows, and the edits that it makes to the event's files."""
