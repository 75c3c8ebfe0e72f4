id: PTO-AVS-SCALAR-HL-SUBIW-SELECTORS-001
summary: "HL.SUBIW: routing, own queue, aliasing, nowhere, every code"
instruction: HL.SUBIW
origin: avs fill, with the model's results
expect: {}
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
    run: "(hl.subiw t#1, 0x50f56e, ->t)*2"
    expect: {t: [0x77219bad, 0x7772911b, 0x3e0b675e77c38689]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xfb51279a35cb80d4]}
    run: hl.subiw t#4, 0x4b97b0, ->t
    expect: {t: [0x357fe924, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x97e5d8afa99fa50b]}
    run: "(hl.subiw u#1, 0xcb090c, ->u)*2"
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
  - name: discard codes
    given: {a0: 0xf8c85316a0c074a0, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.subiw a0, 0x688e07, ->discard28
      hl.subiw a0, 0x688e07, ->discard29
      hl.subiw a0, 0x688e07, ->discard26
      hl.subiw a0, 0x688e07, ->discard25
      hl.subiw a0, 0x688e07, ->discard24
      hl.subiw a0, 0x688e07, ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xd2541c25e53dc59a, a0: 0xdba96aee3f80f13e, a1: 0x7a799d05b495fc2e, a2: 0xbe897d8308a87aa9, a3: 0xc1888e59d043f88, a4: 0x254e0a6e685d375, a5: 0x5428a6f9815ecc23, a6: 0xeb4a290291ee9258, a7: 0x605e7b489dfb650, ra: 0x1bb9121fbc22080b, s0: 0x15e594acd9a4f3e}
    run: |
      hl.subiw sp, 0x7a5af5, ->s2
      hl.subiw a0, 0, ->s3
      hl.subiw a1, 1, ->s4
      hl.subiw a2, 0xffffff, ->s5
      hl.subiw a3, 0x7fffff, ->s6
      hl.subiw a4, 0x800000, ->s7
      hl.subiw a5, 0x42fdf2, ->s8
      hl.subiw a6, 0x579f93, ->x0
      hl.subiw a7, 0x223547, ->x1
      hl.subiw ra, 0x7c4880, ->x2
      hl.subiw s0, 0xa99506, ->x3
    expect: {s2: 0xffffffffe4c36aa5, s3: 0x3f80f13e, s4: 0xffffffffb495fc2d, s5: 0x7a87aaa, s6: 0xffffffff9c843f89, s7: 0xffffffffe605d375, s8: 0xffffffff811bce31, x0: 0xffffffff9196f2c5, x1: 0xffffffff89bd8109, x2: 0xffffffffbba5bf8b, x3: 0xffffffffccf0ba38}
  - name: turns 11 to 21
    given: {s1: 0xaeefda514d8cd6c3, s2: 0xe897bd60b4ff9ab4, s3: 0x341d9297dda0c0ae, s4: 0x6e96c1adfffff8d7, s5: 0x708ba314b5fdab48, s6: 0x6a09f0ba94dc6ee0, s7: 0x381f7c1b596bd66a, s8: 0xbf110fe27f72cd54, x0: 0x380234f733e14773, x1: 0x6a691bc2f84b9652, x2: 0x5348cdcae4922bfe}
    run: |
      hl.subiw s1, 0xf413a1, ->sp
      hl.subiw s2, 0x4fc016, ->a0
      hl.subiw s3, 0xb843c2, ->a1
      hl.subiw s4, 0x9e739b, ->a2
      hl.subiw s5, 0x9a1a16, ->a3
      hl.subiw s6, 0xf519f8, ->a4
      hl.subiw s7, 0x58a8cd, ->a5
      hl.subiw s8, 0x1f460, ->a6
      hl.subiw x0, 0x9ec1c3, ->a7
      hl.subiw x1, 0xd3d690, ->ra
      hl.subiw x2, 0xfa91a5, ->s0
    expect: {sp: 0x4c98c322, a0: 0xffffffffb4afda9e, a1: 0xffffffffdce87cec, a2: 0xffffffffff61853c, a3: 0xffffffffb5639132, a4: 0xffffffff93e754e8, a5: 0x59132d9d, a6: 0x7f70d8f4, a7: 0x334285b0, ra: 0xfffffffff777bfc2, s0: 0xffffffffe3979a59}
  - name: turns 22 to 31
    given: {sp: 0x902094ea508d0c4d, x3: 0x87a465189eb686ba, t: [0x3932e482aea1a5c4, 0xdd32388b05a31c92, 0xa4fb7342571c2930, 0x3846a74ae43f08fc], u: [0x620dc0b31412a91b, 0x85ff7eafc6f4ec85, 0x70439927f4f8467c, 0xb695a411845afc07]}
    run: |
      hl.subiw x3, 0xfa34d2, ->s1
      hl.subiw sp, 0x8f7ec, ->s2
      hl.subiw t#1, 0x25f97c, ->s3
      hl.subiw t#2, 0x510354, ->s4
      hl.subiw t#3, 0xbbca5d, ->s5
      hl.subiw t#4, 0x39b1a3, ->s6
      hl.subiw u#1, 0x4755a4, ->s7
      hl.subiw u#2, 0x8efb78, ->s8
      hl.subiw u#3, 0x52abba, ->x0
      hl.subiw u#4, 0xacdc43, ->x1
    expect: {s1: 0xffffffff9dbc51e8, s2: 0x50841461, s3: 0xffffffffae7bac48, s4: 0x552193e, s5: 0x56605ed3, s6: 0xffffffffe4055759, s7: 0x13cb5377, s8: 0xffffffffc665f10d, x0: 0xfffffffff4a59ac2, x1: 0xffffffff83ae1fc4}
