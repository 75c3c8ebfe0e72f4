id: PTO-AVS-AGU-HL-LWUI-U-BOUND-001
summary: HL.LWUI.U at the limits of its offset and of memory
instruction: HL.LWUI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x84c, memory: {0x84c: fd14114c}}
    run: hl.lwui.u [a0, 0], ->a1
    expect: {a1: 0x4c1114fd}
  - name: by -1
    given: {a0: 0x891, memory: {0x890: 838ee198}}
    run: hl.lwui.u [a0, -1], ->a1
    expect: {a1: 0x98e18e83}
  - name: by the largest
    given: {a0: 0xffffffffffe00749, memory: {0x748: 5f1a113c}}
    run: hl.lwui.u [a0, 0x1fffff], ->a1
    expect: {a1: 0x3c111a5f}
  - name: by the smallest
    given: {a0: 0x2006c4, memory: {0x6c4: cbf7fe91}}
    run: hl.lwui.u [a0, -0x200000], ->a1
    expect: {a1: 0x91fef7cb}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1002, memory: {0xffc: d9036ea4}}
    run: hl.lwui.u [a0, -6], ->a1
    expect: {a1: 0xa46e03d9}
  - name: the end of an application's memory
    given: {a0: 0xbfb, ring: 2, memory: {0xbfc: 4d9d314d}}
    run: hl.lwui.u [a0, 1], ->a1
    expect: {a1: 0x4d319d4d}
