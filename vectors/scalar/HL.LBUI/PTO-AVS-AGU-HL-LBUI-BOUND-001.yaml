id: PTO-AVS-AGU-HL-LBUI-BOUND-001
summary: HL.LBUI at the limits of its offset and of memory
instruction: HL.LBUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x89b, memory: {0x89b: 0d}}
    run: hl.lbui [a0, 0], ->a1
    expect: {a1: 13}
  - name: by -1
    given: {a0: 0x68a, memory: {0x689: cb}}
    run: hl.lbui [a0, -1], ->a1
    expect: {a1: 0xcb}
  - name: by the largest
    given: {a0: 0xffffffffffe008bf, memory: {0x8be: 43}}
    run: hl.lbui [a0, 0x1fffff], ->a1
    expect: {a1: 67}
  - name: by the smallest
    given: {a0: 0x2009f4, memory: {0x9f4: 67}}
    run: hl.lbui [a0, -0x200000], ->a1
    expect: {a1: 103}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100c, memory: {0xfff: 1b}}
    run: hl.lbui [a0, -13], ->a1
    expect: {a1: 27}
  - name: the end of an application's memory
    given: {a0: 0xc04, ring: 3, memory: {0xbff: 39}}
    run: hl.lbui [a0, -5], ->a1
    expect: {a1: 57}
