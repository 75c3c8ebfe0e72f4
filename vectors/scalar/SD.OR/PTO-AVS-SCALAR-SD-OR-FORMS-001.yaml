id: PTO-AVS-SCALAR-SD-OR-FORMS-001
summary: "SD.OR: routing, aliasing, nowhere, every code"
instruction: SD.OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa48], u: [28, 29, 30, 0xc1e29815e6528ce8], memory: {0xa48: 3129dcd80cb23651}}
    run: sd.or.f [t#4], u#4
    expect: {memory: {0xa48: f9addefe1dbaf6d1}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc87912a02555fe08], u: [28, 29, 30, 0x5d0], memory: {0x5d0: c55b1352440d838d}}
    run: sd.or [u#4], t#4
    expect: {memory: {0x5d0: cdff5777e41ffbcd}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x690, memory: {0x690: e5035048b9bf934a}}
    run: sd.or.rl [x3], x3
    expect: {memory: {0x690: f507}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xb55e882b31560b5e, memory: {0x0: bdf948409e881626}}
    run: sd.or.f [zero], a0
    expect: {memory: {0x0: fffb5e71bf885eb7}}
  - name: SrcR is zero
    given: {a0: 0x768, memory: {0x768: cd1a42206fc5c574}}
    run: sd.or.rl [a0], zero
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x5a0, a0: 0x8b8, a1: 0x490, a2: 0x888, a3: 0x728, a4: 0xa70, a5: 0x710, a6: 0x830, a7: 0x708, ra: 0x850, s0: 0x728, s2: 0x9ceb540312d60c93, s3: 0xf921d717e53966fb, s4: 0x918d80115391326d, s5: 0x78ab8c4c3b63ca6f, s6: 0x55dfcbefd53eb690, s7: 0x6526c9136624ae4d, s8: 0x3f9138e0fd2e3502, x0: 0x924c2f3ee87503ba, x1: 0x3b94d4b5983c0b2b, x2: 0x911118173edce36a, x3: 0x8e5c8d406f796af2, memory: {0x490: 556bcef91957d12d, 0x5a0: fdb10c5cad44d2d1, 0x708: cc3ca251c4dff46e 075d97d2f8d609c3, 0x728: b4df5b24d89bcc5b, 0x830: 9fa0faa7f1635b12, 0x850: 218a348267c02d8f, 0x888: ab56c45be4da81cf, 0x8b8: 4307440025153c54, 0xa70: 693d01125d6743d0}}
    run: |
      sd.or.f [sp], s2
      sd.or.rl [a0], s3
      sd.or.f [a1], s4
      sd.or.rl [a2], s5
      sd.or.f [a3], s6
      sd.or.rl [a4], s7
      sd.or.f [a5], s8
      sd.or.rl [a6], x0
      sd.or.f [a7], x1
      sd.or.rl [ra], x2
      sd.or.f [s0], x3
    expect: {memory: {0x490: 7d7bdffb19d7ddbd, 0x5a0: ffbdde5eaf54fbdd, 0x708: ef3fbed9f5dff47f 077dbffff8fe99ff, 0x728: f6ff7fffffdfdfdf, 0x830: bfa3ffefff6f5f92, 0x850: 6bebfcbe77d83d9f, 0x888: efdee77becdeabff, 0x8b8: fb677de537d73dfd, 0xa70: 6dbf25765fef67f5}}
  - name: turns 11 to 21
    given: {sp: 0xada4d8da4fc9dfec, a0: 0xae4cd53ba82c4c1f, a1: 0x6364101cece2aa35, a2: 0x15afbc3a321736c2, a3: 0x551cd98fdf5dd276, a4: 0xcd5606061b3126b6, a5: 0x86050f79935ebc8c, a6: 0x9565520eb635ba2b, a7: 0x3ba4229c32c9b8c7, ra: 0x58b04e41e8c42e8b, s0: 0x7b76b9652bbeecb, s1: 0xa18, s2: 0xa68, s3: 0x6b0, s4: 0x6f0, s5: 0x7b0, s6: 0x5a0, s7: 0x930, s8: 0xac8, x0: 0x838, x1: 0x748, x2: 0x9a0, memory: {0x5a0: be0a2b20204f64b7, 0x6b0: 7f1855ac7a51cd6f, 0x6f0: 8129ac3fdf6984c0, 0x748: 0aefd38916f5cd44, 0x7b0: b4ccbfc16fc5ffd1, 0x838: 36ae84268c612b49, 0x930: 21d12fc9144d69f0, 0x9a0: e18ac83add0a5407, 0xa18: e8448a621893d0d5, 0xa68: 662324e588d71962, 0xac8: 54d952df136861bd}}
    run: |
      sd.or.rl [s1], sp
      sd.or.f [s2], a0
      sd.or.rl [s3], a1
      sd.or.f [s4], a2
      sd.or.rl [s5], a3
      sd.or.f [s6], a4
      sd.or.rl [s7], a5
      sd.or.f [s8], a6
      sd.or.rl [x0], a7
      sd.or.f [x1], ra
      sd.or.rl [x2], s0
    expect: {memory: {0x5a1: 2e3b3b264f76ff, 0x6b1: baf7ec7e51ed, 0x6f0: c33fbf3ffffdafd5, 0x748: 8befd7e957fffd5c, 0x7b0: f6deffdfefddffd5, 0x838: f7becd369c63af7b, 0x930: adfd7fdb7d4f6df6, 0x9a0: ebeefb7adf6bf7, 0xa18: ecdfcb6fdadbf4fd, 0xa68: 7f6f2cedbbd75dee, 0xac8: 7ffb77ff1f7a65}}
  - name: turns 22 to 26
    given: {sp: 0xa78, s1: 0xed993a6e323d1fde, s2: 0x1deba30d36b324e9, x3: 0x6a8, t: [0x890, 0x820, 0x5b0], u: [28, 0x7f5645767fb6668d, 0xc8f44a7442a899cb, 0x1f930d2c3e0017c1], memory: {0x5b0: 667a84c0ecf2bed0, 0x6a8: 1d106f1a7ead49ae, 0x820: 76395fb470c888a2, 0x890: 3e60bb47056a14c6, 0xa78: e630d72c68a46ae5}}
    run: sd.or.f [x3], s1; sd.or.rl [sp], s2; sd.or.f [t#1], u#2; sd.or.rl [t#2], u#3; sd.or.f [t#3], u#4
    expect: {memory: {0x5b0: e77f84feecffbfdf, 0x6a8: df1f7f3a7ebfd9ef, 0x820: ffb9fff674cafcea, 0x890: bf66bf7f776f56ff, 0xa78: ef34f73e6da7ebfd}}
  - name: turns 27 to 29
    given: {t: [0x403ad3c045fb4db0, 0x6f353c10bd539aae, 0x6819a46b6580ab07, 0x5e0], u: [0x778, 0x860], memory: {0x5e0: 591567061b88724a, 0x778: 8a33b970cc443ea8, 0x860: e05a105a86729316}}
    run: sd.or.rl [t#4], t#1; sd.or.f [u#1], t#2; sd.or.rl [u#2], t#3
    expect: {memory: {0x5e0: f95dff47dbdb7a, 0x778: aebbfbfddc7c3fef, 0x860: e7fb907feff69b7e}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xa467f32c7dad2c19], u: [0x85ccf400f18f6e2b, 29, 0x550, 0x928], memory: {0x550: 368e3d4655e0f22f, 0x928: 62ce14bd692b3244}}
    run: sd.or.f [u#3], t#4; sd.or.rl [u#4], u#1
    expect: {memory: {0x550: 3faebd7f7df3f7af, 0x928: 6bee9ffd69fffec5}}
