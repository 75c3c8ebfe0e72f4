"""Number formats and exact arithmetic on them."""
