id: PTO-AVS-AGU-HL-PRF-A-ALIAS-001
summary: "HL.PRF.A: routing, aliasing, nowhere, every code"
instruction: HL.PRF.A
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xdf644993d45201ce], u: [28, 29, 30, 0x578ee339adacd83f]}
    run: hl.prf.a.l2 [t#4, u#4.sw<<7], ->u
    expect: {u: [0xdf64496aaabe214e, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xfc85602a91ac00b0], u: [28, 29, 30, 0x3e564c0d5d469104]}
    run: hl.prf.a.l2 [u#4, t#4.sw<<8], ->t
    expect: {t: [0x3e564b9f09474104, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd663715df4ea5574, 0xc6ddf3ae095ca630]}
    run: hl.prf.a.l1 [u#1, u#2<<14], ->u
    expect: {u: [0x534ef3b51e765574, 0xd663715df4ea5574, 0xc6ddf3ae095ca630]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x36d28eada539f35f, x3: 0xd8e1b6d2feacda8f}
    run: hl.prf.a.l1 [x3, a0.uw<<20], ->x3
    expect: {x3: 0xd8ec0a72349cda8f}
  - name: RegDst is SrcR
    given: {a0: 0x15e380678581b2b, x3: 0x8e5892626e4765f7}
    run: hl.prf.a.l2 [a0, x3.sw<<14], ->x3
    expect: {x3: 0x15e539851d5db2b}
  - name: one register in every source
    given: {a0: -91, x3: 0x7313eb574f56fbda}
    run: hl.prf.a.l2 [x3, x3.uw<<25], ->a0
    expect: {a0: 0x73b2994f0356fbda}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x82cb4863f8b07a6b}
    run: hl.prf.a.l2 [zero, a0.sw<<30], ->a1
    expect: {a1: 0xfe2c1e9ac0000000}
  - name: SrcR is zero
    given: {a0: 0x64768614bc76595f}
    run: hl.prf.a.l1 [a0, zero<<9], ->a1
    expect: {a1: 0x64768614bc76595f}
  - name: RegDst is zero
    given: {a0: 0x37cf09cc5b6c9f62, a1: 0x79578b254263bcda}
    run: hl.prf.a.l3 [a0, a1<<10], ->zero
  - name: discard codes
    given: {a0: 0x80e50191de5708b2, a1: 0xcf3103f6496274f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.prf.a.l1 [a0, a1.uw<<2], ->discard29
      hl.prf.a.l1 [a0, a1.uw<<2], ->discard24
      hl.prf.a.l1 [a0, a1.uw<<2], ->discard25
      hl.prf.a.l1 [a0, a1.uw<<2], ->discard26
      hl.prf.a.l1 [a0, a1.uw<<2], ->discard27
      hl.prf.a.l1 [a0, a1.uw<<2], ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xf4b62f16fe8d839c, a0: 0xcf7f91b16bab0724, a1: 0x642f7d3a3044f41a, a2: 0x5b5130608c267133, a3: 0x139ca45cb044ad6b, a4: 0x5c4b78891bf48685, a5: 0xf1e757f2780565dc, a7: 0x605e8397f0226f1b, ra: 0xc8fb6262d5cb4a7e, s0: 0x5a96b7f191d00aa5, s1: 0x79283f0420dfa967, s2: 0x8075df8a9778b2a8, s3: 0xd9f480733a764556, s4: 0xee5b6c0781fd2655}
    run: |
      hl.prf.a.l1 [sp, a7.neg<<4], ->s6
      hl.prf.a.l2 [a0, ra.uw<<13], ->s7
      hl.prf.a.l3 [a1, s0.sw<<22], ->s8
      hl.prf.a.l3 [a2, s1<<31], ->x0
      hl.prf.a.l3 [a3, s2.neg<<8], ->x1
      hl.prf.a.l3 [a4, s3.uw<<17], ->x2
      hl.prf.a.l2 [a5, s4.sw<<26], ->x3
    expect: {s6: 0xeecdf597fc6691ec, s7: 0xcf7fac6ad4fac724, s8: 0x6413f13cd984f41a, x0: 0x6bc105140c267133, x1: 0x9dbd19c53792056b, x2: 0x5c4bed75a6a08685, x3: 0xefef4c8bcc0565dc}
  - name: turns 7 to 13
    given: {a6: 0x72d271bd44387c32, a7: 0xc68e376641b533aa, ra: 0xedd1df960d990da9, s0: 0x279a481fbc711e65, s1: 0xc401798597d754eb, s2: 0x9c17623158a3d7a4, s3: 0x4ce443702f2cf23a, s5: 0xace097dada6ded33, s6: 0x5e8207fea727e53d, s7: 0x3b1a8ec1685ada5b, s8: 0xeb7cb7ef44ab6130, x0: 0x385fb462d7b459cb, x1: 0xbb6b353a1138108d, x2: 0xb3ea24e712ac8aaf}
    run: |
      hl.prf.a.l2 [a6, s5<<3], ->sp
      hl.prf.a.l3 [a7, s6.neg<<12], ->a0
      hl.prf.a.l3 [ra, s7.uw<<21], ->a1
      hl.prf.a.l3 [s0, s8.sw<<30], ->a2
      hl.prf.a.l3 [s1, x0<<7], ->a3
      hl.prf.a.l3 [s2, x1.neg<<16], ->a4
      hl.prf.a.l3 [s3, x2.uw<<25], ->a5
    expect: {sp: 0xd9d7309417a7e5ca, a0: 0xa60e4cf3c36163aa, a1: 0xeddeeaf158f90da9, a2: 0x38c5206bbc711e65, a3: 0xf3dbaaf172043a6b, a4: 0x66dd50f94816d7a4, a5: 0x4d099c858d2cf23a}
  - name: turns 14 to 20
    given: {sp: 0x5efe27bcd95a3311, a0: 0x1e26e5ca20f66d3f, a1: 0x4591944370c0dbc8, a2: 0x1f167832eff4c8ae, a3: 0xc303cb3e3f3d94fe, a4: 0xec96e039bd8a00fc, s4: 0xc16d886071bc9dfb, s5: 0xa88d544c0e684e0f, s6: 0x3cc1c9893f7992cb, s7: 0x7e0685de66f3e9e0, s8: 0xcd42b89c9e2b2eef, x0: 0x47c8df325f82b72b, x1: 0xda29d1956bcc1e57, x3: 0xc47dad1559e1a892}
    run: |
      hl.prf.a.l2 [s4, x3.sw<<2], ->a6
      hl.prf.a.l3 [s5, sp<<11], ->a7
      hl.prf.a.l2 [s6, a0.neg<<20], ->ra
      hl.prf.a.l2 [s7, a1.uw<<29], ->s0
      hl.prf.a.l1 [s8, a2.sw<<6], ->s1
      hl.prf.a.l3 [x0, a3<<15], ->s2
      hl.prf.a.l3 [x1, a4.neg<<24], ->s3
    expect: {a6: 0xc16d8861d9434043, a7: 0x99cb3b16e000d60f, ra: 0xe01fba226b8992cb, s0: 0x8c1ea15766f3e9e0, s1: 0xcd42b8989b5d5a6f, s2: 0x2d67fed12a01b72b, s3: 0xa06c47946fcc1e57}
  - name: turns 21 to 24
    given: {sp: 0x28078e66fae220ba, a5: 0xb6474e8cadd395dd, a6: 0xf9db2b22c366703, a7: 0xceea7f219754b935, x2: 0xb49c119b52ab6fed, x3: 0xaeb30823904c05c, t: [0x5c631d0b11134022, 0xa31ba298b975bd70]}
    run: hl.prf.a.l3 [x2, a5.uw<<1], ->s4; hl.prf.a.l2 [x3, a6.sw<<10], ->s5; hl.prf.a.l1 [sp, a7<<19], ->s6; hl.prf.a.l1 [t#1, t#2.neg<<28], ->s7
    expect: {s4: 0xb49c119cae529ba7, s5: 0xaeb313312a0cc5c, s6: 0x2114490cc48a20ba, s7: 0xd0cbc13411134022}
  - name: turns 25
    given: {t: [24, 0x85c6251a8f216b0b, 0x77e4120cf9840822]}
    run: hl.prf.a.l3 [t#2, t#3.uw<<5], ->s8
    expect: {s8: 0x85c62539bfa26f4b}
  - name: turns 26
    given: {t: [24, 25, 0xe68dc4296c312759, 0xe9ca87795efe7334]}
    run: hl.prf.a.l1 [t#3, t#4.sw<<14], ->x0
    expect: {x0: 0xe68ddbe908fe2759}
  - name: turns 27
    given: {t: [24, 25, 26, 0x85b4b66e8521a938], u: [0xdfb9f6644c6873a8]}
    run: hl.prf.a.l2 [t#4, u#1<<23], ->x1
    expect: {x1: 0xb7daeaa85921a938}
  - name: turns 28
    given: {u: [0x35db7e493eecc0fc, 0x321755abe394e5c7]}
    run: hl.prf.a.l3 [u#1, u#2.neg], ->x2
    expect: {x2: 0x3c4289d5b57db35}
  - name: turns 29
    given: {u: [28, 0xda7c2d335734f94e, 0x9ce54fb1794536e0]}
    run: hl.prf.a.l2 [u#2, u#3.uw<<9], ->x3
    expect: {x3: 0xda7c2e25e1a2b94e}
  - name: turns 30
    given: {u: [28, 29, 0xce6d6d280dc830a2, 0xdf02cc4559ba246b]}
    run: hl.prf.a.l1 [u#3, u#4.sw<<18], ->sp
    expect: {sp: 0xce6ed4109f7430a2}
  - name: turns 31
    given: {t: [0x39257d2dba7b586f], u: [28, 29, 30, 0xe03ab857f2889383]}
    run: hl.prf.a.l2 [u#4, t#1<<27], ->a0
    expect: {a0: 0x4e0e931b6a889383}
