id: AVS-SCALAR-HL-DIVW-RULES-001
summary: "HL.DIVW: bystanders, every code, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.DIVW
origin: avs fill, with the model's results
run: hl.divw a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcf63330d22663ff0, a1: 0x7e7e, a2: -91, a3: -91}
  expect: {a2: 0x459e, a3: 0x382c}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4f35a3c9d42f516f, GLOBAL_PTR: 0x589e6d44278792fc}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7a9eeb06f1602425, ETEMP_ACR0: 0x7e34ddd35c39e719, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x6d7fa15038d71e90, a0: 0x5be5e4f832e103b, a1: 0x2e76a59391b18d02, a2: 0x3cd33b1f06e78b92, a3: 0xd3e6d5c8e46c9663, a5: 0x7833, a6: 0x589a, a7: 0x45c1, ra: 0x45f3, s0: 0x695b}
    run: hl.divw sp, a5, ->s2, s8; hl.divw a0, a6, ->s3, x0; hl.divw a1, a7, ->s4, x1; hl.divw a2, ra, ->s5, x2; hl.divw a3, s0, ->s6, x3
    expect: {s2: 0x790e, s3: 0xfffffffffffe975b, s4: 0xfffffffffffe6b2c, s5: 0x1944, s6: 0xffffffffffffbcff, s8: 0x70c6, x0: 0xffffffffffffbb7d, x1: 0xffffffffffffe4d6, x2: 0x3c06, x3: 0xffffffffffffd0be}
  - name: turns 5 to 9
    given: {a4: 0x529170ce7c90a31e, a5: 0xbd6fbfe7d477b026, a6: 0x6315a978531a862e, a7: 0x2a42816cae69e775, ra: 0x2609927df31eb1fa, s1: 0x4732, s2: 0x6cf5, s3: 0x7325, s4: 0x57aa, s5: 0x60e9}
    run: hl.divw a4, s1, ->s7, sp; hl.divw a5, s2, ->s8, a0; hl.divw a6, s3, ->x0, a1; hl.divw a7, s4, ->x1, a2; hl.divw ra, s5, ->x2, a3
    expect: {sp: 0x1700, a0: 0xfffffffffffff30e, a1: 0x38ff, a2: 0xffffffffffffddf5, a3: 0xffffffffffffe970, s7: 0x1bfe7, s8: 0xffffffffffff99b8, x0: 0xb8c3, x1: 0xffffffffffff11c0, x2: 0xffffffffffffddfa}
  - name: turns 10 to 14
    given: {s0: 0x7bf0bc4640b3af50, s1: 0x76f0d2cb8eecbe6, s2: 0x546b195161a62d26, s3: 0x8dfedee470e26fd1, s4: 0x77a4433ba81403, s6: 0x5fc3, s7: 0x57e2, s8: 0x511c, x0: 0x5cf8, x1: 0x72a8}
    run: hl.divw s0, s6, ->x3, a4; hl.divw s1, s7, ->sp, a5; hl.divw s2, s8, ->a0, a6; hl.divw s3, x0, ->a1, a7; hl.divw s4, x1, ->a2, ra
    expect: {sp: 0xffffffffffff30fc, a0: 0x13434, a1: 0x136d7, a2: 0x8532, a4: 0x462b, a5: 0xffffffffffffe96e, a6: 0x376, a7: 0xb89, ra: 0x6733, x3: 0xacf7}
  - name: turns 15 to 19
    given: {sp: 0x627e, a0: 0x7318, a1: 0x70ee, s5: 0x27586cb7cb1abd77, s6: 0x230bb95c59fdf08f, s7: 0xb887f24596fefcea, s8: 0xd9509a8aaa48453, x0: 0x3d35fc81fa88f693, x2: 0x6d2e, x3: 0x6c86}
    run: hl.divw s5, x2, ->a3, s0; hl.divw s6, x3, ->a4, s1; hl.divw s7, sp, ->a5, s2; hl.divw s8, a0, ->a6, s3; hl.divw x0, a1, ->a7, s4
    expect: {a3: 0xffffffffffff83fa, a4: 0xd449, a5: 0xfffffffffffeef14, a6: 0xffffffffffff4225, a7: 0xfffffffffffff39d, s0: 0xffffffffffff948b, s1: 0x659, s2: 0xffffffffffffa912, s3: 0xffffffffffffb1db, s4: 0xffffffffffffca9d}
  - name: turns 20 to 24
    given: {sp: 0xe8b8cf174d33b2ac, a2: 0x7414, a3: 0x6e4f, a4: 0x437d, a5: 0x7c90, x1: 0xfa3baf90ecd3dd0c, x2: 0x31c766ef7a37587f, x3: 0xdd46efffda9fb51c, t: [0xe6497eea55a45bee], u: [28, 29, 0x5498]}
    run: hl.divw x1, a2, ->ra, s5; hl.divw x2, a3, ->s0, s6; hl.divw x3, a4, ->s1, s7; hl.divw sp, a5, ->s2, s8; hl.divw t#1, u#3, ->s3, x0
    expect: {ra: 0xffffffffffffd5b8, s0: 0x11ba2, s1: 0xffffffffffff723a, s2: 0x9eaa, s3: 0x1032c, s5: 0xffffffffffffcaac, s6: 0x3581, s7: 0xffffffffffffc0ca, s8: 0x1b0c, x0: 0x9ce}
  - name: turns 25 to 26
    given: {t: [0x74dd, 0xa842c777371565ea, 0x2842ade615098500], u: [28, 29, 30, 0x5bb7]}
    run: hl.divw t#2, u#4, ->s4, x1; hl.divw t#3, t#1, ->s5, x2
    expect: {s4: 0x99c0, s5: 0x2e15, x1: 0x3daa, x2: 0x38df}
  - name: turns 27 to 28
    given: {t: [24, 0x4e9b, 0x5a0c, 0x8a86355a2a238d42], u: [0xc94546e327ee304d]}
    run: hl.divw t#4, t#2, ->s6, x3; hl.divw u#1, t#3, ->s7, sp
    expect: {sp: 0x1c11, s6: 0x893c, s7: 0x7185, x3: 0x2dee}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x4ef4], u: [0x400e, 0x970c44a72fdc5d7a, 0x52a5629d994603a]}
    run: hl.divw u#2, t#4, ->s8, a0; hl.divw u#3, u#1, ->x0, a1
    expect: {a0: 0x22ae, a1: 0xffffffffffffc5e2, s8: 0x9b2f, x0: 0xffffffffffff6674}
  - name: turns 31
    given: {u: [28, 0x4071, 30, 0xe7c2696a1fcb71d9]}
    run: hl.divw u#4, u#2, ->x1, a2
    expect: {a2: 0x316b, x1: 0x7e4e}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xb7509edb21b22742], u: [28, 29, 30, 0x6dac]}
    run: hl.divw t#4, u#4, ->u, t
    expect: {t: [0x340e, 24, 25, 26], u: [0x4ea7, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x744d], u: [28, 29, 30, 0x9109e166c9713c03]}
    run: hl.divw u#4, t#4, ->t, u
    expect: {t: [0xffffffffffff87e9, 24, 25, 26], u: [0xffffffffffffc6ee, 28, 29, 30]}
  - name: U to U
    given: {u: [0xd82f30b3f4361ee0, 0x7ae2]}
    run: hl.divw u#1, u#2, ->u, u
    expect: {u: [0xfffffffffffff31e, 0xffffffffffffe771, 0xd82f30b3f4361ee0, 0x7ae2]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x5f8e, x3: 0x11d8abd002332838}
    run: hl.divw x3, a0, ->x3, a1
    expect: {a1: 0x47c0, x3: 0x5e4}
  - name: RegDst1 is SrcL
    given: {a0: 0x479c, x3: 0x870f9fdf9da26776}
    run: hl.divw x3, a0, ->a1, x3
    expect: {a1: 0xfffffffffffea05a, x3: 0xffffffffffffba9e}
  - name: RegDst0 is SrcR
    given: {a0: 0x35bfd1233b70cbc5, x3: 0x525d}
    run: hl.divw a0, x3, ->x3, a1
    expect: {a1: 0x2e05, x3: 0xb8c0}
  - name: RegDst1 is SrcR
    given: {a0: 0x485a07760bf165b2, x3: 0x6655}
    run: hl.divw a0, x3, ->a1, x3
    expect: {a1: 0x1de0, x3: 0x3a52}
  - name: one register in every source
    given: {a0: -91, x3: 0xba3b93e30482441f}
    run: hl.divw x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x40450f94ea23d0fb, a1: 0x4fcb, x3: -91}
    run: hl.divw a0, a1, ->x3, x3
    expect: {x3: 0xffffffffffffebf1}
  - name: both results to one queue
    given: {a0: 0x76b9f6352a46c8e8, a1: 0x5fa6}
    run: hl.divw a0, a1, ->t, t
    expect: {t: [0x5044, 0x7126]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x44e16df64d039430}
    run: hl.divw x3, x3, ->x3, a0
    expect: {a0: 0, x3: 1}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x47f50eac0ec7b609}
    run: hl.divw x3, x3, ->a0, x3
    expect: {a0: 1, x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x6998, a2: -91}
    run: hl.divw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xe27e958a3b84481f, a2: -91}
    run: hl.divw a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0x3b84481f}
  - name: RegDst0 is zero
    given: {a0: 0xe2040cd8a182fd6c, a1: 0x4adf, a2: -91}
    run: hl.divw a0, a1, ->zero, a2
    expect: {a2: 0xffffffffffffe8f9}
  - name: RegDst1 is zero
    given: {a0: 0x3faf4a44f0d61fc9, a1: 0x426d, a2: -91}
    run: hl.divw a0, a1, ->a2, zero
    expect: {a2: 0xffffffffffffc590}
  - name: discard codes
    given: {a0: 0x5b881cdf479351d4, a1: 0x5938, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.divw a0, a1, ->discard28, discard24
      hl.divw a0, a1, ->discard26, discard28
      hl.divw a0, a1, ->discard29, discard26
      hl.divw a0, a1, ->discard25, discard29
      hl.divw a0, a1, ->discard27, discard25
      hl.divw a0, a1, ->discard24, discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xf700b2c833cc15a9, a1: 0x7662, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.divw t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.divw t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.divw t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.divw t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.divw u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.divw u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.divw u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.divw u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xba149711efd8316f, a1: 0x419b, u: [28, 29, 30, 31]}
    run: hl.divw u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xba149711efd8316f, a1: 0x419b, t: [24]}
    run: hl.divw a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xba149711efd8316f, a1: 0x419b, t: [24, 25]}
    run: hl.divw a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xba149711efd8316f, a1: 0x419b, t: [24, 25, 26]}
    run: hl.divw a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xba149711efd8316f, a1: 0x419b, t: [24, 25, 26, 27]}
    run: hl.divw t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xba149711efd8316f, a1: 0x419b, u: [28]}
    run: hl.divw a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xba149711efd8316f, a1: 0x419b, u: [28, 29]}
    run: hl.divw a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xba149711efd8316f, a1: 0x419b, u: [28, 29, 30]}
    run: hl.divw a0, u#4, ->a2, a3
