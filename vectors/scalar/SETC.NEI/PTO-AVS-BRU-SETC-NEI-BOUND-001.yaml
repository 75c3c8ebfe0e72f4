id: PTO-AVS-BRU-SETC-NEI-BOUND-001
summary: "SETC.NEI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.NEI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.nei sp, 0
  BSTOP
  BSTART COND, 64
  setc.nei a0, 1
  BSTOP
  BSTART COND, 64
  setc.nei a1, -1
  BSTOP
  BSTART COND, 64
  setc.nei a2, 0x7ff
  BSTOP
  BSTART COND, 64
  setc.nei a3, -0x800
  BSTOP
expect: {fault: BundleControl}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  expect: {}
  cases:
  - name: the limits, 0 and 0 to -1 and -1
    given: {a0: 1, a1: -1}
    run: BSTART COND, 64; setc.nei sp, 0; BSTOP; BSTART COND, 64; setc.nei a0, 1; BSTOP; BSTART COND, 64; setc.nei a1, -1; BSTOP
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.nei sp, 1
      BSTOP
      BSTART COND, 64
      setc.nei sp, -1
      BSTOP
      BSTART COND, 64
      setc.nei sp, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.nei sp, -0x800
      BSTOP
      BSTART COND, 64
      setc.nei a0, 0
      BSTOP
      BSTART COND, 64
      setc.nei a0, -1
      BSTOP
      BSTART COND, 64
      setc.nei a0, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.nei a0, -0x800
      BSTOP
      BSTART COND, 64
      setc.nei a1, 0
      BSTOP
      BSTART COND, 64
      setc.nei a1, 1
      BSTOP
      BSTART COND, 64
      setc.nei a1, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.nei a1, -0x800
      BSTOP
      BSTART COND, 64
      setc.nei a2, 0
      BSTOP
      BSTART COND, 64
      setc.nei a2, 1
      BSTOP
      BSTART COND, 64
      setc.nei a2, -1
      BSTOP
      BSTART COND, 64
      setc.nei a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.nei a2, -0x800
      BSTOP
      BSTART COND, 64
      setc.nei a3, 0
      BSTOP
      BSTART COND, 64
      setc.nei a3, 1
      BSTOP
      BSTART COND, 64
      setc.nei a3, -1
      BSTOP
      BSTART COND, 64
      setc.nei a3, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.nei a3, -0x800
      BSTOP
    expect: {tpc: 0xc00}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0xffffffff80000000, a2: 0x100000000}
    run: BSTART COND, 64; setc.nei sp, 1; BSTOP; BSTART COND, 64; setc.nei a0, 1; BSTOP; BSTART COND, 64; setc.nei a1, -1; BSTOP; BSTART COND, 64; setc.nei a2, 1; BSTOP
    expect: {tpc: 0x300}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x455169a89195a481, a0: 0xbaae96576e6a5b7e}
    run: |
      BSTART COND, 64
      setc.nei sp, 0x43d
      BSTOP
      BSTART COND, 64
      setc.nei sp, -0x43e
      BSTOP
      BSTART COND, 64
      setc.nei a0, 0x43d
      BSTOP
      BSTART COND, 64
      setc.nei a0, -0x43e
      BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7ff, a3: 0xfffffffffffff800}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: -2, a2: 0x7fe, a3: 0xfffffffffffff7ff}
    expect: {tpc: 0x380}
