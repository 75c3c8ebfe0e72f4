id: PTO-AVS-AGU-HL-LHI-UPO-BOUND-001
summary: HL.LHI.UPO at the limits of its offset and of memory
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x9aa, memory: {0x9aa: a1ec}}
    run: hl.lhi.upo [a0, 0], ->a1, a2
    expect: {a1: 0xffffffffffffeca1, a2: 0x9aa}
  - name: by -1
    given: {a0: 0x9a0, memory: {0x9a0: 653f}}
    run: hl.lhi.upo [a0, -1], ->a1, a2
    expect: {a1: 0x3f65, a2: 0x99f}
  - name: by the largest
    given: {a0: 0xa62, memory: {0xa62: 6577}}
    run: hl.lhi.upo [a0, 0xffff], ->a1, a2
    expect: {a1: 0x7765, a2: 0x10a61}
  - name: by the smallest
    given: {a0: 0xa64, memory: {0xa64: c5f2}}
    run: hl.lhi.upo [a0, -0x10000], ->a1, a2
    expect: {a1: 0xfffffffffffff2c5, a2: 0xffffffffffff0a64}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, ring: 1, memory: {0xffe: ef1c}}
    run: hl.lhi.upo [a0, 10], ->a1, a2
    expect: {a1: 0x1cef, a2: 0x1008}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 2, memory: {0xbfe: e93a}}
    run: hl.lhi.upo [a0, 8], ->a1, a2
    expect: {a1: 0x3ae9, a2: 0xc06}
