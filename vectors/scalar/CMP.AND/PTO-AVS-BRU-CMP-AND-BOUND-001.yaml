id: PTO-AVS-BRU-CMP-AND-BOUND-001
summary: "CMP.AND: limits, single bits, every code, missing entries"
instruction: CMP.AND
origin: avs fill, with the model's results
run: |
  cmp.and sp, a0, ->a1
  cmp.and a2, a0, ->a3
  cmp.and a4, a0, ->a5
  cmp.and a6, a0, ->a7
  cmp.and ra, a0, ->s0
  cmp.and s1, a0, ->s2
  cmp.and s3, a0, ->s4
  cmp.and s5, a0, ->s6
  cmp.and s7, a0, ->s8
  cmp.and x0, a0, ->x1
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      cmp.and sp, sp, ->a0
      cmp.and sp, a1, ->a2
      cmp.and sp, a3, ->a4
      cmp.and sp, a5, ->a6
      cmp.and sp, a7, ->ra
      cmp.and a1, sp, ->s0
      cmp.and a1, a1, ->s1
      cmp.and a1, a3, ->s2
      cmp.and a1, a5, ->s3
      cmp.and a1, a7, ->s4
      cmp.and a3, sp, ->s5
      cmp.and a3, a1, ->s6
      cmp.and a3, a3, ->s7
      cmp.and a3, a5, ->s8
      cmp.and a3, a7, ->x0
      cmp.and a5, sp, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s6: 1, s7: 1, s8: 1, x0: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      cmp.and sp, a0, ->a1
      cmp.and sp, a2, ->a3
      cmp.and sp, sp, ->a4
      cmp.and sp, a5, ->a6
      cmp.and a5, a7, ->ra
      cmp.and a5, a0, ->s0
      cmp.and a5, a2, ->s1
      cmp.and a5, sp, ->s2
      cmp.and a5, a5, ->s3
    expect: {a1: 1, a3: 1, a4: 1, s1: 1, s3: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      cmp.and sp, a0, ->a1
      cmp.and a2, a0, ->a3
      cmp.and a4, a4, ->a5
      cmp.and a6, a7, ->ra
      cmp.and s0, a0, ->s1
      cmp.and a0, s0, ->s2
      cmp.and s3, s3, ->s4
      cmp.and s5, s3, ->s6
    expect: {a1: 1, a3: 1, a5: 1, ra: 1, s4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x53df6ba83eb324aa, a0: 0x7b56ecd485e6344c, a2: 0x84a9132b7a19cbb3, a4: 0xac209457c14cdb55}
    run: cmp.and sp, a0, ->a1; cmp.and sp, a2, ->a3; cmp.and a4, a0, ->a5; cmp.and a4, a2, ->a6
    expect: {a1: 1, a3: 1, a5: 1, a6: 1}
  - name: at the edge, no bit of 0 to the top bit of the smallest
    given: {sp: -1, a3: -2, a4: 1, ra: 0x8000000000000000, s1: 0x7fffffffffffffff, s3: 0x4000000000000000}
    run: |
      cmp.and sp, a0, ->a1
      cmp.and a0, a0, ->a2
      cmp.and a3, a4, ->a5
      cmp.and a4, a4, ->a6
      cmp.and a0, sp, ->a7
      cmp.and ra, sp, ->s0
      cmp.and ra, s1, ->s2
      cmp.and s3, s1, ->s4
      cmp.and s1, ra, ->s5
      cmp.and ra, ra, ->s6
    expect: {a6: 1, s0: 1, s4: 1, s6: 1}
- rule: Any one bit is enough to decide
  given: {sp: -1, a0: -1, a2: 2, a4: 4, a6: 8}
  expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  cases:
  - name: only left's bit 0 to 9
    given: {sp: 1, ra: 16, s1: 32, s3: 64, s5: 0x80, s7: 0x100, x0: 0x200}
  - name: only left's bit 10 to 19
    given: {sp: 0x400, a2: 0x800, a4: 0x1000, a6: 0x2000, ra: 0x4000, s1: 0x8000, s3: 0x10000, s5: 0x20000, s7: 0x40000, x0: 0x80000}
  - name: only left's bit 20 to 29
    given: {sp: 0x100000, a2: 0x200000, a4: 0x400000, a6: 0x800000, ra: 0x1000000, s1: 0x2000000, s3: 0x4000000, s5: 0x8000000, s7: 0x10000000, x0: 0x20000000}
  - name: only left's bit 30 to 39
    given: {sp: 0x40000000, a2: 0x80000000, a4: 0x100000000, a6: 0x200000000, ra: 0x400000000, s1: 0x800000000, s3: 0x1000000000, s5: 0x2000000000, s7: 0x4000000000, x0: 0x8000000000}
  - name: only left's bit 40 to 49
    given: {sp: 0x10000000000, a2: 0x20000000000, a4: 0x40000000000, a6: 0x80000000000, ra: 0x100000000000, s1: 0x200000000000, s3: 0x400000000000, s5: 0x800000000000, s7: 0x1000000000000, x0: 0x2000000000000}
  - name: only left's bit 50 to 59
    given: {sp: 0x4000000000000, a2: 0x8000000000000, a4: 0x10000000000000, a6: 0x20000000000000, ra: 0x40000000000000, s1: 0x80000000000000, s3: 0x100000000000000, s5: 0x200000000000000, s7: 0x400000000000000, x0: 0x800000000000000}
  - name: only left's bit 60 to 63
    given: {sp: 0x1000000000000000, a2: 0x2000000000000000, a4: 0x4000000000000000, a6: 0x8000000000000000}
    run: cmp.and sp, a0, ->a1; cmp.and a2, a0, ->a3; cmp.and a4, a0, ->a5; cmp.and a6, a0, ->a7
    expect: {a1: 1, a3: 1, a5: 1, a7: 1}
  - name: only right's bit 0 to 9
    given: {a0: 1, ra: 16, s1: 32, s3: 64, s5: 0x80, s7: 0x100, x0: 0x200}
    run: &run1 |
      cmp.and sp, a0, ->a1
      cmp.and sp, a2, ->a3
      cmp.and sp, a4, ->a5
      cmp.and sp, a6, ->a7
      cmp.and sp, ra, ->s0
      cmp.and sp, s1, ->s2
      cmp.and sp, s3, ->s4
      cmp.and sp, s5, ->s6
      cmp.and sp, s7, ->s8
      cmp.and sp, x0, ->x1
  - name: only right's bit 10 to 19
    given: {a0: 0x400, a2: 0x800, a4: 0x1000, a6: 0x2000, ra: 0x4000, s1: 0x8000, s3: 0x10000, s5: 0x20000, s7: 0x40000, x0: 0x80000}
    run: *run1
  - name: only right's bit 20 to 29
    given: {a0: 0x100000, a2: 0x200000, a4: 0x400000, a6: 0x800000, ra: 0x1000000, s1: 0x2000000, s3: 0x4000000, s5: 0x8000000, s7: 0x10000000, x0: 0x20000000}
    run: *run1
  - name: only right's bit 30 to 39
    given: {a0: 0x40000000, a2: 0x80000000, a4: 0x100000000, a6: 0x200000000, ra: 0x400000000, s1: 0x800000000, s3: 0x1000000000, s5: 0x2000000000, s7: 0x4000000000, x0: 0x8000000000}
    run: *run1
  - name: only right's bit 40 to 49
    given: {a0: 0x10000000000, a2: 0x20000000000, a4: 0x40000000000, a6: 0x80000000000, ra: 0x100000000000, s1: 0x200000000000, s3: 0x400000000000, s5: 0x800000000000, s7: 0x1000000000000, x0: 0x2000000000000}
    run: *run1
  - name: only right's bit 50 to 59
    given: {a0: 0x4000000000000, a2: 0x8000000000000, a4: 0x10000000000000, a6: 0x20000000000000, ra: 0x40000000000000, s1: 0x80000000000000, s3: 0x100000000000000, s5: 0x200000000000000, s7: 0x400000000000000, x0: 0x800000000000000}
    run: *run1
  - name: only right's bit 60 to 63
    given: {a0: 0x1000000000000000, a2: 0x2000000000000000, a4: 0x4000000000000000, a6: 0x8000000000000000}
    run: cmp.and sp, a0, ->a1; cmp.and sp, a2, ->a3; cmp.and sp, a4, ->a5; cmp.and sp, a6, ->a7
    expect: {a1: 1, a3: 1, a5: 1, a7: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 4, a0: 0x9c8c3198634b2b71, a1: 0x47c723b916d51774, a2: 0xffffffff8ebce03e, a3: 8, a4: 2, a5: 2, a7: 0x6a239d7fe80c024c, ra: 0x6373ce679cb4d48e, s0: 0xb838dc46e92ae88b, s1: 0xbdb0bccd8ebce03e, s2: 0xeea18936b5b21fb8, s3: 0x219228ca45708f81, s4: 0x37715f7fcd31893e}
    run: |
      cmp.and sp, a7.uw, ->s6
      cmp.and a0, ra.not, ->s7
      cmp.and a1, s0, ->s8
      cmp.and a2, s1.sw, ->x0
      cmp.and a3, s2.uw, ->x1
      cmp.and a4, s3.not, ->x2
      cmp.and a5, s4, ->x3
    expect: {s6: 1, s7: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 4, a7: 1, ra: 0xb0a54f36179f1ba, s0: 1, s1: 0xffffffffe40fa726, s2: 1, s3: 0x1d255753c3d00b1, s5: 0x649673af4527d3bc, s6: 0x57af8c212d4d7f6f, s7: 0xf4f5ab0c9e860e45, s8: 0x1e9fec4d4393583d, x0: 0x721573c3e40fa726, x1: 0x6607d02a68b178fd, x2: 0xfe2daa8ac3c2ff4e}
    run: |
      cmp.and a6, s5.sw, ->sp
      cmp.and a7, s6.uw, ->a0
      cmp.and ra, s7.not, ->a1
      cmp.and s0, s8, ->a2
      cmp.and s1, x0.sw, ->a3
      cmp.and s2, x1.uw, ->a4
      cmp.and s3, x2.not, ->a5
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0x94971486183760b8, a0: 0xa9533833c1c2336d, a1: 0xac62a86ea2fb2df6, a2: 0xa2cb97332c7f02ae, a3: 0x26a0fed221f1a43a, a4: 0xff239e796bc90623, s4: 1, s5: 8, s6: 0xc1c2336d, s7: 1, s8: 2, x0: 2, x1: 0x6bc90623, x3: 0x984e61330dbe5989}
    run: |
      cmp.and s4, x3, ->a6
      cmp.and s5, sp.sw, ->a7
      cmp.and s6, a0.uw, ->ra
      cmp.and s7, a1.not, ->s0
      cmp.and s8, a2, ->s1
      cmp.and x0, a3.sw, ->s2
      cmp.and x1, a4.uw, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0xfffffffffd42d354, a5: 0xbd25a6d79b7edafd, a6: 0xf9e2db9fb99fdb4c, a7: 0xae4bb686fd42d354, x2: 2, x3: 4, t: [1, 0x5c346033863d4119]}
    run: cmp.and x2, a5.not, ->s4; cmp.and x3, a6, ->s5; cmp.and sp, a7.sw, ->s6; cmp.and t#1, t#2.uw, ->s7
    expect: {s4: 1, s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0x5e6c8a7652515d78, 0xa1937589adaea287]}
    run: cmp.and t#2, t#3.not, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 32, 0x4291023cfaee3ae0]}
    run: cmp.and t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0x1f93d722], u: [0x59de0f611f93d722]}
    run: cmp.and t#4, u#1.sw, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0x417bd1d8, 0xa864950b417bd1d8]}
    run: cmp.and u#1, u#2.uw, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 4, 0x1b32f5d4f35e294b]}
    run: cmp.and u#2, u#3.not, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 1, 0x6db6ab2a813e5bfb]}
    run: cmp.and u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xc4301768ce15320a], u: [28, 29, 30, 2]}
    run: cmp.and u#4, t#1.sw, ->a0
    expect: {a0: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.and t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.and t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.and t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.and t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.and u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.and u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.and u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.and u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, u: [28, 29, 30, 31]}
    run: cmp.and u#1, t#1.uw, ->a2
  - name: SrcR is t#2
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, t: [24]}
    run: cmp.and a0, t#2.uw, ->a2
  - name: SrcR is t#3
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, t: [24, 25]}
    run: cmp.and a0, t#3.uw, ->a2
  - name: SrcR is t#4
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, t: [24, 25, 26]}
    run: cmp.and a0, t#4.uw, ->a2
  - name: SrcR is u#1
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, t: [24, 25, 26, 27]}
    run: cmp.and t#1, u#1.uw, ->a2
  - name: SrcR is u#2
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, u: [28]}
    run: cmp.and a0, u#2.uw, ->a2
  - name: SrcR is u#3
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, u: [28, 29]}
    run: cmp.and a0, u#3.uw, ->a2
  - name: SrcR is u#4
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, u: [28, 29, 30]}
    run: cmp.and a0, u#4.uw, ->a2
