id: PTO-AVS-SCALAR-LD-UMIN-FORMS-001
summary: LD.UMIN takes its operands from any register or queue, with any hints
instruction: LD.UMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x6d0, 27], u: [28, 29, 30, 0x61dac4913949c372], memory: {0x6d0: 6219049e3717087f}}
    run: ld.umin.rl [t#3], u#4, ->u
    expect: {u: [0x7f0817379e041962, 28, 29, 30], memory: {0x6d0: 72c3493991c4da61}}
  - name: U to T
    given: {t: [24, 25, 0x51fe79d4ef0cb1ac, 27], u: [28, 0x488, 30, 31], memory: {0x488: d6a44e2a6508615f}}
    run: ld.umin.rl [u#2], t#3, ->t
    expect: {t: [0x5f6108652a4ea4d6, 24, 25, 0x51fe79d4ef0cb1ac], memory: {0x488: acb10cefd479fe51}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4fe799afdfec0fae, s0: 0x4b8, memory: {0x4b8: ffd177c9baadb459}}
    run: ld.umin [s0], a0, ->s0
    expect: {s0: 0x59b4adbac977d1ff, memory: {0x4b8: ae0fecdfaf99e74f}}
  - name: RegDst is SrcR
    given: {a0: 0x6f8, s0: 0x63d0bd3e76ae8a5a, memory: {0x6f8: ab270a83250b8a6c}}
    run: ld.umin.aqrlf [a0], s0, ->s0
    expect: {s0: 0x6c8a0b25830a27ab, memory: {0x6f8: 5a8aae763ebdd063}}
  - name: one register in every source
    given: {a0: -91, s0: 0xa20, memory: {0xa20: 98a990848933a364}}
    run: ld.umin [s0], s0, ->a0
    expect: {a0: 0x64a333898490a998, memory: {0xa20: 200a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xac8, a1: -91, memory: {0xac8: 93537dd4e50e3168}}
    run: ld.umin.rl [a0], zero, ->a1
    expect: {a1: 0x68310ee5d47d5393, memory: {0xac8: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x860, a1: 0x50a196232ce0c06b, memory: {0x860: 7c7e68cbccc66353}}
    run: ld.umin.aqrlf [a0], a1, ->zero
    expect: {memory: {0x860: 6bc0e02c2396a150}}
  - name: RegDst discards
    given: {a0: 0x6c8, a1: 0x61d9ef7457878320, memory: {0x6c8: 8f46046a6700e96b}}
    run: ld.umin.aq [a0], a1, ->discard29
    expect: {memory: {0x6c8: 2083875774efd961}}
