id: PTO-AVS-BRU-HL-SETC-NEI-BOUND-001
summary: "HL.SETC.NEI: limits, single bits, every code, missing entries"
instruction: HL.SETC.NEI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  hl.setc.nei sp, 0
  BSTOP
  BSTART COND, 64
  hl.setc.nei a0, 1
  BSTOP
  BSTART COND, 64
  hl.setc.nei a1, -1
  BSTOP
  BSTART COND, 64
  hl.setc.nei a2, 0x7fffff
  BSTOP
  BSTART COND, 64
  hl.setc.nei a3, -0x800000
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to -1 and -1
    given: {a0: 1, a1: -1}
    run: BSTART COND, 64; hl.setc.nei sp, 0; BSTOP; BSTART COND, 64; hl.setc.nei a0, 1; BSTOP; BSTART COND, 64; hl.setc.nei a1, -1; BSTOP
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.nei sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.nei sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.nei sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.nei sp, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.nei a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.nei a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.nei a0, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.nei a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.nei a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.nei a1, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.nei a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.nei a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.nei a2, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.nei a3, 0
      BSTOP
      BSTART COND, 64
      hl.setc.nei a3, 1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a3, -1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a3, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.nei a3, -0x800000
      BSTOP
    expect: {tpc: 0xc00}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0xffffffff80000000, a2: 0x100000000}
    run: |
      BSTART COND, 64
      hl.setc.nei sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.nei a2, 1
      BSTOP
    expect: {tpc: 0x300}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4321a4e3dc6c2a3a, a0: 0xbcde5b1c2393d5c5}
    run: |
      BSTART COND, 64
      hl.setc.nei sp, 0x52fa78
      BSTOP
      BSTART COND, 64
      hl.setc.nei sp, -0x52fa79
      BSTOP
      BSTART COND, 64
      hl.setc.nei a0, 0x52fa78
      BSTOP
      BSTART COND, 64
      hl.setc.nei a0, -0x52fa79
      BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffff, a3: 0xffffffffff800000}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: -2, a2: 0x7ffffe, a3: 0xffffffffff7fffff}
    expect: {tpc: 0x380}
