id: PTO-AVS-SCALAR-SW-AND-FORMS-001
summary: "SW.AND: routing, aliasing, nowhere, every code"
instruction: SW.AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x85c], u: [28, 29, 30, 0x835ac9dad09fd127], memory: {0x85c: d0e3f754}}
    run: sw.and.rlf [t#4], u#4
    expect: {memory: {0x85c: 00c19750}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa82e39b29ebbd8a], u: [28, 29, 30, 0xaf0], memory: {0xaf0: 3687dc17}}
    run: sw.and [u#4], t#4
    expect: {memory: {0xaf0: 0285c801}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x5d8, memory: {0x5d8: 9aa17c5c}}
    run: sw.and.rl [x3], x3
    expect: {memory: {0x5d8: 98010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xe126f60934c81674, memory: {0x0: 5450a58c}}
    run: sw.and.rlf [zero], a0
    expect: {memory: {0x1: 108004}}
  - name: SrcR is zero
    given: {a0: 0x484, memory: {0x484: 6d7be3ec}}
    run: sw.and [a0], zero
    expect: {memory: {0x484: 00000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x634, a0: 0x744, a1: 0x52c, a2: 0x7e4, a3: 0x5cc, a4: 0x758, a5: 0x878, a6: 0x808, a7: 0x970, ra: 0x518, s0: 0x4fc, s1: 0xb8ee8a5bdfc7d712, s2: 0x79ab2f02a32e9922, s3: 0x1b5bb44748d98bb2, s4: 0x6d35e46ce58c124e, s5: 0x19a407ff7c0bc471, s6: 0xa6e8bf13fe18212c, s7: 0xfae19da025c94244, s8: 0xe35de2d22327387f, x0: 0x57abeeb050ba566f, x1: 0x8b17bdbfffae347a, x2: 0xd9d286024e936def, x3: 0x90322bd7b43b56dc, memory: {0x0: 6c3a752a, 0x4fc: 70e5f137, 0x518: 031faedb, 0x52c: 2e9a0df2, 0x5cc: 2e79d252, 0x634: f11f90b7, 0x744: 3f8db1b4, 0x758: 2659e7fa, 0x7e4: 19e1a977, 0x808: a5b808a1, 0x878: 4017f5ec, 0x970: 2a3667fc}}
    run: |
      sw.and.f [zero], s1
      sw.and.rl [sp], s2
      sw.and.f [a0], s3
      sw.and.rl [a1], s4
      sw.and.f [a2], s5
      sw.and.rl [a3], s6
      sw.and.f [a4], s7
      sw.and.rl [a5], s8
      sw.and.f [a6], x0
      sw.and.rl [a7], x1
      sw.and.f [ra], x2
      sw.and.rl [s0], x3
    expect: {memory: {0x0: 0012450a, 0x4fc: 50443134, 0x519: 0d824a, 0x52c: 0e120ce0, 0x5cc: 2c2110, 0x634: 201900a3, 0x744: 32899100, 0x758: 0440c120, 0x7e4: 11c00974, 0x808: 25100800, 0x879: 102520, 0x971: 3426}}
  - name: turns 12 to 23
    given: {sp: 0x1882b09813b35a33, a0: 0x7bac1f5120b91adb, a1: 0x43a9aec4228553b2, a2: 0xa4b752d47b859a5b, a3: 0xa60379ed48dc8440, a4: 0x7effcfdb58d86f6a, a5: 0xc3e1471a0371484d, a6: 0xa0f2dbe882cc31a, a7: 0x2b523140d024e1bf, ra: 0x50492066d9c23148, s0: 0x721c8fc6887d70db, s1: 0x948, s2: 0xadc, s3: 0x5a8, s4: 0xae0, s5: 0x974, s6: 0x6a0, s7: 0xa70, s8: 0xaa4, x0: 0xae4, x1: 0x77c, x2: 0x988, x3: 0x638, memory: {0x5a8: e3eeb198, 0x638: b2fbea44, 0x6a0: 1a7c74a8, 0x77c: ea942e1f, 0x948: cad8bf88, 0x974: 61e7f33a, 0x988: ca6e26e5, 0xa70: 2672a340, 0xaa4: 620632f3, 0xadc: 3fce14e076ee0d61 e8115149}}
    run: |
      sw.and.f [s1], zero
      sw.and.rl [s2], sp
      sw.and.f [s3], a0
      sw.and.rl [s4], a1
      sw.and.f [s5], a2
      sw.and.rl [s6], a3
      sw.and.f [s7], a4
      sw.and.rl [s8], a5
      sw.and.f [x0], a6
      sw.and.rl [x1], a7
      sw.and.f [x2], ra
      sw.and.rl [x3], s0
    expect: {memory: {0x5a8: c30ab100, 0x638: 92706800, 0x6a0: 00045408, 0x77c: aa802410, 0x948: 00000000, 0x974: 418281, 0x988: 482002c1, 0xa70: 226280, 0xaa4: 40003003, 0xadc: 334a100032420520 08010008}}
  - name: turns 24 to 26
    given: {t: [0x860, 0x74c, 0x81c], u: [28, 0x961ffbcd0f853971, 0xcdff56ca726e17ac, 0xba060fc2303a48e2], memory: {0x74c: f0d868d4, 0x81c: d5a15df5, 0x860: 2b275a95}}
    run: sw.and.f [t#1], u#2; sw.and.rl [t#2], u#3; sw.and.f [t#3], u#4
    expect: {memory: {0x74c: a0106850, 0x81c: c0001830, 0x860: 21210005}}
  - name: turns 27 to 29
    given: {t: [0x8ea596427960e168, 0x2f951da3d3c1e7a7, 0x52b03cc87cb6c08, 0x474], u: [0x7a4, 0x998], memory: {0x474: 49af72f3, 0x7a4: c7000516, 0x998: 013d2bca}}
    run: sw.and.rl [t#4], t#1; sw.and.f [u#1], t#2; sw.and.rl [u#2], t#3
    expect: {memory: {0x474: 48a16071, 0x7a4: 87000112, 0x998: 002c0b82}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x3236b3fb1109ccd7], u: [0xd107e0fb15b1db06, 29, 0x860, 0x4c8], memory: {0x4c8: fd0a1414, 0x860: 7639689d}}
    run: sw.and.f [u#3], t#4; sw.and.rl [u#4], u#1
    expect: {memory: {0x4c8: 040a10, 0x860: 56080811}}
