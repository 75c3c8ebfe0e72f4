id: PTO-AVS-BRU-HL-SETC-ANDI-BOUND-001
summary: "HL.SETC.ANDI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: HL.SETC.ANDI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  hl.setc.andi sp, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi a0, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi a1, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi a2, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi a3, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi a4, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi a5, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi a6, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi a7, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi ra, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s0, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s1, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s2, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s3, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s4, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s5, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s6, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s7, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi s8, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi x0, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi x1, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi x2, -1
  BSTOP
  BSTART COND, 64
  hl.setc.andi x3, -1
  BSTOP
expect: {fault: BundleControl}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  expect: {}
  cases:
  - name: the limits, 0 and 0 to the smallest and the largest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.andi sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.andi a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.andi a3, 0
      BSTOP
      BSTART COND, 64
      hl.setc.andi a3, 1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a3, 0x7fffff
      BSTOP
  - name: the limits, 1 and 1 to the smallest and the smallest
    given: {sp: 1, a0: -1, a1: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.andi sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.andi a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a2, -0x800000
      BSTOP
    expect: {tpc: 0x780}
  - name: where the halves meet, a carry into bit 31 to the smallest word and -1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0xffffffff80000000}
    run: BSTART COND, 64; hl.setc.andi sp, 1; BSTOP; BSTART COND, 64; hl.setc.andi a0, 1; BSTOP; BSTART COND, 64; hl.setc.andi a1, -1; BSTOP
    expect: {tpc: 0x280}
  - name: where the halves meet, bit 32 and 1
    given: {sp: 0x100000000}
    run: BSTART COND, 64; hl.setc.andi sp, 1; BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x69554ca9ad8e0b44, a0: 0x96aab3565271f4bb}
    run: |
      BSTART COND, 64
      hl.setc.andi sp, 0x5d4198
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, -0x5d4199
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, 0x5d4198
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, -0x5d4199
      BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, no bit of 0 to no bit of the smallest
    given: {sp: -1, a1: -2, a2: 0xffffffffff800000, a3: 0x7fffff}
    run: |
      BSTART COND, 64
      hl.setc.andi sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.andi a3, -0x800000
      BSTOP
  - name: at the edge, the top bit of 1 to the top bit of the smallest
    given: {sp: 1, a0: 0x8000000000000000, a1: 0x400000}
    run: |
      BSTART COND, 64
      hl.setc.andi sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, -0x800000
      BSTOP
    expect: {tpc: 0x300}
