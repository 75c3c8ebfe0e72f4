id: PTO-AVS-AGU-HL-LWUIP-U-BOUND-001
summary: HL.LWUIP.U at the limits of its offset and of memory
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
run: hl.lwuip.u [a0, 8], ->a1, a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x5b0, memory: {0x5b0: 4b067817373ecfd6}}
    run: hl.lwuip.u [a0, 0], ->a1, a2
    expect: {a1: 0x1778064b, a2: 0xd6cf3e37}
  - name: by -1
    given: {a0: 0x815, memory: {0x814: c99243f1a1752b1f}}
    run: hl.lwuip.u [a0, -1], ->a1, a2
    expect: {a1: 0xf14392c9, a2: 0x1f2b75a1}
  - name: by the largest
    given: {a0: 0xffffffffffff0a35, memory: {0xa34: c3c8874cd57e985d}}
    run: hl.lwuip.u [a0, 0xffff], ->a1, a2
    expect: {a1: 0x4c87c8c3, a2: 0x5d987ed5}
  - name: by the smallest
    given: {a0: 0x10a58, memory: {0xa58: db24c5b8299d7bb3}}
    run: hl.lwuip.u [a0, -0x10000], ->a1, a2
    expect: {a1: 0xb8c524db, a2: 0xb37b9d29}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff0, memory: {0xff8: 65cf220dc99fff90}}
    expect: {a1: 0xd22cf65, a2: 0x90ff9fc9}
  - name: the end of an application's memory
    given: {a0: 0xbf0, ring: 2, memory: {0xbf8: c704908bc9273afa}}
    expect: {a1: 0x8b9004c7, a2: 0xfa3a27c9}
