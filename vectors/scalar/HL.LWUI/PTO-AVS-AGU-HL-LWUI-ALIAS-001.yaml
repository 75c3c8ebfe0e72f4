id: PTO-AVS-AGU-HL-LWUI-ALIAS-001
summary: "HL.LWUI: routing, aliasing, nowhere, every code"
instruction: HL.LWUI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x51c], u: [28, 29, 30, 31], memory: {0x4e8: 2d158de3}}
    run: hl.lwui [t#4, -13], ->u
    expect: {u: [0xe38d152d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5c8], memory: {0x5d4: 21d0bdc4}}
    run: hl.lwui [u#4, 3], ->t
    expect: {t: [0xc4bdd021, 24, 25, 26]}
  - name: U to U
    given: {u: [0x804], memory: {0x834: 754bccc5}}
    run: hl.lwui [u#1, 12], ->u
    expect: {u: [0xc5cc4b75, 0x804]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8fc, memory: {0x908: e997db05}}
    run: hl.lwui [x3, 3], ->x3
    expect: {x3: 0x5db97e9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x18: 976f78dd}}
    run: hl.lwui [zero, 6], ->a0
    expect: {a0: 0xdd786f97}
  - name: RegDst is zero
    given: {a0: 0x9d0, memory: {0x9b8: 5ff6d670}}
    run: hl.lwui [a0, -6], ->zero
  - name: discard codes
    given: {a0: 0x748, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x740: eb9fbee5}}
    run: |
      hl.lwui [a0, -2], ->discard26
      hl.lwui [a0, -2], ->discard29
      hl.lwui [a0, -2], ->discard28
      hl.lwui [a0, -2], ->discard25
      hl.lwui [a0, -2], ->discard27
      hl.lwui [a0, -2], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xab4, a0: 0x658, a1: 0x550, a2: 0x540, a3: 0xffffffffff8008a8, a4: 0x8007a8, a5: 0x814, a6: 0xa54, a7: 0x6f4, ra: 0x704, s0: 0x488, memory: {0x45c: 273bfe07, 0x53c: 3fd52601, 0x554: 910c79b5, 0x658: 253aad64, 0x6c8: 0b2b5ca4, 0x734: f123fb3a, 0x7a8: 3f43b8b8, 0x820: d9e145a6, 0x8a4: 4b8880f3, 0xa78: db109a0a, 0xaa0: b3be3448}}
    run: |
      hl.lwui [sp, -5], ->s2
      hl.lwui [a0, 0], ->s3
      hl.lwui [a1, 1], ->s4
      hl.lwui [a2, -1], ->s5
      hl.lwui [a3, 0x1fffff], ->s6
      hl.lwui [a4, -0x200000], ->s7
      hl.lwui [a5, 3], ->s8
      hl.lwui [a6, 9], ->x0
      hl.lwui [a7, -11], ->x1
      hl.lwui [ra, 12], ->x2
      hl.lwui [s0, -11], ->x3
    expect: {s2: 0x4834beb3, s3: 0x64ad3a25, s4: 0xb5790c91, s5: 0x126d53f, s6: 0xf380884b, s7: 0xb8b8433f, s8: 0xa645e1d9, x0: 0xa9a10db, x1: 0xa45c2b0b, x2: 0x3afb23f1, x3: 0x7fe3b27}
  - name: turns 11 to 21
    given: {s1: 0x76c, s2: 0x6bc, s3: 0xa40, s4: 0x4f8, s5: 0x900, s6: 0x7b4, s7: 0x6e0, s8: 0x4e8, x0: 0x6f8, x1: 0xa44, x2: 0x600, memory: {0x4c8: 9789461c, 0x534: 05244010, 0x5ec: e31b145f, 0x6c0: d7a8d15b, 0x6d4: d56e0a46, 0x6ec: 0f62e4f3, 0x730: a7bb474a, 0x780: 7f51ee6c, 0x8f0: 85f4173c, 0xa14: e77cd28a, 0xa58: 49136405}}
    run: |
      hl.lwui [s1, -15], ->sp
      hl.lwui [s2, 1], ->a0
      hl.lwui [s3, 6], ->a1
      hl.lwui [s4, 15], ->a2
      hl.lwui [s5, -4], ->a3
      hl.lwui [s6, -13], ->a4
      hl.lwui [s7, -3], ->a5
      hl.lwui [s8, -8], ->a6
      hl.lwui [x0, -3], ->a7
      hl.lwui [x1, -12], ->ra
      hl.lwui [x2, -5], ->s0
    expect: {sp: 0x4a47bba7, a0: 0x5bd1a8d7, a1: 0x5641349, a2: 0x10402405, a3: 0x3c17f485, a4: 0x6cee517f, a5: 0x460a6ed5, a6: 0x1c468997, a7: 0xf3e4620f, ra: 0x8ad27ce7, s0: 0x5f141be3}
  - name: turns 22 to 31
    given: {sp: 0x80c, x3: 0x974, t: [0x4a0, 0x9dc, 0x62c, 0x4c4], u: [0x7a4, 0x868, 0x674, 0x6f4], memory: {0x48c: 7b55d5be, 0x4d0: ff1eb3e2, 0x664: c71ece0c, 0x6b0: 23781731, 0x6dc: b58eaee2, 0x7c4: 3f7e5a49, 0x7f0: 7de25752, 0x848: 0b314514, 0x99c: d7ea0a5d, 0x9ac: 352810f5}}
    run: |
      hl.lwui [x3, 10], ->s1
      hl.lwui [sp, -7], ->s2
      hl.lwui [t#1, -5], ->s3
      hl.lwui [t#2, -12], ->s4
      hl.lwui [t#3, 14], ->s5
      hl.lwui [t#4, 3], ->s6
      hl.lwui [u#1, 8], ->s7
      hl.lwui [u#2, -8], ->s8
      hl.lwui [u#3, 15], ->x0
      hl.lwui [u#4, -6], ->x1
    expect: {s1: 0x5d0aead7, s2: 0x5257e27d, s3: 0xbed5557b, s4: 0xf5102835, s5: 0xcce1ec7, s6: 0xe2b31eff, s7: 0x495a7e3f, s8: 0x1445310b, x0: 0x31177823, x1: 0xe2ae8eb5}
