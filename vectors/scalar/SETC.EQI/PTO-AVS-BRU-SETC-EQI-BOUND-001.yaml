id: PTO-AVS-BRU-SETC-EQI-BOUND-001
summary: "SETC.EQI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.EQI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.eqi sp, 0
  BSTOP
  BSTART COND, 64
  setc.eqi a0, 1
  BSTOP
  BSTART COND, 64
  setc.eqi a1, -1
  BSTOP
  BSTART COND, 64
  setc.eqi a2, 0x7ff
  BSTOP
  BSTART COND, 64
  setc.eqi a3, -0x800
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to -1 and -1
    given: {a0: 1, a1: -1}
    run: BSTART COND, 64; setc.eqi sp, 0; BSTOP; BSTART COND, 64; setc.eqi a0, 1; BSTOP; BSTART COND, 64; setc.eqi a1, -1; BSTOP
    expect: {tpc: 0x280}
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.eqi sp, 1
      BSTOP
      BSTART COND, 64
      setc.eqi sp, -1
      BSTOP
      BSTART COND, 64
      setc.eqi sp, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.eqi sp, -0x800
      BSTOP
      BSTART COND, 64
      setc.eqi a0, 0
      BSTOP
      BSTART COND, 64
      setc.eqi a0, -1
      BSTOP
      BSTART COND, 64
      setc.eqi a0, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.eqi a0, -0x800
      BSTOP
      BSTART COND, 64
      setc.eqi a1, 0
      BSTOP
      BSTART COND, 64
      setc.eqi a1, 1
      BSTOP
      BSTART COND, 64
      setc.eqi a1, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.eqi a1, -0x800
      BSTOP
      BSTART COND, 64
      setc.eqi a2, 0
      BSTOP
      BSTART COND, 64
      setc.eqi a2, 1
      BSTOP
      BSTART COND, 64
      setc.eqi a2, -1
      BSTOP
      BSTART COND, 64
      setc.eqi a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.eqi a2, -0x800
      BSTOP
      BSTART COND, 64
      setc.eqi a3, 0
      BSTOP
      BSTART COND, 64
      setc.eqi a3, 1
      BSTOP
      BSTART COND, 64
      setc.eqi a3, -1
      BSTOP
      BSTART COND, 64
      setc.eqi a3, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.eqi a3, -0x800
      BSTOP
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0xffffffff80000000, a2: 0x100000000}
    run: BSTART COND, 64; setc.eqi sp, 1; BSTOP; BSTART COND, 64; setc.eqi a0, 1; BSTOP; BSTART COND, 64; setc.eqi a1, -1; BSTOP; BSTART COND, 64; setc.eqi a2, 1; BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6f68e11cae0a948a, a0: 0x90971ee351f56b75}
    run: |
      BSTART COND, 64
      setc.eqi sp, 0x470
      BSTOP
      BSTART COND, 64
      setc.eqi sp, -0x471
      BSTOP
      BSTART COND, 64
      setc.eqi a0, 0x470
      BSTOP
      BSTART COND, 64
      setc.eqi a0, -0x471
      BSTOP
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7ff, a3: 0xfffffffffffff800}
    expect: {tpc: 0x380}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: -2, a2: 0x7fe, a3: 0xfffffffffffff7ff}
