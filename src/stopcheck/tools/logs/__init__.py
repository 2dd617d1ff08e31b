"""The one reader of a user's logs, for `try`, `lint` and `audit`."""
