id: PTO-AVS-SCALAR-SW-ADD-FORMS-001
summary: SW.ADD takes its operands from any register or queue, with any hints
instruction: SW.ADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xaa4], u: [0x8f3fc67c9d2d8c45, 29, 30, 31], memory: {0xaa4: aef3af9c}}
    run: sw.add.rl [t#4], u#1
    expect: {memory: {0xaa4: f37fdd39}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0xbb108437fb17ce70], u: [28, 29, 0x794, 31], memory: {0x794: e64d0a91}}
    run: sw.add [u#3], t#4
    expect: {memory: {0x794: 561c228c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x798, memory: {0x798: 17d20749}}
    run: sw.add.rlf [s0], s0
    expect: {memory: {0x798: afd9}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa04, memory: {0xa04: c44da366}}
    run: sw.add [a0], zero
    expect: {}
