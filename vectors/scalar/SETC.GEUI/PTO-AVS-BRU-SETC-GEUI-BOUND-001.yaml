id: PTO-AVS-BRU-SETC-GEUI-BOUND-001
summary: "SETC.GEUI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.GEUI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.geui sp, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui a0, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui a1, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui a2, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui a3, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui a4, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui a5, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui a6, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui a7, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui ra, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s0, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s1, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s2, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s3, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s4, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s5, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s6, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s7, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui s8, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui x0, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui x1, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui x2, 0x555
  BSTOP
  BSTART COND, 64
  setc.geui x3, 0x555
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
      setc.geui sp, 0
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0
      BSTOP
      BSTART COND, 64
      setc.geui a0, 1
      BSTOP
      BSTART COND, 64
      setc.geui a1, 0
      BSTOP
      BSTART COND, 64
      setc.geui a1, 1
      BSTOP
      BSTART COND, 64
      setc.geui a1, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.geui a1, 0x800
      BSTOP
      BSTART COND, 64
      setc.geui a1, 0xfff
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0
      BSTOP
      BSTART COND, 64
      setc.geui a2, 1
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0x800
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0xfff
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0
      BSTOP
      BSTART COND, 64
      setc.geui a3, 1
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0x800
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0xfff
      BSTOP
    expect: {tpc: 0xa00}
  - name: the limits, 0 and 1 to 1 and the largest
    run: |
      BSTART COND, 64
      setc.geui sp, 1
      BSTOP
      BSTART COND, 64
      setc.geui sp, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.geui sp, 0x800
      BSTOP
      BSTART COND, 64
      setc.geui sp, 0xfff
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0x800
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0xfff
      BSTOP
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0x100000000}
    run: BSTART COND, 64; setc.geui sp, 1; BSTOP; BSTART COND, 64; setc.geui a0, 1; BSTOP; BSTART COND, 64; setc.geui a1, 1; BSTOP
    expect: {tpc: 0x280}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x71996a4a64bdd191, a0: 0x8e6695b59b422e6e}
    run: |
      BSTART COND, 64
      setc.geui sp, 0x864
      BSTOP
      BSTART COND, 64
      setc.geui sp, 0x79b
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0x864
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0x79b
      BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, equal to 0 to equal to the largest
    given: {a0: -1, a1: 1, a2: 0x7ff, a3: 0x800, a4: 0xfff}
    run: |
      BSTART COND, 64
      setc.geui sp, 0
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0
      BSTOP
      BSTART COND, 64
      setc.geui a1, 1
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0x800
      BSTOP
      BSTART COND, 64
      setc.geui a4, 0xfff
      BSTOP
    expect: {tpc: 0x400}
  - name: at the edge, just below 1 to just below the largest
    given: {a0: 0x7fe, a1: 0x7ff, a2: 0xffe}
    run: |
      BSTART COND, 64
      setc.geui sp, 1
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.geui a1, 0x800
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0xfff
      BSTOP
