"""The model with absolute names, behind a wrapper that makes it another machine. It owes nothing to `TileNaming`."""

import argparse
import sys

from avs.dut_adapters.device import Device, DeviceInfo
from avs.dut_adapters.protocol.server import serve
from avs.dut_adapters.target import Part
from avs.model import PTO, Core, Outcome
from avs.model.forms import Edge

parser = argparse.ArgumentParser()
parser.add_argument("--names", default="absolute", choices=["absolute", "relative", "sources-late", "results-swapped"])
parser.add_argument("--says")
parser.add_argument("--shows", action="store_true")
parser.add_argument("--local-queues", action="store_true")
parser.add_argument("--spoils", help="the instruction that overwrites THREAD_PTR")
options = parser.parse_args()


def pushed_down(tiles, hand):
    moved = {number + (number // 16 == hand): tile for number, tile in tiles.items() if number != hand * 16 + 15}
    assert hand * 16 not in moved
    return moved


def operation(run, core, header):
    state, tiles = core.state, core.state.tiles
    hands = [binding.hand for binding in header.tiles if binding.hand is not None]
    seen = pushed_down(tiles, hands[0]) if hands and options.names == "sources-late" else tiles
    state.tiles = dict(seen)
    try:
        run(core, header)
        if options.names == "absolute":
            tiles = state.tiles
        results = [] if options.names == "absolute" else sorted(state.tiles.keys() - seen.keys())
        for number in reversed(results) if options.names == "results-swapped" else results:
            tiles = pushed_down(tiles, number // 16) | {number // 16 * 16: state.tiles[number]}
    finally:
        state.tiles = tiles
    spoil(state, header.operation.name)


def spoil(state, instruction):
    if instruction == options.spoils:
        state.system_registers[0] = 0xBAD


class Machine(Device):
    info = DeviceInfo("other", shows=frozenset(Part if options.shows else ()), tile_naming=options.says)
    isa = PTO.variant(operation=operation)

    def run(self, requests):
        for request in requests:
            outcome = self.execute(request)
            if not options.shows:
                outcome.state.system_registers, outcome.state.reservation = {}, None
            yield outcome

    def execute(self, request):
        state, handled = request.state, request.handled_traps
        assert options.shows or not (state.system_registers or state.reservation or state.pes_differ)
        core = Core(self.isa, state)
        for retired, word in enumerate(request.program):
            if fault := core.step(word):
                if not handled:
                    return Outcome(retired, fault, state)
                handled -= 1
                continue
            form = PTO.decode(word).form
            spoil(state, form.mnemonic)
            if options.local_queues and form.edge is Edge.START:
                state.t = state.u = ()
        return Outcome(len(request.program), None, state)


serve(Machine(), sys.stdin.buffer, sys.stdout.buffer)
