id: PTO-AVS-SCALAR-SW-SMAX-FORMS-001
summary: "SW.SMAX: routing, aliasing, nowhere, every code"
instruction: SW.SMAX
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x968], u: [28, 29, 30, 0x78280962], memory: {0x968: fd906b50}}
    run: sw.smax.rlf [t#4], u#4
    expect: {memory: {0x968: 62092878}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x62967b0f], u: [28, 29, 30, 0x4ac], memory: {0x4ac: dedb3450}}
    run: sw.smax.rl [u#4], t#4
    expect: {memory: {0x4ac: 0f7b9662}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x7b8, memory: {0x7b8: 8549336c}}
    run: sw.smax.f [x3], x3
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x63e8449d, memory: {0x0: e95f4b59}}
    run: sw.smax [zero], a0
    expect: {memory: {0x0: 9d44e863}}
  - name: SrcR is zero
    given: {a0: 0x9c4, memory: {0x9c4: 583ef758}}
    run: sw.smax.f [a0], zero
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa98, a0: 0x988, a1: 0x4d8, a2: 0x904, a3: 0x788, a4: 0x9d4, a5: 0x8f4, a6: 0x5a0, a7: 0xa60, ra: 0x594, s0: 0x638, s2: 0x7bcf6089, s3: 0x74e7bb19, s4: 0x69235922, s5: 0x5d795fa9, s6: 0x75a7fa89, s7: 0x5a43378c, s8: 0x6d969bb2, x0: 0x71328699, x1: 0x699f5bc6, x2: 0x76f34674, x3: 0x7da71a95, memory: {0x4d8: 1bb3b94e, 0x594: 22ff516b, 0x5a0: cba92d6e, 0x638: dc16f447, 0x788: 14491153, 0x8f4: 7c4a146a, 0x904: c956544c, 0x988: 1a79da55, 0x9d4: 9a553b4f, 0xa60: 22e5c35a, 0xa98: bd14024c}}
    run: |
      sw.smax.f [sp], s2
      sw.smax.rl [a0], s3
      sw.smax.f [a1], s4
      sw.smax.rl [a2], s5
      sw.smax.f [a3], s6
      sw.smax.rl [a4], s7
      sw.smax.f [a5], s8
      sw.smax.rl [a6], x0
      sw.smax.f [a7], x1
      sw.smax.rl [ra], x2
      sw.smax.f [s0], x3
    expect: {memory: {0x4d8: 22592369, 0x594: 7446f376, 0x5a0: 99863271, 0x638: 951aa77d, 0x788: 89faa775, 0x8f4: b29b966d, 0x904: a95f795d, 0x988: 19bbe774, 0x9d4: 8c37435a, 0xa60: c65b9f69, 0xa98: 8960cf7b}}
  - name: turns 11 to 21
    given: {sp: 0x6845d23d, a0: 0x75e3336d, a1: 0x7782f187, a2: 0x73060702, a3: 0x557da582, a4: 0x46b327cb, a5: 0x7db83f97, a6: 0x75c41a1a, a7: 0x755f1bb7, ra: 0x5d67ab2f, s0: 0x766191f3, s1: 0x7c0, s2: 0x5b8, s3: 0x7e8, s4: 0x67c, s5: 0x6c0, s6: 0x870, s7: 0x730, s8: 0x87c, x0: 0x444, x1: 0xafc, x2: 0x694, memory: {0x444: 693cca70, 0x5b8: 67fe666d, 0x67c: 60674f47, 0x694: 6da21641, 0x6c0: 1d0a9e50, 0x730: f944c164, 0x7c0: f483f449, 0x7e8: e56a2a41, 0x870: 7a440845, 0x87c: f1129675, 0xafc: a8cb7243}}
    run: |
      sw.smax.rl [s1], sp
      sw.smax.f [s2], a0
      sw.smax.rl [s3], a1
      sw.smax.f [s4], a2
      sw.smax.rl [s5], a3
      sw.smax.f [s6], a4
      sw.smax.rl [s7], a5
      sw.smax.f [s8], a6
      sw.smax.rl [x0], a7
      sw.smax.f [x1], ra
      sw.smax.rl [x2], s0
    expect: {memory: {0x444: b71b5f75, 0x5b8: 6d33e375, 0x67c: 02070673, 0x694: f3916176, 0x6c0: 82a57d55, 0x730: 973fb87d, 0x7c0: 3dd24568, 0x7e8: 87f18277, 0x870: cb27b346, 0x87c: 1a1ac4, 0xafc: 2fab675d}}
  - name: turns 22 to 26
    given: {sp: 0xac8, s1: 0x76c6a086, s2: 0x66fc0e1c, x3: 0x868, t: [0x90c, 0xa44, 0x44c], u: [28, 0x7d7ad801, 0x6853f1f4, 0x4b1ad1e5], memory: {0x44c: f083b642, 0x868: 17d7086f, 0x90c: 2af0fa67, 0xa44: fd95c540, 0xac8: 3cfe7d64}}
    run: sw.smax.f [x3], s1; sw.smax.rl [sp], s2; sw.smax.f [t#1], u#2; sw.smax.rl [t#2], u#3; sw.smax.f [t#3], u#4
    expect: {memory: {0x44c: e5d11a4b, 0x868: 86a0c676, 0x90c: 01d87a7d, 0xa44: f4f15368, 0xac8: 1c0efc66}}
  - name: turns 27 to 29
    given: {t: [0x62c25205, 0x7bcb77c5, 0x413d24c9, 0x4e4], u: [0x6b4, 0x5ac], memory: {0x4e4: be0abd41, 0x5ac: b6f94640, 0x6b4: 7d750c47}}
    run: sw.smax.rl [t#4], t#1; sw.smax.f [u#1], t#2; sw.smax.rl [u#2], t#3
    expect: {memory: {0x4e4: 0552c262, 0x5ac: c9243d41, 0x6b4: c577cb7b}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x7eab7fde], u: [0x5585a563, 29, 0x780, 0x530], memory: {0x530: 6f287042, 0x780: 2916f550}}
    run: sw.smax.f [u#3], t#4; sw.smax.rl [u#4], u#1
    expect: {memory: {0x530: 63a58555, 0x780: de7fab7e}}
