"""Execution from memory, as opposed to that of words which are handed to the core."""

from avs.model.assembly import assemble
from avs.model.core import Core
from avs.model.word import Word, announced_size


def next_word(core: Core) -> Word:
    """The word at TPC; or a stop, where that word would open a bundle that a taken transfer leads away from (E16)."""
    tpc = core.state.tpc
    data = core.state.memory.read(tpc, 8)
    size = announced_size(data[0])
    word = Word(int.from_bytes(data[:size], "little"), size)
    bundle = core.sequencer.bundle
    if bundle and bundle.successor(tpc) != tpc:
        instruction = core.isa.decode(word)
        if instruction and "BSTART" in instruction.form.mnemonic:
            return assemble("C.BSTOP")[0]
    return word
