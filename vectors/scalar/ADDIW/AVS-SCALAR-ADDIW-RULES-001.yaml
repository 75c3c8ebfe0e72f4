id: AVS-SCALAR-ADDIW-RULES-001
summary: "ADDIW: bystanders, every code"
instruction: ADDIW
origin: avs fill, with the model's results
run: addiw a0, 0xe90, ->a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xacfafba664ec02bf, a1: -91}
  expect: {a1: 0x64ec114f}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x585c4074f1fae128, GLOBAL_PTR: 0x9bb657a2212faf6c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x86fb989a0acb6a63, ETEMP_ACR0: 0x6c3d10e66910d704, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xf110ada794344019, a0: 0x5583abb8c617030f, a1: 0xe6f3f4f19ce76677, a2: 0x872e7574442bff9a, a3: 0x4698038c0c1bc6e4, a4: 0xe91698be72865a6d, a5: 0x2bb6f5808a9059a3, a6: 0x1d97aed2628c7bf5, a7: 0x4c3debbfbfe5cef1, ra: 0x615680e1b098d198, s0: 0x64d73e25e9a743ef}
    run: |
      addiw zero, 0x656, ->s1
      addiw sp, 0, ->s2
      addiw a0, 1, ->s3
      addiw a1, 0xfff, ->s4
      addiw a2, 0x7ff, ->s5
      addiw a3, 0x800, ->s6
      addiw a4, 0x55c, ->s7
      addiw a5, 0x58f, ->s8
      addiw a6, 0x448, ->x0
      addiw a7, 0x8e0, ->x1
      addiw ra, 0x6c7, ->x2
      addiw s0, 78, ->x3
    expect: {s1: 0x656, s2: 0xffffffff94344019, s3: 0xffffffffc6170310, s4: 0xffffffff9ce77676, s5: 0x442c0799, s6: 0xc1bcee4, s7: 0x72865fc9, s8: 0xffffffff8a905f32, x0: 0x628c803d, x1: 0xffffffffbfe5d7d1, x2: 0xffffffffb098d85f, x3: 0xffffffffe9a7443d}
  - name: turns 12 to 23
    given: {s1: 0x99437592bdf39f5c, s2: 0xe32cb44172e496aa, s3: 0x1b34726a16f812ce, s4: 0x91b5c5a0b7957ae3, s5: 0xcf26e73929e0f27e, s6: 0xd8da53eb918b748e, s7: 0x4a790ec5d89bf962, s8: 0xc42ac3ee0b8b6ef4, x0: 0xa34f7d5f19a01e1d, x1: 0x2845680b251edc3c, x2: 0xa1e48219f8ad9138, x3: 0x38f774145c817c2e}
    run: |
      addiw s1, 0xcc3, ->zero
      addiw s2, 0x4e2, ->sp
      addiw s3, 0xdd8, ->a0
      addiw s4, 0x58d, ->a1
      addiw s5, 0x1a6, ->a2
      addiw s6, 0xd73, ->a3
      addiw s7, 0xdfe, ->a4
      addiw s8, 0xb67, ->a5
      addiw x0, 0x14b, ->a6
      addiw x1, 0x1bf, ->a7
      addiw x2, 0x6c1, ->ra
      addiw x3, 0xa8d, ->s0
    expect: {sp: 0x72e49b8c, a0: 0x16f820a6, a1: 0xffffffffb7958070, a2: 0x29e0f424, a3: 0xffffffff918b8201, a4: 0xffffffffd89c0760, a5: 0xb8b7a5b, a6: 0x19a01f68, a7: 0x251eddfb, ra: 0xfffffffff8ad97f9, s0: 0x5c8186bb}
  - name: turns 24 to 31
    given: {t: [0xf7d60face2d61d72, 0xd7b2527e4609a5aa, 0x822b0a9f0b7eb5f5, 0xde439495fd51cf62], u: [0xdc6f10ff6c278de7, 0xc3db0a1266cd7421, 0x98678ef08cff1e2a, 0xb4c66e7cbe79f2c1]}
    run: |
      addiw t#1, 0x10f, ->s1
      addiw t#2, 91, ->s2
      addiw t#3, 0x498, ->s3
      addiw t#4, 0xb5f, ->s4
      addiw u#1, 0x447, ->s5
      addiw u#2, 0xe74, ->s6
      addiw u#3, 0x8da, ->s7
      addiw u#4, 0x895, ->s8
    expect: {s1: 0xffffffffe2d61e81, s2: 0x4609a605, s3: 0xb7eba8d, s4: 0xfffffffffd51dac1, s5: 0x6c27922e, s6: 0x66cd8295, s7: 0xffffffff8cff2704, s8: 0xffffffffbe79fb56}
