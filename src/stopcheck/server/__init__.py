"""The reference server: a backend that speaks every protocol and follows the reference rule."""
