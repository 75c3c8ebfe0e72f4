id: PTO-AVS-SCALAR-CASW-MATCH-001
summary: CASW stores where it finds what it expects
instruction: CASW
origin: avs fill, with the model's results
run: casw [a0], a1, a2, ->a3
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is sign-extended
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x4fc, a1: 0x6cd38d3980000000, a2: 0xa3be3b937fffffff, memory: {0x4fa: b9e1000000809606}}
    expect: {a3: 0xffffffff80000000, memory: {0x4fc: ffffff7f}}
  - name: the largest
    given: {a0: 0xa80, a1: 0xd97ae47d7fffffff, a2: 0x20c11baf80000000, memory: {0xa7e: 4860ffffff7f0330}}
    expect: {a3: 0x7fffffff, memory: {0xa80: 00000080}}
  - name: mixed bytes
    given: {a0: 0x778, a1: 0x56d8354f85943ded, a2: 0x885c7ac37a6bc212, memory: {0x776: 35eced3d9485896e}}
    expect: {a3: 0xffffffff85943ded, memory: {0x778: 12c26b7a}}
  - name: zero
    given: {a0: 0x63c, a1: 0xa6e76e0100000000, a2: 0x55fe43abffffffff, memory: {0x63a: a5bc000000008fcd}}
    expect: {a3: 0, memory: {0x63c: ffffffff}}
  - name: zero for all ones
    given: {a0: 0x5c0, a1: 0x1d17d3afffffffff, a2: 0x9579942500000000, memory: {0x5be: 0104ffffffff12c4}}
    expect: {a3: -1, memory: {0x5c0: 00000000}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x8cd837b76df8780d, a2: 0xaf39cf11a02b2169, ring: 1, memory: {0xffc: 0d78f86d}}
    run: casw.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0x6df8780d, memory: {0xffc: 69212ba0}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x9e8917deff7218f3, a2: 0x5c6d83f5105f9f96, ring: 9, memory: {0xbfc: f31872ff}}
    run: casw.aq [a0], a1, a2, ->a3
    expect: {a3: 0xffffffffff7218f3, memory: {0xbfc: 969f5f10}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [0x3eae2f07be133a4f, 25, 26, 0x8d4], u: [28, 29, 30, 0xfbd529438f79abca], memory: {0x8d4: caab798f}}
    run: casw.aq [t#4], u#4, t#1, ->u
    expect: {u: [0xffffffff8f79abca, 28, 29, 30], memory: {0x8d4: 4f3a13be}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x4deb2ebcb38cf393], u: [0x372ed6b6bf1a4efd, 29, 30, 0x4e8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4e8: 93f38cb3}}
    run: casw [u#4], t#4, u#1, ->t
    expect: {t: [0xffffffffb38cf393, 24, 25, 26], memory: {0x4e8: fd4e1abf}}
  - name: U to U
    given: {u: [0x788, 0x9256747720a6eda6, 0x70493f40519506b7], memory: {0x788: a6eda620}}
    run: casw.aqrl [u#1], u#2, u#3, ->u
    expect: {u: [0x20a6eda6, 0x788, 0x9256747720a6eda6, 0x70493f40519506b7], memory: {0x788: b7069551}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xe421e12a4988623d, a1: 0x7527cbde48444ace, x3: 0x7e8, memory: {0x7e8: 3d628849}}
    run: casw.aq [x3], a0, a1, ->x3
    expect: {x3: 0x4988623d, memory: {0x7e8: ce4a4448}}
  - name: RegDst is SrcR
    given: {a0: 0x8b4, a1: 0x4412d8f21914d30b, x3: 0xefe401a4e53e141f, memory: {0x8b4: 1f143ee5}}
    run: casw [a0], x3, a1, ->x3
    expect: {x3: 0xffffffffe53e141f, memory: {0x8b4: 0bd31419}}
  - name: RegDst is SrcD
    given: {a0: 0x4d4, a1: 0x2303a6917f091a29, x3: 0x332bfd2d6f7f3d9d, memory: {0x4d4: 291a097f}}
    run: casw.rl [a0], a1, x3, ->x3
    expect: {x3: 0x7f091a29, memory: {0x4d4: 9d3d7f6f}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa10, memory: {0xa10: e18d13f9}}
    run: casw [x3], x3, x3, ->a0
    expect: {a0: 0xfffffffff9138de1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6d0, a1: 0x272a6cc4e09889d7, a2: -91, memory: {0x6d0: 07946063}}
    run: casw.aq [a0], zero, a1, ->a2
    expect: {a2: 0x63609407}
  - name: SrcD is zero
    given: {a0: 0xa10, a1: 0x7a8b920b2c7ba577, a2: -91, memory: {0xa10: 77a57b2c}}
    run: casw [a0], a1, zero, ->a2
    expect: {a2: 0x2c7ba577, memory: {0xa10: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x798, a1: 0x7ba487c0dae3aa3e, a2: 0x102e1ca9c6a1525d, memory: {0x798: 3eaae3da}}
    run: casw [a0], a1, a2, ->zero
    expect: {memory: {0x798: 5d52a1c6}}
  - name: discard codes
    given: {a0: 0x7ec, a1: 0xe0e89c68b518e919, a2: 0xc0e4c476dae2b0c4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7ec: 19e918b5}}
    run: |
      casw [a0], a1, a2, ->discard28
      casw [a0], a1, a2, ->discard27
      casw [a0], a1, a2, ->discard24
      casw [a0], a1, a2, ->discard29
      casw [a0], a1, a2, ->discard25
      casw [a0], a1, a2, ->discard26
    expect: {memory: {0x7ec: c4b0e2da}}
