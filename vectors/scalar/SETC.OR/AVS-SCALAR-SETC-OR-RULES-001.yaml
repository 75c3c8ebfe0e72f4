id: AVS-SCALAR-SETC-OR-RULES-001
summary: "SETC.OR: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.OR
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.or a0, a1.not; BSTOP
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a1: -1}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd999f69307deb609, GLOBAL_PTR: 0x72f997be02088283}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3dc43a0733db1553, ETEMP_ACR0: 0xeb928af5146eda67, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0x995fbfc5ce6d03f8}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.or t#1, t#1.not; BSTOP
    expect: {tpc: 0x17c, t: [0x995fbfc5ce6d03f9]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0xaf28db57492f462c}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.or t#4, t#4.uw; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0xaf28db57492f462d]}
  - name: all from u#1
    given: {x3: 0xa700d0effffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.or u#1, u#1.uw; BSTOP
    expect: {tpc: 0x17c, u: [0xa700d0f00000000]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: -2}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.or u#4, u#4.not; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, -1]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  cases:
  - name: no modifier, 0 or a negative word to 0 or all ones
    given: {a0: 0x453c88999d3f6fbf, a1: 0x894f1f69533dcdc2, a2: 0x44d6bac200000000, a3: -1}
    run: BSTART COND, 64; setc.or sp, a0; BSTOP; BSTART COND, 64; setc.or sp, a1; BSTOP; BSTART COND, 64; setc.or sp, a2; BSTOP; BSTART COND, 64; setc.or sp, a3; BSTOP
    expect: {tpc: 0x300}
  - name: no modifier, 0 or nothing
    run: BSTART COND, 64; setc.or sp, sp; BSTOP
  - name: ".sw, 0 or a negative word to 0 or all ones"
    given: {a0: 0x453c88999d3f6fbf, a1: 0x894f1f69533dcdc2, a2: -1}
    run: BSTART COND, 64; setc.or sp, a0.sw; BSTOP; BSTART COND, 64; setc.or sp, a1.sw; BSTOP; BSTART COND, 64; setc.or sp, a2.sw; BSTOP
    expect: {tpc: 0x280}
  - name: ".sw, 0 or an upper word to 0 or nothing"
    given: {a0: 0x44d6bac200000000}
    run: BSTART COND, 64; setc.or sp, a0.sw; BSTOP; BSTART COND, 64; setc.or sp, sp.sw; BSTOP
  - name: ".uw, 0 or a negative word to 0 or all ones"
    given: {a0: 0x453c88999d3f6fbf, a1: 0x894f1f69533dcdc2, a2: -1}
    run: BSTART COND, 64; setc.or sp, a0.uw; BSTOP; BSTART COND, 64; setc.or sp, a1.uw; BSTOP; BSTART COND, 64; setc.or sp, a2.uw; BSTOP
    expect: {tpc: 0x280}
  - name: ".uw, 0 or an upper word to 0 or nothing"
    given: {a0: 0x44d6bac200000000}
    run: BSTART COND, 64; setc.or sp, a0.uw; BSTOP; BSTART COND, 64; setc.or sp, sp.uw; BSTOP
  - name: ".not, 0 or a negative word to 0 or nothing"
    given: {a0: 0x453c88999d3f6fbf, a1: 0x894f1f69533dcdc2, a2: 0x44d6bac200000000}
    run: |
      BSTART COND, 64
      setc.or sp, a0.not
      BSTOP
      BSTART COND, 64
      setc.or sp, a1.not
      BSTOP
      BSTART COND, 64
      setc.or sp, a2.not
      BSTOP
      BSTART COND, 64
      setc.or sp, sp.not
      BSTOP
    expect: {tpc: 0x300}
  - name: ".not, 0 or all ones"
    given: {a0: -1}
    run: BSTART COND, 64; setc.or sp, a0.not; BSTOP
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0xfe2a1c3affffffff}
    run: |
      BSTART COND, 64
      addi zero, 0, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x3, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.or t#4, u#4.uw
      BSTOP
    expect: {t: [24, 25, 26, 0], u: [28, 29, 30, 0xfe2a1c3b00000000]}
  - name: full queues, U to T
    run: |
      BSTART COND, 64
      addi zero, 0, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.or u#4, t#4.sw
      BSTOP
    expect: {t: [24, 25, 26, 0], u: [28, 29, 30, 0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: -1}
    run: BSTART COND, 64; setc.or x3, x3.not; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {tpc: 0x180}
  cases:
  - name: SrcL is zero
    given: {a0: 0xed9474cb00000000}
    run: BSTART COND, 64; setc.or zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0x76cf}
    run: BSTART COND, 64; setc.or a0, zero; BSTOP
