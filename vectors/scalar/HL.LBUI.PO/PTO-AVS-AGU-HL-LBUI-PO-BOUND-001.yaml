id: PTO-AVS-AGU-HL-LBUI-PO-BOUND-001
summary: HL.LBUI.PO at the limits of its offset and of memory
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xa27, memory: {0xa27: bf}}
    run: hl.lbui.po [a0, 0], ->a1, a2
    expect: {a1: 0xbf, a2: 0xa27}
  - name: by -1
    given: {a0: 0x683, memory: {0x683: b5}}
    run: hl.lbui.po [a0, -1], ->a1, a2
    expect: {a1: 0xb5, a2: 0x682}
  - name: by the largest
    given: {a0: 0x69b, memory: {0x69b: af}}
    run: hl.lbui.po [a0, 0xffff], ->a1, a2
    expect: {a1: 0xaf, a2: 0x1069a}
  - name: by the smallest
    given: {a0: 0x605, memory: {0x605: 3f}}
    run: hl.lbui.po [a0, -0x10000], ->a1, a2
    expect: {a1: 63, a2: 0xffffffffffff0605}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, memory: {0xfff: 67}}
    run: hl.lbui.po [a0, 12], ->a1, a2
    expect: {a1: 103, a2: 0x100b}
  - name: the end of an application's memory
    given: {a0: 0xbff, ring: 2, memory: {0xbff: ff}}
    run: hl.lbui.po [a0, 5], ->a1, a2
    expect: {a1: 0xff, a2: 0xc04}
