id: PTO-AVS-SCALAR-SC-B-SUCCESS-001
summary: SC.B stores anywhere in a reserved line
instruction: SC.B
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: In the reserved line, the low bytes of SrcL are stored, and the result is 0
  given: {a2: -91}
  run: lr.b [a1], ->zero; sc.b a0, [a1], ->a2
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
  cases:
  - name: a store just below the line
    given: {a1: 0x7ff, a2: 0x1ad2e0a54e35e972}
    run: lr.b [a0], ->zero; sbi a2, [a1, 0]; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x7ff: 72, 0x818: 72}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0xcfecf920ab89c7f9}
    run: lr.b [a0], ->zero; sbi a2, [a1, 0]; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: f9, 0x840: f9}}
  - name: an atomic update elsewhere
    given: {a1: 0x840, a2: 0x28567f8112aa6917}
    run: lr.b [a0], ->zero; swapb [a1], a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 17, 0x840: 17}}
  - name: a load from the line
    given: {a1: 0x800, a2: 0x690aae288d94ce3e}
    run: lr.b [a0], ->zero; lbi [a1, 0], ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 3e}}
  - name: a prefetch of it
    given: {a1: 0x800, a2: 0xda5d8ff7853dc4c3}
    run: lr.b [a0], ->zero; prfi.u [a1, 0]; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: c3}}
  - name: a CAS that finds something else
    given: {a1: 0x800, a2: 0x130d659720c07706}
    run: lr.b [a0], ->zero; casb [a1], a0, a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 06}}
  - name: a long CAS that does
    given: {a1: 0x800, a2: 0xbe501a7a9273cb13}
    run: lr.b [a0], ->zero; hl.casb [a1], a0, a2, ->u; sc.b a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 13}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x96d448e16e3bde10}
    run: lr.b [a0], ->zero; dma [a0], a1; sc.b a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 10}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {x3: 0xa80, t: [24, 25, 26, 0x408a7686f7945498], u: [0xaa0, 29, 30, 31], memory: {0xaa0: c1}}
    run: lr.b [x3], ->zero; sc.b.aqrlf t#4, [u#1], ->u
    expect: {u: [0, 0xaa0, 29, 30], memory: {0xaa0: 98}}
  - name: U to T
    given: {x3: 0x6c0, t: [0x6c8, 25, 26, 27], u: [28, 29, 30, 0xa229cd98c42f23de], memory: {0x6c8: a8}}
    run: lr.b [x3], ->zero; sc.b.aq u#4, [t#1], ->t
    expect: {t: [0, 0x6c8, 25, 26], memory: {0x6c8: de}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x59b, s0: 0x41bbe3f0a48e2dea, x3: 0x580, memory: {0x59b: d1}}
    run: lr.b [x3], ->zero; sc.b.rl s0, [a0], ->s0
    expect: {s0: 0, memory: {0x59b: ea}}
  - name: RegDst is SrcR
    given: {a0: 0x8aad2eb9cb6bdc40, s0: 0x62a, x3: 0x600, memory: {0x62a: 5b}}
    run: lr.b [x3], ->zero; sc.b.aqf a0, [s0], ->s0
    expect: {s0: 0, memory: {0x62a: 40}}
  - name: one register in every source
    given: {a0: -91, s0: 0x824, x3: 0x800, memory: {0x824: ef}}
    run: lr.b [x3], ->zero; sc.b.aqf s0, [s0], ->a0
    expect: {a0: 0, memory: {0x824: 24}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x575, a1: -91, x3: 0x540, memory: {0x575: be}}
    run: lr.b [x3], ->zero; sc.b.rlf zero, [a0], ->a1
    expect: {a1: 0, memory: {0x575: 00}}
  - name: RegDst is zero
    given: {a0: 0x812bd4df7e5d14e1, a1: 0x696, x3: 0x680, memory: {0x696: 55}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a0, [a1], ->zero
    expect: {memory: {0x696: e1}}
  - name: RegDst discards
    given: {a0: 0x51709a5b43d4f1c9, a1: 0x9a5, x3: 0x980, memory: {0x9a5: 32}}
    run: lr.b [x3], ->zero; sc.b.rl a0, [a1], ->discard24
    expect: {memory: {0x9a5: c9}}
