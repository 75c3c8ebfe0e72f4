id: PTO-AVS-AGU-HL-LWIP-U-ALIAS-001
summary: HL.LWIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LWIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6cb], u: [28, 29, 30, 31], memory: {0x6c8: 0d5bb74b51654cb1}}
    run: hl.lwip.u [t#4, -3], ->u, t
    expect: {t: [0xffffffffb14c6551, 24, 25, 26], u: [0x4bb75b0d, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x661], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x66c: 77d282c93fb0b179}}
    run: hl.lwip.u [u#4, 11], ->t, u
    expect: {t: [0xffffffffc982d277, 24, 25, 26], u: [0x79b1b03f, 28, 29, 30]}
  - name: U to U
    given: {u: [0x621], memory: {0x624: e5d125958d493719}}
    run: hl.lwip.u [u#1, 3], ->u, u
    expect: {u: [0x1937498d, 0xffffffff9525d1e5, 0x621]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x4e3, memory: {0x4e0: 1fee7cefe12e6dad}}
    run: hl.lwip.u [x3, -3], ->x3, a0
    expect: {a0: 0xffffffffad6d2ee1, x3: 0xffffffffef7cee1f}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x568, memory: {0x56c: d332e3e2b755d259}}
    run: hl.lwip.u [x3, 4], ->a0, x3
    expect: {a0: 0xffffffffe2e332d3, x3: 0x59d255b7}
  - name: both results to one register
    given: {a0: 0x933, x3: -91, memory: {0x930: 2fea3b6087fcd673}}
    run: hl.lwip.u [a0, -3], ->x3, x3
    expect: {x3: 0x73d6fc87}
  - name: both results to one queue
    given: {a0: 0x7c7, memory: {0x7c0: 73bf8dd275ed1c60}}
    run: hl.lwip.u [a0, -7], ->t, t
    expect: {t: [0x601ced75, 0xffffffffd28dbf73]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x69c: a98b84ec2951e490}}
    run: hl.lwip.u [zero, 0x69c], ->a0, a1
    expect: {a0: 0xffffffffec848ba9, a1: 0xffffffff90e45129}
  - name: RegDst0 is zero
    given: {a0: 0xa79, a1: -91, memory: {0xa78: 8b27e5ddab5d69b3}}
    run: hl.lwip.u [a0, -1], ->zero, a1
    expect: {a1: 0xffffffffb3695dab}
  - name: RegDst1 is zero
    given: {a0: 0x7d4, a1: -91, memory: {0x7cc: 7f11f8b905920170}}
    run: hl.lwip.u [a0, -8], ->a1, zero
    expect: {a1: 0xffffffffb9f8117f}
  - name: discard codes
    given: {a0: 0x69b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x698: 35d639e845005166}}
    run: |
      hl.lwip.u [a0, -3], ->discard26, discard24
      hl.lwip.u [a0, -3], ->discard25, discard28
      hl.lwip.u [a0, -3], ->discard29, discard27
    expect: {}
