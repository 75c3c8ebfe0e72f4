id: PTO-AVS-AGU-HL-LHUI-PO-BOUND-001
summary: HL.LHUI.PO at the limits of its offset and of memory
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x82e, memory: {0x82e: bfdd}}
    run: hl.lhui.po [a0, 0], ->a1, a2
    expect: {a1: 0xddbf, a2: 0x82e}
  - name: by -1
    given: {a0: 0x9da, memory: {0x9da: f743}}
    run: hl.lhui.po [a0, -1], ->a1, a2
    expect: {a1: 0x43f7, a2: 0x9d8}
  - name: by the largest
    given: {a0: 0x68c, memory: {0x68c: dd1e}}
    run: hl.lhui.po [a0, 0xffff], ->a1, a2
    expect: {a1: 0x1edd, a2: 0x2068a}
  - name: by the smallest
    given: {a0: 0xaf4, memory: {0xaf4: 5bba}}
    run: hl.lhui.po [a0, -0x10000], ->a1, a2
    expect: {a1: 0xba5b, a2: 0xfffffffffffe0af4}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, memory: {0xffe: 9b3e}}
    run: hl.lhui.po [a0, 7], ->a1, a2
    expect: {a1: 0x3e9b, a2: 0x100c}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 2, memory: {0xbfe: 9108}}
    run: hl.lhui.po [a0, -2], ->a1, a2
    expect: {a1: 0x891, a2: 0xbfa}