- rule: Any one bit is enough to decide
  expect: {tpc: 0xc80}
  cases:
  - name: only left's bit 0 to 22
    given: {sp: 1, a0: 2, a1: 4, a2: 8, a3: 16, a4: 32, a5: 64, a6: 0x80, a7: 0x100, ra: 0x200, s0: 0x400, s1: 0x800, s2: 0x1000, s3: 0x2000, s4: 0x4000, s5: 0x8000, s6: 0x10000, s7: 0x20000, s8: 0x40000, x0: 0x80000, x1: 0x100000, x2: 0x200000, x3: 0x400000}
  - name: only left's bit 23 to 45
    given: {sp: 0x800000, a0: 0x1000000, a1: 0x2000000, a2: 0x4000000, a3: 0x8000000, a4: 0x10000000, a5: 0x20000000, a6: 0x40000000, a7: 0x80000000, ra: 0x100000000, s0: 0x200000000, s1: 0x400000000, s2: 0x800000000, s3: 0x1000000000, s4: 0x2000000000, s5: 0x4000000000, s6: 0x8000000000, s7: 0x10000000000, s8: 0x20000000000, x0: 0x40000000000, x1: 0x80000000000, x2: 0x100000000000, x3: 0x200000000000}
  - name: only left's bit 46 to 63
    given: {sp: 0x400000000000, a0: 0x800000000000, a1: 0x1000000000000, a2: 0x2000000000000, a3: 0x4000000000000, a4: 0x8000000000000, a5: 0x10000000000000, a6: 0x20000000000000, a7: 0x40000000000000, ra: 0x80000000000000, s0: 0x100000000000000, s1: 0x200000000000000, s2: 0x400000000000000, s3: 0x800000000000000, s4: 0x1000000000000000, s5: 0x2000000000000000, s6: 0x4000000000000000, s7: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.andi sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a3, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a4, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a5, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a6, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi a7, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi ra, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi s0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi s1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi s2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi s3, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi s4, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi s5, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi s6, -1
      BSTOP
      BSTART COND, 64
      hl.setc.andi s7, -1
      BSTOP
    expect: {tpc: 0xa00}
  - name: only right's bit 0 to 23
    given: {sp: -1}
    run: |
      BSTART COND, 64
      hl.setc.andi sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 2
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 4
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 8
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 16
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 32
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 64
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 128
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x100
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x200
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x400
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x800
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x1000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x2000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x4000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x8000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x10000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x20000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x40000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x80000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x100000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x200000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, 0x400000
      BSTOP
      BSTART COND, 64
      hl.setc.andi sp, -0x800000
      BSTOP
    expect: {tpc: 0xd00}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xfffeaed5d3ffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.andi t#1, -0x544a8b<<26; BSTOP
    expect: {tpc: 0x17c, t: [0xfffeaed5d4000000]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x7fffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; hl.setc.andi t#2, -0x56cc9b<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0x80000000]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0xc95f8e}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.andi t#3, -0xc95f9<<4; BSTOP
    expect: {t: [24, 25, 0xc95f8f]}
  - name: turn 27
    given: {tpc: 0xf0}
    run: BSTART COND, 64; addi zero, 0x400, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.andi t#4, 0x5975ca<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x400]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0x2bf12fffe}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.andi u#1, -0xafc4c<<14; BSTOP
    expect: {u: [0x2bf12ffff]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x1fffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.andi u#2, 0x2cabbc<<19; BSTOP
    expect: {tpc: 0x178, u: [28, 0x200000]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0xfffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.andi u#3, 0x653570<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0x10000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0x898821ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.andi u#4, -0x44c411<<29; BSTOP
    expect: {u: [28, 29, 30, 0x898821fffffff]}
  - name: turns 0 to 22
    given: {sp: 0x1d6f08, a1: 0x1000, a3: 0x400000, a4: 0x4000000000000, a5: 1, a6: 32, a7: 0x400, s0: 0x200000, s1: 0x4000000, s3: 0x38b82a8, s5: 0x2000, s6: 0xfffffebbcea00000, s7: 0x2000000, x0: 0xa8f548, x1: 64, x3: 0x40000}
    run: |
      BSTART COND, 64
      hl.setc.andi sp, 0x75bc2<<2
      BSTOP
      BSTART COND, 64
      hl.setc.andi a1, 1<<12
      BSTOP
      BSTART COND, 64
      hl.setc.andi a3, 0x7fffff<<22
      BSTOP
      BSTART COND, 64
      hl.setc.andi a4, -0x800000<<27
      BSTOP
      BSTART COND, 64
      hl.setc.andi a5, -0x196b17
      BSTOP
      BSTART COND, 64
      hl.setc.andi a6, -0x713d49<<5
      BSTOP
      BSTART COND, 64
      hl.setc.andi a7, -0x1ed419<<10
      BSTOP
      BSTART COND, 64
      hl.setc.andi s0, -0x2f713a<<20
      BSTOP
      BSTART COND, 64
      hl.setc.andi s1, 0xec8c2<<25
      BSTOP
      BSTART COND, 64
      hl.setc.andi s3, 0x717055<<3
      BSTOP
      BSTART COND, 64
      hl.setc.andi s5, 0x337b2d<<13
      BSTOP
      BSTART COND, 64
      hl.setc.andi s6, -0x510c58<<18
      BSTOP
      BSTART COND, 64
      hl.setc.andi s7, 0x36fa8c<<23
      BSTOP
      BSTART COND, 64
      hl.setc.andi x0, 0x547aa4<<1
      BSTOP
      BSTART COND, 64
      hl.setc.andi x1, 0x7d96db<<6
      BSTOP
      BSTART COND, 64
      hl.setc.andi x3, -0x5716f4<<16
      BSTOP
    expect: {tpc: 0x900}
  - name: turns 23
    given: {sp: 0xfffff2add7e00000}
    run: BSTART COND, 64; hl.setc.andi sp, -0x6a9141<<21; BSTOP
    expect: {tpc: 0x180}
  - name: turns 1 to 21
    given: {a0: -1, a2: 0x1ffff, ra: 0x3639c0ffff, s2: 0xffec9ecebfffffff, s4: 0x22149eff, s8: 0xfffd7d237fffffff, x2: 0xfffffffdc34437ff}
    run: |
      BSTART COND, 64
      hl.setc.andi a0, 0<<7
      BSTOP
      BSTART COND, 64
      hl.setc.andi a2, -1<<17
      BSTOP
      BSTART COND, 64
      hl.setc.andi ra, -0x6c7382<<15
      BSTOP
      BSTART COND, 64
      hl.setc.andi s2, 0x4d84c5<<30
      BSTOP
      BSTART COND, 64
      hl.setc.andi s4, -0x22149f<<8
      BSTOP
      BSTART COND, 64
      hl.setc.andi s8, 0x282dc8<<28
      BSTOP
      BSTART COND, 64
      hl.setc.andi x2, 0x479779<<11
      BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x27670bf}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.andi t#1, -0x27670c<<4
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; hl.setc.andi t#2, -0x27670c<<4
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.andi t#3, -0x27670c<<4
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.andi t#4, -0x27670c<<4
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.andi u#1, -0x27670c<<4
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; hl.setc.andi u#2, -0x27670c<<4
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.andi u#3, -0x27670c<<4
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.andi u#4, -0x27670c<<4
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1}
    run: hl.setc.andi a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.andi a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.andi a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.andi a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.andi a0, 1
  - name: no bundle and no source
    run: hl.setc.andi u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (hl.setc.andi a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.andi a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.andi a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.andi a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.andi a0, 1; BSTOP
    expect: {tpc: 0x1c0}
