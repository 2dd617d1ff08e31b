"""What a user's parser would get, from the user's own replies and configuration files."""
