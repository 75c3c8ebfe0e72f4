id: PTO-AVS-SCALAR-HL-SUBIW-SELECTORS-001
summary: "HL.SUBIW: routing, own queue, aliasing, nowhere, every code"
instruction: HL.SUBIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6f0e8b3d004a2f9f], u: [28, 29, 30, 31]}
    run: hl.subiw t#4, 0xba3cbe, ->u
    expect: {u: [0xffffffffff8ff2e1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xf2ea78b8aa97785d]}
    run: hl.subiw u#4, 0x23b2b3, ->t
    expect: {t: [0xffffffffaa73c5aa, 24, 25, 26]}
  - name: U to U
    given: {u: [0x286ab738be1d6bbd]}
    run: hl.subiw u#1, 0x4d7145, ->u
    expect: {u: [0xffffffffbdcffa78, 0x286ab738be1d6bbd]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3e0b675e77c38689]}
    run: hl.subiw t#1, 0x50f56e, ->t; hl.subiw t#1, 0x50f56e, ->t
    expect: {t: [0x77219bad, 0x7772911b, 0x3e0b675e77c38689]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xfb51279a35cb80d4]}
    run: hl.subiw t#4, 0x4b97b0, ->t
    expect: {t: [0x357fe924, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x97e5d8afa99fa50b]}
    run: hl.subiw u#1, 0xcb090c, ->u; hl.subiw u#1, 0xcb090c, ->u
    expect: {u: [0xffffffffa80992f3, 0xffffffffa8d49bff, 0x97e5d8afa99fa50b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x74010aa6df6b3080]}
    run: hl.subiw u#4, 0x93cc66, ->u
    expect: {u: [0xffffffffded7641a, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x37ee53774f443f30}
    run: hl.subiw x3, 0x9c0cb1, ->x3
    expect: {x3: 0x4ea8327f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.subiw zero, 0xebf81b, ->a0
    expect: {a0: 0xffffffffff1407e5}
  - name: RegDst is zero
    given: {a0: 0x484c12524f04a677}
    run: hl.subiw a0, 0xa1a5e4, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xf8c85316a0c074a0, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.subiw a0, 0x688e07, ->discard28
      hl.subiw a0, 0x688e07, ->discard29
      hl.subiw a0, 0x688e07, ->discard26
      hl.subiw a0, 0x688e07, ->discard25
      hl.subiw a0, 0x688e07, ->discard24
      hl.subiw a0, 0x688e07, ->discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xdba96aee3f80f13e, a0: 0x7a799d05b495fc2e, a1: 0xbe897d8308a87aa9, a2: 0xc1888e59d043f88, a3: 0x254e0a6e685d375, a4: 0x5428a6f9815ecc23, a5: 0xeb4a290291ee9258, a6: 0x605e7b489dfb650, a7: 0x1bb9121fbc22080b, ra: 0x15e594acd9a4f3e, s0: 0xaeefda514d8cd6c3}
    run: |
      hl.subiw zero, 0x7a5af5, ->s1
      hl.subiw sp, 0, ->s2
      hl.subiw a0, 1, ->s3
      hl.subiw a1, 0xffffff, ->s4
      hl.subiw a2, 0x7fffff, ->s5
      hl.subiw a3, 0x800000, ->s6
      hl.subiw a4, 0x42fdf2, ->s7
      hl.subiw a5, 0x579f93, ->s8
      hl.subiw a6, 0x223547, ->x0
      hl.subiw a7, 0x7c4880, ->x1
      hl.subiw ra, 0xa99506, ->x2
      hl.subiw s0, 0xf413a1, ->x3
    expect: {s1: 0xffffffffff85a50b, s2: 0x3f80f13e, s3: 0xffffffffb495fc2d, s4: 0x7a87aaa, s5: 0xffffffff9c843f89, s6: 0xffffffffe605d375, s7: 0xffffffff811bce31, s8: 0xffffffff9196f2c5, x0: 0xffffffff89bd8109, x1: 0xffffffffbba5bf8b, x2: 0xffffffffccf0ba38, x3: 0x4c98c322}
  - name: turns 12 to 23
    given: {s1: 0xe897bd60b4ff9ab4, s2: 0x341d9297dda0c0ae, s3: 0x6e96c1adfffff8d7, s4: 0x708ba314b5fdab48, s5: 0x6a09f0ba94dc6ee0, s6: 0x381f7c1b596bd66a, s7: 0xbf110fe27f72cd54, s8: 0x380234f733e14773, x0: 0x6a691bc2f84b9652, x1: 0x5348cdcae4922bfe, x2: 0x87a465189eb686ba, x3: 0x902094ea508d0c4d}
    run: |
      hl.subiw s1, 0x4fc016, ->zero
      hl.subiw s2, 0xb843c2, ->sp
      hl.subiw s3, 0x9e739b, ->a0
      hl.subiw s4, 0x9a1a16, ->a1
      hl.subiw s5, 0xf519f8, ->a2
      hl.subiw s6, 0x58a8cd, ->a3
      hl.subiw s7, 0x1f460, ->a4
      hl.subiw s8, 0x9ec1c3, ->a5
      hl.subiw x0, 0xd3d690, ->a6
      hl.subiw x1, 0xfa91a5, ->a7
      hl.subiw x2, 0xfa34d2, ->ra
      hl.subiw x3, 0x8f7ec, ->s0
    expect: {sp: 0xffffffffdce87cec, a0: 0xffffffffff61853c, a1: 0xffffffffb5639132, a2: 0xffffffff93e754e8, a3: 0x59132d9d, a4: 0x7f70d8f4, a5: 0x334285b0, a6: 0xfffffffff777bfc2, a7: 0xffffffffe3979a59, ra: 0xffffffff9dbc51e8, s0: 0x50841461}
  - name: turns 24 to 31
    given: {t: [0x3932e482aea1a5c4, 0xdd32388b05a31c92, 0xa4fb7342571c2930, 0x3846a74ae43f08fc], u: [0x620dc0b31412a91b, 0x85ff7eafc6f4ec85, 0x70439927f4f8467c, 0xb695a411845afc07]}
    run: |
      hl.subiw t#1, 0x25f97c, ->s1
      hl.subiw t#2, 0x510354, ->s2
      hl.subiw t#3, 0xbbca5d, ->s3
      hl.subiw t#4, 0x39b1a3, ->s4
      hl.subiw u#1, 0x4755a4, ->s5
      hl.subiw u#2, 0x8efb78, ->s6
      hl.subiw u#3, 0x52abba, ->s7
      hl.subiw u#4, 0xacdc43, ->s8
    expect: {s1: 0xffffffffae7bac48, s2: 0x552193e, s3: 0x56605ed3, s4: 0xffffffffe4055759, s5: 0x13cb5377, s6: 0xffffffffc665f10d, s7: 0xfffffffff4a59ac2, s8: 0xffffffff83ae1fc4}
