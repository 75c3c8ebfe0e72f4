id: AVS-BLOCK-FENTRY-RULES-001
summary: "FENTRY: bystanders, inside a bundle"
instruction: FENTRY
origin: avs fill, with the model's results
given: {sp: 0x800}
run: FENTRY [a7 ~ a7], sp!, 0x5aa8
cases:
- rule: What the instruction does not name stays as it is
  given: {a7: 0x7a3865c9e2a5c084, memory: {0x7f0: 6db6188c0f9c2969}}
  expect: {sp: 0xffffffffffffad58, memory: {0x7f8: 84c0a5e2c965387a}}
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa11941c9b138cc30, GLOBAL_PTR: 0x90ca1df51d4652}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5dd59c1c086aec4a, ETEMP_ACR0: 0x932502650562a3e9, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  cases:
  - name: in a header
    given: {tpc: 0xfc, s0: 0x46a5600c8cd71c67, memory: {0x7f0: 015f27336173df58}}
    run: BSTART.STD FALL; FENTRY [s0 ~ s0], sp!, 0x65b8
    expect: {sp: 0xffffffffffffa248, memory: {0x7f8: 671cd78c0c60a546}}
  - name: in a body
    given: {tpc: 0xf8, x0: 0x63e848ee5663a9ca, memory: {0x7f0: f570663b9e265549}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; FENTRY [x0 ~ x0], sp!, 0x2b58
    expect: {sp: 0xffffffffffffdca8, memory: {0x7f8: caa96356ee48e863}}
  - name: in a system bundle's body
    given: {tpc: 0xf8, a6: 0x6922a73d5beccee8, memory: {0x7f0: 776859bd05c61a5c}}
    run: BSTART.SYS FALL; fence.i; FENTRY [a6 ~ a6], sp!, 0x78c0
    expect: {sp: 0xffffffffffff8f40, memory: {0x7f8: e8ceec5b3da72269}}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a6: 0x4ca11151ec803a7d, memory: {0x7f0: a7867884d497eb6f}}
    run: BSTART COND, 0x480; setc.ne zero, zero; FENTRY [a6 ~ a6], sp!, 0x2210
    expect: {sp: 0xffffffffffffe5f0, memory: {0x7f8: 7d3a80ec5111a14c}}
  - name: in a bundle that is read
    given: {tpc: 0xfc, s5: 0x5c88a4800569ff6c, memory: {0x7f0: 2cc1dea2c6dd685a}}
    run: BSTART.STD FALL; FENTRY [s5 ~ s5], sp!, 0x3a88; lsrget 0, ->s8
    expect:
    - {sp: 0xffffffffffffcd78, s8: 0xfc, memory: {0x7f8: 6cff690580a4885c}}
    - {fault: BundleControl, sp: 0xffffffffffffcd78, memory: {0x7f8: 6cff690580a4885c}}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, a2: 0x62018db0a8dc8124, memory: {0x7f0: bb4bb3f68b771b53}}
    run: BSTART.STD FALL; FENTRY [a2 ~ a2], sp!, 0x580; BSTOP
    expect:
    - {sp: 0x280, memory: {0x7f8: 2481dca8b08d0162}}
    - {fault: BundleControl, sp: 0x280, memory: {0x7f8: 2481dca8b08d0162}}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, s2: 0x69d3378155a0cfe9, memory: {0x7f0: 2fed9fc9a0b57e41}}
    run: BSTART.STD FALL; FENTRY [s2 ~ s2], sp!, 0x5c0; BSTART.STD FALL; BSTOP
    expect: {sp: 0x240, memory: {0x7f8: e9cfa0558137d369}}
