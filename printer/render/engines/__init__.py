"""The layout engines, which turn HTML into PDF pages. `interface.py` says what each must do."""
