id: PTO-AVS-BRU-HL-SETC-EQI-BOUND-001
summary: "HL.SETC.EQI: limits, single bits, every code, missing entries"
instruction: HL.SETC.EQI
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  hl.setc.eqi sp, 0
  BSTOP
  BSTART COND, 64
  hl.setc.eqi a0, 1
  BSTOP
  BSTART COND, 64
  hl.setc.eqi a1, -1
  BSTOP
  BSTART COND, 64
  hl.setc.eqi a2, 0x7fffff
  BSTOP
  BSTART COND, 64
  hl.setc.eqi a3, -0x800000
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to -1 and -1
    given: {a0: 1, a1: -1}
    run: BSTART COND, 64; hl.setc.eqi sp, 0; BSTOP; BSTART COND, 64; hl.setc.eqi a0, 1; BSTOP; BSTART COND, 64; hl.setc.eqi a1, -1; BSTOP
    expect: {tpc: 0x280}
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.eqi sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.eqi sp, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a1, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a2, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a3, 0
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a3, 1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a3, -1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a3, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a3, -0x800000
      BSTOP
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0xffffffff80000000, a2: 0x100000000}
    run: |
      BSTART COND, 64
      hl.setc.eqi sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a2, 1
      BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6724878ddd511194, a0: 0x98db787222aeee6b}
    run: |
      BSTART COND, 64
      hl.setc.eqi sp, 0x7b594a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi sp, -0x7b594b
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, 0x7b594a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, -0x7b594b
      BSTOP
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffff, a3: 0xffffffffff800000}
    expect: {tpc: 0x380}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: -2, a2: 0x7ffffe, a3: 0xffffffffff7fffff}
