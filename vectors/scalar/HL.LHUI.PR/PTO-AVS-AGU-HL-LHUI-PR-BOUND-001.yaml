id: PTO-AVS-AGU-HL-LHUI-PR-BOUND-001
summary: HL.LHUI.PR at the limits of its offset and of memory
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x64a, memory: {0x64a: 9b7e}}
    run: hl.lhui.pr [a0, 0], ->a1, a2
    expect: {a1: 0x7e9b, a2: 0x64a}
  - name: by -1
    given: {a0: 0x7e2, memory: {0x7e0: 2110}}
    run: hl.lhui.pr [a0, -1], ->a1, a2
    expect: {a1: 0x1021, a2: 0x7e0}
  - name: by the largest
    given: {a0: 0xfffffffffffe07f0, memory: {0x7ee: 938a}}
    run: hl.lhui.pr [a0, 0xffff], ->a1, a2
    expect: {a1: 0x8a93, a2: 0x7ee}
  - name: by the smallest
    given: {a0: 0x209ec, memory: {0x9ec: 8782}}
    run: hl.lhui.pr [a0, -0x10000], ->a1, a2
    expect: {a1: 0x8287, a2: 0x9ec}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfe2, memory: {0xffe: 5bf8}}
    run: hl.lhui.pr [a0, 14], ->a1, a2
    expect: {a1: 0xf85b, a2: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xc02, ring: 2, memory: {0xbfe: 3550}}
    run: hl.lhui.pr [a0, -2], ->a1, a2
    expect: {a1: 0x5035, a2: 0xbfe}
