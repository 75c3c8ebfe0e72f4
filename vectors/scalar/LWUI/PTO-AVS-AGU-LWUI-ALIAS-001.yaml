id: PTO-AVS-AGU-LWUI-ALIAS-001
summary: "LWUI: routing, aliasing, nowhere, every code"
instruction: LWUI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x968], u: [28, 29, 30, 31], memory: {0x99c: 7f561a27}}
    run: lwui [t#4, 13], ->u
    expect: {u: [0x271a567f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x44c], memory: {0x478: 1f9fc2f5}}
    run: lwui [u#4, 11], ->t
    expect: {t: [0xf5c29f1f, 24, 25, 26]}
  - name: U to U
    given: {u: [0x654], memory: {0x690: abddc738}}
    run: lwui [u#1, 15], ->u
    expect: {u: [0x38c7ddab, 0x654]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x9ec, memory: {0x9c4: f7829920}}
    run: lwui [x3, -10], ->x3
    expect: {x3: 0x209982f7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x18: f935b63e}}
    run: lwui [zero, 6], ->a0
    expect: {a0: 0x3eb635f9}
  - name: RegDst is zero
    given: {a0: 0x500, memory: {0x4e0: f712ba26}}
    run: lwui [a0, -8], ->zero
  - name: discard codes
    given: {a0: 0x844, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x80c: f98d1b2c}}
    run: |
      lwui [a0, -14], ->discard24
      lwui [a0, -14], ->discard27
      lwui [a0, -14], ->discard25
      lwui [a0, -14], ->discard29
      lwui [a0, -14], ->discard26
      lwui [a0, -14], ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x63c, a0: 0xad0, a1: 0x5dc, a2: 0x558, a3: 0xffffffffffffe908, a4: 0x29c8, a5: 0x9d4, a6: 0x5f0, a7: 0x7fc, ra: 0xaa8, s0: 0x8c8, memory: {0x554: 9d0b0e80, 0x5e0: 553cd9a0, 0x604: f12ff176, 0x660: e557832e, 0x830: 73c01b76, 0x8a4: fb209909, 0x904: 0d2d6303, 0x9bc: e990f8df, 0x9c8: b3ada91a, 0xa84: a386c8cc, 0xad0: 8557c6a4}}
    run: |
      lwui [sp, 9], ->s2
      lwui [a0, 0], ->s3
      lwui [a1, 1], ->s4
      lwui [a2, -1], ->s5
      lwui [a3, 0x7ff], ->s6
      lwui [a4, -0x800], ->s7
      lwui [a5, -6], ->s8
      lwui [a6, 5], ->x0
      lwui [a7, 13], ->x1
      lwui [ra, -9], ->x2
      lwui [s0, -9], ->x3
    expect: {s2: 0x2e8357e5, s3: 0xa4c65785, s4: 0xa0d93c55, s5: 0x800e0b9d, s6: 0x3632d0d, s7: 0x1aa9adb3, s8: 0xdff890e9, x0: 0x76f12ff1, x1: 0x761bc073, x2: 0xccc886a3, x3: 0x99920fb}
  - name: turns 11 to 21
    given: {s1: 0xa08, s2: 0x558, s3: 0xa88, s4: 0x4dc, s5: 0x940, s6: 0x980, s7: 0x9fc, s8: 0x564, x0: 0x644, x1: 0x7d4, x2: 0xa68, memory: {0x4fc: f5110ca3, 0x534: 53777029, 0x548: 875b7257, 0x668: 6550f678, 0x804: 95105412, 0x960: 9b5c9e1f, 0x9b4: a9354882, 0x9d4: 3d92769f, 0xa0c: 0b0b33b0, 0xa70: e1bd4bda00000000 c30b4dc8}}
    run: |
      lwui [s1, 1], ->sp
      lwui [s2, -9], ->a0
      lwui [s3, -6], ->a1
      lwui [s4, 8], ->a2
      lwui [s5, 8], ->a3
      lwui [s6, 13], ->a4
      lwui [s7, -10], ->a5
      lwui [s8, -7], ->a6
      lwui [x0, 9], ->a7
      lwui [x1, 12], ->ra
      lwui [x2, 4], ->s0
    expect: {sp: 0xb0330b0b, a0: 0x29707753, a1: 0xda4bbde1, a2: 0xa30c11f5, a3: 0x1f9e5c9b, a4: 0x824835a9, a5: 0x9f76923d, a6: 0x57725b87, a7: 0x78f65065, ra: 0x12541095, s0: 0xc84d0bc3}
  - name: turns 22 to 31
    given: {sp: 0xa84, x3: 0x570, t: [0x6e8, 0x678, 0x464, 0x70c], u: [0x9cc, 0x748, 0x514, 0x7ac], memory: {0x480: c3c35fc1, 0x4e4: d7ced666, 0x568: 4170b690, 0x698: 43d0f470, 0x6b8: e57be3ab, 0x710: d7854f8800000000 3769a718, 0x7a4: 3fb5c4f9, 0x9f0: 79c568d5, 0xaac: 67e92678}}
    run: |
      lwui [x3, -2], ->s1
      lwui [sp, 10], ->s2
      lwui [t#1, -12], ->s3
      lwui [t#2, 8], ->s4
      lwui [t#3, 7], ->s5
      lwui [t#4, 1], ->s6
      lwui [u#1, 9], ->s7
      lwui [u#2, -12], ->s8
      lwui [u#3, -12], ->x0
      lwui [u#4, -2], ->x1
    expect: {s1: 0x90b67041, s2: 0x7826e967, s3: 0xabe37be5, s4: 0x70f4d043, s5: 0xc15fc3c3, s6: 0x884f85d7, s7: 0xd568c579, s8: 0x18a76937, x0: 0x66d6ced7, x1: 0xf9c4b53f}
