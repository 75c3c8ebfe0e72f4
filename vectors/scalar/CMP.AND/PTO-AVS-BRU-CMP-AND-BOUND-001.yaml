id: PTO-AVS-BRU-CMP-AND-BOUND-001
summary: "CMP.AND: limits, single bits, every code, readiness, missing entries"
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
  cases:
  - name: only left's bit 0 to 9
    given: {sp: 1, a0: -1, a2: 2, a4: 4, a6: 8, ra: 16, s1: 32, s3: 64, s5: 0x80, s7: 0x100, x0: 0x200}
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only left's bit 10 to 19
    given: {sp: 0x400, a0: -1, a2: 0x800, a4: 0x1000, a6: 0x2000, ra: 0x4000, s1: 0x8000, s3: 0x10000, s5: 0x20000, s7: 0x40000, x0: 0x80000}
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only left's bit 20 to 29
    given: {sp: 0x100000, a0: -1, a2: 0x200000, a4: 0x400000, a6: 0x800000, ra: 0x1000000, s1: 0x2000000, s3: 0x4000000, s5: 0x8000000, s7: 0x10000000, x0: 0x20000000}
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only left's bit 30 to 39
    given: {sp: 0x40000000, a0: -1, a2: 0x80000000, a4: 0x100000000, a6: 0x200000000, ra: 0x400000000, s1: 0x800000000, s3: 0x1000000000, s5: 0x2000000000, s7: 0x4000000000, x0: 0x8000000000}
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only left's bit 40 to 49
    given: {sp: 0x10000000000, a0: -1, a2: 0x20000000000, a4: 0x40000000000, a6: 0x80000000000, ra: 0x100000000000, s1: 0x200000000000, s3: 0x400000000000, s5: 0x800000000000, s7: 0x1000000000000, x0: 0x2000000000000}
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only left's bit 50 to 59
    given: {sp: 0x4000000000000, a0: -1, a2: 0x8000000000000, a4: 0x10000000000000, a6: 0x20000000000000, ra: 0x40000000000000, s1: 0x80000000000000, s3: 0x100000000000000, s5: 0x200000000000000, s7: 0x400000000000000, x0: 0x800000000000000}
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only left's bit 60 to 63
    given: {sp: 0x1000000000000000, a0: -1, a2: 0x2000000000000000, a4: 0x4000000000000000, a6: 0x8000000000000000}
    run: cmp.and sp, a0, ->a1; cmp.and a2, a0, ->a3; cmp.and a4, a0, ->a5; cmp.and a6, a0, ->a7
    expect: {a1: 1, a3: 1, a5: 1, a7: 1}
  - name: only right's bit 0 to 9
    given: {sp: -1, a0: 1, a2: 2, a4: 4, a6: 8, ra: 16, s1: 32, s3: 64, s5: 0x80, s7: 0x100, x0: 0x200}
    run: |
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
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only right's bit 10 to 19
    given: {sp: -1, a0: 0x400, a2: 0x800, a4: 0x1000, a6: 0x2000, ra: 0x4000, s1: 0x8000, s3: 0x10000, s5: 0x20000, s7: 0x40000, x0: 0x80000}
    run: |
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
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only right's bit 20 to 29
    given: {sp: -1, a0: 0x100000, a2: 0x200000, a4: 0x400000, a6: 0x800000, ra: 0x1000000, s1: 0x2000000, s3: 0x4000000, s5: 0x8000000, s7: 0x10000000, x0: 0x20000000}
    run: |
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
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only right's bit 30 to 39
    given: {sp: -1, a0: 0x40000000, a2: 0x80000000, a4: 0x100000000, a6: 0x200000000, ra: 0x400000000, s1: 0x800000000, s3: 0x1000000000, s5: 0x2000000000, s7: 0x4000000000, x0: 0x8000000000}
    run: |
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
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only right's bit 40 to 49
    given: {sp: -1, a0: 0x10000000000, a2: 0x20000000000, a4: 0x40000000000, a6: 0x80000000000, ra: 0x100000000000, s1: 0x200000000000, s3: 0x400000000000, s5: 0x800000000000, s7: 0x1000000000000, x0: 0x2000000000000}
    run: |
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
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only right's bit 50 to 59
    given: {sp: -1, a0: 0x4000000000000, a2: 0x8000000000000, a4: 0x10000000000000, a6: 0x20000000000000, ra: 0x40000000000000, s1: 0x80000000000000, s3: 0x100000000000000, s5: 0x200000000000000, s7: 0x400000000000000, x0: 0x800000000000000}
    run: |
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
    expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  - name: only right's bit 60 to 63
    given: {sp: -1, a0: 0x1000000000000000, a2: 0x2000000000000000, a4: 0x4000000000000000, a6: 0x8000000000000000}
    run: cmp.and sp, a0, ->a1; cmp.and sp, a2, ->a3; cmp.and sp, a4, ->a5; cmp.and sp, a6, ->a7
    expect: {a1: 1, a3: 1, a5: 1, a7: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x35413af50da8eec4, a0: 0xbdb0bccd8ebce03e, a1: 8, a2: 1, a3: 1, a4: 4, a5: 1, a6: 0xf2c31ecbd48bcc8b, a7: 0xcabec50af257113b, ra: 0xbdb0bccd8ebce03e, s0: 0xeea18936b5b21fb8, s1: 0x219228ca45708f81, s2: 0x37715f7fcd31893e, s3: 0x649673af4527d3bc, s4: 0x57af8c212d4d7f6f}
    run: |
      cmp.and zero, a6.uw, ->s5
      cmp.and sp, a7.not, ->s6
      cmp.and a0, ra, ->s7
      cmp.and a1, s0.sw, ->s8
      cmp.and a2, s1.uw, ->x0
      cmp.and a3, s2.not, ->x1
      cmp.and a4, s3, ->x2
      cmp.and a5, s4.sw, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 8 to 15
    given: {a6: 0x9e860e45, a7: 2, ra: 0x721573c3e40fa726, s0: 1, s1: 0xc3c2ff4e, s2: 0x4fb423a119b1f673, s3: 1, s4: 8, s5: 0xf4f5ab0c9e860e45, s6: 0x1e9fec4d4393583d, s7: 0x721573c3e40fa726, s8: 0x6607d02a68b178fd, x0: 0xfe2daa8ac3c2ff4e, x1: 0xb04bdc5ee64e098c, x2: 0x984e61330dbe5989, x3: 0x94971486183760b8}
    run: |
      cmp.and a6, s5.uw, ->zero
      cmp.and a7, s6.not, ->sp
      cmp.and ra, s7, ->a0
      cmp.and s0, s8.sw, ->a1
      cmp.and s1, x0.uw, ->a2
      cmp.and s2, x1.not, ->a3
      cmp.and s3, x2, ->a4
      cmp.and s4, x3.sw, ->a5
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 16 to 23
    given: {sp: 0xbd25a6d79b7edafd, a0: 0xf9e2db9fb99fdb4c, a1: 0xae4bb686fd42d354, a2: 0x5c346033863d4119, a3: 0xa1937589adaea287, a4: 0x4291023cfaee3ae0, a5: 0x59de0f611f93d722, s5: 0x6bc90623, s6: 2, s7: 4, s8: 0xfffffffffd42d354, x0: 1, x1: 0x5e6c8a7652515d78, x2: 32, x3: 0x1f93d722}
    run: |
      cmp.and s5, zero.uw, ->a6
      cmp.and s6, sp.not, ->a7
      cmp.and s7, a0, ->ra
      cmp.and s8, a1.sw, ->s0
      cmp.and x0, a2.uw, ->s1
      cmp.and x1, a3.not, ->s2
      cmp.and x2, a4, ->s3
      cmp.and x3, a5.sw, ->s4
    expect: {a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1, s4: 1}
  - name: turns 24
    given: {t: [0x417bd1d8, 0xa864950b417bd1d8]}
    run: cmp.and t#1, t#2.uw, ->s5
    expect: {s5: 1}
  - name: turns 25
    given: {t: [24, 4, 0x1b32f5d4f35e294b]}
    run: cmp.and t#2, t#3.not, ->s6
    expect: {s6: 1}
  - name: turns 26
    given: {t: [24, 25, 1, 0x6db6ab2a813e5bfb]}
    run: cmp.and t#3, t#4, ->s7
    expect: {s7: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 2], u: [0xc4301768ce15320a]}
    run: cmp.and t#4, u#1.sw, ->s8
    expect: {s8: 1}
  - name: turns 28
    given: {u: [0xd2e81d03, 0xb907b4acd2e81d03]}
    run: cmp.and u#1, u#2.uw, ->x0
    expect: {x0: 1}
  - name: turns 29
    given: {u: [28, 0xdded2ea3184189a8, 0x2212d15ce7be7657]}
    run: cmp.and u#2, u#3.not, ->x1
    expect: {x1: 1}
  - name: turns 30
    given: {u: [28, 29, 0xf857c519c247340f, 0xf857c519c247340f]}
    run: cmp.and u#3, u#4, ->x2
    expect: {x2: 1}
  - name: turns 31
    given: {t: [0xe2067d7b7e262e93], u: [28, 29, 30, 0x7e262e93]}
    run: cmp.and u#4, t#1.sw, ->x3
    expect: {x3: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {a0: -91, t: [24, 25, 26], u: [28, 0xdee212c4ce9c3616, 30, 31]}
    run: cmp.and t#4, u#2, ->a0
  - name: SrcR finds no u#2
    given: {a0: -91, t: [0xf4053d90, 25, 26, 27], u: [28]}
    run: cmp.and t#1, u#2.uw, ->a0
  - name: SrcL is t#1
    given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91}
    run: cmp.and t#1, a1, ->a2
  - name: SrcL is t#2
    given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91, t: [24]}
    run: cmp.and t#2, a1, ->a2
  - name: SrcL is t#3
    given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91, t: [24, 25]}
    run: cmp.and t#3, a1, ->a2
  - name: SrcL is t#4
    given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91, t: [24, 25, 26]}
    run: cmp.and t#4, a1, ->a2
  - name: SrcL is u#1
    given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91}
    run: cmp.and u#1, a1, ->a2
  - name: SrcL is u#2
    given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91, u: [28]}
    run: cmp.and u#2, a1, ->a2
  - name: SrcL is u#3
    given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91, u: [28, 29]}
    run: cmp.and u#3, a1, ->a2
  - name: SrcL is u#4
    given: {a0: 0xef6762c8c759594f, a1: 0x10989d3738a6a6b0, a2: -91, u: [28, 29, 30]}
    run: cmp.and u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, a2: -91}
    run: cmp.and a0, t#1.uw, ->a2
  - name: SrcR is t#2
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, a2: -91, t: [24]}
    run: cmp.and a0, t#2.uw, ->a2
  - name: SrcR is t#3
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, a2: -91, t: [24, 25]}
    run: cmp.and a0, t#3.uw, ->a2
  - name: SrcR is t#4
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, a2: -91, t: [24, 25, 26]}
    run: cmp.and a0, t#4.uw, ->a2
  - name: SrcR is u#1
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, a2: -91}
    run: cmp.and a0, u#1.uw, ->a2
  - name: SrcR is u#2
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, a2: -91, u: [28]}
    run: cmp.and a0, u#2.uw, ->a2
  - name: SrcR is u#3
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, a2: -91, u: [28, 29]}
    run: cmp.and a0, u#3.uw, ->a2
  - name: SrcR is u#4
    given: {a0: 0x67eb599c, a1: 0xa6ab681467eb599c, a2: -91, u: [28, 29, 30]}
    run: cmp.and a0, u#4.uw, ->a2
