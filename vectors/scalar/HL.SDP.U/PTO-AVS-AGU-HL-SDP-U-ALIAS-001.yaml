id: PTO-AVS-AGU-HL-SDP-U-ALIAS-001
summary: HL.SDP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SDP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x4db, 26, 0x6e58b6b441b01124], u: [0x317fba39f45d1a77, 29, 13, 31], memory: {0x4e8: f9579b54caa31f99 77ffd6d6d13e5fbd}}
    run: hl.sdp.u t#4, u#1, [t#2, u#3]
    expect: {memory: {0x4e8: 2411b041b4b6586e 771a5df439ba7f31}}
  - name: full queues, U first
    given: {t: [-12, 25, 0x98806db7fb9cfd1b, 27], u: [28, 0x3921c532c3947840, 30, 0x824], memory: {0x818: 2f41e2de2b1d1df1 1da132b216ce869a}}
    run: hl.sdp.u u#2, t#3, [u#4, t#1]
    expect: {memory: {0x818: 407894c332c52139 1bfd9cfbb76d8098}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x270, memory: {0x4e0: c678e83f04fd225d 92deb58f5f67020b}}
    run: hl.sdp.u s0, s0, [s0, s0]
    expect: {memory: {0x4e0: 7002000000000000 7002000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x32055474c5efdb8b, a1: 0x7d5, a2: 11, memory: {0x7e0: 8f3f096b5d82e5f5 6f3d118a4f6dbdea}}
    run: hl.sdp.u zero, a0, [a1, a2]
    expect: {memory: {0x7e0: 0000000000000000 8bdbefc574540532}}
  - name: SrcD1 is zero
    given: {a0: 0x205be4c4b12a18f2, a1: 0x626, a2: -6, memory: {0x620: 4fd5efc66c03605d 67f67977e9228aee}}
    run: hl.sdp.u a0, zero, [a1, a2]
    expect: {memory: {0x620: f2182ab1c4e45b20 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xb195fde356ab7aff, a1: 0x9a9b8da175e9dd59, a2: 0x608, memory: {0x608: 577a52b670baa071 0364fec475afa620}}
    run: hl.sdp.u a0, a1, [zero, a2]
    expect: {memory: {0x608: ff7aab56e3fd95b1 59dde975a18d9b9a}}
  - name: SrcR is zero
    given: {a0: 0x631238eaa739a4ef, a1: 0x92a0c7ccb6f08a6f, a2: 0x680, memory: {0x680: bb60c02581ba301e 19ccb337c29c2e3c}}
    run: hl.sdp.u a0, a1, [a2, zero]
    expect: {memory: {0x680: efa439a7ea381263 6f8af0b6ccc7a092}}
