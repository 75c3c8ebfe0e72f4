id: AVS-SCALAR-CMP-LT-RULES-001
summary: "CMP.LT: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.LT
origin: avs fill, with the model's results
run: cmp.lt a0, a1.uw, ->a2
expect: {a2: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xe91e4e57, a1: 0xda86032de91e4e58, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x55562b6eaf51158a, GLOBAL_PTR: 0xe0163f3a68ed48e2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd35bbc1cf4acf786, ETEMP_ACR0: 0xcf1404ff9ad82866, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xfeec6725dbf9f86b]}
    run: "(cmp.lt t#1, t#1.sw, ->t)*2"
    expect: {t: [0, 1, 0xfeec6725dbf9f86b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd8517b5984c10724]}
    run: cmp.lt t#4, t#4.uw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xac2987dd951ccb76]}
    run: "(cmp.lt u#1, u#1.sw, ->u)*2"
    expect: {u: [0, 1, 0xac2987dd951ccb76]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xadaf64cf023ddf75]}
    run: cmp.lt u#4, u#4.uw, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0xc781677b35c1f97, a5: 0xc3cd4b195bd2b8e0}
  expect: {a2: 1, a6: 1}
  cases:
  - name: no modifier, equal to a negative word to just below a positive word
    given: {a1: 0xc781677b35c1f96, a3: 0xc3cd4b195bd2b8e1}
    run: cmp.lt sp, sp, ->a0; cmp.lt a1, sp, ->a2; cmp.lt a3, a3, ->a4; cmp.lt a5, a3, ->a6
  - name: ".sw, equal to a negative word to just below a positive word"
    given: {sp: 0xffffffffb35c1f97, a0: 0xc781677b35c1f97, a2: 0xffffffffb35c1f96, a4: 0x5bd2b8e1, a5: 0xc3cd4b195bd2b8e1, a7: 0x5bd2b8e0}
    run: cmp.lt sp, a0.sw, ->a1; cmp.lt a2, a0.sw, ->a3; cmp.lt a4, a5.sw, ->a6; cmp.lt a7, a5.sw, ->ra
    expect: {a3: 1, ra: 1}
  - name: ".uw, equal to a negative word to just below a positive word"
    given: {sp: 0xb35c1f97, a0: 0xc781677b35c1f97, a2: 0xb35c1f96, a4: 0x5bd2b8e1, a5: 0xc3cd4b195bd2b8e1, a7: 0x5bd2b8e0}
    run: cmp.lt sp, a0.uw, ->a1; cmp.lt a2, a0.uw, ->a3; cmp.lt a4, a5.uw, ->a6; cmp.lt a7, a5.uw, ->ra
    expect: {a3: 1, ra: 1}
  - name: ".alias3, equal to a negative word to just below a positive word"
    given: {a1: 0xc781677b35c1f96, a3: 0xc3cd4b195bd2b8e1}
    run: cmp.lt sp, sp.alias3, ->a0; cmp.lt a1, sp.alias3, ->a2; cmp.lt a3, a3.alias3, ->a4; cmp.lt a5, a3.alias3, ->a6
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa120d806], u: [28, 29, 30, 0xb582d3efa120d806]}
    run: cmp.lt t#4, u#4.uw, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x74b70cf27e60240d], u: [28, 29, 30, 0x74b70cf27e60240d]}
    run: cmp.lt u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x57206972, 0xafeb803757206973]}
    run: cmp.lt u#1, u#2.uw, ->u
    expect: {u: [1, 0x57206972, 0xafeb803757206973]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xeb60f6c88a100286, x3: 0x8a100286}
    run: cmp.lt x3, a0.uw, ->x3
    expect: {x3: 0}
  - name: RegDst is SrcR
    given: {a0: 0x6c7a973, x3: 0x4893811706c7a974}
    run: cmp.lt a0, x3.uw, ->x3
    expect: {x3: 1}
  - name: one register in every source
    given: {a0: -91, x3: 0x9819d3c8d5346eeb}
    run: cmp.lt x3, x3.alias3, ->a0
    expect: {a0: 0}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x56f05c4106abf68c}
    run: cmp.lt x3, x3.alias3, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xa06dfcec4faf88fe}
    run: cmp.lt zero, a0.sw, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0x181345ed4185c552}
    run: cmp.lt a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xdd6689ddd45b7352, a1: 0xdd6689ddd45b7353}
    run: cmp.lt a0, a1.alias3, ->zero
  - name: discard codes
    given: {a0: 0x9dd796cc7e37c3fc, a1: 0x9dd796cc7e37c3fc, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.lt a0, a1.alias3, ->discard24
      cmp.lt a0, a1.alias3, ->discard26
      cmp.lt a0, a1.alias3, ->discard28
      cmp.lt a0, a1.alias3, ->discard27
      cmp.lt a0, a1.alias3, ->discard29
      cmp.lt a0, a1.alias3, ->discard25
