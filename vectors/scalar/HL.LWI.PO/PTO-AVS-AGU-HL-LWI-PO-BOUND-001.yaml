id: PTO-AVS-AGU-HL-LWI-PO-BOUND-001
summary: HL.LWI.PO at the limits of its offset and of memory
instruction: HL.LWI.PO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xa7c, memory: {0xa7c: 9beb6f0a}}
    run: hl.lwi.po [a0, 0], ->a1, a2
    expect: {a1: 0xa6feb9b, a2: 0xa7c}
  - name: by -1
    given: {a0: 0xa04, memory: {0xa04: 21daeb33}}
    run: hl.lwi.po [a0, -1], ->a1, a2
    expect: {a1: 0x33ebda21, a2: 0xa00}
  - name: by the largest
    given: {a0: 0x8c4, memory: {0x8c4: db9e36bf}}
    run: hl.lwi.po [a0, 0xffff], ->a1, a2
    expect: {a1: 0xffffffffbf369edb, a2: 0x408c0}
  - name: by the smallest
    given: {a0: 0x5fc, memory: {0x5fc: eb2579db}}
    run: hl.lwi.po [a0, -0x10000], ->a1, a2
    expect: {a1: 0xffffffffdb7925eb, a2: 0xfffffffffffc05fc}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: eb7d19b7}}
    run: hl.lwi.po [a0, 4], ->a1, a2
    expect: {a1: 0xffffffffb7197deb, a2: 0x100c}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 2, memory: {0xbfc: 471256d6}}
    run: hl.lwi.po [a0, -6], ->a1, a2
    expect: {a1: 0xffffffffd6561247, a2: 0xbe4}
