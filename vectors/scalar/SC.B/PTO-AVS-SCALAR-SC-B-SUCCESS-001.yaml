id: PTO-AVS-SCALAR-SC-B-SUCCESS-001
summary: SC.B stores anywhere in a reserved line
instruction: SC.B
origin: avs fill, with the model's results
run: lr.b [a1], ->zero; sc.b a0, [a1], ->a2
cases:
- rule: In the reserved line, the low bytes of SrcL are stored, and the result is 0
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0xec414fad7cc7a97f, a1: 0x6f4, memory: {0x6f2: 158c806335}}
    expect: {a2: 0, memory: {0x6f4: 7f}}
  - name: the largest
    given: {a0: 0x6602f84db2f01380, a1: 0x7c2, memory: {0x7c0: 1dfc7fc43f}}
    expect: {a2: 0, memory: {0x7c2: 80}}
  - name: mixed bytes
    given: {a0: 0xce6ce270d47e0d68, a1: 0xaf5, memory: {0xaf3: b2d297ab90}}
    expect: {a2: 0, memory: {0xaf5: 68}}
  - name: zero
    given: {a0: 0x405370de30c853ff, a1: 0x904, memory: {0x902: b97200af3c}}
    expect: {a2: 0, memory: {0x904: ff}}
- rule: The address and the size of the LR do not matter within its line
  given: {a0: 0x818}
  cases:
  - name: after lr.b
    given: {a1: 0x800, a2: 0x6bce0cf6a81e1491}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x800: 91}}
  - name: after lr.h
    given: {a1: 0x83f, a2: 0x125f47bb04abd5ee}
    run: lr.h [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x83f: ee}}
  - name: after lr.w
    given: {a1: 0x818, a2: 0x27484cd52be3def1}
    run: lr.w [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x818: f1}}
  - name: after lr.d
    given: {a1: 0x820, a2: 0x4346206157b4b83d}
    run: lr.d [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [0], memory: {0x820: 3d}}
- rule: Only a write to the line ends a reservation
  given: {a0: 0x818}
  run: lr.b [a0], ->zero; sbi a2, [a1, 0]; sc.b a2, [a0], ->t
  cases:
  - name: a store just below the line
    given: {a1: 0x7ff, a2: 0x1ad2e0a54e35e972}
    expect: {t: [0], memory: {0x7ff: 72, 0x818: 72}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0xcfecf920ab89c7f9}
    expect: {t: [0], memory: {0x818: f9, 0x840: f9}}
  - name: a store far below
    given: {a1: 0x400, a2: 0x28567f8112aa6917}
    expect: {t: [0], memory: {0x400: 17, 0x818: 17}}
  - name: an atomic update far above
    given: {a1: 0xa00, a2: 0x690aae288d94ce3e}
    run: lr.b [a0], ->zero; swapb [a1], a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 3e, 0xa00: 3e}}
  - name: a load from the line
    given: {a1: 0x800, a2: 0xda5d8ff7853dc4c3}
    run: lr.b [a0], ->zero; lbi [a1, 0], ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: c3}}
  - name: a prefetch of it
    given: {a1: 0x800, a2: 0x130d659720c07706}
    run: lr.b [a0], ->zero; prfi.u [a1, 0]; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 06}}
  - name: a CAS that finds something else
    given: {a1: 0x800, a2: 0xbe501a7a9273cb13}
    run: lr.b [a0], ->zero; casb [a1], a0, a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 13}}
  - name: a long CAS that does
    given: {a1: 0x800, a2: 0x96d448e16e3bde10}
    run: lr.b [a0], ->zero; hl.casb [a1], a0, a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 10}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x33a571e561497110}
    run: lr.b [a0], ->zero; dma [a0], a1; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 10}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {x3: 0x9c0, t: [24, 25, 26, 0x796aa640b22e6ee8], u: [28, 29, 30, 0x9eb], memory: {0x9eb: ea}}
    run: lr.b [x3], ->zero; sc.b.aqrlf t#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x9eb: e8}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: 0x9c0, t: [24, 25, 26, 0x9e7], u: [28, 29, 30, 0x89a19744a229cd98], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9e7: f9}}
    run: lr.b [x3], ->zero; sc.b.aq u#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x9e7: 98}}
  - name: U to U
    given: {x3: 0x580, u: [0x41bbe3f0a48e2dea, 0x59b], memory: {0x59b: d1}}
    run: lr.b [x3], ->zero; sc.b.rl u#1, [u#2], ->u
    expect: {u: [0, 0x41bbe3f0a48e2dea, 0x59b], memory: {0x59b: ea}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x62a, x2: 0x600, x3: 0x8aad2eb9cb6bdc40, memory: {0x62a: 5b}}
    run: lr.b [x2], ->zero; sc.b.aqf x3, [a0], ->x3
    expect: {x3: 0, memory: {0x62a: 40}}
  - name: RegDst is SrcR
    given: {a0: 0x2a87ef018c9531cb, x2: 0x800, x3: 0x824, memory: {0x824: ef}}
    run: lr.b [x2], ->zero; sc.b.aqf a0, [x3], ->x3
    expect: {x3: 0, memory: {0x824: cb}}
  - name: one register in every source
    given: {a0: -91, x2: 0x500, x3: 0x510, memory: {0x510: 75}}
    run: lr.b [x2], ->zero; sc.b.f x3, [x3], ->a0
    expect: {a0: 0, memory: {0x510: 10}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x8fe, a1: -91, x3: 0x8c0, memory: {0x8fe: 8e}}
    run: lr.b [x3], ->zero; sc.b zero, [a0], ->a1
    expect: {a1: 0, memory: {0x8fe: 00}}
  - name: RegDst is zero
    given: {a0: 0xf74ec30708ae13fc, a1: 0x702, x3: 0x700, memory: {0x702: a5}}
    run: lr.b [x3], ->zero; sc.b.rlf a0, [a1], ->zero
    expect: {memory: {0x702: fc}}
  - name: discard codes
    given: {a0: 0x270d235c01f3c032, a1: 0xa66, x3: 0xa40, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa66: 2f}}
    run: |
      lr.b [x3], ->zero
      sc.b.aqf a0, [a1], ->discard28
      sc.b.aqf a0, [a1], ->discard26
      sc.b.aqf a0, [a1], ->discard27
      sc.b.aqf a0, [a1], ->discard24
      sc.b.aqf a0, [a1], ->discard25
      sc.b.aqf a0, [a1], ->discard29
    expect: {memory: {0xa66: 32}}
