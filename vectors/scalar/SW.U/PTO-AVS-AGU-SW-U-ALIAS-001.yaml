id: PTO-AVS-AGU-SW-U-ALIAS-001
summary: "SW.U: routing, aliasing, nowhere, every code"
instruction: SW.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [-5, 25, 26, 0x611acdc84e2295], u: [28, 29, 30, 0x891], memory: {0x88c: a1b153c5}}
    run: sw.u t#4, [u#4, t#1]
    expect: {memory: {0x88c: 95224ec8}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5a4], u: [12, 29, 30, 0xc486312169b89741], memory: {0x5b0: 350ad4bd}}
    run: sw.u u#4, [t#4, u#1]
    expect: {memory: {0x5b0: 4197b869}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x4d8, memory: {0x9b0: 85792dd3}}
    run: sw.u x3, [x3, x3]
    expect: {memory: {0x9b0: d8040000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x634, a1: 12, memory: {0x640: eb6684d0}}
    run: sw.u zero, [a0, a1]
    expect: {memory: {0x640: 00000000}}
  - name: SrcL is zero
    given: {a0: 0x8a9b0407c5e540e1, a1: 0x8fc, memory: {0x8fc: 57f3cb88}}
    run: sw.u a0, [zero, a1]
    expect: {memory: {0x8fc: e140e5c5}}
  - name: SrcR is zero
    given: {a0: 0xf91c5b53d94387e3, a1: 0x950, memory: {0x950: 13a19d5e}}
    run: sw.u a0, [a1, zero]
    expect: {memory: {0x950: e38743d9}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x3c811ba9fac2d910, a0: 0x47a8c479cb8df473, a1: 0x40944774db0f8845, a2: 0x877a9e7633f3dce9, a3: 0x7706b4c5d255f059, a4: 0x96e5f1e1d2cc8a9f, a5: 0xaaff9199dfbcd0c5, a6: 0x90b, a7: 0xffffffff00000a90, ra: 0xa43, s0: 0x9de, s1: 0xa96, s2: 0xffffffff0000044b, s3: 0x5c7, s4: 0x9c6, s5: 15, s6: -12, s7: -3, s8: -2, x0: -2, x1: -3, x2: 13, x3: 10, memory: {0x448: c524287c, 0x5d4: dfb59915, 0x8fc: 6d9792b1, 0x9d0: ad34c2bc, 0x9dc: e14d5d5f, 0xa40: b3e9f99f, 0xa84: 6f1955e6, 0xa98: d1841963}}
    run: |
      sw.u zero, [a6, s5.neg]
      sw.u sp, [a7, s6.uw]
      sw.u a0, [ra, s7.sw]
      sw.u a1, [s0, s8]
      sw.u a2, [s1, x0.neg]
      sw.u a3, [s2, x1.uw]
      sw.u a4, [s3, x2.sw]
      sw.u a5, [s4, x3]
    expect: {memory: {0x448: 59f055d2, 0x5d4: 9f8accd2, 0x8fc: 00000000, 0x9d0: c5d0bcdf, 0x9dc: 45880fdb, 0xa40: 73f48dcb, 0xa84: 10d9c2fa, 0xa98: e9dcf333}}
  - name: turns 8 to 15
    given: {sp: 3, a0: -7, a1: -14, a2: -3, a3: -1, a4: -11, a5: 10, a6: 0x9ae954df86e9e58a, a7: 0x7881ecc7cde8017b, ra: 0x45e1efe49a3df5f1, s0: 0x9750627bc9a277f9, s1: 0x9812dca1d3da17a5, s2: 0x59b6edc594cab29a, s3: 0xf230981ab3efcc46, s4: 0x16554c9acc0f45f4, s5: 0x814, s6: 0x891, s7: 0x737, s8: 0xace, x0: 0x5ed, x1: 0xffffffff00000879, x2: 0xa43, x3: 0x646, memory: {0x5f0: 09af5311, 0x650: 272a8f81, 0x730: fb353ac6, 0x814: ad09e10b, 0x878: 857a91b6, 0x894: f3160215, 0xa38: 593d147d, 0xac0: cbcfa8ca}}
    run: |
      sw.u a6, [s5, zero.neg]
      sw.u a7, [s6, sp.uw]
      sw.u ra, [s7, a0.sw]
      sw.u s0, [s8, a1]
      sw.u s1, [x0, a2.neg]
      sw.u s2, [x1, a3.uw]
      sw.u s3, [x2, a4.sw]
      sw.u s4, [x3, a5]
    expect: {memory: {0x5f0: a517dad3, 0x650: f4450fcc, 0x730: f1f53d9a, 0x814: 8ae5e986, 0x878: 9ab2ca94, 0x894: 7b01e8cd, 0xa38: 46ccefb3, 0xac0: f977a2c9}}
  - name: turns 17 to 23
    given: {sp: 0xffffffff000008d2, a0: 0x677, a1: 0x8f3, a2: 0x491, a3: 0xffffffff000004a9, a4: 0x4c9, a5: 0x4fa, a7: -2, ra: -7, s0: 1, s1: -3, s2: -9, s3: 7, s4: -10, s6: 0xe122fa2b0fc1dad3, s7: 0x526aefc0005a168e, s8: 0x2219e5da1335408c, x0: 0x21f9b4797efa6ff0, x1: 0x2ac3d1c813097e6f, x2: 0xe17f24c1e355caa1, x3: 0xe01244215b337e4b, memory: {0x494: 0918bf51, 0x4a0: 411e7bdd, 0x4d0: 63cfc0aa, 0x4f0: a526be24, 0x670: e5bd8572, 0x8d0: d7822351, 0x8f4: 694320a8}}
    run: |
      sw.u s6, [sp, a7.uw]
      sw.u s7, [a0, ra.sw]
      sw.u s8, [a1, s0]
      sw.u x0, [a2, s1.neg]
      sw.u x1, [a3, s2.uw]
      sw.u x2, [a4, s3.sw]
      sw.u x3, [a5, s4]
    expect: {memory: {0x494: f06ffa7e, 0x4a0: 6f7e0913, 0x4d0: a1ca55e3, 0x4f0: 4b7e335b, 0x670: 8e165a00, 0x8d0: d3dac10f, 0x8f4: 8c403513}}
  - name: turns 24
    given: {t: [0xb319c59f6eca75ba, 0x771, -15], memory: {0x780: 173ed6bd}}
    run: sw.u t#1, [t#2, t#3.neg]
    expect: {memory: {0x780: ba75ca6e}}
  - name: turns 25
    given: {t: [24, 0x410274952a2e0b3f, 0xffffffff00000a4f, -3], memory: {0xa4c: 439e1f17}}
    run: sw.u t#2, [t#3, t#4.uw]
    expect: {memory: {0xa4c: 3f0b2e2a}}
  - name: turns 26
    given: {t: [24, 25, 0x3f3739c61488bf8d, 0x67b], u: [-15], memory: {0x66c: e517759b}}
    run: sw.u t#3, [t#4, u#1.sw]
    expect: {memory: {0x66c: 8dbf8814}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x812e848736164559], u: [0x6f4, -8], memory: {0x6ec: c143e37e}}
    run: sw.u t#4, [u#1, u#2]
    expect: {memory: {0x6ec: 59451636}}
  - name: turns 28
    given: {u: [0xeb3c611ef12bba2c, 0x44a, 2], memory: {0x448: 2f4ca6c7}}
    run: sw.u u#1, [u#2, u#3.neg]
    expect: {memory: {0x448: 2cba2bf1}}
  - name: turns 29
    given: {u: [28, 0x30bdd5ab314a5687, 0xffffffff000007eb, -3], memory: {0x7e8: 794c106d}}
    run: sw.u u#2, [u#3, u#4.uw]
    expect: {memory: {0x7e8: 87564a31}}
  - name: turns 30
    given: {t: [5], u: [28, 29, 0xe370f0bb41431e48, 0x837], memory: {0x83c: 47190f29}}
    run: sw.u u#3, [u#4, t#1.sw]
    expect: {memory: {0x83c: 481e4341}}
  - name: turns 31
    given: {t: [0x652, 6], u: [28, 29, 30, 0xc421d6331bbcdb64], memory: {0x658: 19999cbb}}
    run: sw.u u#4, [t#1, t#2]
    expect: {memory: {0x658: 64dbbc1b}}
