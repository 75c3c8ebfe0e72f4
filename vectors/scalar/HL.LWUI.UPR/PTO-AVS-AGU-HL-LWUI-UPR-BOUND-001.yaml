id: PTO-AVS-AGU-HL-LWUI-UPR-BOUND-001
summary: HL.LWUI.UPR at the limits of its offset and of memory
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x6ec, memory: {0x6ec: f53f6c8d}}
    run: hl.lwui.upr [a0, 0], ->a1, a2
    expect: {a1: 0x8d6c3ff5, a2: 0x6ec}
  - name: by -1
    given: {a0: 0x5b9, memory: {0x5b8: 256dd9de}}
    run: hl.lwui.upr [a0, -1], ->a1, a2
    expect: {a1: 0xded96d25, a2: 0x5b8}
  - name: by the largest
    given: {a0: 0xffffffffffff06d1, memory: {0x6d0: 151eba80}}
    run: hl.lwui.upr [a0, 0xffff], ->a1, a2
    expect: {a1: 0x80ba1e15, a2: 0x6d0}
  - name: by the smallest
    given: {a0: 0x109c4, memory: {0x9c4: 27bff0d2}}
    run: hl.lwui.upr [a0, -0x10000], ->a1, a2
    expect: {a1: 0xd2f0bf27, a2: 0x9c4}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1009, memory: {0xffc: 4760f96f}}
    run: hl.lwui.upr [a0, -13], ->a1, a2
    expect: {a1: 0x6ff96047, a2: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xc02, ring: 3, memory: {0xbfc: 1b461449}}
    run: hl.lwui.upr [a0, -6], ->a1, a2
    expect: {a1: 0x4914461b, a2: 0xbfc}
