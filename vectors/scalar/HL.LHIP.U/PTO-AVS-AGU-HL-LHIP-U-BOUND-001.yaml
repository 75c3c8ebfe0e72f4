id: PTO-AVS-AGU-HL-LHIP-U-BOUND-001
summary: HL.LHIP.U at the limits of its offset and of memory
instruction: HL.LHIP.U
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x5b0, memory: {0x5b0: e3f2a785}}
    run: hl.lhip.u [a0, 0], ->a1, a2
    expect: {a1: 0xfffffffffffff2e3, a2: 0xffffffffffff85a7}
  - name: by -1
    given: {a0: 0x8cb, memory: {0x8ca: 358a6372}}
    run: hl.lhip.u [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffffff8a35, a2: 0x7263}
  - name: by the largest
    given: {a0: 0xffffffffffff099f, memory: {0x99e: f50041b4}}
    run: hl.lhip.u [a0, 0xffff], ->a1, a2
    expect: {a1: 0xf5, a2: 0xffffffffffffb441}
  - name: by the smallest
    given: {a0: 0x105a8, memory: {0x5a8: 438bf522}}
    run: hl.lhip.u [a0, -0x10000], ->a1, a2
    expect: {a1: 0xffffffffffff8b43, a2: 0x22f5}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfef, memory: {0xffc: 65850fed}}
    run: hl.lhip.u [a0, 13], ->a1, a2
    expect: {a1: 0xffffffffffff8565, a2: 0xffffffffffffed0f}
  - name: the end of an application's memory
    given: {a0: 0xc06, ring: 2, memory: {0xbfc: 3d5f510c}}
    run: hl.lhip.u [a0, -10], ->a1, a2
    expect: {a1: 0x5f3d, a2: 0xc51}
