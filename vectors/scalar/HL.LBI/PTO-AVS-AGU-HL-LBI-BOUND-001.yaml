id: PTO-AVS-AGU-HL-LBI-BOUND-001
summary: HL.LBI at the limits of its offset and of memory
instruction: HL.LBI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x99f, memory: {0x99f: 2b}}
    run: hl.lbi [a0, 0], ->a1
    expect: {a1: 43}
  - name: by -1
    given: {a0: 0x861, memory: {0x860: 73}}
    run: hl.lbi [a0, -1], ->a1
    expect: {a1: 115}
  - name: by the largest
    given: {a0: 0xffffffffffe00749, memory: {0x748: b1}}
    run: hl.lbi [a0, 0x1fffff], ->a1
    expect: {a1: -79}
  - name: by the smallest
    given: {a0: 0x200881, memory: {0x881: a9}}
    run: hl.lbi [a0, -0x200000], ->a1
    expect: {a1: -87}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100b, memory: {0xfff: 77}}
    run: hl.lbi [a0, -12], ->a1
    expect: {a1: 119}
  - name: the end of an application's memory
    given: {a0: 0xbf1, ring: 2, memory: {0xbff: b1}}
    run: hl.lbi [a0, 14], ->a1
    expect: {a1: -79}
