"""The vectors: data only, one file per ID."""
