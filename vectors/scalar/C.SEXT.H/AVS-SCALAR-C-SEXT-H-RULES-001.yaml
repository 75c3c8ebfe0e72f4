id: AVS-SCALAR-C-SEXT-H-RULES-001
summary: "C.SEXT.H: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere, missing entries"
instruction: C.SEXT.H
origin: avs fill, with the model's results
run: c.sext.h a0, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x704d8653cd1de201}
  expect: {t: [0xffffffffffffe201]}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0xffffffffffffe201, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd09bdc5835f3f6eb, GLOBAL_PTR: 0x81f4a6ed9977104d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x838edb1639280de7, ETEMP_ACR0: 0x20130df67b94cdb4, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.sext.h sp, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0xd1edf6e39353027]}
    run: c.sext.h t#1, ->t
    expect: {t: [0x3027, 0xd1edf6e39353027]}
  - name: turn 25
    given: {t: [24, 0x272db4438f9bbfe9]}
    run: c.sext.h t#2, ->t
    expect: {t: [0xffffffffffffbfe9, 24, 0x272db4438f9bbfe9]}
  - name: turn 26
    given: {t: [24, 25, 0xc9a69ab2ed9eb250]}
    run: c.sext.h t#3, ->t
    expect: {t: [0xffffffffffffb250, 24, 25, 0xc9a69ab2ed9eb250]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x3f35de2be0493f7e]}
    run: c.sext.h t#4, ->t
    expect: {t: [0x3f7e, 24, 25, 26]}
  - name: turn 28
    given: {u: [0xa0c199adf22c6ac2]}
    run: c.sext.h u#1, ->t
    expect: {t: [0x6ac2]}
  - name: turn 29
    given: {u: [28, 0x14a9856d6591a11]}
    run: c.sext.h u#2, ->t
    expect: {t: [0x1a11]}
  - name: turn 30
    given: {u: [28, 29, 0x4e57524c65411493]}
    run: c.sext.h u#3, ->t
    expect: {t: [0x1493]}
  - name: turn 31
    given: {u: [28, 29, 30, 0x2d4ffa0ff25cab62]}
    run: c.sext.h u#4, ->t
    expect: {t: [0xffffffffffffab62]}
  - name: turns 0
    given: {sp: 0x70578bbad0ff0b05}
    expect: {a0: 0xb05, t: [0xb05]}
  - name: turns 1 to 2
    given: {a0: 0xd9f4359cd7d44305, a1: 0xec3073a6b5486acf}
    run: c.sext.h a0, ->t; c.movr t#1, ->sp; c.sext.h a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0x4305, a2: 0x6acf, t: [0x6acf, 0x4305]}
  - name: turns 3 to 6
    given: {a2: 0x130e467461180d95, a3: 0x44b0185471a211c7, a4: 0x3d496b22fd95fc, a5: 0x796a1c5b97ce9d4b}
    run: c.sext.h a2, ->t; c.movr t#1, ->sp; c.sext.h a3, ->t; c.movr t#1, ->a0; c.sext.h a4, ->t; c.movr t#1, ->a1; c.sext.h a5, ->t; c.movr t#1, ->a6
    expect: {sp: 0xd95, a0: 0x11c7, a1: 0xffffffffffff95fc, a6: 0xffffffffffff9d4b, t: [0xffffffffffff9d4b, 0xffffffffffff95fc, 0x11c7, 0xd95]}
  - name: turns 7 to 14
    given: {a6: 0x5b3b43e38abc44cf, a7: 0xd863a90a91b6b17a, ra: 0xeb5cf5e549725ee5, s0: 0x6d6c3591ace1d177, s1: 0xaf2b65ccfd462feb, s2: 0x8a922b94d5111ce8, s3: 0x8aa44d91f2386157, s4: 0x158443e0eb47cd51}
    run: |
      c.sext.h a6, ->t
      c.movr t#1, ->sp
      c.sext.h a7, ->t
      c.movr t#1, ->a0
      c.sext.h ra, ->t
      c.movr t#1, ->a1
      c.sext.h s0, ->t
      c.movr t#1, ->a2
      c.sext.h s1, ->t
      c.movr t#1, ->a3
      c.sext.h s2, ->t
      c.movr t#1, ->a4
      c.sext.h s3, ->t
      c.movr t#1, ->a5
      c.sext.h s4, ->t
      c.movr t#1, ->s5
    expect: {sp: 0x44cf, a0: 0xffffffffffffb17a, a1: 0x5ee5, a2: 0xffffffffffffd177, a3: 0x2feb, a4: 0x1ce8, a5: 0x6157, s5: 0xffffffffffffcd51, t: [0xffffffffffffcd51, 0x6157, 0x1ce8, 0x2feb]}
  - name: turns 15 to 22
    given: {s5: 0xaa8a8ec13aeea038, s6: 0xa07cc94525960986, s7: 0xf1e2c178dabb7c51, s8: 0xe537dd413fc07823, x0: 0xf7e8a51ba8007e68, x1: 0xa663986bd2bbaf61, x2: 0xdf9bbe6e5c049d1f, x3: 0xf97516f702caea73}
    run: |
      c.sext.h s5, ->t
      c.movr t#1, ->sp
      c.sext.h s6, ->t
      c.movr t#1, ->a0
      c.sext.h s7, ->t
      c.movr t#1, ->a1
      c.sext.h s8, ->t
      c.movr t#1, ->a2
      c.sext.h x0, ->t
      c.movr t#1, ->a3
      c.sext.h x1, ->t
      c.movr t#1, ->a4
      c.sext.h x2, ->t
      c.movr t#1, ->a5
      c.sext.h x3, ->t
      c.movr t#1, ->a6
    expect: {sp: 0xffffffffffffa038, a0: 0x986, a1: 0x7c51, a2: 0x7823, a3: 0x7e68, a4: 0xffffffffffffaf61, a5: 0xffffffffffff9d1f, a6: 0xffffffffffffea73, t: [0xffffffffffffea73, 0xffffffffffff9d1f, 0xffffffffffffaf61, 0x7e68]}
  - name: turns 23
    given: {sp: 0xc6a22d58b1f6cb9a}
    expect: {a0: 0xffffffffffffcb9a, t: [0xffffffffffffcb9a]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xfa4cde41d3fe2b16]}
    run: "(c.sext.h t#1, ->t)*2"
    expect: {t: [0x2b16, 0x2b16, 0xfa4cde41d3fe2b16]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x235a532c425edc06]}
    run: c.sext.h t#4, ->t
    expect: {t: [0xffffffffffffdc06, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6070e65cf7f531ca]}
    run: "(c.sext.h u#1, ->t)*2"
    expect: {t: [0x31ca, 0x31ca]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x576e5b33e5156a2c]}
    run: c.sext.h u#4, ->t
    expect: {t: [0x6a2c]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.sext.h zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x29a0fc27e331d43b}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.sext.h t#1, ->t
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.sext.h t#2, ->t
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.sext.h t#3, ->t
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.sext.h t#4, ->t
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.sext.h u#1, ->t
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.sext.h u#2, ->t
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.sext.h u#3, ->t
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.sext.h u#4, ->t
