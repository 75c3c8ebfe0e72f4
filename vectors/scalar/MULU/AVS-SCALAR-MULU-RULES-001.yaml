id: AVS-SCALAR-MULU-RULES-001
summary: "MULU: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: MULU
origin: avs fill, with the model's results
run: mulu a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd93945041c970763, a1: 0xa061dfc95be1e40, a2: -91}
  expect: {a2: 0xecec5838f31972c0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2d541d4e2a9a22f1, GLOBAL_PTR: 0xabee610b28dfd3c0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc693714a34318a67, ETEMP_ACR0: 0x73c84856b9b1fb97, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of mulu t#1, t#2, ->a6
    given: {a6: -91, t: [0x8a8b6f771f587dc7, 0x912225086a89b916]}
    run: mulu t#1, t#2, ->a6
    expect: {a6: 0xd5a2c58b59fe9e1a}
  - name: the fields of mulu x2, a3, ->s2
    given: {a3: 0x818405f56a50fba9, s2: -91, x2: 0x4a5c8102962facfb}
    run: mulu x2, a3, ->s2
    expect: {s2: 0x82fad3b2e0834ab3}
  - name: the fields of mulu t#2, u#1, ->x2
    given: {x2: -91, t: [24, 0x4e8b8ec0f4d988c], u: [0x9713512940e321d4]}
    run: mulu t#2, u#1, ->x2
    expect: {x2: 0xf4ca43d2f1105ff0}
  - name: the fields of mulu s2, a0, ->s4
    given: {a0: 0xfa8854274102a1c, s2: 0x6e952e41c22998b9, s4: -91}
    run: mulu s2, a0, ->s4
    expect: {s4: 0xfd78518b6f2b0e3c}
  - name: the fields of mulu a4, s0, ->s7
    given: {a4: 0x39fdea40df101ffe, s0: 0x31a013ca68696ec1, s7: -91}
    run: mulu a4, s0, ->s7
    expect: {s7: 0x14289dc96815427e}
  - name: the fields of mulu a1, x2, ->s6
    given: {a1: 0x8024653f70032e7d, s6: -91, x2: 0x974e25fe05aa6741}
    run: mulu a1, x2, ->s6
    expect: {s6: 0x2540de38088518bd}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9253205119b06b26, a1: 0xf74805c0a88aa19c, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 14 inverted
    run: 0x00315247
  - name: bit 25 inverted
    run: 0x02311247
  - name: bit 26 inverted
    run: 0x04311247
  - name: bit 27 inverted
    run: 0x08311247
  - name: bit 28 inverted
    run: 0x10311247
  - name: bit 29 inverted
    run: 0x20311247
  - name: bit 30 inverted
    run: 0x40311247
  - name: bit 31 inverted
    run: 0x80311247
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7d474799938a66c6], u: [28, 29, 30, 0x4100075607d95ef3]}
    run: mulu t#4, u#4, ->u
    expect: {u: [0x9a78249865f241f2, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xf61aa789ba3c8ce9], u: [28, 29, 30, 0x709c2968ebdc93c9]}
    run: mulu u#4, t#4, ->t
    expect: {t: [0x1a99d21ef9b06df1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x816d37f1948b5086, 0xba1fbead6f7e60e0]}
    run: mulu u#1, u#2, ->u
    expect: {u: [0x60fdee1ff40cb540, 0x816d37f1948b5086, 0xba1fbead6f7e60e0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8500b56742b63eb1, x3: 0xae4fc917d019729d}
    run: mulu x3, a0, ->x3
    expect: {x3: 0x3bb86dac00f8448d}
  - name: RegDst is SrcR
    given: {a0: 0x49540a144cf04d6e, x3: 0xe6ee910c73ce33b0}
    run: mulu a0, x3, ->x3
    expect: {x3: 0xea11c4977d2625a0}
  - name: one register in every source
    given: {a0: -91, x3: 0xf9badeabad14878a}
    run: mulu x3, x3, ->a0
    expect: {a0: 0xb20d2b31f952d664}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4070814da4cce120, a1: -91}
    run: mulu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x32842cc29d71d3ba, a1: -91}
    run: mulu a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x6ebb09ea9b80c8e, a1: 0xc9dff42cff8d19e5}
    run: mulu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6efecaedcd78746f, a1: 0xbd012d82b2245dd8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      mulu a0, a1, ->discard24
      mulu a0, a1, ->discard27
      mulu a0, a1, ->discard25
      mulu a0, a1, ->discard29
      mulu a0, a1, ->discard28
      mulu a0, a1, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xa954e9f388575815, 30, 31]}
    run: mulu t#3, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x201ff14d1e851948, 25, 26, 27], u: [28, 29]}
    run: mulu t#1, u#3, ->a0
