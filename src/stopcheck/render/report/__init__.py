"""The report model: every decision and sentence, which a medium only lays out."""
