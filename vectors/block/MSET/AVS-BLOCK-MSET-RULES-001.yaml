id: AVS-BLOCK-MSET-RULES-001
summary: "MSET: bystanders, every code, inside a bundle, reissue, routing, aliasing, threefold aliasing, nowhere"
instruction: MSET
origin: avs fill, with the model's results
run: MSET [a0, a1, a2]
expect: {memory: {0x600: 0707}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x600, a1: 0x407, a2: 2, memory: {0x407: e8353e83cd39, 0x600: 0be1e80576c0}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x826489fddb927f22, GLOBAL_PTR: 0xef417d2a93474b22}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xed29d21a2b0bb70f, ETEMP_ACR0: 0x7ca98fc742ca1bb7, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {a5: 0x407, s3: 4, memory: {0x0: 8a175571ba9e, 0x407: 796f6ee342c3}}
    run: MSET [zero, a5, s3]
    expect: {memory: {0x0: 07070707}}
  - name: turn 1
    given: {sp: 0x600, a6: 0x407, s4: 2, memory: {0x407: e09f65449afa, 0x600: 6b70c72bd0b9}}
    run: MSET [sp, a6, s4]
  - name: turn 2
    given: {a0: 0x600, a7: 0x407, s5: 4, memory: {0x407: 7534e43d521f, 0x600: 3447096be59d}}
    run: MSET [a0, a7, s5]
    expect: {memory: {0x600: 07070707}}
  - name: turn 3
    given: {a1: 0x600, ra: 0x407, s6: 4, memory: {0x407: 1c477ae9c0f5, 0x600: c121f56ebce1}}
    run: MSET [a1, ra, s6]
    expect: {memory: {0x600: 07070707}}
  - name: turn 4
    given: {a2: 0x600, s0: 0x407, s7: 2, memory: {0x407: 400203b9698c, 0x600: 7e82eb588837}}
    run: MSET [a2, s0, s7]
  - name: turn 5
    given: {a3: 0x600, s1: 0x407, s8: 2, memory: {0x407: 43fbcc768e93, 0x600: e0a9f38b45c0}}
    run: MSET [a3, s1, s8]
  - name: turn 6
    given: {a4: 0x600, s2: 0x407, x0: 3, memory: {0x407: a8716f6b5c22, 0x600: 7eded33ff114}}
    run: MSET [a4, s2, x0]
    expect: {memory: {0x600: 070707}}
  - name: turn 7
    given: {a5: 0x600, s3: 0x407, x1: 5, memory: {0x407: 6ed6ea8f1d93, 0x600: eda1be39562c}}
    run: MSET [a5, s3, x1]
    expect: {memory: {0x600: 0707070707}}
  - name: turn 8
    given: {a6: 0x600, s4: 0x407, x2: 4, memory: {0x407: 23aa300ce3e5, 0x600: 3d4f9b4e37ec}}
    run: MSET [a6, s4, x2]
    expect: {memory: {0x600: 07070707}}
  - name: turn 9
    given: {a7: 0x600, s5: 0x407, x3: 2, memory: {0x407: 3074b833b66b, 0x600: fe68aa360e9f}}
    run: MSET [a7, s5, x3]
  - name: turn 10
    given: {a0: 4, ra: 0x600, s6: 0x407, memory: {0x407: e130792162ae, 0x600: 2a5bb8c66624}}
    run: MSET [ra, s6, a0]
    expect: {memory: {0x600: 07070707}}
  - name: turn 11
    given: {a0: 3, s0: 0x600, s7: 0x407, memory: {0x407: 985041304b0d, 0x600: 3d74d0446cb2}}
    run: MSET [s0, s7, a0]
    expect: {memory: {0x600: 070707}}
  - name: turn 12
    given: {a0: 4, s1: 0x600, s8: 0x407, memory: {0x407: 1124a8908a1c, 0x600: 788cf4f89f7f}}
    run: MSET [s1, s8, a0]
    expect: {memory: {0x600: 07070707}}
  - name: turn 13
    given: {a0: 2, s2: 0x600, x0: 0x407, memory: {0x407: ac0c5ee4e6c8, 0x600: 61af46ba298a}}
    run: MSET [s2, x0, a0]
  - name: turn 14
    given: {a0: 4, s3: 0x600, x1: 0x407, memory: {0x407: 30735db25bda, 0x600: cd863b890251}}
    run: MSET [s3, x1, a0]
    expect: {memory: {0x600: 07070707}}
  - name: turn 15
    given: {a0: 2, s4: 0x600, x2: 0x407, memory: {0x407: c7d878c68f13, 0x600: d5ac90877188}}
    run: MSET [s4, x2, a0]
  - name: turn 16
    given: {a0: 2, s5: 0x600, x3: 0x407, memory: {0x407: 9d03fd5b90e6, 0x600: 9f6ef2ee0e60}}
    run: MSET [s5, x3, a0]
  - name: turn 17
    given: {a0: 0x407, a1: 2, s6: 0x600, memory: {0x407: 3e65f2ddb99e, 0x600: 94803949d6cd}}
    run: MSET [s6, a0, a1]
  - name: turn 18
    given: {a0: 0x407, s7: 0x600, memory: {0x407: 7a57885c9363, 0x600: c563dcb1744c}}
    run: MSET [s7, a0, zero]
    expect: {}
  - name: turn 19
    given: {sp: 4, a0: 0x407, s8: 0x600, memory: {0x407: 60eff5b51b71, 0x600: c2f51834a8c6}}
    run: MSET [s8, a0, sp]
    expect: {memory: {0x600: 07070707}}
  - name: turn 20
    given: {a0: 5, a1: 0x407, x0: 0x600, memory: {0x407: 54a2bc5a9167, 0x600: 930f5c89f330}}
    run: MSET [x0, a1, a0]
    expect: {memory: {0x600: 0707070707}}
  - name: turn 21
    given: {a0: 0x407, a1: 2, x1: 0x600, memory: {0x407: 775781c18fb9, 0x600: a43b3745fe2a}}
    run: MSET [x1, a0, a1]
  - name: turn 22
    given: {a0: 0x407, a2: 3, x2: 0x600, memory: {0x407: 1a37ce2effea, 0x600: e5b90f54d9b0}}
    run: MSET [x2, a0, a2]
    expect: {memory: {0x600: 070707}}
  - name: turn 23
    given: {a0: 0x407, a3: 5, x3: 0x600, memory: {0x407: 32248f10aa96, 0x600: a6ed4284d55a}}
    run: MSET [x3, a0, a3]
    expect: {memory: {0x600: 0707070707}}
  - name: turn 24
    given: {a0: 0x600, a1: 0x407, a4: 4, memory: {0x407: e9d13e2d40dd, 0x600: cf665003e035}}
    run: MSET [a0, a1, a4]
    expect: {memory: {0x600: 07070707}}
  - name: turn 25
    given: {a0: 0x600, a5: 3, memory: {0x0: 9a7e83b6e984, 0x600: 3e1289be5292}}
    run: MSET [a0, zero, a5]
    expect: {memory: {0x600: 000000}}
  - name: turn 26
    given: {sp: 0x407, a0: 0x600, a6: 2, memory: {0x407: 6137f634d754, 0x600: dd7d5661dae1}}
    run: MSET [a0, sp, a6]
  - name: turn 27
    given: {a0: 0x407, a1: 0x600, a7: 2, memory: {0x407: 5b073e390ac6, 0x600: 363b38d1cdbc}}
    run: MSET [a1, a0, a7]
  - name: turn 28
    given: {a0: 0x600, a1: 0x407, ra: 5, memory: {0x407: 7f5ae1e74a70, 0x600: 67ddad773561}}
    run: MSET [a0, a1, ra]
    expect: {memory: {0x600: 0707070707}}
  - name: turn 29
    given: {a0: 0x600, a2: 0x407, s0: 2, memory: {0x407: f5a21f5a63d5, 0x600: 067d0f979cfa}}
    run: MSET [a0, a2, s0]
  - name: turn 30
    given: {a0: 0x600, a3: 0x407, s1: 2, memory: {0x407: eb58bc6e92c3, 0x600: 2a1f130da9f4}}
    run: MSET [a0, a3, s1]
  - name: turn 31
    given: {a0: 0x600, a4: 0x407, s2: 3, memory: {0x407: dc7e3724c0bf, 0x600: 836c2eebdf48}}
    run: MSET [a0, a4, s2]
    expect: {memory: {0x600: 070707}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {tpc: 0xfc, a0: 0x600, a1: 0x407, a2: 4}
  cases:
  - name: in a header
    given: {memory: {0x407: 21dfcfabd90c, 0x600: 0a2ccd48de18}}
    run: BSTART.STD FALL; MSET [a0, a1, a2]
    expect: {memory: {0x600: 07070707}}
  - name: in a body
    given: {tpc: 0xf8, a2: 5, memory: {0x407: 84ac9fc21c02, 0x600: 22f759b9c8cc}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; MSET [a0, a1, a2]
    expect: {memory: {0x600: 0707070707}}
  - name: in a system bundle's body
    given: {tpc: 0xf8, a2: 2, memory: {0x407: 965ab2c385e8, 0x600: 992b83931a7a}}
    run: BSTART.SYS FALL; fence.i; MSET [a0, a1, a2]
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a2: 2, memory: {0x407: 2e5ff1ced5f3, 0x600: 5bd20925e29a}}
    run: BSTART COND, 0x480; setc.ne zero, zero; MSET [a0, a1, a2]
  - name: in a bundle that is read
    given: {a2: 5, memory: {0x407: 1390bb592e1c, 0x600: 16ffbb7d7ead}}
    run: BSTART.STD FALL; MSET [a0, a1, a2]; lsrget 0, ->s8
    expect:
    - {s8: 0xfc, memory: {0x600: 0707070707}}
    - {fault: BundleControl, memory: {0x600: 0707070707}}
  - name: in a bundle that is stopped
    given: {a2: 3, memory: {0x407: 3c85e66a0e6e, 0x600: 243ba2833f1b}}
    run: BSTART.STD FALL; MSET [a0, a1, a2]; BSTOP
    expect:
    - {memory: {0x600: 070707}}
    - {fault: BundleControl, memory: {0x600: 070707}}
  - name: in a bundle that is followed
    given: {memory: {0x407: fde20b15efcd, 0x600: 236c665d6aa6}}
    run: BSTART.STD FALL; MSET [a0, a1, a2]; BSTART.STD FALL; BSTOP
    expect: {memory: {0x600: 07070707}}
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
  given: {a0: 0x600, a1: 0x407, a2: 3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  expect: {memory: {0x600: 070707}}
  cases:
  - name: full queues, T to U
    given: {memory: {0x407: 0c186d52a991, 0x600: 3b79cb666c58}}
  - name: full queues, U to T
    given: {memory: {0x407: f1b932cb3f6e, 0x600: 24eb0b33314e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 5, memory: {0x5: 5ee1c567cf87}}
    run: MSET [x3, x3, x3]
    expect: {memory: {0x5: 0505050505}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a0: 0x600}
  cases:
  - name: RegSrc0 is zero
    given: {a0: 0x407, a1: 4, memory: {0x0: 7e7ff3d6111c, 0x407: afdf423b9abc}}
    run: MSET [zero, a0, a1]
    expect: {memory: {0x0: 07070707}}
  - name: RegSrc1 is zero
    given: {a1: 3, memory: {0x0: 3727c99ca83e, 0x600: 0aabfac376b2}}
    run: MSET [a0, zero, a1]
    expect: {memory: {0x600: 000000}}
  - name: RegSrc2 is zero
    given: {a1: 0x407, memory: {0x407: 5b433ecf4fcc, 0x600: 2fbbe9874aca}}
    run: MSET [a0, a1, zero]
    expect: {}
