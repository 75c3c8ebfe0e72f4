id: PTO-AVS-AGU-LWUI-ALIAS-001
summary: "LWUI: routing, aliasing, nowhere, every code"
instruction: LWUI
origin: avs fill, with the model's results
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
    given: {a0: -91, memory: {0x6d4: f935b63e}}
    run: lwui [zero, 0x1b5], ->a0
    expect: {a0: 0x3eb635f9}
  - name: RegDst is zero
    given: {a0: 0x844, memory: {0x80c: f98d1b2c}}
    run: lwui [a0, -14], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x74c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x724: 678018ce}}
    run: |
      lwui [a0, -10], ->discard25
      lwui [a0, -10], ->discard29
      lwui [a0, -10], ->discard28
      lwui [a0, -10], ->discard24
      lwui [a0, -10], ->discard26
      lwui [a0, -10], ->discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x86c, a0: 0x4e0, a1: 0x9f0, a2: 0xffffffffffffe710, a3: 0x29c8, a4: 0x9d4, a5: 0x5f0, a6: 0x7fc, a7: 0xaa8, ra: 0x8c8, s0: 0xa08, memory: {0x4e4: 3930c04a, 0x604: f12ff176, 0x660: 59e110e1, 0x70c: 0d2d6303, 0x830: 73c01b76, 0x86c: f92925d2, 0x8a4: fb209909, 0x9bc: e990f8df, 0x9c8: b3ada91a, 0x9ec: df92c23d, 0xa0c: 0b0b33b0, 0xa84: a386c8cc}}
    run: |
      lwui [zero, 0x198], ->s1
      lwui [sp, 0], ->s2
      lwui [a0, 1], ->s3
      lwui [a1, -1], ->s4
      lwui [a2, 0x7ff], ->s5
      lwui [a3, -0x800], ->s6
      lwui [a4, -6], ->s7
      lwui [a5, 5], ->s8
      lwui [a6, 13], ->x0
      lwui [a7, -9], ->x1
      lwui [ra, -9], ->x2
      lwui [s0, 1], ->x3
    expect: {s1: 0xe110e159, s2: 0xd22529f9, s3: 0x4ac03039, s4: 0x3dc292df, s5: 0x3632d0d, s6: 0x1aa9adb3, s7: 0xdff890e9, s8: 0x76f12ff1, x0: 0x761bc073, x1: 0xccc886a3, x2: 0x99920fb, x3: 0xb0330b0b}
  - name: turns 12 to 23
    given: {s1: 0x558, s2: 0xa88, s3: 0x4dc, s4: 0x940, s5: 0x980, s6: 0x9fc, s7: 0x564, s8: 0x644, x0: 0x7d4, x1: 0xa68, x2: 0x570, x3: 0xa84, memory: {0x4fc: f5110ca3, 0x534: 53777029, 0x548: 875b7257, 0x568: 4170b690, 0x668: 6550f678, 0x804: 95105412, 0x960: 9b5c9e1f, 0x9b4: a9354882, 0x9d4: 3d92769f, 0xa70: e1bd4bda00000000 c30b4dc8, 0xaac: 67e92678}}
    run: |
      lwui [s1, -9], ->zero
      lwui [s2, -6], ->sp
      lwui [s3, 8], ->a0
      lwui [s4, 8], ->a1
      lwui [s5, 13], ->a2
      lwui [s6, -10], ->a3
      lwui [s7, -7], ->a4
      lwui [s8, 9], ->a5
      lwui [x0, 12], ->a6
      lwui [x1, 4], ->a7
      lwui [x2, -2], ->ra
      lwui [x3, 10], ->s0
    expect: {sp: 0xda4bbde1, a0: 0xa30c11f5, a1: 0x1f9e5c9b, a2: 0x824835a9, a3: 0x9f76923d, a4: 0x57725b87, a5: 0x78f65065, a6: 0x12541095, a7: 0xc84d0bc3, ra: 0x90b67041, s0: 0x7826e967}
  - name: turns 24 to 31
    given: {t: [0x6e8, 0x678, 0x464, 0x70c], u: [0x9cc, 0x748, 0x514, 0x7ac], memory: {0x480: c3c35fc1, 0x4e4: d7ced666, 0x698: 43d0f470, 0x6b8: e57be3ab, 0x710: d7854f8800000000 3769a718, 0x7a4: 3fb5c4f9, 0x9f0: 79c568d5}}
    run: |
      lwui [t#1, -12], ->s1
      lwui [t#2, 8], ->s2
      lwui [t#3, 7], ->s3
      lwui [t#4, 1], ->s4
      lwui [u#1, 9], ->s5
      lwui [u#2, -12], ->s6
      lwui [u#3, -12], ->s7
      lwui [u#4, -2], ->s8
    expect: {s1: 0xabe37be5, s2: 0x70f4d043, s3: 0xc15fc3c3, s4: 0x884f85d7, s5: 0xd568c579, s6: 0x18a76937, s7: 0x66d6ced7, s8: 0xf9c4b53f}
