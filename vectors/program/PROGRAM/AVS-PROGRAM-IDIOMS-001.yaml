id: AVS-PROGRAM-IDIOMS-001
summary: "PROGRAM: fusible idioms, shared copies"
instruction: PROGRAM
origin: avs fill, with the model's results
run: |
  C.BSTART.STD FALL
  lui -0x7ffff, ->a4
  addi a4, 32, ->a5
  lui -0x7ffff, ->a6
  addiw a6, 32, ->a7
  lui -0x7ffff, ->s0
  ori s0, 32, ->s1
  lui -0x7ffff, ->s2
  andi s2, 255, ->s3
  lui -0x7ffff, ->s4
  slli s4, 32, ->s5
  lui -0x7ffff, ->s6
  srli s6, 32, ->s7
  lui -0x7ffff, ->s8
  srai s8, 32, ->x0
  C.BSTOP
expect: {a0: 0x7007, a1: 1, a2: 2, a4: 0x7008, x3: 0x8c}
cases:
- rule: Two instructions that a core may fuse each write their own result, from their own sources
  given: {a0: 0xfffffffedcba9877, a1: 0x7001, a2: 0x400, a3: 8, a4: -1, a5: -1, a6: -1, a7: -1, s0: -1, s1: -1, s2: -1, memory: {0x400: 1111000000000000 2222000000000000 3333000000000000 0004}}
  expect: {a4: 0xffffffff80001000, a5: 0xffffffff80001020, a6: 0xffffffff80001000, a7: 0xffffffff80001020, s0: 0xffffffff80001000, s1: 0xffffffff80001020, s2: 0xffffffff80001000, s3: 0, s4: 0xffffffff80001000, s5: 0x8000100000000000, s6: 0xffffffff80001000, s7: 0xffffffff, s8: 0xffffffff80001000}
  cases:
  - name: pairs 1 to 7 into one register
    run: |
      C.BSTART.STD FALL
      lui -0x7ffff, ->a4
      addi a4, 32, ->a4
      lui -0x7ffff, ->a5
      addiw a5, 32, ->a5
      lui -0x7ffff, ->a6
      ori a6, 32, ->a6
      lui -0x7ffff, ->a7
      andi a7, 255, ->a7
      lui -0x7ffff, ->s0
      slli s0, 32, ->s0
      lui -0x7ffff, ->s1
      srli s1, 32, ->s1
      lui -0x7ffff, ->s2
      srai s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0xffffffff80001020, a5: 0xffffffff80001020, a6: 0xffffffff80001020, a7: 0, s0: 0x8000100000000000, s1: 0xffffffff}
  - name: pairs 8 to 14 into one register
    run: |
      C.BSTART.STD FALL
      lui -0x7ffff, ->a4
      srli a4, 3, ->a4
      lui -0x7ffff, ->a5
      add a5, a1, ->a5
      lui -0x7ffff, ->a6
      sub a1, a6, ->a6
      lui -0x7ffff, ->a7
      or a7, a7, ->a7
      lui -0x7ffff, ->s0
      csel s0, a0, a1, ->s0
      hl.lui 0x12345, ->s1
      addi s1, 32, ->s1
      hl.lui 0x12345, ->s2
      addiw s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0x1ffffffff0000200, a5: 0xffffffff80008001, a6: 0x80006001, a7: 0xffffffff80001000, s0: 0xfffffffedcba9877, s1: 0x1234500000020, s2: 32}
  - name: pairs 15 to 21 into one register
    run: |
      C.BSTART.STD FALL
      hl.lui 0x12345, ->a4
      ori a4, 32, ->a4
      hl.lui 0x12345, ->a5
      andi a5, 255, ->a5
      hl.lui 0x12345, ->a6
      slli a6, 32, ->a6
      hl.lui 0x12345, ->a7
      srli a7, 32, ->a7
      hl.lui 0x12345, ->s0
      srai s0, 32, ->s0
      hl.lui 0x12345, ->s1
      srli s1, 3, ->s1
      hl.lui 0x12345, ->s2
      add s2, a1, ->s2
      C.BSTOP
    expect: {a4: 0x1234500000020, a5: 0, a6: 0, a7: 0x12345, s0: 0x12345, s1: 0x2468a0000000, s2: 0x1234500007001}
  - name: pairs 22 to 28 into one register
    run: |
      C.BSTART.STD FALL
      hl.lui 0x12345, ->a4
      sub a1, a4, ->a4
      hl.lui 0x12345, ->a5
      or a5, a5, ->a5
      hl.lui 0x12345, ->a6
      csel a6, a0, a1, ->a6
      c.movi -3, ->a7
      addi a7, 32, ->a7
      c.movi -3, ->s0
      addiw s0, 32, ->s0
      c.movi -3, ->s1
      ori s1, 32, ->s1
      c.movi -3, ->s2
      andi s2, 255, ->s2
      C.BSTOP
    expect: {a4: 0xfffedcbb00007001, a5: 0x1234500000000, a6: 0xfffffffedcba9877, a7: 29, s0: 29, s1: -3, s2: 0xfd}
  - name: pairs 29 to 35 into one register
    run: |
      C.BSTART.STD FALL
      c.movi -3, ->a4
      slli a4, 32, ->a4
      c.movi -3, ->a5
      srli a5, 32, ->a5
      c.movi -3, ->a6
      srai a6, 32, ->a6
      c.movi -3, ->a7
      srli a7, 3, ->a7
      c.movi -3, ->s0
      add s0, a1, ->s0
      c.movi -3, ->s1
      sub a1, s1, ->s1
      c.movi -3, ->s2
      or s2, s2, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffd00000000, a5: 0xffffffff, a7: 0x1fffffffffffffff, s0: 0x6ffe, s1: 0x7004, s2: -3}
  - name: pairs 36 to 42 into one register
    run: |
      C.BSTART.STD FALL
      c.movi -3, ->a4
      csel a4, a0, a1, ->a4
      c.movr a0, ->a5
      addi a5, 32, ->a5
      c.movr a0, ->a6
      addiw a6, 32, ->a6
      c.movr a0, ->a7
      ori a7, 32, ->a7
      c.movr a0, ->s0
      andi s0, 255, ->s0
      c.movr a0, ->s1
      slli s1, 32, ->s1
      c.movr a0, ->s2
      srli s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffedcba9877, a5: 0xfffffffedcba9897, a6: 0xffffffffdcba9897, a7: 0xfffffffedcba9877, s0: 119, s1: 0xdcba987700000000, s2: 0xfffffffe}
  - name: pairs 43 to 49 into one register
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      srai a4, 32, ->a4
      c.movr a0, ->a5
      srli a5, 3, ->a5
      c.movr a0, ->a6
      add a6, a1, ->a6
      c.movr a0, ->a7
      sub a1, a7, ->a7
      c.movr a0, ->s0
      or s0, s0, ->s0
      c.movr a0, ->s1
      csel s1, a0, a1, ->s1
      addi a0, 32, ->s2
      addi s2, 32, ->s2
      C.BSTOP
    expect: {a4: -2, a5: 0x1fffffffdb97530e, a6: 0xfffffffedcbb0878, a7: 0x12345d78a, s0: 0xfffffffedcba9877, s1: 0xfffffffedcba9877, s2: 0xfffffffedcba98b7}
  - name: pairs 50 to 56 into one register
    run: |
      C.BSTART.STD FALL
      addi a0, 32, ->a4
      addiw a4, 32, ->a4
      addi a0, 32, ->a5
      ori a5, 32, ->a5
      addi a0, 32, ->a6
      andi a6, 255, ->a6
      addi a0, 32, ->a7
      slli a7, 32, ->a7
      addi a0, 32, ->s0
      srli s0, 32, ->s0
      addi a0, 32, ->s1
      srai s1, 32, ->s1
      addi a0, 32, ->s2
      srli s2, 3, ->s2
      C.BSTOP
    expect: {a4: 0xffffffffdcba98b7, a5: 0xfffffffedcba98b7, a6: 0x97, a7: 0xdcba989700000000, s0: 0xfffffffe, s1: -2, s2: 0x1fffffffdb975312}
  - name: pairs 57 to 63 into one register
    run: |
      C.BSTART.STD FALL
      addi a0, 32, ->a4
      add a4, a1, ->a4
      addi a0, 32, ->a5
      sub a1, a5, ->a5
      addi a0, 32, ->a6
      or a6, a6, ->a6
      addi a0, 32, ->a7
      csel a7, a0, a1, ->a7
      add a0, a1, ->s0
      addi s0, 32, ->s0
      add a0, a1, ->s1
      addiw s1, 32, ->s1
      add a0, a1, ->s2
      ori s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0898, a5: 0x12345d76a, a6: 0xfffffffedcba9897, a7: 0xfffffffedcba9877, s0: 0xfffffffedcbb0898, s1: 0xffffffffdcbb0898, s2: 0xfffffffedcbb0878}
  - name: pairs 64 to 70 into one register
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a4
      andi a4, 255, ->a4
      add a0, a1, ->a5
      slli a5, 32, ->a5
      add a0, a1, ->a6
      srli a6, 32, ->a6
      add a0, a1, ->a7
      srai a7, 32, ->a7
      add a0, a1, ->s0
      srli s0, 3, ->s0
      add a0, a1, ->s1
      add s1, a1, ->s1
      add a0, a1, ->s2
      sub a1, s2, ->s2
      C.BSTOP
    expect: {a4: 120, a5: 0xdcbb087800000000, a6: 0xfffffffe, a7: -2, s0: 0x1fffffffdb97610f, s1: 0xfffffffedcbb7879, s2: 0x123456789}
  - name: pairs 71 to 77 into one register
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a4
      or a4, a4, ->a4
      add a0, a1, ->a5
      csel a5, a0, a1, ->a5
      sub zero, a0, ->a6
      addi a6, 32, ->a6
      sub zero, a0, ->a7
      addiw a7, 32, ->a7
      sub zero, a0, ->s0
      ori s0, 32, ->s0
      sub zero, a0, ->s1
      andi s1, 255, ->s1
      sub zero, a0, ->s2
      slli s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0878, a5: 0xfffffffedcba9877, a6: 0x1234567a9, a7: 0x234567a9, s0: 0x1234567a9, s1: 0x89, s2: 0x2345678900000000}
  - name: pairs 78 to 84 into one register
    run: |
      C.BSTART.STD FALL
      sub zero, a0, ->a4
      srli a4, 32, ->a4
      sub zero, a0, ->a5
      srai a5, 32, ->a5
      sub zero, a0, ->a6
      srli a6, 3, ->a6
      sub zero, a0, ->a7
      add a7, a1, ->a7
      sub zero, a0, ->s0
      sub a1, s0, ->s0
      sub zero, a0, ->s1
      or s1, s1, ->s1
      sub zero, a0, ->s2
      csel s2, a0, a1, ->s2
      C.BSTOP
    expect: {a4: 1, a5: 1, a6: 0x2468acf1, a7: 0x12345d78a, s0: 0xfffffffedcbb0878, s1: 0x123456789, s2: 0xfffffffedcba9877}
  - name: pairs 85 to 91 into one register
    run: |
      C.BSTART.STD FALL
      xori a0, -1, ->a4
      addi a4, 32, ->a4
      xori a0, -1, ->a5
      addiw a5, 32, ->a5
      xori a0, -1, ->a6
      ori a6, 32, ->a6
      xori a0, -1, ->a7
      andi a7, 255, ->a7
      xori a0, -1, ->s0
      slli s0, 32, ->s0
      xori a0, -1, ->s1
      srli s1, 32, ->s1
      xori a0, -1, ->s2
      srai s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0x1234567a8, a5: 0x234567a8, a6: 0x1234567a8, a7: 0x88, s0: 0x2345678800000000, s1: 1, s2: 1}
  - name: pairs 92 to 98 into one register
    run: |
      C.BSTART.STD FALL
      xori a0, -1, ->a4
      srli a4, 3, ->a4
      xori a0, -1, ->a5
      add a5, a1, ->a5
      xori a0, -1, ->a6
      sub a1, a6, ->a6
      xori a0, -1, ->a7
      or a7, a7, ->a7
      xori a0, -1, ->s0
      csel s0, a0, a1, ->s0
      slli a0, 32, ->s1
      addi s1, 32, ->s1
      slli a0, 32, ->s2
      addiw s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0x2468acf1, a5: 0x12345d789, a6: 0xfffffffedcbb0879, a7: 0x123456788, s0: 0xfffffffedcba9877, s1: 0xdcba987700000020, s2: 32}
  - name: pairs 99 to 105 into one register
    run: |
      C.BSTART.STD FALL
      slli a0, 32, ->a4
      ori a4, 32, ->a4
      slli a0, 32, ->a5
      andi a5, 255, ->a5
      slli a0, 32, ->a6
      slli a6, 32, ->a6
      slli a0, 32, ->a7
      srli a7, 32, ->a7
      slli a0, 32, ->s0
      srai s0, 32, ->s0
      slli a0, 32, ->s1
      srli s1, 3, ->s1
      slli a0, 32, ->s2
      add s2, a1, ->s2
      C.BSTOP
    expect: {a4: 0xdcba987700000020, a5: 0, a6: 0, a7: 0xdcba9877, s0: 0xffffffffdcba9877, s1: 0x1b97530ee0000000, s2: 0xdcba987700007001}
  - name: pairs 106 to 112 into one register
    run: |
      C.BSTART.STD FALL
      slli a0, 32, ->a4
      sub a1, a4, ->a4
      slli a0, 32, ->a5
      or a5, a5, ->a5
      slli a0, 32, ->a6
      csel a6, a0, a1, ->a6
      slli a0, 3, ->a7
      addi a7, 32, ->a7
      slli a0, 3, ->s0
      addiw s0, 32, ->s0
      slli a0, 3, ->s1
      ori s1, 32, ->s1
      slli a0, 3, ->s2
      andi s2, 255, ->s2
      C.BSTOP
    expect: {a4: 0x2345678900007001, a5: 0xdcba987700000000, a6: 0xfffffffedcba9877, a7: 0xfffffff6e5d4c3d8, s0: 0xffffffffe5d4c3d8, s1: 0xfffffff6e5d4c3b8, s2: 0xb8}
  - name: pairs 113 to 119 into one register
    run: |
      C.BSTART.STD FALL
      slli a0, 3, ->a4
      slli a4, 32, ->a4
      slli a0, 3, ->a5
      srli a5, 32, ->a5
      slli a0, 3, ->a6
      srai a6, 32, ->a6
      slli a0, 3, ->a7
      srli a7, 3, ->a7
      slli a0, 3, ->s0
      add s0, a1, ->s0
      slli a0, 3, ->s1
      sub a1, s1, ->s1
      slli a0, 3, ->s2
      or s2, s2, ->s2
      C.BSTOP
    expect: {a4: 0xe5d4c3b800000000, a5: 0xfffffff6, a6: -10, a7: 0x1ffffffedcba9877, s0: 0xfffffff6e5d533b9, s1: 0x91a2bac49, s2: 0xfffffff6e5d4c3b8}
  - name: pairs 120 to 126 into one register
    run: |
      C.BSTART.STD FALL
      slli a0, 3, ->a4
      csel a4, a0, a1, ->a4
      srli a0, 32, ->a5
      addi a5, 32, ->a5
      srli a0, 32, ->a6
      addiw a6, 32, ->a6
      srli a0, 32, ->a7
      ori a7, 32, ->a7
      srli a0, 32, ->s0
      andi s0, 255, ->s0
      srli a0, 32, ->s1
      slli s1, 32, ->s1
      srli a0, 32, ->s2
      srli s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffedcba9877, a5: 0x10000001e, a6: 30, a7: 0xfffffffe, s0: 0xfe, s1: 0xfffffffe00000000, s2: 0}
  - name: pairs 127 to 133 into one register
    run: |
      C.BSTART.STD FALL
      srli a0, 32, ->a4
      srai a4, 32, ->a4
      srli a0, 32, ->a5
      srli a5, 3, ->a5
      srli a0, 32, ->a6
      add a6, a1, ->a6
      srli a0, 32, ->a7
      sub a1, a7, ->a7
      srli a0, 32, ->s0
      or s0, s0, ->s0
      srli a0, 32, ->s1
      csel s1, a0, a1, ->s1
      cmp.lt a0, a1, ->s2
      addi s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0, a5: 0x1fffffff, a6: 0x100006fff, a7: 0xffffffff00007003, s0: 0xfffffffe, s1: 0xfffffffedcba9877, s2: 33}
  - name: pairs 134 to 140 into one register
    run: |
      C.BSTART.STD FALL
      cmp.lt a0, a1, ->a4
      addiw a4, 32, ->a4
      cmp.lt a0, a1, ->a5
      ori a5, 32, ->a5
      cmp.lt a0, a1, ->a6
      andi a6, 255, ->a6
      cmp.lt a0, a1, ->a7
      slli a7, 32, ->a7
      cmp.lt a0, a1, ->s0
      srli s0, 32, ->s0
      cmp.lt a0, a1, ->s1
      srai s1, 32, ->s1
      cmp.lt a0, a1, ->s2
      srli s2, 3, ->s2
      C.BSTOP
    expect: {a4: 33, a5: 33, a6: 1, a7: 0x100000000, s0: 0, s1: 0, s2: 0}
  - name: pairs 141 to 147 into one register
    run: |
      C.BSTART.STD FALL
      cmp.lt a0, a1, ->a4
      add a4, a1, ->a4
      cmp.lt a0, a1, ->a5
      sub a1, a5, ->a5
      cmp.lt a0, a1, ->a6
      or a6, a6, ->a6
      cmp.lt a0, a1, ->a7
      csel a7, a0, a1, ->a7
      mul a0, a1, ->s0
      addi s0, 32, ->s0
      mul a0, a1, ->s1
      addiw s1, 32, ->s1
      mul a0, a1, ->s2
      ori s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0x7002, a5: 0x7000, a6: 1, a7: 0xfffffffedcba9877, s0: 0xffff80907f6ea897, s1: 0x7f6ea897, s2: 0xffff80907f6ea877}
  - name: pairs 148 to 154 into one register
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a4
      andi a4, 255, ->a4
      mul a0, a1, ->a5
      slli a5, 32, ->a5
      mul a0, a1, ->a6
      srli a6, 32, ->a6
      mul a0, a1, ->a7
      srai a7, 32, ->a7
      mul a0, a1, ->s0
      srli s0, 3, ->s0
      mul a0, a1, ->s1
      add s1, a1, ->s1
      mul a0, a1, ->s2
      sub a1, s2, ->s2
      C.BSTOP
    expect: {a4: 119, a5: 0x7f6ea87700000000, a6: 0xffff8090, a7: 0xffffffffffff8090, s0: 0x1ffff0120fedd50e, s1: 0xffff80907f6f1878, s2: 0x7f6f8091c78a}
  - name: pairs 155 to 161 into one register
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a4
      or a4, a4, ->a4
      mul a0, a1, ->a5
      csel a5, a0, a1, ->a5
      ldi [a2, 0], ->a6
      addi a6, 32, ->a6
      ldi [a2, 0], ->a7
      addiw a7, 32, ->a7
      ldi [a2, 0], ->s0
      ori s0, 32, ->s0
      ldi [a2, 0], ->s1
      andi s1, 255, ->s1
      ldi [a2, 0], ->s2
      slli s2, 32, ->s2
      C.BSTOP
    expect: {a4: 0xffff80907f6ea877, a5: 0xfffffffedcba9877, a6: 0x1131, a7: 0x1131, s0: 0x1131, s1: 17, s2: 0x111100000000}
  - name: pairs 162 to 168 into one register
    run: |
      C.BSTART.STD FALL
      ldi [a2, 0], ->a4
      srli a4, 32, ->a4
      ldi [a2, 0], ->a5
      srai a5, 32, ->a5
      ldi [a2, 0], ->a6
      srli a6, 3, ->a6
      ldi [a2, 0], ->a7
      add a7, a1, ->a7
      ldi [a2, 0], ->s0
      sub a1, s0, ->s0
      ldi [a2, 0], ->s1
      or s1, s1, ->s1
      ldi [a2, 0], ->s2
      csel s2, a0, a1, ->s2
      C.BSTOP
    expect: {a4: 0, a5: 0, a6: 0x222, a7: 0x8112, s0: 0x5ef0, s1: 0x1111, s2: 0xfffffffedcba9877}
  - name: pairs 169 to 175 into one register
    run: |
      C.BSTART.STD FALL
      c.movr a2, ->a4
      ldi [a4, 1], ->a4
      addi a2, 8, ->a5
      ldi [a5, 1], ->a5
      add a2, a3, ->a6
      ldi [a6, 0], ->a6
      slli a3, 1, ->a7
      ld [a2, a7], ->a7
      ldi [a2, 3], ->s0
      ldi [s0, 1], ->s0
      ldi [a2, 0], ->s1
      ldi [a2, 1], ->s1
      ldi [a2, 1], ->s2
      addi a2, 8, ->s2
      C.BSTOP
    expect: {a4: 0x2222, a5: 0x3333, a6: 0x2222, a7: 0x3333, s0: 0x2222, s1: 0x2222, s2: 0x408}
  - name: pairs 1 to 7 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
  - name: pairs 8 to 14 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: &run1 |
      C.BSTART.STD FALL
      lui -0x7ffff, ->a4
      srli a4, 3, ->a5
      lui -0x7ffff, ->a6
      add a6, a1, ->a7
      lui -0x7ffff, ->s0
      sub a1, s0, ->s1
      lui -0x7ffff, ->s2
      or s2, s2, ->s3
      lui -0x7ffff, ->s4
      csel s4, a0, a1, ->s5
      hl.lui 0x12345, ->s6
      addi s6, 32, ->s7
      hl.lui 0x12345, ->s8
      addiw s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xffffffff80001000, a5: 0x1ffffffff0000200, a6: 0xffffffff80001000, a7: 0xffffffff80008001, s0: 0xffffffff80001000, s1: 0x80006001, s2: 0xffffffff80001000, s3: 0xffffffff80001000, s4: 0xffffffff80001000, s5: 0xfffffffedcba9877, s6: 0x1234500000000, s7: 0x1234500000020, s8: 0x1234500000000, x0: 32}
  - name: pairs 15 to 21 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: &run2 |
      C.BSTART.STD FALL
      hl.lui 0x12345, ->a4
      ori a4, 32, ->a5
      hl.lui 0x12345, ->a6
      andi a6, 255, ->a7
      hl.lui 0x12345, ->s0
      slli s0, 32, ->s1
      hl.lui 0x12345, ->s2
      srli s2, 32, ->s3
      hl.lui 0x12345, ->s4
      srai s4, 32, ->s5
      hl.lui 0x12345, ->s6
      srli s6, 3, ->s7
      hl.lui 0x12345, ->s8
      add s8, a1, ->x0
      C.BSTOP
    expect: {a4: 0x1234500000000, a5: 0x1234500000020, a6: 0x1234500000000, a7: 0, s0: 0x1234500000000, s1: 0, s2: 0x1234500000000, s3: 0x12345, s4: 0x1234500000000, s5: 0x12345, s6: 0x1234500000000, s7: 0x2468a0000000, s8: 0x1234500000000, x0: 0x1234500007001}
  - name: pairs 22 to 28 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: &run3 |
      C.BSTART.STD FALL
      hl.lui 0x12345, ->a4
      sub a1, a4, ->a5
      hl.lui 0x12345, ->a6
      or a6, a6, ->a7
      hl.lui 0x12345, ->s0
      csel s0, a0, a1, ->s1
      c.movi -3, ->s2
      addi s2, 32, ->s3
      c.movi -3, ->s4
      addiw s4, 32, ->s5
      c.movi -3, ->s6
      ori s6, 32, ->s7
      c.movi -3, ->s8
      andi s8, 255, ->x0
      C.BSTOP
    expect: {a4: 0x1234500000000, a5: 0xfffedcbb00007001, a6: 0x1234500000000, a7: 0x1234500000000, s0: 0x1234500000000, s1: 0xfffffffedcba9877, s2: -3, s3: 29, s4: -3, s5: 29, s6: -3, s7: -3, s8: -3, x0: 0xfd}
  - name: pairs 29 to 35 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: &run4 |
      C.BSTART.STD FALL
      c.movi -3, ->a4
      slli a4, 32, ->a5
      c.movi -3, ->a6
      srli a6, 32, ->a7
      c.movi -3, ->s0
      srai s0, 32, ->s1
      c.movi -3, ->s2
      srli s2, 3, ->s3
      c.movi -3, ->s4
      add s4, a1, ->s5
      c.movi -3, ->s6
      sub a1, s6, ->s7
      c.movi -3, ->s8
      or s8, s8, ->x0
      C.BSTOP
    expect: {a4: -3, a5: 0xfffffffd00000000, a6: -3, a7: 0xffffffff, s0: -3, s2: -3, s3: 0x1fffffffffffffff, s4: -3, s5: 0x6ffe, s6: -3, s7: 0x7004, s8: -3, x0: -3}
  - name: pairs 36 to 42 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -3, ->a4
      csel a4, a0, a1, ->a5
      c.movr a0, ->a6
      addi a6, 32, ->a7
      c.movr a0, ->s0
      addiw s0, 32, ->s1
      c.movr a0, ->s2
      ori s2, 32, ->s3
      c.movr a0, ->s4
      andi s4, 255, ->s5
      c.movr a0, ->s6
      slli s6, 32, ->s7
      c.movr a0, ->s8
      srli s8, 32, ->x0
      C.BSTOP
    expect: {a4: -3, a5: 0xfffffffedcba9877, a6: 0xfffffffedcba9877, a7: 0xfffffffedcba9897, s0: 0xfffffffedcba9877, s1: 0xffffffffdcba9897, s2: 0xfffffffedcba9877, s3: 0xfffffffedcba9877, s4: 0xfffffffedcba9877, s5: 119, s6: 0xfffffffedcba9877, s7: 0xdcba987700000000, s8: 0xfffffffedcba9877, x0: 0xfffffffe}
  - name: pairs 43 to 49 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      srai a4, 32, ->a5
      c.movr a0, ->a6
      srli a6, 3, ->a7
      c.movr a0, ->s0
      add s0, a1, ->s1
      c.movr a0, ->s2
      sub a1, s2, ->s3
      c.movr a0, ->s4
      or s4, s4, ->s5
      c.movr a0, ->s6
      csel s6, a0, a1, ->s7
      addi a0, 32, ->s8
      addi s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9877, a5: -2, a6: 0xfffffffedcba9877, a7: 0x1fffffffdb97530e, s0: 0xfffffffedcba9877, s1: 0xfffffffedcbb0878, s2: 0xfffffffedcba9877, s3: 0x12345d78a, s4: 0xfffffffedcba9877, s5: 0xfffffffedcba9877, s6: 0xfffffffedcba9877, s7: 0xfffffffedcba9877, s8: 0xfffffffedcba9897, x0: 0xfffffffedcba98b7}
  - name: pairs 50 to 56 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      addi a0, 32, ->a4
      addiw a4, 32, ->a5
      addi a0, 32, ->a6
      ori a6, 32, ->a7
      addi a0, 32, ->s0
      andi s0, 255, ->s1
      addi a0, 32, ->s2
      slli s2, 32, ->s3
      addi a0, 32, ->s4
      srli s4, 32, ->s5
      addi a0, 32, ->s6
      srai s6, 32, ->s7
      addi a0, 32, ->s8
      srli s8, 3, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9897, a5: 0xffffffffdcba98b7, a6: 0xfffffffedcba9897, a7: 0xfffffffedcba98b7, s0: 0xfffffffedcba9897, s1: 0x97, s2: 0xfffffffedcba9897, s3: 0xdcba989700000000, s4: 0xfffffffedcba9897, s5: 0xfffffffe, s6: 0xfffffffedcba9897, s7: -2, s8: 0xfffffffedcba9897, x0: 0x1fffffffdb975312}
  - name: pairs 57 to 63 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      addi a0, 32, ->a4
      add a4, a1, ->a5
      addi a0, 32, ->a6
      sub a1, a6, ->a7
      addi a0, 32, ->s0
      or s0, s0, ->s1
      addi a0, 32, ->s2
      csel s2, a0, a1, ->s3
      add a0, a1, ->s4
      addi s4, 32, ->s5
      add a0, a1, ->s6
      addiw s6, 32, ->s7
      add a0, a1, ->s8
      ori s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9897, a5: 0xfffffffedcbb0898, a6: 0xfffffffedcba9897, a7: 0x12345d76a, s0: 0xfffffffedcba9897, s1: 0xfffffffedcba9897, s2: 0xfffffffedcba9897, s3: 0xfffffffedcba9877, s4: 0xfffffffedcbb0878, s5: 0xfffffffedcbb0898, s6: 0xfffffffedcbb0878, s7: 0xffffffffdcbb0898, s8: 0xfffffffedcbb0878, x0: 0xfffffffedcbb0878}
  - name: pairs 64 to 70 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a4
      andi a4, 255, ->a5
      add a0, a1, ->a6
      slli a6, 32, ->a7
      add a0, a1, ->s0
      srli s0, 32, ->s1
      add a0, a1, ->s2
      srai s2, 32, ->s3
      add a0, a1, ->s4
      srli s4, 3, ->s5
      add a0, a1, ->s6
      add s6, a1, ->s7
      add a0, a1, ->s8
      sub a1, s8, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0878, a5: 120, a6: 0xfffffffedcbb0878, a7: 0xdcbb087800000000, s0: 0xfffffffedcbb0878, s1: 0xfffffffe, s2: 0xfffffffedcbb0878, s3: -2, s4: 0xfffffffedcbb0878, s5: 0x1fffffffdb97610f, s6: 0xfffffffedcbb0878, s7: 0xfffffffedcbb7879, s8: 0xfffffffedcbb0878, x0: 0x123456789}
  - name: pairs 71 to 77 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a4
      or a4, a4, ->a5
      add a0, a1, ->a6
      csel a6, a0, a1, ->a7
      sub zero, a0, ->s0
      addi s0, 32, ->s1
      sub zero, a0, ->s2
      addiw s2, 32, ->s3
      sub zero, a0, ->s4
      ori s4, 32, ->s5
      sub zero, a0, ->s6
      andi s6, 255, ->s7
      sub zero, a0, ->s8
      slli s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0878, a5: 0xfffffffedcbb0878, a6: 0xfffffffedcbb0878, a7: 0xfffffffedcba9877, s0: 0x123456789, s1: 0x1234567a9, s2: 0x123456789, s3: 0x234567a9, s4: 0x123456789, s5: 0x1234567a9, s6: 0x123456789, s7: 0x89, s8: 0x123456789, x0: 0x2345678900000000}
  - name: pairs 78 to 84 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      sub zero, a0, ->a4
      srli a4, 32, ->a5
      sub zero, a0, ->a6
      srai a6, 32, ->a7
      sub zero, a0, ->s0
      srli s0, 3, ->s1
      sub zero, a0, ->s2
      add s2, a1, ->s3
      sub zero, a0, ->s4
      sub a1, s4, ->s5
      sub zero, a0, ->s6
      or s6, s6, ->s7
      sub zero, a0, ->s8
      csel s8, a0, a1, ->x0
      C.BSTOP
    expect: {a4: 0x123456789, a5: 1, a6: 0x123456789, a7: 1, s0: 0x123456789, s1: 0x2468acf1, s2: 0x123456789, s3: 0x12345d78a, s4: 0x123456789, s5: 0xfffffffedcbb0878, s6: 0x123456789, s7: 0x123456789, s8: 0x123456789, x0: 0xfffffffedcba9877}
  - name: pairs 85 to 91 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      xori a0, -1, ->a4
      addi a4, 32, ->a5
      xori a0, -1, ->a6
      addiw a6, 32, ->a7
      xori a0, -1, ->s0
      ori s0, 32, ->s1
      xori a0, -1, ->s2
      andi s2, 255, ->s3
      xori a0, -1, ->s4
      slli s4, 32, ->s5
      xori a0, -1, ->s6
      srli s6, 32, ->s7
      xori a0, -1, ->s8
      srai s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0x123456788, a5: 0x1234567a8, a6: 0x123456788, a7: 0x234567a8, s0: 0x123456788, s1: 0x1234567a8, s2: 0x123456788, s3: 0x88, s4: 0x123456788, s5: 0x2345678800000000, s6: 0x123456788, s7: 1, s8: 0x123456788, x0: 1}
  - name: pairs 92 to 98 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      xori a0, -1, ->a4
      srli a4, 3, ->a5
      xori a0, -1, ->a6
      add a6, a1, ->a7
      xori a0, -1, ->s0
      sub a1, s0, ->s1
      xori a0, -1, ->s2
      or s2, s2, ->s3
      xori a0, -1, ->s4
      csel s4, a0, a1, ->s5
      slli a0, 32, ->s6
      addi s6, 32, ->s7
      slli a0, 32, ->s8
      addiw s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0x123456788, a5: 0x2468acf1, a6: 0x123456788, a7: 0x12345d789, s0: 0x123456788, s1: 0xfffffffedcbb0879, s2: 0x123456788, s3: 0x123456788, s4: 0x123456788, s5: 0xfffffffedcba9877, s6: 0xdcba987700000000, s7: 0xdcba987700000020, s8: 0xdcba987700000000, x0: 32}
  - name: pairs 99 to 105 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      slli a0, 32, ->a4
      ori a4, 32, ->a5
      slli a0, 32, ->a6
      andi a6, 255, ->a7
      slli a0, 32, ->s0
      slli s0, 32, ->s1
      slli a0, 32, ->s2
      srli s2, 32, ->s3
      slli a0, 32, ->s4
      srai s4, 32, ->s5
      slli a0, 32, ->s6
      srli s6, 3, ->s7
      slli a0, 32, ->s8
      add s8, a1, ->x0
      C.BSTOP
    expect: {a4: 0xdcba987700000000, a5: 0xdcba987700000020, a6: 0xdcba987700000000, a7: 0, s0: 0xdcba987700000000, s1: 0, s2: 0xdcba987700000000, s3: 0xdcba9877, s4: 0xdcba987700000000, s5: 0xffffffffdcba9877, s6: 0xdcba987700000000, s7: 0x1b97530ee0000000, s8: 0xdcba987700000000, x0: 0xdcba987700007001}
  - name: pairs 106 to 112 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      slli a0, 32, ->a4
      sub a1, a4, ->a5
      slli a0, 32, ->a6
      or a6, a6, ->a7
      slli a0, 32, ->s0
      csel s0, a0, a1, ->s1
      slli a0, 3, ->s2
      addi s2, 32, ->s3
      slli a0, 3, ->s4
      addiw s4, 32, ->s5
      slli a0, 3, ->s6
      ori s6, 32, ->s7
      slli a0, 3, ->s8
      andi s8, 255, ->x0
      C.BSTOP
    expect: {a4: 0xdcba987700000000, a5: 0x2345678900007001, a6: 0xdcba987700000000, a7: 0xdcba987700000000, s0: 0xdcba987700000000, s1: 0xfffffffedcba9877, s2: 0xfffffff6e5d4c3b8, s3: 0xfffffff6e5d4c3d8, s4: 0xfffffff6e5d4c3b8, s5: 0xffffffffe5d4c3d8, s6: 0xfffffff6e5d4c3b8, s7: 0xfffffff6e5d4c3b8, s8: 0xfffffff6e5d4c3b8, x0: 0xb8}
  - name: pairs 113 to 119 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      slli a0, 3, ->a4
      slli a4, 32, ->a5
      slli a0, 3, ->a6
      srli a6, 32, ->a7
      slli a0, 3, ->s0
      srai s0, 32, ->s1
      slli a0, 3, ->s2
      srli s2, 3, ->s3
      slli a0, 3, ->s4
      add s4, a1, ->s5
      slli a0, 3, ->s6
      sub a1, s6, ->s7
      slli a0, 3, ->s8
      or s8, s8, ->x0
      C.BSTOP
    expect: {a4: 0xfffffff6e5d4c3b8, a5: 0xe5d4c3b800000000, a6: 0xfffffff6e5d4c3b8, a7: 0xfffffff6, s0: 0xfffffff6e5d4c3b8, s1: -10, s2: 0xfffffff6e5d4c3b8, s3: 0x1ffffffedcba9877, s4: 0xfffffff6e5d4c3b8, s5: 0xfffffff6e5d533b9, s6: 0xfffffff6e5d4c3b8, s7: 0x91a2bac49, s8: 0xfffffff6e5d4c3b8, x0: 0xfffffff6e5d4c3b8}
  - name: pairs 120 to 126 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      slli a0, 3, ->a4
      csel a4, a0, a1, ->a5
      srli a0, 32, ->a6
      addi a6, 32, ->a7
      srli a0, 32, ->s0
      addiw s0, 32, ->s1
      srli a0, 32, ->s2
      ori s2, 32, ->s3
      srli a0, 32, ->s4
      andi s4, 255, ->s5
      srli a0, 32, ->s6
      slli s6, 32, ->s7
      srli a0, 32, ->s8
      srli s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffff6e5d4c3b8, a5: 0xfffffffedcba9877, a6: 0xfffffffe, a7: 0x10000001e, s0: 0xfffffffe, s1: 30, s2: 0xfffffffe, s3: 0xfffffffe, s4: 0xfffffffe, s5: 0xfe, s6: 0xfffffffe, s7: 0xfffffffe00000000, s8: 0xfffffffe, x0: 0}
  - name: pairs 127 to 133 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      srli a0, 32, ->a4
      srai a4, 32, ->a5
      srli a0, 32, ->a6
      srli a6, 3, ->a7
      srli a0, 32, ->s0
      add s0, a1, ->s1
      srli a0, 32, ->s2
      sub a1, s2, ->s3
      srli a0, 32, ->s4
      or s4, s4, ->s5
      srli a0, 32, ->s6
      csel s6, a0, a1, ->s7
      cmp.lt a0, a1, ->s8
      addi s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffe, a5: 0, a6: 0xfffffffe, a7: 0x1fffffff, s0: 0xfffffffe, s1: 0x100006fff, s2: 0xfffffffe, s3: 0xffffffff00007003, s4: 0xfffffffe, s5: 0xfffffffe, s6: 0xfffffffe, s7: 0xfffffffedcba9877, s8: 1, x0: 33}
  - name: pairs 134 to 140 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      cmp.lt a0, a1, ->a4
      addiw a4, 32, ->a5
      cmp.lt a0, a1, ->a6
      ori a6, 32, ->a7
      cmp.lt a0, a1, ->s0
      andi s0, 255, ->s1
      cmp.lt a0, a1, ->s2
      slli s2, 32, ->s3
      cmp.lt a0, a1, ->s4
      srli s4, 32, ->s5
      cmp.lt a0, a1, ->s6
      srai s6, 32, ->s7
      cmp.lt a0, a1, ->s8
      srli s8, 3, ->x0
      C.BSTOP
    expect: {a4: 1, a5: 33, a6: 1, a7: 33, s0: 1, s1: 1, s2: 1, s3: 0x100000000, s4: 1, s5: 0, s6: 1, s7: 0, s8: 1, x0: 0}
  - name: pairs 141 to 147 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      cmp.lt a0, a1, ->a4
      add a4, a1, ->a5
      cmp.lt a0, a1, ->a6
      sub a1, a6, ->a7
      cmp.lt a0, a1, ->s0
      or s0, s0, ->s1
      cmp.lt a0, a1, ->s2
      csel s2, a0, a1, ->s3
      mul a0, a1, ->s4
      addi s4, 32, ->s5
      mul a0, a1, ->s6
      addiw s6, 32, ->s7
      mul a0, a1, ->s8
      ori s8, 32, ->x0
      C.BSTOP
    expect: {a4: 1, a5: 0x7002, a6: 1, a7: 0x7000, s0: 1, s1: 1, s2: 1, s3: 0xfffffffedcba9877, s4: 0xffff80907f6ea877, s5: 0xffff80907f6ea897, s6: 0xffff80907f6ea877, s7: 0x7f6ea897, s8: 0xffff80907f6ea877, x0: 0xffff80907f6ea877}
  - name: pairs 148 to 154 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a4
      andi a4, 255, ->a5
      mul a0, a1, ->a6
      slli a6, 32, ->a7
      mul a0, a1, ->s0
      srli s0, 32, ->s1
      mul a0, a1, ->s2
      srai s2, 32, ->s3
      mul a0, a1, ->s4
      srli s4, 3, ->s5
      mul a0, a1, ->s6
      add s6, a1, ->s7
      mul a0, a1, ->s8
      sub a1, s8, ->x0
      C.BSTOP
    expect: {a4: 0xffff80907f6ea877, a5: 119, a6: 0xffff80907f6ea877, a7: 0x7f6ea87700000000, s0: 0xffff80907f6ea877, s1: 0xffff8090, s2: 0xffff80907f6ea877, s3: 0xffffffffffff8090, s4: 0xffff80907f6ea877, s5: 0x1ffff0120fedd50e, s6: 0xffff80907f6ea877, s7: 0xffff80907f6f1878, s8: 0xffff80907f6ea877, x0: 0x7f6f8091c78a}
  - name: pairs 155 to 161 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a4
      or a4, a4, ->a5
      mul a0, a1, ->a6
      csel a6, a0, a1, ->a7
      ldi [a2, 0], ->s0
      addi s0, 32, ->s1
      ldi [a2, 0], ->s2
      addiw s2, 32, ->s3
      ldi [a2, 0], ->s4
      ori s4, 32, ->s5
      ldi [a2, 0], ->s6
      andi s6, 255, ->s7
      ldi [a2, 0], ->s8
      slli s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xffff80907f6ea877, a5: 0xffff80907f6ea877, a6: 0xffff80907f6ea877, a7: 0xfffffffedcba9877, s0: 0x1111, s1: 0x1131, s2: 0x1111, s3: 0x1131, s4: 0x1111, s5: 0x1131, s6: 0x1111, s7: 17, s8: 0x1111, x0: 0x111100000000}
  - name: pairs 162 to 168 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      ldi [a2, 0], ->a4
      srli a4, 32, ->a5
      ldi [a2, 0], ->a6
      srai a6, 32, ->a7
      ldi [a2, 0], ->s0
      srli s0, 3, ->s1
      ldi [a2, 0], ->s2
      add s2, a1, ->s3
      ldi [a2, 0], ->s4
      sub a1, s4, ->s5
      ldi [a2, 0], ->s6
      or s6, s6, ->s7
      ldi [a2, 0], ->s8
      csel s8, a0, a1, ->x0
      C.BSTOP
    expect: {a4: 0x1111, a5: 0, a6: 0x1111, a7: 0, s0: 0x1111, s1: 0x222, s2: 0x1111, s3: 0x8112, s4: 0x1111, s5: 0x5ef0, s6: 0x1111, s7: 0x1111, s8: 0x1111, x0: 0xfffffffedcba9877}
  - name: pairs 169 to 175 into two registers
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a2, ->a4
      ldi [a4, 1], ->a5
      addi a2, 8, ->a6
      ldi [a6, 1], ->a7
      add a2, a3, ->s0
      ldi [s0, 0], ->s1
      slli a3, 1, ->s2
      ld [a2, s2], ->s3
      ldi [a2, 3], ->s4
      ldi [s4, 1], ->s5
      ldi [a2, 0], ->s6
      ldi [a2, 1], ->s7
      ldi [a2, 1], ->s8
      addi a2, 8, ->x0
      C.BSTOP
    expect: {a4: 0x400, a5: 0x2222, a6: 0x408, a7: 0x3333, s0: 0x408, s1: 0x2222, s2: 16, s3: 0x3333, s4: 0x400, s5: 0x2222, s6: 0x1111, s7: 0x2222, s8: 0x2222, x0: 0x408}
  - name: pairs 1 to 7 through T
    run: |
      C.BSTART.STD FALL
      lui -0x7ffff, ->t
      addi t#1, 32, ->a4
      lui -0x7ffff, ->t
      addiw t#1, 32, ->a5
      lui -0x7ffff, ->t
      ori t#1, 32, ->a6
      lui -0x7ffff, ->t
      andi t#1, 255, ->a7
      lui -0x7ffff, ->t
      slli t#1, 32, ->s0
      lui -0x7ffff, ->t
      srli t#1, 32, ->s1
      lui -0x7ffff, ->t
      srai t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0xffffffff80001020, a5: 0xffffffff80001020, a6: 0xffffffff80001020, a7: 0, s0: 0x8000100000000000, s1: 0xffffffff, t: [0xffffffff80001000, 0xffffffff80001000, 0xffffffff80001000, 0xffffffff80001000]}
  - name: pairs 8 to 14 through T
    run: |
      C.BSTART.STD FALL
      lui -0x7ffff, ->t
      srli t#1, 3, ->a4
      lui -0x7ffff, ->t
      add t#1, a1, ->a5
      lui -0x7ffff, ->t
      sub a1, t#1, ->a6
      lui -0x7ffff, ->t
      or t#1, t#1, ->a7
      lui -0x7ffff, ->t
      csel t#1, a0, a1, ->s0
      hl.lui 0x12345, ->t
      addi t#1, 32, ->s1
      hl.lui 0x12345, ->t
      addiw t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0x1ffffffff0000200, a5: 0xffffffff80008001, a6: 0x80006001, a7: 0xffffffff80001000, s0: 0xfffffffedcba9877, s1: 0x1234500000020, s2: 32, t: [0x1234500000000, 0x1234500000000, 0xffffffff80001000, 0xffffffff80001000]}
  - name: pairs 15 to 21 through T
    run: |
      C.BSTART.STD FALL
      hl.lui 0x12345, ->t
      ori t#1, 32, ->a4
      hl.lui 0x12345, ->t
      andi t#1, 255, ->a5
      hl.lui 0x12345, ->t
      slli t#1, 32, ->a6
      hl.lui 0x12345, ->t
      srli t#1, 32, ->a7
      hl.lui 0x12345, ->t
      srai t#1, 32, ->s0
      hl.lui 0x12345, ->t
      srli t#1, 3, ->s1
      hl.lui 0x12345, ->t
      add t#1, a1, ->s2
      C.BSTOP
    expect: {a4: 0x1234500000020, a5: 0, a6: 0, a7: 0x12345, s0: 0x12345, s1: 0x2468a0000000, s2: 0x1234500007001, t: [0x1234500000000, 0x1234500000000, 0x1234500000000, 0x1234500000000]}
  - name: pairs 22 to 28 through T
    run: |
      C.BSTART.STD FALL
      hl.lui 0x12345, ->t
      sub a1, t#1, ->a4
      hl.lui 0x12345, ->t
      or t#1, t#1, ->a5
      hl.lui 0x12345, ->t
      csel t#1, a0, a1, ->a6
      c.movi -3, ->t
      addi t#1, 32, ->a7
      c.movi -3, ->t
      addiw t#1, 32, ->s0
      c.movi -3, ->t
      ori t#1, 32, ->s1
      c.movi -3, ->t
      andi t#1, 255, ->s2
      C.BSTOP
    expect: {a4: 0xfffedcbb00007001, a5: 0x1234500000000, a6: 0xfffffffedcba9877, a7: 29, s0: 29, s1: -3, s2: 0xfd, t: [-3, -3, -3, -3]}
  - name: pairs 29 to 35 through T
    run: |
      C.BSTART.STD FALL
      c.movi -3, ->t
      slli t#1, 32, ->a4
      c.movi -3, ->t
      srli t#1, 32, ->a5
      c.movi -3, ->t
      srai t#1, 32, ->a6
      c.movi -3, ->t
      srli t#1, 3, ->a7
      c.movi -3, ->t
      add t#1, a1, ->s0
      c.movi -3, ->t
      sub a1, t#1, ->s1
      c.movi -3, ->t
      or t#1, t#1, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffd00000000, a5: 0xffffffff, a7: 0x1fffffffffffffff, s0: 0x6ffe, s1: 0x7004, s2: -3, t: [-3, -3, -3, -3]}
  - name: pairs 36 to 42 through T
    run: |
      C.BSTART.STD FALL
      c.movi -3, ->t
      csel t#1, a0, a1, ->a4
      c.movr a0, ->t
      addi t#1, 32, ->a5
      c.movr a0, ->t
      addiw t#1, 32, ->a6
      c.movr a0, ->t
      ori t#1, 32, ->a7
      c.movr a0, ->t
      andi t#1, 255, ->s0
      c.movr a0, ->t
      slli t#1, 32, ->s1
      c.movr a0, ->t
      srli t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffedcba9877, a5: 0xfffffffedcba9897, a6: 0xffffffffdcba9897, a7: 0xfffffffedcba9877, s0: 119, s1: 0xdcba987700000000, s2: 0xfffffffe, t: [0xfffffffedcba9877, 0xfffffffedcba9877, 0xfffffffedcba9877, 0xfffffffedcba9877]}
  - name: pairs 43 to 49 through T
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->t
      srai t#1, 32, ->a4
      c.movr a0, ->t
      srli t#1, 3, ->a5
      c.movr a0, ->t
      add t#1, a1, ->a6
      c.movr a0, ->t
      sub a1, t#1, ->a7
      c.movr a0, ->t
      or t#1, t#1, ->s0
      c.movr a0, ->t
      csel t#1, a0, a1, ->s1
      addi a0, 32, ->t
      addi t#1, 32, ->s2
      C.BSTOP
    expect: {a4: -2, a5: 0x1fffffffdb97530e, a6: 0xfffffffedcbb0878, a7: 0x12345d78a, s0: 0xfffffffedcba9877, s1: 0xfffffffedcba9877, s2: 0xfffffffedcba98b7, t: [0xfffffffedcba9897, 0xfffffffedcba9877, 0xfffffffedcba9877, 0xfffffffedcba9877]}
  - name: pairs 50 to 56 through T
    run: |
      C.BSTART.STD FALL
      addi a0, 32, ->t
      addiw t#1, 32, ->a4
      addi a0, 32, ->t
      ori t#1, 32, ->a5
      addi a0, 32, ->t
      andi t#1, 255, ->a6
      addi a0, 32, ->t
      slli t#1, 32, ->a7
      addi a0, 32, ->t
      srli t#1, 32, ->s0
      addi a0, 32, ->t
      srai t#1, 32, ->s1
      addi a0, 32, ->t
      srli t#1, 3, ->s2
      C.BSTOP
    expect: {a4: 0xffffffffdcba98b7, a5: 0xfffffffedcba98b7, a6: 0x97, a7: 0xdcba989700000000, s0: 0xfffffffe, s1: -2, s2: 0x1fffffffdb975312, t: [0xfffffffedcba9897, 0xfffffffedcba9897, 0xfffffffedcba9897, 0xfffffffedcba9897]}
  - name: pairs 57 to 63 through T
    run: |
      C.BSTART.STD FALL
      addi a0, 32, ->t
      add t#1, a1, ->a4
      addi a0, 32, ->t
      sub a1, t#1, ->a5
      addi a0, 32, ->t
      or t#1, t#1, ->a6
      addi a0, 32, ->t
      csel t#1, a0, a1, ->a7
      add a0, a1, ->t
      addi t#1, 32, ->s0
      add a0, a1, ->t
      addiw t#1, 32, ->s1
      add a0, a1, ->t
      ori t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0898, a5: 0x12345d76a, a6: 0xfffffffedcba9897, a7: 0xfffffffedcba9877, s0: 0xfffffffedcbb0898, s1: 0xffffffffdcbb0898, s2: 0xfffffffedcbb0878, t: [0xfffffffedcbb0878, 0xfffffffedcbb0878, 0xfffffffedcbb0878, 0xfffffffedcba9897]}
  - name: pairs 64 to 70 through T
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->t
      andi t#1, 255, ->a4
      add a0, a1, ->t
      slli t#1, 32, ->a5
      add a0, a1, ->t
      srli t#1, 32, ->a6
      add a0, a1, ->t
      srai t#1, 32, ->a7
      add a0, a1, ->t
      srli t#1, 3, ->s0
      add a0, a1, ->t
      add t#1, a1, ->s1
      add a0, a1, ->t
      sub a1, t#1, ->s2
      C.BSTOP
    expect: {a4: 120, a5: 0xdcbb087800000000, a6: 0xfffffffe, a7: -2, s0: 0x1fffffffdb97610f, s1: 0xfffffffedcbb7879, s2: 0x123456789, t: [0xfffffffedcbb0878, 0xfffffffedcbb0878, 0xfffffffedcbb0878, 0xfffffffedcbb0878]}
  - name: pairs 71 to 77 through T
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->t
      or t#1, t#1, ->a4
      add a0, a1, ->t
      csel t#1, a0, a1, ->a5
      sub zero, a0, ->t
      addi t#1, 32, ->a6
      sub zero, a0, ->t
      addiw t#1, 32, ->a7
      sub zero, a0, ->t
      ori t#1, 32, ->s0
      sub zero, a0, ->t
      andi t#1, 255, ->s1
      sub zero, a0, ->t
      slli t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0878, a5: 0xfffffffedcba9877, a6: 0x1234567a9, a7: 0x234567a9, s0: 0x1234567a9, s1: 0x89, s2: 0x2345678900000000, t: [0x123456789, 0x123456789, 0x123456789, 0x123456789]}
  - name: pairs 78 to 84 through T
    run: |
      C.BSTART.STD FALL
      sub zero, a0, ->t
      srli t#1, 32, ->a4
      sub zero, a0, ->t
      srai t#1, 32, ->a5
      sub zero, a0, ->t
      srli t#1, 3, ->a6
      sub zero, a0, ->t
      add t#1, a1, ->a7
      sub zero, a0, ->t
      sub a1, t#1, ->s0
      sub zero, a0, ->t
      or t#1, t#1, ->s1
      sub zero, a0, ->t
      csel t#1, a0, a1, ->s2
      C.BSTOP
    expect: {a4: 1, a5: 1, a6: 0x2468acf1, a7: 0x12345d78a, s0: 0xfffffffedcbb0878, s1: 0x123456789, s2: 0xfffffffedcba9877, t: [0x123456789, 0x123456789, 0x123456789, 0x123456789]}
  - name: pairs 85 to 91 through T
    run: |
      C.BSTART.STD FALL
      xori a0, -1, ->t
      addi t#1, 32, ->a4
      xori a0, -1, ->t
      addiw t#1, 32, ->a5
      xori a0, -1, ->t
      ori t#1, 32, ->a6
      xori a0, -1, ->t
      andi t#1, 255, ->a7
      xori a0, -1, ->t
      slli t#1, 32, ->s0
      xori a0, -1, ->t
      srli t#1, 32, ->s1
      xori a0, -1, ->t
      srai t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0x1234567a8, a5: 0x234567a8, a6: 0x1234567a8, a7: 0x88, s0: 0x2345678800000000, s1: 1, s2: 1, t: [0x123456788, 0x123456788, 0x123456788, 0x123456788]}
  - name: pairs 92 to 98 through T
    run: |
      C.BSTART.STD FALL
      xori a0, -1, ->t
      srli t#1, 3, ->a4
      xori a0, -1, ->t
      add t#1, a1, ->a5
      xori a0, -1, ->t
      sub a1, t#1, ->a6
      xori a0, -1, ->t
      or t#1, t#1, ->a7
      xori a0, -1, ->t
      csel t#1, a0, a1, ->s0
      slli a0, 32, ->t
      addi t#1, 32, ->s1
      slli a0, 32, ->t
      addiw t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0x2468acf1, a5: 0x12345d789, a6: 0xfffffffedcbb0879, a7: 0x123456788, s0: 0xfffffffedcba9877, s1: 0xdcba987700000020, s2: 32, t: [0xdcba987700000000, 0xdcba987700000000, 0x123456788, 0x123456788]}
  - name: pairs 99 to 105 through T
    run: |
      C.BSTART.STD FALL
      slli a0, 32, ->t
      ori t#1, 32, ->a4
      slli a0, 32, ->t
      andi t#1, 255, ->a5
      slli a0, 32, ->t
      slli t#1, 32, ->a6
      slli a0, 32, ->t
      srli t#1, 32, ->a7
      slli a0, 32, ->t
      srai t#1, 32, ->s0
      slli a0, 32, ->t
      srli t#1, 3, ->s1
      slli a0, 32, ->t
      add t#1, a1, ->s2
      C.BSTOP
    expect: {a4: 0xdcba987700000020, a5: 0, a6: 0, a7: 0xdcba9877, s0: 0xffffffffdcba9877, s1: 0x1b97530ee0000000, s2: 0xdcba987700007001, t: [0xdcba987700000000, 0xdcba987700000000, 0xdcba987700000000, 0xdcba987700000000]}
  - name: pairs 106 to 112 through T
    run: |
      C.BSTART.STD FALL
      slli a0, 32, ->t
      sub a1, t#1, ->a4
      slli a0, 32, ->t
      or t#1, t#1, ->a5
      slli a0, 32, ->t
      csel t#1, a0, a1, ->a6
      slli a0, 3, ->t
      addi t#1, 32, ->a7
      slli a0, 3, ->t
      addiw t#1, 32, ->s0
      slli a0, 3, ->t
      ori t#1, 32, ->s1
      slli a0, 3, ->t
      andi t#1, 255, ->s2
      C.BSTOP
    expect: {a4: 0x2345678900007001, a5: 0xdcba987700000000, a6: 0xfffffffedcba9877, a7: 0xfffffff6e5d4c3d8, s0: 0xffffffffe5d4c3d8, s1: 0xfffffff6e5d4c3b8, s2: 0xb8, t: [0xfffffff6e5d4c3b8, 0xfffffff6e5d4c3b8, 0xfffffff6e5d4c3b8, 0xfffffff6e5d4c3b8]}
  - name: pairs 113 to 119 through T
    run: |
      C.BSTART.STD FALL
      slli a0, 3, ->t
      slli t#1, 32, ->a4
      slli a0, 3, ->t
      srli t#1, 32, ->a5
      slli a0, 3, ->t
      srai t#1, 32, ->a6
      slli a0, 3, ->t
      srli t#1, 3, ->a7
      slli a0, 3, ->t
      add t#1, a1, ->s0
      slli a0, 3, ->t
      sub a1, t#1, ->s1
      slli a0, 3, ->t
      or t#1, t#1, ->s2
      C.BSTOP
    expect: {a4: 0xe5d4c3b800000000, a5: 0xfffffff6, a6: -10, a7: 0x1ffffffedcba9877, s0: 0xfffffff6e5d533b9, s1: 0x91a2bac49, s2: 0xfffffff6e5d4c3b8, t: [0xfffffff6e5d4c3b8, 0xfffffff6e5d4c3b8, 0xfffffff6e5d4c3b8, 0xfffffff6e5d4c3b8]}
  - name: pairs 120 to 126 through T
    run: |
      C.BSTART.STD FALL
      slli a0, 3, ->t
      csel t#1, a0, a1, ->a4
      srli a0, 32, ->t
      addi t#1, 32, ->a5
      srli a0, 32, ->t
      addiw t#1, 32, ->a6
      srli a0, 32, ->t
      ori t#1, 32, ->a7
      srli a0, 32, ->t
      andi t#1, 255, ->s0
      srli a0, 32, ->t
      slli t#1, 32, ->s1
      srli a0, 32, ->t
      srli t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0xfffffffedcba9877, a5: 0x10000001e, a6: 30, a7: 0xfffffffe, s0: 0xfe, s1: 0xfffffffe00000000, s2: 0, t: [0xfffffffe, 0xfffffffe, 0xfffffffe, 0xfffffffe]}
  - name: pairs 127 to 133 through T
    run: |
      C.BSTART.STD FALL
      srli a0, 32, ->t
      srai t#1, 32, ->a4
      srli a0, 32, ->t
      srli t#1, 3, ->a5
      srli a0, 32, ->t
      add t#1, a1, ->a6
      srli a0, 32, ->t
      sub a1, t#1, ->a7
      srli a0, 32, ->t
      or t#1, t#1, ->s0
      srli a0, 32, ->t
      csel t#1, a0, a1, ->s1
      cmp.lt a0, a1, ->t
      addi t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0, a5: 0x1fffffff, a6: 0x100006fff, a7: 0xffffffff00007003, s0: 0xfffffffe, s1: 0xfffffffedcba9877, s2: 33, t: [1, 0xfffffffe, 0xfffffffe, 0xfffffffe]}
  - name: pairs 134 to 140 through T
    run: |
      C.BSTART.STD FALL
      cmp.lt a0, a1, ->t
      addiw t#1, 32, ->a4
      cmp.lt a0, a1, ->t
      ori t#1, 32, ->a5
      cmp.lt a0, a1, ->t
      andi t#1, 255, ->a6
      cmp.lt a0, a1, ->t
      slli t#1, 32, ->a7
      cmp.lt a0, a1, ->t
      srli t#1, 32, ->s0
      cmp.lt a0, a1, ->t
      srai t#1, 32, ->s1
      cmp.lt a0, a1, ->t
      srli t#1, 3, ->s2
      C.BSTOP
    expect: {a4: 33, a5: 33, a6: 1, a7: 0x100000000, s0: 0, s1: 0, s2: 0, t: [1, 1, 1, 1]}
  - name: pairs 141 to 147 through T
    run: |
      C.BSTART.STD FALL
      cmp.lt a0, a1, ->t
      add t#1, a1, ->a4
      cmp.lt a0, a1, ->t
      sub a1, t#1, ->a5
      cmp.lt a0, a1, ->t
      or t#1, t#1, ->a6
      cmp.lt a0, a1, ->t
      csel t#1, a0, a1, ->a7
      mul a0, a1, ->t
      addi t#1, 32, ->s0
      mul a0, a1, ->t
      addiw t#1, 32, ->s1
      mul a0, a1, ->t
      ori t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0x7002, a5: 0x7000, a6: 1, a7: 0xfffffffedcba9877, s0: 0xffff80907f6ea897, s1: 0x7f6ea897, s2: 0xffff80907f6ea877, t: [0xffff80907f6ea877, 0xffff80907f6ea877, 0xffff80907f6ea877, 1]}
  - name: pairs 148 to 154 through T
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->t
      andi t#1, 255, ->a4
      mul a0, a1, ->t
      slli t#1, 32, ->a5
      mul a0, a1, ->t
      srli t#1, 32, ->a6
      mul a0, a1, ->t
      srai t#1, 32, ->a7
      mul a0, a1, ->t
      srli t#1, 3, ->s0
      mul a0, a1, ->t
      add t#1, a1, ->s1
      mul a0, a1, ->t
      sub a1, t#1, ->s2
      C.BSTOP
    expect: {a4: 119, a5: 0x7f6ea87700000000, a6: 0xffff8090, a7: 0xffffffffffff8090, s0: 0x1ffff0120fedd50e, s1: 0xffff80907f6f1878, s2: 0x7f6f8091c78a, t: [0xffff80907f6ea877, 0xffff80907f6ea877, 0xffff80907f6ea877, 0xffff80907f6ea877]}
  - name: pairs 155 to 161 through T
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->t
      or t#1, t#1, ->a4
      mul a0, a1, ->t
      csel t#1, a0, a1, ->a5
      ldi [a2, 0], ->t
      addi t#1, 32, ->a6
      ldi [a2, 0], ->t
      addiw t#1, 32, ->a7
      ldi [a2, 0], ->t
      ori t#1, 32, ->s0
      ldi [a2, 0], ->t
      andi t#1, 255, ->s1
      ldi [a2, 0], ->t
      slli t#1, 32, ->s2
      C.BSTOP
    expect: {a4: 0xffff80907f6ea877, a5: 0xfffffffedcba9877, a6: 0x1131, a7: 0x1131, s0: 0x1131, s1: 17, s2: 0x111100000000, t: [0x1111, 0x1111, 0x1111, 0x1111]}
  - name: pairs 162 to 168 through T
    run: |
      C.BSTART.STD FALL
      ldi [a2, 0], ->t
      srli t#1, 32, ->a4
      ldi [a2, 0], ->t
      srai t#1, 32, ->a5
      ldi [a2, 0], ->t
      srli t#1, 3, ->a6
      ldi [a2, 0], ->t
      add t#1, a1, ->a7
      ldi [a2, 0], ->t
      sub a1, t#1, ->s0
      ldi [a2, 0], ->t
      or t#1, t#1, ->s1
      ldi [a2, 0], ->t
      csel t#1, a0, a1, ->s2
      C.BSTOP
    expect: {a4: 0, a5: 0, a6: 0x222, a7: 0x8112, s0: 0x5ef0, s1: 0x1111, s2: 0xfffffffedcba9877, t: [0x1111, 0x1111, 0x1111, 0x1111]}
  - name: pairs 169 to 175 through T
    run: |
      C.BSTART.STD FALL
      c.movr a2, ->t
      ldi [t#1, 1], ->a4
      addi a2, 8, ->t
      ldi [t#1, 1], ->a5
      add a2, a3, ->t
      ldi [t#1, 0], ->a6
      slli a3, 1, ->t
      ld [a2, t#1], ->a7
      ldi [a2, 3], ->t
      ldi [t#1, 1], ->s0
      ldi [a2, 0], ->t
      ldi [a2, 1], ->s1
      ldi [a2, 1], ->t
      addi a2, 8, ->s2
      C.BSTOP
    expect: {a4: 0x2222, a5: 0x3333, a6: 0x2222, a7: 0x3333, s0: 0x2222, s1: 0x2222, s2: 0x408, t: [0x2222, 0x1111, 0x400, 16]}
  - name: pairs 1 to 7 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      lui -0x7ffff, ->a4
      addi a0, 32, ->a5
      lui -0x7ffff, ->a6
      addiw a0, 32, ->a7
      lui -0x7ffff, ->s0
      ori a0, 32, ->s1
      lui -0x7ffff, ->s2
      andi a0, 255, ->s3
      lui -0x7ffff, ->s4
      slli a0, 32, ->s5
      lui -0x7ffff, ->s6
      srli a0, 32, ->s7
      lui -0x7ffff, ->s8
      srai a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0xffffffff80001000, a5: 0xfffffffedcba9897, a6: 0xffffffff80001000, a7: 0xffffffffdcba9897, s0: 0xffffffff80001000, s1: 0xfffffffedcba9877, s2: 0xffffffff80001000, s3: 119, s4: 0xffffffff80001000, s5: 0xdcba987700000000, s6: 0xffffffff80001000, s7: 0xfffffffe, s8: 0xffffffff80001000, x0: -2}
  - name: pairs 8 to 14 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      lui -0x7ffff, ->a4
      srli a0, 3, ->a5
      lui -0x7ffff, ->a6
      add a0, a1, ->a7
      lui -0x7ffff, ->s0
      sub a1, a0, ->s1
      lui -0x7ffff, ->s2
      or a0, a0, ->s3
      lui -0x7ffff, ->s4
      csel a0, a0, a1, ->s5
      hl.lui 0x12345, ->s6
      addi a0, 32, ->s7
      hl.lui 0x12345, ->s8
      addiw a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0xffffffff80001000, a5: 0x1fffffffdb97530e, a6: 0xffffffff80001000, a7: 0xfffffffedcbb0878, s0: 0xffffffff80001000, s1: 0x12345d78a, s2: 0xffffffff80001000, s3: 0xfffffffedcba9877, s4: 0xffffffff80001000, s5: 0xfffffffedcba9877, s6: 0x1234500000000, s7: 0xfffffffedcba9897, s8: 0x1234500000000, x0: 0xffffffffdcba9897}
  - name: pairs 15 to 21 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      hl.lui 0x12345, ->a4
      ori a0, 32, ->a5
      hl.lui 0x12345, ->a6
      andi a0, 255, ->a7
      hl.lui 0x12345, ->s0
      slli a0, 32, ->s1
      hl.lui 0x12345, ->s2
      srli a0, 32, ->s3
      hl.lui 0x12345, ->s4
      srai a0, 32, ->s5
      hl.lui 0x12345, ->s6
      srli a0, 3, ->s7
      hl.lui 0x12345, ->s8
      add a0, a1, ->x0
      C.BSTOP
    expect: {a4: 0x1234500000000, a5: 0xfffffffedcba9877, a6: 0x1234500000000, a7: 119, s0: 0x1234500000000, s1: 0xdcba987700000000, s2: 0x1234500000000, s3: 0xfffffffe, s4: 0x1234500000000, s5: -2, s6: 0x1234500000000, s7: 0x1fffffffdb97530e, s8: 0x1234500000000, x0: 0xfffffffedcbb0878}
  - name: pairs 22 to 28 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      hl.lui 0x12345, ->a4
      sub a1, a0, ->a5
      hl.lui 0x12345, ->a6
      or a0, a0, ->a7
      hl.lui 0x12345, ->s0
      csel a0, a0, a1, ->s1
      c.movi -3, ->s2
      addi a0, 32, ->s3
      c.movi -3, ->s4
      addiw a0, 32, ->s5
      c.movi -3, ->s6
      ori a0, 32, ->s7
      c.movi -3, ->s8
      andi a0, 255, ->x0
      C.BSTOP
    expect: {a4: 0x1234500000000, a5: 0x12345d78a, a6: 0x1234500000000, a7: 0xfffffffedcba9877, s0: 0x1234500000000, s1: 0xfffffffedcba9877, s2: -3, s3: 0xfffffffedcba9897, s4: -3, s5: 0xffffffffdcba9897, s6: -3, s7: 0xfffffffedcba9877, s8: -3, x0: 119}
  - name: pairs 29 to 35 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -3, ->a4
      slli a0, 32, ->a5
      c.movi -3, ->a6
      srli a0, 32, ->a7
      c.movi -3, ->s0
      srai a0, 32, ->s1
      c.movi -3, ->s2
      srli a0, 3, ->s3
      c.movi -3, ->s4
      add a0, a1, ->s5
      c.movi -3, ->s6
      sub a1, a0, ->s7
      c.movi -3, ->s8
      or a0, a0, ->x0
      C.BSTOP
    expect: {a4: -3, a5: 0xdcba987700000000, a6: -3, a7: 0xfffffffe, s0: -3, s1: -2, s2: -3, s3: 0x1fffffffdb97530e, s4: -3, s5: 0xfffffffedcbb0878, s6: -3, s7: 0x12345d78a, s8: -3, x0: 0xfffffffedcba9877}
  - name: pairs 36 to 42 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -3, ->a4
      csel a0, a0, a1, ->a5
      c.movr a0, ->a6
      addi a0, 32, ->a7
      c.movr a0, ->s0
      addiw a0, 32, ->s1
      c.movr a0, ->s2
      ori a0, 32, ->s3
      c.movr a0, ->s4
      andi a0, 255, ->s5
      c.movr a0, ->s6
      slli a0, 32, ->s7
      c.movr a0, ->s8
      srli a0, 32, ->x0
      C.BSTOP
    expect: {a4: -3, a5: 0xfffffffedcba9877, a6: 0xfffffffedcba9877, a7: 0xfffffffedcba9897, s0: 0xfffffffedcba9877, s1: 0xffffffffdcba9897, s2: 0xfffffffedcba9877, s3: 0xfffffffedcba9877, s4: 0xfffffffedcba9877, s5: 119, s6: 0xfffffffedcba9877, s7: 0xdcba987700000000, s8: 0xfffffffedcba9877, x0: 0xfffffffe}
  - name: pairs 43 to 49 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      srai a0, 32, ->a5
      c.movr a0, ->a6
      srli a0, 3, ->a7
      c.movr a0, ->s0
      add a0, a1, ->s1
      c.movr a0, ->s2
      sub a1, a0, ->s3
      c.movr a0, ->s4
      or a0, a0, ->s5
      c.movr a0, ->s6
      csel a0, a0, a1, ->s7
      addi a0, 32, ->s8
      addi a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9877, a5: -2, a6: 0xfffffffedcba9877, a7: 0x1fffffffdb97530e, s0: 0xfffffffedcba9877, s1: 0xfffffffedcbb0878, s2: 0xfffffffedcba9877, s3: 0x12345d78a, s4: 0xfffffffedcba9877, s5: 0xfffffffedcba9877, s6: 0xfffffffedcba9877, s7: 0xfffffffedcba9877, s8: 0xfffffffedcba9897, x0: 0xfffffffedcba9897}
  - name: pairs 50 to 56 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      addi a0, 32, ->a4
      addiw a0, 32, ->a5
      addi a0, 32, ->a6
      ori a0, 32, ->a7
      addi a0, 32, ->s0
      andi a0, 255, ->s1
      addi a0, 32, ->s2
      slli a0, 32, ->s3
      addi a0, 32, ->s4
      srli a0, 32, ->s5
      addi a0, 32, ->s6
      srai a0, 32, ->s7
      addi a0, 32, ->s8
      srli a0, 3, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9897, a5: 0xffffffffdcba9897, a6: 0xfffffffedcba9897, a7: 0xfffffffedcba9877, s0: 0xfffffffedcba9897, s1: 119, s2: 0xfffffffedcba9897, s3: 0xdcba987700000000, s4: 0xfffffffedcba9897, s5: 0xfffffffe, s6: 0xfffffffedcba9897, s7: -2, s8: 0xfffffffedcba9897, x0: 0x1fffffffdb97530e}
  - name: pairs 57 to 63 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      addi a0, 32, ->a4
      add a0, a1, ->a5
      addi a0, 32, ->a6
      sub a1, a0, ->a7
      addi a0, 32, ->s0
      or a0, a0, ->s1
      addi a0, 32, ->s2
      csel a0, a0, a1, ->s3
      add a0, a1, ->s4
      addi a0, 32, ->s5
      add a0, a1, ->s6
      addiw a0, 32, ->s7
      add a0, a1, ->s8
      ori a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9897, a5: 0xfffffffedcbb0878, a6: 0xfffffffedcba9897, a7: 0x12345d78a, s0: 0xfffffffedcba9897, s1: 0xfffffffedcba9877, s2: 0xfffffffedcba9897, s3: 0xfffffffedcba9877, s4: 0xfffffffedcbb0878, s5: 0xfffffffedcba9897, s6: 0xfffffffedcbb0878, s7: 0xffffffffdcba9897, s8: 0xfffffffedcbb0878, x0: 0xfffffffedcba9877}
  - name: pairs 64 to 70 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a4
      andi a0, 255, ->a5
      add a0, a1, ->a6
      slli a0, 32, ->a7
      add a0, a1, ->s0
      srli a0, 32, ->s1
      add a0, a1, ->s2
      srai a0, 32, ->s3
      add a0, a1, ->s4
      srli a0, 3, ->s5
      add a0, a1, ->s6
      add a0, a1, ->s7
      add a0, a1, ->s8
      sub a1, a0, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0878, a5: 119, a6: 0xfffffffedcbb0878, a7: 0xdcba987700000000, s0: 0xfffffffedcbb0878, s1: 0xfffffffe, s2: 0xfffffffedcbb0878, s3: -2, s4: 0xfffffffedcbb0878, s5: 0x1fffffffdb97530e, s6: 0xfffffffedcbb0878, s7: 0xfffffffedcbb0878, s8: 0xfffffffedcbb0878, x0: 0x12345d78a}
  - name: pairs 71 to 77 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a4
      or a0, a0, ->a5
      add a0, a1, ->a6
      csel a0, a0, a1, ->a7
      sub zero, a0, ->s0
      addi a0, 32, ->s1
      sub zero, a0, ->s2
      addiw a0, 32, ->s3
      sub zero, a0, ->s4
      ori a0, 32, ->s5
      sub zero, a0, ->s6
      andi a0, 255, ->s7
      sub zero, a0, ->s8
      slli a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0878, a5: 0xfffffffedcba9877, a6: 0xfffffffedcbb0878, a7: 0xfffffffedcba9877, s0: 0x123456789, s1: 0xfffffffedcba9897, s2: 0x123456789, s3: 0xffffffffdcba9897, s4: 0x123456789, s5: 0xfffffffedcba9877, s6: 0x123456789, s7: 119, s8: 0x123456789, x0: 0xdcba987700000000}
  - name: pairs 78 to 84 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      sub zero, a0, ->a4
      srli a0, 32, ->a5
      sub zero, a0, ->a6
      srai a0, 32, ->a7
      sub zero, a0, ->s0
      srli a0, 3, ->s1
      sub zero, a0, ->s2
      add a0, a1, ->s3
      sub zero, a0, ->s4
      sub a1, a0, ->s5
      sub zero, a0, ->s6
      or a0, a0, ->s7
      sub zero, a0, ->s8
      csel a0, a0, a1, ->x0
      C.BSTOP
    expect: {a4: 0x123456789, a5: 0xfffffffe, a6: 0x123456789, a7: -2, s0: 0x123456789, s1: 0x1fffffffdb97530e, s2: 0x123456789, s3: 0xfffffffedcbb0878, s4: 0x123456789, s5: 0x12345d78a, s6: 0x123456789, s7: 0xfffffffedcba9877, s8: 0x123456789, x0: 0xfffffffedcba9877}
  - name: pairs 85 to 91 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      xori a0, -1, ->a4
      addi a0, 32, ->a5
      xori a0, -1, ->a6
      addiw a0, 32, ->a7
      xori a0, -1, ->s0
      ori a0, 32, ->s1
      xori a0, -1, ->s2
      andi a0, 255, ->s3
      xori a0, -1, ->s4
      slli a0, 32, ->s5
      xori a0, -1, ->s6
      srli a0, 32, ->s7
      xori a0, -1, ->s8
      srai a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0x123456788, a5: 0xfffffffedcba9897, a6: 0x123456788, a7: 0xffffffffdcba9897, s0: 0x123456788, s1: 0xfffffffedcba9877, s2: 0x123456788, s3: 119, s4: 0x123456788, s5: 0xdcba987700000000, s6: 0x123456788, s7: 0xfffffffe, s8: 0x123456788, x0: -2}
  - name: pairs 92 to 98 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      xori a0, -1, ->a4
      srli a0, 3, ->a5
      xori a0, -1, ->a6
      add a0, a1, ->a7
      xori a0, -1, ->s0
      sub a1, a0, ->s1
      xori a0, -1, ->s2
      or a0, a0, ->s3
      xori a0, -1, ->s4
      csel a0, a0, a1, ->s5
      slli a0, 32, ->s6
      addi a0, 32, ->s7
      slli a0, 32, ->s8
      addiw a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0x123456788, a5: 0x1fffffffdb97530e, a6: 0x123456788, a7: 0xfffffffedcbb0878, s0: 0x123456788, s1: 0x12345d78a, s2: 0x123456788, s3: 0xfffffffedcba9877, s4: 0x123456788, s5: 0xfffffffedcba9877, s6: 0xdcba987700000000, s7: 0xfffffffedcba9897, s8: 0xdcba987700000000, x0: 0xffffffffdcba9897}
  - name: pairs 99 to 105 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      slli a0, 32, ->a4
      ori a0, 32, ->a5
      slli a0, 32, ->a6
      andi a0, 255, ->a7
      slli a0, 32, ->s0
      slli a0, 32, ->s1
      slli a0, 32, ->s2
      srli a0, 32, ->s3
      slli a0, 32, ->s4
      srai a0, 32, ->s5
      slli a0, 32, ->s6
      srli a0, 3, ->s7
      slli a0, 32, ->s8
      add a0, a1, ->x0
      C.BSTOP
    expect: {a4: 0xdcba987700000000, a5: 0xfffffffedcba9877, a6: 0xdcba987700000000, a7: 119, s0: 0xdcba987700000000, s1: 0xdcba987700000000, s2: 0xdcba987700000000, s3: 0xfffffffe, s4: 0xdcba987700000000, s5: -2, s6: 0xdcba987700000000, s7: 0x1fffffffdb97530e, s8: 0xdcba987700000000, x0: 0xfffffffedcbb0878}
  - name: pairs 106 to 112 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      slli a0, 32, ->a4
      sub a1, a0, ->a5
      slli a0, 32, ->a6
      or a0, a0, ->a7
      slli a0, 32, ->s0
      csel a0, a0, a1, ->s1
      slli a0, 3, ->s2
      addi a0, 32, ->s3
      slli a0, 3, ->s4
      addiw a0, 32, ->s5
      slli a0, 3, ->s6
      ori a0, 32, ->s7
      slli a0, 3, ->s8
      andi a0, 255, ->x0
      C.BSTOP
    expect: {a4: 0xdcba987700000000, a5: 0x12345d78a, a6: 0xdcba987700000000, a7: 0xfffffffedcba9877, s0: 0xdcba987700000000, s1: 0xfffffffedcba9877, s2: 0xfffffff6e5d4c3b8, s3: 0xfffffffedcba9897, s4: 0xfffffff6e5d4c3b8, s5: 0xffffffffdcba9897, s6: 0xfffffff6e5d4c3b8, s7: 0xfffffffedcba9877, s8: 0xfffffff6e5d4c3b8, x0: 119}
  - name: pairs 113 to 119 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      slli a0, 3, ->a4
      slli a0, 32, ->a5
      slli a0, 3, ->a6
      srli a0, 32, ->a7
      slli a0, 3, ->s0
      srai a0, 32, ->s1
      slli a0, 3, ->s2
      srli a0, 3, ->s3
      slli a0, 3, ->s4
      add a0, a1, ->s5
      slli a0, 3, ->s6
      sub a1, a0, ->s7
      slli a0, 3, ->s8
      or a0, a0, ->x0
      C.BSTOP
    expect: {a4: 0xfffffff6e5d4c3b8, a5: 0xdcba987700000000, a6: 0xfffffff6e5d4c3b8, a7: 0xfffffffe, s0: 0xfffffff6e5d4c3b8, s1: -2, s2: 0xfffffff6e5d4c3b8, s3: 0x1fffffffdb97530e, s4: 0xfffffff6e5d4c3b8, s5: 0xfffffffedcbb0878, s6: 0xfffffff6e5d4c3b8, s7: 0x12345d78a, s8: 0xfffffff6e5d4c3b8, x0: 0xfffffffedcba9877}
  - name: pairs 120 to 126 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      slli a0, 3, ->a4
      csel a0, a0, a1, ->a5
      srli a0, 32, ->a6
      addi a0, 32, ->a7
      srli a0, 32, ->s0
      addiw a0, 32, ->s1
      srli a0, 32, ->s2
      ori a0, 32, ->s3
      srli a0, 32, ->s4
      andi a0, 255, ->s5
      srli a0, 32, ->s6
      slli a0, 32, ->s7
      srli a0, 32, ->s8
      srli a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffff6e5d4c3b8, a5: 0xfffffffedcba9877, a6: 0xfffffffe, a7: 0xfffffffedcba9897, s0: 0xfffffffe, s1: 0xffffffffdcba9897, s2: 0xfffffffe, s3: 0xfffffffedcba9877, s4: 0xfffffffe, s5: 119, s6: 0xfffffffe, s7: 0xdcba987700000000, s8: 0xfffffffe, x0: 0xfffffffe}
  - name: pairs 127 to 133 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      srli a0, 32, ->a4
      srai a0, 32, ->a5
      srli a0, 32, ->a6
      srli a0, 3, ->a7
      srli a0, 32, ->s0
      add a0, a1, ->s1
      srli a0, 32, ->s2
      sub a1, a0, ->s3
      srli a0, 32, ->s4
      or a0, a0, ->s5
      srli a0, 32, ->s6
      csel a0, a0, a1, ->s7
      cmp.lt a0, a1, ->s8
      addi a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffe, a5: -2, a6: 0xfffffffe, a7: 0x1fffffffdb97530e, s0: 0xfffffffe, s1: 0xfffffffedcbb0878, s2: 0xfffffffe, s3: 0x12345d78a, s4: 0xfffffffe, s5: 0xfffffffedcba9877, s6: 0xfffffffe, s7: 0xfffffffedcba9877, s8: 1, x0: 0xfffffffedcba9897}
  - name: pairs 134 to 140 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      cmp.lt a0, a1, ->a4
      addiw a0, 32, ->a5
      cmp.lt a0, a1, ->a6
      ori a0, 32, ->a7
      cmp.lt a0, a1, ->s0
      andi a0, 255, ->s1
      cmp.lt a0, a1, ->s2
      slli a0, 32, ->s3
      cmp.lt a0, a1, ->s4
      srli a0, 32, ->s5
      cmp.lt a0, a1, ->s6
      srai a0, 32, ->s7
      cmp.lt a0, a1, ->s8
      srli a0, 3, ->x0
      C.BSTOP
    expect: {a4: 1, a5: 0xffffffffdcba9897, a6: 1, a7: 0xfffffffedcba9877, s0: 1, s1: 119, s2: 1, s3: 0xdcba987700000000, s4: 1, s5: 0xfffffffe, s6: 1, s7: -2, s8: 1, x0: 0x1fffffffdb97530e}
  - name: pairs 141 to 147 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      cmp.lt a0, a1, ->a4
      add a0, a1, ->a5
      cmp.lt a0, a1, ->a6
      sub a1, a0, ->a7
      cmp.lt a0, a1, ->s0
      or a0, a0, ->s1
      cmp.lt a0, a1, ->s2
      csel a0, a0, a1, ->s3
      mul a0, a1, ->s4
      addi a0, 32, ->s5
      mul a0, a1, ->s6
      addiw a0, 32, ->s7
      mul a0, a1, ->s8
      ori a0, 32, ->x0
      C.BSTOP
    expect: {a4: 1, a5: 0xfffffffedcbb0878, a6: 1, a7: 0x12345d78a, s0: 1, s1: 0xfffffffedcba9877, s2: 1, s3: 0xfffffffedcba9877, s4: 0xffff80907f6ea877, s5: 0xfffffffedcba9897, s6: 0xffff80907f6ea877, s7: 0xffffffffdcba9897, s8: 0xffff80907f6ea877, x0: 0xfffffffedcba9877}
  - name: pairs 148 to 154 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a4
      andi a0, 255, ->a5
      mul a0, a1, ->a6
      slli a0, 32, ->a7
      mul a0, a1, ->s0
      srli a0, 32, ->s1
      mul a0, a1, ->s2
      srai a0, 32, ->s3
      mul a0, a1, ->s4
      srli a0, 3, ->s5
      mul a0, a1, ->s6
      add a0, a1, ->s7
      mul a0, a1, ->s8
      sub a1, a0, ->x0
      C.BSTOP
    expect: {a4: 0xffff80907f6ea877, a5: 119, a6: 0xffff80907f6ea877, a7: 0xdcba987700000000, s0: 0xffff80907f6ea877, s1: 0xfffffffe, s2: 0xffff80907f6ea877, s3: -2, s4: 0xffff80907f6ea877, s5: 0x1fffffffdb97530e, s6: 0xffff80907f6ea877, s7: 0xfffffffedcbb0878, s8: 0xffff80907f6ea877, x0: 0x12345d78a}
  - name: pairs 155 to 161 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a4
      or a0, a0, ->a5
      mul a0, a1, ->a6
      csel a0, a0, a1, ->a7
      ldi [a2, 0], ->s0
      addi a0, 32, ->s1
      ldi [a2, 0], ->s2
      addiw a0, 32, ->s3
      ldi [a2, 0], ->s4
      ori a0, 32, ->s5
      ldi [a2, 0], ->s6
      andi a0, 255, ->s7
      ldi [a2, 0], ->s8
      slli a0, 32, ->x0
      C.BSTOP
    expect: {a4: 0xffff80907f6ea877, a5: 0xfffffffedcba9877, a6: 0xffff80907f6ea877, a7: 0xfffffffedcba9877, s0: 0x1111, s1: 0xfffffffedcba9897, s2: 0x1111, s3: 0xffffffffdcba9897, s4: 0x1111, s5: 0xfffffffedcba9877, s6: 0x1111, s7: 119, s8: 0x1111, x0: 0xdcba987700000000}
  - name: pairs 162 to 168 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      ldi [a2, 0], ->a4
      srli a0, 32, ->a5
      ldi [a2, 0], ->a6
      srai a0, 32, ->a7
      ldi [a2, 0], ->s0
      srli a0, 3, ->s1
      ldi [a2, 0], ->s2
      add a0, a1, ->s3
      ldi [a2, 0], ->s4
      sub a1, a0, ->s5
      ldi [a2, 0], ->s6
      or a0, a0, ->s7
      ldi [a2, 0], ->s8
      csel a0, a0, a1, ->x0
      C.BSTOP
    expect: {a4: 0x1111, a5: 0xfffffffe, a6: 0x1111, a7: -2, s0: 0x1111, s1: 0x1fffffffdb97530e, s2: 0x1111, s3: 0xfffffffedcbb0878, s4: 0x1111, s5: 0x12345d78a, s6: 0x1111, s7: 0xfffffffedcba9877, s8: 0x1111, x0: 0xfffffffedcba9877}
  - name: pairs 169 to 175 that only look alike
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a2, ->a4
      ldi [a2, 1], ->a5
      addi a2, 8, ->a6
      ldi [a2, 1], ->a7
      add a2, a3, ->s0
      ldi [a2, 0], ->s1
      slli a3, 1, ->s2
      ld [a2, a3], ->s3
      ldi [a2, 3], ->s4
      ldi [a2, 1], ->s5
      ldi [a2, 0], ->s6
      ldi [a2, 1], ->s7
      ldi [a2, 1], ->s8
      addi a2, 8, ->x0
      C.BSTOP
    expect: {a4: 0x400, a5: 0x2222, a6: 0x408, a7: 0x2222, s0: 0x408, s1: 0x1111, s2: 16, s3: 0x2222, s4: 0x400, s5: 0x2222, s6: 0x1111, s7: 0x2222, s8: 0x2222, x0: 0x408}
  - name: pairs 1 to 7 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
  - name: pairs 8 to 14 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: *run1
    expect: {a4: 0xffffffff80001000, a5: 0x1ffffffff0000200, a6: 0xffffffff80001000, a7: 0xffffffff80008001, s0: 0xffffffff80001000, s1: 0x80006001, s2: 0xffffffff80001000, s3: 0xffffffff80001000, s4: 0xffffffff80001000, s5: 0xfffffffedcba9877, s6: 0x1234500000000, s7: 0x1234500000020, s8: 0x1234500000000, x0: 32}
  - name: pairs 15 to 21 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: *run2
    expect: {a4: 0x1234500000000, a5: 0x1234500000020, a6: 0x1234500000000, a7: 0, s0: 0x1234500000000, s1: 0, s2: 0x1234500000000, s3: 0x12345, s4: 0x1234500000000, s5: 0x12345, s6: 0x1234500000000, s7: 0x2468a0000000, s8: 0x1234500000000, x0: 0x1234500007001}
  - name: pairs 22 to 28 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: *run3
    expect: {a4: 0x1234500000000, a5: 0xfffedcbb00007001, a6: 0x1234500000000, a7: 0x1234500000000, s0: 0x1234500000000, s1: 0xfffffffedcba9877, s2: -3, s3: 29, s4: -3, s5: 29, s6: -3, s7: -3, s8: -3, x0: 0xfd}
  - name: pairs 29 to 35 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: *run4
    expect: {a4: -3, a5: 0xfffffffd00000000, a6: -3, a7: 0xffffffff, s0: -3, s2: -3, s3: 0x1fffffffffffffff, s4: -3, s5: 0x6ffe, s6: -3, s7: 0x7004, s8: -3, x0: -3}
  - name: pairs 36 to 42 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -3, ->a4
      csel a4, a0, a1, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      c.movr a6, ->a6
      addi a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      c.movr s0, ->s0
      addiw s0, 32, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      c.movr s2, ->s2
      ori s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      c.movr s4, ->s4
      andi s4, 255, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      c.movr s6, ->s6
      slli s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      c.movr s8, ->s8
      srli s8, 32, ->x0
      C.BSTOP
    expect: {a4: -3, a5: 0xfffffffedcba9877, a6: 0xfffffffedcba9877, a7: 0xfffffffedcba9897, s0: 0xfffffffedcba9877, s1: 0xffffffffdcba9897, s2: 0xfffffffedcba9877, s3: 0xfffffffedcba9877, s4: 0xfffffffedcba9877, s5: 119, s6: 0xfffffffedcba9877, s7: 0xdcba987700000000, s8: 0xfffffffedcba9877, x0: 0xfffffffe, x3: 6}
  - name: pairs 43 to 49 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      c.movr a4, ->a4
      srai a4, 32, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      c.movr a6, ->a6
      srli a6, 3, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      c.movr s0, ->s0
      add s0, a1, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      c.movr s2, ->s2
      sub a1, s2, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      c.movr s4, ->s4
      or s4, s4, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      c.movr s6, ->s6
      csel s6, a0, a1, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      addi s8, 32, ->s8
      addi s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9877, a5: -2, a6: 0xfffffffedcba9877, a7: 0x1fffffffdb97530e, s0: 0xfffffffedcba9877, s1: 0xfffffffedcbb0878, s2: 0xfffffffedcba9877, s3: 0x12345d78a, s4: 0xfffffffedcba9877, s5: 0xfffffffedcba9877, s6: 0xfffffffedcba9877, s7: 0xfffffffedcba9877, s8: 0xfffffffedcba9897, x0: 0xfffffffedcba98b7, x3: 7}
  - name: pairs 50 to 56 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      addi a4, 32, ->a4
      addiw a4, 32, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      addi a6, 32, ->a6
      ori a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      addi s0, 32, ->s0
      andi s0, 255, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      addi s2, 32, ->s2
      slli s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      addi s4, 32, ->s4
      srli s4, 32, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      addi s6, 32, ->s6
      srai s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      addi s8, 32, ->s8
      srli s8, 3, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9897, a5: 0xffffffffdcba98b7, a6: 0xfffffffedcba9897, a7: 0xfffffffedcba98b7, s0: 0xfffffffedcba9897, s1: 0x97, s2: 0xfffffffedcba9897, s3: 0xdcba989700000000, s4: 0xfffffffedcba9897, s5: 0xfffffffe, s6: 0xfffffffedcba9897, s7: -2, s8: 0xfffffffedcba9897, x0: 0x1fffffffdb975312, x3: 7}
  - name: pairs 57 to 63 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      addi a4, 32, ->a4
      add a4, a1, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      addi a6, 32, ->a6
      sub a1, a6, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      addi s0, 32, ->s0
      or s0, s0, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      addi s2, 32, ->s2
      csel s2, a0, a1, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      add s4, a1, ->s4
      addi s4, 32, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      add s6, a1, ->s6
      addiw s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      add s8, a1, ->s8
      ori s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcba9897, a5: 0xfffffffedcbb0898, a6: 0xfffffffedcba9897, a7: 0x12345d76a, s0: 0xfffffffedcba9897, s1: 0xfffffffedcba9897, s2: 0xfffffffedcba9897, s3: 0xfffffffedcba9877, s4: 0xfffffffedcbb0878, s5: 0xfffffffedcbb0898, s6: 0xfffffffedcbb0878, s7: 0xffffffffdcbb0898, s8: 0xfffffffedcbb0878, x0: 0xfffffffedcbb0878, x3: 7}
  - name: pairs 64 to 70 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      add a4, a1, ->a4
      andi a4, 255, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      add a6, a1, ->a6
      slli a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      add s0, a1, ->s0
      srli s0, 32, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      add s2, a1, ->s2
      srai s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      add s4, a1, ->s4
      srli s4, 3, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      add s6, a1, ->s6
      add s6, a1, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      add s8, a1, ->s8
      sub a1, s8, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0878, a5: 120, a6: 0xfffffffedcbb0878, a7: 0xdcbb087800000000, s0: 0xfffffffedcbb0878, s1: 0xfffffffe, s2: 0xfffffffedcbb0878, s3: -2, s4: 0xfffffffedcbb0878, s5: 0x1fffffffdb97610f, s6: 0xfffffffedcbb0878, s7: 0xfffffffedcbb7879, s8: 0xfffffffedcbb0878, x0: 0x123456789, x3: 7}
  - name: pairs 71 to 77 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      add a4, a1, ->a4
      or a4, a4, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      add a6, a1, ->a6
      csel a6, a0, a1, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      sub zero, s0, ->s0
      addi s0, 32, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      sub zero, s2, ->s2
      addiw s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      sub zero, s4, ->s4
      ori s4, 32, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      sub zero, s6, ->s6
      andi s6, 255, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      sub zero, s8, ->s8
      slli s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffedcbb0878, a5: 0xfffffffedcbb0878, a6: 0xfffffffedcbb0878, a7: 0xfffffffedcba9877, s0: 0x123456789, s1: 0x1234567a9, s2: 0x123456789, s3: 0x234567a9, s4: 0x123456789, s5: 0x1234567a9, s6: 0x123456789, s7: 0x89, s8: 0x123456789, x0: 0x2345678900000000, x3: 7}
  - name: pairs 78 to 84 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      sub zero, a4, ->a4
      srli a4, 32, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      sub zero, a6, ->a6
      srai a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      sub zero, s0, ->s0
      srli s0, 3, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      sub zero, s2, ->s2
      add s2, a1, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      sub zero, s4, ->s4
      sub a1, s4, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      sub zero, s6, ->s6
      or s6, s6, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      sub zero, s8, ->s8
      csel s8, a0, a1, ->x0
      C.BSTOP
    expect: {a4: 0x123456789, a5: 1, a6: 0x123456789, a7: 1, s0: 0x123456789, s1: 0x2468acf1, s2: 0x123456789, s3: 0x12345d78a, s4: 0x123456789, s5: 0xfffffffedcbb0878, s6: 0x123456789, s7: 0x123456789, s8: 0x123456789, x0: 0xfffffffedcba9877, x3: 7}
  - name: pairs 85 to 91 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      xori a4, -1, ->a4
      addi a4, 32, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      xori a6, -1, ->a6
      addiw a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      xori s0, -1, ->s0
      ori s0, 32, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      xori s2, -1, ->s2
      andi s2, 255, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      xori s4, -1, ->s4
      slli s4, 32, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      xori s6, -1, ->s6
      srli s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      xori s8, -1, ->s8
      srai s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0x123456788, a5: 0x1234567a8, a6: 0x123456788, a7: 0x234567a8, s0: 0x123456788, s1: 0x1234567a8, s2: 0x123456788, s3: 0x88, s4: 0x123456788, s5: 0x2345678800000000, s6: 0x123456788, s7: 1, s8: 0x123456788, x0: 1, x3: 7}
  - name: pairs 92 to 98 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      xori a4, -1, ->a4
      srli a4, 3, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      xori a6, -1, ->a6
      add a6, a1, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      xori s0, -1, ->s0
      sub a1, s0, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      xori s2, -1, ->s2
      or s2, s2, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      xori s4, -1, ->s4
      csel s4, a0, a1, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      slli s6, 32, ->s6
      addi s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      slli s8, 32, ->s8
      addiw s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0x123456788, a5: 0x2468acf1, a6: 0x123456788, a7: 0x12345d789, s0: 0x123456788, s1: 0xfffffffedcbb0879, s2: 0x123456788, s3: 0x123456788, s4: 0x123456788, s5: 0xfffffffedcba9877, s6: 0xdcba987700000000, s7: 0xdcba987700000020, s8: 0xdcba987700000000, x0: 32, x3: 7}
  - name: pairs 99 to 105 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      slli a4, 32, ->a4
      ori a4, 32, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      slli a6, 32, ->a6
      andi a6, 255, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      slli s0, 32, ->s0
      slli s0, 32, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      slli s2, 32, ->s2
      srli s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      slli s4, 32, ->s4
      srai s4, 32, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      slli s6, 32, ->s6
      srli s6, 3, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      slli s8, 32, ->s8
      add s8, a1, ->x0
      C.BSTOP
    expect: {a4: 0xdcba987700000000, a5: 0xdcba987700000020, a6: 0xdcba987700000000, a7: 0, s0: 0xdcba987700000000, s1: 0, s2: 0xdcba987700000000, s3: 0xdcba9877, s4: 0xdcba987700000000, s5: 0xffffffffdcba9877, s6: 0xdcba987700000000, s7: 0x1b97530ee0000000, s8: 0xdcba987700000000, x0: 0xdcba987700007001, x3: 7}
  - name: pairs 106 to 112 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      slli a4, 32, ->a4
      sub a1, a4, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      slli a6, 32, ->a6
      or a6, a6, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      slli s0, 32, ->s0
      csel s0, a0, a1, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      slli s2, 3, ->s2
      addi s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      slli s4, 3, ->s4
      addiw s4, 32, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      slli s6, 3, ->s6
      ori s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      slli s8, 3, ->s8
      andi s8, 255, ->x0
      C.BSTOP
    expect: {a4: 0xdcba987700000000, a5: 0x2345678900007001, a6: 0xdcba987700000000, a7: 0xdcba987700000000, s0: 0xdcba987700000000, s1: 0xfffffffedcba9877, s2: 0xfffffff6e5d4c3b8, s3: 0xfffffff6e5d4c3d8, s4: 0xfffffff6e5d4c3b8, s5: 0xffffffffe5d4c3d8, s6: 0xfffffff6e5d4c3b8, s7: 0xfffffff6e5d4c3b8, s8: 0xfffffff6e5d4c3b8, x0: 0xb8, x3: 7}
  - name: pairs 113 to 119 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      slli a4, 3, ->a4
      slli a4, 32, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      slli a6, 3, ->a6
      srli a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      slli s0, 3, ->s0
      srai s0, 32, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      slli s2, 3, ->s2
      srli s2, 3, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      slli s4, 3, ->s4
      add s4, a1, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      slli s6, 3, ->s6
      sub a1, s6, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      slli s8, 3, ->s8
      or s8, s8, ->x0
      C.BSTOP
    expect: {a4: 0xfffffff6e5d4c3b8, a5: 0xe5d4c3b800000000, a6: 0xfffffff6e5d4c3b8, a7: 0xfffffff6, s0: 0xfffffff6e5d4c3b8, s1: -10, s2: 0xfffffff6e5d4c3b8, s3: 0x1ffffffedcba9877, s4: 0xfffffff6e5d4c3b8, s5: 0xfffffff6e5d533b9, s6: 0xfffffff6e5d4c3b8, s7: 0x91a2bac49, s8: 0xfffffff6e5d4c3b8, x0: 0xfffffff6e5d4c3b8, x3: 7}
  - name: pairs 120 to 126 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      slli a4, 3, ->a4
      csel a4, a0, a1, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      srli a6, 32, ->a6
      addi a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      srli s0, 32, ->s0
      addiw s0, 32, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      srli s2, 32, ->s2
      ori s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      srli s4, 32, ->s4
      andi s4, 255, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      srli s6, 32, ->s6
      slli s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      srli s8, 32, ->s8
      srli s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffff6e5d4c3b8, a5: 0xfffffffedcba9877, a6: 0xfffffffe, a7: 0x10000001e, s0: 0xfffffffe, s1: 30, s2: 0xfffffffe, s3: 0xfffffffe, s4: 0xfffffffe, s5: 0xfe, s6: 0xfffffffe, s7: 0xfffffffe00000000, s8: 0xfffffffe, x0: 0, x3: 7}
  - name: pairs 127 to 133 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      srli a4, 32, ->a4
      srai a4, 32, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      srli a6, 32, ->a6
      srli a6, 3, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      srli s0, 32, ->s0
      add s0, a1, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      srli s2, 32, ->s2
      sub a1, s2, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      srli s4, 32, ->s4
      or s4, s4, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      srli s6, 32, ->s6
      csel s6, a0, a1, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      cmp.lt s8, a1, ->s8
      addi s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xfffffffe, a5: 0, a6: 0xfffffffe, a7: 0x1fffffff, s0: 0xfffffffe, s1: 0x100006fff, s2: 0xfffffffe, s3: 0xffffffff00007003, s4: 0xfffffffe, s5: 0xfffffffe, s6: 0xfffffffe, s7: 0xfffffffedcba9877, s8: 1, x0: 33, x3: 7}
  - name: pairs 134 to 140 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      cmp.lt a4, a1, ->a4
      addiw a4, 32, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      cmp.lt a6, a1, ->a6
      ori a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      cmp.lt s0, a1, ->s0
      andi s0, 255, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      cmp.lt s2, a1, ->s2
      slli s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      cmp.lt s4, a1, ->s4
      srli s4, 32, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      cmp.lt s6, a1, ->s6
      srai s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      cmp.lt s8, a1, ->s8
      srli s8, 3, ->x0
      C.BSTOP
    expect: {a4: 1, a5: 33, a6: 1, a7: 33, s0: 1, s1: 1, s2: 1, s3: 0x100000000, s4: 1, s5: 0, s6: 1, s7: 0, s8: 1, x0: 0, x3: 7}
  - name: pairs 141 to 147 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      cmp.lt a4, a1, ->a4
      add a4, a1, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      cmp.lt a6, a1, ->a6
      sub a1, a6, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      cmp.lt s0, a1, ->s0
      or s0, s0, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      cmp.lt s2, a1, ->s2
      csel s2, a0, a1, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      mul s4, a1, ->s4
      addi s4, 32, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      mul s6, a1, ->s6
      addiw s6, 32, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      mul s8, a1, ->s8
      ori s8, 32, ->x0
      C.BSTOP
    expect: {a4: 1, a5: 0x7002, a6: 1, a7: 0x7000, s0: 1, s1: 1, s2: 1, s3: 0xfffffffedcba9877, s4: 0xffff80907f6ea877, s5: 0xffff80907f6ea897, s6: 0xffff80907f6ea877, s7: 0x7f6ea897, s8: 0xffff80907f6ea877, x0: 0xffff80907f6ea877, x3: 7}
  - name: pairs 148 to 154 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      mul a4, a1, ->a4
      andi a4, 255, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      mul a6, a1, ->a6
      slli a6, 32, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->x3
      mul s0, a1, ->s0
      srli s0, 32, ->s1
      c.movr a0, ->s2
      addi x3, 1, ->x3
      mul s2, a1, ->s2
      srai s2, 32, ->s3
      c.movr a0, ->s4
      addi x3, 1, ->x3
      mul s4, a1, ->s4
      srli s4, 3, ->s5
      c.movr a0, ->s6
      addi x3, 1, ->x3
      mul s6, a1, ->s6
      add s6, a1, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->x3
      mul s8, a1, ->s8
      sub a1, s8, ->x0
      C.BSTOP
    expect: {a4: 0xffff80907f6ea877, a5: 119, a6: 0xffff80907f6ea877, a7: 0x7f6ea87700000000, s0: 0xffff80907f6ea877, s1: 0xffff8090, s2: 0xffff80907f6ea877, s3: 0xffffffffffff8090, s4: 0xffff80907f6ea877, s5: 0x1ffff0120fedd50e, s6: 0xffff80907f6ea877, s7: 0xffff80907f6f1878, s8: 0xffff80907f6ea877, x0: 0x7f6f8091c78a, x3: 7}
  - name: pairs 155 to 161 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a0, ->a4
      addi x3, 1, ->x3
      mul a4, a1, ->a4
      or a4, a4, ->a5
      c.movr a0, ->a6
      addi x3, 1, ->x3
      mul a6, a1, ->a6
      csel a6, a0, a1, ->a7
      c.movr a2, ->s0
      addi x3, 1, ->x3
      ldi [s0, 0], ->s0
      addi s0, 32, ->s1
      c.movr a2, ->s2
      addi x3, 1, ->x3
      ldi [s2, 0], ->s2
      addiw s2, 32, ->s3
      c.movr a2, ->s4
      addi x3, 1, ->x3
      ldi [s4, 0], ->s4
      ori s4, 32, ->s5
      c.movr a2, ->s6
      addi x3, 1, ->x3
      ldi [s6, 0], ->s6
      andi s6, 255, ->s7
      c.movr a2, ->s8
      addi x3, 1, ->x3
      ldi [s8, 0], ->s8
      slli s8, 32, ->x0
      C.BSTOP
    expect: {a4: 0xffff80907f6ea877, a5: 0xffff80907f6ea877, a6: 0xffff80907f6ea877, a7: 0xfffffffedcba9877, s0: 0x1111, s1: 0x1131, s2: 0x1111, s3: 0x1131, s4: 0x1111, s5: 0x1131, s6: 0x1111, s7: 17, s8: 0x1111, x0: 0x111100000000, x3: 7}
  - name: pairs 162 to 168 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a2, ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a4
      srli a4, 32, ->a5
      c.movr a2, ->a6
      addi x3, 1, ->x3
      ldi [a6, 0], ->a6
      srai a6, 32, ->a7
      c.movr a2, ->s0
      addi x3, 1, ->x3
      ldi [s0, 0], ->s0
      srli s0, 3, ->s1
      c.movr a2, ->s2
      addi x3, 1, ->x3
      ldi [s2, 0], ->s2
      add s2, a1, ->s3
      c.movr a2, ->s4
      addi x3, 1, ->x3
      ldi [s4, 0], ->s4
      sub a1, s4, ->s5
      c.movr a2, ->s6
      addi x3, 1, ->x3
      ldi [s6, 0], ->s6
      or s6, s6, ->s7
      c.movr a2, ->s8
      addi x3, 1, ->x3
      ldi [s8, 0], ->s8
      csel s8, a0, a1, ->x0
      C.BSTOP
    expect: {a4: 0x1111, a5: 0, a6: 0x1111, a7: 0, s0: 0x1111, s1: 0x222, s2: 0x1111, s3: 0x8112, s4: 0x1111, s5: 0x5ef0, s6: 0x1111, s7: 0x1111, s8: 0x1111, x0: 0xfffffffedcba9877, x3: 7}
  - name: pairs 169 to 175 with the first into its source
    given: {s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1}
    run: |
      C.BSTART.STD FALL
      c.movr a2, ->a4
      addi x3, 1, ->x3
      c.movr a4, ->a4
      ldi [a4, 1], ->a5
      c.movr a2, ->a6
      addi x3, 1, ->x3
      addi a6, 8, ->a6
      ldi [a6, 1], ->a7
      c.movr a2, ->s0
      addi x3, 1, ->x3
      add s0, a3, ->s0
      ldi [s0, 0], ->s1
      c.movr a3, ->s2
      addi x3, 1, ->x3
      slli s2, 1, ->s2
      ld [a2, s2], ->s3
      c.movr a2, ->s4
      addi x3, 1, ->x3
      ldi [s4, 3], ->s4
      ldi [s4, 1], ->s5
      c.movr a2, ->s6
      addi x3, 1, ->x3
      ldi [s6, 0], ->s6
      ldi [a2, 1], ->s7
      c.movr a2, ->s8
      addi x3, 1, ->x3
      ldi [s8, 1], ->s8
      addi a2, 8, ->x0
      C.BSTOP
    expect: {a4: 0x400, a5: 0x2222, a6: 0x408, a7: 0x3333, s0: 0x408, s1: 0x2222, s2: 16, s3: 0x3333, s4: 0x400, s5: 0x2222, s6: 0x1111, s7: 0x2222, s8: 0x2222, x0: 0x408, x3: 7}
