id: PTO-AVS-AGU-LHUI-U-BOUND-001
summary: LHUI.U at the limits of its offset and of memory
instruction: LHUI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: lhui.u [a0, -1], ->a1
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x5ec, memory: {0x5ec: a3ee}}
    run: lhui.u [a0, 0], ->a1
    expect: {a1: 0xeea3}
  - name: by -1
    given: {a0: 0xa37, memory: {0xa36: 714d}}
    expect: {a1: 0x4d71}
  - name: by the largest
    given: {a0: -149, memory: {0x76a: abda}}
    run: lhui.u [a0, 0x7ff], ->a1
    expect: {a1: 0xdaab}
  - name: by the smallest
    given: {a0: 0xc9c, memory: {0x49c: 2f85}}
    run: lhui.u [a0, -0x800], ->a1
    expect: {a1: 0x852f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, memory: {0xffe: bd24}}
    expect: {a1: 0x24bd}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 4, memory: {0xbfe: b73a}}
    run: lhui.u [a0, 6], ->a1
    expect: {a1: 0x3ab7}
