id: AVS-SCALAR-LR-B-RULES-001
summary: "LR.B: high addresses, bystanders, threefold aliasing"
instruction: LR.B
origin: avs fill, with the model's results
given: {a0: 0x556, a1: -91}
run: lr.b.aqf [a0], ->a1, unused=29
expect: {a1: 0xd2}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, memory_size: 131072, memory: {0x10000: 65}}
    run: lr.b.aqrl [a0], ->a1, unused=27
    expect: {a1: 101}
  - name: at the end of 64 KiB
    given: {a0: 0x2ffff, memory_size: 262144, memory: {0x2ffff: d7}}
    run: lr.b.rlf [a0], ->a1, unused=20
    expect: {a1: 0xd7}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x556: d2}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {system_registers: {THREAD_PTR: 0xcbe78dc638848416, GLOBAL_PTR: 0xd35d7862a92a8851}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xae85aa25a6183a74, ETEMP_ACR0: 0xb879eb471dd75779, EBARG_TPC_ACR0: 0}}
