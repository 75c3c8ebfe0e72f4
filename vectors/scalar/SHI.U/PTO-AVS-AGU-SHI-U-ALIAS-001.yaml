id: PTO-AVS-AGU-SHI-U-ALIAS-001
summary: "SHI.U: routing, aliasing, nowhere, every code"
instruction: SHI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf93b97bd0c75b73a], u: [28, 29, 30, 0x6f4], memory: {0x6fa: cf82}}
    run: shi.u t#4, [u#4, 6]
    expect: {memory: {0x6fa: 3ab7}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x984], u: [28, 29, 30, 0x424f6c077617ea96], memory: {0x97a: d503}}
    run: shi.u u#4, [t#4, -10]
    expect: {memory: {0x97a: 96ea}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x815, memory: {0x822: fd65}}
    run: shi.u x3, [x3, 13]
    expect: {memory: {0x822: 1508}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x839, memory: {0x844: 9566}}
    run: shi.u zero, [a0, 11]
    expect: {memory: {0x844: 0000}}
  - name: SrcR is zero
    given: {a0: 0x93facd0fb3b7e9fc, memory: {0x566: 75f1}}
    run: shi.u a0, [zero, 0x566]
    expect: {memory: {0x566: fce9}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x17f469600fbc8aeb, a0: 0x8dd9617b4771bd1e, a1: 0xe2495a26f44b8b94, a2: 0xecbdf67221890759, a3: 0xb57714a4b1c68e0b, a4: 0xd5bf7ea4470e650a, a5: 0x97014302648e8afc, a6: 0x44bd1fb24c23fc16, a7: 0xed84631e378928ad, ra: 0x626d8c62729a1f02, s0: 0xbbca762f7aa7e737, s1: 0x8e7, s2: 0x5e4, s3: 0x6ff, s4: 0x75d, s5: 0xfffffffffffffdbd, s6: 0xece, s7: 0x62f, s8: 0x9a6, x0: 0x641, x1: 0x61f, x2: 0x9fc, x3: 0x758, memory: {0x5bc: b342, 0x5e4: d5ae, 0x61e: c9d7, 0x638: f7ead1ad, 0x6ce: f724, 0x700: 0104, 0x74c: 4bb1, 0x75c: 0fcc, 0x8f0: 23c2, 0x99e: 793f, 0xa00: 0dcc}}
    run: |
      shi.u zero, [s1, 9]
      shi.u sp, [s2, 0]
      shi.u a0, [s3, 1]
      shi.u a1, [s4, -1]
      shi.u a2, [s5, 0x7ff]
      shi.u a3, [s6, -0x800]
      shi.u a4, [s7, 11]
      shi.u a5, [s8, -8]
      shi.u a6, [x0, -9]
      shi.u a7, [x1, -1]
      shi.u ra, [x2, 4]
      shi.u s0, [x3, -12]
    expect: {memory: {0x5bc: 5907, 0x5e4: eb8a, 0x61e: ad28, 0x638: 16fc0a65, 0x6ce: 0b8e, 0x700: 1ebd, 0x74c: 37e7, 0x75c: 948b, 0x8f0: 0000, 0x99e: fc8a, 0xa00: 021f}}
  - name: turns 13 to 23
    given: {sp: 0x77c, a0: 0x633, a1: 0x464, a2: 0x871, a3: 0x973, a4: 0x6e0, a5: 0x509, a6: 0xa68, a7: 0x5bc, ra: 0x531, s0: 0x704, s2: 0x9f5baf47de41c693, s3: 0x87eb14a66e816857, s4: 0x38d87f59aa867b1e, s5: 0xd3cbe17506958798, s6: 0x9f0fdb40bb44d18, s7: 0x42c6b3f707fa54d9, s8: 0xc2110eee3b8cf1e5, x0: 0x6cfe9bf5c9a53c52, x1: 0x4fa7890c550ca6b5, x2: 0x360fcbc0f0a4cbc0, x3: 0x5500e83c30bf8b57, memory: {0x45c: 9fc5, 0x50e: 1b69, 0x53e: df26, 0x5ae: e331, 0x642: ffe2, 0x6de: 81, 0x708: 53f0, 0x78a: f368, 0x878: 67fc, 0x96a: 7136, 0xa5a: a523}}
    run: |
      shi.u s2, [sp, 14]
      shi.u s3, [a0, 15]
      shi.u s4, [a1, -8]
      shi.u s5, [a2, 7]
      shi.u s6, [a3, -9]
      shi.u s7, [a4, -2]
      shi.u s8, [a5, 5]
      shi.u x0, [a6, -14]
      shi.u x1, [a7, -14]
      shi.u x2, [ra, 13]
      shi.u x3, [s0, 4]
    expect: {memory: {0x45c: 1e7b, 0x50e: e5f1, 0x53e: c0cb, 0x5ae: b5a6, 0x642: 5768, 0x6de: d954, 0x708: 578b, 0x78a: 93c6, 0x878: 9887, 0x96a: 184d, 0xa5a: 523c}}
  - name: turns 24 to 26
    given: {t: [0x3e197fc65a7bc9a5, 0x2d66ca34a7eb1427, 0x624021644c0ee302], u: [28, 0xb0b, 0x501, 0x5e1], memory: {0x500: 457a, 0x5ee: 49a6, 0xafe: 150d}}
    run: shi.u t#1, [u#2, -13]; shi.u t#2, [u#3, -1]; shi.u t#3, [u#4, 13]
    expect: {memory: {0x500: 2714, 0x5ee: 02e3, 0xafe: a5c9}}
  - name: turns 27 to 29
    given: {t: [0x66f, 0x66e, 0x9cb, 0x153693c382546e9c], u: [0xdacf6296be414e6f, 0xd6265c3bdcac88bc], memory: {0x66a: 2561, 0x67c: 3785, 0x9be: ebe6}}
    run: shi.u t#4, [t#1, -5]; shi.u u#1, [t#2, 14]; shi.u u#2, [t#3, -13]
    expect: {memory: {0x66a: 9c6e, 0x67c: 6f4e, 0x9be: bc88}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x742], u: [0x479, 29, 0xf1f0fdd0a76d290f, 0xaec9b8eeaf8c1005], memory: {0x46e: e7cc, 0x74a: 47c8}}
    run: shi.u u#3, [t#4, 8]; shi.u u#4, [u#1, -11]
    expect: {memory: {0x46e: 0510, 0x74a: 0f29}}
