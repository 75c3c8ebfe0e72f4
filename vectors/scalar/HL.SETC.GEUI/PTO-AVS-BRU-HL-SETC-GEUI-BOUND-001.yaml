id: PTO-AVS-BRU-HL-SETC-GEUI-BOUND-001
summary: "HL.SETC.GEUI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: HL.SETC.GEUI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  hl.setc.geui sp, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui a0, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui a1, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui a2, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui a3, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui a4, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui a5, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui a6, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui a7, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui ra, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s0, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s1, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s2, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s3, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s4, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s5, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s6, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s7, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui s8, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui x0, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui x1, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui x2, 0x555555
  BSTOP
  BSTART COND, 64
  hl.setc.geui x3, 0x555555
  BSTOP
expect: {fault: BundleControl}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a0: 1}
  expect: {}
  cases:
  - name: the limits, 0 and 0 to the smallest and the largest
    given: {a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 0xffffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0xffffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 1
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0xffffff
      BSTOP
    expect: {tpc: 0xa00}
  - name: the limits, 0 and 1 to 1 and the largest
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.geui sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui sp, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.geui sp, 0xffffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0xffffff
      BSTOP
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0x100000000}
    run: BSTART COND, 64; hl.setc.geui sp, 1; BSTOP; BSTART COND, 64; hl.setc.geui a0, 1; BSTOP; BSTART COND, 64; hl.setc.geui a1, 1; BSTOP
    expect: {tpc: 0x280}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7ec54bf2008ebebe, a0: 0x813ab40dff714141}
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 0xc5d6f6
      BSTOP
      BSTART COND, 64
      hl.setc.geui sp, 0x3a2909
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0xc5d6f6
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0x3a2909
      BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, equal to 0 to equal to the largest
    given: {a0: -1, a1: 1, a2: 0x7fffff, a3: 0x800000, a4: 0xffffff}
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.geui a4, 0xffffff
      BSTOP
    expect: {tpc: 0x400}
  - name: at the edge, just below 1 to just below the largest
    given: {a0: 0x7ffffe, a1: 0x7fffff, a2: 0xfffffe}
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0xffffff
      BSTOP
