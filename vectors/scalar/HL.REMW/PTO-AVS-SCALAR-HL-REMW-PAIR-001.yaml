id: PTO-AVS-SCALAR-HL-REMW-PAIR-001
summary: HL.REMW with every sign, zero and overflow
instruction: HL.REMW
origin: avs fill, with the model's results
run: hl.remw a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xa1374d3772bf7e94, a1: 0xd5b656e300000106}
    expect: {a2: 0xf6, a3: 0x701ec5}
  - name: positive by negative
    given: {a0: 0xa1d369915b3dcf95, a1: 0x3e8d42dbfffffeb6}
    expect: {a2: 0xdf, a3: 0xffffffffffb93801}
  - name: negative by positive
    given: {a0: 0x5c81d00faec8e56a, a1: 0xe02a62c30000013b}
    expect: {a2: -207, a3: 0xffffffffffbdff1b}
  - name: negative by negative
    given: {a0: 0xd976b39b1e68137, a1: 0x7ef4db5bfffffe27}
    expect: {a2: 0xfffffffffffffe37, a3: 0x2a4500}
  - name: "-7 by 2"
    given: {a0: 0x164d1b67fffffff9, a1: 0x9484828b00000002}
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 0xa537a9a300000007, a1: 0x7662482ffffffffe}
    expect: {a2: 1, a3: -3}
  - name: an exact quotient
    given: {a0: 0x26ef4629ffff8533, a1: 0xadce3b59000001f3}
    expect: {a2: 0, a3: -63}
  - name: 0 by 1
    given: {a0: 0xde15417100000000, a1: 0xead4c55100000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x1244ed93ffffffff, a1: 0x8944043100000001}
    expect: {a2: 0, a3: -1}
  - name: "-1 by -1"
    given: {a0: 0x4c484403ffffffff, a1: 0x3c888cd9ffffffff}
    expect: {a2: 0, a3: 1}
  - name: "-2 by -1"
    given: {a0: 0x45cf7cb9fffffffe, a1: 0x3f0b9f85ffffffff}
    expect: {a2: 0, a3: 2}
  - name: "-1 by the largest"
    given: {a0: 0x2a97c9ddffffffff, a1: 0xc54e07837fffffff}
    expect: {a2: -1, a3: 0}
  - name: the largest by 2
    given: {a0: 0xcc96df5d7fffffff, a1: 0xe3779e5900000002}
    expect: {a2: 1, a3: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xd0ea4a4d7fffffff, a1: 0xb7ef67dd7fffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0xa61c263d7fffffff, a1: 0x639726a380000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by 1
    given: {a0: 0x143af1d380000000, a1: 0xf260618700000001}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by 3
    given: {a0: 0x73d0a73380000000, a1: 0xcf73501100000003}
    expect: {a2: -2, a3: 0xffffffffd5555556}
  - name: a wide divisor
    given: {a0: 0xa7e4d0ef46d25454, a1: 0xa7b42ce30062589d}
    expect: {a2: 0x22a37c, a3: 0xb8}
  - name: a small negative by a larger
    given: {a0: 0x6f6841d7fffffffd, a1: 0xdfd015e100000007}
    expect: {a2: -3, a3: 0}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0, a3: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xeaac958700000000, a1: 0x9b613e4f00000000}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x5f04024fffffffff, a1: 0xd230ce4b00000000}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0xeceb927f7fffffff, a1: 0xd84e021900000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x48d5e95f80000000, a1: 0x2924fdd7ffffffff}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by 0
    given: {a0: 0xffffffff80000000}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x1353376185466e9f], u: [28, 29, 30, 0x5800]}
    run: hl.remw t#4, u#4, ->u, t
    expect: {t: [0xfffffffffffe9afc, 24, 25, 26], u: [0xffffffffffffce9f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6a46], u: [28, 29, 30, 0xd4d5cff60748974b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.remw u#4, t#4, ->t, u
    expect: {t: [0x3d49, 24, 25, 26], u: [0x118b, 28, 29, 30]}
  - name: U to U
    given: {u: [0xf450962f8d387ee9, 0x7438]}
    run: hl.remw u#1, u#2, ->u, u
    expect: {u: [0xffffffffffff032c, 0xffffffffffffdd49, 0xf450962f8d387ee9, 0x7438]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x6447, a1: -91, x3: 0xedd7c212ccf6d7e5}
    run: hl.remw x3, a0, ->x3, a1
    expect: {a1: 0xffffffffffff7db6, x3: 0xffffffffffffe26b}
  - name: RegDst1 is SrcR
    given: {a0: 0x2d0c5c3ba2ae4e02, a1: -91, x3: 0x5608}
    run: hl.remw a0, x3, ->a1, x3
    expect: {a1: 0xffffffffffffc57a, x3: 0xfffffffffffeea51}
  - name: RegDst1 is SrcL
    given: {a0: 0x4a58, a1: -91, x3: 0xfb5be83e6e153a82}
    run: hl.remw x3, a0, ->a1, x3
    expect: {a1: 0x2aa, x3: 0x17b11}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xde1e84a68de395ed}
    run: hl.remw x3, x3, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0xa27c3284004d466e, a1: 0x6d91, x3: -91}
    run: hl.remw a0, a1, ->x3, x3
    expect: {x3: 0xb4}
  - name: both results to one queue
    given: {a0: 0x3f5b9ec0f18853aa, a1: 0x537f}
    run: hl.remw a0, a1, ->t, t
    expect: {t: [0xffffffffffffd3a5, 0xffffffffffffd5cf]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5173, a1: -91, a2: -91}
    run: hl.remw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x67b81ee0c98dfce1, a1: -91, a2: -91}
    run: hl.remw a0, zero, ->a1, a2
    expect: {a1: 0xffffffffc98dfce1, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xf3527935881e9869, a1: 0x49ad, a2: -91}
    run: hl.remw a0, a1, ->zero, a2
    expect: {a2: 0xfffffffffffe5f75}
  - name: RegDst1 is zero
    given: {a0: 0x486abe9b568740d8, a1: 0x79da, a2: -91}
    run: hl.remw a0, a1, ->a2, zero
    expect: {a2: 0x72ae}
  - name: discard codes
    given: {a0: 0x892524f74eaaa24f, a1: 0x6ac9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remw a0, a1, ->discard27, discard26
      hl.remw a0, a1, ->discard29, discard25
      hl.remw a0, a1, ->discard28, discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x5edfaa19242db551, 30, 31]}
    run: hl.remw t#2, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x47c97be06ba4ef1e, 25, 26, 27], u: [28, 29]}
    run: hl.remw t#1, u#3, ->a0, a1
