id: AVS-SCALAR-CMP-GE-RULES-001
summary: "CMP.GE: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.GE
origin: avs fill, with the model's results
run: cmp.ge a0, a1.alias3, ->a2
expect: {a2: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x66ea54d90ff5b8a, a1: 0x66ea54d90ff5b8b, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb54ab0dbb6dbe3b5, GLOBAL_PTR: 0xaa7a1e67adbc84f0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x27422221b9e8bb38, ETEMP_ACR0: 0x22bdc6a60159f23a, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xf8ecccd81984c6d7]}
    run: "(cmp.ge t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0xf8ecccd81984c6d7]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x89ee4ae3602e980a]}
    run: cmp.ge t#4, t#4.alias3, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x1f6b48dd44a75107]}
    run: "(cmp.ge u#1, u#1.uw, ->u)*2"
    expect: {u: [1, 1, 0x1f6b48dd44a75107]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xe896540305ab3fae]}
    run: cmp.ge u#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x259c7725b0b69d09, a5: 0x9489fb8f5a60239f}
  expect: {a0: 1, a4: 1}
  cases:
  - name: no modifier, equal to a negative word to just below a positive word
    given: {a1: 0x259c7725b0b69d08, a3: 0x9489fb8f5a6023a0}
    run: cmp.ge sp, sp, ->a0; cmp.ge a1, sp, ->a2; cmp.ge a3, a3, ->a4; cmp.ge a5, a3, ->a6
  - name: ".sw, equal to a negative word to just below a positive word"
    given: {sp: 0xffffffffb0b69d09, a0: 0x259c7725b0b69d09, a2: 0xffffffffb0b69d08, a4: 0x5a6023a0, a5: 0x9489fb8f5a6023a0, a7: 0x5a60239f}
    run: cmp.ge sp, a0.sw, ->a1; cmp.ge a2, a0.sw, ->a3; cmp.ge a4, a5.sw, ->a6; cmp.ge a7, a5.sw, ->ra
    expect: {a1: 1, a6: 1}
  - name: ".uw, equal to a negative word to just below a positive word"
    given: {sp: 0xb0b69d09, a0: 0x259c7725b0b69d09, a2: 0xb0b69d08, a4: 0x5a6023a0, a5: 0x9489fb8f5a6023a0, a7: 0x5a60239f}
    run: cmp.ge sp, a0.uw, ->a1; cmp.ge a2, a0.uw, ->a3; cmp.ge a4, a5.uw, ->a6; cmp.ge a7, a5.uw, ->ra
    expect: {a1: 1, a6: 1}
  - name: ".alias3, equal to a negative word to just below a positive word"
    given: {a1: 0x259c7725b0b69d08, a3: 0x9489fb8f5a6023a0}
    run: cmp.ge sp, sp.alias3, ->a0; cmp.ge a1, sp.alias3, ->a2; cmp.ge a3, a3.alias3, ->a4; cmp.ge a5, a3.alias3, ->a6
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x136cddcc], u: [28, 29, 30, 0x37588877136cddcc]}
    run: cmp.ge t#4, u#4.uw, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa7358848b53499f0], u: [28, 29, 30, 0xa7358848b53499f0]}
    run: cmp.ge u#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x70ed052f, 0x46b0e63070ed0530]}
    run: cmp.ge u#1, u#2.uw, ->u
    expect: {u: [0, 0x70ed052f, 0x46b0e63070ed0530]}
- rule: Sources are read before any result is written, and results are written in order
  expect: {x3: 1}
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8b45e5b6f14c52c5, x3: 0xfffffffff14c52c5}
    run: cmp.ge x3, a0.sw, ->x3
  - name: RegDst is SrcR
    given: {a0: 0xffffffff83bc05d3, x3: 0x458a999f83bc05d3}
    run: cmp.ge a0, x3.sw, ->x3
  - name: one register in every source
    given: {a0: -91, x3: 0xb088a3c634968626}
    run: cmp.ge x3, x3, ->a0
    expect: {a0: 1}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x99784aa78799a928}
    run: cmp.ge x3, x3.sw, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xe4b2ea1513bdf951}
    run: cmp.ge zero, a0.sw, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x282433d08f6d7845}
    run: cmp.ge a0, zero.alias3, ->a1
    expect: {a1: 1}
  - name: RegDst is zero
    given: {a0: 0xd1487e263989866e, a1: 0xd1487e263989866e}
    run: cmp.ge a0, a1.alias3, ->zero
  - name: discard codes
    given: {a0: 0x4282931a, a1: 0x6c28a97b4282931a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ge a0, a1.sw, ->discard27
      cmp.ge a0, a1.sw, ->discard26
      cmp.ge a0, a1.sw, ->discard25
      cmp.ge a0, a1.sw, ->discard24
      cmp.ge a0, a1.sw, ->discard28
      cmp.ge a0, a1.sw, ->discard29
