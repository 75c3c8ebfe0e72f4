id: PTO-AVS-SCALAR-HL-DIVW-PAIR-001
summary: HL.DIVW with every sign, zero and overflow
instruction: HL.DIVW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91, a3: -91}
  run: hl.divw a0, a1, ->a2, a3
  cases:
  - name: positive by positive
    given: {a0: 0x9d228c6963ea5b0a, a1: 0x99aaee1d00000193}
    expect: {a2: 0x3f7849, a3: 31}
  - name: positive by negative
    given: {a0: 0xdf26c4fd64cae1e5, a1: 0x536a0cbbfffffef5}
    expect: {a2: 0xffffffffff9f5c29, a3: 0xa8}
  - name: negative by positive
    given: {a0: 0x3a4e4075b1f2e18c, a1: 0xc8b284f9000001aa}
    expect: {a2: 0xffffffffffd11892, a3: 0xfffffffffffffe98}
  - name: negative by negative
    given: {a0: 0x1147f60d95d0fef0, a1: 0x105f3d73fffffef2}
    expect: {a2: 0x64ad83, a3: -230}
  - name: "-7 by 2"
    given: {a0: 0x3fa70dabfffffff9, a1: 0xfad0d65d00000002}
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 0x85d5e92d00000007, a1: 0x6570b779fffffffe}
    expect: {a2: -3, a3: 1}
  - name: an exact quotient
    given: {a0: 0x60406933ffff8533, a1: 0xd24ca97d000001f3}
    expect: {a2: -63, a3: 0}
  - name: 0 by 1
    given: {a0: 0xa8d11fb900000000, a1: 0xd8ab383b00000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x7c1ddc27ffffffff, a1: 0xb206739900000001}
    expect: {a2: -1, a3: 0}
  - name: "-1 by -1"
    given: {a0: 0x3c555b49ffffffff, a1: 0x3339d9c3ffffffff}
    expect: {a2: 1, a3: 0}
  - name: "-2 by -1"
    given: {a0: 0x4afda401fffffffe, a1: 0x18f50a0fffffffff}
    expect: {a2: 2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: 0x22fd7373ffffffff, a1: 0xee92fcd17fffffff}
    expect: {a2: 0, a3: -1}
  - name: the largest by 2
    given: {a0: 0xbae6b4db7fffffff, a1: 0x8befbd6700000002}
    expect: {a2: 0x3fffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0xfecca3f57fffffff, a1: 0x8b1705697fffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0xbd1e8d5d7fffffff, a1: 0x7f790d980000000}
    expect: {a2: 0, a3: 0x7fffffff}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91, a3: -91}
  run: hl.divw a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    given: {a0: 0xe7b2d67900000000, a1: 0xca1c4a8500000000}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x6c09bb81ffffffff, a1: 0xc0a2c0fb00000000}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0xddcf31a17fffffff, a1: 0xaa3479af00000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by -1
    given: {a0: 0x190b47eb80000000, a1: 0x55b24bf3ffffffff}
    expect: {a2: 0xffffffff80000000, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xe97205a6a5e6f83, 26, 27], u: [28, 29, 0x4ed4, 31]}
    run: hl.divw t#2, u#3, ->u, t
    expect: {t: [0x3ec3, 24, 0xe97205a6a5e6f83, 26], u: [0x15970, 28, 29, 0x4ed4]}
  - name: U to T
    given: {t: [24, 25, 0x547f, 27], u: [28, 0xb5331949a94c8f02, 30, 31]}
    run: hl.divw u#2, t#3, ->t, u
    expect: {t: [0xfffffffffffef952, 24, 25, 0x547f], u: [0xfffffffffffff754, 28, 0xb5331949a94c8f02, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x7f67, a1: -91, s0: 0x69f6a4ed6f0fe90}
    run: hl.divw s0, a0, ->s0, a1
    expect: {a1: 0xffffffffffffb010, s0: 0xffffffffffffad80}
  - name: RegDst1 is SrcR
    given: {a0: 0x9496d00edf3587d4, a1: -91, s0: 0x470d}
    run: hl.divw a0, s0, ->a1, s0
    expect: {a1: 0xffffffffffff89db, s0: 0xffffffffffffcab5}
  - name: RegDst1 is SrcL
    given: {a0: 0x7f1e, a1: -91, s0: 0x1f82a87a73a5873a}
    run: hl.divw s0, a0, ->a1, s0
    expect: {a1: 0xe8e6, s0: 0x2246}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x5d68661916daa80}
    run: hl.divw s0, s0, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x4a57c5077fac769f, a1: 0x5f73, s0: -91}
    run: hl.divw a0, a1, ->s0, s0
    expect: {s0: 0x30a8}
  - name: both results to one queue
    given: {a0: 0x8ed5633d7820498a, a1: 0x6b8a}
    run: hl.divw a0, a1, ->t, t
    expect: {t: [0x50ee, 0x11df6]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7e50, a1: -91}
    run: hl.divw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xab571e55585f7293, a1: -91}
    run: hl.divw a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0x585f7293}
  - name: RegDst0 is zero
    given: {a0: 0x45ba2ee99e176c96, a1: 0x5e14}
    run: hl.divw a0, a1, ->zero, a2
    expect: {a2: 0xffffffffffffe506}
  - name: RegDst1 discards
    given: {a0: 0xf7b5235ff1fe7707, a1: 0x70e7}
    run: hl.divw a0, a1, ->a2, discard25
    expect: {a2: 0xffffffffffffe03e}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xbe0479fee1976aa3, 30, 31]}
    run: hl.divw t#2, u#2, ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0xace7b5ae8d47789b, 25, 26, 27]}
    run: hl.divw t#1, u#1, ->a0, a1
