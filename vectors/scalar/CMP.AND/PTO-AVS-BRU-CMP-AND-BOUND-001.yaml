id: PTO-AVS-BRU-CMP-AND-BOUND-001
summary: CMP.AND at the limits of its operands, and where it faults
instruction: CMP.AND
origin: avs fill, with the model's results
run: cmp.and a0, a1, ->a2
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
  cases:
  - name: no bit shared with 0
    given: {a0: -1}
    expect: {a2: 0}
  - name: the top bit shared with 0
    expect: {a2: 0}
  - name: no bit shared with 1
    given: {a0: -2, a1: 1}
    expect: {a2: 0}
  - name: the top bit shared with 1
    given: {a0: 1, a1: 1}
    expect: {a2: 1}
  - name: no bit shared with -1
    given: {a1: -1}
    expect: {a2: 0}
  - name: the top bit shared with -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 1}
  - name: no bit shared with the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the top bit shared with the largest
    given: {a0: 0x4000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: no bit shared with the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: the top bit shared with the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 1}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 1}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: One bit of the left operand is enough to decide
  given: {a2: -91}
  expect: {a2: 1}
  cases:
  - name: left bit 0
    given: {a0: 1, a1: 1}
  - name: left bit 1
    given: {a0: 2, a1: 2}
  - name: left bit 2
    given: {a0: 4, a1: 4}
  - name: left bit 3
    given: {a0: 8, a1: 8}
  - name: left bit 4
    given: {a0: 16, a1: 16}
  - name: left bit 5
    given: {a0: 32, a1: 32}
  - name: left bit 6
    given: {a0: 64, a1: 64}
  - name: left bit 7
    given: {a0: 0x80, a1: 0x80}
  - name: left bit 8
    given: {a0: 0x100, a1: 0x100}
  - name: left bit 9
    given: {a0: 0x200, a1: 0x200}
  - name: left bit 10
    given: {a0: 0x400, a1: 0x400}
  - name: left bit 11
    given: {a0: 0x800, a1: 0x800}
  - name: left bit 12
    given: {a0: 0x1000, a1: 0x1000}
  - name: left bit 13
    given: {a0: 0x2000, a1: 0x2000}
  - name: left bit 14
    given: {a0: 0x4000, a1: 0x4000}
  - name: left bit 15
    given: {a0: 0x8000, a1: 0x8000}
  - name: left bit 16
    given: {a0: 0x10000, a1: 0x10000}
  - name: left bit 17
    given: {a0: 0x20000, a1: 0x20000}
  - name: left bit 18
    given: {a0: 0x40000, a1: 0x40000}
  - name: left bit 19
    given: {a0: 0x80000, a1: 0x80000}
  - name: left bit 20
    given: {a0: 0x100000, a1: 0x100000}
  - name: left bit 21
    given: {a0: 0x200000, a1: 0x200000}
  - name: left bit 22
    given: {a0: 0x400000, a1: 0x400000}
  - name: left bit 23
    given: {a0: 0x800000, a1: 0x800000}
  - name: left bit 24
    given: {a0: 0x1000000, a1: 0x1000000}
  - name: left bit 25
    given: {a0: 0x2000000, a1: 0x2000000}
  - name: left bit 26
    given: {a0: 0x4000000, a1: 0x4000000}
  - name: left bit 27
    given: {a0: 0x8000000, a1: 0x8000000}
  - name: left bit 28
    given: {a0: 0x10000000, a1: 0x10000000}
  - name: left bit 29
    given: {a0: 0x20000000, a1: 0x20000000}
  - name: left bit 30
    given: {a0: 0x40000000, a1: 0x40000000}
  - name: left bit 31
    given: {a0: 0x80000000, a1: 0x80000000}
  - name: left bit 32
    given: {a0: 0x100000000, a1: 0x100000000}
  - name: left bit 33
    given: {a0: 0x200000000, a1: 0x200000000}
  - name: left bit 34
    given: {a0: 0x400000000, a1: 0x400000000}
  - name: left bit 35
    given: {a0: 0x800000000, a1: 0x800000000}
  - name: left bit 36
    given: {a0: 0x1000000000, a1: 0x1000000000}
  - name: left bit 37
    given: {a0: 0x2000000000, a1: 0x2000000000}
  - name: left bit 38
    given: {a0: 0x4000000000, a1: 0x4000000000}
  - name: left bit 39
    given: {a0: 0x8000000000, a1: 0x8000000000}
  - name: left bit 40
    given: {a0: 0x10000000000, a1: 0x10000000000}
  - name: left bit 41
    given: {a0: 0x20000000000, a1: 0x20000000000}
  - name: left bit 42
    given: {a0: 0x40000000000, a1: 0x40000000000}
  - name: left bit 43
    given: {a0: 0x80000000000, a1: 0x80000000000}
  - name: left bit 44
    given: {a0: 0x100000000000, a1: 0x100000000000}
  - name: left bit 45
    given: {a0: 0x200000000000, a1: 0x200000000000}
  - name: left bit 46
    given: {a0: 0x400000000000, a1: 0x400000000000}
  - name: left bit 47
    given: {a0: 0x800000000000, a1: 0x800000000000}
  - name: left bit 48
    given: {a0: 0x1000000000000, a1: 0x1000000000000}
  - name: left bit 49
    given: {a0: 0x2000000000000, a1: 0x2000000000000}
  - name: left bit 50
    given: {a0: 0x4000000000000, a1: 0x4000000000000}
  - name: left bit 51
    given: {a0: 0x8000000000000, a1: 0x8000000000000}
  - name: left bit 52
    given: {a0: 0x10000000000000, a1: 0x10000000000000}
  - name: left bit 53
    given: {a0: 0x20000000000000, a1: 0x20000000000000}
  - name: left bit 54
    given: {a0: 0x40000000000000, a1: 0x40000000000000}
  - name: left bit 55
    given: {a0: 0x80000000000000, a1: 0x80000000000000}
  - name: left bit 56
    given: {a0: 0x100000000000000, a1: 0x100000000000000}
  - name: left bit 57
    given: {a0: 0x200000000000000, a1: 0x200000000000000}
  - name: left bit 58
    given: {a0: 0x400000000000000, a1: 0x400000000000000}
  - name: left bit 59
    given: {a0: 0x800000000000000, a1: 0x800000000000000}
  - name: left bit 60
    given: {a0: 0x1000000000000000, a1: 0x1000000000000000}
  - name: left bit 61
    given: {a0: 0x2000000000000000, a1: 0x2000000000000000}
  - name: left bit 62
    given: {a0: 0x4000000000000000, a1: 0x4000000000000000}
  - name: left bit 63
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  run: cmp.and a0, a1.sw, ->a2
  cases:
  - name: no bit shared with a negative word
    given: {a0: 0x837a20bc4db74379, a1: 0x7c85df43b248bc86}
    run: cmp.and a0, a1, ->a2
    expect: {a2: 0}
  - name: the top bit shared with a negative word
    given: {a0: 0x4000000000000000, a1: 0x7c85df43b248bc86}
    run: cmp.and a0, a1, ->a2
    expect: {a2: 1}
  - name: no bit shared with a negative word, .sw
    given: {a0: 0x4197665c, a1: 0x14d634d9be6899a3}
    expect: {a2: 0}
  - name: the top bit shared with a negative word, .sw
    given: {a0: 0x8000000000000000, a1: 0x14d634d9be6899a3}
    expect: {a2: 1}
  - name: no bit shared with a positive word, .sw
    given: {a0: 0xffffffffb1159df6, a1: 0xed35a9434eea6209}
    expect: {a2: 0}
  - name: the top bit shared with a positive word, .sw
    given: {a0: 0x40000000, a1: 0xed35a9434eea6209}
    expect: {a2: 1}
  - name: no bit shared with a negative word, .uw
    given: {a0: 0xffffffff4b97681a, a1: 0xf2b87e9b46897e5}
    run: cmp.and a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: the top bit shared with a negative word, .uw
    given: {a0: 0x80000000, a1: 0xf2b87e9b46897e5}
    run: cmp.and a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: no bit shared with a positive word, .uw
    given: {a0: 0xffffffff9559c4b9, a1: 0x846f78116aa63b46}
    run: cmp.and a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: the top bit shared with a positive word, .uw
    given: {a0: 0x40000000, a1: 0x846f78116aa63b46}
    run: cmp.and a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: no bit shared with a negative word, .not
    given: {a0: 0x381c303784757b61, a1: 0x381c303784757b61}
    run: cmp.and a0, a1.not, ->a2
    expect: {a2: 0}
  - name: the top bit shared with a negative word, .not
    given: {a0: 0x8000000000000000, a1: 0x381c303784757b61}
    run: cmp.and a0, a1.not, ->a2
    expect: {a2: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 1], u: [28, 29, 30, 0x7c4e32a981c8c7a1]}
    run: cmp.and t#4, u#4.uw, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x498c0375fc454966], u: [28, 29, 30, 0x3bab699], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.and u#4, t#4.sw, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xffffffff574fdd7d, 0xb1fa38c9a8b02282]}
    run: cmp.and u#1, u#2.uw, ->u
    expect: {u: [0, 0xffffffff574fdd7d, 0xb1fa38c9a8b02282]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x884ac704c41dfca5, x3: 0xc41dfca5}
    run: cmp.and x3, a0.uw, ->x3
    expect: {x3: 1}
  - name: RegDst is SrcR
    given: {a0: 2, x3: 0x7e69ab9acdfcb98e}
    run: cmp.and a0, x3.uw, ->x3
    expect: {x3: 1}
  - name: one register in every source
    given: {a0: -91, x3: 0x1141ef819882acc}
    run: cmp.and x3, x3.uw, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x63d9b1dfed1a80da, a1: -91}
    run: cmp.and zero, a0.uw, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 1, a1: -91}
    run: cmp.and a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xfc29c1679a447fe3, a1: 0x3d63e9865bb801c}
    run: cmp.and a0, a1.not, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xac44527554b66cea, a1: 0xac44527554b66cea, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.and a0, a1, ->discard24
      cmp.and a0, a1, ->discard29
      cmp.and a0, a1, ->discard27
      cmp.and a0, a1, ->discard26
      cmp.and a0, a1, ->discard25
      cmp.and a0, a1, ->discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x884a17732df5eae9, 30, 31]}
    run: cmp.and t#1, u#2.sw, ->a0
  - name: SrcR finds no u#1
    given: {t: [1, 25, 26, 27]}
    run: cmp.and t#1, u#1.sw, ->a0
