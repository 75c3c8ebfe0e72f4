id: AVS-SCALAR-SETC-GE-RULES-001
summary: "SETC.GE: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.GE
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.ge a0, a1; BSTOP
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd1f174729cbb8382, a1: 0xd1f174729cbb8382}
  expect: {tpc: 0x180}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x56a0970d0a77cfde, GLOBAL_PTR: 0xd5184668bec78a67}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd0204fbd0e7bba1e, ETEMP_ACR0: 0xd26bee7017b338ea, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0xd04f121bbb0a9deb}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.ge t#1, t#1.sw; BSTOP
    expect: {t: [0xd04f121bbb0a9dec]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0x3e8e973ea2b8e638}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ge t#4, t#4.sw; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x3e8e973ea2b8e639]}
  - name: all from u#1
    given: {x3: 0xce44aab8c5a9c1e4}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.ge u#1, u#1.sw; BSTOP
    expect: {u: [0xce44aab8c5a9c1e5]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0x26bff37d419aac70}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge u#4, u#4.alias3; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x26bff37d419aac71]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x37380771bf6c355a, a0: 0x37380771bf6c355a}
  run: BSTART COND, 64; setc.ge sp, a0.sw; BSTOP; BSTART COND, 64; setc.ge a1, a2.sw; BSTOP
  cases:
  - name: no modifier, equal to a negative word to equal to a positive word
    given: {a0: 0xa6c6b43f5efebe64}
    run: BSTART COND, 64; setc.ge sp, sp; BSTOP; BSTART COND, 64; setc.ge a0, a0; BSTOP
    expect: {tpc: 0x200}
  - name: no modifier, just below a negative word to just below a positive word
    given: {sp: 0x37380771bf6c3559, a1: 0xa6c6b43f5efebe63, a2: 0xa6c6b43f5efebe64}
    run: BSTART COND, 64; setc.ge sp, a0; BSTOP; BSTART COND, 64; setc.ge a1, a2; BSTOP
  - name: ".sw, equal to a negative word to equal to a positive word"
    given: {sp: 0xffffffffbf6c355a, a1: 0x5efebe64, a2: 0xa6c6b43f5efebe64}
    expect: {tpc: 0x200}
  - name: ".sw, just below a negative word to just below a positive word"
    given: {sp: 0xffffffffbf6c3559, a1: 0x5efebe63, a2: 0xa6c6b43f5efebe64}
  - name: ".uw, equal to a negative word to equal to a positive word"
    given: {sp: 0xbf6c355a, a1: 0x5efebe64, a2: 0xa6c6b43f5efebe64}
    run: &run1 BSTART COND, 64; setc.ge sp, a0.uw; BSTOP; BSTART COND, 64; setc.ge a1, a2.uw; BSTOP
    expect: {tpc: 0x200}
  - name: ".uw, just below a negative word to just below a positive word"
    given: {sp: 0xbf6c3559, a1: 0x5efebe63, a2: 0xa6c6b43f5efebe64}
    run: *run1
  - name: ".alias3, equal to a negative word to equal to a positive word"
    given: {a0: 0xa6c6b43f5efebe64}
    run: BSTART COND, 64; setc.ge sp, sp.alias3; BSTOP; BSTART COND, 64; setc.ge a0, a0.alias3; BSTOP
    expect: {tpc: 0x200}
  - name: ".alias3, just below a negative word to just below a positive word"
    given: {sp: 0x37380771bf6c3559, a1: 0xa6c6b43f5efebe63, a2: 0xa6c6b43f5efebe64}
    run: BSTART COND, 64; setc.ge sp, a0.alias3; BSTOP; BSTART COND, 64; setc.ge a1, a2.alias3; BSTOP
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x170881d70d6231ce, x3: 0xd6231ce}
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
      setc.ge t#4, u#4.sw
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0xd6231cf], u: [28, 29, 30, 0x170881d70d6231cf]}
  - name: full queues, U to T
    given: {x2: 0x9fd05867, x3: 0x2d0924cf9fd05868}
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
      setc.ge u#4, t#4.uw
      BSTOP
    expect: {t: [24, 25, 26, 0x2d0924cf9fd05869], u: [28, 29, 30, 0x9fd05868]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x80dfc8114413f0b0}
    run: BSTART COND, 64; setc.ge x3, x3.alias3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x31286c8eb6394a13}
    run: BSTART COND, 64; setc.ge zero, a0.uw; BSTOP
  - name: SrcR is zero
    given: {a0: 0xfffffffffdf404b1}
    run: BSTART COND, 64; setc.ge a0, zero.sw; BSTOP
