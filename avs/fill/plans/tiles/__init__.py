"""The plans of the VEC and SFU operations, and the stimulus that every tile plan shares."""
