id: PTO-AVS-BRU-SETC-LTUI-BOUND-001
summary: "SETC.LTUI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.LTUI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.ltui sp, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui a0, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui a1, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui a2, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui a3, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui a4, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui a5, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui a6, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui a7, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui ra, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s0, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s1, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s2, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s3, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s4, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s5, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s6, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s7, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui s8, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui x0, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui x1, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui x2, 0x555
  BSTOP
  BSTART COND, 64
  setc.ltui x3, 0x555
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
      setc.ltui sp, 0
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 1
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 0
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 1
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 0x800
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 0xfff
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 1
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0x800
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0xfff
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 1
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0x800
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0xfff
      BSTOP
  - name: the limits, 0 and 1 to 1 and the largest
    run: |
      BSTART COND, 64
      setc.ltui sp, 1
      BSTOP
      BSTART COND, 64
      setc.ltui sp, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.ltui sp, 0x800
      BSTOP
      BSTART COND, 64
      setc.ltui sp, 0xfff
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0x800
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0xfff
      BSTOP
    expect: {tpc: 0x480}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0x100000000}
    run: BSTART COND, 64; setc.ltui sp, 1; BSTOP; BSTART COND, 64; setc.ltui a0, 1; BSTOP; BSTART COND, 64; setc.ltui a1, 1; BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x76ef09fa88e07ff6, a0: 0x8910f605771f8009}
    run: |
      BSTART COND, 64
      setc.ltui sp, 0x8c7
      BSTOP
      BSTART COND, 64
      setc.ltui sp, 0x738
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0x8c7
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0x738
      BSTOP
  - name: at the edge, equal to 0 to equal to the largest
    given: {a0: -1, a1: 1, a2: 0x7ff, a3: 0x800, a4: 0xfff}
    run: |
      BSTART COND, 64
      setc.ltui sp, 0
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 1
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0x800
      BSTOP
      BSTART COND, 64
      setc.ltui a4, 0xfff
      BSTOP
  - name: at the edge, just below 1 to just below the largest
    given: {a0: 0x7fe, a1: 0x7ff, a2: 0xffe}
    run: |
      BSTART COND, 64
      setc.ltui sp, 1
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 0x800
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0xfff
      BSTOP
    expect: {tpc: 0x300}
