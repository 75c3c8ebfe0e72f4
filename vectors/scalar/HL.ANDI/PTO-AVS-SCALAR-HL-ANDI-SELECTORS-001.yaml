id: PTO-AVS-SCALAR-HL-ANDI-SELECTORS-001
summary: "HL.ANDI: routing, own queue, aliasing, nowhere, every code"
instruction: HL.ANDI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x74b723761d7e317b], u: [28, 29, 30, 31]}
    run: hl.andi t#4, -0x7e844e, ->u
    expect: {u: [0x74b723761d003132, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5da1001cad985fc9]}
    run: hl.andi u#4, -0x44738a, ->t
    expect: {t: [0x5da1001cad980c40, 24, 25, 26]}
  - name: U to U
    given: {u: [0x2e4ee2926e239af6]}
    run: hl.andi u#1, 0x428f4, ->u
    expect: {u: [0x8f4, 0x2e4ee2926e239af6]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5b9563cf4070d8b5]}
    run: "(hl.andi t#1, -0x688a74, ->t)*2"
    expect: {t: [0x5b9563cf40105084, 0x5b9563cf40105084, 0x5b9563cf4070d8b5]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9e7c6f0d809c4f36]}
    run: hl.andi t#4, -0x57f4c1, ->t
    expect: {t: [0x9e7c6f0d80880b36, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x538a414e17325f7a]}
    run: "(hl.andi u#1, 0x43bd73, ->u)*2"
    expect: {u: [0x21d72, 0x21d72, 0x538a414e17325f7a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4808da270b8a54d8]}
    run: hl.andi u#4, -0x4ed959, ->u
    expect: {u: [0x4808da270b800480, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x91ba3e23d6319c42}
    run: hl.andi x3, 0x247844, ->x3
    expect: {x3: 0x201840}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.andi zero, -0x12c97c, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xf6506522f6b93e80}
    run: hl.andi a0, -0x7a2320, ->zero
  - name: discard codes
    given: {a0: 0xa7b14eb2e5004f14, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.andi a0, 0x2fbc23, ->discard25
      hl.andi a0, 0x2fbc23, ->discard29
      hl.andi a0, 0x2fbc23, ->discard26
      hl.andi a0, 0x2fbc23, ->discard24
      hl.andi a0, 0x2fbc23, ->discard27
      hl.andi a0, 0x2fbc23, ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x88bc2fa5351ef03b, a0: 0xe00b22fafcbedd3c, a1: 0x9e6f066fe6dce149, a2: 0x5a405f3a4450e066, a3: 0xc1d8014b0c3cc223, a4: 0x8b9eb63d57532e23, a5: 0xef91a2369ff3a639, a6: 0x46af8aba249c7593, a7: 0x8d1e6e8ae1b2109a, ra: 0xc370a479685a5ee4, s0: 0xc2c18679812fcdcd}
    run: |
      hl.andi sp, 0x200635, ->s2
      hl.andi a0, 0, ->s3
      hl.andi a1, 1, ->s4
      hl.andi a2, -1, ->s5
      hl.andi a3, 0x7fffff, ->s6
      hl.andi a4, -0x800000, ->s7
      hl.andi a5, -0xe267d, ->s8
      hl.andi a6, 0x30337f, ->x0
      hl.andi a7, 0x5af8f9, ->x1
      hl.andi ra, -0x652483, ->x2
      hl.andi s0, 0x183aa9, ->x3
    expect: {s2: 49, s4: 1, s5: 0x5a405f3a4450e066, s6: 0x3cc223, s7: 0x8b9eb63d57000000, s8: 0xef91a2369ff18001, x0: 0x103113, x1: 0x121098, x2: 0xc370a479681a5a64, x3: 0x80889}
  - name: turns 11 to 21
    given: {s1: 0x4a1bb38b97fc5a2b, s2: 0x25b9139ef692da79, s3: 0x3579b0da6a70488, s4: 0xa4198cddc0047096, s5: 0xa612952ee6b4ffee, s6: 0x6b9796ba4cacc308, s7: 0xb922c864ef488483, s8: 0xe87199a671c13ad5, x0: 0xe73b2afa5d14a25b, x1: 0xa778885125160484, x2: 0x4d9feb35eceb5fee}
    run: |
      hl.andi s1, 0x16719a, ->sp
      hl.andi s2, -0x13248, ->a0
      hl.andi s3, 0x4b7313, ->a1
      hl.andi s4, 0x4e7e0, ->a2
      hl.andi s5, 0x34d953, ->a3
      hl.andi s6, -0x4c4cfc, ->a4
      hl.andi s7, 0x61dbcd, ->a5
      hl.andi s8, 0x5354c7, ->a6
      hl.andi x0, 0x49a0f3, ->a7
      hl.andi x1, -0x7cd53c, ->ra
      hl.andi x2, 0x1ff30d, ->s0
    expect: {sp: 0x14500a, a0: 0x25b9139ef692c838, a1: 0x30000, a2: 0x46080, a3: 0x34d942, a4: 0x6b9796ba4ca08300, a5: 0x408081, a6: 0x4110c5, a7: 0xa053, ra: 0xa778885125020084, s0: 0xb530c}
  - name: turns 22 to 31
    given: {sp: 0x57fbe5422d6e31ce, x3: 0x3a5b57eaa6e5ed79, t: [0xf89574fb6e26034e, 0x74fee72707b41ce7, 0x1d425d02188a2ef9, 0xb5e03c188070a3c4], u: [0x959c66efffe2d84, 0x4545ae101a957a55, 0xc6db52157b837807, 0x22991c12571f3c1b]}
    run: |
      hl.andi x3, 0xd33ab, ->s1
      hl.andi sp, -0x2ad2c8, ->s2
      hl.andi t#1, 0x73e6f9, ->s3
      hl.andi t#2, 0x3521d0, ->s4
      hl.andi t#3, 0x729bea, ->s5
      hl.andi t#4, 0x51dde2, ->s6
      hl.andi u#1, -0xdb03, ->s7
      hl.andi u#2, -0x606b50, ->s8
      hl.andi u#3, -0x1a1017, ->x0
      hl.andi u#4, -0x37a8a1, ->x1
    expect: {s1: 0x52129, s2: 0x57fbe5422d442108, s3: 0x220248, s4: 0x3400c0, s5: 0x20ae8, s6: 0x5081c0, s7: 0x959c66efffe2484, s8: 0x4545ae101a951010, x0: 0xc6db52157b816801, x1: 0x22991c125708141b}
