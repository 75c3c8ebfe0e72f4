"""What `avs explain` says of one instruction, all of it from the model's declarations."""
