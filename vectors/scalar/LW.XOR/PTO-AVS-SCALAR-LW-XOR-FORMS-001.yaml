id: PTO-AVS-SCALAR-LW-XOR-FORMS-001
summary: LW.XOR takes its operands from any register or queue, with any hints
instruction: LW.XOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x464], u: [28, 0xa2515d88baacba0f, 30, 31], memory: {0x464: 21b4c8f5}}
    run: lw.xor [t#4], u#2, ->u
    expect: {u: [0xfffffffff5c8b421, 28, 0xa2515d88baacba0f, 30], memory: {0x464: 2e0e644f}}
  - name: U to T
    given: {t: [0xfdda5062ce5f3888, 25, 26, 27], u: [28, 29, 30, 0x970], memory: {0x970: 98cb3129}}
    run: lw.xor.rl [u#4], t#1, ->t
    expect: {t: [0x2931cb98, 0xfdda5062ce5f3888, 25, 26], memory: {0x970: 10f36ee7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x52e3a2907ff39eac, s0: 0xa6c, memory: {0xa6c: e521639f}}
    run: lw.xor.aqrl [s0], a0, ->s0
    expect: {s0: 0xffffffff9f6321e5, memory: {0xa6c: 49bf90e0}}
  - name: RegDst is SrcR
    given: {a0: 0x80c, s0: 0x7956ea4ad4b106ce, memory: {0x80c: 67388464}}
    run: lw.xor.f [a0], s0, ->s0
    expect: {s0: 0x64843867, memory: {0x80c: a93e35b0}}
  - name: one register in every source
    given: {a0: -91, s0: 0x550, memory: {0x550: 26190f3d}}
    run: lw.xor.aqrl [s0], s0, ->a0
    expect: {a0: 0x3d0f1926, memory: {0x550: 761c}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x734, a1: -91, memory: {0x734: 0c6bd28d}}
    run: lw.xor.aqf [a0], zero, ->a1
    expect: {a1: 0xffffffff8dd26b0c}
  - name: RegDst is zero
    given: {a0: 0xa08, a1: 0x9e6a9503a4dbef49, memory: {0xa08: 0ed2375e}}
    run: lw.xor [a0], a1, ->zero
    expect: {memory: {0xa08: 473decfa}}
  - name: RegDst discards
    given: {a0: 0xa84, a1: 0x12631bacb6f1a8ad, memory: {0xa84: c8cd9eca}}
    run: lw.xor.aqf [a0], a1, ->discard27
    expect: {memory: {0xa84: 65656f7c}}
