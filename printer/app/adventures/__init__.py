"""What the screen of an adventure shows, and the edits that it makes to the adventure's file."""
