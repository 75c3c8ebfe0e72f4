id: PTO-AVS-BRU-HL-SETC-ORI-BOUND-001
summary: "HL.SETC.ORI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: HL.SETC.ORI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.ori sp, 0; BSTOP
expect: {fault: BundleControl}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  expect: {tpc: 0x300}
  cases:
  - name: the limits, 0 and 0
    expect: {}
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.ori sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ori a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ori a1, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ori a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ori a2, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.ori a3, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a3, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a3, -1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a3, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ori a3, -0x800000
      BSTOP
    expect: {tpc: 0xd00}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0xffffffff80000000, a2: 0x100000000}
    run: |
      BSTART COND, 64
      hl.setc.ori sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.ori a2, 1
      BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6078bd80ed6c35bd, a0: 0x9f87427f1293ca42}
    run: |
      BSTART COND, 64
      hl.setc.ori sp, 0x5b6a6d
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, -0x5b6a6e
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, 0x5b6a6d
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, -0x5b6a6e
      BSTOP
  - name: at the edge, 0 or 0
    expect: {}
  - name: at the edge, 0 or 1 to 0 or the smallest
    run: |
      BSTART COND, 64
      hl.setc.ori sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, -0x800000
      BSTOP
- rule: Any one bit is enough to decide
  run: |
    BSTART COND, 64
    hl.setc.ori sp, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori a0, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori a1, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori a2, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori a3, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori a4, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori a5, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori a6, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori a7, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori ra, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s0, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s1, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s2, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s3, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s4, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s5, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s6, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s7, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori s8, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori x0, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori x1, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori x2, 0
    BSTOP
    BSTART COND, 64
    hl.setc.ori x3, 0
    BSTOP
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
      hl.setc.ori sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a3, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a4, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a5, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a6, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori a7, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori ra, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori s0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori s1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori s2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori s3, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori s4, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori s5, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori s6, 0
      BSTOP
      BSTART COND, 64
      hl.setc.ori s7, 0
      BSTOP
    expect: {tpc: 0xa00}
  - name: only right's bit 0 to 23
    run: |
      BSTART COND, 64
      hl.setc.ori sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 2
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 4
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 8
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 16
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 32
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 64
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 128
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x100
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x200
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x400
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x800
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x1000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x2000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x4000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x8000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x10000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x20000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x40000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x80000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x100000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x200000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, 0x400000
      BSTOP
      BSTART COND, 64
      hl.setc.ori sp, -0x800000
      BSTOP
    expect: {tpc: 0xd00}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xfa11}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.ori t#1, 0x667465<<26; BSTOP
    expect: {tpc: 0x17c, t: [0xfa12]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0xe31c}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; hl.setc.ori t#2, 0x1ed032<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0xe31d]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0x522b}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ori t#3, -0x790958<<4; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0x522c]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0xf45b}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ori t#4, 0x683f4c<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0xf45c]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0x6b89}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.ori u#1, 0x6133e8<<14; BSTOP
    expect: {tpc: 0x17c, u: [0x6b8a]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x61e0}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.ori u#2, -0x461d4a<<19; BSTOP
    expect: {tpc: 0x178, u: [28, 0x61e1]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0x178d}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ori u#3, -0xaec9b<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0x178e]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0xa7ad}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ori u#4, 0x34de0b<<29; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0xa7ae]}
  - name: turns 0 to 22
    given: {a0: 0x98f5, a1: 0x4112, a3: 0xeb47, a5: 0x2fcc, a6: 0xc453, a7: 0xdb78, ra: 0x82d0, s0: 0x4457, s1: 0xd90b, s3: 0x12f6, s4: 0xac95, s5: 0x579, s6: 0x39ba, s7: 0x31c4, s8: 0x6895, x0: 0xcda0, x1: 0x3e5d, x2: 0xe1ed, x3: 0x96fa}
    run: |
      BSTART COND, 64
      hl.setc.ori sp, -0x22c840<<2
      BSTOP
      BSTART COND, 64
      hl.setc.ori a0, 0<<7
      BSTOP
      BSTART COND, 64
      hl.setc.ori a1, 1<<12
      BSTOP
      BSTART COND, 64
      hl.setc.ori a2, -1<<17
      BSTOP
      BSTART COND, 64
      hl.setc.ori a3, 0x7fffff<<22
      BSTOP
      BSTART COND, 64
      hl.setc.ori a4, -0x800000<<27
      BSTOP
      BSTART COND, 64
      hl.setc.ori a5, 0x637454
      BSTOP
      BSTART COND, 64
      hl.setc.ori a6, 0x3bdefa<<5
      BSTOP
      BSTART COND, 64
      hl.setc.ori a7, 0x457b49<<10
      BSTOP
      BSTART COND, 64
      hl.setc.ori ra, -0x661340<<15
      BSTOP
      BSTART COND, 64
      hl.setc.ori s0, 0x134546<<20
      BSTOP
      BSTART COND, 64
      hl.setc.ori s1, -0x4deada<<25
      BSTOP
      BSTART COND, 64
      hl.setc.ori s2, -0x2a9900<<30
      BSTOP
      BSTART COND, 64
      hl.setc.ori s3, -0x5534b<<3
      BSTOP
      BSTART COND, 64
      hl.setc.ori s4, 0xbfbe1<<8
      BSTOP
      BSTART COND, 64
      hl.setc.ori s5, 0x37820a<<13
      BSTOP
      BSTART COND, 64
      hl.setc.ori s6, -0xea557<<18
      BSTOP
      BSTART COND, 64
      hl.setc.ori s7, 0x327e95<<23
      BSTOP
      BSTART COND, 64
      hl.setc.ori s8, -0x770d6f<<28
      BSTOP
      BSTART COND, 64
      hl.setc.ori x0, 0x77e066<<1
      BSTOP
      BSTART COND, 64
      hl.setc.ori x1, -0x2cb29d<<6
      BSTOP
      BSTART COND, 64
      hl.setc.ori x2, -0xa0154<<11
      BSTOP
      BSTART COND, 64
      hl.setc.ori x3, 0x6a4d3<<16
      BSTOP
    expect: {tpc: 0xc80}
  - name: turns 23
    given: {sp: 0xb247}
    run: BSTART COND, 64; hl.setc.ori sp, 0x1df674<<21; BSTOP
    expect: {tpc: 0x180}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x871b}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ori t#1, -0x6195a1<<23
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; hl.setc.ori t#2, -0x6195a1<<23
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ori t#3, -0x6195a1<<23
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ori t#4, -0x6195a1<<23
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ori u#1, -0x6195a1<<23
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; hl.setc.ori u#2, -0x6195a1<<23
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ori u#3, -0x6195a1<<23
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ori u#4, -0x6195a1<<23
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1}
    run: hl.setc.ori a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.ori a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.ori a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.ori a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.ori a0, 1
  - name: no bundle and no source
    run: hl.setc.ori u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (hl.setc.ori a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.ori a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.ori a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.ori a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.ori a0, 1; BSTOP
    expect: {tpc: 0x1c0}