- rule: Any one bit is enough to decide
  cases:
  - name: less only in bit 0 to 11
    given: {sp: 0x554, a0: 0xaa8, a1: 0x551, a2: 0xaa2, a3: 0x545, a4: 0xa8a, a5: 0x515, a6: 0xa2a, a7: 0x455, ra: 0x8aa, s0: 0x155, s1: 0x2aa}
    run: |
      BSTART COND, 64
      setc.ltui sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a4, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.ltui a5, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a6, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.ltui a7, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui ra, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.ltui s0, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui s1, 0xaaa
      BSTOP
    expect: {tpc: 0x700}
  - name: lower bits overruled by bit 1 to 28
    given: {sp: 0x556, a0: 0x558, a1: 0x560, a2: 0x580, a3: 0x600, a4: 0x800, a5: 0x1000, a6: 0x2000, a7: 0x4000, ra: 0x8000, s0: 0x10000, s1: 0x20000, s2: 0x40000, s3: 0x80000, s4: 0x100000, s5: 0x200000, s6: 0x400000, s7: 0x800000, s8: 0x1000000, x0: 0x2000000, x1: 0x4000000, x2: 0x8000000, x3: 0x10000000}
  - name: lower bits overruled by bit 29 to 51
    given: {sp: 0x20000000, a0: 0x40000000, a1: 0x80000000, a2: 0x100000000, a3: 0x200000000, a4: 0x400000000, a5: 0x800000000, a6: 0x1000000000, a7: 0x2000000000, ra: 0x4000000000, s0: 0x8000000000, s1: 0x10000000000, s2: 0x20000000000, s3: 0x40000000000, s4: 0x80000000000, s5: 0x100000000000, s6: 0x200000000000, s7: 0x400000000000, s8: 0x800000000000, x0: 0x1000000000000, x1: 0x2000000000000, x2: 0x4000000000000, x3: 0x8000000000000}
  - name: lower bits overruled by bit 52 to 63
    given: {sp: 0x10000000000000, a0: 0x20000000000000, a1: 0x40000000000000, a2: 0x80000000000000, a3: 0x100000000000000, a4: 0x200000000000000, a5: 0x400000000000000, a6: 0x800000000000000, a7: 0x1000000000000000, ra: 0x2000000000000000, s0: 0x4000000000000000, s1: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ltui sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a4, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a5, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a6, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a7, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui ra, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui s0, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui s1, 0x555
      BSTOP
  - name: lower bits overruled by bit 2 to 10
    given: {sp: 0x553, a0: 0x54f, a1: 0x53f, a2: 0x4ff, a3: 0x3ff}
    run: |
      BSTART COND, 64
      setc.ltui sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a2, 0x555
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0x555
      BSTOP
    expect: {tpc: 0x380}
  - name: equal operands, one value to its complement
    given: {sp: 0x555, a0: 0xaaa}
    run: BSTART COND, 64; setc.ltui sp, 0x555; BSTOP; BSTART COND, 64; setc.ltui a0, 0xaaa; BSTOP
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0x1bbffffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.ltui t#1, 0x6f0<<26; BSTOP
    expect: {tpc: 0x17c, t: [0x1bbfffffff]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x3017ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.ltui t#2, 0x603<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0x3017fffffff]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0x4d0f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltui t#3, 0x4d1<<4; BSTOP
    expect: {t: [24, 25, 0x4d10]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x81dff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltui t#4, 0x40f<<9; BSTOP
    expect: {t: [24, 25, 26, 0x81e00]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0x1ab7fff}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.ltui u#1, 0x6ae<<14; BSTOP
    expect: {u: [0x1ab8000]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x510fffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.ltui u#2, 0xa22<<19; BSTOP
    expect: {u: [28, 0x51100000]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0xcbffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltui u#3, 0xcc0<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0xcbfffffff]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0xf93fffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltui u#4, 0x7ca<<29; BSTOP
    expect: {u: [28, 29, 30, 0xf940000000]}
  - name: turns 0 to 22
    given: {sp: 0x2bd4, a0: -1, a1: 0x1000, a3: 0x1ffc00000, a4: 0x4000000000, a5: 0x401, a6: 0x19ae0, a7: 0x31b800, s3: 0x3fe0, s5: 0x15e6000, s8: 0x2ec0000000, x0: 0x604, x2: 0x4ac000, x3: 0x3130000}
    run: |
      BSTART COND, 64
      setc.ltui sp, 0xaf5<<2
      BSTOP
      BSTART COND, 64
      setc.ltui a0, 0<<7
      BSTOP
      BSTART COND, 64
      setc.ltui a1, 1<<12
      BSTOP
      BSTART COND, 64
      setc.ltui a3, 0x7ff<<22
      BSTOP
      BSTART COND, 64
      setc.ltui a4, 0x800<<27
      BSTOP
      BSTART COND, 64
      setc.ltui a5, 0x401
      BSTOP
      BSTART COND, 64
      setc.ltui a6, 0xcd7<<5
      BSTOP
      BSTART COND, 64
      setc.ltui a7, 0xc6e<<10
      BSTOP
      BSTART COND, 64
      setc.ltui s3, 0x7fc<<3
      BSTOP
      BSTART COND, 64
      setc.ltui s5, 0xaf3<<13
      BSTOP
      BSTART COND, 64
      setc.ltui s8, 0x2ec<<28
      BSTOP
      BSTART COND, 64
      setc.ltui x0, 0x302<<1
      BSTOP
      BSTART COND, 64
      setc.ltui x2, 0x958<<11
      BSTOP
      BSTART COND, 64
      setc.ltui x3, 0x313<<16
      BSTOP
  - name: turns 23
    given: {sp: 0x1c9a00000}
    run: BSTART COND, 64; setc.ltui sp, 0xe4d<<21; BSTOP
  - name: turns 3 to 20
    given: {a2: 0x1ffdffff, ra: 0x191ffff, s0: 0xba2fffff, s1: 0x739ffffff, s2: 0x3f1ffffffff, s4: 0x56eff, s6: 0x34b3ffff, s7: 0x65ffffff, x1: 0x3e0ff}
    run: |
      BSTART COND, 64
      setc.ltui a2, 0xfff<<17
      BSTOP
      BSTART COND, 64
      setc.ltui ra, 0x324<<15
      BSTOP
      BSTART COND, 64
      setc.ltui s0, 0xba3<<20
      BSTOP
      BSTART COND, 64
      setc.ltui s1, 0x39d<<25
      BSTOP
      BSTART COND, 64
      setc.ltui s2, 0xfc8<<30
      BSTOP
      BSTART COND, 64
      setc.ltui s4, 0x56f<<8
      BSTOP
      BSTART COND, 64
      setc.ltui s6, 0xd2d<<18
      BSTOP
      BSTART COND, 64
      setc.ltui s7, 204<<23
      BSTOP
      BSTART COND, 64
      setc.ltui x1, 0xf84<<6
      BSTOP
    expect: {tpc: 0x580}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xcc2}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltui t#1, 0x661<<1
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.ltui t#2, 0x661<<1
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltui t#3, 0x661<<1
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltui t#4, 0x661<<1
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltui u#1, 0x661<<1
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.ltui u#2, 0x661<<1
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltui u#3, 0x661<<1
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltui u#4, 0x661<<1
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1}
    run: setc.ltui a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; setc.ltui a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; setc.ltui a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; setc.ltui a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; setc.ltui a0, 1
  - name: no bundle and no source
    run: setc.ltui u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.ltui a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.ltui a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.ltui a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; setc.ltui a0, 1; BSTOP; BSTART.FP COND, 32; setc.ltui a0, 1; BSTOP
    expect: {tpc: 0x1c0}
