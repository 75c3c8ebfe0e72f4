id: AVS-SCALAR-HL-SBP-RULES-001
summary: "HL.SBP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SBP
origin: avs fill, with the model's results
run: hl.sbp a0, a1, [a2, a3]
expect: {memory: {0x84c: bc6f}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x722778e8b6b38d3c, a1: 0xc696aca75c037e02, a2: 0xffff, a3: 1, memory_size: 131072, memory: {0x10000: 0f61}}
    expect: {memory: {0x10000: 3c02}}
  - name: down across 64 KiB
    given: {a0: 0xa4792a2ae7aead79, a1: 0x9e774d1c21048b6c, a2: 0x30000, a3: -1, memory_size: 262144, memory: {0x2ffff: 3935}}
    expect: {memory: {0x2ffff: 796c}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb48cf921314346bc, a1: 0x88157b2e60b14b6f, a2: 0x84e, a3: -2, memory: {0x84c: 29af}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7c33e2c6e9f3f3fd, GLOBAL_PTR: 0xd379681151cbc46b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x77944b28d6204e72, ETEMP_ACR0: 0x6aaed213430fd0c5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x558], memory: {0xab0: e9d1}}
    run: hl.sbp t#1, t#1, [t#1, t#1]
    expect: {memory: {0xab0: 5858}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x468], memory: {0x8d0: ef55}}
    run: hl.sbp t#4, t#4, [t#4, t#4]
    expect: {memory: {0x8d0: 6868}}
  - name: all from u#1
    given: {u: [0x318], memory: {0x630: 0f61}}
    run: hl.sbp u#1, u#1, [u#1, u#1]
    expect: {memory: {0x630: 1818}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x480], memory: {0x900: 6bed}}
    run: hl.sbp u#4, u#4, [u#4, u#4]
    expect: {memory: {0x900: 8080}}
