id: AVS-PROGRAM-BACK-TO-BACK-001
summary: "PROGRAM: forwarding to tests, distinct bytes, write before ssrget, write after setting, before a floating stop, just ahead of a trap"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {a1: 99}
cases:
- rule: A source has what was written just before it, and not just after; the result is there at once
  given: {tpc: 0xfe}
  expect: {a0: 3, a1: 0}
  cases:
  - name: CMP.ORI of zero, SrcL
    given: {a0: -91, a1: -91}
    run: c.movr x3, ->a0; cmp.ori a0, 0, ->a1; xori a1, 3, ->a0
  - name: HL.CMP.ORI of zero, SrcL
    given: {a0: -91, a1: -91}
    run: c.movr x3, ->a0; hl.cmp.ori a0, 0, ->a1; xori a1, 3, ->a0
  - name: SETC.ORI of zero, SrcL
    given: {x3: 0x40ac}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.ori a0, 0<<27; xori zero, 3, ->a0; BSTOP
    expect: {tpc: 0x17e, a0: 3}
  - name: HL.SETC.ORI of zero, SrcL
    given: {x3: 0x688c}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.ori a0, 0; xori zero, 3, ->a0; BSTOP
    expect: {tpc: 0x17e, a0: 3}
- rule: A load's index is the latest result, where every other index would load another byte
  given: {a0: 0x400, memory: {0x400: 1122334455667788}}
  cases:
  - name: a sum and a shift as indices, at 1 to 4
    given: {a3: -3, a5: -2, a7: -1, s2: 37, s4: 53, s6: 69, s8: 85}
    run: |
      C.BSTART.STD FALL
      addi a3, 5, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      addi zero, 5, ->s0
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      srai s2, 4, ->s1
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      srai s4, 4, ->s3
      addi x3, 1, ->x3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      srai s6, 4, ->s5
      (addi x3, 1, ->x3)*2
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      srai s8, 4, ->s7
      (addi x3, 1, ->x3)*3
      lbu [a0, s7], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a4: 3, a6: 4, s0: 5, s1: 2, s3: 3, s5: 4, s7: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a bit field and a selection as indices, at 1 to 4
    given: {a3: 37, a5: 53, a7: 69, s1: 85, s3: 3, s4: 2, s7: 4, x0: 5}
    run: |
      C.BSTART.STD FALL
      bxs a3, 4, 48, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      bxs a5, 4, 48, ->a4
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      bxs s1, 4, 48, ->s0
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      csel s3, s4, zero, ->s2
      lbu [a0, s2], ->t
      add t#1, a1<<8, ->a1
      csel s3, s3, zero, ->s5
      addi x3, 1, ->x3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      csel s3, s7, zero, ->s6
      (addi x3, 1, ->x3)*2
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      csel s3, x0, zero, ->s8
      (addi x3, 1, ->x3)*3
      lbu [a0, s8], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a4: 3, a6: 4, s0: 5, s2: 2, s5: 3, s6: 4, s8: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a comparison and a product as indices, at 1 to 4
    given: {a7: 0x5555555555555556, s0: 3, s2: 1, s4: 0xaaaaaaaaaaaaaaac, s6: 0x5555555555555557}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      lbu [a0, a3], ->t
      add t#1, a1<<8, ->a1
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*2
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      cmp.nei zero, 5, ->a5
      (addi x3, 1, ->x3)*3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      mul a7, s0, ->a6
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      mul s2, s0, ->s1
      addi x3, 1, ->x3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      mul s4, s0, ->s3
      (addi x3, 1, ->x3)*2
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      mul s6, s0, ->s5
      (addi x3, 1, ->x3)*3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x2222222233445566, a2: 1, a3: 1, a4: 1, a5: 1, a6: 2, s1: 3, s3: 4, s5: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a high product and a quotient as indices, at 1 to 4
    given: {a3: 0x40000, a4: 0x800000000000, a6: 0x60000, s0: 0x80000, s2: 0xa0000, s4: 6, s5: 3, s7: 9, x0: 12, x2: 15}
    run: |
      C.BSTART.STD FALL
      hl.mul a3, a4, ->ra, a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      hl.mul a6, a4, ->ra, a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      hl.mul s0, a4, ->ra, a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      hl.mul s2, a4, ->ra, s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      div s4, s5, ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      div s7, s5, ->s6
      addi x3, 1, ->x3
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      div x0, s5, ->s8
      (addi x3, 1, ->x3)*2
      lbu [a0, s8], ->t
      add t#1, a1<<8, ->a1
      div x2, s5, ->x1
      (addi x3, 1, ->x3)*3
      lbu [a0, x1], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, s1: 5, s3: 2, s6: 3, s8: 4, x1: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a remainder and a load as indices, at 1 to 4
    given: {a3: 0x2800000000002, a4: 0x800000000000, a6: 0x2800000000003, s0: 0x2800000000004, s2: 0x2800000000005, s4: 0x440, s6: 0x480, s8: 0x4c0, x1: 0x500, memory: {0x440: 02, 0x480: 03, 0x4c0: 04, 0x500: 05}}
    run: |
      C.BSTART.STD FALL
      hl.div a3, a4, ->ra, a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      hl.div a6, a4, ->ra, a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      hl.div s0, a4, ->ra, a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      hl.div s2, a4, ->ra, s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      ldi [s4, 0], ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      ldi [s6, 0], ->s5
      addi x3, 1, ->x3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      ldi [s8, 0], ->s7
      (addi x3, 1, ->x3)*2
      lbu [a0, s7], ->t
      add t#1, a1<<8, ->a1
      ldi [x1, 0], ->x0
      (addi x3, 1, ->x3)*3
      lbu [a0, x0], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, ra: 5, s1: 5, s3: 2, s5: 3, s7: 4, x0: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a pair's first and a pair's second as indices, at 1 to 4
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x500, s3: 0x540, s5: 0x580, s7: 0x5c0, x0: 0x600, memory: {0x440: 0200000000000000 09, 0x480: 0300000000000000 09, 0x4c0: 0400000000000000 09, 0x500: 0500000000000000 09, 0x540: 0900000000000000 02, 0x580: 0900000000000000 03, 0x5c0: 0900000000000000 04, 0x600: 0900000000000000 05}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a3, 0], ->a2, ra
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [s1, 0], ->s0, ra
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [s3, 0], ->ra, s2
      lbu [a0, s2], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [s5, 0], ->ra, s4
      addi x3, 1, ->x3
      lbu [a0, s4], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [s7, 0], ->ra, s6
      (addi x3, 1, ->x3)*2
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [x0, 0], ->ra, s8
      (addi x3, 1, ->x3)*3
      lbu [a0, s8], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a4: 3, a6: 4, ra: 9, s0: 5, s2: 2, s4: 3, s6: 4, s8: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a load's new base and a store's new base as indices, at 1 to 4
    given: {a3: 0xb00, a4: 0xfffffffffffff502, a6: 0xfffffffffffff503, s0: 0xfffffffffffff504, s2: 0xfffffffffffff505}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a3, a4], ->ra, a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      hl.lb.po [a3, a6], ->ra, a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      hl.lb.po [a3, s0], ->ra, a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      hl.lb.po [a3, s2], ->ra, s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      hl.sb.po x3, [a3, a4], ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      hl.sb.po x3, [a3, a6], ->s4
      addi x3, 1, ->x3
      lbu [a0, s4], ->t
      add t#1, a1<<8, ->a1
      hl.sb.po x3, [a3, s0], ->s5
      (addi x3, 1, ->x3)*2
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      hl.sb.po x3, [a3, s2], ->s6
      (addi x3, 1, ->x3)*3
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, s1: 5, s3: 2, s4: 3, s5: 4, s6: 5, x3: 12, t: [102, 85, 68, 51], memory: {0xb00: 09}}
  - name: an atomic and a reserved load as indices, at 1 to 4
    given: {a3: 0x440, a4: 3, a6: 0x480, s0: 0x4c0, s2: 0x500, s4: 0x540, s6: 0x580, s8: 0x5c0, x1: 0x600, memory: {0x440: 02, 0x480: 03, 0x4c0: 04, 0x500: 05, 0x540: 02, 0x580: 03, 0x5c0: 04, 0x600: 05}}
    run: |
      C.BSTART.STD FALL
      ld.add [a3], a4, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      ld.add [a6], a4, ->a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      ld.add [s0], a4, ->a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      ld.add [s2], a4, ->s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      lr.d [s4], ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      lr.d [s6], ->s5
      addi x3, 1, ->x3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      lr.d [s8], ->s7
      (addi x3, 1, ->x3)*2
      lbu [a0, s7], ->t
      add t#1, a1<<8, ->a1
      lr.d [x1], ->x0
      (addi x3, 1, ->x3)*3
      lbu [a0, x0], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, s1: 5, s3: 2, s5: 3, s7: 4, x0: 5, x3: 12, t: [102, 85, 68, 51], memory: {0x440: 05, 0x480: 06, 0x4c0: 07, 0x500: 08}}
  - name: a failed SC and a floating sum as indices, at 1 to 4
    tags: [numeric-profile]
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x500, s3: 0x8000000000000002, s5: 0x8000000000000003, s7: 0x8000000000000004, x0: 0x8000000000000005}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a3], ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      sc.d x3, [s1], ->s0
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      C.BSTART.FP FALL
      fsub.fd zero, s3, ->s2
      lbu [a0, s2], ->t
      add t#1, a1<<8, ->a1
      fsub.fd zero, s5, ->s4
      addi x3, 1, ->x3
      lbu [a0, s4], ->t
      add t#1, a1<<8, ->a1
      fsub.fd zero, s7, ->s6
      (addi x3, 1, ->x3)*2
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      fsub.fd zero, x0, ->s8
      (addi x3, 1, ->x3)*3
      lbu [a0, s8], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x2222222233445566, a2: 1, a4: 1, a6: 1, s0: 1, s2: 2, s4: 3, s6: 4, s8: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a floating quotient and a conversion as indices, at 1 to 4
    tags: [numeric-profile]
    given: {a3: 2, a4: 0x3ff0000000000000, a6: 3, s0: 4, s2: 5, s4: 0x4000000000000000, s6: 0x4008000000000000, s8: 0x4010000000000000, x1: 0x4014000000000000}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a3, a4, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      fdiv.fd a6, a4, ->a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      fdiv.fd s0, a4, ->a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      fdiv.fd s2, a4, ->s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      fcvtz.fd2sd s4, ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      fcvtz.fd2sd s6, ->s5
      addi x3, 1, ->x3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      fcvtz.fd2sd s8, ->s7
      (addi x3, 1, ->x3)*2
      lbu [a0, s7], ->t
      add t#1, a1<<8, ->a1
      fcvtz.fd2sd x1, ->x0
      (addi x3, 1, ->x3)*3
      lbu [a0, x0], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, s1: 5, s3: 2, s5: 3, s7: 4, x0: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a system register and a frame restore as indices, at 1 to 4
    given: {sp: 0x400, a3: 2, a5: 3, a7: 4, s1: 5, memory: {0x448: 02, 0x488: 03, 0x4c8: 04, 0x508: 05}}
    run: |
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
      FEXIT [s2 ~ s2], sp!, 80
      C.BSTART.STD FALL
      lbu [a0, s2], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
      FEXIT [s3 ~ s3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
      FEXIT [s4 ~ s4], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      lbu [a0, s4], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
      FEXIT [s5 ~ s5], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {sp: 0x510, a1: 0x3344556633445566, a2: 2, a4: 3, a6: 4, s0: 5, s2: 2, s3: 3, s4: 4, s5: 5, x3: 12, t: [102, 85, 68, 51]}
- rule: A register keeps what SSRGET reads, although the instruction just before it is slower
  given: {a0: 99}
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
  given: {a0: 0x206, a1: 0x2fb}
  expect: {a0: 0x300, a2: 0x206}
  cases:
  - name: C.SETC.TGT, then a sum at once
    given: {a0: 0x20a}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; addi a1, 5, ->a0; C.BSTOP; C.BSTART.STD FALL; addtpc 0, ->a2; C.BSTOP
    expect: {tpc: 0x212, a0: 0x300, a2: 0x20c}
  - name: C.SETC.TGT, then a load at once
    given: {a1: 0x400, memory: {0x401: 03}}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; ldi [a1, 0], ->a0; C.BSTOP; C.BSTART.STD FALL; addtpc 0, ->a2; C.BSTOP
    expect: {tpc: 0x20e, a0: 0x300, a2: 0x208}
  - name: JR, then a sum at once
    given: {a0: 0x20e}
    run: C.BSTART.STD FALL; jr a0, 0; addi a1, 5, ->a0; addtpc 0, ->a2; C.BSTOP
    expect: {tpc: 0x218, a0: 0x300, a2: 0x212}
  - name: JR, then a load at once
    given: {a0: 0x202, a1: 0x400, memory: {0x401: 03}}
    run: C.BSTART.STD FALL; jr a0, 0; ldi [a1, 0], ->a0; addtpc 0, ->a2; C.BSTOP
    expect: {tpc: 0x20c, a0: 0x300, a2: 0x206}
  - name: SSRSET, then a sum at once
    run: C.BSTART.SYS FALL; ssrset a0, GLOBAL_PTR; addi a1, 5, ->a0; ssrget GLOBAL_PTR, ->a2; C.BSTOP
  - name: SSRSET, then a load at once
    given: {a1: 0x400, memory: {0x401: 03}}
    run: C.BSTART.SYS FALL; ssrset a0, GLOBAL_PTR; ldi [a1, 0], ->a0; ssrget GLOBAL_PTR, ->a2; C.BSTOP
- rule: A floating result arrives although its own bundle's condition is taken just after it
  tags: [numeric-profile]
  given: {a0: -1}
  cases:
  - name: a floating sum last in a conditional bundle
    given: {a1: 0x80000000000002ff}
    run: BSTART.FP COND, 32; setc.eq zero, zero; fsub.fd zero, a1, ->a0; C.BSTOP; C.BSTART.STD FALL; addi a0, 1, ->a2; C.BSTOP
    expect: {tpc: 0x148, a0: 0x2ff, a2: 0x300}
  - name: a floating quotient last in a conditional bundle
    given: {a1: 0x312, a2: 0x3ff0000000000000}
    run: BSTART.FP COND, 32; setc.eq zero, zero; fdiv.fd a1, a2, ->a0; C.BSTOP; C.BSTART.STD FALL; addi a0, 1, ->a3; C.BSTOP
    expect: {tpc: 0x148, a0: 0x312, a3: 0x313}
  - name: a conversion last in a conditional bundle
    given: {a1: 0x4048800000000000}
    run: BSTART.FP COND, 32; setc.eq zero, zero; fcvtz.fd2sd a1, ->a0; C.BSTOP; C.BSTART.STD FALL; addi a0, 1, ->a2; C.BSTOP
    expect: {tpc: 0x148, a0: 49, a2: 50}
- rule: A result that needs other words around it arrives too, however near the trap is
  breaks: access-aligned
  given: {a0: -1, a1: 0x441, a2: 0x401}
  cases:
  - name: a system register lies 1 ahead of a trap
    given: {a1: 125, a3: 5}
    run: C.BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrget THREAD_PTR, ->a0; ldi [a2, 0], ->a3; C.BSTOP
    expect: {fault: DataAlignment, retired: 3, address: 0x401, a0: 125}
  - name: a system register lies 2 ahead of a trap
    given: {a1: 0x22d, a3: 5}
    run: C.BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrget THREAD_PTR, ->a0; addi x3, 1, ->x3; ldi [a2, 0], ->a3; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x22d, x3: 1}
  - name: a system register lies 3 ahead of a trap
    given: {a1: 0x2ea, a3: 5}
    run: C.BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrget THREAD_PTR, ->a0; (addi x3, 1, ->x3)*2; ldi [a2, 0], ->a3; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x401, a0: 0x2ea, x3: 2}
  - name: a frame restore lies 1 ahead of a trap
    given: {sp: 0x400, a2: 5, memory: {0x408: e201}}
    run: FEXIT [a0 ~ a0], sp!, 16; C.BSTART.STD FALL; ldi [a1, 0], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x441, sp: 0x410, a0: 0x1e2}
  - name: a frame restore lies 2 ahead of a trap
    given: {sp: 0x400, a2: 5, memory: {0x408: af01}}
    run: FEXIT [a0 ~ a0], sp!, 16; C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a1, 0], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 3, address: 0x441, sp: 0x410, a0: 0x1af, x3: 1}
  - name: a frame restore lies 3 ahead of a trap
    given: {sp: 0x400, a2: 5, memory: {0x408: fd}}
    run: FEXIT [a0 ~ a0], sp!, 16; C.BSTART.STD FALL; (addi x3, 1, ->x3)*2; ldi [a1, 0], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x441, sp: 0x410, a0: 0xfd, x3: 2}
