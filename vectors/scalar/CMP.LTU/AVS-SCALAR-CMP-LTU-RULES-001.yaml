id: AVS-SCALAR-CMP-LTU-RULES-001
summary: "CMP.LTU: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.LTU
origin: avs fill, with the model's results
run: cmp.ltu a0, a1.sw, ->a2
expect: {a2: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5d154ec8, a1: 0x89d6f61a5d154ec9, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xacb362558be89173, GLOBAL_PTR: 0x5410966271b25a91}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x87c10b84ce6bca4d, ETEMP_ACR0: 0x8d5c1ec7e4413632, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7784d960c682c5d4]}
    run: "(cmp.ltu t#1, t#1.uw, ->t)*2"
    expect: {t: [0, 0, 0x7784d960c682c5d4]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x229be8a9a65bf819]}
    run: cmp.ltu t#4, t#4.sw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xec5b613e0ec04138]}
    run: "(cmp.ltu u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0xec5b613e0ec04138]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x10f4eed7e2874df4]}
    run: cmp.ltu u#4, u#4.sw, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x1558da19b437cfea, a5: 0xdd324b7d4a0c509c}
  expect: {a2: 1, a6: 1}
  cases:
  - name: no modifier, equal to a negative word to just below a positive word
    given: {a1: 0x1558da19b437cfe9, a3: 0xdd324b7d4a0c509d}
    run: cmp.ltu sp, sp, ->a0; cmp.ltu a1, sp, ->a2; cmp.ltu a3, a3, ->a4; cmp.ltu a5, a3, ->a6
  - name: ".sw, equal to a negative word to just below a positive word"
    given: {sp: 0xffffffffb437cfea, a0: 0x1558da19b437cfea, a2: 0xffffffffb437cfe9, a4: 0x4a0c509d, a5: 0xdd324b7d4a0c509d, a7: 0x4a0c509c}
    run: cmp.ltu sp, a0.sw, ->a1; cmp.ltu a2, a0.sw, ->a3; cmp.ltu a4, a5.sw, ->a6; cmp.ltu a7, a5.sw, ->ra
    expect: {a3: 1, ra: 1}
  - name: ".uw, equal to a negative word to just below a positive word"
    given: {sp: 0xb437cfea, a0: 0x1558da19b437cfea, a2: 0xb437cfe9, a4: 0x4a0c509d, a5: 0xdd324b7d4a0c509d, a7: 0x4a0c509c}
    run: cmp.ltu sp, a0.uw, ->a1; cmp.ltu a2, a0.uw, ->a3; cmp.ltu a4, a5.uw, ->a6; cmp.ltu a7, a5.uw, ->ra
    expect: {a3: 1, ra: 1}
  - name: ".alias3, equal to a negative word to just below a positive word"
    given: {a1: 0x1558da19b437cfe9, a3: 0xdd324b7d4a0c509d}
    run: cmp.ltu sp, sp.alias3, ->a0; cmp.ltu a1, sp.alias3, ->a2; cmp.ltu a3, a3.alias3, ->a4; cmp.ltu a5, a3.alias3, ->a6
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x60dbf8d45bb253b0], u: [28, 29, 30, 0x60dbf8d45bb253b1]}
    run: cmp.ltu t#4, u#4.alias3, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xb709706eeee0c5ed], u: [28, 29, 30, 0xb709706eeee0c5ed]}
    run: cmp.ltu u#4, t#4.alias3, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x27b9748b, 0xa998ac4f27b9748c]}
    run: cmp.ltu u#1, u#2.sw, ->u
    expect: {u: [1, 0x27b9748b, 0xa998ac4f27b9748c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xe08a06641368b0aa, x3: 0xe08a06641368b0aa}
    run: cmp.ltu x3, a0, ->x3
    expect: {x3: 0}
  - name: RegDst is SrcR
    given: {a0: 0xc6c317ca, x3: 0x3e936e69c6c317cb}
    run: cmp.ltu a0, x3.uw, ->x3
    expect: {x3: 1}
  - name: one register in every source
    given: {a0: -91, x3: 0x780a9b7af91f2caf}
    run: cmp.ltu x3, x3, ->a0
    expect: {a0: 0}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xe81b12f389e30b0e}
    run: cmp.ltu x3, x3.alias3, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xb1b2a06175d9ecf9}
    run: cmp.ltu zero, a0.alias3, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0xfe120319ca50174e}
    run: cmp.ltu a0, zero.alias3, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xfdaeee3a, a1: 0x1822ffcffdaeee3b}
    run: cmp.ltu a0, a1.uw, ->zero
  - name: discard codes
    given: {a0: 0x97c8a28a, a1: 0x219a18fc97c8a28b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ltu a0, a1.uw, ->discard29
      cmp.ltu a0, a1.uw, ->discard25
      cmp.ltu a0, a1.uw, ->discard24
      cmp.ltu a0, a1.uw, ->discard26
      cmp.ltu a0, a1.uw, ->discard27
      cmp.ltu a0, a1.uw, ->discard28
