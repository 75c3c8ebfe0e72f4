id: PTO-AVS-BRU-SETC-AND-BOUND-001
summary: "SETC.AND: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.AND
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.and sp, a0
  BSTOP
  BSTART COND, 64
  setc.and a1, a0
  BSTOP
  BSTART COND, 64
  setc.and a2, a0
  BSTOP
  BSTART COND, 64
  setc.and a3, a0
  BSTOP
  BSTART COND, 64
  setc.and a4, a0
  BSTOP
  BSTART COND, 64
  setc.and a5, a0
  BSTOP
  BSTART COND, 64
  setc.and a6, a0
  BSTOP
  BSTART COND, 64
  setc.and a7, a0
  BSTOP
  BSTART COND, 64
  setc.and ra, a0
  BSTOP
  BSTART COND, 64
  setc.and s0, a0
  BSTOP
  BSTART COND, 64
  setc.and s1, a0
  BSTOP
  BSTART COND, 64
  setc.and s2, a0
  BSTOP
  BSTART COND, 64
  setc.and s3, a0
  BSTOP
  BSTART COND, 64
  setc.and s4, a0
  BSTOP
  BSTART COND, 64
  setc.and s5, a0
  BSTOP
  BSTART COND, 64
  setc.and s6, a0
  BSTOP
  BSTART COND, 64
  setc.and s7, a0
  BSTOP
  BSTART COND, 64
  setc.and s8, a0
  BSTOP
  BSTART COND, 64
  setc.and x0, a0
  BSTOP
  BSTART COND, 64
  setc.and x1, a0
  BSTOP
  BSTART COND, 64
  setc.and x2, a0
  BSTOP
