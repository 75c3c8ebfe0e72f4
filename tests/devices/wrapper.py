"""A device on the protocol that answers as the model does, and then changes its lines as its arguments say.

Its first argument is JSON for its hello, and the rest name functions below.
"""

import json
import sys

from avs.dut_adapters.protocol import wire
from avs.model import FaultCode, run


def tiles(answer):
    return answer["state"].get("tiles", {}).values()


def other_code(request, answer):
    if fault := answer["fault"]:
        code = FaultCode(fault["code"])
        fault["code"] = next((other for other in FaultCode if other.trap == code.trap and other is not code), code)


def trap_numbers(request, answer):
    if fault := answer["fault"]:
        fault["trap"] = FaultCode(fault.pop("code")).trap


def fill_bitmaps(answer, byte):
    for tile in tiles(answer):
        tile["defined"] = byte * (len(tile["defined"]) // 2)


def all_undefined(request, answer):
    fill_bitmaps(answer, "00")


def all_defined(request, answer):
    fill_bitmaps(answer, "ff")


def no_bitmaps(request, answer):
    for tile in tiles(answer):
        del tile["defined"]


def one_more_defined(request, answer):
    for tile in tiles(answer):
        tile["defined"] = tile["defined"][:-2] + "80"


def wrong_sum(request, answer):
    """In the register or the tile that the tests' additions write, and wherever their programs copy it."""
    state = answer["state"]
    state["core_state"] = hex(1 << 36)
    if result := state.get("tiles", {}).get("48"):
        result["data"] = "0102" + result["data"][4:]
    else:
        state["gpr"]["5"] = state["gpr"]["6"] = "0x1234"
        state["memory"] = state.get("memory", {}) | {"0x200": "3412"}


def stray_register(request, answer):
    answer["state"].setdefault("gpr", {})["7"] = "0x1"


def stray_byte(request, answer):
    answer["state"].setdefault("memory", {})["0x208"] = "01"


def wrong_padding(request, answer):
    if result := answer["state"].get("tiles", {}).get("48"):
        result["data"] = result["data"][:-2] + "01"


def all_memory_wrong(request, answer):
    answer["state"]["memory"] = {"0x0": "a5" * 2**22}


def a_page_wrong(request, answer):
    answer["state"]["memory"] = {"0x0": "a5" * 4096}


def decline(request, answer):
    if not request.id.endswith("/1"):
        answer.update(retired=None, state=None, unsupported="not today")


def blanks(request, answer):
    for tile in tiles(answer):
        tile.setdefault("feature_map", {})
    answer.update(error="", unsupported=False, fault=answer["fault"] or {"code": "", "trap": None, "address": ""})
    absent = {"t": None, "u": [], "tiles": None, "shared_tiles": [], "memory": None, "core_state": "", "gpr": None}
    answer["state"] = absent | answer["state"] | {"memory_size": None, "handled_traps": None}
    answer["fault"] = {"trap": None} | answer["fault"]


def null_state(request, answer):
    answer["state"] = None


def null_retired(request, answer):
    answer["retired"] = None


def half_a_character(request, answer):
    answer["error"] = "\ud800"


def huge_count(request, answer):
    answer["retired"] = 10**400


def main(hello, *habits):
    def say(message):
        if "noisy" in habits:
            print('\n[1, 2]\n{core 0} at "id" 7\nsending ' + json.dumps(message))
        print(json.dumps(message), flush=True)

    say({"protocol": 1, "name": "wrapper"} | json.loads(hello))
    for request in map(wire.decode_request, sys.stdin.buffer):
        handled_traps = 0 if "no_handlers" in habits else request.handled_traps
        answer = json.loads(wire.encode_reply(request.id, run(request.state, request.program, handled_traps)))
        for change in filter(None, map(globals().get, habits)):
            change(request, answer)
        say(answer)
    if "noisy" in habits:
        print("- top.sv:12: Verilog $finish", end="")


main(*sys.argv[1:])