- rule: Any one bit is enough to decide
  run: |
    BSTART COND, 64
    hl.setc.nei sp, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei a0, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei a1, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei a2, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei a3, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei a4, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei a5, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei a6, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei a7, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei ra, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s0, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s1, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s2, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s3, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s4, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s5, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s6, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s7, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei s8, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei x0, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei x1, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei x2, 0x5914bc
    BSTOP
    BSTART COND, 64
    hl.setc.nei x3, 0x5914bc
    BSTOP
  cases:
  - name: a difference only in bit 0 to 22
    given: {sp: 0x5914bd, a0: 0x5914be, a1: 0x5914b8, a2: 0x5914b4, a3: 0x5914ac, a4: 0x59149c, a5: 0x5914fc, a6: 0x59143c, a7: 0x5915bc, ra: 0x5916bc, s0: 0x5910bc, s1: 0x591cbc, s2: 0x5904bc, s3: 0x5934bc, s4: 0x5954bc, s5: 0x5994bc, s6: 0x5814bc, s7: 0x5b14bc, s8: 0x5d14bc, x0: 0x5114bc, x1: 0x4914bc, x2: 0x7914bc, x3: 0x1914bc}
    expect: {tpc: 0xc80}
  - name: a difference only in bit 23 to 45
    given: {sp: 0xd914bc, a0: 0x15914bc, a1: 0x25914bc, a2: 0x45914bc, a3: 0x85914bc, a4: 0x105914bc, a5: 0x205914bc, a6: 0x405914bc, a7: 0x805914bc, ra: 0x1005914bc, s0: 0x2005914bc, s1: 0x4005914bc, s2: 0x8005914bc, s3: 0x10005914bc, s4: 0x20005914bc, s5: 0x40005914bc, s6: 0x80005914bc, s7: 0x100005914bc, s8: 0x200005914bc, x0: 0x400005914bc, x1: 0x800005914bc, x2: 0x1000005914bc, x3: 0x2000005914bc}
    expect: {tpc: 0xc80}
  - name: a difference only in bit 46 to 63
    given: {sp: 0x4000005914bc, a0: 0x8000005914bc, a1: 0x10000005914bc, a2: 0x20000005914bc, a3: 0x40000005914bc, a4: 0x80000005914bc, a5: 0x100000005914bc, a6: 0x200000005914bc, a7: 0x400000005914bc, ra: 0x800000005914bc, s0: 0x1000000005914bc, s1: 0x2000000005914bc, s2: 0x4000000005914bc, s3: 0x8000000005914bc, s4: 0x10000000005914bc, s5: 0x20000000005914bc, s6: 0x40000000005914bc, s7: 0x80000000005914bc}
    run: |
      BSTART COND, 64
      hl.setc.nei sp, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei a0, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei a1, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei a2, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei a3, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei a4, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei a5, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei a6, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei a7, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei ra, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei s0, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei s1, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei s2, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei s3, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei s4, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei s5, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei s6, 0x5914bc
      BSTOP
      BSTART COND, 64
      hl.setc.nei s7, 0x5914bc
      BSTOP
    expect: {tpc: 0xa00}
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffeffa6eb42, a0: 0x7fffffff7fa6eb43}
    run: BSTART COND, 64; hl.setc.nei sp, -0x5914bd; BSTOP; BSTART COND, 64; hl.setc.nei a0, -0x5914bd; BSTOP
    expect: {tpc: 0x200}
  - name: equal operands, one value to its complement
    given: {sp: 0x5914bc, a0: 0xffffffffffa6eb43}
    run: BSTART COND, 64; hl.setc.nei sp, 0x5914bc; BSTOP; BSTART COND, 64; hl.setc.nei a0, -0x5914bd; BSTOP
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xffff88559bffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.nei t#1, -0x1dea99<<26; BSTOP
    expect: {t: [0xffff88559c000000]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x2519227ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; hl.setc.nei t#2, 0x4a3245<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0x2519227fffffff]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0xfffffffffd58f93f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.nei t#3, -0x2a706c<<4; BSTOP
    expect: {t: [24, 25, 0xfffffffffd58f940]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x40564fff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.nei t#4, 0x202b28<<9; BSTOP
    expect: {t: [24, 25, 26, 0x40565000]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0xffffffe9db233fff}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.nei u#1, -0x589373<<14; BSTOP
    expect: {u: [0xffffffe9db234000]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0xfffffdd687efffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.nei u#2, -0x452f02<<19; BSTOP
    expect: {u: [28, 0xfffffdd687f00000]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0xffff8c0d3bffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.nei u#3, -0x73f2c4<<24; BSTOP
    expect: {u: [28, 29, 0xffff8c0d3c000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0xc57beffffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.nei u#4, 0x62bdf8<<29; BSTOP
    expect: {u: [28, 29, 30, 0xc57bf00000000]}
  - name: turns 0 to 21
    given: {sp: 0x11c89d4, a1: 0x1000, a2: 0xfffffffffffe0000, a3: 0x1fffffc00000, a4: 0xfffc000000000000, a5: 0xffffffffffc55981, a6: 0xfffffffffdc295a0, a7: 0xffffffff14d5dc00, ra: 0x3385ef0000, s0: 0xfffff9c0e9100000, s1: 0xffffa3af6c000000, s2: 0x1d644700000000, s3: 0xffffffffff8eb8a8, s4: 0x6124ef00, s5: 0xfffffff73df4c000, s6: 0x117db680000, s7: 0x31df83000000, s8: 0x6735ef0000000, x0: 0x90ed46, x1: 0xfffffffff1b41c00, x2: 0x3a7934000}
    run: |
      BSTART COND, 64
      hl.setc.nei sp, 0x472275<<2
      BSTOP
      BSTART COND, 64
      hl.setc.nei a1, 1<<12
      BSTOP
      BSTART COND, 64
      hl.setc.nei a2, -1<<17
      BSTOP
      BSTART COND, 64
      hl.setc.nei a3, 0x7fffff<<22
      BSTOP
      BSTART COND, 64
      hl.setc.nei a4, -0x800000<<27
      BSTOP
      BSTART COND, 64
      hl.setc.nei a5, -0x3aa67f
      BSTOP
      BSTART COND, 64
      hl.setc.nei a6, -0x11eb53<<5
      BSTOP
      BSTART COND, 64
      hl.setc.nei a7, -0x3aca89<<10
      BSTOP
      BSTART COND, 64
      hl.setc.nei ra, 0x670bde<<15
      BSTOP
      BSTART COND, 64
      hl.setc.nei s0, -0x63f16f<<20
      BSTOP
      BSTART COND, 64
      hl.setc.nei s1, -0x2e284a<<25
      BSTOP
      BSTART COND, 64
      hl.setc.nei s2, 0x75911c<<30
      BSTOP
      BSTART COND, 64
      hl.setc.nei s3, -0xe28eb<<3
      BSTOP
      BSTART COND, 64
      hl.setc.nei s4, 0x6124ef<<8
      BSTOP
      BSTART COND, 64
      hl.setc.nei s5, -0x46105a<<13
      BSTOP
      BSTART COND, 64
      hl.setc.nei s6, 0x45f6da<<18
      BSTOP
      BSTART COND, 64
      hl.setc.nei s7, 0x63bf06<<23
      BSTOP
      BSTART COND, 64
      hl.setc.nei s8, 0x6735ef<<28
      BSTOP
      BSTART COND, 64
      hl.setc.nei x0, 0x4876a3<<1
      BSTOP
      BSTART COND, 64
      hl.setc.nei x1, -0x392f90<<6
      BSTOP
      BSTART COND, 64
      hl.setc.nei x2, 0x74f268<<11
      BSTOP
  - name: turns 1 to 23
    given: {sp: 0x1eee77fffff, a0: -1, x3: 0xffffffe96d6bffff}
    run: BSTART COND, 64; hl.setc.nei a0, 0<<7; BSTOP; BSTART COND, 64; hl.setc.nei x3, -0x169294<<16; BSTOP; BSTART COND, 64; hl.setc.nei sp, 0xf773c<<21; BSTOP
    expect: {tpc: 0x280}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x3bd89c0000}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.nei t#1, 0x3bd89c<<16
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; hl.setc.nei t#2, 0x3bd89c<<16
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.nei t#3, 0x3bd89c<<16
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.nei t#4, 0x3bd89c<<16
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.nei u#1, 0x3bd89c<<16
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; hl.setc.nei u#2, 0x3bd89c<<16
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.nei u#3, 0x3bd89c<<16
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.nei u#4, 0x3bd89c<<16
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
