id: PTO-AVS-AGU-LWI-ALIAS-001
summary: "LWI: routing, aliasing, nowhere, every code"
instruction: LWI
origin: avs fill, with the model's results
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
    given: {a0: -91, memory: {0x6ec: eb9f439c}}
    run: lwi [zero, 0x1bb], ->a0
    expect: {a0: 0xffffffff9c439feb}
  - name: RegDst is zero
    given: {a0: 0xa78, memory: {0xa70: d5bd656a}}
    run: lwi [a0, -2], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x66c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x648: 3f4852b0}}
    run: |
      lwi [a0, -9], ->discard28
      lwi [a0, -9], ->discard27
      lwi [a0, -9], ->discard26
      lwi [a0, -9], ->discard24
      lwi [a0, -9], ->discard29
      lwi [a0, -9], ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x8d0, a0: 0x4b4, a1: 0x6e0, a2: 0xffffffffffffe8a8, a3: 0x29ec, a4: 0x8d0, a5: 0x58c, a6: 0x9cc, a7: 0x510, ra: 0x8b8, s0: 0xa78, memory: {0x4b8: e315abef, 0x50c: 6b6f15f7, 0x59c: 81af1189, 0x6dc: 29ea368f, 0x894: 09067d58, 0x8a4: 2577bb54, 0x8bc: 152e157a, 0x8d0: 23c91802, 0x91c: 1f9ad93d, 0x9bc: 933ddd4e, 0x9ec: 5d3b7a5f, 0xa84: bbd69a83}}
    run: |
      lwi [zero, 0x247], ->s1
      lwi [sp, 0], ->s2
      lwi [a0, 1], ->s3
      lwi [a1, -1], ->s4
      lwi [a2, 0x7ff], ->s5
      lwi [a3, -0x800], ->s6
      lwi [a4, -15], ->s7
      lwi [a5, 4], ->s8
      lwi [a6, -4], ->x0
      lwi [a7, -1], ->x1
      lwi [ra, 1], ->x2
      lwi [s0, 3], ->x3
    expect: {s1: 0x3dd99a1f, s2: 0x218c923, s3: 0xffffffffefab15e3, s4: 0xffffffff8f36ea29, s5: 0x54bb7725, s6: 0x5f7a3b5d, s7: 0x587d0609, s8: 0xffffffff8911af81, x0: 0x4edd3d93, x1: 0xfffffffff7156f6b, x2: 0x7a152e15, x3: 0xffffffff839ad6bb}
  - name: turns 12 to 23
    given: {s1: 0x68c, s2: 0x6b8, s3: 0x7d8, s4: 0xa8c, s5: 0x8e8, s6: 0x8f0, s7: 0x760, s8: 0x9a8, x0: 0x4c4, x1: 0x7b8, x2: 0x6e0, x3: 0xa70, memory: {0x4f8: 135eb06f, 0x664: a3b64e9c, 0x684: 5f51e827, 0x70c: 47ff9ddf, 0x758: 0d1a10b2, 0x79c: 07c559b8, 0x800: 6d9c0e31, 0x8e0: dba251f1, 0x8f0: e32d54c1, 0x96c: bb9553f4, 0xa68: 6b52ee40, 0xab0: 050a57b0}}
    run: |
      lwi [s1, -10], ->zero
      lwi [s2, -13], ->sp
      lwi [s3, 10], ->a0
      lwi [s4, 9], ->a1
      lwi [s5, 2], ->a2
      lwi [s6, -4], ->a3
      lwi [s7, -2], ->a4
      lwi [s8, -15], ->a5
      lwi [x0, 13], ->a6
      lwi [x1, -7], ->a7
      lwi [x2, 11], ->ra
      lwi [x3, -2], ->s0
    expect: {sp: 0x27e8515f, a0: 0x310e9c6d, a1: 0xffffffffb0570a05, a2: 0xffffffffc1542de3, a3: 0xfffffffff151a2db, a4: 0xffffffffb2101a0d, a5: 0xfffffffff45395bb, a6: 0x6fb05e13, a7: 0xffffffffb859c507, ra: 0xffffffffdf9dff47, s0: 0x40ee526b}
  - name: turns 24 to 31
    given: {t: [0x898, 0x5cc, 0x7dc, 0x578], u: [0x544, 0x878, 0x98c, 0xa6c], memory: {0x55c: 09bbd193, 0x574: b9e25bc0, 0x5e4: 051ea2fc, 0x7cc: 01efa634, 0x8ac: abab041d, 0x8d0: 512cfff8, 0x978: 790291b8, 0xaa4: 9bb1385e}}
    run: |
      lwi [t#1, 14], ->s1
      lwi [t#2, 6], ->s2
      lwi [t#3, -4], ->s3
      lwi [t#4, -1], ->s4
      lwi [u#1, 6], ->s5
      lwi [u#2, 13], ->s6
      lwi [u#3, -5], ->s7
      lwi [u#4, 14], ->s8
    expect: {s1: 0xfffffffff8ff2c51, s2: 0xfffffffffca21e05, s3: 0x34a6ef01, s4: 0xffffffffc05be2b9, s5: 0xffffffff93d1bb09, s6: 0x1d04abab, s7: 0xffffffffb8910279, s8: 0x5e38b19b}
