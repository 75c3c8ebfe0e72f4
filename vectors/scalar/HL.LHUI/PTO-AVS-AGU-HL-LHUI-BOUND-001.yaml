id: PTO-AVS-AGU-HL-LHUI-BOUND-001
summary: HL.LHUI at the limits of its offset and of memory
instruction: HL.LHUI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhui [a0, -1], ->a1
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x9fc, memory: {0x9fc: eb60}}
    run: hl.lhui [a0, 0], ->a1
    expect: {a1: 0x60eb}
  - name: by -1
    given: {a0: 0x6a8, memory: {0x6a6: 99b6}}
    expect: {a1: 0xb699}
  - name: by the largest
    given: {a0: 0xffffffffffc00a6c, memory: {0xa6a: 47f7}}
    run: hl.lhui [a0, 0x1fffff], ->a1
    expect: {a1: 0xf747}
  - name: by the smallest
    given: {a0: 0x40075e, memory: {0x75e: 3182}}
    run: hl.lhui [a0, -0x200000], ->a1
    expect: {a1: 0x8231}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1012, ring: 1, memory: {0xffe: 9d5c}}
    run: hl.lhui [a0, -10], ->a1
    expect: {a1: 0x5c9d}
  - name: the end of an application's memory
    given: {a0: 0xc00, ring: 2, memory: {0xbfe: f13c}}
    expect: {a1: 0x3cf1}
