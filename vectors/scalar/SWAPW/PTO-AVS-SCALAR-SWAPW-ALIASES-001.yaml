id: PTO-AVS-SCALAR-SWAPW-ALIASES-001
summary: SWAPW takes its operands from any register or queue, with any hints
instruction: SWAPW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x970, 27], u: [28, 29, 30, 0x598b6aabb5baf54], memory: {0x970: cce56c70}}
    run: swapw.aqrlf [t#3], u#4, ->u
    expect: {u: [0x706ce5cc, 28, 29, 30], memory: {0x970: 54af5bbb}}
  - name: U to T
    given: {t: [0x8419dceb5d478cc4, 25, 26, 27], u: [28, 29, 0x934, 31], memory: {0x934: f0316188}}
    run: swapw.f [u#3], t#1, ->t
    expect: {t: [0xffffffff886131f0, 0x8419dceb5d478cc4, 25, 26], memory: {0x934: c48c475d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x2c2c44d731d52db6, s0: 0x54c, memory: {0x54c: ddcebf28}}
    run: swapw.f [s0], a0, ->s0
    expect: {s0: 0x28bfcedd, memory: {0x54c: b62dd531}}
  - name: RegDst is SrcR
    given: {a0: 0x834, s0: 0x6d5f2ebc68bc8ecb, memory: {0x834: ecef4e6b}}
    run: swapw.aqrlf [a0], s0, ->s0
    expect: {s0: 0x6b4eefec, memory: {0x834: cb8ebc68}}
  - name: one register in every source
    given: {a0: -91, s0: 0x4b8, memory: {0x4b8: e3298a57}}
    run: swapw.aq [s0], s0, ->a0
    expect: {a0: 0x578a29e3, memory: {0x4b8: b8040000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x470, a1: -91, memory: {0x470: 74a56191}}
    run: swapw.aqf [a0], zero, ->a1
    expect: {a1: 0xffffffff9161a574, memory: {0x470: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x8e0, a1: 0xe19d749228a92731, memory: {0x8e0: 33a0eeb3}}
    run: swapw.rl [a0], a1, ->zero
    expect: {memory: {0x8e0: 3127a928}}
  - name: RegDst discards
    given: {a0: 0x960, a1: 0xe3b3839e982ef000, memory: {0x960: 870335b5}}
    run: swapw [a0], a1, ->discard29
    expect: {memory: {0x960: 00f02e98}}
