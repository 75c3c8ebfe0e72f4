id: PTO-AVS-SCALAR-HL-REMW-PAIR-001
summary: HL.REMW with every sign, zero and overflow
instruction: HL.REMW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91, a3: -91}
  run: hl.remw a0, a1, ->a2, a3
  cases:
  - name: positive by positive
    given: {a0: 0x896276f172bf7e94, a1: 0xa1374d3700000106}
    expect: {a2: 0xf6, a3: 0x701ec5}
  - name: positive by negative
    given: {a0: 0xd5b656e35b3dcf95, a1: 0x21d36991fffffeb6}
    expect: {a2: 0xdf, a3: 0xffffffffffb93801}
  - name: negative by positive
    given: {a0: 0x3e8d42dbaec8e56a, a1: 0xdc81d00f0000013b}
    expect: {a2: -207, a3: 0xffffffffffbdff1b}
  - name: negative by negative
    given: {a0: 0x602a62c3b1e68137, a1: 0xd976b39fffffe27}
    expect: {a2: 0xfffffffffffffe37, a3: 0x2a4500}
  - name: "-7 by 2"
    given: {a0: 0x7ef4db5bfffffff9, a1: 0x964d1b6700000002}
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 0x9484828b00000007, a1: 0x2537a9a3fffffffe}
    expect: {a2: 1, a3: -3}
  - name: an exact quotient
    given: {a0: 0x7662482fffff8533, a1: 0xa6ef4629000001f3}
    expect: {a2: 0, a3: -63}
  - name: 0 by 1
    given: {a0: 0xadce3b5900000000, a1: 0xde15417100000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x6ad4c551ffffffff, a1: 0x9244ed9300000001}
    expect: {a2: 0, a3: -1}
  - name: "-1 by -1"
    given: {a0: 0x9440431ffffffff, a1: 0x4c484403ffffffff}
    expect: {a2: 0, a3: 1}
  - name: "-2 by -1"
    given: {a0: 0x3c888cd9fffffffe, a1: 0x45cf7cb9ffffffff}
    expect: {a2: 0, a3: 2}
  - name: "-1 by the largest"
    given: {a0: 0x3f0b9f85ffffffff, a1: 0xaa97c9dd7fffffff}
    expect: {a2: -1, a3: 0}
  - name: the largest by 2
    given: {a0: 0xc54e07837fffffff, a1: 0xcc96df5d00000002}
    expect: {a2: 1, a3: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xe3779e597fffffff, a1: 0xd0ea4a4d7fffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0xb7ef67dd7fffffff, a1: 0x261c263d80000000}
    expect: {a2: 0x7fffffff, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91, a3: -91}
  run: hl.remw a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    given: {a0: 0xe39726a300000000, a1: 0x943af1d300000000}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x72606187ffffffff, a1: 0xf3d0a73300000000}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0xcf7350117fffffff, a1: 0xa7e4d0ef00000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x27b42ce380000000, a1: 0x6f6841d7ffffffff}
    expect: {a2: 0, a3: 0xffffffff80000000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x990f505bdf04024e, 26, 27], u: [0x49af, 29, 30, 31]}
    run: hl.remw t#2, u#1, ->u, t
    expect: {t: [0xffffffffffff8d67, 24, 0x990f505bdf04024e, 26], u: [0xfffffffffffff9e5, 0x49af, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x5b3a], u: [28, 29, 0x584e0218051906b7, 31]}
    run: hl.remw u#3, t#4, ->t, u
    expect: {t: [0xf0b, 24, 25, 26], u: [0xe4e, 28, 29, 0x584e0218051906b7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x4bac, a1: -91, s0: 0x55e27dba48d5e95e}
    run: hl.remw s0, a0, ->s0, a1
    expect: {a1: 0xf667, s0: 0x2f2a}
  - name: RegDst1 is SrcR
    given: {a0: 0x9b1b69cdc7e79a0c, a1: -91, s0: 0x6a49}
    run: hl.remw a0, s0, ->a1, s0
    expect: {a1: 0xffffffffffffb908, s0: 0xffffffffffff78e4}
  - name: RegDst1 is SrcL
    given: {a0: 0x6f20, a1: -91, s0: 0xd556c211a6d183da}
    run: hl.remw s0, a0, ->a1, s0
    expect: {a1: 0xffffffffffffa01a, s0: 0xffffffffffff328e}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x6001e83948864b96}
    run: hl.remw s0, s0, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0x5adce78213533761, a1: 0x6151, s0: -91}
    run: hl.remw a0, a1, ->s0, s0
    expect: {s0: 0x32d6}
  - name: both results to one queue
    given: {a0: 0x748974ba919f872, a1: 0x5a76}
    run: hl.remw a0, a1, ->t, t
    expect: {t: [0xffffffffffff0a15, 0xfffffffffffff0c4]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7d14, a1: -91}
    run: hl.remw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x4d2d627f45cef3fa, a1: -91}
    run: hl.remw a0, zero, ->a1, a2
    expect: {a1: 0x45cef3fa, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xc98dfce1cbe5ad81, a1: 0x5087}
    run: hl.remw a0, a1, ->zero, a2
    expect: {a2: 0xffffffffffff5a5d}
  - name: RegDst1 discards
    given: {a0: 0xf6b0a7e27990a00a, a1: 0x59ee}
    run: hl.remw a0, a1, ->a2, discard28
    expect: {a2: 0x906}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x501f2e58c7c943be, 30, 31]}
    run: hl.remw t#3, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x511090285e442496, 25, 26, 27], u: [28, 29, 30]}
    run: hl.remw t#1, u#4, ->a0, a1
