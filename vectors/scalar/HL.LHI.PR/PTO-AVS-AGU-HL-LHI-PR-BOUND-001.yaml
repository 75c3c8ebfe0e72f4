id: PTO-AVS-AGU-HL-LHI-PR-BOUND-001
summary: HL.LHI.PR at the limits of its offset and of memory
instruction: HL.LHI.PR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x5c0, memory: {0x5c0: 3d22}}
    run: hl.lhi.pr [a0, 0], ->a1, a2
    expect: {a1: 0x223d, a2: 0x5c0}
  - name: by -1
    given: {a0: 0x5ba, memory: {0x5b8: 75f7}}
    run: hl.lhi.pr [a0, -1], ->a1, a2
    expect: {a1: 0xfffffffffffff775, a2: 0x5b8}
  - name: by the largest
    given: {a0: 0xfffffffffffe04a2, memory: {0x4a0: 319e}}
    run: hl.lhi.pr [a0, 0xffff], ->a1, a2
    expect: {a1: 0xffffffffffff9e31, a2: 0x4a0}
  - name: by the smallest
    given: {a0: 0x20954, memory: {0x954: 879f}}
    run: hl.lhi.pr [a0, -0x10000], ->a1, a2
    expect: {a1: 0xffffffffffff9f87, a2: 0x954}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100e, memory: {0xffe: 7ff0}}
    run: hl.lhi.pr [a0, -8], ->a1, a2
    expect: {a1: 0xfffffffffffff07f, a2: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xc12, ring: 2, memory: {0xbfe: 531b}}
    run: hl.lhi.pr [a0, -10], ->a1, a2
    expect: {a1: 0x1b53, a2: 0xbfe}
