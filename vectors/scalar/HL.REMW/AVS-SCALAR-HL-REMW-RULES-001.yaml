id: AVS-SCALAR-HL-REMW-RULES-001
summary: "HL.REMW: bystanders, every code, routing, threefold aliasing, nowhere, missing entries"
instruction: HL.REMW
origin: avs fill, with the model's results
run: hl.remw a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x668c4828ea085e0a, a1: 0x574e, a2: -91, a3: -91}
  expect: {a2: 0xffffffffffffad08, a3: 0xffffffffffffbf97}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa689441b188c04c8, GLOBAL_PTR: 0x9cf5b9fe35b42469}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb16238aa36fb7e38, ETEMP_ACR0: 0xf48d9c89031ebd68, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xf60b211dd7e438d8, a0: 0x3d2cb6ec31770cfd, a1: 0x9b718984ea0c43ce, a2: 0xa8fbf998f43ac777, a3: 0x48b9436196827b4c, a5: 0x4562, a6: 0x7c65, a7: 0x7dce, ra: 0x6174, s0: 0x4829}
    run: hl.remw sp, a5, ->s2, s8; hl.remw a0, a6, ->s3, x0; hl.remw a1, a7, ->s4, x1; hl.remw a2, ra, ->s5, x2; hl.remw a3, s0, ->s6, x3
    expect: {s2: 0xffffffffffffcb50, s3: 0x1381, s4: 0xffffffffffffb468, s5: 0xffffffffffffd4f3, s6: 0xffffffffffffdb3a, s8: 0xffffffffffff6c04, x0: 0x65cc, x1: 0xffffffffffffd355, x2: 0xffffffffffffe115, x3: 0xfffffffffffe89c2}
  - name: turns 5 to 9
    given: {a4: 0x1302ad5421a54f00, a5: 0xf173d057a1ccf373, a6: 0x4a67f2c3382b005f, a7: 0xa8bab79d66343182, ra: 0x6e9ee91bb403c073, s1: 0x41aa, s2: 0x7d37, s3: 0x72a4, s4: 0x769c, s5: 0x766b}
    run: hl.remw a4, s1, ->s7, sp; hl.remw a5, s2, ->s8, a0; hl.remw a6, s3, ->x0, a1; hl.remw a7, s4, ->x1, a2; hl.remw ra, s5, ->x2, a3
    expect: {sp: 0x832c, a0: 0xffffffffffff3f6a, a1: 0x7d6d, a2: 0xdc97, a3: 0xffffffffffff5bbc, s7: 0x7c8, s8: 0xffffffffffff91ad, x0: 0x1c8b, x1: 0x2b7e, x2: 0xffffffffffffc0df}
  - name: turns 10 to 14
    given: {s0: 0x4edca7d2acf981f3, s1: 0x7f2d810c558494a5, s2: 0xbe826d975dd42e82, s3: 0xdb9d13ef88383ad9, s4: 0x1f1263eba6f8dd2f, s6: 0x463d, s7: 0x73ff, s8: 0x6ad5, x0: 0x489a, x1: 0x5686}
    run: hl.remw s0, s6, ->x3, a4; hl.remw s1, s7, ->sp, a5; hl.remw s2, s8, ->a0, a6; hl.remw s3, x0, ->a1, a7; hl.remw s4, x1, ->a2, ra
    expect: {sp: 0x2161, a0: 0x159f, a1: 0xffffffffffffe597, a2: 0xffffffffffffad9f, a4: 0xfffffffffffed165, a5: 0xbcbc, a6: 0xe0d7, a7: 0xfffffffffffe59a5, ra: 0xfffffffffffef898, x3: 0xfffffffffffffee2}
  - name: turns 15 to 19
    given: {sp: 0x49bd, a0: 0x5f3a, a1: 0x5203, s5: 0x9254cedbef3a074d, s6: 0xf3994fb5718e2a30, s7: 0x2d9043cc88f94dd9, s8: 0x5dff6a2ce0f32f94, x0: 0x9c889ad8d731fd60, x2: 0x6309, x3: 0x5ba0}
    run: hl.remw s5, x2, ->a3, s0; hl.remw s6, x3, ->a4, s1; hl.remw s7, sp, ->a5, s2; hl.remw s8, a0, ->a6, s3; hl.remw x0, a1, ->a7, s4
    expect: {a3: 0xffffffffffffbe80, a4: 0x5810, a5: 0xffffffffffffebab, a6: -2, a7: 0xffffffffffffe97d, s0: 0xffffffffffffd4a5, s1: 0x13d45, s2: 0xfffffffffffe62c6, s3: 0xffffffffffffac87, s4: 0xffffffffffff80a1}
  - name: turns 20 to 24
    given: {sp: 0x2e12b9f255556c13, a2: 0x67b8, a3: 0x4938, a4: 0x6145, a5: 0x79cf, x1: 0x555ed11034e44aa0, x2: 0x3c21c4376954f5e4, x3: 0x85d9b45bc3046444, t: [0x1bc55d4265cf4154], u: [28, 29, 0x48b4]}
    run: hl.remw x1, a2, ->ra, s5; hl.remw x2, a3, ->s0, s6; hl.remw x3, a4, ->s1, s7; hl.remw sp, a5, ->s2, s8; hl.remw t#1, u#3, ->s3, x0
    expect: {ra: 0x2200, s0: 0x275c, s1: 0xffffffffffffc57f, s2: 0x49ba, s3: 0x970, s5: 0x828c, s6: 0x17047, s7: 0xffffffffffff5f81, s8: 0xb357, x0: 0x1667d}
  - name: turns 25 to 26
    given: {t: [0x7de1, 0xe096fcc5cd29df4a, 0xc6d144a6c1d641c7], u: [28, 29, 30, 0x5a3c]}
    run: hl.remw t#2, u#4, ->s4, x1; hl.remw t#3, t#1, ->s5, x2
    expect: {s4: 0xffffffffffffb6a6, s5: 0xffffffffffff9cd2, x1: 0xffffffffffff6fc7, x2: 0xffffffffffff8195}
  - name: turns 27 to 28
    given: {t: [24, 0x58ad, 0x4969, 0x47bb852bc6267a97], u: [0x97833aae428fef14]}
    run: hl.remw t#4, t#2, ->s6, x3; hl.remw u#1, t#3, ->s7, sp
    expect: {sp: 0xe81e, s6: 0xffffffffffffae44, s7: 0x2cc6, x3: 0xffffffffffff58ff}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x6dbb], u: [0x52df, 0xa5dff5616e35fad4, 0x7ed4ad28233cd47c]}
    run: hl.remw u#2, t#4, ->s8, a0; hl.remw u#3, u#1, ->x0, a1
    expect: {a0: 0x1011e, a1: 0x6cda, s8: 0x63ea, x0: 0x2e96}
  - name: turns 31
    given: {u: [28, 0x7f69, 30, 0xcf347050a4eb6480]}
    run: hl.remw u#4, u#2, ->x1, a2
    expect: {a2: 0xffffffffffff48ff, x1: 0xfffffffffffff2e9}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2458f60e3d71378a], u: [28, 29, 30, 0x65ff]}
    run: hl.remw t#4, u#4, ->u, t
    expect: {t: [0x9a36, 24, 25, 26], u: [0x4dc0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5667], u: [28, 29, 30, 0xf0e22ef566976a2f]}
    run: hl.remw u#4, t#4, ->t, u
    expect: {t: [0x23ce, 24, 25, 26], u: [0x12ff7, 28, 29, 30]}
  - name: U to U
    given: {u: [0x1602a0e278129d48, 0x5ce0]}
    run: hl.remw u#1, u#2, ->u, u
    expect: {u: [0x14af7, 0x4128, 0x1602a0e278129d48, 0x5ce0]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x1073106c0249874d}
    run: hl.remw x3, x3, ->x3, a0
    expect: {a0: 1, x3: 0}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0xf21e10fc95e7c11e}
    run: hl.remw x3, x3, ->a0, x3
    expect: {a0: 0, x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x644a, a2: -91}
    run: hl.remw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xeaddfdc1612fc36d, a2: -91}
    run: hl.remw a0, zero, ->a1, a2
    expect: {a1: 0x612fc36d, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0x913e43437f9cfcde, a1: 0x7613, a2: -91}
    run: hl.remw a0, a1, ->zero, a2
    expect: {a2: 0x114ae}
  - name: RegDst1 is zero
    given: {a0: 0xaf0ba1911e10057e, a1: 0x60a7, a2: -91}
    run: hl.remw a0, a1, ->a2, zero
    expect: {a2: 0x141e}
  - name: discard codes
    given: {a0: 0x8f2310a44e4ee6bc, a1: 0x5e7e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remw a0, a1, ->discard26, discard29
      hl.remw a0, a1, ->discard25, discard26
      hl.remw a0, a1, ->discard24, discard25
      hl.remw a0, a1, ->discard28, discard24
      hl.remw a0, a1, ->discard27, discard28
      hl.remw a0, a1, ->discard29, discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x8de261d205e4100a, a1: 0x7f01, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.remw t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.remw t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.remw t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.remw t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.remw u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.remw u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.remw u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.remw u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xab33db6970a127fd, a1: 0x6e0d, u: [28, 29, 30, 31]}
    run: hl.remw u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xab33db6970a127fd, a1: 0x6e0d, t: [24]}
    run: hl.remw a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xab33db6970a127fd, a1: 0x6e0d, t: [24, 25]}
    run: hl.remw a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xab33db6970a127fd, a1: 0x6e0d, t: [24, 25, 26]}
    run: hl.remw a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xab33db6970a127fd, a1: 0x6e0d, t: [24, 25, 26, 27]}
    run: hl.remw t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xab33db6970a127fd, a1: 0x6e0d, u: [28]}
    run: hl.remw a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xab33db6970a127fd, a1: 0x6e0d, u: [28, 29]}
    run: hl.remw a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xab33db6970a127fd, a1: 0x6e0d, u: [28, 29, 30]}
    run: hl.remw a0, u#4, ->a2, a3
