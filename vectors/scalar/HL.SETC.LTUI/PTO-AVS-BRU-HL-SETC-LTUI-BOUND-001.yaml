id: PTO-AVS-BRU-HL-SETC-LTUI-BOUND-001
summary: "HL.SETC.LTUI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: HL.SETC.LTUI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  hl.setc.ltui sp, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui a0, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui a1, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui a2, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui a3, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui a4, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui a5, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui a6, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui a7, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui ra, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s0, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s1, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s2, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s3, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s4, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s5, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s6, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s7, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui s8, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui x0, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui x1, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui x2, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.ltui x3, 0x555555
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a0: 1}
  cases:
  - name: the limits, 0 and 0 to the smallest and the largest
    given: {a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 0xffffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0xffffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 0xffffff
      BSTOP
  - name: the limits, 0 and 1 to 1 and the largest
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ltui sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui sp, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ltui sp, 0xffffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0xffffff
      BSTOP
    expect: {tpc: 0x480}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0x100000000}
    run: BSTART COND, 64; hl.setc.ltui sp, 1; BSTOP; BSTART COND, 64; hl.setc.ltui a0, 1; BSTOP; BSTART COND, 64; hl.setc.ltui a1, 1; BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x60cfaa13cd4dcbe7, a0: 0x9f3055ec32b23418}
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 0xf81e74
      BSTOP
      BSTART COND, 64
      hl.setc.ltui sp, 0x7e18b
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0xf81e74
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0x7e18b
      BSTOP
  - name: at the edge, equal to 0 to equal to the largest
    given: {a0: -1, a1: 1, a2: 0x7fffff, a3: 0x800000, a4: 0xffffff}
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a4, 0xffffff
      BSTOP
  - name: at the edge, just below 1 to just below the largest
    given: {a0: 0x7ffffe, a1: 0x7fffff, a2: 0xfffffe}
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0xffffff
      BSTOP
    expect: {tpc: 0x300}
