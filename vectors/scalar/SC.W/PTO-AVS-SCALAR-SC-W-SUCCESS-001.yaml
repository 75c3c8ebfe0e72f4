id: PTO-AVS-SCALAR-SC-W-SUCCESS-001
summary: SC.W stores anywhere in a reserved line
instruction: SC.W
origin: avs fill, with the model's results
run: lr.w [a1], ->zero; sc.w a0, [a1], ->a2
cases:
- rule: In the reserved line, the low bytes of SrcL are stored, and the result is 0
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0xf54a02657fffffff, a1: 0x708, memory: {0x706: 901f000000800463}}
    expect: {a2: 0, memory: {0x708: ffffff7f}}
  - name: the largest
    given: {a0: 0x41881ea780000000, a1: 0xaa8, memory: {0xaa6: 6338ffffff7fc926}}
    expect: {a2: 0, memory: {0xaa8: 00000080}}
  - name: mixed bytes
    given: {a0: 0xcbbe3d1178c6ec17, a1: 0xa3c, memory: {0xa3a: 7e8ae8133987074f}}
    expect: {a2: 0, memory: {0xa3c: 17ecc678}}
  - name: zero
    given: {a0: 0x4016f763ffffffff, a1: 0x6c8, memory: {0x6c6: 0d5c00000000853d}}
    expect: {a2: 0, memory: {0x6c8: ffffffff}}
- rule: The address and the size of the LR do not matter within its line
  given: {a0: 0x818}
  cases:
  - name: after lr.b
    given: {a1: 0x800, a2: 0x7b22b170254e5027}
    run: lr.b [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x800: 27504e25}}
  - name: after lr.h
    given: {a1: 0x83c, a2: 0x6611eef2069990d3}
    run: lr.h [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x83c: d3909906}}
  - name: after lr.w
    given: {a1: 0x818, a2: 0xd777d00c572b62f3}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x818: f3622b57}}
  - name: after lr.d
    given: {a1: 0x820, a2: 0x59710ea7f1126df2}
    run: lr.d [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [0], memory: {0x820: f26d12f1}}
- rule: Only a write to the line ends a reservation
  given: {a0: 0x818}
  run: lr.w [a0], ->zero; swi a2, [a1, 0]; sc.w a2, [a0], ->t
  cases:
  - name: a store just below the line
    given: {a1: 0x7fc, a2: 0x79ec1a277715fc3e}
    expect: {t: [0], memory: {0x7fc: 3efc1577, 0x818: 3efc1577}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0x6071a889f6389ea1}
    expect: {t: [0], memory: {0x818: a19e38f6, 0x840: a19e38f6}}
  - name: a store far below
    given: {a1: 0x400, a2: 0x1d820d1fa6fdd733}
    expect: {t: [0], memory: {0x400: 33d7fda6, 0x818: 33d7fda6}}
  - name: an atomic update far above
    given: {a1: 0xa00, a2: 0xb66803c20f67edb9}
    run: lr.w [a0], ->zero; swapw [a1], a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: b9ed670f, 0xa00: b9ed670f}}
  - name: a load from the line
    given: {a1: 0x800, a2: 0x174f957a94fc6cd4}
    run: lr.w [a0], ->zero; lwi [a1, 0], ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: d46cfc94}}
  - name: a prefetch of it
    given: {a1: 0x800, a2: 0xd17cb875e12443d8}
    run: lr.w [a0], ->zero; prfi.u [a1, 0]; sc.w a2, [a0], ->t
    expect: {t: [0], memory: {0x818: d84324e1}}
  - name: a CAS that finds something else
    given: {a1: 0x800, a2: 0x88f284043c35d64d}
    run: lr.w [a0], ->zero; casw [a1], a0, a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 4dd6353c}}
  - name: a long CAS that does
    given: {a1: 0x800, a2: 0x35750ceaebc6ff19}
    run: lr.w [a0], ->zero; hl.casw [a1], a0, a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 19ffc6eb}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0xe5bd4e6807c4f98a}
    run: lr.w [a0], ->zero; dma [a0], a1; sc.w a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 8af9c407}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {x3: 0xa40, t: [24, 25, 26, 0x76ab7f56c9564237], u: [28, 29, 30, 0xa6c], memory: {0xa6c: 7c001f0b}}
    run: lr.w [x3], ->zero; sc.w.aqrlf t#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0xa6c: 374256c9}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: 0xa80, t: [24, 25, 26, 0xa90], u: [28, 29, 30, 0x8275b19f3ba9cb3e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa90: 8d359c12}}
    run: lr.w [x3], ->zero; sc.w u#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0xa90: 3ecba93b}}
  - name: U to U
    given: {x3: 0xac0, u: [0xcdad28ac79909472, 0xad4], memory: {0xad4: 0e98fcf3}}
    run: lr.w [x3], ->zero; sc.w.aqrl u#1, [u#2], ->u
    expect: {u: [0, 0xcdad28ac79909472, 0xad4], memory: {0xad4: 72949079}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xad4, x2: 0xac0, x3: 0xd809bd0b83e74872, memory: {0xad4: c70ca8f9}}
    run: lr.w [x2], ->zero; sc.w.rl x3, [a0], ->x3
    expect: {x3: 0, memory: {0xad4: 7248e783}}
  - name: RegDst is SrcR
    given: {a0: 0x749f49a81bd5485c, x2: 0x6c0, x3: 0x6e8, memory: {0x6e8: fdff3944}}
    run: lr.w [x2], ->zero; sc.w.aqf a0, [x3], ->x3
    expect: {x3: 0, memory: {0x6e8: 5c48d51b}}
  - name: one register in every source
    given: {a0: -91, x2: 0x6c0, x3: 0x6d4, memory: {0x6d4: 0593bdc8}}
    run: lr.w [x2], ->zero; sc.w.rlf x3, [x3], ->a0
    expect: {a0: 0, memory: {0x6d4: d4060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x610, a1: -91, x3: 0x600, memory: {0x610: d8952aac}}
    run: lr.w [x3], ->zero; sc.w.aqf zero, [a0], ->a1
    expect: {a1: 0, memory: {0x610: 00000000}}
  - name: RegDst is zero
    given: {a0: 0xc6ebdf8f58747335, a1: 0x6a8, x3: 0x680, memory: {0x6a8: c3d53c92}}
    run: lr.w [x3], ->zero; sc.w a0, [a1], ->zero
    expect: {memory: {0x6a8: 35737458}}
  - name: discard codes
    given: {a0: 0x301564b464c8f516, a1: 0x7b8, x3: 0x780, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7b8: c9ed9c56}}
    run: |
      lr.w [x3], ->zero
      sc.w a0, [a1], ->discard29
      sc.w a0, [a1], ->discard24
      sc.w a0, [a1], ->discard26
      sc.w a0, [a1], ->discard25
      sc.w a0, [a1], ->discard27
      sc.w a0, [a1], ->discard28
    expect: {memory: {0x7b8: 16f5c864}}
