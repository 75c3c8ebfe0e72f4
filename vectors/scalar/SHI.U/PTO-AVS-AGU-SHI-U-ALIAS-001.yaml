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
    given: {a0: 0x93facd0fb3b7e9fc, memory: {0x6: 75f1}}
    run: shi.u a0, [zero, 6]
    expect: {memory: {0x6: fce9}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xd0c780dee4acc182, a0: 0x17f469600fbc8aeb, a1: 0x8dd9617b4771bd1e, a2: 0xe2495a26f44b8b94, a3: 0xecbdf67221890759, a4: 0xb57714a4b1c68e0b, a5: 0xd5bf7ea4470e650a, a6: 0x97014302648e8afc, a7: 0x44bd1fb24c23fc16, ra: 0xed84631e378928ad, s0: 0x626d8c62729a1f02, s2: 0x8e7, s3: 0x5e4, s4: 0x6ff, s5: 0x75d, s6: 0xfffffffffffffdbd, s7: 0xece, s8: 0x62f, x0: 0x9a6, x1: 0x641, x2: 0x61f, x3: 0x9fc, memory: {0x5bc: b342, 0x5e4: d5ae, 0x61e: c9d7, 0x638: f7ead1ad, 0x6ce: f724, 0x700: 0104, 0x75c: 0fcc, 0x8f0: 23c2, 0x99e: 793f, 0xa00: 0dcc}}
    run: |
      shi.u sp, [s2, 9]
      shi.u a0, [s3, 0]
      shi.u a1, [s4, 1]
      shi.u a2, [s5, -1]
      shi.u a3, [s6, 0x7ff]
      shi.u a4, [s7, -0x800]
      shi.u a5, [s8, 11]
      shi.u a6, [x0, -8]
      shi.u a7, [x1, -9]
      shi.u ra, [x2, -1]
      shi.u s0, [x3, 4]
    expect: {memory: {0x5bc: 5907, 0x5e4: eb8a, 0x61e: ad28, 0x638: 16fc0a65, 0x6ce: 0b8e, 0x700: 1ebd, 0x75c: 948b, 0x8f0: 82c1, 0x99e: fc8a, 0xa00: 021f}}
  - name: turns 11 to 21
    given: {sp: 0x758, a0: 0x96b, a1: 0x93f, a2: 0x75d, a3: 0x80b, a4: 0x6f3, a5: 0x867, a6: 0x6e0, a7: 0x509, ra: 0xa68, s0: 0x5bc, s1: 0xbbca762f7aa7e737, s2: 0x6b3d2198697f3a8f, s3: 0xea727440e6f01087, s4: 0x59468cc61bb7e2ff, s5: 0x872096813a7d6c02, s6: 0x6ff5fc66d3cbe175, s7: 0x9f0fdb40bb44d18, s8: 0x42c6b3f707fa54d9, x0: 0xc2110eee3b8cf1e5, x1: 0x6cfe9bf5c9a53c52, x2: 0x4fa7890c550ca6b5, memory: {0x50e: 1b69, 0x5ae: e331, 0x6de: 81, 0x6f4: f549, 0x74c: 4bb1, 0x766: 45d1, 0x802: 57eb, 0x85e: 7136, 0x93a: eb2a, 0x974: f5b7, 0xa5a: a523}}
    run: |
      shi.u s1, [sp, -12]
      shi.u s2, [a0, 9]
      shi.u s3, [a1, -5]
      shi.u s4, [a2, 9]
      shi.u s5, [a3, -9]
      shi.u s6, [a4, 1]
      shi.u s7, [a5, -9]
      shi.u s8, [a6, -2]
      shi.u x0, [a7, 5]
      shi.u x1, [ra, -14]
      shi.u x2, [s0, -14]
    expect: {memory: {0x50e: e5f1, 0x5ae: b5a6, 0x6de: d954, 0x6f4: 75e1, 0x74c: 37e7, 0x766: ffe2, 0x802: 026c, 0x85e: 184d, 0x93a: 8710, 0x974: 8f3a, 0xa5a: 523c}}
  - name: turns 22 to 26
    given: {sp: 0x5500e83c30bf8b57, s1: 0x531, s2: 0x704, x3: 0x360fcbc0f0a4cbc0, t: [0x3e197fc65a7bc9a5, 0x2d66ca34a7eb1427, 0x624021644c0ee302], u: [28, 0xb0b, 0x501, 0x5e1], memory: {0x500: 457a, 0x53e: df26, 0x5ee: 49a6, 0x708: 53f0, 0xafe: 150d}}
    run: shi.u x3, [s1, 13]; shi.u sp, [s2, 4]; shi.u t#1, [u#2, -13]; shi.u t#2, [u#3, -1]; shi.u t#3, [u#4, 13]
    expect: {memory: {0x500: 2714, 0x53e: c0cb, 0x5ee: 02e3, 0x708: 578b, 0xafe: a5c9}}
  - name: turns 27 to 29
    given: {t: [0x66f, 0x66e, 0x9cb, 0x153693c382546e9c], u: [0xdacf6296be414e6f, 0xd6265c3bdcac88bc], memory: {0x66a: 2561, 0x67c: 3785, 0x9be: ebe6}}
    run: shi.u t#4, [t#1, -5]; shi.u u#1, [t#2, 14]; shi.u u#2, [t#3, -13]
    expect: {memory: {0x66a: 9c6e, 0x67c: 6f4e, 0x9be: bc88}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x742], u: [0x479, 29, 0xf1f0fdd0a76d290f, 0xaec9b8eeaf8c1005], memory: {0x46e: e7cc, 0x74a: 47c8}}
    run: shi.u u#3, [t#4, 8]; shi.u u#4, [u#1, -11]
    expect: {memory: {0x46e: 0510, 0x74a: 0f29}}