- rule: Any one bit is enough to decide
  cases:
  - name: less only in bit 0 to 22
    given: {sp: 0x555554, a0: 0xaaaaa8, a1: 0x555551, a2: 0xaaaaa2, a3: 0x555545, a4: 0xaaaa8a, a5: 0x555515, a6: 0xaaaa2a, a7: 0x555455, ra: 0xaaa8aa, s0: 0x555155, s1: 0xaaa2aa, s2: 0x554555, s3: 0xaa8aaa, s4: 0x551555, s5: 0xaa2aaa, s6: 0x545555, s7: 0xa8aaaa, s8: 0x515555, x0: 0xa2aaaa, x1: 0x455555, x2: 0x8aaaaa, x3: 0x155555}
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a4, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a5, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a6, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a7, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui ra, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s1, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s3, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s4, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s5, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s6, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s7, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s8, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui x0, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui x1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui x2, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.ltui x3, 0x555555
      BSTOP
    expect: {tpc: 0xc80}
  - name: less only in bit 23
    given: {sp: 0x2aaaaa}
    run: BSTART COND, 64; hl.setc.ltui sp, 0xaaaaaa; BSTOP
    expect: {tpc: 0x180}
  - name: lower bits overruled by bit 1 to 34
    given: {sp: 0x555556, a0: 0x555558, a1: 0x555560, a2: 0x555580, a3: 0x555600, a4: 0x555800, a5: 0x556000, a6: 0x558000, a7: 0x560000, ra: 0x580000, s0: 0x600000, s1: 0x800000, s2: 0x1000000, s3: 0x2000000, s4: 0x4000000, s5: 0x8000000, s6: 0x10000000, s7: 0x20000000, s8: 0x40000000, x0: 0x80000000, x1: 0x100000000, x2: 0x200000000, x3: 0x400000000}
  - name: lower bits overruled by bit 35 to 57
    given: {sp: 0x800000000, a0: 0x1000000000, a1: 0x2000000000, a2: 0x4000000000, a3: 0x8000000000, a4: 0x10000000000, a5: 0x20000000000, a6: 0x40000000000, a7: 0x80000000000, ra: 0x100000000000, s0: 0x200000000000, s1: 0x400000000000, s2: 0x800000000000, s3: 0x1000000000000, s4: 0x2000000000000, s5: 0x4000000000000, s6: 0x8000000000000, s7: 0x10000000000000, s8: 0x20000000000000, x0: 0x40000000000000, x1: 0x80000000000000, x2: 0x100000000000000, x3: 0x200000000000000}
  - name: lower bits overruled by bit 58 to 63
    given: {sp: 0x400000000000000, a0: 0x800000000000000, a1: 0x1000000000000000, a2: 0x2000000000000000, a3: 0x4000000000000000, a4: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a4, 0x555555
      BSTOP
  - name: lower bits overruled by bit 2 to 22
    given: {sp: 0x555553, a0: 0x55554f, a1: 0x55553f, a2: 0x5554ff, a3: 0x5553ff, a4: 0x554fff, a5: 0x553fff, a6: 0x54ffff, a7: 0x53ffff, ra: 0x4fffff, s0: 0x3fffff}
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a4, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a5, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a6, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a7, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui ra, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s0, 0x555555
      BSTOP
    expect: {tpc: 0x680}
  - name: equal operands, one value to its complement
    given: {sp: 0x555555, a0: 0xaaaaaa}
    run: BSTART COND, 64; hl.setc.ltui sp, 0x555555; BSTOP; BSTART COND, 64; hl.setc.ltui a0, 0xaaaaaa; BSTOP
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0x1947fc7fffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.ltui t#1, 0x651ff2<<26; BSTOP
    expect: {tpc: 0x17c, t: [0x1947fc7ffffff]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x525ec27ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; hl.setc.ltui t#2, 0xa4bd85<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0x525ec27fffffff]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0x427941f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ltui t#3, 0x427942<<4; BSTOP
    expect: {t: [24, 25, 0x4279420]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0xcdca0dff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ltui t#4, 0x66e507<<9; BSTOP
    expect: {t: [24, 25, 26, 0xcdca0e00]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0x22d11cbffe}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.ltui u#1, 0x8b4473<<14; BSTOP
    expect: {tpc: 0x17c, u: [0x22d11cbfff]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x2b5b3fffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.ltui u#2, 0x56b68<<19; BSTOP
    expect: {u: [28, 0x2b5b400000]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0x616ffffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ltui u#3, 0x617000<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0x616fffffffff]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0xc7e51dfffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ltui u#4, 0x63f28f<<29; BSTOP
    expect: {u: [28, 29, 30, 0xc7e51e0000000]}
  - name: turns 0 to 22
    given: {sp: 0x34a8ae8, a0: -1, a1: 0x1000, a2: 0x1fffffe0000, a4: 0x4000000000000, s1: 0x43689e000000, s2: 0x40edcc0000000, s6: 0x754bcc0000, s7: 0xf1ce0000000, s8: 0x4739380000000, x0: 0x17d9d80, x3: 0xdec4f00000}
    run: |
      BSTART COND, 64
      hl.setc.ltui sp, 0xd2a2ba<<2
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a0, 0<<7
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a1, 1<<12
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a2, 0xffffff<<17
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a4, 0x800000<<27
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s1, 0x21b44f<<25
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s2, 0x103b73<<30
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s6, 0x1d52f3<<18
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s7, 0x1e39c0<<23
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s8, 0x473938<<28
      BSTOP
      BSTART COND, 64
      hl.setc.ltui x0, 0xbecec0<<1
      BSTOP
      BSTART COND, 64
      hl.setc.ltui x3, 0xdec4f0<<16
      BSTOP
  - name: turns 4 to 23
    given: {sp: 0x1f95007fffff, a3: 0x1fffffbfffff, a5: 0x9edb85, a6: 0x1d368a1f, a7: 0x11b5153ff, ra: 0x2d64697fff, s0: 0x39a68efffff, s3: 0x434f517, s4: 0x4c8cd1ff, s5: 0x189fc75fff, x1: 0x340ad57f, x2: 0x5459d37ff}
    run: |
      BSTART COND, 64
      hl.setc.ltui a3, 0x7fffff<<22
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a5, 0x9edb86
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a6, 0xe9b451<<5
      BSTOP
      BSTART COND, 64
      hl.setc.ltui a7, 0x46d455<<10
      BSTOP
      BSTART COND, 64
      hl.setc.ltui ra, 0x5ac8d3<<15
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s0, 0x39a68f<<20
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s3, 0x869ea3<<3
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s4, 0x4c8cd2<<8
      BSTOP
      BSTART COND, 64
      hl.setc.ltui s5, 0xc4fe3b<<13
      BSTOP
      BSTART COND, 64
      hl.setc.ltui x1, 0xd02b56<<6
      BSTOP
      BSTART COND, 64
      hl.setc.ltui x2, 0xa8b3a7<<11
      BSTOP
      BSTART COND, 64
      hl.setc.ltui sp, 0xfca804<<21
      BSTOP
    expect: {tpc: 0x700}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xb4eca7ffff}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ltui t#1, 0xb4eca8<<16
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; hl.setc.ltui t#2, 0xb4eca8<<16
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ltui t#3, 0xb4eca8<<16
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ltui t#4, 0xb4eca8<<16
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ltui u#1, 0xb4eca8<<16
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; hl.setc.ltui u#2, 0xb4eca8<<16
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ltui u#3, 0xb4eca8<<16
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ltui u#4, 0xb4eca8<<16
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1}
    run: hl.setc.ltui a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.ltui a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.ltui a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.ltui a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.ltui a0, 1
  - name: no bundle and no source
    run: hl.setc.ltui u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (hl.setc.ltui a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.ltui a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.ltui a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.ltui a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.ltui a0, 1; BSTOP
    expect: {tpc: 0x1c0}
