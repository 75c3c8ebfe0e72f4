id: AVS-SCALAR-CMP-AND-RULES-001
summary: "CMP.AND: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.AND
origin: avs fill, with the model's results
run: cmp.and a0, a1.not, ->a2
expect: {a2: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 2, a1: 0x95724e026b70e8f5, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa6bcb3d6faeeb195, GLOBAL_PTR: 0x698ab071198ad034}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4c9322d5c969e5f, ETEMP_ACR0: 0x99ef3fd84ea1cc62, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x458d1056a7a0565c]}
    run: "(cmp.and t#1, t#1.sw, ->t)*2"
    expect: {t: [1, 1, 0x458d1056a7a0565c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8ca9e1d0e6a73514]}
    run: cmp.and t#4, t#4.sw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xf66cf680ab3e7fcf]}
    run: "(cmp.and u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0xf66cf680ab3e7fcf]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9bdf664123abe0a6]}
    run: cmp.and u#4, u#4.sw, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {a5: 0xe86169f14ccb50a3}
  expect: {a3: 1, ra: 1}
  cases:
  - name: no modifier, no bit of a negative word to the top bit of a positive word
    given: {sp: 0x854614265460fa0b, a0: 0x7ab9ebd9ab9f05f4, a2: 0x4000000000000000, a4: 0x179e960eb334af5c, a7: 0x8000000000000000}
    run: cmp.and sp, a0, ->a1; cmp.and a2, a0, ->a3; cmp.and a4, a5, ->a6; cmp.and a7, a5, ->ra
  - name: ".sw, no bit of a negative word to the top bit of a positive word"
    given: {sp: 0x5460fa0b, a0: 0x7ab9ebd9ab9f05f4, a2: 0x8000000000000000, a4: 0xffffffffb334af5c, a7: 0x40000000}
    run: cmp.and sp, a0.sw, ->a1; cmp.and a2, a0.sw, ->a3; cmp.and a4, a5.sw, ->a6; cmp.and a7, a5.sw, ->ra
  - name: ".uw, no bit of a negative word to the top bit of a positive word"
    given: {sp: 0xffffffff5460fa0b, a0: 0x7ab9ebd9ab9f05f4, a2: 0x80000000, a4: 0xffffffffb334af5c, a7: 0x40000000}
    run: cmp.and sp, a0.uw, ->a1; cmp.and a2, a0.uw, ->a3; cmp.and a4, a5.uw, ->a6; cmp.and a7, a5.uw, ->ra
  - name: ".not, no bit of a negative word to the top bit of a positive word"
    given: {sp: 0x7ab9ebd9ab9f05f4, a1: 0x8000000000000000, a3: 0xe86169f14ccb50a3, a5: 0x1000000000000000}
    run: cmp.and sp, sp.not, ->a0; cmp.and a1, sp.not, ->a2; cmp.and a3, a3.not, ->a4; cmp.and a5, a3.not, ->a6
    expect: {a2: 1, a6: 1}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3b7c80cfa246ee11], u: [28, 29, 30, 0xc4837f305db911ee]}
    run: cmp.and t#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3935f370ec352041], u: [28, 29, 30, 1]}
    run: cmp.and u#4, t#4.uw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9ddb2f1f9c8e6754, 0x6224d0e0637198ab]}
    run: cmp.and u#1, u#2.not, ->u
    expect: {u: [1, 0x9ddb2f1f9c8e6754, 0x6224d0e0637198ab]}
- rule: Sources are read before any result is written, and results are written in order
  expect: {x3: 1}
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa682066a768fc896, x3: 2}
    run: cmp.and x3, a0.uw, ->x3
  - name: RegDst is SrcR
    given: {a0: 16, x3: 0x4e3acf2be476b3b0}
    run: cmp.and a0, x3.sw, ->x3
  - name: one register in every source
    given: {a0: -91, x3: 0xa9d843f44b0432d7}
    run: cmp.and x3, x3.sw, ->a0
    expect: {a0: 1}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xcce6ff380b084e8f}
    run: cmp.and x3, x3, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0xdfa0fe4fce0cb8b}
    run: cmp.and zero, a0.not, ->a1
  - name: SrcR is zero
    given: {a0: 0x16244e73}
    run: cmp.and a0, zero.sw, ->a1
  - name: RegDst is zero
    given: {a0: 2, a1: 0x5c94b156654db25e}
    run: cmp.and a0, a1.uw, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 1, a1: 0x8e6fe31adcd154c0, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.and a0, a1.not, ->discard26
      cmp.and a0, a1.not, ->discard29
      cmp.and a0, a1.not, ->discard28
      cmp.and a0, a1.not, ->discard27
      cmp.and a0, a1.not, ->discard24
      cmp.and a0, a1.not, ->discard25
    expect: {}
