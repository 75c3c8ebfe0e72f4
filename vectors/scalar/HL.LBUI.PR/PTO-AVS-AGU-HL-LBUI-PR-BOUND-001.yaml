id: PTO-AVS-AGU-HL-LBUI-PR-BOUND-001
summary: HL.LBUI.PR at the limits of its offset and of memory
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
run: hl.lbui.pr [a0, -1], ->a1, a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x6f5, memory: {0x6f5: 67}}
    run: hl.lbui.pr [a0, 0], ->a1, a2
    expect: {a1: 103, a2: 0x6f5}
  - name: by -1
    given: {a0: 0x6f6, memory: {0x6f5: db}}
    expect: {a1: 0xdb, a2: 0x6f5}
  - name: by the largest
    given: {a0: 0xffffffffffff059d, memory: {0x59c: 3f}}
    run: hl.lbui.pr [a0, 0xffff], ->a1, a2
    expect: {a1: 63, a2: 0x59c}
  - name: by the smallest
    given: {a0: 0x1071c, memory: {0x71c: d9}}
    run: hl.lbui.pr [a0, -0x10000], ->a1, a2
    expect: {a1: 0xd9, a2: 0x71c}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1000, ring: 1, memory: {0xfff: 5b}}
    expect: {a1: 91, a2: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xbfa, ring: 2, memory: {0xbff: 3b}}
    run: hl.lbui.pr [a0, 5], ->a1, a2
    expect: {a1: 59, a2: 0xbff}
