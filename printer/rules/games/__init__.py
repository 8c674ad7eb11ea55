"""Opens a game's folder, and gives its decks, tables and sheets by name."""
