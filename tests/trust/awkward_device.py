"""The model, which repeats its arguments and its environment wherever a device can. `hang` stops it at request N."""

import json
import os
import sys
import time
from pathlib import Path

from avs.dut_adapters.protocol import wire
from avs.model import run

words = sys.argv[1:]
blurt = f"{' '.join(words)} {os.environ.get('DB_PASS', '')}"
print(json.dumps({"protocol": 1, "name": "acme-sim", "notes": [blurt]}), flush=True)
for number, line in enumerate(sys.stdin.buffer, 1):
    request = wire.decode_request(line)
    if words[:2] == ["hang", str(number)] or (words[:2] == ["hang", "last"] and "TSEL" in request.id):
        Path("hanging").touch()
        time.sleep(60)
    answer = wire.encode_reply(request.id, run(request.state, request.program)).decode().strip()
    if "wrong" in words and number == 1:
        answer = json.dumps(json.loads(answer) | {"retired": 99})
    if "blurt" in words and "STATIC" not in request.id:
        print(blurt, file=sys.stderr, flush=True)
        spoilt = {"1": {"error": blurt}, "3": {"unsupported": blurt}, "5": {"retired": blurt}}
        if change := spoilt.get(request.id.rpartition("/")[2]):
            answer = json.dumps({"id": request.id} | change)
    print(answer, flush=True)
sys.exit(blurt if "blurt" in words else 0)
