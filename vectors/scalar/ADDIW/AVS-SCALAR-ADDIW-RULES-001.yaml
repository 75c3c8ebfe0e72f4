id: AVS-SCALAR-ADDIW-RULES-001
summary: "ADDIW: bystanders, every code, threefold aliasing"
instruction: ADDIW
origin: avs fill, with the model's results
run: addiw a0, 0xe90, ->a1
expect: {a1: 0x64ec114f}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xacfafba664ec02bf, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x585c4074f1fae128, GLOBAL_PTR: 0x9bb657a2212faf6c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x86fb989a0acb6a63, ETEMP_ACR0: 0x6c3d10e66910d704, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xc7aa811738064139, a0: 0xf110ada794344019, a1: 0x5583abb8c617030f, a2: 0xe6f3f4f19ce76677, a3: 0x872e7574442bff9a, a4: 0x4698038c0c1bc6e4, a5: 0xe91698be72865a6d, a6: 0x2bb6f5808a9059a3, a7: 0x1d97aed2628c7bf5, ra: 0x4c3debbfbfe5cef1, s0: 0x615680e1b098d198}
    run: |
      addiw sp, 0x656, ->s2
      addiw a0, 0, ->s3
      addiw a1, 1, ->s4
      addiw a2, 0xfff, ->s5
      addiw a3, 0x7ff, ->s6
      addiw a4, 0x800, ->s7
      addiw a5, 0x55c, ->s8
      addiw a6, 0x58f, ->x0
      addiw a7, 0x448, ->x1
      addiw ra, 0x8e0, ->x2
      addiw s0, 0x6c7, ->x3
    expect: {s2: 0x3806478f, s3: 0xffffffff94344019, s4: 0xffffffffc6170310, s5: 0xffffffff9ce77676, s6: 0x442c0799, s7: 0xc1bcee4, s8: 0x72865fc9, x0: 0xffffffff8a905f32, x1: 0x628c803d, x2: 0xffffffffbfe5d7d1, x3: 0xffffffffb098d85f}
  - name: turns 11 to 21
    given: {s1: 0x64d73e25e9a743ef, s2: 0x99437592bdf39f5c, s3: 0xe32cb44172e496aa, s4: 0x1b34726a16f812ce, s5: 0x91b5c5a0b7957ae3, s6: 0xcf26e73929e0f27e, s7: 0xd8da53eb918b748e, s8: 0x4a790ec5d89bf962, x0: 0xc42ac3ee0b8b6ef4, x1: 0xa34f7d5f19a01e1d, x2: 0x2845680b251edc3c}
    run: |
      addiw s1, 78, ->sp
      addiw s2, 0xcc3, ->a0
      addiw s3, 0x4e2, ->a1
      addiw s4, 0xdd8, ->a2
      addiw s5, 0x58d, ->a3
      addiw s6, 0x1a6, ->a4
      addiw s7, 0xd73, ->a5
      addiw s8, 0xdfe, ->a6
      addiw x0, 0xb67, ->a7
      addiw x1, 0x14b, ->ra
      addiw x2, 0x1bf, ->s0
    expect: {sp: 0xffffffffe9a7443d, a0: 0xffffffffbdf3ac1f, a1: 0x72e49b8c, a2: 0x16f820a6, a3: 0xffffffffb7958070, a4: 0x29e0f424, a5: 0xffffffff918b8201, a6: 0xffffffffd89c0760, a7: 0xb8b7a5b, ra: 0x19a01f68, s0: 0x251eddfb}
  - name: turns 22 to 31
    given: {sp: 0x38f774145c817c2e, x3: 0xa1e48219f8ad9138, t: [0xf7d60face2d61d72, 0xd7b2527e4609a5aa, 0x822b0a9f0b7eb5f5, 0xde439495fd51cf62], u: [0xdc6f10ff6c278de7, 0xc3db0a1266cd7421, 0x98678ef08cff1e2a, 0xb4c66e7cbe79f2c1]}
    run: |
      addiw x3, 0x6c1, ->s1
      addiw sp, 0xa8d, ->s2
      addiw t#1, 0x10f, ->s3
      addiw t#2, 91, ->s4
      addiw t#3, 0x498, ->s5
      addiw t#4, 0xb5f, ->s6
      addiw u#1, 0x447, ->s7
      addiw u#2, 0xe74, ->s8
      addiw u#3, 0x8da, ->x0
      addiw u#4, 0x895, ->x1
    expect: {s1: 0xfffffffff8ad97f9, s2: 0x5c8186bb, s3: 0xffffffffe2d61e81, s4: 0x4609a605, s5: 0xb7eba8d, s6: 0xfffffffffd51dac1, s7: 0x6c27922e, s8: 0x66cd8295, x0: 0xffffffff8cff2704, x1: 0xffffffffbe79fb56}
