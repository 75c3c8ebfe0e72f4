id: AVS-PROGRAM-OVERWRITE-001
summary: "PROGRAM: write after write, overwritten results, write after read, write before ssrget, write after setting"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {a1: 77}
cases:
- rule: A register keeps the later of two results, even if the earlier one is slower
  given: {a1: 0x400}
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6}
  cases:
  - name: a sum, then a sum, at 1 to 4
    given: {a1: 0x780, a2: 0x7db, a4: 0x94f, a5: 0xef8, a7: 34, s0: 0x87d, s2: 0x640, s3: 0xa4b}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x7e0, a3: 0xefd, a6: 0x882, s1: 0xa50, x3: 6}
  - name: a sum, then a sum, at 5 to 8
    given: {a1: 0x665, a2: 0xb52, a4: 0xec6, a5: 0x4ab, a7: 0x3ed, s0: 0x128, s2: 0xb29, s3: 0x3c5}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xb57, a3: 0x4b0, a6: 0x12d, s1: 0x3ca, x3: 22}
  - name: a sum, then a shift, at 1 to 4
    given: {a1: 0x2b1, a2: 0x915, a4: 0x5b8, a5: 0xd805, a7: 0x745, s0: 0xef35, s2: 0x24c, s3: 0x6fe5}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      srai a2, 4, ->a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      srai a5, 4, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      srai s0, 4, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      srai s3, 4, ->s1
      C.BSTOP
    expect: {a0: 0x91, a3: 0xd80, a6: 0xef3, s1: 0x6fe, x3: 6}
  - name: a sum, then a shift, at 5 to 8
    given: {a1: 0xdea, a2: 0xbcd5, a4: 0x1df, a5: 0xdaf5, a7: 0x7e5, s0: 0x905, s2: 0xe45, s3: 0x1a75}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      srai a2, 4, ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      srai a5, 4, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      srai s0, 4, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      srai s3, 4, ->s1
      C.BSTOP
    expect: {a0: 0xbcd, a3: 0xdaf, a6: 0x90, s1: 0x1a7, x3: 22}
  - name: a sum, then a bit field, at 1 to 4
    given: {a1: 0x1c7, a2: 0xaae5, a4: 0xccf, a5: 0x23b5, a7: 0x91b, s0: 0x90f5, s2: 0x947, s3: 0x9815}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      bxs a2, 4, 48, ->a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      bxs a5, 4, 48, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      bxs s0, 4, 48, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      bxs s3, 4, 48, ->s1
      C.BSTOP
    expect: {a0: 0xaae, a3: 0x23b, a6: 0x90f, s1: 0x981, x3: 6}
  - name: a sum, then a bit field, at 5 to 8
    given: {a1: 0xeb, a2: 0x7575, a4: 0xf66, a5: 0xdf95, a7: 0x904, s0: 0xde5, s2: 0x5cf, s3: 0x2345}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      bxs a2, 4, 48, ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      bxs a5, 4, 48, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      bxs s0, 4, 48, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      bxs s3, 4, 48, ->s1
      C.BSTOP
    expect: {a0: 0x757, a3: 0xdf9, a6: 0xde, s1: 0x234, x3: 22}
  - name: a sum, then a selection, at 1 to 4
    given: {a1: 0xbbc, a2: 3, a3: 0xf2f, a5: 0x85b, a6: 0xe81, s0: 0xef0, s1: 0xb9a, s3: 0x398, s4: 0xac4}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      csel a2, a3, zero, ->a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      csel a2, a6, zero, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      csel a2, s1, zero, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      csel a2, s4, zero, ->s2
      C.BSTOP
    expect: {a0: 0xf2f, a4: 0xe81, a7: 0xb9a, s2: 0xac4, x3: 6}
  - name: a sum, then a selection, at 5 to 8
    given: {a1: 0x140, a2: 3, a3: 0xbac, a5: 0x21a, a6: 0x96b, s0: 0x9ce, s1: 0x122, s3: 0xef9, s4: 0xeed}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      csel a2, a3, zero, ->a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      csel a2, a6, zero, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      csel a2, s1, zero, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      csel a2, s4, zero, ->s2
      C.BSTOP
    expect: {a0: 0xbac, a4: 0x96b, a7: 0x122, s2: 0xeed, x3: 22}
  - name: a sum, then a comparison, at 1 to 4
    given: {a1: 0x231, a3: 0xc4b, a5: 0x383, a7: 0x81c}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      cmp.nei zero, 5, ->a0
      addi a3, 5, ->a2
      addi x3, 1, ->x3
      cmp.nei zero, 5, ->a2
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*2
      cmp.nei zero, 5, ->a4
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*3
      cmp.nei zero, 5, ->a6
      C.BSTOP
  - name: a sum, then a comparison, at 5 to 8
    given: {a1: 0x9fb, a3: 0xf57, a5: 0x6c2, a7: 0xf32}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      cmp.nei zero, 5, ->a0
      addi a3, 5, ->a2
      (addi x3, 1, ->x3)*5
      cmp.nei zero, 5, ->a2
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*6
      cmp.nei zero, 5, ->a4
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*7
      cmp.nei zero, 5, ->a6
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 22}
  - name: a sum, then a product, at 1 to 4
    given: {a1: 0x4ce, a2: 0x55555555555556a7, a3: 3, a5: 0xba6, a6: 0x2d2, s0: 0x9bd, s1: 0x334, s3: 0xb14, s4: 0x55555555555556e4}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      mul a2, a3, ->a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x3f5, a4: 0x876, a7: 0x99c, s2: 0x4ac, x3: 6}
  - name: a sum, then a product, at 5 to 8
    given: {a1: 0x322, a2: 0xa4, a3: 3, a5: 0xc3, a6: 0x55555555555555ba, s0: 0x68c, s1: 0xaaaaaaaaaaaaaf08, s3: 0x2f6, s4: 0xaaaaaaaaaaaaadc8}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x1ec, a4: 0x12e, a7: 0xd18, s2: 0x958, x3: 22}
  - name: a sum, then a high product, at 1 to 4
    given: {a1: 0xf0c, a2: 0x2380000, a3: 0x800000000000, a5: 0x996, a6: 0x58a0000, s0: 49, s1: 0x34c0000, s3: 0xf42, s4: 0xa640000}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      hl.mul a2, a3, ->ra, a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      hl.mul a6, a3, ->ra, a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      hl.mul s1, a3, ->ra, a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      hl.mul s4, a3, ->ra, s2
      C.BSTOP
    expect: {a0: 0x11c, a4: 0x2c5, a7: 0x1a6, s2: 0x532, x3: 6}
  - name: a sum, then a high product, at 5 to 8
    given: {a1: 0xb2d, a2: 0x15f40000, a3: 0x800000000000, a5: 0x9a2, a6: 0x1d680000, s0: 0xcfb, s1: 0xf720000, s3: 0x9c5, s4: 0x1b280000}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      hl.mul a2, a3, ->ra, a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      hl.mul a6, a3, ->ra, a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      hl.mul s1, a3, ->ra, a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      hl.mul s4, a3, ->ra, s2
      C.BSTOP
    expect: {a0: 0xafa, a4: 0xeb4, a7: 0x7b9, s2: 0xd94, x3: 22}
  - name: a sum, then a quotient, at 1 to 4
    given: {a1: 0xf46, a2: 0x1e21, a3: 3, a5: 0x238, a6: 0x2160, s0: 0x4a5, s1: 0x2658, s3: 0x672, s4: 0x13aa}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      div a2, a3, ->a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xa0b, a4: 0xb20, a7: 0xcc8, s2: 0x68e, x3: 6}
  - name: a sum, then a quotient, at 5 to 8
    given: {a1: 0xbd2, a2: 0x2a18, a3: 3, a5: 0xa2f, a6: 0x75f, s0: 0x4a0, s1: 0x145b, s3: 0x145, s4: 0x162f}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xe08, a4: 0x275, a7: 0x6c9, s2: 0x765, x3: 22}
  - name: a sum, then a remainder, at 1 to 4
    given: {a1: 0x137, a2: 0x28000000001c9, a3: 0x800000000000, a5: 0xb8f, a6: 0x2800000000702, s0: 0x71a, s1: 0x280000000007e, s3: 0x99e, s4: 0x2800000000475}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      hl.div a2, a3, ->ra, a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      hl.div a6, a3, ->ra, a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      hl.div s1, a3, ->ra, a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      hl.div s4, a3, ->ra, s2
      C.BSTOP
    expect: {a0: 0x1c9, a4: 0x702, a7: 126, ra: 5, s2: 0x475, x3: 6}
  - name: a sum, then a remainder, at 5 to 8
    given: {a1: 0x1f3, a2: 0x280000000095f, a3: 0x800000000000, a5: 0xa85, a6: 0x28000000001c0, s0: 0x987, s1: 0x2800000000775, s3: 0xd00, s4: 0x2800000000608}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      hl.div a2, a3, ->ra, a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      hl.div a6, a3, ->ra, a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      hl.div s1, a3, ->ra, a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      hl.div s4, a3, ->ra, s2
      C.BSTOP
    expect: {a0: 0x95f, a4: 0x1c0, a7: 0x775, ra: 5, s2: 0x608, x3: 22}
  - name: a sum, then a load, at 1 to 4
    given: {a1: 0xd15, a2: 0x400, a4: 0x13f, a5: 0x440, a7: 0x854, s0: 0x480, s2: 0xb4e, s3: 0x4c0, memory: {0x400: 6404, 0x440: 810b, 0x480: 6d0c, 0x4c0: 5a0f}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      ldi [a2, 0], ->a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x464, a3: 0xb81, a6: 0xc6d, s1: 0xf5a, x3: 6}
  - name: a sum, then a load, at 5 to 8
    given: {a1: 0x8c9, a2: 0x400, a4: 0x956, a5: 0x440, a7: 18, s0: 0x480, s2: 0x3b1, s3: 0x4c0, memory: {0x400: bd02, 0x440: 550c, 0x480: d60e, 0x4c0: b60e}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x2bd, a3: 0xc55, a6: 0xed6, s1: 0xeb6, x3: 22}
  - name: a sum, then a pair's first, at 1 to 4
    given: {a1: 0x35d, a2: 0x400, a4: 0x588, a5: 0x440, a7: 0x453, s0: 0x480, s2: 0x621, s3: 0x4c0, memory: {0x400: 0f0f000000000000 09, 0x440: 6a00000000000000 09, 0x480: c107000000000000 09, 0x4c0: f008000000000000 09}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      hl.ldip [a2, 0], ->a0, ra
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      hl.ldip [a5, 0], ->a3, ra
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      hl.ldip [s0, 0], ->a6, ra
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      hl.ldip [s3, 0], ->s1, ra
      C.BSTOP
    expect: {a0: 0xf0f, a3: 106, a6: 0x7c1, ra: 9, s1: 0x8f0, x3: 6}
  - name: a sum, then a pair's first, at 5 to 8
    given: {a1: 0xf9, a2: 0x400, a4: 0x120, a5: 0x440, a7: 0xaba, s0: 0x480, s2: 0x580, s3: 0x4c0, memory: {0x400: 1101000000000000 09, 0x440: 450d000000000000 09, 0x480: 7a0d000000000000 09, 0x4c0: fb09000000000000 09}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      hl.ldip [a2, 0], ->a0, ra
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      hl.ldip [a5, 0], ->a3, ra
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      hl.ldip [s0, 0], ->a6, ra
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      hl.ldip [s3, 0], ->s1, ra
      C.BSTOP
    expect: {a0: 0x111, a3: 0xd45, a6: 0xd7a, ra: 9, s1: 0x9fb, x3: 22}
  - name: a sum, then a pair's second, at 1 to 4
    given: {a1: 0xf4, a2: 0x400, a4: 0xda8, a5: 0x440, a7: 52, s0: 0x480, s2: 0xf2f, s3: 0x4c0, memory: {0x400: 0900000000000000 4808, 0x440: 0900000000000000 5201, 0x480: 0900000000000000 4004, 0x4c0: 0900000000000000 3608}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      hl.ldip [a2, 0], ->ra, a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      hl.ldip [a5, 0], ->ra, a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      hl.ldip [s0, 0], ->ra, a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      hl.ldip [s3, 0], ->ra, s1
      C.BSTOP
    expect: {a0: 0x848, a3: 0x152, a6: 0x440, ra: 9, s1: 0x836, x3: 6}
  - name: a sum, then a pair's second, at 5 to 8
    given: {a1: 0x975, a2: 0x400, a4: 0xc0d, a5: 0x440, a7: 0xb1d, s0: 0x480, s2: 0x2af, s3: 0x4c0, memory: {0x400: 0900000000000000 9c09, 0x440: 0900000000000000 8808, 0x480: 0900000000000000 7104, 0x4c0: 0900000000000000 4d07}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      hl.ldip [a2, 0], ->ra, a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      hl.ldip [a5, 0], ->ra, a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      hl.ldip [s0, 0], ->ra, a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      hl.ldip [s3, 0], ->ra, s1
      C.BSTOP
    expect: {a0: 0x99c, a3: 0x888, a6: 0x471, ra: 9, s1: 0x74d, x3: 22}
  - name: a sum, then a load's new base, at 1 to 4
    given: {a1: 0x287, a2: 0xb00, a3: 0xfffffffffffff922, a5: 0x8f4, a6: 0xfffffffffffff8e2, s0: 0xe6c, s1: 0xfffffffffffffca1, s3: 0xeb0, s4: 0xfffffffffffffd7a}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      hl.lb.po [a2, a3], ->ra, a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      hl.lb.po [a2, a6], ->ra, a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      hl.lb.po [a2, s1], ->ra, a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      hl.lb.po [a2, s4], ->ra, s2
      C.BSTOP
    expect: {a0: 0x422, a4: 0x3e2, a7: 0x7a1, s2: 0x87a, x3: 6}
  - name: a sum, then a load's new base, at 5 to 8
    given: {a1: 0x18a, a2: 0xb00, a3: 0xfffffffffffffc50, a5: 0x9a9, a6: 0x42f, s0: 0x214, s1: 0xfffffffffffff7e1, s3: 0x8a3, s4: 0xfffffffffffff91f}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      hl.lb.po [a2, a3], ->ra, a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      hl.lb.po [a2, a6], ->ra, a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      hl.lb.po [a2, s1], ->ra, a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      hl.lb.po [a2, s4], ->ra, s2
      C.BSTOP
    expect: {a0: 0x750, a4: 0xf2f, a7: 0x2e1, s2: 0x41f, x3: 22}
  - name: a sum, then a store's new base, at 1 to 4
    given: {a1: 0x95e, a2: 0xb00, a3: 0xfffffffffffff996, a5: 0x320, a6: 0xfffffffffffffcf3, s0: 0x21d, s1: 0x1f6, s3: 0x8ec, s4: 0x1c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      hl.sb.po x3, [a2, a3], ->a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      hl.sb.po x3, [a2, a6], ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      hl.sb.po x3, [a2, s1], ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      hl.sb.po x3, [a2, s4], ->s2
      C.BSTOP
    expect: {a0: 0x496, a4: 0x7f3, a7: 0xcf6, s2: 0xcc0, x3: 6, memory: {0xb00: 06}}
  - name: a sum, then a store's new base, at 5 to 8
    given: {a1: 0x9e7, a2: 0xb00, a3: 0xfffffffffffffc46, a5: 0x85d, a6: 0xfffffffffffffc5d, s0: 0x3e2, s1: 0xfffffffffffff96f, s3: 0xe0b, s4: 0xfffffffffffff640}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      hl.sb.po x3, [a2, a3], ->a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      hl.sb.po x3, [a2, a6], ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      hl.sb.po x3, [a2, s1], ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      hl.sb.po x3, [a2, s4], ->s2
      C.BSTOP
    expect: {a0: 0x746, a4: 0x75d, a7: 0x46f, s2: 0x140, x3: 22, memory: {0xb00: 16}}
  - name: a sum, then an atomic, at 1 to 4
    given: {a1: 0x939, a2: 0x400, a3: 3, a5: 0x1f9, a6: 0x440, s0: 0x5ac, s1: 0x480, s3: 0x86d, s4: 0x4c0, memory: {0x400: 340e, 0x440: b50c, 0x480: 790a, 0x4c0: 8709}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      ld.add [a2], a3, ->a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      ld.add [a6], a3, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      ld.add [s1], a3, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      ld.add [s4], a3, ->s2
      C.BSTOP
    expect: {a0: 0xe34, a4: 0xcb5, a7: 0xa79, s2: 0x987, x3: 6, memory: {0x400: 37, 0x440: b8, 0x480: 7c, 0x4c0: 8a}}
  - name: a sum, then an atomic, at 5 to 8
    given: {a1: 0xa4, a2: 0x400, a3: 3, a5: 0x1e9, a6: 0x440, s0: 0x74a, s1: 0x480, s3: 0x4f9, s4: 0x4c0, memory: {0x400: e60a, 0x440: dd03, 0x480: 6d0c, 0x4c0: 9102}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      ld.add [a2], a3, ->a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      ld.add [a6], a3, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      ld.add [s1], a3, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      ld.add [s4], a3, ->s2
      C.BSTOP
    expect: {a0: 0xae6, a4: 0x3dd, a7: 0xc6d, s2: 0x291, x3: 22, memory: {0x400: e9, 0x440: e0, 0x480: 70, 0x4c0: 94}}
  - name: a sum, then a reserved load, at 1 to 4
    given: {a1: 0x3ea, a2: 0x400, a4: 0x36b, a5: 0x440, a7: 0x671, s0: 0x480, s2: 0x728, s3: 0x4c0, memory: {0x400: 8409, 0x440: 1d06, 0x480: 6a0a, 0x4c0: fd03}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      lr.d [a2], ->a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      lr.d [a5], ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      lr.d [s0], ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      lr.d [s3], ->s1
      C.BSTOP
    expect: {a0: 0x984, a3: 0x61d, a6: 0xa6a, s1: 0x3fd, x3: 6}
  - name: a sum, then a reserved load, at 5 to 8
    given: {a1: 0xce7, a2: 0x400, a4: 0x549, a5: 0x440, a7: 0xbe2, s0: 0x480, s2: 0x6a7, s3: 0x4c0, memory: {0x400: e209, 0x440: 5d0a, 0x480: c90b, 0x4c0: 880f}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      lr.d [a2], ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      lr.d [a5], ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      lr.d [s0], ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      lr.d [s3], ->s1
      C.BSTOP
    expect: {a0: 0x9e2, a3: 0xa5d, a6: 0xbc9, s1: 0xf88, x3: 22}
  - name: a sum, then a failed SC, at 1 to 4
    given: {a1: 0x585, a2: 0x400, a4: 0x231, a5: 0x440, a7: 0x8bc, s0: 0x480, s2: 0x90, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      sc.d x3, [a2], ->a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      sc.d x3, [a5], ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      sc.d x3, [s0], ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      sc.d x3, [s3], ->s1
      C.BSTOP
    expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6}
  - name: a sum, then a failed SC, at 5 to 8
    given: {a1: 0xc7b, a2: 0x400, a4: 0x8f7, a5: 0x440, a7: 0xac9, s0: 0x480, s2: 0x916, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      sc.d x3, [a2], ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      sc.d x3, [a5], ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      sc.d x3, [s0], ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      sc.d x3, [s3], ->s1
      C.BSTOP
    expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 22}
  - name: a sum, then a floating sum, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x5c5, a2: 0x8000000000000c25, a4: 0x695, a5: 0x800000000000034e, a7: 0x2f0, s0: 0x80000000000008a3, s2: 0x8f, s3: 0x800000000000090d}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTART.FP FALL
      fsub.fd zero, a2, ->a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      fsub.fd zero, a5, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      fsub.fd zero, s0, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      fsub.fd zero, s3, ->s1
      C.BSTOP
    expect: {a0: 0xc25, a3: 0x34e, a6: 0x8a3, s1: 0x90d, x3: 6}
  - name: a sum, then a floating sum, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x37b, a2: 0x8000000000000162, a4: 0xb31, a5: 0x8000000000000434, a7: 0xc8c, s0: 0x8000000000000925, s2: 0xbcf, s3: 0x8000000000000d7d}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fsub.fd zero, a2, ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      fsub.fd zero, a5, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      fsub.fd zero, s0, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      fsub.fd zero, s3, ->s1
      C.BSTOP
    expect: {a0: 0x162, a3: 0x434, a6: 0x925, s1: 0xd7d, x3: 22}
  - name: a sum, then a floating quotient, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0xdd2, a2: 0xe54, a3: 0x3ff0000000000000, a5: 0xbd8, a6: 17, s0: 0x9aa, s1: 0x3fd, s3: 0x17b, s4: 0x353}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTART.FP FALL
      fdiv.fd a2, a3, ->a0
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      fdiv.fd a6, a3, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*2
      fdiv.fd s1, a3, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*3
      fdiv.fd s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xe54, a4: 17, a7: 0x3fd, s2: 0x353, x3: 6}
  - name: a sum, then a floating quotient, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x525, a2: 0x88d, a3: 0x3ff0000000000000, a5: 0xe6a, a6: 0xd5, s0: 0x68e, s1: 0x451, s3: 0x42d, s4: 0x571}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fdiv.fd a2, a3, ->a0
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*5
      fdiv.fd a6, a3, ->a4
      addi s0, 5, ->a7
      (addi x3, 1, ->x3)*6
      fdiv.fd s1, a3, ->a7
      addi s3, 5, ->s2
      (addi x3, 1, ->x3)*7
      fdiv.fd s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x88d, a4: 0xd5, a7: 0x451, s2: 0x571, x3: 22}
  - name: a sum, then a conversion, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x245, a2: 0x40ab120000000000, a4: 0x921, a5: 0x40aa4e0000000000, a7: 0xb8c, s0: 0x40a0360000000000, s2: 0xda1, s3: 0x40a9dc0000000000}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTART.FP FALL
      fcvtz.fd2sd a2, ->a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      fcvtz.fd2sd a5, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      fcvtz.fd2sd s0, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*3
      fcvtz.fd2sd s3, ->s1
      C.BSTOP
    expect: {a0: 0xd89, a3: 0xd27, a6: 0x81b, s1: 0xcee, x3: 6}
  - name: a sum, then a conversion, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x354, a2: 0x40a4e20000000000, a4: 0x4ed, a5: 0x409a8c0000000000, a7: 0xaac, s0: 0x40a6040000000000, s2: 0xda7, s3: 0x4073e00000000000}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fcvtz.fd2sd a2, ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*5
      fcvtz.fd2sd a5, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*6
      fcvtz.fd2sd s0, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*7
      fcvtz.fd2sd s3, ->s1
      C.BSTOP
    expect: {a0: 0xa71, a3: 0x6a3, a6: 0xb02, s1: 0x13e, x3: 22}
  - name: a sum, then a system register, at 1 to 4
    given: {a1: 0xa09, a2: 0x781, a4: 0xcc2, a5: 0xc54, a7: 0xd68, s0: 0x77a, s2: 0xb16, s3: 0xebb}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTART.SYS FALL
      ssrset a2, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi a4, 5, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*2
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      C.BSTOP
    expect: {a0: 0x781, a3: 0xc54, a6: 0x77a, s1: 0xebb, x3: 3}
  - name: a sum, then a system register, at 5 to 8
    given: {a1: 0xf31, a2: 0xbc, a4: 0x7cc, a5: 0xf1a, a7: 94, s0: 0xbb1, s2: 0xb28, s3: 0xbfb}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*3
      C.BSTART.SYS FALL
      ssrset a2, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi a4, 5, ->a3
      (addi x3, 1, ->x3)*4
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*5
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi s2, 5, ->s1
      (addi x3, 1, ->x3)*6
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      C.BSTOP
    expect: {a0: 0xbc, a3: 0xf1a, a6: 0xbb1, s1: 0xbfb, x3: 18}
  - name: a sum, then a frame restore, at 1 to 4
    given: {sp: 0x400, a1: 0x1e1, a3: 0x976, a5: 0x554, a7: 0x7d3, memory: {0x408: 8705, 0x448: 3209, 0x488: ee08, 0x4c8: c90b}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi a3, 5, ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
    expect: {sp: 0x4d0, a0: 0x587, a2: 0x932, a4: 0x8ee, a6: 0xbc9, x3: 6}
  - name: a sum, then a frame restore, at 5 to 8
    given: {sp: 0x400, a1: 0x414, a3: 0x25f, a5: 0xf4, a7: 0x15c, memory: {0x408: 6007, 0x448: 3d08, 0x488: c50b, 0x4c8: bd0b}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi a3, 5, ->a2
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi a5, 5, ->a4
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
    expect: {sp: 0x4d0, a0: 0x760, a2: 0x83d, a4: 0xbc5, a6: 0xbbd, x3: 22}
  - name: a shift, then a sum, at 1 to 4
    given: {a1: 0x825, a2: 0xadb, a4: 0x24d5, a5: 0xb4e, a7: 0xee95, s0: 0x519, s2: 0xdd35, s3: 0x242}
    run: |
      C.BSTART.STD FALL
      srai a1, 4, ->a0
      addi a2, 5, ->a0
      srai a4, 4, ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      srai a7, 4, ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      srai s2, 4, ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xae0, a3: 0xb53, a6: 0x51e, s1: 0x247, x3: 6}
  - name: a shift, then a sum, at 5 to 8
    given: {a1: 0xcaf5, a2: 0x35a, a4: 0xf245, a5: 117, a7: 0x6425, s0: 0x54f, s2: 0x70b5, s3: 0x2d4}
    run: |
      C.BSTART.STD FALL
      srai a1, 4, ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      srai a4, 4, ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      srai a7, 4, ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      srai s2, 4, ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x35f, a3: 122, a6: 0x554, s1: 0x2d9, x3: 22}
  - name: a shift, then a product, at 1 to 4
    given: {a1: 0xe265, a2: 0xaaaaaaaaaaaaac3d, a3: 3, a5: 0xc615, a6: 0x315, s0: 0xa695, s1: 0xaaaaaaaaaaaaaaeb, s3: 0xb355, s4: 0x555555555555584c}
    run: |
      C.BSTART.STD FALL
      srai a1, 4, ->a0
      mul a2, a3, ->a0
      srai a5, 4, ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      srai s0, 4, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      srai s3, 4, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x4b7, a4: 0x93f, a7: 0xc1, s2: 0x8e4, x3: 6}
  - name: a shift, then a product, at 5 to 8
    given: {a1: 0xd165, a2: 0xaaaaaaaaaaaaaaf8, a3: 3, a5: 0xd345, a6: 74, s0: 0x55b5, s1: 0x55555555555555b1, s3: 0xcf95, s4: 0xaaaaaaaaaaaaaab2}
    run: |
      C.BSTART.STD FALL
      srai a1, 4, ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      srai a5, 4, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      srai s0, 4, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      srai s3, 4, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xe8, a4: 0xde, a7: 0x113, s2: 22, x3: 22}
  - name: a shift, then a quotient, at 1 to 4
    given: {a1: 0xa865, a2: 0x5bb, a3: 3, a5: 0xdef5, a6: 0x1a6d, s0: 0xf9b5, s1: 0x18e4, s3: 0xc535, s4: 0x4f2}
    run: |
      C.BSTART.STD FALL
      srai a1, 4, ->a0
      div a2, a3, ->a0
      srai a5, 4, ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      srai s0, 4, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      srai s3, 4, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x1e9, a4: 0x8cf, a7: 0x84c, s2: 0x1a6, x3: 6}
  - name: a shift, then a quotient, at 5 to 8
    given: {a1: 0xb0e5, a2: 0xf63, a3: 3, a5: 0x66f5, a6: 0xad1, s0: 0xa05, s1: 0x21e1, s3: 0x1285, s4: 0x1a70}
    run: |
      C.BSTART.STD FALL
      srai a1, 4, ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      srai a5, 4, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      srai s0, 4, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      srai s3, 4, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x521, a4: 0x39b, a7: 0xb4b, s2: 0x8d0, x3: 22}
  - name: a shift, then a load, at 1 to 4
    given: {a1: 0xbb45, a2: 0x400, a4: 0xae85, a5: 0x440, a7: 0x6d5, s0: 0x480, s2: 0xf515, s3: 0x4c0, memory: {0x400: 380b, 0x440: 2d04, 0x480: 6e08, 0x4c0: 570e}}
    run: |
      C.BSTART.STD FALL
      srai a1, 4, ->a0
      ldi [a2, 0], ->a0
      srai a4, 4, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      srai a7, 4, ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      srai s2, 4, ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xb38, a3: 0x42d, a6: 0x86e, s1: 0xe57, x3: 6}
  - name: a shift, then a load, at 5 to 8
    given: {a1: 0xd865, a2: 0x400, a4: 0x125, a5: 0x440, a7: 0xa465, s0: 0x480, s2: 0x5a55, s3: 0x4c0, memory: {0x400: 4a0f, 0x440: f20d, 0x480: ae, 0x4c0: b001}}
    run: |
      C.BSTART.STD FALL
      srai a1, 4, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      srai a4, 4, ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      srai a7, 4, ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      srai s2, 4, ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xf4a, a3: 0xdf2, a6: 0xae, s1: 0x1b0, x3: 22}
  - name: a bit field, then a sum, at 1 to 4
    given: {a1: 0x8ef5, a2: 0x408, a4: 0xccd5, a5: 0xa90, a7: 0xab05, s0: 0x36b, s2: 0x2cf5, s3: 0xc64}
    run: |
      C.BSTART.STD FALL
      bxs a1, 4, 48, ->a0
      addi a2, 5, ->a0
      bxs a4, 4, 48, ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      bxs s2, 4, 48, ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x40d, a3: 0xa95, a6: 0x370, s1: 0xc69, x3: 6}
  - name: a bit field, then a sum, at 5 to 8
    given: {a1: 0x23b5, a2: 64, a4: 0xed35, a5: 0x245, a7: 0xf985, s0: 0x40f, s2: 0x8595, s3: 0x5dc}
    run: |
      C.BSTART.STD FALL
      bxs a1, 4, 48, ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      bxs a4, 4, 48, ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      bxs s2, 4, 48, ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 69, a3: 0x24a, a6: 0x414, s1: 0x5e1, x3: 22}
  - name: a bit field, then a product, at 1 to 4
    given: {a1: 0x8a85, a2: 0xaaaaaaaaaaaaad82, a3: 3, a5: 0xb955, a6: 0xa1, s0: 0xa315, s1: 0x50c, s3: 0x7545, s4: 0x555555555555568d}
    run: |
      C.BSTART.STD FALL
      bxs a1, 4, 48, ->a0
      mul a2, a3, ->a0
      bxs a5, 4, 48, ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      bxs s0, 4, 48, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      bxs s3, 4, 48, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x886, a4: 0x1e3, a7: 0xf24, s2: 0x3a7, x3: 6}
  - name: a bit field, then a product, at 5 to 8
    given: {a1: 0xcfe5, a2: 0xaaaaaaaaaaaaae37, a3: 3, a5: 0xf205, a6: 0x5555555555555713, s0: 0x64b5, s1: 0xaaaaaaaaaaaaac86, s3: 0x3fb5, s4: 0x555555555555565e}
    run: |
      C.BSTART.STD FALL
      bxs a1, 4, 48, ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      bxs a5, 4, 48, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      bxs s0, 4, 48, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      bxs s3, 4, 48, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xaa5, a4: 0x539, a7: 0x592, s2: 0x31a, x3: 22}
  - name: a bit field, then a quotient, at 1 to 4
    given: {a1: 0x3535, a2: 0xa68, a3: 3, a5: 0x7c65, a6: 0x1b5d, s0: 0x3565, s1: 0x24ae, s3: 0x1955, s4: 0x17d0}
    run: |
      C.BSTART.STD FALL
      bxs a1, 4, 48, ->a0
      div a2, a3, ->a0
      bxs a5, 4, 48, ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      bxs s0, 4, 48, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      bxs s3, 4, 48, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x378, a4: 0x91f, a7: 0xc3a, s2: 0x7f0, x3: 6}
  - name: a bit field, then a quotient, at 5 to 8
    given: {a1: 0x4e25, a2: 0x18f0, a3: 3, a5: 0x88e5, a6: 0x107a, s0: 0x85, s1: 0x1c2, s3: 0xac95, s4: 0x417}
    run: |
      C.BSTART.STD FALL
      bxs a1, 4, 48, ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      bxs a5, 4, 48, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      bxs s0, 4, 48, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      bxs s3, 4, 48, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x850, a4: 0x57e, a7: 0x96, s2: 0x15d, x3: 22}
  - name: a bit field, then a load, at 1 to 4
    given: {a1: 0x32e5, a2: 0x400, a4: 0xc8f5, a5: 0x440, a7: 0x7285, s0: 0x480, s2: 0xe325, s3: 0x4c0, memory: {0x400: c003, 0x440: cd02, 0x480: 5507, 0x4c0: 3e03}}
    run: |
      C.BSTART.STD FALL
      bxs a1, 4, 48, ->a0
      ldi [a2, 0], ->a0
      bxs a4, 4, 48, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      bxs s2, 4, 48, ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x3c0, a3: 0x2cd, a6: 0x755, s1: 0x33e, x3: 6}
  - name: a bit field, then a load, at 5 to 8
    given: {a1: 0xc5c5, a2: 0x400, a4: 0x81e5, a5: 0x440, a7: 0x5635, s0: 0x480, s2: 0xe195, s3: 0x4c0, memory: {0x400: e504, 0x440: 580c, 0x480: 5d0f, 0x4c0: 3f0b}}
    run: |
      C.BSTART.STD FALL
      bxs a1, 4, 48, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      bxs a4, 4, 48, ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      bxs s2, 4, 48, ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x4e5, a3: 0xc58, a6: 0xf5d, s1: 0xb3f, x3: 22}
  - name: a selection, then a sum, at 1 to 4
    given: {a1: 3, a2: 0xb07, a3: 0xd51, a5: 0xaba, a6: 0xb2d, s0: 0xde9, s1: 0x958, s3: 0x440, s4: 0x314}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      addi a3, 5, ->a0
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      csel a1, s3, zero, ->s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0xd56, a4: 0xb32, a7: 0x95d, s2: 0x319, x3: 6}
  - name: a selection, then a sum, at 5 to 8
    given: {a1: 3, a2: 0xf5c, a3: 0x7b6, a5: 0xf2c, a6: 0x1f8, s0: 0x327, s1: 0x9fa, s3: 0xf39, s4: 0x156}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      csel a1, a5, zero, ->a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      csel a1, s3, zero, ->s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x7bb, a4: 0x1fd, a7: 0x9ff, s2: 0x15b, x3: 22}
  - name: a selection, then a product, at 1 to 4
    given: {a1: 3, a2: 0x41c, a3: 0x1e0, a5: 0xcea, a6: 0x2a1, s0: 0xe8d, s1: 0x5555555555555859, s3: 0xc4b, s4: 0x5555555555555757}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      mul a3, a1, ->a0
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      mul a6, a1, ->a4
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a1, ->a7
      csel a1, s3, zero, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a1, ->s2
      C.BSTOP
    expect: {a0: 0x5a0, a4: 0x7e3, a7: 0x90b, s2: 0x605, x3: 6}
  - name: a selection, then a product, at 5 to 8
    given: {a1: 3, a2: 0x7b4, a3: 0x243, a5: 0x48f, a6: 0xaaaaaaaaaaaaafb3, s0: 0x11a, s1: 0xaaaaaaaaaaaaaf19, s3: 0xcbb, s4: 0x116}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      (addi x3, 1, ->x3)*4
      mul a3, a1, ->a0
      csel a1, a5, zero, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a1, ->a4
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a1, ->a7
      csel a1, s3, zero, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a1, ->s2
      C.BSTOP
    expect: {a0: 0x6c9, a4: 0xf19, a7: 0xd4b, s2: 0x342, x3: 22}
  - name: a selection, then a quotient, at 1 to 4
    given: {a1: 3, a2: 0xe25, a3: 0xb25, a5: 31, a6: 0x1fc5, s0: 0x72b, s1: 0x29dc, s3: 0xac9, s4: 0x2586}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      div a3, a1, ->a0
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      div a6, a1, ->a4
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a1, ->a7
      csel a1, s3, zero, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a1, ->s2
      C.BSTOP
    expect: {a0: 0x3b7, a4: 0xa97, a7: 0xdf4, s2: 0xc82, x3: 6}
  - name: a selection, then a quotient, at 5 to 8
    given: {a1: 3, a2: 0x9ca, a3: 0x1e60, a5: 0xf05, a6: 0x12a5, s0: 0xa80, s1: 0x93, s3: 0x118, s4: 0x208b}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      (addi x3, 1, ->x3)*4
      div a3, a1, ->a0
      csel a1, a5, zero, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a1, ->a4
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a1, ->a7
      csel a1, s3, zero, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a1, ->s2
      C.BSTOP
    expect: {a0: 0xa20, a4: 0x637, a7: 49, s2: 0xad9, x3: 22}
  - name: a selection, then a load, at 1 to 4
    given: {a1: 3, a2: 0xb5, a3: 0x400, a5: 0x885, a6: 0x440, s0: 0x9dd, s1: 0x480, s3: 0x12a, s4: 0x4c0, memory: {0x400: 300f, 0x440: 6003, 0x480: d603, 0x4c0: 69}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      ldi [a3, 0], ->a0
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      csel a1, s3, zero, ->s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xf30, a4: 0x360, a7: 0x3d6, s2: 105, x3: 6}
  - name: a selection, then a load, at 5 to 8
    given: {a1: 3, a2: 0xe7e, a3: 0x400, a5: 0xb09, a6: 0x440, s0: 0x6e6, s1: 0x480, s3: 0x3d5, s4: 0x4c0, memory: {0x400: d60c, 0x440: 980a, 0x480: 7006, 0x4c0: 1401}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      csel a1, a5, zero, ->a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      csel a1, s3, zero, ->s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xcd6, a4: 0xa98, a7: 0x670, s2: 0x114, x3: 22}
  - name: a comparison, then a sum, at 1 to 4
    given: {a1: 0xf6f, a3: 0x520, a5: 0x91b, a7: 0x5da}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      addi a1, 5, ->a0
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      addi a3, 5, ->a2
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*2
      addi a5, 5, ->a4
      cmp.nei zero, 5, ->a6
      (addi x3, 1, ->x3)*3
      addi a7, 5, ->a6
      C.BSTOP
    expect: {a0: 0xf74, a2: 0x525, a4: 0x920, a6: 0x5df, x3: 6}
  - name: a comparison, then a sum, at 5 to 8
    given: {a1: 0x5aa, a3: 0xeaa, a5: 0x1af, a7: 0xc1b}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      (addi x3, 1, ->x3)*4
      addi a1, 5, ->a0
      cmp.nei zero, 5, ->a2
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a2
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*6
      addi a5, 5, ->a4
      cmp.nei zero, 5, ->a6
      (addi x3, 1, ->x3)*7
      addi a7, 5, ->a6
      C.BSTOP
    expect: {a0: 0x5af, a2: 0xeaf, a4: 0x1b4, a6: 0xc20, x3: 22}
  - name: a comparison, then a product, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaab81, a2: 3, a4: 0x555555555555591a, a6: 0x347, s0: 0x15b}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      mul a1, a2, ->a0
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      mul a4, a2, ->a3
      cmp.nei zero, 5, ->a5
      (addi x3, 1, ->x3)*2
      mul a6, a2, ->a5
      cmp.nei zero, 5, ->a7
      (addi x3, 1, ->x3)*3
      mul s0, a2, ->a7
      C.BSTOP
    expect: {a0: 0x283, a3: 0xb4e, a5: 0x9d5, a7: 0x411, x3: 6}
  - name: a comparison, then a product, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaaeab, a2: 3, a4: 0x55555555555559b8, a6: 0x5555555555555670, s0: 0x55555555555556f7}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      (addi x3, 1, ->x3)*4
      mul a1, a2, ->a0
      cmp.nei zero, 5, ->a3
      (addi x3, 1, ->x3)*5
      mul a4, a2, ->a3
      cmp.nei zero, 5, ->a5
      (addi x3, 1, ->x3)*6
      mul a6, a2, ->a5
      cmp.nei zero, 5, ->a7
      (addi x3, 1, ->x3)*7
      mul s0, a2, ->a7
      C.BSTOP
    expect: {a0: 0xc01, a3: 0xd28, a5: 0x350, a7: 0x4e5, x3: 22}
  - name: a comparison, then a quotient, at 1 to 4
    given: {a1: 0x1356, a2: 3, a4: 0x4f2, a6: 0x2dbd, s0: 0x1f6b}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      div a1, a2, ->a0
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      div a4, a2, ->a3
      cmp.nei zero, 5, ->a5
      (addi x3, 1, ->x3)*2
      div a6, a2, ->a5
      cmp.nei zero, 5, ->a7
      (addi x3, 1, ->x3)*3
      div s0, a2, ->a7
      C.BSTOP
    expect: {a0: 0x672, a3: 0x1a6, a5: 0xf3f, a7: 0xa79, x3: 6}
  - name: a comparison, then a quotient, at 5 to 8
    given: {a1: 0x106b, a2: 3, a4: 0x1dd, a6: 0x1bfc, s0: 0x2b83}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      (addi x3, 1, ->x3)*4
      div a1, a2, ->a0
      cmp.nei zero, 5, ->a3
      (addi x3, 1, ->x3)*5
      div a4, a2, ->a3
      cmp.nei zero, 5, ->a5
      (addi x3, 1, ->x3)*6
      div a6, a2, ->a5
      cmp.nei zero, 5, ->a7
      (addi x3, 1, ->x3)*7
      div s0, a2, ->a7
      C.BSTOP
    expect: {a0: 0x579, a3: 0x9f, a5: 0x954, a7: 0xe81, x3: 22}
  - name: a comparison, then a load, at 1 to 4
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 4d07, 0x440: b3, 0x480: b30a, 0x4c0: c90b}}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      ldi [a1, 0], ->a0
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      ldi [a3, 0], ->a2
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*2
      ldi [a5, 0], ->a4
      cmp.nei zero, 5, ->a6
      (addi x3, 1, ->x3)*3
      ldi [a7, 0], ->a6
      C.BSTOP
    expect: {a0: 0x74d, a2: 0xb3, a4: 0xab3, a6: 0xbc9, x3: 6}
  - name: a comparison, then a load, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: f70b, 0x440: da09, 0x480: 4c02, 0x4c0: 4005}}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a1, 0], ->a0
      cmp.nei zero, 5, ->a2
      (addi x3, 1, ->x3)*5
      ldi [a3, 0], ->a2
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*6
      ldi [a5, 0], ->a4
      cmp.nei zero, 5, ->a6
      (addi x3, 1, ->x3)*7
      ldi [a7, 0], ->a6
      C.BSTOP
    expect: {a0: 0xbf7, a2: 0x9da, a4: 0x24c, a6: 0x540, x3: 22}
  - name: a product, then a sum, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaad7a, a2: 3, a3: 0x78d, a5: 0xaaaaaaaaaaaaabc0, a6: 0xb8c, s0: 112, s1: 0xf0f, s3: 0x55555555555559f1, s4: 0x780}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x792, a4: 0xb91, a7: 0xf14, s2: 0x785, x3: 6}
  - name: a product, then a sum, at 5 to 8
    given: {a1: 0x5555555555555a65, a2: 3, a3: 0x815, a5: 0xaaaaaaaaaaaaaaae, a6: 0x4d6, s0: 0x555555555555590f, s1: 0x9ff, s3: 0x55555555555559ae, s4: 0xa63}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x81a, a4: 0x4db, a7: 0xa04, s2: 0xa68, x3: 22}
  - name: a product, then a shift, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaaeee, a2: 3, a3: 0xa285, a5: 0x4f0, a6: 0x9cd5, s0: 0x555555555555599f, s1: 0x4c45, s3: 0x18b, s4: 0x49e5}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      srai a3, 4, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      srai a6, 4, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      srai s1, 4, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      srai s4, 4, ->s2
      C.BSTOP
    expect: {a0: 0xa28, a4: 0x9cd, a7: 0x4c4, s2: 0x49e, x3: 6}
  - name: a product, then a shift, at 5 to 8
    given: {a1: 0x310, a2: 3, a3: 0x8df5, a5: 0xaaaaaaaaaaaaac9e, a6: 0xef95, s0: 0x3a5, s1: 0x2b75, s3: 0x5555555555555757, s4: 0xd205}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      srai a3, 4, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      srai a6, 4, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      srai s1, 4, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      srai s4, 4, ->s2
      C.BSTOP
    expect: {a0: 0x8df, a4: 0xef9, a7: 0x2b7, s2: 0xd20, x3: 22}
  - name: a product, then a bit field, at 1 to 4
    given: {a1: 0x5555555555555620, a2: 3, a3: 0x9a5, a5: 0xaaaaaaaaaaaaac8c, a6: 0x3f35, s0: 0xaaaaaaaaaaaaad13, s1: 0xf435, s3: 0x55555555555559a9, s4: 0xade5}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      bxs a3, 4, 48, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      bxs a6, 4, 48, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      bxs s1, 4, 48, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      bxs s4, 4, 48, ->s2
      C.BSTOP
    expect: {a0: 0x9a, a4: 0x3f3, a7: 0xf43, s2: 0xade, x3: 6}
  - name: a product, then a bit field, at 5 to 8
    given: {a1: 0x5555555555555678, a2: 3, a3: 0x775, a5: 0xe8, a6: 0xc825, s0: 0xaaaaaaaaaaaaafdb, s1: 0x2535, s3: 0x33a, s4: 0x30a5}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      bxs a3, 4, 48, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      bxs a6, 4, 48, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      bxs s1, 4, 48, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      bxs s4, 4, 48, ->s2
      C.BSTOP
    expect: {a0: 119, a4: 0xc82, a7: 0x253, s2: 0x30a, x3: 22}
  - name: a product, then a selection, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaad63, a2: 3, a3: 0xd17, a5: 0x1f5, a6: 0xbeb, s0: 0x5555555555555901, s1: 0xb50, s3: 0x55555555555557bc, s4: 0xf71}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      csel a2, a3, zero, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      csel a2, a6, zero, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      csel a2, s1, zero, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      csel a2, s4, zero, ->s2
      C.BSTOP
    expect: {a0: 0xd17, a4: 0xbeb, a7: 0xb50, s2: 0xf71, x3: 6}
  - name: a product, then a selection, at 5 to 8
    given: {a1: 0x106, a2: 3, a3: 0x91c, a5: 0x55555555555558cb, a6: 0x8a6, s0: 0xaaaaaaaaaaaaaec9, s1: 0xbff, s3: 0x5555555555555784, s4: 0x5f0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      csel a2, a3, zero, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      csel a2, a6, zero, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      csel a2, s1, zero, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      csel a2, s4, zero, ->s2
      C.BSTOP
    expect: {a0: 0x91c, a4: 0x8a6, a7: 0xbff, s2: 0x5f0, x3: 22}
  - name: a product, then a comparison, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaacb3, a2: 3, a4: 0x38e, a6: 0x5555555555555792, s0: 0xaaaaaaaaaaaaaf34}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      cmp.nei zero, 5, ->a0
      mul a4, a2, ->a3
      addi x3, 1, ->x3
      cmp.nei zero, 5, ->a3
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*2
      cmp.nei zero, 5, ->a5
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*3
      cmp.nei zero, 5, ->a7
      C.BSTOP
    expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6}
  - name: a product, then a comparison, at 5 to 8
    given: {a1: 0x162, a2: 3, a4: 0x55555555555557d5, a6: 0x55555555555557ee, s0: 0x4fa}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      cmp.nei zero, 5, ->a0
      mul a4, a2, ->a3
      (addi x3, 1, ->x3)*5
      cmp.nei zero, 5, ->a3
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*6
      cmp.nei zero, 5, ->a5
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*7
      cmp.nei zero, 5, ->a7
      C.BSTOP
    expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 22}
  - name: a product, then a product, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaaf62, a2: 3, a3: 0xaaaaaaaaaaaaae39, a5: 0xaaaaaaaaaaaaab30, a6: 0x5555555555555630, s0: 0xaaaaaaaaaaaaad6e, s1: 0x55555555555559a5, s3: 0x5555555555555603, s4: 0x4ce}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a3, a2, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      mul a6, a2, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a2, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0xaab, a4: 0x290, a7: 0xcef, s2: 0xe6a, x3: 6}
  - name: a product, then a product, at 5 to 8
    given: {a1: 0x2df, a2: 3, a3: 0xaaaaaaaaaaaaace3, a5: 0x555555555555571d, a6: 0xaaaaaaaaaaaaaf33, s0: 0x520, s1: 0x55555555555558f2, s3: 0xaaaaaaaaaaaaaf88, s4: 0x3f0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      mul a3, a2, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a2, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a2, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0x6a9, a4: 0xd99, a7: 0xad6, s2: 0xbd0, x3: 22}
  - name: a product, then a high product, at 1 to 4
    given: {a1: 0x5555555555555a75, a2: 3, a3: 0xcaa0000, a4: 0x800000000000, a6: 0xaaaaaaaaaaaaad90, a7: 0x15280000, s1: 0x1ce, s2: 0x18dc0000, s4: 0xaaaaaaaaaaaaace2, s5: 0xb640000}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      hl.mul a3, a4, ->ra, a0
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      hl.mul a7, a4, ->ra, a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      hl.mul s2, a4, ->ra, s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      hl.mul s5, a4, ->ra, s3
      C.BSTOP
    expect: {a0: 0x655, a5: 0xa94, s0: 0xc6e, s3: 0x5b2, x3: 6}
  - name: a product, then a high product, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaaede, a2: 3, a3: 0x44e0000, a4: 0x800000000000, a6: 0xaaaaaaaaaaaaaca4, a7: 0x2000000, s1: 0x329, s2: 0xfb60000, s4: 0x55555555555557bd, s5: 0x72c0000}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.mul a3, a4, ->ra, a0
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      hl.mul a7, a4, ->ra, a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      hl.mul s2, a4, ->ra, s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      hl.mul s5, a4, ->ra, s3
      C.BSTOP
    expect: {a0: 0x227, a5: 0x100, s0: 0x7db, s3: 0x396, x3: 22}
  - name: a product, then a quotient, at 1 to 4
    given: {a1: 0x5555555555555918, a2: 3, a3: 0xc5a, a5: 0xaaaaaaaaaaaaaedf, a6: 0x2aae, s0: 0xaaaaaaaaaaaaad7f, s1: 0x17c4, s3: 0x340, s4: 0x684}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      div a3, a2, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      div a6, a2, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a2, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0x41e, a4: 0xe3a, a7: 0x7ec, s2: 0x22c, x3: 6}
  - name: a product, then a quotient, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaac54, a2: 3, a3: 0x1f20, a5: 0xaaaaaaaaaaaaadac, a6: 0x2cf7, s0: 0xaaaaaaaaaaaaac84, s1: 0x903, s3: 0x55555555555555be, s4: 0xb64}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      div a3, a2, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a2, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a2, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0xa60, a4: 0xefd, a7: 0x301, s2: 0x3cc, x3: 22}
  - name: a product, then a remainder, at 1 to 4
    given: {a1: 53, a2: 3, a3: 0x2800000000e16, a4: 0x800000000000, a6: 0x55555555555559bc, a7: 0x2800000000406, s1: 0x5555555555555672, s2: 0x2800000000e2e, s4: 0x3e0, s5: 0x2800000000f1e}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      hl.div a3, a4, ->ra, a0
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      hl.div a7, a4, ->ra, a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      hl.div s2, a4, ->ra, s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      hl.div s5, a4, ->ra, s3
      C.BSTOP
    expect: {a0: 0xe16, a5: 0x406, ra: 5, s0: 0xe2e, s3: 0xf1e, x3: 6}
  - name: a product, then a remainder, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaabbf, a2: 3, a3: 0x2800000000ede, a4: 0x800000000000, a6: 0x55555555555555e4, a7: 0x28000000002c1, s1: 0x555555555555564a, s2: 0x28000000009fb, s4: 0x35e, s5: 0x2800000000dd8}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.div a3, a4, ->ra, a0
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      hl.div a7, a4, ->ra, a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      hl.div s2, a4, ->ra, s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      hl.div s5, a4, ->ra, s3
      C.BSTOP
    expect: {a0: 0xede, a5: 0x2c1, ra: 5, s0: 0x9fb, s3: 0xdd8, x3: 22}
  - name: a product, then a load, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaab8d, a2: 3, a3: 0x400, a5: 0x3bc, a6: 0x440, s0: 41, s1: 0x480, s3: 0x165, s4: 0x4c0, memory: {0x400: 780e, 0x440: ae08, 0x480: 5807, 0x4c0: 4501}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      ldi [a3, 0], ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xe78, a4: 0x8ae, a7: 0x758, s2: 0x145, x3: 6}
  - name: a product, then a load, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaab37, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaae4d, a6: 0x440, s0: 0x55555555555559c5, s1: 0x480, s3: 0xaaaaaaaaaaaaabee, s4: 0x4c0, memory: {0x400: a30e, 0x440: a50b, 0x480: 9e04, 0x4c0: ee06}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xea3, a4: 0xba5, a7: 0x49e, s2: 0x6ee, x3: 22}
  - name: a product, then a pair's first, at 1 to 4
    given: {a1: 0x121, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaab54, a6: 0x440, s0: 0xaaaaaaaaaaaaaed8, s1: 0x480, s3: 0xaaaaaaaaaaaaad03, s4: 0x4c0, memory: {0x400: cd0a000000000000 09, 0x440: 1e05000000000000 09, 0x480: 7808000000000000 09, 0x4c0: 7404000000000000 09}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      hl.ldip [a3, 0], ->a0, ra
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      hl.ldip [a6, 0], ->a4, ra
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      hl.ldip [s1, 0], ->a7, ra
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      hl.ldip [s4, 0], ->s2, ra
      C.BSTOP
    expect: {a0: 0xacd, a4: 0x51e, a7: 0x878, ra: 9, s2: 0x474, x3: 6}
  - name: a product, then a pair's first, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaacec, a2: 3, a3: 0x400, a5: 0x3cb, a6: 0x440, s0: 0x55555555555559c9, s1: 0x480, s3: 0x354, s4: 0x4c0, memory: {0x400: 0f08000000000000 09, 0x440: e807000000000000 09, 0x480: ff0d000000000000 09, 0x4c0: 2a08000000000000 09}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.ldip [a3, 0], ->a0, ra
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      hl.ldip [a6, 0], ->a4, ra
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      hl.ldip [s1, 0], ->a7, ra
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      hl.ldip [s4, 0], ->s2, ra
      C.BSTOP
    expect: {a0: 0x80f, a4: 0x7e8, a7: 0xdff, ra: 9, s2: 0x82a, x3: 22}
  - name: a product, then a pair's second, at 1 to 4
    given: {a1: 0x555555555555582d, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaac3b, a6: 0x440, s0: 0xaaaaaaaaaaaaac51, s1: 0x480, s3: 0x55555555555555f1, s4: 0x4c0, memory: {0x400: 0900000000000000 da03, 0x440: 0900000000000000 440c, 0x480: 0900000000000000 2501, 0x4c0: 0900000000000000 6e0a}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      hl.ldip [a3, 0], ->ra, a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      hl.ldip [a6, 0], ->ra, a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      hl.ldip [s1, 0], ->ra, a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      hl.ldip [s4, 0], ->ra, s2
      C.BSTOP
    expect: {a0: 0x3da, a4: 0xc44, a7: 0x125, ra: 9, s2: 0xa6e, x3: 6}
  - name: a product, then a pair's second, at 5 to 8
    given: {a1: 0x153, a2: 3, a3: 0x400, a5: 0x5555555555555a00, a6: 0x440, s0: 0x55555555555555e9, s1: 0x480, s3: 0x55555555555558a5, s4: 0x4c0, memory: {0x400: 0900000000000000 9306, 0x440: 0900000000000000 e40d, 0x480: 0900000000000000 510a, 0x4c0: 0900000000000000 690f}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.ldip [a3, 0], ->ra, a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      hl.ldip [a6, 0], ->ra, a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      hl.ldip [s1, 0], ->ra, a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      hl.ldip [s4, 0], ->ra, s2
      C.BSTOP
    expect: {a0: 0x693, a4: 0xde4, a7: 0xa51, ra: 9, s2: 0xf69, x3: 22}
  - name: a product, then a load's new base, at 1 to 4
    given: {a1: 0x277, a2: 3, a3: 0xb00, a4: -243, a6: 0x2d1, a7: 0xfffffffffffffb05, s1: 0xaaaaaaaaaaaaacd9, s2: 0xfffffffffffff7e4, s4: 0x3b5, s5: 0xfffffffffffffa20}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      hl.lb.po [a3, a4], ->ra, a0
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      hl.lb.po [a3, a7], ->ra, a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      hl.lb.po [a3, s2], ->ra, s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      hl.lb.po [a3, s5], ->ra, s3
      C.BSTOP
    expect: {a0: 0xa0d, a5: 0x605, s0: 0x2e4, s3: 0x520, x3: 6}
  - name: a product, then a load's new base, at 5 to 8
    given: {a1: 0x555555555555571f, a2: 3, a3: 0xb00, a4: 0x2a9, a6: 0xaaaaaaaaaaaaabcb, a7: 41, s1: 0x55555555555555b0, s2: 0xfffffffffffffe82, s4: 0x3be, s5: 0xfffffffffffff5cd}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.lb.po [a3, a4], ->ra, a0
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      hl.lb.po [a3, a7], ->ra, a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      hl.lb.po [a3, s2], ->ra, s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      hl.lb.po [a3, s5], ->ra, s3
      C.BSTOP
    expect: {a0: 0xda9, a5: 0xb29, s0: 0x982, s3: 0xcd, x3: 22}
  - name: a product, then a store's new base, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaae01, a2: 3, a3: 0xb00, a4: 0xfffffffffffff670, a6: 0x5555555555555795, a7: 0xfffffffffffffc62, s1: 0x523, s2: -164, s4: 0xaaaaaaaaaaaaaf72, s5: 0x295}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      hl.sb.po x3, [a3, a4], ->a0
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      hl.sb.po x3, [a3, a7], ->a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      hl.sb.po x3, [a3, s2], ->s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      hl.sb.po x3, [a3, s5], ->s3
      C.BSTOP
    expect: {a0: 0x170, a5: 0x762, s0: 0xa5c, s3: 0xd95, x3: 6, memory: {0xb00: 06}}
  - name: a product, then a store's new base, at 5 to 8
    given: {a1: 0x555555555555575d, a2: 3, a3: 0xb00, a4: 0xfffffffffffffec6, a6: 0xaaaaaaaaaaaaaddf, a7: 0xfffffffffffff625, s1: 0xaaaaaaaaaaaaab91, s2: 0xfffffffffffff6d6, s4: 0xaaaaaaaaaaaaab0b, s5: 0xfffffffffffff665}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.sb.po x3, [a3, a4], ->a0
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      hl.sb.po x3, [a3, a7], ->a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      hl.sb.po x3, [a3, s2], ->s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      hl.sb.po x3, [a3, s5], ->s3
      C.BSTOP
    expect: {a0: 0x9c6, a5: 0x125, s0: 0x1d6, s3: 0x165, x3: 22, memory: {0xb00: 16}}
  - name: a product, then an atomic, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaab52, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaaec2, a6: 0x440, s0: 0xaaaaaaaaaaaaacf8, s1: 0x480, s3: 0x1b9, s4: 0x4c0, memory: {0x400: 7e02, 0x440: 310b, 0x480: 4b02, 0x4c0: 08}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      ld.add [a3], a2, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      ld.add [a6], a2, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      ld.add [s4], a2, ->s2
      C.BSTOP
    expect: {a0: 0x27e, a4: 0xb31, a7: 0x24b, s2: 8, x3: 6, memory: {0x400: 81, 0x440: 34, 0x480: 4e, 0x4c0: 0b}}
  - name: a product, then an atomic, at 5 to 8
    given: {a1: 0xe2, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaadb7, a6: 0x440, s0: 0x5555555555555657, s1: 0x480, s3: 0x5555555555555674, s4: 0x4c0, memory: {0x400: b602, 0x440: 1b, 0x480: a20b, 0x4c0: 7e06}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      ld.add [a3], a2, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      ld.add [a6], a2, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      ld.add [s1], a2, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      ld.add [s4], a2, ->s2
      C.BSTOP
    expect: {a0: 0x2b6, a4: 27, a7: 0xba2, s2: 0x67e, x3: 22, memory: {0x400: b9, 0x440: 1e, 0x480: a5, 0x4c0: 81}}
  - name: a product, then a reserved load, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaac62, a2: 3, a3: 0x400, a5: 0x1bd, a6: 0x440, s0: 0xaaaaaaaaaaaaae87, s1: 0x480, s3: 0x5555555555555a75, s4: 0x4c0, memory: {0x400: ad02, 0x440: 4407, 0x480: 850e, 0x4c0: f806}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      lr.d [a3], ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      lr.d [a6], ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      lr.d [s1], ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      lr.d [s4], ->s2
      C.BSTOP
    expect: {a0: 0x2ad, a4: 0x744, a7: 0xe85, s2: 0x6f8, x3: 6}
  - name: a product, then a reserved load, at 5 to 8
    given: {a1: 0x1e5, a2: 3, a3: 0x400, a5: 0x156, a6: 0x440, s0: 0x1bd, s1: 0x480, s3: 0x5555555555555977, s4: 0x4c0, memory: {0x400: 2d0b, 0x440: 3804, 0x480: a9, 0x4c0: 1b0d}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      lr.d [a3], ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      lr.d [a6], ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      lr.d [s1], ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      lr.d [s4], ->s2
      C.BSTOP
    expect: {a0: 0xb2d, a4: 0x438, a7: 0xa9, s2: 0xd1b, x3: 22}
  - name: a product, then a failed SC, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaad0d, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaab1c, a6: 0x440, s0: 0xaaaaaaaaaaaaac72, s1: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sc.d x3, [a3], ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      sc.d x3, [a6], ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      sc.d x3, [s1], ->a7
      mul s1, a2, ->s2
      (addi x3, 1, ->x3)*3
      sc.d x3, [s3], ->s2
      C.BSTOP
    expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 6}
  - name: a product, then a failed SC, at 5 to 8
    given: {a1: 0x55555555555555ad, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaafa5, a6: 0x440, s0: 0x1eb, s1: 0x480, s3: 0xaaaaaaaaaaaaabff, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      sc.d x3, [a3], ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      sc.d x3, [a6], ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      sc.d x3, [s1], ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      sc.d x3, [s4], ->s2
      C.BSTOP
    expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 22}
  - name: a product, then a floating sum, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x146, a2: 3, a3: 0x8000000000000641, a5: 0xaaaaaaaaaaaaac45, a6: 0x8000000000000868, s0: 0x429, s1: 0x80000000000007e4, s3: 0xaaaaaaaaaaaaab32, s4: 0x8000000000000d59}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTART.FP FALL
      fsub.fd zero, a3, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      fsub.fd zero, a6, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      fsub.fd zero, s1, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      fsub.fd zero, s4, ->s2
      C.BSTOP
    expect: {a0: 0x641, a4: 0x868, a7: 0x7e4, s2: 0xd59, x3: 6}
  - name: a product, then a floating sum, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x5555555555555a8a, a2: 3, a3: 0x800000000000044b, a5: 0xaaaaaaaaaaaaaede, a6: 0x8000000000000524, s0: 0x32e, s1: 0x80000000000009df, s3: 0xaaaaaaaaaaaaab1e, s4: 0x8000000000000aa3}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fsub.fd zero, a3, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      fsub.fd zero, a6, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      fsub.fd zero, s1, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      fsub.fd zero, s4, ->s2
      C.BSTOP
    expect: {a0: 0x44b, a4: 0x524, a7: 0x9df, s2: 0xaa3, x3: 22}
  - name: a product, then a floating quotient, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x352, a2: 3, a3: 0x384, a4: 0x3ff0000000000000, a6: 0x55555555555559f9, a7: 0x9d8, s1: 0xaaaaaaaaaaaaadd3, s2: 0xd7e, s4: 0xaaaaaaaaaaaaaeb4, s5: 0xc3d}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTART.FP FALL
      fdiv.fd a3, a4, ->a0
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      fdiv.fd a7, a4, ->a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      fdiv.fd s2, a4, ->s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      fdiv.fd s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x384, a5: 0x9d8, s0: 0xd7e, s3: 0xc3d, x3: 6}
  - name: a product, then a floating quotient, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0xaaaaaaaaaaaaaab0, a2: 3, a3: 0xdcd, a4: 0x3ff0000000000000, a6: 0x5555555555555608, a7: 0x7a0, s1: 0x5555555555555910, s2: 0x95c, s4: 0x55555555555557f1, s5: 0x855}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fdiv.fd a3, a4, ->a0
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      fdiv.fd a7, a4, ->a5
      mul s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      fdiv.fd s2, a4, ->s0
      mul s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      fdiv.fd s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xdcd, a5: 0x7a0, s0: 0x95c, s3: 0x855, x3: 22}
  - name: a product, then a conversion, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0xaaaaaaaaaaaaaafd, a2: 3, a3: 0x40a51e0000000000, a5: 0x43a, a6: 0x40aaee0000000000, s0: 36, s1: 0x409d140000000000, s3: 0xaaaaaaaaaaaaac4d, s4: 0x40a2960000000000}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTART.FP FALL
      fcvtz.fd2sd a3, ->a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      fcvtz.fd2sd a6, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      fcvtz.fd2sd s1, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      fcvtz.fd2sd s4, ->s2
      C.BSTOP
    expect: {a0: 0xa8f, a4: 0xd77, a7: 0x745, s2: 0x94b, x3: 6}
  - name: a product, then a conversion, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x23b, a2: 3, a3: 0x40abfc0000000000, a5: 0x103, a6: 0x4065800000000000, s0: 0x44f, s1: 0x4089500000000000, s3: 0xaaaaaaaaaaaaab9c, s4: 0x40a00c0000000000}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fcvtz.fd2sd a3, ->a0
      mul a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      fcvtz.fd2sd a6, ->a4
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      fcvtz.fd2sd s1, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      fcvtz.fd2sd s4, ->s2
      C.BSTOP
    expect: {a0: 0xdfe, a4: 0xac, a7: 0x32a, s2: 0x806, x3: 22}
  - name: a product, then a system register, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaac7c, a2: 3, a3: 0x3bf, a5: 0x144, a6: 0x3c6, s0: 0x5555555555555929, s1: 0xbd1, s3: 0x555555555555562a, s4: 0xf6f}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      mul a5, a2, ->a4
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      mul s3, a2, ->s2
      (addi x3, 1, ->x3)*2
      ssrset s4, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      C.BSTOP
    expect: {a0: 0x3bf, a4: 0x3c6, a7: 0xbd1, s2: 0xf6f, x3: 3}
  - name: a product, then a system register, at 5 to 8
    given: {a1: 0x35a, a2: 3, a4: 0xaaaaaaaaaaaaabf2, a5: 0xf7a, a7: 0x55555555555558a3, s0: 0x9a7, s2: 0x87, s3: 0x4e5}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*3
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      mul a4, a2, ->a3
      (addi x3, 1, ->x3)*4
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      mul a7, a2, ->a6
      (addi x3, 1, ->x3)*5
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      mul s2, a2, ->s1
      (addi x3, 1, ->x3)*6
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      C.BSTOP
    expect: {a0: 0x35a, a3: 0xf7a, a6: 0x9a7, s1: 0x4e5, x3: 18}
  - name: a product, then a frame restore, at 1 to 4
    given: {sp: 0x400, a1: 0x5555555555555918, a2: 3, a4: 0x526, a6: 0x327, s0: 114, memory: {0x408: 39, 0x448: 9c0e, 0x488: 1509, 0x4c8: 2b07}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      mul a4, a2, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
    expect: {sp: 0x4d0, a0: 57, a3: 0xe9c, a5: 0x915, a7: 0x72b, x3: 6}
  - name: a product, then a frame restore, at 5 to 8
    given: {sp: 0x400, a1: 0x3e6, a2: 3, a4: 0x5555555555555649, a6: 0xaaaaaaaaaaaaac89, s0: 0x5555555555555700, memory: {0x408: fd07, 0x448: 820f, 0x488: 9807, 0x4c8: de01}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      mul a4, a2, ->a3
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      mul a6, a2, ->a5
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
    expect: {sp: 0x4d0, a0: 0x7fd, a3: 0xf82, a5: 0x798, a7: 0x1de, x3: 22}
  - name: a high product, then a sum, at 1 to 4
    given: {a1: 0xba60000, a2: 0x800000000000, a3: 81, a5: 0x200000, a6: 0xcbf, s0: 0xd640000, s1: 0x3fc, s3: 0x19e40000, s4: 0xc67}
    run: |
      C.BSTART.STD FALL
      hl.mul a1, a2, ->ra, a0
      addi a3, 5, ->a0
      hl.mul a5, a2, ->ra, a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      hl.mul s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      hl.mul s3, a2, ->ra, s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 86, a4: 0xcc4, a7: 0x401, s2: 0xc6c, x3: 6}
  - name: a high product, then a sum, at 5 to 8
    given: {a1: 0x12e40000, a2: 0x800000000000, a3: 0xb4a, a5: 0x1dc40000, a6: 0x8fc, s0: 0xe260000, s1: 0xa90, s3: 0xdd20000, s4: 0xbdf}
    run: |
      C.BSTART.STD FALL
      hl.mul a1, a2, ->ra, a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      hl.mul a5, a2, ->ra, a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      hl.mul s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      hl.mul s3, a2, ->ra, s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0xb4f, a4: 0x901, a7: 0xa95, s2: 0xbe4, x3: 22}
  - name: a high product, then a product, at 1 to 4
    given: {a1: 0x11100000, a2: 0x800000000000, a3: 0x55555555555558ca, a4: 3, a6: 0xdd00000, a7: 0x292, s1: 0x1dae0000, s2: 0x475, s4: 0x1df00000, s5: 0x3d8}
    run: |
      C.BSTART.STD FALL
      hl.mul a1, a2, ->ra, a0
      mul a3, a4, ->a0
      hl.mul a6, a2, ->ra, a5
      addi x3, 1, ->x3
      mul a7, a4, ->a5
      hl.mul s1, a2, ->ra, s0
      (addi x3, 1, ->x3)*2
      mul s2, a4, ->s0
      hl.mul s4, a2, ->ra, s3
      (addi x3, 1, ->x3)*3
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xa5e, a5: 0x7b6, s0: 0xd5f, s3: 0xb88, x3: 6}
  - name: a high product, then a product, at 5 to 8
    given: {a1: 0x14f60000, a2: 0x800000000000, a3: 0xaaaaaaaaaaaaae7a, a4: 3, a6: 0x55e0000, a7: 0x5555555555555831, s1: 0xb220000, s2: 0x55555555555556a5, s4: 0x13ee0000, s5: 82}
    run: |
      C.BSTART.STD FALL
      hl.mul a1, a2, ->ra, a0
      (addi x3, 1, ->x3)*4
      mul a3, a4, ->a0
      hl.mul a6, a2, ->ra, a5
      (addi x3, 1, ->x3)*5
      mul a7, a4, ->a5
      hl.mul s1, a2, ->ra, s0
      (addi x3, 1, ->x3)*6
      mul s2, a4, ->s0
      hl.mul s4, a2, ->ra, s3
      (addi x3, 1, ->x3)*7
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xb6e, a5: 0x893, s0: 0x3ef, s3: 0xf6, x3: 22}
  - name: a high product, then a quotient, at 1 to 4
    given: {a1: 0x5a20000, a2: 0x800000000000, a3: 0x1392, a4: 3, a6: 0x19860000, a7: 0x40e, s1: 0xcd00000, s2: 0x1f53, s4: 0x23c0000, s5: 0x2883}
    run: |
      C.BSTART.STD FALL
      hl.mul a1, a2, ->ra, a0
      div a3, a4, ->a0
      hl.mul a6, a2, ->ra, a5
      addi x3, 1, ->x3
      div a7, a4, ->a5
      hl.mul s1, a2, ->ra, s0
      (addi x3, 1, ->x3)*2
      div s2, a4, ->s0
      hl.mul s4, a2, ->ra, s3
      (addi x3, 1, ->x3)*3
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x686, a5: 0x15a, s0: 0xa71, s3: 0xd81, x3: 6}
  - name: a high product, then a quotient, at 5 to 8
    given: {a1: 0x4180000, a2: 0x800000000000, a3: 0xd98, a4: 3, a6: 0x3820000, a7: 0x5eb, s1: 0x9f40000, s2: 0x267c, s4: 0x12c80000, s5: 0x17e8}
    run: |
      C.BSTART.STD FALL
      hl.mul a1, a2, ->ra, a0
      (addi x3, 1, ->x3)*4
      div a3, a4, ->a0
      hl.mul a6, a2, ->ra, a5
      (addi x3, 1, ->x3)*5
      div a7, a4, ->a5
      hl.mul s1, a2, ->ra, s0
      (addi x3, 1, ->x3)*6
      div s2, a4, ->s0
      hl.mul s4, a2, ->ra, s3
      (addi x3, 1, ->x3)*7
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x488, a5: 0x1f9, s0: 0xcd4, s3: 0x7f8, x3: 22}
  - name: a high product, then a load, at 1 to 4
    given: {a1: 0x19de0000, a2: 0x800000000000, a3: 0x400, a5: 0x1f1a0000, a6: 0x440, s0: 0x10c00000, s1: 0x480, s3: 0x138a0000, s4: 0x4c0, memory: {0x400: dd07, 0x440: a709, 0x480: 850b, 0x4c0: 630b}}
    run: |
      C.BSTART.STD FALL
      hl.mul a1, a2, ->ra, a0
      ldi [a3, 0], ->a0
      hl.mul a5, a2, ->ra, a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      hl.mul s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      hl.mul s3, a2, ->ra, s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0x7dd, a4: 0x9a7, a7: 0xb85, s2: 0xb63, x3: 6}
  - name: a high product, then a load, at 5 to 8
    given: {a1: 0x5820000, a2: 0x800000000000, a3: 0x400, a5: 0x2640000, a6: 0x440, s0: 0xfac0000, s1: 0x480, s3: 0x1f060000, s4: 0x4c0, memory: {0x400: f90e, 0x440: 280b, 0x480: 670a, 0x4c0: 270e}}
    run: |
      C.BSTART.STD FALL
      hl.mul a1, a2, ->ra, a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      hl.mul a5, a2, ->ra, a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      hl.mul s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      hl.mul s3, a2, ->ra, s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xef9, a4: 0xb28, a7: 0xa67, s2: 0xe27, x3: 22}
  - name: a quotient, then a sum, at 1 to 4
    given: {a1: 0x71d, a2: 3, a3: 0x121, a5: 0x1db5, a6: 0x32e, s0: 0x1df1, s1: 0xad9, s3: 0x471, s4: 0x206}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x126, a4: 0x333, a7: 0xade, s2: 0x20b, x3: 6}
  - name: a quotient, then a sum, at 5 to 8
    given: {a1: 0x141f, a2: 3, a3: 0xe02, a5: 0x1077, a6: 0xdba, s0: 0xdef, s1: 0x7c1, s3: 0x2460, s4: 0x403}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0xe07, a4: 0xdbf, a7: 0x7c6, s2: 0x408, x3: 22}
  - name: a quotient, then a shift, at 1 to 4
    given: {a1: 0x2571, a2: 3, a3: 0xab45, a5: 0x22cb, a6: 0xa475, s0: 0x18bd, s1: 0x8c05, s3: 0x6d2, s4: 0x7e55}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      srai a3, 4, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      srai a6, 4, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      srai s1, 4, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      srai s4, 4, ->s2
      C.BSTOP
    expect: {a0: 0xab4, a4: 0xa47, a7: 0x8c0, s2: 0x7e5, x3: 6}
  - name: a quotient, then a shift, at 5 to 8
    given: {a1: 0x60c, a2: 3, a3: 0xcf85, a5: 0x2115, a6: 0x5525, s0: 0x2478, s1: 0x2035, s3: 0x4b6, s4: 0x9005}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      srai a3, 4, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      srai a6, 4, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      srai s1, 4, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      srai s4, 4, ->s2
      C.BSTOP
    expect: {a0: 0xcf8, a4: 0x552, a7: 0x203, s2: 0x900, x3: 22}
  - name: a quotient, then a bit field, at 1 to 4
    given: {a1: 0x23d3, a2: 3, a3: 0xce5, a5: 0xf4e, a6: 0xd4e5, s0: 0x2388, s1: 0x18c5, s3: 0xcc3, s4: 0x58f5}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      bxs a3, 4, 48, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      bxs a6, 4, 48, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      bxs s1, 4, 48, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      bxs s4, 4, 48, ->s2
      C.BSTOP
    expect: {a0: 0xce, a4: 0xd4e, a7: 0x18c, s2: 0x58f, x3: 6}
  - name: a quotient, then a bit field, at 5 to 8
    given: {a1: 0x29a6, a2: 3, a3: 0xc565, a5: 0x1263, a6: 0xaf45, s0: 0xb3d, s1: 0x2c15, s3: 0x2787, s4: 0xc925}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      bxs a3, 4, 48, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      bxs a6, 4, 48, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      bxs s1, 4, 48, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      bxs s4, 4, 48, ->s2
      C.BSTOP
    expect: {a0: 0xc56, a4: 0xaf4, a7: 0x2c1, s2: 0xc92, x3: 22}
  - name: a quotient, then a selection, at 1 to 4
    given: {a1: 0x248d, a2: 3, a3: 0x259, a5: 0xec1, a6: 0x6e2, s0: 0x30c, s1: 0xb10, s3: 0x2b08, s4: 0x409}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      csel a2, a3, zero, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      csel a2, a6, zero, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      csel a2, s1, zero, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      csel a2, s4, zero, ->s2
      C.BSTOP
    expect: {a0: 0x259, a4: 0x6e2, a7: 0xb10, s2: 0x409, x3: 6}
  - name: a quotient, then a selection, at 5 to 8
    given: {a1: 0x2e02, a2: 3, a3: 0x382, a5: 0x2d1e, a6: 0xc5e, s0: 0x1e36, s1: 0xe0, s3: 0xb7c, s4: 0xe7d}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      csel a2, a3, zero, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      csel a2, a6, zero, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      csel a2, s1, zero, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      csel a2, s4, zero, ->s2
      C.BSTOP
    expect: {a0: 0x382, a4: 0xc5e, a7: 0xe0, s2: 0xe7d, x3: 22}
  - name: a quotient, then a comparison, at 1 to 4
    given: {a1: 0xde0, a2: 3, a4: 0x8e2, a6: 0x168, s0: 0x16ad}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      cmp.nei zero, 5, ->a0
      div a4, a2, ->a3
      addi x3, 1, ->x3
      cmp.nei zero, 5, ->a3
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*2
      cmp.nei zero, 5, ->a5
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*3
      cmp.nei zero, 5, ->a7
      C.BSTOP
    expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6}
  - name: a quotient, then a comparison, at 5 to 8
    given: {a1: 0x24cc, a2: 3, a4: 0x15a2, a6: 0x246, s0: 0x18f6}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      cmp.nei zero, 5, ->a0
      div a4, a2, ->a3
      (addi x3, 1, ->x3)*5
      cmp.nei zero, 5, ->a3
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*6
      cmp.nei zero, 5, ->a5
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*7
      cmp.nei zero, 5, ->a7
      C.BSTOP
    expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 22}
  - name: a quotient, then a product, at 1 to 4
    given: {a1: 0x2982, a2: 3, a3: 0x5555555555555837, a5: 0x14a0, a6: 0x5555555555555897, s0: 0xeb2, s1: 0x55555555555555b5, s3: 0x2d15, s4: 0x2a8}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      mul a3, a2, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      mul a6, a2, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a2, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0x8a5, a4: 0x9c5, a7: 0x11f, s2: 0x7f8, x3: 6}
  - name: a quotient, then a product, at 5 to 8
    given: {a1: 0xec7, a2: 3, a3: 0xaaaaaaaaaaaaae5d, a5: 0xf99, a6: 0xaaaaaaaaaaaaab70, s0: 0x1f86, s1: 0xaaaaaaaaaaaaafd1, s3: 0x2142, s4: 0x5555555555555892}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      mul a3, a2, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a2, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a2, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0xb17, a4: 0x250, a7: 0xf73, s2: 0x9b6, x3: 22}
  - name: a quotient, then a high product, at 1 to 4
    given: {a1: 0x1acd, a2: 3, a3: 0x11080000, a4: 0x800000000000, a6: 0x20f4, a7: 0xea80000, s1: 0x285, s2: 0x7360000, s4: 0x2a2d, s5: 0x8d20000}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      hl.mul a3, a4, ->ra, a0
      div a6, a2, ->a5
      addi x3, 1, ->x3
      hl.mul a7, a4, ->ra, a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      hl.mul s2, a4, ->ra, s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      hl.mul s5, a4, ->ra, s3
      C.BSTOP
    expect: {a0: 0x884, a5: 0x754, s0: 0x39b, s3: 0x469, x3: 6}
  - name: a quotient, then a high product, at 5 to 8
    given: {a1: 0xb61, a2: 3, a3: 0x197c0000, a4: 0x800000000000, a6: 0xa71, a7: 0x77a0000, s1: 0x166e, s2: 0x11340000, s4: 0x211e, s5: 0x12000000}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.mul a3, a4, ->ra, a0
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      hl.mul a7, a4, ->ra, a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      hl.mul s2, a4, ->ra, s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      hl.mul s5, a4, ->ra, s3
      C.BSTOP
    expect: {a0: 0xcbe, a5: 0x3bd, s0: 0x89a, s3: 0x900, x3: 22}
  - name: a quotient, then a quotient, at 1 to 4
    given: {a1: 0x1b42, a2: 3, a3: 0x8ac, a5: 0x2e95, a6: 0x265e, s0: 0x1173, s1: 0x9f6, s3: 0x2b6e, s4: 0x7c5}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a3, a2, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      div a6, a2, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a2, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0x2e4, a4: 0xcca, a7: 0x352, s2: 0x297, x3: 6}
  - name: a quotient, then a quotient, at 5 to 8
    given: {a1: 0xcc9, a2: 3, a3: 0x17be, a5: 0x690, a6: 0x780, s0: 0x2af9, s1: 0x23c7, s3: 0x2e56, s4: 0xc1b}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      div a3, a2, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a2, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a2, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0x7ea, a4: 0x280, a7: 0xbed, s2: 0x409, x3: 22}
  - name: a quotient, then a remainder, at 1 to 4
    given: {a1: 0x2580, a2: 3, a3: 0x2800000000f3a, a4: 0x800000000000, a6: 0x292e, a7: 0x2800000000f9f, s1: 0x1389, s2: 0x28000000001b2, s4: 0x16aa, s5: 0x28000000007b4}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      hl.div a3, a4, ->ra, a0
      div a6, a2, ->a5
      addi x3, 1, ->x3
      hl.div a7, a4, ->ra, a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      hl.div s2, a4, ->ra, s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      hl.div s5, a4, ->ra, s3
      C.BSTOP
    expect: {a0: 0xf3a, a5: 0xf9f, ra: 5, s0: 0x1b2, s3: 0x7b4, x3: 6}
  - name: a quotient, then a remainder, at 5 to 8
    given: {a1: 0x187e, a2: 3, a3: 0x28000000008b1, a4: 0x800000000000, a6: 0x7ef, a7: 0x2800000000e7f, s1: 0x278d, s2: 0x28000000006a4, s4: 0x124b, s5: 0x2800000000e02}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.div a3, a4, ->ra, a0
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      hl.div a7, a4, ->ra, a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      hl.div s2, a4, ->ra, s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      hl.div s5, a4, ->ra, s3
      C.BSTOP
    expect: {a0: 0x8b1, a5: 0xe7f, ra: 5, s0: 0x6a4, s3: 0xe02, x3: 22}
  - name: a quotient, then a load, at 1 to 4
    given: {a1: 0xab3, a2: 3, a3: 0x400, a5: 0x15a8, a6: 0x440, s0: 0x1785, s1: 0x480, s3: 0x2b56, s4: 0x4c0, memory: {0x400: 720a, 0x440: 6c0a, 0x480: 1901, 0x4c0: cb}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      ldi [a3, 0], ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xa72, a4: 0xa6c, a7: 0x119, s2: 0xcb, x3: 6}
  - name: a quotient, then a load, at 5 to 8
    given: {a1: 0x2829, a2: 3, a3: 0x400, a5: 0x234, a6: 0x440, s0: 0xb4c, s1: 0x480, s3: 0x2316, s4: 0x4c0, memory: {0x400: b103, 0x440: 640a, 0x480: c705, 0x4c0: cc02}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0x3b1, a4: 0xa64, a7: 0x5c7, s2: 0x2cc, x3: 22}
  - name: a quotient, then a pair's first, at 1 to 4
    given: {a1: 0x1209, a2: 3, a3: 0x400, a5: 0x1d43, a6: 0x440, s0: 0x6cf, s1: 0x480, s3: 0x188a, s4: 0x4c0, memory: {0x400: 7901000000000000 09, 0x440: ba02000000000000 09, 0x480: 6f03000000000000 09, 0x4c0: a30e000000000000 09}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      hl.ldip [a3, 0], ->a0, ra
      div a5, a2, ->a4
      addi x3, 1, ->x3
      hl.ldip [a6, 0], ->a4, ra
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      hl.ldip [s1, 0], ->a7, ra
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      hl.ldip [s4, 0], ->s2, ra
      C.BSTOP
    expect: {a0: 0x179, a4: 0x2ba, a7: 0x36f, ra: 9, s2: 0xea3, x3: 6}
  - name: a quotient, then a pair's first, at 5 to 8
    given: {a1: 0x2ceb, a2: 3, a3: 0x400, a5: 0x2b74, a6: 0x440, s0: 0x1323, s1: 0x480, s3: 0x2cfa, s4: 0x4c0, memory: {0x400: ff05000000000000 09, 0x440: 6a07000000000000 09, 0x480: f404000000000000 09, 0x4c0: 4a07000000000000 09}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.ldip [a3, 0], ->a0, ra
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      hl.ldip [a6, 0], ->a4, ra
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      hl.ldip [s1, 0], ->a7, ra
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      hl.ldip [s4, 0], ->s2, ra
      C.BSTOP
    expect: {a0: 0x5ff, a4: 0x76a, a7: 0x4f4, ra: 9, s2: 0x74a, x3: 22}
  - name: a quotient, then a pair's second, at 1 to 4
    given: {a1: 0x2d09, a2: 3, a3: 0x400, a5: 0x1305, a6: 0x440, s0: 0x1e24, s1: 0x480, s3: 0xe88, s4: 0x4c0, memory: {0x400: 0900000000000000 6005, 0x440: 0900000000000000 3b06, 0x480: 0900000000000000 710c, 0x4c0: 0900000000000000 290b}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      hl.ldip [a3, 0], ->ra, a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      hl.ldip [a6, 0], ->ra, a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      hl.ldip [s1, 0], ->ra, a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      hl.ldip [s4, 0], ->ra, s2
      C.BSTOP
    expect: {a0: 0x560, a4: 0x63b, a7: 0xc71, ra: 9, s2: 0xb29, x3: 6}
  - name: a quotient, then a pair's second, at 5 to 8
    given: {a1: 0x1c8, a2: 3, a3: 0x400, a5: 0xcd2, a6: 0x440, s0: 0x1443, s1: 0x480, s3: 0x3cc, s4: 0x4c0, memory: {0x400: 0900000000000000 980e, 0x440: 0900000000000000 a909, 0x480: 0900000000000000 a003, 0x4c0: 0900000000000000 4e09}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.ldip [a3, 0], ->ra, a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      hl.ldip [a6, 0], ->ra, a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      hl.ldip [s1, 0], ->ra, a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      hl.ldip [s4, 0], ->ra, s2
      C.BSTOP
    expect: {a0: 0xe98, a4: 0x9a9, a7: 0x3a0, ra: 9, s2: 0x94e, x3: 22}
  - name: a quotient, then a load's new base, at 1 to 4
    given: {a1: 0x2802, a2: 3, a3: 0xb00, a4: 0x30d, a6: 0x22ce, a7: 0xfffffffffffffba9, s1: 0x14b8, s2: 0xfffffffffffffdcb, s4: 0xb85, s5: 0xfffffffffffff85d}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      hl.lb.po [a3, a4], ->ra, a0
      div a6, a2, ->a5
      addi x3, 1, ->x3
      hl.lb.po [a3, a7], ->ra, a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      hl.lb.po [a3, s2], ->ra, s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      hl.lb.po [a3, s5], ->ra, s3
      C.BSTOP
    expect: {a0: 0xe0d, a5: 0x6a9, s0: 0x8cb, s3: 0x35d, x3: 6}
  - name: a quotient, then a load's new base, at 5 to 8
    given: {a1: 0x2928, a2: 3, a3: 0xb00, a4: 44, a6: 0x2877, a7: 0xfffffffffffffbd2, s1: 0x25e9, s2: 0xfffffffffffff5a1, s4: 0x2afc, s5: 0x171}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.lb.po [a3, a4], ->ra, a0
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      hl.lb.po [a3, a7], ->ra, a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      hl.lb.po [a3, s2], ->ra, s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      hl.lb.po [a3, s5], ->ra, s3
      C.BSTOP
    expect: {a0: 0xb2c, a5: 0x6d2, s0: 0xa1, s3: 0xc71, x3: 22}
  - name: a quotient, then a store's new base, at 1 to 4
    given: {a1: 0xa6b, a2: 3, a3: 0xb00, a4: 0x208, a6: 0x2886, a7: -126, s1: 0x5c4, s2: 0xfffffffffffffa6e, s4: 0x10fe, s5: 0xfffffffffffffc9d}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      hl.sb.po x3, [a3, a4], ->a0
      div a6, a2, ->a5
      addi x3, 1, ->x3
      hl.sb.po x3, [a3, a7], ->a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      hl.sb.po x3, [a3, s2], ->s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      hl.sb.po x3, [a3, s5], ->s3
      C.BSTOP
    expect: {a0: 0xd08, a5: 0xa82, s0: 0x56e, s3: 0x79d, x3: 6, memory: {0xb00: 06}}
  - name: a quotient, then a store's new base, at 5 to 8
    given: {a1: 0x465, a2: 3, a3: 0xb00, a4: -9, a6: 0x13ef, a7: -84, s1: 0xace, s2: 0xfffffffffffff7a9, s4: 0x561, s5: 0xfffffffffffff928}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      hl.sb.po x3, [a3, a4], ->a0
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      hl.sb.po x3, [a3, a7], ->a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      hl.sb.po x3, [a3, s2], ->s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      hl.sb.po x3, [a3, s5], ->s3
      C.BSTOP
    expect: {a0: 0xaf7, a5: 0xaac, s0: 0x2a9, s3: 0x428, x3: 22, memory: {0xb00: 16}}
  - name: a quotient, then an atomic, at 1 to 4
    given: {a1: 0x14f1, a2: 3, a3: 0x400, a5: 0x1aac, a6: 0x440, s0: 0x1eb1, s1: 0x480, s3: 0x2469, s4: 0x4c0, memory: {0x400: 8a02, 0x440: 8006, 0x480: b302, 0x4c0: 9f07}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      ld.add [a3], a2, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      ld.add [a6], a2, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      ld.add [s4], a2, ->s2
      C.BSTOP
    expect: {a0: 0x28a, a4: 0x680, a7: 0x2b3, s2: 0x79f, x3: 6, memory: {0x400: 8d, 0x440: 83, 0x480: b6, 0x4c0: a2}}
  - name: a quotient, then an atomic, at 5 to 8
    given: {a1: 0x195f, a2: 3, a3: 0x400, a5: 0x1be4, a6: 0x440, s0: 0x1f74, s1: 0x480, s3: 0x1290, s4: 0x4c0, memory: {0x400: 2305, 0x440: 7603, 0x480: d202, 0x4c0: 2a02}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      ld.add [a3], a2, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      ld.add [a6], a2, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      ld.add [s1], a2, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      ld.add [s4], a2, ->s2
      C.BSTOP
    expect: {a0: 0x523, a4: 0x376, a7: 0x2d2, s2: 0x22a, x3: 22, memory: {0x400: 26, 0x440: 79, 0x480: d5, 0x4c0: 2d}}
  - name: a quotient, then a reserved load, at 1 to 4
    given: {a1: 0x312, a2: 3, a3: 0x400, a5: 0xba, a6: 0x440, s0: 0x10d7, s1: 0x480, s3: 0x12ff, s4: 0x4c0, memory: {0x400: 8106, 0x440: b709, 0x480: 3606, 0x4c0: 4601}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      lr.d [a3], ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      lr.d [a6], ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      lr.d [s1], ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      lr.d [s4], ->s2
      C.BSTOP
    expect: {a0: 0x681, a4: 0x9b7, a7: 0x636, s2: 0x146, x3: 6}
  - name: a quotient, then a reserved load, at 5 to 8
    given: {a1: 0x2472, a2: 3, a3: 0x400, a5: 0x1e2d, a6: 0x440, s0: 0x1f47, s1: 0x480, s3: 0x1dd0, s4: 0x4c0, memory: {0x400: 2e0e, 0x440: c30b, 0x480: d1, 0x4c0: 3e09}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      lr.d [a3], ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      lr.d [a6], ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      lr.d [s1], ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      lr.d [s4], ->s2
      C.BSTOP
    expect: {a0: 0xe2e, a4: 0xbc3, a7: 0xd1, s2: 0x93e, x3: 22}
  - name: a quotient, then a failed SC, at 1 to 4
    given: {a1: 0x1272, a2: 3, a3: 0x400, a5: 0xc84, a6: 0x440, s0: 0xa8c, s1: 0x480, s3: 0x1674, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sc.d x3, [a3], ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      sc.d x3, [a6], ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      sc.d x3, [s1], ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      sc.d x3, [s4], ->s2
      C.BSTOP
    expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 6}
  - name: a quotient, then a failed SC, at 5 to 8
    given: {a1: 0x24f0, a2: 3, a3: 0x400, a5: 0x246, a6: 0x440, s0: 0x22f2, s1: 0x480, s3: 0x882, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      sc.d x3, [a3], ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      sc.d x3, [a6], ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      sc.d x3, [s1], ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      sc.d x3, [s4], ->s2
      C.BSTOP
    expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 22}
  - name: a quotient, then a floating sum, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x275d, a2: 3, a3: 0x8000000000000bdd, a5: 0x18ba, a6: 0x8000000000000062, s0: 0x1b8d, s1: 0x8000000000000a3f, s3: 0xcb7, s4: 0x8000000000000d64}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTART.FP FALL
      fsub.fd zero, a3, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      fsub.fd zero, a6, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      fsub.fd zero, s1, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      fsub.fd zero, s4, ->s2
      C.BSTOP
    expect: {a0: 0xbdd, a4: 98, a7: 0xa3f, s2: 0xd64, x3: 6}
  - name: a quotient, then a floating sum, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0xbc4, a2: 3, a3: 0x8000000000000d9d, a5: 0x795, a6: 0x8000000000000897, s0: 0x1eb1, s1: 0x8000000000000796, s3: 0xce1, s4: 0x800000000000023f}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fsub.fd zero, a3, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      fsub.fd zero, a6, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      fsub.fd zero, s1, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      fsub.fd zero, s4, ->s2
      C.BSTOP
    expect: {a0: 0xd9d, a4: 0x897, a7: 0x796, s2: 0x23f, x3: 22}
  - name: a quotient, then a floating quotient, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x174, a2: 3, a3: 0xd1b, a4: 0x3ff0000000000000, a6: 0x1470, a7: 0xa34, s1: 0x227d, s2: 0x5de, s4: 0x354, s5: 0x54f}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTART.FP FALL
      fdiv.fd a3, a4, ->a0
      div a6, a2, ->a5
      addi x3, 1, ->x3
      fdiv.fd a7, a4, ->a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      fdiv.fd s2, a4, ->s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      fdiv.fd s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xd1b, a5: 0xa34, s0: 0x5de, s3: 0x54f, x3: 6}
  - name: a quotient, then a floating quotient, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x295e, a2: 3, a3: 0x1bd, a4: 0x3ff0000000000000, a6: 0x2112, a7: 0xf13, s1: 0x2895, s2: 0x3e4, s4: 0x22ad, s5: 0x57c}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fdiv.fd a3, a4, ->a0
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      fdiv.fd a7, a4, ->a5
      div s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      fdiv.fd s2, a4, ->s0
      div s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      fdiv.fd s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x1bd, a5: 0xf13, s0: 0x3e4, s3: 0x57c, x3: 22}
  - name: a quotient, then a conversion, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x261f, a2: 3, a3: 0x4095040000000000, a5: 0x1a31, a6: 0x408b780000000000, s0: 0x2091, s1: 0x40a25c0000000000, s3: 0x12d2, s4: 0x4075600000000000}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTART.FP FALL
      fcvtz.fd2sd a3, ->a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      fcvtz.fd2sd a6, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      fcvtz.fd2sd s1, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      fcvtz.fd2sd s4, ->s2
      C.BSTOP
    expect: {a0: 0x541, a4: 0x36f, a7: 0x92e, s2: 0x156, x3: 6}
  - name: a quotient, then a conversion, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x19e9, a2: 3, a3: 0x409bbc0000000000, a5: 0x10ec, a6: 0x40a61a0000000000, s0: 0x1722, s1: 0x4097680000000000, s3: 0x555, s4: 0x40a7e00000000000}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fcvtz.fd2sd a3, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      fcvtz.fd2sd a6, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      fcvtz.fd2sd s1, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      fcvtz.fd2sd s4, ->s2
      C.BSTOP
    expect: {a0: 0x6ef, a4: 0xb0d, a7: 0x5da, s2: 0xbf0, x3: 22}
  - name: a quotient, then a system register, at 1 to 4
    given: {a1: 0x1e33, a2: 3, a3: 0xd4c, a5: 0x1584, a6: 0x47b, s0: 0x2085, s1: 0x435, s3: 0x1710, s4: 0x342}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      div a5, a2, ->a4
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      div s0, a2, ->a7
      addi x3, 1, ->x3
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*2
      ssrset s4, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      C.BSTOP
    expect: {a0: 0xd4c, a4: 0x47b, a7: 0x435, s2: 0x342, x3: 3}
  - name: a quotient, then a system register, at 5 to 8
    given: {a1: 0xd8, a2: 3, a3: 0xc02, a5: 0x2022, a6: 0xd26, s0: 0x134a, s1: 0x678, s3: 0x1ce9, s4: 0x5a3}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*3
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      div a5, a2, ->a4
      (addi x3, 1, ->x3)*4
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*5
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      div s3, a2, ->s2
      (addi x3, 1, ->x3)*6
      ssrset s4, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      C.BSTOP
    expect: {a0: 0xc02, a4: 0xd26, a7: 0x678, s2: 0x5a3, x3: 18}
  - name: a quotient, then a frame restore, at 1 to 4
    given: {sp: 0x400, a1: 0x19b, a2: 3, a4: 0x2193, a6: 0x2022, s0: 0x17b5, memory: {0x408: 4908, 0x448: b805, 0x488: 0f05, 0x4c8: f202}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      div a4, a2, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
    expect: {sp: 0x4d0, a0: 0x849, a3: 0x5b8, a5: 0x50f, a7: 0x2f2, x3: 6}
  - name: a quotient, then a frame restore, at 5 to 8
    given: {sp: 0x400, a1: 0x1668, a2: 3, a4: 0x204f, a6: 0xa20, s0: 0x1d7c, memory: {0x408: 3b05, 0x448: 2c01, 0x488: 860c, 0x4c8: 8b08}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      div a4, a2, ->a3
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      div a6, a2, ->a5
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
    expect: {sp: 0x4d0, a0: 0x53b, a3: 0x12c, a5: 0xc86, a7: 0x88b, x3: 22}
  - name: a remainder, then a sum, at 1 to 4
    given: {a1: 0x2800000000af3, a2: 0x800000000000, a3: 0xa21, a5: 0x2800000000ebb, a6: 0xd29, s0: 0x280000000093c, s1: 0x1f3, s3: 0x280000000079d, s4: 0x572}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      addi a3, 5, ->a0
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      hl.div s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      hl.div s3, a2, ->ra, s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0xa26, a4: 0xd2e, a7: 0x1f8, ra: 5, s2: 0x577, x3: 6}
  - name: a remainder, then a sum, at 5 to 8
    given: {a1: 0x2800000000ab5, a2: 0x800000000000, a3: 0xbb5, a5: 0x280000000004d, a6: 0x5ba, s0: 0x2800000000b15, s1: 0xaba, s3: 0x2800000000324, s4: 0x3c2}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      hl.div a5, a2, ->ra, a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      hl.div s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      hl.div s3, a2, ->ra, s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0xbba, a4: 0x5bf, a7: 0xabf, ra: 5, s2: 0x3c7, x3: 22}
  - name: a remainder, then a product, at 1 to 4
    given: {a1: 0x2800000000dad, a2: 0x800000000000, a3: 0x555555555555591b, a4: 3, a6: 0x2800000000418, a7: 0x344, s1: 0x280000000036f, s2: 0x55555555555559b4, s4: 0x2800000000e75, s5: 0xaaaaaaaaaaaaacc0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      mul a3, a4, ->a0
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      mul a7, a4, ->a5
      hl.div s1, a2, ->ra, s0
      (addi x3, 1, ->x3)*2
      mul s2, a4, ->s0
      hl.div s4, a2, ->ra, s3
      (addi x3, 1, ->x3)*3
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xb51, a5: 0x9cc, ra: 5, s0: 0xd1c, s3: 0x640, x3: 6}
  - name: a remainder, then a product, at 5 to 8
    given: {a1: 0x2800000000771, a2: 0x800000000000, a3: 0xaaaaaaaaaaaaac3a, a4: 3, a6: 0x2800000000525, a7: 0x1cd, s1: 0x280000000010b, s2: 0xaaaaaaaaaaaaac7b, s4: 0x2800000000641, s5: 0xaaaaaaaaaaaaaab3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      (addi x3, 1, ->x3)*4
      mul a3, a4, ->a0
      hl.div a6, a2, ->ra, a5
      (addi x3, 1, ->x3)*5
      mul a7, a4, ->a5
      hl.div s1, a2, ->ra, s0
      (addi x3, 1, ->x3)*6
      mul s2, a4, ->s0
      hl.div s4, a2, ->ra, s3
      (addi x3, 1, ->x3)*7
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x4ae, a5: 0x567, ra: 5, s0: 0x571, s3: 25, x3: 22}
  - name: a remainder, then a quotient, at 1 to 4
    given: {a1: 0x28000000001ae, a2: 0x800000000000, a3: 0x270c, a4: 3, a6: 0x280000000014e, a7: 0x14f4, s1: 0x28000000001a7, s2: 0xb73, s4: 0x2800000000a20, s5: 0x19a4}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      div a3, a4, ->a0
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      div a7, a4, ->a5
      hl.div s1, a2, ->ra, s0
      (addi x3, 1, ->x3)*2
      div s2, a4, ->s0
      hl.div s4, a2, ->ra, s3
      (addi x3, 1, ->x3)*3
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xd04, a5: 0x6fc, ra: 5, s0: 0x3d1, s3: 0x88c, x3: 6}
  - name: a remainder, then a quotient, at 5 to 8
    given: {a1: 0x280000000071e, a2: 0x800000000000, a3: 0x1f20, a4: 3, a6: 0x28000000005aa, a7: 0x1a52, s1: 0x2800000000ab6, s2: 0x10a4, s4: 0x2800000000f7f, s5: 0x1707}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      (addi x3, 1, ->x3)*4
      div a3, a4, ->a0
      hl.div a6, a2, ->ra, a5
      (addi x3, 1, ->x3)*5
      div a7, a4, ->a5
      hl.div s1, a2, ->ra, s0
      (addi x3, 1, ->x3)*6
      div s2, a4, ->s0
      hl.div s4, a2, ->ra, s3
      (addi x3, 1, ->x3)*7
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xa60, a5: 0x8c6, ra: 5, s0: 0x58c, s3: 0x7ad, x3: 22}
  - name: a remainder, then a load, at 1 to 4
    given: {a1: 0x2800000000624, a2: 0x800000000000, a3: 0x400, a5: 0x28000000009bf, a6: 0x440, s0: 0x2800000000634, s1: 0x480, s3: 0x280000000043c, s4: 0x4c0, memory: {0x400: 5e0d, 0x440: af0b, 0x480: 0607, 0x4c0: 7b0d}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      ldi [a3, 0], ->a0
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      hl.div s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      hl.div s3, a2, ->ra, s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xd5e, a4: 0xbaf, a7: 0x706, ra: 5, s2: 0xd7b, x3: 6}
  - name: a remainder, then a load, at 5 to 8
    given: {a1: 0x2800000000f3d, a2: 0x800000000000, a3: 0x400, a5: 0x2800000000c6f, a6: 0x440, s0: 0x2800000000742, s1: 0x480, s3: 0x2800000000bb6, s4: 0x4c0, memory: {0x400: 0401, 0x440: 970b, 0x480: c606, 0x4c0: 3d08}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      hl.div a5, a2, ->ra, a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      hl.div s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      hl.div s3, a2, ->ra, s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0x104, a4: 0xb97, a7: 0x6c6, ra: 5, s2: 0x83d, x3: 22}
  - name: a load, then a sum, at 1 to 4
    given: {a2: 0x19a, a4: 0x440, a5: 0x13d, a7: 0x480, s0: 0xf95, s2: 0x4c0, s3: 0xd6d, memory: {0x400: 9f0c, 0x440: f40a, 0x480: df0d, 0x4c0: 8c03}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x19f, a3: 0x142, a6: 0xf9a, s1: 0xd72, x3: 6}
  - name: a load, then a sum, at 5 to 8
    given: {a2: 0xac5, a4: 0x440, a5: 0xc94, a7: 0x480, s0: 0x5ff, s2: 0x4c0, s3: 0x974, memory: {0x400: d60b, 0x440: 9301, 0x480: 840e, 0x4c0: 400b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xaca, a3: 0xc99, a6: 0x604, s1: 0x979, x3: 22}
  - name: a load, then a shift, at 1 to 4
    given: {a2: 0xc445, a4: 0x440, a5: 0x6e05, a7: 0x480, s0: 0x8e25, s2: 0x4c0, s3: 0xada5, memory: {0x400: 5c0a, 0x440: 3a0e, 0x480: ed06, 0x4c0: 910a}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      srai a2, 4, ->a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      srai a5, 4, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      srai s0, 4, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      srai s3, 4, ->s1
      C.BSTOP
    expect: {a0: 0xc44, a3: 0x6e0, a6: 0x8e2, s1: 0xada, x3: 6}
  - name: a load, then a shift, at 5 to 8
    given: {a2: 0xc645, a4: 0x440, a5: 0x3595, a7: 0x480, s0: 0x1535, s2: 0x4c0, s3: 0x97e5, memory: {0x400: 470b, 0x440: 3d02, 0x480: f303, 0x4c0: 5b04}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      srai a2, 4, ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      srai a5, 4, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      srai s0, 4, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      srai s3, 4, ->s1
      C.BSTOP
    expect: {a0: 0xc64, a3: 0x359, a6: 0x153, s1: 0x97e, x3: 22}
  - name: a load, then a bit field, at 1 to 4
    given: {a2: 0xb135, a4: 0x440, a5: 0xc5d5, a7: 0x480, s0: 0x8cb5, s2: 0x4c0, s3: 0x435, memory: {0x400: 0607, 0x440: a802, 0x480: 120a, 0x4c0: b405}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      bxs a2, 4, 48, ->a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      bxs a5, 4, 48, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      bxs s0, 4, 48, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      bxs s3, 4, 48, ->s1
      C.BSTOP
    expect: {a0: 0xb13, a3: 0xc5d, a6: 0x8cb, s1: 67, x3: 6}
  - name: a load, then a bit field, at 5 to 8
    given: {a2: 0xc65, a4: 0x440, a5: 0xe685, a7: 0x480, s0: 0x8815, s2: 0x4c0, s3: 0xd195, memory: {0x400: f104, 0x440: 4a0e, 0x480: 160e, 0x4c0: 520c}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      bxs a2, 4, 48, ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      bxs a5, 4, 48, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      bxs s0, 4, 48, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      bxs s3, 4, 48, ->s1
      C.BSTOP
    expect: {a0: 0xc6, a3: 0xe68, a6: 0x881, s1: 0xd19, x3: 22}
  - name: a load, then a selection, at 1 to 4
    given: {a2: 3, a3: 0xf5d, a5: 0x440, a6: 0xcb, s0: 0x480, s1: 0x26a, s3: 0x4c0, s4: 52, memory: {0x400: 380c, 0x440: db05, 0x480: f60e, 0x4c0: e407}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      csel a2, a3, zero, ->a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      csel a2, a6, zero, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      csel a2, s1, zero, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      csel a2, s4, zero, ->s2
      C.BSTOP
    expect: {a0: 0xf5d, a4: 0xcb, a7: 0x26a, s2: 52, x3: 6}
  - name: a load, then a selection, at 5 to 8
    given: {a2: 3, a3: 0x88e, a5: 0x440, a6: 0xbaa, s0: 0x480, s1: 0x25a, s3: 0x4c0, s4: 0x865, memory: {0x400: 0f09, 0x440: 7909, 0x480: ce08, 0x4c0: 230e}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      csel a2, a3, zero, ->a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      csel a2, a6, zero, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      csel a2, s1, zero, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      csel a2, s4, zero, ->s2
      C.BSTOP
    expect: {a0: 0x88e, a4: 0xbaa, a7: 0x25a, s2: 0x865, x3: 22}
  - name: a load, then a comparison, at 1 to 4
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 8707, 0x440: e005, 0x480: c308, 0x4c0: e50d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      cmp.nei zero, 5, ->a0
      ldi [a3, 0], ->a2
      addi x3, 1, ->x3
      cmp.nei zero, 5, ->a2
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*2
      cmp.nei zero, 5, ->a4
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*3
      cmp.nei zero, 5, ->a6
      C.BSTOP
  - name: a load, then a comparison, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 720a, 0x440: de04, 0x480: 140d, 0x4c0: f103}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      cmp.nei zero, 5, ->a0
      ldi [a3, 0], ->a2
      (addi x3, 1, ->x3)*5
      cmp.nei zero, 5, ->a2
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*6
      cmp.nei zero, 5, ->a4
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*7
      cmp.nei zero, 5, ->a6
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 22}
  - name: a load, then a product, at 1 to 4
    given: {a2: 0x289, a3: 3, a5: 0x440, a6: 0xaaaaaaaaaaaaae1f, s0: 0x480, s1: 0xaaaaaaaaaaaaac79, s3: 0x4c0, s4: 0x5555555555555887, memory: {0x400: 500c, 0x440: 9c0c, 0x480: e103, 0x4c0: 370d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      mul a2, a3, ->a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x79b, a4: 0xa5d, a7: 0x56b, s2: 0x995, x3: 6}
  - name: a load, then a product, at 5 to 8
    given: {a2: 0x55555555555555f3, a3: 3, a5: 0x440, a6: 0xaaaaaaaaaaaaab12, s0: 0x480, s1: 0x55555555555559cc, s3: 0x4c0, s4: 0x241, memory: {0x400: 5501, 0x440: 4709, 0x480: 5709, 0x4c0: 1f02}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x1d9, a4: 0x136, a7: 0xd64, s2: 0x6c3, x3: 22}
  - name: a load, then a high product, at 1 to 4
    given: {a2: 0x5660000, a3: 0x800000000000, a5: 0x440, a6: 0x17bc0000, s0: 0x480, s1: 0xf8e0000, s3: 0x4c0, s4: 0x5800000, memory: {0x400: 5009, 0x440: 890f, 0x480: ad0b, 0x4c0: b90e}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      hl.mul a2, a3, ->ra, a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      hl.mul a6, a3, ->ra, a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      hl.mul s1, a3, ->ra, a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      hl.mul s4, a3, ->ra, s2
      C.BSTOP
    expect: {a0: 0x2b3, a4: 0xbde, a7: 0x7c7, s2: 0x2c0, x3: 6}
  - name: a load, then a high product, at 5 to 8
    given: {a2: 0x128e0000, a3: 0x800000000000, a5: 0x440, a6: 0x15b80000, s0: 0x480, s1: 0xb480000, s3: 0x4c0, s4: 0xdec0000, memory: {0x400: ed06, 0x440: 3b04, 0x480: df0d, 0x4c0: 4a05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      hl.mul a2, a3, ->ra, a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      hl.mul a6, a3, ->ra, a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      hl.mul s1, a3, ->ra, a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      hl.mul s4, a3, ->ra, s2
      C.BSTOP
    expect: {a0: 0x947, a4: 0xadc, a7: 0x5a4, s2: 0x6f6, x3: 22}
  - name: a load, then a quotient, at 1 to 4
    given: {a2: 0x6fc, a3: 3, a5: 0x440, a6: 0x174f, s0: 0x480, s1: 0x2a87, s3: 0x4c0, s4: 0x1ec6, memory: {0x400: 6a01, 0x440: 5006, 0x480: 280d, 0x4c0: d802}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      div a2, a3, ->a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x254, a4: 0x7c5, a7: 0xe2d, s2: 0xa42, x3: 6}
  - name: a load, then a quotient, at 5 to 8
    given: {a2: 0xb37, a3: 3, a5: 0x440, a6: 0xf39, s0: 0x480, s1: 0x1cc2, s3: 0x4c0, s4: 0xd2f, memory: {0x400: 3309, 0x440: 9002, 0x480: 680e, 0x4c0: 3709}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x3bd, a4: 0x513, a7: 0x996, s2: 0x465, x3: 22}
  - name: a load, then a remainder, at 1 to 4
    given: {a2: 0x28000000003c3, a3: 0x800000000000, a5: 0x440, a6: 0x2800000000546, s0: 0x480, s1: 0x2800000000727, s3: 0x4c0, s4: 0x2800000000182, memory: {0x400: 4a05, 0x440: 1201, 0x480: f80c, 0x4c0: 880d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      hl.div a2, a3, ->ra, a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      hl.div a6, a3, ->ra, a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      hl.div s1, a3, ->ra, a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      hl.div s4, a3, ->ra, s2
      C.BSTOP
    expect: {a0: 0x3c3, a4: 0x546, a7: 0x727, ra: 5, s2: 0x182, x3: 6}
  - name: a load, then a remainder, at 5 to 8
    given: {a2: 0x280000000084c, a3: 0x800000000000, a5: 0x440, a6: 0x28000000004f2, s0: 0x480, s1: 0x2800000000065, s3: 0x4c0, s4: 0x2800000000f18, memory: {0x400: 0208, 0x440: 940f, 0x480: 3309, 0x4c0: 8908}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      hl.div a2, a3, ->ra, a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      hl.div a6, a3, ->ra, a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      hl.div s1, a3, ->ra, a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      hl.div s4, a3, ->ra, s2
      C.BSTOP
    expect: {a0: 0x84c, a4: 0x4f2, a7: 101, ra: 5, s2: 0xf18, x3: 22}
  - name: a load, then a load, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 2c04, 0x440: c90e, 0x480: bc0b, 0x4c0: 5e0c, 0x500: c007, 0x540: 6e0f, 0x580: a105, 0x5c0: c602}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xec9, a3: 0xc5e, a6: 0xf6e, s1: 0x2c6, x3: 6}
  - name: a load, then a load, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: dc0a, 0x440: 3e06, 0x480: 0408, 0x4c0: 5a0e, 0x500: 50, 0x540: 5f02, 0x580: 4108, 0x5c0: e70d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x63e, a3: 0xe5a, a6: 0x25f, s1: 0xde7, x3: 22}
  - name: a load, then a pair's first, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 3a0e, 0x440: 9c00000000000000 09, 0x481: 0a, 0x4c0: 8d0c000000000000 09, 0x500: bd01, 0x540: 2a0c000000000000 09, 0x580: 5403, 0x5c0: 6c05000000000000 09}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      hl.ldip [a2, 0], ->a0, ra
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      hl.ldip [a5, 0], ->a3, ra
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      hl.ldip [s0, 0], ->a6, ra
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      hl.ldip [s3, 0], ->s1, ra
      C.BSTOP
    expect: {a0: 0x9c, a3: 0xc8d, a6: 0xc2a, ra: 9, s1: 0x56c, x3: 6}
  - name: a load, then a pair's first, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: c10c, 0x440: d408000000000000 09, 0x480: 1b0b, 0x4c0: 670b000000000000 09, 0x500: 8905, 0x540: bc04000000000000 09, 0x580: f40c, 0x5c0: 510a000000000000 09}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      hl.ldip [a2, 0], ->a0, ra
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      hl.ldip [a5, 0], ->a3, ra
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      hl.ldip [s0, 0], ->a6, ra
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      hl.ldip [s3, 0], ->s1, ra
      C.BSTOP
    expect: {a0: 0x8d4, a3: 0xb67, a6: 0x4bc, ra: 9, s1: 0xa51, x3: 22}
  - name: a load, then a pair's second, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: f70d, 0x440: 0900000000000000 9f08, 0x480: 8f0c, 0x4c0: 0900000000000000 3002, 0x500: 8f09, 0x540: 0900000000000000 ca01, 0x580: e102, 0x5c0: 0900000000000000 9b0d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      hl.ldip [a2, 0], ->ra, a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      hl.ldip [a5, 0], ->ra, a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      hl.ldip [s0, 0], ->ra, a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      hl.ldip [s3, 0], ->ra, s1
      C.BSTOP
    expect: {a0: 0x89f, a3: 0x230, a6: 0x1ca, ra: 9, s1: 0xd9b, x3: 6}
  - name: a load, then a pair's second, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: ab04, 0x440: 0900000000000000 6d09, 0x480: 69, 0x4c0: 0900000000000000 500e, 0x500: fd0c, 0x540: 0900000000000000 3d03, 0x580: 020b, 0x5c0: 0900000000000000 87}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      hl.ldip [a2, 0], ->ra, a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      hl.ldip [a5, 0], ->ra, a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      hl.ldip [s0, 0], ->ra, a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      hl.ldip [s3, 0], ->ra, s1
      C.BSTOP
    expect: {a0: 0x96d, a3: 0xe50, a6: 0x33d, ra: 9, s1: 0x87, x3: 22}
  - name: a load, then a load's new base, at 1 to 4
    given: {a2: 0xb00, a3: 0xfffffffffffff631, a5: 0x440, a6: 0xfffffffffffffbdb, s0: 0x480, s1: 0x42a, s3: 0x4c0, s4: 0xfffffffffffff6e3, memory: {0x400: 820d, 0x440: a00b, 0x480: d502, 0x4c0: ae08}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      hl.lb.po [a2, a3], ->ra, a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      hl.lb.po [a2, a6], ->ra, a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      hl.lb.po [a2, s1], ->ra, a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      hl.lb.po [a2, s4], ->ra, s2
      C.BSTOP
    expect: {a0: 0x131, a4: 0x6db, a7: 0xf2a, s2: 0x1e3, x3: 6}
  - name: a load, then a load's new base, at 5 to 8
    given: {a2: 0xb00, a3: 0x95, a5: 0x440, a6: 0x2b4, s0: 0x480, s1: 0xfffffffffffffee3, s3: 0x4c0, s4: 0xfffffffffffff567, memory: {0x400: ba04, 0x440: 7f04, 0x480: 9d03, 0x4c0: c801}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      hl.lb.po [a2, a3], ->ra, a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      hl.lb.po [a2, a6], ->ra, a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      hl.lb.po [a2, s1], ->ra, a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      hl.lb.po [a2, s4], ->ra, s2
      C.BSTOP
    expect: {a0: 0xb95, a4: 0xdb4, a7: 0x9e3, s2: 103, x3: 22}
  - name: a load, then a store's new base, at 1 to 4
    given: {a2: 0xb00, a3: 0xfffffffffffff970, a5: 0x440, a6: 0xfffffffffffffdb3, s0: 0x480, s1: 0x392, s3: 0x4c0, s4: 127, memory: {0x400: 97, 0x440: 9f0f, 0x480: d407, 0x4c0: 920e}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      hl.sb.po x3, [a2, a3], ->a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      hl.sb.po x3, [a2, a6], ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      hl.sb.po x3, [a2, s1], ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      hl.sb.po x3, [a2, s4], ->s2
      C.BSTOP
    expect: {a0: 0x470, a4: 0x8b3, a7: 0xe92, s2: 0xb7f, x3: 6, memory: {0xb00: 06}}
  - name: a load, then a store's new base, at 5 to 8
    given: {a2: 0xb00, a3: 0xfffffffffffff50e, a5: 0x440, a6: 0xfffffffffffffde5, s0: 0x480, s1: 0xfffffffffffff674, s3: 0x4c0, s4: 0xfffffffffffffaef, memory: {0x400: 2804, 0x440: 620c, 0x480: 3107, 0x4c0: af0c}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      hl.sb.po x3, [a2, a3], ->a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      hl.sb.po x3, [a2, a6], ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      hl.sb.po x3, [a2, s1], ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      hl.sb.po x3, [a2, s4], ->s2
      C.BSTOP
    expect: {a0: 14, a4: 0x8e5, a7: 0x174, s2: 0x5ef, x3: 22, memory: {0xb00: 16}}
  - name: a load, then an atomic, at 1 to 4
    given: {a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 6c07, 0x440: 3b0c, 0x480: 230b, 0x4c0: 7402, 0x500: 8302, 0x540: 1b, 0x580: bc03, 0x5c0: d905}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ld.add [a2], a3, ->a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      ld.add [a6], a3, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      ld.add [s1], a3, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      ld.add [s4], a3, ->s2
      C.BSTOP
    expect: {a0: 0xc3b, a4: 0x274, a7: 27, s2: 0x5d9, x3: 6, memory: {0x440: 3e, 0x4c0: 77, 0x540: 1e, 0x5c0: dc}}
  - name: a load, then an atomic, at 5 to 8
    given: {a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: e007, 0x440: 8f04, 0x480: 6203, 0x4c0: 39, 0x500: 6d08, 0x540: 4109, 0x580: 5e01, 0x5c0: 010f}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      ld.add [a2], a3, ->a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      ld.add [a6], a3, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      ld.add [s1], a3, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      ld.add [s4], a3, ->s2
      C.BSTOP
    expect: {a0: 0x48f, a4: 57, a7: 0x941, s2: 0xf01, x3: 22, memory: {0x440: 92, 0x4c0: 3c, 0x540: 44, 0x5c0: 04}}
  - name: a load, then a reserved load, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 820c, 0x440: 3104, 0x480: 6f05, 0x4c0: 1002, 0x500: 420f, 0x540: 5b06, 0x580: 7b0b, 0x5c0: b204}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      lr.d [a2], ->a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      lr.d [a5], ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      lr.d [s0], ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      lr.d [s3], ->s1
      C.BSTOP
    expect: {a0: 0x431, a3: 0x210, a6: 0x65b, s1: 0x4b2, x3: 6}
  - name: a load, then a reserved load, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: c308, 0x440: cf0c, 0x480: 8207, 0x4c0: 6201, 0x500: 4004, 0x540: 2602, 0x580: dd08, 0x5c0: ad0e}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      lr.d [a2], ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      lr.d [a5], ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      lr.d [s0], ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      lr.d [s3], ->s1
      C.BSTOP
    expect: {a0: 0xccf, a3: 0x162, a6: 0x226, s1: 0xead, x3: 22}
  - name: a load, then a failed SC, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 2708, 0x480: 8b0b, 0x500: a20b, 0x580: ba04}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sc.d x3, [a2], ->a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      sc.d x3, [a5], ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      sc.d x3, [s0], ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      sc.d x3, [s3], ->s1
      C.BSTOP
    expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6}
  - name: a load, then a failed SC, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: e8, 0x480: 5607, 0x500: 1704, 0x580: 2606}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      sc.d x3, [a2], ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      sc.d x3, [a5], ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      sc.d x3, [s0], ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      sc.d x3, [s3], ->s1
      C.BSTOP
    expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 22}
  - name: a load, then a floating sum, at 1 to 4
    tags: [numeric-profile]
    given: {a2: 0x80000000000000b6, a4: 0x440, a5: 0x8000000000000104, a7: 0x480, s0: 0x8000000000000413, s2: 0x4c0, s3: 0x80000000000005b8, memory: {0x400: 13, 0x441: 03, 0x480: b80a, 0x4c0: 1d01}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTART.FP FALL
      fsub.fd zero, a2, ->a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      fsub.fd zero, a5, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      fsub.fd zero, s0, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      fsub.fd zero, s3, ->s1
      C.BSTOP
    expect: {a0: 0xb6, a3: 0x104, a6: 0x413, s1: 0x5b8, x3: 6}
  - name: a load, then a floating sum, at 5 to 8
    tags: [numeric-profile]
    given: {a2: 0x800000000000072e, a4: 0x440, a5: 0x8000000000000581, a7: 0x480, s0: 0x8000000000000538, s2: 0x4c0, s3: 0x8000000000000b3d, memory: {0x400: 5a02, 0x440: bb, 0x480: 0e0c, 0x4c0: 980e}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fsub.fd zero, a2, ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      fsub.fd zero, a5, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      fsub.fd zero, s0, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      fsub.fd zero, s3, ->s1
      C.BSTOP
    expect: {a0: 0x72e, a3: 0x581, a6: 0x538, s1: 0xb3d, x3: 22}
  - name: a load, then a floating quotient, at 1 to 4
    tags: [numeric-profile]
    given: {a2: 0xf48, a3: 0x3ff0000000000000, a5: 0x440, a6: 27, s0: 0x480, s1: 0xb25, s3: 0x4c0, s4: 0x9bb, memory: {0x400: 6809, 0x440: 0908, 0x480: 830e, 0x4c0: b309}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTART.FP FALL
      fdiv.fd a2, a3, ->a0
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      fdiv.fd a6, a3, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*2
      fdiv.fd s1, a3, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*3
      fdiv.fd s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xf48, a4: 27, a7: 0xb25, s2: 0x9bb, x3: 6}
  - name: a load, then a floating quotient, at 5 to 8
    tags: [numeric-profile]
    given: {a2: 0x9cc, a3: 0x3ff0000000000000, a5: 0x440, a6: 0xb8f, s0: 0x480, s1: 0x668, s3: 0x4c0, s4: 0x5d4, memory: {0x400: 5008, 0x440: 4702, 0x480: 20, 0x4c0: a405}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fdiv.fd a2, a3, ->a0
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*5
      fdiv.fd a6, a3, ->a4
      ldi [s0, 0], ->a7
      (addi x3, 1, ->x3)*6
      fdiv.fd s1, a3, ->a7
      ldi [s3, 0], ->s2
      (addi x3, 1, ->x3)*7
      fdiv.fd s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x9cc, a4: 0xb8f, a7: 0x668, s2: 0x5d4, x3: 22}
  - name: a load, then a conversion, at 1 to 4
    tags: [numeric-profile]
    given: {a2: 0x40a48e0000000000, a4: 0x440, a5: 0x40a7500000000000, a7: 0x480, s0: 0x4095ac0000000000, s2: 0x4c0, s3: 0x40a9960000000000, memory: {0x400: cd06, 0x440: 740f, 0x480: 9c01, 0x4c0: b902}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTART.FP FALL
      fcvtz.fd2sd a2, ->a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      fcvtz.fd2sd a5, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      fcvtz.fd2sd s0, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*3
      fcvtz.fd2sd s3, ->s1
      C.BSTOP
    expect: {a0: 0xa47, a3: 0xba8, a6: 0x56b, s1: 0xccb, x3: 6}
  - name: a load, then a conversion, at 5 to 8
    tags: [numeric-profile]
    given: {a2: 0x409c1c0000000000, a4: 0x440, a5: 0x408b880000000000, a7: 0x480, s0: 0x40a34c0000000000, s2: 0x4c0, s3: 0x4098280000000000, memory: {0x400: 5b0f, 0x440: 7a06, 0x480: 15, 0x4c0: 490e}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      C.BSTART.FP FALL
      fcvtz.fd2sd a2, ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*5
      fcvtz.fd2sd a5, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*6
      fcvtz.fd2sd s0, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*7
      fcvtz.fd2sd s3, ->s1
      C.BSTOP
    expect: {a0: 0x707, a3: 0x371, a6: 0x9a6, s1: 0x60a, x3: 22}
  - name: a load, then a system register, at 1 to 4
    given: {a2: 0xdf4, a4: 0x440, a5: 0xf54, a7: 0x480, s0: 0x9b0, s2: 0x4c0, s3: 0x8e, memory: {0x400: 660d, 0x440: ec07, 0x480: e504, 0x4c0: 5e0d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTART.SYS FALL
      ssrset a2, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ldi [a4, 0], ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*2
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      C.BSTOP
    expect: {a0: 0xdf4, a3: 0xf54, a6: 0x9b0, s1: 0x8e, x3: 3}
  - name: a load, then a system register, at 5 to 8
    given: {a2: 0xb2a, a4: 0x440, a5: 0x86d, a7: 0x480, s0: 0xdb5, s2: 0x4c0, s3: 0xa9, memory: {0x400: 730d, 0x440: e20a, 0x480: d605, 0x4c0: f002}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*3
      C.BSTART.SYS FALL
      ssrset a2, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ldi [a4, 0], ->a3
      (addi x3, 1, ->x3)*4
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*5
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      ldi [s2, 0], ->s1
      (addi x3, 1, ->x3)*6
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      C.BSTOP
    expect: {a0: 0xb2a, a3: 0x86d, a6: 0xdb5, s1: 0xa9, x3: 18}
  - name: a load, then a frame restore, at 1 to 4
    given: {sp: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, memory: {0x400: 6202, 0x448: 9e03, 0x480: a3, 0x4c8: c805, 0x500: 3c03, 0x548: 7d06, 0x580: f50b, 0x5c8: 8e03}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 80
      C.BSTART.STD FALL
      ldi [a3, 0], ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*2
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
    expect: {sp: 0x5d0, a0: 0x39e, a2: 0x5c8, a4: 0x67d, a6: 0x38e, x3: 6}
  - name: a load, then a frame restore, at 5 to 8
    given: {sp: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, memory: {0x400: 4a0a, 0x448: 5805, 0x480: 9809, 0x4c8: 600d, 0x500: 9407, 0x548: 8508, 0x580: 09, 0x5c8: fc0a}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 80
      C.BSTART.STD FALL
      ldi [a3, 0], ->a2
      (addi x3, 1, ->x3)*5
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      (addi x3, 1, ->x3)*6
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*7
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
    expect: {sp: 0x5d0, a0: 0x558, a2: 0xd60, a4: 0x885, a6: 0xafc, x3: 22}
  - name: a pair's first, then a sum, at 1 to 4
    given: {a2: 0xdd6, a4: 0x440, a5: 0x4c1, a7: 0x480, s0: 0xba2, s2: 0x4c0, s3: 0x513, memory: {0x400: 1601000000000000 09, 0x440: 7008000000000000 09, 0x480: ea0a000000000000 09, 0x4c0: e20a000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      addi a2, 5, ->a0
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      hl.ldip [s2, 0], ->s1, ra
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xddb, a3: 0x4c6, a6: 0xba7, ra: 9, s1: 0x518, x3: 6}
  - name: a pair's first, then a sum, at 5 to 8
    given: {a2: 0x71b, a4: 0x440, a5: 0x772, a7: 0x480, s0: 0x611, s2: 0x4c0, s3: 0xf01, memory: {0x400: 6e0f000000000000 09, 0x440: cd01000000000000 09, 0x480: 0e0e000000000000 09, 0x4c0: 0503000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      hl.ldip [a4, 0], ->a3, ra
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      hl.ldip [s2, 0], ->s1, ra
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x720, a3: 0x777, a6: 0x616, ra: 9, s1: 0xf06, x3: 22}
  - name: a pair's first, then a product, at 1 to 4
    given: {a2: 0xaaaaaaaaaaaaae21, a3: 3, a5: 0x440, a6: 0x55555555555559c7, s0: 0x480, s1: 0xaaaaaaaaaaaaabf3, s3: 0x4c0, s4: 0x3a3, memory: {0x400: 9e0d000000000000 09, 0x440: 6805000000000000 09, 0x480: 720f000000000000 09, 0x4c0: 2100000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      mul a2, a3, ->a0
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      hl.ldip [s0, 0], ->a7, ra
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      hl.ldip [s3, 0], ->s2, ra
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xa63, a4: 0xd55, a7: 0x3d9, ra: 9, s2: 0xae9, x3: 6}
  - name: a pair's first, then a product, at 5 to 8
    given: {a2: 0x55555555555555b9, a3: 3, a5: 0x440, a6: 0xb3, s0: 0x480, s1: 0x55555555555559c7, s3: 0x4c0, s4: 0x300, memory: {0x400: 630d000000000000 09, 0x440: e80a000000000000 09, 0x480: 9507000000000000 09, 0x4c0: 8908000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      hl.ldip [a5, 0], ->a4, ra
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      hl.ldip [s0, 0], ->a7, ra
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      hl.ldip [s3, 0], ->s2, ra
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x12b, a4: 0x219, a7: 0xd55, ra: 9, s2: 0x900, x3: 22}
  - name: a pair's first, then a quotient, at 1 to 4
    given: {a2: 0x1da, a3: 3, a5: 0x440, a6: 0xeee, s0: 0x480, s1: 0x39f, s3: 0x4c0, s4: 0x777, memory: {0x400: 1605000000000000 09, 0x440: 7d00000000000000 09, 0x480: 040c000000000000 09, 0x4c0: 9d0e000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      div a2, a3, ->a0
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      div a6, a3, ->a4
      hl.ldip [s0, 0], ->a7, ra
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      hl.ldip [s3, 0], ->s2, ra
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x9e, a4: 0x4fa, a7: 0x135, ra: 9, s2: 0x27d, x3: 6}
  - name: a pair's first, then a quotient, at 5 to 8
    given: {a2: 0x2364, a3: 3, a5: 0x440, a6: 0x11ca, s0: 0x480, s1: 0x2400, s3: 0x4c0, s4: 0x2985, memory: {0x400: 9b04000000000000 09, 0x440: a903000000000000 09, 0x480: 250f000000000000 09, 0x4c0: 2505000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      hl.ldip [a5, 0], ->a4, ra
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      hl.ldip [s0, 0], ->a7, ra
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      hl.ldip [s3, 0], ->s2, ra
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xbcc, a4: 0x5ee, a7: 0xc00, ra: 9, s2: 0xdd7, x3: 22}
  - name: a pair's first, then a load, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: f80e000000000000 09, 0x440: 430d, 0x480: a306000000000000 09, 0x4c0: 2f0e, 0x500: 1e0c000000000000 09, 0x540: 0c08, 0x580: c204000000000000 09, 0x5c0: 030c}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      ldi [a2, 0], ->a0
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      hl.ldip [s2, 0], ->s1, ra
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xd43, a3: 0xe2f, a6: 0x80c, ra: 9, s1: 0xc03, x3: 6}
  - name: a pair's first, then a load, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 8b03000000000000 09, 0x440: a602, 0x480: 800f000000000000 09, 0x4c0: af05, 0x500: a407000000000000 09, 0x540: 6f, 0x580: ca03000000000000 09, 0x5c0: 410b}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      hl.ldip [a4, 0], ->a3, ra
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      hl.ldip [s2, 0], ->s1, ra
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x2a6, a3: 0x5af, a6: 111, ra: 9, s1: 0xb41, x3: 22}
  - name: a pair's second, then a sum, at 1 to 4
    given: {a2: 0xd6d, a4: 0x440, a5: 0xde3, a7: 0x480, s0: 0x4b5, s2: 0x4c0, s3: 0xeb, memory: {0x400: 0900000000000000 0809, 0x440: 0900000000000000 d90d, 0x480: 0900000000000000 3403, 0x4c0: 0900000000000000 9a08}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      addi a2, 5, ->a0
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      hl.ldip [a7, 0], ->ra, a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      hl.ldip [s2, 0], ->ra, s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xd72, a3: 0xde8, a6: 0x4ba, ra: 9, s1: 0xf0, x3: 6}
  - name: a pair's second, then a sum, at 5 to 8
    given: {a2: 0xa8a, a4: 0x440, a5: 0xdf4, a7: 0x480, s0: 0x4e0, s2: 0x4c0, s3: 0x449, memory: {0x400: 0900000000000000 8f09, 0x440: 0900000000000000 2b0c, 0x480: 0900000000000000 9105, 0x4c0: 0900000000000000 5607}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      hl.ldip [a4, 0], ->ra, a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      hl.ldip [a7, 0], ->ra, a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      hl.ldip [s2, 0], ->ra, s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xa8f, a3: 0xdf9, a6: 0x4e5, ra: 9, s1: 0x44e, x3: 22}
  - name: a pair's second, then a product, at 1 to 4
    given: {a2: 0x345, a3: 3, a5: 0x440, a6: 0x55555555555555cc, s0: 0x480, s1: 0xaaaaaaaaaaaaafa5, s3: 0x4c0, s4: 0xaaaaaaaaaaaaafbd, memory: {0x400: 0900000000000000 1c07, 0x440: 0900000000000000 a004, 0x480: 0900000000000000 2505, 0x4c0: 0900000000000000 7c08}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      mul a2, a3, ->a0
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      hl.ldip [s0, 0], ->ra, a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      hl.ldip [s3, 0], ->ra, s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x9cf, a4: 0x164, a7: 0xeef, ra: 9, s2: 0xf37, x3: 6}
  - name: a pair's second, then a product, at 5 to 8
    given: {a2: 0xaaaaaaaaaaaaab16, a3: 3, a5: 0x440, a6: 0x520, s0: 0x480, s1: 0xaaaaaaaaaaaaaebd, s3: 0x4c0, s4: 0x55555555555559fd, memory: {0x400: 0900000000000000 5a02, 0x440: 0900000000000000 980f, 0x480: 0900000000000000 160b, 0x4c0: 0900000000000000 c904}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      hl.ldip [a5, 0], ->ra, a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      hl.ldip [s0, 0], ->ra, a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      hl.ldip [s3, 0], ->ra, s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x142, a4: 0xf60, a7: 0xc37, ra: 9, s2: 0xdf7, x3: 22}
  - name: a pair's second, then a quotient, at 1 to 4
    given: {a2: 0x6e1, a3: 3, a5: 0x440, a6: 0x1da3, s0: 0x480, s1: 0x1869, s3: 0x4c0, s4: 0x2784, memory: {0x400: 0900000000000000 e206, 0x440: 0900000000000000 e60b, 0x480: 0900000000000000 bc07, 0x4c0: 0900000000000000 f206}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      div a2, a3, ->a0
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      hl.ldip [s0, 0], ->ra, a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      hl.ldip [s3, 0], ->ra, s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x24b, a4: 0x9e1, a7: 0x823, ra: 9, s2: 0xd2c, x3: 6}
  - name: a pair's second, then a quotient, at 5 to 8
    given: {a2: 0x1b21, a3: 3, a5: 0x440, a6: 0x1dc4, s0: 0x480, s1: 0xaf8, s3: 0x4c0, s4: 0x25cb, memory: {0x400: 0900000000000000 3e07, 0x440: 0900000000000000 9408, 0x480: 0900000000000000 5b0b, 0x4c0: 0900000000000000 8308}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      hl.ldip [a5, 0], ->ra, a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      hl.ldip [s0, 0], ->ra, a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      hl.ldip [s3, 0], ->ra, s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x90b, a4: 0x9ec, a7: 0x3a8, ra: 9, s2: 0xc99, x3: 22}
  - name: a pair's second, then a load, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 0108, 0x440: 8001, 0x480: 0900000000000000 3a06, 0x4c0: 0601, 0x500: 0900000000000000 7e0d, 0x540: b101, 0x580: 0900000000000000 460d, 0x5c0: 9608}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      ldi [a2, 0], ->a0
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      hl.ldip [a7, 0], ->ra, a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      hl.ldip [s2, 0], ->ra, s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x180, a3: 0x106, a6: 0x1b1, ra: 9, s1: 0x896, x3: 6}
  - name: a pair's second, then a load, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 300b, 0x440: b2, 0x480: 0900000000000000 f70e, 0x4c0: 6c02, 0x500: 0900000000000000 ef0c, 0x540: 8d01, 0x580: 0900000000000000 9207, 0x5c0: 110a}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      hl.ldip [a4, 0], ->ra, a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      hl.ldip [a7, 0], ->ra, a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      hl.ldip [s2, 0], ->ra, s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xb2, a3: 0x26c, a6: 0x18d, ra: 9, s1: 0xa11, x3: 22}
  - name: a load's new base, then a sum, at 1 to 4
    given: {a1: 0xb00, a2: 0xfffffffffffff99f, a3: 0x94b, a5: 0xfffffffffffffcec, a6: 0xf8f, s0: 0xfffffffffffffaa7, s1: 0x360, s3: 62, s4: 0x5d7}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      addi a3, 5, ->a0
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      hl.lb.po [a1, s0], ->ra, a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      hl.lb.po [a1, s3], ->ra, s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x950, a4: 0xf94, a7: 0x365, s2: 0x5dc, x3: 6}
  - name: a load's new base, then a sum, at 5 to 8
    given: {a1: 0xb00, a2: 0x3cf, a3: 0xebc, a5: 0xfffffffffffff8e0, a6: 0xcde, s0: 0xfffffffffffff5e6, s1: 0xe8b, s3: 0xfffffffffffff9b8, s4: 0xb83}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      hl.lb.po [a1, a5], ->ra, a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      hl.lb.po [a1, s0], ->ra, a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      hl.lb.po [a1, s3], ->ra, s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0xec1, a4: 0xce3, a7: 0xe90, s2: 0xb88, x3: 22}
  - name: a load's new base, then a product, at 1 to 4
    given: {a1: 0xb00, a2: 0x2fb, a3: 0x5555555555555949, a4: 3, a6: 0xfffffffffffffd8b, a7: 0x55555555555555f0, s1: 0xfffffffffffffc91, s2: 0x228, s4: 0xfffffffffffffe90, s5: 0xaaaaaaaaaaaaaeef}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      mul a3, a4, ->a0
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      mul a7, a4, ->a5
      hl.lb.po [a1, s1], ->ra, s0
      (addi x3, 1, ->x3)*2
      mul s2, a4, ->s0
      hl.lb.po [a1, s4], ->ra, s3
      (addi x3, 1, ->x3)*3
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xbdb, a5: 0x1d0, s0: 0x678, s3: 0xccd, x3: 6}
  - name: a load's new base, then a product, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffff83c, a3: 0x5555555555555886, a4: 3, a6: 0xfffffffffffff8df, a7: 0x5555555555555938, s1: 0xfffffffffffff81d, s2: 0xaaaaaaaaaaaaae8a, s4: 0xfffffffffffffae0, s5: 0xaaaaaaaaaaaaae23}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      (addi x3, 1, ->x3)*4
      mul a3, a4, ->a0
      hl.lb.po [a1, a6], ->ra, a5
      (addi x3, 1, ->x3)*5
      mul a7, a4, ->a5
      hl.lb.po [a1, s1], ->ra, s0
      (addi x3, 1, ->x3)*6
      mul s2, a4, ->s0
      hl.lb.po [a1, s4], ->ra, s3
      (addi x3, 1, ->x3)*7
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x992, a5: 0xba8, s0: 0xb9e, s3: 0xa69, x3: 22}
  - name: a load's new base, then a quotient, at 1 to 4
    given: {a1: 0xb00, a2: 0xfffffffffffffb16, a3: 0x23a, a4: 3, a6: 0xfffffffffffff807, a7: 0x1002, s1: 0x3b5, s2: 0x1323, s4: 0xfffffffffffffef6, s5: 0x227a}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      div a3, a4, ->a0
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      div a7, a4, ->a5
      hl.lb.po [a1, s1], ->ra, s0
      (addi x3, 1, ->x3)*2
      div s2, a4, ->s0
      hl.lb.po [a1, s4], ->ra, s3
      (addi x3, 1, ->x3)*3
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xbe, a5: 0x556, s0: 0x661, s3: 0xb7e, x3: 6}
  - name: a load's new base, then a quotient, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffffe24, a3: 0x660, a4: 3, a6: 0xfffffffffffffdf3, a7: 0x2556, s1: 0xfffffffffffffb30, s2: 0x2508, s4: 0x3e4, s5: 0xdc8}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      (addi x3, 1, ->x3)*4
      div a3, a4, ->a0
      hl.lb.po [a1, a6], ->ra, a5
      (addi x3, 1, ->x3)*5
      div a7, a4, ->a5
      hl.lb.po [a1, s1], ->ra, s0
      (addi x3, 1, ->x3)*6
      div s2, a4, ->s0
      hl.lb.po [a1, s4], ->ra, s3
      (addi x3, 1, ->x3)*7
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x220, a5: 0xc72, s0: 0xc58, s3: 0x498, x3: 22}
  - name: a load's new base, then a load, at 1 to 4
    given: {a1: 0xb00, a2: 0x470, a3: 0x400, a5: 0xfffffffffffffa3e, a6: 0x440, s0: 0xfffffffffffff729, s1: 0x480, s3: 0xe7, s4: 0x4c0, memory: {0x400: 1c0a, 0x440: 2b07, 0x480: 28, 0x4c0: 1101}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      ldi [a3, 0], ->a0
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      hl.lb.po [a1, s0], ->ra, a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      hl.lb.po [a1, s3], ->ra, s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xa1c, a4: 0x72b, a7: 40, s2: 0x111, x3: 6}
  - name: a load's new base, then a load, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffff8ae, a3: 0x400, a5: -251, a6: 0x440, s0: 0x21e, s1: 0x480, s3: 0x31c, s4: 0x4c0, memory: {0x400: 6e, 0x440: 3709, 0x480: e708, 0x4c0: e50e}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      hl.lb.po [a1, a5], ->ra, a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      hl.lb.po [a1, s0], ->ra, a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      hl.lb.po [a1, s3], ->ra, s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 110, a4: 0x937, a7: 0x8e7, s2: 0xee5, x3: 22}
  - name: a store's new base, then a sum, at 1 to 4
    given: {a1: 0xb00, a2: 0xfffffffffffff88b, a3: 0xd13, a5: 0xfffffffffffff8a9, a6: 0xdca, s0: 0xfffffffffffffcef, s1: 0xda6, s3: 0xfffffffffffffebe, s4: 0x579}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      addi a3, 5, ->a0
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      hl.sb.po x3, [a1, s0], ->a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      hl.sb.po x3, [a1, s3], ->s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0xd18, a4: 0xdcf, a7: 0xdab, s2: 0x57e, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base, then a sum, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffffe15, a3: 0x74c, a5: 0xfffffffffffffef2, a6: 0xb77, s0: 0xfffffffffffffc94, s1: 0xa7d, s3: 0xfffffffffffffcc2, s4: 0x688}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      hl.sb.po x3, [a1, a5], ->a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      hl.sb.po x3, [a1, s0], ->a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      hl.sb.po x3, [a1, s3], ->s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x751, a4: 0xb7c, a7: 0xa82, s2: 0x68d, x3: 22, memory: {0xb00: 0f}}
  - name: a store's new base, then a product, at 1 to 4
    given: {a1: 0xb00, a2: 0x10e, a3: 0x5555555555555799, a4: 3, a6: 0xfffffffffffffac6, a7: 0x55555555555555f6, s1: 0xfffffffffffffc3b, s2: 0xaaaaaaaaaaaaaf53, s4: 0x47c, s5: 0xaaaaaaaaaaaaae00}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      mul a3, a4, ->a0
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      mul a7, a4, ->a5
      hl.sb.po x3, [a1, s1], ->s0
      (addi x3, 1, ->x3)*2
      mul s2, a4, ->s0
      hl.sb.po x3, [a1, s4], ->s3
      (addi x3, 1, ->x3)*3
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x6cb, a5: 0x1e2, s0: 0xdf9, s3: 0xa00, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base, then a product, at 5 to 8
    given: {a1: 0xb00, a2: 0x26a, a3: 0x344, a4: 3, a6: 0x20b, a7: 0x5555555555555681, s1: 0xfffffffffffff915, s2: 0x24e, s4: 0xfffffffffffffed6, s5: 0x55555555555555ae}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      (addi x3, 1, ->x3)*4
      mul a3, a4, ->a0
      hl.sb.po x3, [a1, a6], ->a5
      (addi x3, 1, ->x3)*5
      mul a7, a4, ->a5
      hl.sb.po x3, [a1, s1], ->s0
      (addi x3, 1, ->x3)*6
      mul s2, a4, ->s0
      hl.sb.po x3, [a1, s4], ->s3
      (addi x3, 1, ->x3)*7
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x9cc, a5: 0x383, s0: 0x6ea, s3: 0x10a, x3: 22, memory: {0xb00: 0f}}
  - name: a store's new base, then a quotient, at 1 to 4
    given: {a1: 0xb00, a2: 0x223, a3: 0x21a5, a4: 3, a6: 0xfffffffffffffc2f, a7: 0x1f38, s1: 0xfffffffffffff844, s2: 0x1056, s4: 0xfffffffffffff5cf, s5: 0x236a}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      div a3, a4, ->a0
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      div a7, a4, ->a5
      hl.sb.po x3, [a1, s1], ->s0
      (addi x3, 1, ->x3)*2
      div s2, a4, ->s0
      hl.sb.po x3, [a1, s4], ->s3
      (addi x3, 1, ->x3)*3
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xb37, a5: 0xa68, s0: 0x572, s3: 0xbce, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base, then a quotient, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffff76d, a3: 0xfea, a4: 3, a6: 0x428, a7: 0x1a9a, s1: 0xfffffffffffffb5c, s2: 0x17d, s4: 0xfffffffffffffe62, s5: 0x2025}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      (addi x3, 1, ->x3)*4
      div a3, a4, ->a0
      hl.sb.po x3, [a1, a6], ->a5
      (addi x3, 1, ->x3)*5
      div a7, a4, ->a5
      hl.sb.po x3, [a1, s1], ->s0
      (addi x3, 1, ->x3)*6
      div s2, a4, ->s0
      hl.sb.po x3, [a1, s4], ->s3
      (addi x3, 1, ->x3)*7
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x54e, a5: 0x8de, s0: 127, s3: 0xab7, x3: 22, memory: {0xb00: 0f}}
  - name: a store's new base, then a load, at 1 to 4
    given: {a1: 0xb00, a2: 0xfffffffffffffe02, a3: 0x400, a5: 35, a6: 0x440, s0: 0xfffffffffffffc09, s1: 0x480, s3: 0xfffffffffffff600, s4: 0x4c0, memory: {0x400: 7403, 0x440: 7708, 0x480: dd03, 0x4c0: c903}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      ldi [a3, 0], ->a0
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      hl.sb.po x3, [a1, s0], ->a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      hl.sb.po x3, [a1, s3], ->s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0x374, a4: 0x877, a7: 0x3dd, s2: 0x3c9, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base, then a load, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffff5da, a3: 0x400, a5: 0x288, a6: 0x440, s0: 0xfffffffffffff70b, s1: 0x480, s3: 0xfffffffffffffeb4, s4: 0x4c0, memory: {0x400: b30b, 0x440: 2707, 0x480: 960b, 0x4c0: d301}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      hl.sb.po x3, [a1, a5], ->a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      hl.sb.po x3, [a1, s0], ->a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      hl.sb.po x3, [a1, s3], ->s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xbb3, a4: 0x727, a7: 0xb96, s2: 0x1d3, x3: 22, memory: {0xb00: 0f}}
  - name: an atomic, then a sum, at 1 to 4
    given: {a2: 3, a3: 0x20d, a5: 0x440, a6: 0x63a, s0: 0x480, s1: 0xa83, s3: 0x4c0, s4: 0x722, memory: {0x400: 6601, 0x440: 3c0e, 0x480: 4201, 0x4c0: b00e}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      addi a3, 5, ->a0
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      ld.add [s3], a2, ->s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x212, a4: 0x63f, a7: 0xa88, s2: 0x727, x3: 6, memory: {0x400: 69, 0x440: 3f, 0x480: 45, 0x4c0: b3}}
  - name: an atomic, then a sum, at 5 to 8
    given: {a2: 3, a3: 0x3ff, a5: 0x440, a6: 102, s0: 0x480, s1: 0xcb9, s3: 0x4c0, s4: 0x343, memory: {0x400: 520c, 0x440: 0903, 0x480: dd02, 0x4c0: 6203}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      ld.add [a5], a2, ->a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      ld.add [s3], a2, ->s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x404, a4: 107, a7: 0xcbe, s2: 0x348, x3: 22, memory: {0x400: 55, 0x440: 0c, 0x480: e0, 0x4c0: 65}}
  - name: an atomic, then a product, at 1 to 4
    given: {a2: 3, a3: 0x47f, a5: 0x440, a6: 0x2e8, s0: 0x480, s1: 0xaaaaaaaaaaaaabeb, s3: 0x4c0, s4: 0xaaaaaaaaaaaaab86, memory: {0x400: 9a08, 0x440: 1b, 0x480: ae0a, 0x4c0: 9d0b}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      mul a3, a2, ->a0
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      mul a6, a2, ->a4
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a2, ->a7
      ld.add [s3], a2, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0xd7d, a4: 0x8b8, a7: 0x3c1, s2: 0x292, x3: 6, memory: {0x400: 9d, 0x440: 1e, 0x480: b1, 0x4c0: a0}}
  - name: an atomic, then a product, at 5 to 8
    given: {a2: 3, a3: 0xaaaaaaaaaaaaaf58, a5: 0x440, a6: 0x3f1, s0: 0x480, s1: 0xa2, s3: 0x4c0, s4: 0x5555555555555800, memory: {0x400: 200b, 0x440: 8e0b, 0x480: 3e0f, 0x4c0: d401}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      (addi x3, 1, ->x3)*4
      mul a3, a2, ->a0
      ld.add [a5], a2, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a2, ->a4
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a2, ->a7
      ld.add [s3], a2, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0xe08, a4: 0xbd3, a7: 0x1e6, s2: 0x800, x3: 22, memory: {0x400: 23, 0x440: 91, 0x480: 41, 0x4c0: d7}}
  - name: an atomic, then a quotient, at 1 to 4
    given: {a2: 3, a3: 0x250b, a5: 0x440, a6: 0x4a4, s0: 0x480, s1: 0xf9c, s3: 0x4c0, s4: 0x11a9, memory: {0x400: 360f, 0x440: b70b, 0x480: f708, 0x4c0: 260c}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      div a3, a2, ->a0
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      div a6, a2, ->a4
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a2, ->a7
      ld.add [s3], a2, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0xc59, a4: 0x18c, a7: 0x534, s2: 0x5e3, x3: 6, memory: {0x400: 39, 0x440: ba, 0x480: fa, 0x4c0: 29}}
  - name: an atomic, then a quotient, at 5 to 8
    given: {a2: 3, a3: 0x2265, a5: 0x440, a6: 0xea3, s0: 0x480, s1: 0x2d72, s3: 0x4c0, s4: 0x567, memory: {0x400: e208, 0x440: 3c04, 0x480: bf0e, 0x4c0: 1d07}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      (addi x3, 1, ->x3)*4
      div a3, a2, ->a0
      ld.add [a5], a2, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a2, ->a4
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a2, ->a7
      ld.add [s3], a2, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a2, ->s2
      C.BSTOP
    expect: {a0: 0xb77, a4: 0x4e1, a7: 0xf26, s2: 0x1cd, x3: 22, memory: {0x400: e5, 0x440: 3f, 0x480: c2, 0x4c0: 20}}
  - name: an atomic, then a load, at 1 to 4
    given: {a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: b4, 0x440: 2406, 0x480: c407, 0x4c0: b301, 0x500: 890d, 0x540: cc0a, 0x580: 1803, 0x5c0: bb02}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ldi [a3, 0], ->a0
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      ld.add [s3], a2, ->s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0x624, a4: 0x1b3, a7: 0xacc, s2: 0x2bb, x3: 6, memory: {0x400: b7, 0x480: c7, 0x500: 8c, 0x580: 1b}}
  - name: an atomic, then a load, at 5 to 8
    given: {a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 280d, 0x440: 9a08, 0x480: 2b01, 0x4c0: 7e0b, 0x500: a20b, 0x540: 130b, 0x580: a102, 0x5c0: 7501}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      ld.add [a5], a2, ->a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      ld.add [s3], a2, ->s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0x89a, a4: 0xb7e, a7: 0xb13, s2: 0x175, x3: 22, memory: {0x400: 2b, 0x480: 2e, 0x500: a5, 0x580: a4}}
  - name: a reserved load, then a sum, at 1 to 4
    given: {a2: 0x638, a4: 0x440, a5: 0xf00, a7: 0x480, s0: 0x7e6, s2: 0x4c0, s3: 0x6ef, memory: {0x400: 4f04, 0x440: 140d, 0x480: 950e, 0x4c0: 1608}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      addi a2, 5, ->a0
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      lr.d [a7], ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      lr.d [s2], ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x63d, a3: 0xf05, a6: 0x7eb, s1: 0x6f4, x3: 6}
  - name: a reserved load, then a sum, at 5 to 8
    given: {a2: 0xec7, a4: 0x440, a5: 0xd5f, a7: 0x480, s0: 0xad1, s2: 0x4c0, s3: 0x836, memory: {0x400: 6007, 0x440: 7102, 0x480: 170e, 0x4c0: c402}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      lr.d [a4], ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      lr.d [a7], ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      lr.d [s2], ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xecc, a3: 0xd64, a6: 0xad6, s1: 0x83b, x3: 22}
  - name: a reserved load, then a product, at 1 to 4
    given: {a2: 0xaaaaaaaaaaaaab46, a3: 3, a5: 0x440, a6: 0xaaaaaaaaaaaaadeb, s0: 0x480, s1: 0x2d9, s3: 0x4c0, s4: 0xbc, memory: {0x400: 7c07, 0x440: df04, 0x480: e507, 0x4c0: b60b}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      mul a2, a3, ->a0
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      lr.d [s0], ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      lr.d [s3], ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x1d2, a4: 0x9c1, a7: 0x88b, s2: 0x234, x3: 6}
  - name: a reserved load, then a product, at 5 to 8
    given: {a2: 0xaaaaaaaaaaaaaee8, a3: 3, a5: 0x440, a6: 0x5555555555555608, s0: 0x480, s1: 0x5555555555555a70, s3: 0x4c0, s4: 0xaaaaaaaaaaaaaf5c, memory: {0x400: 8103, 0x440: 7d0b, 0x480: dd05, 0x4c0: 3c0c}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      lr.d [a5], ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      lr.d [s0], ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      lr.d [s3], ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xcb8, a4: 0x218, a7: 0xf50, s2: 0xe14, x3: 22}
  - name: a reserved load, then a quotient, at 1 to 4
    given: {a2: 0x282, a3: 3, a5: 0x440, a6: 0x1abe, s0: 0x480, s1: 0x2b89, s3: 0x4c0, s4: 0x2bc5, memory: {0x400: 0c07, 0x441: 02, 0x480: d204, 0x4c0: 3108}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      div a2, a3, ->a0
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      lr.d [s0], ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      lr.d [s3], ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xd6, a4: 0x8ea, a7: 0xe83, s2: 0xe97, x3: 6}
  - name: a reserved load, then a quotient, at 5 to 8
    given: {a2: 0x2736, a3: 3, a5: 0x440, a6: 0x2877, s0: 0x480, s1: 0xef1, s3: 0x4c0, s4: 0xb16, memory: {0x400: 310f, 0x440: da0c, 0x480: 4e08, 0x4c0: 5a04}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      lr.d [a5], ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      lr.d [s0], ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      lr.d [s3], ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xd12, a4: 0xd7d, a7: 0x4fb, s2: 0x3b2, x3: 22}
  - name: a reserved load, then a load, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 780c, 0x440: 0902, 0x480: 0804, 0x4c0: 9809, 0x500: db07, 0x540: 2905, 0x580: ef09, 0x5c0: 9402}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      ldi [a2, 0], ->a0
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      lr.d [a7], ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      lr.d [s2], ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x209, a3: 0x998, a6: 0x529, s1: 0x294, x3: 6}
  - name: a reserved load, then a load, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 5b, 0x440: 650a, 0x480: 8e08, 0x4c0: c902, 0x500: cb02, 0x540: 7d05, 0x580: 5505, 0x5c0: b508}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      lr.d [a4], ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      lr.d [a7], ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      lr.d [s2], ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xa65, a3: 0x2c9, a6: 0x57d, s1: 0x8b5, x3: 22}
  - name: a failed SC, then a sum, at 1 to 4
    given: {a2: 0x77c, a4: 0x440, a5: 0xaad, a7: 0x480, s0: 0xb53, s2: 0x4c0, s3: 0x23d}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      addi a2, 5, ->a0
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      sc.d x3, [s2], ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x781, a3: 0xab2, a6: 0xb58, s1: 0x242, x3: 6}
  - name: a failed SC, then a sum, at 5 to 8
    given: {a2: 0xbd8, a4: 0x440, a5: 0x6d9, a7: 0x480, s0: 0x695, s2: 0x4c0, s3: 0xaa5}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      sc.d x3, [a4], ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      sc.d x3, [s2], ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xbdd, a3: 0x6de, a6: 0x69a, s1: 0xaaa, x3: 22}
  - name: a failed SC, then a product, at 1 to 4
    given: {a2: 0x5555555555555716, a3: 3, a5: 0x440, a6: 0x55555555555558a3, s0: 0x480, s1: 0xaaaaaaaaaaaaad0f, s3: 0x4c0, s4: 0xaaaaaaaaaaaaafcc}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      mul a2, a3, ->a0
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      sc.d x3, [s0], ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      sc.d x3, [s3], ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x542, a4: 0x9e9, a7: 0x72d, s2: 0xf64, x3: 6}
  - name: a failed SC, then a product, at 5 to 8
    given: {a2: 0x555555555555567b, a3: 3, a5: 0x440, a6: 0x518, s0: 0x480, s1: 0xaaaaaaaaaaaaadf3, s3: 0x4c0, s4: 0xaaaaaaaaaaaaaf4d}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      sc.d x3, [a5], ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      sc.d x3, [s0], ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      sc.d x3, [s3], ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x371, a4: 0xf48, a7: 0x9d9, s2: 0xde7, x3: 22}
  - name: a failed SC, then a quotient, at 1 to 4
    given: {a2: 0x184e, a3: 3, a5: 0x440, a6: 0x885, s0: 0x480, s1: 0x78f, s3: 0x4c0, s4: 0x168c}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      div a2, a3, ->a0
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      sc.d x3, [s0], ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      sc.d x3, [s3], ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x81a, a4: 0x2d7, a7: 0x285, s2: 0x784, x3: 6}
  - name: a failed SC, then a quotient, at 5 to 8
    given: {a2: 0x226b, a3: 3, a5: 0x440, a6: 0x2670, s0: 0x480, s1: 0x1ac7, s3: 0x4c0, s4: 0x14c1}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      sc.d x3, [a5], ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      sc.d x3, [s0], ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      sc.d x3, [s3], ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xb79, a4: 0xcd0, a7: 0x8ed, s2: 0x6eb, x3: 22}
  - name: a failed SC, then a load, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x440: 3f03, 0x4c0: 4809, 0x540: 540a, 0x5c0: 9f0f}}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      ldi [a2, 0], ->a0
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      sc.d x3, [s2], ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x33f, a3: 0x948, a6: 0xa54, s1: 0xf9f, x3: 6}
  - name: a failed SC, then a load, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x440: f301, 0x4c0: 8a, 0x540: 9008, 0x5c0: f002}}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      sc.d x3, [a4], ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      sc.d x3, [s2], ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x1f3, a3: 0x8a, a6: 0x890, s1: 0x2f0, x3: 22}
  - name: a floating sum, then a sum, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x800000000000021f, a2: 0xe28, a4: 0x8000000000000ca6, a5: 0xdb8, a7: 0x80000000000006c8, s0: 0x112, s2: 0x8000000000000f2b, s3: 0xe21}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      addi a2, 5, ->a0
      fsub.fd zero, a4, ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      fsub.fd zero, a7, ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      fsub.fd zero, s2, ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xe2d, a3: 0xdbd, a6: 0x117, s1: 0xe26, x3: 6}
  - name: a floating sum, then a sum, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x8000000000000200, a2: 89, a4: 0x8000000000000ee8, a5: 0x76d, a7: 0x8000000000000382, s0: 0x292, s2: 0x8000000000000a91, s3: 0xb00}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      fsub.fd zero, a4, ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      fsub.fd zero, a7, ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      fsub.fd zero, s2, ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 94, a3: 0x772, a6: 0x297, s1: 0xb05, x3: 22}
  - name: a floating sum, then a product, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x8000000000000b57, a2: 0xaaaaaaaaaaaaab82, a3: 3, a5: 0x800000000000072b, a6: 0xe7, s0: 0x8000000000000194, s1: 0xaaaaaaaaaaaaadd4, s3: 0x8000000000000133, s4: 0x483}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      mul a2, a3, ->a0
      fsub.fd zero, a5, ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      fsub.fd zero, s0, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      fsub.fd zero, s3, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x286, a4: 0x2b5, a7: 0x97c, s2: 0xd89, x3: 6}
  - name: a floating sum, then a product, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x80000000000009b8, a2: 0x3e3, a3: 3, a5: 0x800000000000034a, a6: 0x5555555555555854, s0: 0x8000000000000d0b, s1: 0xaaaaaaaaaaaaac0b, s3: 0x8000000000000e85, s4: 0xaaaaaaaaaaaaafa2}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      fsub.fd zero, a5, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      fsub.fd zero, s0, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      fsub.fd zero, s3, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xba9, a4: 0x8fc, a7: 0x421, s2: 0xee6, x3: 22}
  - name: a floating sum, then a quotient, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x80000000000003da, a2: 0x1257, a3: 3, a5: 0x80000000000005e0, a6: 0x2058, s0: 0x8000000000000a8e, s1: 0x14e5, s3: 0x8000000000000daf, s4: 0x1278}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      div a2, a3, ->a0
      fsub.fd zero, a5, ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      fsub.fd zero, s0, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      fsub.fd zero, s3, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x61d, a4: 0xac8, a7: 0x6f7, s2: 0x628, x3: 6}
  - name: a floating sum, then a quotient, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x8000000000000396, a2: 0x183f, a3: 3, a5: 0x8000000000000607, a6: 0xbf4, s0: 0x8000000000000414, s1: 0x852, s3: 0x8000000000000050, s4: 0x134d}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      fsub.fd zero, a5, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      fsub.fd zero, s0, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      fsub.fd zero, s3, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x815, a4: 0x3fc, a7: 0x2c6, s2: 0x66f, x3: 22}
  - name: a floating sum, then a load, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x8000000000000f72, a2: 0x400, a4: 0x80000000000001ea, a5: 0x440, a7: 0x8000000000000802, s0: 0x480, s2: 0x8000000000000a80, s3: 0x4c0, memory: {0x400: 200f, 0x440: 2906, 0x480: 760f, 0x4c0: 410b}}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      ldi [a2, 0], ->a0
      fsub.fd zero, a4, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      fsub.fd zero, a7, ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      fsub.fd zero, s2, ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xf20, a3: 0x629, a6: 0xf76, s1: 0xb41, x3: 6}
  - name: a floating sum, then a load, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x8000000000000422, a2: 0x400, a4: 0x8000000000000f86, a5: 0x440, a7: 0x80000000000005b8, s0: 0x480, s2: 0x8000000000000504, s3: 0x4c0, memory: {0x400: ad07, 0x440: fd02, 0x480: d303, 0x4c0: 9b0f}}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      fsub.fd zero, a4, ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      fsub.fd zero, a7, ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      fsub.fd zero, s2, ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x7ad, a3: 0x2fd, a6: 0x3d3, s1: 0xf9b, x3: 22}
  - name: a floating quotient, then a sum, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x32a, a2: 0x3ff0000000000000, a3: 0xa58, a5: 0x968, a6: 0xd87, s0: 0x81d, s1: 0x85d, s3: 0x875, s4: 0x559}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      addi a3, 5, ->a0
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      addi a6, 5, ->a4
      fdiv.fd s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      addi s1, 5, ->a7
      fdiv.fd s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0xa5d, a4: 0xd8c, a7: 0x862, s2: 0x55e, x3: 6}
  - name: a floating quotient, then a sum, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0xa1d, a2: 0x3ff0000000000000, a3: 0x40a, a5: 0x6a5, a6: 0x6ef, s0: 0x3cd, s1: 0xb70, s3: 0xad5, s4: 0x124}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      fdiv.fd a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      addi a6, 5, ->a4
      fdiv.fd s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      addi s1, 5, ->a7
      fdiv.fd s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      addi s4, 5, ->s2
      C.BSTOP
    expect: {a0: 0x40f, a4: 0x6f4, a7: 0xb75, s2: 0x129, x3: 22}
  - name: a floating quotient, then a product, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x639, a2: 0x3ff0000000000000, a3: 0x555555555555574e, a4: 3, a6: 0xe10, a7: 0x2cd, s1: 0xc63, s2: 0x5555555555555a36, s4: 0xd99, s5: 0x55555555555558e2}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      mul a3, a4, ->a0
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      mul a7, a4, ->a5
      fdiv.fd s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      mul s2, a4, ->s0
      fdiv.fd s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x5ea, a5: 0x867, s0: 0xea2, s3: 0xaa6, x3: 6}
  - name: a floating quotient, then a product, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x38a, a2: 0x3ff0000000000000, a3: 0x466, a4: 3, a6: 0x790, a7: 0x5555555555555728, s1: 0xa7e, s2: 0xaaaaaaaaaaaaacef, s4: 0xb59, s5: 0x55555555555558e4}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      mul a3, a4, ->a0
      fdiv.fd a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      mul a7, a4, ->a5
      fdiv.fd s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      mul s2, a4, ->s0
      fdiv.fd s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      mul s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0xd32, a5: 0x578, s0: 0x6cd, s3: 0xaac, x3: 22}
  - name: a floating quotient, then a quotient, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0xd06, a2: 0x3ff0000000000000, a3: 0x780, a4: 3, a6: 0x421, a7: 0x22c2, s1: 0x524, s2: 0x2c01, s4: 0xbd2, s5: 0x2bc5}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      div a3, a4, ->a0
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      div a7, a4, ->a5
      fdiv.fd s1, a2, ->s0
      (addi x3, 1, ->x3)*2
      div s2, a4, ->s0
      fdiv.fd s4, a2, ->s3
      (addi x3, 1, ->x3)*3
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x280, a5: 0xb96, s0: 0xeab, s3: 0xe97, x3: 6}
  - name: a floating quotient, then a quotient, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x5e1, a2: 0x3ff0000000000000, a3: 0x1626, a4: 3, a6: 0xf27, a7: 0x2847, s1: 0xd0a, s2: 0x2bf8, s4: 0x645, s5: 0xc6f}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      div a3, a4, ->a0
      fdiv.fd a6, a2, ->a5
      (addi x3, 1, ->x3)*5
      div a7, a4, ->a5
      fdiv.fd s1, a2, ->s0
      (addi x3, 1, ->x3)*6
      div s2, a4, ->s0
      fdiv.fd s4, a2, ->s3
      (addi x3, 1, ->x3)*7
      div s5, a4, ->s3
      C.BSTOP
    expect: {a0: 0x762, a5: 0xd6d, s0: 0xea8, s3: 0x425, x3: 22}
  - name: a floating quotient, then a load, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x42c, a2: 0x3ff0000000000000, a3: 0x400, a5: 0x422, a6: 0x440, s0: 0x27d, s1: 0x480, s3: 0x521, s4: 0x4c0, memory: {0x400: 4607, 0x440: 4a0f, 0x480: 4703, 0x4c0: 230e}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      ldi [a3, 0], ->a0
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      fdiv.fd s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      fdiv.fd s3, a2, ->s2
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0x746, a4: 0xf4a, a7: 0x347, s2: 0xe23, x3: 6}
  - name: a floating quotient, then a load, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x7df, a2: 0x3ff0000000000000, a3: 0x400, a5: 0xee7, a6: 0x440, s0: 0x626, s1: 0x480, s3: 0xab, s4: 0x4c0, memory: {0x400: 9002, 0x440: 53, 0x480: ae0a, 0x4c0: e90d}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      fdiv.fd a5, a2, ->a4
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      fdiv.fd s0, a2, ->a7
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      fdiv.fd s3, a2, ->s2
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0x290, a4: 83, a7: 0xaae, s2: 0xde9, x3: 22}
  - name: a conversion, then a sum, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x4080680000000000, a2: 0x1bc, a4: 0x409eec0000000000, a5: 0x74a, a7: 0x407a700000000000, s0: 0xe01, s2: 0x40958c0000000000, s3: 0x198}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      addi a2, 5, ->a0
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      fcvtz.fd2sd a7, ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      fcvtz.fd2sd s2, ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x1c1, a3: 0x74f, a6: 0xe06, s1: 0x19d, x3: 6}
  - name: a conversion, then a sum, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x406fa00000000000, a2: 0xb9c, a4: 0x4083a80000000000, a5: 0xe38, a7: 0x40a32e0000000000, s0: 0x2bc, s2: 0x40abe00000000000, s3: 0x95}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      fcvtz.fd2sd a4, ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      fcvtz.fd2sd a7, ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      fcvtz.fd2sd s2, ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xba1, a3: 0xe3d, a6: 0x2c1, s1: 0x9a, x3: 22}
  - name: a conversion, then a product, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x40abde0000000000, a2: 0x55555555555558f5, a3: 3, a5: 0x4097e00000000000, a6: 0x112, s0: 0x40ae8e0000000000, s1: 0x5555555555555949, s3: 0x40a33e0000000000, s4: 0xaaaaaaaaaaaaaf8e}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      mul a2, a3, ->a0
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      fcvtz.fd2sd s0, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      fcvtz.fd2sd s3, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xadf, a4: 0x336, a7: 0xbdb, s2: 0xeaa, x3: 6}
  - name: a conversion, then a product, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x40aa640000000000, a2: 0x2b7, a3: 3, a5: 0x40906c0000000000, a6: 0xaaaaaaaaaaaaad9c, s0: 0x40a8280000000000, s1: 0xaaaaaaaaaaaaaeeb, s3: 0x40a4200000000000, s4: 0x55555555555555c7}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      fcvtz.fd2sd a5, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      fcvtz.fd2sd s0, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      fcvtz.fd2sd s3, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x825, a4: 0x8d4, a7: 0xcc1, s2: 0x155, x3: 22}
  - name: a conversion, then a quotient, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x409f040000000000, a2: 0x243, a3: 3, a5: 0x40a0b40000000000, a6: 0x2c9d, s0: 0x409e3c0000000000, s1: 0x561, s3: 0x40acea0000000000, s4: 0x1d55}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      div a2, a3, ->a0
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      fcvtz.fd2sd s0, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      fcvtz.fd2sd s3, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xc1, a4: 0xedf, a7: 0x1cb, s2: 0x9c7, x3: 6}
  - name: a conversion, then a quotient, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x409dd80000000000, a2: 0x2301, a3: 3, a5: 0x40921c0000000000, a6: 0x17c7, s0: 0x4090440000000000, s1: 0x588, s3: 0x40a9300000000000, s4: 0x3a8}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      fcvtz.fd2sd a5, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      fcvtz.fd2sd s0, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      fcvtz.fd2sd s3, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xbab, a4: 0x7ed, a7: 0x1d8, s2: 0x138, x3: 22}
  - name: a conversion, then a load, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 0x4076e00000000000, a2: 0x400, a4: 0x407c300000000000, a5: 0x440, a7: 0x40acdc0000000000, s0: 0x480, s2: 0x4081380000000000, s3: 0x4c0, memory: {0x400: 5006, 0x440: c30b, 0x480: 84, 0x4c0: 4003}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      ldi [a2, 0], ->a0
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      fcvtz.fd2sd a7, ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      fcvtz.fd2sd s2, ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x650, a3: 0xbc3, a6: 0x84, s1: 0x340, x3: 6}
  - name: a conversion, then a load, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 0x40a5600000000000, a2: 0x400, a4: 0x40ac920000000000, a5: 0x440, a7: 0x407a100000000000, s0: 0x480, s2: 0x40aa620000000000, s3: 0x4c0, memory: {0x400: ce02, 0x440: ad08, 0x480: ed05, 0x4c0: 2f03}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      fcvtz.fd2sd a4, ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      fcvtz.fd2sd a7, ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      fcvtz.fd2sd s2, ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x2ce, a3: 0x8ad, a6: 0x5ed, s1: 0x32f, x3: 22}
  - name: a system register, then a sum, at 1 to 4
    given: {a1: 0x928, a2: 0x723, a4: 0x5ea, a5: 0x1c3, a7: 0xa8a, s0: 0x6a8, s2: 0xab6, s3: 0xbac}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi a2, 5, ->a0
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi a5, 5, ->a3
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      addi s0, 5, ->a6
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*3
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0x728, a3: 0x1c8, a6: 0x6ad, s1: 0xbb1, x3: 6}
  - name: a system register, then a sum, at 5 to 8
    given: {a1: 0x441, a2: 0xb49, a4: 0x74e, a5: 0x7fd, a7: 0xd85, s0: 0xdd4, s2: 0x331, s3: 72}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      (addi x3, 1, ->x3)*5
      addi a5, 5, ->a3
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*6
      addi s0, 5, ->a6
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*7
      addi s3, 5, ->s1
      C.BSTOP
    expect: {a0: 0xb4e, a3: 0x802, a6: 0xdd9, s1: 77, x3: 22}
  - name: a system register, then a product, at 1 to 4
    given: {a1: 0x838, a2: 0x3ce, a3: 3, a5: 0x4ab, a6: 0xaaaaaaaaaaaaac9d, s0: 0xe92, s1: 0x5555555555555713, s3: 0x1ff, s4: 0x55555555555559c3}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      mul a2, a3, ->a0
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      mul a6, a3, ->a4
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      (addi x3, 1, ->x3)*2
      mul s1, a3, ->a7
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      (addi x3, 1, ->x3)*3
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0xb6a, a4: 0x5d7, a7: 0x539, s2: 0xd49, x3: 6}
  - name: a system register, then a product, at 5 to 8
    given: {a1: 0x8e8, a2: 0xaaaaaaaaaaaaac57, a3: 3, a5: 0xaf9, a6: 0x555555555555578d, s0: 0x8c8, s1: 0x87, s3: 0xa06, s4: 0x5555555555555656}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      mul a2, a3, ->a0
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      (addi x3, 1, ->x3)*5
      mul a6, a3, ->a4
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      (addi x3, 1, ->x3)*6
      mul s1, a3, ->a7
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      (addi x3, 1, ->x3)*7
      mul s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x505, a4: 0x6a7, a7: 0x195, s2: 0x302, x3: 22}
  - name: a system register, then a quotient, at 1 to 4
    given: {a1: 0x29d, a2: 0x684, a3: 3, a5: 0xd3e, a6: 0x1656, s0: 0x25b, s1: 0x2391, s3: 0x25a, s4: 0xb7c}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      div a2, a3, ->a0
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      div a6, a3, ->a4
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      (addi x3, 1, ->x3)*2
      div s1, a3, ->a7
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      (addi x3, 1, ->x3)*3
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x22c, a4: 0x772, a7: 0xbdb, s2: 0x3d4, x3: 6}
  - name: a system register, then a quotient, at 5 to 8
    given: {a1: 0xb41, a2: 0x1524, a3: 3, a5: 0x288, a6: 0x1248, s0: 0xd73, s1: 0x5be, s3: 0x2f8, s4: 0x1f50}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      div a2, a3, ->a0
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      (addi x3, 1, ->x3)*5
      div a6, a3, ->a4
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      (addi x3, 1, ->x3)*6
      div s1, a3, ->a7
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      (addi x3, 1, ->x3)*7
      div s4, a3, ->s2
      C.BSTOP
    expect: {a0: 0x70c, a4: 0x618, a7: 0x1ea, s2: 0xa70, x3: 22}
  - name: a system register, then a load, at 1 to 4
    given: {a1: 0x7d5, a2: 0x400, a4: 0x780, a5: 0x440, a7: 0x9fe, s0: 0x480, s2: 0x3aa, s3: 0x4c0, memory: {0x400: d407, 0x440: 3908, 0x480: 3a, 0x4c0: ff}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ldi [a2, 0], ->a0
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x7d4, a3: 0x839, a6: 58, s1: 0xff, x3: 6}
  - name: a system register, then a load, at 5 to 8
    given: {a1: 0xbf4, a2: 0x400, a4: 0x814, a5: 0x440, a7: 0xb2d, s0: 0x480, s2: 0x1ff, s3: 0x4c0, memory: {0x401: 03, 0x440: 290b, 0x480: a20d, 0x4c0: 2f06}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0x300, a3: 0xb29, a6: 0xda2, s1: 0x62f, x3: 22}
  - name: a frame restore, then a sum, at 1 to 4
    given: {sp: 0x400, a1: 0x2fb, a3: 0x5c4, a5: 0xce1, a7: 0x686, memory: {0x408: d901, 0x448: b305, 0x488: bf01, 0x4c8: a806}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a3, 5, ->a2
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a5, 5, ->a4
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a7, 5, ->a6
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x300, a2: 0x5c9, a4: 0xce6, a6: 0x68b, x3: 6}
  - name: a frame restore, then a sum, at 5 to 8
    given: {sp: 0x400, a1: 0xca2, a3: 0x1d1, a5: 0x29f, a7: 0x87d, memory: {0x408: 20, 0x448: 9707, 0x488: af, 0x4c8: ad03}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a1, 5, ->a0
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a2
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a5, 5, ->a4
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a7, 5, ->a6
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xca7, a2: 0x1d6, a4: 0x2a4, a6: 0x882, x3: 22}
  - name: a frame restore, then a product, at 1 to 4
    given: {sp: 0x400, a1: 0xaaaaaaaaaaaaab3a, a2: 3, a4: 0xaaaaaaaaaaaaae0a, a6: 0x319, s0: 0x5555555555555a2b, memory: {0x408: 4c05, 0x448: bb08, 0x488: 4a0a, 0x4c8: fe06}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      mul a4, a2, ->a3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      mul a6, a2, ->a5
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      mul s0, a2, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x1ae, a3: 0xa1e, a5: 0x94b, a7: 0xe81, x3: 6}
  - name: a frame restore, then a product, at 5 to 8
    given: {sp: 0x400, a1: 0xaaaaaaaaaaaaabb8, a2: 3, a4: 0x4a3, a6: 0xaaaaaaaaaaaaab02, s0: 0x2c5, memory: {0x408: 4701, 0x448: e6, 0x488: 8a01, 0x4c8: 030f}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      mul a1, a2, ->a0
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      mul a4, a2, ->a3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      mul a6, a2, ->a5
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      mul s0, a2, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x328, a3: 0xde9, a5: 0x106, a7: 0x84f, x3: 22}
  - name: a frame restore, then a quotient, at 1 to 4
    given: {sp: 0x400, a1: 0x2b5f, a2: 3, a4: 0x75c, a6: 0xb6d, s0: 0x96, memory: {0x408: bf0d, 0x448: 4c0c, 0x488: a604, 0x4c8: a206}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      div a4, a2, ->a3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      div a6, a2, ->a5
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      div s0, a2, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xe75, a3: 0x274, a5: 0x3cf, a7: 50, x3: 6}
  - name: a frame restore, then a quotient, at 5 to 8
    given: {sp: 0x400, a1: 0x1c59, a2: 3, a4: 0x2352, a6: 0x3de, s0: 0xbc1, memory: {0x408: 2003, 0x448: 5b09, 0x488: df06, 0x4c8: 8901}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      div a1, a2, ->a0
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      div a4, a2, ->a3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      div a6, a2, ->a5
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      div s0, a2, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x973, a3: 0xbc6, a5: 0x14a, a7: 0x3eb, x3: 22}
  - name: a frame restore, then a load, at 1 to 4
    given: {sp: 0x400, a1: 0x440, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x408: 6c08, 0x440: cd01, 0x488: 770e, 0x4c0: 9408, 0x508: e605, 0x540: af01, 0x588: 600c, 0x5c0: d502}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a3, 0], ->a2
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [a5, 0], ->a4
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [a7, 0], ->a6
      C.BSTOP
    expect: {sp: 0x590, a0: 0x1cd, a2: 0x894, a4: 0x1af, a6: 0x2d5, x3: 6}
  - name: a frame restore, then a load, at 5 to 8
    given: {sp: 0x400, a1: 0x440, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x408: 3901, 0x440: 8b0e, 0x488: 3701, 0x4c0: b406, 0x508: 3409, 0x540: 4a0e, 0x588: 7f07, 0x5c0: af06}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a1, 0], ->a0
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a3, 0], ->a2
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [a5, 0], ->a4
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [a7, 0], ->a6
      C.BSTOP
    expect: {sp: 0x590, a0: 0xe8b, a2: 0x6b4, a4: 0xe4a, a6: 0x6af, x3: 22}
- rule: A result does not land on what the next instruction writes
  cases:
  - name: ADD, to a2
    given: {a0: 0x5954e14d7b07335f, a1: 0x73af578f7c098103, a2: -91}
    run: add a0, a1.sw<<28, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: ADDI, to a1
    given: {a0: 0x220a7b151b5a7d60, a1: -91}
    run: addi a0, 0xad5, ->a1; addi zero, 77, ->a1
  - name: HL.ADDI, to a1
    given: {a0: 0x5f599a943eea502, a1: -91}
    run: hl.addi a0, 0x4bf2ad, ->a1; addi zero, 77, ->a1
  - name: ADDW, to a2
    given: {a0: 0xf8daf431ab869d36, a1: 0x570b0d66eb7b027f, a2: -91}
    run: addw a0, a1.uw<<21, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: ADDIW, to a1
    given: {a0: 0x8292bcfbf0aeb977, a1: -91}
    run: addiw a0, 0xf6d, ->a1; addi zero, 77, ->a1
  - name: HL.ADDIW, to a1
    given: {a0: 0x25142726389df776, a1: -91}
    run: hl.addiw a0, 0xf96436, ->a1; addi zero, 77, ->a1
  - name: SUB, to a2
    given: {a0: 0xd21e36fe1f61a56a, a1: 0x6318a8928360f70a, a2: -91}
    run: sub a0, a1<<28, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: SUBI, to a1
    given: {a0: 0x1429b629010379a2, a1: -91}
    run: subi a0, 0x4fa, ->a1; addi zero, 77, ->a1
  - name: HL.SUBI, to a1
    given: {a0: 0x52b5f176d64c5923, a1: -91}
    run: hl.subi a0, 0xc219a5, ->a1; addi zero, 77, ->a1
  - name: SUBW, to a2
    given: {a0: 0xeb5d190c141a08e4, a1: 0xaecf09cd32f3f301, a2: -91}
    run: subw a0, a1.sw<<7, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: SUBIW, to a1
    given: {a0: 0x94463261bab1cbc8, a1: -91}
    run: subiw a0, 0xb85, ->a1; addi zero, 77, ->a1
  - name: HL.SUBIW, to a1
    given: {a0: 0x62f046f2e6e03df7, a1: -91}
    run: hl.subiw a0, 0x76594b, ->a1; addi zero, 77, ->a1
  - name: AND, to a2
    given: {a0: 0xe52a789310a0caa6, a1: 0x24ec42c80bd63ab9, a2: -91}
    run: and a0, a1<<15, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: ANDI, to a1
    given: {a0: 0x7e73668710bb1012, a1: -91}
    run: andi a0, -0x64a, ->a1; addi zero, 77, ->a1
  - name: HL.ANDI, to a1
    given: {a0: 0xa912f6d9bcb76ade, a1: -91}
    run: hl.andi a0, 0x4136df, ->a1; addi zero, 77, ->a1
  - name: ANDW, to a2
    given: {a0: 0x40b81c8ad61dd9d0, a1: 0x56c5a7bdbee86b83, a2: -91}
    run: andw a0, a1.sw<<19, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: ANDIW, to a1
    given: {a0: 0x161a3a8bdff220b7, a1: -91}
    run: andiw a0, -0x72a, ->a1; addi zero, 77, ->a1
  - name: HL.ANDIW, to a1
    given: {a0: 0xbd3ad8e5e80d0df5, a1: -91}
    run: hl.andiw a0, -0x1e4596, ->a1; addi zero, 77, ->a1
  - name: OR, to a2
    given: {a0: 0xc844a5fa9eb44423, a1: 0xe69b887c27232e2d, a2: -91}
    run: or a0, a1.sw<<1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: ORI, to a1
    given: {a0: 0xb5a130c000c153b5, a1: -91}
    run: ori a0, -61, ->a1; addi zero, 77, ->a1
  - name: HL.ORI, to a1
    given: {a0: 0x146770ba7951ae1, a1: -91}
    run: hl.ori a0, -0xd1d60, ->a1; addi zero, 77, ->a1
  - name: ORW, to a2
    given: {a0: 0xe3465d89b53f4e38, a1: 0xd19e5dbc1c6eb476, a2: -91}
    run: orw a0, a1.not<<1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: ORIW, to a1
    given: {a0: 0xa9e279af50253d5f, a1: -91}
    run: oriw a0, 11, ->a1; addi zero, 77, ->a1
  - name: HL.ORIW, to a1
    given: {a0: 0x8953786e589bdceb, a1: -91}
    run: hl.oriw a0, -0x6ebecc, ->a1; addi zero, 77, ->a1
  - name: XOR, to a2
    given: {a0: 0x2acf0bcaa080559d, a1: 0xde67ac7be7879c68, a2: -91}
    run: xor a0, a1<<17, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: XORI, to a1
    given: {a0: 0x4abb16f8ab9dbb46, a1: -91}
    run: xori a0, -0x7b5, ->a1; addi zero, 77, ->a1
  - name: HL.XORI, to a1
    given: {a0: 0xce5b1cff3b2eb37b, a1: -91}
    run: hl.xori a0, 0x7982d5, ->a1; addi zero, 77, ->a1
  - name: XORW, to a2
    given: {a0: 0x39f46f4604c39e86, a1: 0xae4cc99eb701c5be, a2: -91}
    run: xorw a0, a1.uw<<11, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: XORIW, to a1
    given: {a0: 0x61909c3708fc233c, a1: -91}
    run: xoriw a0, 0x47a, ->a1; addi zero, 77, ->a1
  - name: HL.XORIW, to a1
    given: {a0: 0x4175354b412b37b9, a1: -91}
    run: hl.xoriw a0, 0xa8853, ->a1; addi zero, 77, ->a1
  - name: MAX, to a2
    given: {a0: 0x26351bf35f7b7288, a1: 0xa89978c31ae4126b, a2: -91}
    run: max a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: MIN, to a2
    given: {a0: 0xd710fd8f17d5d885, a1: 0x4d89712e355ad9cf, a2: -91}
    run: min a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: MAXU, to a2
    given: {a0: 0x102fcc2838e39000, a1: 0xb153263c94bdcf73, a2: -91}
    run: maxu a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: MINU, to a2
    given: {a0: 0x78f8b0334ac2d1f6, a1: 0x34c08d052b589664, a2: -91}
    run: minu a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: LR.B, to a1
    given: {a0: 0x573, a1: -91, memory: {0x573: cb}}
    run: lr.b.aq [a0], ->a1, unused=25; addi zero, 77, ->a1
  - name: SC.B, to a2
    given: {a0: 0x3079d56e849951aa, a1: 0x604, a2: -91, x3: 0x600, memory: {0x604: 1b}}
    run: lr.b [x3], ->zero; sc.b.rlf a0, [a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x604: aa}}
  - name: SWAPB, to a2
    given: {a0: 0x85d, a1: 0xca4c4970096df037, a2: -91, memory: {0x85d: 33}}
    run: swapb.f [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x85d: 37}}
  - name: CASB, to a3
    given: {a0: 0x472, a1: 0xb25f8e49747236ce, a2: 0xfd6d9219f4ce5db1, a3: -91, memory: {0x472: ce}}
    run: casb [a0], a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x472: b1}}
  - name: HL.CASB, to a3
    given: {a0: 0x72d, a1: 0x5cd53797273f9059, a2: 0xe6a6c4af9e0ecbd4, a3: -91, memory: {0x72d: 59}}
    run: hl.casb.aqrl [a0], a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x72d: d4}}
  - name: LR.H, to a1
    given: {a0: 0x5b8, a1: -91, memory: {0x5b8: 1bbe}}
    run: lr.h.f [a0], ->a1, unused=23; addi zero, 77, ->a1
  - name: SC.H, to a2
    given: {a0: 0xace1209bb26455a6, a1: 0x55e, a2: -91, x3: 0x540, memory: {0x55e: bc20}}
    run: lr.h [x3], ->zero; sc.h.aqrl a0, [a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x55e: a655}}
  - name: SWAPH, to a2
    given: {a0: 0xa6c, a1: 0xbe0ab77efc1f6058, a2: -91, memory: {0xa6c: ea3f}}
    run: swaph.f [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0xa6c: 5860}}
  - name: CASH, to a3
    given: {a0: 0x446, a1: 0x1dccf0ae45d286d4, a2: 0x9961984b88c86036, a3: -91, memory: {0x446: d486}}
    run: cash.aq [a0], a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x446: 3660}}
  - name: HL.CASH, to a3
    given: {a0: 0x57c, a1: 0xd4c7cddfb34f1fdb, a2: 0xcccd5f0bc185a7f8, a3: -91, memory: {0x57c: db1f}}
    run: hl.cash.rlf [a0], a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x57c: f8a7}}
  - name: LR.W, to a1
    given: {a0: 0x584, a1: -91, memory: {0x584: 9e3e0f40}}
    run: lr.w [a0], ->a1, unused=8; addi zero, 77, ->a1
  - name: SC.W, to a2
    given: {a0: 0x3b1f1c6d1a8ba5a3, a1: 0x5d0, a2: -91, x3: 0x5c0, memory: {0x5d0: 1dc4cc5d}}
    run: lr.w [x3], ->zero; sc.w.aqrlf a0, [a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x5d0: a3a58b1a}}
  - name: SWAPW, to a2
    given: {a0: 0x5bc, a1: 0x3457c288dad22812, a2: -91, memory: {0x5bc: abf992af}}
    run: swapw.aqrl [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x5bc: 1228d2da}}
  - name: CASW, to a3
    given: {a0: 0x464, a1: 0x118c235f139890fa, a2: 0x3f5f16bbf13f33eb, a3: -91, memory: {0x464: fa909813}}
    run: casw [a0], a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x464: eb333ff1}}
  - name: HL.CASW, to a3
    given: {a0: 0x824, a1: 0xd101a1494f78e737, a2: 0xa2b1e04aaecffc0b, a3: -91, memory: {0x824: 37e7784f}}
    run: hl.casw.aqf [a0], a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x824: 0bfccfae}}
  - name: LR.D, to a1
    given: {a0: 0x7c8, a1: -91, memory: {0x7c8: 8d97804f12900540}}
    run: lr.d.f [a0], ->a1, unused=31; addi zero, 77, ->a1
  - name: SC.D, to a2
    given: {a0: 0x2db78f80133b9f66, a1: 0x928, a2: -91, x3: 0x900, memory: {0x928: c01b8911f0e73fe1}}
    run: lr.d [x3], ->zero; sc.d a0, [a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x928: 669f3b13808fb72d}}
  - name: SWAPD, to a2
    given: {a0: 0x8c8, a1: 0x77a84b10a05790d0, a2: -91, memory: {0x8c8: 5d1aba92884b3853}}
    run: swapd.f [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x8c8: d09057a0104ba877}}
  - name: CASD, to a3
    given: {a0: 0x480, a1: 0xe08bcd79552dc1fa, a2: 0x372fe2f1bf081413, a3: -91, memory: {0x480: fac12d5579cd8be0}}
    run: casd.aqrl [a0], a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x480: 131408bff1e22f37}}
  - name: HL.CASD, to a3
    given: {a0: 0x860, a1: 0xc54692b0c94b4902, a2: 0xb051a9f44eccdf86, a3: -91, memory: {0x860: 02494bc9b09246c5}}
    run: hl.casd [a0], a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x860: 86dfcc4ef4a951b0}}
  - name: LW.ADD, to a2
    given: {a0: 0x89c, a1: 0xfef64b321d8b701e, a2: -91, memory: {0x89c: 558c26da}}
    run: lw.add.aq [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x89c: 73fcb1f7}}
  - name: LW.AND, to a2
    given: {a0: 0x928, a1: 0xbc7c36be25d3d760, a2: -91, memory: {0x928: 1170b23f}}
    run: lw.and.rlf [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x928: 00509225}}
  - name: LW.OR, to a2
    given: {a0: 0x710, a1: 0xb86aaa6e8f12e714, a2: -91, memory: {0x710: 6c739485}}
    run: lw.or.aqf [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x710: 7cf7968f}}
  - name: LW.XOR, to a2
    given: {a0: 0xa74, a1: 0xf6aa1292a3000c4f, a2: -91, memory: {0xa74: f26c0ff3}}
    run: lw.xor.aq [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0xa74: bd600f50}}
  - name: LW.SMAX, to a2
    given: {a0: 0x6c8, a1: 0x72031693, a2: -91, memory: {0x6c8: d4202c71}}
    run: lw.smax.aqf [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x6c8: 93160372}}
  - name: LW.SMIN, to a2
    given: {a0: 0x5a8, a1: 0x53de1dc5, a2: -91, memory: {0x5a8: ded09f5a}}
    run: lw.smin.aq [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x5a8: c51dde53}}
  - name: LW.UMAX, to a2
    given: {a0: 0x490, a1: 0x60dee4cf, a2: -91, memory: {0x490: 18dc124c}}
    run: lw.umax.aqrlf [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x490: cfe4de60}}
  - name: LW.UMIN, to a2
    given: {a0: 0x718, a1: 0x5e0818b9, a2: -91, memory: {0x718: 48044c78}}
    run: lw.umin.aq [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x718: b918085e}}
  - name: LD.ADD, to a2
    given: {a0: 0x738, a1: 0xc51420dc6f8691a7, a2: -91, memory: {0x738: d7227d2966c0b138}}
    run: ld.add.f [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x738: 7eb4039942e1c5fd}}
  - name: LD.AND, to a2
    given: {a0: 0x798, a1: 0x84066903a4dc7854, a2: -91, memory: {0x798: dbf5827fa1464cda}}
    run: ld.and.rlf [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x798: 5070802401400480}}
  - name: LD.OR, to a2
    given: {a0: 0x500, a1: 0x93a0e25ce5959e38, a2: -91, memory: {0x500: 444f083ee4ec9b3d}}
    run: ld.or.rlf [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x500: 7cdf9dfffceebbbf}}
  - name: LD.XOR, to a2
    given: {a0: 0x888, a1: 0xae11c4687f8d7403, a2: -91, memory: {0x888: 9cf2048c7e312221}}
    run: ld.xor.aqrl [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x888: 9f8689f316f5338f}}
  - name: LD.SMAX, to a2
    given: {a0: 0x898, a1: 0x78b8a30b6f23baa6, a2: -91, memory: {0x898: 57dae5494719bb44}}
    run: ld.smax.aqrl [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x898: a6ba236f0ba3b878}}
  - name: LD.SMIN, to a2
    given: {a0: 0x598, a1: 0x413fb4cf38c097c9, a2: -91, memory: {0x598: fd3d08b3d188d95e}}
    run: ld.smin.aqrl [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x598: c997c038cfb43f41}}
  - name: LD.UMAX, to a2
    given: {a0: 0xa88, a1: 0x7a657bcdb57be15a, a2: -91, memory: {0xa88: 1aa52066385e8741}}
    run: ld.umax.aq [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0xa88: 5ae17bb5cd7b657a}}
  - name: LD.UMIN, to a2
    given: {a0: 0x940, a1: 0x68ffef132fbc26c7, a2: -91, memory: {0x940: 0523fb0fc771027b}}
    run: ld.umin.aqf [a0], a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x940: c726bc2f13efff68}}
  - name: BXS, to a1
    given: {a0: 0x4bda049086bf52b5, a1: -91}
    run: bxs a0, 40, 28, ->a1; addi zero, 77, ->a1
  - name: BXU, to a1
    given: {a0: 0x47d821b242574d5a, a1: -91}
    run: bxu a0, 38, 20, ->a1; addi zero, 77, ->a1
  - name: BIC, to a1
    given: {a0: 0x99eb84870ca1829c, a1: -91}
    run: bic a0, 19, 30, ->a1; addi zero, 77, ->a1
  - name: BIS, to a1
    given: {a0: 0x9331f8d210f64bd3, a1: -91}
    run: bis a0, 45, 11, ->a1; addi zero, 77, ->a1
  - name: CTZ, to a1
    given: {a0: 0x400000004, a1: -91}
    run: ctz a0, 25, 12, ->a1; addi zero, 77, ->a1
  - name: CLZ, to a1
    given: {a0: 0x820000, a1: -91}
    run: clz a0, 47, 1, ->a1; addi zero, 77, ->a1
  - name: BCNT, to a1
    given: {a0: 0xd651217c8a35c6ea, a1: -91}
    run: bcnt a0, 5, 59, ->a1; addi zero, 77, ->a1
  - name: REV, to a1
    given: {a0: 0xff82739b9114d652, a1: -91}
    run: rev a0, 43, 16, ->a1; addi zero, 77, ->a1
  - name: HL.BFI, to a2
    given: {a0: 0x20abc14b3da599bd, a1: 0x865f9ca9d3a4d4e6, a2: -91}
    run: hl.bfi a0, a1, 54, 54, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.EQ, to a2
    given: {a0: 0x2487bd5dffaac450, a1: 0x2487bd5dffaac451, a2: -91}
    run: cmp.eq a0, a1.alias3, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.EQI, to a1
    given: {a0: 0x23f, a1: -91}
    run: cmp.eqi a0, 0x23f, ->a1; addi zero, 77, ->a1
  - name: HL.CMP.EQI, to a1
    given: {a0: 0xffffffffff91ec2f, a1: -91}
    run: hl.cmp.eqi a0, -0x6e13d1, ->a1; addi zero, 77, ->a1
  - name: CMP.NE, to a2
    given: {a0: 0x4a308f242fee08fd, a1: 0x4a308f242fee08fe, a2: -91}
    run: cmp.ne a0, a1.alias3, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.NEI, to a1
    given: {a0: 0xfffffffffffff87c, a1: -91}
    run: cmp.nei a0, -0x784, ->a1; addi zero, 77, ->a1
  - name: HL.CMP.NEI, to a1
    given: {a0: 0xffffffffff980019, a1: -91}
    run: hl.cmp.nei a0, -0x67ffe7, ->a1; addi zero, 77, ->a1
  - name: CMP.AND, to a2
    given: {a0: 0x6df3ee3241722b10, a1: 0x920c11cdbe8dd4ef, a2: -91}
    run: cmp.and a0, a1.not, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.ANDI, to a1
    given: {a0: 0xfffffffffffffa56, a1: -91}
    run: cmp.andi a0, 0x5a9, ->a1; addi zero, 77, ->a1
  - name: HL.CMP.ANDI, to a1
    given: {a0: 0x103eb6, a1: -91}
    run: hl.cmp.andi a0, 0x103eb6, ->a1; addi zero, 77, ->a1
  - name: CMP.OR, to a2
    given: {a1: -1, a2: -91}
    run: cmp.or a0, a1.not, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.ORI, to a1
    given: {a1: -91}
    run: cmp.ori a0, 0x6d4, ->a1; addi zero, 77, ->a1
  - name: HL.CMP.ORI, to a1
    given: {a0: 0xe3c5, a1: -91}
    run: hl.cmp.ori a0, -0x5e6ac0, ->a1; addi zero, 77, ->a1
  - name: CMP.LT, to a2
    given: {a0: 0x2db29f3371412e39, a1: 0x2db29f3371412e3a, a2: -91}
    run: cmp.lt a0, a1.alias3, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.LTI, to a1
    given: {a0: 23, a1: -91}
    run: cmp.lti a0, 23, ->a1; addi zero, 77, ->a1
  - name: HL.CMP.LTI, to a1
    given: {a0: 0x62c77, a1: -91}
    run: hl.cmp.lti a0, 0x62c77, ->a1; addi zero, 77, ->a1
  - name: CMP.GE, to a2
    given: {a0: 0xc50ae9a2ff355797, a1: 0xc50ae9a2ff355798, a2: -91}
    run: cmp.ge a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.GEI, to a1
    given: {a0: 0x5e0, a1: -91}
    run: cmp.gei a0, 0x5e0, ->a1; addi zero, 77, ->a1
  - name: HL.CMP.GEI, to a1
    given: {a0: 0x3a7aee, a1: -91}
    run: hl.cmp.gei a0, 0x3a7aee, ->a1; addi zero, 77, ->a1
  - name: CMP.LTU, to a2
    given: {a0: 0x2eb138ead7eaa409, a1: 0x2eb138ead7eaa40a, a2: -91}
    run: cmp.ltu a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.LTUI, to a1
    given: {a0: 0xf70, a1: -91}
    run: cmp.ltui a0, 0xf71, ->a1; addi zero, 77, ->a1
  - name: HL.CMP.LTUI, to a1
    given: {a0: 0xc502cd, a1: -91}
    run: hl.cmp.ltui a0, 0xc502ce, ->a1; addi zero, 77, ->a1
  - name: CMP.GEU, to a2
    given: {a0: 0x2282237d, a1: 0xfda3c30a2282237e, a2: -91}
    run: cmp.geu a0, a1.uw, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CMP.GEUI, to a1
    given: {a0: 0x2a6, a1: -91}
    run: cmp.geui a0, 0x2a6, ->a1; addi zero, 77, ->a1
  - name: HL.CMP.GEUI, to a1
    given: {a0: 0x853e2d, a1: -91}
    run: hl.cmp.geui a0, 0x853e2e, ->a1; addi zero, 77, ->a1
  - name: FADD, to a2
    tags: [numeric-profile]
    given: {a0: 0x4013832c1c06e99b, a1: 0x3fefa590b2156b9b, a2: -91}
    run: fadd.fd a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, flags: inexact}
  - name: FSUB, to a2
    tags: [numeric-profile]
    given: {a0: 0x401c8badf50deb3d, a1: 0xc013729cb07cdb1c, a2: -91}
    run: fsub.fd a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, flags: inexact}
  - name: FMUL, to a2
    tags: [numeric-profile]
    given: {a0: 0xc1538b65, a1: 0x40e86c54, a2: -91}
    run: fmul.fs a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, flags: inexact}
  - name: FDIV, to a2
    tags: [numeric-profile]
    given: {a0: 0xc10a2955, a1: 0x4082644d, a2: -91}
    run: fdiv.fs a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77, flags: inexact}
  - name: FMADD, to a3
    tags: [numeric-profile]
    given: {a0: 0x3fe07b218807925a, a1: 0x3ff8e7ea6844a0fc, a2: 0x3ffb5aa505d0840e, a3: -91}
    run: fmadd.fd a0, a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, flags: inexact}
  - name: FMSUB, to a3
    tags: [numeric-profile]
    given: {a0: 0x3f14a515, a1: 0xbf2e0690, a2: 0x4097d715, a3: -91}
    run: fmsub.fs a0, a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, flags: inexact}
  - name: FNMADD, to a3
    tags: [numeric-profile]
    given: {a0: 0x41af0a98, a1: 0xc0c33b71, a2: 0x41b53f5e, a3: -91}
    run: fnmadd.fs a0, a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, flags: inexact}
  - name: FNMSUB, to a3
    tags: [numeric-profile]
    given: {a0: 0xc1903820, a1: 0xc0f5cc65, a2: 0x3f77a273, a3: -91}
    run: fnmsub.fs a0, a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77, flags: inexact}
  - name: FEQ, to a2
    given: {a0: 0xc0c45f00, a1: 0xbfdf196f, a2: -91}
    run: feq.fs a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FNE, to a2
    given: {a0: 0x40d3c131, a1: 0xbf464c8c, a2: -91}
    run: fne.fs a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FLT, to a2
    given: {a0: 0xc00ea85ab7e488f6, a1: 0xbfe26889256ac71c, a2: -91}
    run: flt.fd a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FGE, to a2
    given: {a0: 0xc1350f17, a1: 0xc1375d8d, a2: -91}
    run: fge.fs a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FEQS, to a2
    given: {a0: 0xc12aadf9, a1: 0xbf234511, a2: -91}
    run: feqs.fs a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FNES, to a2
    given: {a0: 0xbf8932b5, a1: 0x424cafc1, a2: -91}
    run: fnes.fs a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FLTS, to a2
    given: {a0: 0xc0196f61fa195dd5, a1: 0xc0196f61fa195dd5, a2: -91}
    run: flts.fd a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FGES, to a2
    given: {a0: 0xc0220fee8b1bff54, a1: 0x3ff3f046599a0b3a, a2: -91}
    run: fges.fd a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FMAX, to a2
    given: {a0: 0xc04a8bd12adb154a, a1: 0x400de69973a470d4, a2: -91}
    run: fmax.fd a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FMIN, to a2
    given: {a0: 0x4147ad6d, a1: 0xc1af9895, a2: -91}
    run: fmin.fs a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: FCVT, to a1
    tags: [numeric-profile]
    given: {a0: 0xc0101a5804beda0f, a1: -91}
    run: fcvt.fd2fs a0, ->a1; addi zero, 77, ->a1
    expect: {a1: 77, flags: inexact}
  - name: FCVTA, to a1
    tags: [numeric-profile]
    given: {a0: 0x4203b4e2, a1: -91}
    run: fcvta.fs2uh a0, ->a1; addi zero, 77, ->a1
    expect: {a1: 77, flags: inexact}
  - name: FCVTM, to a1
    tags: [numeric-profile]
    given: {a0: 0x3fa920e4, a1: -91}
    run: fcvtm.fs2ud a0, ->a1; addi zero, 77, ->a1
    expect: {a1: 77, flags: inexact}
  - name: FCVTN, to a1
    tags: [numeric-profile]
    given: {a0: 0x40f5f1d6, a1: -91}
    run: fcvtn.fs2sh a0, ->a1; addi zero, 77, ->a1
    expect: {a1: 77, flags: inexact}
  - name: FCVTP, to a1
    tags: [numeric-profile]
    given: {a0: 0x4018000000000000, a1: -91}
    run: fcvtp.fd2u4 a0, ->a1; addi zero, 77, ->a1
  - name: FCVTZ, to a1
    tags: [numeric-profile]
    given: {a0: 0x402ea5e9, a1: -91}
    run: fcvtz.fs2ud a0, ->a1; addi zero, 77, ->a1
    expect: {a1: 77, flags: inexact}
  - name: SCVTF, to a1
    tags: [numeric-profile]
    given: {a0: 0x6e33e151, a1: -91}
    run: scvtf.sw2fs a0, ->a1; addi zero, 77, ->a1
    expect: {a1: 77, flags: inexact}
  - name: UCVTF, to a1
    tags: [numeric-profile]
    given: {a0: 0xf40db6e0, a1: -91}
    run: ucvtf.uw2fd a0, ->a1; addi zero, 77, ->a1
  - name: FABS, to a1
    given: {a0: 0xc035b97d63aff8c4, a1: -91}
    run: fabs.fd a0, ->a1; addi zero, 77, ->a1
  - name: FSQRT, to a1
    tags: [numeric-profile]
    given: {a0: 0x4028e713ef59d4c7, a1: -91}
    run: fsqrt.fd a0, ->a1; addi zero, 77, ->a1
    expect: {a1: 77, flags: inexact}
  - name: FRECIP, to a1
    tags: [numeric-profile]
    given: {a0: 0x400dbd8519c01b5b, a1: -91}
    run: frecip.fd a0, ->a1; addi zero, 77, ->a1
    expect: {a1: 77, flags: inexact}
  - name: FEXP, to a1
    tags: [numeric-profile]
    given: {a0: 0xff800000, a1: -91}
    run: fexp.fs a0, ->a1; addi zero, 77, ->a1
  - name: ADDTPC, to a0
    given: {a0: -91}
    run: addtpc -0xb062, ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.ADDTPC, to a0
    given: {a0: -91}
    run: hl.addtpc 0x622cfdb3, ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: LB, to a2
    given: {a0: 0x493, a1: -5, a2: -91, memory: {0x48e: ab}}
    run: lb [a0, a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: LH, to a2
    given: {a0: 0x6ba, a1: -4, a2: -91, memory: {0x6b6: 1135}}
    run: lh [a0, a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: LW, to a2
    given: {a0: 0xa8d, a1: -13, a2: -91, memory: {0xa80: f7412a8c}}
    run: lw [a0, a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: LD, to a2
    given: {a0: 0x8a8, a1: -8, a2: -91, memory: {0x8a0: 7dec6375f4208eb3}}
    run: ld [a0, a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: LBU, to a2
    given: {a0: 0x653, a1: -2, a2: -91, memory: {0x651: 7d}}
    run: lbu [a0, a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: LHU, to a2
    given: {a0: 0xa41, a1: 13, a2: -91, memory: {0xa4e: cb6c}}
    run: lhu [a0, a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: LWU, to a2
    given: {a0: 0x627, a1: -11, a2: -91, memory: {0x61c: eba366ef}}
    run: lwu [a0, a1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: LBI, to a1
    given: {a0: 0x873, a1: -91, memory: {0x876: 65}}
    run: lbi [a0, 3], ->a1; addi zero, 77, ->a1
  - name: LHI, to a1
    given: {a0: 0x8fa, a1: -91, memory: {0x8fc: 07ba}}
    run: lhi [a0, 1], ->a1; addi zero, 77, ->a1
  - name: LWI, to a1
    given: {a0: 0xa10, a1: -91, memory: {0x9d8: 95407ffe}}
    run: lwi [a0, -14], ->a1; addi zero, 77, ->a1
  - name: LDI, to a1
    given: {a0: 0x6a8, a1: -91, memory: {0x678: 7f0073b3ffa75a7d}}
    run: ldi [a0, -6], ->a1; addi zero, 77, ->a1
  - name: LBUI, to a1
    given: {a0: 0x4c1, a1: -91, memory: {0x4cf: c5}}
    run: lbui [a0, 14], ->a1; addi zero, 77, ->a1
  - name: LHUI, to a1
    given: {a0: 0x5dc, a1: -91, memory: {0x5e8: 4d40}}
    run: lhui [a0, 6], ->a1; addi zero, 77, ->a1
  - name: LWUI, to a1
    given: {a0: 0x48c, a1: -91, memory: {0x474: 25e2c0b8}}
    run: lwui [a0, -6], ->a1; addi zero, 77, ->a1
  - name: LHI.U, to a1
    given: {a0: 0x467, a1: -91, memory: {0x46c: bd8a}}
    run: lhi.u [a0, 5], ->a1; addi zero, 77, ->a1
  - name: LWI.U, to a1
    given: {a0: 0xa91, a1: -91, memory: {0xa9c: a9b4c42e}}
    run: lwi.u [a0, 11], ->a1; addi zero, 77, ->a1
  - name: LDI.U, to a1
    given: {a0: 0x64d, a1: -91, memory: {0x650: a11aae218c8d4b2d}}
    run: ldi.u [a0, 3], ->a1; addi zero, 77, ->a1
  - name: LHUI.U, to a1
    given: {a0: 0x73c, a1: -91, memory: {0x740: 2f3d}}
    run: lhui.u [a0, 4], ->a1; addi zero, 77, ->a1
  - name: LWUI.U, to a1
    given: {a0: 0x542, a1: -91, memory: {0x548: 3948f9c0}}
    run: lwui.u [a0, 6], ->a1; addi zero, 77, ->a1
  - name: LB.PCR, to a0
    given: {a0: -91, memory: {0x98c: cf}}
    run: lb.pcr [0x223], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: LH.PCR, to a0
    given: {a0: -91, memory: {0x86c: 3b12}}
    run: lh.pcr [0x1db], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: LW.PCR, to a0
    given: {a0: -91, memory: {0x964: 2f1afe0b}}
    run: lw.pcr [0x219], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: LD.PCR, to a0
    given: {a0: -91, memory: {0x680: 7f2874b5287c47f5}}
    run: ld.pcr [0x160], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: LBU.PCR, to a0
    given: {a0: -91, memory: {0x448: a1}}
    run: lbu.pcr [210], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: LHU.PCR, to a0
    given: {a0: -91, memory: {0x868: e7}}
    run: lhu.pcr [0x1da], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: LWU.PCR, to a0
    given: {a0: -91, memory: {0x5c8: 2fba36c0}}
    run: lwu.pcr [0x132], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LBI, to a1
    given: {a0: 0x73e, a1: -91, memory: {0x745: bf}}
    run: hl.lbi [a0, 7], ->a1; addi zero, 77, ->a1
  - name: HL.LHI, to a1
    given: {a0: 0xabc, a1: -91, memory: {0xaae: 090a}}
    run: hl.lhi [a0, -7], ->a1; addi zero, 77, ->a1
  - name: HL.LWI, to a1
    given: {a0: 0xa80, a1: -91, memory: {0xa88: 795c8190}}
    run: hl.lwi [a0, 2], ->a1; addi zero, 77, ->a1
  - name: HL.LDI, to a1
    given: {a0: 0x3f8, a1: -91, memory: {0x468: 37e875a6023ead8c}}
    run: hl.ldi [a0, 14], ->a1; addi zero, 77, ->a1
  - name: HL.LBUI, to a1
    given: {a0: 0x94d, a1: -91, memory: {0x959: 83}}
    run: hl.lbui [a0, 12], ->a1; addi zero, 77, ->a1
  - name: HL.LHUI, to a1
    given: {a0: 0x63c, a1: -91, memory: {0x652: 4deb}}
    run: hl.lhui [a0, 11], ->a1; addi zero, 77, ->a1
  - name: HL.LWUI, to a1
    given: {a0: 0x8b0, a1: -91, memory: {0x8dc: 1d949468}}
    run: hl.lwui [a0, 11], ->a1; addi zero, 77, ->a1
  - name: HL.LHI.U, to a1
    given: {a0: 0x9e6, a1: -91, memory: {0x9dc: 6d7d}}
    run: hl.lhi.u [a0, -10], ->a1; addi zero, 77, ->a1
  - name: HL.LWI.U, to a1
    given: {a0: 0x5b9, a1: -91, memory: {0x5c4: cd61d2a5}}
    run: hl.lwi.u [a0, 11], ->a1; addi zero, 77, ->a1
  - name: HL.LDI.U, to a1
    given: {a0: 0x51f, a1: -91, memory: {0x518: 31e8d5acabc1a0db}}
    run: hl.ldi.u [a0, -7], ->a1; addi zero, 77, ->a1
  - name: HL.LHUI.U, to a1
    given: {a0: 0x433, a1: -91, memory: {0x442: 3f0b}}
    run: hl.lhui.u [a0, 15], ->a1; addi zero, 77, ->a1
  - name: HL.LWUI.U, to a1
    given: {a0: 0x52b, a1: -91, memory: {0x528: 0db7a836}}
    run: hl.lwui.u [a0, -3], ->a1; addi zero, 77, ->a1
  - name: HL.LB.PCR, to a0
    given: {a0: -91, memory: {0x4d4: bf}}
    run: hl.lb.pcr [245], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LH.PCR, to a0
    given: {a0: -91, memory: {0x9f0: 8113}}
    run: hl.lh.pcr [0x23c], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LW.PCR, to a0
    given: {a0: -91, memory: {0x6d8: 5bf33c82}}
    run: hl.lw.pcr [0x176], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LD.PCR, to a0
    given: {a0: -91, memory: {0x788: d30410166f841c64}}
    run: hl.ld.pcr [0x1a2], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LBU.PCR, to a0
    given: {a0: -91, memory: {0x7fc: e7}}
    run: hl.lbu.pcr [0x1bf], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LHU.PCR, to a0
    given: {a0: -91, memory: {0x8b8: b7c7}}
    run: hl.lhu.pcr [0x1ee], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LWU.PCR, to a0
    given: {a0: -91, memory: {0xa84: 519232b7}}
    run: hl.lwu.pcr [0x261], ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LBP, to a2
    given: {a0: 0x650, a1: 1, a2: -91, a3: -91, memory: {0x651: bfa5}}
    run: hl.lbp [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.LBP, to a3
    given: {a0: 0x650, a1: 1, a2: -91, a3: -91, memory: {0x651: bfa5}}
    run: hl.lbp [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: -65, a3: 77}
  - name: HL.LHP, to a2
    given: {a0: 0x527, a1: 9, a2: -91, a3: -91, memory: {0x530: dd610781}}
    run: hl.lhp [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xffffffffffff8107}
  - name: HL.LHP, to a3
    given: {a0: 0x527, a1: 9, a2: -91, a3: -91, memory: {0x530: dd610781}}
    run: hl.lhp [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x61dd, a3: 77}
  - name: HL.LWP, to a2
    given: {a0: 0x834, a1: 8, a2: -91, a3: -91, memory: {0x83c: 7dc9f629e39411db}}
    run: hl.lwp [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xffffffffdb1194e3}
  - name: HL.LWP, to a3
    given: {a0: 0x834, a1: 8, a2: -91, a3: -91, memory: {0x83c: 7dc9f629e39411db}}
    run: hl.lwp [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x29f6c97d, a3: 77}
  - name: HL.LDP, to a2
    given: {a0: 0x726, a1: 10, a2: -91, a3: -91, memory: {0x730: 1f6ed9a2aa18f13c 356080a8bac686e0}}
    run: hl.ldp [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xe086c6baa8806035}
  - name: HL.LDP, to a3
    given: {a0: 0x726, a1: 10, a2: -91, a3: -91, memory: {0x730: 1f6ed9a2aa18f13c 356080a8bac686e0}}
    run: hl.ldp [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x3cf118aaa2d96e1f, a3: 77}
  - name: HL.LBUP, to a2
    given: {a0: 0xa37, a1: -7, a2: -91, a3: -91, memory: {0xa30: 17cd}}
    run: hl.lbup [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xcd}
  - name: HL.LBUP, to a3
    given: {a0: 0xa37, a1: -7, a2: -91, a3: -91, memory: {0xa30: 17cd}}
    run: hl.lbup [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 23, a3: 77}
  - name: HL.LHUP, to a2
    given: {a0: 0x95f, a1: 3, a2: -91, a3: -91, memory: {0x962: 71c8b993}}
    run: hl.lhup [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x93b9}
  - name: HL.LHUP, to a3
    given: {a0: 0x95f, a1: 3, a2: -91, a3: -91, memory: {0x962: 71c8b993}}
    run: hl.lhup [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xc871, a3: 77}
  - name: HL.LWUP, to a2
    given: {a0: 0x5f5, a1: 3, a2: -91, a3: -91, memory: {0x5f8: a334629a175228ac}}
    run: hl.lwup [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xac285217}
  - name: HL.LWUP, to a3
    given: {a0: 0x5f5, a1: 3, a2: -91, a3: -91, memory: {0x5f8: a334629a175228ac}}
    run: hl.lwup [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x9a6234a3, a3: 77}
  - name: HL.LBIP, to a1
    given: {a0: 0x9cc, a1: -91, a2: -91, memory: {0x9d9: cd6d}}
    run: hl.lbip [a0, 13], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 109}
  - name: HL.LBIP, to a2
    given: {a0: 0x9cc, a1: -91, a2: -91, memory: {0x9d9: cd6d}}
    run: hl.lbip [a0, 13], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: -51, a2: 77}
  - name: HL.LHIP, to a1
    given: {a0: 0x9e4, a1: -91, a2: -91, memory: {0x9d0: 77a60934}}
    run: hl.lhip [a0, -10], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x3409}
  - name: HL.LHIP, to a2
    given: {a0: 0x9e4, a1: -91, a2: -91, memory: {0x9d0: 77a60934}}
    run: hl.lhip [a0, -10], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffffffffa677, a2: 77}
  - name: HL.LWIP, to a1
    given: {a0: 0x77c, a1: -91, a2: -91, memory: {0x7b8: d738a8a75bbc0db4}}
    run: hl.lwip [a0, 15], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xffffffffb40dbc5b}
  - name: HL.LWIP, to a2
    given: {a0: 0x77c, a1: -91, a2: -91, memory: {0x7b8: d738a8a75bbc0db4}}
    run: hl.lwip [a0, 15], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffffa7a838d7, a2: 77}
  - name: HL.LDIP, to a1
    given: {a0: 0x5b8, a1: -91, a2: -91, memory: {0x628: 636bf3fea3b166d8 83887309acd13b75}}
    run: hl.ldip [a0, 14], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x753bd1ac09738883}
  - name: HL.LDIP, to a2
    given: {a0: 0x5b8, a1: -91, a2: -91, memory: {0x628: 636bf3fea3b166d8 83887309acd13b75}}
    run: hl.ldip [a0, 14], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xd866b1a3fef36b63, a2: 77}
  - name: HL.LBUIP, to a1
    given: {a0: 0x6d4, a1: -91, a2: -91, memory: {0x6de: 2db5}}
    run: hl.lbuip [a0, 10], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xb5}
  - name: HL.LBUIP, to a2
    given: {a0: 0x6d4, a1: -91, a2: -91, memory: {0x6de: 2db5}}
    run: hl.lbuip [a0, 10], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 45, a2: 77}
  - name: HL.LHUIP, to a1
    given: {a0: 0x872, a1: -91, a2: -91, memory: {0x85a: 53d82b09}}
    run: hl.lhuip [a0, -12], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x92b}
  - name: HL.LHUIP, to a2
    given: {a0: 0x872, a1: -91, a2: -91, memory: {0x85a: 53d82b09}}
    run: hl.lhuip [a0, -12], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xd853, a2: 77}
  - name: HL.LWUIP, to a1
    given: {a0: 0x730, a1: -91, a2: -91, memory: {0x764: 0b268b35abdacc1d}}
    run: hl.lwuip [a0, 13], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x1dccdaab}
  - name: HL.LWUIP, to a2
    given: {a0: 0x730, a1: -91, a2: -91, memory: {0x764: 0b268b35abdacc1d}}
    run: hl.lwuip [a0, 13], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x358b260b, a2: 77}
  - name: HL.LHIP.U, to a1
    given: {a0: 0x432, a1: -91, a2: -91, memory: {0x440: ff4337c3}}
    run: hl.lhip.u [a0, 14], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xffffffffffffc337}
  - name: HL.LHIP.U, to a2
    given: {a0: 0x432, a1: -91, a2: -91, memory: {0x440: ff4337c3}}
    run: hl.lhip.u [a0, 14], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x43ff, a2: 77}
  - name: HL.LWIP.U, to a1
    given: {a0: 0x98f, a1: -91, a2: -91, memory: {0x99c: 23f4b018612bcb1f}}
    run: hl.lwip.u [a0, 13], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x1fcb2b61}
  - name: HL.LWIP.U, to a2
    given: {a0: 0x98f, a1: -91, a2: -91, memory: {0x99c: 23f4b018612bcb1f}}
    run: hl.lwip.u [a0, 13], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x18b0f423, a2: 77}
  - name: HL.LDIP.U, to a1
    given: {a0: 0x782, a1: -91, a2: -91, memory: {0x778: fffab744dd1f7e58 8f49e5d06b1cd00c}}
    run: hl.ldip.u [a0, -10], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xcd01c6bd0e5498f}
  - name: HL.LDIP.U, to a2
    given: {a0: 0x782, a1: -91, a2: -91, memory: {0x778: fffab744dd1f7e58 8f49e5d06b1cd00c}}
    run: hl.ldip.u [a0, -10], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x587e1fdd44b7faff, a2: 77}
  - name: HL.LHUIP.U, to a1
    given: {a0: 0x479, a1: -91, a2: -91, memory: {0x472: c98245fc}}
    run: hl.lhuip.u [a0, -7], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xfc45}
  - name: HL.LHUIP.U, to a2
    given: {a0: 0x479, a1: -91, a2: -91, memory: {0x472: c98245fc}}
    run: hl.lhuip.u [a0, -7], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x82c9, a2: 77}
  - name: HL.LWUIP.U, to a1
    given: {a0: 0x974, a1: -91, a2: -91, memory: {0x968: 171c0bd617cd833c}}
    run: hl.lwuip.u [a0, -12], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x3c83cd17}
  - name: HL.LWUIP.U, to a2
    given: {a0: 0x974, a1: -91, a2: -91, memory: {0x968: 171c0bd617cd833c}}
    run: hl.lwuip.u [a0, -12], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xd60b1c17, a2: 77}
  - name: HL.LB.PR, to a2
    given: {a0: 0x6d0, a1: 4, a2: -91, a3: -91, memory: {0x6d4: 2b}}
    run: hl.lb.pr [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x6d4}
  - name: HL.LB.PR, to a3
    given: {a0: 0x6d0, a1: 4, a2: -91, a3: -91, memory: {0x6d4: 2b}}
    run: hl.lb.pr [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 43, a3: 77}
  - name: HL.LH.PR, to a2
    given: {a0: 0x5d9, a1: -5, a2: -91, a3: -91, memory: {0x5d4: d911}}
    run: hl.lh.pr [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x5d4}
  - name: HL.LH.PR, to a3
    given: {a0: 0x5d9, a1: -5, a2: -91, a3: -91, memory: {0x5d4: d911}}
    run: hl.lh.pr [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x11d9, a3: 77}
  - name: HL.LW.PR, to a2
    given: {a0: 0x805, a1: 11, a2: -91, a3: -91, memory: {0x810: 25dd9d9e}}
    run: hl.lw.pr [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x810}
  - name: HL.LW.PR, to a3
    given: {a0: 0x805, a1: 11, a2: -91, a3: -91, memory: {0x810: 25dd9d9e}}
    run: hl.lw.pr [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xffffffff9e9ddd25, a3: 77}
  - name: HL.LD.PR, to a2
    given: {a0: 0x692, a1: -10, a2: -91, a3: -91, memory: {0x688: ff74124ea8c8015c}}
    run: hl.ld.pr [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x688}
  - name: HL.LD.PR, to a3
    given: {a0: 0x692, a1: -10, a2: -91, a3: -91, memory: {0x688: ff74124ea8c8015c}}
    run: hl.ld.pr [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x5c01c8a84e1274ff, a3: 77}
  - name: HL.LBU.PR, to a2
    given: {a0: 0xaea, a1: 13, a2: -91, a3: -91, memory: {0xaf7: 97}}
    run: hl.lbu.pr [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xaf7}
  - name: HL.LBU.PR, to a3
    given: {a0: 0xaea, a1: 13, a2: -91, a3: -91, memory: {0xaf7: 97}}
    run: hl.lbu.pr [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x97, a3: 77}
  - name: HL.LHU.PR, to a2
    given: {a0: 0x48d, a1: -5, a2: -91, a3: -91, memory: {0x488: e960}}
    run: hl.lhu.pr [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x488}
  - name: HL.LHU.PR, to a3
    given: {a0: 0x48d, a1: -5, a2: -91, a3: -91, memory: {0x488: e960}}
    run: hl.lhu.pr [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x60e9, a3: 77}
  - name: HL.LWU.PR, to a2
    given: {a0: 0x7ea, a1: -6, a2: -91, a3: -91, memory: {0x7e4: 6744079a}}
    run: hl.lwu.pr [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x7e4}
  - name: HL.LWU.PR, to a3
    given: {a0: 0x7ea, a1: -6, a2: -91, a3: -91, memory: {0x7e4: 6744079a}}
    run: hl.lwu.pr [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x9a074467, a3: 77}
  - name: HL.LBI.PR, to a1
    given: {a0: 0x807, a1: -91, a2: -91, memory: {0x7fc: 47}}
    run: hl.lbi.pr [a0, -11], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x7fc}
  - name: HL.LBI.PR, to a2
    given: {a0: 0x807, a1: -91, a2: -91, memory: {0x7fc: 47}}
    run: hl.lbi.pr [a0, -11], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 71, a2: 77}
  - name: HL.LHI.PR, to a1
    given: {a0: 0x7c0, a1: -91, a2: -91, memory: {0x7b2: ef7a}}
    run: hl.lhi.pr [a0, -7], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x7b2}
  - name: HL.LHI.PR, to a2
    given: {a0: 0x7c0, a1: -91, a2: -91, memory: {0x7b2: ef7a}}
    run: hl.lhi.pr [a0, -7], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x7aef, a2: 77}
  - name: HL.LWI.PR, to a1
    given: {a0: 0xa64, a1: -91, a2: -91, memory: {0xa2c: 158744c5}}
    run: hl.lwi.pr [a0, -14], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xa2c}
  - name: HL.LWI.PR, to a2
    given: {a0: 0xa64, a1: -91, a2: -91, memory: {0xa2c: 158744c5}}
    run: hl.lwi.pr [a0, -14], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffffc5448715, a2: 77}
  - name: HL.LDI.PR, to a1
    given: {a0: 0x818, a1: -91, a2: -91, memory: {0x810: a96f8e43fa86acc4}}
    run: hl.ldi.pr [a0, -1], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x810}
  - name: HL.LDI.PR, to a2
    given: {a0: 0x818, a1: -91, a2: -91, memory: {0x810: a96f8e43fa86acc4}}
    run: hl.ldi.pr [a0, -1], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xc4ac86fa438e6fa9, a2: 77}
  - name: HL.LBUI.PR, to a1
    given: {a0: 0x881, a1: -91, a2: -91, memory: {0x885: 67}}
    run: hl.lbui.pr [a0, 4], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x885}
  - name: HL.LBUI.PR, to a2
    given: {a0: 0x881, a1: -91, a2: -91, memory: {0x885: 67}}
    run: hl.lbui.pr [a0, 4], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 103, a2: 77}
  - name: HL.LHUI.PR, to a1
    given: {a0: 0x8ea, a1: -91, a2: -91, memory: {0x8e6: 3b59}}
    run: hl.lhui.pr [a0, -2], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x8e6}
  - name: HL.LHUI.PR, to a2
    given: {a0: 0x8ea, a1: -91, a2: -91, memory: {0x8e6: 3b59}}
    run: hl.lhui.pr [a0, -2], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x593b, a2: 77}
  - name: HL.LWUI.PR, to a1
    given: {a0: 0x614, a1: -91, a2: -91, memory: {0x60c: ffb0df7d}}
    run: hl.lwui.pr [a0, -2], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x60c}
  - name: HL.LWUI.PR, to a2
    given: {a0: 0x614, a1: -91, a2: -91, memory: {0x60c: ffb0df7d}}
    run: hl.lwui.pr [a0, -2], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x7ddfb0ff, a2: 77}
  - name: HL.LHI.UPR, to a1
    given: {a0: 0xa7d, a1: -91, a2: -91, memory: {0xa72: 6b88}}
    run: hl.lhi.upr [a0, -11], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xa72}
  - name: HL.LHI.UPR, to a2
    given: {a0: 0xa7d, a1: -91, a2: -91, memory: {0xa72: 6b88}}
    run: hl.lhi.upr [a0, -11], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffffffff886b, a2: 77}
  - name: HL.LWI.UPR, to a1
    given: {a0: 0x440, a1: -91, a2: -91, memory: {0x444: 2b53e09a}}
    run: hl.lwi.upr [a0, 4], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x444}
  - name: HL.LWI.UPR, to a2
    given: {a0: 0x440, a1: -91, a2: -91, memory: {0x444: 2b53e09a}}
    run: hl.lwi.upr [a0, 4], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffff9ae0532b, a2: 77}
  - name: HL.LDI.UPR, to a1
    given: {a0: 0x632, a1: -91, a2: -91, memory: {0x638: c78f810389c6f79c}}
    run: hl.ldi.upr [a0, 6], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x638}
  - name: HL.LDI.UPR, to a2
    given: {a0: 0x632, a1: -91, a2: -91, memory: {0x638: c78f810389c6f79c}}
    run: hl.ldi.upr [a0, 6], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x9cf7c68903818fc7, a2: 77}
  - name: HL.LHUI.UPR, to a1
    given: {a0: 0xa4e, a1: -91, a2: -91, memory: {0xa48: f9}}
    run: hl.lhui.upr [a0, -6], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xa48}
  - name: HL.LHUI.UPR, to a2
    given: {a0: 0xa4e, a1: -91, a2: -91, memory: {0xa48: f9}}
    run: hl.lhui.upr [a0, -6], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xf9, a2: 77}
  - name: HL.LWUI.UPR, to a1
    given: {a0: 0xa3c, a1: -91, a2: -91, memory: {0xa38: fb3283e7}}
    run: hl.lwui.upr [a0, -4], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xa38}
  - name: HL.LWUI.UPR, to a2
    given: {a0: 0xa3c, a1: -91, a2: -91, memory: {0xa38: fb3283e7}}
    run: hl.lwui.upr [a0, -4], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xe78332fb, a2: 77}
  - name: HL.LB.PO, to a2
    given: {a0: 0x935, a1: 12, a2: -91, a3: -91, memory: {0x935: 3b}}
    run: hl.lb.po [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x941}
  - name: HL.LB.PO, to a3
    given: {a0: 0x935, a1: 12, a2: -91, a3: -91, memory: {0x935: 3b}}
    run: hl.lb.po [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 59, a3: 77}
  - name: HL.LH.PO, to a2
    given: {a0: 0x7e8, a1: 8, a2: -91, a3: -91, memory: {0x7e8: c798}}
    run: hl.lh.po [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x7f0}
  - name: HL.LH.PO, to a3
    given: {a0: 0x7e8, a1: 8, a2: -91, a3: -91, memory: {0x7e8: c798}}
    run: hl.lh.po [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xffffffffffff98c7, a3: 77}
  - name: HL.LW.PO, to a2
    given: {a0: 0x7b4, a1: 2, a2: -91, a3: -91, memory: {0x7b4: 81c51191}}
    run: hl.lw.po [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x7b6}
  - name: HL.LW.PO, to a3
    given: {a0: 0x7b4, a1: 2, a2: -91, a3: -91, memory: {0x7b4: 81c51191}}
    run: hl.lw.po [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xffffffff9111c581, a3: 77}
  - name: HL.LD.PO, to a2
    given: {a0: 0xae0, a1: 8, a2: -91, a3: -91, memory: {0xae0: 1bc9b527a556b57f}}
    run: hl.ld.po [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xae8}
  - name: HL.LD.PO, to a3
    given: {a0: 0xae0, a1: 8, a2: -91, a3: -91, memory: {0xae0: 1bc9b527a556b57f}}
    run: hl.ld.po [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x7fb556a527b5c91b, a3: 77}
  - name: HL.LBU.PO, to a2
    given: {a0: 0x7e5, a1: -7, a2: -91, a3: -91, memory: {0x7e5: 17}}
    run: hl.lbu.po [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x7de}
  - name: HL.LBU.PO, to a3
    given: {a0: 0x7e5, a1: -7, a2: -91, a3: -91, memory: {0x7e5: 17}}
    run: hl.lbu.po [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 23, a3: 77}
  - name: HL.LHU.PO, to a2
    given: {a0: 0x730, a1: -9, a2: -91, a3: -91, memory: {0x730: db6b}}
    run: hl.lhu.po [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x727}
  - name: HL.LHU.PO, to a3
    given: {a0: 0x730, a1: -9, a2: -91, a3: -91, memory: {0x730: db6b}}
    run: hl.lhu.po [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x6bdb, a3: 77}
  - name: HL.LWU.PO, to a2
    given: {a0: 0x914, a1: -12, a2: -91, a3: -91, memory: {0x914: fda2d5f7}}
    run: hl.lwu.po [a0, a1], ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x908}
  - name: HL.LWU.PO, to a3
    given: {a0: 0x914, a1: -12, a2: -91, a3: -91, memory: {0x914: fda2d5f7}}
    run: hl.lwu.po [a0, a1], ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xf7d5a2fd, a3: 77}
  - name: HL.LBI.PO, to a1
    given: {a0: 0x60f, a1: -91, a2: -91, memory: {0x60f: ab}}
    run: hl.lbi.po [a0, -1], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x60e}
  - name: HL.LBI.PO, to a2
    given: {a0: 0x60f, a1: -91, a2: -91, memory: {0x60f: ab}}
    run: hl.lbi.po [a0, -1], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: -85, a2: 77}
  - name: HL.LHI.PO, to a1
    given: {a0: 0x8a0, a1: -91, a2: -91, memory: {0x8a0: a1e8}}
    run: hl.lhi.po [a0, -6], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x894}
  - name: HL.LHI.PO, to a2
    given: {a0: 0x8a0, a1: -91, a2: -91, memory: {0x8a0: a1e8}}
    run: hl.lhi.po [a0, -6], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffffffffe8a1, a2: 77}
  - name: HL.LWI.PO, to a1
    given: {a0: 0x988, a1: -91, a2: -91, memory: {0x988: 13e211e2}}
    run: hl.lwi.po [a0, -6], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x970}
  - name: HL.LWI.PO, to a2
    given: {a0: 0x988, a1: -91, a2: -91, memory: {0x988: 13e211e2}}
    run: hl.lwi.po [a0, -6], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffffe211e213, a2: 77}
  - name: HL.LDI.PO, to a1
    given: {a0: 0x640, a1: -91, a2: -91, memory: {0x640: 0dbf85ff8fbc8dec}}
    run: hl.ldi.po [a0, -5], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x618}
  - name: HL.LDI.PO, to a2
    given: {a0: 0x640, a1: -91, a2: -91, memory: {0x640: 0dbf85ff8fbc8dec}}
    run: hl.ldi.po [a0, -5], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xec8dbc8fff85bf0d, a2: 77}
  - name: HL.LBUI.PO, to a1
    given: {a0: 0x970, a1: -91, a2: -91, memory: {0x970: 81}}
    run: hl.lbui.po [a0, 10], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x97a}
  - name: HL.LBUI.PO, to a2
    given: {a0: 0x970, a1: -91, a2: -91, memory: {0x970: 81}}
    run: hl.lbui.po [a0, 10], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x81, a2: 77}
  - name: HL.LHUI.PO, to a1
    given: {a0: 0x836, a1: -91, a2: -91, memory: {0x836: d101}}
    run: hl.lhui.po [a0, 2], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x83a}
  - name: HL.LHUI.PO, to a2
    given: {a0: 0x836, a1: -91, a2: -91, memory: {0x836: d101}}
    run: hl.lhui.po [a0, 2], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x1d1, a2: 77}
  - name: HL.LWUI.PO, to a1
    given: {a0: 0x8d4, a1: -91, a2: -91, memory: {0x8d4: 2b185f18}}
    run: hl.lwui.po [a0, -4], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x8c4}
  - name: HL.LWUI.PO, to a2
    given: {a0: 0x8d4, a1: -91, a2: -91, memory: {0x8d4: 2b185f18}}
    run: hl.lwui.po [a0, -4], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x185f182b, a2: 77}
  - name: HL.LHI.UPO, to a1
    given: {a0: 0x48c, a1: -91, a2: -91, memory: {0x48c: 6dbd}}
    run: hl.lhi.upo [a0, -8], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x484}
  - name: HL.LHI.UPO, to a2
    given: {a0: 0x48c, a1: -91, a2: -91, memory: {0x48c: 6dbd}}
    run: hl.lhi.upo [a0, -8], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffffffffbd6d, a2: 77}
  - name: HL.LWI.UPO, to a1
    given: {a0: 0x834, a1: -91, a2: -91, memory: {0x834: 99cecce3}}
    run: hl.lwi.upo [a0, 6], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0x83a}
  - name: HL.LWI.UPO, to a2
    given: {a0: 0x834, a1: -91, a2: -91, memory: {0x834: 99cecce3}}
    run: hl.lwi.upo [a0, 6], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xffffffffe3ccce99, a2: 77}
  - name: HL.LDI.UPO, to a1
    given: {a0: 0xa58, a1: -91, a2: -91, memory: {0xa58: 55d0188687a191d4}}
    run: hl.ldi.upo [a0, -13], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xa4b}
  - name: HL.LDI.UPO, to a2
    given: {a0: 0xa58, a1: -91, a2: -91, memory: {0xa58: 55d0188687a191d4}}
    run: hl.ldi.upo [a0, -13], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xd491a1878618d055, a2: 77}
  - name: HL.LHUI.UPO, to a1
    given: {a0: 0xabe, a1: -91, a2: -91, memory: {0xabe: 5745}}
    run: hl.lhui.upo [a0, 3], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xac1}
  - name: HL.LHUI.UPO, to a2
    given: {a0: 0xabe, a1: -91, a2: -91, memory: {0xabe: 5745}}
    run: hl.lhui.upo [a0, 3], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0x4557, a2: 77}
  - name: HL.LWUI.UPO, to a1
    given: {a0: 0xa68, a1: -91, a2: -91, memory: {0xa68: fbee23fe}}
    run: hl.lwui.upo [a0, -2], ->a1, a2; addi zero, 77, ->a1
    expect: {a1: 77, a2: 0xa66}
  - name: HL.LWUI.UPO, to a2
    given: {a0: 0xa68, a1: -91, a2: -91, memory: {0xa68: fbee23fe}}
    run: hl.lwui.upo [a0, -2], ->a1, a2; addi zero, 77, ->a2
    expect: {a1: 0xfe23eefb, a2: 77}
  - name: HL.PRF.A, to a2
    given: {a0: 0xa85e6712a92bf4f2, a1: 0xb8433786274ab4e8, a2: -91}
    run: hl.prf.a.l1 [a0, a1<<6], ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.PRFI.UA, to a1
    given: {a0: 0xa7e95269b6b322ac, a1: -91}
    run: hl.prfi.ua.l3 [a0, -0x8832], ->a1; addi zero, 77, ->a1
  - name: C.MOVR, to a1
    given: {a0: 0x2e8be7a3d54baab3, a1: -91}
    run: c.movr a0, ->a1; addi zero, 77, ->a1
  - name: C.MOVI, to a0
    given: {a0: -91}
    run: c.movi 7, ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: LUI, to a0
    given: {a0: -91}
    run: lui -0x8aa4, ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LUI, to a0
    given: {a0: -91}
    run: hl.lui 0x39daa687, ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LIS, to a0
    given: {a0: -91}
    run: hl.lis -0x45eb13c5, ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: HL.LIU, to a0
    given: {a0: -91}
    run: hl.liu 0x93069907, ->a0; addi zero, 77, ->a0
    expect: {a0: 77}
  - name: MUL, to a2
    given: {a0: 0xb830de7f69fee44d, a1: 0xce9c01b8468296f3, a2: -91}
    run: mul a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.MUL, to a2
    given: {a0: 0xf98b6b12b1e112b0, a1: 0x3f28bd070d59a7ff, a2: -91, a3: -91}
    run: hl.mul a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xfe68485e1538bb45}
  - name: HL.MUL, to a3
    given: {a0: 0xf98b6b12b1e112b0, a1: 0x3f28bd070d59a7ff, a2: -91, a3: -91}
    run: hl.mul a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xf4b491ab71926d50, a3: 77}
  - name: MULU, to a2
    given: {a0: 0x5320524ce1b61c14, a1: 0xda9d3e0d2375df35, a2: -91}
    run: mulu a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.MULU, to a2
    given: {a0: 0xc6948a46531e0c4a, a1: 0x84261561280d9aa, a2: -91, a3: -91}
    run: hl.mulu a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x668221ee55fdc15}
  - name: HL.MULU, to a3
    given: {a0: 0xc6948a46531e0c4a, a1: 0x84261561280d9aa, a2: -91, a3: -91}
    run: hl.mulu a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xa6af45e7035ee324, a3: 77}
  - name: MULW, to a2
    given: {a0: 0x7e612e8a27ab308e, a1: 0x84b9209436fb6df1, a2: -91}
    run: mulw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: MULUW, to a2
    given: {a0: 0xcd0aefab3dd71c4a, a1: 0x7f7e83cdf0ab1cbc, a2: -91}
    run: muluw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: MADD, to a3
    given: {a0: 0x9746151c17208b47, a1: 0xb2c80191fd54fc5c, a2: 0x81f1a56b8ffe699d, a3: -91}
    run: madd a0, a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77}
  - name: HL.MADD, to a3
    given: {a0: 0x50daf957f87a95f8, a1: 0x10c0647c5d7160dc, a2: 0x40175f862727d43c, a3: -91, a4: -91}
    run: hl.madd a0, a1, a2, ->a3, a4; addi zero, 77, ->a3
    expect: {a3: 77, a4: 0x54a738d527c84d1}
  - name: HL.MADD, to a4
    given: {a0: 0x50daf957f87a95f8, a1: 0x10c0647c5d7160dc, a2: 0x40175f862727d43c, a3: -91, a4: -91}
    run: hl.madd a0, a1, a2, ->a3, a4; addi zero, 77, ->a4
    expect: {a3: 0x16d55f04f335b55c, a4: 77}
  - name: MADDW, to a3
    given: {a0: 0x2c0d8759b7f96cca, a1: 0x28e2e4da78e822ca, a2: 0xce071618b4109ef8, a3: -91}
    run: maddw a0, a1, a2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77}
  - name: HL.MADDW, to a3
    given: {a0: 0xd2ca8709b3b2b9d0, a1: 0x53ddb25dda089720, a2: 0x5f41207026323f63, a3: -91, a4: -91}
    run: hl.maddw a0, a1, a2, ->a3, a4; addi zero, 77, ->a3
    expect: {a3: 77, a4: 0xb50e8f5}
  - name: HL.MADDW, to a4
    given: {a0: 0xd2ca8709b3b2b9d0, a1: 0x53ddb25dda089720, a2: 0x5f41207026323f63, a3: -91, a4: -91}
    run: hl.maddw a0, a1, a2, ->a3, a4; addi zero, 77, ->a4
    expect: {a3: 0xfffffffff6a32963, a4: 77}
  - name: DIV, to a2
    given: {a0: 0x1c3b64689bcbce42, a1: 0x6bb3, a2: -91}
    run: div a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.DIV, to a2
    given: {a0: 0x884e40117b102f5e, a1: 0x4633, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xfffffffffffff250}
  - name: HL.DIV, to a3
    given: {a0: 0x884e40117b102f5e, a1: 0x4633, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xfffe4b80c359d4ba, a3: 77}
  - name: DIVU, to a2
    given: {a0: 0x8b4b835de272e167, a1: 0x66dc, a2: -91}
    run: divu a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.DIVU, to a2
    given: {a0: 0x45702c1a041ecab5, a1: 0x5430, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x42f5}
  - name: HL.DIVU, to a3
    given: {a0: 0x45702c1a041ecab5, a1: 0x5430, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xd326581cefd4, a3: 77}
  - name: DIVW, to a2
    given: {a0: 0x3912bd9565e9ce0c, a1: 0x6242, a2: -91}
    run: divw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.DIVW, to a2
    given: {a0: 0xffd1b67ce68045df, a1: 0x6b82, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xffffffffffff97cd}
  - name: HL.DIVW, to a3
    given: {a0: 0xffd1b67ce68045df, a1: 0x6b82, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xffffffffffffc349, a3: 77}
  - name: DIVUW, to a2
    given: {a0: 0xc926136ca48a188b, a1: 0x450c, a2: -91}
    run: divuw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.DIVUW, to a2
    given: {a0: 0xda637de2ce6c8587, a1: 0x5ad5, a2: -91, a3: -91}
    run: hl.divuw a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x261f}
  - name: HL.DIVUW, to a3
    given: {a0: 0xda637de2ce6c8587, a1: 0x5ad5, a2: -91, a3: -91}
    run: hl.divuw a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x245c8, a3: 77}
  - name: REM, to a2
    given: {a0: 0xdcb676a967039e28, a1: 0x7bcd, a2: -91}
    run: rem a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.REM, to a2
    given: {a0: 0x61d7b6cc255ac416, a1: 0x7eb4, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xc5b02e9112fe}
  - name: HL.REM, to a3
    given: {a0: 0x61d7b6cc255ac416, a1: 0x7eb4, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x657e, a3: 77}
  - name: REMU, to a2
    given: {a0: 0xe4887f0b613f22a5, a1: 0x693b, a2: -91}
    run: remu a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.REMU, to a2
    given: {a0: 0x1836ed9fd6ffa4c4, a1: 0x78cd, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x3350b770f23f}
  - name: HL.REMU, to a3
    given: {a0: 0x1836ed9fd6ffa4c4, a1: 0x78cd, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x2051, a3: 77}
  - name: REMW, to a2
    given: {a0: 0x9a0013a4f14f3478, a1: 0x5596, a2: -91}
    run: remw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.REMW, to a2
    given: {a0: 0x9bddde265e4a264, a1: 0x6fa9, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xe99b}
  - name: HL.REMW, to a3
    given: {a0: 0x9bddde265e4a264, a1: 0x6fa9, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x3611, a3: 77}
  - name: REMUW, to a2
    given: {a0: 0x40ded1c4f93a0427, a1: 0x405c, a2: -91}
    run: remuw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.REMUW, to a2
    given: {a0: 0xa3f2eae9bd9ef935, a1: 0x6ea3, a2: -91, a3: -91}
    run: hl.remuw a0, a1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x1b6c2}
  - name: HL.REMUW, to a3
    given: {a0: 0xa3f2eae9bd9ef935, a1: 0x6ea3, a2: -91, a3: -91}
    run: hl.remuw a0, a1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x3faf, a3: 77}
  - name: HL.MIADD, to a2
    given: {a0: 0xba47155e755628c2, a1: 0x4298802efa3a8fc5, a2: -91}
    run: hl.miadd a0, a1, 0x4a9f, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: HL.MISUB, to a2
    given: {a0: 0x495beba840d99048, a1: 0x661c5b1e57018d62, a2: -91}
    run: hl.misub a0, a1, 0x308ac, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: CSEL, to a3
    given: {a1: 0x191d3a08c1fc8e25, a2: 0xce7faf65641478f1, a3: -91}
    run: csel a0, a1, a2.alias2, ->a3; addi zero, 77, ->a3
    expect: {a3: 77}
  - name: SRL, to a2
    given: {a0: 0xa7b378af729b29c3, a1: 0x16ef89566bdc521, a2: -91}
    run: srl a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: SRLI, to a1
    given: {a0: 0x74a69be081709efb, a1: -91}
    run: srli a0, 33, ->a1; addi zero, 77, ->a1
  - name: SRLW, to a2
    given: {a0: 0x57b9ed665f92c21b, a1: 0xeac25dda40062d15, a2: -91}
    run: srlw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: SRLIW, to a1
    given: {a0: 0x9305ee03b5c80a40, a1: -91}
    run: srliw a0, 29, ->a1; addi zero, 77, ->a1
  - name: SRA, to a2
    given: {a0: 0xad3ebc3a7e8cdca2, a1: 0xa2f53df475f0fec6, a2: -91}
    run: sra a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: SRAI, to a1
    given: {a0: 0xbd81182b9b3793e0, a1: -91}
    run: srai a0, 39, ->a1; addi zero, 77, ->a1
  - name: SRAW, to a2
    given: {a0: 0x692129114d82f2fb, a1: 0x388c5c9494381556, a2: -91}
    run: sraw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: SRAIW, to a1
    given: {a0: 0xc2308d779fad298b, a1: -91}
    run: sraiw a0, 1, ->a1; addi zero, 77, ->a1
  - name: SLL, to a2
    given: {a0: 0x1b1ce50fc4d139c6, a1: 0x9a273f712f938137, a2: -91}
    run: sll a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: SLLI, to a1
    given: {a0: 0xae6897410cf51f74, a1: -91}
    run: slli a0, 46, ->a1; addi zero, 77, ->a1
  - name: SLLW, to a2
    given: {a0: 0xf514e9c9b254aa5f, a1: 0x7aaf05bdc264211c, a2: -91}
    run: sllw a0, a1, ->a2; addi zero, 77, ->a2
    expect: {a2: 77}
  - name: SLLIW, to a1
    given: {a0: 0x62caf783407a2d0e, a1: -91}
    run: slliw a0, 14, ->a1; addi zero, 77, ->a1
  - name: HL.CCAT, to a2
    given: {a0: 0x6472421442e467aa, a1: 0x1fc095575cb9c0fb, a2: -91, a3: -91}
    run: hl.ccat a0, a1, 1, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0x3239210a217233d5}
  - name: HL.CCAT, to a3
    given: {a0: 0x6472421442e467aa, a1: 0x1fc095575cb9c0fb, a2: -91, a3: -91}
    run: hl.ccat a0, a1, 1, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0xfe04aabae5ce07d, a3: 77}
  - name: HL.CCATW, to a2
    given: {a0: 0x9cdb6854d8257464, a1: 0x9664367f62b3e5ee, a2: -91, a3: -91}
    run: hl.ccatw a0, a1, 20, ->a2, a3; addi zero, 77, ->a2
    expect: {a2: 77, a3: 0xd82}
  - name: HL.CCATW, to a3
    given: {a0: 0x9cdb6854d8257464, a1: 0x9664367f62b3e5ee, a2: -91, a3: -91}
    run: hl.ccatw a0, a1, 20, ->a2, a3; addi zero, 77, ->a3
    expect: {a2: 0x5746462b, a3: 77}
  - name: HL.SB.PR, to a3
    given: {a0: 0xf17f498b20e5a4dc, a1: 0x984, a2: -15, a3: -91, memory: {0x975: 9d}}
    run: hl.sb.pr a0, [a1, a2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x975: dc}}
  - name: HL.SH.PR, to a3
    given: {a0: 0xd0eef448e449ec3e, a1: 0x7c6, a2: 13, a3: -91, memory: {0x7e0: 4b56}}
    run: hl.sh.pr a0, [a1, a2<<1], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x7e0: 3eec}}
  - name: HL.SH.UPR, to a3
    given: {a0: 0xecc6108c54cebf1d, a1: 0x7ea, a2: -6, a3: -91, memory: {0x7e4: 7724}}
    run: hl.sh.upr a0, [a1, a2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x7e4: 1dbf}}
  - name: HL.SW.PR, to a3
    given: {a0: 0x231774a9619af22d, a1: 0x480, a2: -8, a3: -91, memory: {0x460: 8fbb3514}}
    run: hl.sw.pr a0, [a1, a2<<2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x460: 2df29a61}}
  - name: HL.SW.UPR, to a3
    given: {a0: 0xeb2b076ef805c0f5, a1: 0x6c9, a2: 3, a3: -91, memory: {0x6cc: bb3abfe7}}
    run: hl.sw.upr a0, [a1, a2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x6cc: f5c005f8}}
  - name: HL.SD.PR, to a3
    given: {a0: 0xd0d0ac94a5c1ab7d, a1: 0x8e0, a2: 2, a3: -91, memory: {0x8f0: cdd055ad031733cc}}
    run: hl.sd.pr a0, [a1, a2<<3], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x8f0: 7dabc1a594acd0d0}}
  - name: HL.SD.UPR, to a3
    given: {a0: 0xb6d34389cc627e61, a1: 0x696, a2: 2, a3: -91, memory: {0x698: 13edcc565c63e585}}
    run: hl.sd.upr a0, [a1, a2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x698: 617e62cc8943d3b6}}
  - name: HL.SBI.PR, to a2
    given: {a0: 0xb77668a02feed0d4, a1: 0x495, a2: -91, memory: {0x496: 83}}
    run: hl.sbi.pr a0, [a1, 1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x496: d4}}
  - name: HL.SHI.PR, to a2
    given: {a0: 0x768cdd88ebd625fb, a1: 0xae4, a2: -91, memory: {0xaee: d92c}}
    run: hl.shi.pr a0, [a1, 5], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0xaee: fb25}}
  - name: HL.SHI.UPR, to a2
    given: {a0: 0x3406c8f5e32df181, a1: 0x489, a2: -91, memory: {0x496: 19dd}}
    run: hl.shi.upr a0, [a1, 13], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x496: 81f1}}
  - name: HL.SWI.PR, to a2
    given: {a0: 0x978d4c09ff4a03c3, a1: 0x80c, a2: -91, memory: {0x840: f12dfb8e}}
    run: hl.swi.pr a0, [a1, 13], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x840: c3034aff}}
  - name: HL.SWI.UPR, to a2
    given: {a0: 0x62891c8fa9bde30b, a1: 0x4a7, a2: -91, memory: {0x49c: 2b994134}}
    run: hl.swi.upr a0, [a1, -11], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x49c: 0be3bda9}}
  - name: HL.SDI.PR, to a2
    given: {a0: 0x159b3386ab8f6330, a1: 0xac0, a2: -91, memory: {0xa88: 9584524be865299c}}
    run: hl.sdi.pr a0, [a1, -7], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0xa88: 30638fab86339b15}}
  - name: HL.SDI.UPR, to a2
    given: {a0: 0xa2f861934533eb61, a1: 0x8ff, a2: -91, memory: {0x900: f16072b92d977302}}
    run: hl.sdi.upr a0, [a1, 1], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x900: 61eb33459361f8a2}}
  - name: HL.SB.PO, to a3
    given: {a0: 0x402aa0ac4c2e29ed, a1: 0x7c4, a2: 13, a3: -91, memory: {0x7c4: c1}}
    run: hl.sb.po a0, [a1, a2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x7c4: ed}}
  - name: HL.SH.PO, to a3
    given: {a0: 0xda1eb1cb33dd799d, a1: 0x8ec, a2: 9, a3: -91, memory: {0x8ec: 5f8e}}
    run: hl.sh.po a0, [a1, a2<<1], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x8ec: 9d79}}
  - name: HL.SH.UPO, to a3
    given: {a0: 0xfb58d332d62712cf, a1: 0x8ba, a2: -14, a3: -91, memory: {0x8ba: 61cb}}
    run: hl.sh.upo a0, [a1, a2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x8ba: cf12}}
  - name: HL.SW.PO, to a3
    given: {a0: 0x5afe0ed71169579d, a1: 0x8e8, a2: 5, a3: -91, memory: {0x8e8: 7732952c}}
    run: hl.sw.po a0, [a1, a2<<2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x8e8: 9d576911}}
  - name: HL.SW.UPO, to a3
    given: {a0: 0x7748d14e57ac56fd, a1: 0x7b0, a2: 3, a3: -91, memory: {0x7b0: 9bb9fdf9}}
    run: hl.sw.upo a0, [a1, a2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x7b0: fd56ac57}}
  - name: HL.SD.PO, to a3
    given: {a0: 0x11594eade22a65f8, a1: 0xaa8, a2: -4, a3: -91, memory: {0xaa8: 2b0111b786be223a}}
    run: hl.sd.po a0, [a1, a2<<3], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0xaa8: f8652ae2ad4e5911}}
  - name: HL.SD.UPO, to a3
    given: {a0: 0x539b7ddfdb590dbb, a1: 0x5e8, a2: -6, a3: -91, memory: {0x5e8: 693430c5ed9f40ba}}
    run: hl.sd.upo a0, [a1, a2], ->a3; addi zero, 77, ->a3
    expect: {a3: 77, memory: {0x5e8: bb0d59dbdf7d9b53}}
  - name: HL.SBI.PO, to a2
    given: {a0: 0xd19eecee6747ceb8, a1: 0x86e, a2: -91, memory: {0x86e: 01}}
    run: hl.sbi.po a0, [a1, -13], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x86e: b8}}
  - name: HL.SHI.PO, to a2
    given: {a0: 0x6d3ce6028cadba25, a1: 0x6b0, a2: -91, memory: {0x6b0: 1d40}}
    run: hl.shi.po a0, [a1, 5], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x6b0: 25ba}}
  - name: HL.SHI.UPO, to a2
    given: {a0: 0x5ddfbf93d548497e, a1: 0x444, a2: -91, memory: {0x444: b1c4}}
    run: hl.shi.upo a0, [a1, -11], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x444: 7e49}}
  - name: HL.SWI.PO, to a2
    given: {a0: 0xcd6c04387a106c23, a1: 0x5f8, a2: -91, memory: {0x5f8: 69a95871}}
    run: hl.swi.po a0, [a1, -5], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x5f8: 236c107a}}
  - name: HL.SWI.UPO, to a2
    given: {a0: 0x8d6e4af232261db, a1: 0x498, a2: -91, memory: {0x498: d34299d9}}
    run: hl.swi.upo a0, [a1, -7], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x498: db612223}}
  - name: HL.SDI.PO, to a2
    given: {a0: 0x50ae32313ba5ad8a, a1: 0xa78, a2: -91, memory: {0xa78: a37122be8183fa0b}}
    run: hl.sdi.po a0, [a1, 11], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0xa78: 8aada53b3132ae50}}
  - name: HL.SDI.UPO, to a2
    given: {a0: 0xc738697f6d59b34c, a1: 0x500, a2: -91, memory: {0x500: 85367c28caa43025}}
    run: hl.sdi.upo a0, [a1, 2], ->a2; addi zero, 77, ->a2
    expect: {a2: 77, memory: {0x500: 4cb3596d7f6938c7}}
- rule: A source keeps its old value, although a later instruction writes it
  expect: {a0: -91, a2: 1, a4: -91, a6: 1, a7: -91, s1: 1, s2: -91, s4: 1, x3: 6}
  cases:
  - name: a sum's left, then a sum, at 1 to 4
    given: {a0: 0xef24a930f, a1: 3, a3: -96, a4: 0xce615cce7, a6: 0x1a227bc7b, s0: 0xc9a3f5ef0}
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a2
      addi a3, 5, ->a0
      add a4, a1, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      add a6, a1, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      add s0, a1, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xef24a9312, a4: -91, a5: 0xce615ccea, a6: -91, a7: 0x1a227bc7e, s0: -91, s1: 0xc9a3f5ef3, x3: 6}
  - name: a sum's left, then a sum, at 5 to 8
    given: {a0: 0x8dd70e05e, a1: 3, a3: -96, a4: 0xf019d274d, a6: 0xb3c7cfa73, s0: 0xca7dbbdd5}
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      add a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      add a6, a1, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      add s0, a1, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x8dd70e061, a4: -91, a5: 0xf019d2750, a6: -91, a7: 0xb3c7cfa76, s0: -91, s1: 0xca7dbbdd8, x3: 22}
  - name: a sum's left, then a load, at 1 to 4
    given: {a0: 0x4fc12d854, a1: 3, a3: 0x400, a4: 0xbe53d5507, a6: 0x440, a7: 0x345845f70, s1: 0x480, s2: 0x3fec99f15, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a2
      ldi [a3, 0], ->a0
      add a4, a1, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      add a7, a1, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      add s2, a1, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x4fc12d857, a4: -91, a5: 0xbe53d550a, a7: -91, s0: 0x345845f73, s2: -91, s3: 0x3fec99f18, x3: 6}
  - name: a sum's left, then a load, at 5 to 8
    given: {a0: 0x74ba535b3, a1: 3, a3: 0x400, a4: 0x441969aba, a6: 0x440, a7: 0xa53624143, s1: 0x480, s2: 0x3ce9a0df5, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      add a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      add a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      add a7, a1, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      add s2, a1, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x74ba535b6, a4: -91, a5: 0x441969abd, a7: -91, s0: 0xa53624146, s2: -91, s3: 0x3ce9a0df8, x3: 22}
  - name: a sum's right, then a sum, at 1 to 4
    given: {a0: 0xe85f0c094, a1: 3, a3: -96, a4: 0xdb881d271, a6: 0x4d0857077, s0: 0x3f19bd386}
    run: |
      C.BSTART.STD FALL
      sub a1, a0, ->a2
      addi a3, 5, ->a0
      sub a1, a4, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      sub a1, a6, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      sub a1, s0, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xfffffff17a0f3f6f, a4: -91, a5: 0xfffffff2477e2d92, a6: -91, a7: 0xfffffffb2f7a8f8c, s0: -91, s1: 0xfffffffc0e642c7d, x3: 6}
  - name: a sum's right, then a sum, at 5 to 8
    given: {a0: 0x16bcea513, a1: 3, a3: -96, a4: 0xa1fa12f05, a6: 0x67ec7f8b6, s0: 0xc637c3c1f}
    run: |
      C.BSTART.STD FALL
      sub a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      sub a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      sub a1, a6, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      sub a1, s0, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xfffffffe94315af0, a4: -91, a5: 0xfffffff5e05ed0fe, a6: -91, a7: 0xfffffff98138074d, s0: -91, s1: 0xfffffff39c83c3e4, x3: 22}
  - name: a sum's right, then a load, at 1 to 4
    given: {a0: 0xdb61cc738, a1: 3, a3: 0x400, a4: 0xc03e10579, a6: 0x440, a7: 0xde7f3f300, s1: 0x480, s2: 0x390a87b4a, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      sub a1, a0, ->a2
      ldi [a3, 0], ->a0
      sub a1, a4, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      sub a1, a7, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      sub a1, s2, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0xfffffff249e338cb, a4: -91, a5: 0xfffffff3fc1efa8a, a7: -91, s0: 0xfffffff2180c0d03, s2: -91, s3: 0xfffffffc6f5784b9, x3: 6}
  - name: a sum's right, then a load, at 5 to 8
    given: {a0: 0xebbb97298, a1: 3, a3: 0x400, a4: 0x6cc00c50e, a6: 0x440, a7: 0xa456d2255, s1: 0x480, s2: 0xb8949e7c7, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      sub a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      sub a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      sub a1, a7, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      sub a1, s2, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0xfffffff144468d6b, a4: -91, a5: 0xfffffff933ff3af5, a7: -91, s0: 0xfffffff5ba92ddae, s2: -91, s3: 0xfffffff476b6183c, x3: 22}
  - name: a shifted value, then a sum, at 1 to 4
    given: {a0: 0xd1fb5b4f6, a1: 3, a3: -96, a4: 0x50f6571e7, a6: 0x104bc0dea, s0: 0xebd4d58cf}
    run: |
      C.BSTART.STD FALL
      sll a0, a1, ->a2
      addi a3, 5, ->a0
      sll a4, a1, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      sll a6, a1, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      sll s0, a1, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x68fdada7b0, a4: -91, a5: 0x287b2b8f38, a6: -91, a7: 0x825e06f50, s0: -91, s1: 0x75ea6ac678, x3: 6}
  - name: a shifted value, then a sum, at 5 to 8
    given: {a0: 0x885a6fb9d, a1: 3, a3: -96, a4: 0x9d280211a, a6: 0xec053d88d, s0: 0xb40bed2a0}
    run: |
      C.BSTART.STD FALL
      sll a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      sll a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      sll a6, a1, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      sll s0, a1, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x442d37dce8, a4: -91, a5: 0x4e940108d0, a6: -91, a7: 0x76029ec468, s0: -91, s1: 0x5a05f69500, x3: 22}
  - name: a shifted value, then a load, at 1 to 4
    given: {a0: 0x66c9840a8, a1: 3, a3: 0x400, a4: 0x4da2f3a9b, a6: 0x440, a7: 0xcb83b2fd9, s1: 0x480, s2: 0x115d57628, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      sll a0, a1, ->a2
      ldi [a3, 0], ->a0
      sll a4, a1, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      sll a7, a1, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      sll s2, a1, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x3364c20540, a4: -91, a5: 0x26d179d4d8, a7: -91, s0: 0x65c1d97ec8, s2: -91, s3: 0x8aeabb140, x3: 6}
  - name: a shifted value, then a load, at 5 to 8
    given: {a0: 0x60d0c2283, a1: 3, a3: 0x400, a4: 0x89a4513bc, a6: 0x440, a7: 0xbc8d2d0ff, s1: 0x480, s2: 0x15438aa88, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      sll a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      sll a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      sll a7, a1, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      sll s2, a1, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x3068611418, a4: -91, a5: 0x44d2289de0, a7: -91, s0: 0x5e469687f8, s2: -91, s3: 0xaa1c55440, x3: 22}
  - name: a shift amount, then a sum, at 1 to 4
    given: {a0: 5, a1: 3, a3: -5, a4: 4, a6: 7, s0: 2}
    run: |
      C.BSTART.STD FALL
      sll a1, a0, ->a2
      addi a3, 5, ->a0
      sll a1, a4, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      sll a1, a6, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      sll a1, s0, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0, a2: 96, a4: 0, a5: 48, a6: 0, a7: 0x180, s0: 0, s1: 12, x3: 6}
  - name: a shift amount, then a sum, at 5 to 8
    given: {a0: 5, a1: 3, a3: -5, a4: 2, a6: 5, s0: 5}
    run: |
      C.BSTART.STD FALL
      sll a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      sll a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      sll a1, a6, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      sll a1, s0, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0, a2: 96, a4: 0, a5: 12, a6: 0, a7: 96, s0: 0, s1: 96, x3: 22}
  - name: a shift amount, then a load, at 1 to 4
    given: {a0: 5, a1: 3, a3: 0x400, a4: 5, a6: 0x440, a7: 4, s1: 0x480, s2: 3, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sll a1, a0, ->a2
      ldi [a3, 0], ->a0
      sll a1, a4, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      sll a1, a7, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      sll a1, s2, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0, a2: 96, a4: 0, a5: 96, a7: 0, s0: 48, s2: 0, s3: 24, x3: 6}
  - name: a shift amount, then a load, at 5 to 8
    given: {a0: 4, a1: 3, a3: 0x400, a4: 4, a6: 0x440, a7: 6, s1: 0x480, s2: 4, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sll a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      sll a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      sll a1, a7, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      sll a1, s2, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0, a2: 48, a4: 0, a5: 48, a7: 0, s0: 0xc0, s2: 0, s3: 48, x3: 22}
  - name: a bit field's source, then a sum, at 1 to 4
    given: {a0: 0xf0875864c, a2: -96, a3: 0x8c2577d9e, a5: 0xce01c822f, a7: 0x121b80c3a}
    run: |
      C.BSTART.STD FALL
      bxu a0, 0, 63, ->a1
      addi a2, 5, ->a0
      bxu a3, 0, 63, ->a4
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      bxu a5, 0, 63, ->a6
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      bxu a7, 0, 63, ->s0
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a1: 0xf0875864c, a3: -91, a4: 0x8c2577d9e, a5: -91, a6: 0xce01c822f, a7: -91, s0: 0x121b80c3a, x3: 6}
  - name: a bit field's source, then a sum, at 5 to 8
    given: {a0: 0x2b66a0a6b, a2: -96, a3: 0xb86b31d1f, a5: 0xb9b15698d, a7: 0xb0fb8938a}
    run: |
      C.BSTART.STD FALL
      bxu a0, 0, 63, ->a1
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      bxu a3, 0, 63, ->a4
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      bxu a5, 0, 63, ->a6
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      bxu a7, 0, 63, ->s0
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a1: 0x2b66a0a6b, a3: -91, a4: 0xb86b31d1f, a5: -91, a6: 0xb9b15698d, a7: -91, s0: 0xb0fb8938a, x3: 22}
  - name: a bit field's source, then a load, at 1 to 4
    given: {a0: 0x3bbbbd475, a2: 0x400, a3: 0x7a53e1eef, a5: 0x440, a6: 0xa8f990da1, s0: 0x480, s1: 0x8b98eb1d0, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      bxu a0, 0, 63, ->a1
      ldi [a2, 0], ->a0
      bxu a3, 0, 63, ->a4
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      bxu a6, 0, 63, ->a7
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      bxu s1, 0, 63, ->s2
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a1: 0x3bbbbd475, a3: -91, a4: 0x7a53e1eef, a6: -91, a7: 0xa8f990da1, s1: -91, s2: 0x8b98eb1d0, x3: 6}
  - name: a bit field's source, then a load, at 5 to 8
    given: {a0: 0xecd070035, a2: 0x400, a3: 0x8ec8334e3, a5: 0x440, a6: 0x897bcc556, s0: 0x480, s1: 0x229e84437, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      bxu a0, 0, 63, ->a1
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      bxu a3, 0, 63, ->a4
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      bxu a6, 0, 63, ->a7
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      bxu s1, 0, 63, ->s2
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a1: 0xecd070035, a3: -91, a4: 0x8ec8334e3, a6: -91, a7: 0x897bcc556, s1: -91, s2: 0x229e84437, x3: 22}
  - name: a predicate, then a sum, at 1 to 4
    given: {a0: 7, a1: 3, a3: -5, a4: 4, a6: 3, s0: 2}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, zero, ->a2
      addi a3, 5, ->a0
      csel a4, a1, zero, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      csel a6, a1, zero, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      csel s0, a1, zero, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0, a2: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
  - name: a predicate, then a sum, at 5 to 8
    given: {a0: 3, a1: 3, a3: -5, a4: 3, a6: 3, s0: 5}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, zero, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      csel a4, a1, zero, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      csel a6, a1, zero, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      csel s0, a1, zero, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0, a2: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 22}
  - name: a predicate, then a load, at 1 to 4
    given: {a0: 2, a1: 3, a3: 0x400, a4: 7, a6: 0x440, a7: 4, s1: 0x480, s2: 2, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, zero, ->a2
      ldi [a3, 0], ->a0
      csel a4, a1, zero, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      csel a7, a1, zero, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      csel s2, a1, zero, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0, a2: 3, a4: 0, a5: 3, a7: 0, s0: 3, s2: 0, s3: 3, x3: 6}
  - name: a predicate, then a load, at 5 to 8
    given: {a0: 4, a1: 3, a3: 0x400, a4: 5, a6: 0x440, a7: 6, s1: 0x480, s2: 6, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, zero, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      csel a4, a1, zero, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      csel a7, a1, zero, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      csel s2, a1, zero, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0, a2: 3, a4: 0, a5: 3, a7: 0, s0: 3, s2: 0, s3: 3, x3: 22}
  - name: a false predicate, then a sum, at 1 to 4
    given: {a1: 0xfff1, a2: 3}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, a2, ->a3
      addi zero, 5, ->a0
      csel a4, a1, a2, ->a5
      addi x3, 1, ->x3
      addi zero, 5, ->a4
      csel a6, a1, a2, ->a7
      (addi x3, 1, ->x3)*2
      addi zero, 5, ->a6
      csel s0, a1, a2, ->s1
      (addi x3, 1, ->x3)*3
      addi zero, 5, ->s0
      C.BSTOP
    expect: {a0: 5, a3: 3, a4: 5, a5: 3, a6: 5, a7: 3, s0: 5, s1: 3, x3: 6}
  - name: a false predicate, then a sum, at 5 to 8
    given: {a1: 0xfff1, a2: 3}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, a2, ->a3
      (addi x3, 1, ->x3)*4
      addi zero, 5, ->a0
      csel a4, a1, a2, ->a5
      (addi x3, 1, ->x3)*5
      addi zero, 5, ->a4
      csel a6, a1, a2, ->a7
      (addi x3, 1, ->x3)*6
      addi zero, 5, ->a6
      csel s0, a1, a2, ->s1
      (addi x3, 1, ->x3)*7
      addi zero, 5, ->s0
      C.BSTOP
    expect: {a0: 5, a3: 3, a4: 5, a5: 3, a6: 5, a7: 3, s0: 5, s1: 3, x3: 22}
  - name: a false predicate, then a load, at 1 to 4
    given: {a1: 0xfff1, a2: 3, a4: 0x400, a7: 0x440, s2: 0x480, s5: 0x4c0, memory: {0x400: 05, 0x440: 05, 0x480: 05, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, a2, ->a3
      ldi [a4, 0], ->a0
      csel a5, a1, a2, ->a6
      addi x3, 1, ->x3
      ldi [a7, 0], ->a5
      csel s0, a1, a2, ->s1
      (addi x3, 1, ->x3)*2
      ldi [s2, 0], ->s0
      csel s3, a1, a2, ->s4
      (addi x3, 1, ->x3)*3
      ldi [s5, 0], ->s3
      C.BSTOP
    expect: {a0: 5, a3: 3, a5: 5, a6: 3, s0: 5, s1: 3, s3: 5, s4: 3, x3: 6}
  - name: a false predicate, then a load, at 5 to 8
    given: {a1: 0xfff1, a2: 3, a4: 0x400, a7: 0x440, s2: 0x480, s5: 0x4c0, memory: {0x400: 05, 0x440: 05, 0x480: 05, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, a2, ->a3
      (addi x3, 1, ->x3)*4
      ldi [a4, 0], ->a0
      csel a5, a1, a2, ->a6
      (addi x3, 1, ->x3)*5
      ldi [a7, 0], ->a5
      csel s0, a1, a2, ->s1
      (addi x3, 1, ->x3)*6
      ldi [s2, 0], ->s0
      csel s3, a1, a2, ->s4
      (addi x3, 1, ->x3)*7
      ldi [s5, 0], ->s3
      C.BSTOP
    expect: {a0: 5, a3: 3, a5: 5, a6: 3, s0: 5, s1: 3, s3: 5, s4: 3, x3: 22}
  - name: a true choice, then a sum, at 1 to 4
    given: {a0: 0x8a989acef, a1: 3, a3: -96, a4: 0x10e8e4fb6, a6: 0xb5f6b0632, s0: 0x1e7c3404b}
    run: |
      C.BSTART.STD FALL
      csel a1, a0, zero, ->a2
      addi a3, 5, ->a0
      csel a1, a4, zero, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      csel a1, a6, zero, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      csel a1, s0, zero, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x8a989acef, a4: -91, a5: 0x10e8e4fb6, a6: -91, a7: 0xb5f6b0632, s0: -91, s1: 0x1e7c3404b, x3: 6}
  - name: a true choice, then a sum, at 5 to 8
    given: {a0: 0x274ae6ff8, a1: 3, a3: -96, a4: 0xcca2c6901, a6: 0x751f2af41, s0: 0x551f16dd9}
    run: |
      C.BSTART.STD FALL
      csel a1, a0, zero, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      csel a1, a4, zero, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      csel a1, a6, zero, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      csel a1, s0, zero, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x274ae6ff8, a4: -91, a5: 0xcca2c6901, a6: -91, a7: 0x751f2af41, s0: -91, s1: 0x551f16dd9, x3: 22}
  - name: a true choice, then a load, at 1 to 4
    given: {a0: 0x3231ed726, a1: 3, a3: 0x400, a4: 0xc50863845, a6: 0x440, a7: 0xed51a14c4, s1: 0x480, s2: 0x973583108, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      csel a1, a0, zero, ->a2
      ldi [a3, 0], ->a0
      csel a1, a4, zero, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      csel a1, a7, zero, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      csel a1, s2, zero, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x3231ed726, a4: -91, a5: 0xc50863845, a7: -91, s0: 0xed51a14c4, s2: -91, s3: 0x973583108, x3: 6}
  - name: a true choice, then a load, at 5 to 8
    given: {a0: 0x63b56e318, a1: 3, a3: 0x400, a4: 0xf6c497efd, a6: 0x440, a7: 0x49f966b56, s1: 0x480, s2: 0x5c94c8a2b, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      csel a1, a0, zero, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      csel a1, a4, zero, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      csel a1, a7, zero, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      csel a1, s2, zero, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x63b56e318, a4: -91, a5: 0xf6c497efd, a7: -91, s0: 0x49f966b56, s2: -91, s3: 0x5c94c8a2b, x3: 22}
  - name: a false choice, then a sum, at 1 to 4
    given: {a0: 0x84be827c4, a1: 3, a3: -96, a4: 0xdcff99a91, a6: 0x45406442f, s0: 0x62036527f}
    run: |
      C.BSTART.STD FALL
      csel zero, a1, a0, ->a2
      addi a3, 5, ->a0
      csel zero, a1, a4, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      csel zero, a1, a6, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      csel zero, a1, s0, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x84be827c4, a4: -91, a5: 0xdcff99a91, a6: -91, a7: 0x45406442f, s0: -91, s1: 0x62036527f, x3: 6}
  - name: a false choice, then a sum, at 5 to 8
    given: {a0: 0xc810297c7, a1: 3, a3: -96, a4: 0x6963900fa, a6: 0xd8910ef9d, s0: 0xca1037184}
    run: |
      C.BSTART.STD FALL
      csel zero, a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      csel zero, a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      csel zero, a1, a6, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      csel zero, a1, s0, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xc810297c7, a4: -91, a5: 0x6963900fa, a6: -91, a7: 0xd8910ef9d, s0: -91, s1: 0xca1037184, x3: 22}
  - name: a false choice, then a load, at 1 to 4
    given: {a0: 0x71ad834f8, a1: 3, a3: 0x400, a4: 0x7144ca54c, a6: 0x440, a7: 0xd71863ce2, s1: 0x480, s2: 0xf47343fbb, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      csel zero, a1, a0, ->a2
      ldi [a3, 0], ->a0
      csel zero, a1, a4, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      csel zero, a1, a7, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      csel zero, a1, s2, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x71ad834f8, a4: -91, a5: 0x7144ca54c, a7: -91, s0: 0xd71863ce2, s2: -91, s3: 0xf47343fbb, x3: 6}
  - name: a false choice, then a load, at 5 to 8
    given: {a0: 0xb827936ff, a1: 3, a3: 0x400, a4: 0x53f0be302, a6: 0x440, a7: 0xfadff9e8b, s1: 0x480, s2: 0x16f96ba87, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      csel zero, a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      csel zero, a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      csel zero, a1, a7, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      csel zero, a1, s2, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0xb827936ff, a4: -91, a5: 0x53f0be302, a7: -91, s0: 0xfadff9e8b, s2: -91, s3: 0x16f96ba87, x3: 22}
  - name: a comparison's left, then a sum, at 1 to 4
    given: {a0: 0xc8b08df8d, a1: 0xc8b08df8d, a3: -96, a4: 0xdfa024c0d, a5: 0xdfa024c0d, a7: 0xc6f06b12f, s0: 0xc6f06b12f, s2: 0x1840441b0, s3: 0x1840441b0}
    run: |
      C.BSTART.STD FALL
      cmp.eq a0, a1, ->a2
      addi a3, 5, ->a0
      cmp.eq a4, a5, ->a6
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      cmp.eq a7, s0, ->s1
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a7
      cmp.eq s2, s3, ->s4
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s2
      C.BSTOP
  - name: a comparison's left, then a sum, at 5 to 8
    given: {a0: 0x9c2fc7001, a1: 0x9c2fc7001, a3: -96, a4: 0x34a7c0cc8, a5: 0x34a7c0cc8, a7: 0xb9b71052f, s0: 0xb9b71052f, s2: 0xf275c0a4a, s3: 0xf275c0a4a}
    run: |
      C.BSTART.STD FALL
      cmp.eq a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      cmp.eq a4, a5, ->a6
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      cmp.eq a7, s0, ->s1
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a7
      cmp.eq s2, s3, ->s4
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s2
      C.BSTOP
    expect: {a0: -91, a2: 1, a4: -91, a6: 1, a7: -91, s1: 1, s2: -91, s4: 1, x3: 22}
  - name: a comparison's left, then a load, at 1 to 4
    given: {a0: 0xdd8fdd68d, a1: 0xdd8fdd68d, a3: 0x400, a4: 0x4ff9dc389, a5: 0x4ff9dc389, a7: 0x440, s0: 0xb551bf66a, s1: 0xb551bf66a, s3: 0x480, s4: 0xaec188ef2, s5: 0xaec188ef2, s7: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      cmp.eq a0, a1, ->a2
      ldi [a3, 0], ->a0
      cmp.eq a4, a5, ->a6
      addi x3, 1, ->x3
      ldi [a7, 0], ->a4
      cmp.eq s0, s1, ->s2
      (addi x3, 1, ->x3)*2
      ldi [s3, 0], ->s0
      cmp.eq s4, s5, ->s6
      (addi x3, 1, ->x3)*3
      ldi [s7, 0], ->s4
      C.BSTOP
    expect: {a0: -91, a2: 1, a4: -91, a6: 1, s0: -91, s2: 1, s4: -91, s6: 1, x3: 6}
  - name: a comparison's left, then a load, at 5 to 8
    given: {a0: 0xe64a7c80f, a1: 0xe64a7c80f, a3: 0x400, a4: 0x2ce6b62ca, a5: 0x2ce6b62ca, a7: 0x440, s0: 0x9e88fab99, s1: 0x9e88fab99, s3: 0x480, s4: 0x6550a0ece, s5: 0x6550a0ece, s7: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      cmp.eq a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      cmp.eq a4, a5, ->a6
      (addi x3, 1, ->x3)*5
      ldi [a7, 0], ->a4
      cmp.eq s0, s1, ->s2
      (addi x3, 1, ->x3)*6
      ldi [s3, 0], ->s0
      cmp.eq s4, s5, ->s6
      (addi x3, 1, ->x3)*7
      ldi [s7, 0], ->s4
      C.BSTOP
    expect: {a0: -91, a2: 1, a4: -91, a6: 1, s0: -91, s2: 1, s4: -91, s6: 1, x3: 22}
  - name: a comparison's right, then a sum, at 1 to 4
    given: {a0: 0x65f046e62, a1: 0x65f046e62, a3: -96, a4: 0x9c2565982, a5: 0x9c2565982, a7: 0x15ee66587, s0: 0x15ee66587, s2: 0x226e615ec, s3: 0x226e615ec}
    run: |
      C.BSTART.STD FALL
      cmp.eq a1, a0, ->a2
      addi a3, 5, ->a0
      cmp.eq a5, a4, ->a6
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      cmp.eq s0, a7, ->s1
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a7
      cmp.eq s3, s2, ->s4
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s2
      C.BSTOP
  - name: a comparison's right, then a sum, at 5 to 8
    given: {a0: 0xb699fd6c3, a1: 0xb699fd6c3, a3: -96, a4: 0x24e5007a4, a5: 0x24e5007a4, a7: 0xb02d0765c, s0: 0xb02d0765c, s2: 0x7fb741aa4, s3: 0x7fb741aa4}
    run: |
      C.BSTART.STD FALL
      cmp.eq a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      cmp.eq a5, a4, ->a6
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      cmp.eq s0, a7, ->s1
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a7
      cmp.eq s3, s2, ->s4
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s2
      C.BSTOP
    expect: {a0: -91, a2: 1, a4: -91, a6: 1, a7: -91, s1: 1, s2: -91, s4: 1, x3: 22}
  - name: a comparison's right, then a load, at 1 to 4
    given: {a0: 0x6ff4bc3ab, a1: 0x6ff4bc3ab, a3: 0x400, a4: 0x29a0f79cf, a5: 0x29a0f79cf, a7: 0x440, s0: 0xb1664f1fc, s1: 0xb1664f1fc, s3: 0x480, s4: 0xfb46a2345, s5: 0xfb46a2345, s7: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      cmp.eq a1, a0, ->a2
      ldi [a3, 0], ->a0
      cmp.eq a5, a4, ->a6
      addi x3, 1, ->x3
      ldi [a7, 0], ->a4
      cmp.eq s1, s0, ->s2
      (addi x3, 1, ->x3)*2
      ldi [s3, 0], ->s0
      cmp.eq s5, s4, ->s6
      (addi x3, 1, ->x3)*3
      ldi [s7, 0], ->s4
      C.BSTOP
    expect: {a0: -91, a2: 1, a4: -91, a6: 1, s0: -91, s2: 1, s4: -91, s6: 1, x3: 6}
  - name: a comparison's right, then a load, at 5 to 8
    given: {a0: 0x341ba7d25, a1: 0x341ba7d25, a3: 0x400, a4: 0x750cafdfe, a5: 0x750cafdfe, a7: 0x440, s0: 0x5cb3de81f, s1: 0x5cb3de81f, s3: 0x480, s4: 0x27019f8ea, s5: 0x27019f8ea, s7: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      cmp.eq a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      cmp.eq a5, a4, ->a6
      (addi x3, 1, ->x3)*5
      ldi [a7, 0], ->a4
      cmp.eq s1, s0, ->s2
      (addi x3, 1, ->x3)*6
      ldi [s3, 0], ->s0
      cmp.eq s5, s4, ->s6
      (addi x3, 1, ->x3)*7
      ldi [s7, 0], ->s4
      C.BSTOP
    expect: {a0: -91, a2: 1, a4: -91, a6: 1, s0: -91, s2: 1, s4: -91, s6: 1, x3: 22}
  - name: a multiplicand, then a sum, at 1 to 4
    given: {a0: 0x5486498ef, a1: 3, a3: -96, a4: 0xa53ee4ea2, a6: 0x168e11c99, s0: 0x6d589aba7}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a2
      addi a3, 5, ->a0
      mul a4, a1, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      mul a6, a1, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      mul s0, a1, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xfd92dcacd, a4: -91, a5: 0x1efbcaebe6, a6: -91, a7: 0x43aa355cb, s0: -91, s1: 0x14809d02f5, x3: 6}
  - name: a multiplicand, then a sum, at 5 to 8
    given: {a0: 0x9b7c41311, a1: 3, a3: -96, a4: 0xd6ba67b11, a6: 0x69345a2d2, s0: 0x4840a8217}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      mul a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      mul a6, a1, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      mul s0, a1, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x1d274c3933, a4: -91, a5: 0x2842f37133, a6: -91, a7: 0x13b9d0e876, s0: -91, s1: 0xd8c1f8645, x3: 22}
  - name: a multiplicand, then a load, at 1 to 4
    given: {a0: 0xbc8c1162b, a1: 3, a3: 0x400, a4: 0x8c80442cc, a6: 0x440, a7: 0x8d34ae9c6, s1: 0x480, s2: 0xd02b822c5, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a2
      ldi [a3, 0], ->a0
      mul a4, a1, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      mul a7, a1, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      mul s2, a1, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x235a434281, a4: -91, a5: 0x1a580cc864, a7: -91, s0: 0x1a79e0bd52, s2: -91, s3: 0x270828684f, x3: 6}
  - name: a multiplicand, then a load, at 5 to 8
    given: {a0: 0x2a81958d3, a1: 3, a3: 0x400, a4: 0xe2e3ab757, a6: 0x440, a7: 0xa31184835, s1: 0x480, s2: 0x5d38a5a2f, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      mul a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      mul a7, a1, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      mul s2, a1, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x7f84c0a79, a4: -91, a5: 0x2a8ab02605, a7: -91, s0: 0x1e9348d89f, s2: -91, s3: 0x117a9f0e8d, x3: 22}
  - name: a multiplier, then a sum, at 1 to 4
    given: {a0: 0x3d883b636, a1: 3, a3: -96, a4: 0xc3f587ac7, a6: 0xff5b0cd0a, s0: 0x6d22dd5c1}
    run: |
      C.BSTART.STD FALL
      mul a1, a0, ->a2
      addi a3, 5, ->a0
      mul a1, a4, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      mul a1, a6, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      mul a1, s0, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xb898b22a2, a4: -91, a5: 0x24be097055, a6: -91, a7: 0x2fe112671e, s0: -91, s1: 0x1476898143, x3: 6}
  - name: a multiplier, then a sum, at 5 to 8
    given: {a0: 0xc0af2d65d, a1: 3, a3: -96, a4: 0x44f6dca6a, a6: 0xe8e76125a, s0: 0x88a192013}
    run: |
      C.BSTART.STD FALL
      mul a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      mul a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      mul a1, a6, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      mul a1, s0, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x2420d88317, a4: -91, a5: 0xcee495f3e, a6: -91, a7: 0x2bab62370e, s0: -91, s1: 0x199e4b6039, x3: 22}
  - name: a multiplier, then a load, at 1 to 4
    given: {a0: 0xee0e3929c, a1: 3, a3: 0x400, a4: 0xe68f3c370, a6: 0x440, a7: 0xf39f6fbbf, s1: 0x480, s2: 0x1926b9673, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      mul a1, a0, ->a2
      ldi [a3, 0], ->a0
      mul a1, a4, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      mul a1, a7, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      mul a1, s2, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x2ca2aab7d4, a4: -91, a5: 0x2b3adb4a50, a7: -91, s0: 0x2dade4f33d, s2: -91, s3: 0x4b742c359, x3: 6}
  - name: a multiplier, then a load, at 5 to 8
    given: {a0: 0x643c7b6f9, a1: 3, a3: 0x400, a4: 0xc0b2e3d38, a6: 0x440, a7: 0x4d0d4e6ee, s1: 0x480, s2: 0x75e2e37e4, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      mul a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      mul a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      mul a1, a7, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      mul a1, s2, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x12cb5724eb, a4: -91, a5: 0x24218ab7a8, a7: -91, s0: 0xe727eb4ca, s2: -91, s3: 0x161a8aa7ac, x3: 22}
  - name: an addend, then a sum, at 1 to 4
    given: {a0: 0xc5bf8a27e, a1: 3, a3: -96, a4: 0xdd670eead, a6: 0x9b6d8d9f1, s0: 0x3a6c8cc8f}
    run: |
      C.BSTART.STD FALL
      madd a1, a1, a0, ->a2
      addi a3, 5, ->a0
      madd a1, a1, a4, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      madd a1, a1, a6, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      madd a1, a1, s0, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xc5bf8a287, a4: -91, a5: 0xdd670eeb6, a6: -91, a7: 0x9b6d8d9fa, s0: -91, s1: 0x3a6c8cc98, x3: 6}
  - name: an addend, then a sum, at 5 to 8
    given: {a0: 0x30ff127c1, a1: 3, a3: -96, a4: 0x385535617, a6: 0xe77910438, s0: 0xa055f71bf}
    run: |
      C.BSTART.STD FALL
      madd a1, a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      madd a1, a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      madd a1, a1, a6, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      madd a1, a1, s0, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x30ff127ca, a4: -91, a5: 0x385535620, a6: -91, a7: 0xe77910441, s0: -91, s1: 0xa055f71c8, x3: 22}
  - name: an addend, then a load, at 1 to 4
    given: {a0: 0x6e07893f5, a1: 3, a3: 0x400, a4: 0x7cb0b0eeb, a6: 0x440, a7: 0x437ec3bf9, s1: 0x480, s2: 0x1b2530523, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      madd a1, a1, a0, ->a2
      ldi [a3, 0], ->a0
      madd a1, a1, a4, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      madd a1, a1, a7, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      madd a1, a1, s2, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x6e07893fe, a4: -91, a5: 0x7cb0b0ef4, a7: -91, s0: 0x437ec3c02, s2: -91, s3: 0x1b253052c, x3: 6}
  - name: an addend, then a load, at 5 to 8
    given: {a0: 0x154e5c852, a1: 3, a3: 0x400, a4: 0x49f9006e3, a6: 0x440, a7: 0x97e3d2f8a, s1: 0x480, s2: 0xbef9bb45f, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      madd a1, a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      madd a1, a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      madd a1, a1, a7, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      madd a1, a1, s2, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x154e5c85b, a4: -91, a5: 0x49f9006ec, a7: -91, s0: 0x97e3d2f93, s2: -91, s3: 0xbef9bb468, x3: 22}
  - name: a dividend, then a sum, at 1 to 4
    given: {a0: 0xb4bdd7057, a1: 0xfff1, a3: -96, a4: 0x6391329b3, a6: 0x62e5acbaf, s0: 0xfdd5e7f06}
    run: |
      C.BSTART.STD FALL
      rem a0, a1, ->a2
      addi a3, 5, ->a0
      rem a4, a1, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      rem a6, a1, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      rem s0, a1, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xec31, a4: -91, a5: 0x8743, a6: -91, a7: 0x8868, s0: -91, s1: 0x857a, x3: 6}
  - name: a dividend, then a sum, at 5 to 8
    given: {a0: 0x67d10fb6a, a1: 0xfff1, a3: -96, a4: 0xc48ff55eb, a6: 0xc6e971263, s0: 0xa1958dccc}
    run: |
      C.BSTART.STD FALL
      rem a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      rem a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      rem a6, a1, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      rem s0, a1, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x5518, a4: -91, a5: 0xa7a4, a6: -91, a7: 0x9822, s0: -91, s1: 0x61dc, x3: 22}
  - name: a dividend, then a load, at 1 to 4
    given: {a0: 0x68bcc697a, a1: 0xfff1, a3: 0x400, a4: 0xea4be33cf, a6: 0x440, a7: 0xb0d7d37a1, s1: 0x480, s2: 0xe46be668e, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      rem a0, a1, ->a2
      ldi [a3, 0], ->a0
      rem a4, a1, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      rem a7, a1, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      rem s2, a1, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0xa02c, a4: -91, a5: 0xe7c6, a7: -91, s0: 0xbae, s2: -91, s3: 0x983a, x3: 6}
  - name: a dividend, then a load, at 5 to 8
    given: {a0: 0x8c1dcff8b, a1: 0xfff1, a3: 0x400, a4: 0x6fe6622bb, a6: 0x440, a7: 0xedf1de3ac, s1: 0x480, s2: 0x83f2bf604, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      rem a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      rem a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      rem a7, a1, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      rem s2, a1, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x632b, a4: -91, a5: 0x10dc, a7: -91, s0: 0x37f, s2: -91, s3: 0xb0cd, x3: 22}
  - name: a divisor, then a sum, at 1 to 4
    given: {a0: 0x478627c65, a1: 0x800000000000004d, a3: -96, a4: 0x1670733f8, a6: 0x8b8fcc47c, s0: 0xef0b3e94d}
    run: |
      C.BSTART.STD FALL
      div a1, a0, ->a2
      addi a3, 5, ->a0
      div a1, a4, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      div a1, a6, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      div a1, s0, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xffffffffe35dc409, a4: -91, a5: 0xffffffffa4bb3c31, a6: -91, a7: 0xfffffffff153532f, s0: -91, s1: 0xfffffffff76ebabd, x3: 6}
  - name: a divisor, then a sum, at 5 to 8
    given: {a0: 0x3687fdc24, a1: 0x800000000000004d, a3: -96, a4: 0xbd9bc6950, a6: 0x9eefc33cf, s0: 0xbcdfa94e1}
    run: |
      C.BSTART.STD FALL
      div a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      div a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      div a1, a6, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      div a1, s0, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xffffffffda718b26, a4: -91, a5: 0xfffffffff532e453, a6: -91, a7: 0xfffffffff31d467a, s0: -91, s1: 0xfffffffff5282255, x3: 22}
  - name: a divisor, then a load, at 1 to 4
    given: {a0: 0x36a16388a, a1: 0x800000000000004d, a3: 0x400, a4: 0x53091b600, a6: 0x440, a7: 0xbf3c2ea08, s1: 0x480, s2: 0xad5b33b20, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      div a1, a0, ->a2
      ldi [a3, 0], ->a0
      div a1, a4, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      div a1, a7, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      div a1, s2, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0xffffffffda8300e3, a4: -91, a5: 0xffffffffe755fbbb, a7: -91, s0: 0xfffffffff54a693b, s2: -91, s3: 0xfffffffff42fa95a, x3: 6}
  - name: a divisor, then a load, at 5 to 8
    given: {a0: 0x1aa7d462f, a1: 0x800000000000004d, a3: 0x400, a4: 0xd2f5119b9, a6: 0x440, a7: 0xeda61d3a8, s1: 0x480, s2: 0x9c5c6023b, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      div a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      div a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      div a1, a7, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      div a1, s2, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0xffffffffb32b06a5, a4: -91, a5: 0xfffffffff64ab845, a7: -91, s0: 0xfffffffff761dac5, s2: -91, s3: 0xfffffffff2e6ef79, x3: 22}
  - name: a load's base, then a sum, at 1 to 4
    given: {a0: 0x400, a2: 0xb03, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 09e6, 0x440: df3d, 0x480: 9153, 0x4c0: 5df8}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      addi a2, 5, ->a0
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      ldi [a5, 0], ->a6
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      ldi [a7, 0], ->s0
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: 0xb08, a1: 0xe609, a3: 0xb08, a4: 0x3ddf, a5: 0xb08, a6: 0x5391, a7: 0xb08, s0: 0xf85d, x3: 6}
  - name: a load's base, then a sum, at 5 to 8
    given: {a0: 0x400, a2: 0xb03, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: bb25, 0x440: e308, 0x480: cb1d, 0x4c0: 651a}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      ldi [a3, 0], ->a4
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      ldi [a5, 0], ->a6
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      ldi [a7, 0], ->s0
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: 0xb08, a1: 0x25bb, a3: 0xb08, a4: 0x8e3, a5: 0xb08, a6: 0x1dcb, a7: 0xb08, s0: 0x1a65, x3: 22}
  - name: a load's base, then a load, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, s0: 0x540, s1: 0x580, s3: 0x5c0, memory: {0x400: fdc9, 0x440: 080b, 0x480: 4ff9, 0x4c0: 080b, 0x500: f591, 0x540: 080b, 0x580: 91ba, 0x5c0: 080b}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      ldi [a2, 0], ->a0
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      ldi [a6, 0], ->a7
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->s2
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xb08, a1: 0xc9fd, a3: 0xb08, a4: 0xf94f, a6: 0xb08, a7: 0x91f5, s1: 0xb08, s2: 0xba91, x3: 6}
  - name: a load's base, then a load, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, s0: 0x540, s1: 0x580, s3: 0x5c0, memory: {0x400: ffc1, 0x440: 080b, 0x480: d574, 0x4c0: 080b, 0x500: bd32, 0x540: 080b, 0x580: 1b95, 0x5c0: 080b}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      ldi [a3, 0], ->a4
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      ldi [a6, 0], ->a7
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->s2
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0xb08, a1: 0xc1ff, a3: 0xb08, a4: 0x74d5, a6: 0xb08, a7: 0x32bd, s1: 0xb08, s2: 0x951b, x3: 22}
  - name: a load's index, then a sum, at 1 to 4
    given: {a0: 3, a1: 0x400, a3: -5, a4: 6, a5: 0x440, a7: 7, s0: 0x480, s2: 3, s3: 0x4c0, memory: {0x400: 9b65dbcf75d5f399, 0x440: 09675575455b912b, 0x480: 7de593e1031147a5, 0x4c0: e5458df3cd5941e5}}
    run: |
      C.BSTART.STD FALL
      lbu [a1, a0], ->a2
      addi a3, 5, ->a0
      lbu [a5, a4], ->a6
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      lbu [s0, a7], ->s1
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a7
      lbu [s3, s2], ->s4
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s2
      C.BSTOP
    expect: {a0: 0, a2: 0xcf, a4: 0, a6: 0x91, a7: 0, s1: 0xa5, s2: 0, s4: 0xf3, x3: 6}
  - name: a load's index, then a sum, at 5 to 8
    given: {a0: 7, a1: 0x400, a3: -5, a4: 7, a5: 0x440, a7: 5, s0: 0x480, s2: 7, s3: 0x4c0, memory: {0x400: c903075b0f116f9f, 0x440: 6b7dc7cdf19d452b, 0x480: fb11cd41bb9d538b, 0x4c0: 2f9f81b9cf3563db}}
    run: |
      C.BSTART.STD FALL
      lbu [a1, a0], ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      lbu [a5, a4], ->a6
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      lbu [s0, a7], ->s1
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a7
      lbu [s3, s2], ->s4
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s2
      C.BSTOP
    expect: {a0: 0, a2: 0x9f, a4: 0, a6: 43, a7: 0, s1: 0x9d, s2: 0, s4: 0xdb, x3: 22}
  - name: a load's index, then a load, at 1 to 4
    given: {a0: 7, a1: 0x400, a3: 0x440, a4: 7, a5: 0x480, a7: 0x4c0, s0: 2, s1: 0x500, s3: 0x540, s4: 2, s5: 0x580, s7: 0x5c0, memory: {0x400: c5a5e57b8bf3ad9f, 0x480: 3df757a9cb27c761, 0x500: d5953979adb7234b, 0x580: 3dc9055fc37715c3}}
    run: |
      C.BSTART.STD FALL
      lbu [a1, a0], ->a2
      ldi [a3, 0], ->a0
      lbu [a5, a4], ->a6
      addi x3, 1, ->x3
      ldi [a7, 0], ->a4
      lbu [s1, s0], ->s2
      (addi x3, 1, ->x3)*2
      ldi [s3, 0], ->s0
      lbu [s5, s4], ->s6
      (addi x3, 1, ->x3)*3
      ldi [s7, 0], ->s4
      C.BSTOP
    expect: {a0: 0, a2: 0x9f, a4: 0, a6: 97, s0: 0, s2: 57, s4: 0, s6: 5, x3: 6}
  - name: a load's index, then a load, at 5 to 8
    given: {a0: 7, a1: 0x400, a3: 0x440, a4: 7, a5: 0x480, a7: 0x4c0, s0: 5, s1: 0x500, s3: 0x540, s4: 5, s5: 0x580, s7: 0x5c0, memory: {0x400: c501ff4f27ef89d9, 0x480: c53b1db117f19d65, 0x500: 178ba7275747fbed, 0x580: 4d0fc34feb71074d}}
    run: |
      C.BSTART.STD FALL
      lbu [a1, a0], ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      lbu [a5, a4], ->a6
      (addi x3, 1, ->x3)*5
      ldi [a7, 0], ->a4
      lbu [s1, s0], ->s2
      (addi x3, 1, ->x3)*6
      ldi [s3, 0], ->s0
      lbu [s5, s4], ->s6
      (addi x3, 1, ->x3)*7
      ldi [s7, 0], ->s4
      C.BSTOP
    expect: {a0: 0, a2: 0xd9, a4: 0, a6: 101, s0: 0, s2: 71, s4: 0, s6: 113, x3: 22}
  - name: a store's data, then a sum, at 1 to 4
    given: {a0: 0xb3ff20cd7, a1: 0x400, a2: -96, a3: 0x542eac59d, a4: 0x440, a5: 0x481d396f7, a6: 0x480, a7: 0x48cb38614, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi a2, 5, ->a0
      sdi a3, [a4, 0]
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      sdi a5, [a6, 0]
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      sdi a7, [s0, 0]
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a3: -91, a5: -91, a7: -91, x3: 6, memory: {0x400: d70cf23f0b, 0x440: 9dc5ea4205, 0x480: f796d38104, 0x4c0: 1486b38c04}}
  - name: a store's data, then a sum, at 5 to 8
    given: {a0: 0x15a48c8b6, a1: 0x400, a2: -96, a3: 0xb4671c7d6, a4: 0x440, a5: 0x5438c2f58, a6: 0x480, a7: 0x1128710be, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      sdi a3, [a4, 0]
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      sdi a5, [a6, 0]
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      sdi a7, [s0, 0]
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a3: -91, a5: -91, a7: -91, x3: 22, memory: {0x400: b6c8485a01, 0x440: d6c771460b, 0x480: 582f8c4305, 0x4c0: be10871201}}
  - name: a store's data, then a load, at 1 to 4
    given: {a0: 0x8954a2e83, a1: 0x400, a2: 0x440, a3: 0x140f1c2ce, a4: 0x480, a5: 0x4c0, a6: 0x590af74d1, a7: 0x500, s0: 0x540, s1: 0x69f7bfdae, s2: 0x580, s3: 0x5c0, memory: {0x440: a5ffffffffffffff, 0x4c0: a5ffffffffffffff, 0x540: a5ffffffffffffff, 0x5c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      ldi [a2, 0], ->a0
      sdi a3, [a4, 0]
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      sdi a6, [a7, 0]
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      sdi s1, [s2, 0]
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a3: -91, a6: -91, s1: -91, x3: 6, memory: {0x400: 832e4a9508, 0x480: cec2f14001, 0x500: d174af9005, 0x580: aefd7b9f06}}
  - name: a store's data, then a load, at 5 to 8
    given: {a0: 0x8e425268c, a1: 0x400, a2: 0x440, a3: 0x3e6c4f78e, a4: 0x480, a5: 0x4c0, a6: 0xc472e0af9, a7: 0x500, s0: 0x540, s1: 0x9829ae6db, s2: 0x580, s3: 0x5c0, memory: {0x440: a5ffffffffffffff, 0x4c0: a5ffffffffffffff, 0x540: a5ffffffffffffff, 0x5c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      sdi a3, [a4, 0]
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      sdi a6, [a7, 0]
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      sdi s1, [s2, 0]
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a3: -91, a6: -91, s1: -91, x3: 22, memory: {0x400: 8c2625e408, 0x480: 8ef7c4e603, 0x500: f90a2e470c, 0x580: dbe69a8209}}
  - name: a pair's second data, then a sum, at 1 to 4
    given: {a0: 0x4cb599c30, a1: 3, a2: 0x400, a3: -96, a4: 0x1a5f215f8, a5: 0x440, a6: 0xe6910523f, a7: 0x480, s0: 0xd51d32720, s1: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sdip a1, a0, [a2, 0]
      addi a3, 5, ->a0
      hl.sdip a1, a4, [a5, 0]
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      hl.sdip a1, a6, [a7, 0]
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      hl.sdip a1, s0, [s1, 0]
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a4: -91, a6: -91, s0: -91, x3: 6, memory: {0x400: 0300000000000000 309c59cb04, 0x440: 0300000000000000 f815f2a501, 0x480: 0300000000000000 3f5210690e, 0x4c0: 0300000000000000 2027d3510d}}
  - name: a pair's second data, then a sum, at 5 to 8
    given: {a0: 0x490401bec, a1: 3, a2: 0x400, a3: -96, a4: 0x1bec52800, a5: 0x440, a6: 0x4ef6af958, a7: 0x480, s0: 0xa48d04d08, s1: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sdip a1, a0, [a2, 0]
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      hl.sdip a1, a4, [a5, 0]
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      hl.sdip a1, a6, [a7, 0]
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      hl.sdip a1, s0, [s1, 0]
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a4: -91, a6: -91, s0: -91, x3: 22, memory: {0x400: 0300000000000000 ec1b409004, 0x440: 03, 0x449: 28c5be01, 0x480: 0300000000000000 58f96aef04, 0x4c0: 0300000000000000 084dd0480a}}
  - name: a pair's second data, then a load, at 1 to 4
    given: {a0: 0xcdfe5220a, a1: 3, a2: 0x400, a3: 0x440, a4: 0x39bd60c9a, a5: 0x480, a6: 0x4c0, a7: 0xca13656a9, s0: 0x500, s1: 0x540, s2: 0xb56836531, s3: 0x580, s4: 0x5c0, memory: {0x440: a5ffffffffffffff, 0x4c0: a5ffffffffffffff, 0x540: a5ffffffffffffff, 0x5c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      hl.sdip a1, a0, [a2, 0]
      ldi [a3, 0], ->a0
      hl.sdip a1, a4, [a5, 0]
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      hl.sdip a1, a7, [s0, 0]
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      hl.sdip a1, s2, [s3, 0]
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a4: -91, a7: -91, s2: -91, x3: 6, memory: {0x400: 0300000000000000 0a22e5df0c, 0x480: 0300000000000000 9a0cd69b03, 0x500: 0300000000000000 a95636a10c, 0x580: 0300000000000000 316583560b}}
  - name: a pair's second data, then a load, at 5 to 8
    given: {a0: 0x76898acda, a1: 3, a2: 0x400, a3: 0x440, a4: 0x56d2c2074, a5: 0x480, a6: 0x4c0, a7: 0x509d6dbd6, s0: 0x500, s1: 0x540, s2: 0x9286fb68f, s3: 0x580, s4: 0x5c0, memory: {0x440: a5ffffffffffffff, 0x4c0: a5ffffffffffffff, 0x540: a5ffffffffffffff, 0x5c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      hl.sdip a1, a0, [a2, 0]
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      hl.sdip a1, a4, [a5, 0]
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      hl.sdip a1, a7, [s0, 0]
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      hl.sdip a1, s2, [s3, 0]
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a4: -91, a7: -91, s2: -91, x3: 22, memory: {0x400: 0300000000000000 daac986807, 0x480: 0300000000000000 74202c6d05, 0x500: 0300000000000000 d6dbd60905, 0x580: 0300000000000000 8fb66f2809}}
  - name: a store's base, then a sum, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0xb03, a3: 0x440, a4: 0x480, a5: 0x4c0, memory: {0x400: 19c7, 0x440: 3f22, 0x480: b3fa, 0x4c0: 43e2}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 1]
      addi a2, 5, ->a0
      sdi a1, [a3, 1]
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      sdi a1, [a4, 1]
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a4
      sdi a1, [a5, 1]
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a5
      C.BSTOP
    expect: {a0: 0xb08, a3: 0xb08, a4: 0xb08, a5: 0xb08, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a store's base, then a sum, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0xb03, a3: 0x440, a4: 0x480, a5: 0x4c0, memory: {0x400: 0d39, 0x440: 0924, 0x480: 7f05, 0x4c0: 6170}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 1]
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      sdi a1, [a3, 1]
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      sdi a1, [a4, 1]
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a4
      sdi a1, [a5, 1]
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a5
      C.BSTOP
    expect: {a0: 0xb08, a3: 0xb08, a4: 0xb08, a5: 0xb08, x3: 22, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a store's base, then a load, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: f353, 0x440: 080b, 0x480: 0905, 0x4c0: 080b, 0x500: 8d82, 0x540: 080b, 0x580: bb77, 0x5c0: 080b}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 1]
      ldi [a2, 0], ->a0
      sdi a1, [a3, 1]
      addi x3, 1, ->x3
      ldi [a4, 0], ->a3
      sdi a1, [a5, 1]
      (addi x3, 1, ->x3)*2
      ldi [a6, 0], ->a5
      sdi a1, [a7, 1]
      (addi x3, 1, ->x3)*3
      ldi [s0, 0], ->a7
      C.BSTOP
    expect: {a0: 0xb08, a3: 0xb08, a5: 0xb08, a7: 0xb08, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a store's base, then a load, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: b104, 0x440: 080b, 0x480: 65b9, 0x4c0: 080b, 0x500: 8bad, 0x540: 080b, 0x580: a9c3, 0x5c0: 080b}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 1]
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      sdi a1, [a3, 1]
      (addi x3, 1, ->x3)*5
      ldi [a4, 0], ->a3
      sdi a1, [a5, 1]
      (addi x3, 1, ->x3)*6
      ldi [a6, 0], ->a5
      sdi a1, [a7, 1]
      (addi x3, 1, ->x3)*7
      ldi [s0, 0], ->a7
      C.BSTOP
    expect: {a0: 0xb08, a3: 0xb08, a5: 0xb08, a7: 0xb08, x3: 22, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a store's index, then a sum, at 1 to 4
    given: {a0: 2, a1: 3, a2: 0x400, a3: -5, a4: 3, a5: 0x440, a6: 6, a7: 0x480, s0: 3, s1: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sb a1, [a2, a0]
      addi a3, 5, ->a0
      sb a1, [a5, a4]
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      sb a1, [a7, a6]
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      sb a1, [s1, s0]
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0, a4: 0, a6: 0, s0: 0, x3: 6, memory: {0x402: 03, 0x443: 03, 0x486: 03, 0x4c3: 03}}
  - name: a store's index, then a sum, at 5 to 8
    given: {a0: 4, a1: 3, a2: 0x400, a3: -5, a4: 4, a5: 0x440, a6: 3, a7: 0x480, s0: 3, s1: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sb a1, [a2, a0]
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      sb a1, [a5, a4]
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      sb a1, [a7, a6]
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      sb a1, [s1, s0]
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0, a4: 0, a6: 0, s0: 0, x3: 22, memory: {0x404: 03, 0x444: 03, 0x483: 03, 0x4c3: 03}}
  - name: a store's index, then a load, at 1 to 4
    given: {a0: 6, a1: 3, a2: 0x400, a3: 0x440, a4: 3, a5: 0x480, a6: 0x4c0, a7: 6, s0: 0x500, s1: 0x540, s2: 6, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sb a1, [a2, a0]
      ldi [a3, 0], ->a0
      sb a1, [a5, a4]
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      sb a1, [s0, a7]
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      sb a1, [s3, s2]
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0, a4: 0, a7: 0, s2: 0, x3: 6, memory: {0x406: 03, 0x483: 03, 0x506: 03, 0x586: 03}}
  - name: a store's index, then a load, at 5 to 8
    given: {a0: 5, a1: 3, a2: 0x400, a3: 0x440, a4: 5, a5: 0x480, a6: 0x4c0, a7: 7, s0: 0x500, s1: 0x540, s2: 6, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sb a1, [a2, a0]
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      sb a1, [a5, a4]
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      sb a1, [s0, a7]
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      sb a1, [s3, s2]
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0, a4: 0, a7: 0, s2: 0, x3: 22, memory: {0x405: 03, 0x485: 03, 0x507: 03, 0x586: 03}}
  - name: an atomic's address, then a sum, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0xb03, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: c9e8, 0x440: e3ea, 0x480: 8f1c, 0x4c0: 3960}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      addi a3, 5, ->a0
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      ld.add [a6], a1, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      ld.add [s0], a1, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0xb08, a2: 0xe8c9, a4: 0xb08, a5: 0xeae3, a6: 0xb08, a7: 0x1c8f, s0: 0xb08, s1: 0x6039, x3: 6, memory: {0x400: cc, 0x440: e6, 0x480: 92, 0x4c0: 3c}}
  - name: an atomic's address, then a sum, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0xb03, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 8b41, 0x440: 477e, 0x480: 11dc, 0x4c0: 4fe6}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      ld.add [a4], a1, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      ld.add [a6], a1, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      ld.add [s0], a1, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0xb08, a2: 0x418b, a4: 0xb08, a5: 0x7e47, a6: 0xb08, a7: 0xdc11, s0: 0xb08, s1: 0xe64f, x3: 22, memory: {0x400: 8e, 0x440: 4a, 0x480: 14, 0x4c0: 52}}
  - name: an atomic's address, then a load, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a4: 0x480, a6: 0x4c0, a7: 0x500, s1: 0x540, s2: 0x580, s4: 0x5c0, memory: {0x400: 6f39, 0x440: 080b, 0x480: 2d20, 0x4c0: 080b, 0x500: 4308, 0x540: 080b, 0x580: 2501, 0x5c0: 080b}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      ldi [a3, 0], ->a0
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      ld.add [s2], a1, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xb08, a2: 0x396f, a4: 0xb08, a5: 0x202d, a7: 0xb08, s0: 0x843, s2: 0xb08, s3: 0x125, x3: 6, memory: {0x400: 72, 0x480: 30, 0x500: 46, 0x580: 28}}
  - name: an atomic's address, then a load, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a4: 0x480, a6: 0x4c0, a7: 0x500, s1: 0x540, s2: 0x580, s4: 0x5c0, memory: {0x400: a9fc, 0x440: 080b, 0x480: 2304, 0x4c0: 080b, 0x500: 0172, 0x540: 080b, 0x580: 2fca, 0x5c0: 080b}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      ld.add [a4], a1, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      ld.add [s2], a1, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xb08, a2: 0xfca9, a4: 0xb08, a5: 0x423, a7: 0xb08, s0: 0x7201, s2: 0xb08, s3: 0xca2f, x3: 22, memory: {0x400: ac, 0x480: 26, 0x500: 04, 0x580: 32}}
  - name: an atomic's operand, then a sum, at 1 to 4
    given: {a0: 0xdd4c54579, a1: 0x400, a2: -96, a3: 0x5a660eff8, a4: 0x440, a5: 0x7bf82ab2f, a6: 0x480, a7: 0xa89ad84e7, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sd.add [a1], a0
      addi a2, 5, ->a0
      sd.add [a4], a3
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      sd.add [a6], a5
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      sd.add [s0], a7
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a3: -91, a5: -91, a7: -91, x3: 6, memory: {0x400: 7945c5d40d, 0x440: f8ef60a605, 0x480: 2fab82bf07, 0x4c0: e784ad890a}}
  - name: an atomic's operand, then a sum, at 5 to 8
    given: {a0: 0x573cf64b3, a1: 0x400, a2: -96, a3: 0x5a23d1eab, a4: 0x440, a5: 0x5b2745847, a6: 0x480, a7: 0x1e4adba14, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sd.add [a1], a0
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      sd.add [a4], a3
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      sd.add [a6], a5
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      sd.add [s0], a7
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a3: -91, a5: -91, a7: -91, x3: 22, memory: {0x400: b364cf7305, 0x440: ab1e3da205, 0x480: 475874b205, 0x4c0: 14baade401}}
  - name: an atomic's operand, then a load, at 1 to 4
    given: {a0: 0x5e5587f52, a1: 0x400, a2: 0x440, a3: 0x3c8d7a86b, a4: 0x480, a5: 0x4c0, a6: 0xeec057f3c, a7: 0x500, s0: 0x540, s1: 0xa2516b204, s2: 0x580, s3: 0x5c0, memory: {0x440: a5ffffffffffffff, 0x4c0: a5ffffffffffffff, 0x540: a5ffffffffffffff, 0x5c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      sd.add [a1], a0
      ldi [a2, 0], ->a0
      sd.add [a4], a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      sd.add [a7], a6
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      sd.add [s2], s1
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a3: -91, a6: -91, s1: -91, x3: 6, memory: {0x400: 527f58e505, 0x480: 6ba8d7c803, 0x500: 3c7f05ec0e, 0x580: 04b216250a}}
  - name: an atomic's operand, then a load, at 5 to 8
    given: {a0: 0xe90521e69, a1: 0x400, a2: 0x440, a3: 0xc8f5e9148, a4: 0x480, a5: 0x4c0, a6: 0x774ec366a, a7: 0x500, s0: 0x540, s1: 0x51daad4c9, s2: 0x580, s3: 0x5c0, memory: {0x440: a5ffffffffffffff, 0x4c0: a5ffffffffffffff, 0x540: a5ffffffffffffff, 0x5c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      sd.add [a1], a0
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      sd.add [a4], a3
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      sd.add [a7], a6
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      sd.add [s2], s1
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a3: -91, a6: -91, s1: -91, x3: 22, memory: {0x400: 691e52900e, 0x480: 48915e8f0c, 0x500: 6a36ec7407, 0x580: c9d4aa1d05}}
  - name: a CAS's new value, then a sum, at 1 to 4
    given: {a0: 0x1a4ae7b38, a1: 0x400, a2: -96, a3: 0x5f8e936cf, a4: 0x440, a5: 0x309323b70, a6: 0x480, a7: 0x697db62ae, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      casd [a1], zero, a0, ->zero
      addi a2, 5, ->a0
      casd [a4], zero, a3, ->zero
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      casd [a6], zero, a5, ->zero
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      casd [s0], zero, a7, ->zero
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a3: -91, a5: -91, a7: -91, x3: 6, memory: {0x400: 387baea401, 0x440: cf36e9f805, 0x480: 703b320903, 0x4c0: ae62db9706}}
  - name: a CAS's new value, then a sum, at 5 to 8
    given: {a0: 0xfff2e9914, a1: 0x400, a2: -96, a3: 0x4d30e2f68, a4: 0x440, a5: 0xe14b58745, a6: 0x480, a7: 0xcc7c6e5d9, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      casd [a1], zero, a0, ->zero
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      casd [a4], zero, a3, ->zero
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      casd [a6], zero, a5, ->zero
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      casd [s0], zero, a7, ->zero
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a3: -91, a5: -91, a7: -91, x3: 22, memory: {0x400: 14992eff0f, 0x440: 682f0ed304, 0x480: 4587b5140e, 0x4c0: d9e5c6c70c}}
  - name: a CAS's new value, then a load, at 1 to 4
    given: {a0: 0x37d60cbac, a1: 0x400, a2: 0x440, a3: 0xb20044cf6, a4: 0x480, a5: 0x4c0, a6: 0x69aeb9fde, a7: 0x500, s0: 0x540, s1: 0xf84ac520b, s2: 0x580, s3: 0x5c0, memory: {0x440: a5ffffffffffffff, 0x4c0: a5ffffffffffffff, 0x540: a5ffffffffffffff, 0x5c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      casd [a1], zero, a0, ->zero
      ldi [a2, 0], ->a0
      casd [a4], zero, a3, ->zero
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      casd [a7], zero, a6, ->zero
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      casd [s2], zero, s1, ->zero
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a3: -91, a6: -91, s1: -91, x3: 6, memory: {0x400: accb607d03, 0x480: f64c04200b, 0x500: de9feb9a06, 0x580: 0b52ac840f}}
  - name: a CAS's new value, then a load, at 5 to 8
    given: {a0: 0xa4468d0a6, a1: 0x400, a2: 0x440, a3: 0x4b3b970f8, a4: 0x480, a5: 0x4c0, a6: 0x8a76f3504, a7: 0x500, s0: 0x540, s1: 0x4938b8ca6, s2: 0x580, s3: 0x5c0, memory: {0x440: a5ffffffffffffff, 0x4c0: a5ffffffffffffff, 0x540: a5ffffffffffffff, 0x5c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      casd [a1], zero, a0, ->zero
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      casd [a4], zero, a3, ->zero
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      casd [a7], zero, a6, ->zero
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      casd [s2], zero, s1, ->zero
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a3: -91, a6: -91, s1: -91, x3: 22, memory: {0x400: a6d068440a, 0x480: f870b9b304, 0x500: 04356fa708, 0x580: a68c8b9304}}
  - name: a floating left, then a sum, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x64c275482, a1: 3, a3: -96, a4: 0x9a9fec241, a6: 0xafc8dacd3, s0: 0xd2359f652}
    run: |
      C.BSTART.FP FALL
      fadd.fd a0, a1, ->a2
      addi a3, 5, ->a0
      fadd.fd a4, a1, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      fadd.fd a6, a1, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      fadd.fd s0, a1, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x64c275485, a4: -91, a5: 0x9a9fec244, a6: -91, a7: 0xafc8dacd6, s0: -91, s1: 0xd2359f655, x3: 6}
  - name: a floating left, then a sum, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0xf4e3431fd, a1: 3, a3: -96, a4: 0x8a2b6a10d, a6: 0x4c8bc4a4a, s0: 0x475280a12}
    run: |
      C.BSTART.FP FALL
      fadd.fd a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      fadd.fd a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      fadd.fd a6, a1, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      fadd.fd s0, a1, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0xf4e343200, a4: -91, a5: 0x8a2b6a110, a6: -91, a7: 0x4c8bc4a4d, s0: -91, s1: 0x475280a15, x3: 22}
  - name: a floating left, then a load, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xcccee6332, a1: 3, a3: 0x400, a4: 0xc678ad831, a6: 0x440, a7: 0x2e15827da, s1: 0x480, s2: 0x6c4a9ffc3, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a0, a1, ->a2
      ldi [a3, 0], ->a0
      fadd.fd a4, a1, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      fadd.fd a7, a1, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      fadd.fd s2, a1, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0xcccee6335, a4: -91, a5: 0xc678ad834, a7: -91, s0: 0x2e15827dd, s2: -91, s3: 0x6c4a9ffc6, x3: 6}
  - name: a floating left, then a load, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0x369381a3a, a1: 3, a3: 0x400, a4: 0x2ababf578, a6: 0x440, a7: 0xbf6ee9188, s1: 0x480, s2: 0xf9dc397be, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a0, a1, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      fadd.fd a4, a1, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      fadd.fd a7, a1, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      fadd.fd s2, a1, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x369381a3d, a4: -91, a5: 0x2ababf57b, a7: -91, s0: 0xbf6ee918b, s2: -91, s3: 0xf9dc397c1, x3: 22}
  - name: a floating right, then a sum, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x668a5ef08, a1: 3, a3: -96, a4: 0xdd31f7781, a6: 0x7a55d02e3, s0: 0x51b93a5c6}
    run: |
      C.BSTART.FP FALL
      fsub.fd a1, a0, ->a2
      addi a3, 5, ->a0
      fsub.fd a1, a4, ->a5
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      fsub.fd a1, a6, ->a7
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      fsub.fd a1, s0, ->s1
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x8000000668a5ef05, a4: -91, a5: 0x8000000dd31f777e, a6: -91, a7: 0x80000007a55d02e0, s0: -91, s1: 0x800000051b93a5c3, x3: 6}
  - name: a floating right, then a sum, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0x2b0ba0949, a1: 3, a3: -96, a4: 0x48e85058b, a6: 0xd95958fdc, s0: 0xfad4799ee}
    run: |
      C.BSTART.FP FALL
      fsub.fd a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      fsub.fd a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      fsub.fd a1, a6, ->a7
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      fsub.fd a1, s0, ->s1
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: -91, a2: 0x80000002b0ba0946, a4: -91, a5: 0x800000048e850588, a6: -91, a7: 0x8000000d95958fd9, s0: -91, s1: 0x8000000fad4799eb, x3: 22}
  - name: a floating right, then a load, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x1976ab726, a1: 3, a3: 0x400, a4: 0xcccb3ea16, a6: 0x440, a7: 0xfe420d679, s1: 0x480, s2: 0x8abdb14d4, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.FP FALL
      fsub.fd a1, a0, ->a2
      ldi [a3, 0], ->a0
      fsub.fd a1, a4, ->a5
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      fsub.fd a1, a7, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      fsub.fd a1, s2, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x80000001976ab723, a4: -91, a5: 0x8000000cccb3ea13, a7: -91, s0: 0x8000000fe420d676, s2: -91, s3: 0x80000008abdb14d1, x3: 6}
  - name: a floating right, then a load, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0x7ba8d1838, a1: 3, a3: 0x400, a4: 0xb42e69b81, a6: 0x440, a7: 0x223884393, s1: 0x480, s2: 0x77439d418, s4: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.FP FALL
      fsub.fd a1, a0, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      fsub.fd a1, a4, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      fsub.fd a1, a7, ->s0
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      fsub.fd a1, s2, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: -91, a2: 0x80000007ba8d1835, a4: -91, a5: 0x8000000b42e69b7e, a7: -91, s0: 0x8000000223884390, s2: -91, s3: 0x800000077439d415, x3: 22}
  - name: a floating addend, then a sum, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x8689ab0a4, a2: -96, a3: 0xd018ce94c, a5: 0xb4d124b37, a7: 0x4b30ca519}
    run: |
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a0, ->a1
      addi a2, 5, ->a0
      fmadd.fd zero, zero, a3, ->a4
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      fmadd.fd zero, zero, a5, ->a6
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      fmadd.fd zero, zero, a7, ->s0
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a1: 0x8689ab0a4, a3: -91, a4: 0xd018ce94c, a5: -91, a6: 0xb4d124b37, a7: -91, s0: 0x4b30ca519, x3: 6}
  - name: a floating addend, then a sum, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0x62306cc35, a2: -96, a3: 0x9addd67b4, a5: 0x6cf67cbb8, a7: 0xddee2b506}
    run: |
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a0, ->a1
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      fmadd.fd zero, zero, a3, ->a4
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      fmadd.fd zero, zero, a5, ->a6
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      fmadd.fd zero, zero, a7, ->s0
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a1: 0x62306cc35, a3: -91, a4: 0x9addd67b4, a5: -91, a6: 0x6cf67cbb8, a7: -91, s0: 0xddee2b506, x3: 22}
  - name: a floating addend, then a load, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x52efed6d5, a2: 0x400, a3: 0x872f57170, a5: 0x440, a6: 0x5c10c7b3b, s0: 0x480, s1: 0xbe8c350a2, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a0, ->a1
      ldi [a2, 0], ->a0
      fmadd.fd zero, zero, a3, ->a4
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      fmadd.fd zero, zero, a6, ->a7
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      fmadd.fd zero, zero, s1, ->s2
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a1: 0x52efed6d5, a3: -91, a4: 0x872f57170, a6: -91, a7: 0x5c10c7b3b, s1: -91, s2: 0xbe8c350a2, x3: 6}
  - name: a floating addend, then a load, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0xfc5894824, a2: 0x400, a3: 0x4fca8bd59, a5: 0x440, a6: 0xdbcbe4e7d, s0: 0x480, s1: 0x41206e25c, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a0, ->a1
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      fmadd.fd zero, zero, a3, ->a4
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      fmadd.fd zero, zero, a6, ->a7
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      fmadd.fd zero, zero, s1, ->s2
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a1: 0xfc5894824, a3: -91, a4: 0x4fca8bd59, a6: -91, a7: 0xdbcbe4e7d, s1: -91, s2: 0x41206e25c, x3: 22}
  - name: a condition's left, then a sum, at 1 to 4
    given: {a0: 0x50f75462f, a1: 0x50f75462f, a2: -96, a3: 0xd50cf0192, a4: 0xd50cf0192, a5: 0xe9a52bf2f, a6: 0xe9a52bf2f, a7: 0xb3e8236c8, s0: 0xb3e8236c8}
    run: |
      C.BSTART COND, 128
      setc.eq a0, a1
      C.BSTOP
      C.BSTART.STD FALL
      addi a2, 5, ->a0
      C.BSTART COND, 128
      setc.eq a3, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      C.BSTART COND, 128
      setc.eq a5, a6
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      C.BSTART COND, 128
      setc.eq a7, s0
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {tpc: 0x532, a0: -91, a3: -91, a5: -91, a7: -91, x3: 6}
  - name: a condition's left, then a sum, at 5 to 8
    given: {a0: 0xfb61cbd1d, a1: 0xfb61cbd1d, a2: -96, a3: 0x812049019, a4: 0x812049019, a5: 0x3b20958d0, a6: 0x3b20958d0, a7: 0x2b34103dd, s0: 0x2b34103dd}
    run: |
      C.BSTART COND, 128
      setc.ne a0, a1
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      C.BSTART COND, 128
      setc.ne a3, a4
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      C.BSTART COND, 128
      setc.ne a5, a6
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      C.BSTART COND, 128
      setc.ne a7, s0
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a3: -91, a5: -91, a7: -91, x3: 22}
  - name: a condition's left, then a load, at 1 to 4
    given: {a0: 0xaeb4a2ff3, a1: 0xaeb4a2ff3, a2: 0x400, a3: 0x666973f1e, a4: 0x666973f1e, a5: 0x440, a6: 0xfa8e40bdb, a7: 0xfa8e40bdb, s0: 0x480, s1: 0x63d5a9f9e, s2: 0x63d5a9f9e, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART COND, 128
      setc.ne a0, a1
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a2, 0], ->a0
      C.BSTART COND, 128
      setc.eq a3, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      C.BSTART COND, 128
      setc.eq a6, a7
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      C.BSTART COND, 128
      setc.ne s1, s2
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {tpc: 0x342, a0: -91, a3: -91, a6: -91, s1: -91, x3: 6}
  - name: a condition's left, then a load, at 5 to 8
    given: {a0: 0x6b64de749, a1: 0x6b64de749, a2: 0x400, a3: 0x7ca202075, a4: 0x7ca202075, a5: 0x440, a6: 0x3016283d1, a7: 0x3016283d1, s0: 0x480, s1: 0x255c615c1, s2: 0x255c615c1, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART COND, 128
      setc.ne a0, a1
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      C.BSTART COND, 128
      setc.eq a3, a4
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      C.BSTART COND, 128
      setc.eq a6, a7
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      C.BSTART COND, 128
      setc.eq s1, s2
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {tpc: 0x47a, a0: -91, a3: -91, a6: -91, s1: -91, x3: 22}
  - name: a condition's right, then a sum, at 1 to 4
    given: {a0: 0x21e3df321, a1: 0x21e3df321, a2: -96, a3: 0xa3fb64941, a4: 0xa3fb64941, a5: 0xd5157adec, a6: 0xd5157adec, a7: 0x4f8f7f2ac, s0: 0x4f8f7f2ac}
    run: |
      C.BSTART COND, 128
      setc.ne a1, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a2, 5, ->a0
      C.BSTART COND, 128
      setc.eq a4, a3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      C.BSTART COND, 128
      setc.ne a6, a5
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      C.BSTART COND, 128
      setc.ne s0, a7
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {tpc: 0x24a, a0: -91, a3: -91, a5: -91, a7: -91, x3: 6}
  - name: a condition's right, then a sum, at 5 to 8
    given: {a0: 0x80f873069, a1: 0x80f873069, a2: -96, a3: 0x1026e362b, a4: 0x1026e362b, a5: 0xc942c7fbc, a6: 0xc942c7fbc, a7: 0x91556e752, s0: 0x91556e752}
    run: |
      C.BSTART COND, 128
      setc.ne a1, a0
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      C.BSTART COND, 128
      setc.ne a4, a3
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      C.BSTART COND, 128
      setc.eq a6, a5
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      C.BSTART COND, 128
      setc.ne s0, a7
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {tpc: 0x28a, a0: -91, a3: -91, a5: -91, a7: -91, x3: 22}
  - name: a condition's right, then a load, at 1 to 4
    given: {a0: 0x17b508c31, a1: 0x17b508c31, a2: 0x400, a3: 0xf0fa7fff8, a4: 0xf0fa7fff8, a5: 0x440, a6: 0x28cb7b048, a7: 0x28cb7b048, s0: 0x480, s1: 0x9e9ee63d5, s2: 0x9e9ee63d5, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART COND, 128
      setc.ne a1, a0
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a2, 0], ->a0
      C.BSTART COND, 128
      setc.eq a4, a3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      C.BSTART COND, 128
      setc.ne a7, a6
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      C.BSTART COND, 128
      setc.eq s2, s1
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {tpc: 0x342, a0: -91, a3: -91, a6: -91, s1: -91, x3: 6}
  - name: a condition's right, then a load, at 5 to 8
    given: {a0: 0x70d011458, a1: 0x70d011458, a2: 0x400, a3: 0xbe75f1907, a4: 0xbe75f1907, a5: 0x440, a6: 0xe53b02a05, a7: 0xe53b02a05, s0: 0x480, s1: 0x2a4a654a2, s2: 0x2a4a654a2, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART COND, 128
      setc.eq a1, a0
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      C.BSTART COND, 128
      setc.ne a4, a3
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      C.BSTART COND, 128
      setc.eq a7, a6
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      C.BSTART COND, 128
      setc.ne s2, s1
      C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {tpc: 0x382, a0: -91, a3: -91, a6: -91, s1: -91, x3: 22}
  - name: a bundle's target, then a sum, at 1 to 4
    given: {a0: 0x20c, a2: 0x2fd, a3: 0x326, a5: 0x413, a6: 0x438, s0: 0x52d, s1: 0x556, s3: 0x643}
    run: |
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      addi a2, 5, ->a0
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      addi a5, 5, ->a3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a6
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s2
      (addi x3, 1, ->x3)*2
      addi s3, 5, ->s1
      C.BSTOP
    expect: {tpc: 0x56a, a0: 0x302, a1: 0x20e, a3: 0x418, a4: 0x328, a6: 0x532, a7: 0x43a, s1: 0x648, s2: 0x558, x3: 3}
  - name: a bundle's target, then a sum, at 5 to 8
    given: {a0: 0x20a, a2: 0x2fd, a3: 0x328, a5: 0x41d, a6: 0x450, s0: 0x53f, s1: 0x57a, s3: 0x66b}
    run: |
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a0
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      (addi x3, 1, ->x3)*4
      addi a5, 5, ->a3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      (addi x3, 1, ->x3)*5
      addi s0, 5, ->a6
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s2
      (addi x3, 1, ->x3)*6
      addi s3, 5, ->s1
      C.BSTOP
    expect: {tpc: 0x59e, a0: 0x302, a1: 0x20c, a3: 0x422, a4: 0x32a, a6: 0x544, a7: 0x452, s1: 0x670, s2: 0x57c, x3: 18}
  - name: a bundle's target, then a load, at 1 to 4
    given: {a0: 0x20c, a2: 0x400, a3: 0x326, a5: 0x440, a6: 0x434, s0: 0x480, s1: 0x546, s3: 0x4c0, memory: {0x400: 0203, 0x440: 1804, 0x480: 3205, 0x4c0: 4406}}
    run: |
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      ldi [a2, 0], ->a0
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      ldi [a5, 0], ->a3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      addi x3, 1, ->x3
      ldi [s0, 0], ->a6
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s2
      (addi x3, 1, ->x3)*2
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {tpc: 0x55a, a0: 0x302, a1: 0x20e, a3: 0x418, a4: 0x328, a6: 0x532, a7: 0x436, s1: 0x644, s2: 0x548, x3: 3}
  - name: a bundle's target, then a load, at 5 to 8
    given: {a0: 0x208, a2: 0x400, a3: 0x324, a5: 0x440, a6: 0x444, s0: 0x480, s1: 0x566, s3: 0x4c0, memory: {0x400: 0203, 0x440: 2004, 0x480: 4005, 0x4c0: 6406}}
    run: |
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      (addi x3, 1, ->x3)*3
      ldi [a2, 0], ->a0
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      (addi x3, 1, ->x3)*4
      ldi [a5, 0], ->a3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      (addi x3, 1, ->x3)*5
      ldi [s0, 0], ->a6
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s2
      (addi x3, 1, ->x3)*6
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {tpc: 0x58a, a0: 0x302, a1: 0x20a, a3: 0x420, a4: 0x326, a6: 0x540, a7: 0x446, s1: 0x664, s2: 0x568, x3: 18}
  - name: a jump's target, then a sum, at 1 to 4
    given: {a0: 0x204, a2: 0x2fd, a3: 0x316, a5: 0x407, a6: 0x428, s0: 0x519, s1: 0x536, s3: 0x62f}
    run: |
      C.BSTART.STD FALL
      jr a0, 0
      addtpc 0, ->a1
      addi a2, 5, ->a0
      jr a3, 0
      addtpc 0, ->a4
      addi a5, 5, ->a3
      jr a6, 0
      addtpc 0, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a6
      jr s1, 0
      addtpc 0, ->s2
      (addi x3, 1, ->x3)*2
      addi s3, 5, ->s1
      C.BSTOP
    expect: {tpc: 0x548, a0: 0x302, a1: 0x204, a3: 0x40c, a4: 0x316, a6: 0x51e, a7: 0x428, s1: 0x634, s2: 0x536, x3: 3}
  - name: a jump's target, then a sum, at 5 to 8
    given: {a0: 0x20e, a2: 0x2fd, a3: 0x32c, a5: 0x41d, a6: 0x44e, s0: 0x53f, s1: 0x574, s3: 0x665}
    run: |
      C.BSTART.STD FALL
      jr a0, 0
      addtpc 0, ->a1
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a0
      jr a3, 0
      addtpc 0, ->a4
      (addi x3, 1, ->x3)*4
      addi a5, 5, ->a3
      jr a6, 0
      addtpc 0, ->a7
      (addi x3, 1, ->x3)*5
      addi s0, 5, ->a6
      jr s1, 0
      addtpc 0, ->s2
      (addi x3, 1, ->x3)*6
      addi s3, 5, ->s1
      C.BSTOP
    expect: {tpc: 0x596, a0: 0x302, a1: 0x20e, a3: 0x422, a4: 0x32c, a6: 0x544, a7: 0x44e, s1: 0x66a, s2: 0x574, x3: 18}
  - name: a jump's target, then a load, at 1 to 4
    given: {a0: 0x20e, a2: 0x400, a3: 0x324, a5: 0x440, a6: 0x432, s0: 0x480, s1: 0x540, s3: 0x4c0, memory: {0x400: 0203, 0x440: 1604, 0x480: 2c05, 0x4c0: 3e06}}
    run: |
      C.BSTART.STD FALL
      jr a0, 0
      addtpc 0, ->a1
      ldi [a2, 0], ->a0
      jr a3, 0
      addtpc 0, ->a4
      ldi [a5, 0], ->a3
      jr a6, 0
      addtpc 0, ->a7
      addi x3, 1, ->x3
      ldi [s0, 0], ->a6
      jr s1, 0
      addtpc 0, ->s2
      (addi x3, 1, ->x3)*2
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {tpc: 0x552, a0: 0x302, a1: 0x20e, a3: 0x416, a4: 0x324, a6: 0x52c, a7: 0x432, s1: 0x63e, s2: 0x540, x3: 3}
  - name: a jump's target, then a load, at 5 to 8
    given: {a0: 0x210, a2: 0x400, a3: 0x326, a5: 0x440, a6: 0x448, s0: 0x480, s1: 0x56c, s3: 0x4c0, memory: {0x400: 0203, 0x440: 2404, 0x480: 3e05, 0x4c0: 6406}}
    run: |
      C.BSTART.STD FALL
      jr a0, 0
      addtpc 0, ->a1
      (addi x3, 1, ->x3)*3
      ldi [a2, 0], ->a0
      jr a3, 0
      addtpc 0, ->a4
      (addi x3, 1, ->x3)*4
      ldi [a5, 0], ->a3
      jr a6, 0
      addtpc 0, ->a7
      (addi x3, 1, ->x3)*5
      ldi [s0, 0], ->a6
      jr s1, 0
      addtpc 0, ->s2
      (addi x3, 1, ->x3)*6
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {tpc: 0x58e, a0: 0x302, a1: 0x210, a3: 0x424, a4: 0x326, a6: 0x53e, a7: 0x448, s1: 0x664, s2: 0x56c, x3: 18}
  - name: a system register's value, then a sum, at 1 to 4
    given: {a0: 0x28933ca7a, a2: -96, a3: 0xbd4c08f7c, a5: 0x861d38895, a7: 0xa668cd597}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      addi a2, 5, ->a0
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      addi a2, 5, ->a3
      ssrset a5, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      addi x3, 1, ->x3
      addi a2, 5, ->a5
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a1: 0x28933ca7a, a3: -91, a4: 0xbd4c08f7c, a5: -91, a6: 0x861d38895, a7: -91, s0: 0xa668cd597, x3: 3}
  - name: a system register's value, then a sum, at 5 to 8
    given: {a0: 0x519e7e490, a2: -96, a3: 0x180bd49da, a5: 0xaf517bb3e, a7: 0xfbfdced88}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a0
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a3
      ssrset a5, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a5
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: -91, a1: 0x519e7e490, a3: -91, a4: 0x180bd49da, a5: -91, a6: 0xaf517bb3e, a7: -91, s0: 0xfbfdced88, x3: 18}
  - name: a system register's value, then a load, at 1 to 4
    given: {a0: 0x59b42db89, a2: 0x400, a3: 0xf0892de8a, a5: 0x440, a6: 0xd490b7949, s0: 0x480, s1: 0x96b5dd0cb, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      ldi [a2, 0], ->a0
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      ldi [a5, 0], ->a3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      addi x3, 1, ->x3
      ldi [s0, 0], ->a6
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s2
      (addi x3, 1, ->x3)*2
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a1: 0x59b42db89, a3: -91, a4: 0xf0892de8a, a6: -91, a7: 0xd490b7949, s1: -91, s2: 0x96b5dd0cb, x3: 3}
  - name: a system register's value, then a load, at 5 to 8
    given: {a0: 0xb720f033b, a2: 0x400, a3: 0x614d36327, a5: 0x440, a6: 0x68539ea41, s0: 0x480, s1: 0xf30e22374, s3: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      (addi x3, 1, ->x3)*3
      ldi [a2, 0], ->a0
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      (addi x3, 1, ->x3)*4
      ldi [a5, 0], ->a3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      (addi x3, 1, ->x3)*5
      ldi [s0, 0], ->a6
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s2
      (addi x3, 1, ->x3)*6
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: -91, a1: 0xb720f033b, a3: -91, a4: 0x614d36327, a6: -91, a7: 0x68539ea41, s1: -91, s2: 0xf30e22374, x3: 18}
  - name: a frame save, then a sum, at 1 to 4
    given: {sp: 0x400, a0: 0xb4aa4b305, a1: -96, a2: 0x3c6699d79, a3: 0x52d8f9ce3, a4: 0x522174047}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a1, 5, ->a2
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a1, 5, ->a3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a1, 5, ->a4
      C.BSTOP
    expect: {sp: 0x3c0, a0: -91, a2: -91, a3: -91, a4: -91, x3: 6, memory: {0x3c0: 4740172205000000 a5ffffffffffffff e39c8f2d05000000 a5ffffffffffffff 799d69c603000000 a0ffffffffffffff 05b3a44a0b}}
  - name: a frame save, then a sum, at 5 to 8
    given: {sp: 0x400, a0: 0x8535db634, a1: -96, a2: 0xdcdebe093, a3: 0x3003637ab, a4: 0xb918c24ac}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a1, 5, ->a0
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a1, 5, ->a2
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a1, 5, ->a3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a1, 5, ->a4
      C.BSTOP
    expect: {sp: 0x3c0, a0: -91, a2: -91, a3: -91, a4: -91, x3: 22, memory: {0x3c0: ac248c910b000000 a5ffffffffffffff ab37360003000000 a5ffffffffffffff 93e0ebcd0d000000 a0ffffffffffffff 34b65d5308}}
  - name: a frame save, then a load, at 1 to 4
    given: {sp: 0x400, a0: 0x1ec3c5032, a1: 0x400, a2: 0x6d2c58bb3, a3: 0x440, a4: 0xce06b0bd4, a5: 0x480, a6: 0x4ca3994d0, a7: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a3, 0], ->a2
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [a5, 0], ->a4
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [a7, 0], ->a6
      C.BSTOP
    expect: {sp: 0x3c0, a0: -91, a2: -91, a4: -91, a6: -91, x3: 6, memory: {0x3c0: d09439ca04000000 8004000000000000 d40b6be00c000000 4004000000000000 b38bc5d206000000 0004000000000000 32503cec01}}
  - name: a frame save, then a load, at 5 to 8
    given: {sp: 0x400, a0: 0x66d78e15d, a1: 0x400, a2: 0xb935e1bfc, a3: 0x440, a4: 0x882955886, a5: 0x480, a6: 0x8e12e38be, a7: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a1, 0], ->a0
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a3, 0], ->a2
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [a5, 0], ->a4
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [a7, 0], ->a6
      C.BSTOP
    expect: {sp: 0x3c0, a0: -91, a2: -91, a4: -91, a6: -91, x3: 22, memory: {0x3c0: be382ee108000000 8004000000000000 8658958208000000 4004000000000000 fc1b5e930b000000 0004000000000000 5de1786d06}}
  - name: a copy's destination, then a sum, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 3, a3: 0xb03, a4: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s0: 0x580, s1: 0x5c0, memory: {0x400: bfdd, 0x440: 576f9f6bfbbb5729, 0x480: a704, 0x4c0: d3d9e9a375134dd7, 0x500: 5d4b, 0x540: 57d7cf5fa3e18103, 0x580: e705, 0x5c0: 9b2d3b1bdb3dd54f}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      C.BSTOP
      MCOPY [a6, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      C.BSTOP
      MCOPY [s0, s1, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0xb08, a4: 0xb08, a6: 0xb08, s0: 0xb08, x3: 6, memory: {0x400: 576f9f, 0x480: d3d9e9, 0x500: 57d7cf, 0x580: 9b2d3b}}
  - name: a copy's destination, then a sum, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 3, a3: 0xb03, a4: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s0: 0x580, s1: 0x5c0, memory: {0x400: e5ea, 0x440: a1c7c379e9f3e379, 0x480: dbcb, 0x4c0: 01d3816d8b1915ab, 0x500: db56, 0x540: 873163af45a78b4b, 0x580: 652e, 0x5c0: 1505dfff010d476d}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      C.BSTOP
      MCOPY [a6, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      C.BSTOP
      MCOPY [s0, s1, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0xb08, a4: 0xb08, a6: 0xb08, s0: 0xb08, x3: 22, memory: {0x400: a1c7c3, 0x480: 01d381, 0x500: 873163, 0x580: 1505df}}
  - name: a copy's destination, then a load, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 3, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: cfd4, 0x440: b347eb31f15125bb, 0x480: 080b, 0x4c0: 6d8a, 0x500: a7c56bad196f8d6b, 0x540: 080b, 0x580: 65b1, 0x5c0: c959699f05af4587, 0x600: 080b, 0x640: 0dca, 0x680: af15fbd79b03a967, 0x6c0: 080b}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      ldi [a3, 0], ->a0
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      C.BSTOP
      MCOPY [s2, s3, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xb08, a4: 0xb08, a7: 0xb08, s2: 0xb08, x3: 6, memory: {0x400: b347eb, 0x4c0: a7c56b, 0x580: c95969, 0x640: af15fb}}
  - name: a copy's destination, then a load, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 3, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: 370e, 0x440: 3dbb772f1b0b8f93, 0x480: 080b, 0x4c0: 3d75, 0x500: 47754111d551a167, 0x540: 080b, 0x580: df18, 0x5c0: b55795f9bb9b11c3, 0x600: 080b, 0x640: df16, 0x680: 835785eb3bfb891d, 0x6c0: 080b}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      C.BSTOP
      MCOPY [s2, s3, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0xb08, a4: 0xb08, a7: 0xb08, s2: 0xb08, x3: 22, memory: {0x400: 3dbb77, 0x4c0: 477541, 0x580: b55795, 0x640: 835785}}
  - name: a fill's value, then a sum, at 1 to 4
    given: {a0: 5, a1: 0x400, a2: 3, a3: -5, a4: 2, a5: 0x440, a6: 5, a7: 0x480, s0: 6, s1: 0x4c0}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MSET [a1, a0, a2]
      C.BSTART.STD FALL
      addi a3, 5, ->a0
      C.BSTOP
      MSET [a5, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      C.BSTOP
      MSET [a7, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a6
      C.BSTOP
      MSET [s1, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0, a4: 0, a6: 0, s0: 0, x3: 6, memory: {0x400: 050505, 0x440: 020202, 0x480: 050505, 0x4c0: 060606}}
  - name: a fill's value, then a sum, at 5 to 8
    given: {a0: 3, a1: 0x400, a2: 3, a3: -5, a4: 7, a5: 0x440, a6: 4, a7: 0x480, s0: 4, s1: 0x4c0}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MSET [a1, a0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      C.BSTOP
      MSET [a5, a4, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      C.BSTOP
      MSET [a7, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a6
      C.BSTOP
      MSET [s1, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s0
      C.BSTOP
    expect: {a0: 0, a4: 0, a6: 0, s0: 0, x3: 22, memory: {0x400: 030303, 0x440: 070707, 0x480: 040404, 0x4c0: 040404}}
  - name: a fill's value, then a load, at 1 to 4
    given: {a0: 6, a1: 0x400, a2: 3, a3: 0x440, a4: 7, a5: 0x480, a6: 0x4c0, a7: 2, s0: 0x500, s1: 0x540, s2: 2, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MSET [a1, a0, a2]
      C.BSTART.STD FALL
      ldi [a3, 0], ->a0
      C.BSTOP
      MSET [a5, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a6, 0], ->a4
      C.BSTOP
      MSET [s0, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->a7
      C.BSTOP
      MSET [s3, s2, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0, a4: 0, a7: 0, s2: 0, x3: 6, memory: {0x400: 060606, 0x480: 070707, 0x500: 020202, 0x580: 020202}}
  - name: a fill's value, then a load, at 5 to 8
    given: {a0: 3, a1: 0x400, a2: 3, a3: 0x440, a4: 5, a5: 0x480, a6: 0x4c0, a7: 2, s0: 0x500, s1: 0x540, s2: 4, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MSET [a1, a0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      C.BSTOP
      MSET [a5, a4, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a6, 0], ->a4
      C.BSTOP
      MSET [s0, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [s1, 0], ->a7
      C.BSTOP
      MSET [s3, s2, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [s4, 0], ->s2
      C.BSTOP
    expect: {a0: 0, a4: 0, a7: 0, s2: 0, x3: 22, memory: {0x400: 030303, 0x480: 050505, 0x500: 020202, 0x580: 040404}}
  - name: a copy's length, then a sum, at 1 to 4
    given: {a0: 7, a1: 0x400, a2: 0x440, a3: -5, a4: 6, a5: 0x480, a6: 0x4c0, a7: 2, s0: 0x500, s1: 0x540, s2: 6, s3: 0x580, s4: 0x5c0, memory: {0x440: c70913e39f9d637d, 0x4c0: 1f21457f1bbfd7f5, 0x540: e96f3d55517bab59, 0x5c0: 4b271bbbd3a36fb5}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MCOPY [a1, a2, a0]
      C.BSTART.STD FALL
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a5, a6, a4]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      C.BSTOP
      MCOPY [s0, s1, a7]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a3, 5, ->a7
      C.BSTOP
      MCOPY [s3, s4, s2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a3, 5, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 0, a7: 0, s2: 0, x3: 6, memory: {0x400: c70913e39f9d63, 0x480: 1f21457f1bbf, 0x500: e96f, 0x580: 4b271bbbd3a3}}
  - name: a copy's length, then a sum, at 5 to 8
    given: {a0: 5, a1: 0x400, a2: 0x440, a3: -5, a4: 7, a5: 0x480, a6: 0x4c0, a7: 2, s0: 0x500, s1: 0x540, s2: 3, s3: 0x580, s4: 0x5c0, memory: {0x440: 0371afa1b36b1f07, 0x4c0: 4b4fbd8db523e37b, 0x540: e9f5efd3d52dbb5b, 0x5c0: a111611d753f09f3}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MCOPY [a1, a2, a0]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a5, a6, a4]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a3, 5, ->a4
      C.BSTOP
      MCOPY [s0, s1, a7]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a3, 5, ->a7
      C.BSTOP
      MCOPY [s3, s4, s2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a3, 5, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 0, a7: 0, s2: 0, x3: 22, memory: {0x400: 0371afa1b3, 0x480: 4b4fbd8db523e3, 0x500: e9f5, 0x580: a11161}}
  - name: a copy's length, then a load, at 1 to 4
    given: {a0: 4, a1: 0x400, a2: 0x440, a3: 0x480, a4: 2, a5: 0x4c0, a6: 0x500, a7: 0x540, s0: 6, s1: 0x580, s2: 0x5c0, s3: 0x600, s4: 4, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x440: 39475fdb4d69ebc1, 0x500: 61cd5f83f5955d8b, 0x5c0: 15c373aba5095fbf, 0x680: 53f9e75d190bb3e3}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MCOPY [a1, a2, a0]
      C.BSTART.STD FALL
      ldi [a3, 0], ->a0
      C.BSTOP
      MCOPY [a5, a6, a4]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a7, 0], ->a4
      C.BSTOP
      MCOPY [s1, s2, s0]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [s3, 0], ->s0
      C.BSTOP
      MCOPY [s5, s6, s4]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [s7, 0], ->s4
      C.BSTOP
    expect: {a0: 0, a4: 0, s0: 0, s4: 0, x3: 6, memory: {0x400: 39475fdb, 0x4c0: 61cd, 0x580: 15c373aba509, 0x640: 53f9e75d}}
  - name: a copy's length, then a load, at 5 to 8
    given: {a0: 3, a1: 0x400, a2: 0x440, a3: 0x480, a4: 2, a5: 0x4c0, a6: 0x500, a7: 0x540, s0: 7, s1: 0x580, s2: 0x5c0, s3: 0x600, s4: 4, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x440: b763cbebb5cb75e5, 0x500: 8b1f57358919634d, 0x5c0: c3b1b90fe575258d, 0x680: c56305377f79b94b}}
    run: |
      C.BSTART.STD FALL
      C.BSTOP
      MCOPY [a1, a2, a0]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a3, 0], ->a0
      C.BSTOP
      MCOPY [a5, a6, a4]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a7, 0], ->a4
      C.BSTOP
      MCOPY [s1, s2, s0]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [s3, 0], ->s0
      C.BSTOP
      MCOPY [s5, s6, s4]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [s7, 0], ->s4
      C.BSTOP
    expect: {a0: 0, a4: 0, s0: 0, s4: 0, x3: 22, memory: {0x400: b763cb, 0x4c0: 8b1f, 0x580: c3b1b90fe57525, 0x640: c5630537}}
  - name: a dimension, then a sum, at 1 to 4
    given: {a0: 5, a1: 3, a2: -5, a3: 3, a4: 5, a5: 4}
    run: |
      C.BSTART.STD FALL
      BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi a2, 5, ->a0
      BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a4
      BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a5
      C.BSTOP
    expect: {a0: 0, a3: 0, a4: 0, a5: 0, x3: 6, tiles: {T#1: U8 | 3*5, T#2: U8 shape=16x8 | 3 3 3, T#3: U8 | 3*5, T#4: U8 shape=16x8 | 3*4}}
  - name: a dimension, then a sum, at 5 to 8
    given: {a0: 7, a1: 3, a2: -5, a3: 3, a4: 4, a5: 7}
    run: |
      C.BSTART.STD FALL
      BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a4
      BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a5
      C.BSTOP
    expect: {a0: 0, a3: 0, a4: 0, a5: 0, x3: 22, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 shape=16x8 | 3 3 3, T#3: U8 shape=16x8 | 3*4, T#4: U8 valid=1x7 repeat | 3}}
  - name: a dimension, then a load, at 1 to 4
    given: {a0: 3, a1: 3, a2: 0x400, a3: 5, a4: 0x440, a5: 4, a6: 0x480, a7: 6, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a2, 0], ->a0
      BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a4, 0], ->a3
      BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [a6, 0], ->a5
      BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [s0, 0], ->a7
      C.BSTOP
    expect: {a0: 0, a3: 0, a5: 0, a7: 0, x3: 6, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 | 3*5, T#3: U8 shape=16x8 | 3*4, T#4: U8 | 3*6}}
  - name: a dimension, then a load, at 5 to 8
    given: {a0: 2, a1: 3, a2: 0x400, a3: 5, a4: 0x440, a5: 7, a6: 0x480, a7: 2, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a4, 0], ->a3
      BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [a6, 0], ->a5
      BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [s0, 0], ->a7
      C.BSTOP
    expect: {a0: 0, a3: 0, a5: 0, a7: 0, x3: 22, tiles: {T#1: U8 shape=16x8 | 3 3, T#2: U8 | 3*5, T#3: U8 valid=1x7 repeat | 3, T#4: U8 shape=16x8 | 3 3}}
  - name: a tile's scalar, then a sum, at 1 to 4
    given: {a0: 0xc6a4b567f, a1: -96, a2: 0x2957077f1, a3: 0xaae41afe5, a4: 0x36b085b16}
    run: |
      C.BSTART.STD FALL
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a1, 5, ->a2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a1, 5, ->a3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a1, 5, ->a4
      C.BSTOP
    expect:
      a0: -91
      a2: -91
      a3: -91
      a4: -91
      x3: 6
      tiles:
        T#1: U32 | 0x6a4b567f | 0x6a4b567f
        T#2: U32 | 0x957077f1 | 0x957077f1
        T#3: U32 | 0xae41afe5 | 0xae41afe5
        T#4: U32 | 0x6b085b16 | 0x6b085b16
  - name: a tile's scalar, then a sum, at 5 to 8
    given: {a0: 0xc44d56af4, a1: -96, a2: 0x59a26a6b3, a3: 0x40b7ae3f2, a4: 0xd93e83867}
    run: |
      C.BSTART.STD FALL
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a1, 5, ->a0
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a1, 5, ->a2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a1, 5, ->a3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a1, 5, ->a4
      C.BSTOP
    expect:
      a0: -91
      a2: -91
      a3: -91
      a4: -91
      x3: 22
      tiles:
        T#1: U32 | 0x44d56af4 | 0x44d56af4
        T#2: U32 | 0x9a26a6b3 | 0x9a26a6b3
        T#3: U32 | 0x0b7ae3f2 | 0x0b7ae3f2
        T#4: U32 | 0x93e83867 | 0x93e83867
  - name: a tile's scalar, then a load, at 1 to 4
    given: {a0: 0x34ea5e63f, a1: 0x400, a2: 0xc5306134b, a3: 0x440, a4: 0x21a753018, a5: 0x480, a6: 0x5001a804d, a7: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a3, 0], ->a2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [a5, 0], ->a4
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [a7, 0], ->a6
      C.BSTOP
    expect:
      a0: -91
      a2: -91
      a4: -91
      a6: -91
      x3: 6
      tiles:
        T#1: U32 | 0x4ea5e63f | 0x4ea5e63f
        T#2: U32 | 0x5306134b | 0x5306134b
        T#3: U32 | 0x1a753018 | 0x1a753018
        T#4: U32 | 1736781 | 1736781
  - name: a tile's scalar, then a load, at 5 to 8
    given: {a0: 0x8b24dbb43, a1: 0x400, a2: 0x5d60f5bfe, a3: 0x440, a4: 0xe05fbfc52, a5: 0x480, a6: 0x574290fd2, a7: 0x4c0, memory: {0x400: a5ffffffffffffff, 0x440: a5ffffffffffffff, 0x480: a5ffffffffffffff, 0x4c0: a5ffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a1, 0], ->a0
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a3, 0], ->a2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [a5, 0], ->a4
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [a7, 0], ->a6
      C.BSTOP
    expect:
      a0: -91
      a2: -91
      a4: -91
      a6: -91
      x3: 22
      tiles:
        T#1: U32 | 0xb24dbb43 | 0xb24dbb43
        T#2: U32 | 0xd60f5bfe | 0xd60f5bfe
        T#3: U32 | 0x05fbfc52 | 0x05fbfc52
        T#4: U32 | 0x74290fd2 | 0x74290fd2
  - name: a tile's stride, then a sum, at 1 to 4
    given: {a0: 6, a1: 0x400, a2: -5, a3: 3, a4: 0x440, a5: 6, a6: 0x480, a7: 7, s0: 0x4c0, memory: {0x400: 550999394397c387, 0x440: 81fd49dd67476f5b, 0x480: 43751bdbf5b56b49, 0x4c0: 0d57871bf38fe1e9}}
    run: |
      C.BSTART.STD FALL
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi a2, 5, ->a0
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a4, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a2, 5, ->a3
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      addi a2, 5, ->a5
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: 0, a3: 0, a5: 0, a7: 0, x3: 6, tiles: {T#1: U8 | 85 | 195, T#2: U8 | 129 | 221, T#3: U8 | 67 | 107, T#4: U8 | 13 | 233}}
  - name: a tile's stride, then a sum, at 5 to 8
    given: {a0: 3, a1: 0x400, a2: -5, a3: 6, a4: 0x440, a5: 6, a6: 0x480, a7: 5, s0: 0x4c0, memory: {0x400: dd2b375bdd1b6f2f, 0x440: bf6bb315073b3589, 0x480: 83d7e7074de1ddb7, 0x4c0: cbdf75979569abc5}}
    run: |
      C.BSTART.STD FALL
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      addi a2, 5, ->a0
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a4, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      addi a2, 5, ->a3
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      addi a2, 5, ->a5
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      addi a2, 5, ->a7
      C.BSTOP
    expect: {a0: 0, a3: 0, a5: 0, a7: 0, x3: 22, tiles: {T#1: U8 | 221 | 91, T#2: U8 | 191 | 53, T#3: U8 | 131 | 221, T#4: U8 | 203 | 105}}
  - name: a tile's stride, then a load, at 1 to 4
    given: {a0: 2, a1: 0x400, a2: 0x440, a3: 5, a4: 0x480, a5: 0x4c0, a6: 4, a7: 0x500, s0: 0x540, s1: 2, s2: 0x580, s3: 0x5c0, memory: {0x400: 13db3bd1bdbf01a9, 0x480: 31e7eba79d99a38b, 0x500: 9ff973373b4f6d7f, 0x580: 59f9d1e3df93aba5}}
    run: |
      C.BSTART.STD FALL
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a2, 0], ->a0
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a4, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a5, 0], ->a3
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->a6
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0, a3: 0, a6: 0, s1: 0, x3: 6, tiles: {T#1: U8 | 19 | 59, T#2: U8 | 49 | 153, T#3: U8 | 159 | 59, T#4: U8 | 89 | 209}}
  - name: a tile's stride, then a load, at 5 to 8
    given: {a0: 6, a1: 0x400, a2: 0x440, a3: 2, a4: 0x480, a5: 0x4c0, a6: 2, a7: 0x500, s0: 0x540, s1: 3, s2: 0x580, s3: 0x5c0, memory: {0x400: 8353575d69ab7965, 0x480: 01e345c971bf79af, 0x500: 7be9835199a51fe9, 0x580: bd5fe94fddc54785}}
    run: |
      C.BSTART.STD FALL
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a2, 0], ->a0
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a4, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      ldi [a5, 0], ->a3
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      ldi [s0, 0], ->a6
      BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      ldi [s3, 0], ->s1
      C.BSTOP
    expect: {a0: 0, a3: 0, a6: 0, s1: 0, x3: 22, tiles: {T#1: U8 | 131 | 121, T#2: U8 | 1 | 69, T#3: U8 | 123 | 131, T#4: U8 | 189 | 79}}
- rule: A register keeps what SSRGET reads, although the instruction just before it is slower
  given: {a0: 99}
  expect: {a1: 99}
  cases:
  - name: a sum, then SSRGET at once
    given: {a2: 72}
    run: C.BSTART.SYS FALL; ssrset a0, THREAD_PTR; addi a2, 5, ->a1; ssrget THREAD_PTR, ->a1; C.BSTOP
  - name: a load, then SSRGET at once
    given: {a2: 0x400, memory: {0x400: 4d}}
    run: C.BSTART.SYS FALL; ssrset a0, THREAD_PTR; ldi [a2, 0], ->a1; ssrget THREAD_PTR, ->a1; C.BSTOP
  - name: a product, then SSRGET at once
    given: {a2: 0x555555555555556f, a3: 3}
    run: C.BSTART.SYS FALL; ssrset a0, THREAD_PTR; mul a2, a3, ->a1; ssrget THREAD_PTR, ->a1; C.BSTOP
  - name: a quotient, then SSRGET at once
    given: {a2: 0xe7, a3: 3}
    run: C.BSTART.SYS FALL; ssrset a0, THREAD_PTR; div a2, a3, ->a1; ssrget THREAD_PTR, ->a1; C.BSTOP
- rule: A target or a system register takes the old value of a GPR that the next instruction writes
  given: {a0: 0x202, a1: 0x2fb}
  expect: {tpc: 0x212, a0: 0x300, a2: 0x20c}
  cases:
  - name: C.SETC.TGT, then a sum at once
    given: {a0: 0x20a}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; addi a1, 5, ->a0; C.BSTOP; C.BSTART.STD FALL; addtpc 0, ->a2; C.BSTOP
  - name: C.SETC.TGT, then a load at once
    given: {a0: 0x20c, a1: 0x400, memory: {0x401: 03}}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; ldi [a1, 0], ->a0; C.BSTOP; C.BSTART.STD FALL; addtpc 0, ->a2; C.BSTOP
    expect: {tpc: 0x214, a0: 0x300, a2: 0x20e}
  - name: JR, then a sum at once
    run: C.BSTART.STD FALL; jr a0, 0; addi a1, 5, ->a0; addtpc 0, ->a2; C.BSTOP
    expect: {tpc: 0x20c, a0: 0x300, a2: 0x206}
  - name: JR, then a load at once
    given: {a0: 0x208, a1: 0x400, memory: {0x401: 03}}
    run: C.BSTART.STD FALL; jr a0, 0; ldi [a1, 0], ->a0; addtpc 0, ->a2; C.BSTOP
  - name: SSRSET, then a sum at once
    run: C.BSTART.SYS FALL; ssrset a0, GLOBAL_PTR; addi a1, 5, ->a0; ssrget GLOBAL_PTR, ->a2; C.BSTOP
    expect: {a0: 0x300, a2: 0x202}
  - name: SSRSET, then a load at once
    given: {a0: 0x206, a1: 0x400, memory: {0x401: 03}}
    run: C.BSTART.SYS FALL; ssrset a0, GLOBAL_PTR; ldi [a1, 0], ->a0; ssrget GLOBAL_PTR, ->a2; C.BSTOP
    expect: {a0: 0x300, a2: 0x206}