expect: {fault: BundleControl}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: 0x8000000000000000}
  expect: {}
  cases:
  - name: the limits, 0 and 0 to the smallest and the largest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.and sp, sp
      BSTOP
      BSTART COND, 64
      setc.and sp, a0
      BSTOP
      BSTART COND, 64
      setc.and sp, a1
      BSTOP
      BSTART COND, 64
      setc.and sp, a2
      BSTOP
      BSTART COND, 64
      setc.and sp, a3
      BSTOP
      BSTART COND, 64
      setc.and a0, sp
      BSTOP
      BSTART COND, 64
      setc.and a0, a3
      BSTOP
      BSTART COND, 64
      setc.and a1, sp
      BSTOP
      BSTART COND, 64
      setc.and a2, sp
      BSTOP
      BSTART COND, 64
      setc.and a2, a3
      BSTOP
      BSTART COND, 64
      setc.and a3, sp
      BSTOP
      BSTART COND, 64
      setc.and a3, a0
      BSTOP
      BSTART COND, 64
      setc.and a3, a2
      BSTOP
  - name: the limits, 1 and 1 to the smallest and the smallest
    given: {sp: 1, a0: -1, a1: 0x7fffffffffffffff}
    run: |
      BSTART COND, 64
      setc.and sp, sp
      BSTOP
      BSTART COND, 64
      setc.and sp, a0
      BSTOP
      BSTART COND, 64
      setc.and sp, a1
      BSTOP
      BSTART COND, 64
      setc.and a0, sp
      BSTOP
      BSTART COND, 64
      setc.and a0, a0
      BSTOP
      BSTART COND, 64
      setc.and a0, a1
      BSTOP
      BSTART COND, 64
      setc.and a0, a2
      BSTOP
      BSTART COND, 64
      setc.and a1, sp
      BSTOP
      BSTART COND, 64
      setc.and a1, a0
      BSTOP
      BSTART COND, 64
      setc.and a1, a1
      BSTOP
      BSTART COND, 64
      setc.and a2, a0
      BSTOP
      BSTART COND, 64
      setc.and a2, a2
      BSTOP
    expect: {tpc: 0x700}
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a1: 0xffffffff, a2: 0x80000000, a3: 0xffffffff80000000, a4: -1, a5: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.and sp, a0
      BSTOP
      BSTART COND, 64
      setc.and a1, a0
      BSTOP
      BSTART COND, 64
      setc.and a2, a2
      BSTOP
      BSTART COND, 64
      setc.and a3, a4
      BSTOP
      BSTART COND, 64
      setc.and a5, a5
      BSTOP
    expect: {tpc: 0x380}
  - name: where the halves meet, bit 32 and 1 to 0 and the smallest doubleword
    given: {sp: 0x100000000, a0: 1}
    run: BSTART COND, 64; setc.and sp, a0; BSTOP; BSTART COND, 64; setc.and a0, sp; BSTOP; BSTART COND, 64; setc.and a1, a2; BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x653ff33425a01a30, a0: 0x6d1223046bd8bf91, a1: 0x92eddcfb9427406e, a2: 0x9ac00ccbda5fe5cf}
    run: |
      BSTART COND, 64
      setc.and sp, a0
      BSTOP
      BSTART COND, 64
      setc.and sp, a1
      BSTOP
      BSTART COND, 64
      setc.and a2, a0
      BSTOP
      BSTART COND, 64
      setc.and a2, a1
      BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, no bit of 0 to no bit of the smallest
    given: {sp: -1, a1: -2, a2: 1, a3: 0x8000000000000000, a4: 0x7fffffffffffffff}
    run: |
      BSTART COND, 64
      setc.and sp, a0
      BSTOP
      BSTART COND, 64
      setc.and a0, a0
      BSTOP
      BSTART COND, 64
      setc.and a1, a2
      BSTOP
      BSTART COND, 64
      setc.and a0, sp
      BSTOP
      BSTART COND, 64
      setc.and a3, a4
      BSTOP
      BSTART COND, 64
      setc.and a4, a3
      BSTOP
  - name: at the edge, the top bit of 1 to the top bit of the smallest
    given: {sp: 1, a0: 0x8000000000000000, a1: -1, a2: 0x4000000000000000, a3: 0x7fffffffffffffff}
    run: |
      BSTART COND, 64
      setc.and sp, sp
      BSTOP
      BSTART COND, 64
      setc.and a0, a1
      BSTOP
      BSTART COND, 64
      setc.and a2, a3
      BSTOP
      BSTART COND, 64
      setc.and a0, a0
      BSTOP
    expect: {tpc: 0x300}
