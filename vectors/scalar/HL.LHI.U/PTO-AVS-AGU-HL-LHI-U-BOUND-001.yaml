id: PTO-AVS-AGU-HL-LHI-U-BOUND-001
summary: HL.LHI.U at the limits of its offset and of memory
instruction: HL.LHI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x9e6, memory: {0x9e6: f9ae}}
    run: hl.lhi.u [a0, 0], ->a1
    expect: {a1: 0xffffffffffffaef9}
  - name: by -1
    given: {a0: 0xad9, memory: {0xad8: eba0}}
    run: hl.lhi.u [a0, -1], ->a1
    expect: {a1: 0xffffffffffffa0eb}
  - name: by the largest
    given: {a0: 0xffffffffffe008e7, memory: {0x8e6: 59d5}}
    run: hl.lhi.u [a0, 0x1fffff], ->a1
    expect: {a1: 0xffffffffffffd559}
  - name: by the smallest
    given: {a0: 0x20062e, memory: {0x62e: 7b2b}}
    run: hl.lhi.u [a0, -0x200000], ->a1
    expect: {a1: 0x2b7b}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1002, ring: 1, memory: {0xffe: 230f}}
    run: hl.lhi.u [a0, -4], ->a1
    expect: {a1: 0xf23}
  - name: the end of an application's memory
    given: {a0: 0xc0b, ring: 13, memory: {0xbfe: 39d0}}
    run: hl.lhi.u [a0, -13], ->a1
    expect: {a1: 0xffffffffffffd039}
