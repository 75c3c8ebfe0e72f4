id: AVS-SCALAR-LR-D-RULES-001
summary: "LR.D: high addresses, bystanders, threefold aliasing"
instruction: LR.D
origin: avs fill, with the model's results
given: {a0: 0x670, a1: -91}
run: lr.d.f [a0], ->a1, unused=6
expect: {a1: 0x735ead616db4c962}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, memory_size: 131072, memory: {0x10000: be7b5374f09f75ea}}
    run: lr.d [a0], ->a1, unused=10
    expect: {a1: 0xea759ff074537bbe}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, memory_size: 262144, memory: {0x2fff8: d37a8292ad7e830f}}
    run: lr.d.aqf [a0], ->a1, unused=1
    expect: {a1: 0xf837ead92827ad3}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x670: 62c9b46d61ad5e73}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {system_registers: {THREAD_PTR: 0xe32b20f6909b6e7c, GLOBAL_PTR: 0xd10038eeb652a446}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd8fbfece0712b466, ETEMP_ACR0: 0x8da5a4be28209726, EBARG_TPC_ACR0: 0}}
