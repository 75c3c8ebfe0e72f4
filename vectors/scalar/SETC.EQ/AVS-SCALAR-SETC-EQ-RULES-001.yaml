id: AVS-SCALAR-SETC-EQ-RULES-001
summary: "SETC.EQ: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.EQ
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.eq a0, a1.sw; BSTOP
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7ec63775, a1: 0x7d8be1297ec63775}
  expect: {tpc: 0x180}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcee06804fd41f17a, GLOBAL_PTR: 0x7eea0153c5e763c5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x36bee4db9599a33f, ETEMP_ACR0: 0xde741b4982f6b32e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0x6b8617e37138bf52}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.eq t#1, t#1.alias3; BSTOP
    expect: {tpc: 0x17c, t: [0x6b8617e37138bf53]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0xfc5d3810b6fda1f2}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eq t#4, t#4.alias3; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0xfc5d3810b6fda1f3]}
  - name: all from u#1
    given: {x3: 0xac3efd6d7fbf55bb}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.eq u#1, u#1.uw; BSTOP
    expect: {u: [0xac3efd6d7fbf55bc]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0x901fee12668767b8}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eq u#4, u#4.sw; BSTOP
    expect: {u: [28, 29, 30, 0x901fee12668767b9]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x52233db18ab915a4, a0: 0x52233db18ab915a4}
  run: BSTART COND, 64; setc.eq sp, a0.sw; BSTOP; BSTART COND, 64; setc.eq a1, a2.sw; BSTOP
  cases:
  - name: no modifier, equal to a negative word to equal to a positive word
    given: {a0: 0xc427ee65528023ab}
    run: BSTART COND, 64; setc.eq sp, sp; BSTOP; BSTART COND, 64; setc.eq a0, a0; BSTOP
    expect: {tpc: 0x200}
  - name: no modifier, just below a negative word to just below a positive word
    given: {sp: 0x52233db18ab915a3, a1: 0xc427ee65528023aa, a2: 0xc427ee65528023ab}
    run: BSTART COND, 64; setc.eq sp, a0; BSTOP; BSTART COND, 64; setc.eq a1, a2; BSTOP
  - name: ".sw, equal to a negative word to equal to a positive word"
    given: {sp: 0xffffffff8ab915a4, a1: 0x528023ab, a2: 0xc427ee65528023ab}
    expect: {tpc: 0x200}
  - name: ".sw, just below a negative word to just below a positive word"
    given: {sp: 0xffffffff8ab915a3, a1: 0x528023aa, a2: 0xc427ee65528023ab}
  - name: ".uw, equal to a negative word to equal to a positive word"
    given: {sp: 0x8ab915a4, a1: 0x528023ab, a2: 0xc427ee65528023ab}
    run: &run1 BSTART COND, 64; setc.eq sp, a0.uw; BSTOP; BSTART COND, 64; setc.eq a1, a2.uw; BSTOP
    expect: {tpc: 0x200}
  - name: ".uw, just below a negative word to just below a positive word"
    given: {sp: 0x8ab915a3, a1: 0x528023aa, a2: 0xc427ee65528023ab}
    run: *run1
  - name: ".alias3, equal to a negative word to equal to a positive word"
    given: {a0: 0xc427ee65528023ab}
    run: BSTART COND, 64; setc.eq sp, sp.alias3; BSTOP; BSTART COND, 64; setc.eq a0, a0.alias3; BSTOP
    expect: {tpc: 0x200}
  - name: ".alias3, just below a negative word to just below a positive word"
    given: {sp: 0x52233db18ab915a3, a1: 0xc427ee65528023aa, a2: 0xc427ee65528023ab}
    run: BSTART COND, 64; setc.eq sp, a0.alias3; BSTOP; BSTART COND, 64; setc.eq a1, a2.alias3; BSTOP
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0xbe08bbb1e359d0ce, x3: 0xffffffffe359d0ce}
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
      setc.eq t#4, u#4.sw
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0xffffffffe359d0cf], u: [28, 29, 30, 0xbe08bbb1e359d0cf]}
  - name: full queues, U to T
    given: {x2: 0x5a52f535, x3: 0xc9cdaf285a52f535}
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
      setc.eq u#4, t#4.uw
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0xc9cdaf285a52f536], u: [28, 29, 30, 0x5a52f536]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xc5cbc7c34ae9966d}
    run: BSTART COND, 64; setc.eq x3, x3.alias3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xdefbf08f2ba590f3}
    run: BSTART COND, 64; setc.eq zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0x39b7145e67c5729c}
    run: BSTART COND, 64; setc.eq a0, zero.alias3; BSTOP
