id: PTO-AVS-SCALAR-ORW-ALIASES-001
summary: ORW takes its sources from any register or queue, and sends its result to any
instruction: ORW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa528838005a5c46], u: [28, 29, 30, 0x23c1e1178bae0d1c]}
    run: orw t#4, u#4<<14, ->u
    expect: {u: [0xffffffff835f5c46, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x11e0e1c0718debc], u: [28, 29, 30, 0xca4518f884103d61], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: orw u#4, t#4.sw<<25, ->t
    expect: {t: [0xfffffffffc103d61, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfef7346514014936, 0x3d1d1e4b7c580e51]}
    run: orw u#1, u#2.uw<<27, ->u
    expect: {u: [0xffffffff9c014936, 0xfef7346514014936, 0x3d1d1e4b7c580e51]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xbdefb19e81a5986c, x3: 0x7d58c2fea6a2f9bb}
    run: orw x3, a0.uw<<15, ->x3
    expect: {x3: 0xffffffffeeb6f9bb}
  - name: RegDst is SrcR
    given: {a0: 0x2b41df7566b0311c, x3: 0xd4e4e3f58fa451ca}
    run: orw a0, x3.sw<<16, ->x3
    expect: {x3: 0x77fa311c}
  - name: one register in every source
    given: {a0: -91, x3: 0x2a4e003b79452012}
    run: orw x3, x3.not<<12, ->a0
    expect: {a0: 0xfffffffffdfff012}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x70d2248c1a0adff8, a1: -91}
    run: orw zero, a0.uw<<9, ->a1
    expect: {a1: 0x15bff000}
  - name: SrcR is zero
    given: {a0: 0xb04586d1a60aca9a, a1: -91}
    run: orw a0, zero.uw<<6, ->a1
    expect: {a1: 0xffffffffa60aca9a}
  - name: RegDst is zero
    given: {a0: 0xe774385930ddcc8a, a1: 0xf1cbd886a24f204f}
    run: orw a0, a1.not<<23, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6961ab905308519b, a1: 0x18896ac378f625a6, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      orw a0, a1.not<<31, ->discard24
      orw a0, a1.not<<31, ->discard28
      orw a0, a1.not<<31, ->discard25
      orw a0, a1.not<<31, ->discard29
      orw a0, a1.not<<31, ->discard26
      orw a0, a1.not<<31, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x9f93315ada442fea, t: [0xdd294505a280ca28]}
    run: orw t#1, a0.uw<<8, ->t; orw t#1, a0.uw<<8, ->t
    expect: {t: [0xffffffffe6afea28, 0xffffffffe6afea28, 0xdd294505a280ca28]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xd2570640132a597a, 30, 31]}
    run: orw t#2, u#2.not<<22, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x359388a38ee0b2cc, 25, 26, 27], u: [28, 29, 30]}
    run: orw t#1, u#4.not<<22, ->a0
