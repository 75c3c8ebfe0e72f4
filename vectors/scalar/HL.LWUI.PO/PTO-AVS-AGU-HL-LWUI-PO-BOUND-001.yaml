id: PTO-AVS-AGU-HL-LWUI-PO-BOUND-001
summary: HL.LWUI.PO at the limits of its offset and of memory
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x7d4, memory: {0x7d4: 17e3616f}}
    run: hl.lwui.po [a0, 0], ->a1, a2
    expect: {a1: 0x6f61e317, a2: 0x7d4}
  - name: by -1
    given: {a0: 0xa8c, memory: {0xa8c: 05b3e0b3}}
    run: hl.lwui.po [a0, -1], ->a1, a2
    expect: {a1: 0xb3e0b305, a2: 0xa88}
  - name: by the largest
    given: {a0: 0x8e0, memory: {0x8e0: 652398bc}}
    run: hl.lwui.po [a0, 0xffff], ->a1, a2
    expect: {a1: 0xbc982365, a2: 0x408dc}
  - name: by the smallest
    given: {a0: 0x880, memory: {0x880: 59a23769}}
    run: hl.lwui.po [a0, -0x10000], ->a1, a2
    expect: {a1: 0x6937a259, a2: 0xfffffffffffc0880}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: 43f41d30}}
    run: hl.lwui.po [a0, 7], ->a1, a2
    expect: {a1: 0x301df443, a2: 0x1018}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 5, memory: {0xbfc: 99d6f359}}
    run: hl.lwui.po [a0, -11], ->a1, a2
    expect: {a1: 0x59f3d699, a2: 0xbd0}
