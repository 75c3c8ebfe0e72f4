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
    given: {a0: 0x152725adf4935eb2, memory: {0x56c: f3f2}}
    run: hl.shi.u a0, [zero, 0x56c]
    expect: {memory: {0x56c: b25e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x269441974c2223a6, a0: 0x41f7df7eeb7559d0, a1: 0xfa17acf21f97b884, a2: 0xfa17e407f2d976e1, a3: 0x5ad1681406f7824b, a4: 0xe3f87092ceb98d0, a5: 0x4b1030785a35303a, a6: 0x9088dd7eef2d853, a7: 0xd5182b22c645536c, ra: 0x8697c546a364737e, s0: 0xea05ac7606f97923, s1: 0x4da, s2: 0x482, s3: 0x57b, s4: 0x6eb, s5: 0xffffffffffe00889, s6: 0x200874, s7: 0x73d, s8: 0x8c5, x0: 0x43c, x1: 0x7cf, x2: 0x824, x3: 0x7a9, memory: {0x44a: cb69, 0x482: cf35, 0x4de: 1316, 0x57c: 5149, 0x6ea: 977c, 0x73c: 151e, 0x7b6: cd60, 0x7dc: a34b, 0x81e: 9147, 0x874: 6356, 0x888: 3163, 0x8be: eb53}}
    run: |
      hl.shi.u zero, [s1, 4]
      hl.shi.u sp, [s2, 0]
      hl.shi.u a0, [s3, 1]
      hl.shi.u a1, [s4, -1]
      hl.shi.u a2, [s5, 0x1fffff]
      hl.shi.u a3, [s6, -0x200000]
      hl.shi.u a4, [s7, -1]
      hl.shi.u a5, [s8, -7]
      hl.shi.u a6, [x0, 14]
      hl.shi.u a7, [x1, 13]
      hl.shi.u ra, [x2, -6]
      hl.shi.u s0, [x3, 13]
    expect: {memory: {0x44a: 53d8, 0x482: a623, 0x4de: 0000, 0x57c: d059, 0x6ea: 84b8, 0x73c: d098, 0x7b6: 2379, 0x7dc: 6c53, 0x81e: 7e73, 0x874: 4b82, 0x888: e176, 0x8be: 3a30}}
  - name: turns 12 to 23
    given: {sp: 0x8fd, a0: 0x733, a1: 0x578, a2: 0x926, a3: 0x6be, a4: 0x991, a5: 0x93b, a6: 0xa65, a7: 0x6e5, ra: 0x62a, s0: 0xa0b, s1: 0xca3dec31e0bcdca6, s2: 0xd4e66d0870881867, s3: 0x7d11850d9ddd523a, s4: 0xd334dcb2b82697f6, s5: 0xa7bd37b26d64e4ca, s6: 0xfefd094cc1cf5dd1, s7: 0xa23a7d93cbdddbbb, s8: 0xc89882c168601a66, x0: 0xa01fc34bf333c667, x1: 0xdd444de46ded3979, x2: 0xe2a6d9a637d0112, x3: 0xc8ca05622c927b20, memory: {0x584: 1fbd, 0x61e: c5c1, 0x6cc: 4781, 0x6e4: 3d17, 0x72c: 795f, 0x762: bf69, 0x902: df63, 0x934: 15c3000000002926, 0x994: f323, 0xa00: 7bbf, 0xa6e: 1912}}
    run: |
      hl.shi.u s1, [zero, 0x762]
      hl.shi.u s2, [sp, 5]
      hl.shi.u s3, [a0, -7]
      hl.shi.u s4, [a1, 12]
      hl.shi.u s5, [a2, 14]
      hl.shi.u s6, [a3, 14]
      hl.shi.u s7, [a4, 3]
      hl.shi.u s8, [a5, -1]
      hl.shi.u x0, [a6, 9]
      hl.shi.u x1, [a7, -1]
      hl.shi.u x2, [ra, -12]
      hl.shi.u x3, [s0, -11]
    expect: {memory: {0x584: f697, 0x61e: 1201, 0x6cc: d15d, 0x6e4: 7939, 0x72c: 3a52, 0x762: a6dc, 0x902: 6718, 0x934: cae400000000661a, 0x994: bbdb, 0xa00: 207b, 0xa6e: 67c6}}
  - name: turns 24 to 26
    given: {t: [0xc27cb1f95026eeb4, 0x6383f5146ae2a4c9, 0x910440375ac0db9d], u: [28, 0x76c, 0x92d, 0x4b3], memory: {0x4ae: e9e2, 0x778: c3aa, 0x932: a95c}}
    run: hl.shi.u t#1, [u#2, 12]; hl.shi.u t#2, [u#3, 5]; hl.shi.u t#3, [u#4, -5]
    expect: {memory: {0x4ae: 9ddb, 0x778: b4ee, 0x932: c9a4}}
  - name: turns 27 to 29
    given: {t: [0xafa, 0x910, 0xa25, 0x7496c02d3dd8cac], u: [0x4d638ed8feba7440, 0xa6ad874ed2648395], memory: {0x90a: 815a, 0xa18: f341, 0xafe: 7f18}}
    run: hl.shi.u t#4, [t#1, 4]; hl.shi.u u#1, [t#2, -6]; hl.shi.u u#2, [t#3, -13]
    expect: {memory: {0x90a: 4074, 0xa18: 9583, 0xafe: ac8c}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xb02], u: [0x4dc, 29, 0x331e4d67d66c61b9, 0x3855fd7dd7fe8362], memory: {0x4d6: dfd0, 0xaf8: a99b}}
    run: hl.shi.u u#3, [t#4, -10]; hl.shi.u u#4, [u#1, -6]
    expect: {memory: {0x4d6: 6283, 0xaf8: b961}}