- rule: A copy keeps its value when every other register that shared it has been overwritten
  run: C.BSTART.STD FALL; addi a2, 7, ->a0; addi a0, 0, ->a1; addi x3, 1, ->a1; (addi x3, 1, ->x3)*140; addi a0, 1, ->a3; C.BSTOP
  cases:
  - name: 1 by ADDI, each of the first, the first kept
    given: {a2: 0x7000}
    expect: {a0: 0x7007, a1: 1, a3: 0x7008, x3: 0x8c}
  - name: 1 by C.MOVR, each of the first, the last kept
    given: {a2: 0x7000}
    run: &run5 C.BSTART.STD FALL; addi a2, 7, ->a0; c.movr a0, ->a1; addi x3, 1, ->a0; (addi x3, 1, ->x3)*140; addi a1, 1, ->a3; C.BSTOP
    expect: {a0: 1, a1: 0x7007, a3: 0x7008, x3: 0x8c}
  - name: 1 by ADDI, each of the last, the first kept
    given: {a2: 0x7000}
    expect: {a0: 0x7007, a1: 1, a3: 0x7008, x3: 0x8c}
  - name: 1 by C.MOVR, each of the last, the last kept
    given: {a2: 0x7000}
    run: *run5
    expect: {a0: 1, a1: 0x7007, a3: 0x7008, x3: 0x8c}
  - name: 2 by C.MOVR, each of the first, the first kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; c.movr a0, ->a1; c.movr a0, ->a2; addi x3, 1, ->a1; addi x3, 2, ->a2; (addi x3, 1, ->x3)*140; addi a0, 1, ->a4; C.BSTOP
  - name: 2 by ADDI, each of the first, the first kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; addi a0, 0, ->a1; addi a0, 0, ->a2; addi x3, 1, ->a1; addi x3, 2, ->a2; (addi x3, 1, ->x3)*140; addi a0, 1, ->a4; C.BSTOP
  - name: 2 by ADD, each of the first, the first kept
    given: {a3: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi a3, 7, ->a0
      add zero, a0, ->a1
      add zero, a0, ->a2
      addi x3, 1, ->a1
      addi x3, 2, ->a2
      (addi x3, 1, ->x3)*140
      addi a0, 1, ->a4
      C.BSTOP
  - name: 2 by OR, each of the first, the first kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; or a0, a0, ->a1; or a0, a0, ->a2; addi x3, 1, ->a1; addi x3, 2, ->a2; (addi x3, 1, ->x3)*140; addi a0, 1, ->a4; C.BSTOP
  - name: 2 by C.MOVR, each of the first, the last kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; c.movr a0, ->a1; c.movr a0, ->a2; addi x3, 1, ->a0; addi x3, 2, ->a1; (addi x3, 1, ->x3)*140; addi a2, 1, ->a4; C.BSTOP
    expect: {a0: 1, a1: 2, a2: 0x7007, a4: 0x7008, x3: 0x8c}
  - name: 2 by ADDI, each of the first, the last kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; addi a0, 0, ->a1; addi a0, 0, ->a2; addi x3, 1, ->a0; addi x3, 2, ->a1; (addi x3, 1, ->x3)*140; addi a2, 1, ->a4; C.BSTOP
    expect: {a0: 1, a1: 2, a2: 0x7007, a4: 0x7008, x3: 0x8c}
  - name: 2 by ADD, each of the first, the last kept
    given: {a3: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi a3, 7, ->a0
      add zero, a0, ->a1
      add zero, a0, ->a2
      addi x3, 1, ->a0
      addi x3, 2, ->a1
      (addi x3, 1, ->x3)*140
      addi a2, 1, ->a4
      C.BSTOP
    expect: {a0: 1, a1: 2, a2: 0x7007, a4: 0x7008, x3: 0x8c}
  - name: 2 by OR, each of the first, the last kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; or a0, a0, ->a1; or a0, a0, ->a2; addi x3, 1, ->a0; addi x3, 2, ->a1; (addi x3, 1, ->x3)*140; addi a2, 1, ->a4; C.BSTOP
    expect: {a0: 1, a1: 2, a2: 0x7007, a4: 0x7008, x3: 0x8c}
  - name: 2 by C.MOVR, each of the last, the first kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; c.movr a0, ->a1; c.movr a1, ->a2; addi x3, 1, ->a1; addi x3, 2, ->a2; (addi x3, 1, ->x3)*140; addi a0, 1, ->a4; C.BSTOP
  - name: 2 by ADDI, each of the last, the first kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; addi a0, 0, ->a1; addi a1, 0, ->a2; addi x3, 1, ->a1; addi x3, 2, ->a2; (addi x3, 1, ->x3)*140; addi a0, 1, ->a4; C.BSTOP
  - name: 2 by ADD, each of the last, the first kept
    given: {a3: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi a3, 7, ->a0
      add zero, a0, ->a1
      add zero, a1, ->a2
      addi x3, 1, ->a1
      addi x3, 2, ->a2
      (addi x3, 1, ->x3)*140
      addi a0, 1, ->a4
      C.BSTOP
  - name: 2 by OR, each of the last, the first kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; or a0, a0, ->a1; or a1, a1, ->a2; addi x3, 1, ->a1; addi x3, 2, ->a2; (addi x3, 1, ->x3)*140; addi a0, 1, ->a4; C.BSTOP
  - name: 2 by C.MOVR, each of the last, the last kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; c.movr a0, ->a1; c.movr a1, ->a2; addi x3, 1, ->a0; addi x3, 2, ->a1; (addi x3, 1, ->x3)*140; addi a2, 1, ->a4; C.BSTOP
    expect: {a0: 1, a1: 2, a2: 0x7007, a4: 0x7008, x3: 0x8c}
  - name: 2 by ADDI, each of the last, the last kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; addi a0, 0, ->a1; addi a1, 0, ->a2; addi x3, 1, ->a0; addi x3, 2, ->a1; (addi x3, 1, ->x3)*140; addi a2, 1, ->a4; C.BSTOP
    expect: {a0: 1, a1: 2, a2: 0x7007, a4: 0x7008, x3: 0x8c}
  - name: 2 by ADD, each of the last, the last kept
    given: {a3: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi a3, 7, ->a0
      add zero, a0, ->a1
      add zero, a1, ->a2
      addi x3, 1, ->a0
      addi x3, 2, ->a1
      (addi x3, 1, ->x3)*140
      addi a2, 1, ->a4
      C.BSTOP
    expect: {a0: 1, a1: 2, a2: 0x7007, a4: 0x7008, x3: 0x8c}
  - name: 2 by OR, each of the last, the last kept
    given: {a3: 0x7000}
    run: C.BSTART.STD FALL; addi a3, 7, ->a0; or a0, a0, ->a1; or a1, a1, ->a2; addi x3, 1, ->a0; addi x3, 2, ->a1; (addi x3, 1, ->x3)*140; addi a2, 1, ->a4; C.BSTOP
    expect: {a0: 1, a1: 2, a2: 0x7007, a4: 0x7008, x3: 0x8c}
  - name: 4 by ADDI, each of the first, the first kept
    given: {a5: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi a5, 7, ->a0
      addi a0, 0, ->a1
      addi a0, 0, ->a2
      addi a0, 0, ->a3
      addi a0, 0, ->a4
      addi x3, 1, ->a1
      addi x3, 2, ->a2
      addi x3, 3, ->a3
      addi x3, 4, ->a4
      (addi x3, 1, ->x3)*140
      addi a0, 1, ->a6
      C.BSTOP
    expect: {a0: 0x7007, a1: 1, a2: 2, a3: 3, a4: 4, a6: 0x7008, x3: 0x8c}
  - name: 4 by C.MOVR, each of the first, the last kept
    given: {a5: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi a5, 7, ->a0
      c.movr a0, ->a1
      c.movr a0, ->a2
      c.movr a0, ->a3
      c.movr a0, ->a4
      addi x3, 1, ->a0
      addi x3, 2, ->a1
      addi x3, 3, ->a2
      addi x3, 4, ->a3
      (addi x3, 1, ->x3)*140
      addi a4, 1, ->a6
      C.BSTOP
    expect: {a0: 1, a1: 2, a2: 3, a3: 4, a4: 0x7007, a6: 0x7008, x3: 0x8c}
  - name: 4 by ADDI, each of the last, the first kept
    given: {a5: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi a5, 7, ->a0
      addi a0, 0, ->a1
      addi a1, 0, ->a2
      addi a2, 0, ->a3
      addi a3, 0, ->a4
      addi x3, 1, ->a1
      addi x3, 2, ->a2
      addi x3, 3, ->a3
      addi x3, 4, ->a4
      (addi x3, 1, ->x3)*140
      addi a0, 1, ->a6
      C.BSTOP
    expect: {a0: 0x7007, a1: 1, a2: 2, a3: 3, a4: 4, a6: 0x7008, x3: 0x8c}
  - name: 4 by C.MOVR, each of the last, the last kept
    given: {a5: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi a5, 7, ->a0
      c.movr a0, ->a1
      c.movr a1, ->a2
      c.movr a2, ->a3
      c.movr a3, ->a4
      addi x3, 1, ->a0
      addi x3, 2, ->a1
      addi x3, 3, ->a2
      addi x3, 4, ->a3
      (addi x3, 1, ->x3)*140
      addi a4, 1, ->a6
      C.BSTOP
    expect: {a0: 1, a1: 2, a2: 3, a3: 4, a4: 0x7007, a6: 0x7008, x3: 0x8c}
  - name: 8 by ADDI, each of the first, the first kept
    given: {s1: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi s1, 7, ->a0
      addi a0, 0, ->a1
      addi a0, 0, ->a2
      addi a0, 0, ->a3
      addi a0, 0, ->a4
      addi a0, 0, ->a5
      addi a0, 0, ->a6
      addi a0, 0, ->a7
      addi a0, 0, ->s0
      addi x3, 1, ->a1
      addi x3, 2, ->a2
      addi x3, 3, ->a3
      addi x3, 4, ->a4
      addi x3, 5, ->a5
      addi x3, 6, ->a6
      addi x3, 7, ->a7
      addi x3, 8, ->s0
      (addi x3, 1, ->x3)*140
      addi a0, 1, ->s2
      C.BSTOP
    expect: {a0: 0x7007, a1: 1, a2: 2, a3: 3, a4: 4, a5: 5, a6: 6, a7: 7, s0: 8, s2: 0x7008, x3: 0x8c}
  - name: 8 by C.MOVR, each of the first, the last kept
    given: {s1: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi s1, 7, ->a0
      c.movr a0, ->a1
      c.movr a0, ->a2
      c.movr a0, ->a3
      c.movr a0, ->a4
      c.movr a0, ->a5
      c.movr a0, ->a6
      c.movr a0, ->a7
      c.movr a0, ->s0
      addi x3, 1, ->a0
      addi x3, 2, ->a1
      addi x3, 3, ->a2
      addi x3, 4, ->a3
      addi x3, 5, ->a4
      addi x3, 6, ->a5
      addi x3, 7, ->a6
      addi x3, 8, ->a7
      (addi x3, 1, ->x3)*140
      addi s0, 1, ->s2
      C.BSTOP
    expect: {a0: 1, a1: 2, a2: 3, a3: 4, a4: 5, a5: 6, a6: 7, a7: 8, s0: 0x7007, s2: 0x7008, x3: 0x8c}
  - name: 8 by ADDI, each of the last, the first kept
    given: {s1: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi s1, 7, ->a0
      addi a0, 0, ->a1
      addi a1, 0, ->a2
      addi a2, 0, ->a3
      addi a3, 0, ->a4
      addi a4, 0, ->a5
      addi a5, 0, ->a6
      addi a6, 0, ->a7
      addi a7, 0, ->s0
      addi x3, 1, ->a1
      addi x3, 2, ->a2
      addi x3, 3, ->a3
      addi x3, 4, ->a4
      addi x3, 5, ->a5
      addi x3, 6, ->a6
      addi x3, 7, ->a7
      addi x3, 8, ->s0
      (addi x3, 1, ->x3)*140
      addi a0, 1, ->s2
      C.BSTOP
    expect: {a0: 0x7007, a1: 1, a2: 2, a3: 3, a4: 4, a5: 5, a6: 6, a7: 7, s0: 8, s2: 0x7008, x3: 0x8c}
  - name: 8 by C.MOVR, each of the last, the last kept
    given: {s1: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi s1, 7, ->a0
      c.movr a0, ->a1
      c.movr a1, ->a2
      c.movr a2, ->a3
      c.movr a3, ->a4
      c.movr a4, ->a5
      c.movr a5, ->a6
      c.movr a6, ->a7
      c.movr a7, ->s0
      addi x3, 1, ->a0
      addi x3, 2, ->a1
      addi x3, 3, ->a2
      addi x3, 4, ->a3
      addi x3, 5, ->a4
      addi x3, 6, ->a5
      addi x3, 7, ->a6
      addi x3, 8, ->a7
      (addi x3, 1, ->x3)*140
      addi s0, 1, ->s2
      C.BSTOP
    expect: {a0: 1, a1: 2, a2: 3, a3: 4, a4: 5, a5: 6, a6: 7, a7: 8, s0: 0x7007, s2: 0x7008, x3: 0x8c}
  - name: 16 by ADDI, each of the first, the first kept
    given: {x0: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi x0, 7, ->a0
      addi a0, 0, ->a1
      addi a0, 0, ->a2
      addi a0, 0, ->a3
      addi a0, 0, ->a4
      addi a0, 0, ->a5
      addi a0, 0, ->a6
      addi a0, 0, ->a7
      addi a0, 0, ->s0
      addi a0, 0, ->s1
      addi a0, 0, ->s2
      addi a0, 0, ->s3
      addi a0, 0, ->s4
      addi a0, 0, ->s5
      addi a0, 0, ->s6
      addi a0, 0, ->s7
      addi a0, 0, ->s8
      addi x3, 1, ->a1
      addi x3, 2, ->a2
      addi x3, 3, ->a3
      addi x3, 4, ->a4
      addi x3, 5, ->a5
      addi x3, 6, ->a6
      addi x3, 7, ->a7
      addi x3, 8, ->s0
      addi x3, 9, ->s1
      addi x3, 10, ->s2
      addi x3, 11, ->s3
      addi x3, 12, ->s4
      addi x3, 13, ->s5
      addi x3, 14, ->s6
      addi x3, 15, ->s7
      addi x3, 16, ->s8
      (addi x3, 1, ->x3)*140
      addi a0, 1, ->x1
      C.BSTOP
    expect: {a0: 0x7007, a1: 1, a2: 2, a3: 3, a4: 4, a5: 5, a6: 6, a7: 7, s0: 8, s1: 9, s2: 10, s3: 11, s4: 12, s5: 13, s6: 14, s7: 15, s8: 16, x1: 0x7008, x3: 0x8c}
  - name: 16 by C.MOVR, each of the first, the last kept
    given: {x0: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi x0, 7, ->a0
      c.movr a0, ->a1
      c.movr a0, ->a2
      c.movr a0, ->a3
      c.movr a0, ->a4
      c.movr a0, ->a5
      c.movr a0, ->a6
      c.movr a0, ->a7
      c.movr a0, ->s0
      c.movr a0, ->s1
      c.movr a0, ->s2
      c.movr a0, ->s3
      c.movr a0, ->s4
      c.movr a0, ->s5
      c.movr a0, ->s6
      c.movr a0, ->s7
      c.movr a0, ->s8
      addi x3, 1, ->a0
      addi x3, 2, ->a1
      addi x3, 3, ->a2
      addi x3, 4, ->a3
      addi x3, 5, ->a4
      addi x3, 6, ->a5
      addi x3, 7, ->a6
      addi x3, 8, ->a7
      addi x3, 9, ->s0
      addi x3, 10, ->s1
      addi x3, 11, ->s2
      addi x3, 12, ->s3
      addi x3, 13, ->s4
      addi x3, 14, ->s5
      addi x3, 15, ->s6
      addi x3, 16, ->s7
      (addi x3, 1, ->x3)*140
      addi s8, 1, ->x1
      C.BSTOP
    expect: {a0: 1, a1: 2, a2: 3, a3: 4, a4: 5, a5: 6, a6: 7, a7: 8, s0: 9, s1: 10, s2: 11, s3: 12, s4: 13, s5: 14, s6: 15, s7: 16, s8: 0x7007, x1: 0x7008, x3: 0x8c}
  - name: 16 by ADDI, each of the last, the first kept
    given: {x0: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi x0, 7, ->a0
      addi a0, 0, ->a1
      addi a1, 0, ->a2
      addi a2, 0, ->a3
      addi a3, 0, ->a4
      addi a4, 0, ->a5
      addi a5, 0, ->a6
      addi a6, 0, ->a7
      addi a7, 0, ->s0
      addi s0, 0, ->s1
      addi s1, 0, ->s2
      addi s2, 0, ->s3
      addi s3, 0, ->s4
      addi s4, 0, ->s5
      addi s5, 0, ->s6
      addi s6, 0, ->s7
      addi s7, 0, ->s8
      addi x3, 1, ->a1
      addi x3, 2, ->a2
      addi x3, 3, ->a3
      addi x3, 4, ->a4
      addi x3, 5, ->a5
      addi x3, 6, ->a6
      addi x3, 7, ->a7
      addi x3, 8, ->s0
      addi x3, 9, ->s1
      addi x3, 10, ->s2
      addi x3, 11, ->s3
      addi x3, 12, ->s4
      addi x3, 13, ->s5
      addi x3, 14, ->s6
      addi x3, 15, ->s7
      addi x3, 16, ->s8
      (addi x3, 1, ->x3)*140
      addi a0, 1, ->x1
      C.BSTOP
    expect: {a0: 0x7007, a1: 1, a2: 2, a3: 3, a4: 4, a5: 5, a6: 6, a7: 7, s0: 8, s1: 9, s2: 10, s3: 11, s4: 12, s5: 13, s6: 14, s7: 15, s8: 16, x1: 0x7008, x3: 0x8c}
  - name: 16 by C.MOVR, each of the last, the last kept
    given: {x0: 0x7000}
    run: |
      C.BSTART.STD FALL
      addi x0, 7, ->a0
      c.movr a0, ->a1
      c.movr a1, ->a2
      c.movr a2, ->a3
      c.movr a3, ->a4
      c.movr a4, ->a5
      c.movr a5, ->a6
      c.movr a6, ->a7
      c.movr a7, ->s0
      c.movr s0, ->s1
      c.movr s1, ->s2
      c.movr s2, ->s3
      c.movr s3, ->s4
      c.movr s4, ->s5
      c.movr s5, ->s6
      c.movr s6, ->s7
      c.movr s7, ->s8
      addi x3, 1, ->a0
      addi x3, 2, ->a1
      addi x3, 3, ->a2
      addi x3, 4, ->a3
      addi x3, 5, ->a4
      addi x3, 6, ->a5
      addi x3, 7, ->a6
      addi x3, 8, ->a7
      addi x3, 9, ->s0
      addi x3, 10, ->s1
      addi x3, 11, ->s2
      addi x3, 12, ->s3
      addi x3, 13, ->s4
      addi x3, 14, ->s5
      addi x3, 15, ->s6
      addi x3, 16, ->s7
      (addi x3, 1, ->x3)*140
      addi s8, 1, ->x1
      C.BSTOP
    expect: {a0: 1, a1: 2, a2: 3, a3: 4, a4: 5, a5: 6, a6: 7, a7: 8, s0: 9, s1: 10, s2: 11, s3: 12, s4: 13, s5: 14, s6: 15, s7: 16, s8: 0x7007, x1: 0x7008, x3: 0x8c}
