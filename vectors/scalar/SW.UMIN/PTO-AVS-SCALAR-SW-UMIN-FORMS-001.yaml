id: PTO-AVS-SCALAR-SW-UMIN-FORMS-001
summary: "SW.UMIN: routing, aliasing, nowhere, every code"
instruction: SW.UMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5e4], u: [28, 29, 30, 0x60adba43], memory: {0x5e4: 46d7f879}}
    run: sw.umin.f [t#4], u#4
    expect: {memory: {0x5e4: 43baad60}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6450c6ac], u: [28, 29, 30, 0x7d8], memory: {0x7d8: ffc51573}}
    run: sw.umin.f [u#4], t#4
    expect: {memory: {0x7d8: acc65064}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x54c, memory: {0x54c: e93ac773}}
    run: sw.umin [x3], x3
    expect: {memory: {0x54c: 4c050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x63095819, memory: {0x0: 755c416e}}
    run: sw.umin [zero], a0
    expect: {memory: {0x0: 19580963}}
  - name: SrcR is zero
    given: {a0: 0xaf4, memory: {0xaf4: 0cb2827d}}
    run: sw.umin.rl [a0], zero
    expect: {memory: {0xaf4: 00000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x550, a0: 0x50c, a1: 0x4f4, a2: 0x878, a3: 0x604, a4: 0x8f4, a5: 0x924, a6: 0x854, a7: 0x534, ra: 0x608, s0: 0x494, s2: 0x43f1c03d, s3: 0x57f10555, s4: 0x68f4e0ea, s5: 0x5d926647, s6: 0x52d0eddb, s7: 0x40d9f80c, s8: 0x63291089, x0: 0x46c255c2, x1: 0x503d2cf0, x2: 0x66833c98, x3: 0x5f81adba, memory: {0x494: 21a26166, 0x4f4: a92cd071, 0x50c: 225caf5f, 0x534: f6535c75, 0x550: 5346b67c, 0x604: cb23fa6887850670, 0x854: 712ea37c, 0x878: 0edd1266, 0x8f4: f89d0368, 0x924: 5890e466}}
    run: |
      sw.umin.f [sp], s2
      sw.umin.rl [a0], s3
      sw.umin.f [a1], s4
      sw.umin.rl [a2], s5
      sw.umin.f [a3], s6
      sw.umin.rl [a4], s7
      sw.umin.f [a5], s8
      sw.umin.rl [a6], x0
      sw.umin.f [a7], x1
      sw.umin.rl [ra], x2
      sw.umin.f [s0], x3
    expect: {memory: {0x494: baad815f, 0x4f4: eae0f468, 0x50c: 5505f157, 0x534: f02c3d50, 0x550: 3dc0f143, 0x604: dbedd052983c8366, 0x854: c255c246, 0x878: 4766925d, 0x8f4: 0cf8d940, 0x924: 89102963}}
  - name: turns 11 to 21
    given: {sp: 0x4806f8b5, a0: 0x54c9dfec, a1: 0x5fcf31e6, a2: 0x5b4a39f6, a3: 0x4d12a447, a4: 0x5e665d42, a5: 0x41d81a59, a6: 0x624f410b, a7: 0x569b75e2, ra: 0x5399db5c, s0: 0x62ec165a, s1: 0x574, s2: 0x538, s3: 0x6fc, s4: 0x5e4, s5: 0x874, s6: 0x520, s7: 0x530, s8: 0x9a0, x0: 0x814, x1: 0x6d4, x2: 0x874, memory: {0x520: d84bbd7c, 0x530: 4739315d00000000 cb59d870, 0x574: e8ffb156, 0x5e4: 3c6c4063, 0x6d4: fc1bd35f, 0x6fc: af478474, 0x814: d388ea66, 0x874: c6d9057d, 0x9a0: 8f7c3876}}
    run: |
      sw.umin.rl [s1], sp
      sw.umin.f [s2], a0
      sw.umin.rl [s3], a1
      sw.umin.f [s4], a2
      sw.umin.rl [s5], a3
      sw.umin.f [s6], a4
      sw.umin.rl [s7], a5
      sw.umin.f [s8], a6
      sw.umin.rl [x0], a7
      sw.umin.f [x1], ra
      sw.umin.rl [x2], s0
    expect: {memory: {0x520: 425d665e, 0x530: 591ad84100000000 ecdfc954, 0x574: b5f80648, 0x5e4: f6394a5b, 0x6d4: 5cdb9953, 0x6fc: e631cf5f, 0x814: e2759b56, 0x874: 47a4124d, 0x9a0: 0b414f62}}
  - name: turns 22 to 26
    given: {sp: 0x480, s1: 0x47988853, s2: 0x41ed8d12, x3: 0xab0, t: [0x704, 0x92c, 0x95c], u: [28, 0x411e1a02, 0x586040bf, 0x4af21343], memory: {0x480: 322d2142, 0x704: e3a6b071, 0x92c: 7747ec7d, 0x95c: 12ea1974, 0xab0: 0d72f756}}
    run: sw.umin.f [x3], s1; sw.umin.rl [sp], s2; sw.umin.f [t#1], u#2; sw.umin.rl [t#2], u#3; sw.umin.f [t#3], u#4
    expect: {memory: {0x480: 128ded41, 0x704: 021a1e41, 0x92c: bf406058, 0x95c: 4313f24a, 0xab0: 53889847}}
  - name: turns 27 to 29
    given: {t: [0x4e345b47, 0x6b4df666, 0x504e345e, 0x78c], u: [0x8a8, 0x9f8], memory: {0x78c: 1fc6c863, 0x8a8: 7267da6b, 0x9f8: 36320f7e}}
    run: sw.umin.rl [t#4], t#1; sw.umin.f [u#1], t#2; sw.umin.rl [u#2], t#3
    expect: {memory: {0x78c: 475b344e, 0x8a8: 66f64d, 0x9f8: 5e344e50}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x64975e04], u: [0x4bd0409d, 29, 0x90c, 0xa1c], memory: {0x90c: 5bd0027d, 0xa1c: 27fea563}}
    run: sw.umin.f [u#3], t#4; sw.umin.rl [u#4], u#1
    expect: {memory: {0x90c: 045e9764, 0xa1c: 9d40d04b}}
