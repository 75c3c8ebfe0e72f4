id: PTO-AVS-AGU-HL-LWI-BOUND-001
summary: HL.LWI at the limits of its offset and of memory
instruction: HL.LWI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x764, memory: {0x764: ed7c6ffd}}
    run: hl.lwi [a0, 0], ->a1
    expect: {a1: 0xfffffffffd6f7ced}
  - name: by -1
    given: {a0: 0xa30, memory: {0xa2c: 97ece676}}
    run: hl.lwi [a0, -1], ->a1
    expect: {a1: 0x76e6ec97}
  - name: by the largest
    given: {a0: 0xffffffffff8006b0, memory: {0x6ac: c568eed4}}
    run: hl.lwi [a0, 0x1fffff], ->a1
    expect: {a1: 0xffffffffd4ee68c5}
  - name: by the smallest
    given: {a0: 0x800a90, memory: {0xa90: 4f80ff09}}
    run: hl.lwi [a0, -0x200000], ->a1
    expect: {a1: 0x9ff804f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfe4, memory: {0xffc: fdee8b92}}
    run: hl.lwi [a0, 6], ->a1
    expect: {a1: 0xffffffff928beefd}
  - name: the end of an application's memory
    given: {a0: 0xbf4, ring: 10, memory: {0xbfc: 2f11045d}}
    run: hl.lwi [a0, 2], ->a1
    expect: {a1: 0x5d04112f}