- rule: Any one bit is enough to decide
  given: {sp: -1, a0: -1}
  expect: {tpc: 0xb80}
  cases:
  - name: only left's bit 0 to 20
    given: {sp: 1, a1: 2, a2: 4, a3: 8, a4: 16, a5: 32, a6: 64, a7: 0x80, ra: 0x100, s0: 0x200, s1: 0x400, s2: 0x800, s3: 0x1000, s4: 0x2000, s5: 0x4000, s6: 0x8000, s7: 0x10000, s8: 0x20000, x0: 0x40000, x1: 0x80000, x2: 0x100000}
  - name: only left's bit 21 to 41
    given: {sp: 0x200000, a1: 0x400000, a2: 0x800000, a3: 0x1000000, a4: 0x2000000, a5: 0x4000000, a6: 0x8000000, a7: 0x10000000, ra: 0x20000000, s0: 0x40000000, s1: 0x80000000, s2: 0x100000000, s3: 0x200000000, s4: 0x400000000, s5: 0x800000000, s6: 0x1000000000, s7: 0x2000000000, s8: 0x4000000000, x0: 0x8000000000, x1: 0x10000000000, x2: 0x20000000000}
  - name: only left's bit 42 to 62
    given: {sp: 0x40000000000, a1: 0x80000000000, a2: 0x100000000000, a3: 0x200000000000, a4: 0x400000000000, a5: 0x800000000000, a6: 0x1000000000000, a7: 0x2000000000000, ra: 0x4000000000000, s0: 0x8000000000000, s1: 0x10000000000000, s2: 0x20000000000000, s3: 0x40000000000000, s4: 0x80000000000000, s5: 0x100000000000000, s6: 0x200000000000000, s7: 0x400000000000000, s8: 0x800000000000000, x0: 0x1000000000000000, x1: 0x2000000000000000, x2: 0x4000000000000000}
  - name: only left's bit 63
    given: {sp: 0x8000000000000000}
    run: BSTART COND, 64; setc.and sp, a0; BSTOP
    expect: {tpc: 0x180}
  - name: only right's bit 0 to 20
    given: {a0: 1, a1: 2, a2: 4, a3: 8, a4: 16, a5: 32, a6: 64, a7: 0x80, ra: 0x100, s0: 0x200, s1: 0x400, s2: 0x800, s3: 0x1000, s4: 0x2000, s5: 0x4000, s6: 0x8000, s7: 0x10000, s8: 0x20000, x0: 0x40000, x1: 0x80000, x2: 0x100000}
    run: &run1 |
      BSTART COND, 64
      setc.and sp, a0
      BSTOP
      BSTART COND, 64
      setc.and sp, a1
      BSTOP
      BSTART COND, 64
      setc.and sp, a2
      BSTOP
      BSTART COND, 64
      setc.and sp, a3
      BSTOP
      BSTART COND, 64
      setc.and sp, a4
      BSTOP
      BSTART COND, 64
      setc.and sp, a5
      BSTOP
      BSTART COND, 64
      setc.and sp, a6
      BSTOP
      BSTART COND, 64
      setc.and sp, a7
      BSTOP
      BSTART COND, 64
      setc.and sp, ra
      BSTOP
      BSTART COND, 64
      setc.and sp, s0
      BSTOP
      BSTART COND, 64
      setc.and sp, s1
      BSTOP
      BSTART COND, 64
      setc.and sp, s2
      BSTOP
      BSTART COND, 64
      setc.and sp, s3
      BSTOP
      BSTART COND, 64
      setc.and sp, s4
      BSTOP
      BSTART COND, 64
      setc.and sp, s5
      BSTOP
      BSTART COND, 64
      setc.and sp, s6
      BSTOP
      BSTART COND, 64
      setc.and sp, s7
      BSTOP
      BSTART COND, 64
      setc.and sp, s8
      BSTOP
      BSTART COND, 64
      setc.and sp, x0
      BSTOP
      BSTART COND, 64
      setc.and sp, x1
      BSTOP
      BSTART COND, 64
      setc.and sp, x2
      BSTOP
  - name: only right's bit 21 to 41
    given: {a0: 0x200000, a1: 0x400000, a2: 0x800000, a3: 0x1000000, a4: 0x2000000, a5: 0x4000000, a6: 0x8000000, a7: 0x10000000, ra: 0x20000000, s0: 0x40000000, s1: 0x80000000, s2: 0x100000000, s3: 0x200000000, s4: 0x400000000, s5: 0x800000000, s6: 0x1000000000, s7: 0x2000000000, s8: 0x4000000000, x0: 0x8000000000, x1: 0x10000000000, x2: 0x20000000000}
    run: *run1
  - name: only right's bit 42 to 62
    given: {a0: 0x40000000000, a1: 0x80000000000, a2: 0x100000000000, a3: 0x200000000000, a4: 0x400000000000, a5: 0x800000000000, a6: 0x1000000000000, a7: 0x2000000000000, ra: 0x4000000000000, s0: 0x8000000000000, s1: 0x10000000000000, s2: 0x20000000000000, s3: 0x40000000000000, s4: 0x80000000000000, s5: 0x100000000000000, s6: 0x200000000000000, s7: 0x400000000000000, s8: 0x800000000000000, x0: 0x1000000000000000, x1: 0x2000000000000000, x2: 0x4000000000000000}
    run: *run1
  - name: only right's bit 63
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; setc.and sp, a0; BSTOP
    expect: {tpc: 0x180}
