id: AVS-SCALAR-SETC-GEU-RULES-001
summary: "SETC.GEU: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.GEU
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.geu a0, a1; BSTOP
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8f94564e303e1313, a1: 0x8f94564e303e1314}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc106d07d76127833, GLOBAL_PTR: 0x4070b835026f1672}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc11ee1407215f68d, ETEMP_ACR0: 0x315c2b0a353db59e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0xf4ca671cc27a7ed}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.geu t#1, t#1.uw; BSTOP
    expect: {tpc: 0x17c, t: [0xf4ca671cc27a7ee]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0x673b2e7c94dadfc1}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geu t#4, t#4; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x673b2e7c94dadfc2]}
  - name: all from u#1
    given: {x3: 0xc3697aa9040d063e}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.geu u#1, u#1.uw; BSTOP
    expect: {tpc: 0x17c, u: [0xc3697aa9040d063f]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0x8e756f200a9a62c0}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu u#4, u#4.alias3; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x8e756f200a9a62c1]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x183b871a25f570e, a0: 0x183b871a25f570e}
  run: BSTART COND, 64; setc.geu sp, a0.sw; BSTOP; BSTART COND, 64; setc.geu a1, a2.sw; BSTOP
  cases:
  - name: no modifier, equal to a negative word to equal to a positive word
    given: {a0: 0xca5b4d877d52170a}
    run: BSTART COND, 64; setc.geu sp, sp; BSTOP; BSTART COND, 64; setc.geu a0, a0; BSTOP
    expect: {tpc: 0x200}
  - name: no modifier, just below a negative word to just below a positive word
    given: {sp: 0x183b871a25f570d, a1: 0xca5b4d877d521709, a2: 0xca5b4d877d52170a}
    run: BSTART COND, 64; setc.geu sp, a0; BSTOP; BSTART COND, 64; setc.geu a1, a2; BSTOP
  - name: ".sw, equal to a negative word to equal to a positive word"
    given: {sp: 0xffffffffa25f570e, a1: 0x7d52170a, a2: 0xca5b4d877d52170a}
    expect: {tpc: 0x200}
  - name: ".sw, just below a negative word to just below a positive word"
    given: {sp: 0xffffffffa25f570d, a1: 0x7d521709, a2: 0xca5b4d877d52170a}
  - name: ".uw, equal to a negative word to equal to a positive word"
    given: {sp: 0xa25f570e, a1: 0x7d52170a, a2: 0xca5b4d877d52170a}
    run: &run1 BSTART COND, 64; setc.geu sp, a0.uw; BSTOP; BSTART COND, 64; setc.geu a1, a2.uw; BSTOP
    expect: {tpc: 0x200}
  - name: ".uw, just below a negative word to just below a positive word"
    given: {sp: 0xa25f570d, a1: 0x7d521709, a2: 0xca5b4d877d52170a}
    run: *run1
  - name: ".alias3, equal to a negative word to equal to a positive word"
    given: {a0: 0xca5b4d877d52170a}
    run: BSTART COND, 64; setc.geu sp, sp.alias3; BSTOP; BSTART COND, 64; setc.geu a0, a0.alias3; BSTOP
    expect: {tpc: 0x200}
  - name: ".alias3, just below a negative word to just below a positive word"
    given: {sp: 0x183b871a25f570d, a1: 0xca5b4d877d521709, a2: 0xca5b4d877d52170a}
    run: BSTART COND, 64; setc.geu sp, a0.alias3; BSTOP; BSTART COND, 64; setc.geu a1, a2.alias3; BSTOP
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x7910bd137f94ef5e, x3: 0x7910bd137f94ef5d}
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
      setc.geu t#4, u#4
      BSTOP
    expect: {t: [24, 25, 26, 0x7910bd137f94ef5e], u: [28, 29, 30, 0x7910bd137f94ef5f]}
  - name: full queues, U to T
    given: {x2: 0x641c525107b6015e, x3: 0x641c525107b6015e}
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
      setc.geu u#4, t#4
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0x641c525107b6015f], u: [28, 29, 30, 0x641c525107b6015f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x35a4d4d25bfd1cea}
    run: BSTART COND, 64; setc.geu x3, x3.uw; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x550eabb1c1806f2c}
    run: BSTART COND, 64; setc.geu zero, a0.uw; BSTOP
  - name: SrcR is zero
    given: {a0: 0x9b2d3de1767cba11}
    run: BSTART COND, 64; setc.geu a0, zero.alias3; BSTOP
    expect: {tpc: 0x180}
