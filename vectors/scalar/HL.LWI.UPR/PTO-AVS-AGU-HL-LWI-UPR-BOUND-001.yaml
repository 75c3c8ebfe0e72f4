id: PTO-AVS-AGU-HL-LWI-UPR-BOUND-001
summary: HL.LWI.UPR at the limits of its offset and of memory
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x6dc, memory: {0x6dc: a584179c}}
    run: hl.lwi.upr [a0, 0], ->a1, a2
    expect: {a1: 0xffffffff9c1784a5, a2: 0x6dc}
  - name: by -1
    given: {a0: 0x561, memory: {0x560: c9fd4951}}
    run: hl.lwi.upr [a0, -1], ->a1, a2
    expect: {a1: 0x5149fdc9, a2: 0x560}
  - name: by the largest
    given: {a0: 0xffffffffffff0795, memory: {0x794: ff79c1f5}}
    run: hl.lwi.upr [a0, 0xffff], ->a1, a2
    expect: {a1: 0xfffffffff5c179ff, a2: 0x794}
  - name: by the smallest
    given: {a0: 0x10a18, memory: {0xa18: 497142bd}}
    run: hl.lwi.upr [a0, -0x10000], ->a1, a2
    expect: {a1: 0xffffffffbd427149, a2: 0xa18}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1007, ring: 1, memory: {0xffc: 73e3b1b2}}
    run: hl.lwi.upr [a0, -11], ->a1, a2
    expect: {a1: 0xffffffffb2b1e373, a2: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xbee, ring: 14, memory: {0xbfc: 53926054}}
    run: hl.lwi.upr [a0, 14], ->a1, a2
    expect: {a1: 0x54609253, a2: 0xbfc}
