id: PTO-AVS-SCALAR-HL-XORIW-SELECTORS-001
summary: "HL.XORIW: routing, own queue, aliasing, nowhere, every code"
instruction: HL.XORIW
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x777acf86e882aeea], u: [28, 29, 30, 31]}
    run: hl.xoriw t#4, -0x7c0bde, ->u
    expect: {u: [0x17015ac8, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9a71ca6da94169d1]}
    run: hl.xoriw u#4, 0xa40ff, ->t
    expect: {t: [0xffffffffa94b292e, 24, 25, 26]}
  - name: U to U
    given: {u: [0xde0f511fa1984e92]}
    run: hl.xoriw u#1, 0x64213c, ->u
    expect: {u: [0xffffffffa1fc6fae, 0xde0f511fa1984e92]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x14e44595da45cf06]}
    run: "(hl.xoriw t#1, -0x3028b2, ->t)*2"
    expect: {t: [0xffffffffda45cf06, 0x258a1848, 0x14e44595da45cf06]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe0f8feba03409d0c]}
    run: hl.xoriw t#4, 0x218404, ->t
    expect: {t: [0x3611908, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xfd9ee9c46e890436]}
    run: "(hl.xoriw u#1, -0x7bcd0, ->u)*2"
    expect: {u: [0x6e890436, 0xffffffff91714706, 0xfd9ee9c46e890436]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x11bef32be9d77a31]}
    run: hl.xoriw u#4, -0x74fbdf, ->u
    expect: {u: [0x165c7e10, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8be60ec28d1c94da}
    run: hl.xoriw x3, -0x7b5122, ->x3
    expect: {x3: 0x72983a04}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.xoriw zero, -0x3209d, ->a0
    expect: {a0: 0xfffffffffffcdf63}
  - name: RegDst is zero
    given: {a0: 0x2c113a4723655e5d}
    run: hl.xoriw a0, 0x263ed0, ->zero
  - name: discard codes
    given: {a0: 0x669b6e91d9554d15, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.xoriw a0, -0x93149, ->discard26
      hl.xoriw a0, -0x93149, ->discard29
      hl.xoriw a0, -0x93149, ->discard27
      hl.xoriw a0, -0x93149, ->discard25
      hl.xoriw a0, -0x93149, ->discard24
      hl.xoriw a0, -0x93149, ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x98283540376b6867, a0: 0x8c8f37ab8cef63e2, a1: 0xdc1591b20db47ae6, a2: 0xdfd360cf817f32a1, a3: 0xaa6bb0b7bfdd1d4, a4: 0xf919595cf5e5aa27, a5: 0xca0d0dc7534b3b8f, a6: 0x8b884d22e471931e, a7: 0x31fdc5b7126eb012, ra: 0x8082fb2b76599e10, s0: 0x79f188e91728ac2}
    run: |
      hl.xoriw sp, -0x3c8515, ->s2
      hl.xoriw a0, 0, ->s3
      hl.xoriw a1, 1, ->s4
      hl.xoriw a2, -1, ->s5
      hl.xoriw a3, 0x7fffff, ->s6
      hl.xoriw a4, -0x800000, ->s7
      hl.xoriw a5, -0x1ba2f8, ->s8
      hl.xoriw a6, 0x5d51fa, ->x0
      hl.xoriw a7, 0x32df24, ->x1
      hl.xoriw ra, 0x4250db, ->x2
      hl.xoriw s0, 0x7a8664, ->x3
    expect: {s2: 0xffffffffc8a8128c, s3: 0xffffffff8cef63e2, s4: 0xdb47ae7, s5: 0x7e80cd5e, s6: 0x7b822e2b, s7: 0xa65aa27, s8: 0xffffffffacaf6687, x0: 0xffffffffe42cc2e4, x1: 0x125c6f36, x2: 0x761bcecb, x3: 0xffffffff91080ca6}
  - name: turns 11 to 21
    given: {s1: 0xb0761863bc5cab12, s2: 0x9482b17aec2cce31, s3: 0x3a2f41f144dcfc5a, s4: 0xfd9e762675d7db80, s5: 0xf778d884aee073db, s6: 0x9b5eb99b11938df8, s7: 0x2657eadb1c92722c, s8: 0x6cc4c206680064a6, x0: 0x3647592389a3bf2c, x1: 0x64a1a6ce14ad1ef, x2: 0xcf80094c28f8f7c9}
    run: |
      hl.xoriw s1, -0x1fc0af, ->sp
      hl.xoriw s2, 0x526597, ->a0
      hl.xoriw s3, -0x4e1dbf, ->a1
      hl.xoriw s4, -0x6d07b1, ->a2
      hl.xoriw s5, -0x16d31e, ->a3
      hl.xoriw s6, -0x7696db, ->a4
      hl.xoriw s7, 0x7bf3db, ->a5
      hl.xoriw s8, 0x56bb43, ->a6
      hl.xoriw x0, 0x668fb8, ->a7
      hl.xoriw x1, -0x4e27f9, ->ra
      hl.xoriw x2, 0x1fe9d5, ->s0
    expect: {sp: 0x43bc9443, a0: 0xffffffffec7eaba6, a1: 0xffffffffbb6d1e1b, a2: 0xffffffff8a4523cf, a3: 0x51095f39, a4: 0xffffffffee1ae4dd, a5: 0x1ce981f7, a6: 0x6856dfe5, a7: 0xffffffff89c53094, ra: 0x1efb09e8, s0: 0x28e71e1c}
  - name: turns 22 to 31
    given: {sp: 0xcc749ed77b2f47ee, x3: 0xc75b301c16574eb, t: [0x4883f8ecc842a01f, 0x7bac5a98ab7c04e4, 0xf2c9f3c75775759f, 0x8a22f3f6468fdc3a], u: [0x8b813a1d3cc7d855, 0x18c6043bcaa7f3a7, 0x4303f01704928fc3, 0xb436264f2fecaf30]}
    run: |
      hl.xoriw x3, -0x738ee1, ->s1
      hl.xoriw sp, 0x4576bd, ->s2
      hl.xoriw t#1, -0x431074, ->s3
      hl.xoriw t#2, -0x62c2f, ->s4
      hl.xoriw t#3, 0x2c9b9a, ->s5
      hl.xoriw t#4, 0x58fa74, ->s6
      hl.xoriw u#1, 0x2bffed, ->s7
      hl.xoriw u#2, 0x2e373e, ->s8
      hl.xoriw u#3, 0xec038, ->x0
      hl.xoriw u#4, -0x7ec576, ->x1
    expect: {s1: 0x3ee905f4, s2: 0x7b6a3153, s3: 0x37fe4f93, s4: 0x5485d735, s5: 0x5759ee05, s6: 0x46d7264e, s7: 0x3cec27b8, s8: 0xffffffffca89c499, x0: 0x49c4ffb, x1: 0xffffffffd06d95ba}
