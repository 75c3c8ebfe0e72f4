id: PTO-AVS-AGU-HL-PRF-ALIAS-001
summary: "HL.PRF: routing, aliasing, nowhere, every code"
instruction: HL.PRF
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  expect: {}
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf6b786f64b32c469], u: [28, 29, 30, 0x448f62b25c32b9b1]}
    run: hl.prf.l2 [t#4, u#4<<28]
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x558b2d2c5f0d3b8b], u: [28, 29, 30, 0x85611249db8d5cc5]}
    run: hl.prf.l3 [u#4, t#4.sw<<31]
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x6c3fd72378681978}
    run: hl.prf.l2 [x3, x3.neg<<23]
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x57e0275ce2705f5e}
    run: hl.prf.l3 [zero, a0.neg<<15]
  - name: SrcR is zero
    given: {a0: 0x6bcfb08f0ee770dd}
    run: hl.prf.l1 [a0, zero.neg<<12]
- rule: Each code of each field means what it should
  expect: {}
  cases:
  - name: turns 0 to 11
    given: {sp: 0x2bb939d8084af6ad, a0: 0x46a4ecafeb29f3f1, a1: 0xdedf2223b95cbf01, a2: 0x2900c9b8e5d7a619, a3: 0x5d411a81a2af81b4, a4: 0xfc410c1a3233a9ce, a5: 0xd3d81a34b7d93c08, a6: 0xb0ab1a404841cdb0, a7: 0xc5ffc7837243fce7, ra: 0x96909a8671e45d00, s0: 0x3265b9447afde4de, s1: 0x5ff9b68cd70d7264, s2: 0x18d7dc5ce76db093, s3: 0x4228b20c000df62c, s4: 0xf3c580f2f59494d9, s5: 0xb4eb3fe8911cbbb5, s6: 0xd5f6acb3c13d8d0c, s7: 0x584e7433d043ab5a, s8: 0xdff6005729665068, x0: 0xf49c287b917d9b25, x1: 0x7594788fd95142f, x2: 0x4d6eb49dcb8c1605, x3: 0xe82ec6b4aaa597fe}
    run: |
      hl.prf.l1 [zero, s1.neg<<4]
      hl.prf.l2 [sp, s2.uw<<13]
      hl.prf.l3 [a0, s3.sw<<22]
      hl.prf.l2 [a1, s4<<31]
      hl.prf.l3 [a2, s5.neg<<8]
      hl.prf.l3 [a3, s6.uw<<17]
      hl.prf.l2 [a4, s7.sw<<26]
      hl.prf.l2 [a5, s8<<3]
      hl.prf.l2 [a6, x0.neg<<12]
      hl.prf.l1 [a7, x1.uw<<21]
      hl.prf.l2 [ra, x2.sw<<30]
      hl.prf.l3 [s0, x3<<7]
  - name: turns 12 to 23
    given: {sp: 0x713da2e492be996a, a0: 0x61b538c765396e60, a1: 0xb0c31c8d25729725, a2: 0x1a3461740432ecb6, a3: 0xee92065087abc427, a4: 0x1e9d71a7224bfcd0, a5: 0x42ba3893b09d64a2, a6: 0xae48157694981f54, a7: 0xab6768c664d9c5af, ra: 0xb41fffdefcd6883, s0: 0x324354517f82c59a, s1: 0x8574d99dfc4dc821, s2: 0x3855d099db49b4f0, s3: 0x2f421b83733a3d79, s4: 0x367c6437dec0ce0f, s5: 0x4c6a6b707a790f30, s6: 0xc3132a16ca49eb7e, s7: 0x3081417d4cffb753, s8: 0x5c5a81b4d3cff6a0, x0: 0xe67f573abb9e17a7, x1: 0x9ee03eab49f9970e, x2: 0x5b0e1599296dc9c9, x3: 0x942ffeef2dd04ff7}
    run: |
      hl.prf.l3 [s1, zero.neg<<16]
      hl.prf.l2 [s2, sp.uw<<25]
      hl.prf.l2 [s3, a0.sw<<2]
      hl.prf.l2 [s4, a1<<11]
      hl.prf.l2 [s5, a2.neg<<20]
      hl.prf.l2 [s6, a3.uw<<29]
      hl.prf.l2 [s7, a4.sw<<6]
      hl.prf.l3 [s8, a5<<15]
      hl.prf.l1 [x0, a6.neg<<24]
      hl.prf.l3 [x1, a7.uw<<1]
      hl.prf.l1 [x2, ra.sw<<10]
      hl.prf.l1 [x3, s0<<19]
  - name: turns 24 to 26
    given: {t: [0x5aca59f2416291e2, 0xa8d18d5520807962, 0x7c47e42ba679431a], u: [28, 0x60dcac82a4141be0, 0xff7e876a41554e24, 0xcde45e16f19c52d2]}
    run: hl.prf.l3 [t#1, u#2.neg<<28]; hl.prf.l3 [t#2, u#3.uw<<5]; hl.prf.l2 [t#3, u#4.sw<<14]
  - name: turns 27 to 29
    given: {t: [0x1b2f25138314ec55, 0x82fe085aaf756256, 0xbca50558d05381c6, 0x79447792648d3e0], u: [0x1fe22b2beae36bd6, 0x3836eb97437719fb]}
    run: hl.prf.l3 [t#4, t#1<<23]; hl.prf.l1 [u#1, t#2.neg]; hl.prf.l1 [u#2, t#3.uw<<9]
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xd8635ad2bd725236], u: [0x8797d6865024f49f, 29, 0xbce582dfa4752cad, 0x6707f3cbafe7cc58]}
    run: hl.prf.l3 [u#3, t#4.sw<<18]; hl.prf.l3 [u#4, u#1<<27]
