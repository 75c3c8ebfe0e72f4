id: PTO-AVS-SCALAR-SC-H-SUCCESS-001
summary: SC.H stores anywhere in a reserved line
instruction: SC.H
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: In the reserved line, the low bytes of SrcL are stored, and the result is 0
  given: {a2: -91}
  run: lr.h [a1], ->zero; sc.h a0, [a1], ->a2
  cases:
  - name: the smallest
    given: {a0: 0x8ac8072c5c837fff, a1: 0xa4e, memory: {0xa4c: d59a00804f8d}}
    expect: {a2: 0, memory: {0xa4e: ff7f}}
  - name: the largest
    given: {a0: 0x7b0886b242898000, a1: 0x5d8, memory: {0x5d6: b8fbff7f8689}}
    expect: {a2: 0, memory: {0x5d8: 0080}}
  - name: mixed bytes
    given: {a0: 0xcd0cb63a2a4b5b93, a1: 0x5f2, memory: {0x5f0: 3a136ca44b42}}
    expect: {a2: 0, memory: {0x5f2: 935b}}
  - name: zero
    given: {a0: 0x61421ccb6037ffff, a1: 0x4ee, memory: {0x4ec: f97600009451}}
    expect: {a2: 0, memory: {0x4ee: ffff}}
- rule: The address and the size of the LR do not matter within its line
  given: {a0: 0x818}
  cases:
  - name: after lr.b
    given: {a1: 0x800, a2: 0xa785c21a414a5e9c}
    run: lr.b [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x800: 9c5e}}
  - name: after lr.h
    given: {a1: 0x83e, a2: 0x66933f00d34e5550}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x83e: 5055}}
  - name: after lr.w
    given: {a1: 0x818, a2: 0xfaa2bdd9728b566a}
    run: lr.w [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x818: 6a56}}
  - name: after lr.d
    given: {a1: 0x820, a2: 0x86b098055e96d871}
    run: lr.d [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [0], memory: {0x820: 71d8}}
- rule: Only a write to the line ends a reservation
  given: {a0: 0x818}
  cases:
  - name: a store just below the line
    given: {a1: 0x7fe, a2: 0xf795e73ff5fcabdf}
    run: lr.h [a0], ->zero; shi a2, [a1, 0]; sc.h a2, [a0], ->t
    expect: {t: [0], memory: {0x7fe: dfab, 0x818: dfab}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0x4e09671d33ff9d0a}
    run: lr.h [a0], ->zero; shi a2, [a1, 0]; sc.h a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 0a9d, 0x840: 0a9d}}
  - name: an atomic update elsewhere
    given: {a1: 0x840, a2: 0xc8d470f3b5f4ef09}
    run: lr.h [a0], ->zero; swaph [a1], a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 09ef, 0x840: 09ef}}
  - name: a load from the line
    given: {a1: 0x800, a2: 0x7d4eda896b70cf89}
    run: lr.h [a0], ->zero; lhi [a1, 0], ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 89cf}}
  - name: a prefetch of it
    given: {a1: 0x800, a2: 0x916a2d23c5270c7a}
    run: lr.h [a0], ->zero; prfi.u [a1, 0]; sc.h a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 7a0c}}
  - name: a CAS that finds something else
    given: {a1: 0x800, a2: 0xeea43219b975f68b}
    run: lr.h [a0], ->zero; cash [a1], a0, a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 8bf6}}
  - name: a long CAS that does
    given: {a1: 0x800, a2: 0x4eae0b083a64a640}
    run: lr.h [a0], ->zero; hl.cash [a1], a0, a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 40a6}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x8169866a0f95fc7a}
    run: lr.h [a0], ->zero; dma [a0], a1; sc.h a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 7afc}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {x3: 0x440, t: [24, 25, 0x65513bb585b1ec40, 27], u: [28, 29, 30, 0x44e], memory: {0x44e: 2820}}
    run: lr.h [x3], ->zero; sc.h.aqrl t#3, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x44e: 40ec}}
  - name: U to T
    given: {x3: 0x9c0, t: [0x9ea, 25, 26, 27], u: [28, 29, 30, 0x77cd5d7fcbedf75d], memory: {0x9ea: 22ed}}
    run: lr.h [x3], ->zero; sc.h.rl u#4, [t#1], ->t
    expect: {t: [0, 0x9ea, 25, 26], memory: {0x9ea: 5df7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x73c, s0: 0xac6b663f90e39646, x3: 0x700, memory: {0x73c: 0334}}
    run: lr.h [x3], ->zero; sc.h.rl s0, [a0], ->s0
    expect: {s0: 0, memory: {0x73c: 4696}}
  - name: RegDst is SrcR
    given: {a0: 0xd83cacea445ef337, s0: 0x544, x3: 0x540, memory: {0x544: 4b9b}}
    run: lr.h [x3], ->zero; sc.h.aq a0, [s0], ->s0
    expect: {s0: 0, memory: {0x544: 37f3}}
  - name: one register in every source
    given: {a0: -91, s0: 0x97e, x3: 0x940, memory: {0x97e: 68c0}}
    run: lr.h [x3], ->zero; sc.h.aq s0, [s0], ->a0
    expect: {a0: 0, memory: {0x97e: 7e09}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x778, a1: -91, x3: 0x740, memory: {0x778: d85a}}
    run: lr.h [x3], ->zero; sc.h.aqrlf zero, [a0], ->a1
    expect: {a1: 0, memory: {0x778: 0000}}
  - name: RegDst is zero
    given: {a0: 0xadbdb2b0eeb9f568, a1: 0x4a8, x3: 0x480, memory: {0x4a8: 7b90}}
    run: lr.h [x3], ->zero; sc.h.rlf a0, [a1], ->zero
    expect: {memory: {0x4a8: 68f5}}
  - name: RegDst discards
    given: {a0: 0x369cb12ff67d56ee, a1: 0x716, x3: 0x700, memory: {0x716: 9958}}
    run: lr.h [x3], ->zero; sc.h.aqrlf a0, [a1], ->discard24
    expect: {memory: {0x716: ee56}}
