id: PTO-AVS-SCALAR-SC-D-SUCCESS-001
summary: SC.D stores anywhere in a reserved line
instruction: SC.D
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: In the reserved line, the low bytes of SrcL are stored, and the result is 0
  given: {a2: -91}
  run: lr.d [a1], ->zero; sc.d a0, [a1], ->a2
  cases:
  - name: the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0xa50, memory: {0xa4e: 546e000000000000 00807715}}
    expect: {a2: 0, memory: {0xa50: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x8000000000000000, a1: 0x520, memory: {0x51e: fbc1ffffffffffff ff7f136c}}
    expect: {a2: 0, memory: {0x520: 0000000000000080}}
  - name: mixed bytes
    given: {a0: 0x5f680c6c2b3c7517, a1: 0x748, memory: {0x746: 57d9e88ac3d493f3 97a0ed70}}
    expect: {a2: 0, memory: {0x748: 17753c2b6c0c685f}}
  - name: zero
    given: {a0: -1, a1: 0x5d0, memory: {0x5ce: a0b1, 0x5d8: bd7d}}
    expect: {a2: 0, memory: {0x5d0: ffffffffffffffff}}
- rule: The address and the size of the LR do not matter within its line
  given: {a0: 0x818}
  cases:
  - name: after lr.b
    given: {a1: 0x800, a2: 0x74438faa43da6c34}
    run: lr.b [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x800: 346cda43aa8f4374}}
  - name: after lr.h
    given: {a1: 0x838, a2: 0x64ce290a6107c60f}
    run: lr.h [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x838: 0fc607610a29ce64}}
  - name: after lr.w
    given: {a1: 0x818, a2: 0x7d7487579d7b4f2d}
    run: lr.w [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x818: 2d4f7b9d5787747d}}
  - name: after lr.d
    given: {a1: 0x820, a2: 0x6ebd21de4f6715af}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x820: af15674fde21bd6e}}
- rule: Only a write to the line ends a reservation
  given: {a0: 0x818}
  cases:
  - name: a store just below the line
    given: {a1: 0x7f8, a2: 0xc93f2d84b52b18a8}
    run: lr.d [a0], ->zero; sdi a2, [a1, 0]; sc.d a2, [a0], ->t
    expect: {t: [0], memory: {0x7f8: a8182bb5842d3fc9, 0x818: a8182bb5842d3fc9}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0x9a2e413984411bd1}
    run: lr.d [a0], ->zero; sdi a2, [a1, 0]; sc.d a2, [a0], ->t
    expect: {t: [0], memory: {0x818: d11b418439412e9a, 0x840: d11b418439412e9a}}
  - name: an atomic update elsewhere
    given: {a1: 0x840, a2: 0xd8a7967d0fd6cdf1}
    run: lr.d [a0], ->zero; swapd [a1], a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: f1cdd60f7d96a7d8, 0x840: f1cdd60f7d96a7d8}}
  - name: a load from the line
    given: {a1: 0x800, a2: 0x6aeb42d05c51555a}
    run: lr.d [a0], ->zero; ldi [a1, 0], ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 5a55515cd042eb6a}}
  - name: a prefetch of it
    given: {a1: 0x800, a2: 0x696418e1bdb5a1ac}
    run: lr.d [a0], ->zero; prfi.u [a1, 0]; sc.d a2, [a0], ->t
    expect: {t: [0], memory: {0x818: aca1b5bde1186469}}
  - name: a CAS that finds something else
    given: {a1: 0x800, a2: 0x18d5907cce7af084}
    run: lr.d [a0], ->zero; casd [a1], a0, a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 84f07ace7c90d518}}
  - name: a long CAS that does
    given: {a1: 0x800, a2: 0x76cab55c90991b83}
    run: lr.d [a0], ->zero; hl.casd [a1], a0, a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 831b99905cb5ca76}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x618305e3bfaf1e6c}
    run: lr.d [a0], ->zero; dma [a0], a1; sc.d a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 6c1eafbfe3058361}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {x3: 0x540, t: [24, 0xaa40b5eb6579dca4, 26, 27], u: [28, 29, 30, 0x560], memory: {0x560: b9f176b6a8cc1e7c}}
    run: lr.d [x3], ->zero; sc.d t#2, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x560: a4dc7965ebb540aa}}
  - name: U to T
    given: {x3: 0x480, t: [24, 25, 0x4a0, 27], u: [28, 29, 30, 0xc33399ea34b8a3d8], memory: {0x4a0: 788df814c0e4a37b}}
    run: lr.d [x3], ->zero; sc.d.f u#4, [t#3], ->t
    expect: {t: [0, 24, 25, 0x4a0], memory: {0x4a0: d8a3b834ea9933c3}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x768, s0: 0xa63d874def52c51a, x3: 0x740, memory: {0x768: 662c6feaca89c978}}
    run: lr.d [x3], ->zero; sc.d.f s0, [a0], ->s0
    expect: {s0: 0, memory: {0x768: 1ac552ef4d873da6}}
  - name: RegDst is SrcR
    given: {a0: 0x8d1c3562637c3cc6, s0: 0x750, x3: 0x740, memory: {0x750: e77788368df91630}}
    run: lr.d [x3], ->zero; sc.d.aqrl a0, [s0], ->s0
    expect: {s0: 0, memory: {0x750: c63c7c6362351c8d}}
  - name: one register in every source
    given: {a0: -91, s0: 0xab0, x3: 0xa80, memory: {0xab0: 2bdd3cd9d5ecf63c}}
    run: lr.d [x3], ->zero; sc.d.aqrlf s0, [s0], ->a0
    expect: {a0: 0, memory: {0xab0: b00a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7a8, a1: -91, x3: 0x780, memory: {0x7a8: 5f902a52aba34a30}}
    run: lr.d [x3], ->zero; sc.d.aqrl zero, [a0], ->a1
    expect: {a1: 0, memory: {0x7a8: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0xdec158d5510da6df, a1: 0x818, x3: 0x800, memory: {0x818: 30f00c184f543f05}}
    run: lr.d [x3], ->zero; sc.d a0, [a1], ->zero
    expect: {memory: {0x818: dfa60d51d558c1de}}
  - name: RegDst discards
    given: {a0: 0xc38c5567f30c609c, a1: 0x938, x3: 0x900, memory: {0x938: 0d7ed7d8952f4bef}}
    run: lr.d [x3], ->zero; sc.d.aq a0, [a1], ->discard29
    expect: {memory: {0x938: 9c600cf367558cc3}}
