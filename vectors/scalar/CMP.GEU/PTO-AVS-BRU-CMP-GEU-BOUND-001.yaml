id: PTO-AVS-BRU-CMP-GEU-BOUND-001
summary: "CMP.GEU: limits, single bits, every code, missing entries"
instruction: CMP.GEU
origin: avs fill, with the model's results
run: |
  cmp.geu sp, a0, ->a1
  cmp.geu a2, a3, ->a4
  cmp.geu a5, a0, ->a6
  cmp.geu a7, a3, ->ra
  cmp.geu s0, a0, ->s1
  cmp.geu s2, a3, ->s3
  cmp.geu s4, a0, ->s5
  cmp.geu s6, a3, ->s7
  cmp.geu s8, a0, ->x0
  cmp.geu x1, a3, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      cmp.geu sp, sp, ->a0
      cmp.geu sp, a1, ->a2
      cmp.geu sp, a3, ->a4
      cmp.geu sp, a5, ->a6
      cmp.geu sp, a7, ->ra
      cmp.geu a1, sp, ->s0
      cmp.geu a1, a1, ->s1
      cmp.geu a1, a3, ->s2
      cmp.geu a1, a5, ->s3
      cmp.geu a1, a7, ->s4
      cmp.geu a3, sp, ->s5
      cmp.geu a3, a1, ->s6
      cmp.geu a3, a3, ->s7
      cmp.geu a3, a5, ->s8
      cmp.geu a3, a7, ->x0
      cmp.geu a5, sp, ->x1
    expect: {a0: 1, s0: 1, s1: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      cmp.geu sp, a0, ->a1
      cmp.geu sp, a2, ->a3
      cmp.geu sp, sp, ->a4
      cmp.geu sp, a5, ->a6
      cmp.geu a5, a7, ->ra
      cmp.geu a5, a0, ->s0
      cmp.geu a5, a2, ->s1
      cmp.geu a5, sp, ->s2
      cmp.geu a5, a5, ->s3
    expect: {a1: 1, a4: 1, ra: 1, s0: 1, s2: 1, s3: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      cmp.geu sp, a0, ->a1
      cmp.geu a2, a0, ->a3
      cmp.geu a4, a4, ->a5
      cmp.geu a6, a7, ->ra
      cmp.geu s0, a0, ->s1
      cmp.geu a0, s0, ->s2
      cmp.geu s3, s3, ->s4
      cmp.geu s5, s3, ->s6
    expect: {a1: 1, a3: 1, a5: 1, s1: 1, s4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6c29e1c2dfee70af, a0: 0x405514ef96057338, a2: 0xbfaaeb1069fa8cc7, a4: 0x93d61e3d20118f50}
    run: cmp.geu sp, a0, ->a1; cmp.geu sp, a2, ->a3; cmp.geu a4, a0, ->a5; cmp.geu a4, a2, ->a6
    expect: {a1: 1, a5: 1}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffffffffffffff, s2: 0x7ffffffffffffffe, s4: 0x8000000000000000}
    run: |
      cmp.geu sp, sp, ->a0
      cmp.geu a1, sp, ->a2
      cmp.geu a3, a3, ->a4
      cmp.geu sp, a3, ->a5
      cmp.geu a1, a1, ->a6
      cmp.geu a7, a1, ->ra
      cmp.geu s0, s0, ->s1
      cmp.geu s2, s0, ->s3
      cmp.geu s4, s4, ->s5
      cmp.geu s0, s4, ->s6
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s5: 1}
- rule: Any one bit is enough to decide
  expect: {}
  cases:
  - name: less only in bit 0 to 9
    given: {sp: 0x5555555555555554, a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaaaa8, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555555551, a7: 0xaaaaaaaaaaaaaaa2, s0: 0x5555555555555545, s2: 0xaaaaaaaaaaaaaa8a, s4: 0x5555555555555515, s6: 0xaaaaaaaaaaaaaa2a, s8: 0x5555555555555455, x1: 0xaaaaaaaaaaaaa8aa}
  - name: less only in bit 10 to 19
    given: {sp: 0x5555555555555155, a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaa2aa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555554555, a7: 0xaaaaaaaaaaaa8aaa, s0: 0x5555555555551555, s2: 0xaaaaaaaaaaaa2aaa, s4: 0x5555555555545555, s6: 0xaaaaaaaaaaa8aaaa, s8: 0x5555555555515555, x1: 0xaaaaaaaaaaa2aaaa}
  - name: less only in bit 20 to 29
    given: {sp: 0x5555555555455555, a0: 0x5555555555555555, a2: 0xaaaaaaaaaa8aaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555155555, a7: 0xaaaaaaaaaa2aaaaa, s0: 0x5555555554555555, s2: 0xaaaaaaaaa8aaaaaa, s4: 0x5555555551555555, s6: 0xaaaaaaaaa2aaaaaa, s8: 0x5555555545555555, x1: 0xaaaaaaaa8aaaaaaa}
  - name: less only in bit 30 to 39
    given: {sp: 0x5555555515555555, a0: 0x5555555555555555, a2: 0xaaaaaaaa2aaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555455555555, a7: 0xaaaaaaa8aaaaaaaa, s0: 0x5555555155555555, s2: 0xaaaaaaa2aaaaaaaa, s4: 0x5555554555555555, s6: 0xaaaaaa8aaaaaaaaa, s8: 0x5555551555555555, x1: 0xaaaaaa2aaaaaaaaa}
  - name: less only in bit 40 to 49
    given: {sp: 0x5555545555555555, a0: 0x5555555555555555, a2: 0xaaaaa8aaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555515555555555, a7: 0xaaaaa2aaaaaaaaaa, s0: 0x5555455555555555, s2: 0xaaaa8aaaaaaaaaaa, s4: 0x5555155555555555, s6: 0xaaaa2aaaaaaaaaaa, s8: 0x5554555555555555, x1: 0xaaa8aaaaaaaaaaaa}
  - name: less only in bit 50 to 59
    given: {sp: 0x5551555555555555, a0: 0x5555555555555555, a2: 0xaaa2aaaaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5545555555555555, a7: 0xaa8aaaaaaaaaaaaa, s0: 0x5515555555555555, s2: 0xaa2aaaaaaaaaaaaa, s4: 0x5455555555555555, s6: 0xa8aaaaaaaaaaaaaa, s8: 0x5155555555555555, x1: 0xa2aaaaaaaaaaaaaa}
  - name: less only in bit 60 to 63
    given: {sp: 0x4555555555555555, a0: 0x5555555555555555, a2: 0x8aaaaaaaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x1555555555555555, a7: 0x2aaaaaaaaaaaaaaa}
    run: cmp.geu sp, a0, ->a1; cmp.geu a2, a3, ->a4; cmp.geu a5, a0, ->a6; cmp.geu a7, a3, ->ra
  - name: lower bits overruled by bit 1 to 10
    given: {sp: 0x5555555555555556, a0: 0x5555555555555555, a2: 0x5555555555555553, a4: 0x5555555555555558, a6: 0x555555555555554f, ra: 0x5555555555555560, s1: 0x555555555555553f, s3: 0x5555555555555580, s5: 0x55555555555554ff, s7: 0x5555555555555600, x0: 0x55555555555553ff}
    run: &run1 |
      cmp.geu sp, a0, ->a1
      cmp.geu a2, a0, ->a3
      cmp.geu a4, a0, ->a5
      cmp.geu a6, a0, ->a7
      cmp.geu ra, a0, ->s0
      cmp.geu s1, a0, ->s2
      cmp.geu s3, a0, ->s4
      cmp.geu s5, a0, ->s6
      cmp.geu s7, a0, ->s8
      cmp.geu x0, a0, ->x1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x5555555555555800, a0: 0x5555555555555555, a2: 0x5555555555554fff, a4: 0x5555555555556000, a6: 0x5555555555553fff, ra: 0x5555555555558000, s1: 0x555555555554ffff, s3: 0x5555555555560000, s5: 0x555555555553ffff, s7: 0x5555555555580000, x0: 0x55555555554fffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x5555555555600000, a0: 0x5555555555555555, a2: 0x55555555553fffff, a4: 0x5555555555800000, a6: 0x5555555554ffffff, ra: 0x5555555556000000, s1: 0x5555555553ffffff, s3: 0x5555555558000000, s5: 0x555555554fffffff, s7: 0x5555555560000000, x0: 0x555555553fffffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 31 to 40
    given: {sp: 0x5555555580000000, a0: 0x5555555555555555, a2: 0x55555554ffffffff, a4: 0x5555555600000000, a6: 0x55555553ffffffff, ra: 0x5555555800000000, s1: 0x5555554fffffffff, s3: 0x5555556000000000, s5: 0x5555553fffffffff, s7: 0x5555558000000000, x0: 0x555554ffffffffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 41 to 50
    given: {sp: 0x5555560000000000, a0: 0x5555555555555555, a2: 0x555553ffffffffff, a4: 0x5555580000000000, a6: 0x55554fffffffffff, ra: 0x5555600000000000, s1: 0x55553fffffffffff, s3: 0x5555800000000000, s5: 0x5554ffffffffffff, s7: 0x5556000000000000, x0: 0x5553ffffffffffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 51 to 60
    given: {sp: 0x5558000000000000, a0: 0x5555555555555555, a2: 0x554fffffffffffff, a4: 0x5560000000000000, a6: 0x553fffffffffffff, ra: 0x5580000000000000, s1: 0x54ffffffffffffff, s3: 0x5600000000000000, s5: 0x53ffffffffffffff, s7: 0x5800000000000000, x0: 0x4fffffffffffffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 61 to 63
    given: {sp: 0x6000000000000000, a0: 0x5555555555555555, a2: 0x3fffffffffffffff, a4: 0x8000000000000000}
    run: cmp.geu sp, a0, ->a1; cmp.geu a2, a0, ->a3; cmp.geu a4, a0, ->a5
    expect: {a1: 1, a5: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a1: 0xaaaaaaaaaaaaaaaa}
    run: cmp.geu sp, sp, ->a0; cmp.geu a1, a1, ->a2
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  expect: {}
  cases:
  - name: turns 0 to 6
    given: {sp: 0xd7ecba34, a0: 0xa83c71fa5479beac, a1: 0x4b6dbd0103582789, a2: 0x4be21a1a, a3: 0x8b043878, a4: 0xb4d842b5ef17866c, a5: 0x2f629a8a44e2a55e, a7: 0x7948ee52d7ecba34, ra: 0xa83c71fa5479beac, s0: 0x4b6dbd0103582789, s1: 0x8d619fb34be21a1a, s2: 0x7120b5fe8b043878, s3: 0xb4d842b5ef17866d, s4: 0x2f629a8a44e2a55e}
    run: |
      cmp.geu sp, a7.uw, ->s6
      cmp.geu a0, ra.alias3, ->s7
      cmp.geu a1, s0, ->s8
      cmp.geu a2, s1.sw, ->x0
      cmp.geu a3, s2.uw, ->x1
      cmp.geu a4, s3.alias3, ->x2
      cmp.geu a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0x17316ed4, a7: 0xed66233, ra: 0x93148daf43c9d086, s0: 0xd6a75f8c529bc74a, s1: 0xffffffffc762d984, s2: 0x3bb4d73, s3: 0xb5eab432a289ac17, s5: 0xecb9131417316ed4, s6: 0xa407a5d00ed66233, s7: 0x93148daf43c9d087, s8: 0xd6a75f8c529bc74b, x0: 0x3c244176c762d984, x1: 0x20cd575803bb4d73, x2: 0xb5eab432a289ac18}
    run: |
      cmp.geu a6, s5.sw, ->sp
      cmp.geu a7, s6.uw, ->a0
      cmp.geu ra, s7.alias3, ->a1
      cmp.geu s0, s8, ->a2
      cmp.geu s1, x0.sw, ->a3
      cmp.geu s2, x1.uw, ->a4
      cmp.geu s3, x2.alias3, ->a5
    expect: {sp: 1, a0: 1, a3: 1, a4: 1}
  - name: turns 14 to 20
    given: {sp: 0x78e3cf748b34f0bf, a0: 0x894863dd220dbf27, a1: 0xeb5985f488027eeb, a2: 0xe200888afdf9e625, a3: 0xc42a3ed1dcb286a6, a4: 0x37de6a745a7c1d8f, s4: 0xf078bb3e1870bb, s5: 0xffffffff8b34f0bf, s6: 0x220dbf27, s7: 0xeb5985f488027eeb, s8: 0xe200888afdf9e624, x0: 0xffffffffdcb286a6, x1: 0x5a7c1d8f, x3: 0xf078bb3e1870bb}
    run: |
      cmp.geu s4, x3, ->a6
      cmp.geu s5, sp.sw, ->a7
      cmp.geu s6, a0.uw, ->ra
      cmp.geu s7, a1.alias3, ->s0
      cmp.geu s8, a2, ->s1
      cmp.geu x0, a3.sw, ->s2
      cmp.geu x1, a4.uw, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0xffffffffd51e74ff, a5: 0x72cd47e9a741a664, a6: 0xe7f0f5e0063de868, a7: 0xd6a57abfd51e74ff, x2: 0x72cd47e9a741a664, x3: 0xe7f0f5e0063de867, t: [0x2d02132f, 0xb66c736f2d02132f]}
    run: cmp.geu x2, a5.alias3, ->s4; cmp.geu x3, a6, ->s5; cmp.geu sp, a7.sw, ->s6; cmp.geu t#1, t#2.uw, ->s7
    expect: {s4: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0xcd9902ec7724aed4, 0xcd9902ec7724aed4]}
    run: cmp.geu t#2, t#3.alias3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0xbc288dc0a5e7dcbf, 0xbc288dc0a5e7dcbf]}
    run: cmp.geu t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0x3dfa4e98], u: [0xbed610e83dfa4e98]}
    run: cmp.geu t#4, u#1.sw, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0x3c87c1c9, 0x659f1ab23c87c1c9]}
    run: cmp.geu u#1, u#2.uw, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0xdcaf46b43cf92f76, 0xdcaf46b43cf92f77]}
    run: cmp.geu u#2, u#3.alias3, ->x3
  - name: turns 30
    given: {u: [28, 29, 0x69cf50b90903ec8, 0x69cf50b90903ec9]}
    run: cmp.geu u#3, u#4, ->sp
  - name: turns 31
    given: {t: [0xc1d498fe5dddb704], u: [28, 29, 30, 0x5dddb704]}
    run: cmp.geu u#4, t#1.sw, ->a0
    expect: {a0: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x72d8b75da8d28b8, a1: 0x72d8b75da8d28b8, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.geu t#1, u#2.alias3, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.geu t#2, a1.alias3, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.geu t#3, a1.alias3, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.geu t#4, a1.alias3, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.geu u#1, t#2.alias3, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.geu u#2, a1.alias3, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.geu u#3, a1.alias3, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.geu u#4, a1.alias3, ->a2
  - name: SrcR is t#1
    given: {a0: 0x9c113d1c1eaf1943, a1: 0x9c113d1c1eaf1943, u: [28, 29, 30, 31]}
    run: cmp.geu u#1, t#1.alias3, ->a2
  - name: SrcR is t#2
    given: {a0: 0x9c113d1c1eaf1943, a1: 0x9c113d1c1eaf1943, t: [24]}
    run: cmp.geu a0, t#2.alias3, ->a2
  - name: SrcR is t#3
    given: {a0: 0x9c113d1c1eaf1943, a1: 0x9c113d1c1eaf1943, t: [24, 25]}
    run: cmp.geu a0, t#3.alias3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x9c113d1c1eaf1943, a1: 0x9c113d1c1eaf1943, t: [24, 25, 26]}
    run: cmp.geu a0, t#4.alias3, ->a2
  - name: SrcR is u#1
    given: {a0: 0x9c113d1c1eaf1943, a1: 0x9c113d1c1eaf1943, t: [24, 25, 26, 27]}
    run: cmp.geu t#1, u#1.alias3, ->a2
  - name: SrcR is u#2
    given: {a0: 0x9c113d1c1eaf1943, a1: 0x9c113d1c1eaf1943, u: [28]}
    run: cmp.geu a0, u#2.alias3, ->a2
  - name: SrcR is u#3
    given: {a0: 0x9c113d1c1eaf1943, a1: 0x9c113d1c1eaf1943, u: [28, 29]}
    run: cmp.geu a0, u#3.alias3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x9c113d1c1eaf1943, a1: 0x9c113d1c1eaf1943, u: [28, 29, 30]}
    run: cmp.geu a0, u#4.alias3, ->a2
