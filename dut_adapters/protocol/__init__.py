"""Both ends of the device protocol. See docs/protocol.md."""
