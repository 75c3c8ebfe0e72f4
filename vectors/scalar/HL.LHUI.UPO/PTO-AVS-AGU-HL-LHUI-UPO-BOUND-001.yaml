id: PTO-AVS-AGU-HL-LHUI-UPO-BOUND-001
summary: HL.LHUI.UPO at the limits of its offset and of memory
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x774, memory: {0x774: a386}}
    run: hl.lhui.upo [a0, 0], ->a1, a2
    expect: {a1: 0x86a3, a2: 0x774}
  - name: by -1
    given: {a0: 0x936, memory: {0x936: 1542}}
    run: hl.lhui.upo [a0, -1], ->a1, a2
    expect: {a1: 0x4215, a2: 0x935}
  - name: by the largest
    given: {a0: 0x77a, memory: {0x77a: c9c0}}
    run: hl.lhui.upo [a0, 0xffff], ->a1, a2
    expect: {a1: 0xc0c9, a2: 0x10779}
  - name: by the smallest
    given: {a0: 0xac8, memory: {0xac8: ab13}}
    run: hl.lhui.upo [a0, -0x10000], ->a1, a2
    expect: {a1: 0x13ab, a2: 0xffffffffffff0ac8}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, memory: {0xffe: 9545}}
    run: hl.lhui.upo [a0, 5], ->a1, a2
    expect: {a1: 0x4595, a2: 0x1003}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 2, memory: {0xbfe: fd7a}}
    run: hl.lhui.upo [a0, 13], ->a1, a2
    expect: {a1: 0x7afd, a2: 0xc0b}