- rule: Any one bit is enough to decide
  run: |
    BSTART COND, 64
    setc.nei sp, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei a0, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei a1, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei a2, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei a3, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei a4, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei a5, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei a6, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei a7, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei ra, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s0, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s1, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s2, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s3, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s4, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s5, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s6, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s7, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei s8, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei x0, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei x1, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei x2, 0x7ac
    BSTOP
    BSTART COND, 64
    setc.nei x3, 0x7ac
    BSTOP
  expect: {tpc: 0xc80}
  cases:
  - name: a difference only in bit 0 to 22
    given: {sp: 0x7ad, a0: 0x7ae, a1: 0x7a8, a2: 0x7a4, a3: 0x7bc, a4: 0x78c, a5: 0x7ec, a6: 0x72c, a7: 0x6ac, ra: 0x5ac, s0: 0x3ac, s1: 0xfac, s2: 0x17ac, s3: 0x27ac, s4: 0x47ac, s5: 0x87ac, s6: 0x107ac, s7: 0x207ac, s8: 0x407ac, x0: 0x807ac, x1: 0x1007ac, x2: 0x2007ac, x3: 0x4007ac}
  - name: a difference only in bit 23 to 45
    given: {sp: 0x8007ac, a0: 0x10007ac, a1: 0x20007ac, a2: 0x40007ac, a3: 0x80007ac, a4: 0x100007ac, a5: 0x200007ac, a6: 0x400007ac, a7: 0x800007ac, ra: 0x1000007ac, s0: 0x2000007ac, s1: 0x4000007ac, s2: 0x8000007ac, s3: 0x10000007ac, s4: 0x20000007ac, s5: 0x40000007ac, s6: 0x80000007ac, s7: 0x100000007ac, s8: 0x200000007ac, x0: 0x400000007ac, x1: 0x800000007ac, x2: 0x1000000007ac, x3: 0x2000000007ac}
  - name: a difference only in bit 46 to 63
    given: {sp: 0x4000000007ac, a0: 0x8000000007ac, a1: 0x10000000007ac, a2: 0x20000000007ac, a3: 0x40000000007ac, a4: 0x80000000007ac, a5: 0x100000000007ac, a6: 0x200000000007ac, a7: 0x400000000007ac, ra: 0x800000000007ac, s0: 0x1000000000007ac, s1: 0x2000000000007ac, s2: 0x4000000000007ac, s3: 0x8000000000007ac, s4: 0x10000000000007ac, s5: 0x20000000000007ac, s6: 0x40000000000007ac, s7: 0x80000000000007ac}
    run: |
      BSTART COND, 64
      setc.nei sp, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei a0, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei a1, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei a2, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei a3, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei a4, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei a5, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei a6, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei a7, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei ra, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei s0, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei s1, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei s2, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei s3, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei s4, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei s5, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei s6, 0x7ac
      BSTOP
      BSTART COND, 64
      setc.nei s7, 0x7ac
      BSTOP
    expect: {tpc: 0xa00}
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffefffff852, a0: 0x7fffffff7ffff853}
    run: BSTART COND, 64; setc.nei sp, -0x7ad; BSTOP; BSTART COND, 64; setc.nei a0, -0x7ad; BSTOP
    expect: {tpc: 0x200}
  - name: equal operands, one value to its complement
    given: {sp: 0x7ac, a0: 0xfffffffffffff853}
    run: BSTART COND, 64; setc.nei sp, 0x7ac; BSTOP; BSTART COND, 64; setc.nei a0, -0x7ad; BSTOP
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xffffffe5c7fffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.nei t#1, -0x68e<<26; BSTOP
    expect: {tpc: 0x17c, t: [0xffffffe5c7ffffff]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0xfffffedcfffffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.nei t#2, -0x246<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0xfffffedcffffffff]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0xffffffffffff8e5f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.nei t#3, -0x71a<<4; BSTOP
    expect: {t: [24, 25, 0xffffffffffff8e60]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0xe8bff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.nei t#4, 0x746<<9; BSTOP
    expect: {t: [24, 25, 26, 0xe8c00]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0xfffffffffe927ffe}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.nei u#1, -0x5b6<<14; BSTOP
    expect: {tpc: 0x17c, u: [0xfffffffffe927fff]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x10effffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.nei u#2, 0x21e<<19; BSTOP
    expect: {tpc: 0x178, u: [28, 0x10efffff]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0xfffffff831ffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.nei u#3, -0x7ce<<24; BSTOP
    expect: {u: [28, 29, 0xfffffff832000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0xae5ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.nei u#4, 0x573<<29; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0xae5fffffff]}
  - name: turns 0 to 20
    given: {sp: 0xfffffffffffffc9b, a0: -1, a1: 0xfff, s8: 0x1d3fffffff, x0: 0x3c7, x1: 0x5e7f}
    run: |
      BSTART COND, 64
      setc.nei sp, -217<<2
      BSTOP
      BSTART COND, 64
      setc.nei a0, 0<<7
      BSTOP
      BSTART COND, 64
      setc.nei a1, 1<<12
      BSTOP
      BSTART COND, 64
      setc.nei s8, 0x1d4<<28
      BSTOP
      BSTART COND, 64
      setc.nei x0, 0x1e4<<1
      BSTOP
      BSTART COND, 64
      setc.nei x1, 0x17a<<6
      BSTOP
    expect: {tpc: 0x400}
  - name: turns 23
    given: {sp: 0xffffffffba3fffff}
    run: BSTART COND, 64; setc.nei sp, -0x22e<<21; BSTOP
    expect: {tpc: 0x180}
  - name: turns 3 to 22
    given: {a2: 0xfffffffffffe0000, a3: 0x1ffc00000, a4: 0xffffffc000000000, a5: 0x5da, a6: 0xffffffffffff8fe0, a7: 0x1a800, ra: 0xfffffffffc648000, s0: 0x43100000, s1: 0xe9e000000, s2: 0x1f140000000, s3: 0xffffffffffffeb50, s4: 0xfffffffffffcc500, s5: 0xfa2000, s6: 0x980000, s7: 0xfffffffe62800000, x2: 0x3de800, x3: 0xfffffffff8c80000}
    run: |
      BSTART COND, 64
      setc.nei a2, -1<<17
      BSTOP
      BSTART COND, 64
      setc.nei a3, 0x7ff<<22
      BSTOP
      BSTART COND, 64
      setc.nei a4, -0x800<<27
      BSTOP
      BSTART COND, 64
      setc.nei a5, 0x5da
      BSTOP
      BSTART COND, 64
      setc.nei a6, -0x381<<5
      BSTOP
      BSTART COND, 64
      setc.nei a7, 106<<10
      BSTOP
      BSTART COND, 64
      setc.nei ra, -0x737<<15
      BSTOP
      BSTART COND, 64
      setc.nei s0, 0x431<<20
      BSTOP
      BSTART COND, 64
      setc.nei s1, 0x74f<<25
      BSTOP
      BSTART COND, 64
      setc.nei s2, 0x7c5<<30
      BSTOP
      BSTART COND, 64
      setc.nei s3, -0x296<<3
      BSTOP
      BSTART COND, 64
      setc.nei s4, -0x33b<<8
      BSTOP
      BSTART COND, 64
      setc.nei s5, 0x7d1<<13
      BSTOP
      BSTART COND, 64
      setc.nei s6, 38<<18
      BSTOP
      BSTART COND, 64
      setc.nei s7, -0x33b<<23
      BSTOP
      BSTART COND, 64
      setc.nei x2, 0x7bd<<11
      BSTOP
      BSTART COND, 64
      setc.nei x3, -0x738<<16
      BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x1cf000000}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.nei t#1, 0x73c<<22
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.nei t#2, 0x73c<<22
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.nei t#3, 0x73c<<22
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.nei t#4, 0x73c<<22
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.nei u#1, 0x73c<<22
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.nei u#2, 0x73c<<22
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.nei u#3, 0x73c<<22
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.nei u#4, 0x73c<<22
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1}
    run: setc.nei a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; setc.nei a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; setc.nei a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; setc.nei a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; setc.nei a0, 1
  - name: no bundle and no source
    run: setc.nei u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.nei a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.nei a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.nei a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; setc.nei a0, 1; BSTOP; BSTART.FP COND, 32; setc.nei a0, 1; BSTOP
    expect: {tpc: 0x1c0}
