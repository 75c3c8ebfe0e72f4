id: AVS-SCALAR-CMP-OR-RULES-001
summary: "CMP.OR: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.OR
origin: avs fill, with the model's results
run: cmp.or a0, a1.not, ->a2
expect: {a2: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a1: -1, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x92b1f98cb632ed09, GLOBAL_PTR: 0x579e6502977178c0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcc9f46d661ab96c4, ETEMP_ACR0: 0x57f3788af283e135, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9921149b00000000]}
    run: "(cmp.or t#1, t#1.not, ->t)*2"
    expect: {t: [1, 1, 0x9921149b00000000]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3bde67e42ff08a0c]}
    run: cmp.or t#4, t#4.sw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6dd12bea00000000]}
    run: "(cmp.or u#1, u#1.not, ->u)*2"
    expect: {u: [1, 1, 0x6dd12bea00000000]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xd54ffb823de94b55]}
    run: cmp.or u#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {a0: 0x324582b9a3e214d7, a2: 0xb748675146183a99, a4: 0x5392e76400000000, a6: -1}
  expect: {a1: 1, a3: 1, a7: 1}
  cases:
  - name: no modifier, 0 or a negative word to 0 or nothing
    run: cmp.or sp, a0, ->a1; cmp.or sp, a2, ->a3; cmp.or sp, a4, ->a5; cmp.or sp, a6, ->a7; cmp.or sp, sp, ->ra
    expect: {a1: 1, a3: 1, a5: 1, a7: 1}
  - name: ".sw, 0 or a negative word to 0 or nothing"
    run: cmp.or sp, a0.sw, ->a1; cmp.or sp, a2.sw, ->a3; cmp.or sp, a4.sw, ->a5; cmp.or sp, a6.sw, ->a7; cmp.or sp, sp.sw, ->ra
  - name: ".uw, 0 or a negative word to 0 or nothing"
    run: cmp.or sp, a0.uw, ->a1; cmp.or sp, a2.uw, ->a3; cmp.or sp, a4.uw, ->a5; cmp.or sp, a6.uw, ->a7; cmp.or sp, sp.uw, ->ra
  - name: ".not, 0 or a negative word to 0 or nothing"
    run: cmp.or sp, a0.not, ->a1; cmp.or sp, a2.not, ->a3; cmp.or sp, a4.not, ->a5; cmp.or sp, a6.not, ->a7; cmp.or sp, sp.not, ->ra
    expect: {a1: 1, a3: 1, a5: 1, ra: 1}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7a32], u: [28, 29, 30, 0xaeb2e8b8e4715e3a]}
    run: cmp.or t#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0], u: [28, 29, 30, 0]}
    run: cmp.or u#4, t#4.sw, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0, 0x4b1f6e27386de5ef]}
    run: cmp.or u#1, u#2, ->u
    expect: {u: [1, 0, 0x4b1f6e27386de5ef]}
- rule: Sources are read before any result is written, and results are written in order
  given: {x3: -1}
  cases:
  - name: RegDst is SrcL
    given: {a0: -1, x3: 0x4a7f}
    run: cmp.or x3, a0.sw, ->x3
    expect: {x3: 1}
  - name: RegDst is SrcR
    run: cmp.or a0, x3.not, ->x3
    expect: {x3: 0}
  - name: one register in every source
    given: {a0: -91}
    run: cmp.or x3, x3.not, ->a0
    expect: {a0: 1}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xa040af3e2498934d}
    run: cmp.or x3, x3.sw, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a1: -91}
    run: cmp.or zero, a0.uw, ->a1
  - name: SrcR is zero
    given: {a1: -91}
    run: cmp.or a0, zero.sw, ->a1
  - name: RegDst is zero
    run: cmp.or a0, a1.not, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xd42e, a1: 0xb942944b4d99fbd6, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.or a0, a1, ->discard26
      cmp.or a0, a1, ->discard25
      cmp.or a0, a1, ->discard27
      cmp.or a0, a1, ->discard29
      cmp.or a0, a1, ->discard24
      cmp.or a0, a1, ->discard28
    expect: {}
