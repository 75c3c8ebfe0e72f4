id: PTO-AVS-SCALAR-LD-AND-FORMS-001
summary: LD.AND takes its operands from any register or queue, with any hints
instruction: LD.AND
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x8c0, 25, 26, 27], u: [28, 0x788429e97d775319, 30, 31], memory: {0x8c0: 0c23ea2af3a9e1f1}}
    run: ld.and.aqrl [t#1], u#2, ->u
    expect: {u: [0xf1e1a9f32aea230c, 28, 0x788429e97d775319, 30], memory: {0x8c0: 08036228e1298070}}
  - name: U to T
    given: {t: [24, 25, 26, 0x1d7b8085e1b688ce], u: [28, 0x6d8, 30, 31], memory: {0x6d8: fb2cc925237a4fce}}
    run: ld.and.aqrl [u#2], t#4, ->t
    expect: {t: [0xce4f7a2325c92cfb, 24, 25, 26], memory: {0x6d8: ca08802101004b0c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa663be0ce3229a97, s0: 0x798, memory: {0x798: 52aabfad97068a50}}
    run: ld.and.rl [s0], a0, ->s0
    expect: {s0: 0x508a0697adbfaa52, memory: {0x798: 128a22a104060200}}
  - name: RegDst is SrcR
    given: {a0: 0x688, s0: 0xd5d083729a5b285b, memory: {0x688: d1b069357b9a3633}}
    run: ld.and.rl [a0], s0, ->s0
    expect: {s0: 0x33369a7b3569b0d1, memory: {0x688: 5120491072821011}}
  - name: one register in every source
    given: {a0: -91, s0: 0x988, memory: {0x988: 8d5fb76d82d381c9}}
    run: ld.and.f [s0], s0, ->a0
    expect: {a0: 0xc981d3826db75f8d, memory: {0x988: 8809000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x968, a1: -91, memory: {0x968: 81831e4409e04448}}
    run: ld.and.aqf [a0], zero, ->a1
    expect: {a1: 0x4844e009441e8381, memory: {0x968: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x8c8, a1: 0xa1f15f26f73c38a5, memory: {0x8c8: d9c3211e17c529f0}}
    run: ld.and.f [a0], a1, ->zero
    expect: {memory: {0x8c8: 81002016064521a0}}
  - name: RegDst discards
    given: {a0: 0x6b0, a1: 0x248fc747e1929673, memory: {0x6b0: 557911c998533c4d}}
    run: ld.and.rl [a0], a1, ->discard26
    expect: {memory: {0x6b0: 511010c100430c04}}
