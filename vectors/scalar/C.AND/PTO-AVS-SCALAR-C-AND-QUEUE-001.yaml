id: PTO-AVS-SCALAR-C-AND-QUEUE-001
summary: "C.AND: limits, routing, own queue, aliasing, nowhere"
instruction: C.AND
origin: avs fill, with the model's results
expect: {t: [0]}
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      c.and sp, sp, ->t
      c.movr t#1, ->a0
      c.and sp, a1, ->t
      c.movr t#1, ->a2
      c.and sp, a3, ->t
      c.movr t#1, ->a4
      c.and sp, a5, ->t
      c.movr t#1, ->a6
      c.and sp, a7, ->t
      c.movr t#1, ->ra
      c.and a1, sp, ->t
      c.movr t#1, ->s0
      c.and a1, a1, ->t
      c.movr t#1, ->s1
      c.and a1, a3, ->t
      c.movr t#1, ->s2
      c.and a1, a5, ->t
      c.movr t#1, ->s3
      c.and a1, a7, ->t
      c.movr t#1, ->s4
      c.and a3, sp, ->t
      c.movr t#1, ->s5
      c.and a3, a1, ->t
      c.movr t#1, ->s6
      c.and a3, a3, ->t
      c.movr t#1, ->s7
      c.and a3, a5, ->t
      c.movr t#1, ->s8
      c.and a3, a7, ->t
      c.movr t#1, ->x0
      c.and a5, sp, ->t
      c.movr t#1, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s6: 1, s7: -1, s8: 0x7fffffffffffffff, x0: 0x8000000000000000, t: [0, 0x8000000000000000, 0x7fffffffffffffff, -1]}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      c.and sp, a0, ->t
      c.movr t#1, ->a1
      c.and sp, a2, ->t
      c.movr t#1, ->a3
      c.and sp, sp, ->t
      c.movr t#1, ->a4
      c.and sp, a5, ->t
      c.movr t#1, ->a6
      c.and a5, a7, ->t
      c.movr t#1, ->ra
      c.and a5, a0, ->t
      c.movr t#1, ->s0
      c.and a5, a2, ->t
      c.movr t#1, ->s1
      c.and a5, sp, ->t
      c.movr t#1, ->s2
      c.and a5, a5, ->t
      c.movr t#1, ->s3
    expect: {a1: 1, a3: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, s1: 0x8000000000000000, s3: 0x8000000000000000, t: [0x8000000000000000, 0, 0x8000000000000000, 0]}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      c.and sp, a0, ->t
      c.movr t#1, ->a1
      c.and a2, a0, ->t
      c.movr t#1, ->a3
      c.and a4, a4, ->t
      c.movr t#1, ->a5
      c.and a6, a7, ->t
      c.movr t#1, ->ra
      c.and s0, a0, ->t
      c.movr t#1, ->s1
      c.and a0, s0, ->t
      c.movr t#1, ->s2
      c.and s3, s3, ->t
      c.movr t#1, ->s4
      c.and s5, s3, ->t
      c.movr t#1, ->s6
    expect: {a1: 1, a3: 1, a5: 0x80000000, ra: 0xffffffff80000000, s4: 0x8000000000000000, t: [0, 0x8000000000000000, 0, 0]}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6495d862dbe0bae1, a0: 0x64f96973d38bad50, a2: 0x9b06968c2c7452af, a4: 0x9b6a279d241f451e}
    run: c.and sp, a0, ->t; c.movr t#1, ->a1; c.and sp, a2, ->t; c.movr t#1, ->a3; c.and a4, a0, ->t; c.movr t#1, ->a5; c.and a4, a2, ->t; c.movr t#1, ->a6
    expect: {a1: 0x64914862d380a840, a3: 0x49000086012a1, a5: 0x682111000b0510, a6: 0x9b02068c2414400e, t: [0x9b02068c2414400e, 0x682111000b0510, 0x49000086012a1, 0x64914862d380a840]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd8df135bba42efca], u: [28, 29, 30, 0x65913036e5632ac3]}
    run: c.and t#4, u#4, ->t
    expect: {t: [0x40911012a0422ac2, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x78a996dc9250e35e], u: [28, 29, 30, 0xf74bd146b988b511]}
    run: c.and u#4, t#4, ->t
    expect: {t: [0x700990449000a110, 24, 25, 26]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xd0ce82a97e2bb6]}
    run: "(c.and t#1, t#1, ->t)*2"
    expect: {t: [0xd0ce82a97e2bb6, 0xd0ce82a97e2bb6, 0xd0ce82a97e2bb6]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7d7c2b65434e8d0b]}
    run: c.and t#4, t#4, ->t
    expect: {t: [0x7d7c2b65434e8d0b, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb27b4e42e4ad5a31]}
    run: "(c.and u#1, u#1, ->t)*2"
    expect: {t: [0xb27b4e42e4ad5a31, 0xb27b4e42e4ad5a31]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x20d6770a4c0bfc09]}
    run: c.and u#4, u#4, ->t
    expect: {t: [0x20d6770a4c0bfc09]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x2ca01d8bcd7cae90}
    run: c.and x3, x3, ->t
    expect: {t: [0x2ca01d8bcd7cae90]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xfa645e962fd32988}
    run: c.and zero, a0, ->t
  - name: SrcR is zero
    given: {a0: 0xa721fe60e2006f22}
    run: c.and a0, zero, ->t
