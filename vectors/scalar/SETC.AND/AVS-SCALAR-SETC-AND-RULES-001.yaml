id: AVS-SCALAR-SETC-AND-RULES-001
summary: "SETC.AND: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.AND
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.and a0, a1.not; BSTOP
expect: {tpc: 0x180}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 2, a1: 0x158fb4956373df59}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6487fc1be3813084, GLOBAL_PTR: 0xbb6f0c7543de65f5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe54622841f971b37, ETEMP_ACR0: 0x4d34b21002a20708, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0x4519f58213e0f8a9}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.and t#1, t#1.uw; BSTOP
    expect: {tpc: 0x17c, t: [0x4519f58213e0f8aa]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0x9d3e23407d112d23}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.and t#4, t#4; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x9d3e23407d112d24]}
  - name: all from u#1
    given: {x3: 0x9d11133d2835548b}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.and u#1, u#1; BSTOP
    expect: {tpc: 0x17c, u: [0x9d11133d2835548c]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0xd700900ab6c4cecf}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.and u#4, u#4.uw; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0xd700900ab6c4ced0]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x8000000000000000, a0: 0x44309a7f89443cb6}
  run: BSTART COND, 64; setc.and sp, a0; BSTOP; BSTART COND, 64; setc.and a1, a2; BSTOP
  expect: {}
  cases:
  - name: no modifier, no bit of a negative word to no bit of a positive word
    given: {sp: 0xbbcf658076bbc349, a1: 0x61caeb7293d77e63, a2: 0x9e35148d6c28819c}
  - name: no modifier, the top bit of a negative word to the top bit of a positive word
    given: {sp: 0x4000000000000000, a1: 0x8000000000000000, a2: 0x9e35148d6c28819c}
    expect: {tpc: 0x200}
  - name: ".sw, no bit of a negative word to no bit of a positive word"
    given: {sp: 0x76bbc349, a1: 0xffffffff93d77e63, a2: 0x9e35148d6c28819c}
    run: &run1 BSTART COND, 64; setc.and sp, a0.sw; BSTOP; BSTART COND, 64; setc.and a1, a2.sw; BSTOP
  - name: ".sw, the top bit of a negative word to the top bit of a positive word"
    given: {a1: 0x40000000, a2: 0x9e35148d6c28819c}
    run: *run1
    expect: {tpc: 0x200}
  - name: ".uw, no bit of a negative word to no bit of a positive word"
    given: {sp: 0xffffffff76bbc349, a1: 0xffffffff93d77e63, a2: 0x9e35148d6c28819c}
    run: &run2 BSTART COND, 64; setc.and sp, a0.uw; BSTOP; BSTART COND, 64; setc.and a1, a2.uw; BSTOP
  - name: ".uw, the top bit of a negative word to the top bit of a positive word"
    given: {sp: 0x80000000, a1: 0x40000000, a2: 0x9e35148d6c28819c}
    run: *run2
    expect: {tpc: 0x200}
  - name: ".not, no bit of a negative word to no bit of a positive word"
    given: {sp: 0x44309a7f89443cb6, a0: 0x9e35148d6c28819c}
    run: BSTART COND, 64; setc.and sp, sp.not; BSTOP; BSTART COND, 64; setc.and a0, a0.not; BSTOP
  - name: ".not, the top bit of a negative word to the top bit of a positive word"
    given: {a1: 0x4000000000000000, a2: 0x9e35148d6c28819c}
    run: BSTART COND, 64; setc.and sp, a0.not; BSTOP; BSTART COND, 64; setc.and a1, a2.not; BSTOP
    expect: {tpc: 0x200}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0xba965add5c119810, x3: 0xba965add5c119810}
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
      setc.and t#4, u#4.not
      BSTOP
    expect: {t: [24, 25, 26, 0xba965add5c119811], u: [28, 29, 30, 0xba965add5c119811]}
  - name: full queues, U to T
    given: {x2: 0x2a9ff0be0c4af3a2, x3: 0xd5600f41f3b50c5b}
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
      setc.and u#4, t#4
      BSTOP
    expect: {t: [24, 25, 26, 0xd5600f41f3b50c5c], u: [28, 29, 30, 0x2a9ff0be0c4af3a3]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xf9cf175d2c02a93b}
    run: BSTART COND, 64; setc.and x3, x3; BSTOP
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7c719dd329fb60e0}
    run: BSTART COND, 64; setc.and zero, a0.sw; BSTOP
    expect: {}
  - name: SrcR is zero
    given: {a0: 0x3f6737b106bb4bf3}
    run: BSTART COND, 64; setc.and a0, zero.not; BSTOP
