id: PTO-AVS-SCALAR-AND-ALIASES-001
summary: AND takes its sources from any register or queue, and sends its result to any
instruction: AND
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xe2df60832cc9e10, 27], u: [28, 0x19430bfc4e59ef81, 30, 31]}
    run: and t#3, u#2.not<<16, ->u
    expect: {u: [0x401b000104c0000, 28, 0x19430bfc4e59ef81, 30]}
  - name: U to T
    given: {t: [0xf2509060942ca661, 25, 26, 27], u: [28, 29, 30, 0xe212e6aa8dea6d7f]}
    run: and u#4, t#1.uw<<24, ->t
    expect: {t: [0x1024a201000000, 0xf2509060942ca661, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xddfa8656b97e31b7, s0: 0x98bf533306674922}
    run: and s0, a0<<24, ->s0
    expect: {s0: 0x10b9523106000000}
  - name: RegDst is SrcR
    given: {a0: 0xa2e19076ff91211f, s0: 0x1b6a3c95fbb7a7f0}
    run: and a0, s0.uw<<3, ->s0
    expect: {s0: 0x6dd912100}
  - name: one register in every source
    given: {a0: -91, s0: 0x23ee4702483021cf}
    run: and s0, s0.uw<<29, ->a0
    expect: {a0: 0x106040040000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xc1f0bb73c925fedf, a1: -91}
    run: and zero, a0.not<<20, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x1c976b458d5d2710, a1: -91}
    run: and a0, zero.not<<30, ->a1
    expect: {a1: 0x1c976b4580000000}
  - name: RegDst is zero
    given: {a0: 0x450d4ee0108b1c10, a1: 0x583066477a30ad77}
    run: and a0, a1.uw<<21, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x3dcfa5452a74b33b, a1: 0x194741816cff4812}
    run: and a0, a1.not<<23, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xb7061d4c423929bd, t: [0xb769b32e7a66d81d]}
    run: and t#1, a0.uw<<7, ->t; and t#1, a0.uw<<7, ->t
    expect: {t: [0x201804d800, 0x201804d800, 0xb769b32e7a66d81d]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x9360d33dcd2d2d6b, 30, 31]}
    run: and t#4, u#2.sw<<20, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x45a9059eaaa4e633, 25, 26, 27], u: [28, 29, 30]}
    run: and t#1, u#4<<18, ->a0
