id: PTO-AVS-AGU-HL-SW-PR-BOUND-001
summary: HL.SW.PR at the limits of its offset and of memory
instruction: HL.SW.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.pr a0, [a1, a2<<2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x73f234368f8ff3ba, a1: 0x7dcc382cc06dc944, a2: 0x208cf1f4cfe48f87, memory: {0x760: f17ed555}}
    expect: {a3: 0x760, memory: {0x760: baf38f8f}}
  - name: its complement
    given: {a0: 0x74b79b5c26be338c, a1: 0x8233c7d33f9246a4, a2: 0xdf730e0b301b7078, memory: {0x884: f7023c7d}}
    expect: {a3: 0x884, memory: {0x884: 8c33be26}}
  - name: ".sw of a negative word"
    given: {a0: 0x9e226ca2f645df4d, a1: 0x1edc2fac4, a2: 0x3467455f848f433b, memory: {0x7b0: 8f23e3de}}
    run: hl.sw.pr a0, [a1, a2.sw<<2], ->a3
    expect: {a3: 0x7b0, memory: {0x7b0: 4ddf45f6}}
  - name: ".uw of a negative word"
    given: {a0: 0x2a433224307d5098, a1: 0xfffffffdf66fdfdc, a2: 0x42c5a3cf826409c8, memory: {0x6fc: 1dc72984}}
    run: hl.sw.pr a0, [a1, a2.uw<<2], ->a3
    expect: {a3: 0x6fc, memory: {0x6fc: 98507d30}}
  - name: ".neg of a negative word"
    given: {a0: 0x2ff9660c62057724, a1: 0xe54ec07627175e48, a2: 0x7953b01d89c5d67a, memory: {0x460: 9fdf8c5e}}
    run: hl.sw.pr a0, [a1, a2.neg<<2], ->a3
    expect: {a3: 0x460, memory: {0x460: 24770562}}
  - name: ".sw of a positive word"
    given: {a0: 0xa375d96cd97d84da, a1: 0xfffffffe2f58c368, a2: 0xcf7348437429d19f, memory: {0x9e4: 6f88fd7f}}
    run: hl.sw.pr a0, [a1, a2.sw<<2], ->a3
    expect: {a3: 0x9e4, memory: {0x9e4: da847dd9}}
  - name: a page back
    given: {a0: 0xb044dbeacf6811a2, a1: 0x1508, a2: 0xfffffffffffffc00, memory: {0x508: 3d5f2cfd}}
    expect: {a3: 0x508, memory: {0x508: a21168cf}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xf5eac0e74f00e9f2, a1: 0x100c, a2: -4, memory: {0xffc: 2d710845}}
    expect: {a3: 0xffc, memory: {0xffc: f2e9004f}}
  - name: the end of an application's memory
    given: {a0: 0x70726ea379825876, a1: 0xbf0, a2: 3, ring: 13, memory: {0xbfc: 77e00553}}
    expect: {a3: 0xbfc, memory: {0xbfc: 76588279}}
