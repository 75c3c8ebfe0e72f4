id: PTO-AVS-AGU-HL-SD-PCR-ALIAS-001
summary: HL.SD.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.SD.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0xe12a71e7a5eda3ed, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa28: 3d8e07df4b756020}}
    run: hl.sd.pcr t#1, [0x24a]
    expect: {memory: {0xa28: eda3eda5e7712ae1}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa8083deca5c1aab6], memory: {0x528: 43023f6a423a4c7c}}
    run: hl.sd.pcr u#4, [0x10a]
    expect: {memory: {0x528: b6aac1a5ec3d08a8}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x4d8: a13be74c75d2fa68}}
    run: hl.sd.pcr zero, [246]
    expect: {memory: {0x4d8: 0000000000000000}}