- rule: Each code of each field means what it should
  expect: {tpc: 0x480}
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0x6541576f4ce63f9c, x3: 0xffffffffb319c061}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.and t#1, u#2.uw; BSTOP
    expect: {t: [0xffffffffb319c062], u: [28, 0x6541576f4ce63f9d]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0x20ff805c9d0c2fcd, x3: 0xdf007fa362f3d030}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.and t#2, u#3.not; BSTOP
    expect: {tpc: 0x16c, t: [24, 0xdf007fa362f3d031], u: [28, 29, 0x20ff805c9d0c2fce]}
  - name: turn 26
    given: {tpc: 0xe4, x3: 0x7d1358b06d0e341d}
    run: |
      BSTART COND, 64
      addi zero, 2, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x3, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.and t#3, u#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 2], u: [28, 29, 30, 0x7d1358b06d0e341e]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0x650828f1dc26b350, x3: 0xffffffffdc26b350}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; setc.and t#4, t#1.sw; BSTOP
    expect: {tpc: 0x170, t: [0x650828f1dc26b351, 25, 26, 0xffffffffdc26b351]}
  - name: turn 28
    given: {tpc: 0xf4, x3: 0x7104f9c66a05a1c9}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi zero, 2, ->u; setc.and u#1, t#2.uw; BSTOP
    expect: {tpc: 0x174, t: [24, 0x7104f9c66a05a1ca], u: [2]}
  - name: turn 29
    given: {tpc: 0xec, x3: 0x189ab3bb3b7b5415}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi zero, 1, ->u; addi zero, 28, ->u; setc.and u#2, t#3.not; BSTOP
    expect: {tpc: 0x16c, t: [24, 25, 0x189ab3bb3b7b5416], u: [28, 1]}
  - name: turn 30
    given: {tpc: 0xe4, x3: 0xe6b2aa96ad800910}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.and u#3, t#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 26, 0xe6b2aa96ad800911], u: [28, 29, 1]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0xf694b8e66705a153, x3: 0x6705a153}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; setc.and u#4, u#1.sw; BSTOP
    expect: {tpc: 0x170, u: [0xf694b8e66705a154, 29, 30, 0x6705a154]}
  - name: turns 0 to 9
    given: {sp: 0xe7a47e3d, a0: 0xd73ba5362285d890, a2: 0xffffffffafcbedb0, a3: 1, a4: 0x92fc3ecb33039f47, a5: 1, ra: 1, s2: 0xa5b33ea2e7a47e3d, s3: 0x28c45ac9dd7a276f, s5: 0x387aa400afcbedb0, s6: 0xed858ff53fe3bb9, s7: 0x6d03c134ccfc60b8, s8: 0xc8f9b92df4a5376b, x2: 0x286344e89a47c6e4}
    run: |
      BSTART COND, 64
      setc.and sp, s2.uw
      BSTOP
      BSTART COND, 64
      setc.and a0, s3.not
      BSTOP
      BSTART COND, 64
      setc.and a2, s5.sw
      BSTOP
      BSTART COND, 64
      setc.and a3, s6.uw
      BSTOP
      BSTART COND, 64
      setc.and a4, s7.not
      BSTOP
      BSTART COND, 64
      setc.and a5, s8
      BSTOP
      BSTART COND, 64
      setc.and ra, x2.not
      BSTOP
  - name: turns 11 to 21
    given: {sp: 0xb3edd3fcc0ca59c7, a0: 0x706c384a1a690897, a1: 0x24f62b18997a846e, a3: 0xbe0c4f00e109b2c5, a4: 0x86584973746fa46d, a5: 0xcad66869976ddec3, s0: 0x792ed063c0e8b579, s1: 1, s2: 1, s3: 0xdb09d4e766857b91, s5: 0xffffffffe109b2c5, s6: 0x746fa46d, s7: 4, x2: 0x86d12f9c3f174a86}
    run: |
      BSTART COND, 64
      setc.and s1, sp.sw
      BSTOP
      BSTART COND, 64
      setc.and s2, a0.uw
      BSTOP
      BSTART COND, 64
      setc.and s3, a1.not
      BSTOP
      BSTART COND, 64
      setc.and s5, a3.sw
      BSTOP
      BSTART COND, 64
      setc.and s6, a4.uw
      BSTOP
      BSTART COND, 64
      setc.and s7, a5.not
      BSTOP
      BSTART COND, 64
      setc.and x2, s0.not
      BSTOP
  - name: turns 22
    given: {s1: 0x88b5407f368a4600, x3: 0x200}
    run: BSTART COND, 64; setc.and x3, s1; BSTOP
    expect: {tpc: 0x180}
  - name: turns 2 to 10
    given: {a1: 0x7861b016ffcce7e4, a6: 0x19447050, a7: 0xfffffffffd71ab75, s0: 0x9e2e6cdb1c3a42d0, s4: 0x879e4fe90033181b, x0: 0xe1799f04e6bb8faf, x1: 0x9bdc8665028e548a, x3: 0x61d19324e3c5bd2f}
    run: |
      BSTART COND, 64
      setc.and a1, s4
      BSTOP
      BSTART COND, 64
      setc.and a6, x0.sw
      BSTOP
      BSTART COND, 64
      setc.and a7, x1.uw
      BSTOP
      BSTART COND, 64
      setc.and s0, x3
      BSTOP
    expect: {}
  - name: turns 14 to 23
    given: {sp: 0x7743a681, a2: 0x1462920306c8af84, a6: 0x6bfc5c1de6fc5f54, a7: 0xe2a9c76704b9a606, ra: 0x71dc7777f52434d1, s2: 0x818b76c788bc597e, s4: 0xeb9d6dfcf937507b, s8: 0x9403a3e21903a0ab, x0: 0xfffffffffb4659f9, x1: 0xffffffff0adbcb2e}
    run: |
      BSTART COND, 64
      setc.and s4, a2
      BSTOP
      BSTART COND, 64
      setc.and s8, a6
      BSTOP
      BSTART COND, 64
      setc.and x0, a7.sw
      BSTOP
      BSTART COND, 64
      setc.and x1, ra.uw
      BSTOP
      BSTART COND, 64
      setc.and sp, s2.sw
      BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xffffffff89bda6d3, a1: 0x31424437642592c}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.and t#1, u#2.sw
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.and t#2, a1.sw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.and t#3, a1.sw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.and t#4, a1.sw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.and u#1, t#2.sw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.and u#2, a1.sw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.and u#3, a1.sw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.and u#4, a1.sw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0xccda75b0, a1: 0xbf3dd077ccda75b0}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.and u#1, t#1.uw
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0xccda75b0, a1: 0xbf3dd077ccda75b0}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.and a0, t#2.uw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0xccda75b0, a1: 0xbf3dd077ccda75b0}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.and a0, t#3.uw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0xccda75b0, a1: 0xbf3dd077ccda75b0}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.and a0, t#4.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0xccda75b0, a1: 0xbf3dd077ccda75b0}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.and t#1, u#1.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0xccda75b0, a1: 0xbf3dd077ccda75b0}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.and a0, u#2.uw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0xccda75b0, a1: 0xbf3dd077ccda75b0}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.and a0, u#3.uw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0xccda75b0, a1: 0xbf3dd077ccda75b0}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.and a0, u#4.uw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.and a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.and a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.and a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.and a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.and a0, a1
  - name: no bundle and no source
    run: setc.and u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.and a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.and a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.and a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; setc.and a0, a1; BSTOP; BSTART.FP COND, 32; setc.and a0, a1; BSTOP
    expect: {tpc: 0x1c0}
