id: PTO-AVS-SCALAR-SD-SMAX-FORMS-001
summary: SD.SMAX takes its operands from any register or queue, with any hints
instruction: SD.SMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x730, 27], u: [0x4f59306a830a3025, 29, 30, 31], memory: {0x730: 9505531ab3735347}}
    run: sd.smax [t#3], u#1
    expect: {memory: {0x730: 25300a836a30594f}}
  - name: full queues, U first
    given: {t: [0x63988201847f5b97, 25, 26, 27], u: [28, 0xa40, 30, 31], memory: {0xa40: eabdb54ad48d4743}}
    run: sd.smax [u#2], t#1
    expect: {memory: {0xa40: 975b7f8401829863}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x670, memory: {0x670: f39f3de1102fb44e}}
    run: sd.smax.rlf [s0], s0
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x590, memory: {0x590: 90c9fd40f0ca4a59}}
    run: sd.smax.rlf [a0], zero
    expect: {}
