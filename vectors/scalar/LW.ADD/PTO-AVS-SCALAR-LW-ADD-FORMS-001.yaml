id: PTO-AVS-SCALAR-LW-ADD-FORMS-001
summary: LW.ADD takes its operands from any register or queue, with any hints
instruction: LW.ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x638], u: [28, 29, 30, 0xefdd56dae6e85b05], memory: {0x638: c81518d2}}
    run: lw.add.aqrlf [t#4], u#4, ->u
    expect: {u: [0xffffffffd21815c8, 28, 29, 30], memory: {0x638: cd7000b9}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xa5577c4ea00eec3b], u: [28, 29, 30, 0x9b4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9b4: ad7c1d16}}
    run: lw.add [u#4], t#4, ->t
    expect: {t: [0x161d7cad, 24, 25, 26], memory: {0x9b4: e8682cb6}}
  - name: U to U
    given: {u: [0x514, 0x91232c79cdb0548b], memory: {0x514: e79ecc5c}}
    run: lw.add.rlf [u#1], u#2, ->u
    expect: {u: [0x5ccc9ee7, 0x514, 0x91232c79cdb0548b], memory: {0x514: 72f37c2a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x827ba51ce253b063, x3: 0x760, memory: {0x760: 782472f8}}
    run: lw.add.aq [x3], a0, ->x3
    expect: {x3: 0xfffffffff8722478, memory: {0x760: dbd4c5da}}
  - name: RegDst is SrcR
    given: {a0: 0xae8, x3: 0x19d94a97ede5e00d, memory: {0xae8: c9bd4ffe}}
    run: lw.add.aq [a0], x3, ->x3
    expect: {x3: 0xfffffffffe4fbdc9, memory: {0xae8: d69d35ec}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa28, memory: {0xa28: 6bf1a188}}
    run: lw.add.aq [x3], x3, ->a0
    expect: {a0: 0xffffffff88a1f16b, memory: {0xa28: 93fb}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6f4, a1: -91, memory: {0x6f4: 7040720d}}
    run: lw.add.aqrl [a0], zero, ->a1
    expect: {a1: 0xd724070}
  - name: RegDst is zero
    given: {a0: 0x500, a1: 0x28ab715b4800a0a8, memory: {0x500: cf0c1a7b}}
    run: lw.add.f [a0], a1, ->zero
    expect: {memory: {0x500: 77ad1ac3}}
  - name: discard codes
    given: {a0: 0x994, a1: 0x85e7744827af9627, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x994: b82a5999}}
    run: |
      lw.add.rl [a0], a1, ->discard29
      lw.add.rl [a0], a1, ->discard27
      lw.add.rl [a0], a1, ->discard28
      lw.add.rl [a0], a1, ->discard24
      lw.add.rl [a0], a1, ->discard26
      lw.add.rl [a0], a1, ->discard25
    expect: {memory: {0x994: a2af7687}}
