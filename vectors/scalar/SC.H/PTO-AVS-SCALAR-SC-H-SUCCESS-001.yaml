id: PTO-AVS-SCALAR-SC-H-SUCCESS-001
summary: SC.H stores anywhere in a reserved line
instruction: SC.H
origin: avs fill, with the model's results
run: lr.h [a1], ->zero; sc.h a0, [a1], ->a2
cases:
- rule: In the reserved line, the low bytes of SrcL are stored, and the result is 0
  given: {a2: -91}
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
  run: lr.h [a0], ->zero; shi a2, [a1, 0]; sc.h a2, [a0], ->t
  cases:
  - name: a store just below the line
    given: {a1: 0x7fe, a2: 0xf795e73ff5fcabdf}
    expect: {t: [0], memory: {0x7fe: dfab, 0x818: dfab}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0x4e09671d33ff9d0a}
    expect: {t: [0], memory: {0x818: 0a9d, 0x840: 0a9d}}
  - name: a store far below
    given: {a1: 0x400, a2: 0xc8d470f3b5f4ef09}
    expect: {t: [0], memory: {0x400: 09ef, 0x818: 09ef}}
  - name: an atomic update far above
    given: {a1: 0xa00, a2: 0x7d4eda896b70cf89}
    run: lr.h [a0], ->zero; swaph [a1], a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 89cf, 0xa00: 89cf}}
  - name: a load from the line
    given: {a1: 0x800, a2: 0x916a2d23c5270c7a}
    run: lr.h [a0], ->zero; lhi [a1, 0], ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 7a0c}}
  - name: a prefetch of it
    given: {a1: 0x800, a2: 0xeea43219b975f68b}
    run: lr.h [a0], ->zero; prfi.u [a1, 0]; sc.h a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 8bf6}}
  - name: a CAS that finds something else
    given: {a1: 0x800, a2: 0x4eae0b083a64a640}
    run: lr.h [a0], ->zero; cash [a1], a0, a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 40a6}}
  - name: a long CAS that does
    given: {a1: 0x800, a2: 0x8169866a0f95fc7a}
    run: lr.h [a0], ->zero; hl.cash [a1], a0, a2, ->u; sc.h a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 7afc}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x53298bd8b84dbe9e}
    run: lr.h [a0], ->zero; dma [a0], a1; sc.h a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 9ebe}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {x3: 0x7c0, t: [24, 25, 26, 0x8107aabc65513bb5], u: [28, 29, 30, 0x7ca], memory: {0x7ca: 31a0}}
    run: lr.h [x3], ->zero; sc.h.aqrl t#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x7ca: b53b}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: 0x540, t: [24, 25, 26, 0x562], u: [28, 29, 30, 0xcbedf75d7caea948], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x562: 699d}}
    run: lr.h [x3], ->zero; sc.h.aqf u#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x562: 48a9}}
  - name: U to U
    given: {x3: 0xa00, u: [0x37e27ba841763403, 0xa02], memory: {0xa02: 9ed7}}
    run: lr.h [x3], ->zero; sc.h.rl u#1, [u#2], ->u
    expect: {u: [0, 0x37e27ba841763403, 0xa02], memory: {0xa02: 0334}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x544, x2: 0x540, x3: 0xd83cacea445ef337, memory: {0x544: 4b9b}}
    run: lr.h [x2], ->zero; sc.h.aq x3, [a0], ->x3
    expect: {x3: 0, memory: {0x544: 37f3}}
  - name: RegDst is SrcR
    given: {a0: 0xd7955ca46fd24f2c, x2: 0x940, x3: 0x97e, memory: {0x97e: 68c0}}
    run: lr.h [x2], ->zero; sc.h.aq a0, [x3], ->x3
    expect: {x3: 0, memory: {0x97e: 2c4f}}
  - name: one register in every source
    given: {a0: -91, x2: 0x440, x3: 0x464, memory: {0x464: e260}}
    run: lr.h [x2], ->zero; sc.h.aqrlf x3, [x3], ->a0
    expect: {a0: 0, memory: {0x464: 6404}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xad8, a1: -91, x3: 0xac0, memory: {0xad8: be96}}
    run: lr.h [x3], ->zero; sc.h.rlf zero, [a0], ->a1
    expect: {a1: 0, memory: {0xad8: 0000}}
  - name: RegDst is zero
    given: {a0: 0x75799e2cfdf95a55, a1: 0x4d4, x3: 0x4c0, memory: {0x4d4: 9c16}}
    run: lr.h [x3], ->zero; sc.h.aq a0, [a1], ->zero
    expect: {memory: {0x4d4: 555a}}
  - name: discard codes
    given: {a0: 0x312b9e4eb94be8c9, a1: 0x4a0, x3: 0x480, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4a0: 97de}}
    run: |
      lr.h [x3], ->zero
      sc.h.aq a0, [a1], ->discard28
      sc.h.aq a0, [a1], ->discard25
      sc.h.aq a0, [a1], ->discard24
      sc.h.aq a0, [a1], ->discard27
      sc.h.aq a0, [a1], ->discard26
      sc.h.aq a0, [a1], ->discard29
    expect: {memory: {0x4a0: c9e8}}
