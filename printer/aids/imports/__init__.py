"""Characters from other programs, as files to edit."""
