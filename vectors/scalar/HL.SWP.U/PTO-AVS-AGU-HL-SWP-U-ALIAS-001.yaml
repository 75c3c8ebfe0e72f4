id: PTO-AVS-AGU-HL-SWP-U-ALIAS-001
summary: HL.SWP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SWP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x6a2, 25, 0x44e66d25c7f6b26, 27], u: [28, 0xb5b2c0363550bb4f, 30, -10], memory: {0x698: 69936ed9fdae2317}}
    run: hl.swp.u t#3, u#2, [t#1, u#4]
    expect: {memory: {0x698: 266b7f5c4fbb5035}}
  - name: full queues, U first
    given: {t: [0xf2425234b068c2a8, -12, 26, 27], u: [28, 29, 0x98c, 0xe869c48c6e51598a], memory: {0x980: 07e6cf22777e0741}}
    run: hl.swp.u u#4, t#1, [u#3, t#2]
    expect: {memory: {0x980: 8a59516ea8c268b0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x560, memory: {0xac0: 03d40da16de1fe22}}
    run: hl.swp.u s0, s0, [s0, s0]
    expect: {memory: {0xac0: 6005000060050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7f4559bf1443da4, a1: 0xacc, a2: -8, memory: {0xac4: 6b175f4d333f87f3}}
    run: hl.swp.u zero, a0, [a1, a2]
    expect: {memory: {0xac4: 00000000a43d44f1}}
  - name: SrcD1 is zero
    given: {a0: 0xab27451fe59129a9, a1: 0x4ef, a2: -11, memory: {0x4e4: bbf99fda912ee507}}
    run: hl.swp.u a0, zero, [a1, a2]
    expect: {memory: {0x4e4: a92991e500000000}}
  - name: SrcL is zero
    given: {a0: 0xa3bee98199b7bae0, a1: 0x27f44a67dc3c281d, a2: 0x574, memory: {0x574: 63454ddba1df6c6e}}
    run: hl.swp.u a0, a1, [zero, a2]
    expect: {memory: {0x574: e0bab7991d283cdc}}
  - name: SrcR is zero
    given: {a0: 0xc980275eeda05e4d, a1: 0xe4658f62b658cbdb, a2: 0x658, memory: {0x658: 4dba74238953932d}}
    run: hl.swp.u a0, a1, [a2, zero]
    expect: {memory: {0x659: 5ea0eddbcb58b6}}
