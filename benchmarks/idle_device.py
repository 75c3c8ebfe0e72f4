"""A device that parses each line and prints it again. It is the floor for a device in Python, and fails every case."""

import json
import sys

print('{"protocol": 1, "name": "idle"}', flush=True)
for line in sys.stdin.buffer:
    message = json.loads(line)
    message.update(retired=0, fault=None)
    sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
    sys.stdout.buffer.flush()
