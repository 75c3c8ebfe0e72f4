id: PTO-AVS-AGU-HL-LHUIP-U-BOUND-001
summary: HL.LHUIP.U at the limits of its offset and of memory
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x4b2, memory: {0x4b2: 69c19bb5}}
    run: hl.lhuip.u [a0, 0], ->a1, a2
    expect: {a1: 0xc169, a2: 0xb59b}
  - name: by -1
    given: {a0: 0x61f, memory: {0x61e: adc27779}}
    run: hl.lhuip.u [a0, -1], ->a1, a2
    expect: {a1: 0xc2ad, a2: 0x7977}
  - name: by the largest
    given: {a0: 0xffffffffffff0503, memory: {0x502: f9b92f50}}
    run: hl.lhuip.u [a0, 0xffff], ->a1, a2
    expect: {a1: 0xb9f9, a2: 0x502f}
  - name: by the smallest
    given: {a0: 0x10614, memory: {0x614: 97afcb88}}
    run: hl.lhuip.u [a0, -0x10000], ->a1, a2
    expect: {a1: 0xaf97, a2: 0x88cb}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff2, memory: {0xffc: 2138ef4c}}
    run: hl.lhuip.u [a0, 10], ->a1, a2
    expect: {a1: 0x3821, a2: 0x4cef}
  - name: the end of an application's memory
    given: {a0: 0xbf7, ring: 2, memory: {0xbfc: 81d64b9d}}
    run: hl.lhuip.u [a0, 5], ->a1, a2
    expect: {a1: 0xd681, a2: 0x9d4b}
