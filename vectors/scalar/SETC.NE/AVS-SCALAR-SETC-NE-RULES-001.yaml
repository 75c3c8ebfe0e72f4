id: AVS-SCALAR-SETC-NE-RULES-001
summary: "SETC.NE: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.NE
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.ne a0, a1.sw; BSTOP
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x2843eff2, a1: 0x58ec10532843eff2}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x398f2d9dae455495, GLOBAL_PTR: 0x28e68e27eeaa8d60}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5b3d4f701267b66a, ETEMP_ACR0: 0xd0fd6da943b41bd2, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0x61b5a92bae74218d}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.ne t#1, t#1.alias3; BSTOP
    expect: {t: [0x61b5a92bae74218e]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0xc8c07d4fe44d42ec}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ne t#4, t#4.uw; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0xc8c07d4fe44d42ed]}
  - name: all from u#1
    given: {x3: 0x779db2d9a396469e}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.ne u#1, u#1.uw; BSTOP
    expect: {tpc: 0x17c, u: [0x779db2d9a396469f]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0xc0e9f72deb507cc6}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ne u#4, u#4; BSTOP
    expect: {u: [28, 29, 30, 0xc0e9f72deb507cc7]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x427f5bcbab9e970a, a0: 0x427f5bcbab9e970a}
  run: BSTART COND, 64; setc.ne sp, a0.sw; BSTOP; BSTART COND, 64; setc.ne a1, a2.sw; BSTOP
  cases:
  - name: no modifier, equal to a negative word to equal to a positive word
    given: {a0: 0xedb37d6153a41cf8}
    run: BSTART COND, 64; setc.ne sp, sp; BSTOP; BSTART COND, 64; setc.ne a0, a0; BSTOP
  - name: no modifier, just below a negative word to just below a positive word
    given: {sp: 0x427f5bcbab9e9709, a1: 0xedb37d6153a41cf7, a2: 0xedb37d6153a41cf8}
    run: BSTART COND, 64; setc.ne sp, a0; BSTOP; BSTART COND, 64; setc.ne a1, a2; BSTOP
    expect: {tpc: 0x200}
  - name: ".sw, equal to a negative word to equal to a positive word"
    given: {sp: 0xffffffffab9e970a, a1: 0x53a41cf8, a2: 0xedb37d6153a41cf8}
  - name: ".sw, just below a negative word to just below a positive word"
    given: {sp: 0xffffffffab9e9709, a1: 0x53a41cf7, a2: 0xedb37d6153a41cf8}
    expect: {tpc: 0x200}
  - name: ".uw, equal to a negative word to equal to a positive word"
    given: {sp: 0xab9e970a, a1: 0x53a41cf8, a2: 0xedb37d6153a41cf8}
    run: &run1 BSTART COND, 64; setc.ne sp, a0.uw; BSTOP; BSTART COND, 64; setc.ne a1, a2.uw; BSTOP
  - name: ".uw, just below a negative word to just below a positive word"
    given: {sp: 0xab9e9709, a1: 0x53a41cf7, a2: 0xedb37d6153a41cf8}
    run: *run1
    expect: {tpc: 0x200}
  - name: ".alias3, equal to a negative word to equal to a positive word"
    given: {a0: 0xedb37d6153a41cf8}
    run: BSTART COND, 64; setc.ne sp, sp.alias3; BSTOP; BSTART COND, 64; setc.ne a0, a0.alias3; BSTOP
  - name: ".alias3, just below a negative word to just below a positive word"
    given: {sp: 0x427f5bcbab9e9709, a1: 0xedb37d6153a41cf7, a2: 0xedb37d6153a41cf8}
    run: BSTART COND, 64; setc.ne sp, a0.alias3; BSTOP; BSTART COND, 64; setc.ne a1, a2.alias3; BSTOP
    expect: {tpc: 0x200}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x5b0814724ef4390, x3: 0x5b0814724ef4390}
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
      setc.ne t#4, u#4.alias3
      BSTOP
    expect: {t: [24, 25, 26, 0x5b0814724ef4391], u: [28, 29, 30, 0x5b0814724ef4391]}
  - name: full queues, U to T
    given: {x2: 0xdde5ec82, x3: 0x385101aedde5ec82}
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
      setc.ne u#4, t#4.uw
      BSTOP
    expect: {t: [24, 25, 26, 0x385101aedde5ec83], u: [28, 29, 30, 0xdde5ec83]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xd56ab38fc5093144}
    run: BSTART COND, 64; setc.ne x3, x3; BSTOP
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {tpc: 0x180}
  cases:
  - name: SrcL is zero
    given: {a0: 0x9f67561fef8f97a6}
    run: BSTART COND, 64; setc.ne zero, a0.alias3; BSTOP
  - name: SrcR is zero
    given: {a0: 0x1f5994983b19edaa}
    run: BSTART COND, 64; setc.ne a0, zero; BSTOP
