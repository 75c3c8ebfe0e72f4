id: PTO-AVS-AGU-LWUI-U-ALIAS-001
summary: "LWUI.U: routing, aliasing, nowhere, every code"
instruction: LWUI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x710], u: [28, 29, 30, 31], memory: {0x718: b1a4cf8b}}
    run: lwui.u [t#4, 8], ->u
    expect: {u: [0x8bcfa4b1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x64d], memory: {0x65c: bd7419c0}}
    run: lwui.u [u#4, 15], ->t
    expect: {t: [0xc01974bd, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa24], memory: {0xa1c: 519286de}}
    run: lwui.u [u#1, -8], ->u
    expect: {u: [0xde869251, 0xa24]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x513, memory: {0x518: 07539726}}
    run: lwui.u [x3, 5], ->x3
    expect: {x3: 0x26975307}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x34: 59e49486}}
    run: lwui.u [zero, 52], ->a0
    expect: {a0: 0x8694e459}
  - name: RegDst is zero
    given: {a0: 0x943, memory: {0x950: af76f4e0}}
    run: lwui.u [a0, 13], ->zero
  - name: discard codes
    given: {a0: 0x74c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x748: 797cd079}}
    run: |
      lwui.u [a0, -4], ->discard27
      lwui.u [a0, -4], ->discard25
      lwui.u [a0, -4], ->discard26
      lwui.u [a0, -4], ->discard29
      lwui.u [a0, -4], ->discard24
      lwui.u [a0, -4], ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x862, a0: 0x98c, a1: 0x7d3, a2: 0x8c1, a3: -175, a4: 0xdc0, a5: 0x8d9, a6: 0x4a5, a7: 0x8a7, ra: 0xa57, s0: 0x4ae, memory: {0x49c: 87d857e0, 0x4b4: cd220bc5, 0x5c0: 7f1972af, 0x750: a5acbba2, 0x7d4: 95830c88, 0x868: eba8cdd1, 0x8a0: 39f9a6a7, 0x8c0: 9b2a3c79, 0x8d8: e5aba147, 0x98c: 7faa61ff, 0xa4c: 57162a4a}}
    run: |
      lwui.u [sp, 6], ->s2
      lwui.u [a0, 0], ->s3
      lwui.u [a1, 1], ->s4
      lwui.u [a2, -1], ->s5
      lwui.u [a3, 0x7ff], ->s6
      lwui.u [a4, -0x800], ->s7
      lwui.u [a5, -1], ->s8
      lwui.u [a6, -9], ->x0
      lwui.u [a7, -7], ->x1
      lwui.u [ra, -11], ->x2
      lwui.u [s0, 6], ->x3
    expect: {s2: 0xd1cda8eb, s3: 0xff61aa7f, s4: 0x880c8395, s5: 0x793c2a9b, s6: 0xa2bbaca5, s7: 0xaf72197f, s8: 0x47a1abe5, x0: 0xe057d887, x1: 0xa7a6f939, x2: 0x4a2a1657, x3: 0xc50b22cd}
  - name: turns 11 to 21
    given: {s1: 0x795, s2: 0x8fd, s3: 0x9bf, s4: 0x7b0, s5: 0x462, s6: 0x980, s7: 0x999, s8: 0x520, x0: 0x9ba, x1: 0x89d, x2: 0x542, memory: {0x470: d55710a3, 0x51c: 3ffb1708, 0x53c: 694768eb, 0x788: 67e1fc49, 0x7a8: 9d17d46c, 0x898: 9db3ba1f, 0x900: 8756ca9f, 0x974: ebb864f9, 0x99c: dda1809b, 0x9bc: 9b340e4100000000 352648dd}}
    run: |
      lwui.u [s1, -13], ->sp
      lwui.u [s2, 3], ->a0
      lwui.u [s3, -3], ->a1
      lwui.u [s4, -8], ->a2
      lwui.u [s5, 14], ->a3
      lwui.u [s6, -12], ->a4
      lwui.u [s7, 3], ->a5
      lwui.u [s8, -4], ->a6
      lwui.u [x0, 10], ->a7
      lwui.u [x1, -5], ->ra
      lwui.u [x2, -6], ->s0
    expect: {sp: 0x49fce167, a0: 0x9fca5687, a1: 0x410e349b, a2: 0x6cd4179d, a3: 0xa31057d5, a4: 0xf964b8eb, a5: 0x9b80a1dd, a6: 0x817fb3f, a7: 0xdd482635, ra: 0x1fbab39d, s0: 0xeb684769}
  - name: turns 22 to 31
    given: {sp: 0x73a, x3: 0x510, t: [0x89e, 0x675, 0x452, 0x7d7], u: [0x7f7, 0x69b, 0x755, 0x953], memory: {0x448: d9dd62b9, 0x514: ebf5abfb, 0x674: 95db8343, 0x69c: fbe35f01, 0x73c: c1c5662f, 0x758: afff1e21, 0x7d8: a999a50a, 0x7ec: 13cac9ba, 0x890: f3cdd734, 0x960: bd418746}}
    run: |
      lwui.u [x3, 4], ->s1
      lwui.u [sp, 2], ->s2
      lwui.u [t#1, -14], ->s3
      lwui.u [t#2, -1], ->s4
      lwui.u [t#3, -10], ->s5
      lwui.u [t#4, 1], ->s6
      lwui.u [u#1, -11], ->s7
      lwui.u [u#2, 1], ->s8
      lwui.u [u#3, 3], ->x0
      lwui.u [u#4, 13], ->x1
    expect: {s1: 0xfbabf5eb, s2: 0x2f66c5c1, s3: 0x34d7cdf3, s4: 0x4383db95, s5: 0xb962ddd9, s6: 0xaa599a9, s7: 0xbac9ca13, s8: 0x15fe3fb, x0: 0x211effaf, x1: 0x468741bd}
