id: PTO-AVS-AGU-HL-PRF-ALIAS-001
summary: "HL.PRF: routing, aliasing, nowhere, every code"
instruction: HL.PRF
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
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
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x57e0275ce2705f5e}
    run: hl.prf.l3 [zero, a0.neg<<15]
  - name: SrcR is zero
    given: {a0: 0x6bcfb08f0ee770dd}
    run: hl.prf.l1 [a0, zero.neg<<12]
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x15f881e04576ae77, a0: 0x2bb939d8084af6ad, a1: 0x46a4ecafeb29f3f1, a2: 0xdedf2223b95cbf01, a3: 0x2900c9b8e5d7a619, a4: 0x5d411a81a2af81b4, a5: 0xfc410c1a3233a9ce, a6: 0xd3d81a34b7d93c08, a7: 0xb0ab1a404841cdb0, ra: 0xc5ffc7837243fce7, s0: 0x96909a8671e45d00, s2: 0x5ff9b68cd70d7264, s3: 0x18d7dc5ce76db093, s4: 0x4228b20c000df62c, s5: 0xf3c580f2f59494d9, s6: 0xb4eb3fe8911cbbb5, s7: 0xd5f6acb3c13d8d0c, s8: 0x584e7433d043ab5a, x0: 0xdff6005729665068, x1: 0xf49c287b917d9b25, x2: 0x7594788fd95142f, x3: 0x4d6eb49dcb8c1605}
    run: |
      hl.prf.l1 [sp, s2.neg<<4]
      hl.prf.l2 [a0, s3.uw<<13]
      hl.prf.l3 [a1, s4.sw<<22]
      hl.prf.l2 [a2, s5<<31]
      hl.prf.l3 [a3, s6.neg<<8]
      hl.prf.l3 [a4, s7.uw<<17]
      hl.prf.l2 [a5, s8.sw<<26]
      hl.prf.l2 [a6, x0<<3]
      hl.prf.l2 [a7, x1.neg<<12]
      hl.prf.l1 [ra, x2.uw<<21]
      hl.prf.l2 [s0, x3.sw<<30]
  - name: turns 11 to 21
    given: {sp: 0xe82ec6b4aaa597fe, a0: 0xd944dbdccf82efc0, a1: 0x713da2e492be996a, a2: 0x61b538c765396e60, a3: 0xb0c31c8d25729725, a4: 0x1a3461740432ecb6, a5: 0xee92065087abc427, a6: 0x1e9d71a7224bfcd0, a7: 0x42ba3893b09d64a2, ra: 0xae48157694981f54, s0: 0xab6768c664d9c5af, s1: 0x3265b9447afde4de, s2: 0x8574d99dfc4dc821, s3: 0x3855d099db49b4f0, s4: 0x2f421b83733a3d79, s5: 0x367c6437dec0ce0f, s6: 0x4c6a6b707a790f30, s7: 0xc3132a16ca49eb7e, s8: 0x3081417d4cffb753, x0: 0x5c5a81b4d3cff6a0, x1: 0xe67f573abb9e17a7, x2: 0x9ee03eab49f9970e}
    run: |
      hl.prf.l3 [s1, sp<<7]
      hl.prf.l3 [s2, a0.neg<<16]
      hl.prf.l2 [s3, a1.uw<<25]
      hl.prf.l2 [s4, a2.sw<<2]
      hl.prf.l2 [s5, a3<<11]
      hl.prf.l2 [s6, a4.neg<<20]
      hl.prf.l2 [s7, a5.uw<<29]
      hl.prf.l2 [s8, a6.sw<<6]
      hl.prf.l3 [x0, a7<<15]
      hl.prf.l1 [x1, ra.neg<<24]
      hl.prf.l3 [x2, s0.uw<<1]
  - name: turns 22 to 26
    given: {sp: 0x942ffeef2dd04ff7, s1: 0xb41fffdefcd6883, s2: 0x324354517f82c59a, x3: 0x5b0e1599296dc9c9, t: [0x5aca59f2416291e2, 0xa8d18d5520807962, 0x7c47e42ba679431a], u: [28, 0x60dcac82a4141be0, 0xff7e876a41554e24, 0xcde45e16f19c52d2]}
    run: hl.prf.l1 [x3, s1.sw<<10]; hl.prf.l1 [sp, s2<<19]; hl.prf.l3 [t#1, u#2.neg<<28]; hl.prf.l3 [t#2, u#3.uw<<5]; hl.prf.l2 [t#3, u#4.sw<<14]
  - name: turns 27 to 29
    given: {t: [0x1b2f25138314ec55, 0x82fe085aaf756256, 0xbca50558d05381c6, 0x79447792648d3e0], u: [0x1fe22b2beae36bd6, 0x3836eb97437719fb]}
    run: hl.prf.l3 [t#4, t#1<<23]; hl.prf.l1 [u#1, t#2.neg]; hl.prf.l1 [u#2, t#3.uw<<9]
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xd8635ad2bd725236], u: [0x8797d6865024f49f, 29, 0xbce582dfa4752cad, 0x6707f3cbafe7cc58]}
    run: hl.prf.l3 [u#3, t#4.sw<<18]; hl.prf.l3 [u#4, u#1<<27]
