"""Who is measured each night, the history on disk, alerts and the webhook."""
