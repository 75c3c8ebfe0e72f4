id: PTO-AVS-AGU-HL-LHUP-BOUND-001
summary: HL.LHUP at the limits of its offset and of memory
instruction: HL.LHUP
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lhup [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x4930753e6be5ac16, a1: 0xb6cf8ac1941a5960, memory: {0x576: edeb7147}}
    expect: {a2: 0xebed, a3: 0x4771}
  - name: its complement
    given: {a0: 0xb6cf8ac1941a6337, a1: 0x4930753e6be5a69f, memory: {0x9d6: 31e229e8}}
    expect: {a2: 0xe231, a3: 0xe829}
  - name: ".sw of a negative word"
    given: {a0: 0x5ced0e10, a1: 0x53e993f1a312fc28, memory: {0xa38: 392d83f6}}
    run: hl.lhup [a0, a1.sw], ->a2, a3
    expect: {a2: 0x2d39, a3: 0xf683}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff72bdd85f, a1: 0x41de65b38d42327f, memory: {0xade: 4dd6716b}}
    run: hl.lhup [a0, a1.uw], ->a2, a3
    expect: {a2: 0xd64d, a3: 0x6b71}
  - name: ".neg of a negative word"
    given: {a0: 0x9e82bc782b61141, a1: 0x9e82bc782b60a51, memory: {0x6f0: 5d583b2f}}
    run: hl.lhup [a0, a1.neg], ->a2, a3
    expect: {a2: 0x585d, a3: 0x2f3b}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffb43947b6, a1: 0x81a5c7794bc6bf56, memory: {0x70c: 63af7b30}}
    run: hl.lhup [a0, a1.sw], ->a2, a3
    expect: {a2: 0xaf63, a3: 0x307b}
  - name: ".uw, shifted by 31"
    given: {a0: 0xb0c59245800009c6, a1: 0x64620d999e74db75, memory: {0x9c6: b520f727}}
    run: hl.lhup [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x20b5, a3: 0x27f7}
  - name: a page back
    given: {a0: 0x1568, a1: 0xfffffffffffff000, memory: {0x568: a1bc977f}}
    expect: {a2: 0xbca1, a3: 0x7f97}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffa, a1: 2, memory: {0xffc: bbae4d28}}
    expect: {a2: 0xaebb, a3: 0x284d}
  - name: the end of an application's memory
    given: {a0: 0xbf0, a1: 12, ring: 2, memory: {0xbfc: 5f4ba5fa}}
    expect: {a2: 0x4b5f, a3: 0xfaa5}
