id: AVS-SCALAR-HL-SDIP-RULES-001
summary: "HL.SDIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDIP
origin: avs fill, with the model's results
run: hl.sdip a0, a1, [a2, -2]
expect: {memory: {0x9a8: 93380d443992fecb 5802b174e6197c59}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xf7dcdaa26c3ecb12, a1: 0x7d3118806a40b6d4, a2: 0xfff8, memory_size: 131072, memory: {0x10000: 07c352ad2950a2d0 fb648fee1ca89d78}}
    run: hl.sdip a0, a1, [a2, 1]
    expect: {memory: {0x10000: 12cb3e6ca2dadcf7 d4b6406a8018317d}}
  - name: down across 64 KiB
    given: {a0: 0xb7685df35383c55a, a1: 0x4b4003ad60603be, a2: 0x30000, memory_size: 262144, memory: {0x2fff8: ff900501a8aca99f 416cb9b635477d4a}}
    run: hl.sdip a0, a1, [a2, -1]
    expect: {memory: {0x2fff8: 5ac58353f35d68b7 be0306d63a00b404}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcbfe9239440d3893, a1: 0x597c19e674b10258, a2: 0x9b8, memory: {0x9a8: 3fa3d61dacadf763 854b2e556d02503a}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x15337827ad5d0e9b, GLOBAL_PTR: 0x18fad1a986ebb4dd}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb5b0d09e0c0a209c, ETEMP_ACR0: 0x9482c3e418856474, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x510], memory: {0x4a8: 87bb7f861b664597 3d5222d18189a5e5}}
    run: hl.sdip t#1, t#1, [t#1, -13]
    expect: {memory: {0x4a8: 1005000000000000 1005000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x470], memory: {0x4e0: 67c43af43fda7854 d14beb4e6fb5e0be}}
    run: hl.sdip t#4, t#4, [t#4, 14]
    expect: {memory: {0x4e0: 7004000000000000 7004000000000000}}
  - name: all from u#1
    given: {u: [0x6b0], memory: {0x6e0: 31a19cb3c6c82f21 478656bde974f30f}}
    run: hl.sdip u#1, u#1, [u#1, 6]
    expect: {memory: {0x6e0: b006000000000000 b006000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xab8], memory: {0xaf8: 99f60a34e5ff7354 c97d430b8f560986}}
    run: hl.sdip u#4, u#4, [u#4, 8]
    expect: {memory: {0xaf8: b80a000000000000 b80a000000000000}}
