"""What to ask a backend next: plans, the first requests, controls and follow-ups."""
