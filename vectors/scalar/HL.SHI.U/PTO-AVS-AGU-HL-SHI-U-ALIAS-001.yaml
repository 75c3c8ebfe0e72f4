id: PTO-AVS-AGU-HL-SHI-U-ALIAS-001
summary: "HL.SHI.U: routing, aliasing, nowhere, every code"
instruction: HL.SHI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x65dae8da174aba8e], u: [28, 29, 30, 0x773], memory: {0x772: 8b9f}}
    run: hl.shi.u t#4, [u#4, -1]
    expect: {memory: {0x772: 8eba}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x68e], u: [28, 29, 30, 0x4ea685598e3594aa], memory: {0x686: e519}}
    run: hl.shi.u u#4, [t#4, -8]
    expect: {memory: {0x686: aa94}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xa8f, memory: {0xa84: b172}}
    run: hl.shi.u x3, [x3, -11]
    expect: {memory: {0xa84: 8f0a}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xab0, memory: {0xab8: ddb2}}
    run: hl.shi.u zero, [a0, 8]
    expect: {memory: {0xab8: 0000}}
  - name: SrcR is zero
    given: {a0: 0x152725adf4935eb2, memory: {0x6: f3f2}}
    run: hl.shi.u a0, [zero, 6]
    expect: {memory: {0x6: b25e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x95ba2b5c910a81d1, a0: 0x269441974c2223a6, a1: 0x41f7df7eeb7559d0, a2: 0xfa17acf21f97b884, a3: 0xfa17e407f2d976e1, a4: 0x5ad1681406f7824b, a5: 0xe3f87092ceb98d0, a6: 0x4b1030785a35303a, a7: 0x9088dd7eef2d853, ra: 0xd5182b22c645536c, s0: 0x8697c546a364737e, s2: 0x4da, s3: 0x482, s4: 0x57b, s5: 0x6eb, s6: 0xffffffffffe00889, s7: 0x200874, s8: 0x73d, x0: 0x8c5, x1: 0x43c, x2: 0x7cf, x3: 0x824, memory: {0x44a: cb69, 0x482: cf35, 0x4de: 1316, 0x57c: 5149, 0x6ea: 977c, 0x73c: 151e, 0x7dc: a34b, 0x81e: 9147, 0x874: 6356, 0x888: 3163, 0x8be: eb53}}
    run: |
      hl.shi.u sp, [s2, 4]
      hl.shi.u a0, [s3, 0]
      hl.shi.u a1, [s4, 1]
      hl.shi.u a2, [s5, -1]
      hl.shi.u a3, [s6, 0x1fffff]
      hl.shi.u a4, [s7, -0x200000]
      hl.shi.u a5, [s8, -1]
      hl.shi.u a6, [x0, -7]
      hl.shi.u a7, [x1, 14]
      hl.shi.u ra, [x2, 13]
      hl.shi.u s0, [x3, -6]
    expect: {memory: {0x44a: 53d8, 0x482: a623, 0x4de: d181, 0x57c: d059, 0x6ea: 84b8, 0x73c: d098, 0x7dc: 6c53, 0x81e: 7e73, 0x874: 4b82, 0x888: e176, 0x8be: 3a30}}
  - name: turns 11 to 21
    given: {sp: 0x7a9, a0: 0x75d, a1: 0x733, a2: 0x578, a3: 0x926, a4: 0x6be, a5: 0x991, a6: 0x93b, a7: 0xa65, ra: 0x6e5, s0: 0x62a, s1: 0xea05ac7606f97923, s2: 0xd4e66d0870881867, s3: 0x7d11850d9ddd523a, s4: 0xd334dcb2b82697f6, s5: 0xa7bd37b26d64e4ca, s6: 0xfefd094cc1cf5dd1, s7: 0xa23a7d93cbdddbbb, s8: 0xc89882c168601a66, x0: 0xa01fc34bf333c667, x1: 0xdd444de46ded3979, x2: 0xe2a6d9a637d0112, memory: {0x584: 1fbd, 0x61e: c5c1, 0x6cc: 4781, 0x6e4: 3d17, 0x72c: 795f, 0x762: df63, 0x7b6: cd60, 0x934: 15c3000000002926, 0x994: f323, 0xa6e: 1912}}
    run: |
      hl.shi.u s1, [sp, 13]
      hl.shi.u s2, [a0, 5]
      hl.shi.u s3, [a1, -7]
      hl.shi.u s4, [a2, 12]
      hl.shi.u s5, [a3, 14]
      hl.shi.u s6, [a4, 14]
      hl.shi.u s7, [a5, 3]
      hl.shi.u s8, [a6, -1]
      hl.shi.u x0, [a7, 9]
      hl.shi.u x1, [ra, -1]
      hl.shi.u x2, [s0, -12]
    expect: {memory: {0x584: f697, 0x61e: 1201, 0x6cc: d15d, 0x6e4: 7939, 0x72c: 3a52, 0x762: 6718, 0x7b6: 2379, 0x934: cae400000000661a, 0x994: bbdb, 0xa6e: 67c6}}
  - name: turns 22 to 26
    given: {sp: 0xc27cb1f95026eeb4, s1: 0xa0b, s2: 0x76c, x3: 0xc8ca05622c927b20, t: [0x6383f5146ae2a4c9, 0x910440375ac0db9d, 0x7496c02d3dd8cac], u: [28, 0x92d, 0x4b3, 0xafa], memory: {0x4ae: e9e2, 0x778: c3aa, 0x932: a95c, 0xa00: 7bbf, 0xafe: 7f18}}
    run: hl.shi.u x3, [s1, -11]; hl.shi.u sp, [s2, 12]; hl.shi.u t#1, [u#2, 5]; hl.shi.u t#2, [u#3, -5]; hl.shi.u t#3, [u#4, 4]
    expect: {memory: {0x4ae: 9ddb, 0x778: b4ee, 0x932: c9a4, 0xa00: 207b, 0xafe: ac8c}}
  - name: turns 27 to 29
    given: {t: [0x910, 0xa25, 0xb02, 0x4d638ed8feba7440], u: [0xa6ad874ed2648395, 0x331e4d67d66c61b9], memory: {0x90a: 815a, 0xa18: f341, 0xaf8: a99b}}
    run: hl.shi.u t#4, [t#1, -6]; hl.shi.u u#1, [t#2, -13]; hl.shi.u u#2, [t#3, -10]
    expect: {memory: {0x90a: 4074, 0xa18: 9583, 0xaf8: b961}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x4dc], u: [0xaf3, 29, 0x3855fd7dd7fe8362, 0x22b7c876a642dd68], memory: {0x4d6: dfd0, 0xaec: 6588}}
    run: hl.shi.u u#3, [t#4, -6]; hl.shi.u u#4, [u#1, -7]
    expect: {memory: {0x4d6: 6283, 0xaec: 68dd}}
