id: PTO-AVS-SCALAR-SD-UMIN-FORMS-001
summary: SD.UMIN takes its operands from any register or queue, with any hints
instruction: SD.UMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x850], u: [28, 29, 0x7051897f4c1bbb1d, 31], memory: {0x850: ea60dcae527d8d73}}
    run: sd.umin.rl [t#4], u#3
    expect: {memory: {0x850: 1dbb1b4c7f895170}}
  - name: full queues, U first
    given: {t: [24, 25, 0x66e99040ba014f3b, 27], u: [0x898, 29, 30, 31], memory: {0x898: 32dfccb37b82136b}}
    run: sd.umin [u#1], t#3
    expect: {memory: {0x898: 3b4f01ba4090e966}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x848, memory: {0x848: a4ba33d1bdad046e}}
    run: sd.umin [s0], s0
    expect: {memory: {0x848: 4808000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x8d0, memory: {0x8d0: e01173dd80649679}}
    run: sd.umin.rl [a0], zero
    expect: {memory: {0x8d0: 0000000000000000}}
