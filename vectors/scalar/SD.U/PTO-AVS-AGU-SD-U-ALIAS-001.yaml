id: PTO-AVS-AGU-SD-U-ALIAS-001
summary: SD.U takes its operands from any register or queue, even one that it writes
instruction: SD.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0xf4a57d319b4af280, 26, -10], u: [0x8fa, 29, 30, 31], memory: {0x8f0: c5192c4ea4f03aad}}
    run: sd.u t#2, [u#1, t#4]
    expect: {memory: {0x8f0: 80f24a9b317da5f4}}
  - name: full queues, U first
    given: {t: [0x925, 25, 26, 27], u: [28, 29, -5, 0xf342a08528924345], memory: {0x920: b54775ba581b9ff6}}
    run: sd.u u#4, [t#1, u#3]
    expect: {memory: {0x920: 4543922885a042f3}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x2d8, memory: {0x5b0: 1f6857bc7d09c345}}
    run: sd.u s0, [s0, s0]
    expect: {memory: {0x5b0: d802000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x465, a1: -5, memory: {0x460: 0bc13fb0661dc72c}}
    run: sd.u zero, [a0, a1]
    expect: {memory: {0x460: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0x93b0ca03f85eeb23, a1: 0x5b8, memory: {0x5b8: 59c4dd685b6c845e}}
    run: sd.u a0, [zero, a1]
    expect: {memory: {0x5b8: 23eb5ef803cab093}}
  - name: SrcR is zero
    given: {a0: 0x40b23801bac2e5d7, a1: 0x878, memory: {0x878: 0d7a1c92d46153ed}}
    run: sd.u a0, [a1, zero]
    expect: {memory: {0x878: d7e5c2ba0138b240}}