- rule: Any one bit is enough to decide
  expect: {}
  cases:
  - name: less only in bit 0 to 22
    given: {sp: 0x555554, a0: 0xaaaaa8, a1: 0x555551, a2: 0xaaaaa2, a3: 0x555545, a4: 0xaaaa8a, a5: 0x555515, a6: 0xaaaa2a, a7: 0x555455, ra: 0xaaa8aa, s0: 0x555155, s1: 0xaaa2aa, s2: 0x554555, s3: 0xaa8aaa, s4: 0x551555, s5: 0xaa2aaa, s6: 0x545555, s7: 0xa8aaaa, s8: 0x515555, x0: 0xa2aaaa, x1: 0x455555, x2: 0x8aaaaa, x3: 0x155555}
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a4, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui a5, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a6, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui a7, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui ra, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui s0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui s1, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui s2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui s3, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui s4, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui s5, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui s6, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui s7, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui s8, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui x0, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui x1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui x2, 0xaaaaaa
      BSTOP
      BSTART COND, 64
      hl.setc.geui x3, 0x555555
      BSTOP
  - name: less only in bit 23
    given: {sp: 0x2aaaaa}
    run: BSTART COND, 64; hl.setc.geui sp, 0xaaaaaa; BSTOP
  - name: lower bits overruled by bit 1 to 34
    given: {sp: 0x555556, a0: 0x555558, a1: 0x555560, a2: 0x555580, a3: 0x555600, a4: 0x555800, a5: 0x556000, a6: 0x558000, a7: 0x560000, ra: 0x580000, s0: 0x600000, s1: 0x800000, s2: 0x1000000, s3: 0x2000000, s4: 0x4000000, s5: 0x8000000, s6: 0x10000000, s7: 0x20000000, s8: 0x40000000, x0: 0x80000000, x1: 0x100000000, x2: 0x200000000, x3: 0x400000000}
    expect: {tpc: 0xc80}
  - name: lower bits overruled by bit 35 to 57
    given: {sp: 0x800000000, a0: 0x1000000000, a1: 0x2000000000, a2: 0x4000000000, a3: 0x8000000000, a4: 0x10000000000, a5: 0x20000000000, a6: 0x40000000000, a7: 0x80000000000, ra: 0x100000000000, s0: 0x200000000000, s1: 0x400000000000, s2: 0x800000000000, s3: 0x1000000000000, s4: 0x2000000000000, s5: 0x4000000000000, s6: 0x8000000000000, s7: 0x10000000000000, s8: 0x20000000000000, x0: 0x40000000000000, x1: 0x80000000000000, x2: 0x100000000000000, x3: 0x200000000000000}
    expect: {tpc: 0xc80}
  - name: lower bits overruled by bit 58 to 63
    given: {sp: 0x400000000000000, a0: 0x800000000000000, a1: 0x1000000000000000, a2: 0x2000000000000000, a3: 0x4000000000000000, a4: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a4, 0x555555
      BSTOP
    expect: {tpc: 0x400}
  - name: lower bits overruled by bit 2 to 22
    given: {sp: 0x555553, a0: 0x55554f, a1: 0x55553f, a2: 0x5554ff, a3: 0x5553ff, a4: 0x554fff, a5: 0x553fff, a6: 0x54ffff, a7: 0x53ffff, ra: 0x4fffff, s0: 0x3fffff}
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a4, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a5, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a6, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui a7, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui ra, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.geui s0, 0x555555
      BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x555555, a0: 0xaaaaaa}
    run: BSTART COND, 64; hl.setc.geui sp, 0x555555; BSTOP; BSTART COND, 64; hl.setc.geui a0, 0xaaaaaa; BSTOP
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0x3c4e68ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.geui t#1, 0xf139a4<<26; BSTOP
    expect: {t: [0x3c4e68fffffff]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x51b7d47fffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; hl.setc.geui t#2, 0xa36fa9<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0x51b7d480000000]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0x11d1e2f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.geui t#3, 0x11d1e3<<4; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0x11d1e30]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x10beb03ff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.geui t#4, 0x85f582<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x10beb0400]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0x3fff567fff}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.geui u#1, 0xfffd5a<<14; BSTOP
    expect: {tpc: 0x17c, u: [0x3fff568000]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x6446f17ffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.geui u#2, 0xc88de3<<19; BSTOP
    expect: {tpc: 0x178, u: [28, 0x6446f180000]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0x48520bffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.geui u#3, 0x48520c<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0x48520c000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0x1c2c4e5fffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.geui u#4, 0xe16273<<29; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x1c2c4e60000000]}
  - name: turns 0 to 22
    given: {sp: 0x3579ce8, a0: -1, a1: 0x1000, a2: 0x1fffffe0000, a3: 0x1fffffc00000, a4: 0x4000000000000, a5: 0x5544dc, a6: 0x5629ee0, a7: 0x297b95c00, ra: 0x74ccd20000, s1: 0x1cf38a0000000, s2: 0x25914bc0000000, s3: 0xf0b3c0, s5: 0x16449ea000, s6: 0x2b748f00000, s7: 0xc858e000000, x0: 0x178cf34, x1: 0x23c1c000, x2: 0x3157e4800, x3: 0xf332950000}
    run: |
      BSTART COND, 64
      hl.setc.geui sp, 0xd5e73a<<2
      BSTOP
      BSTART COND, 64
      hl.setc.geui a0, 0<<7
      BSTOP
      BSTART COND, 64
      hl.setc.geui a1, 1<<12
      BSTOP
      BSTART COND, 64
      hl.setc.geui a2, 0xffffff<<17
      BSTOP
      BSTART COND, 64
      hl.setc.geui a3, 0x7fffff<<22
      BSTOP
      BSTART COND, 64
      hl.setc.geui a4, 0x800000<<27
      BSTOP
      BSTART COND, 64
      hl.setc.geui a5, 0x5544dc
      BSTOP
      BSTART COND, 64
      hl.setc.geui a6, 0x2b14f7<<5
      BSTOP
      BSTART COND, 64
      hl.setc.geui a7, 0xa5ee57<<10
      BSTOP
      BSTART COND, 64
      hl.setc.geui ra, 0xe999a4<<15
      BSTOP
      BSTART COND, 64
      hl.setc.geui s1, 0xe79c50<<25
      BSTOP
      BSTART COND, 64
      hl.setc.geui s2, 0x96452f<<30
      BSTOP
      BSTART COND, 64
      hl.setc.geui s3, 0x1e1678<<3
      BSTOP
      BSTART COND, 64
      hl.setc.geui s5, 0xb224f5<<13
      BSTOP
      BSTART COND, 64
      hl.setc.geui s6, 0xadd23c<<18
      BSTOP
      BSTART COND, 64
      hl.setc.geui s7, 0x190b1c<<23
      BSTOP
      BSTART COND, 64
      hl.setc.geui x0, 0xbc679a<<1
      BSTOP
      BSTART COND, 64
      hl.setc.geui x1, 0x8f0700<<6
      BSTOP
      BSTART COND, 64
      hl.setc.geui x2, 0x62afc9<<11
      BSTOP
      BSTART COND, 64
      hl.setc.geui x3, 0xf33295<<16
      BSTOP
    expect: {tpc: 0xb00}
  - name: turns 10 to 23
    given: {sp: 0xce7d3fffff, s0: 0x1bb360fffff, s4: 0xd1c203ff, s8: 0x9f71a6fffffff}
    run: |
      BSTART COND, 64
      hl.setc.geui s0, 0x1bb361<<20
      BSTOP
      BSTART COND, 64
      hl.setc.geui s4, 0xd1c204<<8
      BSTOP
      BSTART COND, 64
      hl.setc.geui s8, 0x9f71a7<<28
      BSTOP
      BSTART COND, 64
      hl.setc.geui sp, 0x673ea<<21
      BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x457290fff}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.geui t#1, 0x8ae522<<11
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; hl.setc.geui t#2, 0x8ae522<<11
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.geui t#3, 0x8ae522<<11
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.geui t#4, 0x8ae522<<11
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.geui u#1, 0x8ae522<<11
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; hl.setc.geui u#2, 0x8ae522<<11
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.geui u#3, 0x8ae522<<11
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.geui u#4, 0x8ae522<<11
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1}
    run: hl.setc.geui a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.geui a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.geui a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.geui a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.geui a0, 1
  - name: no bundle and no source
    run: hl.setc.geui u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (hl.setc.geui a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.geui a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.geui a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.geui a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.geui a0, 1; BSTOP
    expect: {tpc: 0x1c0}
