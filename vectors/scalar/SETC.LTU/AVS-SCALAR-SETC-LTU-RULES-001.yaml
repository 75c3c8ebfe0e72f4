id: AVS-SCALAR-SETC-LTU-RULES-001
summary: "SETC.LTU: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.LTU
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.ltu a0, a1.uw; BSTOP
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x45dd838d, a1: 0xbacbddf45dd838e}
  expect: {tpc: 0x180}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa03ef20ace7f4596, GLOBAL_PTR: 0x3c55d9b43daac366}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x70d67b9aac168216, ETEMP_ACR0: 0x80b4f26cb5c14ccd, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0x9042bd34435c5462}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.ltu t#1, t#1.sw; BSTOP
    expect: {t: [0x9042bd34435c5463]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0x9cc6c93b6e4bdf8a}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltu t#4, t#4.sw; BSTOP
    expect: {t: [24, 25, 26, 0x9cc6c93b6e4bdf8b]}
  - name: all from u#1
    given: {x3: 0xb59de3c1777c0aa4}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.ltu u#1, u#1; BSTOP
    expect: {u: [0xb59de3c1777c0aa5]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0x1f218055041ff243}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu u#4, u#4.uw; BSTOP
    expect: {u: [28, 29, 30, 0x1f218055041ff244]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x33d05ddd989bc9e3, a0: 0x33d05ddd989bc9e3}
  run: BSTART COND, 64; setc.ltu sp, a0.sw; BSTOP; BSTART COND, 64; setc.ltu a1, a2.sw; BSTOP
  cases:
  - name: no modifier, equal to a negative word to equal to a positive word
    given: {a0: 0xe366f7bf4305f155}
    run: BSTART COND, 64; setc.ltu sp, sp; BSTOP; BSTART COND, 64; setc.ltu a0, a0; BSTOP
  - name: no modifier, just below a negative word to just below a positive word
    given: {sp: 0x33d05ddd989bc9e2, a1: 0xe366f7bf4305f154, a2: 0xe366f7bf4305f155}
    run: BSTART COND, 64; setc.ltu sp, a0; BSTOP; BSTART COND, 64; setc.ltu a1, a2; BSTOP
    expect: {tpc: 0x200}
  - name: ".sw, equal to a negative word to equal to a positive word"
    given: {sp: 0xffffffff989bc9e3, a1: 0x4305f155, a2: 0xe366f7bf4305f155}
  - name: ".sw, just below a negative word to just below a positive word"
    given: {sp: 0xffffffff989bc9e2, a1: 0x4305f154, a2: 0xe366f7bf4305f155}
    expect: {tpc: 0x200}
  - name: ".uw, equal to a negative word to equal to a positive word"
    given: {sp: 0x989bc9e3, a1: 0x4305f155, a2: 0xe366f7bf4305f155}
    run: &run1 BSTART COND, 64; setc.ltu sp, a0.uw; BSTOP; BSTART COND, 64; setc.ltu a1, a2.uw; BSTOP
  - name: ".uw, just below a negative word to just below a positive word"
    given: {sp: 0x989bc9e2, a1: 0x4305f154, a2: 0xe366f7bf4305f155}
    run: *run1
    expect: {tpc: 0x200}
  - name: ".alias3, equal to a negative word to equal to a positive word"
    given: {a0: 0xe366f7bf4305f155}
    run: BSTART COND, 64; setc.ltu sp, sp.alias3; BSTOP; BSTART COND, 64; setc.ltu a0, a0.alias3; BSTOP
  - name: ".alias3, just below a negative word to just below a positive word"
    given: {sp: 0x33d05ddd989bc9e2, a1: 0xe366f7bf4305f154, a2: 0xe366f7bf4305f155}
    run: BSTART COND, 64; setc.ltu sp, a0.alias3; BSTOP; BSTART COND, 64; setc.ltu a1, a2.alias3; BSTOP
    expect: {tpc: 0x200}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x905c663560663b94, x3: 0x905c663560663b93}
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
      setc.ltu t#4, u#4.alias3
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0x905c663560663b94], u: [28, 29, 30, 0x905c663560663b95]}
  - name: full queues, U to T
    given: {x2: 0xdf9a253, x3: 0xe0ba38130df9a254}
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
      setc.ltu u#4, t#4.sw
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0xe0ba38130df9a255], u: [28, 29, 30, 0xdf9a254]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xd5b09e84159c5d3c}
    run: BSTART COND, 64; setc.ltu x3, x3.sw; BSTOP
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x29d0ceb6f1e35bf6}
    run: BSTART COND, 64; setc.ltu zero, a0.uw; BSTOP
    expect: {tpc: 0x180}
  - name: SrcR is zero
    given: {a0: 0x6bd61688}
    run: BSTART COND, 64; setc.ltu a0, zero.uw; BSTOP
