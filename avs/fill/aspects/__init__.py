"""What the vectors check, a family to a module. `ids.txt` says which vector holds each aspect."""
