id: PTO-AVS-SCALAR-SWAPD-ALIASES-001
summary: SWAPD takes its operands from any register or queue, with any hints
instruction: SWAPD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x5a0, 26, 27], u: [0x1838b8205e1f7701, 29, 30, 31], memory: {0x5a0: 2882b72875558998}}
    run: swapd.aqrl [t#2], u#1, ->u
    expect: {u: [0x9889557528b78228, 0x1838b8205e1f7701, 29, 30], memory: {0x5a0: 01771f5e20b83818}}
  - name: U to T
    given: {t: [0x5c5802350b3b3ad9, 25, 26, 27], u: [28, 29, 30, 0x518], memory: {0x518: 4fc015af6051a0a8}}
    run: swapd.aq [u#4], t#1, ->t
    expect: {t: [0xa8a05160af15c04f, 0x5c5802350b3b3ad9, 25, 26], memory: {0x518: d93a3b0b3502585c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xee41b3a2612f55e9, s0: 0x5a8, memory: {0x5a8: 1329bd06f87746e1}}
    run: swapd.aq [s0], a0, ->s0
    expect: {s0: 0xe14677f806bd2913, memory: {0x5a8: e9552f61a2b341ee}}
  - name: RegDst is SrcR
    given: {a0: 0x868, s0: 0x28b50daf58631cc7, memory: {0x868: 9a1bec42ee512159}}
    run: swapd.aq [a0], s0, ->s0
    expect: {s0: 0x592151ee42ec1b9a, memory: {0x868: c71c6358af0db528}}
  - name: one register in every source
    given: {a0: -91, s0: 0x7f8, memory: {0x7f8: 4d0da2855b3e11d5}}
    run: swapd.aqrlf [s0], s0, ->a0
    expect: {a0: 0xd5113e5b85a20d4d, memory: {0x7f8: f807000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6e0, a1: -91, memory: {0x6e0: c1efdf407bd818e4}}
    run: swapd.rlf [a0], zero, ->a1
    expect: {a1: 0xe418d87b40dfefc1, memory: {0x6e0: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x4c0, a1: 0x6a470a39fbede79a, memory: {0x4c0: 3bf1dd9bcae2bc04}}
    run: swapd [a0], a1, ->zero
    expect: {memory: {0x4c0: 9ae7edfb390a476a}}
  - name: RegDst discards
    given: {a0: 0x890, a1: 0x452f3fbebd62829c, memory: {0x890: 36557e00ae100eff}}
    run: swapd.aqrlf [a0], a1, ->discard24
    expect: {memory: {0x890: 9c8262bdbe3f2f45}}
