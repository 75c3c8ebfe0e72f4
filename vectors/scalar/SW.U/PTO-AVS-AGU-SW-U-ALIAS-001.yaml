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
    given: {a0: 0xef1b7a77e04e69dd, a1: 56, memory: {0x38: e944d997}}
    run: sw.u a0, [zero, a1]
    expect: {memory: {0x38: dd694ee0}}
  - name: SrcR is zero
    given: {a0: 0x8aaad839a223b97e, a1: 0x8d8, memory: {0x8d8: 7f5457c4}}
    run: sw.u a0, [a1, zero]
    expect: {memory: {0x8d8: 7eb923a2}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x92b68e19222c40fb, a0: 0x3c811ba9fac2d910, a1: 0x47a8c479cb8df473, a2: 0x40944774db0f8845, a3: 0x877a9e7633f3dce9, a4: 0x7706b4c5d255f059, a5: 0x96e5f1e1d2cc8a9f, a7: 0x90b, ra: 0xffffffff00000a90, s0: 0xa43, s1: 0x9de, s2: 0xa96, s3: 0xffffffff0000044b, s4: 0x5c7, s6: 15, s7: -12, s8: -3, x0: -2, x1: -2, x2: -3, x3: 13, memory: {0x448: c524287c, 0x5d4: dfb59915, 0x8fc: 6d9792b1, 0x9dc: e14d5d5f, 0xa40: b3e9f99f, 0xa84: 6f1955e6, 0xa98: d1841963}}
    run: sw.u sp, [a7, s6.neg]; sw.u a0, [ra, s7.uw]; sw.u a1, [s0, s8.sw]; sw.u a2, [s1, x0]; sw.u a3, [s2, x1.neg]; sw.u a4, [s3, x2.uw]; sw.u a5, [s4, x3.sw]
    expect: {memory: {0x448: 59f055d2, 0x5d4: 9f8accd2, 0x8fc: fb402c22, 0x9dc: 45880fdb, 0xa40: 73f48dcb, 0xa84: 10d9c2fa, 0xa98: e9dcf333}}
  - name: turns 7 to 13
    given: {sp: 10, a0: 2, a1: 3, a2: -7, a3: -14, a4: -3, a5: -1, a6: 0xaaff9199dfbcd0c5, a7: 0x9ae954df86e9e58a, ra: 0x7881ecc7cde8017b, s0: 0x45e1efe49a3df5f1, s1: 0x9750627bc9a277f9, s2: 0x9812dca1d3da17a5, s3: 0x59b6edc594cab29a, s5: 0x9c6, s6: 0x816, s7: 0x891, s8: 0x737, x0: 0xace, x1: 0x5ed, x2: 0xffffffff00000879, memory: {0x5f0: 09af5311, 0x730: fb353ac6, 0x814: ad09e10b, 0x878: 857a91b6, 0x894: f3160215, 0x9d0: ad34c2bc, 0xac0: cbcfa8ca}}
    run: sw.u a6, [s5, sp]; sw.u a7, [s6, a0.neg]; sw.u ra, [s7, a1.uw]; sw.u s0, [s8, a2.sw]; sw.u s1, [x0, a3]; sw.u s2, [x1, a4.neg]; sw.u s3, [x2, a5.uw]
    expect: {memory: {0x5f0: a517dad3, 0x730: f1f53d9a, 0x814: 8ae5e986, 0x878: 9ab2ca94, 0x894: 7b01e8cd, 0x9d0: c5d0bcdf, 0xac0: f977a2c9}}
  - name: turns 14 to 20
    given: {sp: 0x646, a0: 0x783, a1: 0xffffffff000004ef, a2: 0x8b7, a3: 0x8f3, a4: 0x491, a6: -11, a7: 10, ra: -13, s0: -15, s1: -7, s2: 1, s3: -3, s4: 0xf230981ab3efcc46, s5: 0x16554c9acc0f45f4, s6: 0xe5a89df5922c99f5, s7: 0x66a496b2512382d6, s8: 0x526aefc0005a168e, x0: 0x2219e5da1335408c, x1: 0x21f9b4797efa6ff0, x3: 0xa43, memory: {0x494: 0918bf51, 0x4e0: 5baf2446, 0x650: 272a8f81, 0x790: ab5d51b9, 0x8b0: e5bd8572, 0x8f4: 694320a8, 0xa38: 593d147d}}
    run: sw.u s4, [x3, a6.sw]; sw.u s5, [sp, a7]; sw.u s6, [a0, ra.neg]; sw.u s7, [a1, s0.uw]; sw.u s8, [a2, s1.sw]; sw.u x0, [a3, s2]; sw.u x1, [a4, s3.neg]
    expect: {memory: {0x494: f06ffa7e, 0x4e0: d6822351, 0x650: f4450fcc, 0x790: f5992c92, 0x8b0: 8e165a00, 0x8f4: 8c403513, 0xa38: 46ccefb3}}
  - name: turns 21 to 24
    given: {sp: 0xe01244215b337e4b, a5: 0xffffffff000004a9, a6: 0x4c9, a7: 0x4fa, s4: -9, s5: 7, s6: -10, x2: 0x2ac3d1c813097e6f, x3: 0xe17f24c1e355caa1, t: [0xb319c59f6eca75ba, 0x771, -15], memory: {0x4a0: 411e7bdd, 0x4d0: 63cfc0aa, 0x4f0: a526be24, 0x780: 173ed6bd}}
    run: sw.u x2, [a5, s4.uw]; sw.u x3, [a6, s5.sw]; sw.u sp, [a7, s6]; sw.u t#1, [t#2, t#3.neg]
    expect: {memory: {0x4a0: 6f7e0913, 0x4d0: a1ca55e3, 0x4f0: 4b7e335b, 0x780: ba75ca6e}}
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
