id: PTO-AVS-SCALAR-SUBW-ALIASES-001
summary: SUBW takes its sources from any register or queue, and sends its result to any
instruction: SUBW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xfc0cabc41545d5d3, 26, 27], u: [28, 29, 0x6edf424c903611c0, 31]}
    run: subw t#2, u#3.uw<<22, ->u
    expect: {u: [0xffffffffa545d5d3, 28, 29, 0x6edf424c903611c0]}
  - name: U to T
    given: {t: [24, 25, 26, 0xb43dc85d5483dd42], u: [0xa868e6157d96186d, 29, 30, 31]}
    run: subw u#1, t#4.sw<<7, ->t
    expect: {t: [0x3ba7776d, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8a3616f8e94d0d1f, s0: 0x5425d2df3e25bcf6}
    run: subw s0, a0.neg<<26, ->s0
    expect: {s0: 0xffffffffba25bcf6}
  - name: RegDst is SrcR
    given: {a0: 0xa4c70a4e5888d166, s0: 0x3a46f4e69fc06ee6}
    run: subw a0, s0.uw<<25, ->s0
    expect: {s0: 0xffffffff8c88d166}
  - name: one register in every source
    given: {a0: -91, s0: 0xa0627e35d99b95ea}
    run: subw s0, s0.neg, ->a0
    expect: {a0: 0xffffffffb3372bd4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa14c3d17adb55c6a, a1: -91}
    run: subw zero, a0.neg<<21, ->a1
    expect: {a1: 0xffffffff8d400000}
  - name: SrcR is zero
    given: {a0: 0xf6d71070faf22d5c, a1: -91}
    run: subw a0, zero.uw<<10, ->a1
    expect: {a1: 0xfffffffffaf22d5c}
  - name: RegDst is zero
    given: {a0: 0x49a4077a1ed5ebcf, a1: 0x94fc9c25257dc866}
    run: subw a0, a1<<3, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x86ffb8f228a08c12, a1: 0x9461f06c58910f71}
    run: subw a0, a1.uw<<17, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x15ab49da79e82ed2, t: [0x736dac82567f1249]}
    run: subw t#1, a0.sw<<1, ->t; subw t#1, a0.sw<<1, ->t
    expect: {t: [0x6ede5701, 0x62aeb4a5, 0x736dac82567f1249]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x4dfbe742078f8200, 30, 31]}
    run: subw t#2, u#2.sw<<14, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x5bd399ca6c4919e7, 25, 26, 27], u: [28, 29, 30]}
    run: subw t#1, u#4.uw<<1, ->a0
