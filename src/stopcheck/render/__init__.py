"""Reports. Each is drawn from results alone, and keeps a backend's text as text."""
