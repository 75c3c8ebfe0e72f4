id: AVS-SCALAR-HL-DIVW-RULES-001
summary: "HL.DIVW: bystanders, every code, missing entries, routing, aliasing, nowhere, readiness"
instruction: HL.DIVW
origin: avs fill, with the model's results
run: hl.divw a0, a1, ->a2, a3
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
  - name: turns 0 to 5
    given: {sp: 0x5be5e4f832e103b, a0: 0x2e76a59391b18d02, a1: 0x3cd33b1f06e78b92, a2: 0xd3e6d5c8e46c9663, a3: 0x529170ce7c90a31e, a4: 0x7833, a5: 0x589a, a6: 0x45c1, a7: 0x45f3, ra: 0x695b, s0: 0x4732}
    run: |
      hl.divw zero, a4, ->s1, s7
      hl.divw sp, a5, ->s2, s8
      hl.divw a0, a6, ->s3, x0
      hl.divw a1, a7, ->s4, x1
      hl.divw a2, ra, ->s5, x2
      hl.divw a3, s0, ->s6, x3
    expect: {s2: 0xfffffffffffe975b, s3: 0xfffffffffffe6b2c, s4: 0x1944, s5: 0xffffffffffffbcff, s6: 0x1bfe7, s8: 0xffffffffffffbb7d, x0: 0xffffffffffffe4d6, x1: 0x3c06, x2: 0xffffffffffffd0be, x3: 0x1700}
  - name: turns 6 to 11
    given: {a4: 0xbd6fbfe7d477b026, a5: 0x6315a978531a862e, a6: 0x2a42816cae69e775, a7: 0x2609927df31eb1fa, ra: 0x7bf0bc4640b3af50, s0: 0x76f0d2cb8eecbe6, s1: 0x6cf5, s2: 0x7325, s3: 0x57aa, s4: 0x60e9, s5: 0x5fc3, s6: 0x57e2}
    run: |
      hl.divw a4, s1, ->s7, zero
      hl.divw a5, s2, ->s8, sp
      hl.divw a6, s3, ->x0, a0
      hl.divw a7, s4, ->x1, a1
      hl.divw ra, s5, ->x2, a2
      hl.divw s0, s6, ->x3, a3
    expect: {sp: 0x38ff, a0: 0xffffffffffffddf5, a1: 0xffffffffffffe970, a2: 0x462b, a3: 0xffffffffffffe96e, s7: 0xffffffffffff99b8, s8: 0xb8c3, x0: 0xffffffffffff11c0, x1: 0xffffffffffffddfa, x2: 0xacf7, x3: 0xffffffffffff30fc}
  - name: turns 12 to 17
    given: {s1: 0x546b195161a62d26, s2: 0x8dfedee470e26fd1, s3: 0x77a4433ba81403, s4: 0x27586cb7cb1abd77, s5: 0x230bb95c59fdf08f, s6: 0xb887f24596fefcea, s7: 0x511c, s8: 0x5cf8, x0: 0x72a8, x1: 0x6d2e, x2: 0x6c86, x3: 0x627e}
    run: |
      hl.divw s1, s7, ->zero, a4
      hl.divw s2, s8, ->sp, a5
      hl.divw s3, x0, ->a0, a6
      hl.divw s4, x1, ->a1, a7
      hl.divw s5, x2, ->a2, ra
      hl.divw s6, x3, ->a3, s0
    expect: {sp: 0x136d7, a0: 0x8532, a1: 0xffffffffffff83fa, a2: 0xd449, a3: 0xfffffffffffeef14, a4: 0x376, a5: 0xb89, a6: 0x6733, a7: 0xffffffffffff948b, ra: 0x659, s0: 0xffffffffffffa912}
  - name: turns 18 to 23
    given: {sp: 0x70ee, a0: 0x7414, a1: 0x6e4f, a2: 0x437d, a3: 0x7c90, s7: 0xd9509a8aaa48453, s8: 0x3d35fc81fa88f693, x0: 0xfa3baf90ecd3dd0c, x1: 0x31c766ef7a37587f, x2: 0xdd46efffda9fb51c, x3: 0xe8b8cf174d33b2ac}
    run: |
      hl.divw s7, zero, ->a4, s1
      hl.divw s8, sp, ->a5, s2
      hl.divw x0, a0, ->a6, s3
      hl.divw x1, a1, ->a7, s4
      hl.divw x2, a2, ->ra, s5
      hl.divw x3, a3, ->s0, s6
    expect: {a5: 0xfffffffffffff39d, a6: 0xffffffffffffd5b8, a7: 0x11ba2, ra: 0xffffffffffff723a, s0: 0x9eaa, s1: 0xffffffffaaa48453, s2: 0xffffffffffffca9d, s3: 0xffffffffffffcaac, s4: 0x3581, s5: 0xffffffffffffc0ca, s6: 0x1b0c}
  - name: turns 24 to 25
    given: {t: [0xe6497eea55a45bee, 0xa842c777371565ea], u: [28, 29, 0x5498, 0x5bb7]}
    run: hl.divw t#1, u#3, ->s1, s7; hl.divw t#2, u#4, ->s2, s8
    expect: {s1: 0x1032c, s2: 0x99c0, s7: 0x9ce, s8: 0x3daa}
  - name: turns 26 to 27
    given: {t: [0x74dd, 0x4e9b, 0x2842ade615098500, 0x8a86355a2a238d42]}
    run: hl.divw t#3, t#1, ->s3, x0; hl.divw t#4, t#2, ->s4, x1
    expect: {s3: 0x2e15, s4: 0x893c, x0: 0x38df, x1: 0x2dee}
  - name: turns 28 to 29
    given: {t: [24, 25, 0x5a0c, 0x4ef4], u: [0xc94546e327ee304d, 0x970c44a72fdc5d7a]}
    run: hl.divw u#1, t#3, ->s5, x2; hl.divw u#2, t#4, ->s6, x3
    expect: {s5: 0x7185, s6: 0x9b2f, x2: 0x1c11, x3: 0x22ae}
  - name: turns 30 to 31
    given: {u: [0x400e, 0x4071, 0x52a5629d994603a, 0xe7c2696a1fcb71d9]}
    run: hl.divw u#3, u#1, ->s7, zero; hl.divw u#4, u#2, ->s8, sp
    expect: {sp: 0x316b, s7: 0xffffffffffff6674, s8: 0x7e4e}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL is t#1
    given: {a0: 0xf700b2c833cc15a9, a1: 0x7662}
    run: hl.divw t#1, a1, ->a2, a3
  - name: SrcL is t#2
    given: {a0: 0xf700b2c833cc15a9, a1: 0x7662, t: [24]}
    run: hl.divw t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {a0: 0xf700b2c833cc15a9, a1: 0x7662, t: [24, 25]}
    run: hl.divw t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {a0: 0xf700b2c833cc15a9, a1: 0x7662, t: [24, 25, 26]}
    run: hl.divw t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {a0: 0xf700b2c833cc15a9, a1: 0x7662}
    run: hl.divw u#1, a1, ->a2, a3
  - name: SrcL is u#2
    given: {a0: 0xf700b2c833cc15a9, a1: 0x7662, u: [28]}
    run: hl.divw u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {a0: 0xf700b2c833cc15a9, a1: 0x7662, u: [28, 29]}
    run: hl.divw u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {a0: 0xf700b2c833cc15a9, a1: 0x7662, u: [28, 29, 30]}
    run: hl.divw u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xba149711efd8316f, a1: 0x419b}
    run: hl.divw a0, t#1, ->a2, a3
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
    given: {a0: 0xba149711efd8316f, a1: 0x419b}
    run: hl.divw a0, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xba149711efd8316f, a1: 0x419b, u: [28]}
    run: hl.divw a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xba149711efd8316f, a1: 0x419b, u: [28, 29]}
    run: hl.divw a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xba149711efd8316f, a1: 0x419b, u: [28, 29, 30]}
    run: hl.divw a0, u#4, ->a2, a3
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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x5f8e, a1: -91, x3: 0x11d8abd002332838}
    run: hl.divw x3, a0, ->x3, a1
    expect: {a1: 0x47c0, x3: 0x5e4}
  - name: RegDst1 is SrcL
    given: {a0: 0x479c, a1: -91, x3: 0x870f9fdf9da26776}
    run: hl.divw x3, a0, ->a1, x3
    expect: {a1: 0xfffffffffffea05a, x3: 0xffffffffffffba9e}
  - name: RegDst0 is SrcR
    given: {a0: 0x35bfd1233b70cbc5, a1: -91, x3: 0x525d}
    run: hl.divw a0, x3, ->x3, a1
    expect: {a1: 0x2e05, x3: 0xb8c0}
  - name: RegDst1 is SrcR
    given: {a0: 0x485a07760bf165b2, a1: -91, x3: 0x6655}
    run: hl.divw a0, x3, ->a1, x3
    expect: {a1: 0x1de0, x3: 0x3a52}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xba3b93e30482441f}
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
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6998, a1: -91, a2: -91}
    run: hl.divw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xe27e958a3b84481f, a1: -91, a2: -91}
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
      hl.divw a0, a1, ->discard29, discard26
      hl.divw a0, a1, ->discard27, discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x42cf, 30, 31]}
    run: hl.divw t#1, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x1dc944e08109f392, 25, 26, 27], u: [28, 29, 30]}
    run: hl.divw t#1, u#4, ->a0, a1
