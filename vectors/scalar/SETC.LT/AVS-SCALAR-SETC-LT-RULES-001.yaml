id: AVS-SCALAR-SETC-LT-RULES-001
summary: "SETC.LT: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.LT
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.lt a0, a1.uw; BSTOP
expect: {tpc: 0x180}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5fe505e3, a1: 0x26230895fe505e4}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9435d2684c68a8ef, GLOBAL_PTR: 0x2649fd4b63fd87d2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xab6cc1d8d7347d77, ETEMP_ACR0: 0x27643d3ea7760d58, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0xd5352cc0132d53ec}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.lt t#1, t#1.sw; BSTOP
    expect: {tpc: 0x17c, t: [0xd5352cc0132d53ed]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0x532ffa321859bd7b}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.lt t#4, t#4; BSTOP
    expect: {t: [24, 25, 26, 0x532ffa321859bd7c]}
  - name: all from u#1
    given: {x3: 0xf86a47dc562b1541}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.lt u#1, u#1.alias3; BSTOP
    expect: {u: [0xf86a47dc562b1542]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0x40ca1f0574b30aa7}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt u#4, u#4; BSTOP
    expect: {u: [28, 29, 30, 0x40ca1f0574b30aa8]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x19961f79b7b53802, a0: 0x19961f79b7b53802}
  run: BSTART COND, 64; setc.lt sp, a0.sw; BSTOP; BSTART COND, 64; setc.lt a1, a2.sw; BSTOP
  expect: {}
  cases:
  - name: no modifier, equal to a negative word to equal to a positive word
    given: {a0: 0x99ef64dd42943da4}
    run: BSTART COND, 64; setc.lt sp, sp; BSTOP; BSTART COND, 64; setc.lt a0, a0; BSTOP
  - name: no modifier, just below a negative word to just below a positive word
    given: {sp: 0x19961f79b7b53801, a1: 0x99ef64dd42943da3, a2: 0x99ef64dd42943da4}
    run: BSTART COND, 64; setc.lt sp, a0; BSTOP; BSTART COND, 64; setc.lt a1, a2; BSTOP
    expect: {tpc: 0x200}
  - name: ".sw, equal to a negative word to equal to a positive word"
    given: {sp: 0xffffffffb7b53802, a1: 0x42943da4, a2: 0x99ef64dd42943da4}
  - name: ".sw, just below a negative word to just below a positive word"
    given: {sp: 0xffffffffb7b53801, a1: 0x42943da3, a2: 0x99ef64dd42943da4}
    expect: {tpc: 0x200}
  - name: ".uw, equal to a negative word to equal to a positive word"
    given: {sp: 0xb7b53802, a1: 0x42943da4, a2: 0x99ef64dd42943da4}
    run: &run1 BSTART COND, 64; setc.lt sp, a0.uw; BSTOP; BSTART COND, 64; setc.lt a1, a2.uw; BSTOP
  - name: ".uw, just below a negative word to just below a positive word"
    given: {sp: 0xb7b53801, a1: 0x42943da3, a2: 0x99ef64dd42943da4}
    run: *run1
    expect: {tpc: 0x200}
  - name: ".alias3, equal to a negative word to equal to a positive word"
    given: {a0: 0x99ef64dd42943da4}
    run: BSTART COND, 64; setc.lt sp, sp.alias3; BSTOP; BSTART COND, 64; setc.lt a0, a0.alias3; BSTOP
  - name: ".alias3, just below a negative word to just below a positive word"
    given: {sp: 0x19961f79b7b53801, a1: 0x99ef64dd42943da3, a2: 0x99ef64dd42943da4}
    run: BSTART COND, 64; setc.lt sp, a0.alias3; BSTOP; BSTART COND, 64; setc.lt a1, a2.alias3; BSTOP
    expect: {tpc: 0x200}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x44eb514773069001, x3: 0x44eb514773069000}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.lt t#4, u#4
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0x44eb514773069001], u: [28, 29, 30, 0x44eb514773069002]}
  - name: full queues, U to T
    given: {x2: 0x26e1837091b80ecb, x3: 0x26e1837091b80ecc}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.lt u#4, t#4
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0x26e1837091b80ecd], u: [28, 29, 30, 0x26e1837091b80ecc]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x14e5b8fb3eac8472}
    run: BSTART COND, 64; setc.lt x3, x3.sw; BSTOP
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x67b2e30c4947e2f7}
    run: BSTART COND, 64; setc.lt zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0xffffffffc3823102}
    run: BSTART COND, 64; setc.lt a0, zero.sw; BSTOP
