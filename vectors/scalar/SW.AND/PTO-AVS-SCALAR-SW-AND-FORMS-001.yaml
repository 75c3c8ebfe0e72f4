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
  - name: turns 0 to 10
    given: {sp: 0x590, a0: 0x9c0, a1: 0x710, a2: 0xa58, a3: 0x7e4, a4: 0x5cc, a5: 0x758, a6: 0x878, a7: 0x808, ra: 0x970, s0: 0x518, s2: 0xb8ee8a5bdfc7d712, s3: 0x40a373943e912e63, s4: 0x9935df486095cf41, s5: 0xbb7ee2361d948000, s6: 0x19a407ff7c0bc471, s7: 0xa6e8bf13fe18212c, s8: 0xfae19da025c94244, x0: 0xe35de2d22327387f, x1: 0x57abeeb050ba566f, x2: 0x8b17bdbfffae347a, x3: 0xd9d286024e936def, memory: {0x518: 031faedb, 0x590: 6c3a752a, 0x5cc: 2e79d252, 0x710: 47b45b1b, 0x758: 2659e7fa, 0x7e4: 19e1a977, 0x808: a5b808a1, 0x878: 4017f5ec, 0x970: 2a3667fc, 0x9c0: 22992ea3, 0xa58: 4e128ce5}}
    run: |
      sw.and.f [sp], s2
      sw.and.rl [a0], s3
      sw.and.f [a1], s4
      sw.and.rl [a2], s5
      sw.and.f [a3], s6
      sw.and.rl [a4], s7
      sw.and.f [a5], s8
      sw.and.rl [a6], x0
      sw.and.f [a7], x1
      sw.and.rl [ra], x2
      sw.and.f [s0], x3
    expect: {memory: {0x519: 0d824a, 0x590: 0012450a, 0x5cc: 2c2110, 0x710: 41841100, 0x758: 0440c120, 0x7e4: 11c00974, 0x808: 25100800, 0x879: 102520, 0x971: 3426, 0x9c1: 080022, 0xa58: 00008405}}
  - name: turns 11 to 21
    given: {sp: 0x90322bd7b43b56dc, a0: 0xd8889e17b726af51, a1: 0x1882b09813b35a33, a2: 0x7bac1f5120b91adb, a3: 0x43a9aec4228553b2, a4: 0xa4b752d47b859a5b, a5: 0xa60379ed48dc8440, a6: 0x7effcfdb58d86f6a, a7: 0xc3e1471a0371484d, ra: 0xa0f2dbe882cc31a, s0: 0x2b523140d024e1bf, s1: 0x4fc, s2: 0x948, s3: 0xadc, s4: 0x5a8, s5: 0xae0, s6: 0x974, s7: 0x6a0, s8: 0xa70, x0: 0xaa4, x1: 0xae4, x2: 0x77c, memory: {0x4fc: 70e5f137, 0x5a8: e3eeb198, 0x6a0: 1a7c74a8, 0x77c: ea942e1f, 0x948: cad8bf88, 0x974: 61e7f33a, 0xa70: 2672a340, 0xaa4: 620632f3, 0xadc: 3fce14e076ee0d61 e8115149}}
    run: |
      sw.and.rl [s1], sp
      sw.and.f [s2], a0
      sw.and.rl [s3], a1
      sw.and.f [s4], a2
      sw.and.rl [s5], a3
      sw.and.f [s6], a4
      sw.and.rl [s7], a5
      sw.and.f [s8], a6
      sw.and.rl [x0], a7
      sw.and.f [x1], ra
      sw.and.rl [x2], s0
    expect: {memory: {0x4fc: 50443134, 0x5a8: c30ab100, 0x6a0: 00045408, 0x77c: aa802410, 0x948: 40882680, 0x974: 418281, 0xa70: 226280, 0xaa4: 40003003, 0xadc: 334a100032420520 08010008}}
  - name: turns 22 to 26
    given: {sp: 0x638, s1: 0x50492066d9c23148, s2: 0x721c8fc6887d70db, x3: 0x988, t: [0x860, 0x74c, 0x81c], u: [28, 0x961ffbcd0f853971, 0xcdff56ca726e17ac, 0xba060fc2303a48e2], memory: {0x638: b2fbea44, 0x74c: f0d868d4, 0x81c: d5a15df5, 0x860: 2b275a95, 0x988: ca6e26e5}}
    run: sw.and.f [x3], s1; sw.and.rl [sp], s2; sw.and.f [t#1], u#2; sw.and.rl [t#2], u#3; sw.and.f [t#3], u#4
    expect: {memory: {0x638: 92706800, 0x74c: a0106850, 0x81c: c0001830, 0x860: 21210005, 0x988: 482002c1}}
  - name: turns 27 to 29
    given: {t: [0x8ea596427960e168, 0x2f951da3d3c1e7a7, 0x52b03cc87cb6c08, 0x474], u: [0x7a4, 0x998], memory: {0x474: 49af72f3, 0x7a4: c7000516, 0x998: 013d2bca}}
    run: sw.and.rl [t#4], t#1; sw.and.f [u#1], t#2; sw.and.rl [u#2], t#3
    expect: {memory: {0x474: 48a16071, 0x7a4: 87000112, 0x998: 002c0b82}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x3236b3fb1109ccd7], u: [0xd107e0fb15b1db06, 29, 0x860, 0x4c8], memory: {0x4c8: fd0a1414, 0x860: 7639689d}}
    run: sw.and.f [u#3], t#4; sw.and.rl [u#4], u#1
    expect: {memory: {0x4c8: 040a10, 0x860: 56080811}}
