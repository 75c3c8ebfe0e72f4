id: PTO-AVS-BRU-CMP-GEU-BOUND-001
summary: CMP.GEU at the limits of its operands, and where it faults
instruction: CMP.GEU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
  run: cmp.geu a0, a1, ->a2
  cases:
  - name: equal to 0
    expect: {a2: 1}
  - name: one less than 0
    given: {a0: -1}
    expect: {a2: 1}
  - name: equal to 1
    given: {a0: 1, a1: 1}
    expect: {a2: 1}
  - name: one less than 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: equal to -1
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: one less than -1
    given: {a0: -2, a1: -1}
    expect: {a2: 0}
  - name: equal to the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: one less than the largest
    given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: equal to the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: one less than the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: only bit 2 differs
    given: {a0: 0x6ed72800622eeb79, a1: 0x6ed72800622eeb7d}
    expect: {a2: 0}
  - name: only bit 14 differs
    given: {a0: 0x6ed72800622eab7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 0}
  - name: only bit 16 differs
    given: {a0: 0x6ed72800622feb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
  - name: only bit 31 differs
    given: {a0: 0x6ed72800e22eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
  - name: only bit 32 differs
    given: {a0: 0x6ed72801622eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
  - name: only bit 44 differs
    given: {a0: 0x6ed73800622eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
  - name: only bit 55 differs
    given: {a0: 0x6e572800622eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 0}
  - name: only bit 63 differs
    given: {a0: 0xeed72800622eeb7d, a1: 0x6ed72800622eeb7d}
    expect: {a2: 1}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  cases:
  - name: equal to a negative word
    given: {a0: 0x33153ca786a46130, a1: 0x33153ca786a46130}
    run: cmp.geu a0, a1, ->a2
    expect: {a2: 1}
  - name: one less than a negative word
    given: {a0: 0x33153ca786a4612f, a1: 0x33153ca786a46130}
    run: cmp.geu a0, a1, ->a2
    expect: {a2: 0}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffffb8c612b4, a1: 0x64058b87b8c612b4}
    run: cmp.geu a0, a1.sw, ->a2
    expect: {a2: 1}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffffb8c612b3, a1: 0x64058b87b8c612b4}
    run: cmp.geu a0, a1.sw, ->a2
    expect: {a2: 0}
  - name: equal to a positive word, .sw
    given: {a0: 0x5560a47d, a1: 0xeaa598115560a47d}
    run: cmp.geu a0, a1.sw, ->a2
    expect: {a2: 1}
  - name: one less than a positive word, .sw
    given: {a0: 0x5560a47c, a1: 0xeaa598115560a47d}
    run: cmp.geu a0, a1.sw, ->a2
    expect: {a2: 0}
  - name: equal to a negative word, .uw
    given: {a0: 0xa839228c, a1: 0x53cf0aa1a839228c}
    run: cmp.geu a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: one less than a negative word, .uw
    given: {a0: 0xa839228b, a1: 0x53cf0aa1a839228c}
    run: cmp.geu a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: equal to a positive word, .uw
    given: {a0: 0x6ec381ec, a1: 0x86712a916ec381ec}
    run: cmp.geu a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: one less than a positive word, .uw
    given: {a0: 0x6ec381eb, a1: 0x86712a916ec381ec}
    run: cmp.geu a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: equal to a negative word, .alias3
    given: {a0: 0x54aed287ad35077c, a1: 0x54aed287ad35077c}
    run: cmp.geu a0, a1.alias3, ->a2
    expect: {a2: 1}
  - name: one less than a negative word, .alias3
    given: {a0: 0x54aed287ad35077b, a1: 0x54aed287ad35077c}
    run: cmp.geu a0, a1.alias3, ->a2
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xffffffffb988d46b], u: [28, 0x7e253ee4b988d46b, 30, 31]}
    run: cmp.geu t#4, u#2.sw, ->u
    expect: {u: [1, 28, 0x7e253ee4b988d46b, 30]}
  - name: U to T
    given: {t: [0x7f443861b7a6d19, 25, 26, 27], u: [28, 29, 30, 0x1b7a6d19]}
    run: cmp.geu u#4, t#1.sw, ->t
    expect: {t: [1, 0x7f443861b7a6d19, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x58f67f67bdc1b474, s0: 0xffffffffbdc1b474}
    run: cmp.geu s0, a0.sw, ->s0
    expect: {s0: 1}
  - name: RegDst is SrcR
    given: {a0: 0xe620ad06929d33a, s0: 0xe620ad06929d33a}
    run: cmp.geu a0, s0.alias3, ->s0
    expect: {s0: 1}
  - name: one register in every source
    given: {a0: -91, s0: 0x439a54128359b9ff}
    run: cmp.geu s0, s0.sw, ->a0
    expect: {a0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x86d54c0f92c36f26, a1: -91}
    run: cmp.geu zero, a0.alias3, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x9358d5ac, a1: -91}
    run: cmp.geu a0, zero.uw, ->a1
    expect: {a1: 1}
  - name: RegDst is zero
    given: {a0: 0xa66c842fe91d31a2, a1: 0xa66c842fe91d31a2}
    run: cmp.geu a0, a1.alias3, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xb1a2be19, a1: 0xa5351d1cb1a2be19}
    run: cmp.geu a0, a1.uw, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x6a86f2bd3911c595, 30, 31]}
    run: cmp.geu t#1, u#2.sw, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x8ebe1ba0, 25, 26, 27], u: [28, 29]}
    run: cmp.geu t#1, u#3.uw, ->a0
