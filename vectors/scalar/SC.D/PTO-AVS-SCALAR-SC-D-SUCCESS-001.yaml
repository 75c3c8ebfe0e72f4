id: PTO-AVS-SCALAR-SC-D-SUCCESS-001
summary: SC.D stores anywhere in a reserved line
instruction: SC.D
origin: avs fill, with the model's results
run: lr.d [a1], ->zero; sc.d a0, [a1], ->a2
cases:
- rule: In the reserved line, the low bytes of SrcL are stored, and the result is 0
  given: {a2: -91}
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
  run: lr.d [a0], ->zero; sdi a2, [a1, 0]; sc.d a2, [a0], ->t
  cases:
  - name: a store just below the line
    given: {a1: 0x7f8, a2: 0xc93f2d84b52b18a8}
    expect: {t: [0], memory: {0x7f8: a8182bb5842d3fc9, 0x818: a8182bb5842d3fc9}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0x9a2e413984411bd1}
    expect: {t: [0], memory: {0x818: d11b418439412e9a, 0x840: d11b418439412e9a}}
  - name: a store far below
    given: {a1: 0x400, a2: 0xd8a7967d0fd6cdf1}
    expect: {t: [0], memory: {0x400: f1cdd60f7d96a7d8, 0x818: f1cdd60f7d96a7d8}}
  - name: an atomic update far above
    given: {a1: 0xa00, a2: 0x6aeb42d05c51555a}
    run: lr.d [a0], ->zero; swapd [a1], a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 5a55515cd042eb6a, 0xa00: 5a55515cd042eb6a}}
  - name: a load from the line
    given: {a1: 0x800, a2: 0x696418e1bdb5a1ac}
    run: lr.d [a0], ->zero; ldi [a1, 0], ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: aca1b5bde1186469}}
  - name: a prefetch of it
    given: {a1: 0x800, a2: 0x18d5907cce7af084}
    run: lr.d [a0], ->zero; prfi.u [a1, 0]; sc.d a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 84f07ace7c90d518}}
  - name: a CAS that finds something else
    given: {a1: 0x800, a2: 0x76cab55c90991b83}
    run: lr.d [a0], ->zero; casd [a1], a0, a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 831b99905cb5ca76}}
  - name: a long CAS that does
    given: {a1: 0x800, a2: 0x618305e3bfaf1e6c}
    run: lr.d [a0], ->zero; hl.casd [a1], a0, a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 6c1eafbfe3058361}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0xe03913ebbf34a4c6}
    run: lr.d [a0], ->zero; dma [a0], a1; sc.d a2, [a0], ->t
    expect: {t: [0], memory: {0x818: c6a434bfeb1339e0}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {x3: 0x540, t: [24, 25, 26, 0xaa40b5eb6579dca4], u: [28, 29, 30, 0x560], memory: {0x560: b9f176b6a8cc1e7c}}
    run: lr.d [x3], ->zero; sc.d t#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x560: a4dc7965ebb540aa}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: 0x980, t: [24, 25, 26, 0x980], u: [28, 29, 30, 0x34b8a3d87ba3e4c0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x980: 3c3b670c788df814}}
    run: lr.d [x3], ->zero; sc.d.f u#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x980: c0e4a37bd8a3b834}}
  - name: U to U
    given: {x3: 0x740, u: [0xa63d874def52c51a, 0x768], memory: {0x768: 662c6feaca89c978}}
    run: lr.d [x3], ->zero; sc.d.f u#1, [u#2], ->u
    expect: {u: [0, 0xa63d874def52c51a, 0x768], memory: {0x768: 1ac552ef4d873da6}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x750, x2: 0x740, x3: 0x8d1c3562637c3cc6, memory: {0x750: e77788368df91630}}
    run: lr.d [x2], ->zero; sc.d.aqrl x3, [a0], ->x3
    expect: {x3: 0, memory: {0x750: c63c7c6362351c8d}}
  - name: RegDst is SrcR
    given: {a0: 0x1a49aa0db486439b, x2: 0xa80, x3: 0xab0, memory: {0xab0: 2bdd3cd9d5ecf63c}}
    run: lr.d [x2], ->zero; sc.d.aqrlf a0, [x3], ->x3
    expect: {x3: 0, memory: {0xab0: 9b4386b40daa491a}}
  - name: one register in every source
    given: {a0: -91, x2: 0x9c0, x3: 0x9f8, memory: {0x9f8: 9652d06d5f902a52}}
    run: lr.d [x2], ->zero; sc.d.aqrlf x3, [x3], ->a0
    expect: {a0: 0, memory: {0x9f8: f809000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x8c0, a1: -91, x3: 0x8c0, memory: {0x8c0: a9164e915f515980}}
    run: lr.d [x3], ->zero; sc.d.aqrlf zero, [a0], ->a1
    expect: {a1: 0, memory: {0x8c0: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0xdec158d5510da6df, a1: 0x818, x3: 0x800, memory: {0x818: 30f00c184f543f05}}
    run: lr.d [x3], ->zero; sc.d a0, [a1], ->zero
    expect: {memory: {0x818: dfa60d51d558c1de}}
  - name: discard codes
    given: {a0: 0xcc5f042a5f5cfc52, a1: 0x728, x3: 0x700, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x728: 1cb2a4942f2450f7}}
    run: |
      lr.d [x3], ->zero
      sc.d.f a0, [a1], ->discard28
      sc.d.f a0, [a1], ->discard26
      sc.d.f a0, [a1], ->discard25
      sc.d.f a0, [a1], ->discard29
      sc.d.f a0, [a1], ->discard24
      sc.d.f a0, [a1], ->discard27
    expect: {memory: {0x728: 52fc5c5f2a045fcc}}