- rule: Any one bit is enough to decide
  run: |
    BSTART COND, 64
    setc.eqi sp, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi a0, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi a1, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi a2, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi a3, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi a4, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi a5, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi a6, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi a7, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi ra, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s0, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s1, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s2, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s3, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s4, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s5, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s6, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s7, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi s8, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi x0, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi x1, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi x2, 0x668
    BSTOP
    BSTART COND, 64
    setc.eqi x3, 0x668
    BSTOP
  cases:
  - name: a difference only in bit 0 to 22
    given: {sp: 0x669, a0: 0x66a, a1: 0x66c, a2: 0x660, a3: 0x678, a4: 0x648, a5: 0x628, a6: 0x6e8, a7: 0x768, ra: 0x468, s0: 0x268, s1: 0xe68, s2: 0x1668, s3: 0x2668, s4: 0x4668, s5: 0x8668, s6: 0x10668, s7: 0x20668, s8: 0x40668, x0: 0x80668, x1: 0x100668, x2: 0x200668, x3: 0x400668}
  - name: a difference only in bit 23 to 45
    given: {sp: 0x800668, a0: 0x1000668, a1: 0x2000668, a2: 0x4000668, a3: 0x8000668, a4: 0x10000668, a5: 0x20000668, a6: 0x40000668, a7: 0x80000668, ra: 0x100000668, s0: 0x200000668, s1: 0x400000668, s2: 0x800000668, s3: 0x1000000668, s4: 0x2000000668, s5: 0x4000000668, s6: 0x8000000668, s7: 0x10000000668, s8: 0x20000000668, x0: 0x40000000668, x1: 0x80000000668, x2: 0x100000000668, x3: 0x200000000668}
  - name: a difference only in bit 46 to 63
    given: {sp: 0x400000000668, a0: 0x800000000668, a1: 0x1000000000668, a2: 0x2000000000668, a3: 0x4000000000668, a4: 0x8000000000668, a5: 0x10000000000668, a6: 0x20000000000668, a7: 0x40000000000668, ra: 0x80000000000668, s0: 0x100000000000668, s1: 0x200000000000668, s2: 0x400000000000668, s3: 0x800000000000668, s4: 0x1000000000000668, s5: 0x2000000000000668, s6: 0x4000000000000668, s7: 0x8000000000000668}
    run: |
      BSTART COND, 64
      setc.eqi sp, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi a0, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi a1, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi a2, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi a3, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi a4, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi a5, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi a6, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi a7, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi ra, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi s0, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi s1, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi s2, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi s3, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi s4, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi s5, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi s6, 0x668
      BSTOP
      BSTART COND, 64
      setc.eqi s7, 0x668
      BSTOP
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffefffff996, a0: 0x7fffffff7ffff997}
    run: BSTART COND, 64; setc.eqi sp, -0x669; BSTOP; BSTART COND, 64; setc.eqi a0, -0x669; BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x668, a0: 0xfffffffffffff997}
    run: BSTART COND, 64; setc.eqi sp, 0x668; BSTOP; BSTART COND, 64; setc.eqi a0, -0x669; BSTOP
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xffffffe21fffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.eqi t#1, -0x778<<26; BSTOP
    expect: {tpc: 0x17c, t: [0xffffffe220000000]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0xffffffa57fffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.eqi t#2, -181<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0xffffffa580000000]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0xffffffffffffa0df}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eqi t#3, -0x5f2<<4; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0xffffffffffffa0e0]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x5bff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eqi t#4, 46<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x5c00]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0xffffffffff76fffe}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.eqi u#1, -0x224<<14; BSTOP
    expect: {u: [0xffffffffff76ffff]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x26f7ffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.eqi u#2, 0x4df<<19; BSTOP
    expect: {tpc: 0x178, u: [28, 0x26f80000]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0x27dfffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eqi u#3, 0x27e<<24; BSTOP
    expect: {u: [28, 29, 0x27dffffff]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0xd05fffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eqi u#4, 0x683<<29; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0xd060000000]}
  - name: turns 0 to 22
    given: {sp: 0xc38, a1: 0x1000, a3: 0x1ffc00000, a4: 0xffffffc000000000, a5: 0xfffffffffffffe0e, a6: 0x56e0, ra: 0x7a0000, s0: 0x1a00000, s2: 0xfffffeffc0000000, s4: 0x16900, s6: 0xfffffffffb880000, s7: 0xffffffff37800000, s8: 0xffffffd5d0000000, x0: 0xd02, x3: 0x38c0000}
    run: |
      BSTART COND, 64
      setc.eqi sp, 0x30e<<2
      BSTOP
      BSTART COND, 64
      setc.eqi a1, 1<<12
      BSTOP
      BSTART COND, 64
      setc.eqi a3, 0x7ff<<22
      BSTOP
      BSTART COND, 64
      setc.eqi a4, -0x800<<27
      BSTOP
      BSTART COND, 64
      setc.eqi a5, -0x1f2
      BSTOP
      BSTART COND, 64
      setc.eqi a6, 0x2b7<<5
      BSTOP
      BSTART COND, 64
      setc.eqi ra, 244<<15
      BSTOP
      BSTART COND, 64
      setc.eqi s0, 26<<20
      BSTOP
      BSTART COND, 64
      setc.eqi s2, -0x401<<30
      BSTOP
      BSTART COND, 64
      setc.eqi s4, 0x169<<8
      BSTOP
      BSTART COND, 64
      setc.eqi s6, -0x11e<<18
      BSTOP
      BSTART COND, 64
      setc.eqi s7, -0x191<<23
      BSTOP
      BSTART COND, 64
      setc.eqi s8, -0x2a3<<28
      BSTOP
      BSTART COND, 64
      setc.eqi x0, 0x681<<1
      BSTOP
      BSTART COND, 64
      setc.eqi x3, 0x38c<<16
      BSTOP
    expect: {tpc: 0x880}
  - name: turns 23
    given: {sp: 0xff600000}
    run: BSTART COND, 64; setc.eqi sp, 0x7fb<<21; BSTOP
    expect: {tpc: 0x180}
  - name: turns 1 to 21
    given: {a0: -1, a2: 0xfffffffffffdffff, a7: 0xfffffffffff9abff, s1: 0xfffffffeb5ffffff, s3: 0xffffffffffffcbb7, s5: 0xffffffffff15bfff, x1: 0xfffffffffffe627f, x2: 0xfffffffffff6c7ff}
    run: |
      BSTART COND, 64
      setc.eqi a0, 0<<7
      BSTOP
      BSTART COND, 64
      setc.eqi a2, -1<<17
      BSTOP
      BSTART COND, 64
      setc.eqi a7, -0x195<<10
      BSTOP
      BSTART COND, 64
      setc.eqi s1, -165<<25
      BSTOP
      BSTART COND, 64
      setc.eqi s3, -0x689<<3
      BSTOP
      BSTART COND, 64
      setc.eqi s5, -0x752<<13
      BSTOP
      BSTART COND, 64
      setc.eqi x1, -0x676<<6
      BSTOP
      BSTART COND, 64
      setc.eqi x2, -0x127<<11
      BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xffffffffffffddbf}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eqi t#1, -0x224<<4
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.eqi t#2, -0x224<<4
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.eqi t#3, -0x224<<4
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eqi t#4, -0x224<<4
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eqi u#1, -0x224<<4
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.eqi u#2, -0x224<<4
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.eqi u#3, -0x224<<4
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eqi u#4, -0x224<<4
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1}
    run: setc.eqi a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; setc.eqi a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; setc.eqi a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; setc.eqi a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; setc.eqi a0, 1
  - name: no bundle and no source
    run: setc.eqi u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.eqi a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.eqi a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.eqi a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; setc.eqi a0, 1; BSTOP; BSTART.FP COND, 32; setc.eqi a0, 1; BSTOP
    expect: {tpc: 0x1c0}
