id: PTO-AVS-BRU-SETC-ANDI-BOUND-001
summary: "SETC.ANDI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.ANDI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.andi sp, -1
  BSTOP
  BSTART COND, 64
  setc.andi a0, -1
  BSTOP
  BSTART COND, 64
  setc.andi a1, -1
  BSTOP
  BSTART COND, 64
  setc.andi a2, -1
  BSTOP
  BSTART COND, 64
  setc.andi a3, -1
  BSTOP
  BSTART COND, 64
  setc.andi a4, -1
  BSTOP
  BSTART COND, 64
  setc.andi a5, -1
  BSTOP
  BSTART COND, 64
  setc.andi a6, -1
  BSTOP
  BSTART COND, 64
  setc.andi a7, -1
  BSTOP
  BSTART COND, 64
  setc.andi ra, -1
  BSTOP
  BSTART COND, 64
  setc.andi s0, -1
  BSTOP
  BSTART COND, 64
  setc.andi s1, -1
  BSTOP
  BSTART COND, 64
  setc.andi s2, -1
  BSTOP
  BSTART COND, 64
  setc.andi s3, -1
  BSTOP
  BSTART COND, 64
  setc.andi s4, -1
  BSTOP
  BSTART COND, 64
  setc.andi s5, -1
  BSTOP
  BSTART COND, 64
  setc.andi s6, -1
  BSTOP
  BSTART COND, 64
  setc.andi s7, -1
  BSTOP
  BSTART COND, 64
  setc.andi s8, -1
  BSTOP
  BSTART COND, 64
  setc.andi x0, -1
  BSTOP
  BSTART COND, 64
  setc.andi x1, -1
  BSTOP
  BSTART COND, 64
  setc.andi x2, -1
  BSTOP
  BSTART COND, 64
  setc.andi x3, -1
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
      setc.andi sp, 0
      BSTOP
      BSTART COND, 64
      setc.andi sp, 1
      BSTOP
      BSTART COND, 64
      setc.andi sp, -1
      BSTOP
      BSTART COND, 64
      setc.andi sp, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.andi sp, -0x800
      BSTOP
      BSTART COND, 64
      setc.andi a0, 0
      BSTOP
      BSTART COND, 64
      setc.andi a0, -0x800
      BSTOP
      BSTART COND, 64
      setc.andi a1, 0
      BSTOP
      BSTART COND, 64
      setc.andi a2, 0
      BSTOP
      BSTART COND, 64
      setc.andi a3, 0
      BSTOP
      BSTART COND, 64
      setc.andi a3, 1
      BSTOP
      BSTART COND, 64
      setc.andi a3, 0x7ff
      BSTOP
  - name: the limits, 1 and 1 to the smallest and the smallest
    given: {sp: 1, a0: -1, a1: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.andi sp, 1
      BSTOP
      BSTART COND, 64
      setc.andi sp, -1
      BSTOP
      BSTART COND, 64
      setc.andi sp, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.andi a0, 1
      BSTOP
      BSTART COND, 64
      setc.andi a0, -1
      BSTOP
      BSTART COND, 64
      setc.andi a0, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.andi a0, -0x800
      BSTOP
      BSTART COND, 64
      setc.andi a1, 1
      BSTOP
      BSTART COND, 64
      setc.andi a1, -1
      BSTOP
      BSTART COND, 64
      setc.andi a1, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.andi a1, -0x800
      BSTOP
      BSTART COND, 64
      setc.andi a2, -1
      BSTOP
      BSTART COND, 64
      setc.andi a2, -0x800
      BSTOP
    expect: {tpc: 0x780}
  - name: where the halves meet, a carry into bit 31 to the smallest word and -1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0xffffffff80000000}
    run: BSTART COND, 64; setc.andi sp, 1; BSTOP; BSTART COND, 64; setc.andi a0, 1; BSTOP; BSTART COND, 64; setc.andi a1, -1; BSTOP
    expect: {tpc: 0x280}
  - name: where the halves meet, bit 32 and 1
    given: {sp: 0x100000000}
    run: BSTART COND, 64; setc.andi sp, 1; BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4bcd71f8e7989fec, a0: 0xb4328e0718676013}
    run: |
      BSTART COND, 64
      setc.andi sp, 0x75f
      BSTOP
      BSTART COND, 64
      setc.andi sp, -0x760
      BSTOP
      BSTART COND, 64
      setc.andi a0, 0x75f
      BSTOP
      BSTART COND, 64
      setc.andi a0, -0x760
      BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, no bit of 0 to no bit of the smallest
    given: {sp: -1, a1: -2, a2: 0xfffffffffffff800, a3: 0x7ff}
    run: |
      BSTART COND, 64
      setc.andi sp, 0
      BSTOP
      BSTART COND, 64
      setc.andi a0, 0
      BSTOP
      BSTART COND, 64
      setc.andi a1, 1
      BSTOP
      BSTART COND, 64
      setc.andi a0, -1
      BSTOP
      BSTART COND, 64
      setc.andi a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.andi a3, -0x800
      BSTOP
  - name: at the edge, the top bit of 1 to the top bit of the smallest
    given: {sp: 1, a0: 0x8000000000000000, a1: 0x400}
    run: |
      BSTART COND, 64
      setc.andi sp, 1
      BSTOP
      BSTART COND, 64
      setc.andi a0, -1
      BSTOP
      BSTART COND, 64
      setc.andi a1, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.andi a0, -0x800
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
      setc.andi sp, -1
      BSTOP
      BSTART COND, 64
      setc.andi a0, -1
      BSTOP
      BSTART COND, 64
      setc.andi a1, -1
      BSTOP
      BSTART COND, 64
      setc.andi a2, -1
      BSTOP
      BSTART COND, 64
      setc.andi a3, -1
      BSTOP
      BSTART COND, 64
      setc.andi a4, -1
      BSTOP
      BSTART COND, 64
      setc.andi a5, -1
      BSTOP
      BSTART COND, 64
      setc.andi a6, -1
      BSTOP
      BSTART COND, 64
      setc.andi a7, -1
      BSTOP
      BSTART COND, 64
      setc.andi ra, -1
      BSTOP
      BSTART COND, 64
      setc.andi s0, -1
      BSTOP
      BSTART COND, 64
      setc.andi s1, -1
      BSTOP
      BSTART COND, 64
      setc.andi s2, -1
      BSTOP
      BSTART COND, 64
      setc.andi s3, -1
      BSTOP
      BSTART COND, 64
      setc.andi s4, -1
      BSTOP
      BSTART COND, 64
      setc.andi s5, -1
      BSTOP
      BSTART COND, 64
      setc.andi s6, -1
      BSTOP
      BSTART COND, 64
      setc.andi s7, -1
      BSTOP
    expect: {tpc: 0xa00}
  - name: only right's bit 0 to 11
    given: {sp: -1}
    run: |
      BSTART COND, 64
      setc.andi sp, 1
      BSTOP
      BSTART COND, 64
      setc.andi sp, 2
      BSTOP
      BSTART COND, 64
      setc.andi sp, 4
      BSTOP
      BSTART COND, 64
      setc.andi sp, 8
      BSTOP
      BSTART COND, 64
      setc.andi sp, 16
      BSTOP
      BSTART COND, 64
      setc.andi sp, 32
      BSTOP
      BSTART COND, 64
      setc.andi sp, 64
      BSTOP
      BSTART COND, 64
      setc.andi sp, 128
      BSTOP
      BSTART COND, 64
      setc.andi sp, 0x100
      BSTOP
      BSTART COND, 64
      setc.andi sp, 0x200
      BSTOP
      BSTART COND, 64
      setc.andi sp, 0x400
      BSTOP
      BSTART COND, 64
      setc.andi sp, -0x800
      BSTOP
    expect: {tpc: 0x700}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0x9dfffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.andi t#1, 0x278<<26; BSTOP
    expect: {tpc: 0x17c, t: [0x9e0000000]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0xdcfffffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.andi t#2, -0x1ba<<31; BSTOP
    expect: {t: [24, 0xdcffffffff]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0x4c2f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.andi t#3, 0x4c3<<4; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0x4c30]}
  - name: turn 27
    given: {tpc: 0xf0}
    run: BSTART COND, 64; addi zero, 0x400, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.andi t#4, -0x3c2<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x400]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0x16bbfff}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.andi u#1, 0x5af<<14; BSTOP
    expect: {tpc: 0x17c, u: [0x16bc000]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x2207fffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.andi u#2, -0x441<<19; BSTOP
    expect: {u: [28, 0x2207ffff]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0x1fffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.andi u#3, 0x760<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0x20000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0x1fffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.andi u#4, -0x22d<<29; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x20000000]}
  - name: turns 0 to 21
    given: {sp: 0x114, a2: 0xfffffffffffe0000, a3: 0x1ffc00000, a4: 0x4000000000, s0: 0x2000000, s3: 16, s4: 0xfffffffffffd3500, s5: 0x1f0000, s6: 0x18e80000, s7: 0x1000000, s8: 0x10000000, x0: 0xfffffffffffff228, x2: 0x800}
    run: |
      BSTART COND, 64
      setc.andi sp, 69<<2
      BSTOP
      BSTART COND, 64
      setc.andi a2, -1<<17
      BSTOP
      BSTART COND, 64
      setc.andi a3, 0x7ff<<22
      BSTOP
      BSTART COND, 64
      setc.andi a4, -0x800<<27
      BSTOP
      BSTART COND, 64
      setc.andi s0, 0x1a0<<20
      BSTOP
      BSTART COND, 64
      setc.andi s3, -0x1f2<<3
      BSTOP
      BSTART COND, 64
      setc.andi s4, -0x2cb<<8
      BSTOP
      BSTART COND, 64
      setc.andi s5, 248<<13
      BSTOP
      BSTART COND, 64
      setc.andi s6, 0x63a<<18
      BSTOP
      BSTART COND, 64
      setc.andi s7, -0x74e<<23
      BSTOP
      BSTART COND, 64
      setc.andi s8, -0x3bd<<28
      BSTOP
      BSTART COND, 64
      setc.andi x0, -0x6ec<<1
      BSTOP
      BSTART COND, 64
      setc.andi x2, -0x60b<<11
      BSTOP
    expect: {tpc: 0x780}
  - name: turns 23
    given: {sp: 0x400000}
    run: BSTART COND, 64; setc.andi sp, 0x152<<21; BSTOP
    expect: {tpc: 0x180}
  - name: turns 1 to 22
    given: {a0: -1, a1: 0xffffffffffffefff, a5: 0xfffffffffffffd90, a6: 0xb2bf, a7: 0xffffffffffff03ff, ra: 0xfffffffffc22ffff, s1: 0x863ffffff, s2: 0xb77fffffff, x1: 0xffffffffffffbabf, x3: 0x472ffff}
    run: |
      BSTART COND, 64
      setc.andi a0, 0<<7
      BSTOP
      BSTART COND, 64
      setc.andi a1, 1<<12
      BSTOP
      BSTART COND, 64
      setc.andi a5, 0x26f
      BSTOP
      BSTART COND, 64
      setc.andi a6, -0x596<<5
      BSTOP
      BSTART COND, 64
      setc.andi a7, 63<<10
      BSTOP
      BSTART COND, 64
      setc.andi ra, 0x7ba<<15
      BSTOP
      BSTART COND, 64
      setc.andi s1, -0x432<<25
      BSTOP
      BSTART COND, 64
      setc.andi s2, -0x2de<<30
      BSTOP
      BSTART COND, 64
      setc.andi x1, 0x115<<6
      BSTOP
      BSTART COND, 64
      setc.andi x3, -0x473<<16
      BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x373ff}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.andi t#1, -0x6e8<<7
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.andi t#2, -0x6e8<<7
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.andi t#3, -0x6e8<<7
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.andi t#4, -0x6e8<<7
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.andi u#1, -0x6e8<<7
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.andi u#2, -0x6e8<<7
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.andi u#3, -0x6e8<<7
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.andi u#4, -0x6e8<<7
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1}
    run: setc.andi a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; setc.andi a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; setc.andi a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; setc.andi a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; setc.andi a0, 1
  - name: no bundle and no source
    run: setc.andi u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.andi a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.andi a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.andi a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; setc.andi a0, 1; BSTOP; BSTART.FP COND, 32; setc.andi a0, 1; BSTOP
    expect: {tpc: 0x1c0}
