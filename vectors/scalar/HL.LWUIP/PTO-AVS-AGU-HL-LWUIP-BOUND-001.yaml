id: PTO-AVS-AGU-HL-LWUIP-BOUND-001
summary: HL.LWUIP at the limits of its offset and of memory
instruction: HL.LWUIP
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x6fc, memory: {0x6fc: eb4d7d7a9d2a3a21}}
    run: hl.lwuip [a0, 0], ->a1, a2
    expect: {a1: 0x7a7d4deb, a2: 0x213a2a9d}
  - name: by -1
    given: {a0: 0x4fc, memory: {0x4f8: 0ff78152b98a0c65}}
    run: hl.lwuip [a0, -1], ->a1, a2
    expect: {a1: 0x5281f70f, a2: 0x650c8ab9}
  - name: by the largest
    given: {a0: 0xfffffffffffc08d4, memory: {0x8d0: 09dac51bbd9f25bf}}
    run: hl.lwuip [a0, 0xffff], ->a1, a2
    expect: {a1: 0x1bc5da09, a2: 0xbf259fbd}
  - name: by the smallest
    given: {a0: 0x405fc, memory: {0x5fc: 4bce0a840fc2e40b}}
    run: hl.lwuip [a0, -0x10000], ->a1, a2
    expect: {a1: 0x840ace4b, a2: 0xbe4c20f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1030, memory: {0xff8: 23bbfa48411a9671}}
    run: hl.lwuip [a0, -14], ->a1, a2
    expect: {a1: 0x48fabb23, a2: 0x71961a41}
  - name: the end of an application's memory
    given: {a0: 0xc08, ring: 7, memory: {0xbf8: a9a37335634b55a3}}
    run: hl.lwuip [a0, -4], ->a1, a2
    expect: {a1: 0x3573a3a9, a2: 0xa3554b63}
