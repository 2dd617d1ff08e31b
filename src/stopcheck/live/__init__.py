"""Everything that touches the network or starts a process. Replay imports none of it."""
