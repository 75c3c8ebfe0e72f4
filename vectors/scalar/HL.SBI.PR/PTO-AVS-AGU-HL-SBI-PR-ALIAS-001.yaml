id: PTO-AVS-AGU-HL-SBI-PR-ALIAS-001
summary: "HL.SBI.PR: routing, aliasing, nowhere, every code"
instruction: HL.SBI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8403b6a7e51ce0af], u: [28, 29, 30, 0x6e6], memory: {0x6ed: 57}}
    run: hl.sbi.pr t#4, [u#4, 7], ->u
    expect: {u: [0x6ed, 28, 29, 30], memory: {0x6ed: af}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x83e], u: [28, 29, 30, 0xa4f82255f4f082b8], memory: {0x839: 23}}
    run: hl.sbi.pr u#4, [t#4, -5], ->t
    expect: {t: [0x839, 24, 25, 26], memory: {0x839: b8}}
  - name: U to U
    given: {u: [0xf4d586b8eccc3ef8, 0xb01], memory: {0xafe: e5}}
    run: hl.sbi.pr u#1, [u#2, -3], ->u
    expect: {u: [0xafe, 0xf4d586b8eccc3ef8, 0xb01], memory: {0xafe: f8}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x9bb, x3: 0xc3e93182e6c90446, memory: {0x9b4: db}}
    run: hl.sbi.pr x3, [a0, -7], ->x3
    expect: {x3: 0x9b4, memory: {0x9b4: 46}}
  - name: RegDst is SrcR
    given: {a0: 0xd682c6885259ecea, x3: 0x865, memory: {0x85d: 53}}
    run: hl.sbi.pr a0, [x3, -8], ->x3
    expect: {x3: 0x85d, memory: {0x85d: ea}}
  - name: one register in every source
    given: {a0: -91, x3: 0xaed, memory: {0xae6: 23}}
    run: hl.sbi.pr x3, [x3, -7], ->a0
    expect: {a0: 0xae6, memory: {0xae6: ed}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x728, memory: {0x71f: 1d}}
    run: hl.sbi.pr zero, [a0, -9], ->a1
    expect: {a1: 0x71f, memory: {0x71f: 00}}
  - name: SrcR is zero
    given: {a0: 0x3a71a804bad0774a, memory: {0x8: bd}}
    run: hl.sbi.pr a0, [zero, 8], ->a1
    expect: {a1: 8, memory: {0x8: 4a}}
  - name: RegDst is zero
    given: {a0: 0x17e14d2488975394, a1: 0x86d, memory: {0x879: 2d}}
    run: hl.sbi.pr a0, [a1, 12], ->zero
    expect: {memory: {0x879: 94}}
  - name: discard codes
    given: {a0: 0x681e0ecffa0e3c1f, a1: 0x65c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x668: 0d}}
    run: |
      hl.sbi.pr a0, [a1, 12], ->discard27
      hl.sbi.pr a0, [a1, 12], ->discard26
      hl.sbi.pr a0, [a1, 12], ->discard28
      hl.sbi.pr a0, [a1, 12], ->discard29
      hl.sbi.pr a0, [a1, 12], ->discard25
      hl.sbi.pr a0, [a1, 12], ->discard24
    expect: {memory: {0x668: 1f}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x6edfb240b1aef2af, a0: 0xcbcd5a89b953d11f, a1: 0x991c24fff9f29347, a2: 0xeac5450002e4d61f, a3: 0x85fda2f7d45261ca, a4: 0x1fa748f46ebd875a, a5: 0x9b760171b28743be, a7: 0x96a, ra: 0x849, s0: 0xa33, s1: 0x812, s2: 0xffffffffffff05d8, s3: 0x105c3, s4: 0xa47, memory: {0x5c3: 55, 0x5d7: 71, 0x811: a1, 0x849: 67, 0x961: 73, 0xa34: 57, 0xa3e: a9}}
    run: |
      hl.sbi.pr sp, [a7, -9], ->s6
      hl.sbi.pr a0, [ra, 0], ->s7
      hl.sbi.pr a1, [s0, 1], ->s8
      hl.sbi.pr a2, [s1, -1], ->x0
      hl.sbi.pr a3, [s2, 0xffff], ->x1
      hl.sbi.pr a4, [s3, -0x10000], ->x2
      hl.sbi.pr a5, [s4, -9], ->x3
    expect: {s6: 0x961, s7: 0x849, s8: 0xa34, x0: 0x811, x1: 0x5d7, x2: 0x5c3, x3: 0xa3e, memory: {0x5c3: 5a, 0x5d7: ca, 0x811: 1f, 0x849: 1f, 0x961: af, 0xa34: 47, 0xa3e: be}}
  - name: turns 7 to 13
    given: {a6: 0xda9979e646986d8a, a7: 0xf842af19184a8530, ra: 0x670d49fa737c453c, s0: 0x19955151dfdf54b0, s1: 0x5de30dc2bc9b60b6, s2: 0xdb07da9413fb5835, s3: 0x3853e5aed2361ec1, s5: 0x651, s6: 0x923, s7: 0x679, s8: 0x827, x0: 0x830, x1: 0x469, x2: 0x6c2, memory: {0x46f: 2d, 0x660: 11, 0x66f: ab, 0x6b6: eb, 0x823: d300005d, 0x931: fd}}
    run: |
      hl.sbi.pr a6, [s5, 15], ->sp
      hl.sbi.pr a7, [s6, 14], ->a0
      hl.sbi.pr ra, [s7, -10], ->a1
      hl.sbi.pr s0, [s8, -1], ->a2
      hl.sbi.pr s1, [x0, -13], ->a3
      hl.sbi.pr s2, [x1, 6], ->a4
      hl.sbi.pr s3, [x2, -12], ->a5
    expect: {sp: 0x660, a0: 0x931, a1: 0x66f, a2: 0x826, a3: 0x823, a4: 0x46f, a5: 0x6b6, memory: {0x46f: 35, 0x660: 8a, 0x66f: 3c, 0x6b6: c1, 0x823: b60000b0, 0x931: 30}}
  - name: turns 14 to 20
    given: {sp: 0x7e4, a0: 0x8b9, a1: 0x907, a2: 0x898, a3: 0x4d8, a4: 0x9fc, s4: 0x91d81c8452d89769, s5: 0x883b68b64c42a64a, s6: 0x8157dc0016d77eb2, s7: 0xe454077076dbd8f4, s8: 0x1e10925095f2dab3, x0: 0x286e807853c8b4ba, x1: 0xeac691541ef3d2c, x3: 0x599, memory: {0x4e2: d3, 0x590: 27, 0x7ef: 41, 0x88e: db, 0x8b2: 77, 0x911: 09, 0x9f6: 29}}
    run: |
      hl.sbi.pr s4, [x3, -9], ->a6
      hl.sbi.pr s5, [sp, 11], ->a7
      hl.sbi.pr s6, [a0, -7], ->ra
      hl.sbi.pr s7, [a1, 10], ->s0
      hl.sbi.pr s8, [a2, -10], ->s1
      hl.sbi.pr x0, [a3, 10], ->s2
      hl.sbi.pr x1, [a4, -6], ->s3
    expect: {a6: 0x590, a7: 0x7ef, ra: 0x8b2, s0: 0x911, s1: 0x88e, s2: 0x4e2, s3: 0x9f6, memory: {0x4e2: ba, 0x590: 69, 0x7ef: 4a, 0x88e: b3, 0x8b2: b2, 0x911: f4, 0x9f6: 2c}}
  - name: turns 21 to 24
    given: {sp: 0x518356f466187c81, a5: 0x78d, a6: 0x463, a7: 0x4b3, x2: 0x96bb10986a0c877e, x3: 0x8692c8cf45dd174e, t: [0x2289d898419baad, 0x978], memory: {0x46a: cf, 0x4b9: 3f, 0x794: 43, 0x985: ad}}
    run: hl.sbi.pr x2, [a5, 7], ->s4; hl.sbi.pr x3, [a6, 7], ->s5; hl.sbi.pr sp, [a7, 6], ->s6; hl.sbi.pr t#1, [t#2, 13], ->s7
    expect: {s4: 0x794, s5: 0x46a, s6: 0x4b9, s7: 0x985, memory: {0x46a: 4e, 0x4b9: 81, 0x794: 7e}}
  - name: turns 25
    given: {t: [24, 0xe0fe72a352da0076, 0x47f], memory: {0x483: 1b}}
    run: hl.sbi.pr t#2, [t#3, 4], ->s8
    expect: {s8: 0x483, memory: {0x483: 76}}
  - name: turns 26
    given: {t: [24, 25, 0xc4c0b0ac74c2dda9, 0x57b], memory: {0x570: 55}}
    run: hl.sbi.pr t#3, [t#4, -11], ->x0
    expect: {x0: 0x570, memory: {0x570: a9}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x7e854ee54e420d7f], u: [0x612], memory: {0x618: bd}}
    run: hl.sbi.pr t#4, [u#1, 6], ->x1
    expect: {x1: 0x618, memory: {0x618: 7f}}
  - name: turns 28
    given: {u: [0x51a99b2a5c0a2b65, 0xaeb], memory: {0xae2: 5b}}
    run: hl.sbi.pr u#1, [u#2, -9], ->x2
    expect: {x2: 0xae2, memory: {0xae2: 65}}
  - name: turns 29
    given: {u: [28, 0x2cc71d101d1fe548, 0x6a8], memory: {0x6b0: e3}}
    run: hl.sbi.pr u#2, [u#3, 8], ->x3
    expect: {x3: 0x6b0, memory: {0x6b0: 48}}
  - name: turns 30
    given: {u: [28, 29, 0x30a920bc2a78f6d6, 0xa22], memory: {0xa14: db}}
    run: hl.sbi.pr u#3, [u#4, -14], ->sp
    expect: {sp: 0xa14, memory: {0xa14: d6}}
  - name: turns 31
    given: {t: [0xa20], u: [28, 29, 30, 0xa6e4d02f228aa26b], memory: {0xa11: 6b}}
    run: hl.sbi.pr u#4, [t#1, -15], ->a0
    expect: {a0: 0xa11}
