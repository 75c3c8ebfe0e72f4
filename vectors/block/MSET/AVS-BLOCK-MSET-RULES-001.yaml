id: AVS-BLOCK-MSET-RULES-001
summary: "MSET: bystanders, inside a bundle, reissue, routing, aliasing, nowhere"
instruction: MSET
origin: avs fill, with the model's results
run: MSET [a0, a1, a2]
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x600, a1: 0x407, a2: 2, memory: {0x407: 0be1e80576c0}}
  expect: {memory: {0x600: 0707}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x34c55ad1e78272bb, GLOBAL_PTR: 0x82794b943d27112e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x826489fddb927f22, ETEMP_ACR0: 0x380b0f9dccdd5e35, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {a0: 0x600, a1: 0x407}
  cases:
  - name: in a header
    given: {tpc: 0xfc, a2: 4, memory: {0x407: 0a2ccd48de18}}
    run: BSTART.STD FALL; MSET [a0, a1, a2]
    expect: {memory: {0x600: 07070707}}
  - name: in a body
    given: {tpc: 0xf8, a2: 3, memory: {0x407: dfcfabd90c6e}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; MSET [a0, a1, a2]
    expect: {memory: {0x600: 070707}}
  - name: in a system bundle's body
    given: {tpc: 0xf8, a2: 3, memory: {0x407: f759b9c8cc84}}
    run: BSTART.SYS FALL; fence.i; MSET [a0, a1, a2]
    expect: {memory: {0x600: 070707}}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a2: 2, memory: {0x407: 02fa8ae3e1df}}
    run: BSTART COND, 0x480; setc.ne zero, zero; MSET [a0, a1, a2]
    expect: {memory: {0x600: 0707}}
  - name: in a bundle that is read
    given: {tpc: 0xfc, a2: 2, memory: {0x407: 992b83931a7a}}
    run: BSTART.STD FALL; MSET [a0, a1, a2]; lsrget 0, ->s8
    expect:
    - {s8: 0xfc, memory: {0x600: 0707}}
    - {fault: BundleControl, memory: {0x600: 0707}}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, a2: 4, memory: {0x407: b2c385e8165b}}
    run: BSTART.STD FALL; MSET [a0, a1, a2]; BSTOP
    expect:
    - {memory: {0x600: 07070707}}
    - {fault: BundleControl, memory: {0x600: 07070707}}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, a2: 2, memory: {0x407: 25e29a2e5ff1}}
    run: BSTART.STD FALL; MSET [a0, a1, a2]; BSTART.STD FALL; BSTOP
    expect: {memory: {0x600: 0707}}
- rule: A fill that faulted wrote nothing, and starts afresh
  tags: [after-trap, memory-bound]
  cases:
  - name: within reach at the second try
    given: {a0: 0xbf5, a1: 90, a2: 23, x2: 2, x3: 0x200, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      MSET [a0, a1, a2]
      c.movi 7, ->a1
      BSTART.SYS FALL
      ssrget CORE_STATE, ->x2
      ssrset zero, CORE_STATE
      hl.ssrget ECSTATE_ACR1, ->x3
      andi x3, -16, ->x3
      hl.ssrset x3, ECSTATE_ACR1
      hl.ssrget EBARG0_ACR1, ->x3
      andi x3, -16, ->x3
      hl.ssrset x3, EBARG0_ACR1
      ssrset x2, CORE_STATE
      acre 0
      MSET [a0, a1, a2]
    expect: {tpc: 0x11a, a1: 7, x2: 1, x3: 16, memory: {0xbf5: 0707070707070707 0707070707070707 07070707070707}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {a0: 0x600, a1: 0x407, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {a2: 3, memory: {0x407: 3b79cb666c58}}
    expect: {memory: {0x600: 070707}}
  - name: full queues, U to T
    given: {a2: 5, memory: {0x407: 52a991c64463}}
    expect: {memory: {0x600: 0707070707}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 5, memory: {0x5: 2c20359ed41c}}
    run: MSET [x3, x3, x3]
    expect: {memory: {0x5: 0505050505}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegSrc0 is zero
    given: {a0: 0x407, a1: 4, memory: {0x407: 7e7ff3d6111c}}
    run: MSET [zero, a0, a1]
    expect: {memory: {0x0: 07070707}}
  - name: RegSrc1 is zero
    given: {a0: 0x600, a1: 2, memory: {0x0: 71dde80e2aaa}}
    run: MSET [a0, zero, a1]
    expect: {}
  - name: RegSrc2 is zero
    given: {a0: 0x600, a1: 0x407, memory: {0x407: 6c2f142a550a}}
    run: MSET [a0, a1, zero]
    expect: {}
