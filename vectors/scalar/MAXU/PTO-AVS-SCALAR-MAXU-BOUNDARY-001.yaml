id: PTO-AVS-SCALAR-MAXU-BOUNDARY-001
summary: "MAXU: order, limits"
instruction: MAXU
origin: avs fill, with the model's results
run: |
  maxu sp, a0, ->a1
  maxu a2, a3, ->a4
  maxu a5, a0, ->a6
  maxu a7, a3, ->ra
  maxu s0, a0, ->s1
  maxu s2, a3, ->s3
  maxu s4, a0, ->s5
  maxu s6, a3, ->s7
  maxu s8, a0, ->x0
  maxu x1, a3, ->x2
expect: {a1: 0x5555555555555555, a4: 0xaaaaaaaaaaaaaaaa, a6: 0x5555555555555555, ra: 0xaaaaaaaaaaaaaaaa, s1: 0x5555555555555555, s3: 0xaaaaaaaaaaaaaaaa, s5: 0x5555555555555555, s7: 0xaaaaaaaaaaaaaaaa, x0: 0x5555555555555555, x2: 0xaaaaaaaaaaaaaaaa}
cases:
- rule: Every bit counts in the order, signed or unsigned as the mnemonic says
  cases:
  - name: "-1 and 1"
    given: {a0: -1, a1: 1, a2: -91}
    run: maxu a0, a1, ->a2
    expect: {a2: -1}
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
    run: &run1 maxu sp, a0, ->a1; maxu a2, a3, ->a4; maxu a5, a0, ->a6; maxu a7, a3, ->ra
    expect: {a1: 0x5555555555555555, a4: 0xaaaaaaaaaaaaaaaa, a6: 0x5555555555555555, ra: 0xaaaaaaaaaaaaaaaa}
  - name: greater only in bit 0 to 9
    given: {sp: 0xaaaaaaaaaaaaaaab, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555555555555557, a3: 0x5555555555555555, a5: 0xaaaaaaaaaaaaaaae, a7: 0x555555555555555d, s0: 0xaaaaaaaaaaaaaaba, s2: 0x5555555555555575, s4: 0xaaaaaaaaaaaaaaea, s6: 0x55555555555555d5, s8: 0xaaaaaaaaaaaaabaa, x1: 0x5555555555555755}
    expect: {a1: 0xaaaaaaaaaaaaaaab, a4: 0x5555555555555557, a6: 0xaaaaaaaaaaaaaaae, ra: 0x555555555555555d, s1: 0xaaaaaaaaaaaaaaba, s3: 0x5555555555555575, s5: 0xaaaaaaaaaaaaaaea, s7: 0x55555555555555d5, x0: 0xaaaaaaaaaaaaabaa, x2: 0x5555555555555755}
  - name: greater only in bit 10 to 19
    given: {sp: 0xaaaaaaaaaaaaaeaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555555555555d55, a3: 0x5555555555555555, a5: 0xaaaaaaaaaaaabaaa, a7: 0x5555555555557555, s0: 0xaaaaaaaaaaaaeaaa, s2: 0x555555555555d555, s4: 0xaaaaaaaaaaabaaaa, s6: 0x5555555555575555, s8: 0xaaaaaaaaaaaeaaaa, x1: 0x55555555555d5555}
    expect: {a1: 0xaaaaaaaaaaaaaeaa, a4: 0x5555555555555d55, a6: 0xaaaaaaaaaaaabaaa, ra: 0x5555555555557555, s1: 0xaaaaaaaaaaaaeaaa, s3: 0x555555555555d555, s5: 0xaaaaaaaaaaabaaaa, s7: 0x5555555555575555, x0: 0xaaaaaaaaaaaeaaaa, x2: 0x55555555555d5555}
  - name: greater only in bit 20 to 29
    given: {sp: 0xaaaaaaaaaabaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555555555755555, a3: 0x5555555555555555, a5: 0xaaaaaaaaaaeaaaaa, a7: 0x5555555555d55555, s0: 0xaaaaaaaaabaaaaaa, s2: 0x5555555557555555, s4: 0xaaaaaaaaaeaaaaaa, s6: 0x555555555d555555, s8: 0xaaaaaaaabaaaaaaa, x1: 0x5555555575555555}
    expect: {a1: 0xaaaaaaaaaabaaaaa, a4: 0x5555555555755555, a6: 0xaaaaaaaaaaeaaaaa, ra: 0x5555555555d55555, s1: 0xaaaaaaaaabaaaaaa, s3: 0x5555555557555555, s5: 0xaaaaaaaaaeaaaaaa, s7: 0x555555555d555555, x0: 0xaaaaaaaabaaaaaaa, x2: 0x5555555575555555}
  - name: greater only in bit 30 to 39
    given: {sp: 0xaaaaaaaaeaaaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x55555555d5555555, a3: 0x5555555555555555, a5: 0xaaaaaaabaaaaaaaa, a7: 0x5555555755555555, s0: 0xaaaaaaaeaaaaaaaa, s2: 0x5555555d55555555, s4: 0xaaaaaabaaaaaaaaa, s6: 0x5555557555555555, s8: 0xaaaaaaeaaaaaaaaa, x1: 0x555555d555555555}
    expect: {a1: 0xaaaaaaaaeaaaaaaa, a4: 0x55555555d5555555, a6: 0xaaaaaaabaaaaaaaa, ra: 0x5555555755555555, s1: 0xaaaaaaaeaaaaaaaa, s3: 0x5555555d55555555, s5: 0xaaaaaabaaaaaaaaa, s7: 0x5555557555555555, x0: 0xaaaaaaeaaaaaaaaa, x2: 0x555555d555555555}
  - name: greater only in bit 40 to 49
    given: {sp: 0xaaaaabaaaaaaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555575555555555, a3: 0x5555555555555555, a5: 0xaaaaaeaaaaaaaaaa, a7: 0x55555d5555555555, s0: 0xaaaabaaaaaaaaaaa, s2: 0x5555755555555555, s4: 0xaaaaeaaaaaaaaaaa, s6: 0x5555d55555555555, s8: 0xaaabaaaaaaaaaaaa, x1: 0x5557555555555555}
    expect: {a1: 0xaaaaabaaaaaaaaaa, a4: 0x5555575555555555, a6: 0xaaaaaeaaaaaaaaaa, ra: 0x55555d5555555555, s1: 0xaaaabaaaaaaaaaaa, s3: 0x5555755555555555, s5: 0xaaaaeaaaaaaaaaaa, s7: 0x5555d55555555555, x0: 0xaaabaaaaaaaaaaaa, x2: 0x5557555555555555}
  - name: greater only in bit 50 to 59
    given: {sp: 0xaaaeaaaaaaaaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x555d555555555555, a3: 0x5555555555555555, a5: 0xaabaaaaaaaaaaaaa, a7: 0x5575555555555555, s0: 0xaaeaaaaaaaaaaaaa, s2: 0x55d5555555555555, s4: 0xabaaaaaaaaaaaaaa, s6: 0x5755555555555555, s8: 0xaeaaaaaaaaaaaaaa, x1: 0x5d55555555555555}
    expect: {a1: 0xaaaeaaaaaaaaaaaa, a4: 0x555d555555555555, a6: 0xaabaaaaaaaaaaaaa, ra: 0x5575555555555555, s1: 0xaaeaaaaaaaaaaaaa, s3: 0x55d5555555555555, s5: 0xabaaaaaaaaaaaaaa, s7: 0x5755555555555555, x0: 0xaeaaaaaaaaaaaaaa, x2: 0x5d55555555555555}
  - name: greater only in bit 60 to 63
    given: {sp: 0xbaaaaaaaaaaaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x7555555555555555, a3: 0x5555555555555555, a5: 0xeaaaaaaaaaaaaaaa, a7: 0xd555555555555555}
    run: *run1
    expect: {a1: 0xbaaaaaaaaaaaaaaa, a4: 0x7555555555555555, a6: 0xeaaaaaaaaaaaaaaa, ra: 0xd555555555555555}
  - name: lower bits overruled by bit 1 to 10
    given: {sp: 0x5555555555555556, a0: 0x5555555555555555, a2: 0x5555555555555553, a4: 0x5555555555555558, a6: 0x555555555555554f, ra: 0x5555555555555560, s1: 0x555555555555553f, s3: 0x5555555555555580, s5: 0x55555555555554ff, s7: 0x5555555555555600, x0: 0x55555555555553ff}
    run: &run2 |
      maxu sp, a0, ->a1
      maxu a2, a0, ->a3
      maxu a4, a0, ->a5
      maxu a6, a0, ->a7
      maxu ra, a0, ->s0
      maxu s1, a0, ->s2
      maxu s3, a0, ->s4
      maxu s5, a0, ->s6
      maxu s7, a0, ->s8
      maxu x0, a0, ->x1
    expect: {a1: 0x5555555555555556, a3: 0x5555555555555555, a5: 0x5555555555555558, a7: 0x5555555555555555, s0: 0x5555555555555560, s2: 0x5555555555555555, s4: 0x5555555555555580, s6: 0x5555555555555555, s8: 0x5555555555555600, x1: 0x5555555555555555}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x5555555555555800, a0: 0x5555555555555555, a2: 0x5555555555554fff, a4: 0x5555555555556000, a6: 0x5555555555553fff, ra: 0x5555555555558000, s1: 0x555555555554ffff, s3: 0x5555555555560000, s5: 0x555555555553ffff, s7: 0x5555555555580000, x0: 0x55555555554fffff}
    run: *run2
    expect: {a1: 0x5555555555555800, a3: 0x5555555555555555, a5: 0x5555555555556000, a7: 0x5555555555555555, s0: 0x5555555555558000, s2: 0x5555555555555555, s4: 0x5555555555560000, s6: 0x5555555555555555, s8: 0x5555555555580000, x1: 0x5555555555555555}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x5555555555600000, a0: 0x5555555555555555, a2: 0x55555555553fffff, a4: 0x5555555555800000, a6: 0x5555555554ffffff, ra: 0x5555555556000000, s1: 0x5555555553ffffff, s3: 0x5555555558000000, s5: 0x555555554fffffff, s7: 0x5555555560000000, x0: 0x555555553fffffff}
    run: *run2
    expect: {a1: 0x5555555555600000, a3: 0x5555555555555555, a5: 0x5555555555800000, a7: 0x5555555555555555, s0: 0x5555555556000000, s2: 0x5555555555555555, s4: 0x5555555558000000, s6: 0x5555555555555555, s8: 0x5555555560000000, x1: 0x5555555555555555}
  - name: lower bits overruled by bit 31 to 40
    given: {sp: 0x5555555580000000, a0: 0x5555555555555555, a2: 0x55555554ffffffff, a4: 0x5555555600000000, a6: 0x55555553ffffffff, ra: 0x5555555800000000, s1: 0x5555554fffffffff, s3: 0x5555556000000000, s5: 0x5555553fffffffff, s7: 0x5555558000000000, x0: 0x555554ffffffffff}
    run: *run2
    expect: {a1: 0x5555555580000000, a3: 0x5555555555555555, a5: 0x5555555600000000, a7: 0x5555555555555555, s0: 0x5555555800000000, s2: 0x5555555555555555, s4: 0x5555556000000000, s6: 0x5555555555555555, s8: 0x5555558000000000, x1: 0x5555555555555555}
  - name: lower bits overruled by bit 41 to 50
    given: {sp: 0x5555560000000000, a0: 0x5555555555555555, a2: 0x555553ffffffffff, a4: 0x5555580000000000, a6: 0x55554fffffffffff, ra: 0x5555600000000000, s1: 0x55553fffffffffff, s3: 0x5555800000000000, s5: 0x5554ffffffffffff, s7: 0x5556000000000000, x0: 0x5553ffffffffffff}
    run: *run2
    expect: {a1: 0x5555560000000000, a3: 0x5555555555555555, a5: 0x5555580000000000, a7: 0x5555555555555555, s0: 0x5555600000000000, s2: 0x5555555555555555, s4: 0x5555800000000000, s6: 0x5555555555555555, s8: 0x5556000000000000, x1: 0x5555555555555555}
  - name: lower bits overruled by bit 51 to 60
    given: {sp: 0x5558000000000000, a0: 0x5555555555555555, a2: 0x554fffffffffffff, a4: 0x5560000000000000, a6: 0x553fffffffffffff, ra: 0x5580000000000000, s1: 0x54ffffffffffffff, s3: 0x5600000000000000, s5: 0x53ffffffffffffff, s7: 0x5800000000000000, x0: 0x4fffffffffffffff}
    run: *run2
    expect: {a1: 0x5558000000000000, a3: 0x5555555555555555, a5: 0x5560000000000000, a7: 0x5555555555555555, s0: 0x5580000000000000, s2: 0x5555555555555555, s4: 0x5600000000000000, s6: 0x5555555555555555, s8: 0x5800000000000000, x1: 0x5555555555555555}
  - name: lower bits overruled by bit 61 to 63
    given: {sp: 0x6000000000000000, a0: 0x5555555555555555, a2: 0x3fffffffffffffff, a4: 0x8000000000000000}
    run: maxu sp, a0, ->a1; maxu a2, a0, ->a3; maxu a4, a0, ->a5
    expect: {a1: 0x6000000000000000, a3: 0x5555555555555555, a5: 0x8000000000000000}
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a1: 0xaaaaaaaaaaaaaaaa}
    run: maxu sp, sp, ->a0; maxu a1, a1, ->a2
    expect: {a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaaaaa}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      maxu sp, sp, ->a0
      maxu sp, a1, ->a2
      maxu sp, a3, ->a4
      maxu sp, a5, ->a6
      maxu sp, a7, ->ra
      maxu a1, sp, ->s0
      maxu a1, a1, ->s1
      maxu a1, a3, ->s2
      maxu a1, a5, ->s3
      maxu a1, a7, ->s4
      maxu a3, sp, ->s5
      maxu a3, a1, ->s6
      maxu a3, a3, ->s7
      maxu a3, a5, ->s8
      maxu a3, a7, ->x0
      maxu a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s0: 1, s1: 1, s2: -1, s3: 0x7fffffffffffffff, s4: 0x8000000000000000, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      maxu sp, a0, ->a1
      maxu sp, a2, ->a3
      maxu sp, sp, ->a4
      maxu sp, a5, ->a6
      maxu a5, a7, ->ra
      maxu a5, a0, ->s0
      maxu a5, a2, ->s1
      maxu a5, sp, ->s2
      maxu a5, a5, ->s3
    expect: {a1: 0x7fffffffffffffff, a3: -1, a4: 0x7fffffffffffffff, a6: 0x8000000000000000, ra: 0x8000000000000000, s0: 0x8000000000000000, s1: -1, s2: 0x8000000000000000, s3: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: maxu sp, a0, ->a1; maxu a2, a0, ->a3; maxu a4, a4, ->a5; maxu a6, a7, ->ra; maxu s0, a0, ->s1; maxu a0, s0, ->s2; maxu s3, s3, ->s4; maxu s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a5: 0x80000000, ra: -1, s1: 0x100000000, s2: 0x100000000, s4: 0x8000000000000000, s6: 0x8000000000000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x49dec9f3ba2bf82e, a0: 0x7b3d7b3606486287, a2: 0x84c284c9f9b79d78, a4: 0xb621360c45d407d1}
    run: maxu sp, a0, ->a1; maxu sp, a2, ->a3; maxu a4, a0, ->a5; maxu a4, a2, ->a6
    expect: {a1: 0x7b3d7b3606486287, a3: 0x84c284c9f9b79d78, a5: 0xb621360c45d407d1, a6: 0xb621360c45d407d1}
