id: PTO-AVS-SCALAR-MIN-BOUNDARY-001
summary: "MIN: order, limits"
instruction: MIN
origin: avs fill, with the model's results
run: |
  min sp, a0, ->a1
  min a2, a3, ->a4
  min a5, a0, ->a6
  min a7, a3, ->ra
  min s0, a0, ->s1
  min s2, a3, ->s3
  min s4, a0, ->s5
  min s6, a3, ->s7
  min s8, a0, ->x0
  min x1, a3, ->x2
expect: {a1: 0xaaaaaaaaaaaaaaaa, a4: 0x5555555555555555, a6: 0xaaaaaaaaaaaaaaaa, ra: 0x5555555555555555, s1: 0xaaaaaaaaaaaaaaaa, s3: 0x5555555555555555, s5: 0xaaaaaaaaaaaaaaaa, s7: 0x5555555555555555, x0: 0xaaaaaaaaaaaaaaaa, x2: 0x5555555555555555}
cases:
- rule: Every bit counts in the order, signed or unsigned as the mnemonic says
  cases:
  - name: "-1 and 1"
    given: {a0: -1, a1: 1, a2: -91}
    run: min a0, a1, ->a2
    expect: {a2: -1}
  - name: less only in bit 0 to 9
    given: {sp: 0x5555555555555554, a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaaaa8, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555555551, a7: 0xaaaaaaaaaaaaaaa2, s0: 0x5555555555555545, s2: 0xaaaaaaaaaaaaaa8a, s4: 0x5555555555555515, s6: 0xaaaaaaaaaaaaaa2a, s8: 0x5555555555555455, x1: 0xaaaaaaaaaaaaa8aa}
    expect: {a1: 0x5555555555555554, a4: 0xaaaaaaaaaaaaaaa8, a6: 0x5555555555555551, ra: 0xaaaaaaaaaaaaaaa2, s1: 0x5555555555555545, s3: 0xaaaaaaaaaaaaaa8a, s5: 0x5555555555555515, s7: 0xaaaaaaaaaaaaaa2a, x0: 0x5555555555555455, x2: 0xaaaaaaaaaaaaa8aa}
  - name: less only in bit 10 to 19
    given: {sp: 0x5555555555555155, a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaa2aa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555554555, a7: 0xaaaaaaaaaaaa8aaa, s0: 0x5555555555551555, s2: 0xaaaaaaaaaaaa2aaa, s4: 0x5555555555545555, s6: 0xaaaaaaaaaaa8aaaa, s8: 0x5555555555515555, x1: 0xaaaaaaaaaaa2aaaa}
    expect: {a1: 0x5555555555555155, a4: 0xaaaaaaaaaaaaa2aa, a6: 0x5555555555554555, ra: 0xaaaaaaaaaaaa8aaa, s1: 0x5555555555551555, s3: 0xaaaaaaaaaaaa2aaa, s5: 0x5555555555545555, s7: 0xaaaaaaaaaaa8aaaa, x0: 0x5555555555515555, x2: 0xaaaaaaaaaaa2aaaa}
  - name: less only in bit 20 to 29
    given: {sp: 0x5555555555455555, a0: 0x5555555555555555, a2: 0xaaaaaaaaaa8aaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555155555, a7: 0xaaaaaaaaaa2aaaaa, s0: 0x5555555554555555, s2: 0xaaaaaaaaa8aaaaaa, s4: 0x5555555551555555, s6: 0xaaaaaaaaa2aaaaaa, s8: 0x5555555545555555, x1: 0xaaaaaaaa8aaaaaaa}
    expect: {a1: 0x5555555555455555, a4: 0xaaaaaaaaaa8aaaaa, a6: 0x5555555555155555, ra: 0xaaaaaaaaaa2aaaaa, s1: 0x5555555554555555, s3: 0xaaaaaaaaa8aaaaaa, s5: 0x5555555551555555, s7: 0xaaaaaaaaa2aaaaaa, x0: 0x5555555545555555, x2: 0xaaaaaaaa8aaaaaaa}
  - name: less only in bit 30 to 39
    given: {sp: 0x5555555515555555, a0: 0x5555555555555555, a2: 0xaaaaaaaa2aaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555455555555, a7: 0xaaaaaaa8aaaaaaaa, s0: 0x5555555155555555, s2: 0xaaaaaaa2aaaaaaaa, s4: 0x5555554555555555, s6: 0xaaaaaa8aaaaaaaaa, s8: 0x5555551555555555, x1: 0xaaaaaa2aaaaaaaaa}
    expect: {a1: 0x5555555515555555, a4: 0xaaaaaaaa2aaaaaaa, a6: 0x5555555455555555, ra: 0xaaaaaaa8aaaaaaaa, s1: 0x5555555155555555, s3: 0xaaaaaaa2aaaaaaaa, s5: 0x5555554555555555, s7: 0xaaaaaa8aaaaaaaaa, x0: 0x5555551555555555, x2: 0xaaaaaa2aaaaaaaaa}
  - name: less only in bit 40 to 49
    given: {sp: 0x5555545555555555, a0: 0x5555555555555555, a2: 0xaaaaa8aaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555515555555555, a7: 0xaaaaa2aaaaaaaaaa, s0: 0x5555455555555555, s2: 0xaaaa8aaaaaaaaaaa, s4: 0x5555155555555555, s6: 0xaaaa2aaaaaaaaaaa, s8: 0x5554555555555555, x1: 0xaaa8aaaaaaaaaaaa}
    expect: {a1: 0x5555545555555555, a4: 0xaaaaa8aaaaaaaaaa, a6: 0x5555515555555555, ra: 0xaaaaa2aaaaaaaaaa, s1: 0x5555455555555555, s3: 0xaaaa8aaaaaaaaaaa, s5: 0x5555155555555555, s7: 0xaaaa2aaaaaaaaaaa, x0: 0x5554555555555555, x2: 0xaaa8aaaaaaaaaaaa}
  - name: less only in bit 50 to 59
    given: {sp: 0x5551555555555555, a0: 0x5555555555555555, a2: 0xaaa2aaaaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5545555555555555, a7: 0xaa8aaaaaaaaaaaaa, s0: 0x5515555555555555, s2: 0xaa2aaaaaaaaaaaaa, s4: 0x5455555555555555, s6: 0xa8aaaaaaaaaaaaaa, s8: 0x5155555555555555, x1: 0xa2aaaaaaaaaaaaaa}
    expect: {a1: 0x5551555555555555, a4: 0xaaa2aaaaaaaaaaaa, a6: 0x5545555555555555, ra: 0xaa8aaaaaaaaaaaaa, s1: 0x5515555555555555, s3: 0xaa2aaaaaaaaaaaaa, s5: 0x5455555555555555, s7: 0xa8aaaaaaaaaaaaaa, x0: 0x5155555555555555, x2: 0xa2aaaaaaaaaaaaaa}
  - name: less only in bit 60 to 63
    given: {sp: 0x4555555555555555, a0: 0x5555555555555555, a2: 0x8aaaaaaaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x1555555555555555, a7: 0xd555555555555555}
    run: &run1 min sp, a0, ->a1; min a2, a3, ->a4; min a5, a0, ->a6; min a7, a0, ->ra
    expect: {a1: 0x4555555555555555, a4: 0x8aaaaaaaaaaaaaaa, a6: 0x1555555555555555, ra: 0xd555555555555555}
  - name: greater only in bit 0 to 9
    given: {sp: 0xaaaaaaaaaaaaaaab, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555555555555557, a3: 0x5555555555555555, a5: 0xaaaaaaaaaaaaaaae, a7: 0x555555555555555d, s0: 0xaaaaaaaaaaaaaaba, s2: 0x5555555555555575, s4: 0xaaaaaaaaaaaaaaea, s6: 0x55555555555555d5, s8: 0xaaaaaaaaaaaaabaa, x1: 0x5555555555555755}
  - name: greater only in bit 10 to 19
    given: {sp: 0xaaaaaaaaaaaaaeaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555555555555d55, a3: 0x5555555555555555, a5: 0xaaaaaaaaaaaabaaa, a7: 0x5555555555557555, s0: 0xaaaaaaaaaaaaeaaa, s2: 0x555555555555d555, s4: 0xaaaaaaaaaaabaaaa, s6: 0x5555555555575555, s8: 0xaaaaaaaaaaaeaaaa, x1: 0x55555555555d5555}
  - name: greater only in bit 20 to 29
    given: {sp: 0xaaaaaaaaaabaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555555555755555, a3: 0x5555555555555555, a5: 0xaaaaaaaaaaeaaaaa, a7: 0x5555555555d55555, s0: 0xaaaaaaaaabaaaaaa, s2: 0x5555555557555555, s4: 0xaaaaaaaaaeaaaaaa, s6: 0x555555555d555555, s8: 0xaaaaaaaabaaaaaaa, x1: 0x5555555575555555}
  - name: greater only in bit 30 to 39
    given: {sp: 0xaaaaaaaaeaaaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x55555555d5555555, a3: 0x5555555555555555, a5: 0xaaaaaaabaaaaaaaa, a7: 0x5555555755555555, s0: 0xaaaaaaaeaaaaaaaa, s2: 0x5555555d55555555, s4: 0xaaaaaabaaaaaaaaa, s6: 0x5555557555555555, s8: 0xaaaaaaeaaaaaaaaa, x1: 0x555555d555555555}
  - name: greater only in bit 40 to 49
    given: {sp: 0xaaaaabaaaaaaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555575555555555, a3: 0x5555555555555555, a5: 0xaaaaaeaaaaaaaaaa, a7: 0x55555d5555555555, s0: 0xaaaabaaaaaaaaaaa, s2: 0x5555755555555555, s4: 0xaaaaeaaaaaaaaaaa, s6: 0x5555d55555555555, s8: 0xaaabaaaaaaaaaaaa, x1: 0x5557555555555555}
  - name: greater only in bit 50 to 59
    given: {sp: 0xaaaeaaaaaaaaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x555d555555555555, a3: 0x5555555555555555, a5: 0xaabaaaaaaaaaaaaa, a7: 0x5575555555555555, s0: 0xaaeaaaaaaaaaaaaa, s2: 0x55d5555555555555, s4: 0xabaaaaaaaaaaaaaa, s6: 0x5755555555555555, s8: 0xaeaaaaaaaaaaaaaa, x1: 0x5d55555555555555}
  - name: greater only in bit 60 to 63
    given: {sp: 0xbaaaaaaaaaaaaaaa, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x7555555555555555, a3: 0x5555555555555555, a5: 0xeaaaaaaaaaaaaaaa, a7: 0x2aaaaaaaaaaaaaaa}
    run: *run1
    expect: {a1: 0xaaaaaaaaaaaaaaaa, a4: 0x5555555555555555, a6: 0xaaaaaaaaaaaaaaaa, ra: 0xaaaaaaaaaaaaaaaa}
  - name: lower bits overruled by bit 1 to 10
    given: {sp: 0x5555555555555556, a0: 0x5555555555555555, a2: 0x5555555555555553, a4: 0x5555555555555558, a6: 0x555555555555554f, ra: 0x5555555555555560, s1: 0x555555555555553f, s3: 0x5555555555555580, s5: 0x55555555555554ff, s7: 0x5555555555555600, x0: 0x55555555555553ff}
    run: &run2 |
      min sp, a0, ->a1
      min a2, a0, ->a3
      min a4, a0, ->a5
      min a6, a0, ->a7
      min ra, a0, ->s0
      min s1, a0, ->s2
      min s3, a0, ->s4
      min s5, a0, ->s6
      min s7, a0, ->s8
      min x0, a0, ->x1
    expect: {a1: 0x5555555555555555, a3: 0x5555555555555553, a5: 0x5555555555555555, a7: 0x555555555555554f, s0: 0x5555555555555555, s2: 0x555555555555553f, s4: 0x5555555555555555, s6: 0x55555555555554ff, s8: 0x5555555555555555, x1: 0x55555555555553ff}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x5555555555555800, a0: 0x5555555555555555, a2: 0x5555555555554fff, a4: 0x5555555555556000, a6: 0x5555555555553fff, ra: 0x5555555555558000, s1: 0x555555555554ffff, s3: 0x5555555555560000, s5: 0x555555555553ffff, s7: 0x5555555555580000, x0: 0x55555555554fffff}
    run: *run2
    expect: {a1: 0x5555555555555555, a3: 0x5555555555554fff, a5: 0x5555555555555555, a7: 0x5555555555553fff, s0: 0x5555555555555555, s2: 0x555555555554ffff, s4: 0x5555555555555555, s6: 0x555555555553ffff, s8: 0x5555555555555555, x1: 0x55555555554fffff}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x5555555555600000, a0: 0x5555555555555555, a2: 0x55555555553fffff, a4: 0x5555555555800000, a6: 0x5555555554ffffff, ra: 0x5555555556000000, s1: 0x5555555553ffffff, s3: 0x5555555558000000, s5: 0x555555554fffffff, s7: 0x5555555560000000, x0: 0x555555553fffffff}
    run: *run2
    expect: {a1: 0x5555555555555555, a3: 0x55555555553fffff, a5: 0x5555555555555555, a7: 0x5555555554ffffff, s0: 0x5555555555555555, s2: 0x5555555553ffffff, s4: 0x5555555555555555, s6: 0x555555554fffffff, s8: 0x5555555555555555, x1: 0x555555553fffffff}
  - name: lower bits overruled by bit 31 to 40
    given: {sp: 0x5555555580000000, a0: 0x5555555555555555, a2: 0x55555554ffffffff, a4: 0x5555555600000000, a6: 0x55555553ffffffff, ra: 0x5555555800000000, s1: 0x5555554fffffffff, s3: 0x5555556000000000, s5: 0x5555553fffffffff, s7: 0x5555558000000000, x0: 0x555554ffffffffff}
    run: *run2
    expect: {a1: 0x5555555555555555, a3: 0x55555554ffffffff, a5: 0x5555555555555555, a7: 0x55555553ffffffff, s0: 0x5555555555555555, s2: 0x5555554fffffffff, s4: 0x5555555555555555, s6: 0x5555553fffffffff, s8: 0x5555555555555555, x1: 0x555554ffffffffff}
  - name: lower bits overruled by bit 41 to 50
    given: {sp: 0x5555560000000000, a0: 0x5555555555555555, a2: 0x555553ffffffffff, a4: 0x5555580000000000, a6: 0x55554fffffffffff, ra: 0x5555600000000000, s1: 0x55553fffffffffff, s3: 0x5555800000000000, s5: 0x5554ffffffffffff, s7: 0x5556000000000000, x0: 0x5553ffffffffffff}
    run: *run2
    expect: {a1: 0x5555555555555555, a3: 0x555553ffffffffff, a5: 0x5555555555555555, a7: 0x55554fffffffffff, s0: 0x5555555555555555, s2: 0x55553fffffffffff, s4: 0x5555555555555555, s6: 0x5554ffffffffffff, s8: 0x5555555555555555, x1: 0x5553ffffffffffff}
  - name: lower bits overruled by bit 51 to 60
    given: {sp: 0x5558000000000000, a0: 0x5555555555555555, a2: 0x554fffffffffffff, a4: 0x5560000000000000, a6: 0x553fffffffffffff, ra: 0x5580000000000000, s1: 0x54ffffffffffffff, s3: 0x5600000000000000, s5: 0x53ffffffffffffff, s7: 0x5800000000000000, x0: 0x4fffffffffffffff}
    run: *run2
    expect: {a1: 0x5555555555555555, a3: 0x554fffffffffffff, a5: 0x5555555555555555, a7: 0x553fffffffffffff, s0: 0x5555555555555555, s2: 0x54ffffffffffffff, s4: 0x5555555555555555, s6: 0x53ffffffffffffff, s8: 0x5555555555555555, x1: 0x4fffffffffffffff}
  - name: lower bits overruled by bit 61 to 63
    given: {sp: 0x6000000000000000, a0: 0x5555555555555555, a2: 0x3fffffffffffffff, a4: -1}
    run: min sp, a0, ->a1; min a2, a0, ->a3; min a4, a0, ->a5
    expect: {a1: 0x5555555555555555, a3: 0x3fffffffffffffff, a5: -1}
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a1: 0xaaaaaaaaaaaaaaaa}
    run: min sp, sp, ->a0; min a1, a1, ->a2
    expect: {a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaaaaa}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      min sp, sp, ->a0
      min sp, a1, ->a2
      min sp, a3, ->a4
      min sp, a5, ->a6
      min sp, a7, ->ra
      min a1, sp, ->s0
      min a1, a1, ->s1
      min a1, a3, ->s2
      min a1, a5, ->s3
      min a1, a7, ->s4
      min a3, sp, ->s5
      min a3, a1, ->s6
      min a3, a3, ->s7
      min a3, a5, ->s8
      min a3, a7, ->x0
      min a5, sp, ->x1
    expect: {a4: -1, ra: 0x8000000000000000, s1: 1, s2: -1, s3: 1, s4: 0x8000000000000000, s5: -1, s6: -1, s7: -1, s8: -1, x0: 0x8000000000000000}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: min sp, a0, ->a1; min sp, a2, ->a3; min sp, sp, ->a4; min sp, a5, ->a6; min a5, a7, ->ra; min a5, a0, ->s0; min a5, a2, ->s1; min a5, sp, ->s2; min a5, a5, ->s3
    expect: {a1: 1, a3: -1, a4: 0x7fffffffffffffff, a6: 0x8000000000000000, ra: 0x8000000000000000, s0: 0x8000000000000000, s1: 0x8000000000000000, s2: 0x8000000000000000, s3: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: min sp, a0, ->a1; min a2, a0, ->a3; min a4, a4, ->a5; min a6, a7, ->ra; min s0, a0, ->s1; min a0, s0, ->s2; min s3, s3, ->s4; min s5, s3, ->s6
    expect: {a1: 1, a3: 1, a5: 0x80000000, ra: 0xffffffff80000000, s1: 1, s2: 1, s4: 0x8000000000000000, s6: 0x8000000000000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5628a00eea8e7308, a0: 0x4eff24ff8e112ee2, a2: 0xb100db0071eed11d, a4: 0xa9d75ff115718cf7}
    run: min sp, a0, ->a1; min sp, a2, ->a3; min a4, a0, ->a5; min a4, a2, ->a6
    expect: {a1: 0x4eff24ff8e112ee2, a3: 0xb100db0071eed11d, a5: 0xa9d75ff115718cf7, a6: 0xa9d75ff115718cf7}
