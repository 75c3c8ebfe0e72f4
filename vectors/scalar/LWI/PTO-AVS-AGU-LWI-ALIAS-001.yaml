id: PTO-AVS-AGU-LWI-ALIAS-001
summary: "LWI: routing, aliasing, nowhere, every code"
instruction: LWI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x928], u: [28, 29, 30, 31], memory: {0x91c: a7eac1f8}}
    run: lwi [t#4, -3], ->u
    expect: {u: [0xfffffffff8c1eaa7, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x96c], memory: {0x950: 65c27310}}
    run: lwi [u#4, -7], ->t
    expect: {t: [0x1073c265, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6e8], memory: {0x6e4: 7f185018}}
    run: lwi [u#1, -1], ->u
    expect: {u: [0x1850187f, 0x6e8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x434, memory: {0x454: ed862af3}}
    run: lwi [x3, 8], ->x3
    expect: {x3: 0xfffffffff32a86ed}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x18: eb9f439c}}
    run: lwi [zero, 6], ->a0
    expect: {a0: 0xffffffff9c439feb}
  - name: RegDst is zero
    given: {a0: 0xa78, memory: {0xa70: d5bd656a}}
    run: lwi [a0, -2], ->zero
  - name: discard codes
    given: {a0: 0x66c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x648: 3f4852b0}}
    run: lwi [a0, -9], ->discard28; lwi [a0, -9], ->discard27; lwi [a0, -9], ->discard26; lwi [a0, -9], ->discard24; lwi [a0, -9], ->discard29; lwi [a0, -9], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x934, a0: 0x59c, a1: 0x76c, a2: 0x7d0, a3: 0xffffffffffffe9f0, a4: 0x2894, a5: 0x58c, a6: 0x9cc, a7: 0x510, ra: 0x8b8, s0: 0xa78, memory: {0x50c: 6b6f15f7, 0x59c: 81af1189, 0x770: 3feed364, 0x7cc: 2577bb54, 0x894: 09067d58, 0x8bc: 152e157a, 0x91c: 13fa5192, 0x9bc: 933ddd4e, 0x9ec: 5d3b7a5f, 0xa84: bbd69a83}}
    run: |
      lwi [sp, -6], ->s2
      lwi [a0, 0], ->s3
      lwi [a1, 1], ->s4
      lwi [a2, -1], ->s5
      lwi [a3, 0x7ff], ->s6
      lwi [a4, -0x800], ->s7
      lwi [a5, 4], ->s8
      lwi [a6, -4], ->x0
      lwi [a7, -1], ->x1
      lwi [ra, 1], ->x2
      lwi [s0, 3], ->x3
    expect: {s2: 0xffffffff9251fa13, s3: 0xffffffff8911af81, s4: 0x64d3ee3f, s5: 0x54bb7725, s6: 0x5f7a3b5d, s7: 0x587d0609, s8: 0xffffffff8911af81, x0: 0x4edd3d93, x1: 0xfffffffff7156f6b, x2: 0x7a152e15, x3: 0xffffffff839ad6bb}
  - name: turns 11 to 21
    given: {s1: 0x68c, s2: 0x6b8, s3: 0x7d8, s4: 0xa8c, s5: 0x8e8, s6: 0x8f0, s7: 0x760, s8: 0x9a8, x0: 0x4c4, x1: 0x7b8, x2: 0x6e0, memory: {0x4f8: 135eb06f, 0x664: a3b64e9c, 0x684: 5f51e827, 0x70c: 47ff9ddf, 0x758: 0d1a10b2, 0x79c: 07c559b8, 0x800: 6d9c0e31, 0x8e0: dba251f1, 0x8f0: e32d54c1, 0x96c: bb9553f4, 0xab0: 050a57b0}}
    run: |
      lwi [s1, -10], ->sp
      lwi [s2, -13], ->a0
      lwi [s3, 10], ->a1
      lwi [s4, 9], ->a2
      lwi [s5, 2], ->a3
      lwi [s6, -4], ->a4
      lwi [s7, -2], ->a5
      lwi [s8, -15], ->a6
      lwi [x0, 13], ->a7
      lwi [x1, -7], ->ra
      lwi [x2, 11], ->s0
    expect: {sp: 0xffffffff9c4eb6a3, a0: 0x27e8515f, a1: 0x310e9c6d, a2: 0xffffffffb0570a05, a3: 0xffffffffc1542de3, a4: 0xfffffffff151a2db, a5: 0xffffffffb2101a0d, a6: 0xfffffffff45395bb, a7: 0x6fb05e13, ra: 0xffffffffb859c507, s0: 0xffffffffdf9dff47}
  - name: turns 22 to 31
    given: {sp: 0x898, x3: 0xa70, t: [0x5cc, 0x7dc, 0x578, 0x544], u: [0x878, 0x98c, 0xa6c, 0x75c], memory: {0x55c: 09bbd193, 0x574: b9e25bc0, 0x5e4: 051ea2fc, 0x73c: 1b46ea76, 0x7cc: 01efa634, 0x8ac: abab041d, 0x8d0: 512cfff8, 0x978: 790291b8, 0xa68: 6b52ee40, 0xaa4: 9bb1385e}}
    run: |
      lwi [x3, -2], ->s1
      lwi [sp, 14], ->s2
      lwi [t#1, 6], ->s3
      lwi [t#2, -4], ->s4
      lwi [t#3, -1], ->s5
      lwi [t#4, 6], ->s6
      lwi [u#1, 13], ->s7
      lwi [u#2, -5], ->s8
      lwi [u#3, 14], ->x0
      lwi [u#4, -8], ->x1
    expect: {s1: 0x40ee526b, s2: 0xfffffffff8ff2c51, s3: 0xfffffffffca21e05, s4: 0x34a6ef01, s5: 0xffffffffc05be2b9, s6: 0xffffffff93d1bb09, s7: 0x1d04abab, s8: 0xffffffffb8910279, x0: 0x5e38b19b, x1: 0x76ea461b}
