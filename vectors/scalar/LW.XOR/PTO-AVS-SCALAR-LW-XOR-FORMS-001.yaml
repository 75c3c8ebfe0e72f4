id: PTO-AVS-SCALAR-LW-XOR-FORMS-001
summary: LW.XOR takes its operands from any register or queue, with any hints
instruction: LW.XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x464], u: [28, 29, 30, 0xa2515d88baacba0f], memory: {0x464: 21b4c8f5}}
    run: lw.xor [t#4], u#4, ->u
    expect: {u: [0xfffffffff5c8b421, 28, 29, 30], memory: {0x464: 2e0e644f}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xfdda5062ce5f3888], u: [28, 29, 30, 0x970], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x970: 98cb3129}}
    run: lw.xor.rl [u#4], t#4, ->t
    expect: {t: [0x2931cb98, 24, 25, 26], memory: {0x970: 10f36ee7}}
  - name: U to U
    given: {u: [0xa6c, 0x52e3a2907ff39eac], memory: {0xa6c: e521639f}}
    run: lw.xor.aqrl [u#1], u#2, ->u
    expect: {u: [0xffffffff9f6321e5, 0xa6c, 0x52e3a2907ff39eac], memory: {0xa6c: 49bf90e0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x7956ea4ad4b106ce, x3: 0x80c, memory: {0x80c: 67388464}}
    run: lw.xor.f [x3], a0, ->x3
    expect: {x3: 0x64843867, memory: {0x80c: a93e35b0}}
  - name: RegDst is SrcR
    given: {a0: 0x550, x3: 0x199c3f6ea504d9f8, memory: {0x550: 26190f3d}}
    run: lw.xor.aqrl [a0], x3, ->x3
    expect: {x3: 0x3d0f1926, memory: {0x550: dec00b98}}
  - name: one register in every source
    given: {a0: -91, x3: 0x86c, memory: {0x86c: e73e1768}}
    run: lw.xor.aqf [x3], x3, ->a0
    expect: {a0: 0x68173ee7, memory: {0x86c: 8b36}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x9d8, a1: -91, memory: {0x9d8: e7d03ef5}}
    run: lw.xor.aqf [a0], zero, ->a1
    expect: {a1: 0xfffffffff53ed0e7}
  - name: RegDst is zero
    given: {a0: 0xa84, a1: 0x12631bacb6f1a8ad, memory: {0xa84: c8cd9eca}}
    run: lw.xor.aqf [a0], a1, ->zero
    expect: {memory: {0xa84: 65656f7c}}
  - name: discard codes
    given: {a0: 0x628, a1: 0xd7b26a24fabc86a1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x628: 6181e708}}
    run: |
      lw.xor.f [a0], a1, ->discard29
      lw.xor.f [a0], a1, ->discard24
      lw.xor.f [a0], a1, ->discard28
      lw.xor.f [a0], a1, ->discard26
      lw.xor.f [a0], a1, ->discard27
      lw.xor.f [a0], a1, ->discard25
    expect: {}
