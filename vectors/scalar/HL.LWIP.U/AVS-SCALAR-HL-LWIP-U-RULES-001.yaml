id: AVS-SCALAR-HL-LWIP-U-RULES-001
summary: "HL.LWIP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWIP.U
origin: avs fill, with the model's results
run: hl.lwip.u [a0, -15], ->a1, a2
expect: {a1: 0xffffffffb6d36249, a2: 0xffffffff99200825}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 214189dc83a8dbc7}}
    run: hl.lwip.u [a0, 4], ->a1, a2
    expect: {a1: 0xffffffffdc894121, a2: 0xffffffffc7dba883}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: dd4611b5e7f7ebc6}}
    run: hl.lwip.u [a0, -4], ->a1, a2
    expect: {a1: 0xffffffffb51146dd, a2: 0xffffffffc6ebf7e7}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8ff, a1: -91, a2: -91, memory: {0x8f0: 4962d3b625082099}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcbeea33e7c32ad51, GLOBAL_PTR: 0x5154ba17bbfd0521}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x57a9ec8f300ddd65, ETEMP_ACR0: 0xdba4a6b5a7132062, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x595], memory: {0x598: b336ff4917f42779}}
    run: hl.lwip.u [t#1, 3], ->t, t
    expect: {t: [0x7927f417, 0x49ff36b3, 0x595]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5d6], memory: {0x5d8: 71fcada517a1de9d}}
    run: hl.lwip.u [t#4, 2], ->t, t
    expect: {t: [0xffffffff9ddea117, 0xffffffffa5adfc71, 24, 25]}
  - name: all from u#1
    given: {u: [0xa6d], memory: {0xa78: 9718a1d4efe964b3}}
    run: hl.lwip.u [u#1, 11], ->u, u
    expect: {u: [0xffffffffb364e9ef, 0xffffffffd4a11897, 0xa6d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9d5], memory: {0x9d8: 7fa4daa66770ad2e}}
    run: hl.lwip.u [u#4, 3], ->u, u
    expect: {u: [0x2ead7067, 0xffffffffa6daa47f, 28, 29]}
