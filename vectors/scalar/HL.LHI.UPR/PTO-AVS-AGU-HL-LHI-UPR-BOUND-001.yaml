id: PTO-AVS-AGU-HL-LHI-UPR-BOUND-001
summary: HL.LHI.UPR at the limits of its offset and of memory
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xaac, memory: {0xaac: 53ab}}
    run: hl.lhi.upr [a0, 0], ->a1, a2
    expect: {a1: 0xffffffffffffab53, a2: 0xaac}
  - name: by -1
    given: {a0: 0x6ef, memory: {0x6ee: 0736}}
    run: hl.lhi.upr [a0, -1], ->a1, a2
    expect: {a1: 0x3607, a2: 0x6ee}
  - name: by the largest
    given: {a0: 0xffffffffffff0887, memory: {0x886: 4b32}}
    run: hl.lhi.upr [a0, 0xffff], ->a1, a2
    expect: {a1: 0x324b, a2: 0x886}
  - name: by the smallest
    given: {a0: 0x10766, memory: {0x766: 913c}}
    run: hl.lhi.upr [a0, -0x10000], ->a1, a2
    expect: {a1: 0x3c91, a2: 0x766}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff0, ring: 1, memory: {0xffe: 310d}}
    run: hl.lhi.upr [a0, 14], ->a1, a2
    expect: {a1: 0xd31, a2: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xc06, ring: 11, memory: {0xbfe: 89fd}}
    run: hl.lhi.upr [a0, -8], ->a1, a2
    expect: {a1: 0xfffffffffffffd89, a2: 0xbfe}
