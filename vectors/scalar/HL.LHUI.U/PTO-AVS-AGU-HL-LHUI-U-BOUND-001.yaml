id: PTO-AVS-AGU-HL-LHUI-U-BOUND-001
summary: HL.LHUI.U at the limits of its offset and of memory
instruction: HL.LHUI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xac2, memory: {0xac2: 9b84}}
    run: hl.lhui.u [a0, 0], ->a1
    expect: {a1: 0x849b}
  - name: by -1
    given: {a0: 0x74b, memory: {0x74a: 5f54}}
    run: hl.lhui.u [a0, -1], ->a1
    expect: {a1: 0x545f}
  - name: by the largest
    given: {a0: 0xffffffffffe00585, memory: {0x584: 4f71}}
    run: hl.lhui.u [a0, 0x1fffff], ->a1
    expect: {a1: 0x714f}
  - name: by the smallest
    given: {a0: 0x2006a8, memory: {0x6a8: 0def}}
    run: hl.lhui.u [a0, -0x200000], ->a1
    expect: {a1: 0xef0d}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1005, ring: 1, memory: {0xffe: 5baf}}
    run: hl.lhui.u [a0, -7], ->a1
    expect: {a1: 0xaf5b}
  - name: the end of an application's memory
    given: {a0: 0xbf4, ring: 6, memory: {0xbfe: af0e}}
    run: hl.lhui.u [a0, 10], ->a1
    expect: {a1: 0xeaf}
