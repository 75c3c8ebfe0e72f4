id: PTO-AVS-AGU-LHU-BOUND-001
summary: LHU at the limits of its offset and of memory
instruction: LHU
origin: avs fill, with the model's results
given: {a2: -91}
run: lhu [a0, a1], ->a2
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x3de500c9a39d109e, a1: 0xc21aff365c62f5f4, memory: {0x692: 139b}}
    expect: {a2: 0x9b13}
  - name: its complement
    given: {a0: 0xc21aff365c62fee3, a1: 0x3de500c9a39d0a0b, memory: {0x8ee: 4f6d}}
    expect: {a2: 0x6d4f}
  - name: ".sw of a negative word"
    given: {a0: 0x5c7f0d33, a1: 0x5bc21cc1a380fb1f, memory: {0x852: 7371}}
    run: lhu [a0, a1.sw], ->a2
    expect: {a2: 0x7173}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff5b4f7000, a1: 0x18fbbbc3a4b097ea, memory: {0x7ea: d11e}}
    run: lhu [a0, a1.uw], ->a2
    expect: {a2: 0x1ed1}
  - name: ".neg of a negative word"
    given: {a0: 0x3d5aabf7a71e39c8, a1: 0x3d5aabf7a71e322c, memory: {0x79c: e12d}}
    run: lhu [a0, a1.neg], ->a2
    expect: {a2: 0x2de1}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffa7f4d2a8, a1: 0xd85234a1580b377c, memory: {0xa24: 1782}}
    run: lhu [a0, a1.sw], ->a2
    expect: {a2: 0x8217}
  - name: ".uw, shifted by 31"
    given: {a0: 0xb0cda48f80000786, a1: 0x4525e3899e64b6e1, memory: {0x786: e78f}}
    run: lhu [a0, a1.uw<<31], ->a2
    expect: {a2: 0x8fe7}
  - name: a page back
    given: {a0: 0x174a, a1: 0xfffffffffffff000, memory: {0x74a: 01f3}}
    expect: {a2: 0xf301}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffd, a1: 1, ring: 1, memory: {0xffe: c1f0}}
    expect: {a2: 0xf0c1}
  - name: the end of an application's memory
    given: {a0: 0xc06, a1: -8, ring: 2, memory: {0xbfe: dd33}}
    expect: {a2: 0x33dd}