- rule: Any one bit is enough to decide
  run: |
    BSTART COND, 64
    hl.setc.eqi sp, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi a0, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi a1, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi a2, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi a3, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi a4, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi a5, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi a6, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi a7, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi ra, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s0, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s1, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s2, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s3, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s4, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s5, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s6, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s7, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi s8, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi x0, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi x1, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi x2, 0x59b22a
    BSTOP
    BSTART COND, 64
    hl.setc.eqi x3, 0x59b22a
    BSTOP
  cases:
  - name: a difference only in bit 0 to 22
    given: {sp: 0x59b22b, a0: 0x59b228, a1: 0x59b22e, a2: 0x59b222, a3: 0x59b23a, a4: 0x59b20a, a5: 0x59b26a, a6: 0x59b2aa, a7: 0x59b32a, ra: 0x59b02a, s0: 0x59b62a, s1: 0x59ba2a, s2: 0x59a22a, s3: 0x59922a, s4: 0x59f22a, s5: 0x59322a, s6: 0x58b22a, s7: 0x5bb22a, s8: 0x5db22a, x0: 0x51b22a, x1: 0x49b22a, x2: 0x79b22a, x3: 0x19b22a}
  - name: a difference only in bit 23 to 45
    given: {sp: 0xd9b22a, a0: 0x159b22a, a1: 0x259b22a, a2: 0x459b22a, a3: 0x859b22a, a4: 0x1059b22a, a5: 0x2059b22a, a6: 0x4059b22a, a7: 0x8059b22a, ra: 0x10059b22a, s0: 0x20059b22a, s1: 0x40059b22a, s2: 0x80059b22a, s3: 0x100059b22a, s4: 0x200059b22a, s5: 0x400059b22a, s6: 0x800059b22a, s7: 0x1000059b22a, s8: 0x2000059b22a, x0: 0x4000059b22a, x1: 0x8000059b22a, x2: 0x10000059b22a, x3: 0x20000059b22a}
  - name: a difference only in bit 46 to 63
    given: {sp: 0x40000059b22a, a0: 0x80000059b22a, a1: 0x100000059b22a, a2: 0x200000059b22a, a3: 0x400000059b22a, a4: 0x800000059b22a, a5: 0x1000000059b22a, a6: 0x2000000059b22a, a7: 0x4000000059b22a, ra: 0x8000000059b22a, s0: 0x10000000059b22a, s1: 0x20000000059b22a, s2: 0x40000000059b22a, s3: 0x80000000059b22a, s4: 0x100000000059b22a, s5: 0x200000000059b22a, s6: 0x400000000059b22a, s7: 0x800000000059b22a}
    run: |
      BSTART COND, 64
      hl.setc.eqi sp, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a1, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a2, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a3, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a4, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a5, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a6, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a7, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi ra, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s0, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s1, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s2, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s3, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s4, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s5, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s6, 0x59b22a
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s7, 0x59b22a
      BSTOP
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xfffffffeffa64dd4, a0: 0x7fffffff7fa64dd5}
    run: BSTART COND, 64; hl.setc.eqi sp, -0x59b22b; BSTOP; BSTART COND, 64; hl.setc.eqi a0, -0x59b22b; BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x59b22a, a0: 0xffffffffffa64dd5}
    run: BSTART COND, 64; hl.setc.eqi sp, 0x59b22a; BSTOP; BSTART COND, 64; hl.setc.eqi a0, -0x59b22b; BSTOP
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xfffe94da67fffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.eqi t#1, -0x5ac966<<26; BSTOP
    expect: {t: [0xfffe94da67ffffff]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x2372127fffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; hl.setc.eqi t#2, 0x46e425<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0x23721280000000]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0xffffffffffe74b0f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.eqi t#3, -0x18b4f<<4; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0xffffffffffe74b10]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x294b77ff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.eqi t#4, 0x14a5bc<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x294b7800]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0xffffffe2890f3fff}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.eqi u#1, -0x75dbc3<<14; BSTOP
    expect: {tpc: 0x17c, u: [0xffffffe2890f4000]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x32bea67fffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.eqi u#2, 0x657d4d<<19; BSTOP
    expect: {u: [28, 0x32bea67ffff]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0xffffab953fffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.eqi u#3, -0x546ac0<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0xffffab9540000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0xfff92367bffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.eqi u#4, -0x36e4c2<<29; BSTOP
    expect: {u: [28, 29, 30, 0xfff92367bfffffff]}
  - name: turns 0 to 22
    given: {sp: 0xc6087f, a0: -1, a1: 0xfff, a7: 0xfffffffef47a63ff, ra: 0xffffffcf99f37fff, s0: 0xfffffa6d5a7fffff, s2: 0xa1e1c3fffffff, s3: 0xfffffffffed8fbaf, s7: 0x108e477fffff, s8: 0xfff8f6d4bfffffff, x0: 0x9dc1cd, x3: 0x3b09c0ffff}
    run: |
      BSTART COND, 64
      hl.setc.eqi sp, 0x318220<<2
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a0, 0<<7
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a1, 1<<12
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a7, -0x42e167<<10
      BSTOP
      BSTART COND, 64
      hl.setc.eqi ra, -0x60cc19<<15
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s0, -0x592a58<<20
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s2, 0x287871<<30
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s3, -0x24e08a<<3
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s7, 0x211c8f<<23
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s8, -0x7092b4<<28
      BSTOP
      BSTART COND, 64
      hl.setc.eqi x0, 0x4ee0e7<<1
      BSTOP
      BSTART COND, 64
      hl.setc.eqi x3, 0x3b09c1<<16
      BSTOP
  - name: turns 3 to 23
    given: {sp: 0xfffff210d1000000, a2: 0xfffffffffffe0000, a3: 0x1fffffc00000, a4: 0xfffc000000000000, a5: 0x4fceae, a6: 0xf5849e0, s1: 0xadc4c2000000, s4: 0x3f7cf100, s5: 0xe68ff8000, s6: 0xa522840000, x1: 0xfffffffff5f72140, x2: 0x3c48c3800}
    run: |
      BSTART COND, 64
      hl.setc.eqi a2, -1<<17
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a3, 0x7fffff<<22
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a4, -0x800000<<27
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a5, 0x4fceae
      BSTOP
      BSTART COND, 64
      hl.setc.eqi a6, 0x7ac24f<<5
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s1, 0x56e261<<25
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s4, 0x3f7cf1<<8
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s5, 0x7347fc<<13
      BSTOP
      BSTART COND, 64
      hl.setc.eqi s6, 0x2948a1<<18
      BSTOP
      BSTART COND, 64
      hl.setc.eqi x1, -0x28237b<<6
      BSTOP
      BSTART COND, 64
      hl.setc.eqi x2, 0x789187<<11
      BSTOP
      BSTART COND, 64
      hl.setc.eqi sp, -0x6f7978<<21
      BSTOP
    expect: {tpc: 0x700}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xffffffeef5fcffff}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.eqi t#1, -0x221406<<15
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; hl.setc.eqi t#2, -0x221406<<15
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.eqi t#3, -0x221406<<15
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.eqi t#4, -0x221406<<15
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.eqi u#1, -0x221406<<15
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; hl.setc.eqi u#2, -0x221406<<15
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.eqi u#3, -0x221406<<15
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.eqi u#4, -0x221406<<15
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
