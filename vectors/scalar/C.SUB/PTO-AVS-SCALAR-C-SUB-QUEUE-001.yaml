id: PTO-AVS-SCALAR-C-SUB-QUEUE-001
summary: "C.SUB: limits, carries, routing, own queue, aliasing, nowhere"
instruction: C.SUB
origin: avs fill, with the model's results
run: |
  c.sub sp, a0, ->t
  c.movr t#1, ->a1
  c.sub a2, a3, ->t
  c.movr t#1, ->a4
  c.sub a5, a0, ->t
  c.movr t#1, ->a6
  c.sub a7, a3, ->t
  c.movr t#1, ->ra
  c.sub s0, a0, ->t
  c.movr t#1, ->s1
  c.sub s2, a3, ->t
  c.movr t#1, ->s3
  c.sub s4, a0, ->t
  c.movr t#1, ->s5
  c.sub s6, a3, ->t
  c.movr t#1, ->s7
  c.sub s8, a0, ->t
  c.movr t#1, ->x0
  c.sub x1, a3, ->t
  c.movr t#1, ->x2
expect: {t: [0]}
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      c.sub sp, sp, ->t
      c.movr t#1, ->a0
      c.sub sp, a1, ->t
      c.movr t#1, ->a2
      c.sub sp, a3, ->t
      c.movr t#1, ->a4
      c.sub sp, a5, ->t
      c.movr t#1, ->a6
      c.sub sp, a7, ->t
      c.movr t#1, ->ra
      c.sub a1, sp, ->t
      c.movr t#1, ->s0
      c.sub a1, a1, ->t
      c.movr t#1, ->s1
      c.sub a1, a3, ->t
      c.movr t#1, ->s2
      c.sub a1, a5, ->t
      c.movr t#1, ->s3
      c.sub a1, a7, ->t
      c.movr t#1, ->s4
      c.sub a3, sp, ->t
      c.movr t#1, ->s5
      c.sub a3, a1, ->t
      c.movr t#1, ->s6
      c.sub a3, a3, ->t
      c.movr t#1, ->s7
      c.sub a3, a5, ->t
      c.movr t#1, ->s8
      c.sub a3, a7, ->t
      c.movr t#1, ->x0
      c.sub a5, sp, ->t
      c.movr t#1, ->x1
    expect: {a2: -1, a4: 1, a6: 0x8000000000000001, ra: 0x8000000000000000, s0: 1, s2: 2, s3: 0x8000000000000002, s4: 0x8000000000000001, s5: -1, s6: -2, s8: 0x8000000000000000, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff, t: [0x7fffffffffffffff, 0x7fffffffffffffff, 0x8000000000000000, 0]}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      c.sub sp, a0, ->t
      c.movr t#1, ->a1
      c.sub sp, a2, ->t
      c.movr t#1, ->a3
      c.sub sp, sp, ->t
      c.movr t#1, ->a4
      c.sub sp, a5, ->t
      c.movr t#1, ->a6
      c.sub a5, a7, ->t
      c.movr t#1, ->ra
      c.sub a5, a0, ->t
      c.movr t#1, ->s0
      c.sub a5, a2, ->t
      c.movr t#1, ->s1
      c.sub a5, sp, ->t
      c.movr t#1, ->s2
      c.sub a5, a5, ->t
      c.movr t#1, ->s3
    expect: {a1: 0x7ffffffffffffffe, a3: 0x8000000000000000, a6: -1, ra: 0x8000000000000000, s0: 0x7fffffffffffffff, s1: 0x8000000000000001, s2: 1, t: [0, 1, 0x8000000000000001, 0x7fffffffffffffff]}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      c.sub sp, a0, ->t
      c.movr t#1, ->a1
      c.sub a2, a0, ->t
      c.movr t#1, ->a3
      c.sub a4, a4, ->t
      c.movr t#1, ->a5
      c.sub a6, a7, ->t
      c.movr t#1, ->ra
      c.sub s0, a0, ->t
      c.movr t#1, ->s1
      c.sub a0, s0, ->t
      c.movr t#1, ->s2
      c.sub s3, s3, ->t
      c.movr t#1, ->s4
      c.sub s5, s3, ->t
      c.movr t#1, ->s6
    expect: {a1: 0x7ffffffe, a3: 0xfffffffe, ra: 0xffffffff80000001, s1: 0xffffffff, s2: 0xffffffff00000001, s6: 0x8000000000000000, t: [0x8000000000000000, 0, 0xffffffff00000001, 0xffffffff]}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x40a26c8ab1373bb3, a0: 0x6ebd0f183b48c765, a2: 0x9142f0e7c4b7389a, a4: 0xbf5d93754ec8c44c}
    run: c.sub sp, a0, ->t; c.movr t#1, ->a1; c.sub sp, a2, ->t; c.movr t#1, ->a3; c.sub a4, a0, ->t; c.movr t#1, ->a5; c.sub a4, a2, ->t; c.movr t#1, ->a6
    expect: {a1: 0xd1e55d7275ee744e, a3: 0xaf5f7ba2ec800319, a5: 0x50a0845d137ffce7, a6: 0x2e1aa28d8a118bb2, t: [0x2e1aa28d8a118bb2, 0x50a0845d137ffce7, 0xaf5f7ba2ec800319, 0xd1e55d7275ee744e]}
