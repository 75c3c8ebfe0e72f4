id: PTO-AVS-AGU-HL-SWI-U-ALIAS-001
summary: "HL.SWI.U: routing, aliasing, nowhere, every code"
instruction: HL.SWI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x73982953a13a6f50], u: [28, 29, 30, 0x640], memory: {0x64c: d36af84c}}
    run: hl.swi.u t#4, [u#4, 12]
    expect: {memory: {0x64c: 506f3aa1}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x44d], u: [28, 29, 30, 0x5ddc46db4997dfe1], memory: {0x440: 2fba1b88}}
    run: hl.swi.u u#4, [t#4, -13]
    expect: {memory: {0x440: e1df9749}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x665, memory: {0x670: 19aec7c8}}
    run: hl.swi.u x3, [x3, 11]
    expect: {memory: {0x670: 65060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7d5, memory: {0x7c8: d758bc7f}}
    run: hl.swi.u zero, [a0, -13]
    expect: {memory: {0x7c8: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xa81c9dd97107bd6e, memory: {0x2c: a7350d59}}
    run: hl.swi.u a0, [zero, 44]
    expect: {memory: {0x2c: 6ebd0771}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x798ee34915c7f535, a0: 0xd088cb0e4baad00, a1: 0x26e75a3e1e0c18c1, a2: 0xb2165595670984c5, a3: 0x4be773e15f24c754, a4: 0x93f674d5d16ff403, a5: 0x639d0f384b60020d, a6: 0x9393a7eaee6089bc, a7: 0xb418247ac7b2ac7e, ra: 0x299b45ad72608e45, s0: 0xad88ba579dcaea4c, s2: 0x978, s3: 0x6b0, s4: 0x84f, s5: 0x4ad, s6: 0xffffffffffe00675, s7: 0x200848, s8: 0x6d6, x0: 0x505, x1: 0x6bb, x2: 0x752, x3: 0x5e6, memory: {0x4ac: 1da374e2, 0x514: 8d296a6f, 0x5d8: 111a2589, 0x674: 91ee8486, 0x6b0: c11884b7b3731280, 0x6c8: 9faa33b5, 0x74c: 6b06fad1, 0x848: fb547b3600000000 f37d35db, 0x974: 13e445d2}}
    run: |
      hl.swi.u sp, [s2, -4]
      hl.swi.u a0, [s3, 0]
      hl.swi.u a1, [s4, 1]
      hl.swi.u a2, [s5, -1]
      hl.swi.u a3, [s6, 0x1fffff]
      hl.swi.u a4, [s7, -0x200000]
      hl.swi.u a5, [s8, -14]
      hl.swi.u a6, [x0, 15]
      hl.swi.u a7, [x1, -7]
      hl.swi.u ra, [x2, -6]
      hl.swi.u s0, [x3, -14]
    expect: {memory: {0x4ac: c5840967, 0x514: bc8960ee, 0x5d8: 4ceaca9d, 0x674: 54c7245f, 0x6b0: 00adbae47eacb2c7, 0x6c8: 0d02604b, 0x74c: 458e6072, 0x848: 03f46fd100000000 c1180c1e, 0x974: 35f5c715}}
  - name: turns 11 to 21
    given: {sp: 0x80c, a0: 0x8a2, a1: 0x6f6, a2: 0x50a, a3: 0x579, a4: 0x55c, a5: 0x9b5, a6: 0x5d4, a7: 0x709, ra: 0x9e9, s0: 0x74a, s1: 0xadab012503ce079, s2: 0xcc8361d8cb342d90, s3: 0x723724856daa353a, s4: 0x28f0cc39ecdf333d, s5: 0x52799e09755783d0, s6: 0x8af441a52e6070ad, s7: 0x7e9f54276b29c852, s8: 0xc7c8e9a374c14891, x0: 0x66feb61d127a08aa, x1: 0x210a2763a26ceb09, x2: 0xdb8370c9c9dde1ee, memory: {0x518: df6af0f2, 0x554: d9b5a837, 0x574: b5807fe2, 0x5d8: 1538ef8e, 0x704: 31acb9c5, 0x758: b9d7094c, 0x800: 1b485dd5, 0x8a0: cbcc49d4, 0x9b8: 7b5478a8, 0x9e4: eb8ad3fd}}
    run: |
      hl.swi.u s1, [sp, -12]
      hl.swi.u s2, [a0, -2]
      hl.swi.u s3, [a1, 14]
      hl.swi.u s4, [a2, 14]
      hl.swi.u s5, [a3, -5]
      hl.swi.u s6, [a4, -8]
      hl.swi.u s7, [a5, 3]
      hl.swi.u s8, [a6, 4]
      hl.swi.u x0, [a7, -5]
      hl.swi.u x1, [ra, -5]
      hl.swi.u x2, [s0, 14]
    expect: {memory: {0x518: 3d33dfec, 0x554: ad70602e, 0x574: d0835775, 0x5d8: 9148c174, 0x704: aa087a12, 0x758: eee1ddc9, 0x800: 79e03c50, 0x8a0: 902d34cb, 0x9b8: 52c8296b, 0x9e4: 09eb6ca2}}
  - name: turns 22 to 26
    given: {sp: 0xdfff0705054d5e40, s1: 0x777, s2: 0x4db, x3: 0x888b2ffd7dbfea28, t: [0x647beaf9897b3e63, 0xba8b3f353d103c4c, 0x41f5e43623a228d2], u: [28, 0x7f8, 0xae0, 0x9fe], memory: {0x4d4: 456398ef, 0x76c: 8d3704fa, 0x7f4: e394a0fd, 0xa08: 03fe633c, 0xad8: 35c88a49}}
    run: hl.swi.u x3, [s1, -11]; hl.swi.u sp, [s2, -7]; hl.swi.u t#1, [u#2, -4]; hl.swi.u t#2, [u#3, -8]; hl.swi.u t#3, [u#4, 10]
    expect: {memory: {0x4d4: 405e4d05, 0x76c: 28eabf7d, 0x7f4: 633e7b89, 0xa08: d228a223, 0xad8: 4c3c103d}}
  - name: turns 27 to 29
    given: {t: [0x987, 0x8c7, 0x549, 0xbd802ad772b568fc], u: [0xb4ef27769de54c70, 0x52514101dfd6a5f8], memory: {0x544: 2bd3c05f, 0x8bc: d59e8ee8, 0x98c: 59d3da2d}}
    run: hl.swi.u t#4, [t#1, 5]; hl.swi.u u#1, [t#2, -11]; hl.swi.u u#2, [t#3, -5]
    expect: {memory: {0x544: f8a5d6df, 0x8bc: 704ce59d, 0x98c: fc68b572}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xa5c], u: [0x7e8, 29, 0xac4fd1936161091c, 0xd17e1b2fd7b0d579], memory: {0x7f4: a52f8245, 0xa50: 2508c735}}
    run: hl.swi.u u#3, [t#4, -12]; hl.swi.u u#4, [u#1, 12]
    expect: {memory: {0x7f4: 79d5b0d7, 0xa50: 1c096161}}
