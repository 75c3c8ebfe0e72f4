id: PTO-AVS-AGU-HL-SD-PO-ALIAS-001
summary: HL.SD.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SD.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, -5, 0x3b54fef71e488253], u: [28, 29, 30, 0x678], memory: {0x678: cfb129c9e77e78d1}}
    run: hl.sd.po t#4, [u#4, t#3<<3], ->u
    expect: {u: [0x650, 28, 29, 30], memory: {0x678: 5382481ef7fe543b}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6c8], u: [-5, 29, 30, 0xd1d2ee7e28c3ce8a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x6c8: 0d3ab644167819fa}}
    run: hl.sd.po u#4, [t#4, u#1<<3], ->t
    expect: {t: [0x6a0, 24, 25, 26], memory: {0x6c8: 8acec3287eeed2d1}}
  - name: U to U
    given: {u: [0x7d018a967cd1afa4, 0x4d0, -5], memory: {0x4d0: 13eb2251bc34aa4b}}
    run: hl.sd.po u#1, [u#2, u#3<<3], ->u
    expect: {u: [0x4a8, 0x7d018a967cd1afa4, 0x4d0, -5], memory: {0x4d0: a4afd17c968a017d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x6d8, a1: 4, x3: 0xa02a5f05052d5022, memory: {0x6d8: 9d4a7485cffbc3fd}}
    run: hl.sd.po x3, [a0, a1<<3], ->x3
    expect: {x3: 0x6f8, memory: {0x6d8: 22502d05055f2aa0}}
  - name: RegDst is SrcL
    given: {a0: 0x988a72c360aeaf03, a1: 3, x3: 0x698, memory: {0x698: 3f5d92ad0e0f27a5}}
    run: hl.sd.po a0, [x3, a1<<3], ->x3
    expect: {x3: 0x6b0, memory: {0x698: 03afae60c3728a98}}
  - name: RegDst is SrcR
    given: {a0: 0x249add12ee1c6360, a1: 0xa70, x3: 2, memory: {0xa70: 7b7d1fde1a78b492}}
    run: hl.sd.po a0, [a1, x3<<3], ->x3
    expect: {x3: 0xa80, memory: {0xa70: 60631cee12dd9a24}}
  - name: one register in every source
    given: {a0: -91, x3: 0x968, memory: {0x968: 14455297c5165da2}}
    run: hl.sd.po x3, [x3, x3<<3], ->a0
    expect: {a0: 0x54a8, memory: {0x968: 6809000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x4c0, a1: -7, a2: -91, memory: {0x4c0: e72f1dd1af952f64}}
    run: hl.sd.po zero, [a0, a1<<3], ->a2
    expect: {a2: 0x488, memory: {0x4c0: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x6c074f674ec4c55f, a1: 0x890, a2: -91, memory: {0x890: 790acb600c073b42}}
    run: hl.sd.po a0, [a1, zero<<3], ->a2
    expect: {a2: 0x890, memory: {0x890: 5fc5c44e674f076c}}
  - name: RegDst is zero
    given: {a0: 0x34a6d7ef0c27eea6, a1: 0xa70, a2: -9, memory: {0xa70: 11e74627eba6895d}}
    run: hl.sd.po a0, [a1, a2<<3], ->zero
    expect: {memory: {0xa70: a6ee270cefd7a634}}
  - name: discard codes
    given: {a0: 0xc0905700f5fe40bb, a1: 0x4c0, a2: 15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4c0: f95084d5ce9b9eb5}}
    run: |
      hl.sd.po a0, [a1, a2<<3], ->discard24
      hl.sd.po a0, [a1, a2<<3], ->discard26
      hl.sd.po a0, [a1, a2<<3], ->discard28
      hl.sd.po a0, [a1, a2<<3], ->discard25
      hl.sd.po a0, [a1, a2<<3], ->discard29
      hl.sd.po a0, [a1, a2<<3], ->discard27
    expect: {memory: {0x4c0: bb40fef5005790c0}}