- rule: A carry or a borrow goes as far as it must, and no further
  given: {a0: 0x5555555555555555}
  cases:
  - name: a signed overflow
    given: {a0: 0x8000000000000000, a1: 1}
    run: c.sub a0, a1, ->t
    expect: {t: [0x7fffffffffffffff]}
  - name: a borrow that ends at bit 1 to 10
    given: {sp: 0xaaaaaaaaaaaaaaaa, a2: 0xd555555555555556, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaaaaaaaaaaaac, a7: 0xd55555555555555a, s0: 0xaaaaaaaaaaaaaab4, s2: 0xd55555555555556a, s4: 0xaaaaaaaaaaaaaad4, s6: 0xd5555555555555aa, s8: 0xaaaaaaaaaaaaab54, x1: 0xd5555555555556aa}
    expect: {a1: 0x5555555555555555, a4: 0xaaaaaaaaaaaaaaab, a6: 0x5555555555555557, ra: 0xaaaaaaaaaaaaaaaf, s1: 0x555555555555555f, s3: 0xaaaaaaaaaaaaaabf, s5: 0x555555555555557f, s7: 0xaaaaaaaaaaaaaaff, x0: 0x55555555555555ff, x2: 0xaaaaaaaaaaaaabff, t: [0xaaaaaaaaaaaaabff, 0x55555555555555ff, 0xaaaaaaaaaaaaaaff, 0x555555555555557f]}
  - name: a borrow that ends at bit 11 to 20
    given: {sp: 0xaaaaaaaaaaaaad54, a2: 0xd555555555555aaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaaaaaaaaab554, a7: 0xd555555555556aaa, s0: 0xaaaaaaaaaaaad554, s2: 0xd55555555555aaaa, s4: 0xaaaaaaaaaaab5554, s6: 0xd55555555556aaaa, s8: 0xaaaaaaaaaaad5554, x1: 0xd5555555555aaaaa}
    expect: {a1: 0x55555555555557ff, a4: 0xaaaaaaaaaaaaafff, a6: 0x5555555555555fff, ra: 0xaaaaaaaaaaaabfff, s1: 0x5555555555557fff, s3: 0xaaaaaaaaaaaaffff, s5: 0x555555555555ffff, s7: 0xaaaaaaaaaaabffff, x0: 0x555555555557ffff, x2: 0xaaaaaaaaaaafffff, t: [0xaaaaaaaaaaafffff, 0x555555555557ffff, 0xaaaaaaaaaaabffff, 0x555555555555ffff]}
  - name: a borrow that ends at bit 21 to 30
    given: {sp: 0xaaaaaaaaaab55554, a2: 0xd5555555556aaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaaaaaaad55554, a7: 0xd555555555aaaaaa, s0: 0xaaaaaaaaab555554, s2: 0xd555555556aaaaaa, s4: 0xaaaaaaaaad555554, s6: 0xd55555555aaaaaaa, s8: 0xaaaaaaaab5555554, x1: 0xd55555556aaaaaaa}
    expect: {a1: 0x55555555555fffff, a4: 0xaaaaaaaaaabfffff, a6: 0x55555555557fffff, ra: 0xaaaaaaaaaaffffff, s1: 0x5555555555ffffff, s3: 0xaaaaaaaaabffffff, s5: 0x5555555557ffffff, s7: 0xaaaaaaaaafffffff, x0: 0x555555555fffffff, x2: 0xaaaaaaaabfffffff, t: [0xaaaaaaaabfffffff, 0x555555555fffffff, 0xaaaaaaaaafffffff, 0x5555555557ffffff]}
  - name: a borrow that ends at bit 31 to 40
    given: {sp: 0xaaaaaaaad5555554, a2: 0xd5555555aaaaaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaaaab55555554, a7: 0xd5555556aaaaaaaa, s0: 0xaaaaaaad55555554, s2: 0xd555555aaaaaaaaa, s4: 0xaaaaaab555555554, s6: 0xd555556aaaaaaaaa, s8: 0xaaaaaad555555554, x1: 0xd55555aaaaaaaaaa}
    expect: {a1: 0x555555557fffffff, a4: 0xaaaaaaaaffffffff, a6: 0x55555555ffffffff, ra: 0xaaaaaaabffffffff, s1: 0x55555557ffffffff, s3: 0xaaaaaaafffffffff, s5: 0x5555555fffffffff, s7: 0xaaaaaabfffffffff, x0: 0x5555557fffffffff, x2: 0xaaaaaaffffffffff, t: [0xaaaaaaffffffffff, 0x5555557fffffffff, 0xaaaaaabfffffffff, 0x5555555fffffffff]}
  - name: a borrow that ends at bit 41 to 50
    given: {sp: 0xaaaaab5555555554, a2: 0xd55556aaaaaaaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaad5555555554, a7: 0xd5555aaaaaaaaaaa, s0: 0xaaaab55555555554, s2: 0xd5556aaaaaaaaaaa, s4: 0xaaaad55555555554, s6: 0xd555aaaaaaaaaaaa, s8: 0xaaab555555555554, x1: 0xd556aaaaaaaaaaaa}
    expect: {a1: 0x555555ffffffffff, a4: 0xaaaaabffffffffff, a6: 0x555557ffffffffff, ra: 0xaaaaafffffffffff, s1: 0x55555fffffffffff, s3: 0xaaaabfffffffffff, s5: 0x55557fffffffffff, s7: 0xaaaaffffffffffff, x0: 0x5555ffffffffffff, x2: 0xaaabffffffffffff, t: [0xaaabffffffffffff, 0x5555ffffffffffff, 0xaaaaffffffffffff, 0x55557fffffffffff]}
  - name: a borrow that ends at bit 51 to 60
    given: {sp: 0xaaad555555555554, a2: 0xd55aaaaaaaaaaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaab5555555555554, a7: 0xd56aaaaaaaaaaaaa, s0: 0xaad5555555555554, s2: 0xd5aaaaaaaaaaaaaa, s4: 0xab55555555555554, s6: 0xd6aaaaaaaaaaaaaa, s8: 0xad55555555555554, x1: 0xdaaaaaaaaaaaaaaa}
    expect: {a1: 0x5557ffffffffffff, a4: 0xaaafffffffffffff, a6: 0x555fffffffffffff, ra: 0xaabfffffffffffff, s1: 0x557fffffffffffff, s3: 0xaaffffffffffffff, s5: 0x55ffffffffffffff, s7: 0xabffffffffffffff, x0: 0x57ffffffffffffff, x2: 0xafffffffffffffff, t: [0xafffffffffffffff, 0x57ffffffffffffff, 0xabffffffffffffff, 0x55ffffffffffffff]}
  - name: a borrow that ends at bit 61 to 64
    given: {sp: 0xb555555555555554, a2: 0xeaaaaaaaaaaaaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xd555555555555554, a7: 0x2aaaaaaaaaaaaaaa}
    run: c.sub sp, a0, ->t; c.movr t#1, ->a1; c.sub a2, a3, ->t; c.movr t#1, ->a4; c.sub a5, a0, ->t; c.movr t#1, ->a6; c.sub a7, a3, ->t; c.movr t#1, ->ra
    expect: {a1: 0x5fffffffffffffff, a4: 0xbfffffffffffffff, a6: 0x7fffffffffffffff, ra: -1, t: [-1, 0x7fffffffffffffff, 0xbfffffffffffffff, 0x5fffffffffffffff]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6c21326e929d0fb5], u: [28, 29, 30, 0xad71e66ae6a84797]}
    run: c.sub t#4, u#4, ->t
    expect: {t: [0xbeaf4c03abf4c81e, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x15b5892909cd609a], u: [28, 29, 30, 0xec20403d730280f]}
    run: c.sub u#4, t#4, ->t
    expect: {t: [0xf90c7adacd62c775, 24, 25, 26]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x46362a784bf9ed76]}
    run: "(c.sub t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0x46362a784bf9ed76]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4ac6193d302446ca]}
    run: c.sub t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xd7b1fde4e356e53d]}
    run: "(c.sub u#1, u#1, ->t)*2"
    expect: {t: [0, 0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xfe1fa8a5b6faedb9]}
    run: c.sub u#4, u#4, ->t
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xebb422ff9e5d0a65}
    run: c.sub x3, x3, ->t
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xcbd951c06f36ffa2}
    run: c.sub zero, a0, ->t
    expect: {t: [0x3426ae3f90c9005e]}
  - name: SrcR is zero
    given: {a0: 0xcc149b2d90463f35}
    run: c.sub a0, zero, ->t
    expect: {t: [0xcc149b2d90463f35]}
