id: PTO-AVS-AGU-SWI-ALIAS-001
summary: "SWI: routing, aliasing, nowhere, every code"
instruction: SWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x78ba55c577b977eb], u: [28, 29, 30, 0x49c], memory: {0x4a0: f9187a57}}
    run: swi t#4, [u#4, 1]
    expect: {memory: {0x4a0: eb77b977}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x780], u: [28, 29, 30, 0x67ae187816a2c2cd], memory: {0x76c: 2ffa9e99}}
    run: swi u#4, [t#4, -5]
    expect: {memory: {0x76c: cdc2a216}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x608, memory: {0x63c: cbd4f98e}}
    run: swi x3, [x3, 13]
    expect: {memory: {0x63c: 08060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa78, memory: {0xa8c: 2f4eff}}
    run: swi zero, [a0, 5]
    expect: {memory: {0xa8c: 000000}}
  - name: SrcR is zero
    given: {a0: 0x4fbf4bfec719a2db, memory: {0x4: 89ebb534}}
    run: swi a0, [zero, 1]
    expect: {memory: {0x4: dba219c7}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xb2cb82a20137da6d, a0: 0x68fef763ec4a8d3f, a1: 0x700069322250f417, a2: 0x4ab1f497c078b499, a3: 0xcc3299f2a144c46d, a4: 0xdf97ec850278a6c2, a5: 0xf6b49b6b9a255e66, a6: 0xe3283307097de56, a7: 0x71c1d836cfa53f21, ra: 0xe37e410e3a3c4fdc, s0: 0x63295ba3586f6d45, s2: 0x9f8, s3: 0x6f8, s4: 0x734, s5: 0x97c, s6: 0xffffffffffffe8a0, s7: 0x249c, s8: 0xa34, x0: 0xaa0, x1: 0x744, x2: 0x864, x3: 0x564, memory: {0x49c: f5c6a8d0, 0x568: 3d2536a8, 0x6f8: a372fe98, 0x728: bb7c8dbb, 0x738: 09695233, 0x834: ef82b732, 0x89c: e76c5347, 0x978: 79a40385, 0x9ec: e1181a15, 0xa58: 19b08df1, 0xab0: 51e5fb74}}
    run: |
      swi sp, [s2, -3]
      swi a0, [s3, 0]
      swi a1, [s4, 1]
      swi a2, [s5, -1]
      swi a3, [s6, 0x7ff]
      swi a4, [s7, -0x800]
      swi a5, [s8, 9]
      swi a6, [x0, 4]
      swi a7, [x1, -7]
      swi ra, [x2, -12]
      swi s0, [x3, 1]
    expect: {memory: {0x49c: c2a67802, 0x568: 456d6f58, 0x6f8: 3f8d4aec, 0x728: 213fa5cf, 0x738: 17f45022, 0x834: dc4f3c3a, 0x89c: 6dc444a1, 0x978: 99b478c0, 0x9ec: 6dda3701, 0xa58: 665e259a, 0xab0: 56de9770}}
  - name: turns 11 to 21
    given: {sp: 0x4e0, a0: 0x518, a1: 0xabc, a2: 0x7f0, a3: 0x99c, a4: 0xa60, a5: 0xb04, a6: 0x770, a7: 0x9f8, ra: 0x6ac, s0: 0x9cc, s1: 0x39cf4fdfb87f3238, s2: 0xe08a613328e43617, s3: 0x41e8d93ad4a3c78a, s4: 0xa92820390aa9c0d3, s5: 0x8ae0c532f557eb58, s6: 0x854d3b0bb3a227dd, s7: 0x3e2074905efdf572, s8: 0xa89bfde22b4d7cb9, x0: 0x26913a40851c2772, x1: 0xddde9ac8c3003d17, x2: 0xbf83ab4ec0219ce4, memory: {0x4b8: 7d12eab0, 0x500: 4bd0b4e9, 0x6b0: 5be8cc1c, 0x744: 0544e09f, 0x7b4: 9984428e, 0x980: 83f09f41, 0x9f4: 5738a39b00000000 91fb8425, 0xa80: bd7d3d11, 0xa98: 7fda1ab0, 0xaf0: e3d863ed}}
    run: |
      swi s1, [sp, -10]
      swi s2, [a0, -6]
      swi s3, [a1, -9]
      swi s4, [a2, -15]
      swi s5, [a3, -7]
      swi s6, [a4, 8]
      swi s7, [a5, -5]
      swi s8, [a6, -11]
      swi x0, [a7, -1]
      swi x1, [ra, 1]
      swi x2, [s0, 12]
    expect: {memory: {0x4b8: 38327fb8, 0x500: 1736e428, 0x6b0: 173d00c3, 0x744: b97c4d2b, 0x7b4: d3c0a90a, 0x980: 58eb57f5, 0x9f4: 72271c8500000000 e49c21c0, 0xa80: dd27a2b3, 0xa98: 8ac7a3d4, 0xaf0: 72f5fd5e}}
  - name: turns 22 to 26
    given: {sp: 0x4ec22435b1b43c42, s1: 0x858, s2: 0xa38, x3: 0x1207d9c4abadc424, t: [0x13cec5707365b211, 0x21a689a3939d80a, 0xec5fe67e4a90c3eb], u: [28, 0x9dc, 0x4e0, 0x6fc], memory: {0x4d8: 8df6868b, 0x6c8: bf73e2a8, 0x82c: ebbdcf44, 0x9a4: 8f26edd0, 0xa28: b9c49335}}
    run: swi x3, [s1, -11]; swi sp, [s2, -4]; swi t#1, [u#2, -14]; swi t#2, [u#3, -2]; swi t#3, [u#4, -13]
    expect: {memory: {0x4d8: 0ad83939, 0x6c8: ebc3904a, 0x82c: 24c4adab, 0x9a4: 11b26573, 0xa28: 423cb4b1}}
  - name: turns 27 to 29
    given: {t: [0x720, 0x894, 0x55c, 0x99653efc15a78a2c], u: [0x3186809043e312a, 0x3e3da54308abc253], memory: {0x574: 5f13c879, 0x70c: 73619e0b, 0x8bc: 291d7448}}
    run: swi t#4, [t#1, -5]; swi u#1, [t#2, 10]; swi u#2, [t#3, 6]
    expect: {memory: {0x574: 53c2ab08, 0x70c: 2c8aa715, 0x8bc: 2a313e04}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xa64], u: [0x514, 29, 0xa1b600f7630f56b3, 0x5e0217058b1f129], memory: {0x510: 49e2df41, 0xa5c: 3964623b}}
    run: swi u#3, [t#4, -2]; swi u#4, [u#1, -1]
    expect: {memory: {0x510: 29f1b158, 0xa5c: b3560f63}}
