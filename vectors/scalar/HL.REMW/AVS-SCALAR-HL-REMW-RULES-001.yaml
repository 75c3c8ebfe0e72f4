id: AVS-SCALAR-HL-REMW-RULES-001
summary: "HL.REMW: bystanders, quotients, totality, routing, aliasing, nowhere, readiness"
instruction: HL.REMW
origin: avs fill, with the model's results
run: hl.remw a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x668c4828ea085e0a, a1: 0x574e, a2: -91, a3: -91}
  expect: {a2: 0xffffffffffffad08, a3: 0xffffffffffffbf97}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa689441b188c04c8, GLOBAL_PTR: 0x9cf5b9fe35b42469}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb16238aa36fb7e38, ETEMP_ACR0: 0xf48d9c89031ebd68, EBARG_TPC_ACR0: 0}}
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xdcd17cb7548fd92c, a1: 0xfc5cd4dd000001cd}
    expect: {a2: 0xb3, a3: 0x2ef55d}
  - name: positive by negative
    given: {a0: 0xe50c14bf4794af90, a1: 0x275b36a1fffffece}
    expect: {a2: 0xe8, a3: 0xffffffffffc41d8c}
  - name: negative by positive
    given: {a0: 0x1de84bdbaf6890c1, a1: 0xf21681e100000140}
    expect: {a2: -255, a3: 0xffffffffffbf86db}
  - name: negative by negative
    given: {a0: 0x6b66d95d895e5403, a1: 0x34917139fffffe99}
    expect: {a2: -43, a3: 0x54985e}
  - name: "-7 by 2"
    given: {a0: 0x7ea4e3f1fffffff9, a1: 0x81006e6b00000002}
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 0xa52132e300000007, a1: 0x4d8dc5cdfffffffe}
    expect: {a2: 1, a3: -3}
  - name: "-3 by 7"
    given: {a0: 0x7c90970ffffffffd, a1: 0xfeb7998d00000007}
    expect: {a2: -3, a3: 0}
  - name: "-1 by -1"
    given: {a0: 0x41178ac3ffffffff, a1: 0x26806e47ffffffff}
    expect: {a2: 0, a3: 1}
  - name: an exact quotient
    given: {a0: 0x3c3c9253ffff8533, a1: 0xfa0b492f000001f3}
    expect: {a2: 0, a3: -63}
  - name: 0 by 1
    given: {a0: 0x9940d33700000000, a1: 0xd183d68900000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x494a1b89ffffffff, a1: 0x8da5327b00000001}
    expect: {a2: 0, a3: -1}
  - name: "-2 by -1"
    given: {a0: 0xcbee04ffffffffe, a1: 0xe8dba0dffffffff}
    expect: {a2: 0, a3: 2}
  - name: "-1 by the largest"
    given: {a0: 0x11271e8fffffffff, a1: 0xc56da0097fffffff}
    expect: {a2: -1, a3: 0}
  - name: the largest by 2
    given: {a0: 0xc92037eb7fffffff, a1: 0x998972cf00000002}
    expect: {a2: 1, a3: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xae3466477fffffff, a1: 0xa041a02f7fffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0xfeaa488d7fffffff, a1: 0x694109d380000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by 1
    given: {a0: 0x1e70e7ad80000000, a1: 0xa385fc9b00000001}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by 3
    given: {a0: 0x48b679a580000000, a1: 0xdcaeb30d00000003}
    expect: {a2: -2, a3: 0xffffffffd5555556}
  - name: a wide divisor
    given: {a0: 0xd8bcffc7495e465d, a1: 0xb5c2161f00658c86}
    expect: {a2: 0x61460d, a3: 0xb8}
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
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xbd34029300000000, a1: 0xc24f6fa700000000}
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 0x9d252c4900000007, a1: 0xc30fee1700000000}
    expect: {a2: 7, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x1c8278ebffffffff, a1: 0xbba60f7100000000}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0xa262e4377fffffff, a1: 0xd84083bf00000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x40d2677f80000000, a1: 0x96f9ec2d00000000}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x2e4c3d8f80000000, a1: 0x6e652f5bffffffff}
    expect: {a2: 0, a3: 0xffffffff80000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2458f60e3d71378a], u: [28, 29, 30, 0x65ff]}
    run: hl.remw t#4, u#4, ->u, t
    expect: {t: [0x9a36, 24, 25, 26], u: [0x4dc0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5667], u: [28, 29, 30, 0xf0e22ef566976a2f]}
    run: hl.remw u#4, t#4, ->t, u
    expect: {t: [0x23ce, 24, 25, 26], u: [0x12ff7, 28, 29, 30]}
  - name: U to U
    given: {u: [0x1602a0e278129d48, 0x5ce0]}
    run: hl.remw u#1, u#2, ->u, u
    expect: {u: [0x14af7, 0x4128, 0x1602a0e278129d48, 0x5ce0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x4485, a1: -91, x3: 0x1323fc0d3e269c96}
    run: hl.remw x3, a0, ->x3, a1
    expect: {a1: 0xe834, x3: 0x2992}
  - name: RegDst1 is SrcL
    given: {a0: 0x4118, a1: -91, x3: 0x97008d4ffd8157e8}
    run: hl.remw x3, a0, ->a1, x3
    expect: {a1: 0xffffffffffffd250, x3: 0xfffffffffffff631}
  - name: RegDst0 is SrcR
    given: {a0: 0x35a7d018de448d42, a1: -91, x3: 0x7a5c}
    run: hl.remw a0, x3, ->x3, a1
    expect: {a1: 0xffffffffffffb96d, x3: 0xfffffffffffff816}
  - name: RegDst1 is SrcR
    given: {a0: 0x6ab8033762d444ec, a1: -91, x3: 0x493c}
    run: hl.remw a0, x3, ->a1, x3
    expect: {a1: 0x14cc, x3: 0x15978}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x77242bf4f26ae33d}
    run: hl.remw x3, x3, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0x2093eb00b051c25, a1: 0x4209, x3: -91}
    run: hl.remw a0, a1, ->x3, x3
    expect: {x3: 0x2ab8}
  - name: both results to one queue
    given: {a0: 0x1aeb9187e8e777a0, a1: 0x73cb}
    run: hl.remw a0, a1, ->t, t
    expect: {t: [0xffffffffffffccf1, 0xffffffffffffb185]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x644a, a1: -91, a2: -91}
    run: hl.remw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xeaddfdc1612fc36d, a1: -91, a2: -91}
    run: hl.remw a0, zero, ->a1, a2
    expect: {a1: 0x612fc36d, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0x913e43437f9cfcde, a1: 0x7613, a2: -91}
    run: hl.remw a0, a1, ->zero, a2
    expect: {a2: 0x114ae}
  - name: RegDst1 is zero
    given: {a0: 0xaf0ba1911e10057e, a1: 0x60a7, a2: -91}
    run: hl.remw a0, a1, ->a2, zero
    expect: {a2: 0x141e}
  - name: discard codes
    given: {a0: 0x8f2310a44e4ee6bc, a1: 0x5e7e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remw a0, a1, ->discard26, discard29
      hl.remw a0, a1, ->discard24, discard25
      hl.remw a0, a1, ->discard27, discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x5644, 30, 31]}
    run: hl.remw t#2, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0xffc72af4fd9f1827, 25, 26, 27], u: [28, 29]}
    run: hl.remw t#1, u#3, ->a0, a1
