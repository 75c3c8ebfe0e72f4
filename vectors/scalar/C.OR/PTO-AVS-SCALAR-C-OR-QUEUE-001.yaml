id: PTO-AVS-SCALAR-C-OR-QUEUE-001
summary: "C.OR: limits, routing, own queue, aliasing, nowhere"
instruction: C.OR
origin: avs fill, with the model's results
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      c.or sp, sp, ->t
      c.movr t#1, ->a0
      c.or sp, a1, ->t
      c.movr t#1, ->a2
      c.or sp, a3, ->t
      c.movr t#1, ->a4
      c.or sp, a5, ->t
      c.movr t#1, ->a6
      c.or sp, a7, ->t
      c.movr t#1, ->ra
      c.or a1, sp, ->t
      c.movr t#1, ->s0
      c.or a1, a1, ->t
      c.movr t#1, ->s1
      c.or a1, a3, ->t
      c.movr t#1, ->s2
      c.or a1, a5, ->t
      c.movr t#1, ->s3
      c.or a1, a7, ->t
      c.movr t#1, ->s4
      c.or a3, sp, ->t
      c.movr t#1, ->s5
      c.or a3, a1, ->t
      c.movr t#1, ->s6
      c.or a3, a3, ->t
      c.movr t#1, ->s7
      c.or a3, a5, ->t
      c.movr t#1, ->s8
      c.or a3, a7, ->t
      c.movr t#1, ->x0
      c.or a5, sp, ->t
      c.movr t#1, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s0: 1, s1: 1, s2: -1, s3: 0x7fffffffffffffff, s4: 0x8000000000000001, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1, x1: 0x7fffffffffffffff, t: [0x7fffffffffffffff, -1, -1, -1]}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      c.or sp, a0, ->t
      c.movr t#1, ->a1
      c.or sp, a2, ->t
      c.movr t#1, ->a3
      c.or sp, sp, ->t
      c.movr t#1, ->a4
      c.or sp, a5, ->t
      c.movr t#1, ->a6
      c.or a5, a7, ->t
      c.movr t#1, ->ra
      c.or a5, a0, ->t
      c.movr t#1, ->s0
      c.or a5, a2, ->t
      c.movr t#1, ->s1
      c.or a5, sp, ->t
      c.movr t#1, ->s2
      c.or a5, a5, ->t
      c.movr t#1, ->s3
    expect: {a1: 0x7fffffffffffffff, a3: -1, a4: 0x7fffffffffffffff, a6: -1, ra: 0x8000000000000000, s0: 0x8000000000000001, s1: -1, s2: -1, s3: 0x8000000000000000, t: [0x8000000000000000, -1, -1, 0x8000000000000001]}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      c.or sp, a0, ->t
      c.movr t#1, ->a1
      c.or a2, a0, ->t
      c.movr t#1, ->a3
      c.or a4, a4, ->t
      c.movr t#1, ->a5
      c.or a6, a7, ->t
      c.movr t#1, ->ra
      c.or s0, a0, ->t
      c.movr t#1, ->s1
      c.or a0, s0, ->t
      c.movr t#1, ->s2
      c.or s3, s3, ->t
      c.movr t#1, ->s4
      c.or s5, s3, ->t
      c.movr t#1, ->s6
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a5: 0x80000000, ra: -1, s1: 0x100000001, s2: 0x100000001, s4: 0x8000000000000000, s6: 0x8000000000000000, t: [0x8000000000000000, 0x8000000000000000, 0x100000001, 0x100000001]}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6b82e06726e762d0, a0: 0x5c09e81e2ab97031, a2: 0xa3f617e1d5468fce, a4: 0x947d1f98d9189d2f}
    run: c.or sp, a0, ->t; c.movr t#1, ->a1; c.or sp, a2, ->t; c.movr t#1, ->a3; c.or a4, a0, ->t; c.movr t#1, ->a5; c.or a4, a2, ->t; c.movr t#1, ->a6
    expect: {a1: 0x7f8be87f2eff72f1, a3: 0xebf6f7e7f7e7efde, a5: 0xdc7dff9efbb9fd3f, a6: 0xb7ff1ff9dd5e9fef, t: [0xb7ff1ff9dd5e9fef, 0xdc7dff9efbb9fd3f, 0xebf6f7e7f7e7efde, 0x7f8be87f2eff72f1]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xec2c5317f473f9e0], u: [28, 29, 30, 0x96e1fec171ab3be1]}
    run: c.or t#4, u#4, ->t
    expect: {t: [0xfeedffd7f5fbfbe1, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xdb19224736d85597], u: [28, 29, 30, 0x4f6f89f76fe0ecf2]}
    run: c.or u#4, t#4, ->t
    expect: {t: [0xdf7fabf77ff8fdf7, 24, 25, 26]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xd7b30f7e16f95b93]}
    run: "(c.or t#1, t#1, ->t)*2"
    expect: {t: [0xd7b30f7e16f95b93, 0xd7b30f7e16f95b93, 0xd7b30f7e16f95b93]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x1cbfbf478a9036bf]}
    run: c.or t#4, t#4, ->t
    expect: {t: [0x1cbfbf478a9036bf, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x161719750b5d36d2]}
    run: "(c.or u#1, u#1, ->t)*2"
    expect: {t: [0x161719750b5d36d2, 0x161719750b5d36d2]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x462502b99c238f74]}
    run: c.or u#4, u#4, ->t
    expect: {t: [0x462502b99c238f74]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xdfe0a9b696d995df}
    run: c.or x3, x3, ->t
    expect: {t: [0xdfe0a9b696d995df]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xd232acd75c47b0b3}
    run: c.or zero, a0, ->t
    expect: {t: [0xd232acd75c47b0b3]}
  - name: SrcR is zero
    given: {a0: 0xb66cb39828e3ef22}
    run: c.or a0, zero, ->t
    expect: {t: [0xb66cb39828e3ef22]}
