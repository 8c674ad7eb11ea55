"""Says where things lie on a sheet of paper, as pure arithmetic."""
