id: PTO-AVS-SCALAR-SC-W-SUCCESS-001
summary: SC.W stores anywhere in a reserved line
instruction: SC.W
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: In the reserved line, the low bytes of SrcL are stored, and the result is 0
  given: {a2: -91}
  run: lr.w [a1], ->zero; sc.w a0, [a1], ->a2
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
  cases:
  - name: a store just below the line
    given: {a1: 0x7fc, a2: 0x79ec1a277715fc3e}
    run: lr.w [a0], ->zero; swi a2, [a1, 0]; sc.w a2, [a0], ->t
    expect: {t: [0], memory: {0x7fc: 3efc1577, 0x818: 3efc1577}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0x6071a889f6389ea1}
    run: lr.w [a0], ->zero; swi a2, [a1, 0]; sc.w a2, [a0], ->t
    expect: {t: [0], memory: {0x818: a19e38f6, 0x840: a19e38f6}}
  - name: an atomic update elsewhere
    given: {a1: 0x840, a2: 0x1d820d1fa6fdd733}
    run: lr.w [a0], ->zero; swapw [a1], a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 33d7fda6, 0x840: 33d7fda6}}
  - name: a load from the line
    given: {a1: 0x800, a2: 0xb66803c20f67edb9}
    run: lr.w [a0], ->zero; lwi [a1, 0], ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: b9ed670f}}
  - name: a prefetch of it
    given: {a1: 0x800, a2: 0x174f957a94fc6cd4}
    run: lr.w [a0], ->zero; prfi.u [a1, 0]; sc.w a2, [a0], ->t
    expect: {t: [0], memory: {0x818: d46cfc94}}
  - name: a CAS that finds something else
    given: {a1: 0x800, a2: 0xd17cb875e12443d8}
    run: lr.w [a0], ->zero; casw [a1], a0, a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: d84324e1}}
  - name: a long CAS that does
    given: {a1: 0x800, a2: 0x88f284043c35d64d}
    run: lr.w [a0], ->zero; hl.casw [a1], a0, a2, ->u; sc.w a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 4dd6353c}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x35750ceaebc6ff19}
    run: lr.w [a0], ->zero; dma [a0], a1; sc.w a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 19ffc6eb}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {x3: 0x640, t: [0xb1f007cc586e4f8, 25, 26, 27], u: [28, 29, 0x64c, 31], memory: {0x64c: 6d5132ec}}
    run: lr.w [x3], ->zero; sc.w.rlf t#1, [u#3], ->u
    expect: {u: [0, 28, 29, 0x64c], memory: {0x64c: f8e486c5}}
  - name: U to T
    given: {x3: 0x740, t: [24, 25, 26, 0x754], u: [28, 29, 0x129c358dca598113, 31], memory: {0x754: e237f726}}
    run: lr.w [x3], ->zero; sc.w u#3, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x754: 138159ca}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x528, s0: 0x79909472f13a385e, x3: 0x500, memory: {0x528: 90c8e8d2}}
    run: lr.w [x3], ->zero; sc.w.aqrl s0, [a0], ->s0
    expect: {s0: 0, memory: {0x528: 5e383af1}}
  - name: RegDst is SrcR
    given: {a0: 0xd809bd0b83e74872, s0: 0xad4, x3: 0xac0, memory: {0xad4: c70ca8f9}}
    run: lr.w [x3], ->zero; sc.w.rl a0, [s0], ->s0
    expect: {s0: 0, memory: {0xad4: 7248e783}}
  - name: one register in every source
    given: {a0: -91, s0: 0x6e8, x3: 0x6c0, memory: {0x6e8: fdff3944}}
    run: lr.w [x3], ->zero; sc.w.aqf s0, [s0], ->a0
    expect: {a0: 0, memory: {0x6e8: e8060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa84, a1: -91, x3: 0xa80, memory: {0xa84: c2cdfd8c}}
    run: lr.w [x3], ->zero; sc.w.aqrl zero, [a0], ->a1
    expect: {a1: 0, memory: {0xa84: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x80d9ae9e5e750571, a1: 0xa5c, x3: 0xa40, memory: {0xa5c: 8e777bbf}}
    run: lr.w [x3], ->zero; sc.w.rlf a0, [a1], ->zero
    expect: {memory: {0xa5c: 7105755e}}
  - name: RegDst discards
    given: {a0: 0x56500e1b941bd176, a1: 0xaf8, x3: 0xac0, memory: {0xaf8: 74de7ef9}}
    run: lr.w [x3], ->zero; sc.w a0, [a1], ->discard26
    expect: {memory: {0xaf8: 76d11b94}}
