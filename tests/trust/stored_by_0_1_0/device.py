"""The device of the stored run: the model, but for one case each that it gets wrong, declines and crashes on."""

import json
import subprocess
import sys

model = subprocess.Popen(["avs", "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
print(json.dumps(json.loads(model.stdout.readline()) | {"name": "acme-sim", "notes": sys.argv[1:]}), flush=True)
for line in sys.stdin:
    print(line, end="", file=model.stdin, flush=True)
    answer = json.loads(model.stdout.readline())
    if answer["id"] == "OLD-FSU-FCVTZ-EXEC-001/1":
        sys.exit(f"cannot log in with {sys.argv[1]}")
    if answer["id"] == "OLD-TILE-TNOT-LB0-001/1":
        answer = {"id": answer["id"], "unsupported": f"no licence for {sys.argv[1]}"}
    if answer["id"] == "OLD-TILE-TABS-ALIAS-001/1":
        answer["state"]["tpc"] = "0x2"
    print(json.dumps(answer), flush=True)
