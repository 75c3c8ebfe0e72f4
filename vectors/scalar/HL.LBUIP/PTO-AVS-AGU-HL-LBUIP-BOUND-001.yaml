id: PTO-AVS-AGU-HL-LBUIP-BOUND-001
summary: HL.LBUIP at the limits of its offset and of memory
instruction: HL.LBUIP
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x687, memory: {0x687: 2543}}
    run: hl.lbuip [a0, 0], ->a1, a2
    expect: {a1: 37, a2: 67}
  - name: by -1
    given: {a0: 0x4de, memory: {0x4dd: f9d3}}
    run: hl.lbuip [a0, -1], ->a1, a2
    expect: {a1: 0xf9, a2: 0xd3}
  - name: by the largest
    given: {a0: 0xffffffffffff0854, memory: {0x853: 992d}}
    run: hl.lbuip [a0, 0xffff], ->a1, a2
    expect: {a1: 0x99, a2: 45}
  - name: by the smallest
    given: {a0: 0x105ef, memory: {0x5ef: 1f9f}}
    run: hl.lbuip [a0, -0x10000], ->a1, a2
    expect: {a1: 31, a2: 0x9f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100b, ring: 1, memory: {0xffe: cf95}}
    run: hl.lbuip [a0, -13], ->a1, a2
    expect: {a1: 0xcf, a2: 0x95}
  - name: the end of an application's memory
    given: {a0: 0xbf4, ring: 2, memory: {0xbfe: 917d}}
    run: hl.lbuip [a0, 10], ->a1, a2
    expect: {a1: 0x91, a2: 125}