- rule: Any one bit is enough to decide
  expect: {}
  cases:
  - name: less only in bit 0 to 11
    given: {sp: 0x554, a0: 0xaa8, a1: 0x551, a2: 0xaa2, a3: 0x545, a4: 0xa8a, a5: 0x515, a6: 0xa2a, a7: 0x455, ra: 0x8aa, s0: 0x155, s1: 0x2aa}
    run: |
      BSTART COND, 64
      setc.geui sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.geui a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a4, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.geui a5, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a6, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.geui a7, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui ra, 0xaaa
      BSTOP
      BSTART COND, 64
      setc.geui s0, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui s1, 0xaaa
      BSTOP
  - name: lower bits overruled by bit 1 to 28
    given: {sp: 0x556, a0: 0x558, a1: 0x560, a2: 0x580, a3: 0x600, a4: 0x800, a5: 0x1000, a6: 0x2000, a7: 0x4000, ra: 0x8000, s0: 0x10000, s1: 0x20000, s2: 0x40000, s3: 0x80000, s4: 0x100000, s5: 0x200000, s6: 0x400000, s7: 0x800000, s8: 0x1000000, x0: 0x2000000, x1: 0x4000000, x2: 0x8000000, x3: 0x10000000}
    expect: {tpc: 0xc80}
  - name: lower bits overruled by bit 29 to 51
    given: {sp: 0x20000000, a0: 0x40000000, a1: 0x80000000, a2: 0x100000000, a3: 0x200000000, a4: 0x400000000, a5: 0x800000000, a6: 0x1000000000, a7: 0x2000000000, ra: 0x4000000000, s0: 0x8000000000, s1: 0x10000000000, s2: 0x20000000000, s3: 0x40000000000, s4: 0x80000000000, s5: 0x100000000000, s6: 0x200000000000, s7: 0x400000000000, s8: 0x800000000000, x0: 0x1000000000000, x1: 0x2000000000000, x2: 0x4000000000000, x3: 0x8000000000000}
    expect: {tpc: 0xc80}
  - name: lower bits overruled by bit 52 to 63
    given: {sp: 0x10000000000000, a0: 0x20000000000000, a1: 0x40000000000000, a2: 0x80000000000000, a3: 0x100000000000000, a4: 0x200000000000000, a5: 0x400000000000000, a6: 0x800000000000000, a7: 0x1000000000000000, ra: 0x2000000000000000, s0: 0x4000000000000000, s1: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.geui sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a4, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a5, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a6, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a7, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui ra, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui s0, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui s1, 0x555
      BSTOP
    expect: {tpc: 0x700}
  - name: lower bits overruled by bit 2 to 10
    given: {sp: 0x553, a0: 0x54f, a1: 0x53f, a2: 0x4ff, a3: 0x3ff}
    run: |
      BSTART COND, 64
      setc.geui sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0x555
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0x555
      BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x555, a0: 0xaaa}
    run: BSTART COND, 64; setc.geui sp, 0x555; BSTOP; BSTART COND, 64; setc.geui a0, 0xaaa; BSTOP
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0x667ffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.geui t#1, 0x19a<<26; BSTOP
    expect: {tpc: 0x17c, t: [0x668000000]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x70efffffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.geui t#2, 0xe1e<<31; BSTOP
    expect: {t: [24, 0x70effffffff]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0xd3de}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geui t#3, 0xd3e<<4; BSTOP
    expect: {t: [24, 25, 0xd3df]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x15e9ff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geui t#4, 0xaf5<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x15ea00]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0x2f0fffe}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.geui u#1, 0xbc4<<14; BSTOP
    expect: {u: [0x2f0ffff]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x6a47ffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.geui u#2, 0xd49<<19; BSTOP
    expect: {tpc: 0x178, u: [28, 0x6a480000]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0x820ffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geui u#3, 0x821<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0x821000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0x5afffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geui u#4, 0x2d8<<29; BSTOP
    expect: {u: [28, 29, 30, 0x5affffffff]}
  - name: turns 0 to 22
    given: {sp: 0x1218, a0: -1, a1: 0x1000, a2: 0x1ffe0000, a3: 0x1ffc00000, a4: 0x4000000000, a5: 0x28f, a6: 0x15240, ra: 0x12e8000, s0: 0x12700000, s1: 0xaba000000, s2: 0x2fac0000000, s4: 0x9c000, s6: 0x9580000, s7: 0x35f800000, s8: 0xefd0000000, x0: 0x1886, x2: 0x68b800, x3: 0xe540000}
    run: |
      BSTART COND, 64
      setc.geui sp, 0x486<<2
      BSTOP
      BSTART COND, 64
      setc.geui a0, 0<<7
      BSTOP
      BSTART COND, 64
      setc.geui a1, 1<<12
      BSTOP
      BSTART COND, 64
      setc.geui a2, 0xfff<<17
      BSTOP
      BSTART COND, 64
      setc.geui a3, 0x7ff<<22
      BSTOP
      BSTART COND, 64
      setc.geui a4, 0x800<<27
      BSTOP
      BSTART COND, 64
      setc.geui a5, 0x28f
      BSTOP
      BSTART COND, 64
      setc.geui a6, 0xa92<<5
      BSTOP
      BSTART COND, 64
      setc.geui ra, 0x25d<<15
      BSTOP
      BSTART COND, 64
      setc.geui s0, 0x127<<20
      BSTOP
      BSTART COND, 64
      setc.geui s1, 0x55d<<25
      BSTOP
      BSTART COND, 64
      setc.geui s2, 0xbeb<<30
      BSTOP
      BSTART COND, 64
      setc.geui s4, 0x9c0<<8
      BSTOP
      BSTART COND, 64
      setc.geui s6, 0x256<<18
      BSTOP
      BSTART COND, 64
      setc.geui s7, 0x6bf<<23
      BSTOP
      BSTART COND, 64
      setc.geui s8, 0xefd<<28
      BSTOP
      BSTART COND, 64
      setc.geui x0, 0xc43<<1
      BSTOP
      BSTART COND, 64
      setc.geui x2, 0xd17<<11
      BSTOP
      BSTART COND, 64
      setc.geui x3, 0xe54<<16
      BSTOP
    expect: {tpc: 0xa80}
  - name: turns 23
    given: {sp: 0x89a00000}
    run: BSTART COND, 64; setc.geui sp, 0x44d<<21; BSTOP
    expect: {tpc: 0x180}
  - name: turns 8 to 20
    given: {a7: 0x3967ff, s3: 0x7d8f, s5: 0x30bfff, x1: 0xc13f}
    run: |
      BSTART COND, 64
      setc.geui a7, 0xe5a<<10
      BSTOP
      BSTART COND, 64
      setc.geui s3, 0xfb2<<3
      BSTOP
      BSTART COND, 64
      setc.geui s5, 0x186<<13
      BSTOP
      BSTART COND, 64
      setc.geui x1, 0x305<<6
      BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x181000000}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geui t#1, 0xc08<<21
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.geui t#2, 0xc08<<21
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.geui t#3, 0xc08<<21
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geui t#4, 0xc08<<21
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geui u#1, 0xc08<<21
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.geui u#2, 0xc08<<21
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.geui u#3, 0xc08<<21
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geui u#4, 0xc08<<21
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1}
    run: setc.geui a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; setc.geui a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; setc.geui a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; setc.geui a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; setc.geui a0, 1
  - name: no bundle and no source
    run: setc.geui u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.geui a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.geui a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.geui a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; setc.geui a0, 1; BSTOP; BSTART.FP COND, 32; setc.geui a0, 1; BSTOP
    expect: {tpc: 0x1c0}
