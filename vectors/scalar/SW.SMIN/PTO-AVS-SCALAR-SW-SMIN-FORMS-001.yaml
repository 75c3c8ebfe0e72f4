id: PTO-AVS-SCALAR-SW-SMIN-FORMS-001
summary: "SW.SMIN: routing, aliasing, nowhere, every code"
instruction: SW.SMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4f8], u: [28, 29, 30, 0x76cdd1e0], memory: {0x4f8: 7405377f}}
    run: sw.smin.f [t#4], u#4
    expect: {memory: {0x4f8: e0d1cd76}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4c1ec668], u: [28, 29, 30, 0x930], memory: {0x930: c8ffa852}}
    run: sw.smin.f [u#4], t#4
    expect: {memory: {0x930: 68c61e4c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x524, memory: {0x524: 8b710956}}
    run: sw.smin [x3], x3
    expect: {memory: {0x524: 24050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x40537918, memory: {0x0: 99d28d62}}
    run: sw.smin.f [zero], a0
    expect: {memory: {0x0: 18795340}}
  - name: SrcR is zero
    given: {a0: 0x698, memory: {0x698: 1562d55b}}
    run: sw.smin [a0], zero
    expect: {memory: {0x698: 00000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x4a0, a0: 0x778, a1: 0xa68, a2: 0x680, a3: 0xa8c, a4: 0x9e4, a5: 0x9a4, a6: 0x818, a7: 0x93c, ra: 0x994, s0: 0x528, s2: 0x46a48f85, s3: 0x58f05dd8, s4: 0x5c42b6f2, s5: 0x56b373f1, s6: 0x59204317, s7: 0x4d9b886a, s8: 0x5898bb92, x0: 0x68274293, x1: 0x729ae786, x2: 0x541008d2, x3: 0x695938a5, memory: {0x4a0: adc58879, 0x528: e4ccab6e, 0x680: 4efeb577, 0x778: 3954bf5a, 0x818: 057b7079, 0x93c: d0d34676, 0x994: 5a34a265, 0x9a4: 0ed3e45a, 0x9e4: 1e817361, 0xa68: 8db7146c, 0xa8c: 0708f071}}
    run: |
      sw.smin.f [sp], s2
      sw.smin.rl [a0], s3
      sw.smin.f [a1], s4
      sw.smin.rl [a2], s5
      sw.smin.f [a3], s6
      sw.smin.rl [a4], s7
      sw.smin.f [a5], s8
      sw.smin.rl [a6], x0
      sw.smin.f [a7], x1
      sw.smin.rl [ra], x2
      sw.smin.f [s0], x3
    expect: {memory: {0x4a0: 858fa446, 0x528: a5385969, 0x680: f173b356, 0x778: d85df058, 0x818: 93422768, 0x93c: 86e79a72, 0x994: d2081054, 0x9a4: 92bb9858, 0x9e4: 6a889b4d, 0xa68: f2b6425c, 0xa8c: 17432059}}
  - name: turns 11 to 21
    given: {sp: 0x5e6c4638, a0: 0x6a7e9eec, a1: 0x675b8206, a2: 0x51e22f0d, a3: 0x58d88f28, a4: 0x586ed457, a5: 0x58f38389, a6: 0x50508138, a7: 0x405b81d9, ra: 0x45395623, s0: 0x526e1a05, s1: 0x6f4, s2: 0x884, s3: 0x5f8, s4: 0x778, s5: 0x74c, s6: 0x930, s7: 0x9b8, s8: 0x6f4, x0: 0x778, x1: 0x974, x2: 0x730, memory: {0x5f8: 29573d6f, 0x6f4: 46b4e66c, 0x730: 31eec059, 0x74c: 4e3bbe7c, 0x778: cc583e52, 0x884: 4916e46d, 0x930: a6be2d78, 0x974: 81b6bb51, 0x9b8: b0901962}}
    run: |
      sw.smin.rl [s1], sp
      sw.smin.f [s2], a0
      sw.smin.rl [s3], a1
      sw.smin.f [s4], a2
      sw.smin.rl [s5], a3
      sw.smin.f [s6], a4
      sw.smin.rl [s7], a5
      sw.smin.f [s8], a6
      sw.smin.rl [x0], a7
      sw.smin.f [x1], ra
      sw.smin.rl [x2], s0
    expect: {memory: {0x5f8: 06825b67, 0x6f4: 38815050, 0x730: 051a6e52, 0x74c: 288fd858, 0x778: d9815b40, 0x884: ec9e7e6a, 0x930: 57d46e58, 0x974: 23563945, 0x9b8: 8983f358}}
  - name: turns 22 to 26
    given: {sp: 0x724, s1: 0x47d3161e, s2: 0x548a50b8, x3: 0xad0, t: [0x6f8, 0xa84, 0x698], u: [28, 0x60dbc150, 0x661b445a, 0x7104feb7], memory: {0x698: bf89e078, 0x6f8: 435c237a, 0x724: 38829e70, 0xa84: c30d7771, 0xad0: 6ed78378}}
    run: sw.smin.f [x3], s1; sw.smin.rl [sp], s2; sw.smin.f [t#1], u#2; sw.smin.rl [t#2], u#3; sw.smin.f [t#3], u#4
    expect: {memory: {0x698: b7fe0471, 0x6f8: 50c1db60, 0x724: b8508a54, 0xa84: 5a441b66, 0xad0: 1e16d347}}
  - name: turns 27 to 29
    given: {t: [0x4f047d6c, 0x7855e921, 0x4d28ffbd, 0x9e8], u: [0x4b8, 0x65c], memory: {0x4b8: 63b96079, 0x65c: b563fc67, 0x9e8: 396adb5a}}
    run: sw.smin.rl [t#4], t#1; sw.smin.f [u#1], t#2; sw.smin.rl [u#2], t#3
    expect: {memory: {0x4b8: 21e95578, 0x65c: bdff284d, 0x9e8: 6c7d044f}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x4f4b2a46], u: [0x45e95f08, 29, 0x554, 0xa28], memory: {0x554: 38722a7f, 0xa28: 906fe359}}
    run: sw.smin.f [u#3], t#4; sw.smin.rl [u#4], u#1
    expect: {memory: {0x554: 462a4b4f, 0xa28: 085fe945}}
