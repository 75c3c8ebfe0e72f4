id: PTO-AVS-AGU-HL-LHI-PO-BOUND-001
summary: HL.LHI.PO at the limits of its offset and of memory
instruction: HL.LHI.PO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x95a, memory: {0x95a: d107}}
    run: hl.lhi.po [a0, 0], ->a1, a2
    expect: {a1: 0x7d1, a2: 0x95a}
  - name: by -1
    given: {a0: 0x6de, memory: {0x6de: 59bc}}
    run: hl.lhi.po [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffffffbc59, a2: 0x6dc}
  - name: by the largest
    given: {a0: 0x674, memory: {0x674: 6188}}
    run: hl.lhi.po [a0, 0xffff], ->a1, a2
    expect: {a1: 0xffffffffffff8861, a2: 0x20672}
  - name: by the smallest
    given: {a0: 0x596, memory: {0x596: 7d99}}
    run: hl.lhi.po [a0, -0x10000], ->a1, a2
    expect: {a1: 0xffffffffffff997d, a2: 0xfffffffffffe0596}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, ring: 1, memory: {0xffe: a578}}
    run: hl.lhi.po [a0, 10], ->a1, a2
    expect: {a1: 0x78a5, a2: 0x1012}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 2, memory: {0xbfe: 7fe1}}
    run: hl.lhi.po [a0, -12], ->a1, a2
    expect: {a1: 0xffffffffffffe17f, a2: 0xbe6}
