id: PTO-AVS-AGU-PRF-ALIAS-001
summary: "PRF: routing, aliasing, nowhere, every code"
instruction: PRF
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xe8aedba408b0836c], u: [28, 29, 30, 0x3fa9aea469b69967]}
    run: prf [t#4, u#4.sw<<25], unused=15
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa74c93950eb59fef], u: [28, 29, 30, 0x22e3e5cd20c78d2a]}
    run: prf [u#4, t#4.sw<<30], unused=6
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x4ac58655a46a3532}
    run: prf [x3, x3.neg<<7], unused=17
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x1fba9302cc457f78}
    run: prf [zero, a0.neg<<21]
  - name: SrcR is zero
    given: {a0: 0xaaa20f2ca7313a3e}
    run: prf [a0, zero.neg<<8], unused=6
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x12302a9c11bd09b4, a0: 0xe80ce4d6ebdc5ae4, a1: 0xe352711aa779f88b, a2: 0x3a5f3a1f456c125c, a3: 0x69481e07c43fbf46, a4: 0xe8daf7b517aedaf, a5: 0xa7f0d0119dc6a7e0, a6: 0xb3052b5a15e0fa7, a7: 0xaf0fd015a02c139c, ra: 0x3514afa91a9e1e73, s0: 0x13c4961b0e41dd7b, s2: 0xfb57b5d7e97606ea, s3: 0xbf45802aca1ca2f5, s4: 0xe0b2ea182e9e1678, s5: 0xfe6eda563f63c49, s6: 0x97993f7637a77173, s7: 0x9c23f3272f76c544, s8: 0x9590aa728a3c25e7, x0: 0xa45cf71d89766775, x1: 0x94e15ee3b3cadba0, x2: 0x3bd855bd562c8be5, x3: 0x3c2356d217cdbeab}
    run: |
      prf [sp, s2.uw<<3], unused=4
      prf [a0, s3.neg<<10], unused=13
      prf [a1, s4<<17], unused=22
      prf [a2, s5.sw<<24], unused=31
      prf [a3, s6.uw<<31], unused=8
      prf [a4, s7.neg<<6], unused=17
      prf [a5, s8<<13], unused=26
      prf [a6, x0.sw<<20], unused=3
      prf [a7, x1.uw<<27], unused=12
      prf [ra, x2.neg<<2], unused=21
      prf [s0, x3<<9], unused=30
  - name: turns 11 to 21
    given: {sp: 0xde259ccca9434741, a0: 0x16bdcfd7a20dff77, a1: 0x65b413154582760b, a2: 0x1672d62e9ac60989, a3: 0xee2ee0206e774505, a4: 0xa2f279bc180a9967, a5: 0x7c91570b2b6da58f, a6: 0x8d40893f853480a7, a7: 0xca2502fb31704a06, ra: 0xc9b04858883ed82, s0: 0x2d2d76c20de4ab76, s1: 0xb5ea6c0e25b2c89d, s2: 0x2b85e51221e8fb29, s3: 0xef8e53f54846bbe4, s4: 0xb04c55150bf2ab56, s5: 0xc10a73c81dc9a9e6, s6: 0x659004c6320a107f, s7: 0x3bbd686f565ebd37, s8: 0x254c8b1dfc74cf8b, x0: 0x392eb7d0e56d2378, x1: 0xaa9c87f93758d577, x2: 0x9e43f1927ac22dad}
    run: |
      prf [s1, sp.sw<<16], unused=7
      prf [s2, a0.uw<<23], unused=16
      prf [s3, a1.neg<<30], unused=25
      prf [s4, a2<<5], unused=2
      prf [s5, a3.sw<<12], unused=11
      prf [s6, a4.uw<<19], unused=20
      prf [s7, a5.neg<<26], unused=29
      prf [s8, a6<<1], unused=6
      prf [x0, a7.sw<<8], unused=15
      prf [x1, ra.uw<<15], unused=24
      prf [x2, s0.neg<<22], unused=1
  - name: turns 22 to 26
    given: {sp: 0x32a2bc01a5ad60bb, s1: 0x9ddfcf44af0938f9, s2: 0x6f0586a9e29f103, x3: 0xf943373c5efff1f9, t: [0x8afe9bf00d904ad4, 0x6a4d5fff98686c66, 0x85b1df97feee2652], u: [28, 0xd27b503d7f88e1f, 0xa7625db66443095e, 0xa026afa4c2133e41]}
    run: prf [x3, s1<<29], unused=10; prf [sp, s2.sw<<4], unused=19; prf [t#1, u#2.uw<<11], unused=28; prf [t#2, u#3.neg<<18], unused=5; prf [t#3, u#4<<25], unused=14
  - name: turns 27 to 29
    given: {t: [0x5db3178eea28ac23, 0x453af853d6dea603, 0xd2973c0cae2bdb51, 0xeae9a2f10f2a0fae], u: [0x5cd7dd895119944f, 0x7cf05d0968448ca7]}
    run: prf [t#4, t#1.sw], unused=23; prf [u#1, t#2.uw<<7]; prf [u#2, t#3.neg<<14], unused=9
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xc134f2fce51901dd], u: [0x73a5185b1272c8b2, 29, 0xb03c052f3bbd62da, 0xcbdca1a99f75b9d9]}
    run: prf [u#3, t#4<<21], unused=18; prf [u#4, u#1.sw<<28], unused=27
