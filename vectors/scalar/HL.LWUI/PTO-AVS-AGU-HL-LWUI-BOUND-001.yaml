id: PTO-AVS-AGU-HL-LWUI-BOUND-001
summary: HL.LWUI at the limits of its offset and of memory
instruction: HL.LWUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x4c0, memory: {0x4c0: 69ed1c6d}}
    run: hl.lwui [a0, 0], ->a1
    expect: {a1: 0x6d1ced69}
  - name: by -1
    given: {a0: 0x45c, memory: {0x458: dd2e5b7f}}
    run: hl.lwui [a0, -1], ->a1
    expect: {a1: 0x7f5b2edd}
  - name: by the largest
    given: {a0: 0xffffffffff800940, memory: {0x93c: c785f560}}
    run: hl.lwui [a0, 0x1fffff], ->a1
    expect: {a1: 0x60f585c7}
  - name: by the smallest
    given: {a0: 0x800978, memory: {0x978: b596b560}}
    run: hl.lwui [a0, -0x200000], ->a1
    expect: {a1: 0x60b596b5}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfd4, ring: 1, memory: {0xffc: d1b98ee4}}
    run: hl.lwui [a0, 10], ->a1
    expect: {a1: 0xe48eb9d1}
  - name: the end of an application's memory
    given: {a0: 0xbe8, ring: 10, memory: {0xbfc: efbe016c}}
    run: hl.lwui [a0, 5], ->a1
    expect: {a1: 0x6c01beef}
